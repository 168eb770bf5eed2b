//! The scenes, tested through their inputs with no window.

mod arcade;
mod chains;
mod climb;
mod coach;
mod controls;
mod devices;
mod difficulties;
mod drawing;
mod flashes;
mod household;
mod keeping;
mod languages;
mod links;
mod menus;
mod pictures;
mod play;
mod presses;
mod puzzles;
mod results;
mod reviews;
mod rush;
mod screens;
mod setbacks;
mod sharing;
mod show;
mod sound;
mod touch;
mod truth;
mod two_windows;
mod versus;

use super::modes::Tool;
use super::scenes::{
    confirm, controls as remap, game_over, menu, mode, name_entry, paused, playing, replay, review, settings,
};
use super::{Effect, Screen};
use crate::audio::Sound;
use crate::devtools::headless::{Driver, PAD};
use crate::frame::{Paint, Rect};
use crate::input::{Device, Input, Pad};
use crate::rules::{Board, Mode, Pos};
use crate::settings::{Action, Chord, Key, NamedKey};
use crate::store::{Paths, Slot, Store, Table};
use crate::ui::Start;

const DEVICES: [Device; 3] = [Device::Mouse, Device::Keyboard, PAD];

fn classic() -> Driver {
    Driver::new(Start::numbered(Mode::Classic, 42), "")
}

fn arcade(config: &str) -> Driver {
    Driver::new(Start::numbered(Mode::Arcade, 42), config)
}

fn on_board(mode: Mode, rows: &[&str], config: &str) -> Driver {
    let board = Some(Board::from_rows(rows).unwrap());
    Driver::new(Start::Play { mode, difficulty: None, number: None, board, score_offset: None }, config)
}

/// On the game-over screen, with a score that qualifies.
fn finished_classic() -> Driver {
    let mut d = classic();
    d.finish_game();
    d
}

impl Driver {
    fn with(self, device: Device) -> Driver {
        Driver { device, ..self }
    }

    fn screen(&self) -> Screen {
        self.app.screen()
    }

    /// The ground under the points of the group that is aimed at.
    fn tag(&mut self) -> Rect {
        let frame = self.app.frame();
        let is_size = |paint: &Paint| matches!(paint, Paint::Text { words, .. } if frame.words[words.clone()].ends_with(" blocks"));
        frame.items[frame.items.iter().rposition(|item| is_size(&item.paint)).unwrap() - 1].rect
    }

    fn finish_game(&mut self) {
        self.play_greedily(0.05, usize::MAX);
        self.wait(1.0);
        assert_eq!(self.screen(), Screen::GameOver);
    }

    fn key(&mut self, key: Key) {
        self.tap(Input::KeyDown(Chord::plain(key)));
    }

    fn enter(&mut self) {
        self.key(Key::Named(NamedKey::Enter));
    }

    /// As a keyboard does: the key, and then its text.
    fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.key(if character == ' ' {
                Key::Named(NamedKey::Space)
            } else {
                Key::Char(character.to_ascii_lowercase())
            });
            self.input(Input::Text(character));
        }
    }

    fn paths(&self) -> Paths {
        Paths::in_dir(self.dir.path())
    }

    fn write_config(&self, text: &str) {
        std::fs::write(self.paths().config_file(), text).unwrap();
    }

    fn config_text(&self) -> String {
        std::fs::read_to_string(self.paths().config_file()).unwrap()
    }

    fn tables_on_disk(&self) -> Vec<Table> {
        self.app.shared.profile.flush();
        Store::new(self.paths()).load_scores().unwrap().tables().to_vec()
    }

    fn names_on_disk(&self) -> Vec<String> {
        self.tables_on_disk()
            .iter()
            .flat_map(|table| &table.entries)
            .map(|entry| entry.name.as_str().to_owned())
            .collect()
    }

    /// Starts again with only what had been handed to the disk.
    fn crash_and_start(self, start: Start) -> Driver {
        self.app.shared.profile.close().ok();
        // In case a slow disk outlasted its patience.
        self.app.shared.profile.flush();
        let entropy = self.entropy + 1;
        Driver::in_dir(self.dir, start, entropy)
    }

    /// Starts again with a new game in place of the saved one.
    fn quit_and_replace(self, start: Start) -> Driver {
        let mut d = self.quit_and_start(start);
        d.press(confirm::Button::Proceed);
        d
    }

    fn quit_and_start(mut self, start: Start) -> Driver {
        self.app.close(self.app.settings().window);
        self.crash_and_start(start)
    }

    /// The sounds since the last call, once the animations have run.
    fn sounds(&mut self) -> Vec<Sound> {
        self.wait(0.6);
        self.effects
            .drain(..)
            .filter_map(|effect| if let Effect::Sound(cue) = effect { Some(cue.sound) } else { None })
            .collect()
    }
}
