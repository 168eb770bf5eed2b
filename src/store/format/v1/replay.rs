use super::rules::Rules;
use crate::replay;
use crate::rules::{self, Board, GameNumber, Ticks};
use crate::store::format::layout::{Layout, plain_layout};
use crate::store::{Dates, GameId, SavedGame};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Replay<R = Rules, C = Command> {
    id: u64,
    difficulty: String,
    daily: Option<String>,
    clearing_line: Vec<Pos>,
    rules: R,
    number: u64,
    board: Option<Vec<String>>,
    steps: Vec<Step<C>>,
    length: u64,
    score: i64,
}

impl<R: Layout<Live = rules::Rules>, C: Layout<Live = rules::Command>> Layout for Replay<R, C> {
    type Live = SavedGame;

    fn from_live(live: &SavedGame) -> Option<Self> {
        let SavedGame { id, difficulty, daily, clearing_line, replay, .. } = live;
        let replay::Replay { setup: replay::Setup { rules, number, board }, steps, length, score } = replay;
        Some(Replay {
            id: id.0,
            difficulty: difficulty.clone(),
            daily: daily.map(|date| date.to_string()),
            clearing_line: Layout::from_live(clearing_line)?,
            rules: Layout::from_live(rules)?,
            number: number.0,
            board: board.as_ref().map(Board::rows),
            steps: Layout::from_live(steps)?,
            length: length.0,
            score: *score,
        })
    }

    fn into_live(self) -> Option<SavedGame> {
        let Replay { id, difficulty, daily, clearing_line, rules, number, board, steps, length, score } = self;
        let board = board.map(|rows| Board::from_rows(&rows)).transpose().ok()?;
        let setup = replay::Setup { rules: rules.into_live()?, number: GameNumber(number), board };
        Some(SavedGame {
            id: GameId(id),
            difficulty,
            daily: daily.map(|date| date.parse()).transpose().ok()?,
            clearing_line: clearing_line.into_live()?,
            replay: replay::Replay { setup, steps: steps.into_live()?, length: Ticks(length), score },
            challenge: None,
            dates: Dates::default(),
        })
    }
}

plain_layout!(Pos for rules::Pos { col: u8, row: u8 });

#[derive(Serialize, Deserialize)]
struct Step<C> {
    tick: u64,
    command: C,
}

impl<C: Layout<Live = rules::Command>> Layout for Step<C> {
    type Live = replay::Step;

    fn from_live(replay::Step { tick, command }: &replay::Step) -> Option<Self> {
        Some(Step { tick: tick.0, command: C::from_live(command)? })
    }

    fn into_live(self) -> Option<replay::Step> {
        Some(replay::Step { tick: Ticks(self.tick), command: self.command.into_live()? })
    }
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Click(Pos),
    TakeBack,
    Redo,
    Hint,
    Aid,
    Send,
    NextLevel,
}

impl Layout for Command {
    type Live = rules::Command;

    fn from_live(live: &rules::Command) -> Option<Command> {
        Some(match live {
            rules::Command::Click(at) => Command::Click(Pos::from_live(at)?),
            rules::Command::TakeBack => Command::TakeBack,
            rules::Command::Redo => Command::Redo,
            rules::Command::Hint => Command::Hint,
            rules::Command::Aid => Command::Aid,
            rules::Command::Send => Command::Send,
            rules::Command::NextLevel => Command::NextLevel,
            rules::Command::Versus(..) => return None,
        })
    }

    fn into_live(self) -> Option<rules::Command> {
        Some(match self {
            Command::Click(at) => rules::Command::Click(at.into_live()?),
            Command::TakeBack => rules::Command::TakeBack,
            Command::Redo => rules::Command::Redo,
            Command::Hint => rules::Command::Hint,
            Command::Aid => rules::Command::Aid,
            Command::Send => rules::Command::Send,
            Command::NextLevel => rules::Command::NextLevel,
        })
    }
}
