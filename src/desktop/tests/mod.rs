mod parts;

use super::main_loop::MainLoop;
use super::{event_queue, main_loop, window};
use crate::frame::{Point, Size};
use crate::input::Input;
use crate::rules::{ClassicRules, Command, GameNumber, Mode, Pos};
use crate::store::{Paths, Store};
use crate::ui::play::Layout;
use crate::ui::{Launch, Screen, Start};
use sdl2::controller::{Axis, Button};
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::sys;
use std::time::{Duration, Instant};

/// A pad that SDL treats like one that was plugged in.
struct VirtualPad {
    joystick: *mut sys::SDL_Joystick,
    index: i32,
}

#[allow(unsafe_code)]
impl VirtualPad {
    fn plug_in(game: &mut MainLoop, kind: sys::SDL_JoystickType) -> VirtualPad {
        // SAFETY: the game has started SDL's joysticks, on this thread.
        let (index, joystick) = unsafe {
            let index = sys::SDL_JoystickAttachVirtual(kind, 6, 32, 1);
            (index, sys::SDL_JoystickOpen(index))
        };
        assert!(!joystick.is_null(), "{}", sdl2::get_error());
        run_for(game, 0.05);
        VirtualPad { joystick, index }
    }

    fn set(&self, button: i32, state: u8) {
        // SAFETY: the joystick is open until `unplug`, which consumes it.
        assert_eq!(unsafe { sys::SDL_JoystickSetVirtualButton(self.joystick, button, state) }, 0);
    }

    fn tap(&self, game: &mut MainLoop, button: i32) {
        for state in [1, 0] {
            self.set(button, state);
            poll(game);
        }
    }

    fn flick(&self, game: &mut MainLoop, axis: Axis, to: i16) {
        for value in [0, to, 0] {
            // SAFETY: as in `set`.
            assert_eq!(unsafe { sys::SDL_JoystickSetVirtualAxis(self.joystick, axis.to_ll() as i32, value) }, 0);
            poll(game);
        }
    }

    fn unplug(self, game: &mut MainLoop) {
        // SAFETY: as in `set`; the pointer is not used again.
        unsafe {
            sys::SDL_JoystickClose(self.joystick);
            assert_eq!(sys::SDL_JoystickDetachVirtual(self.index), 0);
        }
        poll(game);
    }
}

/// Handles what the pads have to say with the game's clock held, so that a slow machine sets off no key repeat.
fn poll(game: &mut MainLoop) {
    sdl2::init().unwrap().game_controller().unwrap().update();
    let mut events = Vec::new();
    event_queue::wait(&game.hardware.display.pump(), Some(Instant::now()), &mut events);
    game.hardware.read(events.into_iter());
    game.frame().unwrap();
}

fn set_focus(game: &mut MainLoop, win_event: WindowEvent) {
    game.hardware.read([Event::Window { timestamp: 0, window_id: 1, win_event }].into_iter());
}

fn screensaver_is_allowed() -> bool {
    sdl2::init().unwrap().video().unwrap().is_screen_saver_enabled()
}

/// By the game's own clock, so that the machine's speed has no say.
fn run_for(game: &mut MainLoop, seconds: f32) {
    game.app.advance(game.app.shared.view.now.after(seconds));
    poll(game);
}

/// Taps a block through SDL's events, and takes the move back.
fn takes_a_finger(game: &mut MainLoop) {
    let (session, window) = (game.app.stack.session().unwrap(), game.app.shared.view.window);
    let board = session.game().board().clone();
    let at = Layout::in_window(window, session).grid.cell_rect(board.largest_group().unwrap()).center();
    let (x, y) = (at.x as f32 / window.w as f32, at.y as f32 / window.h as f32);
    let (timestamp, touch_id, finger_id, dx, dy, pressure) = (0, 7, 1, 0.0, 0.0, 1.0);
    let down = Event::FingerDown { timestamp, touch_id, finger_id, x, y, dx, dy, pressure };
    let up = Event::FingerUp { timestamp, touch_id, finger_id, x, y, dx, dy, pressure };
    for (event, pops) in [(down, false), (up, true)] {
        game.hardware.read([event].into_iter());
        game.frame().unwrap();
        assert_eq!(*game.app.stack.session().unwrap().game().board() != board, pops);
    }
    game.app.handle(Input::RightDown);
}

fn pops_once_under_a_pen_that_is_both_mouse_and_finger(game: &mut MainLoop) {
    let (session, window) = (game.app.stack.session().unwrap(), game.app.shared.view.window);
    let (board, grid) = (session.game().board().clone(), Layout::in_window(window, session).grid);
    let leaves_a_group = |&pos: &Pos| {
        let mut next = session.game().clone();
        next.apply(Command::Click(pos)).is_ok() && next.board().group_at(pos).is_some()
    };
    let at = grid.cell_rect(board.blocks().map(|(pos, _)| pos).find(leaves_a_group).unwrap()).center();
    let (x, y) = (at.x as f32 / window.w as f32, at.y as f32 / window.h as f32);
    for (timestamp, order) in [(1000, [0, 2, 1, 3]), (2000, [2, 0, 3, 1]), (3000, [2, 3, 0, 1])] {
        let (touch_id, finger_id, dx, dy, pressure) = (7, 1, 0.0, 0.0, 1.0);
        let (window_id, which, mouse_btn, clicks) = (1, 0, MouseButton::Left, 1);
        let events = [
            Event::MouseButtonDown { timestamp, window_id, which, mouse_btn, clicks, x: at.x, y: at.y },
            Event::MouseButtonUp { timestamp, window_id, which, mouse_btn, clicks, x: at.x, y: at.y },
            Event::FingerDown { timestamp, touch_id, finger_id, x, y, dx, dy, pressure },
            Event::FingerUp { timestamp, touch_id, finger_id, x, y, dx, dy, pressure },
        ];
        game.hardware.read(order.into_iter().map(|index| events[index].clone()));
        run_for(game, 1.0);
        assert_eq!(game.app.stack.session().unwrap().game().classic().unwrap().moves().len(), 1, "{order:?}");
        game.app.handle(Input::RightDown);
    }
}

fn shows(game: &mut MainLoop, words: &str) -> bool {
    game.app.frame().words.contains(words)
}

#[allow(unsafe_code)]
fn shows_a_long_composition_at_its_caret(game: &mut MainLoop) {
    let long = c"éaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeez";
    for (text, start, shown) in [(c"éééééééééééééééééz", 18, "éééééééééééééééééz"), (long, 0, "éaa"), (long, -1, "eez")]
    {
        let type_ = sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32;
        // SAFETY: the event is one that SDL makes, with a string of SDL's for the reader to free.
        unsafe {
            let text = sys::SDL_strdup(text.as_ptr());
            let event = sys::SDL_TextEditingExtEvent { type_, timestamp: 0, windowID: 1, text, start, length: 0 };
            sys::SDL_PushEvent(&mut sys::SDL_Event { editExt: event });
        }
        poll(game);
        assert!(shows(game, shown), "{shown}");
    }
    game.app.handle(Input::CompositionCleared);
}

fn a_click_in_rush_comes_before_a_row_that_was_not_yet_shown() {
    let dir = tempfile::tempdir().unwrap();
    let game = &mut open(Paths::in_dir(dir.path()), Mode::Rush);
    let (session, window) = (game.app.stack.session().unwrap(), game.app.shared.view.window);
    let (pos, grid) = (session.game().board().largest_group().unwrap(), Layout::in_window(window, session).grid);
    let (shown, Point { x, y }) = (session.game().time(), grid.cell_rect(pos).center());
    let (timestamp, window_id, which, mouse_btn, clicks) = (0, 1, 0, MouseButton::Left, 1);
    game.hardware.read([Event::MouseButtonDown { timestamp, window_id, which, mouse_btn, clicks, x, y }].into_iter());
    game.frame_at(game.app.shared.view.now.after(0.1)).unwrap();
    let session = game.app.stack.session().unwrap();
    assert!(session.game().time() > shown);
    assert_eq!(session.saved().replay.steps.iter().map(|step| step.tick).collect::<Vec<_>>(), [shown]);
}

fn open(paths: Paths, mode: Mode) -> MainLoop {
    for (hint, value) in [("SDL_VIDEODRIVER", "dummy"), ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")] {
        sdl2::hint::set_with_priority(hint, value, &sdl2::hint::Hint::Override);
    }
    let mut game = main_loop::open(Launch { mute: true, ..Launch::new(paths, Start::numbered(mode, 42)) }).unwrap();
    while game.app.screen() == Screen::Loading {
        std::thread::sleep(Duration::from_millis(2));
        run_for(&mut game, 0.0);
    }
    run_for(&mut game, 0.05);
    game
}

/// Windows and macOS report this during a drag. SDL is one per process, so this cannot be a test of its own.
fn draws_from_inside_a_wait(game: &mut MainLoop) {
    let expose = || {
        let event = Event::Window { timestamp: 0, window_id: 1, win_event: WindowEvent::Exposed };
        sdl2::init().unwrap().event().unwrap().push_event(event).unwrap();
    };
    let (pump, mut frames) = (game.hardware.display.pump(), 0);
    let mut redraw = || {
        frames += 1;
        expose();
        game.frame().unwrap();
    };
    event_queue::with_redraw(&pump, &mut redraw, || (0..2).for_each(|_| expose()));
    expose();
    assert_eq!(frames, 2);
}

#[test]
fn a_whole_game_with_name_entry_through_a_virtual_gamepad() {
    a_click_in_rush_comes_before_a_row_that_was_not_yet_shown();
    let dir = tempfile::tempdir().unwrap();
    let paths = Paths::in_dir(dir.path());
    let game = &mut open(paths.clone(), Mode::Classic);
    let button = |button: Button| button.to_ll() as i32;
    pops_once_under_a_pen_that_is_both_mouse_and_finger(game);
    takes_a_finger(game);

    let first = VirtualPad::plug_in(game, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    (15..32).for_each(|extra| first.tap(game, extra));
    first.tap(game, button(Button::RightShoulder));
    assert_eq!((game.app.device().is_pad(), game.app.screen()), (true, Screen::Playing));
    assert_eq!(screensaver_is_allowed(), !game.hardware.display.is_attended());
    first.unplug(game);
    assert!(screensaver_is_allowed());
    draws_from_inside_a_wait(game);
    assert_eq!(game.app.screen(), Screen::Paused);

    let pad = VirtualPad::plug_in(game, sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    set_focus(game, WindowEvent::FocusLost);
    pad.set(button(Button::A), 1);
    set_focus(game, WindowEvent::FocusGained);
    poll(game);
    assert_eq!(game.app.screen(), Screen::Paused, "that press was made in another window");
    pad.set(button(Button::A), 0);
    poll(game);
    pad.tap(game, button(Button::A));
    for _ in 0..ClassicRules::default().deal(GameNumber(42)).block_count() / 2 {
        if game.app.screen() == Screen::Playing {
            pad.tap(game, button(Button::RightShoulder));
            pad.tap(game, button(Button::A));
        }
    }
    assert_eq!(game.app.screen(), Screen::GameOver);
    pad.tap(game, button(Button::X));
    assert_eq!(game.app.screen(), Screen::Playing);
    pad.flick(game, Axis::TriggerLeft, i16::MAX);
    assert_eq!(game.app.screen(), Screen::GameOver);
    run_for(game, 3.0);
    pad.tap(game, button(Button::A));
    assert_eq!(game.app.screen(), Screen::NameEntry);
    shows_a_long_composition_at_its_caret(game);

    // Down from Done leads round to the top row of keys.
    pad.flick(game, Axis::LeftY, i16::MAX);
    pad.tap(game, button(Button::A));
    pad.tap(game, button(Button::DPadDown));
    pad.tap(game, button(Button::A));
    pad.tap(game, button(Button::Start));
    assert_eq!(game.app.screen(), Screen::Mode);
    game.app.shared.profile.flush();
    game.close();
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
