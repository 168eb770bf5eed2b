//! Draws the field: its frame, its blocks, and the marks on them.

use super::tiles::{ENTRY, GROW};
use super::{COUNT_UP, Field, Grid, sparks};
use crate::frame::{Art, Edge, Icon, Neighbors, Rect, Rgba};
use crate::game::Game;
use crate::rules::{Arcade, Board, Color, Group, Phase, Pos};
use crate::ui::canvas::Canvas;
use crate::ui::motion::{Moment, ease_out};
use crate::ui::style::{self, GOLD, INK, LABEL, RED, RIM, SHADOW, WELL};
use crate::ui::text;
use std::f32::consts::TAU;

/// Each size of a shrunk block is a cached picture, so there are only so many.
const SCALE_STEPS: i32 = 10;
const SHAKE: f32 = 0.22;
const ANNOUNCEMENT: f32 = 2.2;

/// An Arcade field that is running out of room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Danger {
    pub empty_columns: u32,
}

impl Danger {
    pub fn of(game: &Game) -> Option<Danger> {
        let board = game.arcade().filter(|arcade| arcade.phase() != Phase::LevelComplete)?.board();
        let empty_columns = board.empty_columns().count() as u32;
        (empty_columns <= (u32::from(board.width()) / 4).min(3)).then_some(Danger { empty_columns })
    }
}

/// How far the frame reaches beyond the cells, in layout units.
pub const BORDER: f32 = 9.0;

/// The rim and the dark well that blocks stand in.
pub fn frame(c: &mut Canvas, inside: Rect, danger: Option<Danger>) {
    let (outer, radius) = (inside.grow(c.px(BORDER)), c.px(15.0));
    let alarm = danger.map_or(0.0, |danger| 1.0 - 0.2 * danger.empty_columns as f32);
    let rim = c.px(5.0);
    c.glow(outer, radius, c.px(14.0), SHADOW.faded(0.5).mix(Rgba::hex(0xff2040).faded(0.8), alarm));
    c.fill(outer.grow(-1), radius, WELL);
    let (top, bottom) =
        (Rgba::hex(0xa495ff).mix(Rgba::hex(0xff8a94), alarm), Rgba::hex(0x5140b8).mix(Rgba::hex(0xe0203c), alarm));
    c.shape(outer, radius, Edge::Ring(rim), top, bottom);
    c.shape(outer, radius, Edge::Ring(c.px(1.3)), Rgba::WHITE.faded(0.6), Rgba::WHITE.faded(0.1));
    c.shape(outer.grow(-rim), radius - rim, Edge::Vignette(c.px(9.0)), Rgba::BLACK.faded(0.7), Rgba::BLACK.faded(0.3));
}

/// A board that is part of the interface's art.
pub fn picture(rows: &[&str]) -> Board {
    Board::from_rows(rows).expect("the built-in pictures are boards")
}

/// A board as a picture, with no motion.
pub fn still(c: &mut Canvas, board: &Board, grid: Grid) {
    for (pos, color) in board.blocks() {
        c.sprite(grid.cell_rect(pos), Art::Block(color), 1.0);
    }
}

/// A block at `scale` of its size, about its center.
pub fn scaled_block(c: &mut Canvas, rect: Rect, color: Color, scale: f32, opacity: f32) {
    match (scale * SCALE_STEPS as f32 + 0.5) as i32 {
        SCALE_STEPS.. => c.sprite(rect, Art::Block(color), opacity),
        step => {
            let shrunk = rect.grow(-(rect.w * (SCALE_STEPS - step) + SCALE_STEPS) / (2 * SCALE_STEPS));
            c.sprite(shrunk, Art::ShrunkBlock { color, full: rect.w }, opacity);
        }
    }
}

/// One line around the whole group.
pub fn outline(c: &mut Canvas, grid: Grid, group: &Group) {
    // A bit for each cell, since searching a group of thousands eight times a block would cost a frame.
    let mut columns = [0u64; *Board::SIDES.end() as usize];
    group.blocks().iter().for_each(|pos| columns[usize::from(pos.col)] |= 1 << pos.row);
    let holds = |pos: Pos| {
        columns
            .get(usize::from(pos.col))
            .and_then(|rows| rows.checked_shr(pos.row.into()))
            .is_some_and(|rows| rows & 1 == 1)
    };
    for &pos in group.blocks() {
        let neighbors = Neighbors::from_fn(|right, down| holds(pos.step(right, -down)));
        c.sprite(grid.cell_rect(pos), Art::Outline(neighbors), 1.0);
    }
}

/// Points out the group that the coach would pop.
pub fn hint_badge(c: &mut Canvas, grid: Grid, at: Pos) {
    let side = (grid.cell * 3 / 5).clamp(c.px(22.0), c.px(36.0));
    let cell = grid.cell_rect(at);
    let badge = Rect::new(cell.right() - side * 3 / 5, cell.bottom() - side * 3 / 5, side, side).nudge_into(c.window());
    c.glow(badge, side / 2, c.px(5.0), SHADOW);
    c.fill(badge, side, GOLD);
    c.icon(badge, side * 3 / 4, Icon::Hint, style::BROWN);
}

/// Shows what a click at `at` would do. The keyboard and gamepad also get a cursor there.
pub fn aim(c: &mut Canvas, grid: Grid, game: &Game, at: Pos, group: Option<&Group>, cursor: bool) {
    let cell = grid.cell_rect(at);
    match group {
        Some(group) => outline(c, grid, group),
        None if game.board().get(at).is_some() => c.fill(cell, grid.cell / 5, Rgba::WHITE.faded(0.14)),
        None => {}
    }
    if cursor {
        let side = grid.cell + 2 * (grid.cell / 9).min(c.px(7.0)).max(3);
        c.icon(cell, side + 2 * c.px(2.0), Icon::Cursor, SHADOW);
        c.icon(cell, side - 2 * c.px(2.0), Icon::Cursor, SHADOW);
        c.icon(cell, side, Icon::Cursor, Rgba::hex(0x8ff0ff));
    }
}

/// The group's size and points, on top of it, or under it where there is no room.
pub fn tag(c: &mut Canvas, grid: Grid, game: &Game, group: &Group) {
    let (size_style, points_style) = (LABEL.sized(13.0).colored(INK), LABEL.sized(15.0).colored(GOLD));
    let (size, points) = (text::blocks(group.size()), text::gain(game.points(group)));
    let (size_width, points_width) = (c.measure(&size, size_style), c.measure(&points, points_style));
    let (pad, height) = (c.px(9.0), c.px(25.0));
    let rows = || group.blocks().iter().copied();
    let top = grid.cell_rect(rows().max_by_key(|pos| pos.row).unwrap_or_default());
    let bottom = grid.cell_rect(rows().min_by_key(|pos| pos.row).unwrap_or_default());
    let width = size_width + points_width + 3 * pad;
    let above = top.centered(width, height).shift(0, -(grid.cell + height) / 2 - c.px(5.0));
    let below = bottom.centered(width, height).shift(0, (grid.cell + height) / 2 + c.px(5.0));
    let tag = if above.y >= grid.rect.y - c.px(BORDER) || below.bottom() > grid.rect.bottom() { above } else { below };
    let tag = tag.nudge_into(c.window());
    c.fill(tag, height, WELL.faded(0.92));
    c.ring(tag, height, c.px(1.3), INK.faded(0.8));
    let mut inside = tag.inset(pad, 0);
    c.text(inside.cut_left(size_width), size, size_style);
    c.text(inside, points, points_style.right());
}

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

    /// `into_tick` is how far the present is past the game's last tick, from 0 to 1.
    pub fn draw_blocks(&self, c: &mut Canvas, game: &Game, grid: Grid, grid_lines: bool, into_tick: f32) {
        if grid_lines {
            draw_grid_lines(c, grid);
        }
        if let Some(arcade) = game.arcade() {
            draw_next_column(c, arcade, grid, into_tick);
            if Danger::of(game).is_some() {
                arcade.board().empty_columns().for_each(|col| mark_column(c, grid, col, Icon::Warning, RED));
            }
        }
        self.bursts.iter().for_each(|burst| burst.draw_blocks(c, grid));
        let moving = self.tiles.are_moving(c.now) && !c.calm;
        if moving {
            c.animate();
        }
        let miss = self.miss.map(|(pos, since)| (pos, c.progress(since, SHAKE))).filter(|miss| miss.1 < 1.0);
        for tile in self.tiles.iter() {
            let (mut right, up) = if moving { tile.offset(c.now) } else { (0.0, 0.0) };
            if let Some((_, progress)) = miss.filter(|miss| miss.0 == tile.pos && !c.calm) {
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
        c.text(area.cut_top(c.px(80.0)), text::level(arcade.level().number), LABEL.sized(48.0).with_halo());
        if let Some(color) = self.new_color {
            let side = c.px(64.0);
            c.sprite(area.cut_top(side).centered(side, side), Art::Block(color), 1.0);
            c.text(area, text::NEW_COLOR, style::VALUE.colored(GOLD).with_halo());
        }
        c.opacity = outer;
    }
}

fn draw_grid_lines(c: &mut Canvas, grid: Grid) {
    let (width, color) = (c.px(1.0).min(grid.cell / 6).max(1), RIM.faded(0.3));
    for x in (grid.rect.x..=grid.rect.right()).step_by(grid.cell as usize) {
        c.fill(Rect { x: x - width / 2, w: width, ..grid.rect }, 0, color);
    }
    for y in (grid.rect.y..=grid.rect.bottom()).step_by(grid.cell as usize) {
        c.fill(Rect { y: y - width / 2, h: width, ..grid.rect }, 0, color);
    }
}

/// The countdown: the next column builds up from the floor, beside a bar that fills with it.
fn draw_next_column(c: &mut Canvas, arcade: &Arcade, grid: Grid, into_tick: f32) {
    let lane = Rect { h: grid.rect.h, y: grid.rect.y, ..grid.between_cells(-ENTRY, 0.0) };
    let ticks_left = arcade.countdown().0 as f32 - into_tick;
    let built = if arcade.phase() == Phase::LevelComplete {
        0.0
    } else {
        1.0 - ticks_left / arcade.level().interval().0 as f32
    };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let mut bar =
        Rect { x: lane.right(), w: grid.rect.x - lane.right(), ..lane }.centered((grid.cell / 8).max(1), lane.h);
    c.fill(bar, bar.w, RIM.faded(0.3));
    // In pieces, so that only the growing one is drawn again.
    let mut height = (bar.h as f32 * built) as i32;
    while height > 0 {
        c.fill(bar.cut_bottom(height.min(grid.cell)), 0, GOLD);
        height -= grid.cell;
    }
    let blocks_built = built * arcade.next_column().len() as f32;
    for (row, &color) in arcade.next_column().iter().enumerate() {
        let grown = (blocks_built - row as f32).clamp(0.0, 1.0);
        scaled_block(
            c,
            grid.between_cells(-ENTRY, row as f32),
            color,
            if c.calm { grown.ceil() } else { ease_out(grown * 1.5) },
            0.62,
        );
    }
    if arcade.next_column().is_empty() {
        c.icon(lane, grid.cell * 2 / 3, Icon::Check, style::GREEN);
    }
}

/// Lights an empty column from below.
pub fn mark_column(c: &mut Canvas, grid: Grid, col: u8, icon: Icon, color: Rgba) {
    let mut column = grid.column_rect(col).inset(grid.cell / 20, 0);
    c.shape(column, grid.cell / 5, Edge::Filled, color.faded(0.03), color.faded(0.38));
    c.icon(column.cut_bottom(grid.cell), grid.cell * 3 / 5, icon, color);
}
