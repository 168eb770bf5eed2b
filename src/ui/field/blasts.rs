//! What each charge looks like as it goes off. Each lights its own cells once, so a chain does not flash.

use super::Grid;
use crate::frame::{Edge, Icon, Point, Rect, Rgba};
use crate::rules::Pos;
use crate::rules::rush::{Blast, Charge};
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::{Canvas, Moment};

const LIFE: f32 = 0.38;
/// How long a blast takes to reach its farthest block.
const REACH: f32 = 0.11;
const COMET_FLIGHT: f32 = 0.17;
/// Each size of a ring or a beam is a cached picture, so there are only so many.
const STEPS: f32 = 12.0;
const MOST_COMETS: usize = 48;

pub fn tint(charge: Charge) -> Rgba {
    Rgba::hex(match charge {
        Charge::Cross => 0x6fe8ff,
        Charge::Bomb => 0xff9a2e,
        Charge::Nova => 0xff8ae6,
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

pub fn draw(c: &mut Canvas, grid: Grid, blast: &Blast, bomb_radius: u8, start: Moment) {
    let (age, progress) = (c.now.since(start), c.progress(start, LIFE));
    if age < 0.0 || progress >= 1.0 {
        return;
    }
    let (cell, tint) = (grid.cell_rect(blast.at), tint(blast.charge));
    match blast.charge {
        Charge::Cross => beams(c, grid, cell, age, tint),
        Charge::Bomb => {
            let radius = (grid.cell * (2 * i32::from(bomb_radius) + 1) / 2).min(grid.rect.w / 2);
            shock_wave(c, cell.center(), radius, progress, tint);
            shock_wave(c, cell.center(), radius * 2 / 3, progress * 1.4, Rgba::hex(0xffe9a0));
        }
        Charge::Nova => {
            shock_wave(c, cell.center(), (2 * grid.cell).min(grid.rect.w / 2), progress, tint);
            for &pos in blast.hits.iter().take(MOST_COMETS) {
                comet(c, cell.center(), grid.cell_rect(pos), age / time_to_reach(blast, pos), tint);
            }
        }
    }
    let flare = grid.cell.min(c.px(60.0)) as f32 * 2.6 * stepped(1.0 - progress);
    c.icon(cell, flare as i32, Icon::Spark, Rgba::WHITE.faded(2.0 * (1.0 - progress)));
}

/// A ring that spreads to `radius` and fades.
pub fn shock_wave(c: &mut Canvas, center: Point, radius: i32, progress: f32, tint: Rgba) {
    if progress < 1.0 {
        let now = (radius as f32 * stepped(0.15 + 0.85 * ease_out(progress * 1.5))) as i32;
        let (disc, opacity) = (Rect::around(center, 2 * now, 2 * now), (1.6 * (1.0 - progress)).min(1.0));
        let haze = tint.faded(0.85 * opacity);
        c.shape(disc, now, Edge::Vignette(now / 2), haze, haze);
        c.ring(disc, now, (radius / 22).max(2), tint.mix(Rgba::WHITE, 0.7).faded(opacity));
    }
}

/// They shoot out along the row and the column, and then thin away.
fn beams(c: &mut Canvas, grid: Grid, cell: Rect, age: f32, tint: Rgba) {
    let length = (grid.cell as f32 * (1.0 + 18.0 * age / REACH)) as i32;
    let left = 1.0 - age / LIFE;
    for (share, color) in [(1.0, tint.faded(0.4)), (0.6, tint.faded(0.85)), (0.28, Rgba::WHITE)] {
        let width = (grid.cell as f32 * share * stepped(left)) as i32;
        for beam in [cell.centered(length, width), cell.centered(width, length)] {
            c.fill(beam.clip(grid.rect), width / 2, color.faded(2.0 * left));
        }
    }
}

/// A spark with a tail, on its way to a block.
fn comet(c: &mut Canvas, from: Point, target: Rect, flown: f32, tint: Rgba) {
    let to = target.center();
    for behind in (0..6).rev() {
        let share = flown - 0.09 * behind as f32;
        if (0.0..1.0).contains(&share) {
            let along = |from: i32, to: i32| from + ((to - from) as f32 * share) as i32;
            let at = Rect::around(Point { x: along(from.x, to.x), y: along(from.y, to.y) }, 0, 0);
            c.icon(at, target.w * (8 - behind) / 9, Icon::Spark, Rgba::WHITE.mix(tint, behind as f32 / 5.0));
        }
    }
}

fn stepped(share: f32) -> f32 {
    (share * STEPS).ceil() / STEPS
}
