//! Watches a replay.

use crate::frame::{Icon, Rect};
use crate::input::Device;
use crate::rules::versus::Versus;
use crate::rules::{Phase, Ticks};
use crate::session::{NewGame, Profile};
use crate::settings::Action;
use crate::store::SavedGame;
use crate::ui::field;
use crate::ui::kit::style::{GREEN, LABEL, SMALL_LABEL};
use crate::ui::kit::{Canvas, Choice, Controls, Gesture, Span, cycle, prompts};
use crate::ui::play::versus::{Arena, Stage};
use crate::ui::play::{Figures, Hud, Layout, Watched};
use crate::ui::scene::{Context, Press, Scene, back, shortcut_in};
use crate::ui::text::{self, Label};
use crate::ui::ticker::Pace;

/// In halves of the true speed.
const SPEEDS: [(u64, &str); 5] = [(2, "1×"), (4, "2×"), (8, "4×"), (16, "8×"), (1, "0.5×")];
/// How long to linger where play time stands still: at the start, and at the end of a level.
const LINGER: Ticks = Ticks(Ticks::PER_SECOND);
/// How many presses of left or right go through the whole replay.
const SEEK_STEPS: f32 = 20.0;

pub struct Replay {
    pub watched: Box<Watched>,
    is_coach: bool,
    is_playing: bool,
    speed: usize,
    half_ticks: u64,
    linger: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    StepBack,
    PlayOrPause,
    StepForward,
    Speed,
    Seek,
    PlayThis,
    Review,
    Export,
    Back,
}

pub enum Exit {
    Start(NewGame),
    Review(Box<SavedGame>),
    Back,
}

impl Replay {
    pub fn new(watched: Box<Watched>) -> Replay {
        Replay { watched, is_coach: false, is_playing: true, speed: 0, half_ticks: 0, linger: LINGER }
    }

    pub fn of_coach(line: Box<Watched>) -> Replay {
        Replay { is_coach: true, ..Replay::new(line) }
    }

    fn draw_match(&self, c: &mut Canvas, ui: &mut Controls<Button>, arena: &Arena, game: &Versus, profile: &Profile) {
        let spans = [Span::REST, Span::Units(38.0), Span::Units(38.0)];
        let [room, bar, buttons] = c.rows(Layout::room_in(c.frame.size), 8.0, spans);
        let stage = Stage::new(room, c.unit, game.rules());
        arena.draw_surround(c, &stage, game, false);
        self.draw_transport(c, ui, c.narrowed(bar, 776.0));
        ui.button_row(c, buttons, &self.choices());
        arena.draw_blocks(c, &stage, profile.settings().grid);
        arena.draw_show(c, &stage, game);
    }

    fn choices(&self) -> [Choice<Button>; 3] {
        let play_this = Choice::new(Button::PlayThis, Icon::Again, text::PLAY_THIS);
        [play_this, Choice::new(Button::Export, Icon::Export, text::EXPORT), back(Button::Back)]
    }

    fn draw_transport(&self, c: &mut Canvas, ui: &mut Controls<Button>, bar: Rect) {
        let [buttons, timeline] = c.columns(bar, 8.0, [Span::Units(230.0), Span::REST]);
        let choices = [
            Choice::new(Button::StepBack, Icon::StepBack, ""),
            Choice::new(Button::PlayOrPause, if self.is_playing { Icon::Pause } else { Icon::Play }, "").primary(),
            Choice::new(Button::StepForward, Icon::StepForward, ""),
            Choice::worded(Button::Speed, SPEEDS[self.speed].1),
        ];
        ui.button_row(c, buttons, &choices);
        c.panel(timeline);
        let [track, clock] = c.columns(timeline, 0.0, [Span::REST, Span::Units(110.0)]);
        let (time, length) = (text::clock(self.watched.game().time()), text::clock(self.watched.length()));
        c.text(clock.inset(c.px(8.0), 0), format_args!("{time} / {length}"), SMALL_LABEL);
        ui.slider(c, track, track, Button::Seek, self.watched.share());
    }
}

impl Scene for Replay {
    type Button = Button;
    type Exit = Exit;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let line = [(Action::Confirm, text::SELECT), (Action::NextGroup, text::STEP), (Action::Back, text::BACK)];
        prompts::draw(c, profile.settings(), line);
        if let Some((arena, game)) = self.watched.arena.as_ref().zip(self.watched.game().versus()) {
            return self.draw_match(c, ui, arena, game, profile);
        }
        let Watched { saved, field, upcoming, .. } = &*self.watched;
        let (game, setup) = (self.watched.game(), &saved.replay.setup);
        let [room, bar] = c.rows(Layout::room_in(c.frame.size), 8.0, [Span::REST, Span::Units(38.0)]);
        let label = if self.is_coach { Label::Coach } else { Label::difficulty(&saved.difficulty, &setup.rules) };
        let hud = Hud {
            figures: Figures {
                game,
                setup,
                label,
                score: field.shown_score(c.now),
                to_beat: None,
                par: None,
                outlook: None,
            },
            field,
            grid_lines: profile.settings().grid,
            layout: Layout::new(room, c.unit, game),
        };
        let [play_this, export, back] = self.choices();
        let choices = [Choice::new(Button::Review, Icon::Review, text::REVIEW), play_this, export, back];
        let has_review = game.classic().is_some() && !self.is_coach;
        hud.draw_surround(c, ui, &choices[usize::from(!has_review)..]);
        self.draw_transport(c, ui, c.narrowed(bar, 776.0));
        hud.draw_blocks(c);
        if let Some(group) = upcoming.as_ref().filter(|group| field.has_landed(group.blocks(), c.now)) {
            field::outline(c, hud.layout.grid, group);
        }
        hud.draw_show(c);
        hud.outcome_banner(c);
        if game.arcade().is_some_and(|game| game.phase() == Phase::LevelComplete) {
            hud.banner(c, text::LEVEL_COMPLETE, GREEN, "", LABEL);
        }
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Exit> {
        let watched = &mut *self.watched;
        match button {
            Button::PlayOrPause => {
                if watched.is_finished() {
                    watched.seek_to_share(0.0);
                    self.linger = LINGER;
                }
                self.is_playing ^= true;
            }
            Button::StepBack => {
                self.is_playing = false;
                watched.step_back();
            }
            Button::StepForward => {
                self.is_playing = false;
                watched.step(watched.length(), cx);
            }
            Button::Speed => self.speed = cycle(self.speed, 1, SPEEDS.len()),
            Button::Seek => match press.gesture {
                Gesture::Slide(share) => watched.seek_to_share(share),
                Gesture::Step(step) => watched.seek_to_share(watched.share() + f32::from(step) / SEEK_STEPS),
                Gesture::Press => {}
            },
            Button::Export => cx.profile.export(watched.saved.clone()),
            Button::PlayThis => return Some(Exit::Start(NewGame::Again(Box::new(watched.saved.clone())))),
            Button::Review => {
                self.is_playing = false;
                return Some(Exit::Review(Box::new(watched.saved.clone())));
            }
            Button::Back => return Some(Exit::Back),
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let table = [
            (Action::PreviousGroup, Button::StepBack),
            (Action::NextGroup, Button::StepForward),
            (Action::Back, Button::Back),
        ];
        shortcut_in(&table, action)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::PlayOrPause)
    }

    fn pace(&self) -> Pace {
        if self.is_playing { Pace::Live } else { Pace::Stopped }
    }

    fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        self.half_ticks += (ticks - self.linger).0 * SPEEDS[self.speed].0;
        self.linger = self.linger - ticks;
        if self.linger > Ticks::ZERO {
            return;
        }
        let limit = self.watched.game().time() + Ticks(self.half_ticks / 2);
        self.half_ticks %= 2;
        while self.watched.step(limit, cx) {
            if !self.watched.game().is_running() {
                self.linger = LINGER;
                break;
            }
        }
        self.is_playing = !self.watched.is_finished();
    }
}
