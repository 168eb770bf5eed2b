//! Who plays a field, and how they stand.

use super::face::{Face, Mood, tint};
use crate::frame::Rect;
use crate::rules::versus::{Side, Versus};
use crate::ui::kit::style::{CAPTION, GREEN, HEADING, SMALL_LABEL, WELL};
use crate::ui::kit::{Canvas, Span};
use crate::ui::play::puzzle::draw_stars_of;
use crate::ui::text;

/// From this height a plate has its face over its name, and from the second its figures too.
const TALL: [f32; 2] = [130.0, 260.0];

pub fn draw(c: &mut Canvas, plate: Rect, game: &Versus, side: Side, mood: Mood) {
    c.panel(plate);
    let (name, style) = (text::player(game.rules().rival, side), HEADING.colored(tint(side)));
    let [face, mut words, wins] = if plate.h < c.px(TALL[0]) {
        let inside = plate.centered(plate.w - c.px(14.0), (plate.h - c.px(6.0)).min(plate.w / 4));
        let wins = c.px(22.0 * f32::from(game.rules().rounds_to_win)).min(plate.w / 3);
        c.columns(inside, 4.0, [Span::Pixels(inside.h), Span::REST, Span::Pixels(wins)])
    } else {
        let mut inside = plate.grow(-c.px(10.0));
        if plate.h >= c.px(TALL[1]) {
            draw_figures(c, inside.cut_bottom(c.px(116.0)), game, side);
        }
        c.rows(inside, 2.0, [Span::REST, Span::Units(30.0), Span::Units(28.0)])
    };
    Face::of(game, side).draw(c, face, mood);
    draw_wins(c, wins, game, side);
    if let steps @ 1.. = game.handicap(side) {
        let badge = words.cut_right(c.px(26.0)).centered(c.px(26.0), c.px(18.0));
        c.fill(badge, badge.h, WELL);
        c.text(badge, text::gain(steps.into()), SMALL_LABEL.colored(GREEN));
    }
    c.text(words, name, style);
}

fn draw_figures(c: &mut Canvas, area: Rect, game: &Versus, side: Side) {
    let tally = game.tally(side);
    for (index, (caption, value)) in
        [(text::BLOCKS_SENT_CAPTION, tally.sent), (text::BEST_ATTACK_CAPTION, tally.best_attack)]
            .into_iter()
            .enumerate()
    {
        let [_, tile] = c.rows(area.row(index, 2, 0), 0.0, [Span::Units(6.0), Span::REST]);
        c.well(tile);
        let [top, under] = c.rows(tile.grow(-c.px(4.0)), 0.0, [Span::Units(17.0), Span::REST]);
        c.text(top, caption, CAPTION);
        c.text(under, text::number(value.into()), HEADING);
    }
}

/// A star for each round that the match takes, lit for those that are won.
pub fn draw_wins(c: &mut Canvas, area: Rect, game: &Versus, side: Side) {
    draw_stars_of(c, area, game.wins(side), game.rules().rounds_to_win);
}
