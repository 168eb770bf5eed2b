//! Games that other programs played and scored. They are not ours to ship, so `POPFALL_SHARED` names their folder.

use crate::{click, picture};
use popfall::rules::{Classic, ClassicRules, Outcome};
use std::fs::read_to_string;
use std::path::PathBuf;

#[derive(serde::Deserialize)]
struct Recorded {
    board: u32,
    score: i64,
    moves: Vec<(u8, u8)>,
}

#[test]
#[ignore = "needs POPFALL_SHARED"]
fn shared_games_reach_their_recorded_scores() {
    let dir = PathBuf::from(std::env::var_os("POPFALL_SHARED").expect("POPFALL_SHARED is set")).join("samegame");
    let games = read_to_string(dir.join("games.jsonl")).unwrap();
    assert_eq!(games.lines().count(), 40);
    for line in games.lines() {
        let Recorded { board, score, moves } = serde_json::from_str(line).unwrap();
        let rows = read_to_string(dir.join(format!("standard/{board:02}.txt"))).unwrap();
        let mut game = Classic::new(ClassicRules::default(), picture(&rows));
        for (col, row) in moves {
            game.apply(click(col, row)).unwrap();
        }
        assert_eq!((game.score(), game.outcome()), (score, Some(Outcome::Cleared)), "board {board}");
    }
}
