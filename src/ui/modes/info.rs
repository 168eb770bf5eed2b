//! What a way to play has to say about itself: a row of facts, and a trait for its games.

use super::rank::Rank;
use crate::replay::Setup;
use crate::rules::Rules;
use crate::rules::rush::Charge;
use crate::store::Details;
use crate::ui::field::{Danger, Grid, Playfield};
use crate::ui::prelude::*;
use crate::ui::text::{self, Tip};
use std::fmt;
use std::fmt::Formatter;

/// What a way to play offers.
pub struct Info {
    pub name: Message,
    /// Its name over the figures.
    pub caption: Message,
    /// The line under its name, on its own screen.
    pub pitch: Message,
    /// The blocks on its tile in the menu, as wide as the widest tile.
    pub picture: [&'static str; 4],
    pub draw_over_picture: fn(&mut Canvas, Grid, &Profile),
    /// It runs against the clock: it ticks every frame, comes back paused, and counts down before it goes on.
    pub is_timed: bool,
    /// The coach plays its boards too, for medals and reviews.
    pub has_coach: bool,
    /// Its buttons beside Pause. The right mouse button works the first.
    pub tools: &'static [Tool],
    /// For a first game. Each stays for four moves, and the last for longer.
    pub tips: &'static [Tip],
    pub how_to: &'static [Page],
    pub dials: &'static [Dial],
    /// Its field starts all but empty, so the Custom screen sends for more.
    pub starts_empty: bool,
    /// The line under its dials.
    pub draw_custom_note: fn(&mut Canvas, Rect, &Rules),
    pub column: Column,
    /// Its records, in place of a chart of scores.
    pub draw_records: Option<fn(&mut Canvas, Rect, &Profile)>,
}

impl Info {
    /// For the fields that a row leaves out.
    pub const DEFAULT: Info = Info {
        name: text::NONE,
        caption: text::NONE,
        pitch: text::NONE,
        picture: ["................", "................", "................", "1332212331123321"],
        draw_over_picture: |_, _, _| {},
        is_timed: false,
        has_coach: false,
        tools: &[],
        tips: &[],
        how_to: &[],
        dials: &[],
        starts_empty: false,
        draw_custom_note: |c, area, _| _ = c.text(area, text::OWN_TOP_TEN, NOTE),
        column: Column::LEVEL,
        draw_records: None,
    };
}

/// The room over the bottom row of a tile's picture, at most so many cells wide.
pub fn over_floor(grid: Grid, cells: i32) -> Rect {
    grid.rect.centered(grid.rect.w.min(grid.cell * cells), grid.rect.h).cut_top(grid.rect.h - grid.cell)
}

/// What the screens around a field ask of the game on it.
pub trait Playable: Playfield {
    /// Those that come after the score.
    fn list_figures(&self, setup: &Setup, add: &mut dyn FnMut(Figure));

    fn write_ending(&self, f: &mut Formatter) -> fmt::Result;

    /// On the Custom screen, how a game that has just begun will go on.
    fn draw_facts(&self, c: &mut Canvas, area: Rect);

    fn can_use(&self, tool: Tool) -> bool;

    fn write_warning(&self, _danger: Danger, _f: &mut Formatter) -> fmt::Result {
        Ok(())
    }

    /// For a first game, if the board calls for one however late it is.
    fn urgent_tip(&self) -> Option<Tip> {
        None
    }

    /// Above the buttons, where they have a sidebar to themselves.
    fn draw_legend(&self, _c: &mut Canvas, _sidebar: Rect) {}

    /// Those that can be taken back.
    fn moves_standing(&self) -> usize {
        0
    }

    fn hints_taken(&self) -> u32 {
        0
    }

    fn longest_chain(&self) -> u32 {
        0
    }

    /// What such a score is called, in a mode that has ranks.
    fn rank(&self, _score: Score) -> Option<Rank> {
        None
    }

    /// It waits for the next level.
    fn is_level_complete(&self) -> bool {
        false
    }
}

/// Something to do in a game besides popping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    TakeBack,
    Redo,
    /// Takes back every move.
    Restart,
    Hint,
    Send,
    /// Sends for a row.
    Raise,
}

impl Tool {
    pub fn action(self) -> Action {
        match self {
            Tool::TakeBack => Action::TakeBack,
            Tool::Redo => Action::Redo,
            Tool::Restart => Action::Restart,
            Tool::Hint => Action::Hint,
            Tool::Send | Tool::Raise => Action::Send,
        }
    }

    pub fn look(self) -> (Icon, Message) {
        let named = text::action(self.action());
        match self {
            Tool::TakeBack => (Icon::TakeBack, named),
            Tool::Redo => (Icon::Redo, named),
            Tool::Restart => (Icon::Again, named),
            Tool::Hint => (Icon::Hint, named),
            Tool::Send => (Icon::Send, text::SEND),
            Tool::Raise => (Icon::Raise, text::RAISE),
        }
    }
}

/// A caption and its value, in the panel beside a game.
pub struct Figure<'a> {
    pub caption: &'a str,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    Words(Option<Icon>, &'a dyn Display, Style),
    Tally(&'a Board),
}

impl<'a> Figure<'a> {
    pub fn new(caption: Message, value: &'a dyn Display, style: Style) -> Self {
        Figure { caption: caption.as_str(), value: Value::Words(None, value, style) }
    }

    pub fn blocks_left(board: &'a Board) -> Self {
        let value = if board.is_empty() { Value::Words(None, &0, HEADING) } else { Value::Tally(board) };
        Figure { caption: text::BLOCKS_LEFT.as_str(), value }
    }
}

/// A mode's own column in the top 10.
pub struct Column {
    pub caption: Message,
    pub value: fn(Details) -> (u32, Option<Standing>),
    /// For the legend.
    pub marks: &'static [Standing],
    /// More about the row that is pointed at.
    pub remark: fn(Details) -> Option<String>,
}

/// A way that a game can have gone: its mark, its color and its name.
pub type Standing = (Icon, Rgba, Message);

impl Column {
    pub const LEVEL: Column =
        Column { caption: text::LEVEL_CAPTION, value: |details| (details.level(), None), marks: &[], remark: |_| None };
}

/// Of How to play: a title and three pictures.
pub type Page = (Message, [Example; 3]);

/// A heading and a caption, the rows of a board, and what is drawn over it.
pub type Example = ([Message; 2], [&'static str; 5], &'static [Mark]);

pub const fn at(col: u8, row: u8) -> Pos {
    Pos::new(col, row)
}

/// What is drawn over a picture's blocks.
#[derive(Clone, Copy)]
pub enum Mark {
    Aim(Pos),
    Sign(Pos, Icon),
    Words(Pos, &'static str),
    Room(u8),
    Paid(u8),
    /// So many blocks of an attack, along the top.
    Waiting(u8),
    Charged(Pos, Charge),
    /// The pop that earns it.
    Price(Charge),
    /// What a click there sets off.
    Blast(Pos),
}

/// A value of the rules that the Custom screen lets a player turn.
pub struct Dial {
    pub key: &'static str,
    pub label: Message,
    pub measure: Measure,
    /// Larger values take larger steps than this.
    pub least_step: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Count,
    Percent,
    Seconds,
    Millis,
    Switch,
    /// The score offset, as what a pair then scores. That falls as the offset rises.
    PairPoints,
}

pub const fn dial(key: &'static str, label: Message, measure: Measure, least_step: u32) -> Dial {
    Dial { key, label, measure, least_step }
}

pub const WIDTH: Dial = dial("width", text::DIAL_WIDTH, Measure::Count, 1);
pub const HEIGHT: Dial = dial("height", text::DIAL_HEIGHT, Measure::Count, 1);
pub const COLORS: Dial = dial("colors", text::DIAL_COLORS, Measure::Count, 1);
pub const MOST_COLORS: Dial = dial("max_colors", text::DIAL_MOST_COLORS, Measure::Count, 1);
pub const LEVELS_PER_COLOR: Dial = dial("levels_per_color", text::DIAL_LEVELS_PER_COLOR, Measure::Count, 1);
pub const START_LEVEL: Dial = dial("start_level", text::DIAL_START_LEVEL, Measure::Count, 1);
pub const ROW_INTERVAL: Dial = dial("interval_ms", text::DIAL_ROW_INTERVAL, Measure::Millis, 50);
pub const SPEEDUP: Dial = dial("speedup_percent", text::DIAL_SPEEDUP, Measure::Percent, 1);

/// The levels that the Custom screen shows, counted from the first one played.
pub const LEVELS_ON: [u32; 3] = [0, 4, 9];

/// Each level is its number, its colors and its interval.
pub fn draw_levels(c: &mut Canvas, area: Rect, interval: Message, levels: [(u32, u8, u32); 3]) {
    let cells = |c: &Canvas, row| {
        c.columns(area.row(row, levels.len() + 1, 0), 4.0, [Span::REST, Span::REST, Span::Share(1.5)])
    };
    for (cell, caption) in cells(c, 0).into_iter().zip([text::LEVEL_CAPTION, text::COLORS_CAPTION, interval]) {
        c.text(cell, caption, CAPTION);
    }
    for (row, (number, colors, millis)) in levels.into_iter().enumerate() {
        let ([left, middle, right], style) = (cells(c, row + 1), NOTE.colored(INK));
        c.text(left, text::number(number.into()), style);
        c.text(middle, colors, style);
        // Rush's intervals are not round.
        c.text(right, text::millis((millis + 5) / 10 * 10), style);
    }
}
