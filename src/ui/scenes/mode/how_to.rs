//! How to play, in three pictures.

use crate::rules::rush::{Clearing, Field, RushRules};
use crate::rules::versus::Side;
use crate::ui::avatar::{attack_block, tint};
use crate::ui::field::{self, Grid};
use crate::ui::modes::{self, Example, Mark};
use crate::ui::prelude::*;
use crate::ui::text;

pub fn draw(c: &mut Canvas, area: Rect, examples: &[Example; 3], profile: &Profile) {
    for (card, &([heading, caption], rows, marks)) in c.rows(area, 6.0, [Span::REST; 3]).into_iter().zip(examples) {
        let (inside, board) = (c.padded_panel(card), field::picture(&rows));
        let side = inside.h.min(inside.w * 9 / 20);
        let [well, words] = c.columns(inside, 16.0, [Span::Pixels(side), Span::REST]);
        let well = well.centered(side, side);
        let grid = Grid::fit(&board, well.grow(-c.px(6.0)));
        c.well(well);
        field::still(c, &board, grid);
        marks.iter().for_each(|&mark| draw_mark(c, &board, marks, grid, mark, profile));

        let height = c.px(36.0) + c.paragraph_height(words.w, caption, BODY);
        let [top, rest] = c.rows(words.centered(words.w, height), 0.0, [Span::Units(36.0), Span::REST]);
        c.text(top, heading, HEADING.colored(GOLD));
        c.paragraph(rest, caption, BODY);
    }
}

fn draw_mark(c: &mut Canvas, board: &Board, marks: &[Mark], grid: Grid, mark: Mark, profile: &Profile) {
    match mark {
        Mark::Aim(pos) => {
            board.group_at(pos).iter().for_each(|group| field::outline(c, grid, group));
            let tip = grid.cell_rect(pos).shift(grid.cell / 3, grid.cell / 3);
            c.icon(tip.shift(c.px(1.0), c.px(1.5)), grid.cell + c.px(5.0), Icon::Pointer, SHADOW);
            c.icon(tip, grid.cell, Icon::Pointer, INK);
        }
        Mark::Sign(pos, icon) => {
            c.icon(grid.cell_rect(pos), if icon == Icon::Trophy { 2 * grid.cell } else { grid.cell }, icon, GOLD)
        }
        Mark::Words(pos, words) => drop(c.text(grid.cell_rect(pos), words, HEADING.colored(GOLD).with_halo())),
        Mark::Charged(pos, charge) => {
            board.get(pos).into_iter().for_each(|color| field::charged_block(c, grid.cell_rect(pos), color, charge));
        }
        Mark::Blast(pos) => {
            let charges =
                marks.iter().filter_map(|&it| if let Mark::Charged(at, kind) = it { Some((at, kind)) } else { None });
            // A bomb of the usual size would cover the whole picture.
            let mut rules = RushRules::default();
            rules.charges.bomb_radius = 2;
            let clearing = Clearing::of(&Field::with_charges(board.clone(), charges.collect()), pos, &rules, 1);
            clearing
                .iter()
                .for_each(|clearing| field::draw_cleared(c, board, clearing, &|pos| grid.cell_rect(pos), 1.0));
        }
        Mark::Price(charge) => {
            let words = text::pop_at_least(modes::rush::size_for(charge, profile));
            let (width, height) = ((c.measure(&words, SMALL_LABEL) + c.px(20.0)).min(grid.rect.w), c.px(22.0));
            let tag = Rect::around(Point { y: grid.rect.bottom() + c.px(2.0), ..grid.rect.center() }, width, height);
            c.fill(tag, height, SHADOW);
            c.ring(tag, height, c.px(1.3), GOLD);
            c.text(tag.inset(c.px(8.0), 0), words, SMALL_LABEL);
        }
        Mark::Waiting(count) => {
            for cell in (0..count).map(|col| grid.cell_rect(Pos::new(col, board.height() - 1))) {
                attack_block(c, cell.grow(-cell.w / 6), tint(Side::Right));
            }
        }
        Mark::Room(col) => field::mark_column(c, grid, col, Icon::Warning, RED),
        Mark::Paid(col) => field::mark_column(c, grid, col, Icon::Star, GOLD),
    }
}
