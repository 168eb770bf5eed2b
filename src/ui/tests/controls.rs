use super::*;
use crate::settings::Button;
use settings::{Row, Switch};

/// The column that the cursor is in, found by popping there.
fn pop_and_tell_column(d: &mut Driver) -> u8 {
    d.enter();
    d.game().classic().unwrap().moves().last().unwrap().1.at.col
}

fn stripes() -> Driver {
    on_board(Mode::Classic, &["121212121212"; 2], "")
}

#[test]
fn a_held_direction_repeats_after_200_ms_and_then_every_65() {
    let right = Key::Named(NamedKey::Right);
    let holds = [
        (Input::KeyDown(Chord::plain(right)), Input::KeyUp(right)),
        (Input::ButtonDown(Pad::FIRST, Button::Right), Input::ButtonUp(Pad::FIRST, Button::Right)),
        (Input::Stick(Pad::FIRST, Some(Action::Right)), Input::Stick(Pad::FIRST, None)),
    ];
    for (down, up) in holds {
        for (held, col) in [(0.18, 1), (0.22, 2), (0.48, 6), (3.0, 11)] {
            let mut d = stripes();
            d.input(down);
            d.wait(held);
            d.input(up);
            d.wait(1.0);
            assert_eq!(pop_and_tell_column(&mut d), col, "{down:?} for {held} s");
        }
    }
}

#[test]
fn a_key_let_go_during_a_stall_does_not_repeat() {
    let (mut d, right) = (stripes(), Key::Named(NamedKey::Right));
    d.input(Input::KeyDown(Chord::plain(right)));
    d.clock += std::time::Duration::from_secs(1);
    d.app.advance(crate::ui::Moment::at(d.clock));
    d.input(Input::KeyUp(right));
    d.wait(0.1);
    assert_eq!(pop_and_tell_column(&mut d), 1);
}

#[test]
fn next_and_previous_group_skip_lone_blocks_and_wrap() {
    for (actions, col) in [
        (&[Action::NextGroup][..], 1),
        (&[Action::NextGroup; 2], 4),
        (&[Action::NextGroup; 3], 1),
        (&[Action::PreviousGroup], 4),
    ] {
        let mut d = on_board(Mode::Classic, &["......", "122344"], "").with(PAD);
        // From the first group, where it starts, onto the lone block.
        d.act(Action::Left);
        actions.iter().for_each(|&action| d.act(action));
        assert_eq!(pop_and_tell_column(&mut d), col, "{actions:?}");
    }
}

#[test]
fn prompts_follow_the_device_used_last() {
    let mut d = Driver::new(Start::Menu, "");
    assert!(!d.shows("Choose"));
    d.key(Key::Named(NamedKey::Down));
    assert!(d.shows("Space Choose"));
    d.input(Input::ButtonDown(Pad::FIRST, Button::Down));
    assert!(d.shows("A Choose"));
}

#[test]
fn settings_are_written_beside_the_players_comments() {
    let mut d = Driver::new(Start::Menu, "# mine\n[audio]\nvolume = 30 # quiet\n").with(PAD);
    d.press(menu::Button::Settings);
    d.press(settings::Button::Row(Row::Volume));
    d.act(Action::Right);
    d.act(Action::NextGroup);
    d.press(settings::Button::Row(Row::Theme));
    d.press(settings::Button::Row(Row::Switch(Switch::ReducedMotion)));
    d.app.shared.profile.flush();
    assert!(d.config_text().starts_with("# mine\n[audio]\nvolume = 35 # quiet\n"), "{}", d.config_text());
    let d = d.quit_and_start(Start::Menu);
    assert_eq!((d.app.settings().theme.as_str(), d.app.settings().reduced_motion), ("balls", true));
}

#[test]
fn a_remapped_button_works_and_the_action_it_displaces_gets_the_old_one() {
    let mut d = Driver::new(Start::Menu, "").with(PAD);
    d.press(menu::Button::Settings);
    d.press(settings::Button::Controls);
    d.press(remap::Button::Bind(remap::Binding::Pad(Action::Hint)));
    d.input(Input::ButtonDown(Pad::FIRST, Button::A));
    let mut d = d.quit_and_start(Start::Menu);
    let buttons = &d.app.settings().buttons;
    assert_eq!((&buttons[&Action::Hint][..], &buttons[&Action::Confirm][..]), (&[Button::A][..], &[Button::Y][..]));
    d.input(Input::ButtonDown(Pad::FIRST, Button::Y));
    assert_eq!(d.screen(), Screen::Playing);
}

#[test]
fn remapping_never_leaves_the_menus_without_a_button() {
    let mut d = Driver::new(Start::Menu, "");
    d.press(menu::Button::Settings);
    d.press(settings::Button::Controls);
    for (action, button) in [(Action::Mute, Button::A), (Action::Grid, Button::B), (Action::TakeBack, Button::Down)] {
        d.press(remap::Button::Bind(remap::Binding::Pad(action)));
        d.input(Input::ButtonDown(Pad::FIRST, button));
    }
    for action in [Action::Confirm, Action::Back, Action::Down] {
        assert!(!d.app.settings().buttons[&action].is_empty(), "{action:?}");
    }
}

#[test]
fn the_window_size_is_remembered() {
    let mut d = Driver::new(Start::Menu, "");
    let size = crate::settings::WindowSize { width: 1111, height: 777 };
    d.app.close(size);
    assert_eq!(d.crash_and_start(Start::Menu).app.settings().window, size);
}

#[test]
fn after_a_click_on_a_button_keys_and_pads_still_play_the_board() {
    for device in [Device::Keyboard, PAD] {
        let mut d = on_board(Mode::Classic, &["123", "123"], "");
        d.pop(Pos::new(0, 0));
        d.press(playing::Button::Tool(Tool::TakeBack));
        d.device = device;
        d.pop(Pos::new(1, 0));
        assert_eq!(d.game().board().rows(), ["13.", "13."], "{device:?}");
    }
}
