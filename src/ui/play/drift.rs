//! A hand is slower than the field. For a moment after blocks move, the pointer still means the one that was under it.

use crate::rules::{Event, Pos};
use crate::ui::kit::Moment;

const COLUMN_GRACE: f32 = 0.1;
/// About the time from deciding on a click to making it.
const ROW_GRACE: f32 = 0.22;

/// The moves that the pointer has yet to catch up with, oldest first, each with when it will have.
#[derive(Default)]
pub struct Drift(Vec<(Moment, Event)>);

impl Drift {
    /// After a chain the blocks hang where they were until `hangs_until`.
    pub fn notice(&mut self, event: &Event, now: Moment, hangs_until: Moment) {
        self.0.retain(|&(until, _)| now <= until);
        let until = match event {
            Event::ColumnIn { sent: false, .. } => now.after(COLUMN_GRACE),
            Event::RowIn(row) if !row.sent => now.max(hangs_until).after(ROW_GRACE),
            Event::Cleared(_) if now < hangs_until => {
                self.0.clear();
                hangs_until
            }
            // The player moved these, and knows where they go.
            Event::ColumnIn { .. } | Event::RowIn(_) | Event::Cleared(_) => return self.0.clear(),
            _ => return,
        };
        self.0.push((until, event.clone()));
    }

    /// The cell of the block that the player sees at `pos`. None if that block is gone.
    pub fn follow(&self, pos: Pos, now: Moment) -> Option<Pos> {
        self.0.iter().filter(|&&(until, _)| now <= until).try_fold(pos, |pos, (_, event)| match event {
            Event::ColumnIn { gap, .. } => Some(pos.step((pos.col < *gap).into(), 0)),
            Event::RowIn(row) => Some(row.follow(pos)),
            Event::Cleared(clearing) => clearing.follow(pos),
            _ => Some(pos),
        })
    }
}
