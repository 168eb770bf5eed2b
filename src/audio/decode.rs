//! Decodes a player's WAV or OGG file.
//!
//! SDL_mixer can only decode a file whole, and a small OGG can hold hours, so this goes packet by packet instead.

use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;
use std::panic;

use anyhow::{Context, Result, anyhow, ensure};
use symphonia::core::errors::Error;
use symphonia::core::formats::{TrackType, probe::Hint};
use symphonia::core::io::MediaSourceStream;

use super::clip::Clip;

const MAX_SECONDS: usize = 10;
const MAX_CHANNELS: usize = 8;
const RATES: RangeInclusive<u32> = 4_000..=192_000;
/// Files are usually as loud as can be, which would leave no room for a second sound.
const MAX_PEAK: f32 = 0.5;
/// A file that starts or ends in the middle of a wave would click.
const EDGE_FADE_SECONDS: f32 = 0.002;
const UNREADABLE: &str = "it is damaged, or is not WAV or Ogg Vorbis";

struct Decoded {
    rate: u32,
    channels: usize,
    /// Interleaved.
    samples: Vec<f32>,
}

/// The error is a reason to show the player.
pub fn clip_from(file: Vec<u8>) -> Result<Clip> {
    // A fault in the decoder should cost one sound, not all of them.
    let decoded = panic::catch_unwind(|| decode(file)).map_err(|_| anyhow!(UNREADABLE))??;
    Ok(into_clip(decoded))
}

fn decode(file: Vec<u8>) -> Result<Decoded> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
    let probed = symphonia::default::get_probe().probe(&Hint::new(), stream, Default::default(), Default::default());
    let mut container = probed.context(UNREADABLE)?;
    let track = container.default_track(TrackType::Audio).context(UNREADABLE)?;
    let track_id = track.id;
    let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).context(UNREADABLE)?;
    let rate = codec.sample_rate.context(UNREADABLE)?;
    let channels = codec.channels.as_ref().context(UNREADABLE)?.count();
    ensure!(RATES.contains(&rate), "its rate, {rate} Hz, is not from {} to {}", RATES.start(), RATES.end());
    ensure!((1..=MAX_CHANNELS).contains(&channels), "it has {channels} channels, not 1 to {MAX_CHANNELS}");
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default()).context(UNREADABLE)?;

    let (mut samples, mut packet_samples) = (Vec::new(), Vec::<f32>::new());
    loop {
        let packet = match container.next_packet() {
            Ok(Some(packet)) if packet.track_id == track_id => packet,
            Ok(Some(_)) => continue,
            Ok(None) => break,
            // A WAV written to a pipe claims to be longer than it is.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            Err(error) => return Err(error).context(UNREADABLE),
        };
        decoder.decode(&packet).context(UNREADABLE)?.copy_to_vec_interleaved(&mut packet_samples);
        samples.append(&mut packet_samples);
        ensure!(samples.len() <= MAX_SECONDS * rate as usize * channels, "it is longer than {MAX_SECONDS} seconds");
    }
    ensure!(!samples.is_empty(), "it is empty");
    ensure!(samples.iter().all(|sample| sample.is_finite()), UNREADABLE);
    Ok(Decoded { rate, channels, samples })
}

fn into_clip(Decoded { rate, mut channels, mut samples }: Decoded) -> Clip {
    let wanted_peak = peak(&samples).min(MAX_PEAK);
    if channels > 2 {
        samples = samples.chunks_exact(channels).map(|frame| frame.iter().sum()).collect();
        channels = 1;
    }
    let gain = wanted_peak / peak(&samples).max(f32::MIN_POSITIVE);
    let last = (samples.len() - 1) / channels;
    let fade_frames = EDGE_FADE_SECONDS * rate as f32;
    let faded = samples.iter().enumerate().map(|(index, sample)| {
        let frame = index / channels;
        sample * gain * (frame.min(last - frame) as f32 / fade_frames).min(1.0)
    });
    Clip::new(rate, channels, faded)
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
