//! Keeps left and right about as loud as each other.
//!
//! A sound comes from its column, and play is lopsided: Classic's columns close to the left, and Arcade's enter there.
//! So while one side has had more, its sounds are drawn towards the middle. None ever changes sides.

use super::Cue;
use super::clip::Clip;
use super::voice::{pan_gains, speed};

/// At this lean, the louder side's sounds are all in the middle.
const MOST_LEAN_DB: f32 = 1.2;
/// The share of its pan that a pinned sound always keeps. One player alone then leans under 2 dB.
const NARROWEST_PINNED: f32 = 0.33;
/// How much of the past counts after each sound.
const MEMORY: f32 = 0.98;
/// The energy of about five pops, added to both sides so that the first few sounds do not count as a lean.
const BALLAST: f32 = 0.012;

#[derive(Default)]
pub struct Balance {
    /// What each side has had lately.
    energy: [f32; 2],
}

impl Balance {
    pub fn place(&mut self, cue: Cue, clip: &Clip) -> Cue {
        let [left, right] = self.energy.map(|energy| energy + BALLAST);
        let lean_to_its_side = 10.0 * (right / left).log10() * f32::from(cue.pan.signum());
        let narrowest = if cue.is_pinned { NARROWEST_PINNED } else { 0.0 };
        let width = (1.0 - lean_to_its_side / MOST_LEAN_DB).clamp(narrowest, 1.0);
        let placed = cue.panned((f32::from(cue.pan) * width) as i8);
        let added = energy_of(placed, clip);
        self.energy = [0, 1].map(|side| MEMORY * self.energy[side] + added[side]);
        placed
    }
}

/// On the left and on the right.
fn energy_of(cue: Cue, clip: &Clip) -> [f32; 2] {
    pan_gains(cue.pan).map(|gain| gain * gain * clip.energy() / speed(cue) as f32)
}

/// By how many dB the left is louder over these cues: as they are asked for, and as they are played.
#[cfg(test)]
pub fn lean_of(cues: &[Cue]) -> [f32; 2] {
    let (mut balance, mut sums) = (Balance::default(), [[0.0; 2]; 2]);
    for &cue in cues {
        let clip = Clip::built_in(cue.sound);
        for (sum, cue) in sums.iter_mut().zip([cue, balance.place(cue, &clip)]) {
            let [left, right] = energy_of(cue, &clip);
            *sum = [sum[0] + left, sum[1] + right];
        }
    }
    sums.map(|[left, right]| 10.0 * (left / right).log10())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Sound;

    fn placed(pans: impl Iterator<Item = i8>) -> Vec<i8> {
        let (mut balance, clip) = (Balance::default(), Clip::built_in(Sound::Pop));
        pans.map(|pan| balance.place(Cue::new(Sound::Pop).panned(pan), &clip).pan).collect()
    }

    #[test]
    fn one_side_of_a_match_alone_stays_on_its_side_and_within_two_decibels() {
        let [asked, played] = lean_of(&[Cue::new(Sound::Pop).pinned(-60); 100]);
        assert!(asked > 4.0 && (1.0..2.0).contains(&played), "{asked} became {played}");
    }

    #[test]
    fn even_play_keeps_its_width_and_lopsided_play_is_narrowed_on_its_own_side() {
        assert!(placed([-70, 70].into_iter().cycle().take(40)).iter().all(|pan| pan.abs() >= 50));
        let lopsided = placed([-70; 60].into_iter().chain([70]));
        assert_eq!((lopsided[0], lopsided[60]), (-70, 70));
        assert!(lopsided[30..60].iter().all(|pan| (-20..0).contains(pan)), "{lopsided:?}");
    }
}
