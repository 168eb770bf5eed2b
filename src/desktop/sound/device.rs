//! The open sound device and the voices on its channels.

use sdl2::mixer::{self, AllowChangeFlag, Channel, Chunk, LoaderRWops};
use sdl2::rwops::RWops;

use super::master;
use crate::audio::voice::{Envelope, RATE, Voice};

/// About 11 ms, the longest a sound waits to be mixed.
const BUFFER_FRAMES: i32 = 512;
const FIRST_CHANNELS: i32 = 16;

pub struct Device {
    playing: Vec<Playing>,
}

struct Playing {
    channel: Channel,
    /// Kept until the channel has finished with it.
    _chunk: Chunk,
    envelope: Envelope,
    gain: f32,
    started_at_frame: usize,
}

impl Device {
    /// SDL's audio subsystem must be running, or the mixer would start it from this thread.
    pub fn open(volume_percent: u8) -> Result<Device, String> {
        // Voices are made in this very format; SDL converts if the hardware wants another.
        mixer::open_audio_device(RATE as i32, mixer::AUDIO_S16SYS, 2, BUFFER_FRAMES, None, AllowChangeFlag::empty())?;
        mixer::allocate_channels(FIRST_CHANNELS);
        master::attach(volume_percent);
        Ok(Device { playing: Vec::new() })
    }

    /// Plays the voice over the others and the music, quieter if the sum could otherwise clip.
    pub fn play(&mut self, voice: Voice, music_peak: f32) -> Result<(), String> {
        self.playing.retain(|playing| playing.channel.is_playing());
        let now = master::frames_mixed();
        let loudest = |p: &Playing| p.gain * p.envelope.peak_from(now.wrapping_sub(p.started_at_frame));
        let gain = voice.gain_over(music_peak + self.playing.iter().map(loudest).sum::<f32>());
        let volume = (gain * mixer::MAX_VOLUME as f32) as i32;
        // It would not be heard under the others. This also bounds the memory that voices take.
        if volume == 0 {
            return Ok(());
        }

        let mut chunk = RWops::from_bytes(&voice.wav)?.load_wav()?;
        chunk.set_volume(volume);
        let channels = mixer::allocate_channels(-1);
        if self.playing.len() as i32 >= channels {
            mixer::allocate_channels(channels * 2);
        }
        let channel = Channel::all().play(&chunk, 0)?;
        // A voice that ended a moment ago may have left this channel.
        self.playing.retain(|playing| playing.channel != channel);
        // Read after the start, the clock can only make the voice seem younger and so louder than it is.
        let started_at_frame = master::frames_mixed();
        self.playing.push(Playing { channel, _chunk: chunk, envelope: voice.envelope, gain, started_at_frame });
        Ok(())
    }

    pub fn is_playing(&self) -> bool {
        self.playing.iter().any(|playing| playing.channel.is_playing())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        Channel::all().halt();
        self.playing.clear();
        mixer::close_audio();
    }
}
