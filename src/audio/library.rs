//! Which clip each sound plays: the player's own, or else the built-in one.

use std::sync::Arc;

use super::clip::Clip;
use super::{Sound, clip};
use crate::store::StorePath;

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
                let name = format!("{}.{extension}", sound.name());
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
    clip::clip_from(file).map_err(|why| clip::unusable(path, why))
}
