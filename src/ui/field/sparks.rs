//! What the show is made of. Each piece's path is worked out from a seed and the time, so nothing is stored or
//! stepped, and the game's own random numbers are never touched.

use crate::frame::{Rgba, Vec2};
use crate::rules::Rng;
use crate::ui::kit::Canvas;
use crate::ui::kit::motion::{arch, ease_out};

/// From 0 to 1.
pub fn share(rng: &mut Rng) -> f32 {
    (rng.next_u64() >> 40) as f32 / (1 << 24) as f32
}

/// The length that the show is measured in. On boards of very few or very many cells, it keeps a sensible size.
pub fn reach(c: &Canvas, cell: i32) -> f32 {
    cell.clamp(c.px(22.0), c.px(56.0)) as f32
}

/// Pieces of one block.
pub struct Debris {
    pub from: Vec2,
    pub color: Rgba,
    /// In pixels.
    pub size: f32,
    /// In pixels a second.
    pub speed: f32,
    /// In seconds.
    pub life: f32,
}

impl Debris {
    /// One of them, `age` seconds after it was thrown. Most are shards, and some are sparks.
    pub fn draw(&self, c: &mut Canvas, seed: u64, age: f32) {
        let rng = &mut Rng::new(seed);
        let progress = age / (self.life * (0.65 + 0.35 * share(rng)));
        if !(0.0..1.0).contains(&progress) {
            return;
        }
        let heading = Vec2::heading(share(rng));
        let flown = self.speed * (0.45 + 0.75 * share(rng)) * age * (1.0 - 0.45 * progress);
        let fallen = self.speed * age * (1.9 * age - 0.45);
        let at = self.from + heading * (0.6 * self.size + flown) + Vec2::new(0.0, fallen);
        // They shrink away, since color that fades over other colors turns to mud.
        let size = self.size * (0.65 + 0.5 * share(rng)) * (1.0 - progress * progress * progress);
        if share(rng) < 0.22 {
            return c.spark(at, 1.25 * size, self.color.mix(Rgba::WHITE, 0.85));
        }
        let spin = share(rng) + (share(rng) - 0.5) * 5.0 * age;
        let along = Vec2::heading(spin) * size;
        // It tumbles, too.
        let side = along.across() * (0.5 + 0.25 * Vec2::heading(1.7 * spin).x);
        let [tip, left, heel, right] = [at + along, at + side - along * 0.25, at - along * 0.75, at - side];
        c.quad([tip, left, heel, right], self.color);
        c.quad([tip, left, heel, heel], self.color.mix(Rgba::WHITE, 0.55));
    }
}

/// A ring that spreads to `radius`, and thins away.
pub fn shock_wave(c: &mut Canvas, center: Vec2, radius: f32, progress: f32, tint: Rgba) {
    if (0.0..1.0).contains(&progress) {
        let (now, left) = (radius * (0.15 + 0.85 * ease_out(progress)), 1.0 - progress);
        let width = (0.3 * radius * left).min(0.7 * now).min(40.0 * c.unit.pixels) + 3.0;
        c.wave(center, now, width, tint.mix(Rgba::WHITE, 0.1 + 0.6 * left).faded(1.8 * left));
    }
}

/// Lines of light that shoot out to about `radius`.
pub fn streaks(c: &mut Canvas, center: Vec2, radius: f32, progress: f32, count: u32, tint: Rgba) {
    let rng = &mut Rng::new(u64::from(count) + center.x as u64);
    for index in (0..count).filter(|_| (0.0..1.0).contains(&progress)) {
        let way = Vec2::heading((index as f32 + share(rng)) / count as f32) * (radius * (0.6 + 0.5 * share(rng)));
        let (head, tail) = (0.2 + 0.8 * ease_out(progress), progress.powf(0.8));
        let width = (2.0 * c.unit.pixels + 0.03 * radius) * (1.0 - progress);
        c.streak(center + way * head, center + way * tail, width, tint.mix(Rgba::WHITE, share(rng) * 0.5 + 0.4));
    }
}

/// A wheel of rays, `turned` some of the way round.
pub fn sunburst(c: &mut Canvas, center: Vec2, radius: f32, turned: f32, color: Rgba) {
    const RAYS: u32 = 14;
    for ray in 0..RAYS {
        let length = radius * if ray % 2 == 0 { 1.0 } else { 0.72 };
        c.ray(center, center + Vec2::heading(turned + ray as f32 / RAYS as f32) * length, 0.19 * length, color);
    }
}

/// A star of light that swells and is gone.
pub fn twinkle(c: &mut Canvas, center: Vec2, radius: f32, progress: f32) {
    c.spark(center, radius * arch(progress.max(0.0).sqrt()), Rgba::WHITE);
}
