//! Climb: reach the quotas, with perks.

use super::info::Mark::{Aim, Sign, Words};
use super::info::*;
use crate::replay::Setup;
use crate::rules::climb::{Climb, Pay, Perk};
use crate::rules::rush::{Charge, Clearing};
use crate::rules::{Color, Engine, Outcome};
use crate::store::Details;
use crate::ui::field::{ENTRY, Grid, Playfield};
use crate::ui::prelude::*;
use crate::ui::text::{self, Tip};
use std::fmt::{self, Formatter};

const WON: Standing = (Icon::Trophy, GOLD, text::RUN_WON);

pub const INFO: Info = Info {
    name: text::MODE_CLIMB,
    caption: text::MODE_CAPTION_CLIMB,
    pitch: text::PITCH_CLIMB,
    picture: ["................", "................", "................", "4444444444444444"],
    draw_over_picture: draw_stairs,
    tips: &[Tip::Plain(text::TIP_QUOTA), Tip::Plain(text::TIP_EARN), Tip::Plain(text::TIP_CHAIN)],
    how_to: HOW_TO,
    dials: DIALS,
    column: Column {
        caption: text::STAGE_CAPTION,
        value: |details| (details.level(), details.is_cleared().then_some(WON)),
        marks: &[WON],
        remark: best_click,
    },
    ..Info::DEFAULT
};

fn draw_stairs(c: &mut Canvas, grid: Grid, _: &Profile) {
    let columns = (grid.rect.w / grid.cell).max(1) as u8;
    for row in 1..3 {
        for col in columns * row / 3..columns {
            c.sprite(grid.cell_rect(at(col, row)), Art::Block(Color::ALL[usize::from(3 - row)]), 1.0);
        }
    }
    c.icon(grid.cell_rect(at(columns - 1, 3)), grid.cell, Icon::Trophy, GOLD);
}

impl Playfield for Climb {
    fn lanes(&self) -> (f32, f32) {
        (0.0, ENTRY)
    }

    /// A dot for each click that is left.
    fn draw_behind(&self, c: &mut Canvas, grid: Grid, _: f32) {
        let lane = Rect { x: grid.rect.x, w: grid.rect.w, ..grid.between_cells(0.0, -ENTRY) };
        let (left, places) = (self.clicks_left() as usize, self.clicks_left().max(self.rules().clicks) as usize);
        for index in 0..places {
            let place = lane.column(index, places, 0);
            let side = (place.w * 2 / 3).min(grid.cell / 2);
            let color = if left <= 2 && !self.has_quota() { RED } else { GOLD };
            c.fill(place.centered(side, side), side, if index < left { color } else { RIM.faded(0.2) });
        }
    }

    fn rises(&self) -> bool {
        true
    }

    fn charges(&self) -> &[(Pos, Charge)] {
        self.field().charges()
    }

    fn bomb_radius(&self) -> u8 {
        Climb::bomb_radius(self)
    }

    fn clearing_at(&self, at: Pos) -> Option<Clearing> {
        self.preview(at).ok().map(|(clearing, _)| clearing)
    }

    fn pay_at(&self, at: Pos) -> Option<Pay> {
        self.preview(at).ok().map(|(_, pay)| pay)
    }

    /// Round the clicks, from the one that pays most.
    fn next_target(&self, cursor: Pos, step: i8, is_first_press: bool) -> Option<Pos> {
        let mut ring: Vec<Clearing> = self.field().clicks().into_iter().filter_map(|at| self.clearing_at(at)).collect();
        ring.sort_by_key(|clearing| -clearing.points);
        let index = match ring.iter().position(|clearing| clearing.popped().contains(&cursor)) {
            Some(current) if !is_first_press || current == 0 => cycle(current, step, ring.len()),
            _ => 0,
        };
        ring.get(index).map(|clearing| clearing.at)
    }
}

impl Playable for Climb {
    fn list_figures(&self, _: &Setup, add: &mut dyn FnMut(Figure)) {
        add(Figure::new(text::STAGE_CAPTION, &format_args!("{} / {}", self.level(), self.rules().stages), HEADING));
        add(Figure::new(text::CLICKS_CAPTION, &self.clicks_left(), HEADING));
        let color = if self.spare_misses() == 0 { RED } else { INK };
        add(Figure::new(text::RETRIES_CAPTION, &self.spare_misses(), HEADING.colored(color)));
    }

    fn write_ending(&self, f: &mut Formatter) -> fmt::Result {
        match self.outcome() {
            Some(Outcome::Cleared) => text::ALL_STAGES_PASSED.fmt(f),
            _ => text::short_of_quota(self.quota() - self.stage_score()).fmt(f),
        }
    }

    fn draw_facts(&self, c: &mut Canvas, area: Rect) {
        let (last, cell) = (self.rules().stages, |row, column| area.row(row, 4, 0).column(column, 2, 0));
        c.text(cell(0, 0), text::STAGE_CAPTION, CAPTION);
        c.text(cell(0, 1), text::QUOTA_CAPTION, CAPTION);
        for (row, stage) in (1..).zip([1, last.div_ceil(2), last]) {
            c.text(cell(row, 0), stage, NOTE.colored(INK));
            c.text(cell(row, 1), text::number(self.rules().quota_of(stage)), NOTE.colored(INK));
        }
    }

    fn can_use(&self, _: Tool) -> bool {
        false
    }
}

fn best_click(details: Details) -> Option<String> {
    let Details::Climb { best_click, .. } = details else { return None };
    Some(format!("{} {}", text::BEST_CLICK_CAPTION, text::number(best_click)))
}

const DIALS: &[Dial] = &[
    WIDTH,
    HEIGHT,
    COLORS,
    dial("stages", text::DIAL_STAGES, Measure::Count, 1),
    dial("clicks", text::DIAL_CLICKS, Measure::Count, 1),
    dial("quota", text::DIAL_QUOTA, Measure::Count, 10),
    dial("growth_percent", text::DIAL_QUOTA_GROWTH, Measure::Percent, 1),
];

const HOW_TO: &[Page] = &[(
    text::HOW_TO_PLAY,
    [
        (
            [text::HOW_TO_CLIMB_1, text::HOW_TO_CLIMB_1_DETAIL],
            [".....", "41224", "13332", "24331", "12412"],
            &[Aim(at(3, 1)), Words(at(2, 4), "+25")],
        ),
        (
            [text::HOW_TO_CLIMB_2, text::HOW_TO_CLIMB_2_DETAIL],
            [".....", "41324", "12342", "24321", "12312"],
            &[Aim(at(2, 1)), Sign(at(1, 4), Icon::Perk(Perk::Tall)), Words(at(2, 4), "×3")],
        ),
        (
            [text::HOW_TO_CLIMB_3, text::HOW_TO_CLIMB_3_DETAIL],
            [".....", ".....", "...32", ".1421", "31242"],
            &[Sign(at(1, 3), Icon::Warning), Sign(at(4, 3), Icon::Star)],
        ),
    ],
)];
