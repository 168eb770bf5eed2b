//! Plays the game through its inputs alone, as a player with one device would.

use crate::frame::{Frame, Paint, Rect, Size};
use crate::game::{Game, Mode};
use crate::render::{Renderer, Target};
use crate::rules::{GameNumber, Pos};
use crate::settings::Action;
use crate::store::Paths;
use crate::ui::control::{self, Kind, Press};
use crate::ui::hud::Hud;
use crate::ui::{App, Device, Effect, Input, Moment, Screen, Wake};
use crate::ui::{Launch, Start};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;
use tempfile::TempDir;

const FRAME: Duration = Duration::from_nanos(16_666_667);

/// Called with the game at each frame.
pub type Watcher = Box<dyn FnMut(&mut App)>;

pub struct Driver {
    pub app: App,
    pub device: Device,
    pub clock: Duration,
    pub wake: Wake,
    pub effects: Vec<Effect>,
    pub watcher: Option<Watcher>,
    #[cfg_attr(not(test), expect(dead_code, reason = "it is removed when dropped"))]
    pub dir: TempDir,
}

/// A renderer with pixels of its own.
#[derive(Default)]
pub struct Monitor {
    pub renderer: Renderer,
    pub pixels: Vec<u32>,
    pub size: Size,
}

impl Monitor {
    /// Returns how many pixels were drawn.
    pub fn show(&mut self, app: &mut App) -> usize {
        if let Some(theme) = app.take_theme() {
            self.renderer.set_theme(theme);
        }
        self.draw(app.frame())
    }

    pub fn draw(&mut self, frame: &Frame) -> usize {
        self.size = frame.size;
        self.pixels.resize(frame.size.area(), 0);
        let changed =
            self.renderer.draw(frame, &mut Target { pixels: &mut self.pixels, stride: frame.size.w as usize });
        changed.iter().map(|rect| rect.size().area()).sum()
    }
}

impl Start {
    pub fn numbered(mode: Mode, number: u64) -> Start {
        Start::Play { mode, difficulty: None, number: Some(GameNumber(number)), board: None, score_offset: None }
    }
}

impl Driver {
    /// In a fresh data folder, with `config` as the player's file.
    pub fn new(start: Start, config: &str) -> Driver {
        let dir = TempDir::new().expect("a temporary folder");
        std::fs::write(Paths::in_dir(dir.path()).config_file(), config).expect("a writable temporary folder");
        Driver::in_dir(dir, start, 1)
    }

    pub fn in_dir(dir: TempDir, start: Start, entropy: u64) -> Driver {
        let launch = Launch { paths: Paths::in_dir(dir.path()), fullscreen: None, size: None, mute: false, start };
        let app = App::new(launch, entropy, Arc::new(|| {}));
        let mut driver = Driver {
            app,
            device: Device::Mouse,
            clock: Duration::ZERO,
            wake: Wake::Never,
            effects: Vec::new(),
            watcher: None,
            dir,
        };
        driver.resize(Size::new(800, 600));
        driver
    }

    pub fn game(&self) -> &Game {
        self.app.model.session.game()
    }

    pub fn resize(&mut self, size: Size) {
        self.app.resize(size);
        self.app.frame();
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

    pub fn input(&mut self, input: Input) {
        self.app.handle(input);
    }

    pub fn words(&mut self) -> Vec<String> {
        let frame = self.app.frame();
        let text = |paint: &Paint| {
            if let Paint::Text { words, .. } = paint { Some(frame.words[words.clone()].to_owned()) } else { None }
        };
        frame.items.iter().filter_map(|item| text(&item.paint)).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.words().join(" ").contains(words)
    }

    pub fn offers(&mut self, press: Press) -> bool {
        self.app.frame();
        self.app.canvas.controls.iter().any(|control| control.press == press)
    }

    /// Taps the action's key or button, or clicks its button on screen.
    pub fn act(&mut self, action: Action) {
        let settings = self.app.settings();
        let (down, up) = match self.device {
            Device::Mouse => return self.press(Press::Act(action)),
            Device::Keyboard => {
                (Input::KeyDown(settings.keys[&action][0]), Input::KeyUp(settings.keys[&action][0].key))
            }
            Device::Gamepad => {
                (Input::ButtonDown(settings.buttons[&action][0]), Input::ButtonUp(settings.buttons[&action][0]))
            }
        };
        self.input(down);
        self.input(up);
    }

    pub fn click(&mut self, rect: Rect) {
        [Input::PointerMove(rect.center()), Input::LeftDown(rect.center()), Input::LeftUp]
            .into_iter()
            .for_each(|input| self.input(input));
    }

    /// Clicks a control, or steers the focus to it and confirms.
    pub fn press(&mut self, press: Press) {
        assert!(self.offers(press), "{:?} has no {press:?}", self.app.screen());
        if self.device == Device::Mouse {
            let control = self.app.canvas.controls.iter().find(|control| control.press == press).copied();
            return control.into_iter().for_each(|control| self.click(control.rect));
        }
        self.way_to(press).into_iter().for_each(|action| self.act(action));
        assert_eq!(self.app.top().0.focus, Some(press));
        // Space is a letter wherever text is typed.
        if self.device == Device::Keyboard && self.app.screen().takes_text() {
            self.input(Input::KeyDown(self.app.settings().keys[&Action::Confirm][1]));
        } else {
            self.act(Action::Confirm);
        }
    }

    /// The fewest moves that bring the focus to a control.
    pub fn way_to(&mut self, goal: Press) -> Vec<Action> {
        self.app.frame();
        let (focus, controls) = (self.app.top().0.focus, &self.app.canvas.controls);
        let mut ways: VecDeque<_> = controls
            .iter()
            .filter(|control| Some(control.press) == focus)
            .map(|control| (control, Vec::new()))
            .collect();
        let mut seen = vec![focus];
        while let Some((control, way)) = ways.pop_front() {
            if control.press == goal {
                return way;
            }
            let moves = [Action::Up, Action::Down, Action::Left, Action::Right];
            for action in moves.into_iter().take(if control.kind == Kind::Button { 4 } else { 2 }) {
                let next = control::direction(action).and_then(|direction| control.neighbor(controls, direction));
                if let Some(next) = next.filter(|next| !seen.contains(&Some(next.press))) {
                    seen.push(Some(next.press));
                    ways.push_back((next, [&way[..], &[action]].concat()));
                }
            }
        }
        panic!("{goal:?} cannot be reached on {:?}", self.app.screen());
    }

    pub fn cell(&self, pos: Pos) -> Rect {
        Hud::of(&self.app.model).layout.grid.cell_rect(pos)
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

    pub fn largest_group(&self) -> Option<Pos> {
        self.game().board().largest_group()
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
}
