//! What stands in a message for a `$name`.

use std::fmt::{self, Display};

/// What can stand in a message. A number is written as the language does, and can choose a plural.
pub trait Variable: Display {
    fn number(&self) -> Option<i64> {
        None
    }
}

macro_rules! numeric {
    ($($integer:ty),*) => {$(
        impl Variable for $integer {
            fn number(&self) -> Option<i64> {
                Some(i128::try_from(*self).unwrap_or(i128::MAX).min(i64::MAX.into()) as i64)
            }
        }
    )*};
}
numeric!(i8, u8, u16, i32, u32, i64, u64, usize);

impl Variable for str {}
impl Variable for String {}
impl<T: Display> Variable for Shown<T> {}
impl<T: Variable + ?Sized> Variable for &T {
    fn number(&self) -> Option<i64> {
        T::number(self)
    }
}

/// Anything else as a variable, just as it is displayed.
pub struct Shown<T>(pub T);

impl<T: Display> Display for Shown<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is worked out only when it is written, so that building a frame allocates nothing.
pub fn lazy(write: impl Fn(&mut fmt::Formatter) -> fmt::Result) -> impl Display {
    struct Lazy<F>(F);
    impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> Display for Lazy<F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.0(f)
        }
    }
    Lazy(write)
}
