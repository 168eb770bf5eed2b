//! Keeps a press that was meant for one screen from acting on the next.

use super::kit::Moment;
use crate::frame::Point;

/// The same press again within this long of the one that changed the screen is a double click.
pub const DOUBLE_CLICK: f32 = 0.4;
/// And each further one within this long of the last.
const MASH: f32 = 0.3;
/// A hand that double-clicks moves no farther than this, in layout units.
pub const SAME_SPOT: f32 = 14.0;
/// A screen that interrupts play takes no press for this long, however calm the player was.
const REACTION: f32 = 0.35;
/// A run of presses has ended after a gap of half as long again as its last, within these bounds.
const RUN_GAP: (f32, f32) = (0.6, 1.5);
/// A press that belongs to play carries a run on for this much longer: whoever makes it has not seen the game end.
const STILL_PLAYING: f32 = 0.9;
/// Presses farther apart than this are each a decision, and make no run.
const DELIBERATE: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// `slop` is [`SAME_SPOT`] in pixels.
    Click {
        at: Point,
        slop: i32,
    },
    Confirm,
    /// A jump to a group, or a key that this screen has no use for, like Hint after the end.
    OfPlay,
    /// Moving the cursor, going back and the like.
    Other,
    /// Redo, pause and the right button, which a player means even in the middle of a run.
    Deliberate,
    /// Likewise, but it can be a double tap: in a review it plays on.
    TakeBack,
}

impl Stroke {
    fn repeats(self, earlier: Stroke) -> bool {
        match (self, earlier) {
            (Stroke::Click { at, slop }, Stroke::Click { at: was, .. }) => at.distance(was) <= slop,
            (Stroke::Confirm, Stroke::Confirm) | (Stroke::TakeBack, Stroke::TakeBack) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Hold {
    /// The press that changed the screen is ignored until then.
    DoubleClick { stroke: Stroke, until: Moment },
    /// All presses are, and each puts the end off by `gap`.
    Run { gap: f32, until: Moment },
}

#[derive(Default)]
pub struct Guard {
    hold: Option<Hold>,
    is_unseen: bool,
    last: Option<(Stroke, Moment)>,
    /// Between the last two presses.
    last_gap: f32,
}

impl Guard {
    /// A screen came up that the player may have asked for.
    pub fn after_choice(&mut self) {
        self.is_unseen = true;
        self.hold = self.last.map(|(stroke, when)| Hold::DoubleClick { stroke, until: when.after(DOUBLE_CLICK) });
    }

    /// A screen came up in the middle of play.
    pub fn after_interruption(&mut self, now: Moment) {
        let gap =
            if self.last_gap <= DELIBERATE { (1.5 * self.last_gap).clamp(RUN_GAP.0, RUN_GAP.1) } else { RUN_GAP.0 };
        let run_ends = self.last.map_or(Moment::LONG_AGO, |(_, when)| when.after(gap));
        self.hold = Some(Hold::Run { gap, until: run_ends.max(now.after(REACTION)) });
    }

    pub fn release(&mut self) {
        (self.hold, self.is_unseen) = (None, false);
    }

    /// The screen is in the window.
    pub fn seen(&mut self) {
        self.is_unseen = false;
    }

    /// Until when every press is ignored, if it is.
    pub fn ignoring_until(&self, now: Moment) -> Option<Moment> {
        if let Some(Hold::Run { until, .. }) = self.hold { Some(until).filter(|&until| now < until) } else { None }
    }

    pub fn would_admit(&self, stroke: Stroke, now: Moment) -> bool {
        !self.is_unseen
            && match self.hold {
                Some(Hold::DoubleClick { stroke: first, until }) => now >= until || !stroke.repeats(first),
                Some(Hold::Run { until, .. }) if stroke == Stroke::OfPlay => now >= until.after(STILL_PLAYING),
                Some(Hold::Run { until, .. }) => {
                    now >= until || matches!(stroke, Stroke::Deliberate | Stroke::TakeBack)
                }
                None => true,
            }
    }

    /// Notes a press, and returns whether it may act.
    pub fn admit(&mut self, stroke: Stroke, now: Moment) -> bool {
        let admitted = self.would_admit(stroke, now);
        self.last_gap = self.last.replace((stroke, now)).map_or(f32::MAX, |(_, when)| now.since(when));
        match &mut self.hold {
            _ if admitted => self.hold = None,
            Some(Hold::DoubleClick { until, .. }) => *until = now.after(MASH).max(*until),
            Some(Hold::Run { gap, until }) => *until = now.after(*gap),
            None => {}
        }
        admitted
    }
}
