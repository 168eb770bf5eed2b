//! What all scenes share: the config, the scores, the current game and the way to the disk.

use super::clerk::{Clerk, Job, News, Waker};
use super::feedback::Feedback;
use super::input::Device;
use super::motion::Moment;
use super::notices::{self, Notices};
use super::session::Session;
use super::text;
use crate::coach::{self, Coach, Deal};
use crate::frame::{Point, Size};
use crate::replay::Setup;
use crate::rules::{Board, ClassicRules, Command, Event, GameNumber, Mode, Refusal, Rng, Rules, Ticks};
use crate::settings::Settings;
use crate::store::{self, Config, Difficulty, GameId, Name, Paths, SavedGame, Scores, Store, StoreError};
use jiff::civil::{Date, DateTime};

/// Moves in quick succession share a write.
const SAVE_GAP: f32 = 0.5;
/// Numbers for new games are short enough to tell a friend.
const GAME_NUMBERS: u64 = 1_000_000_000;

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

/// What is remembered about one mode.
#[derive(Default)]
pub struct Shelf {
    /// The name of the difficulty chosen.
    pub difficulty: String,
    pub unfinished: Option<SavedGame>,
}

pub struct Model {
    pub now: Moment,
    pub window: Size,
    pub device: Device,
    pub pointer: Option<Point>,
    pub paths: Paths,
    pub config: Config,
    pub config_error: Option<String>,
    /// The config's, with the command line's options over them.
    pub settings: Settings,
    pub scores: Scores,
    pub session: Session,
    pub last_game: Option<SavedGame>,
    pub last_mode: Mode,
    /// A replay that was asked for and has been read.
    pub fetched: Option<Box<SavedGame>>,
    pub coach: Coach,
    pub clerk: Clerk,
    pub feedback: Feedback,
    pub notices: Notices,
    shelves: [Shelf; 2],
    rng: Rng,
    last_save: Moment,
    unsaved: bool,
}

impl Model {
    pub fn new(paths: Paths, entropy: u64, wake: Waker) -> Model {
        let mut store = Store::new(paths.clone());
        let mut recoveries = Vec::new();
        let scores = or_nothing(store.load_scores(), &mut recoveries);
        let last_game = or_nothing(store.load_last_game(), &mut recoveries);
        let saves = Mode::ALL.map(|mode| or_nothing(store.load_save(mode), &mut recoveries));
        recoveries.extend(store.take_notices().iter().map(ToString::to_string));
        let config = Config::default();
        let placeholder = Setup::new(Rules::Classic(ClassicRules::default()), GameNumber(0));
        let mut model = Model {
            now: Moment::default(),
            window: Size::default(),
            device: Device::default(),
            pointer: None,
            paths,
            settings: config.settings.clone(),
            config,
            config_error: None,
            scores,
            session: Session::new(GameId(0), Difficulty::NORMAL.to_owned(), placeholder),
            last_game: None,
            last_mode: Mode::default(),
            fetched: None,
            clerk: Clerk::new(store, wake.clone()),
            coach: Coach::new(move || wake()),
            feedback: Feedback::default(),
            notices: Notices::default(),
            shelves: Default::default(),
            rng: Rng::new(entropy),
            last_save: Moment::LONG_AGO,
            unsaved: false,
        };
        model.reload_config();
        recoveries.into_iter().for_each(|notice| model.notify(notice));
        for game in saves.iter().flatten().chain(&last_game) {
            model.remember_choice(game.mode(), &game.difficulty);
        }
        model.last_game = last_game;
        saves.into_iter().flatten().for_each(|game| model.shelve_or_file(game));
        model
    }

    pub fn notify(&mut self, notice: impl ToString) {
        self.notices.post(notice, self.now);
    }

    pub fn shelf(&self, mode: Mode) -> &Shelf {
        &self.shelves[mode as usize]
    }

    pub fn remember_choice(&mut self, mode: Mode, difficulty: &str) {
        self.last_mode = mode;
        difficulty.clone_into(&mut self.shelves[mode as usize].difficulty);
    }

    /// The one chosen in the menu, or normal if the config no longer has it.
    pub fn difficulty(&self, mode: Mode) -> &Difficulty {
        let named = |name| self.config.difficulty(mode, name);
        named(&self.shelf(mode).difficulty)
            .or_else(|| named(Difficulty::NORMAL))
            .expect("every config has a normal difficulty")
    }

    pub fn has_played(&self, mode: Mode) -> bool {
        let scored = self.scores.tables().iter().map(|table| &table.rules);
        let kept = self.shelf(mode).unfinished.iter().chain(&self.last_game).map(|game| &game.replay.setup.rules);
        scored.chain(kept).any(|rules| rules.mode() == mode)
    }

    pub fn today(&self) -> Date {
        local_time().date()
    }

    /// A broken file leaves the last good values in force.
    pub fn reload_config(&mut self) {
        match Config::load(&self.paths) {
            Ok(config) => {
                self.settings.adopt_changes(&self.config.settings, &config.settings);
                self.config = config;
                self.config_error = None;
            }
            Err(error) => self.config_error = Some(notices::one_line(&error.to_string())),
        }
    }

    /// Applies a change, and writes just that change to the player's config.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            match store::save_settings(&self.paths, &before, &self.settings) {
                Ok(()) => self.config.settings.adopt_changes(&before, &self.settings),
                Err(error) => self.notify(text::not_saved(error)),
            }
        }
    }

    pub fn read_news(&mut self) {
        while let Some(news) = self.clerk.poll() {
            match news {
                News::Scores(scores) => self.scores = scores,
                News::Replay(game) => self.fetched = Some(game),
                News::Notice(notice) => self.notify(notice),
            }
        }
    }

    pub fn start(&mut self, new_game: NewGame) {
        self.leave();
        self.reload_config();
        if let Some(error) = &self.config_error {
            self.notify(text::config_not_used(error));
        }
        let (id, any_number) = (GameId(self.rng.next_u64()), GameNumber(self.rng.below(GAME_NUMBERS)));
        self.last_mode = new_game.mode();
        self.session = match new_game {
            NewGame::Dealt { mode, number } => {
                let Difficulty { name, rules } = self.difficulty(mode).clone();
                let deal = match (&rules, number) {
                    (Rules::Classic(rules), None) => self.fair_deal(rules),
                    _ => Deal { number: number.unwrap_or(any_number), line: None },
                };
                self.dealt(Session::new(id, name, Setup::new(rules, deal.number)), deal)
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
                    ..self.dealt(Session::new(id, Difficulty::NORMAL.to_owned(), setup), deal)
                }
            }
            NewGame::Again(game) => {
                let daily = game.daily.filter(|&date| date == self.today());
                Session {
                    daily,
                    known_clearable: game.known_clearable,
                    ..Session::new(id, game.difficulty, game.replay.setup)
                }
            }
        };
        self.session.field.announce_level(self.session.recorder.game(), self.now);
    }

    /// Returns whether there was a game to bring back.
    pub fn resume(&mut self, mode: Mode) -> bool {
        self.leave();
        let Some(Ok(session)) = self.shelf(mode).unfinished.clone().map(Session::resume) else { return false };
        self.session = session;
        self.last_mode = mode;
        true
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.session.recorder.apply(command)?;
        self.unsaved = true;
        self.show(&events);
        Ok(events)
    }

    /// Goes back several moves at once, with no animation.
    pub fn take_back(&mut self, moves: usize) {
        for _ in 0..moves {
            self.unsaved |= self.session.recorder.apply(Command::TakeBack).is_ok();
        }
        self.session.field.jump_to(self.session.recorder.game());
    }

    pub fn pass_time(&mut self, ticks: Ticks) -> Vec<Event> {
        let second = self.session.game().time().seconds();
        let events = self.session.recorder.advance(ticks);
        self.unsaved |= !events.is_empty() || self.session.game().time().seconds() != second;
        self.show(&events);
        events
    }

    /// When the game is next to be saved.
    pub fn save_due(&self) -> Option<Moment> {
        let is_over = self.session.game().outcome().is_some();
        self.unsaved.then(|| if is_over { self.last_save } else { self.last_save.after(SAVE_GAP) })
    }

    pub fn save(&mut self) {
        self.unsaved = false;
        if self.session.is_worth_saving() {
            self.last_save = self.now;
            let (game, saved) = (self.session.game(), self.session.saved());
            self.shelves[game.mode() as usize].unfinished = game.outcome().is_none().then(|| saved.clone());
            self.clerk.order(Job::Save(saved));
        }
    }

    /// Gives the finished game its one turn at the top 10. Returns its rank, from 0.
    pub fn file(&mut self, name: Name) -> Option<usize> {
        self.save();
        self.session.filed = true;
        self.file_game(self.session.saved(), name)
    }

    /// Puts the current game away, so that nothing of it is lost.
    pub fn leave(&mut self) {
        self.coach.cancel();
        if !self.session.is_worth_saving() {
            return;
        }
        if self.session.game().outcome().is_some() {
            self.file(self.scores.last_name().clone());
        } else {
            self.save();
            self.keep_as_last(self.session.saved());
            self.session.filed = true;
        }
    }

    fn show(&mut self, events: &[Event]) {
        self.session.field.show(events, self.session.recorder.game(), self.now, &mut self.feedback);
    }

    fn fair_deal(&mut self, rules: &ClassicRules) -> Deal {
        let deal = coach::fair_deal(rules, self.rng.next_u64());
        if rules.clearable_deals && deal.line.is_none() {
            self.notify(text::NOT_KNOWN_CLEARABLE);
        }
        deal
    }

    /// Hands the coach the line that clears a new game, so that hints can follow it.
    fn dealt(&mut self, session: Session, deal: Deal) -> Session {
        if let Some((game, line)) = session.game().classic().zip(deal.line.as_ref()) {
            self.coach.learn(game.rules(), game.board(), line);
        }
        Session { known_clearable: deal.line.is_some(), ..session }
    }

    /// A save that is a finished game was cut off before its name was entered.
    fn shelve_or_file(&mut self, saved: SavedGame) {
        let Ok(game) = saved.replay.verify() else { return };
        if game.outcome().is_none() {
            self.shelves[game.mode() as usize].unfinished = Some(saved);
            return;
        }
        let name = self.scores.last_name().clone();
        if self.file_game(saved, name.clone()).is_some() {
            self.notify(text::score_recovered(game.score(), name.as_str()));
        }
    }

    /// The table on screen changes at once, and the one on disk follows.
    fn file_game(&mut self, game: SavedGame, name: Name) -> Option<usize> {
        let date = local_time();
        let rank = self.scores.record(&game, name.clone(), date);
        self.keep_as_last(game.clone());
        self.clerk.order(Job::Finish(game, name, date));
        rank
    }

    fn keep_as_last(&mut self, game: SavedGame) {
        self.clerk.order(Job::KeepAsLast(game.clone()));
        self.last_game = Some(game);
    }
}

/// The game starts even if a file cannot be read, and says so.
fn or_nothing<T: Default>(loaded: Result<T, StoreError>, notices: &mut Vec<String>) -> T {
    loaded.map_err(|error| notices.push(error.to_string())).unwrap_or_default()
}

fn local_time() -> DateTime {
    jiff::ZonedDateTime::now().datetime()
}
