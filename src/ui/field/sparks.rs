//! The show around a pop or a win. Each piece's path is worked out from a seed and the time, so
//! nothing is stored or stepped, and the game's own random numbers are never touched.

use super::Grid;
use super::blocks::scaled_block;
use crate::frame::{Icon, Point, Rect, Rgba};
use crate::rules::{Color, Pop, Pos, Rng};
use crate::ui::kit::Canvas;
use crate::ui::kit::motion::{Moment, ease_out};
use crate::ui::kit::style::{DISPLAY, GOLD, HEADING, INK, TITLE};
use crate::ui::text;
use std::f32::consts::TAU;

const SHRINK: f32 = 0.12;
const FLIGHT: f32 = 0.45;
const FLOAT: f32 = 0.75;
const MAX_PIECES: u32 = 90;
/// A group this large gets golden points.
const BIG: u32 = 8;

pub struct Burst {
    pop: Pop,
    start: Moment,
    seed: u64,
}

/// From 0 to 1.
pub fn share(rng: &mut Rng) -> f32 {
    (rng.next_u64() >> 40) as f32 / (1 << 24) as f32
}

impl Burst {
    pub fn new(pop: &Pop, start: Moment, seed: u64) -> Burst {
        Burst { pop: pop.clone(), start, seed }
    }

    pub fn is_over(&self, now: Moment) -> bool {
        now.since(self.start) >= FLOAT
    }

    pub fn has_points_over(&self, at: Pos, now: Moment) -> bool {
        self.pop.at == at && self.pop.points != 0 && !self.is_over(now)
    }

    /// The popped blocks, shrinking about their centers.
    pub fn draw_blocks(&self, c: &mut Canvas, grid: Grid) {
        let progress = c.progress(self.start, SHRINK);
        if progress < 1.0 {
            for &pos in self.pop.group.blocks() {
                // A step smaller from the start, so that the click shows in its very first frame.
                scaled_block(c, grid.cell_rect(pos), self.pop.group.color(), 0.88 * (1.0 - progress.powf(1.5)), 1.0);
            }
        }
    }

    pub fn draw_show(&self, c: &mut Canvas, grid: Grid) {
        if !self.is_over(c.now) {
            if !c.reduced_motion {
                self.draw_pieces(c, grid);
            }
            self.draw_points(c, grid);
        }
    }

    fn draw_pieces(&self, c: &mut Canvas, grid: Grid) {
        let (blocks, size) = (self.pop.group.blocks(), self.pop.group.size());
        let (age, color) = (c.now.since(self.start), self.pop.group.color());
        // On boards of very few or very many cells, the show keeps a sensible size.
        let reach = grid.cell.clamp(c.px(22.0), c.px(56.0));
        let count = (2 + 2 * size).min(MAX_PIECES);
        let force = 2.2 + (size as f32).sqrt().min(5.0) * 0.55;
        let mut rng = Rng::new(self.seed);
        for index in 0..count {
            let from = grid.cell_rect(blocks[(index * size / count) as usize]).center();
            let (angle, speed) = (share(&mut rng) * TAU, force * (0.5 + 0.7 * share(&mut rng)));
            let left = 1.0 - age / (FLIGHT * (0.6 + 0.4 * share(&mut rng)));
            if left <= 0.0 {
                continue;
            }
            let flown = speed * age * (1.0 - 0.6 * age);
            let (x, y) = (angle.cos() * flown, angle.sin() * flown - 1.6 * age + 8.0 * age * age);
            let at = Point { x: from.x + (x * reach as f32) as i32, y: from.y + (y * reach as f32) as i32 };
            piece(c, at, reach, left, color, index % 3 == 0);
        }
    }

    fn draw_points(&self, c: &mut Canvas, grid: Grid) {
        if self.pop.points == 0 {
            return;
        }
        let size = self.pop.group.size();
        let progress = c.progress(self.start, FLOAT);
        let style = [(20, DISPLAY), (5, TITLE)].into_iter().find(|tier| size >= tier.0).map_or(HEADING, |tier| tier.1);
        let height = style.size.units();
        let color = if size >= BIG { GOLD } else { INK };
        let style = style.colored(color.faded(3.5 * (1.0 - progress))).with_halo();
        let rise = if c.reduced_motion { 0 } else { c.px((20.0 + height) * ease_out(progress)) };
        let points = text::gain(self.pop.points);
        let area = grid.cell_rect(self.pop.at).centered(c.measure(&points, style), c.px(height));
        c.text(area.shift(0, -rise).nudge_into(c.window()), points, style);
    }
}

/// A chip of a block, or a spark, with `left` of its life to go.
pub fn piece(c: &mut Canvas, at: Point, reach: i32, left: f32, color: Color, is_spark: bool) {
    let (side, opacity) = (reach * (2 + (left * 3.0) as i32) / 14, (left * 3.0).min(1.0));
    let light = Rgba::of_block(color).mix(Rgba::WHITE, 0.25).faded(opacity);
    if is_spark {
        c.icon(Rect::around(at, 0, 0), 2 * side, Icon::Spark, light.mix(Rgba::WHITE.faded(opacity), 0.7));
    } else {
        c.fill(Rect::around(at, side, side), side / 3, light);
    }
}

/// Fireworks over a cleared board. They go off one after another, slowly enough not to flash.
pub fn celebrate(c: &mut Canvas, area: Rect, since: Moment) {
    const SHELLS: usize = 7;
    const STAGGER: f32 = 0.36;
    const LIFE: f32 = 1.2;
    const RAYS: u32 = 26;
    if c.reduced_motion || c.progress(since, SHELLS as f32 * STAGGER + LIFE) >= 1.0 {
        return;
    }
    for shell in 0..SHELLS {
        let progress = (c.now.since(since) - shell as f32 * STAGGER) / LIFE;
        if !(0.0..1.0).contains(&progress) {
            continue;
        }
        let mut rng = Rng::new(shell as u64);
        let across = if shell % 2 == 0 { 0.2 } else { 0.6 } + 0.2 * share(&mut rng);
        let center =
            (area.x as f32 + area.w as f32 * across, area.y as f32 + area.h as f32 * (0.4 + 0.4 * share(&mut rng)));
        let color = Rgba::of_block(Color::ALL[(shell + 1) % 8]).mix(Rgba::WHITE, 0.3).faded(2.5 * (1.0 - progress));
        for ray in 0..RAYS {
            let angle = (ray as f32 + share(&mut rng)) / RAYS as f32 * TAU;
            let radius = c.unit.pixels * (50.0 + 70.0 * share(&mut rng)) * ease_out(progress);
            let sag = c.unit.pixels * 50.0 * progress * progress;
            let at = Point {
                x: (center.0 + angle.cos() * radius) as i32,
                y: (center.1 + angle.sin() * radius + sag) as i32,
            };
            c.icon(Rect::around(at, 0, 0), c.px(12.0 + 6.0 * (ray % 3) as f32), Icon::Spark, color);
        }
    }
}
