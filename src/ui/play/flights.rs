//! Attacks in the air, and waiting in a tray. The rules have put them there already: this only shows it.

use super::layout::MatchLayout;
use crate::rules::Engine;
use crate::rules::versus::{Attack, Side, Versus};
use crate::ui::avatar::{attack_block, tint};
use crate::ui::prelude::*;
use crate::ui::text;
use std::f32::consts::TAU;

/// To the rival's tray, and up to one's own.
pub const ACROSS: f32 = 0.5;
pub const UP: f32 = 0.25;
const IMPACT: f32 = 0.3;
const WORDS: f32 = 0.9;
/// The most blocks in a tail, and how far along the way each is behind the last.
const TAIL: (u32, f32) = (12, 0.028);
/// An attack this large gets larger figures.
const BIG: u32 = 10;

struct Flight {
    attacker: Side,
    from: Pos,
    /// The attacker's own, if it cancels.
    tray: Side,
    blocks: u32,
    start: Moment,
}

#[derive(Default)]
pub struct Flights(Vec<Flight>);

impl Flights {
    pub fn launch(&mut self, attacker: Side, attack: Attack, now: Moment) {
        self.0.retain(|flight| now < flight.arrival().after(WORDS));
        let parts = [(attacker, attack.cancelled), (attacker.other(), attack.sent)].into_iter().filter(|it| it.1 > 0);
        self.0.extend(parts.map(|(tray, blocks)| Flight { attacker, from: attack.from, tray, blocks, start: now }));
    }

    /// How many blocks a tray shows, of those that the rules have there.
    pub fn shown(&self, game: &Versus, tray: Side, now: Moment) -> u32 {
        let on_the_way = self.0.iter().filter(|flight| flight.tray == tray && now < flight.arrival());
        let change = |flight: &Flight| i64::from(flight.blocks) * if flight.cancels() { -1 } else { 1 };
        (i64::from(game.waiting(tray).blocks()) - on_the_way.map(change).sum::<i64>()).clamp(0, u32::MAX.into()) as u32
    }

    pub fn draw(&self, c: &mut Canvas, layout: &MatchLayout) {
        for flight in &self.0 {
            if c.progress(flight.arrival(), IMPACT) < 1.0 {
                flight.draw(c, layout);
            }
        }
    }

    /// A tray's count, and what it has cancelled at its far end, where no banner comes.
    pub fn draw_words(&self, c: &mut Canvas, tray: Rect, game: &Versus, side: Side) {
        if let blocks @ 1.. = self.shown(game, side, c.now) {
            let color = if is_fatal(game, side, blocks) { RED } else { INK };
            c.text(parts(c, tray)[0], blocks, HEADING.colored(color).with_halo());
        }
        let has_cancelled = |flight: &&Flight| flight.cancels() && flight.tray == side && c.now >= flight.arrival();
        let Some(latest) = self.0.iter().rfind(has_cancelled) else { return };
        let left = (4.0 * (1.0 - c.progress(latest.arrival(), WORDS))).min(1.0);
        if left > 0.0 {
            let (words, [_, mut room]) = (text::cancelled(latest.blocks), parts(c, tray));
            let pill = room.cut_right((c.measure(&words, LABEL) + c.px(12.0)).min(room.w));
            c.fill(pill, c.px(7.0), WELL.faded(left));
            c.text(pill, words, LABEL.colored(GREEN.faded(left)));
        }
    }
}

impl Flight {
    fn cancels(&self) -> bool {
        self.tray == self.attacker
    }

    fn seconds(&self) -> f32 {
        if self.cancels() { UP } else { ACROSS }
    }

    fn arrival(&self) -> Moment {
        self.start.after(self.seconds())
    }

    fn draw(&self, c: &mut Canvas, layout: &MatchLayout) {
        let (from, tray) = (layout.places[self.attacker].grid.cell_rect(self.from), layout.places[self.tray].tray);
        let [_, blocks] = parts(c, tray);
        if !c.reduced_motion {
            // The names are over the trays.
            let sky = Rect { y: tray.y, ..c.window() };
            self.draw_comet(c, [from.center(), { blocks }.cut_left(blocks.w / 2).center()], sky);
            self.draw_impact(c, tray, blocks);
        }
    }

    /// It climbs out of its own field before it crosses, so it never hides the rival's blocks.
    fn draw_comet(&self, c: &mut Canvas, [from, to]: [Point; 2], sky: Rect) {
        let at = |flown: f32| {
            let along = |from: i32, to: i32, share: f32| from + ((to - from) as f32 * share) as i32;
            Point { x: along(from.x, to.x, flown.powi(3)), y: along(from.y, to.y, 1.0 - (1.0 - flown).powi(2)) }
        };
        let (flown, color) = (c.now.since(self.start) / self.seconds(), tint(self.attacker));
        for behind in (1..=(self.blocks + 2).min(TAIL.0)).rev() {
            let (share, size) = (flown - TAIL.1 * behind as f32, c.px(22.0 - (behind / 2 * 2) as f32));
            if (0.0..1.0).contains(&share) {
                let sway = c.px(behind as f32 * 0.8) * (behind as i32 % 3 - 1);
                attack_block(c, Rect::around(at(share), size, size).shift(sway, -sway).nudge_into(sky), color);
            }
        }
        if flown < 1.0 {
            let (size, style) = if self.blocks >= BIG { (c.px(48.0), TITLE) } else { (c.px(32.0), HEADING) };
            let head = Rect::around(at(flown), size, size).nudge_into(sky);
            c.glow(head, size / 4, size / 4, color);
            attack_block(c, head, color);
            c.text(head, self.blocks, style.colored(INK).with_halo());
        }
    }

    /// Its sparks keep to `blocks`.
    fn draw_impact(&self, c: &mut Canvas, tray: Rect, blocks: Rect) {
        let progress = c.now.since(self.arrival()) / IMPACT;
        if !(0.0..1.0).contains(&progress) {
            return;
        }
        let color = if self.cancels() { GREEN } else { tint(self.attacker) }.mix(Rgba::WHITE, 0.4);
        c.fill(tray, c.px(10.0), color.faded(0.3 * (1.0 - progress)));
        let (sparks, reach) = ((5 + self.blocks).min(16), c.unit.pixels * 26.0 * ease_out(progress));
        let (side, center) = (c.px(14.0), { blocks }.cut_left(blocks.w / 2).center());
        for spark in 0..sparks {
            let (down, right) = (spark as f32 / sparks as f32 * TAU).sin_cos();
            let at = Rect::around(center, side, side).shift((2.6 * right * reach) as i32, (0.4 * down * reach) as i32);
            let at = at.nudge_into(Rect { y: tray.y, h: tray.h, ..blocks });
            c.icon(at, side, Icon::Spark, color.faded(2.0 * (1.0 - progress)));
        }
    }
}

/// Blocks tremble for this long before they land.
const TREMBLING: Ticks = Ticks(50);

/// The places of its count, and of its blocks.
fn parts(c: &Canvas, tray: Rect) -> [Rect; 2] {
    c.columns(tray.inset(c.px(7.0), c.px(4.0)), 3.0, [Span::Units(36.0), Span::REST])
}

fn is_fatal(game: &Versus, side: Side, blocks: u32) -> bool {
    let field = game.field(side).field();
    blocks > field.cells() - field.board().block_count()
}

/// All but its count. `blocks` leaves out those that are still in flight.
pub fn draw(c: &mut Canvas, tray: Rect, game: &Versus, side: Side, blocks: u32) {
    c.well(tray);
    if blocks == 0 {
        return;
    }
    let color = if is_fatal(game, side, blocks) { RED } else { tint(side.other()) };
    c.ring(tray, c.px(10.0), c.px(2.0), color);
    let [_, mut inside] = parts(c, tray);

    let left = game.waiting(side).due().map(|due| due - game.time()).filter(|_| game.is_running());
    let fuse = inside.cut_bottom(c.px(3.0));
    if let Some(left) = left {
        c.meter(fuse, left.0 as f32 / Ticks::from_millis(game.rules().warning_ms).0 as f32, GOLD);
    }
    inside.cut_bottom(c.px(1.5));

    // One row of large blocks for as long as they fit, and then two of small ones.
    let rows = if blocks as i32 <= inside.w / inside.h.max(1) { 1 } else { 2 };
    let size = (inside.h / rows).max(1);
    let trembles = left.is_some_and(|left| left < TREMBLING) && !c.reduced_motion;
    for index in 0..blocks.min((rows * (inside.w / size)).max(0) as u32) as i32 {
        let is_next = (index as u32) < game.rules().landing_blocks;
        let shake = if trembles && is_next { c.px(1.0) * ((game.time().0 as i32 / 3 + index) % 3 - 1) } else { 0 };
        let cell = Rect::new(inside.x + index / rows * size, inside.y + index % rows * size + shake, size, size);
        attack_block(c, cell.grow(-(size / 14).max(1)), color);
    }
}
