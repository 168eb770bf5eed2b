//! One player's place at a field: the blocks in motion, the cursor, and the device that moves it.

use crate::input::Direction;
use crate::rules::climb::Pay;
use crate::rules::rush::Clearing;
use crate::rules::versus::Side;
use crate::rules::{Event, Game, Group};
use crate::ui::avatar::tint;
use crate::ui::field::{self, Field, Grid, Playfield};
use crate::ui::kit::Feedback;
use crate::ui::modes::playable;
use crate::ui::modes::rush::{self, Order};
use crate::ui::prelude::*;

const LIGHT_FADE: f32 = 0.1;
/// The least time from one chain lighting up to the next, and after a pop.
const LIGHT_PAUSE: f32 = 0.4;

pub struct Seat {
    pub field: Field,
    pub device: Device,
    pub cursor: Pos,
    /// When it last cleared something.
    pub clicked: Moment,
    /// Of the cursor.
    pub tint: Rgba,
    /// The cell aimed at, and the revision of the field at which its group was found.
    aim: (Option<Pos>, u64),
    aimed: Option<Group>,
    /// In Rush, all that a press would do.
    preview: Option<Clearing>,
    /// In Climb, what it would pay.
    pub pay: Option<Pay>,
    /// When the chain that is aimed at lights up.
    lit_from: Moment,
    drift: Drift,
    /// Where the cursor was before its jumps, if its last move was one.
    jumped_from: Option<Pos>,
}

impl Seat {
    pub fn new(game: &dyn Playfield) -> Seat {
        Seat {
            field: Field::new(game),
            device: Device::default(),
            cursor: game.board().groups().first().map_or(Pos::default(), Group::anchor),
            clicked: Moment::LONG_AGO,
            tint: Rgba::hex(0x8ff0ff),
            aim: (None, 0),
            aimed: None,
            preview: None,
            pay: None,
            lit_from: Moment::LONG_AGO,
            drift: Drift::default(),
            jumped_from: None,
        }
    }

    /// In a match.
    pub fn on_side(game: &dyn Playfield, side: Side) -> Seat {
        let cursor = Pos::new(game.board().width() / 2, game.board().height() / 5);
        Seat { cursor, tint: tint(side).mix(Rgba::WHITE, 0.35), device: Device::Keyboard, ..Seat::new(game) }
    }

    /// Brings the cursor under the pointer. Returns whether that is on the field.
    pub fn point(&mut self, grid: Grid, view: &View) -> bool {
        self.under_pointer(grid, view).map(|pos| self.cursor = pos).is_some()
    }

    /// The cursor stops at the edges.
    pub fn steer(&mut self, direction: Direction, board: &Board) {
        let next = self.cursor.step(direction.right, -direction.down);
        self.cursor = if board.contains(next) { next } else { self.cursor };
        self.jumped_from = None;
    }

    /// To the next group or the previous one. In a match they go by how near they are.
    pub fn jump(&mut self, step: i8, game: &Game, side: Side) {
        let is_first_press = self.jumped_from.is_none();
        let from = *self.jumped_from.get_or_insert(self.cursor);
        let target = match game.versus() {
            Some(game) => rush::jump(game.field(side), Order::Nearest(from), self.cursor, step, is_first_press),
            None => playable(game).next_target(self.cursor, step, is_first_press),
        };
        self.cursor = target.unwrap_or(self.cursor);
    }

    /// Plays out what just happened in `game`.
    pub fn show(&mut self, events: &[Event], game: &dyn Playfield, now: Moment, feedback: &mut Feedback) {
        self.field.show(events, game, now, feedback);
        for event in events {
            self.drift.notice(event, now, self.field.hangs_until());
            // The cursor rides with the block it is on.
            match event {
                Event::ColumnIn { gap, .. } => self.cursor.col += u8::from(self.cursor.col < *gap),
                Event::LevelStart => self.cursor.col = 0,
                Event::RowIn(row) => self.cursor.row = row.follow(self.cursor).row.min(game.board().height() - 1),
                Event::Cleared(clearing) => {
                    self.cursor = clearing.follow(self.cursor).unwrap_or(self.cursor);
                    (self.jumped_from, self.clicked) = (None, now);
                    // A pop leaves the aim on the charge that it earned, and its show comes first.
                    self.lit_from = now.max(self.field.hangs_until()).after(LIGHT_PAUSE);
                }
                _ => {}
            }
        }
        if matches!(events.first(), Some(Event::Cleared(_))) {
            // No pop leaves it up in the air.
            self.cursor.row = self.cursor.row.min(game.board().column_height(self.cursor.col).saturating_sub(1));
        }
    }

    /// Finds the group aimed at, if the aim or the board has changed.
    pub fn update_aim(&mut self, game: &dyn Playfield, grid: Grid, view: &View) {
        let at = if self.device == Device::Mouse { self.under_pointer(grid, view) } else { Some(self.cursor) };
        // A key pops what the pointer shows, though the block that the cursor rode with has moved on.
        self.cursor = at.unwrap_or(self.cursor);
        let aim = (at, self.field.revision());
        if self.aim == aim {
            return;
        }
        let preview = at.and_then(|pos| game.clearing_at(pos));
        if let Some(chain) = preview.as_ref().filter(|it| !it.blasts.is_empty()) {
            let has_moved = self.aim.1 != aim.1;
            let is_same = |old: &Clearing| !old.blasts.is_empty() && (has_moved || old.popped() == chain.popped());
            if !self.preview.as_ref().is_some_and(is_same) && self.lit_from <= view.now {
                self.lit_from = view.now.max(self.lit_from.after(LIGHT_PAUSE));
            }
        }
        self.pay = at.and_then(|pos| game.pay_at(pos));
        (self.aim, self.aimed, self.preview) = (aim, at.and_then(|pos| game.board().group_at(pos)), preview);
    }

    /// Shows what a press would do, and the group that a hint points at.
    pub fn draw_aim(&self, c: &mut Canvas, game: &dyn Playfield, grid: Grid, hint: Option<&(Group, Pos)>) {
        c.aim = Some((grid.rect, (self.device != Device::Mouse).then_some(self.cursor)));
        let (now, is_still) = (c.now, c.reduced_motion);
        let are_in_place = |blocks: &[Pos]| is_still || self.field.has_landed(blocks, now);
        let has_landed = |group: &&Group| are_in_place(group.blocks());
        let aimed = self.aimed.as_ref().filter(has_landed);
        if let Some(group) = hint.map(|(group, _)| group).filter(has_landed) {
            field::light_up(c, grid, group);
        }
        if let Some(at) = self.aim.0 {
            let has_tag = is_still || !self.field.has_points_over(at, now);
            let cursor = |c: &mut Canvas| {
                if self.device != Device::Mouse {
                    self.draw_cursor(c, game, grid, at);
                }
            };
            match &self.preview {
                Some(clearing) => {
                    let place = |pos| self.field.block_rect(grid, pos, now, is_still);
                    let lit = if clearing.blasts.is_empty() { 0.0 } else { c.progress(self.lit_from, LIGHT_FADE) };
                    let lit = if is_still { lit.ceil() } else { lit };
                    let hits = clearing.blasts.iter().map(|blast| &blast.hits[..]);
                    // Once lit it rides with the blocks, or it would blink at each row.
                    let is_shown = lit > 0.0 || hits.chain([clearing.popped()]).all(are_in_place);
                    if is_shown {
                        field::draw_cleared(c, game.board(), clearing, &place, lit);
                    }
                    cursor(c);
                    if is_shown {
                        field::draw_earned(c, place(at), clearing);
                    }
                    if is_shown && has_tag && now >= self.field.hangs_until() {
                        field::draw_tag(c, game.board(), grid, clearing);
                    }
                }
                None => {
                    field::aim(c, grid, game, at, aimed);
                    cursor(c);
                    aimed.filter(|_| has_tag).into_iter().for_each(|group| field::tag(c, grid, game, group));
                }
            }
        }
        if let Some(&(_, at)) = hint {
            field::hint_badge(c, grid, at);
        }
    }

    pub fn draw_cursor(&self, c: &mut Canvas, game: &dyn Playfield, grid: Grid, at: Pos) {
        let cell =
            if game.rises() { self.field.block_rect(grid, at, c.now, c.reduced_motion) } else { grid.cell_rect(at) };
        field::cursor(c, cell.nudge_into(grid.rect), self.tint);
    }

    /// Has the aim show another gain than its points.
    pub fn revalue(&mut self, gain: impl Fn(&Clearing) -> Score) {
        self.preview.iter_mut().for_each(|clearing| clearing.points = gain(clearing));
    }

    fn under_pointer(&self, grid: Grid, view: &View) -> Option<Pos> {
        let pos = grid.cell_at(view.pointer?)?;
        self.drift.follow(pos, view.now).filter(|&pos| grid.rect.covers(grid.cell_rect(pos)))
    }
}

const COLUMN_GRACE: f32 = 0.1;
/// About the time from deciding on a click to making it.
const ROW_GRACE: f32 = 0.22;

/// The moves that the pointer has yet to catch up with, oldest first, each with when it will have.
#[derive(Default)]
struct Drift(Vec<(Moment, Event)>);

impl Drift {
    /// After a chain the blocks hang where they were until `hangs_until`.
    fn notice(&mut self, event: &Event, now: Moment, hangs_until: Moment) {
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
    fn follow(&self, pos: Pos, now: Moment) -> Option<Pos> {
        self.0.iter().filter(|&&(until, _)| now <= until).try_fold(pos, |pos, (_, event)| match event {
            Event::ColumnIn { gap, .. } => Some(pos.step((pos.col < *gap).into(), 0)),
            Event::RowIn(row) => Some(row.follow(pos)),
            Event::Cleared(clearing) => clearing.follow(pos),
            _ => Some(pos),
        })
    }
}
