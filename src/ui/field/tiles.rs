//! How blocks travel to the cells that the rules have already put them in.

use super::Playfield;
use crate::frame::Neighbors;
use crate::rules::rush::{Charge, Clearing, Row};
use crate::rules::{Color, Pop, Pos};
use crate::ui::kit::Moment;
use crate::ui::kit::motion::{arch, ease_out};
use std::collections::BTreeSet;

const FALL_DELAY: f32 = 0.06;
pub const CLOSE_DELAY: f32 = 0.12;
pub const GROW: f32 = 0.12;
/// How far outside the field the next column or row waits, in cells.
pub const ENTRY: f32 = 1.3;

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub pos: Pos,
    pub color: Color,
    /// When it began to grow from nothing.
    pub born: Moment,
    pub charge: Option<Charge>,
    /// When it earned that.
    pub charged: Moment,
    across: Travel,
    down: Travel,
    /// Apart from `down`, as a row may rise under a block that is falling.
    lift: Travel,
}

impl Tile {
    fn new(pos: Pos, color: Color) -> Tile {
        let [across, down, lift] = [Travel::Rest; 3];
        Tile { pos, color, born: Moment::LONG_AGO, charge: None, charged: Moment::LONG_AGO, across, down, lift }
    }

    /// Rightward and upward from its cell.
    pub fn offset(&self, now: Moment) -> (f32, f32) {
        (self.across.offset(now), self.down.offset(now) + self.lift.offset(now))
    }

    /// A block that is already on its way goes on from where it is.
    fn glide_to_column(&mut self, col: u8, now: Moment, start: Moment) {
        if col != self.pos.col {
            self.across =
                Travel::Glide { from: self.across.offset(now) + f32::from(self.pos.col) - f32::from(col), start };
            self.pos.col = col;
        }
    }

    fn distance_to_row(&self, row: u8, now: Moment) -> f32 {
        self.down.offset(now) + f32::from(self.pos.row) - f32::from(row)
    }
}

/// The board's blocks, in the board's order.
pub struct Tiles {
    tiles: Vec<Tile>,
    /// When the last of them comes to rest.
    settled: Moment,
    /// The way of the newest row.
    floor: Travel,
}

impl Tiles {
    pub fn new(game: &dyn Playfield) -> Tiles {
        let charges = game.charges();
        let charge = |pos| charges.binary_search_by_key(&pos, |&(at, _)| at).ok().map(|index| charges[index].1);
        let tile = |(pos, color)| Tile { charge: charge(pos), ..Tile::new(pos, color) };
        Tiles { tiles: game.board().blocks().map(tile).collect(), settled: Moment::LONG_AGO, floor: Travel::Rest }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter()
    }

    pub fn get(&self, pos: Pos) -> Option<&Tile> {
        self.tiles.binary_search_by_key(&pos, |tile| tile.pos).ok().map(|index| &self.tiles[index])
    }

    /// Those around `tile` that are of its color, and move as one with it.
    pub fn joined_to(&self, tile: &Tile, now: Moment) -> Neighbors {
        let is_joined = |other: &Tile| {
            let ((x, y), (other_x, other_y)) = (tile.offset(now), other.offset(now));
            (x - other_x).abs() + (y - other_y).abs() < 0.02 && now >= other.born.after(GROW)
        };
        Neighbors::from_fn(|right, down| {
            self.get(tile.pos.step(right, -down)).is_some_and(|other| other.color == tile.color && is_joined(other))
        })
    }

    pub fn are_moving(&self, now: Moment) -> bool {
        now < self.settled
    }

    /// Returns when the first block lands, if any falls.
    pub fn pop(&mut self, pop: &Pop, now: Moment) -> Option<Moment> {
        self.tiles.retain(|tile| !pop.group.contains(tile.pos));
        self.fall(&pop.closed_columns, now, now)
    }

    /// Like [`Tiles::pop`], but the blocks hang until `release`.
    pub fn clear(&mut self, clearing: &Clearing, now: Moment, release: Moment) -> Option<Moment> {
        let removed: BTreeSet<Pos> = clearing.removed().collect();
        self.tiles.retain(|tile| !removed.contains(&tile.pos));
        self.tiles
            .iter_mut()
            .filter(|tile| tile.pos == clearing.at)
            .for_each(|tile| (tile.charge, tile.charged) = (clearing.earned, now));
        self.fall(&[], now, release)
    }

    /// The row pushes up from `start`.
    pub fn rise(&mut self, row: &Row, height: u8, now: Moment, start: Moment) {
        let lower = |lift: Travel| Travel::Glide { from: lift.offset(now) - 1.0, start };
        for tile in self.tiles.iter_mut().filter(|tile| row.follow(tile.pos) != tile.pos) {
            tile.pos = row.follow(tile.pos);
            match &mut tile.down {
                // One that has yet to fall just falls less far.
                Travel::Fall { from, start } if now < *start && *from >= 1.0 => *from -= 1.0,
                _ => tile.lift = lower(tile.lift),
            }
        }
        self.floor = Travel::Glide { from: (self.floor.offset(now) - 1.0).min(-ENTRY), start };
        let lift = self.floor;
        self.add((0..).zip(&row.colors).map(|(col, &color)| match row.spills.iter().find(|spill| spill.0 == col) {
            None => Tile { lift, ..Tile::new(Pos::new(col, 0), color) },
            Some(&(_, to)) => {
                let down = Travel::Fall { from: (height - 1 - to.row).into(), start: start.after(GROW) };
                Tile { born: start, down, ..Tile::new(to, color) }
            }
        }));
    }

    /// How far the newest row still has to rise, in cells.
    pub fn floor_depth(&self, now: Moment) -> f32 {
        -self.floor.offset(now)
    }

    /// Lets go of the blocks that hang.
    pub fn hurry(&mut self, now: Moment) {
        self.floor.hurry(now);
        for tile in &mut self.tiles {
            tile.down.hurry(now);
            tile.lift.hurry(now);
            tile.born = tile.born.min(now);
        }
    }

    fn fall(&mut self, closed_columns: &[u8], now: Moment, release: Moment) -> Option<Moment> {
        let mut landing: Option<Moment> = None;
        for column in self.tiles.chunk_by_mut(|a, b| a.pos.col == b.pos.col) {
            let closed = closed_columns.partition_point(|&gap| gap < column[0].pos.col) as u8;
            for (row, tile) in (0..).zip(column) {
                if row != tile.pos.row {
                    let (from, start) = (tile.distance_to_row(row, now), release.after(FALL_DELAY));
                    let lands = start.after(fall_time(from));
                    (tile.down, tile.pos.row) = (Travel::Fall { from, start }, row);
                    landing = Some(landing.map_or(lands, |first| first.min(lands)));
                }
                tile.glide_to_column(tile.pos.col - closed, now, now.after(CLOSE_DELAY));
            }
        }
        self.add([]);
        landing
    }

    /// Undoes a pop. Returns whether any block rises.
    pub fn restore(&mut self, pop: &Pop, now: Moment) -> bool {
        let mut rises = false;
        for column in self.tiles.chunk_by_mut(|a, b| a.pos.col == b.pos.col) {
            let col = pop.closed_columns.iter().fold(column[0].pos.col, |col, &gap| col + u8::from(col >= gap));
            let rows = (0..).filter(|&row| !pop.group.contains(Pos::new(col, row)));
            for (tile, row) in column.iter_mut().zip(rows) {
                tile.glide_to_column(col, now, now);
                if row != tile.pos.row {
                    (tile.down, tile.pos.row) =
                        (Travel::Glide { from: tile.distance_to_row(row, now), start: now }, row);
                    rises = true;
                }
            }
        }
        self.add(
            pop.group.blocks().iter().map(|&pos| Tile { born: now.after(0.04), ..Tile::new(pos, pop.group.color()) }),
        );
        rises
    }

    pub fn push_column(&mut self, gap: u8, colors: &[Color], now: Moment) {
        for tile in self.tiles.iter_mut().filter(|tile| tile.pos.col < gap) {
            tile.glide_to_column(tile.pos.col + 1, now, now);
        }
        let across = Travel::Glide { from: -ENTRY, start: now };
        self.add((0..).zip(colors).map(|(row, &color)| Tile { across, ..Tile::new(Pos::new(0, row), color) }));
    }

    /// It appears once the columns have moved, and hangs a moment to be noticed. Returns when it appears.
    pub fn drop_stray(&mut self, from: Pos, to: Pos, color: Color, now: Moment) -> Moment {
        let born = now.after(GLIDE / 2.0);
        let down = Travel::Fall { from: (from.row - to.row).into(), start: born.after(GROW) };
        self.add([Tile { born, down, ..Tile::new(to, color) }]);
        born
    }

    fn add(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        self.tiles.extend(tiles);
        self.tiles.sort_by_key(|tile| tile.pos);
        let ends = self
            .tiles
            .iter()
            .map(|tile| tile.across.end().max(tile.down.end()).max(tile.lift.end()).max(tile.born.after(GROW)));
        self.settled = ends.max().unwrap_or(Moment::LONG_AGO);
    }
}

/// In cells per second, per second.
const GRAVITY: f32 = 105.0;
const BOUNCE: f32 = 0.11;
const GLIDE: f32 = 0.17;

/// One axis of a block's way: how far it is from its cell, in cells.
#[derive(Clone, Copy, Debug)]
enum Travel {
    Rest,
    Glide { from: f32, start: Moment },
    Fall { from: f32, start: Moment },
}

impl Travel {
    fn offset(self, now: Moment) -> f32 {
        match self {
            Travel::Rest => 0.0,
            Travel::Glide { from, start } => from * (1.0 - ease_out(now.since(start) / GLIDE)),
            Travel::Fall { from, start } => {
                let time = now.since(start).max(0.0);
                let fallen = 0.5 * GRAVITY * time * time;
                let bounce = || (0.04 + 0.02 * from).min(0.13) * arch((time - fall_time(from)) / BOUNCE);
                if fallen < from { from - fallen } else { bounce() }
            }
        }
    }

    /// Starts now, if it was still waiting to.
    fn hurry(&mut self, now: Moment) {
        if let Travel::Glide { start, .. } | Travel::Fall { start, .. } = self {
            *start = now.min(*start);
        }
    }

    fn end(self) -> Moment {
        match self {
            Travel::Rest => Moment::LONG_AGO,
            Travel::Glide { start, .. } => start.after(GLIDE),
            Travel::Fall { from, start } => start.after(fall_time(from) + BOUNCE),
        }
    }
}

fn fall_time(cells: f32) -> f32 {
    (2.0 * cells.max(0.0) / GRAVITY).sqrt()
}
