//! The language in use. Each thread has its own, so that tests can run side by side, and the command line stays English.

use super::catalog::Catalog;
use std::cell::Cell;

thread_local!(static SPOKEN: Cell<Option<&'static Catalog>> = const { Cell::new(None) });

pub fn activate(catalog: &'static Catalog) {
    SPOKEN.set(Some(catalog));
}

pub fn catalog() -> &'static Catalog {
    SPOKEN.get().unwrap_or_else(Catalog::english)
}

/// A thread's language, to hand to another that works for it and may have an error to word.
#[derive(Clone, Copy)]
pub struct Inherited(Option<&'static Catalog>);

impl Inherited {
    pub fn from_this_thread() -> Inherited {
        Inherited(SPOKEN.get())
    }

    pub fn adopt(self) {
        SPOKEN.set(self.0);
    }
}

/// Work for a new thread, which is to speak as this one does.
pub fn in_this_language(work: impl FnOnce() + Send) -> impl FnOnce() + Send {
    let language = Inherited::from_this_thread();
    move || {
        language.adopt();
        work();
    }
}
