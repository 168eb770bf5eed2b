//! What a game under some rules looks like, and how it goes on.

use crate::frame::Rect;
use crate::replay::Setup;
use crate::rules::rush::RushRules;
use crate::rules::{Board, Command, Game, GameNumber, Rules};
use crate::ui::field::{self, BORDER, Grid};
use crate::ui::kit::style::{CAPTION, INK, LABEL, NOTE};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text::{self, Message};

/// The levels shown, counted from the first one played.
const LEVELS_ON: [u32; 3] = [0, 4, 9];
const SAMPLE_POP: u32 = 10;
const FACTS_HEIGHT: f32 = 88.0;

pub struct Preview {
    pub rules: Rules,
    board: Board,
}

impl Preview {
    pub fn of(rules: Rules) -> Preview {
        let mut game = Setup::new(rules.clone(), GameNumber(1)).start();
        // Arcade starts all but empty.
        if matches!(game, Game::Arcade(_)) {
            (0..rules.size().0 / 2).for_each(|_| drop(game.apply(Command::Send)));
        }
        Preview { board: game.board().clone(), rules }
    }

    pub fn draw(&self, c: &mut Canvas, area: Rect) {
        let [picture, facts] = if c.unit.is_portrait {
            c.columns(area, 12.0, [Span::REST; 2])
        } else {
            c.rows(area, 10.0, [Span::REST, Span::Units(FACTS_HEIGHT)])
        };
        let grid = Grid::fit(&self.board, picture.grow(-c.px(BORDER)));
        field::frame(c, grid.rect, None);
        field::still(c, &self.board, grid);

        let facts = facts.centered(facts.w, c.px(FACTS_HEIGHT));
        c.well(facts);
        let facts = facts.inset(c.px(8.0), c.px(5.0));
        match &self.rules {
            Rules::Classic(rules) => {
                let [count, pop] = c.rows(facts.inset(0, c.px(12.0)), 0.0, [Span::REST; 2]);
                c.text(count, text::blocks(u32::from(rules.width) * u32::from(rules.height)), LABEL);
                c.text(pop, text::sample_pop(SAMPLE_POP, rules.points(SAMPLE_POP)), NOTE.colored(INK));
            }
            Rules::Arcade(rules) => {
                let levels = LEVELS_ON.map(|on| rules.level(rules.start_level + on));
                draw_levels(c, facts, text::COLUMN_EVERY, levels.map(|it| (it.number, it.colors, it.interval_ms)));
            }
            Rules::Rush(rules) => draw_rush_levels(c, facts, rules),
            Rules::Versus(rules) => draw_rush_levels(c, facts, &rules.field(0)),
        }
    }
}

fn draw_rush_levels(c: &mut Canvas, area: Rect, rules: &RushRules) {
    let levels = LEVELS_ON.map(|on| rules.level(rules.start_level + on));
    draw_levels(c, area, text::ROW_EVERY, levels.map(|it| (it.number, it.colors, it.interval_ms)));
}

/// Each level is its number, its colors and its interval.
fn draw_levels(c: &mut Canvas, area: Rect, interval: Message, levels: [(u32, u8, u32); 3]) {
    let cells = |c: &Canvas, row| {
        c.columns(area.row(row, levels.len() + 1, 0), 4.0, [Span::REST, Span::REST, Span::Share(1.5)])
    };
    for (cell, caption) in cells(c, 0).into_iter().zip([text::LEVEL_CAPTION, text::COLORS_CAPTION, interval]) {
        c.text(cell, caption, CAPTION);
    }
    for (row, (number, colors, millis)) in levels.into_iter().enumerate() {
        let ([left, middle, right], style) = (cells(c, row + 1), NOTE.colored(INK));
        c.text(left, text::number(number.into()), style);
        c.text(middle, colors, style);
        // Rush's intervals are not round.
        c.text(right, text::millis((millis + 5) / 10 * 10), style);
    }
}
