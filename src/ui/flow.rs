//! The state machine: the stack of open scenes, changed as the top one asks. docs/architecture.md has a diagram.
//!
//! A game in play belongs to one scene at a time, which hands it to the next.
#![deny(clippy::wildcard_enum_match_arm)]

use super::launch::Start;
use super::modes::playable;
use super::play::{Lineup, LiveGame, Watched};
use super::scene::{AnyScene, Context, Request, Scene, Screen, Step, open};
use super::scenes::bonus::Bonus;
use super::scenes::confirm::Confirm;
use super::scenes::game_over::GameOver;
use super::scenes::loading::Loading;
use super::scenes::lobby::Lobby;
use super::scenes::match_over::MatchOver;
use super::scenes::menu::Menu;
use super::scenes::mode::ModeScreen;
use super::scenes::name_entry::NameEntry;
use super::scenes::paused::Paused;
use super::scenes::perks::Perks;
use super::scenes::playing::Playing;
use super::scenes::puzzle_map::PuzzleMap;
use super::scenes::quitting::Quitting;
use super::scenes::replay::Replay;
use super::{sharing, text};
use crate::audio::Mood;
use crate::rules::Mode;
use crate::rules::versus::Side;
use crate::session::{Fork, NewGame, PlayOn, Profile, Session};
use crate::store::boards::TypedBoard;
use crate::store::{Difficulty, Dropped, Name, Slot};

/// Never empty: the menu is at the bottom.
pub struct Stack {
    scenes: Vec<Box<dyn AnyScene>>,
    /// Of the rematch that is being dealt.
    lineup: Option<Lineup>,
    pub is_quitting: bool,
}

/// How one screen gave way to another.
pub struct Change {
    /// Both show the game, so there is no transition.
    pub keeps_board: bool,
    /// The one that gave way showed the game.
    pub comes_from_game: bool,
    pub is_part_of_play: bool,
}

impl Stack {
    /// The menu, and what the command line asks to have over it.
    pub fn new(start: Start, cx: &mut Context) -> Stack {
        let over = match start {
            Start::Menu => None,
            Start::Play { mode, difficulty, number, board, score_offset } => {
                cx.profile.choose(mode, difficulty.as_deref().unwrap_or(Difficulty::NORMAL));
                let new_game = NewGame::Dealt { mode, number, board, score_offset };
                Some(match cx.profile.save_at_stake(new_game.slot()) {
                    Some(_) => Confirm::NewGame(new_game).boxed(),
                    None => Loading::new_game(new_game, cx).boxed(),
                })
            }
            Start::Puzzle(board) => Some(Loading::new_game(NewGame::Puzzle(board), cx).boxed()),
            Start::Resume(slot) => Some(Loading::resume(slot, cx).boxed()),
            Start::Replay(game) => Watched::of(game, cx).map(|replay| Replay::of_friend(replay).boxed()),
        };
        let scenes = [Menu.boxed()].into_iter().chain(over).collect();
        Stack { scenes, lineup: None, is_quitting: false }
    }

    pub fn top(&self) -> &dyn AnyScene {
        &*self.scenes[self.scenes.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn AnyScene {
        let top = self.scenes.len() - 1;
        &mut *self.scenes[top]
    }

    pub fn screen(&self) -> Screen {
        self.top().screen()
    }

    pub fn mood(&self) -> Mood {
        self.top().mood()
    }

    /// The game being played, whichever scene has it.
    #[cfg(any(test, feature = "devtools", target_family = "wasm"))]
    pub fn session(&self) -> Option<&Session> {
        self.scenes.iter().find_map(|scene| Some(&scene.game()?.session))
    }

    pub fn save_game(&mut self, profile: &mut Profile) {
        if let Some(game) = self.scenes.iter_mut().find_map(|scene| scene.game_mut()) {
            game.session.save_if_changed(profile);
        }
    }

    /// Does what the top scene has asked for, if it has.
    pub fn follow_exit(&mut self, cx: &mut Context) -> Option<Change> {
        let request = self.top_mut().take_request()?;
        Some(self.change(Some(request), cx))
    }

    pub fn close_window(&mut self, cx: &mut Context) -> Change {
        self.change(self.top().on_window_close(cx.now()), cx)
    }

    pub fn open_dropped(&mut self, dropped: Dropped, cx: &mut Context) -> Change {
        // Whether there is a game to ask about depends on it.
        self.save_game(cx.profile);
        self.change(request_for(dropped, self.screen(), cx), cx)
    }

    pub fn close_all_but_menu(&mut self, profile: &mut Profile) {
        for game in self.scenes.drain(1..).filter_map(AnyScene::into_game) {
            game.session.leave(profile);
        }
        self.lineup = None;
        // The menu offers to play again.
        self.top_mut().set_focus(None);
    }

    pub fn change(&mut self, request: Option<Request>, cx: &mut Context) -> Change {
        self.save_game(cx.profile);
        let showed_game = self.top().shows_game();
        let is_part_of_play = matches!(request, Some(Request::Game(Step::Play)));
        if let Some(request) = request {
            self.carry_out(request, cx);
        }
        self.top_mut().reveal(cx);
        Change { keeps_board: showed_game && self.top().shows_game(), comes_from_game: showed_game, is_part_of_play }
    }

    fn carry_out(&mut self, request: Request, cx: &mut Context) {
        match request {
            Request::Back => drop(self.scenes.pop()),
            Request::BackToMode => self.scenes.truncate(2),
            Request::Open(scene) => self.scenes.push(scene),
            Request::Replace(scene) => self.replace(scene),
            Request::Menu => self.close_all_but_menu(cx.profile),
            Request::OverMenu(scene) => self.over_menu(scene, cx),
            Request::Start(new_game) | Request::PlayOn(PlayOn::Anew(new_game)) => {
                self.carry_out(ask_or_start(new_game, cx.profile), cx)
            }
            Request::StartAnyway(new_game) => self.over_menu(Loading::new_game(new_game, cx).boxed(), cx),
            Request::Rematch(new_game, lineup) => {
                self.carry_out(Request::Start(new_game), cx);
                self.lineup = Some(lineup).filter(|_| self.screen() == Screen::Loading);
            }
            Request::Resume(slot) => self.over_menu(Loading::resume(slot, cx).boxed(), cx),
            Request::Begin(session) => {
                let lineup = self.lineup.take();
                self.replace(begin(LiveGame::new(*session, cx), lineup, cx));
            }
            Request::Resumed(session) => {
                let game = LiveGame::new(*session, cx);
                self.replace(scene_for(if game.info().is_timed { Step::Pause } else { Step::Play }, game, cx));
            }
            Request::Game(step) => {
                let game = self.scenes.pop().and_then(AnyScene::into_game);
                self.scenes.extend(game.map(|game| scene_for(step, game, cx)));
            }
            Request::Review(Some(review)) => {
                // After the review, Enter goes on, and does not open it again.
                self.top_mut().set_focus(None);
                self.scenes.push(review);
            }
            Request::Review(None) => cx.notify(text::NOTHING_TO_REVIEW),
            Request::WatchCoach(line, how) => self.scenes.push(Replay::of_coach(line, how).boxed()),
            Request::PlayOn(PlayOn::InGame(fork)) => {
                let game = self.scenes.drain(1..).find_map(AnyScene::into_game);
                self.scenes.extend(game.map(|game| reopen(game.session, &fork, cx)));
            }
            Request::Quit => {
                self.close_all_but_menu(cx.profile);
                self.scenes.push(Quitting::new(cx).boxed());
            }
            Request::QuitNow => {
                self.scenes.pop();
                self.is_quitting = true;
            }
        }
    }

    fn replace(&mut self, scene: Box<dyn AnyScene>) {
        self.scenes.pop();
        self.scenes.push(scene);
    }

    fn over_menu(&mut self, scene: Box<dyn AnyScene>, cx: &mut Context) {
        self.close_all_but_menu(cx.profile);
        self.scenes.push(scene);
    }
}

/// Where a link, or a file that was dropped on the window, leads, from any screen.
fn request_for(dropped: Dropped, top: Screen, cx: &mut Context) -> Option<Request> {
    let scene = match dropped {
        Dropped::Replay(game) => Replay::of_friend(Watched::of(*game, cx)?).boxed(),
        Dropped::Pack { name, first_puzzle } => {
            cx.notify(text::pack_added(&name));
            PuzzleMap::awaiting(first_puzzle, cx.profile).boxed()
        }
        Dropped::Export(export) => {
            cx.profile.disk.import(*export);
            return None;
        }
        Dropped::Link(link) => {
            let new_game = sharing::game_of(link, cx)?;
            if matches!(new_game, NewGame::Daily(day) if cx.profile.daily_save(day).is_some()) {
                return Some(Request::Resume(Slot::Daily));
            } else if cx.profile.save_at_stake(new_game.slot()).is_none() {
                return Some(Request::StartAnyway(new_game));
            }
            Confirm::NewGame(new_game).boxed()
        }
        Dropped::Board(TypedBoard { board, score_offset, doubts, .. }) => {
            doubts.into_iter().for_each(|doubt| cx.notify(text::board_doubt(&doubt)));
            let new_game = NewGame::Dealt { mode: Mode::Classic, number: None, board: Some(board), score_offset };
            if cx.profile.save_at_stake(new_game.slot()).is_none() {
                return Some(Request::Start(new_game));
            }
            Confirm::NewGame(new_game).boxed()
        }
    };
    // Files dropped one after another do not pile up.
    Some(if scene.screen() == top { Request::Replace(scene) } else { Request::Open(scene) })
}

/// A puzzle's few moves are not worth asking about.
fn ask_or_start(new_game: NewGame, profile: &Profile) -> Request {
    if new_game.is_first_daily_try(profile) {
        open(Confirm::FirstTry(new_game))
    } else if new_game.slot() != Slot::Puzzle && profile.save_at_stake(new_game.slot()).is_some() {
        open(Confirm::NewGame(new_game))
    } else {
        Request::StartAnyway(new_game)
    }
}

/// The first scene of a new game.
fn begin(mut game: Box<LiveGame>, lineup: Option<Lineup>, cx: &mut Context) -> Box<dyn AnyScene> {
    if game.is_match() {
        game.line_up(lineup, cx);
        return scene_for(Step::Continue, game, cx);
    }
    game.arena[Side::Left].field.announce_level(playable(game.session.game()), cx.now());
    Playing::new(game).boxed()
}

/// A game goes on from a position of its review.
fn reopen(mut session: Session, fork: &Fork, cx: &mut Context) -> Box<dyn AnyScene> {
    session.go_back_to(fork);
    let mut game = LiveGame::new(session, cx);
    game.arena[Side::Left].cursor = fork.line.moves.first().copied().unwrap_or_default();
    Playing::new(game).boxed()
}

fn scene_for(step: Step, mut game: Box<LiveGame>, cx: &mut Context) -> Box<dyn AnyScene> {
    match step {
        Step::Pause => Paused::new(game).boxed(),
        Step::Continue if !game.info().is_timed => Playing::new(game).boxed(),
        Step::Continue => match game.is_seated(cx.view) {
            true => Playing::after_count(game, cx).boxed(),
            false => Lobby::new(game).boxed(),
        },
        Step::Play | Step::NextLevel => Playing::new(game).boxed(),
        Step::LevelComplete(earned) => Bonus::new(game, earned, cx).boxed(),
        Step::ChoosePerk => Perks::new(game, cx.now()).boxed(),
        Step::Over if game.is_match() => MatchOver::new(game, cx.now()).boxed(),
        Step::Over => GameOver::new(game, cx).boxed(),
        Step::Finish => {
            let (scores, last_name) = (cx.profile.scores(), cx.profile.name().unwrap_or_default());
            match scores.rank_for(&game.session.saved()) {
                Some(rank) => NameEntry::for_score(game, rank, &last_name).boxed(),
                None => file(game.session, last_name, cx),
            }
        }
        Step::Named(name) => file(game.session, name, cx),
    }
}

fn file(session: Session, name: Name, cx: &mut Context) -> Box<dyn AnyScene> {
    let played = session.file(name, cx.profile);
    ModeScreen::after(played, cx.profile).boxed()
}
