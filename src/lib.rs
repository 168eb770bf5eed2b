//! Popfall: pop groups of same-colored blocks, and the rest fall.
//!
//! The library holds the parts of the game that need no window: the [`rules`] and games recorded
//! as a [`replay`].
//!
//! ```
//! use popfall::rules::{Classic, ClassicRules, Board, Command, Pos};
//!
//! let board = Board::from_rows(&["12", "12", "12"])?;
//! let mut game = Classic::new(ClassicRules::default(), board);
//! game.apply(Command::Click(Pos::new(0, 0)))?;
//! assert_eq!(game.score(), 1);
//! assert_eq!(game.board().rows(), ["2.", "2.", "2."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audio;
mod bot;
mod cli;
mod coach;
mod launch;
mod platform;
pub mod replay;
pub mod rules;
mod settings;
pub mod solver;
mod sound;
mod store;

#[doc(hidden)]
pub use cli::run;
