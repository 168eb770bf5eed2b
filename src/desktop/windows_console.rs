//! Command-line output for a Windows program that, so as to open no console on a double click, starts without one.

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Joins the terminal that started the game, if one did. Call it before anything is printed.
#[allow(unsafe_code)]
pub fn attach() {
    // SAFETY: these calls take only constants and the process's own standard handles, and accept invalid ones.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|id| (id, GetStdHandle(id)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can replace a stream that the shell redirected.
        for (id, handle) in streams {
            if matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE) {
                SetStdHandle(id, handle);
            }
        }
    }
}
