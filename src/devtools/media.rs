//! Pictures of the real game: for the README, and of every screen for looking over.

use super::headless::{Driver, Framebuffer, PAD, tour};
use crate::frame::Size;
use crate::language::Code;
use crate::rules::versus::Side;
use crate::rules::{ClassicRules, Mode};
use crate::session::System;
use crate::solver::{Options, solve};
use crate::store::Paths;
use crate::ui::scenes::game_over;
use crate::ui::{App, Launch, Start};
use anyhow::Result;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

const FILM: Size = Size::new(640, 480);
/// The film keeps one frame in this many.
const FILM_STEP: u16 = 2;

/// Writes the manual's pictures into `dir`.
pub fn readme(dir: &Path) -> Result<()> {
    let mut menu = Driver::new(Start::Menu, "");
    screenshot(&mut menu, &dir.join("menu.png"))?;

    let mut classic = Driver::new(Start::numbered(Mode::Classic, 42), "[classic]\nwidth = 15\nheight = 10\ncolors = 4");
    let options = Options { positions: 200_000, time: Duration::MAX, ..Options::default() };
    for at in solve(classic.game().board(), &ClassicRules::default(), &options).moves {
        if classic.game().board().groups().iter().any(|group| group.size() >= 20) {
            break;
        }
        classic.pop(at);
        classic.wait(1.7);
    }
    classic.largest_group().into_iter().for_each(|pos| classic.aim(pos));
    classic.wait(1.0);
    screenshot(&mut classic, &dir.join("classic.png"))?;

    let mut classic = Driver::new(Start::numbered(Mode::Classic, 42), "");
    classic.play_greedily(0.6, usize::MAX);
    classic.wait(1.0);
    classic.press(game_over::Button::Review);
    classic.until(|driver| driver.shows(crate::ui::text::PLOT_CLEARING_BONUS.as_str()));
    classic.wait(0.5);
    screenshot(&mut classic, &dir.join("review.png"))?;

    let mut versus = Driver::new(Start::against("hard", 42), "");
    versus.play_side(Side::Left, 0.9, 24);
    versus.play_side(Side::Left, 0.25, 1);
    screenshot(&mut versus, &dir.join("versus.png"))?;

    let mut arcade = Driver::new(Start::numbered(Mode::Arcade, 7), "[arcade]\nstart_level = 5\ninterval_ms = 2200");
    arcade.resize(FILM);
    arcade.wait(19.0);
    let mut framebuffer = Framebuffer::default();
    let draw = move |app: &mut App| {
        framebuffer.show(app);
        framebuffer.pixels.clone()
    };
    let frames = arcade.record(draw, |arcade| arcade.play_greedily(0.85, 7));
    write_png(&dir.join("arcade.png"), FILM, &frames.iter().step_by(FILM_STEP.into()).collect::<Vec<_>>())
}

/// Writes a picture of every screen into `dir`, as it looks with a gamepad.
pub fn gallery(dir: &Path, width: i32, height: i32, config: &str) -> Result<()> {
    let data = TempDir::new()?;
    let paths = Paths::in_dir(data.path());
    std::fs::write(paths.config_file(), config)?;
    let launch = Launch {
        system: System { fonts: Some(&crate::desktop::SystemFonts), ..System::default() },
        ..Launch::new(paths, Start::Menu)
    };
    let mut driver = Driver { device: PAD, ..Driver::launch(launch, data, 1) };
    // The tour reads English.
    let language = driver.app.settings().language.as_ref().map_or("en", Code::as_str).to_owned();
    driver.set_language("en");
    driver.resize(Size::new(width, height));
    let mut result = Ok(());
    tour(&mut driver, |driver, name| {
        if result.is_ok() {
            driver.set_language(&language);
            result = screenshot(driver, &dir.join(name).with_extension("png"));
            driver.set_language("en");
        }
    });
    result
}

fn screenshot(driver: &mut Driver, path: &Path) -> Result<()> {
    let mut framebuffer = Framebuffer::default();
    framebuffer.show(&mut driver.app);
    write_png(path, framebuffer.size, &[&framebuffer.pixels])
}

/// Animated if there are several frames. What a frame does not change is left transparent, which packs small.
fn write_png(path: &Path, size: Size, frames: &[&Vec<u32>]) -> Result<()> {
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), size.w as u32, size.h as u32);
    encoder.set_color(png::ColorType::Rgba);
    if frames.len() > 1 {
        encoder.set_animated(frames.len() as u32, 0)?;
        encoder.set_frame_delay(FILM_STEP, 60)?;
        encoder.set_blend_op(png::BlendOp::Over)?;
        encoder.set_filter(png::Filter::NoFilter);
    }
    let mut writer = encoder.write_header()?;
    let mut shown = &vec![0; size.area()];
    for &frame in frames {
        let changes = frame.iter().zip(shown).map(|(new, old)| if new == old { 0 } else { new.rotate_left(8) });
        writer.write_image_data(&changes.flat_map(u32::to_be_bytes).collect::<Vec<u8>>())?;
        shown = frame;
    }
    Ok(writer.finish()?)
}
