use super::{Nav, Scene, Screen};
use crate::audio::Sound;
use crate::frame::{Icon, Rect};
use crate::settings::{Action, Bindings, Button};
use crate::store::Config;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Kind, Press};
use crate::ui::input::{Device, Input, offers};
use crate::ui::model::Model;
use crate::ui::motion::Moment;
use crate::ui::style::{BODY, CAPTION, GOLD, LABEL, NOTE};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};
use std::fmt::Display;

/// Any key may be the one to bind, so waiting is how to cancel.
const PATIENCE: f32 = 4.0;
const ROWS: usize = 8;
const NEEDED_IN_MENUS: [Action; 6] =
    [Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm, Action::Back];

/// Remaps keys and buttons.
#[derive(Default)]
pub struct Rebinding {
    listening: Option<(Action, Device, Moment)>,
}

/// Makes `new` the action's only binding. An action that it clashes with loses it, and if that
/// leaves none, gets one of the old ones in exchange. The error is an action that menus cannot do
/// without, for which there was nothing to give.
fn rebound<T: Copy + PartialEq>(bindings: &Bindings<T>, action: Action, new: T) -> Result<Bindings<T>, Action> {
    let mut bindings = bindings.clone();
    let old = bindings.insert(action, vec![new]).unwrap_or_default();
    for &other in Action::ALL.iter().filter(|&&other| other != action && offers::clash(action, other)) {
        let is_free =
            |key: &T| !bindings.iter().any(|(&holder, bound)| offers::clash(holder, other) && bound.contains(key));
        let spare = old.iter().copied().find(is_free);
        if let Some(bound) = bindings.get_mut(&other).filter(|bound| bound.contains(&new)) {
            bound.retain(|&key| key != new);
            bound.extend(spare.filter(|_| bound.is_empty()));
            if bound.is_empty() && NEEDED_IN_MENUS.contains(&other) {
                return Err(other);
            }
        }
    }
    Ok(bindings)
}

fn listed<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    text::lazy(move |f| {
        let mut items = items.clone();
        let Some(first) = items.next() else { return f.write_str(text::NONE) };
        write!(f, "{first}")?;
        items.try_for_each(|item| write!(f, ", {item}"))
    })
}

impl Rebinding {
    fn draw_binding(&self, c: &mut Canvas, rect: Rect, action: Action, device: Device, bound: impl Display) {
        c.list_row(rect, Press::Bind(action, device), Kind::Button);
        let (inside, style) = (rect.inset(c.px(4.0), 0), LABEL.sized(13.5));
        if self.listening.is_some_and(|listening| (listening.0, listening.1) == (action, device)) {
            c.ring(rect, c.px(9.0), c.px(2.0), GOLD);
            c.text(inside, text::PRESS_NOW, style.colored(GOLD));
        } else {
            c.text(inside, bound, style);
        }
    }
}

impl Scene for Rebinding {
    fn screen(&self) -> Screen {
        Screen::Controls
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        c.title(text::CONTROLS);
        c.panel(c.at(16.0, 72.0, 768.0, 430.0));
        for (index, &action) in Action::ALL.iter().enumerate() {
            let (x, y) = (32.0 + 376.0 * (index / ROWS) as f32, 110.0 + 44.0 * (index % ROWS) as f32);
            if index % ROWS == 0 {
                c.text(c.at(x + 118.0, 82.0, 168.0, 26.0), text::KEYBOARD, CAPTION);
                c.text(c.at(x + 292.0, 82.0, 68.0, 26.0), text::GAMEPAD, CAPTION);
            }
            c.text(c.at(x, y, 114.0, 38.0), text::action(action), BODY.sized(15.0).left());
            let keys = listed(model.settings.keys.get(&action).into_iter().flatten());
            self.draw_binding(c, c.at(x + 118.0, y, 168.0, 38.0), action, Device::Keyboard, keys);
            let buttons = listed(model.settings.buttons.get(&action).into_iter().flatten().copied().map(Button::key));
            self.draw_binding(c, c.at(x + 292.0, y, 68.0, 38.0), action, Device::Gamepad, buttons);
        }
        let status = c.at(40.0, 464.0, 720.0, 30.0);
        if let Some((action, device, deadline)) = self.listening {
            c.text(status, text::awaiting_binding(action, device == Device::Keyboard), LABEL.sized(15.0).colored(GOLD));
            c.wake_at(deadline);
        } else {
            c.text(status, text::PICK_A_BINDING, NOTE);
            prompts::menu(c, model);
        }
        c.button_row(
            c.at(190.0, 514.0, 420.0, 44.0),
            &[Choice::BACK, Choice::new(Press::Defaults, Icon::Again, text::DEFAULTS)],
        );
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::Bind(action, device)) => {
                self.listening = Some((action, device, model.now.after(PATIENCE)))
            }
            Intent::Press(Press::Defaults) => {
                let defaults = Config::default().settings;
                model.change_settings(|settings| (settings.keys, settings.buttons) = (defaults.keys, defaults.buttons));
            }
            Intent::Act(Action::Back) => return Nav::Pop,
            _ => {}
        }
        Nav::Stay
    }

    fn first_focus(&self, model: &Model) -> Option<Press> {
        Some(Press::Bind(
            Action::ALL[0],
            if model.device == Device::Gamepad { Device::Gamepad } else { Device::Keyboard },
        ))
    }

    fn intercept(&mut self, model: &mut Model, input: Input) -> Option<Nav> {
        let (action, device, _) = self.listening?;
        let changed = match (input, device) {
            (Input::KeyDown(chord), Device::Keyboard) => rebound(&model.settings.keys, action, chord)
                .map(|keys| model.change_settings(|settings| settings.keys = keys)),
            (Input::ButtonDown(button), Device::Gamepad) => rebound(&model.settings.buttons, action, button)
                .map(|buttons| model.change_settings(|settings| settings.buttons = buttons)),
            // A press on any other device cancels.
            (Input::KeyDown(_) | Input::ButtonDown(_) | Input::LeftDown(_) | Input::RightDown, _) => Ok(()),
            _ => return Some(Nav::Stay),
        };
        model.feedback.play(if changed.is_ok() { Sound::MenuSelect } else { Sound::Illegal });
        if let Err(holder) = changed {
            model.notify(text::binding_needed(holder));
        }
        self.listening = None;
        Some(Nav::Stay)
    }

    fn update(&mut self, model: &mut Model) -> Nav {
        self.listening.take_if(|&mut (_, _, deadline)| model.now >= deadline);
        Nav::Stay
    }
}
