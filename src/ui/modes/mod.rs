//! One file for each way to play. The screens ask its row of the table, or its game, and never which mode it is.

mod arcade;
mod classic;
mod climb;
pub mod info;
pub mod puzzles;
mod rank;
pub mod rush;
#[cfg(test)]
mod tests;
pub mod versus;

pub use info::{Column, Dial, Example, Figure, Info, Mark, Measure, Playable, Tool, Value};
pub use rank::Rank;

use super::field::{self, Grid};
use super::text;
use crate::rules::Game;
use crate::rules::versus::Side;
use crate::store::Slot;
use crate::ui::prelude::*;

pub fn of(slot: Slot) -> &'static Info {
    match slot {
        Slot::Mode(Mode::Classic) => &classic::INFO,
        Slot::Mode(Mode::Arcade) => &arcade::INFO,
        Slot::Mode(Mode::Rush) => &rush::INFO,
        Slot::Mode(Mode::Versus) => &versus::INFO,
        Slot::Mode(Mode::Climb) => &climb::INFO,
        Slot::Puzzle => &puzzles::INFO,
        Slot::Daily => &classic::DAILY,
    }
}

/// A match is a game with two seats. Any other has the same on both sides.
pub fn on_side(game: &Game, side: Side) -> &dyn Playable {
    match game {
        Game::Classic(game) => game,
        Game::Arcade(game) => game,
        Game::Rush(game) => game,
        Game::Climb(game) => game,
        Game::Versus(game) => game.field(side),
    }
}

/// Of a match it is the left side.
pub fn playable(game: &Game) -> &dyn Playable {
    on_side(game, Side::Left)
}

pub fn info(mode: Mode) -> &'static Info {
    of(Slot::Mode(mode))
}

pub fn name(mode: Mode) -> Message {
    info(mode).name
}

/// As much of its picture as fits, from the left.
pub fn draw_picture(c: &mut Canvas, well: Rect, slot: Slot, profile: &Profile) {
    c.well(well);
    let (inside, board) = (well.grow(-c.px(4.0)), field::picture(&of(slot).picture));
    let rows = i32::from(board.height());
    let cell = (inside.h / rows).min(inside.w / 4).max(1);
    let columns = (inside.w / cell).min(board.width().into());
    let grid = Grid { rect: { inside }.cut_bottom(cell * rows).centered(cell * columns, cell * rows), cell };
    for (pos, color) in board.blocks().filter(|(pos, _)| i32::from(pos.col) < columns) {
        c.sprite(grid.cell_rect(pos), Art::Block(color), 1.0);
    }
    (of(slot).draw_over_picture)(c, grid, profile);
}

/// The modes that a player is pointed to, from their first win until they have played them.
pub fn to_try(profile: &Profile) -> impl Iterator<Item = Mode> {
    let has_won = !profile.is_newcomer();
    [Mode::Rush, Mode::Climb].into_iter().filter(move |&mode| has_won && !profile.has_played(mode))
}

pub fn why_it_ended(game: &Game) -> impl Display {
    text::lazy(|f| playable(game).write_ending(f))
}

pub fn music(game: &Game, is_puzzle: bool) -> Mood {
    // A round is as tense when it is nearly won.
    let in_danger = Side::BOTH.into_iter().any(|side| on_side(game, side).danger().is_some());
    let level = game.level().unwrap_or_else(|| {
        // With no levels, each quarter of the board counts as one.
        let popped: u32 = game.classic().iter().flat_map(|game| game.moves()).map(|(_, pop)| pop.group.size()).sum();
        1 + 4 * popped / (popped + playable(game).board().block_count()).max(1)
    });
    match game {
        Game::Versus(_) => Mood::Versus { level, in_danger },
        _ if is_puzzle => Mood::Puzzle { level },
        _ if info(game.mode()).is_timed => Mood::Driving { level, in_danger },
        _ => Mood::Untimed { level },
    }
}

/// Whether there is nothing to do but send, or wait.
pub fn must_wait(game: &Game) -> bool {
    let can_send = |tool: &Tool| tool.action() == Action::Send && playable(game).can_use(*tool);
    info(game.mode()).tools.iter().any(can_send) && !game.has_click()
}

impl Tool {
    /// Its button, as the game stands.
    pub fn choice<B>(self, button: B, game: &Game) -> Choice<B> {
        let (icon, name) = self.look();
        Choice::new(button, icon, name).enabled(playable(game).can_use(self))
    }
}
