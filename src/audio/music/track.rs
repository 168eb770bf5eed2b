//! One of the player's files as it plays: read a packet at a time, and brought to stereo at the device's rate.

use crate::audio::clip::{Decoder, unusable};
use crate::audio::voice::{RATE, between};
use crate::host::Reader;
use crate::language::tr;
use crate::store::StorePath;
use anyhow::{Result, anyhow, ensure};
use std::io;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use symphonia::core::io::ReadOnlySource;

/// What may be read with no sound coming of it: room for a large cover picture.
const MOST_SILENT_BYTES: usize = 16 << 20;
/// Far past any recording's. The work grows with the rate.
const MOST_RATE: u32 = 768_000;

pub struct Track {
    path: StorePath,
    decoder: Decoder,
    silent_bytes: Arc<AtomicUsize>,
    /// Interleaved, with how many samples have been used.
    packet: Vec<f32>,
    used: usize,
    /// The file's frames around the place being played, which is `position` past the second.
    near: [[f32; 2]; 4],
    position: f32,
}

impl Track {
    /// A track that opens has at least one frame. Errors are notices for the player.
    pub fn open(path: &StorePath) -> Result<Track, String> {
        let silent_bytes = Arc::default();
        let file =
            Metered { file: path.open(u64::MAX).map_err(|error| error.to_string())?, read: Arc::clone(&silent_bytes) };
        let start = || {
            // Given a file that can seek, the reader would search all of it for its end.
            let decoder = Decoder::new(Box::new(ReadOnlySource::new(file)))?;
            let (path, packet) = (path.to_owned(), Vec::new());
            let mut track = Track { path, decoder, silent_bytes, packet, used: 0, near: [[0.0; 2]; 4], position: 0.0 };
            track.near = [track.read_frame()?.ok_or(anyhow!(tr!("sound-empty")))?; 4];
            Ok(track)
        };
        start().map_err(|why| unusable(path, why))
    }

    /// None at its end.
    pub fn next_frame(&mut self) -> Result<Option<[f32; 2]>, String> {
        let step = self.decoder.rate as f32 / RATE as f32;
        // As for a voice, the frames that are passed over are averaged.
        let taps = self.decoder.rate.div_ceil(RATE);
        let mut sum = [0.0; 2];
        for tap in 0..taps {
            while self.position >= 1.0 {
                let Some(frame) = self.read_frame().map_err(|why| unusable(&self.path, why))? else {
                    return Ok((tap > 0).then(|| sum.map(|sum| sum / tap as f32)));
                };
                self.near = [self.near[1], self.near[2], self.near[3], frame];
                self.position -= 1.0;
            }
            let [left, right] = [0, 1].map(|side| between(self.near.map(|frame| frame[side]), self.position));
            sum = [sum[0] + left, sum[1] + right];
            self.position += step / taps as f32;
        }
        Ok(Some(sum.map(|sum| sum / taps as f32)))
    }

    fn read_frame(&mut self) -> Result<Option<[f32; 2]>> {
        while self.used == self.packet.len() {
            let has_more = self.decoder.read(&mut self.packet)?;
            ensure!(self.decoder.is_whole, tr!("sound-damaged"));
            self.used = 0;
            if !has_more {
                return Ok(None);
            }
            let rate = self.decoder.rate;
            ensure!((1..=MOST_RATE).contains(&rate), tr!("sound-rate", rate, least = 1, most = MOST_RATE));
            if !self.packet.is_empty() {
                self.silent_bytes.store(0, Relaxed);
            }
        }
        let frame = &self.packet[self.used..][..self.decoder.channels];
        self.used += frame.len();
        Ok(Some(match *frame {
            [left, right, ref others @ ..] => {
                let middle = others.iter().sum::<f32>() / 2.0;
                [left, right].map(|side| (side + middle) * 2.0 / frame.len() as f32)
            }
            _ => [frame[0]; 2],
        }))
    }
}

/// The reader skips whatever is not sound, and would search a huge damaged file for minutes.
struct Metered {
    file: Reader,
    read: Arc<AtomicUsize>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        if self.read.fetch_add(count, Relaxed) > MOST_SILENT_BYTES {
            return Err(io::ErrorKind::InvalidData.into());
        }
        Ok(count)
    }
}

/// For each frame: about 4 ms to fall to 37%.
const KEPT: f32 = 0.995;

#[derive(Default)]
pub struct Splice {
    last: [f32; 2],
    /// What the new wave is shifted by. It dies away.
    offset: [f32; 2],
    is_cut: bool,
}

impl Splice {
    /// The next frame is of another wave.
    pub fn cut(&mut self) {
        self.is_cut = true;
    }

    pub fn pass(&mut self, frame: [f32; 2]) -> [f32; 2] {
        if std::mem::take(&mut self.is_cut) {
            self.offset = [self.last[0] - frame[0], self.last[1] - frame[1]];
        }
        self.last = [frame[0] + self.offset[0], frame[1] + self.offset[1]];
        self.offset = self.offset.map(|offset| if offset.abs() < 1e-6 { 0.0 } else { offset * KEPT });
        self.last
    }
}
