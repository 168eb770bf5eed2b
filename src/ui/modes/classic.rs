//! Classic: clear the board. The daily board is a game of it.

use super::info::Mark::{Aim, Sign};
use super::info::*;
use crate::replay::Setup;
use crate::rules::{Classic, Engine, Outcome};
use crate::store::Details;
use crate::ui::field::{Grid, Playfield};
use crate::ui::prelude::*;
use crate::ui::text::{self, Tip};
use std::fmt;
use std::fmt::Formatter;

pub const INFO: Info = Info {
    name: text::MODE_CLASSIC,
    caption: text::MODE_CAPTION_CLASSIC,
    pitch: text::PITCH_CLASSIC,
    picture: ["2244135524413355", "1345512334114225", "1332521431415322", "4415523225413342"],
    has_coach: true,
    tools: &[Tool::TakeBack, Tool::Redo, Tool::Hint],
    tips: &[Tip::Plain(text::TIP_THINK_BIG), Tip::TakeBack, Tip::Hint],
    how_to: HOW_TO,
    dials: DIALS,
    column: Column { caption: text::LEFT_CAPTION, value: blocks_left, marks: &STANDINGS, remark: aid_used },
    ..Info::DEFAULT
};

pub const DAILY: Info = Info {
    name: text::DAILY_BOARD,
    pitch: text::DAILY_INVITATION,
    picture: Info::DEFAULT.picture,
    draw_over_picture: draw_date,
    ..INFO
};

/// As a page of a calendar.
fn draw_date(c: &mut Canvas, grid: Grid, profile: &Profile) {
    let (mut page, radius) = (over_floor(grid, 3).grow(-grid.cell / 8), grid.cell / 5);
    c.fill(page, radius, INK);
    c.fill(page.cut_top(page.h / 4), radius, RED);
    c.text(page, profile.calendar.today().day(), if page.h > c.px(56.0) { DISPLAY } else { HEADING }.colored(SHADOW));
}

const SAMPLE_POP: u32 = 10;

impl Playfield for Classic {}

impl Playable for Classic {
    fn list_figures(&self, setup: &Setup, add: &mut dyn FnMut(Figure)) {
        add(Figure::blocks_left(self.board()));
        add(Figure::new(text::TIME_CAPTION, &text::clock(self.time()), HEADING));
        if self.outcome().is_some() {
            let number: &dyn Display = if setup.board.is_some() { &text::FROM_FILE } else { &setup.number };
            add(Figure::new(text::GAME_CAPTION, number, LABEL));
        }
    }

    fn write_ending(&self, f: &mut Formatter) -> fmt::Result {
        match self.outcome() {
            Some(Outcome::Cleared) => text::ended_cleared(self.rules().clear_bonus).fmt(f),
            _ => text::ended_stuck(self.board().block_count()).fmt(f),
        }
    }

    fn draw_facts(&self, c: &mut Canvas, area: Rect) {
        let ([count, pop], rules) = (c.rows(area.inset(0, c.px(12.0)), 0.0, [Span::REST; 2]), self.rules());
        c.text(count, text::blocks(u32::from(rules.width) * u32::from(rules.height)), LABEL);
        c.text(pop, text::sample_pop(SAMPLE_POP, rules.points(SAMPLE_POP)), NOTE.colored(INK));
    }

    fn can_use(&self, tool: Tool) -> bool {
        match tool {
            Tool::TakeBack | Tool::Restart => self.moves_standing() > 0,
            Tool::Redo => self.can_redo(),
            _ => tool == Tool::Hint,
        }
    }

    /// For the move after the first pop that scores nothing.
    fn urgent_tip(&self) -> Option<Tip> {
        (self.moves().skip_while(|(_, pop)| pop.points != 0).count() == 1).then_some(Tip::Plain(text::TIP_NO_POINTS))
    }

    fn moves_standing(&self) -> usize {
        self.moves().len()
    }

    fn hints_taken(&self) -> u32 {
        self.hints()
    }
}

const STANDINGS: [Standing; 3] = [
    (Icon::Dash, SOFT, text::NOT_CLEARED),
    (Icon::Check, GREEN, text::CLEARED),
    (Icon::Star, GOLD, text::CLEARED_UNAIDED),
];

fn blocks_left(details: Details) -> (u32, Option<Standing>) {
    let Details::Classic { left, unaided, .. } = details else { return (0, None) };
    (left, Some(STANDINGS[if left > 0 { 0 } else { 1 + usize::from(unaided) }]))
}

fn aid_used(details: Details) -> Option<String> {
    let Details::Classic { take_backs, hints, .. } = details else { return None };
    Some(text::aid_used(take_backs, hints).to_string())
}

const DIALS: &[Dial] = &[
    WIDTH,
    HEIGHT,
    COLORS,
    dial("score_offset", text::DIAL_PAIR_POINTS, Measure::PairPoints, 1),
    dial("clear_bonus", text::DIAL_CLEAR_BONUS, Measure::Count, 100),
    dial("clearable_deals", text::DIAL_CLEARABLE_DEALS, Measure::Switch, 1),
];

const HOW_TO: &[Page] = &[(
    text::HOW_TO_PLAY,
    [
        (
            [text::HOW_TO_CLASSIC_1, text::HOW_TO_CLASSIC_1_DETAIL],
            ["34253", "21142", "41324", "32243", "21432"],
            &[Aim(at(1, 2))],
        ),
        (
            [text::HOW_TO_CLASSIC_2, text::HOW_TO_CLASSIC_2_DETAIL],
            ["3..53", "2.242", "44324", "32243", "21432"],
            &[Sign(at(1, 3), Icon::Down), Sign(at(2, 4), Icon::Down)],
        ),
        (
            [text::HOW_TO_CLASSIC_3, text::HOW_TO_CLASSIC_3_DETAIL],
            [".....", ".....", ".....", "33...", "333.."],
            &[Aim(at(1, 0)), Sign(at(2, 3), Icon::Trophy)],
        ),
    ],
)];
