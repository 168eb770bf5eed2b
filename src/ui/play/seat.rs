//! One player's place at a field: the blocks in motion, the cursor, and the device that moves it.

use crate::game::Game;
use crate::input::{Device, Direction};
use crate::rules::{Board, Event, Group, Pos};
use crate::ui::field::{self, Field, Grid};
use crate::ui::kit::{Canvas, Feedback, Moment, cycle};
use crate::ui::scene::View;

/// For this long after the columns shift, the pointer still means the block that was under it.
const SHIFT_GRACE: f32 = 0.1;

pub struct Seat {
    pub field: Field,
    pub device: Device,
    pub cursor: Pos,
    /// The cell aimed at, and the revision of the field at which its group was found.
    aim: (Option<Pos>, u64),
    aimed: Option<Group>,
    /// When the columns left of this one last moved.
    shift: Option<(Moment, u8)>,
}

impl Seat {
    pub fn new(game: &Game, device: Device) -> Seat {
        Seat { field: Field::new(game), device, cursor: Pos::default(), aim: (None, 0), aimed: None, shift: None }
    }

    /// Brings the cursor under the pointer. Returns whether that is on the field.
    pub fn point(&mut self, grid: Grid, view: &View) -> bool {
        self.under_pointer(grid, view).map(|pos| self.cursor = pos).is_some()
    }

    /// The cursor stops at the edges.
    pub fn steer(&mut self, direction: Direction, board: &Board) {
        let next = self.cursor.step(direction.right, -direction.down);
        self.cursor = if board.contains(next) { next } else { self.cursor };
    }

    pub fn jump_to_group(&mut self, step: i8, board: &Board) {
        let groups = board.groups();
        let index = match groups.iter().position(|group| group.contains(self.cursor)) {
            Some(current) => cycle(current, step, groups.len()),
            None => cycle(groups.partition_point(|group| group.anchor() < self.cursor), step.min(0), groups.len()),
        };
        self.cursor = groups.get(index).map_or(self.cursor, Group::anchor);
    }

    /// Plays out what just happened in `game`.
    pub fn show(&mut self, events: &[Event], game: &Game, now: Moment, feedback: &mut Feedback) {
        self.field.show(events, game, now, feedback);
        for event in events {
            match *event {
                Event::ColumnIn { gap, sent, .. } => {
                    self.shift = (!sent).then_some((now, gap));
                    // The cursor rides with the block it is on.
                    self.cursor.col += u8::from(self.cursor.col < gap);
                }
                Event::LevelStart => self.cursor.col = 0,
                _ => {}
            }
        }
    }

    /// Finds the group aimed at, if the aim or the board has changed.
    pub fn update_aim(&mut self, board: &Board, grid: Grid, view: &View) {
        let at = if self.device == Device::Mouse { self.under_pointer(grid, view) } else { Some(self.cursor) };
        let aim = (at, self.field.revision());
        if std::mem::replace(&mut self.aim, aim) != aim {
            self.aimed = at.and_then(|pos| board.group_at(pos));
        }
    }

    /// Shows what a press would do, and the group that a hint points at.
    pub fn draw_aim(&self, c: &mut Canvas, game: &Game, grid: Grid, hint: Option<&(Group, Pos)>) {
        let has_landed = |group: &&Group| c.reduced_motion || self.field.has_landed(group, c.now);
        let aimed = self.aimed.as_ref().filter(has_landed);
        if let Some(group) = hint.map(|(group, _)| group).filter(|group| has_landed(group) && Some(*group) != aimed) {
            field::outline(c, grid, group);
        }
        if let Some(at) = self.aim.0 {
            field::aim(c, grid, game, at, aimed, self.device != Device::Mouse);
            if let Some(group) = aimed.filter(|_| c.reduced_motion || !self.field.has_points_over(at, c.now)) {
                field::tag(c, grid, game, group);
            }
        }
        if let Some(&(_, at)) = hint {
            field::hint_badge(c, grid, at);
        }
    }

    fn under_pointer(&self, grid: Grid, view: &View) -> Option<Pos> {
        let pos = grid.cell_at(view.pointer?)?;
        let has_moved = |(when, gap): (Moment, u8)| view.now.since(when) <= SHIFT_GRACE && pos.col < gap;
        Some(if self.shift.is_some_and(has_moved) { pos.step(1, 0) } else { pos })
    }
}
