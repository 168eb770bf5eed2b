//! Two players take their sides, each by a press on their own device. A match comes back here when a pad is gone.

use crate::input::{Pad, action_on_half};
use crate::rules::versus::Side;
use crate::settings::Settings;
use crate::ui::avatar::{Avatar, Expression, tint};
use crate::ui::play::{Controller, LiveGame};
use crate::ui::scene::*;
use crate::ui::text;

pub struct Lobby {
    game: Box<LiveGame>,
    is_ready: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// With the mouse. Other devices join, and say that they are ready, through `intercept`.
    Join(Side),
    Ready(Side),
    Player(Side),
    Handicap(Side),
    Back,
}

impl Lobby {
    pub fn new(game: Box<LiveGame>) -> Lobby {
        Lobby { is_ready: game.seating.controllers.map(|controller| controller.is_some()), game }
    }

    /// Once the match has begun there is nothing to choose, so whoever joins is ready.
    fn join(&mut self, side: Side, controller: Controller, cx: &mut Context) {
        self.game.seating.controllers[side] = Some(controller);
        self.is_ready[side] = self.game.versus().has_begun();
        cx.feedback.play(Sound::Charge);
        if let Controller::Pad(pad) = controller {
            cx.feedback.rumble_one(pad, 50, 150);
        }
    }

    /// The free side that a press asks for. A second player on the keyboard presses the pop key of the free half.
    fn side_asked_for(&self, input: Input, settings: &Settings) -> Option<Side> {
        let seating = self.game.seating;
        let mut free = Side::BOTH.into_iter().filter(|&side| seating.controllers[side].is_none());
        if let Input::KeyDown(chord) = input
            && let Some(side) =
                free.clone().find(|&side| action_on_half(chord, side, settings) == Some(Action::Confirm))
        {
            return Some(side);
        }
        let is_new = seating.side_of(Controller::of(input)?).is_none();
        let action = input.action(&|action| action == Action::Back, settings);
        let asked = match (action, input) {
            _ if !is_new || action == Some(Action::Back) => return None,
            (Some(Action::Left), Input::ButtonDown(..) | Input::Stick(..)) => Some(Side::Left),
            (Some(Action::Right), Input::ButtonDown(..) | Input::Stick(..)) => Some(Side::Right),
            (_, Input::ButtonDown(pad, _)) => seating.former_side(pad),
            (Some(Action::Confirm), _) => None,
            _ => return None,
        };
        free.clone().find(|&side| asked == Some(side)).or(free.next().filter(|_| !self.must_choose_side()))
    }

    /// Two pads of one model look alike, and a guess could give a player the other's field.
    fn must_choose_side(&self) -> bool {
        self.game.versus().has_begun() && self.game.seating.controllers == [None; 2]
    }

    fn turn_handicap(&mut self, side: Side, step: i8, cx: &mut Context) {
        let mut lineup = self.game.lineup();
        lineup.turn_handicap(side, step);
        self.game.set_handicaps(lineup.handicaps, cx);
    }

    /// Through the players and then a guest. The other side keeps its player once it has joined, and until then swaps.
    fn turn_player(&mut self, side: Side, step: i8, cx: &mut Context) {
        let (sides, is_joined) = (&mut self.game.sides, self.game.seating.controllers[side.other()].is_some());
        let players = cx.profile.players().present().map(|player| Some(player.id));
        let all = Vec::from_iter(players.filter(|&it| !is_joined || it != sides[side.other()]).chain([None]));
        let next = all[cycle(all.iter().position(|&it| it == sides[side]).unwrap_or(0), step, all.len())];
        if next.is_some() && next == sides[side.other()] {
            sides.reverse();
        }
        sides[side] = next;
        self.game.set_handicaps(cx.profile.handicaps(self.game.sides), cx);
        self.is_ready = [false; 2];
    }

    fn draw_side(&self, c: &mut Canvas, ui: &mut Controls<Button>, panel: Rect, side: Side, profile: &Profile) {
        let (settings, can_pick) = (profile.settings(), profile.has_company() && !self.game.versus().has_begun());
        let (game, controller) = (self.game.versus(), self.game.seating.controllers[side]);
        let inside = c.padded_panel(panel);
        if controller.is_some() {
            c.rim(panel, if self.is_ready[side] { GREEN } else { tint(side) });
        }
        let [who, body] = if c.unit.is_portrait {
            c.columns(inside, 14.0, [Span::Units(150.0), Span::REST])
        } else {
            c.rows(inside, 8.0, [Span::REST, Span::Units(226.0)])
        };
        let spans = [Span::REST, if can_pick { Span::BUTTON } else { Span::Units(30.0) }];
        let [avatar, mut name] = c.rows(who.centered(who.w, who.h.min(c.px(180.0))), 4.0, spans);
        let expression = controller
            .map_or(Expression::Asleep, |_| if self.is_ready[side] { Expression::Fierce } else { Expression::Calm });
        Avatar::of(game, side).draw(c, avatar, expression);
        if can_pick {
            ui.list_row(c, name, Button::Player(side));
            c.icon(name.cut_right(c.px(34.0)), c.px(17.0), Icon::Down, GOLD);
            name.cut_left(c.px(if c.unit.is_portrait { 6.0 } else { 34.0 }));
        }
        c.text(name, text::player(None, side, profile.names(self.game.sides)), HEADING.colored(tint(side)));
        let body = body.centered(body.w, c.px(226.0));
        match controller {
            Some(controller) => self.draw_seated(c, ui, body, (side, controller), settings),
            None => self.draw_free(c, ui, body, side, settings),
        }
    }

    fn draw_free(&self, c: &mut Canvas, ui: &mut Controls<Button>, body: Rect, side: Side, settings: &Settings) {
        let line = Span::Units(34.0);
        let [ask, pad, keys, _, mouse] = c.rows(body, 8.0, [Span::Units(44.0), line, line, Span::REST, Span::BUTTON]);
        c.text(ask, text::PRESS_TO_JOIN, HEADING);
        let any_pad = Device::Gamepad(Pad { make: c.pad_make, ..Pad::default() });
        let join = if self.must_choose_side() { [Action::Left, Action::Right][side] } else { Action::Confirm };
        for (row, icon, label, cap) in [
            (pad, Icon::Gamepad, text::DEVICE_GAMEPAD, Cap::of(join, any_pad, settings)),
            (keys, Icon::Keyboard, text::DEVICE_KEYBOARD, Cap::on_half(Action::Confirm, side, settings)),
        ] {
            c.well(row);
            let mut row = row.inset(c.px(12.0), 0);
            if let Some(cap) = cap {
                let width = cap.width(c);
                cap.draw(c, row.cut_right(width));
            }
            c.labelled(row, Some(icon), label, BODY.left());
        }
        if !self.game.seating.has_mouse() {
            ui.button(c, mouse, Choice::new(Button::Join(side), Icon::Pointer, text::JOIN_WITH_MOUSE));
        }
    }

    fn draw_seated(
        &self,
        c: &mut Canvas,
        ui: &mut Controls<Button>,
        body: Rect,
        (side, controller): (Side, Controller),
        settings: &Settings,
    ) {
        let spans = [24.0, 26.0, 26.0, 16.0, 38.0, 20.0].map(Span::Units);
        let [choices, ready] = c.rows(body, 4.0, [Span::REST, Span::BUTTON]);
        let [device, aim, keys, caption, stepper, effect] = c.rows(choices, 4.0, spans);
        let (icon, name) = match controller {
            Controller::Pad(_) => (Icon::Gamepad, text::DEVICE_GAMEPAD),
            Controller::Keyboard => (Icon::Keyboard, text::DEVICE_KEYBOARD),
            Controller::Mouse | Controller::Any | Controller::Computer => (Icon::Pointer, text::DEVICE_MOUSE),
        };
        c.labelled(device, Some(icon), name, LABEL);
        let (game, last_used) = (self.game.versus(), c.device);
        // The other half of the keyboard may yet be taken.
        let keeps_to_half = controller == Controller::Keyboard && !self.game.seating.is_full();
        let cap = |action| match keeps_to_half {
            true => Cap::on_half(action, side, settings),
            false => self.game.seating.cap(side, action, last_used, settings),
        };
        if controller == Controller::Keyboard {
            draw_caps(c, aim, [Action::Up, Action::Left, Action::Down, Action::Right].map(cap));
        }
        let line = [(Action::Confirm, text::POP), (Action::NextGroup, text::action(Action::NextGroup))];
        prompts::draw_in(c, keys, line.into_iter().filter_map(|(action, label)| Some((cap(action)?, label))));

        let steps = game.handicap(side);
        c.text(caption, text::HANDICAP_CAPTION, CAPTION);
        if game.has_begun() {
            c.text(stepper, text::handicap(steps), LABEL);
        } else {
            ui.stepper(c, stepper, stepper, Button::Handicap(side), text::handicap(steps));
        }
        c.text(effect, if steps == 0 { text::HANDICAP_OFFER } else { text::HANDICAP_EFFECT }, NOTE);
        match cap(Action::Confirm) {
            _ if self.is_ready[side] => c.labelled(ready, Some(Icon::Check), text::READY, HEADING.colored(GREEN)),
            Some(cap) => drop(c.text(ready, text::press_when_ready(cap), HEADING.colored(INK))),
            None => ui.button(c, ready, Choice::new(Button::Ready(side), Icon::Check, text::READY).primary()),
        }
    }
}

/// Close together, in the middle of `area`.
fn draw_caps(c: &mut Canvas, area: Rect, caps: [Option<Cap>; 4]) {
    let gap = c.px(4.0);
    let width: i32 = caps.iter().flatten().map(|cap| cap.width(c) + gap).sum();
    let mut row = area.centered(width - gap, area.h);
    for cap in caps.into_iter().flatten() {
        let width = cap.width(c);
        cap.draw(c, row.cut_left(width));
        row.cut_left(gap);
    }
}

impl Scene for Lobby {
    type Button = Button;
    const SCREEN: Screen = Screen::Lobby;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let has_begun = self.game.versus().has_begun();
        let [body, buttons] = c.page(if has_begun { text::PAUSED } else { text::TWO_PLAYERS }, 740.0);
        let panels = c.lengthwise(body, 14.0, [Span::REST; 2]);
        for side in Side::BOTH {
            self.draw_side(c, ui, panels[side], side, profile);
        }
        ui.button_row(c, buttons, &[back(Button::Back)]);
        if has_begun {
            let how = if self.must_choose_side() { text::CHOOSE_SIDE } else { text::JOIN_TO_GO_ON };
            c.text(c.footer(), how, LABEL.colored(SOFT).with_halo());
        } else {
            prompts::draw(c, profile.settings(), [(Action::Back, text::BACK)]);
        }
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::Join(side) => self.join(side, Controller::Mouse, cx),
            Button::Ready(side) => self.is_ready[side] = true,
            Button::Player(side) => self.turn_player(side, 1, cx),
            Button::Handicap(side) => self.turn_handicap(side, gesture.step(), cx),
            Button::Back if self.game.versus().has_begun() => return Some(Request::Game(Step::Pause)),
            Button::Back => return Some(Request::Menu),
        }
        None
    }

    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        let settings = cx.profile.settings();
        if let Some((side, controller)) = self.side_asked_for(input, settings).zip(Controller::of(input)) {
            self.join(side, controller, cx);
            return Intercept::Taken;
        }
        let Some((side, action)) = self.game.seating.read(input, settings) else { return Intercept::Pass };
        let step = if matches!(action, Some(Action::Left | Action::Up)) { -1 } else { 1 };
        match action {
            _ if input.action(&|action| action == Action::Back, settings) == Some(Action::Back) => {
                self.game.seating.controllers[side] = None;
            }
            Some(Action::Confirm | Action::Pause) => self.is_ready[side] = true,
            _ if self.game.versus().has_begun() => return Intercept::Pass,
            Some(Action::Left | Action::Right) => {
                self.turn_handicap(side, step, cx);
                self.is_ready[side] = false;
            }
            Some(Action::Up | Action::Down) if cx.profile.has_company() => self.turn_player(side, step, cx),
            _ => return Intercept::Pass,
        }
        cx.feedback.play(if action == Some(Action::Confirm) { Sound::MenuSelect } else { Sound::MenuMove });
        Intercept::Taken
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        (self.game.is_seated(cx.view) && self.is_ready == [true; 2]).then(|| {
            cx.profile.remember_match(self.game.session.saved().id, self.game.sides, self.game.lineup().handicaps);
            Request::Game(Step::Continue)
        })
    }
}
