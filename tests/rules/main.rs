//! The rules and replays, through the library's public face.

mod arcade;
mod classic;
mod model;
mod numbers;
mod properties;
mod replays;
mod shared;

use popfall::rules::{Board, Command, Pos};

/// A board from its rows, top first, parted by white space.
fn picture(rows: &str) -> Board {
    Board::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap()
}

fn click(col: u8, row: u8) -> Command {
    Command::Click(Pos::new(col, row))
}
