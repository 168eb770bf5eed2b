//! Which music goes with each screen.
#![deny(clippy::wildcard_enum_match_arm)]

use super::field::Danger;
use super::flow::State;
use super::play::traits;
use crate::audio::Mood;
use crate::rules::Game;
use crate::rules::versus::Side;

pub fn of(top: &State) -> Mood {
    match top {
        State::Playing(open) => of_game(open.scene.game.game()),
        State::Countdown(open) => of_game(open.scene.game.game()),
        State::Bonus(open) => of_game(open.scene.game.game()),
        State::Replay(open) => of_game(open.scene.watched.game()),
        State::Round(open) => of_game(open.scene.game.session.game()),
        State::Paused(_) | State::Quitting(_) => Mood::Silent,
        State::Menu(_)
        | State::Loading(_)
        | State::Confirm(_)
        | State::NumberEntry(_)
        | State::PuzzleMap(_)
        | State::Daily(_)
        | State::Lobby(_)
        | State::MatchOver(_)
        | State::GameOver(_)
        | State::Solved(_)
        | State::Review(_)
        | State::NameEntry(_)
        | State::TopTen(_)
        | State::EditEntry(_)
        | State::Records(_)
        | State::HowTo(_)
        | State::Settings(_)
        | State::Controls(_)
        | State::Custom(_)
        | State::DifficultyName(_) => Mood::Calm,
    }
}

/// Any game against the clock gets the driving piece.
fn of_game(game: &Game) -> Mood {
    if traits(game.mode()).is_timed {
        Mood::Driving { level: game.level().unwrap_or(1), in_danger: is_in_danger(game) }
    } else {
        Mood::Calm
    }
}

fn is_in_danger(game: &Game) -> bool {
    match game {
        Game::Classic(_) | Game::Arcade(_) | Game::Rush(_) => Danger::of(game).is_some(),
        // A round is as tense when it is nearly won.
        Game::Versus(game) => Side::BOTH.into_iter().any(|side| Danger::of(game.field(side)).is_some()),
    }
}
