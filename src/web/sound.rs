//! Makes sounds and music as samples, in a worker. The page only schedules them.

use super::bridge::{self, Message};
use crate::audio::balance::Balance;
use crate::audio::clip::Clip;
use crate::audio::music::{self, AudioBlock, BLOCK_FRAMES, MusicPlayer, Synthesizer};
use crate::audio::voice::{self, Envelope, RATE, Voice};
use crate::audio::{Cue, Mood};
use crate::jobs::lock;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::Duration;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Call {
    /// The bytes are the samples of the sound of this name.
    Clip(String),
    Play(Cue),
    /// With its volume.
    Mood(Mood, u8),
    MoreMusic,
}

pub struct Mixer {
    clips: BTreeMap<String, Clip>,
    balance: Balance,
    /// Each with its gain, and when it began.
    playing: Vec<(Envelope, f32, Duration)>,
    synthesizer: Synthesizer,
    queue: SyncSender<AudioBlock>,
    player: MusicPlayer,
    /// One that the queue had no room for.
    waiting: Option<AudioBlock>,
    music_percent: u8,
}

impl Default for Mixer {
    fn default() -> Mixer {
        let (queue, blocks) = mpsc::sync_channel(music::BLOCKS_AHEAD);
        Mixer {
            clips: BTreeMap::new(),
            balance: Balance::default(),
            playing: Vec::new(),
            synthesizer: Synthesizer::default(),
            queue,
            player: MusicPlayer::new(blocks, Mood::Calm),
            waiting: None,
            music_percent: 0,
        }
    }
}

impl Mixer {
    pub fn handle(&mut self, call: Call, bytes: Vec<u8>) {
        match call {
            Call::Clip(name) => _ = self.clips.insert(name, Clip::of_samples(bytes.leak())),
            Call::Play(cue) => self.play(cue),
            Call::Mood(mood, percent) => {
                self.music_percent = percent;
                self.player.set(mood, percent);
            }
            Call::MoreMusic => self.make_music(),
        }
    }

    fn play(&mut self, cue: Cue) {
        let Some(clip) = self.clips.get(cue.sound.key()) else { return };
        let (voice, now) = (Voice::new(clip, self.balance.place(cue, clip)), bridge::now());
        self.playing.retain(|(envelope, _, began)| now < *began + envelope.duration());
        let frames_since = |began| ((now - began) * RATE).as_secs() as usize;
        let taken = self.playing.iter().map(|(envelope, gain, began)| gain * envelope.peak_from(frames_since(*began)));
        let music_peak = music::peak_at(self.music_percent) * self.player.make_room_for(cue);
        let gain = voice.gain_over(music_peak + taken.sum::<f32>());
        bridge::send_with(Message::Voice(gain), &voice.wav[voice::WAV_HEADER_BYTES..]);
        self.playing.push((voice.envelope, gain, now));
    }

    fn make_music(&mut self) {
        let order = *lock(&self.player.shared_order());
        self.waiting = loop {
            let block = self.waiting.take().unwrap_or_else(|| self.synthesizer.next(order));
            if let Err(TrySendError::Full(block) | TrySendError::Disconnected(block)) = self.queue.try_send(block) {
                break Some(block);
            }
        };
        let mut samples = vec![[0; 2]; 2 * BLOCK_FRAMES];
        self.player.add_to(&mut samples);
        bridge::send_with(Message::Music { is_sounding: self.player.is_sounding() }, samples.as_flattened());
    }
}
