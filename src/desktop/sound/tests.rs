//! What reaches the sound device.

use super::*;
use crate::audio::clip::{Clip, peak};
use crate::audio::tests::{channels, energy, heard, largest_jump};
use crate::audio::voice::RATE;
use crate::audio::{Mood, Sound, music};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

impl Audio {
    fn set_volume(&mut self, volume: u8) {
        self.want(Wanted { volume, ..self.wanted });
    }

    fn set_music(&mut self, mood: Mood, music: u8) {
        self.want(Wanted { mood, music, ..self.wanted });
    }

    fn set_readiness(&mut self, readiness: Readiness) {
        self.want(Wanted { readiness, ..self.wanted });
    }
}

fn await_device(open: bool) {
    await_that(|| sdl2::mixer::query_spec().is_ok() == open);
}

#[track_caller]
fn await_that(is_so: impl Fn() -> bool) {
    let give_up = Instant::now() + Duration::from_secs(300);
    while !is_so() {
        assert!(Instant::now() < give_up, "it never came about");
        thread::sleep(Duration::from_millis(10));
    }
}

const CAPTURE: &str = "SDL_DISKAUDIOFILE";

/// Runs `script` against SDL's disk driver and returns what it wrote. SDL is one per process and takes its driver from
/// the environment, so the calling test is run again in a process of its own, where this returns `None`.
fn capture(script: impl FnOnce(&mut Audio)) -> Option<[Vec<f32>; 2]> {
    if let Some(path) = env::var_os(CAPTURE).map(PathBuf::from) {
        let sdl = sdl2::init().unwrap();
        let mut audio = Audio::start(&sdl, Paths::in_dir(path.parent().unwrap()), |notice| panic!("{notice}"));
        script(&mut audio);
        await_device(true);
        audio.set_readiness(Readiness::Never);
        audio.set_music(Mood::Silent, 100);
        await_device(false);
        assert_eq!(sdl.audio().unwrap().current_audio_driver(), "disk");
        return None;
    }
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("mix.raw");
    let run = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .env("SDL_AUDIODRIVER", "disk")
        .env(CAPTURE, &path)
        .output()
        .unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stdout));
    Some(channels(&fs::read(path).unwrap()))
}

#[test]
fn resting_lets_a_sound_finish_at_the_set_volume_and_muted_cues_are_dropped() {
    let script = |audio: &mut Audio| {
        audio.set_volume(0);
        audio.play(Cue::new(Sound::Lost));
        audio.set_volume(50);
        audio.set_readiness(Readiness::Always);
        audio.play(Cue::new(Sound::Won));
    };
    let Some([left, _]) = capture(script) else { return };
    let [whole, _] = heard(&Clip::built_in(Sound::Won), Cue::new(Sound::Won));
    let amplitude = (energy(&left) / energy(&whole)).sqrt();
    assert!((amplitude - 0.25).abs() < 0.001, "{amplitude}");
}

#[test]
fn during_a_game_the_device_opens_unasked_and_stays_open_in_silence() {
    let script = |audio: &mut Audio| {
        audio.set_volume(100);
        audio.set_readiness(Readiness::Always);
        await_device(true);
        thread::sleep(Duration::from_millis(500));
    };
    let Some([left, _]) = capture(script) else { return };
    assert!(!left.is_empty() && peak(&left) == 0.0);
}

fn storm(audio: &mut Audio, sounds: &[Sound]) {
    audio.set_volume(100);
    audio.set_readiness(Readiness::Always);
    for &sound in sounds {
        // Copies of one sound peak together, which is the worst case.
        (0..6).for_each(|_| audio.play(Cue::new(sound).panned(-100)));
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn a_storm_of_sounds_overlaps_without_clipping() {
    let Some([left, _]) = capture(|audio| storm(audio, &[Sound::Pop, Sound::Bomb, Sound::Cross, Sound::Pop])) else {
        return;
    };
    // How many overlap depends on the machine. The first is always heard in full.
    assert!((0.35..0.9).contains(&peak(&left)), "the peak is {}", peak(&left));
}

/// These have no highs in which a click could hide.
#[test]
fn a_storm_of_dull_sounds_overlaps_without_clicking() {
    let dull = [Sound::Danger, Sound::Rise, Sound::Illegal].repeat(2);
    let Some([left, _]) = capture(|audio| storm(audio, &dull)) else { return };
    assert!(peak(&left) > 0.15 && largest_jump(&left) < 0.08, "there is a jump of {}", largest_jump(&left));
}

#[test]
fn music_opens_the_device_and_lets_it_close_once_it_has_faded() {
    let script = |audio: &mut Audio| {
        audio.set_volume(100);
        audio.set_music(Mood::Driving { level: 1, in_danger: false }, 100);
        await_that(|| master::player().as_ref().is_some_and(music::MusicPlayer::is_well_under_way));
    };
    let Some([left, _]) = capture(script) else { return };
    assert!((0.005..music::peak_at(100)).contains(&peak(&left)), "the peak is {}", peak(&left));
}

#[test]
fn music_at_zero_is_never_started() {
    let script = |audio: &mut Audio| {
        audio.set_volume(100);
        audio.set_music(Mood::Calm, 0);
        audio.set_readiness(Readiness::Always);
        await_device(true);
        let start = master::frames_mixed();
        await_that(|| master::frames_mixed() > start + RATE as usize / 4);
        assert!(master::player().is_none());
    };
    let Some([left, _]) = capture(script) else { return };
    assert!(!left.is_empty() && peak(&left) == 0.0);
}

#[test]
fn voices_that_peak_together_fill_the_headroom_and_no_more() {
    for sound in [Sound::Bomb, Sound::Finale] {
        let voice = crate::audio::voice::Voice::new(&Clip::built_in(sound), Cue::new(sound));
        let add = |taken: f32, _| taken + voice.envelope.peak_from(0) * voice.gain_over(taken);
        assert_eq!(voice.gain_over(0.0), 1.0);
        assert!((0.88..0.8901).contains(&(0..100).fold(0.0, add)));
    }
}

#[test]
fn muting_slides_to_silence_without_a_jump() {
    let mut samples = [10_000i16.to_ne_bytes(); 1000];
    master::slide_volume(&mut samples, 100, 0);
    let levels = samples.map(i16::from_ne_bytes);
    assert_eq!(levels[0], 10_000);
    assert!(levels[999] <= 11);
    assert!(levels.windows(2).all(|pair| (9..=11).contains(&(pair[0] - pair[1]))));
}
