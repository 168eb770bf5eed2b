//! Popfall: pop groups of same-colored blocks, and the rest fall.
//!
//! The library holds the parts of the game that need no window: the [`rules`], games recorded
//! as a [`replay`], and the [`solver`].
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

// Much of the core is there for the desktop alone, such as what its commands use.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

mod audio;
mod bots;
mod coach;
#[cfg(feature = "desktop")]
mod desktop;
/// For this repository's own tests, benchmarks and pictures. It may change at any time.
#[cfg(any(test, feature = "devtools"))]
#[doc(hidden)]
pub mod devtools;
mod frame;
mod host;
mod input;
mod jobs;
mod language;
mod puzzles;
mod render;
pub mod replay;
pub mod rules;
mod session;
mod settings;
pub mod solver;
mod store;
mod ui;
#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
mod web;

#[cfg(feature = "desktop")]
#[doc(hidden)]
pub use desktop::cli::{command, run};
