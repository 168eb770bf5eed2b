//! Keeps ALSA from printing eight lines on stderr when there is no sound card.

use std::ffi::{c_char, c_int, c_void};
use std::mem;

type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
type SetHandler = unsafe extern "C" fn(Handler) -> *mut c_void;

extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char, _: *mut c_void) {}

/// Discards ALSA's messages on this thread. The library is looked up at run time, since a system may lack it.
#[allow(unsafe_code)]
pub fn discard_messages() {
    // SAFETY: the names end in NUL and both results are checked. The library is never unloaded, and `SetHandler` is
    // the function's signature in alsa/error.h.
    unsafe {
        let library = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_LAZY);
        if library.is_null() {
            return;
        }
        let set_handler = libc::dlsym(library, c"snd_lib_error_set_local".as_ptr());
        if !set_handler.is_null() {
            mem::transmute::<*mut c_void, SetHandler>(set_handler)(ignore);
        }
    }
}
