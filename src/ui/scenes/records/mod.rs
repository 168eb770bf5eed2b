//! Lifetime figures for each way to play.

mod plot;

use crate::frame::{Icon, Rect};
use crate::input::Device;
use crate::session::{Profile, Record};
use crate::settings::Action;
use crate::store::{Medal, Slot};
use crate::ui::kit::style::{BODY, CAPTION, GOLD, HEADING, LABEL, SOFT, Style};
use crate::ui::kit::{Canvas, Controls, Span, cycle, prompts};
use crate::ui::play::medal_color;
use crate::ui::scene::{Context, Press, Scene, back, shortcut_in};
use crate::ui::text::{self, Label};
use std::fmt::Display;

const AVERAGE_OF: usize = 10;

pub struct Records {
    pages: Vec<Record>,
    page: usize,
    longest_streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Page,
    /// To the next or the previous page, wherever the focus is.
    Turn(i8),
    Back,
}

pub enum Exit {
    Back,
}

/// Hands out the places of the figures in turn.
struct Tiles {
    area: Rect,
    count: usize,
    used: usize,
}

impl Tiles {
    /// Returns the place for the value.
    fn next(&mut self, c: &mut Canvas, caption: &str) -> Rect {
        let tile = c.grid_cell(self.area, 8.0, self.count.div_ceil(Tiles::rows(c)), self.count, self.used);
        self.used += 1;
        c.well(tile);
        let [top, value] = c.rows(tile.centered(tile.w - c.px(10.0), c.px(46.0)), 0.0, [Span::Units(18.0), Span::REST]);
        c.text(top, caption, CAPTION);
        value
    }

    fn figure(&mut self, c: &mut Canvas, caption: &str, value: impl Display, style: Style) {
        let place = self.next(c, caption);
        c.text(place, value, style);
    }

    fn rows(c: &Canvas) -> usize {
        if c.unit.is_portrait { 3 } else { 2 }
    }
}

impl Records {
    /// Opens at what was played last.
    pub fn new(profile: &Profile) -> Records {
        let pages = Record::all(profile);
        let page = (0..pages.len()).rev().max_by_key(|&page| pages[page].games.last().map(|game| game.date));
        Records { pages, page: page.unwrap_or(0), longest_streak: profile.longest_streak() }
    }

    fn draw_figures(&self, c: &mut Canvas, area: Rect, record: &Record) {
        let has_levels = record.most(|game| game.level) > 0;
        let count = if has_levels { 6 } else { 7 } + usize::from(record.slot == Slot::Daily);
        let mut tiles = Tiles { area, count, used: 0 };
        tiles.figure(c, text::BEST_SCORE, text::number(record.most(|game| game.score)), HEADING.colored(GOLD));
        tiles.figure(c, text::RECENT_AVERAGE, text::number(record.average(AVERAGE_OF)), HEADING);
        tiles.figure(c, text::GAMES, text::number(record.games.len() as i64), HEADING);
        tiles.figure(c, text::TIME_PLAYED, text::clock(record.time()), HEADING);
        tiles.figure(c, text::BEST_MOVE, text::blocks(record.most(|game| game.best_move)), HEADING);
        if has_levels {
            return tiles.figure(c, text::HIGHEST_LEVEL, record.most(|game| game.level), HEADING);
        }
        tiles.figure(c, text::BOARDS_CLEARED, text::number(record.cleared() as i64), HEADING);
        let place = tiles.next(c, text::MEDALS);
        let place = place.centered(place.w.min(c.px(190.0)), place.h);
        for (index, medal) in [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().enumerate() {
            c.labelled(
                place.column(index, 3, 0),
                Some(Icon::Medal),
                record.medals(medal),
                LABEL.colored(medal_color(medal)),
            );
        }
        if record.slot == Slot::Daily {
            tiles.figure(c, text::LONGEST_STREAK, text::days(self.longest_streak), HEADING);
        }
    }
}

impl Scene for Records {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let record = &self.pages[self.page];
        let [body, buttons] = c.page(text::RECORDS, 800.0);
        let [pager, panel] = c.rows(body, 10.0, [Span::Units(38.0), Span::REST]);
        let (pager, series) = (c.narrowed(pager, 380.0), &record.series);
        if let Slot::Mode(mode) = record.slot {
            let label = Label::Difficulty { name: &series.difficulty, is_changed: series.is_changed };
            ui.pager(c, pager, Button::Page, format_args!("{} · {label}", text::mode(mode)));
        } else {
            ui.pager(c, pager, Button::Page, text::DAILY_BOARD);
        }
        let inside = c.padded_panel(panel);
        if record.games.is_empty() {
            c.text(inside, text::NO_RECORDS, BODY.colored(SOFT));
        } else {
            let [figures, plot] = c.rows(inside, 10.0, [Span::Units(66.0 * Tiles::rows(c) as f32), Span::REST]);
            self.draw_figures(c, figures, record);
            plot::draw(c, plot, record.recent(plot::BARS));
        }
        ui.button_row(c, buttons, &[back(Button::Back)]);
        prompts::draw(c, profile.settings(), [(Action::NextGroup, text::OTHER_RECORDS), (Action::Back, text::BACK)]);
    }

    fn press(&mut self, button: Button, press: Press, _: &mut Context) -> Option<Exit> {
        match button {
            Button::Page => self.page = cycle(self.page, press.gesture.step(), self.pages.len()),
            Button::Turn(step) => self.page = cycle(self.page, step, self.pages.len()),
            Button::Back => return Some(Exit::Back),
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let table = [
            (Action::NextGroup, Button::Turn(1)),
            (Action::PreviousGroup, Button::Turn(-1)),
            (Action::Back, Button::Back),
        ];
        shortcut_in(&table, action)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Page)
    }
}
