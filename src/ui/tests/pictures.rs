//! The main screens against the pictures in `tests/golden/screens`. `POPFALL_NEW_PICTURES=1` rewrites those.

use super::*;
use crate::devtools::headless::Framebuffer;
use crate::frame::Size;
use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::fs::{self, File};
use std::path::Path;

/// A channel is stored rounded to a multiple of this, which makes the files much smaller.
const STEP: u8 = 4;
/// For that, and for rounding that differs between processors.
const TOLERANCE: u8 = STEP + 2;

fn game(start: Start, config: &str) -> Driver {
    let mut d = Driver::new(start, config).with(Device::Keyboard);
    d.app.shared.profile.calendar.stopped_at = Some(jiff::civil::date(2026, 3, 14).at(15, 9, 0, 0));
    d.resize(Size::new(640, 480));
    d
}

fn write(picture: &RgbImage, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = File::create(path).unwrap();
    picture.write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Sub)).unwrap();
}

fn check(d: &mut Driver, name: &str) {
    d.wait(0.8);
    let mut framebuffer = Framebuffer::default();
    framebuffer.show(&mut d.app);
    let channels = framebuffer.pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
    let shown = RgbImage::from_vec(640, 480, channels.map(|it| it - it % STEP).collect()).unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let [golden, failed] = ["tests/golden/screens", "target/screens"].map(|dir| root.join(format!("{dir}/{name}.png")));
    if std::env::var_os("POPFALL_NEW_PICTURES").is_some() {
        write(&shown, &golden);
    }
    let expected = image::open(&golden).unwrap().into_rgb8();
    assert_eq!(shown.dimensions(), expected.dimensions());
    if shown.iter().zip(expected.iter()).any(|(shown, expected)| shown.abs_diff(*expected) > TOLERANCE) {
        write(&shown, &failed);
        panic!("{} differs from {}", failed.display(), golden.display());
    }
}

#[test]
fn the_menus_look_as_they_did() {
    let mut d = game(Start::Menu, "");
    check(&mut d, "menu");
    d.press(menu::Button::Settings);
    check(&mut d, "settings");
    d.act(Action::Back);
    d.open(Slot::Mode(Mode::Classic));
    check(&mut d, "how-to");
    d.open_custom(Mode::Rush);
    check(&mut d, "custom");
    d.act(Action::Back);
    d.play(Slot::Puzzle);
    check(&mut d, "puzzle");
}

#[test]
fn each_mode_in_play_looks_as_it_did() {
    for mode in Mode::SCORED {
        let mut d = game(Start::numbered(mode, 42), "");
        d.until(|d| !d.shows("MEDALS"));
        d.play_greedily(0.6, 3);
        d.largest_group().into_iter().for_each(|pos| d.aim(pos));
        d.wait(1.0);
        check(&mut d, mode.key());
    }
    let mut d = game(Start::against("easy", 42), "");
    d.wait(2.0);
    check(&mut d, "versus");
}

#[test]
fn the_end_of_a_game_looks_as_it_did() {
    // So small that the coach's score is the best there is.
    let mut d = game(Start::numbered(Mode::Classic, 42), "[classic]\nwidth = 5\nheight = 5\ncolors = 3");
    d.finish_game();
    d.until(|d| d.shows("coach") && !d.shows("is playing"));
    d.wait(4.0);
    check(&mut d, "game-over");
    d.press(game_over::Button::Continue);
    check(&mut d, "name");
    d.enter();
    check(&mut d, "top-10");
}
