//! The daily board.
//!
//! Everything here is frozen: a change to any constant, order or tie-break gives players different boards for the
//! same date. That is why this search shares nothing with the solver, uses only integers and never reads a clock.

use super::deal::Deal;
use crate::rules::{Board, GameNumber, Pos, Rng};
use jiff::civil::Date;

const WIDTH: u8 = 8;
const HEIGHT: u8 = 12;
const COLORS: u8 = 5;
const NUMBERS: u64 = 1_000_000_000;
const BEAM_WIDTH: usize = 24;

/// The clearable board of a date: 8 by 12 with 5 colors, as in the default rules.
pub fn daily(date: Date) -> Deal {
    let day = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut rng = Rng::new(day.cast_unsigned());
    loop {
        let number = GameNumber(rng.below(NUMBERS));
        if let Some(line) = clear(&Board::deal(WIDTH, HEIGHT, COLORS, number)) {
            return Deal { number, line: Some(line) };
        }
    }
}

/// The cells of each color: bit `16 * col + row`.
type Planes = [u128; COLORS as usize];

/// A beam search that keeps the positions with the fewest lone blocks.
fn clear(board: &Board) -> Option<Vec<Pos>> {
    let mut start = Planes::default();
    for (pos, color) in board.blocks() {
        start[color.index()] |= 1 << (16 * pos.col + pos.row);
    }
    let mut beam = vec![(start, Vec::new())];
    while !beam.is_empty() {
        let mut children = Vec::new();
        for (parent, (planes, _)) in beam.iter().enumerate() {
            for group in planes.iter().flat_map(|&plane| groups(plane)) {
                let child = pop(*planes, group);
                if child.iter().all(|plane| plane.count_ones() != 1) {
                    children.push((cost(&child), child, parent, group.trailing_zeros() as u8));
                }
            }
        }
        children.sort_unstable();
        children.dedup_by_key(|&mut (_, planes, ..)| planes);
        children.truncate(BEAM_WIDTH);
        beam = children
            .into_iter()
            .map(|(_, planes, parent, bit)| (planes, [&beam[parent].1[..], &[Pos::new(bit / 16, bit % 16)]].concat()))
            .collect();
        if let Some(index) = beam.iter().position(|(planes, _)| *planes == Planes::default()) {
            return Some(beam.swap_remove(index).1);
        }
    }
    None
}

fn cost(planes: &Planes) -> u32 {
    planes.iter().map(|&plane| 4 * (plane & !beside(plane)).count_ones() + plane.count_ones()).sum()
}

fn beside(cells: u128) -> u128 {
    cells << 1 | cells >> 1 | cells << 16 | cells >> 16
}

fn groups(plane: u128) -> impl Iterator<Item = u128> {
    let mut rest = plane & beside(plane);
    std::iter::from_fn(move || {
        let mut group = 1u128.checked_shl(rest.trailing_zeros())?;
        while beside(group) & rest & !group != 0 {
            group |= beside(group) & rest;
        }
        rest ^= group;
        Some(group)
    })
}

fn pop(mut planes: Planes, mut group: u128) -> Planes {
    while let Some(bit) = group.checked_ilog2() {
        group ^= 1 << bit;
        let column = 0xffff << (bit / 16 * 16);
        let falling = column & u128::MAX << bit;
        planes = planes.map(|plane| plane & !falling | (plane & column) >> 1 & falling);
        if planes.iter().all(|plane| plane & column == 0) {
            let moving = u128::MAX << bit;
            planes = planes.map(|plane| plane & !moving | plane >> 16 & moving);
        }
    }
    planes
}
