//! What a game under some rules looks like, and how it goes on.

use crate::frame::Rect;
use crate::replay::Setup;
use crate::rules::{Command, Game, GameNumber, Rules};
use crate::ui::field::{self, BORDER, Grid};
use crate::ui::kit::{Canvas, Span};
use crate::ui::modes;

const FACTS_HEIGHT: f32 = 88.0;

pub struct Preview {
    pub rules: Rules,
    game: Game,
}

impl Preview {
    pub fn of(rules: Rules) -> Preview {
        let mut game = Setup::new(rules.clone(), GameNumber(1)).start();
        if modes::info(rules.mode()).starts_empty {
            (0..rules.size().0 / 2).for_each(|_| drop(game.apply(Command::Send)));
        }
        Preview { game, rules }
    }

    pub fn draw(&self, c: &mut Canvas, area: Rect) {
        let [picture, facts] = if c.unit.is_portrait {
            c.columns(area, 12.0, [Span::REST; 2])
        } else {
            c.rows(area, 10.0, [Span::REST, Span::Units(FACTS_HEIGHT)])
        };
        let game = modes::playable(&self.game);
        let grid = Grid::fit(game.board(), picture.grow(-c.px(BORDER)));
        field::frame(c, grid.rect, None);
        field::still(c, game.board(), grid);

        let facts = facts.centered(facts.w, c.px(FACTS_HEIGHT));
        c.well(facts);
        let facts = facts.inset(c.px(8.0), c.px(5.0));
        game.draw_facts(c, facts);
    }
}
