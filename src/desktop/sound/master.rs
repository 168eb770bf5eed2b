//! The last stage of the mix, on SDL's own thread: it adds the music, applies the volume and counts the frames played.

use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{ptr, slice};

use crate::audio::music::MusicPlayer;
use crate::audio::voice::{FRAME_BYTES, gain_at};

// SDL_mixer is one per process, and so is its last stage.
static WANTED_PERCENT: AtomicU8 = AtomicU8::new(0);
static REACHED_PERCENT: AtomicU8 = AtomicU8::new(0);
static FRAMES_MIXED: AtomicUsize = AtomicUsize::new(0);
static PLAYER: Mutex<Option<MusicPlayer>> = Mutex::new(None);

/// Attaches to a mixer that was just opened.
#[allow(unsafe_code)]
pub fn attach(percent: u8) {
    set_volume(percent);
    REACHED_PERCENT.store(percent, Relaxed);
    // SAFETY: `finish_mix` has the signature SDL_mixer asks for, and does not use the null argument.
    unsafe { sdl2::sys::mixer::Mix_SetPostMix(Some(finish_mix), ptr::null_mut()) }
}

/// The volume slides there within one buffer, since a jump would click.
pub fn set_volume(percent: u8) {
    WANTED_PERCENT.store(percent, Relaxed);
}

/// None until there has been music. The mix waits while this is held, so hold it only for a moment.
pub fn player() -> MutexGuard<'static, Option<MusicPlayer>> {
    PLAYER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The mixer's own clock, which unlike the wall's stops when the device stalls. It wraps around.
pub fn frames_mixed() -> usize {
    FRAMES_MIXED.load(Relaxed)
}

#[allow(unsafe_code)]
unsafe extern "C" fn finish_mix(_: *mut c_void, buffer: *mut u8, bytes: c_int) {
    // SAFETY: SDL_mixer lends its buffer of that many bytes for the length of the call.
    let buffer = unsafe { slice::from_raw_parts_mut(buffer, bytes as usize) };
    player().iter_mut().for_each(|player| player.add_to(buffer.as_chunks_mut().0));
    let wanted = WANTED_PERCENT.load(Relaxed);
    slide_volume(buffer.as_chunks_mut().0, REACHED_PERCENT.swap(wanted, Relaxed), wanted);
    FRAMES_MIXED.fetch_add(buffer.len() / FRAME_BYTES, Relaxed);
}

pub(super) fn slide_volume(samples: &mut [[u8; 2]], from_percent: u8, to_percent: u8) {
    // Most buffers are silent, and this much is quick to see.
    if samples.iter().fold(0, |any, &sample| any | u16::from_ne_bytes(sample)) == 0 {
        return;
    }
    let [from, to] = [from_percent, to_percent].map(gain_at);
    let slope = (to - from) / samples.len() as f32;
    for (index, sample) in (0..u16::MAX).zip(samples) {
        let gain = from + slope * f32::from(index);
        *sample = ((f32::from(i16::from_ne_bytes(*sample)) * gain) as i16).to_ne_bytes();
    }
}
