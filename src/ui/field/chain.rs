//! Charges as they are earned, and going off one after another. The rules have already cleared the blocks; these are
//! their ghosts.

use super::blocks::{charged_block, scaled_block};
use super::burst::{Quake, Tier};
use super::callouts::Caption;
use super::sparks::{self, Debris, shock_wave};
use super::tiles::Tiles;
use super::timing::Timing;
use super::{Grid, tones};
use crate::audio::{Cue, Sound};
use crate::frame::{Rgba, Vec2};
use crate::rules::rush::{Blast, Charge, Clearing};
use crate::rules::{Color, Pos, Score};
use crate::ui::kit::motion::{arch, ease_out};
use crate::ui::kit::{Canvas, Feedback, Moment};
use std::f32::consts::TAU;

const SHRINK: f32 = 0.13;
const DEBRIS: f32 = 0.55;
const TREMOR: f32 = 0.2;
/// More than these would be a blur and a din.
const MOST_BLASTS: usize = 8;
const MOST_SOUNDS: usize = 8;
const MOST_PIECES: usize = 100;
const QUAKE_LINKS: usize = 3;
const BLAST_LIFE: f32 = 0.42;
pub const CHARGING: f32 = 0.5;
/// How long a blast takes to reach its farthest block.
const REACH: f32 = 0.11;
const COMET_FLIGHT: f32 = 0.17;
const MOST_COMETS: usize = 32;
const RAINBOW: [u32; 6] = [0xff5a78, 0xffa23a, 0xffe85a, 0x62f08a, 0x52c8ff, 0xc080ff];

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
    /// Its count keeps to this, even if its ghosts are hurried.
    pub timing: Timing,
    /// When the last ghost bursts. The blocks above hang until then.
    pub end: Moment,
    /// Whether it lights up the field, and shakes it.
    pub is_lit: bool,
}

impl Chain {
    /// `tiles` are as they were before the click. With `at_once`, nothing waits its turn.
    pub fn new(clearing: &Clearing, tiles: &Tiles, bomb_radius: u8, timing: Timing, at_once: bool) -> Chain {
        let (pace, timing) = if at_once { (0.0, timing.at_once()) } else { (1.0, timing) };
        let start = |link: usize| timing.start(link);
        let ghost =
            |pos, bursts| tiles.get(pos).map(|tile| Ghost { pos, color: tile.color, charge: tile.charge, bursts });
        let mut ghosts = Vec::new();
        for (link, blast) in clearing.blasts.iter().enumerate() {
            ghosts.extend(ghost(blast.at, start(link)));
            let hit = blast.hits.iter().map(|&pos| (pos, start(link).after(pace * time_to_reach(blast, pos))));
            // A charge that is hit stays for its own turn.
            ghosts.extend(hit.filter_map(|(pos, when)| ghost(pos, when)).filter(|ghost| ghost.charge.is_none()));
        }
        Chain {
            blasts: (0..).map(start).zip(clearing.blasts.iter().cloned()).collect(),
            end: ghosts.iter().map(|ghost| ghost.bursts).max().unwrap_or(timing.last()),
            ghosts,
            bomb_radius,
            points: clearing.points,
            timing,
            is_lit: false,
        }
    }

    /// Each blast is a step higher than the last. A long chain has the music make room for its last.
    pub fn sound(&self, timing: Timing, width: u8, feedback: &mut Feedback) {
        let links = timing.links as u32;
        let blasts = self.blasts.iter().enumerate().filter(|&(link, _)| !self.is_finale(link));
        for (step, (link, (_, blast))) in (0..).zip(blasts.step_by(timing.links.div_ceil(MOST_SOUNDS))) {
            let sound = match blast.charge {
                Charge::Cross => Sound::Cross,
                Charge::Bomb => Sound::Bomb,
                Charge::Nova => Sound::Nova,
            };
            let cue =
                Cue::new(sound).pitched(tones::scale_step(step)).panned(tones::pan_of_column(blast.at.col, width));
            feedback.cue(timing.start(link), Cue { ducks_music: timing.is_long(), ..cue });
        }
        feedback.rumble((45 + 10 * links).min(70) as u8, (60 + 90 * links).min(550));
        if timing.is_long() {
            feedback.cue(timing.last(), Cue { ducks_music: true, ..Cue::new(Sound::Finale) });
            feedback.rumble_at(timing.last(), 100, 450);
        } else if links > 1 {
            feedback.cue(self.end.max(timing.last()), Cue::new(Sound::Chain).pitched(tones::scale_step(links - 2)));
        }
    }

    fn is_finale(&self, link: usize) -> bool {
        self.timing.is_long() && link + 1 == self.timing.links
    }

    /// Whether all of its show is due.
    fn is_grand(&self) -> bool {
        self.is_lit || self.timing.is_long()
    }

    /// The ghosts make way for a new move. The count and the points stay.
    pub fn hurry(&mut self, now: Moment) {
        self.blasts.iter_mut().for_each(|(start, _)| *start = now.min(*start));
        self.ghosts.iter_mut().for_each(|ghost| ghost.bursts = now.min(ghost.bursts));
        self.end = self.end.min(now);
    }

    pub fn is_over(&self, now: Moment) -> bool {
        now.since(self.end) >= DEBRIS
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

    pub fn draw_behind(&self, c: &mut Canvas, grid: Grid) {
        for ghost in &self.ghosts {
            let (rect, progress) = (grid.cell_rect(ghost.pos), c.progress(ghost.bursts, SHRINK));
            match ghost.charge {
                Some(charge) if c.now < ghost.bursts => charged_block(c, rect, ghost.color, charge),
                _ if c.now < ghost.bursts => scaled_block(c, rect, ghost.color, 1.0, 1.0),
                _ => scaled_block(c, rect, ghost.color, 0.88 * (1.0 - progress.powf(1.5)), 1.0),
            }
        }
        for (link, (start, blast)) in self.shown_blasts() {
            // Those of a long chain are too far apart to make one light.
            let is_lit = self.is_finale(link) || (self.is_lit && (link == 0 || !self.timing.is_long()));
            draw_blast_behind(c, grid, blast, self.bomb_radius, c.now.since(*start), is_lit);
        }
    }

    pub fn draw_over(&self, c: &mut Canvas, grid: Grid) {
        c.animate();
        for (link, (start, blast)) in self.shown_blasts() {
            // Wave after wave over the same place would be a strobe.
            draw_blast_over(c, grid, blast, self.bomb_radius, c.now.since(*start), self.is_lit && link == 0);
        }
        let reach = sparks::reach(c, grid.cell);
        let ghosts =
            self.ghosts.iter().chain(&self.ghosts).step_by((2 * self.ghosts.len()).div_ceil(MOST_PIECES).max(1));
        for (seed, ghost) in (self.points as u64..).zip(ghosts) {
            let (from, color) = (grid.center_of(ghost.pos), Rgba::of_block(ghost.color));
            let debris = Debris { from, color, size: 0.3 * reach, speed: 6.0 * reach, life: DEBRIS };
            debris.draw(c, seed, c.now.since(ghost.bursts));
        }
    }

    /// Spread over the whole chain. One that comes hard on the last shows only its first, or the field would flash.
    fn shown_blasts(&self) -> impl Iterator<Item = (usize, &(Moment, Blast))> {
        let step = self.blasts.len().div_ceil(if self.is_grand() { MOST_BLASTS } else { 1 });
        self.blasts.iter().enumerate().filter(move |&(link, _)| link % step == 0 || self.is_finale(link))
    }

    /// What to call out, in which color, and from when. A chain is one from its second blast.
    pub fn caption(&self) -> (Caption, Rgba, Moment) {
        let tint = tint(self.blasts[0].1.charge);
        match self.timing.links {
            1 => (Caption::Points(self.points, Tier::of(self.ghosts.len() as u32)), tint, self.timing.start(0)),
            _ => (Caption::Chain(self.points, self.timing), tint, self.timing.start(1)),
        }
    }

    /// All but the shortest chains end in one.
    pub fn quake(&self) -> Option<Quake> {
        let (start, last) = self.blasts.last().filter(|_| self.blasts.len() >= QUAKE_LINKS && self.is_grand())?;
        Some(Quake { at: last.at, start: *start, tint: tint(last.charge) })
    }
}

fn tint(charge: Charge) -> Rgba {
    Rgba::hex(match charge {
        Charge::Cross => 0x4fdcff,
        Charge::Bomb => 0xff8a1e,
        Charge::Nova => 0xff6ae0,
    })
}

/// Seconds from the start of a blast until it bursts the block at `pos`.
fn time_to_reach(blast: &Blast, pos: Pos) -> f32 {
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

/// A blast's broad light, which goes behind the blocks that are left.
fn draw_blast_behind(c: &mut Canvas, grid: Grid, blast: &Blast, bomb_radius: u8, age: f32, is_lit: bool) {
    let (progress, cell) = (age / BLAST_LIFE, grid.cell as f32);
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

fn draw_blast_over(c: &mut Canvas, grid: Grid, blast: &Blast, bomb_radius: u8, age: f32, has_wave: bool) {
    let (progress, reach) = (age / BLAST_LIFE, sparks::reach(c, grid.cell));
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
