//! Who plays each field, how they stand, and the round that they share.

use crate::frame::Rect;
use crate::rules::versus::{Side, Versus};
use crate::ui::avatar::{Avatar, Expression, tint};
use crate::ui::kit::motion::arch;
use crate::ui::kit::style::{CAPTION, GOLD, GREEN, HEADING, INK, SMALL_LABEL, WELL};
use crate::ui::kit::{Canvas, Moment, Span};
use crate::ui::modes::puzzles::draw_stars_of;
use crate::ui::play::hud::{LINES, rule_slot};
use crate::ui::text;
use std::fmt::Display;

/// From this height a card has its avatar over its name, and from the second its figures too.
const TALL: [f32; 2] = [130.0, 260.0];

pub fn draw(c: &mut Canvas, card: Rect, game: &Versus, side: Side, expression: Expression) {
    c.panel(card);
    let (name, style) = (text::player(game.rules().rival, side), HEADING.colored(tint(side)));
    let [avatar, mut words, wins] = if card.h < c.px(TALL[0]) {
        let inside = card.centered(card.w - c.px(14.0), (card.h - c.px(6.0)).min(card.w / 4));
        let wins = c.px(22.0 * f32::from(game.rules().rounds_to_win)).min(card.w / 3);
        c.columns(inside, 4.0, [Span::Pixels(inside.h), Span::REST, Span::Pixels(wins)])
    } else {
        let mut inside = card.grow(-c.px(10.0));
        if card.h >= c.px(TALL[1]) {
            draw_figures(c, inside.cut_bottom(c.px(116.0)), game, side);
        }
        c.rows(inside, 2.0, [Span::REST, Span::Units(30.0), Span::Units(28.0)])
    };
    Avatar::of(game, side).draw(c, avatar, expression);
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

const SURGE: f32 = 1.4;

/// `surged` is when attacks last grew.
pub fn draw_scoreboard(c: &mut Canvas, panel: Rect, game: &Versus, surged: Moment) {
    let columns = if panel.h > c.px(3.0 * LINES) { 1 } else { 3 };
    c.panel(panel);
    let strength = game.rules().strength_percent(game.level());
    let figures: [(_, &dyn Display, _); 3] = [
        (text::ROUND_CAPTION, &game.round(), INK),
        (text::TIME_CAPTION, &text::clock(game.round_time()), INK),
        (text::ATTACKS_CAPTION, &text::times(strength), if strength > 100 { GOLD } else { INK }),
    ];
    for (index, (caption, value, color)) in figures.into_iter().enumerate() {
        let slot = c.grid_cell(panel, 0.0, columns, 3, index);
        let glow = if index == 2 { arch(c.progress(surged, SURGE)) } else { 0.0 };
        if glow > 0.0 {
            c.fill(slot.grow(-c.px(4.0)), c.px(12.0), GOLD.faded(0.45 * glow));
        }
        let [top, under] = rule_slot(c, slot, columns, index);
        c.text(top, caption, CAPTION);
        c.text(under, value, HEADING.colored(color));
    }
}
