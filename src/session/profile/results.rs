//! All that a finished game earns: its entry, its stars, its day's result, its record and its medal.
//!
//! Each follows from the game's save, and earning it twice is the same as once. The save is removed only after them
//! all, so whatever a kill or a quit cuts short is earned at the next start.

use super::{Ending, Profile, Report};
use crate::puzzles::stars_for;
use crate::rules::versus::{Side, Skill};
use crate::rules::{Game, Outcome, Score};
use crate::session::{Par, is_changed};
use crate::store::{Attempt, Day, Name, Played, Progress, PuzzleResult, Save, SaveStatus, SavedGame, Series, Slot};

impl Profile {
    /// Call it as soon as a game is over, so that the result stands if the player then takes moves back.
    pub(in crate::session) fn credit(&mut self, game: SavedGame, end: Game, coach: Par) {
        let ending = Ending { game, end, coach };
        let par = self.par_of(&ending);
        self.add_progress(self.earned(&ending, par));
        if par.is_none() && ending.end.classic().is_some() {
            self.awaiting_par.push(ending);
        }
    }

    /// Gives a finished game its one turn at the top 10. Returns its rank, from 0.
    pub(in crate::session) fn file(&mut self, game: SavedGame, end: &Game, name: Name) -> Option<usize> {
        let date = game.dates.ended.unwrap_or_else(|| self.calendar.now());
        let rank = self.scores.record_ending(&game, end, name.clone(), date);
        self.saves.retain(|_, save| save.game.id != game.id);
        self.filed.push(game.id);
        self.disk.enter(game.clone(), name, date);
        self.credit_pars();
        self.keep_as_last(&game);
        self.reload_data();
        rank
    }

    /// Does both for a finished game whose save an earlier run left.
    pub(super) fn recover(&mut self, save: Save) {
        let Save { mut game, status: SaveStatus::CutOff(end) } = save else { return };
        game.dates.ended.get_or_insert_with(|| self.calendar.now());
        let name = self.scores.last_name().clone();
        self.credit(game.clone(), Game::clone(&end), Par::default());
        if self.file(game, &end, name.clone()).is_some() {
            self.reports.push_back(Report::ScoreRecovered(end.score(), name));
        }
    }

    /// Credits what had to wait for a par, and removes the saves that have nothing more to earn.
    pub(super) fn credit_pars(&mut self) {
        for ending in std::mem::take(&mut self.awaiting_par) {
            match self.par_of(&ending) {
                Some(par) => self.add_progress(self.earned(&ending, Some(par))),
                None => self.awaiting_par.push(ending),
            }
        }
        for id in self.filed.extract_if(.., |id| self.awaiting_par.iter().all(|ending| ending.game.id != *id)) {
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
        let mut series = Series {
            way: game.slot().key().to_owned(),
            difficulty: game.difficulty.clone(),
            is_changed: is_changed(&game.difficulty, &setup.rules),
        };
        let medal = coach.targets().filter(|_| hints == 0).and_then(|targets| targets.earned(score));
        let (time, best_move, level) = (end.time(), end.best_move(), end.level().unwrap_or(0));
        let mut played = Played { id: game.id, score, medal, time, best_move, cleared, level, date };
        if let Some(versus) = end.versus() {
            // A match goes by its rival, whatever the difficulty is called, and is noted from the left side.
            series.difficulty = Skill::key_of(versus.rules().rival).to_owned();
            let (score, cleared) = (versus.tally(Side::Left).best_attack.into(), versus.winner() == Some(Side::Left));
            played = Played { score, cleared, level: 0, ..played };
        }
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
