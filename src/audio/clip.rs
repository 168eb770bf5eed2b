//! The sounds in memory: the built-in ones, and a player's files decoded in their place.

use super::Sound;
use crate::language::{Message, tr};
use crate::store::StorePath;
use crate::store::text::shown;
use anyhow::{Context, Result, anyhow, ensure};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;
use std::panic;
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};

include!(concat!(env!("OUT_DIR"), "/sounds.rs"));

pub const FULL_SCALE: f32 = i16::MAX as f32;

/// Mono or stereo samples at any rate.
pub struct Clip {
    pub rate: u32,
    channels: usize,
    /// Interleaved little-endian `i16`s, so that built-in sounds play straight from the executable.
    samples: Cow<'static, [[u8; 2]]>,
    energy: OnceCell<f32>,
}

impl Clip {
    pub fn built_in(sound: Sound) -> Clip {
        Clip::of_samples(built_in_samples(sound))
    }

    /// A built-in sound, as the build wrote it.
    pub fn of_samples(bytes: &'static [u8]) -> Clip {
        let samples = Cow::Borrowed(bytes.as_chunks().0);
        Clip { rate: BUILT_IN_RATE, channels: 1, samples, energy: OnceCell::new() }
    }

    /// `samples` are interleaved, from -1 to 1.
    pub fn new(rate: u32, channels: usize, samples: impl Iterator<Item = f32>) -> Clip {
        let samples = samples.map(|sample| ((sample * FULL_SCALE) as i16).to_le_bytes()).collect();
        Clip { rate, channels, samples, energy: OnceCell::new() }
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / self.channels
    }

    /// The mean square of its samples, times its seconds.
    pub fn energy(&self) -> f32 {
        *self.energy.get_or_init(|| {
            let squares: f32 = self.samples.iter().map(|&sample| level(sample).powi(2)).sum();
            squares / (self.rate as usize * self.channels) as f32
        })
    }

    /// The levels of its one channel, or of the left and then the right.
    pub fn channels(&self) -> impl Iterator<Item = impl Iterator<Item = f32>> {
        (0..self.channels).map(|side| self.samples.chunks_exact(self.channels).map(move |frame| level(frame[side])))
    }
}

fn level(sample: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(sample)) * (1.0 / FULL_SCALE)
}

// Decodes a player's WAV or OGG file.
//
// SDL_mixer can only decode a file whole, and a small OGG can hold hours, so this goes packet by packet instead.

const MAX_SECONDS: usize = 10;
const MAX_CHANNELS: usize = 8;
/// The byte of a Vorbis header that counts them. The reader does not pass on a count that it cannot play.
const VORBIS_CHANNELS_AT: usize = 11;
const RATES: RangeInclusive<u32> = 4_000..=192_000;
/// Files are usually as loud as can be, which would leave no room for a second sound.
const MAX_PEAK: f32 = 0.5;
/// A file that starts or ends in the middle of a wave would click.
const EDGE_FADE_SECONDS: f32 = 0.002;
const UNREADABLE: Message = Message::Id("sound-unreadable");
/// A jump in time of more frames than this is no rounding: a damaged stretch was skipped.
const MOST_DRIFT: u64 = 2048;

/// Its errors are reasons to show the player.
pub struct Decoder {
    container: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track_id: u32,
    /// Where the next packet should start.
    next_frame: Option<i64>,
    /// Of the latest packet.
    pub rate: u32,
    pub channels: usize,
    /// Nothing so far was skipped or cut off.
    pub is_whole: bool,
}

impl Decoder {
    pub fn new(source: Box<dyn MediaSource>) -> Result<Decoder> {
        guarded(|| {
            let stream = MediaSourceStream::new(source, Default::default());
            let probe = symphonia::default::get_probe();
            let container =
                probe.probe(&Hint::new(), stream, Default::default(), Default::default()).context(UNREADABLE)?;
            let (track_id, codec) = codec_for(&*container)?;
            let rate = codec.codec_params().sample_rate.context(UNREADABLE)?;
            let channels = codec.codec_params().channels.as_ref().context(UNREADABLE)?.count();
            Ok(Decoder { container, codec, track_id, next_frame: None, rate, channels, is_whole: true })
        })
    }

    /// Replaces `samples` with the next packet's, interleaved. There may be none. False at the end of the file.
    pub fn read(&mut self, samples: &mut Vec<f32>) -> Result<bool> {
        samples.clear();
        guarded(|| self.decode_packet(samples))
    }

    fn decode_packet(&mut self, samples: &mut Vec<f32>) -> Result<bool> {
        let packet = match self.container.next_packet() {
            Ok(Some(packet)) if packet.track_id == self.track_id => packet,
            Ok(Some(_)) => return Ok(true),
            Ok(None) => return Ok(false),
            // An OGG may be several, one after another.
            Err(Error::ResetRequired) => {
                (self.track_id, self.codec) = codec_for(&*self.container)?;
                self.next_frame = None;
                return Ok(true);
            }
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                // A WAV written to a pipe claims to be longer than it is.
                self.is_whole &= self.codec.codec_params().codec != CODEC_ID_VORBIS;
                return Ok(false);
            }
            Err(error) => return Err(error).context(UNREADABLE),
        };
        self.is_whole &= self.next_frame.is_none_or(|frame| packet.pts.get().abs_diff(frame) <= MOST_DRIFT);
        self.next_frame = Some(packet.pts.saturating_add(packet.dur).saturating_add(packet.trim_start).get());
        let decoded = self.codec.decode(&packet).context(UNREADABLE)?;
        (self.rate, self.channels) = (decoded.spec().rate(), decoded.spec().channels().count());
        decoded.copy_to_vec_interleaved(samples);
        ensure!(samples.iter().all(|sample| sample.is_finite()), UNREADABLE);
        Ok(true)
    }
}

/// With the id of its track.
fn codec_for(container: &dyn FormatReader) -> Result<(u32, Box<dyn AudioDecoder>)> {
    let track = container.default_track(TrackType::Audio).context(UNREADABLE)?;
    let parameters = track.codec_params.as_ref().and_then(|codec| codec.audio()).context(UNREADABLE)?;
    if parameters.codec == CODEC_ID_VORBIS
        && let Some(&channels) = parameters.extra_data.as_ref().and_then(|header| header.get(VORBIS_CHANNELS_AT))
    {
        ensure!(usize::from(channels) <= MAX_CHANNELS, tr!("sound-channels", channels, most = MAX_CHANNELS));
    }
    let codec = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default());
    Ok((track.id, codec.context(UNREADABLE)?))
}

/// A fault in the decoder should cost one file, not all sound.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| anyhow!(UNREADABLE))?
}

/// The notice for a file. It is named from the data folder on, as its whole path would fill the footer.
pub fn unusable(path: &Path, why: anyhow::Error) -> String {
    let within = path.ancestors().nth(2).and_then(|data| path.strip_prefix(data).ok());
    tr!("cannot-use", path = shown(within.unwrap_or(path)), cause = why)
}

/// The error is a reason to show the player.
pub fn clip_from(file: Vec<u8>) -> Result<Clip> {
    let mut decoder = Decoder::new(Box::new(Cursor::new(file)))?;
    let Decoder { rate, channels, .. } = decoder;
    ensure!(RATES.contains(&rate), tr!("sound-rate", rate, least = RATES.start(), most = RATES.end()));
    ensure!((1..=MAX_CHANNELS).contains(&channels), tr!("sound-channels", channels, most = MAX_CHANNELS));
    let (mut samples, mut packet) = (Vec::new(), Vec::new());
    while decoder.read(&mut packet)? {
        ensure!((decoder.rate, decoder.channels) == (rate, channels), tr!("sound-changes"));
        samples.append(&mut packet);
        ensure!(samples.len() <= MAX_SECONDS * rate as usize * channels, tr!("sound-too-long", most = MAX_SECONDS));
    }
    ensure!(!samples.is_empty(), tr!("sound-empty"));
    Ok(into_clip(rate, channels, samples))
}

fn into_clip(rate: u32, mut channels: usize, mut samples: Vec<f32>) -> Clip {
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

const MAX_FILE_BYTES: u64 = 16 << 20;
/// In order of preference.
const EXTENSIONS: [&str; 2] = ["wav", "ogg"];

/// Hears of each of the player's files that cannot be used.
pub type Notify = Arc<dyn Fn(String) + Send + Sync>;

pub struct Library {
    /// In the order of [`Sound::ALL`].
    clips: Vec<Clip>,
}

impl Library {
    pub fn load(sounds_dir: &StorePath, notify: impl Fn(String)) -> Library {
        let files = sounds_dir.list();
        let own_clip = |sound: Sound| {
            let path = EXTENSIONS.iter().find_map(|extension| {
                let name = format!("{}.{extension}", sound.key());
                files.iter().find(|path| path.file_name().is_some_and(|n| n.eq_ignore_ascii_case(&name)))
            })?;
            read(path).map_err(&notify).ok()
        };
        let clips = Sound::ALL.iter().map(|&sound| own_clip(sound).unwrap_or_else(|| Clip::built_in(sound)));
        Library { clips: clips.collect() }
    }

    pub fn clip(&self, sound: Sound) -> &Clip {
        &self.clips[sound as usize]
    }
}

/// The error is a notice for the player.
fn read(path: &StorePath) -> Result<Clip, String> {
    let file = path.read(MAX_FILE_BYTES).map_err(|error| error.to_string())?;
    clip_from(file).map_err(|why| unusable(path, why))
}
