//! The BOARD argument of `check`, `solve` and `play`.

use super::output::note;
use crate::rules::{Classic, ClassicRules};
use crate::store::boards::{self, ReadError, TypedBoard};
use anyhow::{Result, bail};
use std::num::NonZeroUsize;
use std::path::Path;

#[derive(clap::Args)]
pub struct Pick {
    /// Which board to take from a file that holds several, counted from 1
    #[arg(long, value_name = "N", requires = "board")]
    pick: Option<NonZeroUsize>,
}

impl Pick {
    pub fn read(&self, argument: &Path) -> Result<TypedBoard> {
        let typed = match boards::read_board(argument, self.pick) {
            Err(error @ ReadError::Several { count, .. }) => bail!("{error}; choose one with --pick 1 to {count}"),
            result => result?,
        };
        typed.doubts.iter().for_each(|doubt| note(format_args!("warning: {doubt}")));
        Ok(typed)
    }

    /// A game on the board by `rules`, unless the board brought its own scoring.
    pub fn classic(&self, argument: &Path, rules: ClassicRules) -> Result<Classic> {
        let TypedBoard { board, score_offset, clear_bonus, .. } = self.read(argument)?;
        let rules = ClassicRules {
            score_offset: score_offset.unwrap_or(rules.score_offset),
            clear_bonus: clear_bonus.unwrap_or(rules.clear_bonus),
            ..rules
        };
        let game = Classic::new(rules, board.clone());
        if *game.board() != board {
            note("warning: the board's empty columns close before the first move, and moves count columns from then");
        }
        Ok(game)
    }
}
