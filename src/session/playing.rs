//! A game being played, playing on from the middle of one, and what a finished one amounts to.

use super::{Par, Profile};
use crate::bots::until_auto_send;
use crate::coach::Line;
use crate::replay::{Recorder, ReplayError, Setup};
use crate::rules::versus::{Move, Side};
use crate::rules::{Command, Event, Game, Pos, Refusal, Score, Ticks};
use crate::store::{Challenge, Dates, GameId, GivenUp, Medal, Name, SavedGame, Slot};
use jiff::civil::Date;

/// One game being played, with what the rules do not know about it, and when it is saved and filed.
pub struct Session {
    pub difficulty: String,
    pub daily: Option<Date>,
    /// From the first board. Empty if none is known.
    pub clearing_line: Vec<Pos>,
    /// What a review showed from the position that the game went back to. It is not saved.
    pub reviewed_line: Vec<Pos>,
    /// The replay that the player has taken on.
    pub challenge: Option<Challenge>,
    pub is_unconfirmed: bool,
    pub dates: Dates,
    pub par: Par,
    id: GameId,
    recorder: Recorder,
    is_unsaved: bool,
    /// How many of its moves were made for the player, before they had it.
    pub(super) head_start: usize,
    /// Its board is noted as one that the player knows.
    is_met: bool,
    /// The save that the player gave up for this game, until the disk has been told.
    pub(super) replaces: Option<GivenUp>,
}

impl Session {
    pub(super) fn new(id: GameId, difficulty: String, setup: Setup) -> Session {
        Session::around(Recorder::new(setup), id, difficulty)
    }

    fn around(recorder: Recorder, id: GameId, difficulty: String) -> Session {
        Session {
            id,
            difficulty,
            daily: None,
            clearing_line: Vec::new(),
            reviewed_line: Vec::new(),
            challenge: None,
            is_unconfirmed: false,
            dates: Dates::default(),
            par: Par::default(),
            recorder,
            is_unsaved: false,
            head_start: 0,
            is_met: false,
            replaces: None,
        }
    }

    pub fn resume(saved: SavedGame) -> Result<Session, ReplayError> {
        let SavedGame { id, difficulty, daily, clearing_line, replay, challenge, dates, is_unconfirmed } = saved;
        let recorder = Recorder::resume_own(replay)?;
        // One that is resumed at a dead end still needs its par.
        let is_unsaved = recorder.game().outcome().is_some();
        Ok(Session {
            daily,
            clearing_line,
            challenge,
            dates,
            is_unconfirmed,
            is_unsaved,
            ..Session::around(recorder, id, difficulty)
        })
    }

    /// Call it when the game comes on screen. Knowing a board from before counts as aid.
    pub fn begin(&mut self, profile: &mut Profile) {
        if !self.has_begun() && profile.has_met(self.setup(), self.daily) {
            let _ = self.apply(Command::Aid);
        }
        self.dates.begun.get_or_insert(profile.calendar.today());
        profile.note_played(&self.saved());
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn setup(&self) -> &Setup {
        &self.recorder.replay().setup
    }

    pub fn slot(&self) -> Slot {
        Slot::of(self.setup(), &self.difficulty, self.daily)
    }

    /// The player's moves, taken back or not.
    pub fn moves(&self) -> impl Iterator<Item = Command> {
        let commands = self.recorder.replay().steps.iter().map(|step| step.command);
        let has_computer = self.game().versus().is_some_and(|game| game.rules().rival.is_some());
        commands.filter(move |command| match command {
            Command::Versus(Side::Right, _) if has_computer => false,
            Command::Versus(_, play) => matches!(play, Move::Click(_) | Move::Send),
            _ => matches!(command, Command::Click(_) | Command::Send),
        })
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.recorder.apply(command)?;
        self.is_unsaved = true;
        Ok(events)
    }

    pub fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        let second = self.game().time().seconds();
        let events = self.recorder.advance(ticks);
        self.is_unsaved |= !events.is_empty() || self.game().time().seconds() != second;
        events
    }

    /// How long until the game sends for the player. It never makes the first move, which replaces the saved game.
    pub fn until_auto_send(&self, profile: &Profile) -> Option<Ticks> {
        until_auto_send(&self.recorder).filter(|_| profile.settings().auto_send && self.has_begun())
    }

    /// Keeps a line that clears the board as it stands.
    pub fn keep_clearing_line(&mut self, from_here: &[Pos]) {
        if let Some(game) = self.game().classic() {
            let so_far = game.moves().map(|(_, pop)| pop.group.anchor());
            self.clearing_line = so_far.chain(from_here.iter().copied()).collect();
            self.is_unsaved = true;
        }
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame {
            id: self.id,
            difficulty: self.difficulty.clone(),
            daily: self.daily,
            clearing_line: self.clearing_line.clone(),
            replay: self.recorder.replay().clone(),
            challenge: self.challenge.clone(),
            dates: self.dates,
            is_unconfirmed: self.is_unconfirmed,
        }
    }

    /// Saves after each move and each second of play, and credits a game that has ended.
    pub fn save_if_changed(&mut self, profile: &mut Profile) {
        if !std::mem::take(&mut self.is_unsaved) {
            return;
        }
        self.dates.ended = self.game().outcome().map(|_| profile.calendar.now());
        if self.has_begun() {
            profile.keep(self.saved(), self.replaces.take(), self.game());
            if !std::mem::replace(&mut self.is_met, true) {
                profile.meet(self.setup());
            }
        }
        if self.dates.ended.is_some() {
            profile.credit(self.saved(), self.game().clone(), self.par.clone());
        }
    }

    /// Enters the finished game under `name`, and returns it as it was stored.
    pub fn file(mut self, name: Name, profile: &mut Profile) -> SavedGame {
        self.save_if_changed(profile);
        profile.file(self.saved(), self.game(), name);
        self.saved()
    }

    /// Puts the game away so that nothing of it is lost: a finished one is entered under the last name used.
    pub fn leave(mut self, profile: &mut Profile) {
        self.save_if_changed(profile);
        if self.saved().is_finished(self.game()) {
            self.file(profile.name().unwrap_or_default(), profile);
        } else if self.has_begun() {
            profile.leave(self.saved());
        }
    }

    /// Until the player's first move, a game does not replace the saved one.
    fn has_begun(&self) -> bool {
        self.moves().nth(self.head_start).is_some()
    }
}

/// A position that a game went through.
#[derive(Clone, Debug)]
pub struct Fork {
    /// The moves that led to it.
    pub before: Vec<Pos>,
    /// The coach's line from it.
    pub line: Line,
}

impl Session {
    /// Takes back the moves since a fork of this game.
    pub fn go_back_to(&mut self, fork: &Fork) {
        for _ in fork.before.len()..self.game().classic().map_or(0, |game| game.moves().len()) {
            let _ = self.apply(Command::TakeBack);
        }
        self.keep_line_of(fork);
        // Take back is free in a puzzle, but the player has seen the answer.
        if self.slot() == Slot::Puzzle {
            self.count_as_hinted();
        }
    }

    /// Plays a new game up to a fork of a replay. The moves may be anyone's, so they count as a hint.
    pub(super) fn played_up_to(mut self, fork: &Fork) -> Session {
        for &at in &fork.before {
            let _ = self.apply(Command::Click(at));
        }
        self.head_start = fork.before.len();
        self.keep_line_of(fork);
        self.count_as_hinted();
        self
    }

    pub fn count_as_hinted(&mut self) {
        let is_hinted = self.game().classic().is_some_and(|game| game.hints() > 0);
        // A game that is over takes no hint, but the position before its last move does.
        if !is_hinted && self.apply(Command::Hint).is_err() {
            for command in [Command::TakeBack, Command::Hint, Command::Redo] {
                let _ = self.apply(command);
            }
        }
    }

    fn keep_line_of(&mut self, fork: &Fork) {
        self.reviewed_line = fork.line.moves.to_vec();
        if fork.line.clears {
            self.keep_clearing_line(&fork.line.moves);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub is_new_best: bool,
    pub is_hinted: bool,
    pub medal: Option<Medal>,
}

impl Session {
    /// The best score in this game's table, or on its day's board.
    pub fn score_to_beat(&self, profile: &Profile) -> Option<Score> {
        if let Some(date) = self.daily {
            return profile.day(date).map(|day| day.best.score);
        }
        let table = profile.scores().table(&self.setup().rules).filter(|_| self.setup().board.is_none())?;
        table.entries.first().map(|entry| entry.score)
    }

    /// Hints rule out a medal and a new best.
    pub fn summary(&self, profile: &Profile) -> Summary {
        let score = self.game().score();
        // A day's best takes this game in the moment that it ends, so only a higher one is another's.
        let best = self.score_to_beat(profile).filter(|&best| self.daily.is_none() || best > score);
        let is_hinted = self.game().classic().is_some_and(|game| game.hints() > 0);
        let medal = self.par.targets().filter(|_| !is_hinted).and_then(|targets| targets.earned(score));
        Summary { is_new_best: !is_hinted && best.is_some_and(|best| score > best), is_hinted, medal }
    }
}
