use super::*;
use crate::frame::{Point, Size};
use crate::game::Mode;
use crate::rules::{ClassicRules, GameNumber};
use crate::settings::{Key, NamedKey};
use crate::store::{Paths, Store};
use crate::ui::Screen;
use crate::ui::Start;
use sdl2::controller::{Axis, Button};
use sdl2::keyboard::{Keycode, Scancode};
use sdl2::sys;

/// A pad that SDL treats like one that was plugged in.
struct VirtualPad {
    joystick: *mut sys::SDL_Joystick,
    index: i32,
}

#[allow(unsafe_code)]
impl VirtualPad {
    fn plug_in(shell: &mut Shell, kind: sys::SDL_JoystickType) -> VirtualPad {
        // SAFETY: the shell has started SDL's joysticks, on this thread.
        let (index, joystick) = unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, 6, 32, 1);
            (index, sys::SDL_JoystickOpen(index))
        };
        assert!(!joystick.is_null(), "{}", sdl2::get_error());
        run_for(shell, 50);
        VirtualPad { joystick, index }
    }

    fn tap(&self, shell: &mut Shell, button: i32) {
        for state in [1, 0] {
            // SAFETY: the joystick is open until `unplug`, which consumes it.
            assert_eq!(unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button, state) }, 0);
            poll(shell);
        }
    }

    fn flick(&self, shell: &mut Shell, axis: Axis, to: i16) {
        for value in [0, to, 0] {
            // SAFETY: as in `tap`.
            assert_eq!(unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis.to_ll() as i32, value) }, 0);
            poll(shell);
        }
    }

    fn unplug(self, shell: &mut Shell) {
        // SAFETY: as in `tap`; the pointer is not used again.
        unsafe {
            sys::SDL_JoystickClose(self.joystick);
            assert_eq!(sys::SDL_JoystickDetachVirtual(self.index), 0);
        }
        poll(shell);
    }
}

/// Handles what the pads have to say with the game's clock held, so that a slow machine sets off no key repeat.
fn poll(shell: &mut Shell) {
    shell._sdl.game_controller().unwrap().update();
    while let Some(event) = shell.pump.poll_event() {
        shell.handle(event, &mut Stir::Everything);
    }
    shell.respond(Instant::now()).unwrap();
}

fn run_for(shell: &mut Shell, millis: u64) {
    let end = Instant::now() + Duration::from_millis(millis);
    while Instant::now() < end {
        shell.wake = Wake::EveryFrame;
        assert!(shell.step().unwrap());
    }
}

#[test]
fn a_whole_game_with_name_entry_through_a_virtual_gamepad() {
    for (hint, value) in [("SDL_VIDEODRIVER", "dummy"), ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")] {
        sdl2::hint::set_with_priority(hint, value, &sdl2::hint::Hint::Override);
    }
    let dir = tempfile::tempdir().unwrap();
    let paths = Paths::in_dir(dir.path());
    let start = Start::numbered(Mode::Classic, 42);
    let shell =
        &mut Shell::open(Launch { paths: paths.clone(), fullscreen: None, size: None, mute: true, start }).unwrap();
    let button = |button: Button| button.to_ll() as i32;

    let first = VirtualPad::plug_in(shell, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    (15..32).for_each(|extra| first.tap(shell, extra));
    first.tap(shell, button(Button::RightShoulder));
    assert_eq!((shell.app.device(), shell.app.screen()), (Device::Gamepad, Screen::Playing));
    first.unplug(shell);
    assert_eq!(shell.app.screen(), Screen::Paused);

    let pad = VirtualPad::plug_in(shell, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    pad.tap(shell, button(Button::A));
    for _ in 0..ClassicRules::default().deal(GameNumber(42)).block_count() / 2 {
        if shell.app.screen() == Screen::Playing {
            pad.tap(shell, button(Button::RightShoulder));
            pad.tap(shell, button(Button::A));
        }
    }
    assert_eq!(shell.app.screen(), Screen::GameOver);
    pad.tap(shell, button(Button::X));
    assert_eq!(shell.app.screen(), Screen::Playing);
    pad.flick(shell, Axis::TriggerLeft, i16::MAX);
    assert_eq!(shell.app.screen(), Screen::GameOver);
    run_for(shell, 500);
    pad.tap(shell, button(Button::A));
    assert_eq!(shell.app.screen(), Screen::NameEntry);

    // Down from Done leads round to the top row of keys.
    pad.flick(shell, Axis::LeftY, i16::MAX);
    pad.tap(shell, button(Button::A));
    pad.tap(shell, button(Button::DPadDown));
    pad.tap(shell, button(Button::A));
    pad.tap(shell, button(Button::Start));
    assert_eq!(shell.app.screen(), Screen::TopTen);
    shell.app.close(shell.display.windowed_size());
    let scores = Store::new(paths).load_scores().unwrap();
    assert_eq!(scores.tables()[0].entries[0].name.as_str(), "Fp");
}

#[test]
fn a_hidpi_pointer_lands_on_the_pixel_it_points_at() {
    let scaled = |x, y| window::scaled(Point { x, y }, Size::new(800, 600), Size::new(1600, 1200));
    assert_eq!(
        [scaled(0, 0), scaled(799, 599), scaled(-1, 300)].map(|at| (at.x, at.y)),
        [(1, 1), (1599, 1199), (-1, 601)]
    );
}

#[test]
fn shortcuts_work_on_other_layouts() {
    assert_eq!(events::key(Keycode::from_i32('я' as i32), Some(Scancode::Z)), Some(Key::Char('z')));
    assert_eq!(events::key(Some(Keycode::Z), Some(Scancode::Y)), Some(Key::Char('z')));
    assert_eq!(events::key(Some(Keycode::KP_ENTER), None), Some(Key::Named(NamedKey::Enter)));
    assert_eq!(events::key(Some(Keycode::LSHIFT), Some(Scancode::LShift)), None);
}
