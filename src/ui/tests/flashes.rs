//! The limit of three flashes a second (WCAG 2.3.1), measured on the pixels.
//!
//! The window is taken to fill the screen, so ten degrees of sight are a third of its width by a third of its height.
//! No such part may have a quarter of its area flashing more than three times in any second.
//!
//! The show is read pixel by pixel. Read that way, a field of blocks that falls or rises is over the limit by itself,
//! as each emblem passes each pixel. So the whole picture is read in patches, each about the least area that counts.

use super::*;
use crate::devtools::rehearsal::Monitor;
use crate::frame::{Art, Frame, Item, Paint, Size};
use crate::ui::App;
use std::cell::RefCell;
use std::rc::Rc;

const WINDOW: Size = Size::new(640, 480);
/// One pixel is watched in each square of this side.
const SPACING: usize = 5;
const COLUMNS: usize = WINDOW.w as usize / SPACING;
const ROWS: usize = WINDOW.h as usize / SPACING;
/// How many watched pixels a patch reaches on each side of its middle.
const PATCH: usize = 8;
const LIMIT: f32 = 0.25;
const LAST_SECOND: u64 = (1 << 60) - 1;

#[derive(Clone, Copy)]
enum Flash {
    /// Changes of 0.1 or more in relative luminance, where the darker state is under 0.8.
    General,
    /// Changes of over 20 in (R − G − B) × 320, where either state has R ÷ (R + G + B) of 0.8 or more.
    Red,
}

/// What is compared, and whether the state is one of those that make a change count.
type State = (f32, bool);

impl Flash {
    fn state(self, [r, g, b]: [f32; 3]) -> State {
        match self {
            Flash::General => {
                let luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
                (luminance, luminance < 0.8)
            }
            Flash::Red => ((r - g - b).max(0.0) * 320.0, r > 0.0 && r >= 0.8 * (r + g + b)),
        }
    }

    fn is_change(self, from: State, to: State) -> bool {
        let step = (to.0 - from.0).abs();
        (from.1 || to.1) && if let Flash::General = self { step >= 0.1 } else { step > 20.0 }
    }
}

/// One pixel's story. Changes are measured from its last peak or trough, however many frames they take.
#[derive(Clone, Copy)]
struct Watch {
    lowest: State,
    highest: State,
    rose_last: Option<bool>,
    /// A bit for each frame in which it turned, the latest lowest.
    turns: u64,
}

impl Watch {
    fn see(&mut self, flash: Flash, state: State) {
        self.turns <<= 1;
        self.lowest = if state.0 < self.lowest.0 { state } else { self.lowest };
        self.highest = if state.0 > self.highest.0 { state } else { self.highest };
        let rose = self.rose_last != Some(true) && flash.is_change(self.lowest, state);
        if rose || (self.rose_last != Some(false) && flash.is_change(self.highest, state)) {
            *self = Watch { lowest: state, highest: state, rose_last: Some(rose), turns: self.turns | 1 };
        }
    }

    /// A flash is a pair of opposing changes.
    fn is_flashing(&self) -> bool {
        (self.turns & LAST_SECOND).count_ones() > 6
    }
}

/// The watched pixels of a frame, in linear RGB.
type Light = Vec<[f32; 3]>;

fn light_of(pixels: &[u32]) -> Light {
    let linear = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    let linear: [f32; 256] = std::array::from_fn(|value| linear(value as f32 / 255.0));
    let light = |index: usize| {
        let pixel = pixels[SPACING * (index / COLUMNS * WINDOW.w as usize + index % COLUMNS)] as usize;
        [linear[pixel >> 16 & 255], linear[pixel >> 8 & 255], linear[pixel & 255]]
    };
    (0..COLUMNS * ROWS).map(light).collect()
}

/// Each pixel becomes the mean of the patch around it.
fn in_patches(light: &Light) -> Light {
    let blur_and_transpose = |light: &Light, width: usize| {
        let mut blurred = light.clone();
        for (y, row) in light.chunks(width).enumerate() {
            let mut sums = vec![[0.0; 3]];
            for (x, [r, g, b]) in row.iter().enumerate() {
                sums.push([sums[x][0] + r, sums[x][1] + g, sums[x][2] + b]);
            }
            for x in 0..width {
                let (from, to) = (x.saturating_sub(PATCH), width.min(x + PATCH + 1));
                let mean = |channel: usize| (sums[to][channel] - sums[from][channel]) / (to - from) as f32;
                blurred[x * (light.len() / width) + y] = [mean(0), mean(1), mean(2)];
            }
        }
        blurred
    };
    blur_and_transpose(&blur_and_transpose(light, COLUMNS), ROWS)
}

struct Meter {
    flash: Flash,
    watches: Vec<Watch>,
    /// The largest share of ten degrees that has flashed together: the same way, within three frames.
    worst: f32,
}

impl Meter {
    fn both() -> [Meter; 2] {
        [Flash::General, Flash::Red].map(|flash| Meter { flash, watches: Vec::new(), worst: 0.0 })
    }

    /// The next of 60 frames a second.
    fn see(&mut self, light: &Light) {
        for (index, &light) in light.iter().enumerate() {
            let state = self.flash.state(light);
            match self.watches.get_mut(index) {
                Some(watch) => watch.see(self.flash, state),
                None => self.watches.push(Watch { lowest: state, highest: state, rose_last: None, turns: 0 }),
            }
        }
        for rose in [false, true] {
            let together = |it: &Watch| it.turns & 0b111 != 0 && it.rose_last == Some(rose) && it.is_flashing();
            self.worst = self.worst.max(self.densest(together));
        }
    }

    /// The largest share of any ten degrees that `counts`.
    fn densest(&self, counts: impl Fn(&Watch) -> bool) -> f32 {
        let (width, height) = (COLUMNS / 3, ROWS / 3);
        // How many count above and to the left of each place.
        let mut sums = [[0; COLUMNS + 1]; ROWS + 1];
        let mut most = 0;
        for y in 1..=ROWS {
            let mut in_row = 0;
            for x in 1..=COLUMNS {
                in_row += u32::from(counts(&self.watches[(y - 1) * COLUMNS + x - 1]));
                sums[y][x] = sums[y - 1][x] + in_row;
                if x >= width && y >= height {
                    let (left, top) = (x - width, y - height);
                    most = most.max(sums[y][x] + sums[top][left] - sums[top][x] - sums[y][left]);
                }
            }
        }
        most as f32 / (width * height) as f32
    }
}

/// Whether the general and the red meter object to a square that goes between two colors so many times a second.
fn objects_to(read: fn(&Light) -> Light, side: usize, colors: [u32; 2], per_second: usize) -> [bool; 2] {
    let lights = colors.map(|color| {
        let mut pixels = vec![0; WINDOW.area()];
        pixels.chunks_mut(WINDOW.w as usize).skip(100).take(side).for_each(|row| row[200..][..side].fill(color));
        read(&light_of(&pixels))
    });
    Meter::both().map(|mut meter| {
        (0..75).for_each(|frame| meter.see(&lights[frame * 2 * per_second / 60 % 2]));
        meter.worst > LIMIT
    })
}

#[test]
fn the_meter_catches_a_strobe_and_lets_pass_what_is_slow_small_or_faint() {
    let (white, red, green_as_bright) = (0xffffff, 0xff0000, 0x009400);
    for read in [Light::clone, in_patches] {
        assert_eq!(objects_to(read, 100, [0, white], 4), [true, false]);
        assert_eq!(objects_to(read, 100, [0, white], 30), [true, false]);
        assert_eq!(objects_to(read, 100, [green_as_bright, red], 4), [false, true]);
        assert_eq!(objects_to(read, 300, [0, red], 3), [false, false]);
        assert_eq!(objects_to(read, 300, [0, 0x505050], 10), [false, false]);
    }
    assert_eq!(objects_to(Light::clone, 85, [0, red], 10), [false, false]);
}

fn is_block(item: &Item) -> bool {
    use Art::{Block, ChargedBlock, JoinedBlock, ShrunkBlock};
    matches!(item.paint, Paint::Sprite { art: Block(_) | ShrunkBlock { .. } | JoinedBlock(..) | ChargedBlock(..), .. })
}

/// With reduced motion the blocks are read pixel by pixel too.
fn assert_no_flashing(name: &str, mut d: Driver, play: impl FnOnce(&mut Driver)) {
    d.resize(WINDOW);
    let meters = Rc::new(RefCell::new([Meter::both(), Meter::both(), Meter::both()]));
    let (shared, mut seen, is_calm) = (Rc::clone(&meters), None, d.app.settings().reduced_motion);
    let (mut whole, mut show, mut show_frame) = (Monitor::default(), Monitor::default(), Frame::default());
    d.watcher = Some(Box::new(move |app: &mut App| {
        whole.show(app);
        if seen.replace(app.canvas.now) != Some(app.canvas.now) {
            show_frame.clone_from(&app.canvas.frame);
            show_frame.items.retain(|item| is_calm || !is_block(item));
            show.draw(&show_frame);
            let all = light_of(&whole.pixels);
            for (meters, light) in shared.borrow_mut().iter_mut().zip([light_of(&show.pixels), in_patches(&all), all]) {
                meters.iter_mut().for_each(|meter| meter.see(&light));
            }
        }
    }));
    play(&mut d);
    let [show, patches, all] = meters.borrow().each_ref().map(|both| both.each_ref().map(|meter| meter.worst));
    println!("{name}, general and red: the show {show:.2?}, all in patches {patches:.2?}, all by pixels {all:.2?}");
    assert!(show.iter().chain(&patches).all(|&share| share <= LIMIT), "{name}");
}

fn quickest_rush(look: &str) {
    let config = format!("[rush]\nlevel_seconds = 3\nrefill_percent = 75\n[look]\n{look}");
    assert_no_flashing(&format!("Rush {look}"), Driver::new(Start::numbered(Mode::Rush, 42), &config), |d| {
        d.play_rush(0.15, 42);
        assert!(d.game().rush().is_some_and(|rush| rush.best_chain() >= 3) && d.game().level() >= Some(3));
    });
}

#[test]
fn the_quickest_rush_with_chains_and_new_levels_does_not_flash() {
    quickest_rush("");
}

#[test]
fn aiming_on_and_off_a_chain_does_not_flash() {
    let mut d = Driver::new(Start::numbered(Mode::Rush, 42), "[rush]\nrefill_percent = 75\ninterval_ms = 60000");
    d.play_rush(0.1, 4);
    d.wait(1.5);
    let rush = d.game().rush().unwrap();
    let chains = rush.field().charges().iter().filter_map(|&(at, _)| rush.preview(at).ok());
    let chain = chains.max_by_key(|chain| chain.removed().count()).unwrap();
    assert!(chain.removed().count() > 30);
    assert_no_flashing("aiming", d, |d| {
        for _ in 0..7 {
            d.aim(chain.at);
            d.wait(0.12);
            d.input(Input::PointerLeft);
            d.wait(0.08);
        }
    });
}

#[test]
fn with_reduced_motion_not_even_the_blocks_flash() {
    quickest_rush("reduced_motion = true");
}

#[test]
fn the_quickest_run_of_huge_pops_does_not_flash() {
    let config = "[classic]\nwidth = 20\nheight = 14\ncolors = 2\nclearable_deals = false";
    assert_no_flashing("two colors", Driver::new(Start::numbered(Mode::Classic, 1), config), |d| {
        d.play_greedily(0.15, 15);
        assert!(d.game().best_move() >= 40);
    });
}

#[test]
fn a_cleared_board_and_three_stars_do_not_flash() {
    let stripes = ["2".repeat(15), "1".repeat(15)];
    let rows: Vec<&str> = (0..10).map(|row| &stripes[row / 2 % 2][..]).collect();
    assert_no_flashing("stripes", on_board(Mode::Classic, &rows, ""), |d| {
        d.play_greedily(0.15, 5);
        d.wait(3.5);
        assert!(d.game().board().is_empty());
    });
    assert_no_flashing("stars", super::puzzles::at(0, 0), |d| {
        d.solve_puzzle();
        d.wait(2.0);
    });
}
