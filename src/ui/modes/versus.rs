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

fn draw_players(c: &mut Canvas, grid: Grid, _: &Profile) {
    let area = over_floor(grid, 7);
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
    let met = profile.players().present().filter(|other| other.id != profile.player()).filter_map(|other| {
        let [wins, losses] =
            profile.wins_between([Some(profile.player()), Some(other.id)]).filter(|it| *it != [0, 0])?;
        let count = text::wins_between([wins, losses]).to_string();
        Some((Avatar::LEFT, text::entered_name(&other.name), count, wins as f32 / (wins + losses) as f32))
    });
    let rivals = Skill::ALL.map(|skill| {
        let (wins, played) = (profile.wins_against(skill), profile.matches(Some(skill)).count() as u32);
        let count = text::matches_won(wins, played).to_string();
        (Avatar::of_rival(skill), text::rival(skill).as_str(), count, wins as f32 / played.max(1) as f32)
    });
    let all: Vec<_> = met.take(rivals.len()).chain(rivals).collect();
    let columns = if c.unit.is_portrait && all.len() < 10 { 1 } else { 2 };
    for (index, (avatar, name, count, share)) in all.iter().enumerate() {
        let row = c.grid_cell(list, 8.0, columns, all.len().next_multiple_of(columns), index);
        let row = row.centered(row.w, row.h.min(c.px(56.0)));
        let [face, rest] = c.columns(row, 8.0, [Span::Pixels(row.h), Span::REST]);
        avatar.draw(c, face, if *share > 0.0 { Expression::Beaten } else { Expression::Calm });
        let [top, under, meter] = c.rows(rest, 1.0, [Span::REST, Span::REST, Span::Units(6.0)]);
        c.text(top, name, LABEL.left());
        c.text(under, count, NOTE.left());
        c.meter(meter, *share, GOLD);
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
