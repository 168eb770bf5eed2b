//! A game in progress. It stays under the pause, bonus and game-over screens until the game is left.

use super::advice::Advice;
use super::bonus::Bonus;
use super::game_over::GameOver;
use super::paused::Paused;
use super::{Nav, Scene, Screen, is_interruption};
use crate::audio::Sound;
use crate::frame::Icon;
use crate::game::{Game, Mode};
use crate::rules::{Command, Event, Group, Phase, Pos, Refusal, Ticks};
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{self, Intent, Press};
use crate::ui::field::{self, Danger};
use crate::ui::hud::Hud;
use crate::ui::input::{Device, Input, offers};
use crate::ui::model::{Model, NewGame};
use crate::ui::motion::{Moment, Ticker};
use crate::ui::prompts::{self, Cap};
use crate::ui::style::{INK, LABEL};
use crate::ui::text::{self, Tip};
use crate::ui::widgets::Choice;

/// After a stall Arcade catches up no more than this, so columns never come in a burst.
const ARCADE_CATCH_UP: Ticks = Ticks(10);
/// Classic sleeps a second at a time; a longer gap means the computer slept too.
const CLASSIC_CATCH_UP: Ticks = Ticks(2 * Ticks::PER_SECOND);
/// For this long after the columns shift, the pointer still means the block that was under it.
const SHIFT_GRACE: f32 = 0.1;

pub struct Playing {
    ticker: Ticker,
    cursor: Pos,
    /// The group aimed at, and the cell and board revision it was found for.
    aimed: Option<Group>,
    aimed_for: (Option<Pos>, u64),
    /// When the columns left of this one last moved.
    shift: Option<(Moment, u8)>,
    advice: Advice,
    /// The player's first game of this mode gets tips.
    is_first_game: bool,
    /// A screen to go to at the next update.
    pending: Option<Box<dyn Scene>>,
}

impl Playing {
    pub fn start(model: &mut Model, new_game: NewGame) -> Nav {
        let mode = new_game.mode();
        model.start(new_game);
        model.feedback.play(Sound::NewGame);
        Nav::over_menu(Playing { is_first_game: !model.has_played(mode), ..Playing::new(model) })
    }

    pub fn resume(model: &mut Model, mode: Mode) -> Nav {
        if !model.resume(mode) {
            model.notify(text::NOTHING_TO_RESUME);
            return Playing::start(model, NewGame::fresh(mode));
        }
        let pending = (mode == Mode::Arcade).then(|| Box::new(Paused) as Box<dyn Scene>);
        Nav::over_menu(Playing { pending, ..Playing::new(model) })
    }

    fn new(model: &Model) -> Playing {
        Playing {
            ticker: Ticker::new(model.now),
            cursor: Pos::default(),
            aimed: None,
            aimed_for: (None, 0),
            shift: None,
            advice: Advice::default(),
            is_first_game: false,
            pending: None,
        }
    }

    fn aim(&self, model: &Model) -> Option<Pos> {
        if model.device == Device::Mouse { self.under_pointer(model) } else { Some(self.cursor) }
    }

    fn under_pointer(&self, model: &Model) -> Option<Pos> {
        let pos = Hud::of(model).layout.grid.cell_at(model.pointer?)?;
        let has_moved = |(when, gap): (Moment, u8)| model.now.since(when) <= SHIFT_GRACE && pos.col < gap;
        Some(if self.shift.is_some_and(has_moved) { pos.step(1, 0) } else { pos })
    }

    fn command(&mut self, model: &mut Model, command: Command) {
        match (model.apply(command), command) {
            (Ok(events), _) => self.follow(model, &events),
            (Err(Refusal::EmptyCell), _) => {}
            (Err(_), Command::Click(pos)) => {
                let width = model.session.game().board().width();
                model.session.field.shake(pos, width, model.now, &mut model.feedback);
            }
            (Err(_), _) => model.feedback.play(Sound::Illegal),
        }
    }

    fn follow(&mut self, model: &Model, events: &[Event]) {
        for event in events {
            match *event {
                Event::ColumnIn { gap, sent, .. } => {
                    self.shift = (!sent).then_some((model.now, gap));
                    // The cursor rides with the block it is on.
                    self.cursor.col += u8::from(self.cursor.col < gap);
                }
                Event::LevelEnd { column_bonus, clear_bonus, .. } => {
                    self.pending = Some(Box::new(Bonus::new(column_bonus, clear_bonus, model.now)));
                }
                Event::LevelStart => self.cursor.col = 0,
                _ => {}
            }
        }
    }

    fn jump_to_group(&mut self, model: &Model, step: i8) {
        let groups = model.session.game().board().groups();
        let index = match groups.iter().position(|group| group.contains(self.cursor)) {
            Some(current) => control::cycle(current, step, groups.len()),
            None => {
                control::cycle(groups.partition_point(|group| group.anchor() < self.cursor), step.min(0), groups.len())
            }
        };
        self.cursor = groups.get(index).map_or(self.cursor, Group::anchor);
    }

    fn pass_time(&mut self, model: &mut Model) {
        let game = model.session.game();
        let seconds_left = |game: &Game| game.arcade().map(|arcade| arcade.countdown().seconds());
        let before = seconds_left(game);
        let limit = if game.mode() == Mode::Arcade { ARCADE_CATCH_UP } else { CLASSIC_CATCH_UP };
        let events = model.pass_time(self.ticker.take(model.now, limit));
        self.follow(model, &events);
        let game = model.session.game();
        if seconds_left(game) < before && Danger::of(game).is_some_and(|danger| danger.empty_columns == 0) {
            model.feedback.play(Sound::Danger);
        }
    }

    fn tip(&self, model: &Model) -> Option<(Tip, Action)> {
        const LAST_TIPPED_MOVE: usize = 12;
        let moves = model.session.moves().take(LAST_TIPPED_MOVE).count();
        Some(match (model.session.game().mode(), moves) {
            _ if !self.is_first_game || moves == LAST_TIPPED_MOVE => return None,
            (_, 0) => (Tip::Pop, Action::Confirm),
            (Mode::Classic, 1..=3) => (Tip::ThinkBig, Action::Confirm),
            (Mode::Classic, 4..=7) => (Tip::TakeBack, Action::TakeBack),
            (Mode::Classic, _) => (Tip::Hint, Action::Hint),
            (Mode::Arcade, 1..=3) => (Tip::Send, Action::Send),
            (Mode::Arcade, _) => (Tip::KeepRoom, Action::Confirm),
        })
    }

    fn draw_footer(&self, c: &mut Canvas, model: &Model) {
        let (area, style) = (prompts::area(c), LABEL.sized(15.0).colored(INK).with_halo());
        let named = |action| (action, text::action(action));
        let [pop, next, pause] = [(Action::Confirm, text::POP), named(Action::NextGroup), named(Action::Pause)];
        if let Some(danger) = Danger::of(model.session.game()) {
            c.labelled(area, Some(Icon::Warning), text::room_left(danger.empty_columns), style);
        } else if let Some((tip, action)) = self.tip(model) {
            c.text(area, text::tip(tip, Cap::of(action, model)), style);
        } else if model.session.game().mode() == Mode::Classic {
            prompts::draw(
                c,
                model,
                &[pop, next, named(Action::TakeBack), named(Action::Hint), pause, named(Action::Redo)],
            );
        } else {
            prompts::draw(c, model, &[pop, next, named(Action::Send), pause]);
        }
    }
}

/// The button for an action.
pub fn action_button(action: Action, icon: Icon) -> Choice {
    Choice::new(Press::Act(action), icon, text::action(action))
}

impl Scene for Playing {
    fn screen(&self) -> Screen {
        Screen::Playing
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let mut hud = Hud::of(model);
        let pause = action_button(Action::Pause, Icon::Pause);
        match hud.game {
            Game::Classic(game) => {
                hud.outlook = model.settings.clearable_indicator.then_some(self.advice.outlook);
                let take_back = action_button(Action::TakeBack, Icon::TakeBack).enabled(game.moves().len() > 0);
                let redo = action_button(Action::Redo, Icon::Redo).enabled(game.can_redo());
                hud.draw_surround(c, &[take_back, redo, action_button(Action::Hint, Icon::Hint), pause]);
                if game.is_running() {
                    c.wake_at(self.ticker.moment_after(Ticks(Ticks::PER_SECOND - game.time().0 % Ticks::PER_SECOND)));
                }
            }
            Game::Arcade(game) => {
                hud.into_tick = model.now.since(self.ticker.moment_after(Ticks::ZERO)) * Ticks::PER_SECOND as f32;
                let send =
                    action_button(Action::Send, Icon::Send).enabled(game.board().empty_columns().next().is_some());
                hud.draw_surround(c, &[send, pause]);
                c.animate();
            }
        }
        hud.draw_blocks(c);
        let grid = hud.layout.grid;
        let has_landed = |group: &&Group| model.settings.reduced_motion || hud.field.has_landed(group, model.now);
        let (hint, aimed) = (self.advice.hint.as_ref(), self.aimed.as_ref().filter(has_landed));
        if let Some(group) = hint.map(|(group, _)| group).filter(|&group| has_landed(&group) && Some(group) != aimed) {
            field::outline(c, grid, group);
        }
        if let Some(at) = self.aim(model) {
            field::aim(c, grid, hud.game, at, aimed, model.device != Device::Mouse);
            if let Some(group) = aimed.filter(|_| c.calm || !hud.field.has_points_over(at, model.now)) {
                field::tag(c, grid, hud.game, group);
            }
        }
        if let Some(&(_, at)) = hint {
            field::hint_badge(c, grid, at);
        }
        self.draw_footer(c, model);
        hud.draw_show(c);
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        let Intent::Act(action) = intent else { return Nav::Stay };
        if let Some((right, down)) = control::direction(action) {
            let next = self.cursor.step(right, -down);
            self.cursor = if model.session.game().board().contains(next) { next } else { self.cursor };
        } else if let Some(step) = control::sequence_step(action) {
            self.jump_to_group(model, step);
        }
        match action {
            Action::Confirm => self.command(model, Command::Click(self.cursor)),
            Action::TakeBack => self.command(model, Command::TakeBack),
            Action::Redo => self.command(model, Command::Redo),
            Action::Send => self.command(model, Command::Send),
            Action::Hint => self.advice.ask_for_hint(model),
            Action::Pause => return Nav::push(Paused),
            _ => {}
        }
        Nav::Stay
    }

    fn offers(&self, model: &Model) -> &'static [Action] {
        if model.session.game().mode() == Mode::Classic { offers::CLASSIC } else { offers::ARCADE }
    }

    fn intercept(&mut self, model: &mut Model, input: Input) -> Option<Nav> {
        let game = model.session.game();
        match input {
            Input::PointerMove(_) => self.cursor = self.under_pointer(model)?,
            Input::LeftDown(_) => {
                self.cursor = self.under_pointer(model)?;
                self.command(model, Command::Click(self.cursor));
            }
            Input::RightDown => {
                self.command(model, if game.mode() == Mode::Classic { Command::TakeBack } else { Command::Send })
            }
            // Before Classic's first move there is no clock to stop.
            _ if is_interruption(input) && (game.is_running() || input == Input::PadRemoved) => {
                return Some(Nav::push(Paused));
            }
            _ => return None,
        }
        Some(Nav::Stay)
    }

    fn reveal(&mut self, model: &mut Model) {
        self.ticker = Ticker::new(model.now);
        self.advice.forget_question();
        if self.pending.is_none()
            && model.session.game().arcade().is_some_and(|game| game.phase() == Phase::LevelComplete)
        {
            self.command(model, Command::NextLevel);
        }
    }

    fn update(&mut self, model: &mut Model) -> Nav {
        self.pass_time(model);
        if let Some(scene) = self.pending.take() {
            return Nav::Push(scene);
        }
        self.cursor = self.advice.update(model).unwrap_or(self.cursor);
        if model.session.game().outcome().is_some() {
            return Nav::push(GameOver::new(model));
        }
        let aim = (self.aim(model), model.session.field.revision());
        if aim != self.aimed_for {
            self.aimed = aim.0.and_then(|pos| model.session.game().board().group_at(pos));
            self.aimed_for = aim;
        }
        Nav::Stay
    }
}
