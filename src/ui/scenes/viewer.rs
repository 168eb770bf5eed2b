use super::{Nav, Scene, Screen, confirm};
use crate::frame::Icon;
use crate::game::Playback;
use crate::rules::{Command, Event, Group, Ticks};
use crate::settings::Action;
use crate::store::SavedGame;
use crate::ui::canvas::Canvas;
use crate::ui::clerk::Job;
use crate::ui::control::{self, Intent, Press};
use crate::ui::field::{self, Field};
use crate::ui::hud::Hud;
use crate::ui::layout::Layout;
use crate::ui::model::{Model, NewGame};
use crate::ui::motion::{Moment, Ticker};
use crate::ui::style::{GREEN, LABEL};
use crate::ui::text;
use crate::ui::widgets::Choice;

const BAR: f32 = 58.0;
/// In halves of the true speed.
const SPEEDS: [(u64, &str); 5] = [(2, "1×"), (4, "2×"), (8, "4×"), (16, "8×"), (1, "0.5×")];
/// Seconds to linger where play time stands still: at the start, and at the end of a level.
const LINGER: f32 = 1.0;
const CATCH_UP: Ticks = Ticks(10);
/// How many presses of left or right go through the whole replay.
const SEEK_STEPS: f32 = 20.0;

/// Watches a replay.
pub struct Viewer {
    game: SavedGame,
    playback: Playback,
    field: Field,
    /// How many times something has happened on the board so far.
    changes: usize,
    is_coach: bool,
    playing: bool,
    speed: usize,
    ticker: Ticker,
    half_ticks: u64,
    linger_until: Moment,
    /// The group that the next command pops, and the number of changes it was found at.
    upcoming: Option<(usize, Option<Group>)>,
}

impl Viewer {
    pub fn open(model: &mut Model, game: SavedGame) -> Nav {
        Viewer::open_as(model, game, false)
    }

    pub fn open_coach(model: &mut Model, line: SavedGame) -> Nav {
        Viewer::open_as(model, line, true)
    }

    fn open_as(model: &mut Model, game: SavedGame, is_coach: bool) -> Nav {
        match Playback::new(game.replay.clone()) {
            Ok(playback) => Nav::push(Viewer {
                field: Field::new(playback.game()),
                game,
                playback,
                changes: 0,
                is_coach,
                playing: true,
                speed: 0,
                ticker: Ticker::new(model.now),
                half_ticks: 0,
                linger_until: model.now.after(LINGER),
                upcoming: None,
            }),
            Err(error) => {
                model.notify(text::not_read(error));
                Nav::Stay
            }
        }
    }

    /// Plays on to the next thing that happens, if that is by `limit`.
    fn next_change(&mut self, limit: Ticks) -> Option<Vec<Event>> {
        let mut steps = std::iter::from_fn(|| self.playback.step_until(limit).ok().flatten());
        let events = steps.find(|events| !events.is_empty())?;
        self.changes += 1;
        Some(events)
    }

    /// Plays again from the start, unseen, until either limit.
    fn seek(&mut self, time: Ticks, changes: usize) {
        self.playback.rewind();
        self.changes = 0;
        while self.changes < changes && self.next_change(time).is_some() {}
        self.field.jump_to(self.playback.game());
    }

    fn seek_to_share(&mut self, share: f32) {
        let time = Ticks((self.game.replay.length.0 as f64 * f64::from(share.clamp(0.0, 1.0))).round() as u64);
        self.seek(time, if share > 0.0 { usize::MAX } else { 0 });
    }

    fn share(&self) -> f32 {
        if self.playback.is_finished() {
            1.0
        } else {
            self.playback.game().time().0 as f32 / self.game.replay.length.0.max(1) as f32
        }
    }

    fn show(&mut self, model: &mut Model, events: &[Event]) {
        self.field.show(events, self.playback.game(), model.now, &mut model.feedback);
    }

    /// Outlining the next pop lets a watcher see it coming. Not in Arcade, where a column may come first.
    fn look_ahead(&mut self) {
        if self.upcoming.as_ref().is_none_or(|(changes, _)| *changes != self.changes) {
            let mut commands = self.playback.steps_to_come().iter().map(|step| step.command);
            let group = match (
                commands.find(|command| !matches!(command, Command::Hint | Command::Aid)),
                self.playback.game().classic(),
            ) {
                (Some(Command::Click(pos)), Some(game)) => game.board().group_at(pos),
                _ => None,
            };
            self.upcoming = Some((self.changes, group));
        }
    }

    fn draw_transport(&self, c: &mut Canvas) {
        let gap = c.px(8.0);
        let mut bar = c.window().cut_bottom(c.px(BAR)).centered(c.px(776.0), c.px(40.0));
        let choices = [
            Choice::new(Press::StepBack, Icon::StepBack, ""),
            Choice::new(Press::Continue, if self.playing { Icon::Pause } else { Icon::Play }, "").primary(),
            Choice::new(Press::StepForward, Icon::StepForward, ""),
            Choice::worded(Press::Speed, SPEEDS[self.speed].1),
        ];
        c.button_row(bar.cut_left(c.px(260.0)), &choices);
        bar.cut_left(gap);
        c.panel(bar);
        let (time, length) = (text::clock(self.playback.game().time()), text::clock(self.game.replay.length));
        c.text(bar.cut_right(c.px(130.0)).inset(gap, 0), format_args!("{time} / {length}"), LABEL.sized(15.0));
        c.slider(bar, bar, Press::Seek, self.share());
    }
}

impl Scene for Viewer {
    fn screen(&self) -> Screen {
        Screen::Replay
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let game = self.playback.game();
        let hud = Hud {
            game,
            field: &self.field,
            setup: &self.game.replay.setup,
            difficulty: if self.is_coach { text::COACH } else { &self.game.difficulty },
            score: self.field.shown_score(model.now),
            outlook: None,
            grid_lines: model.settings.grid,
            into_tick: 0.0,
            layout: Layout::new(model.window, game, BAR),
        };
        let play_this = Choice::new(Press::SameBoard, Icon::Again, text::PLAY_THIS);
        hud.draw_surround(c, &[play_this, Choice::new(Press::Export, Icon::Export, text::EXPORT), Choice::BACK]);
        self.draw_transport(c);
        hud.draw_blocks(c);
        if let Some(group) = self
            .upcoming
            .as_ref()
            .and_then(|(_, group)| group.as_ref())
            .filter(|group| self.field.has_landed(group, model.now))
        {
            field::outline(c, hud.layout.grid, group);
        }
        hud.draw_show(c);
        hud.outcome_banner(c);
        if game.arcade().is_some() && !game.is_running() && game.outcome().is_none() {
            hud.banner(c, text::LEVEL_COMPLETE, GREEN, "", LABEL);
        }
        if self.playing {
            c.animate();
        }
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::Continue) => {
                if self.playback.is_finished() {
                    self.seek_to_share(0.0);
                    self.linger_until = model.now.after(LINGER);
                }
                self.playing ^= true;
            }
            Intent::Press(Press::StepBack) | Intent::Act(Action::PreviousGroup) => {
                self.playing = false;
                self.seek(self.game.replay.length, self.changes.saturating_sub(1));
            }
            Intent::Press(Press::StepForward) | Intent::Act(Action::NextGroup) => {
                self.playing = false;
                let events = self.next_change(self.game.replay.length).unwrap_or_default();
                self.show(model, &events);
            }
            Intent::Press(Press::Speed) => self.speed = control::cycle(self.speed, 1, SPEEDS.len()),
            Intent::Slide(Press::Seek, share) => self.seek_to_share(share),
            Intent::Step(Press::Seek, step) => self.seek_to_share(self.share() + f32::from(step) / SEEK_STEPS),
            Intent::Press(Press::Export) => model.clerk.order(Job::Export(self.game.clone())),
            Intent::Press(Press::SameBoard) => {
                return confirm::start(model, NewGame::Again(Box::new(self.game.clone())));
            }
            Intent::Act(Action::Back) => return Nav::Pop,
            _ => {}
        }
        Nav::Stay
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::Continue)
    }

    fn update(&mut self, model: &mut Model) -> Nav {
        let ticks = self.ticker.take(model.now, CATCH_UP);
        if self.playing && model.now >= self.linger_until {
            self.half_ticks += ticks.0 * SPEEDS[self.speed].0;
            let limit = self.playback.game().time() + Ticks(self.half_ticks / 2);
            self.half_ticks %= 2;
            while let Some(events) = self.next_change(limit) {
                self.show(model, &events);
                if !self.playback.game().is_running() {
                    self.linger_until = model.now.after(LINGER);
                    break;
                }
            }
            self.playing = !self.playback.is_finished();
        }
        self.look_ahead();
        Nav::Stay
    }
}
