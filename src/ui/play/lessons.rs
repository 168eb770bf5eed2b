//! What each charge does, told while it is new to the player.

use super::legend::color_on;
use crate::frame::Rect;
use crate::rules::Event;
use crate::rules::rush::{Charge, Rush};
use crate::ui::field::{self, Grid};
use crate::ui::kit::style::{GOLD, INK, LABEL, NOTE};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;

/// The charges that the player has yet to set off.
pub struct Lessons(Vec<Charge>);

impl Lessons {
    pub fn new(is_first_game: bool) -> Lessons {
        Lessons(Charge::ALL.into_iter().filter(|_| is_first_game).collect())
    }

    pub fn notice(&mut self, event: &Event) {
        if let Event::Cleared(clearing) = event {
            self.0.retain(|&charge| clearing.blasts.first().is_none_or(|blast| blast.charge != charge));
            // The newest is told first.
            self.0.sort_by_key(|&charge| Some(charge) != clearing.earned);
        }
    }

    /// A card at the top of the field, unless blocks are there.
    pub fn draw(&self, c: &mut Canvas, rush: &Rush, grid: Grid) {
        let on_field = |&charge: &Charge| Some((color_on(rush, charge)?, charge));
        let Some((color, charge)) = self.0.iter().find_map(on_field) else { return };
        let card = Rect { y: grid.rect.y + c.px(4.0), ..grid.rect.centered(c.px(330.0), c.px(58.0)) };
        if rush.field().board().blocks().any(|(pos, _)| !grid.cell_rect(pos).clip(card).is_empty()) {
            return;
        }
        c.panel(card);
        let inside = card.grow(-c.px(8.0));
        let [sign, words] = c.columns(inside, 10.0, [Span::Pixels(inside.h), Span::REST]);
        let [name, effect] = c.rows(words, 0.0, [Span::REST; 2]);
        field::charge_sign(c, sign, color, charge);
        c.text(name, text::set_off(charge), LABEL.colored(GOLD).left());
        c.text(effect, text::charge_effect(charge), NOTE.colored(INK).left());
    }
}
