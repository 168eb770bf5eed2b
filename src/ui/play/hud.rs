//! A game drawn with its figures and buttons. Play, the bonus count and replays all use it.

use super::figures::Figures;
use super::layout::{Arrangement, Layout};
use crate::frame::{Rect, Rgba, Sky};
use crate::rules::{Game, Outcome};
use crate::ui::field::{self, Field};
use crate::ui::kit::style::{GOLD, LABEL, RED, Style, TITLE};
use crate::ui::kit::{Canvas, Choice, Controls, Span};
use crate::ui::modes::{self, Playable};
use crate::ui::text;
use std::fmt::Display;

pub struct Hud<'a> {
    pub figures: Figures<'a>,
    pub field: &'a Field,
    pub grid_lines: bool,
    pub layout: Layout,
}

impl Hud<'_> {
    pub fn game(&self) -> &Game {
        self.figures.game
    }

    pub fn playable(&self) -> &dyn Playable {
        modes::playable(self.game())
    }

    /// All but the blocks.
    pub fn draw_surround<B: Copy + PartialEq>(&self, c: &mut Canvas, ui: &mut Controls<B>, choices: &[Choice<B>]) {
        if let Some(level) = self.game().level() {
            c.sky = Sky::of_level(level);
        }
        field::frame(c, self.layout.well, self.playable().danger());
        self.figures.draw(c, &self.layout);
        if self.layout.buttons.x > self.layout.zone.right() {
            self.playable().draw_legend(c, self.layout.buttons);
        }
        match self.layout.arrangement {
            Arrangement::Beside => ui.button_column(c, self.layout.buttons, choices),
            Arrangement::AboveAndBelow { .. } => ui.button_row(c, self.layout.buttons, choices),
        }
    }

    pub fn draw_blocks(&self, c: &mut Canvas) {
        self.field.draw_blocks(c, self.playable(), self.layout.grid, self.grid_lines);
    }

    pub fn draw_show(&self, c: &mut Canvas) {
        self.field.draw_show(c, self.playable(), self.layout.grid);
    }

    pub fn draw<B: Copy + PartialEq>(&self, c: &mut Canvas, ui: &mut Controls<B>, choices: &[Choice<B>]) {
        self.draw_surround(c, ui, choices);
        self.draw_blocks(c);
        self.draw_show(c);
    }

    /// A heading and a line under it, high on the board, where the fewest blocks are left.
    pub fn banner(
        &self,
        c: &mut Canvas,
        heading: text::Message,
        color: Rgba,
        detail: impl Display,
        detail_style: Style,
    ) {
        let zone = self.layout.zone;
        let card = Rect { y: zone.y + zone.h / 9, ..zone.centered(c.px(316.0), c.px(96.0)) };
        let [top, under] = c.rows(card, 0.0, [Span::Units(52.0), Span::REST]);
        c.within(zone, |c| field::ribbon(c, top, &heading, TITLE, color, f32::MAX));
        let width = c.measure(&detail, detail_style);
        if width > 0 {
            let plate = under.centered((width + c.px(32.0)).min(under.w), under.h - c.px(8.0));
            c.panel(plate);
            c.text(plate.inset(c.px(8.0), 0), detail, detail_style);
        }
    }

    /// How the game ended, if it has.
    pub fn outcome_banner(&self, c: &mut Canvas) {
        if let Some(outcome) = self.game().outcome() {
            let color = if outcome == Outcome::Cleared { GOLD } else { RED };
            self.banner(c, text::outcome(outcome), color, modes::why_it_ended(self.game()), LABEL);
        }
    }
}
