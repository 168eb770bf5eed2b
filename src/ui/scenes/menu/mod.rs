//! The first screen: a card for each way to play, and the way to everything else.

mod cards;

pub use cards::Button;

use super::custom::Custom;
use super::daily::Daily;
use super::how_to::HowTo;
use super::number_entry::NumberEntry;
use super::puzzle_map::PuzzleMap;
use super::records::Records;
use super::settings::Settings;
use super::top_ten::TopTen;
use crate::frame::{Art, Icon, Rect, Sky};
use crate::input::{Device, Input};
use crate::session::{NewGame, Profile};
use crate::settings::Action;
use crate::store::Slot;
use crate::ui::kit::style::{INK, LABEL, NOTE, RED};
use crate::ui::kit::{Canvas, Choice, Controls, Span, cycle, prompts};
use crate::ui::scene::{Context, Intercept, Press, Request, Scene, Screen, open};
use crate::ui::text;
use cards::Card;
use jiff::civil::Date;

const LOGO_SHAPE: (i32, i32) = (32, 9);
/// A card gains nothing from being taller.
const TALLEST_CARD: f32 = 290.0;
const GAP: f32 = 10.0;

pub struct Menu {
    cards: Vec<Card>,
    today: Date,
}

impl Menu {
    pub fn new(profile: &Profile) -> Menu {
        Menu { cards: Card::all(), today: profile.calendar.today() }
    }
}

fn draw_logo(c: &mut Canvas, area: Rect) {
    let width = (area.h * LOGO_SHAPE.0 / LOGO_SHAPE.1).min(area.w).min(c.px(520.0));
    c.sprite(area.centered(width, width * LOGO_SHAPE.1 / LOGO_SHAPE.0), Art::Logo, 1.0);
}

/// In place of the logo, for as long as the file is broken.
fn draw_config_error(c: &mut Canvas, area: Rect, error: &str) {
    c.panel(area);
    c.rim(area, RED);
    let [heading, detail] = c.rows(area.inset(c.px(16.0), c.px(5.0)), 0.0, [Span::Units(28.0), Span::REST]);
    c.labelled(heading, Some(Icon::Warning), text::CONFIG_BROKEN, LABEL.colored(RED).left());
    c.paragraph(detail, error, NOTE.colored(INK).left());
}

impl Scene for Menu {
    type Button = Button;
    const SCREEN: Screen = Screen::Menu;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        c.sky = Sky::DUSK;
        let (count, content) = (self.cards.len(), c.content());
        let columns = if c.unit.is_portrait { 2 } else { 3 };
        let button_rows = if c.unit.is_portrait { 2 } else { 1 };
        let buttons = c.button_column_height(button_rows);
        let room = content.h - buttons - c.px(104.0 + 2.0 * GAP);
        let cards = room.min(c.px(TALLEST_CARD * count.div_ceil(columns) as f32));
        let [top, cards, buttons] = c.rows(content, GAP, [Span::REST, Span::Pixels(cards), Span::Pixels(buttons)]);
        match profile.config_error() {
            Some(error) => draw_config_error(c, top, error),
            None => draw_logo(c, top),
        }
        for (index, card) in self.cards.iter().enumerate() {
            card.draw(c, ui, c.grid_cell(cards, GAP, columns, count, index), self.today, profile);
        }
        let choices = [
            Choice::new(Button::TopTen, Icon::Trophy, text::TOP_10),
            Choice::new(Button::Records, Icon::Chart, text::RECORDS),
            Choice::new(Button::GameNumber, Icon::Number, text::GAME_NUMBER),
            Choice::new(Button::HowTo, Icon::Question, text::HOW_TO_PLAY),
            Choice::new(Button::Settings, Icon::Sliders, text::SETTINGS),
            Choice::new(Button::Quit, Icon::Power, text::QUIT),
        ];
        ui.button_rows(c, buttons, button_rows, &choices);
        prompts::draw(c, profile.settings(), [(Action::Confirm, text::SELECT)]);
        c.wake_at(c.now.after(profile.calendar.until_midnight().as_secs_f32() + 0.1));
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Play(mode) => Request::Start(NewGame::fresh(mode)),
            Button::Resume(slot) => Request::Resume(slot),
            Button::Difficulty(mode) => {
                let (all, chosen) = (cx.profile.config().difficulties(mode), cx.profile.difficulty(mode));
                let index = all.iter().position(|difficulty| difficulty == chosen).unwrap_or(0);
                let name = all[cycle(index, press.gesture.step(), all.len())].name.clone();
                cx.profile.choose(mode, &name);
                return None;
            }
            Button::Puzzle if cx.profile.saved_puzzle().is_some() => Request::Resume(Slot::Puzzle),
            Button::Puzzle => match cx.profile.puzzle_to_play() {
                Some(puzzle) => Request::Start(NewGame::Puzzle(puzzle.board.clone())),
                None => open(PuzzleMap::new(None, cx.profile)),
            },
            Button::Custom(mode) => open(Custom::new(mode, cx.profile)),
            Button::PuzzleMap => open(PuzzleMap::new(None, cx.profile)),
            Button::Daily if cx.profile.daily_save(self.today).is_some() => Request::Resume(Slot::Daily),
            Button::Daily => Request::Start(NewGame::Daily(self.today)),
            Button::Calendar => open(Daily::new(None, cx.profile)),
            Button::TopTen => open(TopTen::new(cx.profile)),
            Button::Records => open(Records::new(cx.profile)),
            Button::GameNumber => open(NumberEntry::new(cx.profile)),
            Button::HowTo => open(HowTo::new(cx.profile)),
            Button::Settings => open(Settings::default()),
            Button::Quit => Request::Quit,
        })
    }

    fn first_focus(&self, profile: &Profile, _: Device) -> Option<Button> {
        self.cards.iter().find(|card| card.slot == profile.suggested()).map(|card| card.main_button(profile))
    }

    /// The player may be back from editing the config, or from another copy of the game.
    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        if input == Input::FocusGained {
            self.reveal(cx);
        }
        Intercept::Pass
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.reload_config();
        cx.profile.reload_data();
        if let Some(error) = cx.profile.config_error() {
            cx.notices.withdraw(&text::config_not_used(error), cx.view.now);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        self.today = cx.profile.calendar.today();
        None
    }
}
