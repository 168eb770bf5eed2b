//! Draws a field in motion.

use super::arcade::draw_next_column;
use super::blocks::{self, charged_block, scaled_block};
use super::state::COUNT_UP;
use super::tiles::{ENTRY, GROW, Tile};
use super::{Danger, Field, Grid, blasts, mark_column, rush, sparks};
use crate::frame::{Art, Icon, Rect};
use crate::game::Game;
use crate::rules::Pos;
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::{DISPLAY, GOLD, HEADING, INK, RED, TITLE};
use crate::ui::kit::{Canvas, Moment};
use crate::ui::text;
use std::f32::consts::TAU;

const SHAKE: f32 = 0.22;
const CHARGING: f32 = 0.4;
const ANNOUNCEMENT: f32 = 2.2;

impl Field {
    /// Whether blocks are near enough to their cells for an outline to fit them.
    pub fn has_landed(&self, blocks: &[Pos], now: Moment) -> bool {
        let is_near = |(right, up): (f32, f32)| right.abs().max(up.abs()) < 0.2;
        !self.tiles.are_moving(now)
            || blocks.iter().filter_map(|&pos| self.tiles.get(pos)).all(|tile| is_near(tile.offset(now)))
    }

    /// Where the block of a cell is drawn just now.
    pub fn block_rect(&self, c: &Canvas, grid: Grid, pos: Pos) -> Rect {
        let (right, up) = self.tiles.get(pos).filter(|_| !c.reduced_motion).map_or((0.0, 0.0), |it| it.offset(c.now));
        grid.between_cells(f32::from(pos.col) + right, f32::from(pos.row) + up)
    }

    /// Whether the points of a pop are rising from that cell, where they would cover a tag.
    pub fn has_points_over(&self, at: Pos, now: Moment) -> bool {
        self.bursts.iter().any(|burst| burst.has_points_over(at, now))
    }

    pub fn draw_blocks(&self, c: &mut Canvas, game: &Game, grid: Grid, grid_lines: bool) {
        if grid_lines {
            blocks::grid_lines(c, grid);
        }
        match game {
            Game::Classic(_) | Game::Versus(_) => {}
            Game::Arcade(arcade) => {
                draw_next_column(c, arcade, grid);
                if Danger::of(game).is_some() {
                    arcade.board().empty_columns().for_each(|col| mark_column(c, grid, col, Icon::Warning, RED));
                }
            }
            Game::Rush(rush) => {
                let arrived = if c.reduced_motion { 1.0 } else { 1.0 - self.tiles.floor_depth(c.now).min(1.0) };
                rush::draw_next_row(c, rush, grid, arrived, Danger::of(game));
                Danger::of(game).into_iter().for_each(|danger| rush::draw_warning(c, rush, grid, danger));
            }
        }
        self.bursts.iter().for_each(|burst| burst.draw_blocks(c, grid));
        let moving = self.tiles.are_moving(c.now) && !c.reduced_motion;
        if moving {
            c.animate();
        }
        let miss = self.miss.map(|(pos, since)| (pos, c.progress(since, SHAKE))).filter(|miss| miss.1 < 1.0);
        let chain = self.chain.as_ref().filter(|chain| !c.reduced_motion && !chain.is_over(c.now));
        chain.iter().for_each(|chain| chain.draw_ghosts(c, grid));
        let tremor = chain.map_or(0.0, |chain| chain.tremor(c.now));
        // Charges reach a little past their cells, so they come last.
        let with_charge =
            |is_charged| self.tiles.iter().filter(move |tile: &&Tile| tile.charge.is_some() == is_charged);
        for tile in with_charge(false).chain(with_charge(true)) {
            let (mut right, up) = if moving { tile.offset(c.now) } else { (0.0, 0.0) };
            if let Some((_, progress)) = miss.filter(|miss| miss.0 == tile.pos && !c.reduced_motion) {
                right += 0.07 * (1.0 - progress) * (progress * 2.0 * TAU).cos();
            }
            let row = f32::from(tile.pos.row) + up;
            let rect = grid.between_cells(f32::from(tile.pos.col) + right + tremor, row);
            let scale = if moving { ease_out(c.now.since(tile.born) / GROW) } else { 1.0 };
            match tile.charge {
                // Of several rows that come at once, the later ones start out of sight.
                _ if row < -ENTRY - 0.05 => {}
                Some(charge) => charged_block(c, rect, tile.color, charge),
                None => scaled_block(c, rect, tile.color, scale, 1.0),
            }
        }
        if let Some((pos, progress)) = miss {
            c.icon(grid.cell_rect(pos), grid.cell * 3 / 4, Icon::Cross, INK.faded(1.0 - progress * progress));
        }
    }

    /// What flies and floats above the blocks.
    pub fn draw_show(&self, c: &mut Canvas, game: &Game, grid: Grid) {
        c.progress(self.counting.1, COUNT_UP);
        for burst in &self.bursts {
            burst.draw_show(c, grid);
        }
        sparks::celebrate(c, grid.rect, self.cleared);
        if let Some((at, charge, since)) = self.earned.filter(|_| !c.reduced_motion) {
            let (progress, radius) = (c.progress(since, CHARGING), (grid.cell * 3 / 2).min(c.px(90.0)));
            blasts::shock_wave(c, grid.cell_rect(at).center(), radius, progress, blasts::tint(charge));
        }
        if let Some(chain) = self.chain.as_ref().filter(|chain| !chain.is_over(c.now)) {
            if !c.reduced_motion {
                chain.draw_blasts(c, grid);
            }
            chain.draw_total(c, grid);
        }
        if let Some(level) = game.level().filter(|_| game.is_running()) {
            self.draw_announcement(c, game, level, grid);
        }
    }

    /// The level's number and any new color, over the part of the field that is still empty.
    fn draw_announcement(&self, c: &mut Canvas, game: &Game, level: u32, grid: Grid) {
        let progress = c.progress(self.level_began, ANNOUNCEMENT);
        if progress >= 1.0 {
            return;
        }
        let outer = c.opacity;
        c.opacity *= (progress * 12.0).min((1.0 - progress) * 5.0).min(1.0);
        let (scale, style, y) = match game {
            Game::Classic(_) | Game::Arcade(_) => (1.0, DISPLAY, grid.rect.center().y - c.px(95.0)),
            // Play goes on under it.
            Game::Rush(_) | Game::Versus(_) => (0.55, TITLE, grid.rect.y + c.px(62.0)),
        };
        let mut area = Rect { y, ..grid.rect.centered(c.px(360.0), c.px(190.0 * scale)) }.nudge_into(c.window());
        c.text(area.cut_top(c.px(80.0 * scale)), text::level(level), style.with_halo());
        if let Some(color) = self.new_color {
            let side = c.px(64.0 * scale);
            c.sprite(area.cut_top(side).centered(side, side), Art::Block(color), 1.0);
            c.text(area, text::NEW_COLOR, HEADING.colored(GOLD).with_halo());
        }
        c.opacity = outer;
    }
}
