//! The player's `music/` folder.

use std::fs;
use std::path::Path;
use std::sync::{Arc, mpsc};

use super::*;
use crate::audio::clip::peak;
use crate::audio::music::feed::{Feed, Order};
use crate::audio::tests::{fixture, hertz, largest_jump};

struct Heard {
    left: Vec<f32>,
    notices: Vec<String>,
    /// By the end.
    is_built_in: bool,
}

/// Plays this many blocks, of 85 ms each.
fn hear(folder: &Path, blocks: usize) -> Heard {
    let (notices, inbox) = mpsc::channel();
    let mut feed = Feed::new(
        crate::desktop::music_files(&crate::desktop::files::file(folder)),
        Arc::new(move |notice| notices.send(notice).unwrap()),
    );
    let made: Vec<_> = (0..blocks).map(|_| feed.next(Order { mood: Mood::Calm, take: 0 })).collect();
    let left = made.iter().flat_map(|block| side(&block.frames, 0)).collect();
    Heard { left, notices: inbox.try_iter().collect(), is_built_in: made[blocks - 1].take.is_some() }
}

fn hear_files(files: &[(&str, &[u8])], blocks: usize) -> Heard {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(dir.path().join(name).parent().unwrap()).unwrap();
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    hear(dir.path(), blocks)
}

/// A second of 880 Hz at a quarter of full scale, in several pages.
fn song() -> Vec<u8> {
    fs::read(fixture("song.ogg")).unwrap()
}

/// A tenth of a second of 440 Hz.
fn short_song() -> Vec<u8> {
    fs::read(fixture("tone/22k-mono.ogg")).unwrap()
}

#[test]
fn every_rate_and_channel_count_plays_in_tune_and_repeats_without_a_click() {
    for path in fs::read_dir(fixture("tone")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("Song.{}", path.extension().unwrap().display().to_string().to_uppercase());
        let Heard { left, notices, is_built_in } = hear_files(&[(&name, &fs::read(&path).unwrap())], 4);
        assert_eq!((notices, is_built_in), (vec![], false), "{path:?}");
        let gain = 0.3 / peak(&left);
        let tone: Vec<f32> = left.iter().map(|level| level * gain).collect();
        assert!((hertz(&tone) - 440.0).abs() < 3.0, "{path:?} is at {} Hz", hertz(&tone));
        assert!(peak(&left[10_000..]) > 0.05 && largest_jump(&tone) < 0.05, "{path:?}: {}", largest_jump(&tone));
    }
}

#[test]
fn files_play_in_order_of_name_as_do_the_links_of_a_chained_file() {
    let (first, second) = (short_song(), song());
    let apart = [("B.ogg", &second[..]), ("a.ogg", &first), ("cover.jpg", b"?"), ("._a.ogg", b"?")];
    let numbered = [("10.ogg", &second[..]), ("2.ogg", &first)];
    let albums = [("Zoo/01.ogg", &second[..]), ("apple/Disc 1/02.ogg", &first), (".trash/a.ogg", b"?")];
    for files in [&apart[..], &numbered, &albums, &[("both.ogg", &[&first[..], &second].concat())]] {
        let Heard { left, notices, .. } = hear_files(files, 15);
        assert_eq!(notices, [""; 0]);
        assert_eq!([0, 9600, 53_500].map(|frame| (hertz(&left[frame..]) / 440.0).round()), [1.0, 2.0, 1.0]);
    }
}

#[test]
fn a_damaged_file_gives_one_notice_and_the_next_plays_or_else_the_built_in_music() {
    let (song, other) = (song(), short_song());
    let mut holed = song.clone();
    holed[song.len() / 2] ^= 0xff;
    let twelve = fs::read(fixture("twelve-channels.ogg")).unwrap();
    let cases: [(&str, &[u8], &str); 7] = [
        ("a.ogg", &twelve, "it has 12 channels, not 1 to 8"),
        ("a.ogg", b"", "it is damaged"),
        ("a.ogg", b"not a sound at all", "it is damaged"),
        ("a.mp3", b"ID3", "is not WAV or Ogg Vorbis"),
        ("a.ogg", &song[..200], "it is damaged"),
        ("a.ogg", &song[..song.len() - 100], "part of it is damaged or missing"),
        ("a.ogg", &holed, "part of it is damaged or missing"),
    ];
    for (name, bytes, why) in cases {
        for files in [&[(name, bytes)][..], &[(name, bytes), ("b.ogg", &other)]] {
            let Heard { left, notices, is_built_in } = hear_files(files, 14);
            assert!(matches!(&notices[..], [notice] if notice.contains(name) && notice.contains(why)), "{notices:?}");
            assert!(is_built_in == (files.len() == 1) && peak(&left[53_000..]) > 0.001, "{why}");
        }
    }
}

#[test]
fn a_folder_full_of_other_formats_gives_only_a_few_notices() {
    let names: Vec<String> = (0..40).map(|number| format!("{number}.mp3")).collect();
    let heard = hear_files(&names.iter().map(|name| (name.as_str(), &b"ID3"[..])).collect::<Vec<_>>(), 2);
    assert_eq!((heard.notices.len(), heard.is_built_in), (3, true));
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_or_a_huge_damaged_file_is_given_up() {
    use rustix::fs::{CWD, Mode, mkfifoat};
    let dir = tempfile::tempdir().unwrap();
    mkfifoat(CWD, dir.path().join("pipe.ogg"), Mode::RWXU).unwrap();
    let (huge, song) = (dir.path().join("huge.ogg"), song());
    fs::write(&huge, &song[..song.len() / 2]).unwrap();
    // It takes no room on the disk.
    fs::File::options().write(true).open(&huge).unwrap().set_len(1 << 36).unwrap();
    let heard = hear(dir.path(), 14);
    assert!(heard.is_built_in && heard.notices.len() == 2, "{:?}", heard.notices);
}
