//! Attacks on their way to a tray. The rules have put them there already: this only shows how they got there.

use super::face::tint;
use super::stage::Stage;
use super::tray;
use crate::frame::{Icon, Point, Rect, Rgba};
use crate::rules::Pos;
use crate::rules::versus::{Attack, Side};
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::{GREEN, HEADING, INK, LABEL, TITLE, WELL};
use crate::ui::kit::{Canvas, Moment};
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

    /// How many blocks a tray shows, of the `waiting` that the rules have there.
    pub fn shown(&self, tray: Side, waiting: u32, now: Moment) -> u32 {
        let on_the_way = self.0.iter().filter(|flight| flight.tray == tray && now < flight.arrival());
        let change = |flight: &Flight| i64::from(flight.blocks) * if flight.cancels() { -1 } else { 1 };
        (i64::from(waiting) - on_the_way.map(change).sum::<i64>()).clamp(0, u32::MAX.into()) as u32
    }

    pub fn draw(&self, c: &mut Canvas, stage: &Stage) {
        for flight in &self.0 {
            if c.progress(flight.arrival(), IMPACT) < 1.0 {
                flight.draw(c, stage);
            }
        }
    }

    /// Says so at the far end of the tray, where no banner comes.
    pub fn draw_cancelled(&self, c: &mut Canvas, tray: Rect, side: Side) {
        let has_cancelled = |flight: &&Flight| flight.cancels() && flight.tray == side && c.now >= flight.arrival();
        let Some(latest) = self.0.iter().rfind(has_cancelled) else { return };
        let left = (4.0 * (1.0 - c.progress(latest.arrival(), WORDS))).min(1.0);
        if left > 0.0 {
            let (words, [_, mut room]) = (text::cancelled(latest.blocks), tray::parts(c, tray));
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

    fn draw(&self, c: &mut Canvas, stage: &Stage) {
        let (from, tray) = (stage.places[self.attacker].grid.cell_rect(self.from), stage.places[self.tray].tray);
        let [_, blocks] = tray::parts(c, tray);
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
                tray::block(c, Rect::around(at(share), size, size).shift(sway, -sway).nudge_into(sky), color);
            }
        }
        if flown < 1.0 {
            let (size, style) = if self.blocks >= BIG { (c.px(48.0), TITLE) } else { (c.px(32.0), HEADING) };
            let head = Rect::around(at(flown), size, size).nudge_into(sky);
            c.glow(head, size / 4, size / 4, color);
            tray::block(c, head, color);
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
            c.icon(
                at.nudge_into(Rect { y: tray.y, h: tray.h, ..blocks }),
                side,
                Icon::Spark,
                color.faded(2.0 * (1.0 - progress)),
            );
        }
    }
}
