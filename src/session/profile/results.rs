//! All that a finished game earns: its entry, its stars, its day's result, its record and its medal.
//!
//! Each follows from the game's save, and earning it twice is the same as once. The save is removed only after them
//! all, so whatever a kill or a quit cuts short is earned at the next start.

use super::{Ending, Profile, Report};
use crate::puzzles::stars_for;
use crate::rules::versus::{Side, Skill, Versus};
use crate::rules::{Engine, Game, Outcome, Score};
use crate::session::{Par, is_changed};
use crate::store::{Attempt, Day, Name, Played, Progress, PuzzleResult, Save, SaveStatus, SavedGame, Series, Slot};

impl Profile {
    /// Call it as soon as a game is over, so that the result stands if the player then takes moves back.
    pub(in crate::session) fn credit(&mut self, game: SavedGame, end: Game, coach: Par) {
        let ending = Ending { game, end, coach };
        let par = self.par_of(&ending);
        if let Some(versus) = ending.end.versus() {
            return self.credit_match(&ending.game, versus);
        }
        self.add_progress(self.earned(&ending, par));
        if par.is_none() && ending.end.classic().is_some() {
            self.own.awaiting_par.push(ending);
        }
    }

    /// Each side's player gets it as they saw it. A match goes by its rival, whatever the difficulty is called.
    fn credit_match(&mut self, game: &SavedGame, end: &Versus) {
        let (rival, date) = (end.rules().rival, game.dates.ended.unwrap_or_default());
        let series = Series {
            way: game.slot().key().to_owned(),
            difficulty: Skill::key_of(rival).to_owned(),
            is_changed: is_changed(&game.difficulty, &game.replay.setup.rules),
        };
        let sides = if rival.is_some() { [Some(self.player), None] } else { self.sides_in(game.id) };
        for (side, player) in Side::BOTH.into_iter().filter_map(|side| Some((side, sides[side]?))) {
            let (tally, cleared) = (end.tally(side), end.winner() == Some(side));
            let (score, best_move) = (tally.best_attack.into(), tally.best_move);
            let played =
                Played { id: game.id, score, medal: None, time: end.time(), best_move, cleared, level: 0, date };
            self.add_progress_of(player, Progress::of_game(series.clone(), played));
        }
    }

    /// Gives a finished game its one turn at the top 10. Returns its rank, from 0.
    pub(in crate::session) fn file(&mut self, game: SavedGame, end: &Game, name: Name) -> Option<usize> {
        let date = game.dates.ended.unwrap_or_else(|| self.calendar.now());
        let rank = self.scores.record_ending(&game, end, name.clone(), date);
        // One of several who has no name yet takes the first that they enter.
        if self.has_company() && self.name().is_none() && self.players.named(&name).is_none() {
            self.rename_player(self.player, name.clone());
        }
        self.own.saves.retain(|_, save| save.game.id != game.id);
        self.own.filed.push(game.id);
        self.disk.enter(game.clone(), end.clone(), name, date);
        self.credit_pars();
        self.keep_as_last(&game);
        self.reload_data();
        rank
    }

    /// Does both for a finished game whose save an earlier run left.
    pub(super) fn recover(&mut self, save: Save) {
        let Save { mut game, status: SaveStatus::CutOff(end) } = save else { return };
        game.dates.ended.get_or_insert_with(|| self.calendar.now());
        let name = self.name().unwrap_or_default();
        self.credit(game.clone(), Game::clone(&end), Par::default());
        if self.file(game, &end, name.clone()).is_some() {
            self.reports.push_back(Report::ScoreRecovered(end.score(), name));
        }
    }

    /// Credits what had to wait for a par, and removes the saves that have nothing more to earn.
    pub(super) fn credit_pars(&mut self) {
        for ending in std::mem::take(&mut self.own.awaiting_par) {
            match self.par_of(&ending) {
                Some(par) => self.add_progress(self.earned(&ending, Some(par))),
                None => self.own.awaiting_par.push(ending),
            }
        }
        for id in self.own.filed.extract_if(.., |id| self.own.awaiting_par.iter().all(|ending| ending.game.id != *id)) {
            self.disk.write(move |store| store.remove_save(id));
        }
    }

    /// A puzzle's par, or else the coach's score. None until it is known, and in a mode that has neither.
    fn par_of(&self, Ending { game, end, coach }: &Ending) -> Option<Score> {
        end.classic()?;
        let board = game.replay.setup.board.as_ref().filter(|_| game.slot() == Slot::Puzzle);
        if board.is_some_and(|board| self.awaits_par(board)) {
            return None;
        }
        self.puzzle_par(game).or_else(|| coach.poll(&game.replay.setup, &self.jobs))
    }

    fn puzzle_par(&self, game: &SavedGame) -> Option<Score> {
        let board = game.replay.setup.board.as_ref().filter(|_| game.slot() == Slot::Puzzle)?;
        self.standing().find(board).map(|(_, puzzle)| puzzle.par)
    }

    fn earned(&self, Ending { game, end, coach }: &Ending, par: Option<Score>) -> Progress {
        let (setup, date) = (&game.replay.setup, game.dates.ended.unwrap_or_default());
        let (score, cleared) = (end.score(), end.outcome() == Some(Outcome::Cleared));
        let hints = end.classic().map_or(0, |game| game.hints());
        if let Some(board) = &setup.board {
            let result = self.puzzle_par(game).map(|par| PuzzleResult { score, stars: stars_for(score, par, hints) });
            return result.filter(|_| cleared).map_or_else(Progress::default, |it| Progress::of_puzzle(board, it));
        }
        let series = Series {
            way: game.slot().key().to_owned(),
            difficulty: game.difficulty.clone(),
            is_changed: is_changed(&game.difficulty, &setup.rules),
        };
        let medal = coach.targets().filter(|_| hints == 0).and_then(|targets| targets.earned(score));
        let (time, best_move, level) = (end.time(), end.best_move(), end.level().unwrap_or(0));
        let played = Played { id: game.id, score, medal, time, best_move, cleared, level, date };
        let mut earned = Progress::of_game(series, played);
        if let Some(day) = game.daily {
            let attempt = Attempt { unhinted: hints == 0, score, cleared };
            let now = Day { first: (date, attempt), best: attempt, on_time: game.dates.include(day), coach: par };
            earned.merge(&Progress::of_day(day, self.day(day).map_or(now, |earlier| earlier.merged(now))));
            medal.into_iter().for_each(|medal| earned.merge(&Progress::of_daily_medal(day, medal)));
        }
        earned
    }
}
