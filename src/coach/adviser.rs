//! What the coach can be asked, how it answers, and what it remembers.

use super::review::{Review, THOROUGH};
use super::search::{Effort, Outlook, decide};
use super::study::Study;
use crate::rules::{Board, Classic, ClassicRules, Command, Pos, Score};
use crate::solver::{self, Clock, Goal, Solution, Verdict};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// The tests ask for many hints, so theirs look for points only briefly.
const HINT: Effort = Effort::new(if cfg!(test) { 5_000 } else { 400_000 }, 100);
/// For telling whether the board can be cleared, and as much again for the way back. Both mostly take far less.
const HINT_CLEARING: Effort = Effort::new(2_000_000, 700);
/// With more blocks than this, a board that is not cleared soon will not be decided at all.
const TOO_LARGE_TO_PROVE: u32 = 256;
const OUTLOOK: Effort = Effort::new(10_000_000, 3000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What to pop next. A board with no group gets an [`Answer::Outlook`] instead.
    Hint(Arc<Classic>),
    /// Whether the board can still be cleared.
    Outlook(Arc<Classic>),
    /// What each move was worth. It is answered many times, with more each time.
    Review(Arc<Classic>),
    /// More about one move of a finished review. It is answered in the same way.
    LookDeeper(Review, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The hint is the first move of `line`, which is a whole game.
    Hint {
        board: Board,
        line: Vec<Pos>,
        outlook: Outlook,
        /// Only if `line` does not clear the board.
        way_back: Option<WayBack>,
    },
    Outlook {
        board: Board,
        outlook: Outlook,
    },
    Review(Review),
}

/// To the last position that is known to be clearable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WayBack {
    /// How many to take back.
    pub moves: usize,
    /// It clears the board from there.
    pub line: Vec<Pos>,
}

/// Answers questions, and remembers what it finds for the next ones.
#[derive(Default, Serialize, Deserialize)]
pub struct Adviser {
    notebook: Notebook,
    /// The positions along a line that the player has been shown.
    shown: HashSet<Board>,
}

impl Adviser {
    pub fn learn(&mut self, rules: &ClassicRules, board: &Board, line: &[Pos]) {
        self.notebook.record(rules, board, line);
    }

    pub fn keep_to(&mut self, rules: &ClassicRules, board: &Board, line: &[Pos]) {
        self.learn(rules, board, line);
        let mut game = Classic::new(*rules, board.clone());
        if line.iter().all(|&at| game.apply(Command::Click(at)).is_ok()) && game.outcome().is_some() {
            self.shown = game.moves().map(|(board, _)| board.clone()).collect();
        }
    }

    pub fn answer(&mut self, question: &Question, clock: Clock, cancelled: &AtomicBool, tell: &mut dyn FnMut(Answer)) {
        let clock = Some(clock);
        match question {
            Question::Hint(game) => tell(self.hint(game, clock, cancelled)),
            Question::Outlook(game) => {
                let outlook = self.outlook(game, Effort { clock, ..OUTLOOK }, cancelled);
                tell(Answer::Outlook { board: game.board().clone(), outlook });
            }
            // The notebook stays shut: what it holds depends on the hints that were asked for.
            Question::Review(game) => Study::new(Review::new(Arc::clone(game)), cancelled)
                .run(THOROUGH, &mut |review| tell(Answer::Review(review.clone()))),
            Question::LookDeeper(review, index) => Study::new(review.clone(), cancelled)
                .look_deeper(*index, &mut |review| tell(Answer::Review(review.clone()))),
        }
    }

    fn hint(&mut self, game: &Arc<Classic>, clock: Option<Clock>, cancelled: &AtomicBool) -> Answer {
        let board = game.board().clone();
        let [for_points, for_clearing] = [HINT, HINT_CLEARING].map(|effort| Effort { clock, ..effort });
        let effort = if board.block_count() > TOO_LARGE_TO_PROVE { for_points } else { for_clearing };
        let known = self.outlook(game, effort, cancelled);
        let best = self.improve(game, for_points, cancelled);
        let outlook = if known == Outlook::Unknown { best.verdict.into() } else { known };
        if best.moves.is_empty() {
            return Answer::Outlook { board, outlook };
        }
        let way_back = if outlook == Outlook::Clearable { None } else { self.way_back(game, effort, cancelled) };
        Answer::Hint { board, line: best.moves, outlook, way_back }
    }

    fn outlook(&mut self, game: &Classic, effort: Effort, cancelled: &AtomicBool) -> Outlook {
        let (rules, board) = (game.rules(), game.board());
        match self.notebook.outlook(rules, board) {
            Outlook::Unknown if game.moves().any(|(earlier, _)| self.notebook.is_lost(earlier)) => Outlook::Impossible,
            Outlook::Unknown => {
                let (outlook, line) = decide(board, rules, effort, cancelled);
                self.notebook.record(rules, board, &line);
                if outlook == Outlook::Impossible {
                    self.notebook.record_lost(board);
                }
                outlook
            }
            known => known,
        }
    }

    fn improve(&mut self, game: &Classic, effort: Effort, cancelled: &AtomicBool) -> Solution {
        let (rules, board) = (game.rules(), game.board());
        // With no effort, the solver hands the known line back.
        let effort = if self.shown.contains(board) { effort.share(0.0) } else { effort };
        let best =
            solver::improve(board, rules, &effort.options(Goal::Score, cancelled), &self.notebook.line(rules, board));
        self.notebook.record(rules, board, &best.moves);
        if best.verdict == Verdict::Impossible {
            self.notebook.record_lost(board);
        }
        best
    }

    fn way_back(&mut self, game: &Arc<Classic>, effort: Effort, cancelled: &AtomicBool) -> Option<WayBack> {
        let mut study = Study::new(self.recall(game), cancelled);
        study.find_turn(effort);
        let review = study.review;
        if let Some(lost) = (0..=review.moves()).find(|&position| review.outlook(position) == Outlook::Impossible) {
            self.notebook.record_lost(review.board(lost));
        }
        let position = review.clearable_positions().checked_sub(1).filter(|&position| position < review.moves())?;
        let line = review.line(position).moves.to_vec();
        self.notebook.record(game.rules(), review.board(position), &line);
        Some(WayBack { moves: review.moves() - position, line })
    }

    /// All that the notebook has on a game.
    fn recall(&self, game: &Arc<Classic>) -> Review {
        let mut review = Review::new(Arc::clone(game));
        let boards = game.moves().map(|(board, _)| board).chain([game.board()]);
        for (position, board) in boards.enumerate() {
            if self.notebook.is_lost(board) {
                review.note_lost(position);
            }
            // Where the game went the notebook's way, the next position's line serves this one too.
            let next = self.notebook.first_move(game.rules(), board);
            if next.is_some_and(|at| review.played(position).is_none_or(|pop| !pop.group.contains(at))) {
                review.offer(position, &self.notebook.line(game.rules(), board));
            }
        }
        review
    }
}

/// Positions per page. Two full pages take about 4 MiB.
const PAGE_SIZE: usize = 50_000;

/// The first move of a whole game, and how that game ends.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Note {
    at: Pos,
    clears: bool,
    points: Score,
}

/// The best move known in each position that the coach has seen, and which positions are lost.
/// Notes go on a new page until it is full; then the page before it is thrown away.
#[derive(Default, Serialize, Deserialize)]
struct Notebook {
    new: HashMap<u64, Note>,
    old: HashMap<u64, Note>,
    lost: HashSet<Board>,
}

impl Notebook {
    /// Notes each position of `line`, unless a better line from there is known. Clearing counts before points.
    fn record(&mut self, rules: &ClassicRules, board: &Board, line: &[Pos]) {
        let mut board = closed(board);
        let mut steps = Vec::new();
        for &at in line {
            let key = key(rules, &board);
            let Some(size) = pop(&mut board, at) else { return };
            steps.push((key, at, rules.points(size)));
        }
        if board.has_group() {
            return;
        }
        if self.new.len() >= PAGE_SIZE {
            self.old = std::mem::take(&mut self.new);
        }
        let (mut clears, mut points) = (board.is_empty(), 0);
        for (key, at, gained) in steps.into_iter().rev() {
            let note = Note { at, clears, points: points + gained };
            let best = self.note(key).filter(|old| (old.clears, old.points) >= (clears, note.points)).unwrap_or(note);
            self.new.insert(key, best);
            (clears, points) = (best.clears, best.points);
        }
    }

    /// Notes a proof that `board` cannot be cleared.
    fn record_lost(&mut self, board: &Board) {
        if self.lost.len() >= 256 {
            self.lost.clear();
        }
        self.lost.insert(board.clone());
    }

    fn is_lost(&self, board: &Board) -> bool {
        self.lost.contains(board)
    }

    /// That of the best line noted from `board`.
    fn first_move(&self, rules: &ClassicRules, board: &Board) -> Option<Pos> {
        self.note(key(rules, board)).map(|note| note.at)
    }

    /// The best whole game known from `board`, or no moves.
    fn line(&self, rules: &ClassicRules, board: &Board) -> Vec<Pos> {
        self.follow(rules, board).map(|(line, _)| line).unwrap_or_default()
    }

    /// What is known about `board` without a search.
    fn outlook(&self, rules: &ClassicRules, board: &Board) -> Outlook {
        match self.follow(rules, board) {
            Some((_, end)) if end.is_empty() => Outlook::Clearable,
            Some((line, _)) if line.is_empty() => Outlook::Impossible,
            _ if self.is_lost(board) => Outlook::Impossible,
            _ => Outlook::Unknown,
        }
    }

    /// Plays the notes out, so that a page thrown away or two positions with one key can never make a false claim.
    fn follow(&self, rules: &ClassicRules, board: &Board) -> Option<(Vec<Pos>, Board)> {
        let mut board = closed(board);
        let mut line = Vec::new();
        while board.has_group() {
            let at = self.note(key(rules, &board))?.at;
            pop(&mut board, at)?;
            line.push(at);
        }
        Some((line, board))
    }

    fn note(&self, key: u64) -> Option<Note> {
        self.new.get(&key).or_else(|| self.old.get(&key)).copied()
    }
}

fn key(rules: &ClassicRules, board: &Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    rules.score_offset.hash(&mut hasher);
    let mut cells = vec![0; usize::from(board.width()) * usize::from(board.height())];
    for (pos, color) in board.blocks() {
        cells[usize::from(pos.col) * usize::from(board.height()) + usize::from(pos.row)] = color.number();
    }
    (board.height(), cells).hash(&mut hasher);
    hasher.finish()
}

fn closed(board: &Board) -> Board {
    let mut board = board.clone();
    board.close_columns();
    board
}

/// Returns the size of the group.
fn pop(board: &mut Board, at: Pos) -> Option<u32> {
    let group = board.group_at(at)?;
    board.remove(&group);
    board.close_columns();
    Some(group.size())
}
