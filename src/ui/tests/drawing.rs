//! Frames as pixels.

use super::*;
use crate::devtools::headless::Framebuffer;
use crate::frame::{Art, Paint, Size};
use crate::rules::versus::Side;
use crate::ui::App;
use std::cell::Cell;
use std::rc::Rc;

#[test]
fn partial_redraws_give_the_same_pixels_as_full_ones_through_whole_games() {
    let mut d = Driver::new(Start::Menu, "[look]\ngrid = true").with(Device::Keyboard);
    d.resize(Size::new(701, 523));
    let (mut partial, mut full) = (Framebuffer::default(), Framebuffer::default());
    let partial_frames = Rc::new(Cell::new(0));
    let count = Rc::clone(&partial_frames);
    d.watcher = Some(Box::new(move |app: &mut App| {
        let drawn = partial.show(app);
        full.renderer.forget();
        full.pixels.fill(0);
        assert_eq!(full.draw(app.frame()), full.size.area());
        assert!(partial.pixels == full.pixels, "they differ on {:?}", app.screen());
        count.set(count.get() + u32::from(drawn > 0 && drawn < full.size.area() / 4));
    }));
    screens::walk(&mut d, |_, _| {});
    assert!(partial_frames.get() > 500);
}

/// A frame is laid out without allocating, and drawn without it but for a picture that is new.
fn assert_frames_allocate_nothing(start: Start, play: fn(&mut Driver)) {
    let mut d = Driver::new(start, "");
    d.resize(Size::new(400, 300));
    let (sender, frames) = std::sync::mpsc::channel();
    let (mut framebuffer, mut screen) = (Framebuffer::default(), None);
    let mut sky = d.app.frame().sky;
    d.watcher = Some(Box::new(move |app: &mut App| {
        let pictures = (framebuffer.renderer.picture_bytes(), sky);
        let to_lay_out = allocation_counter::measure(|| sky = app.frame().sky).count_total;
        let to_draw = allocation_counter::measure(|| _ = framebuffer.draw(app.frame())).count_total;
        let to_draw = if (framebuffer.renderer.picture_bytes(), sky) == pictures { to_draw } else { 0 };
        if screen.replace(app.screen()) == Some(app.screen()) && app.shows_game() {
            sender.send((to_lay_out, to_draw, app.frame().words.clone())).unwrap();
        }
    }));
    play(&mut d);
    let frames: Vec<_> = frames.try_iter().enumerate().collect();
    let allocating: Vec<_> = frames.iter().filter(|(_, (to_lay_out, to_draw, _))| to_lay_out + to_draw > 0).collect();
    assert!(frames.len() > 150 && allocating.is_empty(), "of {} frames: {allocating:?}", frames.len());
}

#[test]
fn frames_of_classic_and_arcade_allocate_nothing() {
    for mode in [Mode::Classic, Mode::Arcade] {
        assert_frames_allocate_nothing(Start::numbered(mode, 42), |d| d.play_greedily(0.4, 14));
    }
}

#[test]
fn frames_of_a_puzzle_allocate_nothing() {
    let puzzle = crate::store::shipped_chapters()[0].puzzles[3].board.clone();
    assert_frames_allocate_nothing(Start::Puzzle(puzzle), |d| {
        d.wait(2.0);
        d.play_greedily(0.6, 2);
    });
}

#[test]
fn frames_of_rush_allocate_nothing() {
    assert_frames_allocate_nothing(Start::numbered(Mode::Rush, 42), |d| d.play_rush(0.4, 25));
}

#[test]
fn frames_of_versus_allocate_nothing() {
    assert_frames_allocate_nothing(Start::against("hard", 42), |d| d.play_side(Side::Left, 0.4, 30));
}

#[test]
fn frames_of_climb_allocate_nothing() {
    assert_frames_allocate_nothing(Start::numbered(Mode::Climb, 42), |d| {
        while let Some((_, pos)) = d.game().climb().and_then(|run| crate::bots::climb::best_click(run, 1)) {
            d.aim(pos);
            d.wait(0.2);
            d.pop(pos);
            d.wait(0.8);
        }
    });
}

#[test]
fn popped_blocks_shrink_about_their_centers_in_120_ms_and_grow_back() {
    let mut d = on_board(Mode::Classic, &["2213", "2213"], "");
    let cell = d.cell(Pos::new(3, 0));
    let widths = |d: &mut Driver| -> Vec<i32> {
        let width_now = |d: &mut Driver| {
            let blocks = d.app.frame().items.iter().filter(|item| {
                matches!(item.paint, Paint::Sprite { art: Art::Block(_) | Art::ShrunkBlock { .. }, .. })
            });
            let width = blocks.filter(|item| item.rect.center() == cell.center()).map(|item| item.rect.w).sum();
            d.wait(1.0 / 60.0);
            width
        };
        (0..11).map(|_| width_now(d)).collect()
    };
    d.pop(Pos::new(3, 0));
    let shrinking = widths(&mut d);
    assert!(
        shrinking.is_sorted_by(|a, b| a >= b) && shrinking[0] < cell.w && shrinking[6] > 0 && shrinking[8] == 0,
        "{shrinking:?}"
    );
    d.input(Input::RightDown);
    let growing = widths(&mut d);
    assert!(growing.is_sorted() && growing[0] == 0 && growing[10] == cell.w, "{growing:?}");
}

#[test]
fn reduced_motion_has_no_flying_pieces_and_no_travel() {
    let mut d = Driver::new(Start::numbered(Mode::Classic, 42), "[look]\nreduced_motion = true");
    d.play_greedily(0.0, 1);
    d.wait(0.15);
    let sprites = |d: &mut Driver| -> Vec<_> {
        d.app
            .frame()
            .items
            .iter()
            .filter(|item| !matches!(item.paint, Paint::Text { .. } | Paint::Shape(_)))
            .cloned()
            .collect()
    };
    let soon = sprites(&mut d);
    d.wait(2.0);
    assert_eq!(soon, sprites(&mut d));
}

#[test]
fn a_missing_theme_falls_back_with_a_notice() {
    let mut d = Driver::new(Start::Menu, "[look]\ntheme = \"lost\"");
    Framebuffer::default().show(&mut d.app);
    assert!(d.shows("There is no theme “lost”"));
}

#[test]
fn no_frame_stands_still_in_the_middle_of_a_pop() {
    let config = "[classic]\nwidth = 15\nheight = 10\ncolors = 3";
    let (mut d, mut framebuffer) = (Driver::new(Start::numbered(Mode::Classic, 42), config), Framebuffer::default());
    let (field, mut stutters) = (d.layout().grid.rect, Vec::new());
    let mut field_pixels = |d: &mut Driver| -> Vec<u32> {
        framebuffer.show(&mut d.app);
        let rows = framebuffer.pixels.chunks(framebuffer.size.w as usize).skip(field.y as usize).take(field.h as usize);
        rows.flat_map(|row| &row[field.x as usize..field.right() as usize]).copied().collect()
    };
    for group in d.game().board().groups().into_iter().step_by(3) {
        d.wait(2.0);
        d.pop(group.anchor());
        let mut last = field_pixels(&mut d);
        let mut change = |_| {
            d.wait(1.0 / 60.0);
            let next = field_pixels(&mut d);
            if std::mem::replace(&mut last, next) == last { '.' } else { '#' }
        };
        let changes: String = (0..80).map(&mut change).collect();
        if changes.contains("#.#") || changes.contains("#..#") {
            stutters.push(format!("{changes} {}", group.size()));
        }
        d.act(Action::TakeBack);
    }
    assert!(stutters.is_empty(), "{stutters:#?}");
}
