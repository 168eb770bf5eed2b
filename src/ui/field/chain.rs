//! Charges going off one after another. The rules have already cleared the blocks; these are their ghosts.

use super::blocks::{charged_block, scaled_block};
use super::sparks::{piece, share};
use super::tiles::Tiles;
use super::{Grid, blasts, tones};
use crate::audio::{Cue, Sound};
use crate::frame::{Point, Rect, Rgba};
use crate::rules::rush::{Blast, Charge, Clearing};
use crate::rules::{Color, Pos, Rng, Score};
use crate::ui::kit::motion::{arch, ease_out};
use crate::ui::kit::style::{DISPLAY, GOLD, INK, TITLE};
use crate::ui::kit::{Canvas, Feedback, Moment};
use crate::ui::text;
use std::f32::consts::TAU;

/// From one blast to the next, unless the chain would then take longer than [`LONGEST`].
const STAGGER: f32 = 0.13;
const LONGEST: f32 = 0.5;
const SHRINK: f32 = 0.13;
const DEBRIS: f32 = 0.5;
const TOTAL_STAYS: f32 = 0.9;
const TREMOR: f32 = 0.2;
/// More than these would be a blur and a din.
const MOST_BLASTS: usize = 24;
const MOST_SOUNDS: usize = 8;
const MOST_PIECES: usize = 150;

struct Ghost {
    pos: Pos,
    color: Color,
    charge: Option<Charge>,
    bursts: Moment,
}

pub struct Chain {
    /// Each with when it goes off.
    blasts: Vec<(Moment, Blast)>,
    ghosts: Vec<Ghost>,
    bomb_radius: u8,
    points: Score,
    /// When the last ghost bursts. The blocks above hang until then.
    pub end: Moment,
}

impl Chain {
    /// `tiles` are as they were before the click. With `at_once`, nothing waits its turn.
    pub fn new(clearing: &Clearing, tiles: &Tiles, bomb_radius: u8, now: Moment, at_once: bool) -> Chain {
        let pace = if at_once { 0.0 } else { 1.0 };
        let stagger = pace * STAGGER.min(LONGEST / clearing.blasts.len() as f32);
        let start = |link: usize| now.after(stagger * link as f32);
        let ghost =
            |pos, bursts| tiles.get(pos).map(|tile| Ghost { pos, color: tile.color, charge: tile.charge, bursts });
        let mut ghosts = Vec::new();
        for (link, blast) in clearing.blasts.iter().enumerate() {
            ghosts.extend(ghost(blast.at, start(link)));
            let hit = blast.hits.iter().map(|&pos| (pos, start(link).after(pace * blasts::time_to_reach(blast, pos))));
            // A charge that is hit stays for its own turn.
            ghosts.extend(hit.filter_map(|(pos, when)| ghost(pos, when)).filter(|ghost| ghost.charge.is_none()));
        }
        Chain {
            blasts: (0..).map(start).zip(clearing.blasts.iter().cloned()).collect(),
            end: ghosts.iter().map(|ghost| ghost.bursts).max().unwrap_or(now),
            ghosts,
            bomb_radius,
            points: clearing.points,
        }
    }

    /// Each blast is a step higher than the last.
    pub fn sound(&self, width: u8, feedback: &mut Feedback) {
        let links = self.blasts.len() as u32;
        for (step, (start, blast)) in (0..).zip(self.blasts.iter().step_by(self.blasts.len().div_ceil(MOST_SOUNDS))) {
            let sound = match blast.charge {
                Charge::Cross => Sound::Cross,
                Charge::Bomb => Sound::Bomb,
                Charge::Nova => Sound::Nova,
            };
            let pan = tones::pan_of_column(blast.at.col, width);
            feedback.cue(*start, Cue::new(sound).pitched(tones::scale_step(step)).panned(pan));
        }
        if links > 1 {
            feedback.cue(self.end, Cue::new(Sound::Chain).pitched(tones::scale_step(links - 2)));
        }
        feedback.rumble((45 + 10 * links).min(100) as u8, (60 + 90 * links).min(550));
    }

    /// The ghosts make way for a new move. The count and the points stay.
    pub fn hurry(&mut self, now: Moment) {
        self.blasts.iter_mut().for_each(|(start, _)| *start = now.min(*start));
        self.ghosts.iter_mut().for_each(|ghost| ghost.bursts = now.min(ghost.bursts));
        self.end = self.end.min(now);
    }

    pub fn is_over(&self, now: Moment) -> bool {
        now.since(self.end) >= TOTAL_STAYS
    }

    /// How far the latest blast throws the blocks sideways, in cells.
    pub fn tremor(&self, now: Moment) -> f32 {
        self.latest(now).map_or(0.0, |(count, since)| {
            (0.025 + 0.015 * count.min(5) as f32) * (1.0 - since / TREMOR).max(0.0) * (since / TREMOR * 2.0 * TAU).sin()
        })
    }

    /// How many have gone off, and how long ago the last of them did.
    fn latest(&self, now: Moment) -> Option<(usize, f32)> {
        let count = self.blasts.partition_point(|&(start, _)| start <= now);
        Some((count, now.since(self.blasts[count.checked_sub(1)?].0)))
    }

    pub fn draw_ghosts(&self, c: &mut Canvas, grid: Grid) {
        for ghost in &self.ghosts {
            let (rect, progress) = (grid.cell_rect(ghost.pos), c.progress(ghost.bursts, SHRINK));
            match ghost.charge {
                Some(charge) if c.now < ghost.bursts => charged_block(c, rect, ghost.color, charge),
                _ if c.now < ghost.bursts => scaled_block(c, rect, ghost.color, 1.0, 1.0),
                _ => scaled_block(c, rect, ghost.color, 0.88 * (1.0 - progress.powf(1.5)), 1.0),
            }
        }
    }

    pub fn draw_blasts(&self, c: &mut Canvas, grid: Grid) {
        for (start, blast) in self.blasts.iter().take(MOST_BLASTS) {
            blasts::draw(c, grid, blast, self.bomb_radius, *start);
        }
        let reach = grid.cell.clamp(c.px(22.0), c.px(56.0));
        let mut rng = Rng::new(self.points as u64);
        for ghost in self.ghosts.iter().cycle().take(MOST_PIECES.min(2 * self.ghosts.len())) {
            let (angle, speed) = (share(&mut rng) * TAU, 2.5 + 4.0 * share(&mut rng));
            let (age, is_spark) = (c.now.since(ghost.bursts), share(&mut rng) < 0.4);
            let left = 1.0 - age / DEBRIS;
            if age >= 0.0 && left > 0.0 {
                let flown = speed * age * (1.0 - 0.6 * age);
                let (x, y) = (angle.cos() * flown, angle.sin() * flown - 2.0 * age + 8.0 * age * age);
                let from = grid.cell_rect(ghost.pos).center();
                let at = Point { x: from.x + (x * reach as f32) as i32, y: from.y + (y * reach as f32) as i32 };
                piece(c, at, reach, left, ghost.color, is_spark);
            }
        }
    }

    /// The count grows with each blast, and the points follow it. Both are high on the field, where it is emptiest.
    pub fn draw_total(&self, c: &mut Canvas, grid: Grid) {
        let Some((count, since)) = self.latest(c.now) else { return };
        let progress = c.progress(self.end, TOTAL_STAYS);
        let opacity = (4.0 * (1.0 - progress)).min(1.0);
        let motion = if c.reduced_motion { 0.0 } else { 1.0 };
        let rise = c.px(26.0 * motion * ease_out(progress));
        if self.blasts.len() == 1 {
            let area = grid.cell_rect(self.blasts[0].1.at).centered(c.px(200.0), c.px(36.0)).shift(0, -rise);
            let style = TITLE.colored(GOLD.faded(opacity)).with_halo();
            c.text(area.nudge_into(c.window()), text::gain(self.points), style);
            return;
        }
        let mut area = Rect { y: grid.rect.y + grid.rect.h / 3 - rise, ..grid.rect.centered(c.px(330.0), c.px(100.0)) };
        let hop = c.px(9.0 * motion * arch(since / STAGGER));
        let heat = INK.mix(Rgba::hex(0xff9a2e), ((count - 1) as f32 / 4.0).min(1.0)).faded(opacity);
        if count > 1 {
            c.text(area.cut_top(c.px(60.0)).shift(0, -hop), text::chain(count), DISPLAY.colored(heat).with_halo());
        }
        if c.now >= self.end {
            c.text(area, text::gain(self.points), TITLE.colored(GOLD.faded(opacity)).with_halo());
        }
    }
}
