//! Keyboard layouts, makes of pad, input methods, and bindings that could strand a device.

use super::*;
use crate::frame::{Icon, Paint};
use crate::input::Make;
use crate::settings::{Button, KeyboardLayout};

/// What each has where a US keyboard has A to Z.
const FRENCH: &str = "qbcdefghijkl,noparstuvzxyw";
const COLEMAK: &str = "abcsftdhuneimky;qprglvwxjz";
const DVORAK: &str = "axje.uidchtnmbrl'poygk,qf;";

fn with_layout(mut d: Driver, printed: &str) -> Driver {
    d.app.set_keyboard_layout(KeyboardLayout::new(|place| printed.as_bytes()[place as usize - 'a' as usize].into()));
    d
}

fn stripes(config: &str) -> Driver {
    on_board(Mode::Classic, &["1212"; 4], config)
}

fn pops_at(mut d: Driver, keys: impl IntoIterator<Item = Key>) -> Pos {
    keys.into_iter().for_each(|key| d.key(key));
    d.enter();
    d.game().classic().unwrap().moves().last().unwrap().1.at
}

fn controls_screen(mut d: Driver) -> Driver {
    d.press(menu::Button::Settings);
    d.press(settings::Button::Controls);
    d
}

#[test]
fn wasd_goes_by_place_and_the_numpad_aims() {
    for (layout, keys) in [(FRENCH, "zzzddq"), (DVORAK, ",,,eea"), (COLEMAK, "wwwrwssa")] {
        assert_eq!(pops_at(with_layout(stripes(""), layout), keys.chars().map(Key::Char)), Pos::new(1, 3), "{keys}");
    }
    use NamedKey::{Num2, Num4, Num6, Num8};
    assert_eq!(pops_at(stripes(""), [Num8, Num8, Num8, Num2, Num6, Num6, Num4].map(Key::Named)), Pos::new(1, 2));
}

#[test]
fn a_letter_in_the_config_stays_a_letter_even_in_a_bound_place() {
    let french = |config| with_layout(stripes(config), FRENCH);
    assert_eq!(pops_at(french("[controls.keys]\nup = ['W']"), "wwz".chars().map(Key::Char)), Pos::new(0, 2));
    assert_eq!(pops_at(french("[controls.keys]\nright = ['Z']"), [Key::Char('z')]), Pos::new(1, 0));
}

#[test]
fn the_controls_screen_shows_what_is_printed_on_the_keys() {
    let mut d = controls_screen(with_layout(Driver::new(Start::Menu, ""), FRENCH));
    assert!(d.shows("Up, Z, Num8") && d.shows("Left, Q, Num4"));
    d.press(remap::Button::Bind(remap::Binding::Key(Action::Hint)));
    d.key(Key::Char('z'));
    assert!(d.shows("Up, Num8"));
}

#[test]
fn prompts_show_each_makes_own_buttons() {
    let menu_with = |make| {
        let mut d = Driver::new(Start::Menu, "");
        d.input(Input::ButtonDown(Pad { make, ..Pad::FIRST }, Button::Down));
        d
    };
    assert!(menu_with(Make::Nintendo).shows("B Choose"));
    let mut d = menu_with(Make::PlayStation);
    assert!(!d.shows("A Choose"));
    assert!(d.app.frame().items.iter().any(|item| matches!(item.paint, Paint::Icon { icon: Icon::Cross, .. })));
}

fn name_entry(config: &str) -> Driver {
    let mut d = Driver::new(Start::numbered(Mode::Classic, 42), config);
    d.finish_game();
    d.key(Key::Named(NamedKey::Space));
    assert_eq!(d.screen(), Screen::NameEntry);
    d
}

#[test]
fn an_input_methods_composition_is_shown_and_its_enter_only_commits() {
    let mut d = name_entry("");
    [Input::CompositionCleared, Input::Composing('é'), Input::Composing('ü')].into_iter().for_each(|it| d.input(it));
    assert!(d.shows("éü") && d.app.text_field().is_some());
    d.enter();
    d.input(Input::Text('語'));
    assert_eq!((d.screen(), d.shows("éü")), (Screen::NameEntry, false));
    d.enter();
    assert_eq!(d.names_on_disk(), ["語"]);
}

#[test]
fn enter_confirms_a_name_whatever_it_is_bound_to() {
    let mut d = name_entry("[controls.keys]\nconfirm = ['Space']\nnext_group = ['Enter']");
    d.type_text("Al");
    d.enter();
    assert_eq!(d.names_on_disk(), ["Al"]);
}

#[test]
fn the_pads_only_pause_button_cannot_be_given_away() {
    let mut d = controls_screen(Driver::new(Start::Menu, ""));
    d.press(remap::Button::Bind(remap::Binding::Pad(Action::Mute)));
    d.input(Input::ButtonDown(Pad::FIRST, Button::Start));
    assert_eq!(d.app.settings().buttons[&Action::Pause], [Button::Start]);
    assert!(d.shows("“Pause” another one first"));
}

#[test]
fn a_config_that_strands_a_device_is_repaired_with_a_warning() {
    for (device, table) in [(Device::Keyboard, "keys"), (PAD, "buttons")] {
        let mut d = stripes(&format!("[controls.{table}]\npause = []\nback = []")).with(device);
        assert!(d.shows(&format!("controls.{table}.back")));
        d.act(Action::Pause);
        assert_eq!(d.screen(), Screen::Paused);
        d.act(Action::Back);
        assert_eq!(d.screen(), Screen::Playing);
    }
}

#[test]
fn each_bad_file_of_a_theme_is_told_with_its_own_reason() {
    let fault = |name: &str, cause: &str| crate::render::ThemeFault::File { name: name.into(), cause: cause.into() };
    let faults = [fault("3.png", "it is JPEG"), fault("4.png", "it is missing"), fault("5.png", "it is missing")];
    let mut d = Driver::new(Start::Menu, "");
    d.app.report_theme_faults("mine", &faults);
    assert!(d.shows("3.png: it is JPEG") && d.shows("4.png, 5.png: it is missing"));
}
