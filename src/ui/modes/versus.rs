//! Versus: two games of Rush that attack each other. `play/arena.rs` shows them side by side.

use super::info::Mark::{Aim, Sign, Waiting, Words};
use super::info::*;
use crate::rules::Rules;
use crate::rules::versus::Skill;
use crate::ui::avatar::{Avatar, Expression};
use crate::ui::field::Grid;
use crate::ui::prelude::*;
use crate::ui::text;

pub const INFO: Info = Info {
    name: text::MODE_VERSUS,
    caption: text::MODE_CAPTION_VERSUS,
    pitch: text::PITCH_VERSUS,
    picture: ["................", "................", "................", "1332212331123321"],
    draw_over_picture: draw_players,
    is_timed: true,
    tools: &[Tool::Raise],
    how_to: HOW_TO,
    dials: DIALS,
    draw_custom_note: |c, area, rules| _ = c.text(area, text::kept_rival(rival_of(rules)), NOTE),
    draw_records: Some(draw_records),
    ..Info::DEFAULT
};

/// The computer's skill, if it plays the other side.
pub fn rival_of(rules: &Rules) -> Option<Skill> {
    if let Rules::Versus(rules) = rules { rules.rival } else { None }
}

/// Over the bottom row.
fn draw_players(c: &mut Canvas, grid: Grid, _: &Board) {
    let area = grid.rect.centered(grid.rect.w.min(grid.cell * 7), grid.rect.h).cut_top(grid.rect.h - grid.cell);
    Avatar::LEFT.draw(c, area.column(0, 2, 0), Expression::Fierce);
    Avatar::of_rival(Skill::Easy).draw(c, area.column(1, 2, 0), Expression::Calm);
}

fn draw_records(c: &mut Canvas, area: Rect, profile: &Profile) {
    let alone = || Skill::ALL.into_iter().flat_map(|skill| profile.matches(Some(skill)));
    let time = alone().chain(profile.matches(None)).fold(Ticks::ZERO, |sum, game| sum + game.time);
    let (mut tiles, list) = Tiles::atop(c, area, 1, 3);
    let best_attack = alone().map(|game| game.score).max();
    match best_attack {
        Some(best) => tiles.figure(c, text::BEST_ATTACK_CAPTION, text::number(best), HEADING.colored(GOLD)),
        None => tiles.figure(c, text::BEST_ATTACK_CAPTION, text::NONE, HEADING),
    }
    tiles.figure(c, text::COUCH_MATCHES_CAPTION, text::number(profile.matches(None).count() as i64), HEADING);
    tiles.figure(c, text::TIME_PLAYED, text::clock(time), HEADING);
    for (index, skill) in Skill::ALL.into_iter().enumerate() {
        let row = c.grid_cell(list, 8.0, if c.unit.is_portrait { 1 } else { 2 }, Skill::ALL.len(), index);
        let row = row.centered(row.w, row.h.min(c.px(56.0)));
        let [avatar, rest] = c.columns(row, 8.0, [Span::Pixels(row.h), Span::REST]);
        let (wins, played) = (profile.wins_against(skill), profile.matches(Some(skill)).count() as u32);
        Avatar::of_rival(skill).draw(c, avatar, if wins > 0 { Expression::Beaten } else { Expression::Calm });
        let [name, count, meter] = c.rows(rest, 1.0, [Span::REST, Span::REST, Span::Units(6.0)]);
        c.text(name, text::rival(skill), LABEL.left());
        c.text(count, text::matches_won(wins, played), NOTE.left());
        c.meter(meter, wins as f32 / played.max(1) as f32, GOLD);
    }
}

const DIALS: &[Dial] = &[
    WIDTH,
    HEIGHT,
    COLORS,
    ROW_INTERVAL,
    SPEEDUP,
    dial("attack_percent", text::DIAL_ATTACK, Measure::Percent, 5),
    dial("warning_ms", text::DIAL_WARNING, Measure::Millis, 500),
    dial("rounds_to_win", text::DIAL_ROUNDS, Measure::Count, 1),
];

const HOW_TO: &[Page] = &[(
    text::HOW_TO_PLAY,
    [
        (
            [text::HOW_TO_VERSUS_1, text::HOW_TO_VERSUS_1_DETAIL],
            [".....", "2....", "1333.", "23331", "12132"],
            &[Aim(at(2, 1)), Words(at(3, 4), "+2"), Sign(at(4, 4), Icon::Right)],
        ),
        (
            [text::HOW_TO_VERSUS_2, text::HOW_TO_VERSUS_2_DETAIL],
            [".....", ".....", "2.11.", "31113", "23122"],
            &[Waiting(4), Sign(at(2, 4), Icon::Cross), Sign(at(3, 4), Icon::Cross), Aim(at(2, 1))],
        ),
        (
            [text::HOW_TO_VERSUS_3, text::HOW_TO_VERSUS_3_DETAIL],
            [".....", ".....", ".....", "3..21", "12312"],
            &[Sign(at(2, 3), Icon::Trophy), Sign(at(0, 3), Icon::Star), Sign(at(4, 3), Icon::Star)],
        ),
    ],
)];
