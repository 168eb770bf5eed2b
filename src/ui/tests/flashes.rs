//! WCAG 2.2's limit on flashes, measured on every pixel of the game as it is played. None of this is the renderer's code.
//!
//! The window is taken to fill the screen, so ten degrees of sight are a third of it each way. No such part may have
//! over a quarter of its area turning seven times in a second, whether read in squares of 2 pixels or of 20.

use super::*;
use crate::devtools::headless::Framebuffer;
use crate::frame::{Edge, Frame, Item, Paint, Rect, Rgba, Shape, Size};
use crate::rules::versus::Side;
use crate::ui::{App, Wake};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

const WINDOW: Size = Size::new(640, 480);
const LIMIT: f32 = 0.25;
const LOOKS: [&str; 3] = ["", "[look]\nreduced_motion = true", "[look]\ntheme = \"contrast\""];
const TAB: Input = Input::KeyDown(Chord::plain(Key::Named(NamedKey::Tab)));

#[derive(Clone, Copy)]
enum Flash {
    /// Changes of 0.1 or more in relative luminance, where the darker state is under 0.8.
    General,
    /// Changes of over 0.2 in CIE 1976 u′v′, where either state has R ÷ (R + G + B) of 0.8 or more.
    Red,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// How light it is, or how near to pure red.
    level: f32,
    uv: [f32; 2],
    is_red: bool,
}

impl Flash {
    fn state(self, [r, g, b]: [f32; 3]) -> State {
        let y = 0.2126 * r + 0.7152 * g + 0.0722 * b;
        if let Flash::General = self {
            return State { level: y, ..State::default() };
        }
        let (x, z) = (0.4124 * r + 0.3576 * g + 0.1805 * b, 0.0193 * r + 0.1192 * g + 0.9505 * b);
        let sum = x + 15.0 * y + 3.0 * z;
        let uv = if sum > 0.0 { [4.0 * x / sum, 9.0 * y / sum] } else { [0.1978, 0.4683] };
        State { level: -distance(uv, [0.4507, 0.5229]), uv, is_red: r > 0.0 && r >= 0.8 * (r + g + b) }
    }

    fn is_change(self, from: State, to: State) -> bool {
        match self {
            Flash::General => (to.level - from.level).abs() >= 0.1 && to.level.min(from.level) < 0.8,
            Flash::Red => (from.is_red || to.is_red) && distance(from.uv, to.uv) > 0.2,
        }
    }
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

/// Changes are measured from the last peak or trough, however many frames they take.
#[derive(Clone, Copy, Default)]
struct Spot {
    extreme: Option<State>,
    direction: f32,
    /// When each of the last seven turns will be a second old, oldest first.
    expiries: [f32; 7],
}

impl Spot {
    /// Returns whether it turned, and is flashing.
    fn see(&mut self, flash: Flash, state: State, time: f32) -> bool {
        let extreme = self.extreme.get_or_insert(state);
        let step = state.level - extreme.level;
        if step * self.direction > 0.0 {
            *extreme = state;
        } else if flash.is_change(*extreme, state) {
            (*extreme, self.direction) = (state, step.signum());
            self.expiries.rotate_left(1);
            self.expiries[6] = time + 0.999;
            return self.expiries[0] > time;
        }
        false
    }
}

/// One kind of flash, in squares of `grain` pixels.
struct Gauge {
    flash: Flash,
    grain: usize,
    spots: Vec<Spot>,
    worst: f32,
}

/// General flashes and red ones, each at the fine grain and the coarse.
struct Meter {
    gauges: [Gauge; 4],
    linear: [f32; 256],
    last: Vec<u32>,
}

impl Meter {
    fn new() -> Meter {
        let linear = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        let gauges = [(Flash::General, 2), (Flash::General, 20), (Flash::Red, 2), (Flash::Red, 20)];
        Meter {
            gauges: gauges.map(|(flash, grain)| Gauge { flash, grain, spots: Vec::new(), worst: 0.0 }),
            linear: std::array::from_fn(|value| linear(value as f32 / 255.0)),
            last: Vec::new(),
        }
    }

    fn see(&mut self, pixels: &[u32], size: Size, time: Duration) {
        let (width, time) = (size.w as usize, time.as_secs_f32());
        self.last.resize(pixels.len(), 0);
        for Gauge { flash, grain, spots, worst } in &mut self.gauges {
            let (grain, columns, rows) = (*grain, width / *grain, size.h as usize / *grain);
            spots.resize(columns * rows, Spot::default());
            let mut has_grown = false;
            for (y, row) in spots.chunks_mut(columns).enumerate() {
                let band = y * grain * width..(y + 1) * grain * width;
                let (new, old) = (&pixels[band.clone()], &self.last[band]);
                if new == old {
                    continue;
                }
                for (x, spot) in row.iter_mut().enumerate() {
                    let is_same = |line: usize| {
                        (0..grain).all(|i| new[line * width + x * grain + i] == old[line * width + x * grain + i])
                    };
                    if spot.extreme.is_some() && (0..grain).all(is_same) {
                        continue;
                    }
                    let mut light = [0.0; 3];
                    for line in 0..grain {
                        for &pixel in &new[line * width + x * grain..][..grain] {
                            let linear =
                                |shift: u32| self.linear[(pixel >> shift & 255) as usize] / (grain * grain) as f32;
                            light = [light[0] + linear(16), light[1] + linear(8), light[2] + linear(0)];
                        }
                    }
                    has_grown |= spot.see(*flash, flash.state(light), time);
                }
            }
            if has_grown {
                *worst = worst.max(densest(columns, rows, |index| spots[index].expiries[0] > time));
            }
        }
        self.last.copy_from_slice(pixels);
    }

    fn worst(&self) -> [f32; 4] {
        self.gauges.each_ref().map(|gauge| gauge.worst)
    }

    fn assert_safe(&self, name: &str) {
        println!("{name}: general and red, each fine and coarse: {:.2?}", self.worst());
        assert!(self.worst().iter().all(|&share| share <= LIMIT), "{name}: {:?}", self.worst());
    }
}

/// The largest share of any ten degrees that `counts`.
fn densest(columns: usize, rows: usize, counts: impl Fn(usize) -> bool) -> f32 {
    let (width, height) = (columns / 3, rows / 3);
    // How many count above and to the left of each place.
    let (mut sums, mut most) = (vec![vec![0; columns + 1]; rows + 1], 0);
    for y in 1..=rows {
        let mut in_row = 0;
        for x in 1..=columns {
            in_row += u32::from(counts((y - 1) * columns + x - 1));
            sums[y][x] = sums[y - 1][x] + in_row;
            if x >= width && y >= height {
                let (left, top) = (x - width, y - height);
                most = most.max(sums[y][x] + sums[top][left] - sums[top][x] - sums[y][left]);
            }
        }
    }
    most as f32 / (width * height) as f32
}

/// The items of the frame at each second.
type Scene<'a> = &'a dyn Fn(f32) -> Vec<Item>;

fn fill(rect: Rect, rgb: u32) -> Item {
    let color = Rgba::hex(rgb);
    Item { rect, paint: Paint::Shape(Shape { radius: 0, edge: Edge::Filled, top: color, bottom: color }) }
}

/// A square on black that goes between two colors so many times a second.
fn strobe(side: i32, colors: [u32; 2], per_second: f32) -> impl Fn(f32) -> Vec<Item> {
    move |time| vec![fill(Rect::new(107, 53, side, side), colors[(2.0 * per_second * time + 0.01) as usize % 2])]
}

/// Meters what a renderer makes of the `items` of each moment, or what they would be if it did nothing about flashes.
fn meter_of(size: Size, hertz: u32, seconds: f32, is_raw: bool, items: Scene) -> Meter {
    let (mut meter, mut framebuffer) = (Meter::new(), Framebuffer::default());
    for count in 0..(seconds * hertz as f32) as u32 {
        let time = Duration::from_secs(1) * count / hertz;
        let items = [vec![fill(size.rect(), 0)], items(time.as_secs_f32())].concat();
        framebuffer.draw(&Frame { size, time: if is_raw { time * 1000 } else { time }, items, ..Frame::default() });
        meter.see(&framebuffer.pixels, size, time);
    }
    meter
}

#[test]
fn the_meter_catches_a_strobe_and_lets_pass_what_is_slow_small_or_faint() {
    let objects = |side, colors, per_second| {
        meter_of(WINDOW, 60, 1.3, true, &strobe(side, colors, per_second)).worst().map(|share| share > LIMIT)
    };
    let (white, red, green_as_bright) = (0xffffff, 0xff0000, 0x009400);
    assert_eq!(objects(100, [0, white], 4.0), [true, true, false, false]);
    assert_eq!(objects(100, [0, white], 30.0), [true, true, false, false]);
    assert_eq!(objects(120, [green_as_bright, red], 4.0), [false, false, true, true]);
    assert_eq!(objects(200, [0, red], 3.0), [false; 4]);
    assert_eq!(objects(200, [0, 0x505050], 10.0), [false; 4]);
    assert_eq!(objects(60, [0, red], 10.0), [false; 4]);
}

#[test]
fn no_frames_can_make_the_renderer_flash_at_any_size_or_refresh_rate() {
    for (size, hertz) in [(WINDOW, 60), (Size::new(333, 517), 144), (Size::new(1000, 400), 30)] {
        let bars = |period: i32, width: i32, shift: i32, rgb: u32| -> Vec<Item> {
            let bar = |x| fill(Rect::new(x + shift % period, 0, width, size.h), rgb);
            (-period..size.w).step_by(period as usize).map(bar).collect()
        };
        let (fast, slow) = (strobe(300, [0, 0xffffff], 12.0), strobe(300, [0, 0xffffff], 3.6));
        let cases: [(&str, Scene); 7] = [
            ("black and white", &fast),
            ("just too fast", &slow),
            ("in fits", &|time| fast(if time % 1.5 < 0.4 { time } else { 0.05 })),
            ("just too large", &strobe((size.area() as f32 * 0.03).sqrt() as i32, [0, 0xffffff], 8.0)),
            ("red and blue", &strobe(300, [0xc00000, 0x0000ff], 10.0)),
            ("scrolling stripes", &|time| bars(40, 20, (300.0 * time) as i32, 0xffff00)),
            ("thin lines that blink together", &|time| bars(20, 3 * ((time * 10.0) as i32 % 2), 0, 0xffffff)),
        ];
        for (name, items) in cases {
            meter_of(size, hertz, 2.2, false, items).assert_safe(&format!("{name} at {hertz} Hz"));
        }
    }
}

/// Returns the share of frames that had faint lights or were dimmed, and the share in which a field was dimmed.
fn assert_no_flashing(name: &str, d: &mut Driver, play: impl FnOnce(&mut Driver)) -> [f32; 2] {
    d.resize(WINDOW);
    let seen = Rc::new(RefCell::new((Meter::new(), Vec::new())));
    let (shared, mut framebuffer) = (Rc::clone(&seen), Framebuffer::default());
    d.watcher = Some(Box::new(move |app: &mut App| {
        let (meter, frames) = &mut *shared.borrow_mut();
        framebuffer.show(app);
        meter.see(&framebuffer.pixels, WINDOW, app.canvas.frame.time);
        let is_dark = |field: &Rect| {
            let row = |y: i32| &framebuffer.pixels[(y * WINDOW.w + field.x) as usize..][..field.w as usize];
            (field.y..field.bottom()).rev().flat_map(row).all(|pixel| pixel >> 8 & 255 < 140)
        };
        let is_calmed = framebuffer.renderer.is_calming();
        frames.push([is_calmed, is_calmed && app.canvas.frame.fields.iter().any(is_dark)]);
    }));
    play(d);
    d.watcher = None;
    let (meter, frames) = &*seen.borrow();
    let shares = [0, 1].map(|kind| frames.iter().filter(|it| it[kind]).count() as f32 / frames.len() as f32);
    meter.assert_safe(&format!("{name:?}, calmed and dimmed {shares:.2?}"));
    shares
}

impl Driver {
    /// Takes turns at them, eight presses a second, while the screen stays.
    fn hammer(&mut self, actions: &[Action], seconds: usize) {
        let screen = self.screen();
        self.device = Device::Keyboard;
        for (count, &action) in actions.iter().cycle().take(8 * seconds).enumerate() {
            if self.screen() == screen {
                self.act(action);
            }
            self.wait((7 + count % 2) as f32 / 60.0);
        }
    }

    fn hold(&mut self, down: Input, seconds: f32) {
        self.input(down);
        self.wait(seconds);
        self.input(down.release().unwrap());
    }
}

fn rush(config: &str) -> Driver {
    Driver::new(Start::numbered(Mode::Rush, 42), config)
}

fn two_colors(look: &str) -> Driver {
    let config = format!("[classic]\nwidth = 20\nheight = 14\ncolors = 2\nclearable_deals = false\n{look}");
    Driver::new(Start::numbered(Mode::Classic, 1), &config)
}

#[test]
fn a_large_pop_taken_back_over_and_over_does_not_flash() {
    for look in LOOKS {
        assert_no_flashing(&format!("take back {look}"), &mut two_colors(look), |d| {
            d.play_greedily(0.1, 1);
            assert!(d.game().best_move() >= 40);
            d.hammer(&[Action::TakeBack, Action::Redo], 3);
        });
    }
}

#[test]
fn a_pop_taken_back_on_a_red_board_leaves_the_true_picture_and_then_the_game_sleeps() {
    let mut d = on_board(Mode::Classic, &["11111122"; 8], "");
    d.resize(WINDOW);
    let framebuffer = Rc::new(RefCell::new(Framebuffer::default()));
    let shared = Rc::clone(&framebuffer);
    d.watcher = Some(Box::new(move |app: &mut App| _ = shared.borrow_mut().show(app)));
    d.pop(Pos::new(0, 0));
    d.hammer(&[Action::TakeBack, Action::Redo], 2);
    assert!(framebuffer.borrow().renderer.is_calming());
    for _ in 0..120 {
        if d.wake == Wake::EveryFrame {
            d.wait(1.0 / 60.0);
        }
    }
    let mut fresh = Framebuffer::default();
    fresh.show(&mut d.app);
    assert!(d.wake != Wake::EveryFrame && fresh.pixels == framebuffer.borrow().pixels);
}

#[test]
fn the_quickest_rush_does_not_flash() {
    for look in LOOKS {
        assert_no_flashing(&format!("Rush by keys {look}"), &mut rush(look), |d| {
            d.hammer(&[Action::NextGroup, Action::Confirm], 6);
        });
    }
    assert_no_flashing(
        "Rush with chains",
        &mut rush("[rush]\ncolors = 3\nopening_charges = 5\nlevel_seconds = 2\nrefill_percent = 75"),
        |d| {
            d.play_rush(0.15, 42);
            assert!(d.game().rush().is_some_and(|rush| rush.best_chain() >= 3) && d.game().level() >= Some(3));
        },
    );
}

#[test]
fn aiming_on_and_off_a_chain_does_not_flash() {
    let mut d = rush("[rush]\nrefill_percent = 75\ninterval_ms = 60000");
    d.play_rush(0.1, 4);
    d.wait(1.5);
    let rush = d.game().rush().unwrap();
    let chains = rush.field().charges().iter().filter_map(|&(at, _)| rush.preview(at).ok());
    let chain = chains.max_by_key(|chain| chain.removed().count()).unwrap();
    assert!(chain.removed().count() > 30);
    assert_no_flashing("aiming", &mut d, |d| {
        for _ in 0..10 {
            d.aim(chain.at);
            d.wait(0.12);
            d.input(Input::PointerLeft);
            d.wait(0.08);
        }
    });
}

#[test]
fn versus_does_not_flash() {
    assert_no_flashing("Versus, hands off", &mut Driver::new(Start::against("hard", 42), ""), |d| d.wait(14.0));
    assert_no_flashing("Versus, quickest", &mut Driver::new(Start::against("hard", 42), ""), |d| {
        d.play_side(Side::Left, 0.25, 40);
    });
}

#[test]
fn the_quickest_arcade_does_not_flash() {
    assert_no_flashing("Arcade", &mut arcade(""), |d| {
        d.hammer(&[Action::Send], 1);
        d.hammer(&[Action::Send, Action::NextGroup, Action::Confirm], 4);
    });
}

#[test]
fn the_quickest_classic_and_puzzles_and_their_endings_do_not_flash() {
    assert_no_flashing("two colors", &mut two_colors(""), |d| d.play_greedily(0.15, 15));
    assert_no_flashing("Classic by keys", &mut classic(), |d| d.hammer(&[Action::NextGroup, Action::Confirm], 4));
    let stripes = ["2".repeat(15), "1".repeat(15)];
    let rows: Vec<&str> = (0..10).map(|row| &stripes[row / 2 % 2][..]).collect();
    assert_no_flashing("stripes", &mut on_board(Mode::Classic, &rows, ""), |d| {
        d.play_greedily(0.15, 5);
        d.wait(3.5);
        assert!(d.game().board().is_empty());
    });
    assert_no_flashing("stars", &mut super::puzzles::at(0, 0), |d| {
        d.solve_puzzle();
        d.wait(2.0);
    });
}

#[test]
fn at_an_ordinary_pace_nothing_is_dimmed() {
    let classic = assert_no_flashing("ordinary Classic", &mut classic(), |d| d.play_greedily(1.0, 10));
    let arcade = assert_no_flashing("ordinary Arcade", &mut arcade(""), |d| d.play_greedily(0.8, 16));
    let rush = assert_no_flashing("ordinary Rush", &mut rush(""), |d| d.play_rush(0.9, 24));
    assert_eq!([classic[1], arcade[1], rush[1]], [0.0; 3]);
    assert!(classic[0] < 0.05, "lights are seldom turned down in Classic");
}

#[test]
fn a_replay_does_not_flash_at_any_speed_or_dragged() {
    let mut played = rush("");
    played.play_rush(0.25, 100);
    let replay = || Driver::new(Start::Replay(played.session().saved()), "");
    for presses in 0..5 {
        let mut d = replay();
        (0..presses).for_each(|_| d.press(replay::Button::Speed));
        d.wait(1.0);
        assert_no_flashing(&format!("replay at speed {presses}"), &mut d, |d| d.wait(2.5));
    }
    assert_no_flashing("replay, dragged", &mut replay(), |d| {
        let timeline = d.controls()[d.app.stack.top().find(&replay::Button::Seek).unwrap()].rect;
        d.input(Input::LeftDown(timeline.center()));
        for step in 0..150 {
            d.input(Input::PointerMove(timeline.shift((step % 50 - 25) * timeline.w / 60, 0).center()));
            d.wait(1.0 / 60.0);
        }
    });
    assert_no_flashing("replay, with keys held", &mut replay().with(Device::Keyboard), |d| {
        d.press(replay::Button::Seek);
        d.hold(Input::KeyDown(Chord::plain(Key::Named(NamedKey::Right))), 1.5);
        d.hold(Input::KeyDown(d.app.settings().keys[&Action::PreviousGroup][0]), 1.5);
    });
}

#[test]
fn no_screen_flashes_with_a_key_held() {
    use mode::Button::*;
    let [untimed, rush] = [Mode::Classic, Mode::Rush].map(Slot::Mode);
    let right = Input::KeyDown(Chord::plain(Key::Named(NamedKey::Right)));
    let in_modes = [
        (rush, Tab),
        (rush, Difficulty),
        (Slot::Daily, Calendar),
        (Slot::Puzzle, Map),
        (untimed, Custom),
        (untimed, Play),
    ];
    for button in in_modes.map(Some).into_iter().chain([None]) {
        let mut d = Driver::new(Start::Menu, "").with(Device::Keyboard);
        match button {
            Some((slot, button)) => d.press_in(slot, button),
            None => d.press(menu::Button::Settings),
        }
        assert_no_flashing(&format!("{button:?}"), &mut d, |d| {
            [TAB, right].into_iter().for_each(|key| d.hold(key, 1.4))
        });
    }
    assert_no_flashing("pausing", &mut classic().with(Device::Keyboard), |d| {
        for _ in 0..16 {
            d.act(Action::Pause);
            d.wait(0.1);
        }
    });
}
