//! The page for Versus, which has wins where other games have scores.

use super::tiles::Tiles;
use crate::frame::Rect;
use crate::rules::Ticks;
use crate::rules::versus::{Side, Skill};
use crate::session::Profile;
use crate::ui::kit::style::{GOLD, HEADING, LABEL};
use crate::ui::kit::{Canvas, Span};
use crate::ui::play::versus::{Face, Mood};
use crate::ui::text;

pub fn draw(c: &mut Canvas, area: Rect, profile: &Profile) {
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
        let row = list.row(index, Skill::ALL.len(), 0);
        let row = row.centered(row.w, (row.h - c.px(12.0)).min(c.px(72.0)));
        let [face, rest] = c.columns(row, 16.0, [Span::Pixels(row.h), Span::REST]);
        let (wins, played) = (profile.wins_against(skill), profile.matches(Some(skill)).count() as u32);
        Face::of_rival(skill).draw(c, face, if wins > 0 { Mood::Beaten } else { Mood::Calm });
        let [words, meter] = c.rows(rest.centered(rest.w, c.px(46.0)), 4.0, [Span::REST, Span::Units(10.0)]);
        let [name, count] = c.columns(words, 10.0, [Span::REST; 2]);
        c.text(name, text::player(Some(skill), Side::Right), HEADING.left());
        c.text(count, text::matches_won(wins, played), LABEL.right());
        c.meter(meter, wins as f32 / played.max(1) as f32, GOLD);
    }
}
