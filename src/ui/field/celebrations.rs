//! The show for a new level, a win and a loss.

use super::blocks::scaled_block;
use super::sparks::{Debris, share};
use super::{Grid, sparks};
use crate::frame::{Edge, Rect, Rgba, Vec2};
use crate::rules::{Board, Color, Rng};
use crate::ui::kit::motion::{arch, ease_out};
use crate::ui::kit::style::GOLD;
use crate::ui::kit::{Canvas, Moment};

const SWEEP: f32 = 0.9;
const SHELLS: u64 = 8;
/// Slow enough not to flash.
const BETWEEN_SHELLS: f32 = 0.3;
const CLIMB: f32 = 0.22;
const BLOOM: f32 = 1.0;
const CONFETTI: u64 = 130;
const CONFETTI_LIFE: f32 = 2.9;

fn festive(index: u64) -> Rgba {
    Rgba::of_block(Color::ALL[[1, 6, 7, 3, 5, 2, 0][index as usize % 7]]).mix(Rgba::WHITE, 0.15)
}

/// In shares of its width and height.
fn place_in(area: Rect, x: f32, y: f32) -> Vec2 {
    Vec2::new(area.x as f32 + area.w as f32 * x, area.y as f32 + area.h as f32 * y)
}

/// A band of light that climbs the field, as the new sky climbs the window. It goes behind the blocks.
pub fn level_light(c: &mut Canvas, area: Rect, since: Moment) {
    let progress = c.progress(since, SWEEP);
    if progress < 1.0 && !c.reduced_motion {
        let (tint, height) = (c.sky.look().rim[0], area.h / 5);
        let top = area.bottom() - ((area.h + height) as f32 * progress) as i32;
        let band = Rect { y: top, h: height, ..area }.clip(area);
        let strength = |y: i32| tint.faded(0.5 * (1.0 - (y - top) as f32 / height.max(1) as f32));
        c.shape(band, 0, Edge::Filled, strength(band.y), strength(band.bottom()));
    }
}

/// The sparks that rise with it.
pub fn level_sparks(c: &mut Canvas, area: Rect, since: Moment) {
    let (progress, unit, rng) = (c.progress(since, 1.2 * SWEEP), c.unit.pixels, &mut Rng::new(3));
    for index in (0..22).filter(|_| progress < 1.0) {
        let head = place_in(area, (index as f32 + share(rng)) / 22.0, 1.0 + 0.25 * share(rng) - 1.55 * progress);
        let (size, tint) = (unit * (0.6 + 0.6 * share(rng)), c.sky.look().rim[0]);
        c.streak(head, head + Vec2::new(0.0, 80.0 * size), 4.0 * size, tint);
        c.spark(head, 12.0 * size, Rgba::WHITE);
    }
}

/// Rays and fireworks over a field that is won.
pub fn celebrate(c: &mut Canvas, area: Rect, since: Moment) {
    let progress = c.progress(since, SHELLS as f32 * BETWEEN_SHELLS + CLIMB + BLOOM);
    if c.reduced_motion || progress >= 1.0 {
        return;
    }
    let (age, span) = (c.now.since(since), area.w.max(area.h) as f32);
    c.within(area, |c| {
        let color = GOLD.faded(0.5 * arch(progress.powf(0.6)));
        sparks::sunburst(c, place_in(area, 0.5, 0.45), 0.75 * span * ease_out(1.5 * age), 0.03 * age, color);
        for shell in 0..SHELLS {
            let rng = &mut Rng::new(shell);
            let across = [0.22, 0.74, 0.45][shell as usize % 3] + 0.08 * share(rng);
            // Low, since a card soon covers the top.
            let (foot, top) = (place_in(area, across, 1.0), place_in(area, across, 0.55 + 0.22 * share(rng)));
            let radius = (span / 3.0).min(c.unit.pixels * (105.0 + 45.0 * share(rng)));
            firework(c, foot, top, radius, age - shell as f32 * BETWEEN_SHELLS, festive(shell));
        }
    });
}

fn firework(c: &mut Canvas, foot: Vec2, center: Vec2, radius: f32, age: f32, color: Rgba) {
    const STARS: u32 = 30;
    let (unit, progress) = (c.unit.pixels, (age - CLIMB) / BLOOM);
    if (0.0..CLIMB).contains(&age) {
        let at = |share: f32| foot + (center - foot) * share;
        c.streak(at(age / CLIMB), at(age / CLIMB - 0.5), 5.0 * unit, color.mix(Rgba::WHITE, 0.7));
    }
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    let (rng, left) = (&mut Rng::new(radius as u64), 1.0 - progress);
    c.light(center, 0.9 * radius, color.faded(0.7 - 1.6 * progress));
    for star in 0..STARS {
        let speed = [1.0, 0.55, 0.85][star as usize % 3] + 0.1 * share(rng);
        let way = Vec2::heading((star as f32 + 0.5 * share(rng)) / STARS as f32) * (radius * speed);
        let at = |time: f32| center + way * ease_out(time) + Vec2::new(0.0, 0.4 * radius * time * time);
        c.streak(at(progress), at((0.75 * progress - 0.08).max(0.0)), 6.0 * unit * left.sqrt(), color);
        c.spark(at(progress), 10.0 * unit * left.sqrt(), color.mix(Rgba::WHITE, 0.75));
    }
}

/// Shot from both bottom corners of `area`, to flutter down over it.
pub fn confetti(c: &mut Canvas, area: Rect, since: Moment) {
    if c.reduced_motion || c.progress(since, CONFETTI_LIFE) >= 1.0 {
        return;
    }
    let (age, unit) = (c.now.since(since), c.unit.pixels);
    c.within(area, |c| {
        for index in 0..CONFETTI {
            let rng = &mut Rng::new(index);
            let time = age - 0.25 * share(rng);
            let flown = 1.0 - (-4.0 * time).exp();
            let (inward, height) = (0.62 * share(rng) * flown, (0.5 + 0.75 * share(rng)) * flown);
            let phase = share(rng) + time * (0.8 + share(rng));
            let x = if index % 2 == 0 { inward } else { 1.0 - inward } + 0.012 * Vec2::heading(phase).x;
            let at = place_in(area, x, 1.0 - height + (0.2 + 0.14 * share(rng)) * time);
            let size = unit * (5.0 + 3.0 * share(rng)) * (2.0 * (CONFETTI_LIFE - age)).min(1.0);
            let (along, facing) = (Vec2::heading(0.6 * phase) * size, Vec2::heading(1.3 * phase).y);
            let side = along.across() * (0.6 * facing);
            let color = festive(index).mix(if facing > 0.0 { Rgba::WHITE } else { Rgba::BLACK }, 0.2 * facing.abs());
            if time > 0.0 {
                c.quad([at + along + side, at + along - side, at - along - side, at - along + side], color);
            }
        }
    });
}

const SHRINK: f32 = 0.2;
const DEBRIS: f32 = 0.55;
const MOST_PIECES: u32 = 140;

pub fn collapse(c: &mut Canvas, board: &Board, grid: Grid, start: Moment) {
    let start = if c.reduced_motion { Moment::LONG_AGO } else { start };
    c.progress(start, SWEEP + DEBRIS);
    let (now, reach) = (c.now, sparks::reach(c, grid.cell));
    let ages = || {
        board.blocks().map(move |(pos, color)| {
            // A ragged front looks like rubble, where a straight one would be a wipe.
            let rows_down = f32::from(board.height() - 1 - pos.row) + f32::from(pos.col % 4 * 3 % 4) / 2.0;
            (pos, color, now.since(start) - SWEEP * rows_down / (f32::from(board.height()) + 1.0))
        })
    };
    for (pos, color, age) in ages() {
        if age > 0.0 {
            scaled_block(c, grid.cell_rect(pos), color, 1.0, 0.22);
        }
        if age < SHRINK {
            scaled_block(c, grid.cell_rect(pos), color, 1.0 - (age / SHRINK).max(0.0), 1.0);
        }
    }
    c.within(grid.rect, |c| {
        for (seed, (pos, color, age)) in
            (0..).zip(ages().step_by(board.block_count().div_ceil(MOST_PIECES).max(1) as usize))
        {
            let (from, color) = (grid.center_of(pos), Rgba::of_block(color));
            Debris { from, color, size: 0.34 * reach, speed: 3.5 * reach, life: DEBRIS }.draw(c, seed, age);
        }
    });
}
