//! Who plays each field, how they stand, and the round that they share.

use crate::frame::{Edge, Icon, Rect, Rgba};
use crate::rules::versus::{Side, Skill, Versus};
use crate::ui::kit::motion::arch;
use crate::ui::kit::style::{CAPTION, GOLD, GREEN, HEADING, INK, SHADOW, SMALL_LABEL, WELL};
use crate::ui::kit::{Canvas, Moment, Span};
use crate::ui::play::figures::{LINES, rule_slot};
use crate::ui::play::puzzle::draw_stars_of;
use crate::ui::text;
use std::fmt::Display;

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

/// A side's color, for all that is its own: its frame, its cursor and the blocks that it sends.
pub fn tint(side: Side) -> Rgba {
    [Rgba::hex(0x5fdcff), Rgba::hex(0xff8ad8)][side]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    /// Nobody has joined.
    Asleep,
    Calm,
    Fierce,
    Worried,
    Glad,
    Beaten,
}

#[derive(Clone, Copy)]
pub struct Face {
    side: Side,
    /// A computer has an antenna for each step of its skill.
    skill: Option<Skill>,
}

impl Face {
    pub const LEFT: Face = Face { side: Side::Left, skill: None };

    pub fn of(game: &Versus, side: Side) -> Face {
        Face { side, skill: game.rules().rival.filter(|_| side == Side::Right) }
    }

    pub fn of_rival(skill: Skill) -> Face {
        Face { side: Side::Right, skill: Some(skill) }
    }

    /// As large as fits in the middle of `area`.
    pub fn draw(self, c: &mut Canvas, area: Rect, mood: Mood) {
        let size = area.w.min(area.h);
        let all = area.centered(size, size);
        // In hundredths of the whole, about a center.
        let part = |x: i32, y: i32, w: i32, h: i32| {
            let scaled = |hundredths: i32| (hundredths * size + 50) / 100;
            Rect::new(all.x + scaled(x), all.y + scaled(y), 0, 0).centered(scaled(w).max(1), scaled(h).max(1))
        };
        let skin = tint(self.side).mix(SHADOW, if matches!(mood, Mood::Asleep | Mood::Beaten) { 0.45 } else { 0.0 });
        let antennas: &[i32] = match self.skill {
            None => &[],
            Some(Skill::Easy) => &[50],
            Some(Skill::Normal) => &[36, 64],
            Some(Skill::Hard) => &[28, 50, 72],
        };
        for &x in antennas {
            c.fill(part(x, 14, 4, 16), 0, skin);
            c.fill(part(x, 6, 12, 12), size, skin.mix(Rgba::WHITE, 0.5));
        }
        let (head, radius) = (if self.skill.is_some() { part(50, 59, 92, 80) } else { part(50, 53, 92, 92) }, size / 4);
        c.shape(head, radius, Edge::Filled, skin.mix(Rgba::WHITE, 0.25), skin.mix(SHADOW, 0.25));
        c.shape(head, radius, Edge::Ring((size / 30).max(1)), Rgba::WHITE.faded(0.7), Rgba::WHITE.faded(0.05));
        let toward_rival = [3, -3][self.side];
        for x in [33, 67] {
            let eye = part(x, 48, 24, 24);
            match mood {
                Mood::Asleep => c.icon(eye, eye.w, Icon::Smile, SHADOW),
                Mood::Glad => c.icon(eye, eye.w, Icon::Frown, SHADOW),
                Mood::Beaten => c.icon(eye, eye.w, Icon::Cross, SHADOW),
                Mood::Calm | Mood::Fierce | Mood::Worried => {
                    c.fill(eye, size, Rgba::WHITE);
                    let pupil =
                        if mood == Mood::Worried { part(x, 44, 8, 8) } else { part(x + toward_rival, 49, 13, 13) };
                    c.fill(pupil, size, SHADOW);
                }
            }
        }
        if mood == Mood::Fierce || (mood == Mood::Calm && self.skill == Some(Skill::Hard)) {
            c.icon(part(50, 36, 0, 0), size * 7 / 10, Icon::Brows, SHADOW);
        }
        match mood {
            Mood::Asleep => c.fill(part(50, 76, 10, 10), size, SHADOW),
            Mood::Calm => c.icon(part(50, 74, 0, 0), size * 3 / 10, Icon::Smile, SHADOW),
            Mood::Fierce | Mood::Glad => c.icon(part(50, 76, 0, 0), size * 4 / 10, Icon::Grin, SHADOW),
            Mood::Worried | Mood::Beaten => c.icon(part(50, 77, 0, 0), size * 3 / 10, Icon::Frown, SHADOW),
        }
    }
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
