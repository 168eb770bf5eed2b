//! The music player, with the test in place of both the music thread and the device.

use std::iter;
use std::sync::mpsc::{self, SyncSender};

use super::*;
use crate::audio::music::feed::{AudioBlock, BLOCK_FRAMES, BLOCKS_AHEAD};
use crate::audio::music::{MusicPlayer, peak_at};
use crate::audio::tests::{channels, largest_jump};
use crate::audio::{Cue, Sound};

const BUFFER_FRAMES: usize = 512;
const HALF_A_SECOND: usize = 47;

/// Its music is a steady level, in which any click shows: high for the first take and low for the others.
struct Rig {
    player: MusicPlayer,
    queue: SyncSender<AudioBlock>,
    is_own_music: bool,
    is_stalled: bool,
    blocks_made: usize,
    heard: Vec<f32>,
}

impl Rig {
    fn playing() -> Rig {
        Rig::with(false)
    }

    fn with(is_own_music: bool) -> Rig {
        let (queue, inbox) = mpsc::sync_channel(BLOCKS_AHEAD);
        let player = MusicPlayer::new(inbox, Mood::Calm);
        let mut rig = Rig { player, queue, is_own_music, is_stalled: false, blocks_made: 0, heard: vec![0.0] };
        assert_eq!(rig.after(Mood::Calm, 100, HALF_A_SECOND), 100);
        rig
    }

    /// The level after so many buffers, in percent of the loudest.
    fn after(&mut self, mood: Mood, percent: u8, buffers: usize) -> i32 {
        self.player.set(mood, percent);
        for _ in 0..buffers {
            let take = Some(self.player.shared_order().lock().unwrap().take).filter(|_| !self.is_own_music);
            let block = || AudioBlock { take, frames: [[if take > Some(0) { -1.0 } else { 1.0 }; 2]; BLOCK_FRAMES] };
            let feed = || (!self.is_stalled).then(|| self.queue.try_send(block()).ok())?;
            self.blocks_made += iter::from_fn(feed).count();
            let mut buffer = [[0; 2]; 2 * BUFFER_FRAMES];
            self.player.add_to(&mut buffer);
            let samples = buffer.map(|sample| i16::from_ne_bytes(sample).to_le_bytes());
            self.heard.extend(&channels(samples.as_flattened())[0]);
        }
        assert!(largest_jump(&self.heard) < 0.002, "it clicks by {}", largest_jump(&self.heard));
        (100.0 * self.heard[self.heard.len() - 1] / peak_at(100)).round() as i32
    }
}

#[test]
fn silence_fades_out_asks_for_no_more_and_goes_on_from_its_place() {
    for (mood, percent) in [(Mood::Silent, 100), (Mood::Calm, 0)] {
        let mut rig = Rig::playing();
        assert!((30..70).contains(&rig.after(mood, percent, 16)));
        assert_eq!((rig.after(mood, percent, HALF_A_SECOND), rig.player.is_sounding()), (0, false));
        let made = rig.blocks_made;
        rig.after(mood, percent, HALF_A_SECOND);
        assert_eq!(rig.blocks_made, made);
        assert_eq!(rig.after(Mood::Calm, 100, HALF_A_SECOND), 100);
    }
}

#[test]
fn another_piece_follows_a_fade_and_another_level_does_not() {
    let mut rig = Rig::playing();
    assert!((30..70).contains(&rig.after(LEVEL_ONE, 100, 16)));
    assert_eq!(rig.after(LEVEL_ONE, 100, 2 * HALF_A_SECOND), -100);
    assert_eq!(rig.after(Mood::Driving { level: 2, in_danger: true }, 100, 16), -100);
}

#[test]
fn the_calm_piece_goes_on_from_the_menu_into_a_game() {
    assert_eq!(Rig::playing().after(Mood::Untimed { level: 2 }, 100, 16), 100);
}

#[test]
fn any_music_ducks_under_a_long_chain_and_comes_back() {
    for mut rig in [Rig::with(false), Rig::with(true)] {
        let [blast, finale] = [Sound::Bomb, Sound::Finale].map(|sound| Cue { ducks_music: true, ..Cue::new(sound) });
        rig.player.make_room_for(Cue::new(Sound::Bomb));
        assert_eq!(rig.after(Mood::Calm, 100, 6), 100);
        assert_eq!((rig.player.make_room_for(blast), rig.after(Mood::Calm, 100, 6)), (1.0, 25));
        assert_eq!((rig.player.make_room_for(finale), rig.after(Mood::Calm, 100, HALF_A_SECOND)), (0.25, 25));
        assert_eq!(rig.after(Mood::Calm, 100, 3 * HALF_A_SECOND), 100);
    }
}

#[test]
fn nothing_of_a_paused_piece_is_heard_before_another() {
    let mut rig = Rig::playing();
    rig.after(Mood::Silent, 100, HALF_A_SECOND);
    let paused = rig.heard.len();
    assert_eq!(rig.after(LEVEL_ONE, 100, HALF_A_SECOND), -100);
    assert!(rig.heard[paused..].iter().all(|&level| level <= 0.0));
}

#[test]
fn the_players_own_music_goes_on_through_a_change_of_mood() {
    assert_eq!(Rig::with(true).after(LEVEL_ONE, 100, 16), 100);
}

#[test]
fn neither_the_slider_nor_a_stall_nor_a_flurry_of_moods_clicks() {
    let mut rig = Rig::playing();
    assert_eq!(rig.after(Mood::Calm, 50, 2), 25);
    rig.is_stalled = true;
    assert_eq!(rig.after(Mood::Calm, 100, 2 * HALF_A_SECOND), 0);
    rig.is_stalled = false;
    assert_eq!(rig.after(Mood::Calm, 100, HALF_A_SECOND), 100);
    for (mood, buffers) in [LEVEL_ONE, Mood::Silent, Mood::Calm].into_iter().cycle().zip([1, 9, 3, 20, 2, 5, 40, 1]) {
        rig.after(mood, 100, buffers);
    }
    assert_eq!(rig.after(Mood::Calm, 100, 2 * HALF_A_SECOND), -100);
}
