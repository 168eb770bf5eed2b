//! The music thread. It sleeps whenever the queue is full, so music that is not being played costs nothing.

use std::path::Path;
use std::sync::mpsc::SyncSender;
use std::sync::{Mutex, PoisonError};

use super::mood::Mood;
use super::performance::Performance;
use super::piece::{self, Piece};
use super::playlist::Playlist;
use crate::audio::library::Notify;
use crate::audio::voice::RATE;

/// 85 ms. Each one wakes the thread.
pub const STRETCH_FRAMES: usize = 4096;
/// How many are made ahead. That must outlast a fade, and any stall of the disk or the scheduler.
pub const STRETCHES_AHEAD: usize = 6;

/// What the deck wants next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    pub mood: Mood,
    /// Goes up each time that a piece is to start from its beginning.
    pub take: u32,
}

pub struct Stretch {
    /// None for the player's own music, which goes on whatever the mood.
    pub take: Option<u32>,
    pub frames: [[f32; 2]; STRETCH_FRAMES],
}

/// Returns when the deck is gone.
pub fn run(folder: &Path, order: &Mutex<Order>, queue: &SyncSender<Stretch>, notify: Notify) {
    let mut feed = Feed::new(folder, notify);
    loop {
        let order = *order.lock().unwrap_or_else(PoisonError::into_inner);
        if queue.send(feed.next(order)).is_err() {
            return;
        }
    }
}

pub struct Feed {
    playlist: Playlist,
    /// With its take.
    performance: Option<(u32, Performance)>,
}

impl Feed {
    pub fn new(folder: &Path, notify: Notify) -> Feed {
        Feed { playlist: Playlist::read(folder, notify), performance: None }
    }

    pub fn next(&mut self, Order { mood, take }: Order) -> Stretch {
        let mut frames = [[0.0; 2]; STRETCH_FRAMES];
        if self.playlist.play(&mut frames) {
            return Stretch { take: None, frames };
        }
        self.performance.take_if(|(playing, _)| *playing != take);
        let (_, performance) = self.performance.get_or_insert_with(|| {
            let sheet = match mood {
                Mood::Calm | Mood::Silent => piece::CALM,
                Mood::Driving { .. } => piece::DRIVING,
            };
            (take, Performance::new(Piece::read(sheet).expect("the tests read each piece"), RATE, mood))
        });
        performance.play(&mut frames, mood);
        Stretch { take: Some(take), frames }
    }
}
