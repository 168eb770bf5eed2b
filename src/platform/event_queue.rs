//! Waiting for SDL's events.

use sdl2::EventPump;
use sdl2::event::{Event, EventType};
use sdl2::sys::{self, SDL_Event, SDL_WindowEventID};
use std::cell::RefCell;
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::time::{Duration, Instant};

/// Sleeps until there is an event or the deadline has come, and adds all that there are to `events`.
/// The pump is shared, so that the window can be drawn meanwhile: see [`with_redraw`].
pub fn wait(pump: &EventPump, deadline: Option<Instant>, events: &mut Vec<Event>) {
    const FOR_EVER: c_int = -1;
    let mut millis =
        deadline.map_or(FOR_EVER, |deadline| whole_millis(deadline.saturating_duration_since(Instant::now())));
    events.extend(std::iter::from_fn(|| next(pump, std::mem::take(&mut millis))));
}

#[allow(unsafe_code)]
fn next(_on_the_main_thread: &EventPump, millis: c_int) -> Option<Event> {
    let mut event = MaybeUninit::uninit();
    // SAFETY: SDL has filled in the event when it returns 1. Pumping may free the window's surface,
    // which `Display::present` holds only while it runs, and it never waits.
    unsafe { (sys::SDL_WaitEventTimeout(event.as_mut_ptr(), millis) == 1).then(|| Event::from_ll(event.assume_init())) }
}

/// Rounded up, so that the wait does not end just short of its deadline.
fn whole_millis(wait: Duration) -> c_int {
    wait.as_micros().div_ceil(1000).min(c_int::MAX as u128) as c_int
}

/// Windows and macOS do not return from a wait while the window is being dragged or resized. SDL then
/// reports it as exposed at each refresh, which calls `redraw` from inside `wait`.
#[allow(unsafe_code)]
pub fn with_redraw(_on_the_main_thread: &EventPump, redraw: &mut dyn FnMut(), wait: impl FnOnce()) {
    type Redraw<'a> = RefCell<&'a mut dyn FnMut()>;
    struct Watch(*mut c_void);

    unsafe extern "C" fn redraw_if_exposed(redraw: *mut c_void, event: *mut SDL_Event) -> c_int {
        const EXPOSED: u8 = SDL_WindowEventID::SDL_WINDOWEVENT_EXPOSED as u8;
        // SAFETY: SDL passes a valid event, whose type says which member was written. Any thread may get
        // here, but window events come only from the main one, where `redraw` outlives the watch.
        unsafe {
            if (*event).type_ == EventType::Window as u32
                && (*event).window.event == EXPOSED
                // Drawing may itself expose the window.
                && let Ok(mut redraw) = (*redraw.cast::<Redraw>()).try_borrow_mut()
            {
                redraw();
            }
        }
        0
    }

    impl Drop for Watch {
        fn drop(&mut self) {
            // SAFETY: these are the arguments that the watch was added with.
            unsafe { sys::SDL_DelEventWatch(Some(redraw_if_exposed), self.0) }
        }
    }

    let redraw: Redraw = RefCell::new(redraw);
    let watch = Watch((&raw const redraw).cast_mut().cast());
    // SAFETY: `watch` is dropped before `redraw`, even in a panic.
    unsafe { sys::SDL_AddEventWatch(Some(redraw_if_exposed), watch.0) };
    wait();
}
