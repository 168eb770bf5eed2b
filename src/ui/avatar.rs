//! How each side of a match looks: its color, its avatar and the blocks that it sends.

use super::kit::Canvas;
use super::kit::style::SHADOW;
use crate::frame::{Art, Edge, Icon, Rect, Rgba};
use crate::rules::versus::{Side, Skill, Versus};

/// A side's color, for all that is its own: its frame, its cursor and the blocks that it sends.
pub fn tint(side: Side) -> Rgba {
    [Rgba::hex(0x5fdcff), Rgba::hex(0xff8ad8)][side]
}

/// A block of an attack, until it lands.
pub fn attack_block(c: &mut Canvas, rect: Rect, color: Rgba) {
    c.shape(rect, rect.w / 4, Edge::Filled, color.mix(Rgba::WHITE, 0.45), color.mix(SHADOW, 0.2));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    /// Nobody has joined.
    Asleep,
    Calm,
    Fierce,
    Worried,
    Glad,
    Beaten,
}

#[derive(Clone, Copy)]
pub struct Avatar {
    side: Side,
    /// None for a person.
    skill: Option<Skill>,
}

impl Avatar {
    pub const LEFT: Avatar = Avatar { side: Side::Left, skill: None };

    pub fn of(game: &Versus, side: Side) -> Avatar {
        Avatar { side, skill: game.rules().rival.filter(|_| side == Side::Right) }
    }

    pub fn of_rival(skill: Skill) -> Avatar {
        Avatar { side: Side::Right, skill: Some(skill) }
    }

    /// As large as fits in the middle of `area`.
    pub fn draw(self, c: &mut Canvas, area: Rect, expression: Expression) {
        let size = area.w.min(area.h);
        let all = area.centered(size, size);
        // In hundredths of the whole, about a center.
        let part = |x: i32, y: i32, w: i32, h: i32| {
            let scaled = |hundredths: i32| (hundredths * size + 50) / 100;
            Rect::new(all.x + scaled(x), all.y + scaled(y), 0, 0).centered(scaled(w).max(1), scaled(h).max(1))
        };
        let is_dim = matches!(expression, Expression::Asleep | Expression::Beaten);
        if let Some(skill) = self.skill {
            c.sprite(all, Art::Rival(skill), if is_dim { 0.6 } else { 1.0 });
        } else {
            let (head, radius) = (part(50, 53, 92, 92), size / 4);
            let skin = tint(self.side).mix(SHADOW, if is_dim { 0.45 } else { 0.0 });
            c.shape(head, radius, Edge::Filled, skin.mix(Rgba::WHITE, 0.25), skin.mix(SHADOW, 0.25));
            c.shape(head, radius, Edge::Ring((size / 30).max(1)), Rgba::WHITE.faded(0.7), Rgba::WHITE.faded(0.05));
        }
        let toward_rival = [3, -3][self.side];
        for x in [33, 67] {
            let eye = part(x, 48, 24, 24);
            match expression {
                Expression::Asleep => c.icon(eye, eye.w, Icon::Smile, SHADOW),
                Expression::Glad => c.icon(eye, eye.w, Icon::Frown, SHADOW),
                Expression::Beaten => c.icon(eye, eye.w, Icon::Cross, SHADOW),
                Expression::Calm | Expression::Fierce | Expression::Worried => {
                    c.fill(eye, size, Rgba::WHITE);
                    let pupil = if expression == Expression::Worried {
                        part(x, 44, 8, 8)
                    } else {
                        part(x + toward_rival, 49, 13, 13)
                    };
                    c.fill(pupil, size, SHADOW);
                }
            }
        }
        if expression == Expression::Fierce
            || (expression == Expression::Calm && matches!(self.skill, Some(Skill::Dash | Skill::Hard | Skill::Rex)))
        {
            c.icon(part(50, 36, 0, 0), size * 7 / 10, Icon::Brows, SHADOW);
        }
        match expression {
            Expression::Asleep => c.fill(part(50, 76, 10, 10), size, SHADOW),
            Expression::Calm => c.icon(part(50, 74, 0, 0), size * 3 / 10, Icon::Smile, SHADOW),
            Expression::Fierce | Expression::Glad => c.icon(part(50, 76, 0, 0), size * 4 / 10, Icon::Grin, SHADOW),
            Expression::Worried | Expression::Beaten => c.icon(part(50, 77, 0, 0), size * 3 / 10, Icon::Frown, SHADOW),
        }
    }
}
