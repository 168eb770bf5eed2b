//! The daily board.
//!
//! Everything here is frozen: a change to any constant, order or tie-break gives players different boards for the
//! same date. That is why this search shares nothing with the solver, uses only integers and never reads a clock.

use super::deal::Deal;
use crate::rules::{ClassicRules, GameNumber, Pos, Rng};
use jiff::civil::{Date, date};

/// From this day on, the board gets harder through the week.
const FIRST_GRADED_DAY: Date = date(2027, 1, 1);
/// The name of a day's rules, their width, height and colors, and how many of the trial games must clear its board.
type Recipe = (&'static str, u8, u8, u8, u32);
/// The names of the rules that no shipped difficulty has.
pub const DAILY_ONLY: [&str; 4] = ["monday", "tuesday", "wednesday", "thursday"];
const WEEKDAYS: [Recipe; 5] = [
    (DAILY_ONLY[0], 6, 6, 3, 15),
    (DAILY_ONLY[1], 7, 8, 3, 13),
    (DAILY_ONLY[2], 7, 8, 4, 10),
    (DAILY_ONLY[3], 8, 10, 4, 8),
    ("easy", 8, 12, 4, 4),
];
/// The weekend, and every day before the first graded one.
const FULL_SIZE: Recipe = ("normal", 8, 12, COLORS, 0);
const COLORS: u8 = 5;
const TRIALS: u32 = 16;
/// A trial game misjudges a move by less than this many lone blocks.
const SLOPPINESS: u64 = 3;
const NUMBERS: u64 = 1_000_000_000;
const BEAM_WIDTH: usize = 24;

fn recipe(date: Date) -> Recipe {
    let weekday = WEEKDAYS.get(date.weekday().to_monday_zero_offset() as usize);
    *weekday.filter(|_| date >= FIRST_GRADED_DAY).unwrap_or(&FULL_SIZE)
}

/// The rules of a date's board, with the name of their top 10.
pub fn daily_rules(date: Date) -> (&'static str, ClassicRules) {
    let (name, width, height, colors, _) = recipe(date);
    (name, ClassicRules { width, height, colors, ..ClassicRules::default() })
}

/// The clearable board of a date, under [`daily_rules`].
pub fn daily(date: Date) -> Deal {
    let day = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let (mut rng, (_, rules), (.., wins)) = (Rng::new(day.cast_unsigned()), daily_rules(date), recipe(date));
    loop {
        let number = GameNumber(rng.below(NUMBERS));
        let mut start = Planes::default();
        for (pos, color) in rules.deal(number).blocks() {
            start[color.index()] |= 1 << (16 * pos.col + pos.row);
        }
        if is_forgiving(start, wins, &mut rng)
            && let Some(line) = clear(start)
        {
            return Deal { number, line: Some(line) };
        }
    }
}

/// The cells of each color: bit `16 * col + row`.
type Planes = [u128; COLORS as usize];

/// Whether so many of the trial games clear it. With none asked for, it draws no random number.
fn is_forgiving(start: Planes, wins: u32, rng: &mut Rng) -> bool {
    wins == 0 || (0..TRIALS).filter(|_| !trial_clears(start, rng)).nth((TRIALS - wins) as usize).is_none()
}

/// Plays as one who looks a move ahead for few lone blocks, and not very carefully.
fn trial_clears(mut planes: Planes, rng: &mut Rng) -> bool {
    loop {
        let children = planes.into_iter().flat_map(groups).map(|group| pop(planes, group));
        match children.map(|child| (u64::from(lone(&child)) + rng.below(SLOPPINESS), child)).min() {
            Some((_, child)) => planes = child,
            None => return planes == Planes::default(),
        }
    }
}

/// A beam search that keeps the positions with the fewest lone blocks.
fn clear(start: Planes) -> Option<Vec<Pos>> {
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

fn lone(planes: &Planes) -> u32 {
    planes.iter().map(|&plane| (plane & !beside(plane)).count_ones()).sum()
}

fn cost(planes: &Planes) -> u32 {
    4 * lone(planes) + planes.iter().map(|plane| plane.count_ones()).sum::<u32>()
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
