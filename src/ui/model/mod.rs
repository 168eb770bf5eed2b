//! What all scenes share: the config, the scores, the current game and the way to the disk.

mod keeping;
mod new_game;

pub use new_game::NewGame;

use super::clerk::{Clerk, News, Waker};
use super::feedback::Feedback;
use super::input::Device;
use super::motion::Moment;
use super::notices::{self, Notices};
use super::session::Session;
use super::text;
use crate::coach::Coach;
use crate::frame::{Point, Size};
use crate::game::{Mode, Rules, Setup};
use crate::rules::{ClassicRules, Command, Event, GameNumber, Refusal, Rng, Ticks};
use crate::settings::Settings;
use crate::store::{self, Config, Difficulty, GameId, Paths, SavedGame, Scores, Store, StoreError};
use jiff::civil::{Date, DateTime};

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
            last_mode: Mode::Classic,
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

    fn show(&mut self, events: &[Event]) {
        self.session.field.show(events, self.session.recorder.game(), self.now, &mut self.feedback);
    }
}

/// The game starts even if a file cannot be read, and says so.
fn or_nothing<T: Default>(loaded: Result<T, StoreError>, notices: &mut Vec<String>) -> T {
    loaded.map_err(|error| notices.push(error.to_string())).unwrap_or_default()
}

fn local_time() -> DateTime {
    jiff::ZonedDateTime::now().datetime()
}
