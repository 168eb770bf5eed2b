//! Sending a game to a friend as a link, and opening one.

use super::context::Context;
use super::text;
use crate::session::{NewGame, Profile, Session};
use crate::store::{Attempt, Day, Link, Name, SavedGame};
use jiff::civil::Date;

/// A finished game, with the lines that go before its link.
pub struct Shareable {
    game: SavedGame,
    lines: String,
}

impl Shareable {
    pub fn of(session: &Session, profile: &Profile) -> Shareable {
        let (game, end) = (session.saved(), session.game());
        let lines = match (session.daily.and_then(|date| Some((date, profile.day(date)?))), end.classic()) {
            (Some((date, day)), Some(end)) => {
                let best = Attempt { unhinted: end.hints() == 0, score: end.score(), cleared: end.board().is_empty() };
                let pops: Vec<u32> = end.moves().map(|(_, pop)| pop.group.size()).collect();
                text::shared_day(date, &Day { best, ..day }, session.summary(profile).medal, profile.streak(date))
                    + "\n"
                    + &text::pops_picture(&pops)
            }
            _ => text::shared_score(super::modes::of(game.slot()).name, &game),
        };
        Shareable { game, lines }
    }

    pub fn send(&self, by: Name, cx: &mut Context) {
        match Link::to(&self.game.signed((!by.is_default()).then_some(by)), cx.profile.address()) {
            Ok(link) => cx.feedback.to_copy = Some(format!("{}\n{} {link}", self.lines, text::SHARED_DARE)),
            Err(error) => cx.notify(text::not_shared(&error.to_string())),
        }
    }
}

/// The best of a day, whose moves are not kept.
pub fn share_day(date: Date, cx: &mut Context) {
    if let Some(day) = cx.profile.day(date) {
        let lines = text::shared_day(date, &day, cx.profile.daily_medal(date), cx.profile.streak(date));
        cx.feedback.to_copy = Some(format!("{lines}\n{} {}#daily/{date}", text::SHARED_DARE, cx.profile.address()));
    }
}

/// None, with a notice, for a daily board that is not out yet anywhere on Earth.
pub fn game_of(link: Link, cx: &mut Context) -> Option<NewGame> {
    let today = cx.profile.calendar.today();
    let (game, day) = match link {
        Link::Daily(day) => (NewGame::Daily(day.unwrap_or(today)), day),
        Link::Game(difficulty, number) => (NewGame::Numbered(difficulty, number), None),
        Link::Puzzle(board) => (NewGame::Puzzle(board), None),
        Link::Challenge(game) => {
            game.challenge.iter().for_each(|challenge| cx.notify(text::challenged(challenge, game.is_unconfirmed)));
            (NewGame::Again(game.clone()), game.daily)
        }
    };
    if day.is_some_and(|day| today.tomorrow().is_ok_and(|tomorrow| day > tomorrow)) {
        cx.notify(text::link_refused(text::LINK_FUTURE.as_str()));
        return None;
    }
    Some(game)
}
