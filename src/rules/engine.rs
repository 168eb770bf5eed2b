//! What every mode has in common: commands and time go in, and events come out. Recording, playback, saves, scores
//! and the screen are written over this.

use super::rush::{Clearing, Row};
use super::versus::{Attack, Move, Side};
use super::{Board, Color, Group, Pos, Score, Ticks};
use serde::{Deserialize, Serialize};

/// A game in which commands and time go in, and events come out.
pub trait Engine {
    /// Carries out a command. A refused one changes nothing.
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal>;

    /// Lets time pass. Only play time counts, so [`Engine::time`] may grow by less.
    fn advance(&mut self, ticks: Ticks) -> Vec<Event>;

    /// How long until time alone brings an event, if it ever will. Playback skips ahead by this much.
    fn until_next_event(&self) -> Option<Ticks>;

    /// Whether play time is counting.
    fn is_running(&self) -> bool;

    /// Play time.
    fn time(&self) -> Ticks;

    /// The board as it is now. Of a match it is the left one.
    fn board(&self) -> &Board;

    /// The score so far.
    fn score(&self) -> Score;

    /// What popping a group would score, before any bonus or click cost.
    fn points(&self, group: &Group) -> Score;

    /// The size of the largest group among the moves that stand.
    fn best_move(&self) -> u32;

    /// How it ended, if it has.
    fn outcome(&self) -> Option<Outcome>;
}

/// Something a player does. Live play, replays and bots all speak in these.
// Programs may have stored it by position: add new variants at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Pops the group at a cell.
    Click(Pos),
    /// Classic: goes back one move.
    TakeBack,
    /// Classic: plays the last move taken back.
    Redo,
    /// Classic: counts a hint that the player was shown.
    Hint,
    /// Classic: notes that the player was told whether the board can be cleared, or knew the board from before.
    Aid,
    /// Arcade and Rush: makes the interval run out now.
    Send,
    /// Arcade: leaves the bonus screen. Versus: starts the next round. Climb: goes on with no new perk.
    NextLevel,
    /// Versus: one side's move.
    #[non_exhaustive]
    Versus(Side, Move),
    /// Climb: takes a perk, and starts the next stage.
    #[non_exhaustive]
    Pick {
        /// Which of those on offer, from 0.
        offer: u8,
        /// Where it goes among those held, from 0.
        place: u8,
    },
}

/// Why a command did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("that cell is off the board")]
    OffBoard,
    #[error("that cell is empty")]
    EmptyCell,
    #[error("that block is not in a group")]
    LoneBlock,
    #[error("there is no move to take back")]
    NothingToTakeBack,
    #[error("there is no move to redo")]
    NothingToRedo,
    #[error("no column is empty")]
    NoRoom,
    #[error("the game is over")]
    GameOver,
    #[error("this mode or moment has no such command")]
    NotNow,
    #[error("a whole row does not fit")]
    NoRoomForRow,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// Classic: the board is empty. Climb: the last quota is reached.
    Cleared,
    /// Classic: blocks are left, but no group. Climb: a quota is missed once too often.
    Stuck,
    /// Arcade: the interval ran out with no column empty. Rush: a row did not fit. Versus: the match is decided.
    Overrun,
}

/// A popped group and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pop {
    /// The cell that was clicked.
    pub at: Pos,
    /// The blocks, where they stood.
    pub group: Group,
    /// Before any bonus or click cost.
    pub points: Score,
    /// The emptied columns that closed, by where they stood, from the left.
    pub closed_columns: Vec<u8>,
}

/// Something that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A click popped a group.
    Popped(Pop),
    /// Arcade: a click was paid for and popped nothing.
    Missed(Pos),
    /// Classic: this pop no longer stands.
    TookBack(Pop),
    /// Classic: this pop stands again.
    Redone(Pop),
    /// Arcade: a column entered at the left.
    ColumnIn {
        /// The columns left of this one moved right.
        gap: u8,
        /// The new column, from the bottom.
        colors: Vec<Color>,
        /// Whether Send brought it.
        sent: bool,
    },
    /// Arcade: a stray block appeared and fell.
    Stray {
        /// Where it appeared.
        from: Pos,
        /// Where it landed.
        to: Pos,
        /// Its color.
        color: Color,
    },
    /// Arcade: the level is complete, and its bonuses are in the score.
    LevelEnd {
        /// For all empty columns together.
        column_bonus: Score,
        /// For an empty field; otherwise 0.
        clear_bonus: Score,
        /// Whether Send ended it.
        sent: bool,
    },
    /// Arcade: the next level began, on a fresh field. Versus: the next round did. Climb: a field was dealt.
    LevelStart,
    /// The game ended.
    Over(Outcome),
    /// Rush: a click popped a group, set off charges, or both.
    #[non_exhaustive]
    Cleared(Clearing),
    /// Rush: a row rose.
    #[non_exhaustive]
    RowIn(Row),
    /// Rush: the next level began, with no break.
    LevelUp,
    /// Versus: something happened on one of the fields.
    #[non_exhaustive]
    OnSide(Side, Box<Event>),
    /// On a side: its click was an attack.
    #[non_exhaustive]
    Attacked(Attack),
    /// On a side: blocks that waited over its field landed in these cells.
    #[non_exhaustive]
    Landed(Vec<(Pos, Color)>),
    /// Versus: a round ended, with this winner or in a draw.
    #[non_exhaustive]
    RoundOver(Option<Side>),
}

impl Event {
    /// What happened on that side's field, if this is about it.
    pub(crate) fn on(&self, side: Side) -> Option<&Event> {
        if let Event::OnSide(own, event) = self { (*own == side).then_some(event) } else { None }
    }
}
