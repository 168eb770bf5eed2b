//! Which clip each sound plays: the player's own, or else the built-in one.

use std::fs;
use std::path::{Path, PathBuf};

use super::{clip::Clip, decode};
use crate::sound::Sound;

/// In order of preference.
const EXTENSIONS: [&str; 2] = ["wav", "ogg"];

pub struct Library {
    /// In the order of [`Sound::ALL`].
    clips: Vec<Clip>,
}

impl Library {
    pub fn load(sounds_dir: &Path, notify: impl Fn(String)) -> Library {
        // Most players have no such folder.
        let files: Vec<PathBuf> = fs::read_dir(sounds_dir).into_iter().flatten().flatten().map(|e| e.path()).collect();
        let own_clip = |sound: Sound| {
            let (name, path) = EXTENSIONS.iter().find_map(|extension| {
                let name = format!("{}.{extension}", sound.name());
                let path = files.iter().find(|path| path.file_name().is_some_and(|n| n.eq_ignore_ascii_case(&name)))?;
                Some((name, path))
            })?;
            decode::read(path).map_err(|why| notify(format!("Cannot use sounds/{name}: {why}"))).ok()
        };
        let clips = Sound::ALL.iter().map(|&sound| own_clip(sound).unwrap_or_else(|| Clip::built_in(sound)));
        Library { clips: clips.collect() }
    }

    pub fn clip(&self, sound: Sound) -> &Clip {
        &self.clips[sound as usize]
    }
}
