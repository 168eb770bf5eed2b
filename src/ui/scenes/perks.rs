//! Between two stages of Climb: the choice of a perk.

use crate::rules::Command;
use crate::rules::climb::Climb;
use crate::rules::versus::Side;
use crate::ui::play::{LiveGame, build};
use crate::ui::scene::*;
use crate::ui::text;
use crate::ui::ticker::Pace;

/// A press this soon after the offers show was meant to skip to them.
const SETTLING: f32 = 0.35;

pub struct Perks {
    game: Box<LiveGame>,
    since: Moment,
    /// The offer that waits for a place among five perks.
    taken: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Take(u8),
    GiveUp(u8),
    Cancel,
    TakeNone,
    Pause,
}

impl Perks {
    pub fn new(game: Box<LiveGame>, now: Moment) -> Perks {
        Perks { game, since: now, taken: None }
    }

    fn draw_next_stage(&self, c: &mut Canvas, panel: Rect) {
        let (game, inside) = (self.game.climb(), panel.grow(-c.px(7.0)));
        let (level, twist) = (game.next_level(), game.twist_of(game.next_level()));
        let [left, right] = c.columns(inside, 8.0, [Span::REST, Span::Share(if twist.is_some() { 1.0 } else { 0.0 })]);
        let [top, under] = c.rows(left, 0.0, [Span::Share(1.5), Span::REST]);
        c.panel(panel);
        let (_, remark, color) = build::verdict(game);
        let stage = text::stage_and_quota(level, game.rules().quota_of(level));
        c.text(if remark.as_str().is_empty() { left } else { top }, stage, HEADING.colored(GOLD));
        c.text(under, remark, SMALL_LABEL.colored(color));
        if let Some(twist) = twist {
            c.zoomed(1.2, |c| build::draw_twist(c, right, twist, text::TWIST_CAPTION, RED));
        }
    }

    fn go_on(&mut self, command: Command, cx: &mut Context) -> Option<Request> {
        self.game.command(Side::Left, command, cx).then_some(Request::Game(Step::NextLevel))
    }
}

impl Scene for Perks {
    type Button = Button;
    const SCREEN: Screen = Screen::Perks;

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let game = self.game.climb();
        let title = if self.taken.is_some() { text::GIVE_UP_PERK } else { text::CHOOSE_PERK };
        let [body, buttons] = c.page(title, 800.0);
        let held = if c.unit.is_portrait { 1.2 } else { 0.8 };
        let spans = [Span::Units(74.0), Span::REST, Span::Units(16.0), Span::Share(held)];
        let [next, offers, caption, held] = c.rows(body, 8.0, spans);
        self.draw_next_stage(c, next);
        for ((index, &perk), card) in (0..).zip(game.offers()).zip(c.lengthwise(offers, 10.0, [Span::REST; 3])) {
            match self.taken {
                None => drop(ui.button_face(c, card, Button::Take(index), Tone::Plain)),
                Some(taken) if taken == index => {
                    c.panel(card);
                    c.rim(card, GOLD);
                }
                Some(_) => continue,
            }
            build::draw_perk(c, card.grow(-c.px(12.0)), perk, if c.unit.is_portrait { HEADING } else { LABEL });
        }
        c.text(caption, text::YOUR_PERKS_CAPTION, CAPTION.with_halo());
        for (index, card) in (0..).zip(c.lengthwise(held, 6.0, [Span::REST; Climb::MOST_PERKS])) {
            match self.taken {
                Some(_) => drop(ui.button_face(c, card, Button::GiveUp(index), Tone::Plain)),
                None => c.well(card),
            }
            if let Some(&perk) = game.perks().get(usize::from(index)) {
                build::draw_perk(c, card.grow(-c.px(6.0)), perk, build::card_style(c));
            }
        }
        let pause = Choice::new(Button::Pause, Icon::Pause, text::action(Action::Pause));
        let none = Choice::new(Button::TakeNone, Icon::StepForward, text::SKIP);
        ui.button_row(c, buttons, &[if self.taken.is_some() { back(Button::Cancel) } else { none }, pause]);
        prompts::draw(c, profile.settings(), [(Action::Confirm, text::SELECT)]);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        let held = self.game.climb().perks().len();
        match button {
            Button::Pause => return Some(Request::Game(Step::Pause)),
            _ if cx.now() < self.since.after(SETTLING) => {}
            Button::Take(offer) if held == Climb::MOST_PERKS => self.taken = Some(offer),
            Button::Take(offer) => return self.go_on(Command::Pick { offer, place: held as u8 }, cx),
            Button::GiveUp(place) => return self.go_on(Command::Pick { offer: self.taken?, place }, cx),
            Button::Cancel => self.taken = None,
            Button::TakeNone => return self.go_on(Command::NextLevel, cx),
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let cancel = (action == Action::Back && self.taken.is_some()).then_some(Button::Cancel);
        cancel.or((action == Action::Pause).then_some(Button::Pause))
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(if self.taken.is_some() { Button::GiveUp(0) } else { Button::Take(0) })
    }

    /// Choosing is play, and gives a replay time to show how the stage ended.
    fn pace(&self) -> Pace {
        Pace::Idle(Ticks(Ticks::PER_SECOND))
    }

    fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        self.game.tick(ticks, cx);
    }
}
