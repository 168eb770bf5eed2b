//! A cue made ready for a mixer channel: pitched, panned and in the device's format.

use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::iter::zip;
use std::time::Duration;

use super::clip::{Clip, FULL_SCALE};
use super::{Cue, Sound};

/// Frames a second. A frame is a left and a right `i16`.
pub const RATE: u32 = 48_000;
pub const FRAME_BYTES: usize = 4;
pub const WAV_HEADER_BYTES: usize = 44;
const ENVELOPE_STEP_FRAMES: usize = 256;
/// A sound in one ear alone is tiring in headphones, so the widest pan stops short of that.
const STEREO_WIDTH: f32 = 0.55;
/// The most that all voices together may reach: 1 dB under full scale, as a system's resampling can overshoot.
const CEILING: f32 = 0.89;
/// How much of the headroom that is left a new voice may take, so that there is some for the next.
const SHARE: f32 = 0.6;

pub struct Voice {
    /// A WAV file, the one form in which SDL_mixer takes a copy of samples and looks after it.
    pub wav: Vec<u8>,
    pub envelope: Envelope,
    share: f32,
}

impl Voice {
    pub fn new(clip: &Clip, cue: Cue) -> Voice {
        let step = speed(cue) * f64::from(clip.rate) / f64::from(RATE);
        let frames = (clip.frames() as f64 / step).ceil() as usize;
        let sides: Vec<Vec<f32>> = clip.channels().map(|levels| resampled(levels, step, frames)).collect();
        let (left, right, [left_gain, right_gain]) = (&sides[0], &sides[sides.len() - 1], pan_gains(cue.pan));
        let mut wav = wav_header(frames);
        wav.resize(WAV_HEADER_BYTES + frames * FRAME_BYTES, 0);
        let samples = wav[WAV_HEADER_BYTES..].as_chunks_mut::<2>().0;
        for (frame, (left, right)) in zip(samples.as_chunks_mut().0, zip(left, right)) {
            *frame = [left * left_gain, right * right_gain].map(|level| ((level * FULL_SCALE) as i16).to_le_bytes());
        }
        let peak =
            |stretch: &[[u8; 2]]| stretch.iter().fold(0, |peak, &it| i16::from_le_bytes(it).unsigned_abs().max(peak));
        let peaks = samples.chunks(2 * ENVELOPE_STEP_FRAMES).map(|stretch| f32::from(peak(stretch)) / FULL_SCALE);
        // Nothing that follows the end of a long chain matters as much.
        let share = if cue.sound == Sound::Finale { 1.0 } else { SHARE };
        Voice { envelope: Envelope::new(peaks.collect()), wav, share }
    }

    /// How loud to play it, when what is playing may yet reach `taken`.
    pub fn gain_over(&self, taken: f32) -> f32 {
        (self.share * (CEILING - taken) / self.envelope.peak_from(0)).clamp(0.0, 1.0)
    }
}

/// How loud a voice can yet get, at each point of it.
pub struct Envelope(Vec<f32>);

impl Envelope {
    fn new(mut peaks: Vec<f32>) -> Envelope {
        for step in (1..peaks.len()).rev() {
            peaks[step - 1] = peaks[step - 1].max(peaks[step]);
        }
        Envelope(peaks)
    }

    pub fn peak_from(&self, frame: usize) -> f32 {
        self.0.get(frame / ENVELOPE_STEP_FRAMES).copied().unwrap_or(0.0)
    }

    pub fn duration(&self) -> Duration {
        Duration::from_secs((self.0.len() * ENVELOPE_STEP_FRAMES) as u64) / RATE
    }
}

/// How many times faster than its clip a cue plays.
pub fn speed(cue: Cue) -> f64 {
    (f64::from(cue.semitones.clamp(-12, 36)) / 12.0).exp2()
}

/// The same power wherever the sound stands, and 1 on both sides in the middle.
pub fn pan_gains(pan: i8) -> [f32; 2] {
    let angle = FRAC_PI_4 * (1.0 + STEREO_WIDTH * f32::from(pan.clamp(-100, 100)) / 100.0);
    [SQRT_2 * angle.cos(), SQRT_2 * angle.sin()]
}

/// Squared, so that equal steps of a volume sound about equal.
pub fn gain_at(percent: u8) -> f32 {
    (f32::from(percent) / 100.0).powi(2)
}

/// `frames` levels, taken `step` apart. There is silence before and after `levels`.
fn resampled(levels: impl Iterator<Item = f32>, step: f64, frames: usize) -> Vec<f32> {
    // Positions have 32 bits for the fraction.
    const ONE: f64 = (1u64 << 32) as f64;
    // Skipping samples would fold high tones down into the audible range, so those passed over are averaged.
    let taps = step.ceil() as usize;
    let stride = (step / taps as f64 * ONE) as u64;
    let mut padded = vec![0.0];
    padded.extend(levels);
    padded.resize(padded.len() + taps + 4, 0.0);
    let tap = |index: usize| {
        let position = index as u64 * stride;
        let near = padded[(position >> 32) as usize..].first_chunk().copied().unwrap_or_default();
        between(near, position as u32 as f32 / ONE as f32)
    };
    match taps {
        1 => (0..frames).map(tap).collect(),
        _ => (0..frames).map(|frame| (frame * taps..(frame + 1) * taps).map(tap).sum::<f32>() / taps as f32).collect(),
    }
}

/// The level `t` of the way from the second to the third, by Catmull-Rom interpolation: a straight line between
/// samples would add a faint whistle to pure tones.
pub fn between([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

fn wav_header(frames: usize) -> Vec<u8> {
    let data_bytes = (frames * FRAME_BYTES) as u32;
    let (format_bytes, integer_samples, channels, bits) = (16u32, 1u16, 2u16, 16u16);
    let fields: [&[u8]; 12] = [
        b"RIFF",
        &(36 + data_bytes).to_le_bytes(),
        b"WAVEfmt ",
        &format_bytes.to_le_bytes(),
        &integer_samples.to_le_bytes(),
        &channels.to_le_bytes(),
        &RATE.to_le_bytes(),
        &(RATE * FRAME_BYTES as u32).to_le_bytes(),
        &(FRAME_BYTES as u16).to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &data_bytes.to_le_bytes(),
    ];
    fields.concat()
}
