//! SDL's queue of events: what gets into it, and waiting on it.

use anyhow::{Result, anyhow};
use sdl2::EventPump;
use sdl2::event::{Event, EventType};
use sdl2::sys::{self, SDL_Event, SDL_WindowEventID};
use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_void};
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
    let event = unsafe { (sys::SDL_WaitEventTimeout(event.as_mut_ptr(), millis) == 1).then(|| event.assume_init()) }?;
    // SAFETY: the type says which member was written. A long composition, which the sdl2 crate does not know, has
    // a C string that is ours to free, or null if there was no memory for one.
    unsafe {
        if event.type_ != sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32 || event.editExt.text.is_null() {
            return Some(Event::from_ll(event));
        }
        let sys::SDL_TextEditingExtEvent { timestamp, windowID: window_id, text: owned, start, length, .. } =
            event.editExt;
        let text = CStr::from_ptr(owned).to_string_lossy().into_owned();
        sys::SDL_free(owned.cast());
        Some(Event::TextEditing { timestamp, window_id, text, start, length })
    }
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

/// Ends the main loop's wait, from any thread.
pub fn waker(sdl: &sdl2::Sdl) -> Result<impl Fn() + Send + Sync + use<>> {
    let sender = sdl.event().map_err(|error| anyhow!(error))?.event_sender();
    Ok(move || {
        let nothing = std::ptr::null_mut();
        let event = Event::User {
            timestamp: 0,
            window_id: 0,
            type_: EventType::User as u32,
            code: 0,
            data1: nothing,
            data2: nothing,
        };
        // If the queue is full, the loop is about to wake anyway.
        let _ = sender.push_event(event);
    })
}

fn is_utf8(text: [c_char; 32]) -> bool {
    let bytes: [u8; 32] = bytemuck::cast(text);
    bytes.split(|&byte| byte == 0).next().is_some_and(|text| str::from_utf8(text).is_ok())
}

/// The sdl2 crate panics on a gamepad button it has no name for, and on text that is not UTF-8.
#[allow(unsafe_code)]
pub fn drop_unreadable_events() {
    unsafe extern "C" fn is_readable(_: *mut c_void, event: *mut SDL_Event) -> c_int {
        const LAST_NAMED_BUTTON: u8 = sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_TOUCHPAD as u8;
        // SAFETY: SDL passes a valid event, and its type says which member of the union was written.
        let readable = unsafe {
            match (*event).type_ {
                kind if kind == EventType::ControllerButtonDown as u32
                    || kind == EventType::ControllerButtonUp as u32 =>
                {
                    (*event).cbutton.button <= LAST_NAMED_BUTTON
                }
                kind if kind == EventType::TextInput as u32 => is_utf8((*event).text.text),
                kind if kind == EventType::TextEditing as u32 => is_utf8((*event).edit.text),
                _ => true,
            }
        };
        readable.into()
    }
    // SAFETY: the filter keeps no state and cannot panic, so any thread may call it at any time.
    unsafe { sys::SDL_SetEventFilter(Some(is_readable), std::ptr::null_mut()) }
}
