//! One copy of the game in the soak: a hasty player who double-clicks, and says on standard output what they see.

use crate::desktop::files::failure::Outage;
use crate::devtools::headless::Driver;
use crate::input::Input;
use crate::rules::{Mode, Rng};
use crate::settings::Action;
use crate::store::Slot;
use crate::ui::scenes::{confirm, game_over, menu, mode, name_entry, paused};
use crate::ui::{Screen, Start};
use std::any::Any;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

const CLASSIC: Slot = Slot::Mode(Mode::Classic);

/// Plays until told to quit. Standard input brings the words `full`, `room` and `quit`.
pub fn play(folder: &Path, seed: u64) {
    let (sender, orders) = mpsc::channel();
    std::thread::spawn(move || std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let mut player = Player { driver: Driver::sharing(folder, Start::Menu, seed), rng: Rng::new(!seed) };
    let mut outage = None;
    loop {
        match orders.try_recv().as_deref() {
            Ok("full") => drop(outage.get_or_insert_with(|| Outage::full(folder))),
            Ok("room") => outage = None,
            Ok(_) | Err(mpsc::TryRecvError::Disconnected) => break,
            Err(mpsc::TryRecvError::Empty) => player.act(),
        }
    }
    let app = &mut player.driver.app;
    app.stack.close_all_but_menu(&mut app.shared.profile);
    if app.shared.profile.close().is_ok() {
        say("safe");
    }
}

fn say(line: impl std::fmt::Display) {
    println!("\n> {line}");
}

struct Player {
    driver: Driver,
    rng: Rng,
}

impl Player {
    fn act(&mut self) {
        let roll = self.rng.below(100);
        match self.driver.app.screen() {
            Screen::Menu | Screen::Mode if roll < 15 => self.driver.input(Input::FocusGained),
            Screen::Menu => self.press(menu::Button::Open(CLASSIC)),
            Screen::Mode if roll >= 85 && self.driver.offers(mode::Button::NewGame) => {
                self.press(mode::Button::NewGame)
            }
            Screen::Mode => self.press(mode::Button::Play),
            Screen::Confirm => {
                if let Some(save) = self.driver.app.shared.profile.save_at_stake(CLASSIC) {
                    say(format_args!("gave-up {}", save.id.0));
                }
                self.press(confirm::Button::Proceed);
            }
            Screen::Playing if roll < 15 => self.driver.act(Action::Pause),
            Screen::Playing => self.driver.largest_group().into_iter().for_each(|pos| self.driver.pop(pos)),
            Screen::Paused if roll < 70 => self.press(paused::Button::Menu),
            Screen::Paused => self.press(paused::Button::Continue),
            Screen::GameOver => self.press(game_over::Button::Continue),
            Screen::NameEntry => self.enter_name(),
            _ => self.driver.tap(Input::KeyDown(self.driver.app.settings().keys[&Action::Back][0])),
        }
        // Said before the frame that hands it to the disk.
        if let Some(session) = self.driver.app.stack.session().filter(|it| it.moves().next().is_some()) {
            let (game, is_over) = (session.saved(), session.game().outcome().is_some());
            say(format_args!("game {} {} {} {is_over}", game.id.0, game.replay.steps.len(), game.replay.score));
        }
        self.driver.pass(Duration::from_millis(700));
        self.driver.effects.clear();
        if self.rng.below(3) == 0 && self.driver.app.shared.profile.flush() {
            say("safe");
        }
        std::thread::sleep(Duration::from_millis(self.rng.below(8)));
    }

    fn enter_name(&mut self) {
        let (id, name) = (self.driver.session().saved().id, format!("P{}", self.rng.below(1_000_000)));
        name.chars().for_each(|letter| self.driver.input(Input::Text(letter)));
        self.press(name_entry::Button::Done);
        assert_eq!(self.driver.app.screen(), Screen::Mode);
        say(format_args!("named {} {name}", id.0));
    }

    /// With a double click, half the time.
    fn press(&mut self, button: impl Any) {
        self.driver.app.frame();
        let top = self.driver.app.stack.top();
        let Some(rect) = top.find(&button).map(|index| top.controls()[index].rect) else { return };
        let before = self.driver.app.screen();
        self.driver.click(rect);
        let after = self.driver.app.screen();
        if after != before && self.rng.below(2) == 0 {
            let moves = |driver: &Driver| driver.app.stack.session().map(|session| session.moves().count());
            let moves_before = moves(&self.driver);
            self.driver.pass(Duration::from_millis(80));
            self.driver.input(Input::LeftDown(rect.center()));
            self.driver.input(Input::LeftUp);
            assert_eq!((self.driver.app.screen(), moves(&self.driver)), (after, moves_before), "a double click acted");
            say("double-click");
        }
    }
}
