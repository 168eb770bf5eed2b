//! Draws a field in motion.

use super::arcade::draw_next_column;
use super::blocks::{self, scaled_block};
use super::state::COUNT_UP;
use super::tiles::GROW;
use super::{Danger, Field, Grid, mark_column, sparks};
use crate::frame::{Art, Icon};
use crate::game::Game;
use crate::rules::{Arcade, Group, Phase, Pos};
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::{DISPLAY, GOLD, HEADING, INK, RED};
use crate::ui::kit::{Canvas, Moment};
use crate::ui::text;
use std::f32::consts::TAU;

const SHAKE: f32 = 0.22;
const ANNOUNCEMENT: f32 = 2.2;

impl Field {
    /// Whether a group's blocks are near enough to their cells for an outline to fit them.
    pub fn has_landed(&self, group: &Group, now: Moment) -> bool {
        let is_near = |(right, up): (f32, f32)| right.abs().max(up.abs()) < 0.2;
        !self.tiles.are_moving(now)
            || group.blocks().iter().filter_map(|&pos| self.tiles.get(pos)).all(|tile| is_near(tile.offset(now)))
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
            Game::Classic(_) => {}
            Game::Arcade(arcade) => {
                draw_next_column(c, arcade, grid);
                if Danger::of(game).is_some() {
                    arcade.board().empty_columns().for_each(|col| mark_column(c, grid, col, Icon::Warning, RED));
                }
            }
        }
        self.bursts.iter().for_each(|burst| burst.draw_blocks(c, grid));
        let moving = self.tiles.are_moving(c.now) && !c.reduced_motion;
        if moving {
            c.animate();
        }
        let miss = self.miss.map(|(pos, since)| (pos, c.progress(since, SHAKE))).filter(|miss| miss.1 < 1.0);
        for tile in self.tiles.iter() {
            let (mut right, up) = if moving { tile.offset(c.now) } else { (0.0, 0.0) };
            if let Some((_, progress)) = miss.filter(|miss| miss.0 == tile.pos && !c.reduced_motion) {
                right += 0.07 * (1.0 - progress) * (progress * 2.0 * TAU).cos();
            }
            let rect = grid.between_cells(f32::from(tile.pos.col) + right, f32::from(tile.pos.row) + up);
            scaled_block(c, rect, tile.color, if moving { ease_out(c.now.since(tile.born) / GROW) } else { 1.0 }, 1.0);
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
        if let Some(arcade) = game.arcade().filter(|arcade| arcade.phase() == Phase::Running) {
            self.draw_announcement(c, arcade, grid);
        }
    }

    /// The level's number and any new color, over the part of the field that is still empty.
    fn draw_announcement(&self, c: &mut Canvas, arcade: &Arcade, grid: Grid) {
        let progress = c.progress(self.level_began, ANNOUNCEMENT);
        if progress >= 1.0 {
            return;
        }
        let outer = c.opacity;
        c.opacity *= (progress * 12.0).min((1.0 - progress) * 5.0).min(1.0);
        let mut area = grid.rect.centered(c.px(360.0), c.px(190.0)).nudge_into(c.window());
        c.text(area.cut_top(c.px(80.0)), text::level(arcade.level().number), DISPLAY.with_halo());
        if let Some(color) = self.new_color {
            let side = c.px(64.0);
            c.sprite(area.cut_top(side).centered(side, side), Art::Block(color), 1.0);
            c.text(area, text::NEW_COLOR, HEADING.colored(GOLD).with_halo());
        }
        c.opacity = outer;
    }
}
