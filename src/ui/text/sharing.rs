//! A friend's replay, and files dropped on the window.

use crate::language::Message::Id;
use crate::language::{lazy, message, messages};
use crate::rules::Score;
use crate::store::text::shown;
use crate::store::{Challenge, DropError, Name};
use std::cmp::Ordering;
use std::fmt::Display;
use std::path::Path;

messages! {
    score_to_beat(score: Score) = "score-to-beat";
    pack_added(name: &str) = "pack-added";
    board_doubt(detail: &str) = "board-doubt";
}

pub fn whose_game(player: Option<&Name>) -> impl Display {
    lazy(move |f| match player.map(Name::as_str) {
        Some(name) => message!("game-of", name).fmt(f),
        None => Id("game-of-nobody").fmt(f),
    })
}

pub fn against(challenge: &Challenge, score: Score) -> impl Display {
    let points = score.abs_diff(challenge.score);
    lazy(move |f| match (score.cmp(&challenge.score), challenge.by.as_ref().map(Name::as_str)) {
        (Ordering::Greater, Some(name)) => message!("beat-friend", name, points).fmt(f),
        (Ordering::Greater, None) => message!("beat-replay", points).fmt(f),
        (Ordering::Equal, Some(name)) => message!("tied-friend", name).fmt(f),
        (Ordering::Equal, None) => Id("tied-replay").fmt(f),
        (Ordering::Less, Some(name)) => message!("behind-friend", name, points).fmt(f),
        (Ordering::Less, None) => message!("behind-replay", points).fmt(f),
    })
}

pub fn not_dropped(error: &DropError) -> String {
    match error {
        DropError::Unknown(error) => message!("drop-unknown", error).to_string(),
        DropError::Unusable(error) => message!("drop-unusable", error).to_string(),
    }
}

pub fn not_opened(path: &Path, error: &str) -> String {
    message!("not-opened", path = shown(path), error).to_string()
}
