//! The player's own music: the files in `music/` and its folders, in order of name, round and round.

use std::collections::VecDeque;

use super::track::{Splice, Track};
use crate::audio::clip::Notify;
use crate::store::StorePath;

/// Other files, such as covers, are passed over in silence. The last four cannot be played, which the player is told.
const EXTENSIONS: [&str; 7] = ["ogg", "oga", "wav", "mp3", "flac", "m4a", "opus"];
/// So many are tried before the first is played, so that a notice does not wait for its file's turn.
const TRIED_AT_ONCE: usize = 16;
/// A whole folder of files that cannot be played would keep notices on screen for minutes.
const MOST_NOTICES: usize = 3;

pub struct Playlist {
    /// The first is playing. One that cannot be played is taken out.
    files: VecDeque<StorePath>,
    track: Option<Track>,
    splice: Splice,
    notify: Notify,
    faults: usize,
}

impl Playlist {
    pub fn new(files: Vec<StorePath>, notify: Notify) -> Playlist {
        let mut list = Playlist { files: VecDeque::new(), track: None, splice: Splice::default(), notify, faults: 0 };
        for (index, path) in files.into_iter().filter(is_music).enumerate() {
            match (index < TRIED_AT_ONCE).then(|| Track::open(&path)) {
                Some(Err(fault)) => list.report(fault),
                Some(Ok(_)) | None => list.files.push_back(path),
            }
        }
        list
    }

    /// Fills `frames`, unless no file is left to play.
    pub fn play(&mut self, frames: &mut [[f32; 2]]) -> bool {
        if self.files.is_empty() {
            return false;
        }
        for frame in frames {
            let next = self.next_frame().unwrap_or_default();
            *frame = self.splice.pass(next);
        }
        true
    }

    fn next_frame(&mut self) -> Option<[f32; 2]> {
        loop {
            let played = match &mut self.track {
                Some(track) => track.next_frame(),
                None => Track::open(self.files.front()?).and_then(|track| self.track.insert(track).next_frame()),
            };
            match played {
                Ok(Some(frame)) => return Some(frame),
                Ok(None) => self.files.rotate_left(1),
                Err(fault) => {
                    self.files.pop_front();
                    self.report(fault);
                }
            }
            self.track = None;
            self.splice.cut();
        }
    }

    fn report(&mut self, fault: String) {
        self.faults += 1;
        if self.faults <= MOST_NOTICES {
            (self.notify)(fault);
        }
    }
}

fn is_music(file: &StorePath) -> bool {
    file.extension().is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}
