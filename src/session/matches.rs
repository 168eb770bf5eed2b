//! Matches of Versus in the player's records.

use super::{Profile, Session, is_changed};
use crate::game::Mode;
use crate::rules::Engine;
use crate::rules::versus::{Side, Skill};
use crate::store::{Played, Progress, Series};

impl Session {
    /// Call it when a match is over. It is noted from the left side: `cleared` is a win, and `score` the best attack.
    pub fn note_match(&self, profile: &mut Profile) {
        let Some(game) = self.game().versus().filter(|game| game.outcome().is_some()) else { return };
        let series = Series {
            way: Mode::Versus.key().to_owned(),
            // It goes by the rival, whatever the difficulty is called.
            difficulty: Skill::key_of(game.rules().rival).to_owned(),
            is_changed: is_changed(&self.difficulty, &self.setup().rules),
        };
        let played = Played {
            id: self.id(),
            score: game.tally(Side::Left).best_attack.into(),
            medal: None,
            time: game.time(),
            best_move: game.best_move(),
            cleared: game.winner() == Some(Side::Left),
            level: 0,
            date: profile.calendar.now(),
        };
        profile.add_progress(Progress::of_game(series, played));
    }
}

impl Profile {
    /// The finished matches against a computer rival, or with None those of two players.
    pub fn matches(&self, rival: Option<Skill>) -> impl Iterator<Item = &Played> {
        let is_theirs =
            move |series: &Series| series.way == Mode::Versus.key() && series.difficulty == Skill::key_of(rival);
        self.progress().games().iter().filter(move |(series, _)| is_theirs(series)).flat_map(|(_, games)| games)
    }

    pub fn wins_against(&self, rival: Skill) -> u32 {
        self.matches(Some(rival)).filter(|game| game.cleared).count() as u32
    }
}
