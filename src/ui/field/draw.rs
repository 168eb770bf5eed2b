//! Draws a field in motion.

use super::blocks::{BORDER, charge_sign, charged_block, scaled_block};
use super::chain::Chain;
use super::marks::{countdown_bar, joined, labelled_tag, mark_column};
use super::state::COUNT_UP;
use super::tiles::{ENTRY, GROW, Tile};
use super::triumph::collapse;
use super::{Danger, Field, Grid, blasts, blocks, sparks, triumph};
use crate::frame::{Art, Edge, Icon, Point, Rect, Rgba, Vec2};
use crate::rules::rush::{Charge, Clearing, Rush};
use crate::rules::{Arcade, Board, Color, Engine, Outcome, Phase, Playfield, Pos};
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::{GOLD, GREEN, INK, RED, RIM, SHADOW};
use crate::ui::kit::{Canvas, Moment};
use crate::ui::text;
use std::f32::consts::TAU;

const SHAKE: f32 = 0.22;
/// A player sees the field that was lost for this long before it bursts.
const COLLAPSE_DELAY: f32 = 0.8;
/// How far a quake or a blast may throw a block, in cells.
const FARTHEST_JOLT: f32 = 0.15;
/// After this many seconds every block has come to rest.
const AT_REST: f32 = 10.0;

impl Field {
    /// Whether blocks are near enough to their cells for an outline to fit them.
    pub fn has_landed(&self, blocks: &[Pos], now: Moment) -> bool {
        let is_near = |(right, up): (f32, f32)| right.abs().max(up.abs()) < 0.2;
        !self.tiles.are_moving(now)
            || blocks.iter().filter_map(|&pos| self.tiles.get(pos)).all(|tile| is_near(tile.offset(now)))
    }

    /// Where the block of a cell is drawn just now.
    pub fn block_rect(&self, grid: Grid, pos: Pos, now: Moment, is_still: bool) -> Rect {
        let (right, up) = self.tiles.get(pos).filter(|_| !is_still).map_or((0.0, 0.0), |it| it.offset(now));
        grid.between_cells(f32::from(pos.col) + right, f32::from(pos.row) + up)
    }

    /// Whether the points of a pop at that cell are showing, which a tag would only crowd.
    pub fn has_points_over(&self, at: Pos, now: Moment) -> bool {
        self.callouts.is_any_from(at, now)
    }

    pub fn draw_blocks<'a>(&self, c: &mut Canvas, game: impl Into<Playfield<'a>>, grid: Grid, grid_lines: bool) {
        let game = game.into();
        if grid_lines {
            blocks::grid_lines(c, grid);
        }
        match game {
            Playfield::Classic(_) => {}
            Playfield::Arcade(arcade) => {
                draw_next_column(c, arcade, grid);
                if Danger::of(game).is_some() {
                    draw_warning(c, arcade.board(), grid);
                }
            }
            Playfield::Rush(rush) => {
                let arrived = if c.reduced_motion { 1.0 } else { 1.0 - self.tiles.floor_depth(c.now).min(1.0) };
                draw_next_row(c, rush, grid, arrived, Danger::of(game));
                Danger::of(game).into_iter().for_each(|danger| draw_rush_warning(c, rush, grid, danger));
            }
        }
        if game.outcome() == Some(Outcome::Overrun) && c.progress(self.overrun, COLLAPSE_DELAY) >= 1.0 {
            return collapse(c, game.board(), grid, self.overrun.after(COLLAPSE_DELAY));
        }
        c.within(stage(c, grid), |c| {
            triumph::level_light(c, grid.rect, self.level_began);
            self.bursts.iter().for_each(|burst| burst.draw_behind(c, grid));
            self.live_chain(c).into_iter().for_each(|chain| chain.draw_behind(c, grid));
            self.draw_tiles(c, grid);
        });
    }

    fn live_chain(&self, c: &Canvas) -> Option<&Chain> {
        self.chain.as_ref().filter(|chain| !c.reduced_motion && !chain.is_over(c.now))
    }

    fn draw_tiles(&self, c: &mut Canvas, grid: Grid) {
        let (now, moving) = (c.now, self.tiles.are_moving(c.now) && !c.reduced_motion);
        if moving {
            c.animate();
        }
        let miss = self.miss.map(|(pos, since)| (pos, c.progress(since, SHAKE))).filter(|miss| miss.1 < 1.0);
        let quake = self.quake.filter(|quake| quake.is_on(now) && !c.reduced_motion);
        let tremor =
            Vec2::new(self.live_chain(c).filter(|chain| chain.is_lit).map_or(0.0, |chain| chain.tremor(now)), 0.0);
        let shake = quake.map_or(tremor, |quake| quake.shake(now));
        // In high contrast the wave would crack the groups apart.
        let wave = quake.filter(|_| !c.high_contrast);
        let farthest = FARTHEST_JOLT.min(c.px(BORDER) as f32 / grid.cell as f32);
        // Charges reach a little past their cells, so they come last.
        let with_charge =
            |is_charged| self.tiles.iter().filter(move |tile: &&Tile| tile.charge.is_some() == is_charged);
        for tile in with_charge(false).chain(with_charge(true)) {
            let (mut right, up) = if moving { tile.offset(now) } else { (0.0, 0.0) };
            if let Some((_, progress)) = miss.filter(|miss| miss.0 == tile.pos && !c.reduced_motion) {
                right += 0.07 * (1.0 - progress) * (progress * 2.0 * TAU).cos();
            }
            let jolt = wave.map_or(shake, |wave| shake + wave.push(grid, tile.pos, now));
            let row = f32::from(tile.pos.row) + up;
            // Of several rows that come at once, the later ones start out of sight.
            if row >= -ENTRY - 0.05 {
                let col = f32::from(tile.pos.col) + right + jolt.x.clamp(-farthest, farthest);
                let rect = grid.between_cells(col, row - jolt.y.clamp(-farthest, farthest));
                // A block that hangs during a chain can be clicked where it is, so it has to stay there.
                let rest = match moving && now >= self.hangs_until() {
                    true => grid.between_cells(tile.pos.col.into(), tile.pos.row.into()),
                    false => grid.between_cells(f32::from(tile.pos.col) + right, row),
                };
                c.to_rest = Point { x: rest.x - rect.x, y: rest.y - rect.y };
                self.draw_tile(c, tile, rect, moving);
            }
        }
        c.to_rest = Point::default();
        if let Some((pos, progress)) = miss {
            c.icon(grid.cell_rect(pos), grid.cell * 3 / 4, Icon::Cross, INK.faded(1.0 - progress * progress));
        }
    }

    fn draw_tile(&self, c: &mut Canvas, tile: &Tile, rect: Rect, moving: bool) {
        let scale = if moving { ease_out(c.now.since(tile.born) / GROW) } else { 1.0 };
        if c.high_contrast && scale >= 1.0 {
            let joined = self.tiles.joined_to(tile, if moving { c.now } else { c.now.after(AT_REST) });
            c.sprite(rect, Art::JoinedBlock(tile.color, joined), 1.0);
        } else if tile.charge.is_none() {
            scaled_block(c, rect, tile.color, scale, 1.0);
        }
        if let Some(charge) = tile.charge {
            charged_block(c, rect, tile.color, charge);
            let progress = if c.reduced_motion { 1.0 } else { c.progress(tile.charged, blasts::CHARGING) };
            if progress < 1.0 {
                blasts::draw_charging(c, rect.center().into(), sparks::reach(c, rect.w), progress, charge);
            }
        }
    }

    /// What flies and floats above the blocks.
    pub fn draw_show<'a>(&self, c: &mut Canvas, game: impl Into<Playfield<'a>>, grid: Grid) {
        let game = game.into();
        c.progress(self.counting.1, COUNT_UP);
        c.within(stage(c, grid), |c| {
            triumph::celebrate(c, stage(c, grid), self.cleared);
            triumph::level_sparks(c, grid.rect, self.level_began);
            self.quake.iter().for_each(|quake| quake.draw(c, grid));
            self.bursts.iter().for_each(|burst| burst.draw_over(c, grid));
            self.live_chain(c).into_iter().for_each(|chain| chain.draw_over(c, grid));
            self.callouts.draw(c, grid, game.board(), &self.tiles, c.now < self.hangs_until());
        });
    }

    /// Over the whole window, once the board is cleared.
    pub fn draw_confetti(&self, c: &mut Canvas) {
        triumph::confetti(c, c.window(), self.cleared);
    }
}

/// The show keeps inside the field's rim.
fn stage(c: &Canvas, grid: Grid) -> Rect {
    grid.rect.grow(c.px(4.0))
}

/// The countdown: the next column builds up from the floor, beside a bar that fills with it.
pub fn draw_next_column(c: &mut Canvas, arcade: &Arcade, grid: Grid) {
    let lane = Rect { h: grid.rect.h, y: grid.rect.y, ..grid.between_cells(-ENTRY, 0.0) };
    let ticks_left = arcade.countdown().0 as f32 - c.into_tick;
    let built = if arcade.phase() == Phase::LevelComplete {
        0.0
    } else {
        1.0 - ticks_left / arcade.level().interval().0 as f32
    };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let gap = Rect { x: lane.right(), w: grid.rect.x - lane.right(), ..lane };
    countdown_bar(c, gap.centered((grid.cell / 8).max(1), lane.h), built, grid.cell, GOLD);
    let blocks_built = built * arcade.next_column().len() as f32;
    for (row, &color) in arcade.next_column().iter().enumerate() {
        let grown = (blocks_built - row as f32).clamp(0.0, 1.0);
        scaled_block(
            c,
            grid.between_cells(-ENTRY, row as f32),
            color,
            if c.reduced_motion { grown.ceil() } else { ease_out(grown * 1.5) },
            0.62,
        );
    }
    if arcade.next_column().is_empty() && arcade.phase() != Phase::Over {
        c.icon(lane, grid.cell * 2 / 3, Icon::Check, GREEN);
    }
}

/// Marks the empty columns. With none left it marks the lowest, which look like room and are none.
pub fn draw_warning(c: &mut Canvas, board: &Board, grid: Grid) {
    let lowest = (0..board.width()).map(|col| board.column_height(col)).min().unwrap_or(0);
    let above = Grid { rect: Rect { h: grid.rect.h - i32::from(lowest) * grid.cell, ..grid.rect }, ..grid };
    for col in (0..board.width()).filter(|&col| board.column_height(col) == lowest && lowest < board.height()) {
        mark_column(c, above, col, if lowest == 0 { Icon::Warning } else { Icon::Down }, RED);
    }
}

/// The warning swells and fades once in this many ticks.
const HEARTBEAT: u64 = 60;

/// The next row, under a bar that fills until it comes. `arrived` fades it in.
pub fn draw_next_row(c: &mut Canvas, rush: &Rush, grid: Grid, arrived: f32, danger: Option<Danger>) {
    let lane = Rect { x: grid.rect.x, w: grid.rect.w, ..grid.between_cells(0.0, -ENTRY) };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let gap = Rect { y: grid.rect.bottom(), h: lane.y - grid.rect.bottom(), ..lane };
    let bar = gap.centered(lane.w, (grid.cell / 7).max(1));
    let ticks_left = rush.countdown().0 as f32 - if rush.is_running() { c.into_tick } else { 0.0 };
    let waited = (1.0 - ticks_left / rush.wait().0 as f32).clamp(0.0, 1.0);
    countdown_bar(c, bar, waited, grid.cell, if danger.is_some() { RED } else { GOLD });
    for (col, &color) in rush.next_row().iter().enumerate() {
        scaled_block(c, grid.between_cells(col as f32, -ENTRY), color, 1.0, 0.5 * arrived);
    }
}

/// Turns what room is left red.
pub fn draw_rush_warning(c: &mut Canvas, rush: &Rush, grid: Grid, danger: Danger) {
    let beat = if c.reduced_motion { 0.0 } else { (rush.time().0 % HEARTBEAT) as f32 / HEARTBEAT as f32 };
    // In steps, so that most frames need not draw it again.
    let swell = (3.0 + 3.0 * (beat * TAU).cos()).round() / 6.0;
    let strength = (0.5 - 0.12 * danger.room as f32) * (0.7 + 0.3 * swell);
    for col in 0..rush.board().width() {
        let free = i32::from(rush.board().height() - rush.board().column_height(col));
        let room = Rect { h: free * grid.cell, ..grid.column_rect(col) };
        c.shape(room, 0, Edge::Filled, Rgba::hex(0xff2040).faded(strength), Rgba::hex(0xff2040).faded(strength / 3.0));
    }
}

/// On the corner of the `cell` that is aimed at: the charge that a click would leave there.
pub fn draw_earned(c: &mut Canvas, cell: Rect, clearing: &Clearing) {
    if let Some((color, charge)) = earned(clearing) {
        let side = cell.w * 4 / 5;
        let badge = Rect::new(cell.right() - side * 2 / 3, cell.y - side / 3, side, side);
        // It lies on blocks of its own color.
        c.fill(badge.grow(side / 12), side, SHADOW);
        charge_sign(c, badge, color, charge);
    }
}

/// One line around all that a click takes. If charges go off, all but they turn pale as `lit` goes from 0 to 1.
/// `place` is where a block is just now.
pub fn draw_cleared(c: &mut Canvas, board: &Board, clearing: &Clearing, place: &dyn Fn(Pos) -> Rect, lit: f32) {
    let lit = if clearing.blasts.is_empty() { 0.0 } else { lit };
    for (pos, neighbors) in joined(|| clearing.popped().iter().copied().chain(clearing.hits())) {
        if lit < 1.0 {
            c.sprite(place(pos), Art::Outline(neighbors), 1.0);
        }
        if lit > 0.0 {
            c.sprite(place(pos), Art::BlastOutline(neighbors), lit);
        }
    }
    for blast in &clearing.blasts {
        board.get(blast.at).into_iter().for_each(|color| charged_block(c, place(blast.at), color, blast.charge));
    }
}

/// The charge that a click would leave.
fn earned(clearing: &Clearing) -> Option<(Color, Charge)> {
    clearing.group.as_ref().map(|group| group.color()).zip(clearing.earned)
}

/// The size and points of what a click would clear.
pub fn draw_tag(c: &mut Canvas, board: &Board, grid: Grid, clearing: &Clearing) {
    let size = text::clears((clearing.popped().len() + clearing.hits().count()) as u32, clearing.blasts.len());
    labelled_tag(c, grid, board, clearing.popped(), size, clearing.points, earned(clearing));
}
