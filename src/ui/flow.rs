//! The state machine: every screen, and every way between them. docs/architecture.md has it as a diagram.
//!
//! Screens lie on a stack with the menu at the bottom, and only the top one is shown. A game in play belongs to one
//! screen at a time, which hands it to the next.
#![deny(clippy::wildcard_enum_match_arm)]

use super::launch::Start;
use super::play::versus::{Lineup, LiveMatch};
use super::play::{LiveGame, Watched};
use super::scene::{Context, HoldsGame};
use super::scenes::bonus::{self, Bonus};
use super::scenes::confirm::{self, Confirm};
use super::scenes::controls::{self, Controls};
use super::scenes::countdown::{self, Countdown};
use super::scenes::custom::{self, Custom};
use super::scenes::daily::{self, Daily};
use super::scenes::difficulty_name::{self, DifficultyName};
use super::scenes::edit_entry::{self, EditEntry};
use super::scenes::game_over::{self, GameOver};
use super::scenes::how_to::{self, HowTo};
use super::scenes::loading::{self, Loading};
use super::scenes::menu::{self, Menu};
use super::scenes::name_entry::{self, NameEntry};
use super::scenes::number_entry::{self, NumberEntry};
use super::scenes::paused::{self, Held, Paused};
use super::scenes::playing::{self, Playing};
use super::scenes::puzzle_map::{self, PuzzleMap};
use super::scenes::quitting::{self, Quitting};
use super::scenes::records::{self, Records};
use super::scenes::replay::{self, Replay};
use super::scenes::review::{self, Review};
use super::scenes::settings::{self, Settings};
use super::scenes::solved::{self, Solved};
use super::scenes::top_ten::{self, TopTen};
use super::scenes::versus::lobby::{self, Lobby};
use super::scenes::versus::match_over::{self, MatchOver};
use super::scenes::versus::round::{self, Round};
use super::states::screens;
use super::text;
use crate::rules::Mode;
use crate::session::{Fork, NewGame, PlayOn, Session};
use crate::store::boards::TypedBoard;
use crate::store::{Difficulty, Dropped, Name, Slot};

screens! {
    holding a game: Playing, Paused, Countdown, Bonus, GameOver, Solved, NameEntry, Lobby, Round, MatchOver;
    others: Menu, Loading, Confirm, NumberEntry, PuzzleMap, Daily, TopTen, EditEntry, Records, Review, Replay, HowTo,
        Settings, Controls, Custom, DifficultyName, Quitting;
}

/// What becomes of the stack when its top screen leaves. The first field of a pair is that screen.
pub enum Next {
    /// To the screen under it.
    Back,
    /// This takes its place.
    To(State),
    /// Likewise, as part of play: a quick second press is meant, and is not taken for a double click.
    PlayOn(State),
    /// All but the menu close, and the game that one of them held goes on from there.
    Reopen(Fork),
    /// It stays under the second.
    Cover(State, State),
    /// All but the menu close, with any game put away, and the second opens.
    Restart(State, State),
    /// All but the menu close, with any game put away.
    Home(State),
    /// Likewise, and then it waits for the disk.
    Quit(State),
    /// The program ends.
    End,
}

/// The menu, and what the command line asks to have over it.
pub fn first(start: Start, cx: &mut Context) -> (State, Option<State>) {
    let over = match start {
        Start::Menu => None,
        Start::Play { mode, difficulty, number, board, score_offset } => {
            cx.profile.choose(mode, difficulty.as_deref().unwrap_or(Difficulty::NORMAL));
            let loaded = board.map(|board| NewGame::Loaded { mode, number, board, score_offset });
            Some(Loading::new_game(loaded.unwrap_or(NewGame::Dealt { mode, number }), cx).into())
        }
        Start::Puzzle(board) => Some(Loading::new_game(NewGame::Puzzle(board), cx).into()),
        Start::Resume(slot) => Some(Loading::resume(slot, cx).into()),
        Start::Replay(game) => Watched::of(game, cx).map(|replay| Replay::of_friend(replay).into()),
    };
    (Menu::new(cx.profile).into(), over)
}

/// Where the top screen's exit leads.
pub fn next(top: State, cx: &mut Context) -> Next {
    use Leaving as L;
    let leaving = match top.leaving() {
        Ok(leaving) => leaving,
        Err(top) => return Next::To(top),
    };
    match leaving {
        L::Menu(here, menu::Exit::Start(new_game)) => start(here, new_game, cx),
        L::Menu(here, menu::Exit::Resume(slot)) => restart(here, Loading::resume(slot, cx)),
        L::Menu(here, menu::Exit::Custom(mode)) => cover(here, Custom::new(mode, cx.profile)),
        L::Menu(here, menu::Exit::GameNumber) => cover(here, NumberEntry::new(cx.profile)),
        L::Menu(here, menu::Exit::PuzzleMap) => cover(here, PuzzleMap::new(None, cx.profile)),
        L::Menu(here, menu::Exit::TopTen) => cover(here, TopTen::new(cx.profile)),
        L::Menu(here, menu::Exit::Calendar) => cover(here, Daily::new(None, cx.profile)),
        L::Menu(here, menu::Exit::Records) => cover(here, Records::new(cx.profile)),
        L::Menu(here, menu::Exit::HowTo) => cover(here, HowTo::new(cx.profile)),
        L::Menu(here, menu::Exit::Settings) => cover(here, Settings::default()),
        L::Menu(here, menu::Exit::Quit) => Next::Quit(here.into()),

        L::Custom(here, custom::Exit::Name(rules)) => cover(here, DifficultyName::new(rules, cx.profile)),
        L::Custom(here, custom::Exit::Delete(difficulty)) => cover(here, Confirm::Deletion(difficulty)),
        L::Custom(here, custom::Exit::Saved) => Next::Home(here.into()),
        L::Custom(here, custom::Exit::Start(new_game)) => start(here, new_game, cx),
        L::Custom(here, custom::Exit::Discard) => cover(here, Confirm::Discard),
        L::Custom(_, custom::Exit::Back) => Next::Back,

        L::DifficultyName(here, difficulty_name::Exit::Saved) => Next::Home(here.into()),
        L::DifficultyName(_, difficulty_name::Exit::Back) => Next::Back,

        L::NumberEntry(here, number_entry::Exit::Start(new_game)) => start(here, new_game, cx),
        L::NumberEntry(_, number_entry::Exit::Back) => Next::Back,

        L::Daily(here, daily::Exit::Start(new_game)) => start(here, new_game, cx),
        L::Daily(here, daily::Exit::Resume) => restart(here, Loading::resume(Slot::Daily, cx)),
        L::Daily(_, daily::Exit::Back) => Next::Back,

        L::PuzzleMap(here, puzzle_map::Exit::Start(new_game)) => start(here, new_game, cx),
        L::PuzzleMap(here, puzzle_map::Exit::Resume) => restart(here, Loading::resume(Slot::Puzzle, cx)),
        L::PuzzleMap(_, puzzle_map::Exit::Back) => Next::Back,

        L::Confirm(here, confirm::Exit::Start(new_game)) => restart(here, Loading::new_game(new_game, cx)),
        L::Confirm(_, confirm::Exit::Try(new_game)) if cx.profile.save_at_stake(new_game.slot()).is_some() => {
            to(Confirm::NewGame(new_game))
        }
        L::Confirm(here, confirm::Exit::Try(new_game)) => restart(here, Loading::new_game(new_game, cx)),
        L::Confirm(here, confirm::Exit::Menu) => Next::Home(here.into()),
        L::Confirm(_, confirm::Exit::Back) => Next::Back,

        L::Loading(here, loading::Exit::Dealt(session)) => begin(*session, here.scene.lineup, cx),
        L::Loading(_, loading::Exit::Resumed(session)) => carry_on(*session, cx),
        L::Loading(here, loading::Exit::Cancel) => Next::Home(here.into()),

        L::Playing(here, playing::Exit::Pause) => to(Paused::new(here.scene.game)),
        L::Playing(here, playing::Exit::LevelComplete(earned)) => to(Bonus::new(here.scene.game, earned, cx.now())),
        L::Playing(here, playing::Exit::Over) => to(GameOver::new(here.scene.game, cx)),
        L::Playing(here, playing::Exit::Solved(board, par)) => to(Solved::new(here.scene.game, board, par, cx)),

        L::Paused(here, paused::Exit::Continue) => match here.scene.held {
            Held::Game(game) => go_on(game, cx),
            Held::Match(game) => seat(game, cx),
        },
        L::Paused(here, paused::Exit::Start(new_game)) => start(here, new_game, cx),
        L::Paused(here, paused::Exit::Review) => {
            open(here.scene.puzzle().and_then(|it| Review::of_game(it, cx)), here, cx)
        }
        L::Paused(here, paused::Exit::Map) => {
            let map = PuzzleMap::new(here.scene.session().setup().board.clone(), cx.profile);
            restart(here, map)
        }
        L::Paused(here, paused::Exit::Settings) => cover(here, Settings::default()),
        L::Paused(here, paused::Exit::Menu) => Next::Home(here.into()),

        L::Countdown(here, countdown::Exit::Go) => Next::PlayOn(Playing::new(here.scene.game).into()),
        L::Countdown(here, countdown::Exit::Pause) => to(Paused::new(here.scene.game)),

        L::Lobby(here, lobby::Exit::Play) => seat(here.scene.game, cx),
        L::Lobby(here, lobby::Exit::Back) if here.scene.game.game().has_begun() => {
            to(Paused::in_match(here.scene.game))
        }
        L::Lobby(here, lobby::Exit::Back) => Next::Home(here.into()),

        L::Round(here, round::Exit::Pause) => to(Paused::in_match(here.scene.game)),
        L::Round(here, round::Exit::Unseated) => to(Lobby::new(here.scene.game)),
        L::Round(here, round::Exit::MatchOver) => to(MatchOver::new(here.scene.game, cx.now())),

        L::MatchOver(here, match_over::Exit::Start(new_game))
            if cx.profile.save_at_stake(new_game.slot()).is_none() =>
        {
            let rematch = Loading::rematch(new_game, here.scene.game.lineup(), cx);
            restart(here, rematch)
        }
        L::MatchOver(here, match_over::Exit::Start(new_game)) => start(here, new_game, cx),
        L::MatchOver(here, match_over::Exit::Watch(replay)) => cover(here, Replay::new(replay)),
        L::MatchOver(here, match_over::Exit::Menu) => Next::Home(here.into()),

        L::Bonus(here, bonus::Exit::NextLevel) => to(Playing::new(here.scene.game)),
        L::Bonus(here, bonus::Exit::Pause) => to(Paused::new(here.scene.game)),

        L::GameOver(here, game_over::Exit::TookBack) => Next::PlayOn(Playing::new(here.scene.game).into()),
        L::GameOver(here, game_over::Exit::Review) => open(Review::of_game(&here.scene.game, cx), here, cx),
        L::GameOver(here, game_over::Exit::Start(new_game)) => start(here, new_game, cx),
        L::GameOver(here, game_over::Exit::Continue) => ask_name_or_file(here.scene.game.session, cx),

        L::Solved(here, solved::Exit::Start(new_game)) => start(here, new_game, cx),
        L::Solved(here, solved::Exit::Review) => open(Review::of_game(&here.scene.game, cx), here, cx),
        L::Solved(here, solved::Exit::Map(board)) => restart(here, PuzzleMap::new(Some(board), cx.profile)),
        L::Solved(here, solved::Exit::Menu) => Next::Home(here.into()),

        L::Review(here, review::Exit::PlayOn(how)) => play_on(here, how, cx),
        L::Review(here, review::Exit::Watch(line, how)) => cover(here, Replay::of_coach(line, how)),
        L::Review(_, review::Exit::Back) => Next::Back,

        L::NameEntry(here, name_entry::Exit::Named(name)) => file(here.scene.session, name, cx),

        L::TopTen(here, top_ten::Exit::Watch(replay)) => cover(here, Replay::new(replay)),
        L::TopTen(here, top_ten::Exit::Start(new_game)) => start(here, new_game, cx),
        L::TopTen(here, top_ten::Exit::Edit(entry)) => cover(here, EditEntry::new(entry)),
        L::TopTen(here, top_ten::Exit::Calendar(day)) => restart(here, Daily::new(Some(day), cx.profile)),
        L::TopTen(here, top_ten::Exit::Menu) => Next::Home(here.into()),

        L::EditEntry(_, edit_entry::Exit::Remove(entry)) => to(Confirm::Removal(entry)),
        L::EditEntry(_, edit_entry::Exit::Back) => Next::Back,

        L::Records(_, records::Exit::Back) => Next::Back,

        L::Replay(here, replay::Exit::Start(new_game)) => start(here, new_game, cx),
        L::Replay(here, replay::Exit::Review(game)) => open(Review::of_replay(*game, cx), here, cx),
        L::Replay(here, replay::Exit::PlayOn(how)) => play_on(here, how, cx),
        L::Replay(_, replay::Exit::Back) => Next::Back,

        L::HowTo(_, how_to::Exit::Back) => Next::Back,

        L::Settings(here, settings::Exit::Controls) => cover(here, Controls::default()),
        L::Settings(_, settings::Exit::Back) => Next::Back,

        L::Controls(_, controls::Exit::Back) => Next::Back,

        L::Quitting(_, quitting::Exit::Cancel) => Next::Back,
        L::Quitting(_, quitting::Exit::Quit) => Next::End,
    }
}

/// Where closing the window leads, from any screen. Closing it again, while it says why it stays, ends the program.
pub fn closed(top: State, cx: &mut Context) -> Next {
    let State::Quitting(open) = &top else { return Next::Quit(top) };
    if open.scene.is_shown(cx.now()) { Next::End } else { Next::To(top) }
}

/// Where a file that was dropped on the window leads, from any screen.
pub fn dropped(top: State, dropped: Dropped, cx: &mut Context) -> Next {
    let opened: State = match dropped {
        Dropped::Replay(game) => match Watched::of(*game, cx) {
            Some(replay) => Replay::of_friend(replay).into(),
            None => return Next::To(top),
        },
        Dropped::Pack { name, first_puzzle } => {
            cx.notify(text::pack_added(&name));
            PuzzleMap::awaiting(first_puzzle, cx.profile).into()
        }
        Dropped::Board(TypedBoard { board, score_offset, doubts, .. }) => {
            doubts.into_iter().for_each(|doubt| cx.notify(text::board_doubt(&doubt)));
            let new_game = NewGame::Loaded { mode: Mode::Classic, number: None, board, score_offset };
            if top.screen() != Screen::Confirm || cx.profile.save_at_stake(new_game.slot()).is_none() {
                return start(top, new_game, cx);
            }
            Confirm::NewGame(new_game).into()
        }
    };
    // Files dropped one after another do not pile up.
    if top.screen() == opened.screen() { to(opened) } else { cover(top, opened) }
}

/// Starts a game, asking first if it would take the place of an unfinished one. A puzzle's few moves are not worth that.
fn start(here: impl Into<State>, new_game: NewGame, cx: &mut Context) -> Next {
    if new_game.is_first_daily_try(cx.profile) {
        cover(here, Confirm::FirstTry(new_game))
    } else if new_game.slot() != Slot::Puzzle && cx.profile.save_at_stake(new_game.slot()).is_some() {
        cover(here, Confirm::NewGame(new_game))
    } else {
        restart(here, Loading::new_game(new_game, cx))
    }
}

/// The first screen of a new game. A rematch keeps its lineup.
fn begin(session: Session, lineup: Option<Lineup>, cx: &mut Context) -> Next {
    if session.game().versus().is_some() {
        let mut game = LiveMatch::new(session, cx);
        lineup.into_iter().for_each(|lineup| game.line_up(lineup, cx));
        return seat(game, cx);
    }
    let mut game = LiveGame::new(session, cx);
    game.seat.field.announce_level(game.session.game(), cx.now());
    to(Playing::new(game))
}

/// A saved game comes back paused if it is against the clock.
fn carry_on(session: Session, cx: &mut Context) -> Next {
    if session.game().versus().is_some() {
        return to(Paused::in_match(LiveMatch::new(session, cx)));
    }
    let game = LiveGame::new(session, cx);
    if game.is_timed() { to(Paused::new(game)) } else { to(Playing::new(game)) }
}

fn play_on(here: impl Into<State>, how: PlayOn, cx: &mut Context) -> Next {
    match how {
        PlayOn::InGame(fork) => Next::Reopen(fork),
        PlayOn::Anew(new_game) => start(here, new_game, cx),
    }
}

fn open(review: Option<Review>, here: impl Into<State>, cx: &mut Context) -> Next {
    match review {
        Some(review) => {
            // After the review, Enter goes on, and does not open it again.
            let mut here = here.into();
            here.layer_mut().set_focus(None);
            cover(here, review)
        }
        None => {
            cx.notify(text::NOTHING_TO_REVIEW);
            to(here)
        }
    }
}

/// The screen for a game that goes on from a position of its review.
pub fn reopen(mut session: Session, fork: &Fork, cx: &mut Context) -> State {
    session.go_back_to(fork);
    let mut game = LiveGame::new(session, cx);
    game.seat.cursor = fork.line.moves.first().copied().unwrap_or_default();
    Playing::new(game).into()
}

/// A game against the clock counts down first.
fn go_on(game: Box<LiveGame>, cx: &Context) -> Next {
    if game.is_timed() { to(Countdown::new(game, cx.now())) } else { to(Playing::new(game)) }
}

/// A match goes on only with a player on each side.
fn seat(mut game: Box<LiveMatch>, cx: &mut Context) -> Next {
    if game.is_seated(cx.view) { to(Round::new(game, cx)) } else { to(Lobby::new(game)) }
}

fn ask_name_or_file(session: Session, cx: &mut Context) -> Next {
    let (scores, last_name) = (cx.profile.scores(), cx.profile.scores().last_name().clone());
    match scores.rank_for(&session.saved()) {
        Some(rank) => to(NameEntry::new(session, rank, &last_name)),
        None => file(session, last_name, cx),
    }
}

fn file(session: Session, name: Name, cx: &mut Context) -> Next {
    let played = session.file(name, cx.profile);
    to(TopTen::after(played, cx.profile))
}

fn to(next: impl Into<State>) -> Next {
    Next::To(next.into())
}

fn cover(here: impl Into<State>, next: impl Into<State>) -> Next {
    Next::Cover(here.into(), next.into())
}

fn restart(here: impl Into<State>, next: impl Into<State>) -> Next {
    Next::Restart(here.into(), next.into())
}
