//! A round of Versus: the count before it, play, and the verdict.

use crate::audio::Mood;
use crate::frame::{Icon, Point, Rect};
use crate::input::{Device, Input};
use crate::rules::versus::Side;
use crate::rules::{Engine, Ticks};
use crate::session::Profile;
use crate::settings::{Action, Settings};
use crate::ui::kit::style::LABEL;
use crate::ui::kit::{Canvas, Choice, Controls, Moment, prompts};
use crate::ui::modes::music;
use crate::ui::play::Beats;
use crate::ui::play::versus::{Controller, LiveMatch, MatchLayout, Seating};
use crate::ui::router::Repeat;
use crate::ui::scene::{Context, Intercept, Press, Request, Scene, Screen, Step, View, holds_game};
use crate::ui::text;
use crate::ui::ticker::Pace;

const VERDICT: f32 = 2.8;
/// A first match has tips, and so does the mouse, which has no prompts. The one on attacks stays until so many blocks
/// are sent, and that on cancelling until twice as many.
const TIPPED_BLOCKS: u32 = 8;

pub struct Round {
    game: Box<LiveMatch>,
    phase: Phase,
    /// One for each side, so that neither stops the other's cursor.
    repeats: [Repeat; 2],
}

enum Phase {
    Counting(Beats),
    Playing,
    Verdict { until: Moment },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// For the side that has the mouse. Other devices have a key.
    Raise(Side),
    Pause,
}

impl Round {
    pub fn new(mut game: Box<LiveMatch>, cx: &mut Context) -> Round {
        game.next_round(cx);
        let is_over = game.game().outcome().is_some();
        let phase = if is_over { Phase::Verdict { until: cx.now() } } else { Phase::Counting(Beats::new(cx.now())) };
        Round { game, phase, repeats: Default::default() }
    }

    /// Cursors move during the count, but nothing pops.
    fn act(&mut self, side: Side, action: Action, cx: &mut Context) {
        if let (Some(play), Phase::Playing) = (self.game.act(side, action), &self.phase) {
            self.game.play(side, play, cx);
        }
    }

    fn draw_buttons(&self, c: &mut Canvas, ui: &mut Controls<Button>, layout: &mut MatchLayout) {
        let pause = layout.cut_button(c);
        if let Some(side) = self.game.seating.pointed_side() {
            let place = layout.cut_button(c);
            let label = if place.w > place.h { text::RAISE } else { "".into() };
            let can_rise =
                matches!(self.phase, Phase::Playing) && self.game.game().field(side).field().spare_rows() > 0;
            ui.button(c, place, Choice::new(Button::Raise(side), Icon::Raise, label).enabled(can_rise));
        }
        ui.button(c, pause, Choice::new(Button::Pause, Icon::Pause, ""));
    }

    /// What a side presses, or a tip.
    fn draw_footer(&self, c: &mut Canvas, area: Rect, side: Side, settings: &Settings) {
        let (live, game) = (&self.game, self.game.game());
        if !game.is_running() {
            return;
        }
        let (sent, is_alone) = (game.tally(side).sent, live.seating == Seating::ALONE);
        let has_mouse = live.seating.device(side, c.device) == Some(Device::Mouse);
        let is_tipped = has_mouse || (live.is_first && is_alone && matches!(self.phase, Phase::Playing));
        if is_tipped && game.waiting(side).blocks() > 0 && sent < 2 * TIPPED_BLOCKS {
            c.text(area, text::CANCEL_TIP, LABEL.with_halo());
        } else if is_tipped && sent < TIPPED_BLOCKS {
            c.text(area, text::attack_tip(game.rules().attack_size), LABEL.with_halo());
        } else {
            let named = |action| (action, text::action(action));
            let others = [named(Action::NextGroup), (Action::Send, text::RAISE), named(Action::Pause)];
            let device = c.device;
            let capped = |(action, label)| Some((live.seating.cap(side, action, device, settings)?, label));
            prompts::draw_in(c, area, [(Action::Confirm, text::POP)].into_iter().chain(others).filter_map(capped));
        }
    }

    fn draw_count(&self, c: &mut Canvas, layout: &MatchLayout, beats: &Beats) {
        let game = self.game.game();
        let can_win = |side| game.round() > 1 && game.wins(side) + 1 == game.rules().rounds_to_win;
        for side in Side::BOTH {
            // High on each field, where no blocks are at the start.
            let zone = layout.places[side].zone;
            let zone = Rect { h: (zone.h / 2).max(c.px(150.0)), ..zone };
            match game.round_time() {
                Ticks::ZERO if Side::BOTH.into_iter().all(can_win) => beats.draw(c, zone, text::FINAL_ROUND),
                Ticks::ZERO if can_win(side) => beats.draw(c, zone, text::MATCH_POINT),
                Ticks::ZERO => beats.draw(c, zone, text::round(game.round())),
                _ => beats.draw(c, zone, text::GET_READY),
            }
        }
    }
}

impl Scene for Round {
    type Button = Button;
    const SCREEN: Screen = Screen::Round;
    const SHOWS_GAME: bool = true;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Pause, Button::Pause)];

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (live, settings) = (&self.game, profile.settings());
        let mut layout = live.layout(c.frame.size);
        self.draw_buttons(c, ui, &mut layout);
        live.arena.draw_surround(c, &layout, live.game());
        if !matches!(&self.phase, Phase::Counting(beats) if !beats.shows_board()) {
            live.arena.draw_blocks(c, &layout, live.game(), settings.grid);
            if live.game().is_running() {
                live.draw_aims(c, &layout);
            }
        }
        if live.seating == Seating::ALONE {
            self.draw_footer(c, c.footer(), Side::Left, settings);
        } else {
            for side in Side::BOTH {
                self.draw_footer(c, c.footer().column(side as usize, 2, c.px(24.0)), side, settings);
            }
        }
        live.arena.draw_show(c, &layout, live.game());
        match &self.phase {
            Phase::Counting(beats) => self.draw_count(c, &layout, beats),
            Phase::Playing => {}
            Phase::Verdict { until } => c.wake_at(*until),
        }
        self.repeats.iter().filter_map(Repeat::next).for_each(|due| c.wake_at(due));
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Request> {
        match button {
            Button::Raise(side) if press.device == Device::Mouse => self.act(side, Action::Send, cx),
            Button::Raise(_) => {}
            Button::Pause => return Some(Request::Game(Step::Pause)),
        }
        None
    }

    fn has_own_sound(&self, button: Button) -> bool {
        button != Button::Pause
    }

    fn mood(&self) -> Mood {
        music(self.game.session.game())
    }

    /// Each input goes to the side whose device it is from, and to no other.
    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        self.repeats.iter_mut().for_each(|repeat| repeat.notice(input));
        if input == Input::FocusLost || (input.is_interruption() && self.game.seating == Seating::ALONE) {
            return Intercept::Press(Button::Pause);
        }
        let (seating, settings) = (self.game.seating, cx.profile.settings());
        let is_pause = matches!(input, Input::KeyDown(_)) && seating.action(input, settings) == Some(Action::Pause);
        let read = seating.read(input, settings).filter(|&(_, action)| action != Some(Action::Pause));
        let Some((side, action)) = read else { return Intercept::press_if(is_pause, Button::Pause) };
        let is_pointed = matches!(input, Input::PointerMove(_) | Input::LeftDown(_)) && self.game.point(side, cx.view);
        let clicked = (is_pointed && matches!(input, Input::LeftDown(_))).then_some(Action::Confirm);
        let action = action.or(clicked).or((input == Input::RightDown).then_some(Action::Send));
        let Some(action) = action.filter(|action| Action::OF_A_SIDE.contains(action)) else { return Intercept::Pass };
        self.repeats[side].press(input, action, cx.now());
        self.act(side, action, cx);
        Intercept::Taken
    }

    fn is_one_target(&self, a: Point, b: Point, view: &View) -> bool {
        let (layout, game) = (self.game.layout(view.window), self.game.game());
        Side::BOTH.into_iter().any(|side| layout.places[side].grid.is_one_target(game.field(side).board(), a, b))
    }

    fn keeps_pointer(&self) -> bool {
        self.game.seating.side_of(Controller::Mouse).is_some()
    }

    fn pace(&self) -> Pace {
        if matches!(self.phase, Phase::Playing) { Pace::Live } else { Pace::Stopped }
    }

    fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        self.game.tick(ticks, cx);
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        for side in Side::BOTH {
            if let Some(action) = self.repeats[side].take_due(cx.now()) {
                self.act(side, action, cx);
            }
        }
        let (is_running, is_over) = (self.game.game().is_running(), self.game.game().outcome().is_some());
        match self.phase {
            Phase::Playing if !is_running => self.phase = Phase::Verdict { until: cx.now().after(VERDICT) },
            Phase::Verdict { until } if cx.now() >= until && is_over => return Some(Request::Game(Step::Over)),
            Phase::Verdict { until } if cx.now() >= until => {
                self.game.next_round(cx);
                self.phase = Phase::Counting(Beats::new(cx.now()));
            }
            Phase::Counting(_) | Phase::Playing | Phase::Verdict { .. } => {}
        }
        if let Phase::Counting(beats) = &mut self.phase
            && beats.update(cx)
        {
            self.phase = Phase::Playing;
        }
        self.game.update(cx.view);
        (!is_over && !self.game.is_seated(cx.view)).then_some(Request::Game(Step::Continue))
    }
}
