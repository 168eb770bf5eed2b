//! Seeded random input from every device.

use super::{Driver, Framebuffer};
use crate::frame::{Point, Size};
use crate::input::{Finger, Input, Pad, Stage};
use crate::rules::versus::Side;
use crate::rules::{Engine, Rng};
use crate::settings::{Action, Button, Chord, Key, NamedKey};
use crate::ui::Screen;
use std::collections::BTreeSet;
use std::time::Duration;

/// Small, fast games, so that random play reaches their ends.
pub const CONFIG: &str = "[classic]\nwidth = 5\nheight = 4\ncolors = 3\n\
    [arcade]\nwidth = 6\nheight = 4\ncolumns = 3\ninterval_ms = 400\nmin_interval_ms = 200\n\
    [rush]\nwidth = 5\nheight = 6\ninterval_ms = 400\n\
    [versus]\nwidth = 5\nheight = 6\ninterval_ms = 400\nattack_size = 3\nwarning_ms = 500\nrounds_to_win = 1\n";
const DRAW_EVERY: u64 = 64;

/// Plays `ticks` sixtieths of a second, and calls `after_tick` with the number of each. Returns the screens it saw.
pub fn run(
    mut driver: Driver,
    seed: u64,
    ticks: u64,
    mut after_tick: impl FnMut(u64, &mut Driver),
) -> BTreeSet<Screen> {
    let (mut rng, mut seen, mut framebuffer) = (Rng::new(seed), BTreeSet::new(), Framebuffer::default());
    let mut idle_until = 0;
    for tick in 1..=ticks {
        match rng.below(3000) {
            0 => driver.resize(Size::new(1 + rng.below(1400) as i32, 1 + rng.below(1000) as i32)),
            1..=3 => driver.resize(Size::new(640 + rng.below(400) as i32, 480 + rng.below(400) as i32)),
            4 => driver.pass(Duration::from_secs(rng.below(100))),
            5..=30 => idle_until = tick + rng.below(90),
            31..=1200 if tick > idle_until => {
                let input = random_input(&mut rng, &driver);
                driver.input(input);
            }
            _ => {}
        }
        driver.wait(1.0 / 60.0);
        driver.effects.clear();
        seen.insert(driver.app.screen());
        if tick % DRAW_EVERY == 0 {
            framebuffer.show(&mut driver.app);
            // Game time runs hundreds of times too fast here for the disk to keep up by itself.
            driver.app.shared.profile.flush();
        }
        after_tick(tick, &mut driver);
    }
    driver.app.close(driver.app.settings().window);
    seen
}

fn random_input(rng: &mut Rng, driver: &Driver) -> Input {
    fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> Option<T> {
        rng.pick(all).copied()
    }
    let window = driver.app.shared.view.window;
    let anywhere =
        Point { x: rng.below(window.w as u64 + 20) as i32 - 10, y: rng.below(window.h as u64 + 20) as i32 - 10 };
    let letter = char::from(b'a' + rng.below(26) as u8);
    let key = if rng.below(2) == 0 { Some(Key::Char(letter)) } else { pick(rng, NamedKey::ALL).map(Key::Named) };
    let pad = Pad { id: rng.below(2) as u32, ..Pad::FIRST };
    let input = match rng.below(20) {
        0..=1 => Some(Input::PointerMove(anywhere)),
        2..=3 => Some(Input::LeftDown(anywhere)),
        // Its one button is Pause, and each pause starts the count again.
        4..=9 if driver.app.screen() == Screen::Round => pick(rng, &Side::BOTH).and_then(|side| {
            let pos = driver.versus().field(side).board().largest_group()?;
            Some(Input::LeftDown(driver.cell_on(side, pos).center()))
        }),
        4..=5 => pick(rng, driver.app.stack.top().controls()).map(|control| Input::LeftDown(control.rect.center())),
        6..=9 if driver.app.screen() == Screen::Playing => {
            driver.largest_group().map(|pos| Input::LeftDown(driver.cell(pos).center()))
        }
        10 => key.map(|key| {
            Input::KeyDown(Chord { key, ctrl: rng.below(4) == 0, alt: rng.below(9) == 0, shift: rng.below(4) == 0 })
        }),
        11 => pick(rng, Action::ALL)
            .and_then(|action| pick(rng, &driver.app.settings().keys[&action]))
            .map(Input::KeyDown),
        12 => key.map(Input::KeyUp),
        13 if rng.below(8) == 0 => {
            pick(rng, &[Input::Composing('語'), Input::CompositionCleared, Input::CompositionCleared])
        }
        13 => pick(rng, &[letter, '7', ' ', 'Ж', '語', '\u{1b}', '\u{301}', '"', '🙂']).map(Input::Text),
        14 => pick(rng, Button::ALL).map(|button| Input::ButtonDown(pad, button)),
        15 => pick(rng, Button::ALL).map(|button| Input::ButtonUp(pad, button)),
        16 => pick(
            rng,
            &[None, None, None, Some(Action::Up), Some(Action::Down), Some(Action::Left), Some(Action::Right)],
        )
        .map(|way| Input::Stick(pad, way)),
        17 if rng.below(4) == 0 => pick(
            rng,
            &[Input::RightDown, Input::PointerLeft, Input::PadRemoved(pad), Input::FocusLost, Input::FocusGained],
        ),
        18 => pick(rng, &[Stage::Down, Stage::Move, Stage::Up]).map(|stage| Input::Touch(Finger(0), stage, anywhere)),
        19 if rng.below(2) == 0 => pick(rng, &[-3, -1, 1, i8::MAX]).map(Input::Wheel),
        _ => None,
    };
    input.unwrap_or(Input::LeftUp)
}
