//! Makes the music a block at a time, ahead of the mix.

use super::performance::Performance;
use super::piece::{Mood, Piece};
use super::playlist::Playlist;
use crate::audio::clip::Notify;
use crate::audio::voice::RATE;
use crate::store::StorePath;

/// 85 ms. Each one wakes whatever makes them.
pub const BLOCK_FRAMES: usize = 4096;
/// How many are made ahead. That must outlast a fade, and any stall of the disk or the scheduler.
pub const BLOCKS_AHEAD: usize = 6;

/// What the music player wants next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub mood: Mood,
    /// Goes up each time that a piece is to start from its beginning.
    pub take: u32,
}

pub struct AudioBlock {
    /// None for the player's own music, which goes on whatever the mood.
    pub take: Option<u32>,
    pub frames: [[f32; 2]; BLOCK_FRAMES],
}

/// The player's own music, or else the built-in pieces.
pub struct Feed {
    playlist: Playlist,
    synthesizer: Synthesizer,
}

impl Feed {
    /// `files` are all that the player has in `music/`, in the order to play them.
    pub fn new(files: Vec<StorePath>, notify: Notify) -> Feed {
        Feed { playlist: Playlist::new(files, notify), synthesizer: Synthesizer::default() }
    }

    pub fn next(&mut self, order: Order) -> AudioBlock {
        let mut frames = [[0.0; 2]; BLOCK_FRAMES];
        if self.playlist.play(&mut frames) { AudioBlock { take: None, frames } } else { self.synthesizer.next(order) }
    }
}

/// Holds the piece that is playing, with its take.
#[derive(Default)]
pub struct Synthesizer(Option<(u32, Performance)>);

impl Synthesizer {
    pub fn next(&mut self, Order { mood, take }: Order) -> AudioBlock {
        self.0.take_if(|(playing, _)| *playing != take);
        let (_, performance) = self.0.get_or_insert_with(|| {
            (take, Performance::new(Piece::read(mood.sheet()).expect("the tests read each piece"), RATE, mood))
        });
        let mut frames = [[0.0; 2]; BLOCK_FRAMES];
        performance.play(&mut frames, mood);
        AudioBlock { take: Some(take), frames }
    }
}
