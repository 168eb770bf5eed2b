//! Classic: one board to clear.

use super::params::*;
use super::{Board, Command, Engine, Event, GameNumber, Group, Outcome, Pop, Pos, Refusal, Score, Ticks};
use serde::{Deserialize, Serialize};

rule_values! {
    /// The rule values of Classic.
    #[derive(Copy)]
    pub struct ClassicRules {
        /// Columns.
        width: u8 = 8 => SIDE,
        /// Rows.
        height: u8 = 12 => SIDE,
        /// How many colors are dealt.
        colors: u8 = 5 => COLORS,
        /// A pop of n blocks scores (n − offset)².
        score_offset: u8 = 2 => 0..=2,
        /// For an empty board.
        clear_bonus: u32 = 1000 => BONUS,
        /// Whether new games choose a number whose board the solver has cleared.
        clearable_deals: bool = true => 0..=1,
    }
}

impl ClassicRules {
    /// The board of a game number.
    pub fn deal(&self, number: GameNumber) -> Board {
        Board::deal(self.width, self.height, self.colors, number)
    }

    /// What a pop of `size` blocks scores.
    pub fn points(&self, size: u32) -> Score {
        Score::from(size.saturating_sub(self.score_offset.into())).saturating_pow(2)
    }
}

/// A game of Classic: one board to clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classic {
    rules: ClassicRules,
    board: Board,
    score: Score,
    outcome: Option<Outcome>,
    moves: Vec<Move>,
    taken_back: Vec<Pos>,
    time: Ticks,
    started: bool,
    take_backs: u32,
    hints: u32,
    aided: bool,
}

/// A move that stands, with the state that taking it back restores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Move {
    pop: Pop,
    board_before: Board,
    score_before: Score,
}

impl Classic {
    /// A game on `board`, which need not have the size or colors that `rules` deal.
    /// Empty columns in it close at once.
    pub fn new(rules: ClassicRules, mut board: Board) -> Classic {
        board.close_columns();
        Classic {
            rules,
            outcome: outcome_of(&board),
            board,
            score: 0,
            moves: Vec::new(),
            taken_back: Vec::new(),
            time: Ticks::ZERO,
            started: false,
            take_backs: 0,
            hints: 0,
            aided: false,
        }
    }

    /// The game of a number, or one on `board` in its place.
    pub(crate) fn start(rules: ClassicRules, number: GameNumber, board: Option<Board>) -> Classic {
        Classic::new(rules, board.unwrap_or_else(|| rules.deal(number)))
    }

    /// Carries out a command. A refused one changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let event = match command {
            Command::Click(pos) => {
                let pop = self.pop(pos)?;
                // Playing the move that was taken back keeps the rest of that line.
                if !self.taken_back.pop().is_some_and(|next| pop.group.contains(next)) {
                    self.taken_back.clear();
                }
                Event::Popped(pop)
            }
            Command::Redo => {
                let pos = self.taken_back.pop().ok_or(Refusal::NothingToRedo)?;
                Event::Redone(self.pop(pos)?)
            }
            Command::TakeBack => Event::TookBack(self.take_back()?),
            Command::Hint | Command::Aid if self.outcome.is_some() => return Err(Refusal::GameOver),
            Command::Hint => {
                self.hints = self.hints.saturating_add(1);
                return Ok(Vec::new());
            }
            Command::Aid => {
                self.aided = true;
                return Ok(Vec::new());
            }
            Command::Send | Command::NextLevel | Command::Versus(..) | Command::Pick { .. } => {
                return Err(Refusal::NotNow);
            }
        };
        Ok([event].into_iter().chain(self.outcome.map(Event::Over)).collect())
    }

    /// The rules it started with.
    pub fn rules(&self) -> &ClassicRules {
        &self.rules
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The points of the moves that stand, and the bonus if they clear the board.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The moves that stand, oldest first, each with the board it was made on.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = (&Board, &Pop)> + DoubleEndedIterator {
        self.moves.iter().map(|it| (&it.board_before, &it.pop))
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        !self.taken_back.is_empty()
    }

    /// How many times a move was taken back.
    pub fn take_backs(&self) -> u32 {
        self.take_backs
    }

    /// How many hints were shown.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Whether the player was ever told if the board can still be cleared.
    pub(crate) fn was_told(&self) -> bool {
        self.aided
    }

    /// No take back, no hint, and no word on whether the board can be cleared.
    pub fn is_unaided(&self) -> bool {
        self.take_backs == 0 && self.hints == 0 && !self.aided
    }

    fn pop(&mut self, at: Pos) -> Result<Pop, Refusal> {
        if !self.board.contains(at) {
            return Err(Refusal::OffBoard);
        }
        self.board.get(at).ok_or(Refusal::EmptyCell)?;
        let group = self.board.group_at(at).ok_or(Refusal::LoneBlock)?;
        let (board_before, score_before) = (self.board.clone(), self.score);
        self.board.remove(&group);
        let closed_columns = self.board.close_columns();
        let points = self.rules.points(group.size());
        self.score += points;
        self.outcome = outcome_of(&self.board);
        if self.outcome == Some(Outcome::Cleared) {
            self.score += Score::from(self.rules.clear_bonus);
        }
        self.started = true;
        let pop = Pop { at, group, points, closed_columns };
        self.moves.push(Move { pop: pop.clone(), board_before, score_before });
        Ok(pop)
    }

    fn take_back(&mut self) -> Result<Pop, Refusal> {
        let last = self.moves.pop().ok_or(Refusal::NothingToTakeBack)?;
        self.board = last.board_before;
        self.score = last.score_before;
        self.outcome = None;
        self.taken_back.push(last.pop.at);
        self.take_backs = self.take_backs.saturating_add(1);
        Ok(last.pop)
    }
}

/// [`Classic`] has the commonest of these as its own too, so that a program can play it without naming the trait.
impl Engine for Classic {
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        Classic::apply(self, command)
    }

    /// Time counts from the first move until the game is over.
    fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        if self.is_running() {
            self.time += ticks;
        }
        Vec::new()
    }

    fn until_next_event(&self) -> Option<Ticks> {
        None
    }

    fn is_running(&self) -> bool {
        self.started && self.outcome.is_none()
    }

    fn time(&self) -> Ticks {
        self.time
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn score(&self) -> Score {
        self.score
    }

    fn points(&self, group: &Group) -> Score {
        self.rules.points(group.size())
    }

    fn best_move(&self) -> u32 {
        self.moves.iter().map(|it| it.pop.group.size()).max().unwrap_or(0)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

fn outcome_of(board: &Board) -> Option<Outcome> {
    if board.is_empty() { Some(Outcome::Cleared) } else { (!board.has_group()).then_some(Outcome::Stuck) }
}
