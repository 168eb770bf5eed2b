use std::cell::RefCell;
use std::f32::consts::{PI, SQRT_2};
use std::fs;
use std::path::{Path, PathBuf};

use super::clip::{Clip, FULL_SCALE, Library, peak};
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

pub fn heard(clip: &Clip, cue: Cue) -> [Vec<f32>; 2] {
    channels(&Voice::new(clip, cue).wav[WAV_HEADER_BYTES..])
}

/// A click is a jump from one sample to the next.
pub fn largest_jump(levels: &[f32]) -> f32 {
    levels.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

/// How much of the energy passes a second-order Butterworth high-pass filter.
fn share_above(hertz: f32, levels: &[f32]) -> f32 {
    energy(&above(hertz, levels)) / energy(levels)
}

fn above(hertz: f32, levels: &[f32]) -> Vec<f32> {
    let (gain, damping) = ((PI * hertz / RATE as f32).tan(), SQRT_2);
    let (mut band, mut low) = (0.0, 0.0);
    let filter = |level: &f32| {
        let high = (level - (damping + gain) * band - low) / (1.0 + gain * (damping + gain));
        low += 2.0 * gain * (band + gain * high);
        band += 2.0 * gain * high;
        high
    };
    levels.iter().map(filter).collect()
}

/// Of the loudest 0.4 s, in dB. It leaves out what is under 200 Hz, as a phone's speaker does.
pub fn loudness(levels: &[f32]) -> f32 {
    let tenths: Vec<f32> = above(200.0, levels).chunks(RATE as usize / 10).map(energy).collect();
    let most = (0..tenths.len()).map(|start| tenths[start..].iter().take(4).sum()).fold(0.0, f32::max);
    10.0 * (most / (0.4 * RATE as f32)).log10()
}

/// The left side of these cues, each at its second. As in a host, they leave room for music at its default volume.
pub fn mixed(cues: &[(f32, Cue)]) -> Vec<f32> {
    let mut player = music::MusicPlayer::new(std::sync::mpsc::channel().1, Mood::Calm);
    let (mut mix, mut playing, mut now) = (Vec::new(), Vec::<(voice::Envelope, f32, usize)>::new(), 0);
    for &(second, cue) in cues {
        let start = (second * RATE as f32) as usize;
        player.add_to(&mut vec![[0; 2]; 2 * (start - std::mem::replace(&mut now, start))]);
        let voice = Voice::new(&Clip::built_in(cue.sound), cue);
        let taken: f32 = playing.iter().map(|(envelope, gain, began)| gain * envelope.peak_from(now - began)).sum();
        let gain = voice.gain_over(taken + music::peak_at(70) * player.make_room_for(cue));
        let [left, _] = channels(&voice.wav[WAV_HEADER_BYTES..]);
        mix.resize(mix.len().max(now + left.len()), 0.0);
        mix[now..].iter_mut().zip(left).for_each(|(sum, level)| *sum += gain * level);
        playing.push((voice.envelope, gain, now));
    }
    mix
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
    let library = Library::load(&crate::desktop::files::file(dir.path()), |notice| notices.borrow_mut().push(notice));
    (library, notices.into_inner())
}

#[test]
fn built_in_sounds_are_audible_soft_and_start_and_end_in_silence() {
    for &sound in Sound::ALL {
        let [left, _] = heard(&Clip::built_in(sound), Cue::new(sound));
        let most = if sound == Sound::Finale { 0.8 } else { 0.5 };
        assert!((0.05..most).contains(&peak(&left)), "{sound:?} peaks at {}", peak(&left));
        assert!(share_above(6000.0, &left) < 0.03, "{sound:?} is harsh");
        assert!(peak(&[left[0], left[left.len() - 1]]) < 0.001, "{sound:?} clicks");
    }
}

#[test]
fn the_sounds_of_play_have_both_brightness_and_weight() {
    for sound in
        [Sound::Pop, Sound::HugePop, Sound::Finale, Sound::Bomb, Sound::Nova, Sound::Won, Sound::LevelUp, Sound::Star]
    {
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

pub fn energy(levels: &[f32]) -> f32 {
    levels.iter().map(|level| level * level).sum()
}
