//! Lifetime figures for each way to play.

mod plot;
mod puzzles;
mod tiles;
mod versus;

use crate::frame::{Icon, Rect};
use crate::input::Device;
use crate::rules::Mode;
use crate::session::{Profile, Record};
use crate::settings::Action;
use crate::store::{Medal, Slot};
use crate::ui::kit::style::{BODY, GOLD, HEADING, LABEL, SOFT};
use crate::ui::kit::{Canvas, Controls, Span, cycle, prompts};
use crate::ui::play::medal_color;
use crate::ui::scene::{Context, Press, Scene, back, page_shortcut};
use crate::ui::text::{self, Label};
use tiles::Tiles;

const AVERAGE_OF: usize = 10;

pub struct Records {
    pages: Vec<Page>,
    page: usize,
    longest_streak: u32,
}

enum Page {
    Scores(Record),
    Versus,
    Puzzles,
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

impl Records {
    /// Opens at what was played last.
    pub fn new(profile: &Profile) -> Records {
        let pages = Record::all(profile);
        let page = (0..pages.len()).rev().max_by_key(|&page| pages[page].games.last().map(|game| game.date));
        let page = match profile.last_played() {
            Slot::Mode(Mode::Versus) => pages.len(),
            Slot::Puzzle => pages.len() + 1,
            Slot::Daily => pages.len() - 1,
            Slot::Mode(_) => page.unwrap_or(0),
        };
        let pages = pages.into_iter().map(Page::Scores).chain([Page::Versus, Page::Puzzles]).collect();
        Records { pages, page, longest_streak: profile.longest_streak() }
    }

    /// Returns the room that is left.
    fn draw_figures(&self, c: &mut Canvas, area: Rect, record: &Record) -> Rect {
        let has_levels = record.most(|game| game.level) > 0;
        let count = if has_levels { 6 } else { 7 } + usize::from(record.slot == Slot::Daily);
        let (mut tiles, rest) = Tiles::atop(c, area, if c.unit.is_portrait { 3 } else { 2 }, count);
        tiles.figure(c, text::BEST_SCORE, text::number(record.most(|game| game.score)), HEADING.colored(GOLD));
        tiles.figure(c, text::RECENT_AVERAGE, text::number(record.average(AVERAGE_OF)), HEADING);
        tiles.figure(c, text::GAMES_CAPTION, text::number(record.games.len() as i64), HEADING);
        tiles.figure(c, text::TIME_PLAYED, text::clock(record.time()), HEADING);
        tiles.figure(c, text::BEST_MOVE, text::blocks(record.most(|game| game.best_move)), HEADING);
        if has_levels {
            tiles.figure(c, text::HIGHEST_LEVEL, record.most(|game| game.level), HEADING);
            return rest;
        }
        tiles.figure(c, text::BOARDS_CLEARED, text::number(record.cleared() as i64), HEADING);
        let place = tiles.next(c, text::MEDALS_CAPTION);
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
        rest
    }
}

impl Scene for Records {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.page(text::RECORDS, 800.0);
        let [pager, panel] = c.rows(body, 10.0, [Span::Units(38.0), Span::REST]);
        let (pager, page) = (c.narrowed(pager, 380.0), &self.pages[self.page]);
        match page {
            Page::Scores(Record { slot: Slot::Mode(mode), series, .. }) => {
                let label = Label::Difficulty { name: &series.difficulty, is_changed: series.is_changed };
                ui.pager(c, pager, Button::Page, format_args!("{} · {label}", text::mode(*mode)));
            }
            Page::Scores(_) => ui.pager(c, pager, Button::Page, text::DAILY_BOARD),
            Page::Versus => ui.pager(c, pager, Button::Page, text::mode(Mode::Versus)),
            Page::Puzzles => ui.pager(c, pager, Button::Page, text::PUZZLES),
        }
        let inside = c.padded_panel(panel);
        match page {
            Page::Scores(record) if record.games.is_empty() => {
                c.text(inside, text::NO_RECORDS, BODY.colored(SOFT));
            }
            Page::Scores(record) => {
                let plot = self.draw_figures(c, inside, record);
                plot::draw(c, plot, record.recent(plot::BARS));
            }
            Page::Versus => versus::draw(c, inside, profile),
            Page::Puzzles => puzzles::draw(c, inside, profile),
        }
        ui.button_row(c, buttons, &[back(Button::Back)]);
        prompts::draw(c, profile.settings(), [(Action::NextGroup, text::OTHER_RECORDS), (Action::Back, text::BACK)]);
    }

    fn press(&mut self, button: Button, press: Press, _: &mut Context) -> Option<Exit> {
        let count = self.pages.len();
        match button {
            Button::Page => self.page = cycle(self.page, press.gesture.step(), count),
            Button::Turn(step) => self.page = cycle(self.page, step, count),
            Button::Back => return Some(Exit::Back),
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        page_shortcut(action, Button::Turn, Button::Back)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Page)
    }
}
