//! Remaps keys and buttons.

use crate::input::{printed_keys, rebound};
use crate::settings::Settings;
use crate::store::Config;
use crate::ui::scene::*;
use crate::ui::{kit, text};

/// Any key may be the one to bind, so waiting is how to cancel.
const PATIENCE: f32 = 4.0;
/// An action's name, its keys and its buttons.
const COLUMNS: [Span; 3] = [Span::Share(1.6), Span::Share(2.4), Span::REST];

#[derive(Default)]
pub struct Controls {
    listening: Option<(Binding, Moment)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Key(Action),
    Pad(Action),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Bind(Binding),
    Defaults,
    Back,
}

fn listed<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    text::lazy(move |f| {
        let mut items = items.clone();
        let Some(first) = items.next() else { return f.write_str(text::NONE.as_str()) };
        write!(f, "{first}")?;
        items.try_for_each(|item| write!(f, ", {item}"))
    })
}

impl Controls {
    fn draw_table(
        &self,
        c: &mut Canvas,
        ui: &mut kit::Controls<Button>,
        area: Rect,
        actions: &[Action],
        bound: &Settings,
    ) {
        let [header, rows] = c.rows(area, 2.0, [Span::Units(22.0), Span::REST]);
        let [_, keys, pad] = c.columns(header, 6.0, COLUMNS);
        c.text(keys, text::KEYBOARD, CAPTION);
        c.text(pad, text::GAMEPAD, CAPTION);
        for (index, &action) in actions.iter().enumerate() {
            let [name, keys, pad] = c.columns(rows.row(index, rows_per_table(c), c.px(2.0)), 6.0, COLUMNS);
            c.text(name, text::action(action), NOTE.colored(INK).left());
            if let Some(inside) = self.draw_slot(c, ui, keys, Binding::Key(action)) {
                c.text(inside, listed(printed_keys(action, bound).map(Cap::Key)), SMALL_LABEL);
            }
            if let Some(inside) = self.draw_slot(c, ui, pad, Binding::Pad(action)) {
                let make = c.pad_make;
                let caps = bound.buttons.get(&action).into_iter().flatten().map(|&it| Cap::Button(make, it));
                if let (1, Some(cap)) = (caps.clone().count(), caps.clone().next()) {
                    let width = cap.width(c).min(inside.w);
                    cap.draw(c, inside.centered(width, inside.h));
                } else {
                    c.text(inside, listed(caps), SMALL_LABEL);
                }
            }
        }
    }

    /// Returns the room for what is bound, unless the slot is waiting for a press.
    fn draw_slot(&self, c: &mut Canvas, ui: &mut kit::Controls<Button>, rect: Rect, binding: Binding) -> Option<Rect> {
        ui.list_row(c, rect, Button::Bind(binding));
        let inside = rect.inset(c.px(4.0), 0);
        let is_listening = self.listening.is_some_and(|(listening, _)| listening == binding);
        if is_listening {
            c.ring(rect, c.px(9.0), c.px(2.0), GOLD);
            c.text(inside, text::PRESS_NOW, SMALL_LABEL.colored(GOLD));
        }
        (!is_listening).then_some(inside)
    }
}

fn rows_per_table(c: &Canvas) -> usize {
    Action::ALL.len().div_ceil(if c.unit.is_portrait { 1 } else { 2 })
}

impl Scene for Controls {
    type Button = Button;
    const SCREEN: Screen = Screen::Controls;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];

    fn draw(&self, c: &mut Canvas, ui: &mut kit::Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.page(text::CONTROLS, 800.0);
        let inside = c.padded_panel(body);
        let [tables, status] = c.rows(inside, 6.0, [Span::REST, Span::Units(22.0)]);
        let columns = Action::ALL.chunks(rows_per_table(c));
        let count = columns.len();
        for (index, actions) in columns.enumerate() {
            self.draw_table(c, ui, tables.column(index, count, c.px(18.0)), actions, profile.settings());
        }
        if let Some((binding @ (Binding::Key(action) | Binding::Pad(action)), deadline)) = self.listening {
            let words = text::awaiting_binding(action, binding == Binding::Key(action));
            c.text(status, words, SMALL_LABEL.colored(GOLD));
            c.wake_at(deadline);
        } else {
            c.text(status, text::PICK_A_BINDING, NOTE);
            menu_prompts(c, profile);
        }
        ui.button_row(c, buttons, &[back(Button::Back), Choice::new(Button::Defaults, Icon::Again, text::DEFAULTS)]);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::Bind(binding) => self.listening = Some((binding, cx.now().after(PATIENCE))),
            Button::Defaults => {
                let defaults = Config::default().settings;
                cx.profile.change_settings(|bound| (bound.keys, bound.buttons) = (defaults.keys, defaults.buttons));
            }
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn first_focus(&self, _: &Profile, device: Device) -> Option<Button> {
        Some(Button::Bind(if device.is_pad() { Binding::Pad(Action::ALL[0]) } else { Binding::Key(Action::ALL[0]) }))
    }

    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        let Some((binding, _)) = self.listening else { return Intercept::Pass };
        let changed = match (input, binding) {
            (Input::KeyDown(chord), Binding::Key(action)) => rebound(&cx.profile.settings().keys, action, chord)
                .map(|keys| cx.profile.change_settings(|bound| bound.keys = keys)),
            (Input::ButtonDown(_, button), Binding::Pad(action)) => {
                rebound(&cx.profile.settings().buttons, action, button)
                    .map(|buttons| cx.profile.change_settings(|bound| bound.buttons = buttons))
            }
            // A press on any other device cancels.
            (Input::KeyDown(_) | Input::ButtonDown(..) | Input::LeftDown(_) | Input::RightDown, _) => Ok(()),
            _ => return Intercept::Taken,
        };
        cx.feedback.play(if changed.is_ok() { Sound::MenuSelect } else { Sound::Illegal });
        if let Err(holder) = changed {
            cx.notify(text::binding_needed(holder));
        }
        self.listening = None;
        Intercept::Taken
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        self.listening.take_if(|&mut (_, deadline)| cx.now() >= deadline);
        None
    }
}
