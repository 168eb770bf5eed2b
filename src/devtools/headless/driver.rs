//! Plays the game through its inputs alone, as a player with one device would.

use crate::bots::{Bot, climb};
use crate::desktop::Threads;
use crate::devtools::puzzles::best_move;
use crate::frame::{Frame, Paint, Rect, Size};
use crate::input::{Device, Direction, Finger, Input, Pad, Stage};
use crate::jobs::JobRunner;
use crate::render::{Renderer, Target, Theme};
use crate::rules::versus::{Side, Versus};
use crate::rules::{Engine, Game, GameNumber, Mode, Pos, Rng};
use crate::session::Session;
use crate::settings::Action;
use crate::store::{Paths, Slot};
use crate::ui::kit::{Control, Kind, Unit};
use crate::ui::play::Layout;
use crate::ui::play::MatchLayout;
use crate::ui::scenes::{menu, mode};
use crate::ui::{App, Effect, Launch, Moment, Screen, Start, Wake, router};
use std::any::Any;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use tempfile::TempDir;

pub const PAD: Device = Device::Gamepad(Pad::FIRST);
const FRAME: Duration = Duration::from_nanos(16_666_667);

/// Called with the game at each frame.
pub type Watcher = Box<dyn FnMut(&mut App)>;

pub struct Driver {
    pub app: App,
    pub device: Device,
    /// The mouse's work is done by touch.
    pub by_finger: bool,
    pub clock: Duration,
    pub wake: Wake,
    pub effects: Vec<Effect>,
    pub watcher: Option<Watcher>,
    #[cfg_attr(not(test), expect(dead_code, reason = "it is removed when dropped"))]
    pub dir: TempDir,
    #[cfg(test)]
    pub entropy: u64,
}

fn threads() -> JobRunner {
    #[cfg(test)]
    return Arc::new(Threads::new(crate::coach::Budget::quick(crate::solver::machine::now)));
    #[cfg(not(test))]
    Arc::new(Threads::default())
}

impl Start {
    pub fn numbered(mode: Mode, number: u64) -> Start {
        Start::Play { mode, difficulty: None, number: Some(GameNumber(number)), board: None, score_offset: None }
    }

    /// `rival` is a difficulty of Versus.
    pub fn against(rival: &str, number: u64) -> Start {
        let (difficulty, number) = (Some(rival.to_owned()), Some(GameNumber(number)));
        Start::Play { mode: Mode::Versus, difficulty, number, board: None, score_offset: None }
    }
}

impl Driver {
    /// In a fresh data folder, with `config` as the player's file.
    pub fn new(start: Start, config: &str) -> Driver {
        Driver::with_jobs(start, config, threads())
    }

    pub fn with_jobs(start: Start, config: &str, jobs: JobRunner) -> Driver {
        let dir = TempDir::new().expect("a temporary folder");
        let paths = Paths::in_dir(dir.path());
        std::fs::write(paths.config_file(), config).expect("a writable temporary folder");
        Driver::start(Launch::new(paths, start), dir, 1, jobs)
    }

    pub fn in_dir(dir: TempDir, start: Start, entropy: u64) -> Driver {
        Driver::launch(Launch::new(Paths::in_dir(dir.path()), start), dir, entropy)
    }

    /// One of several windows on a folder that is not its own.
    pub fn sharing(folder: &Path, start: Start, entropy: u64) -> Driver {
        Driver::launch(Launch::new(Paths::in_dir(folder), start), TempDir::new().expect("a temporary folder"), entropy)
    }

    pub fn launch(launch: Launch, dir: TempDir, entropy: u64) -> Driver {
        Driver::start(launch, dir, entropy, threads())
    }

    fn start(launch: Launch, dir: TempDir, entropy: u64, jobs: JobRunner) -> Driver {
        let mut driver = Driver {
            app: App::new(launch, entropy, jobs),
            device: Device::Mouse,
            by_finger: false,
            clock: Duration::ZERO,
            wake: Wake::Never,
            effects: Vec::new(),
            watcher: None,
            dir,
            #[cfg(test)]
            entropy,
        };
        driver.resize(Size::new(800, 600));
        driver.finish_loading();
        driver
    }

    pub fn session(&self) -> &Session {
        self.app.stack.session().unwrap_or_else(|| panic!("{:?} has no game", self.app.screen()))
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn resize(&mut self, size: Size) {
        self.app.resize(size);
        self.app.frame();
    }

    /// Changes the language for this run.
    pub fn set_language(&mut self, code: &str) {
        self.app.shared.profile.override_settings(|settings| settings.language = code.parse().ok());
        self.until(|driver| !driver.app.shared.profile.locale.is_loading());
    }

    /// One frame, this much later.
    pub fn pass(&mut self, time: Duration) {
        self.clock += time;
        self.app.advance(Moment::at(self.clock));
        self.app.repeat_held_action();
        match &mut self.watcher {
            Some(watch) => watch(&mut self.app),
            None => drop(self.app.frame()),
        }
        self.effects.extend(std::iter::from_fn(|| self.app.take_effect()));
        self.wake = self.app.after_frame();
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.pass(FRAME));
    }

    /// What `watch` makes of each frame of `play`.
    #[cfg(feature = "devtools")]
    pub fn record<T: 'static>(
        &mut self,
        mut watch: impl FnMut(&mut App) -> T + 'static,
        play: impl Fn(&mut Driver),
    ) -> Vec<T> {
        let (sender, frames) = std::sync::mpsc::channel();
        self.watcher = Some(Box::new(move |app| sender.send(watch(app)).unwrap_or_default()));
        play(self);
        self.watcher = None;
        frames.iter().collect()
    }

    /// Waits, with the game's clock stopped, for another thread to bring something about.
    pub fn until(&mut self, done: impl Fn(&mut Driver) -> bool) {
        for _ in 0..60_000 {
            self.pass(Duration::ZERO);
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("still waiting on {:?}", self.app.screen());
    }

    /// If it changes the screen, this waits for any game to be dealt, and shows the new one.
    pub fn input(&mut self, input: Input) {
        let before = self.app.screen();
        self.app.handle(input);
        if self.app.screen() != before {
            self.finish_loading();
        }
    }

    fn finish_loading(&mut self) {
        self.until(|driver| driver.app.screen() != Screen::Loading);
    }

    pub fn words(&mut self) -> Vec<String> {
        let frame = self.app.frame();
        let text = |paint: &Paint| {
            if let Paint::Text { words, .. } = paint { Some(frame.words[words.clone()].to_owned()) } else { None }
        };
        frame.items.iter().filter_map(|item| text(&item.paint)).collect()
    }

    pub fn shows(&mut self, words: &(impl AsRef<str> + ?Sized)) -> bool {
        let words = words.as_ref();
        self.words().join(" ").contains(words)
    }

    /// The controls on screen.
    pub fn controls(&mut self) -> Vec<Control> {
        self.app.frame();
        self.app.stack.top().controls().to_vec()
    }

    /// Whether the screen has this one of its buttons, and it can be pressed.
    pub fn offers(&mut self, button: impl Any) -> bool {
        self.app.frame();
        self.app.stack.top().find(&button).is_some()
    }

    /// Taps the action's key or button, or clicks its button on screen.
    pub fn act(&mut self, action: Action) {
        let settings = self.app.settings();
        match self.device {
            Device::Mouse => {
                self.app.frame();
                let index = self.app.stack.top().find_shortcut(action);
                self.operate(index.unwrap_or_else(|| panic!("{:?} has no button for {action:?}", self.app.screen())));
            }
            Device::Keyboard => self.tap(Input::KeyDown(settings.keys[&action][0])),
            Device::Gamepad(pad) => self.tap(Input::ButtonDown(pad, settings.buttons[&action][0])),
        }
    }

    pub fn click(&mut self, rect: Rect) {
        let at = rect.center();
        if self.by_finger {
            self.await_guard(Input::LeftDown(at));
            return [Stage::Down, Stage::Up]
                .into_iter()
                .for_each(|stage| self.input(Input::Touch(Finger(0), stage, at)));
        }
        self.input(Input::PointerMove(at));
        self.tap(Input::LeftDown(at));
    }

    /// Presses and lets go.
    pub fn tap(&mut self, down: Input) {
        self.await_guard(down);
        self.input(down);
        self.input(down.release().unwrap_or(Input::LeftUp));
    }

    /// Until the screen would not take this for a double click.
    fn await_guard(&mut self, down: Input) {
        let action = down.action(&|action| self.app.stack.top().offers(action), self.app.settings());
        if let Some(stroke) = router::stroke(down, action, self.app.shared.view.window) {
            while !self.app.router.guard.would_admit(stroke, self.app.shared.view.now) {
                self.pass(FRAME);
            }
        }
    }

    /// Clicks one of the screen's buttons, or steers the focus to it and confirms.
    pub fn press(&mut self, button: impl Any + Debug) {
        self.app.frame();
        let index = self.app.stack.top().find(&button);
        self.operate(index.unwrap_or_else(|| panic!("{:?} has no {button:?}", self.app.screen())));
    }

    /// The places of the screen's tabs.
    pub fn tabs(&mut self) -> Vec<Rect> {
        let places = |control: &Control| match control.kind {
            Kind::Tabs { count } => Some((0..count).map(|tab| control.rect.column(tab, count, 0)).collect()),
            _ => None,
        };
        self.controls().iter().find_map(places).expect("a screen with tabs")
    }

    /// Clicks one of them, or turns on to it from the one before.
    pub fn open_tab(&mut self, tab: usize) {
        let rect = self.tabs()[tab];
        if self.device == Device::Mouse { self.click(rect) } else { self.act(Action::NextGroup) }
    }

    fn operate(&mut self, index: usize) {
        if self.device == Device::Mouse {
            return self.click(self.app.stack.top().controls()[index].rect);
        }
        self.way_to(index).into_iter().for_each(|action| self.act(action));
        assert_eq!(self.app.stack.top().focus(), Some(index));
        // Space is a letter wherever text is typed.
        if self.device == Device::Keyboard && self.app.takes_text() {
            self.tap(Input::KeyDown(self.app.settings().keys[&Action::Confirm][1]));
        } else {
            self.act(Action::Confirm);
        }
    }

    /// The fewest moves that bring the focus to a control.
    pub fn way_to(&mut self, goal: usize) -> Vec<Action> {
        let controls = self.controls();
        let mut seen = Vec::from_iter(self.app.stack.top().focus());
        let mut ways: VecDeque<_> = seen.iter().map(|&index| (index, Vec::new())).collect();
        while let Some((index, way)) = ways.pop_front() {
            if index == goal {
                return way;
            }
            let moves = [Action::Up, Action::Down, Action::Left, Action::Right];
            for action in moves.into_iter().take(if controls[index].kind == Kind::Button { 4 } else { 2 }) {
                let next = Direction::of(action).and_then(|direction| controls[index].neighbor(&controls, direction));
                if let Some(next) = next.filter(|next| !seen.contains(next)) {
                    seen.push(next);
                    ways.push_back((next, [&way[..], &[action]].concat()));
                }
            }
        }
        panic!("{:?} cannot be reached on {:?}", controls[goal], self.app.screen());
    }

    pub fn layout(&self) -> Layout {
        Layout::in_window(self.app.shared.view.window, self.session())
    }

    pub fn cell(&self, pos: Pos) -> Rect {
        self.layout().grid.cell_rect(pos)
    }

    pub fn aim(&mut self, pos: Pos) {
        if self.device == Device::Mouse {
            return self.input(Input::PointerMove(self.cell(pos).center()));
        }
        // Into the corner first, since the cursor stops at the edges.
        let board = self.game().board();
        for (action, times) in [
            (Action::Left, board.width()),
            (Action::Down, board.height()),
            (Action::Right, pos.col),
            (Action::Up, pos.row),
        ] {
            (0..times).for_each(|_| self.act(action));
        }
    }

    pub fn pop(&mut self, pos: Pos) {
        self.aim(pos);
        if self.device == Device::Mouse { self.click(self.cell(pos)) } else { self.act(Action::Confirm) }
    }

    /// Plays the best line from here, and waits for the stars.
    pub fn solve_puzzle(&mut self) {
        while let Some(pos) = best_move(self.game().board()) {
            self.pop(pos);
            self.wait(0.1);
        }
        self.wait(1.3);
    }

    pub fn largest_group(&self) -> Option<Pos> {
        self.game().board().largest_group()
    }

    /// Plays Rush as the planner does, a move every `pace` seconds, until the screen changes or `moves` are made.
    pub fn play_rush(&mut self, pace: f32, moves: usize) {
        let choice = |driver: &Driver| {
            let rush = driver.app.stack.session()?.game().rush().filter(|_| driver.app.screen() == Screen::Playing);
            Bot::Planner.choose(rush?, &mut Rng::new(0))
        };
        for _ in 0..moves {
            let Some(pos) = choice(self) else { return };
            self.aim(pos);
            self.wait(pace / 3.0);
            choice(self).into_iter().for_each(|pos| self.pop(pos));
            self.wait(pace * 2.0 / 3.0);
        }
    }

    /// Makes the clicks of Climb that pay most, and waits for the offers or the summary.
    pub fn play_stage(&mut self) {
        while let Some((_, pos)) = self.game().climb().and_then(|run| climb::best_click(run, 1)) {
            self.pop(pos);
            // Until the blocks of a chain have fallen.
            self.pass(Duration::from_secs(2));
        }
        (0..2).for_each(|_| self.pass(Duration::from_secs(2)));
    }

    /// Aims at the largest group and pops it, every `pace` seconds, until the screen changes or `moves` are made.
    pub fn play_greedily(&mut self, pace: f32, moves: usize) {
        for _ in 0..moves {
            self.largest_group().into_iter().for_each(|pos| self.aim(pos));
            self.wait(pace / 3.0);
            match self.largest_group() {
                _ if self.app.screen() != Screen::Playing => return,
                Some(pos) => self.pop(pos),
                None => self.act(Action::Send),
            }
            self.wait(pace * 2.0 / 3.0);
            if self.app.screen() != Screen::Playing {
                return;
            }
        }
    }

    /// From the menu or from any mode's screen, to the screen of this one.
    pub fn open(&mut self, slot: Slot) {
        if self.app.screen() == Screen::Mode {
            self.act(Action::Back);
        }
        self.press(menu::Button::Open(slot));
    }

    /// Likewise, and then one of its buttons.
    pub fn press_in(&mut self, slot: Slot, button: mode::Button) {
        self.open(slot);
        self.press(button);
    }

    /// Likewise, and then its Play or Continue.
    pub fn play(&mut self, slot: Slot) {
        self.press_in(slot, mode::Button::Play);
    }

    /// Likewise, for a new game whether or not one is saved.
    pub fn new_game(&mut self, mode: Mode) {
        self.open(Slot::Mode(mode));
        let is_saved = self.offers(mode::Button::NewGame);
        self.press(if is_saved { mode::Button::NewGame } else { mode::Button::Play });
    }

    pub fn open_custom(&mut self, mode: Mode) {
        self.press_in(Slot::Mode(mode), mode::Button::Custom);
    }

    pub fn versus(&self) -> &Versus {
        self.game().versus().expect("a match")
    }

    pub fn cell_on(&self, side: Side, pos: Pos) -> Rect {
        let window = self.app.shared.view.window;
        MatchLayout::new(Layout::room_in(window), Unit::of(window), self.versus().rules()).places[side]
            .grid
            .cell_rect(pos)
    }

    /// Plays a side with the mouse as Rush's planner does, a move every `pace` seconds, until the screen changes or
    /// `moves` are made.
    pub fn play_side(&mut self, side: Side, pace: f32, moves: usize) {
        for _ in 0..moves {
            if self.app.screen() != Screen::Round {
                return;
            }
            if let Some(pos) = Bot::Planner.choose(self.versus().field(side), &mut Rng::new(0)) {
                self.click(self.cell_on(side, pos));
            }
            self.wait(pace);
        }
    }

    /// Sends rows until its own field overflows.
    pub fn throw_round(&mut self) {
        while !self.versus().is_running() {
            self.wait(0.1);
        }
        while self.versus().is_running() {
            if self.device == Device::Mouse {
                self.tap(Input::RightDown)
            } else {
                self.act(Action::Send)
            }
            self.wait(0.2);
        }
    }
}

/// A renderer with pixels of its own.
#[derive(Default)]
pub struct Framebuffer {
    pub renderer: Renderer,
    pub pixels: Vec<u32>,
    pub size: Size,
    /// Only the built-in ones are found.
    theme: String,
}

impl Framebuffer {
    /// Returns how many pixels were drawn.
    pub fn show(&mut self, app: &mut App) -> usize {
        if self.theme != app.settings().theme {
            let name = app.settings().theme.clone();
            let (theme, faults) = Theme::load(&name, &crate::desktop::files::file(""));
            self.renderer.set_theme(theme);
            app.report_theme_faults(&name, &faults);
            self.theme = name;
        }
        let drawn = self.draw(app.frame());
        if self.renderer.is_calming() {
            app.animate();
        }
        drawn
    }

    pub fn draw(&mut self, frame: &Frame) -> usize {
        self.size = frame.size;
        self.pixels.resize(frame.size.area(), 0);
        let changed =
            self.renderer.draw(frame, &mut Target { pixels: &mut self.pixels, stride: frame.size.w as usize });
        changed.iter().map(|rect| rect.size().area()).sum()
    }
}
