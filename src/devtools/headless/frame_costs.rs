//! What each frame costs, beside a memcpy of the same frame.

use super::{Driver, Framebuffer};
use crate::frame::Size;
use crate::rules::versus::Side;
use crate::rules::{Board, Mode, Pos};
use crate::ui::{App, Screen, Start};
use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;
use std::time::Instant;

const FULL_HD: Size = Size::new(1920, 1080);
const ULTRA_HD: Size = Size::new(3840, 2160);

#[derive(Default)]
struct Samples {
    millis: Vec<f64>,
    pixels: usize,
    /// How many allocations each frame made.
    allocations: Vec<u64>,
}

/// Does some work, and says how many allocations it made.
type CountAllocations = fn(&mut dyn FnMut()) -> u64;

/// Prints the table, or just the rows whose work has `filter` in its name.
pub fn report(filter: &str, allocations: CountAllocations) {
    println!(
        "| work | window | frames | median, ms | 99th, ms | memcpy, ms | 99th / memcpy | ns per pixel | frames that allocate |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let row = |name: &str, size, driver, play: &dyn Fn(&mut Driver)| {
        if name.contains(filter) {
            measure(name, size, driver, play, allocations);
        }
    };
    let classic = |config| Driver::new(Start::numbered(Mode::Classic, 42), config);
    for size in [FULL_HD, ULTRA_HD] {
        row("Classic, whole game", size, classic(""), &|driver| driver.play_greedily(0.6, usize::MAX));
        row("Arcade, whole game", size, Driver::new(Start::numbered(Mode::Arcade, 42), ""), &play_arcade);
        row("Rush, 150 moves", size, Driver::new(Start::numbered(Mode::Rush, 42), ""), &|it| it.play_rush(0.9, 150));
        row("Versus, 150 moves against Hard", size, Driver::new(Start::against("hard", 42), ""), &play_versus);
        row("Full-board pops, 15×10", size, one_color(15, 10), &pop_everything);
    }
    let some_moves = |driver: &mut Driver| driver.play_greedily(0.6, 60);
    row("Ten times the blocks, 32×30", FULL_HD, classic("[classic]\nwidth = 32\nheight = 30"), &some_moves);
    row("Largest board, 64×64", FULL_HD, classic("[classic]\nwidth = 64\nheight = 64"), &some_moves);
    row("Full-board pops, 64×64", FULL_HD, one_color(64, 64), &pop_everything);
    row("Dragging the window's edge", FULL_HD, classic(""), &|driver| {
        for step in 0..200 {
            driver.app.resize(Size::new(FULL_HD.w - 3 * step, FULL_HD.h - 2 * step));
            driver.wait(1.0 / 60.0);
        }
    });
}

fn play_arcade(driver: &mut Driver) {
    while driver.app.screen() != Screen::GameOver {
        if driver.app.screen() == Screen::Playing { driver.play_greedily(0.6, usize::MAX) } else { driver.wait(0.1) }
    }
}

/// Both sides save charges for chains.
fn play_versus(driver: &mut Driver) {
    driver.play_side(Side::Left, 0.9, 150);
    assert!(Side::BOTH.iter().all(|&side| driver.versus().tally(side).best_chain >= 3));
}

fn one_color(width: usize, height: usize) -> Driver {
    let board = Board::from_rows(&vec!["3".repeat(width); height]).ok();
    Driver::new(Start::Play { mode: Mode::Classic, difficulty: None, number: None, board, score_offset: None }, "")
}

/// Aim, pop, fireworks and take back, again and again.
fn pop_everything(driver: &mut Driver) {
    for _ in 0..6 {
        driver.aim(Pos::new(3, 3));
        driver.wait(0.1);
        driver.pop(Pos::new(3, 3));
        driver.wait(1.0);
        driver.input(crate::input::Input::RightDown);
        driver.wait(0.3);
    }
}

/// A frame's cost is laying it out, finding what changed and drawing that. Frames in which nothing
/// changes are left out, since the game sleeps through those.
fn measure(name: &str, size: Size, mut driver: Driver, play: &dyn Fn(&mut Driver), allocations: CountAllocations) {
    let mut framebuffer = Framebuffer::default();
    driver.resize(size);
    framebuffer.show(&mut driver.app);
    let samples = Rc::new(RefCell::new(Samples::default()));
    let shared = Rc::clone(&samples);
    driver.watcher = Some(Box::new(move |app: &mut App| {
        let (mut pixels, start) = (0, Instant::now());
        let allocated = allocations(&mut || pixels = framebuffer.show(app));
        let millis = start.elapsed().as_secs_f64() * 1e3;
        if pixels > 0 {
            let mut samples = shared.borrow_mut();
            samples.millis.push(millis);
            samples.allocations.push(allocated);
            samples.pixels += pixels;
        }
    }));
    play(&mut driver);
    let mut samples = samples.borrow_mut();
    let (frames, per_pixel) = (samples.millis.len(), samples.millis.iter().sum::<f64>() * 1e6 / samples.pixels as f64);
    let allocating = 100.0 * samples.allocations.iter().filter(|&&count| count > 0).count() as f64 / frames as f64;
    let (median, worst, memcpy) =
        (percentile(&mut samples.millis, 50), percentile(&mut samples.millis, 99), memcpy_millis(size));
    let (Size { w, h }, ratio) = (size, worst / memcpy);
    println!(
        "| {name} | {w}×{h} | {frames} | {median:.2} | {worst:.2} | {memcpy:.2} | {ratio:.1}× | {per_pixel:.1} | {allocating:.1}% |"
    );
}

fn memcpy_millis(size: Size) -> f64 {
    let (from, mut to) = (vec![1u32; size.area()], vec![2u32; size.area()]);
    let copy = |_| {
        let start = Instant::now();
        black_box(&mut to).copy_from_slice(black_box(&from));
        start.elapsed().as_secs_f64() * 1e3
    };
    percentile(&mut (0..60).map(copy).collect::<Vec<_>>(), 50)
}

fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}
