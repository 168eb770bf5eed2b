use super::paused::Paused;
use super::playing::action_button;
use super::{Nav, Scene, Screen, is_interruption};
use crate::audio::{Cue, Sound};
use crate::frame::Icon;
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::Intent;
use crate::ui::hud::Hud;
use crate::ui::input::{Input, offers};
use crate::ui::model::Model;
use crate::ui::motion::Moment;
use crate::ui::style::{GOLD, LABEL, SOFT, VALUE};
use crate::ui::text;

const BEATS: u32 = 3;
const BEAT: f32 = 0.45;

/// Three, two, one before Arcade goes on, with the board still hidden.
pub struct Countdown {
    next_beat: Moment,
    showing: u32,
}

impl Countdown {
    pub fn new(model: &Model) -> Countdown {
        Countdown { next_beat: model.now, showing: BEATS + 1 }
    }
}

impl Scene for Countdown {
    fn screen(&self) -> Screen {
        Screen::Countdown
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let hud = Hud::of(model);
        hud.draw_surround(
            c,
            &[action_button(Action::Send, Icon::Send).enabled(false), action_button(Action::Pause, Icon::Pause)],
        );
        let mut lines = hud.layout.zone.centered(c.px(300.0), c.px(150.0));
        c.text(lines.cut_top(c.px(36.0)), text::GET_READY, VALUE.colored(SOFT));
        c.text(lines, self.showing, LABEL.sized(104.0).colored(GOLD));
        c.wake_at(self.next_beat);
    }

    fn handle(&mut self, _: &mut Model, intent: Intent) -> Nav {
        if intent == Intent::Act(Action::Pause) { Nav::replace(Paused) } else { Nav::Stay }
    }

    fn offers(&self, _: &Model) -> &'static [Action] {
        offers::ARCADE
    }

    fn intercept(&mut self, _: &mut Model, input: Input) -> Option<Nav> {
        is_interruption(input).then(|| Nav::replace(Paused))
    }

    fn update(&mut self, model: &mut Model) -> Nav {
        if model.now >= self.next_beat {
            self.showing -= 1;
            self.next_beat = model.now.after(BEAT);
            model.feedback.cue(model.now, Cue::new(Sound::MenuSelect).pitched(if self.showing == 0 { 7 } else { 0 }));
        }
        if self.showing == 0 { Nav::Pop } else { Nav::Stay }
    }
}
