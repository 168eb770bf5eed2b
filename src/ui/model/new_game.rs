//! Starting a game.

use super::Model;
use crate::coach::{self, Deal};
use crate::game::{Mode, Rules, Setup};
use crate::rules::{Board, ClassicRules, GameNumber};
use crate::store::{Difficulty, GameId, SavedGame};
use crate::ui::session::Session;
use crate::ui::text;

/// Which game to start.
#[derive(Clone, Debug)]
pub enum NewGame {
    /// At the difficulty chosen in the menu.
    Dealt {
        mode: Mode,
        number: Option<GameNumber>,
    },
    /// Likewise, on a board from a file, which may bring its own scoring.
    Loaded {
        mode: Mode,
        number: Option<GameNumber>,
        board: Board,
        score_offset: Option<u8>,
    },
    Daily,
    /// From the same start as an earlier game.
    Again(Box<SavedGame>),
}

impl NewGame {
    pub fn fresh(mode: Mode) -> NewGame {
        NewGame::Dealt { mode, number: None }
    }

    pub fn mode(&self) -> Mode {
        match self {
            NewGame::Dealt { mode, .. } | NewGame::Loaded { mode, .. } => *mode,
            NewGame::Daily => Mode::Classic,
            NewGame::Again(game) => game.mode(),
        }
    }
}

impl Model {
    pub fn start(&mut self, new_game: NewGame) {
        self.leave();
        self.reload_config();
        if let Some(error) = &self.config_error {
            self.notify(text::config_not_used(error));
        }
        let (id, any_number) = (GameId(self.rng.next_u64()), GameNumber::short(&mut self.rng));
        self.last_mode = new_game.mode();
        self.session = match new_game {
            NewGame::Dealt { mode, number } => {
                let Difficulty { name, rules } = self.difficulty(mode).clone();
                let deal = match (&rules, number) {
                    (Rules::Classic(rules), None) => self.fair_deal(rules),
                    _ => Deal { number: number.unwrap_or(any_number), line: None },
                };
                let setup = Setup::new(rules, deal.number);
                Session { clearing_line: deal.line.unwrap_or_default(), ..Session::new(id, name, setup) }
            }
            NewGame::Loaded { mode, number, board, score_offset } => {
                let Difficulty { name, mut rules } = self.difficulty(mode).clone();
                if let (Rules::Classic(rules), Some(offset)) = (&mut rules, score_offset) {
                    rules.score_offset = offset;
                }
                Session::new(id, name, Setup { rules, number: number.unwrap_or(any_number), board: Some(board) })
            }
            NewGame::Daily => {
                let date = self.today();
                let deal = coach::daily(date);
                let setup = Setup::new(Rules::Classic(ClassicRules::default()), deal.number);
                Session {
                    daily: Some(date),
                    clearing_line: deal.line.unwrap_or_default(),
                    ..Session::new(id, Difficulty::NORMAL.to_owned(), setup)
                }
            }
            NewGame::Again(game) => {
                let daily = game.daily.filter(|&date| date == self.today());
                Session {
                    daily,
                    clearing_line: game.clearing_line,
                    ..Session::new(id, game.difficulty, game.replay.setup)
                }
            }
        };
        self.brief_coach();
        self.session.field.announce_level(self.session.recorder.game(), self.now);
    }

    fn fair_deal(&mut self, rules: &ClassicRules) -> Deal {
        let deal = coach::fair_deal(rules, self.rng.next_u64());
        if rules.clearable_deals && deal.line.is_none() {
            self.notify(text::NOT_KNOWN_CLEARABLE);
        }
        deal
    }

    /// Hands the coach the line that clears the game, so that hints can follow it.
    pub(super) fn brief_coach(&mut self) {
        if !self.session.clearing_line.is_empty()
            && let Some(start) = self.session.setup().start().classic()
        {
            self.coach.learn(start.rules(), start.board(), &self.session.clearing_line);
        }
    }
}
