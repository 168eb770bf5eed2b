//! Starting a game.

use super::playing::Fork;
use super::{Profile, Session};
use crate::coach::{self, Deal, Request};
use crate::jobs::Pending;
use crate::replay::Setup;
use crate::rules::climb::Perk;
use crate::rules::{Board, ClassicRules, GameNumber, Mode, Rng, Rules};
use crate::store::{Difficulty, GameId, SavedGame, Slot};
use jiff::civil::Date;

/// Which game to start.
#[derive(Clone, Debug)]
pub enum NewGame {
    /// At the difficulty chosen in the menu. A board from a file may bring its own scoring.
    Dealt {
        mode: Mode,
        number: Option<GameNumber>,
        board: Option<Board>,
        score_offset: Option<u8>,
    },
    /// Under rules that the config need not have.
    Under(Difficulty),
    /// Likewise, with a game number.
    Numbered(Difficulty, GameNumber),
    Daily(Date),
    Puzzle(Board),
    /// From the same start as an earlier game.
    Again(Box<SavedGame>),
    /// From the middle of one.
    Fork(Box<SavedGame>, Fork),
}

/// How a game goes on from a position of its review.
#[derive(Clone, Debug)]
pub enum PlayOn {
    /// It is still in play, and goes back there.
    InGame(Fork),
    /// It is only a replay.
    Anew(NewGame),
}

/// A game that is ready to play.
pub struct Dealt {
    pub session: Session,
    /// The rules ask for a board that can be cleared, and none was found in time.
    pub is_unproven: bool,
}

impl NewGame {
    pub fn fresh(mode: Mode) -> NewGame {
        NewGame::Dealt { mode, number: None, board: None, score_offset: None }
    }

    /// Another like one that is over: a new deal by the same rules, or the same board if it was not dealt or its
    /// challenge still stands.
    pub fn after(played: SavedGame, profile: &Profile) -> NewGame {
        let (mode, setup) = (played.mode(), &played.replay.setup);
        let is_unbeaten = played.challenge.as_ref().is_some_and(|challenge| played.replay.score <= challenge.score);
        if played.daily.is_some() || setup.board.is_some() || is_unbeaten {
            NewGame::Again(Box::new(played))
        } else if profile.difficulty(mode).name == played.difficulty {
            NewGame::fresh(mode)
        } else {
            NewGame::Under(Difficulty { name: played.difficulty, rules: played.replay.setup.rules })
        }
    }

    /// The save that it will replace.
    pub fn slot(&self) -> Slot {
        match self {
            NewGame::Dealt { mode, .. } => Slot::Mode(*mode),
            NewGame::Under(difficulty) | NewGame::Numbered(difficulty, _) => Slot::Mode(difficulty.rules.mode()),
            NewGame::Daily(_) => Slot::Daily,
            NewGame::Puzzle(_) => Slot::Puzzle,
            NewGame::Again(game) | NewGame::Fork(game, _) => game.slot(),
        }
    }

    /// Whether it comes from a replay of a daily board that the player has yet to try.
    pub fn is_first_daily_try(&self, profile: &Profile) -> bool {
        let day = match self {
            NewGame::Again(game) if game.challenge.is_some() => game.daily,
            NewGame::Fork(game, _) => game.daily,
            _ => None,
        };
        day.is_some_and(|day| profile.day(day).is_none() && profile.daily_save(day).is_none())
    }

    /// Settles the rules now, and deals in the background.
    pub fn start(self, profile: &mut Profile) -> Pending<Dealt> {
        let (id, entropy) = (GameId(profile.entropy()), profile.entropy());
        let chosen = match &self {
            NewGame::Under(difficulty) | NewGame::Numbered(difficulty, _) => difficulty.clone(),
            _ => profile.difficulty(self.slot().mode()).clone(),
        };
        let (ready, request) = match (&self, &chosen.rules) {
            (NewGame::Dealt { number: None, board: None, .. } | NewGame::Under(_), Rules::Classic(rules)) => {
                (profile.dealer.take(rules), Some(Request::Deal(*rules, entropy)))
            }
            (NewGame::Daily(date), _) => (None, Some(Request::Daily(*date))),
            _ => (None, None),
        };
        let replaces = profile.given_up.take();
        let closed_sets = if self.slot() == Slot::Mode(Mode::Climb) { profile.opened(None).closed_sets() } else { 0 };
        let any_number = Perk::number_without(closed_sets, GameNumber::short(&mut Rng::new(entropy)));
        let finish = move |fair_deal| {
            let (slot, mut dealt) = (self.slot(), self.deal(id, chosen, any_number, fair_deal));
            dealt.session.replaces = replaces.filter(|_| dealt.session.slot() == slot);
            dealt
        };
        match request.filter(|_| ready.is_none()) {
            Some(request) => Pending::search(request, &profile.jobs, |reply| finish(reply.into_deal())),
            None => Pending::spawn("dealer", &profile.jobs, || finish(ready)),
        }
    }

    fn deal(self, id: GameId, chosen: Difficulty, any_number: GameNumber, fair_deal: Option<Deal>) -> Dealt {
        let Difficulty { name, mut rules } = chosen;
        let must_clear = self.slot() != Slot::Daily && matches!(rules, Rules::Classic(rules) if rules.clearable_deals);
        let is_unproven = must_clear && fair_deal.as_ref().is_some_and(|deal| deal.line.is_none());
        let dealt = |name, rules, deal: Deal| {
            let mut session = Session::new(id, name, Setup::new(rules, deal.number));
            session.clearing_line = deal.line.unwrap_or_default();
            session
        };
        let again = |game: SavedGame| {
            // A link or a file can give any board a date.
            let daily = game.daily.filter(|&date| game.replay.setup == daily_setup(date));
            let mut session = Session::new(id, game.difficulty, game.replay.setup);
            (session.daily, session.clearing_line) = (daily, game.clearing_line);
            (session.challenge, session.is_unconfirmed) = (game.challenge, game.is_unconfirmed);
            session
        };
        let standard = Rules::Classic(ClassicRules::default());
        let session = match (self, fair_deal) {
            (NewGame::Daily(date), deal) => {
                let (name, rules) = coach::daily_rules(date);
                let mut session =
                    dealt(name.to_owned(), Rules::Classic(rules), deal.unwrap_or_else(|| coach::daily(date)));
                session.daily = Some(date);
                session
            }
            (_, Some(deal)) => dealt(name, rules, deal),
            (NewGame::Under(_), _) => Session::new(id, name, Setup::new(rules, any_number)),
            (NewGame::Numbered(_, number), _) => Session::new(id, name, Setup::new(rules, number)),
            (NewGame::Dealt { number, board, score_offset, .. }, _) => {
                if let (Rules::Classic(rules), Some(offset)) = (&mut rules, score_offset) {
                    rules.score_offset = offset;
                }
                Session::new(id, name, Setup { rules, number: number.unwrap_or(any_number), board })
            }
            (NewGame::Puzzle(board), _) => Session::new(
                id,
                String::new(),
                Setup { rules: standard, number: GameNumber::default(), board: Some(board) },
            ),
            (NewGame::Again(game), _) => again(*game),
            (NewGame::Fork(game, fork), _) => again(*game).played_up_to(&fork),
        };
        Dealt { session, is_unproven }
    }
}

fn daily_setup(date: Date) -> Setup {
    Setup::new(Rules::Classic(coach::daily_rules(date).1), coach::daily(date).number)
}
