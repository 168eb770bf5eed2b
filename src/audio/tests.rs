use std::cell::RefCell;
use std::f32::consts::{PI, SQRT_2};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::clip::{Clip, FULL_SCALE, peak};
use super::voice::{RATE, Voice};
use super::*;

const WAV_HEADER_BYTES: usize = 44;

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sounds").join(name)
}

/// The left and the right channel of 16-bit stereo.
pub fn channels(bytes: &[u8]) -> [Vec<f32>; 2] {
    let levels = bytes.as_chunks().0.iter().map(|&sample| f32::from(i16::from_le_bytes(sample)) / FULL_SCALE);
    [0, 1].map(|side| levels.clone().skip(side).step_by(2).collect())
}

fn heard(clip: &Clip, cue: Cue) -> [Vec<f32>; 2] {
    channels(&Voice::new(clip, cue).wav[WAV_HEADER_BYTES..])
}

/// A click is a jump from one sample to the next.
pub fn largest_jump(levels: &[f32]) -> f32 {
    levels.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

/// How much of the energy passes a second-order Butterworth high-pass filter.
fn share_above(hertz: f32, levels: &[f32]) -> f32 {
    let (gain, damping) = ((PI * hertz / RATE as f32).tan(), SQRT_2);
    let (mut band, mut low) = (0.0, 0.0);
    let filter = |level: &f32| {
        let high = (level - (damping + gain) * band - low) / (1.0 + gain * (damping + gain));
        low += 2.0 * gain * (band + gain * high);
        band += 2.0 * gain * high;
        high
    };
    energy(&levels.iter().map(filter).collect::<Vec<_>>()) / energy(levels)
}

/// The pitch of a pure tone, from its first ten loud waves.
pub fn hertz(levels: &[f32]) -> f32 {
    let loud = levels.iter().position(|&level| level > 0.2).expect("the tone is too quiet");
    let rises: Vec<usize> = (loud..levels.len()).filter(|&i| levels[i - 1] < 0.0 && levels[i] >= 0.0).collect();
    10.0 * RATE as f32 / (rises[10] - rises[0]) as f32
}

/// The library of a player who has these files, and the notices it gives.
fn library_with(files: &[(&str, &[u8])]) -> (Library, Vec<String>) {
    let dir = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    let notices = RefCell::new(Vec::new());
    let library = Library::load(dir.path(), |notice| notices.borrow_mut().push(notice));
    (library, notices.into_inner())
}

#[test]
fn built_in_sounds_are_audible_soft_and_start_and_end_in_silence() {
    for &sound in Sound::ALL {
        let [left, _] = heard(&Clip::built_in(sound), Cue::new(sound));
        assert!((0.05..0.5).contains(&peak(&left)), "{sound:?} peaks at {}", peak(&left));
        assert!(share_above(6000.0, &left) < 0.03, "{sound:?} is harsh");
        assert!(peak(&[left[0], left[left.len() - 1]]) < 0.001, "{sound:?} clicks");
    }
}

#[test]
fn the_sounds_of_play_have_both_brightness_and_weight() {
    for sound in [Sound::Pop, Sound::HugePop, Sound::Bomb, Sound::Nova, Sound::Won, Sound::LevelUp, Sound::Star] {
        let [left, _] = heard(&Clip::built_in(sound), Cue::new(sound));
        let (bright, heavy) = (share_above(2000.0, &left), 1.0 - share_above(200.0, &left));
        assert!(bright > 0.02 && heavy > 0.02, "{sound:?} has {bright} over 2 kHz and {heavy} under 200 Hz");
    }
}

#[test]
fn a_cue_sets_pitch_and_side() {
    let tone = clip::clip_from(fs::read(fixture("tone/44k-16bit-stereo.wav")).unwrap()).unwrap();
    let cue = Cue::new(Sound::Pop);
    for (semitones, expected) in [(-12, 220.0), (7, 659.3), (19, 1318.5)] {
        let [left, _] = heard(&tone, cue.pitched(semitones));
        assert!((hertz(&left) / expected - 1.0).abs() < 0.005, "{semitones} gave {} Hz", hertz(&left));
    }
    let peaks = |cue| heard(&tone, cue).map(|side| (peak(&side) * 100.0).round());
    assert_eq!(peaks(cue), [25.0, 25.0]);
    assert_eq!(peaks(cue.panned(-100)), [33.0, 12.0]);
    assert_eq!(peaks(cue.panned(i8::MAX)), [12.0, 33.0]);
}

/// Each file is 0.1 s of 440 Hz at a quarter of full scale.
#[test]
fn every_common_format_sounds_the_same() {
    let files: Vec<PathBuf> = fs::read_dir(fixture("tone")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 13);
    for path in files {
        let name = format!("Pop.{}", path.extension().unwrap().display().to_string().to_uppercase());
        let (library, notices) = library_with(&[(&name, &fs::read(&path).unwrap())]);
        assert_eq!(notices, [""; 0], "{path:?}");
        for side in heard(library.clip(Sound::Pop), Cue::new(Sound::Pop)) {
            assert!((hertz(&side) - 440.0).abs() < 3.0, "{path:?} is at {} Hz", hertz(&side));
            assert!((peak(&side) - 0.25).abs() < 0.03, "{path:?} peaks at {}", peak(&side));
            // ADPCM pads its last block with silence.
            assert!((4700..6700).contains(&side.len()), "{path:?} lasts {} frames", side.len());
        }
    }
}

#[test]
fn a_file_as_loud_as_can_be_is_turned_down_and_its_edges_are_faded() {
    let mut wav = fs::read(fixture("tone/44k-16bit-stereo.wav")).unwrap();
    wav[WAV_HEADER_BYTES..].as_chunks_mut().0.fill(i16::MAX.to_le_bytes());
    let (library, _) = library_with(&[("won.wav", &wav)]);
    let [left, _] = heard(library.clip(Sound::Won), Cue::new(Sound::Won));
    assert!((peak(&left) - 0.5).abs() < 0.01);
    assert!(largest_jump(&[&[0.0], &left[..], &[0.0]].concat()) < 0.01);
}

#[test]
fn an_unusable_file_gives_a_notice_and_the_built_in_sound() {
    let wav = fs::read(fixture("tone/44k-16bit-stereo.wav")).unwrap();
    let one_hertz = [&wav[..24], &1u32.to_le_bytes(), &wav[28..]].concat();
    let cases: [(&str, &[u8], &str); 6] = [
        ("fall.wav", b"", "it is damaged"),
        ("fall.ogg", b"not a sound at all", "it is damaged"),
        ("fall.wav", &wav[..WAV_HEADER_BYTES], "it is empty"),
        ("fall.wav", &one_hertz, "its rate, 1 Hz,"),
        ("fall.wav", &vec![0; (16 << 20) + 1], "the limit is 16 MiB"),
        ("fall.ogg", &fs::read(fixture("minute-of-silence.ogg")).unwrap(), "it is longer than 10 seconds"),
    ];
    for (name, bytes, why) in cases {
        let (library, notices) = library_with(&[(name, bytes)]);
        assert_eq!(notices.len(), 1, "{why}");
        assert!(notices[0].contains(name) && notices[0].contains(why), "{}", notices[0]);
        assert_eq!(library.clip(Sound::Fall).frames(), Clip::built_in(Sound::Fall).frames());
    }
}

#[test]
fn a_damaged_header_is_refused_or_plays_within_bounds() {
    for name in ["tone/22k-adpcm-mono.wav", "tone/16k-float-stereo.wav", "tone/22k-mono.ogg"] {
        let good = fs::read(fixture(name)).unwrap();
        for (index, value) in (0..96).flat_map(|index| [(index, 0), (index, 0xff)]) {
            let mut damaged = good.clone();
            damaged[index] = value;
            let (library, _) = library_with(&[("pop.wav", &damaged)]);
            let envelope = Voice::new(library.clip(Sound::Pop), Cue::new(Sound::Pop)).envelope;
            assert!(envelope.peak_from(0) < 0.8 && envelope.duration().as_secs() <= 10, "{name}, byte {index}");
        }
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

pub fn energy(levels: &[f32]) -> f32 {
    levels.iter().map(|level| level * level).sum()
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
        await_that(|| master::deck().as_ref().is_some_and(music::Deck::is_well_under_way));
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
        assert!(master::deck().is_none());
    };
    let Some([left, _]) = capture(script) else { return };
    assert!(!left.is_empty() && peak(&left) == 0.0);
}

#[test]
fn voices_that_peak_together_fill_the_headroom_and_no_more() {
    let add = |taken: f32, _| taken + 0.5 * device::gain_for(0.5, taken);
    assert_eq!(add(0.0, 0), 0.5);
    assert!((0.88..0.8901).contains(&(0..100).fold(0.0, add)));
}
