//! What each charge looks like as it is earned, and as it goes off.

use super::Grid;
use super::sparks::{self, shock_wave};
use crate::frame::{Rgba, Vec2};
use crate::rules::Pos;
use crate::rules::rush::{Blast, Charge};
use crate::ui::kit::Canvas;
use crate::ui::kit::motion::{arch, ease_out};

const LIFE: f32 = 0.42;
pub const CHARGING: f32 = 0.5;
/// How long a blast takes to reach its farthest block.
const REACH: f32 = 0.11;
const COMET_FLIGHT: f32 = 0.17;
const MOST_COMETS: usize = 32;
const RAINBOW: [u32; 6] = [0xff5a78, 0xffa23a, 0xffe85a, 0x62f08a, 0x52c8ff, 0xc080ff];

pub fn tint(charge: Charge) -> Rgba {
    Rgba::hex(match charge {
        Charge::Cross => 0x4fdcff,
        Charge::Bomb => 0xff8a1e,
        Charge::Nova => 0xff6ae0,
    })
}

/// Seconds from the start of a blast until it bursts the block at `pos`.
pub fn time_to_reach(blast: &Blast, pos: Pos) -> f32 {
    let cells = f32::from(blast.at.col.abs_diff(pos.col)).hypot(blast.at.row.abs_diff(pos.row).into());
    match blast.charge {
        Charge::Cross => REACH * (cells / 9.0).min(1.0),
        Charge::Bomb => REACH * (cells / 3.5).min(1.0),
        Charge::Nova => COMET_FLIGHT * (0.5 + cells / 18.0).min(1.0),
    }
}

/// Light gathers on the block, and it gleams.
pub fn draw_charging(c: &mut Canvas, center: Vec2, cell: f32, progress: f32, charge: Charge) {
    let (gathering, light) = (progress / 0.55, tint(charge).mix(Rgba::WHITE, 0.5));
    if gathering < 1.0 {
        let radius = cell * (2.3 - 1.7 * gathering * gathering);
        for ray in 0..8 {
            let way = Vec2::heading(ray as f32 / 8.0 + 0.12 * gathering);
            let tail = center + way * (radius + 1.1 * cell * arch(gathering));
            c.streak(center + way * radius, tail, 0.16 * cell, light);
        }
    }
    shock_wave(c, center, 1.15 * cell, (progress - 0.5) / 0.5, tint(charge));
    sparks::twinkle(c, center + Vec2::new(-0.3, -0.3) * cell, 0.7 * cell, (progress - 0.5) / 0.5);
}

/// Its broad light, which goes behind the blocks that are left.
pub fn draw_behind(c: &mut Canvas, grid: Grid, blast: &Blast, bomb_radius: u8, age: f32, is_lit: bool) {
    let (progress, cell) = (age / LIFE, grid.cell as f32);
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    let (center, tint, left) = (grid.center_of(blast.at), tint(blast.charge), 1.0 - progress);
    match blast.charge {
        Charge::Cross => {
            let length = cell * (1.5 + 12.0 * age / REACH);
            for way in [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)] {
                for (width, color) in [(0.62, tint.faded(0.45)), (0.36, tint), (0.16, Rgba::WHITE)] {
                    let (along, side) = (way * length, way.across() * (cell * width * left * left.sqrt()));
                    c.quad([center + along, center + side, center - along, center - side], color);
                }
            }
        }
        Charge::Bomb if is_lit => {
            let radius = cell * (f32::from(bomb_radius.min(5)) + 1.2) * ease_out(0.2 + 2.0 * progress);
            c.light(center, radius, tint.faded(1.6 * left));
            c.light(center, 0.65 * radius * left, Rgba::hex(0xfff4c0));
        }
        Charge::Nova if is_lit => {
            sparks::sunburst(c, center, 6.0 * cell * ease_out(2.0 * progress), 0.2 * age, tint.faded(1.4 * left))
        }
        Charge::Bomb | Charge::Nova => {}
    }
}

pub fn draw_over(c: &mut Canvas, grid: Grid, blast: &Blast, bomb_radius: u8, age: f32, has_wave: bool) {
    let (progress, reach) = (age / LIFE, sparks::reach(c, grid.cell));
    if !(0.0..1.0).contains(&progress) {
        return;
    }
    let (center, tint) = (grid.center_of(blast.at), tint(blast.charge));
    let wave = |c: &mut Canvas, radius, progress| {
        if has_wave {
            shock_wave(c, center, radius, progress, tint);
        }
    };
    match blast.charge {
        Charge::Cross => wave(c, 1.3 * reach, 1.5 * progress),
        Charge::Bomb => {
            let radius = grid.cell as f32 * (f32::from(bomb_radius) + 0.6);
            wave(c, radius, progress);
            sparks::streaks(c, center, 1.25 * radius, progress, 12, tint);
        }
        Charge::Nova => {
            wave(c, 2.2 * reach, progress);
            for (&pos, rgb) in blast.hits.iter().take(MOST_COMETS).zip(RAINBOW.into_iter().cycle()) {
                let (flown, way) = (age / time_to_reach(blast, pos), grid.center_of(pos) - center);
                let (head, tail) = (center + way * flown.min(1.0), center + way * (0.6 * flown - 0.25).clamp(0.0, 1.0));
                c.streak(head, tail, 0.2 * reach, Rgba::hex(rgb));
                c.spark(head, 0.5 * reach * (2.0 - flown).clamp(0.0, 1.0), Rgba::WHITE);
            }
        }
    }
    sparks::twinkle(c, center, 1.5 * reach, 1.6 * progress);
}
