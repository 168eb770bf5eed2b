//! The show over a field: that it grows with the move, and never gets in the player's way.

use super::*;
use crate::devtools::headless::Framebuffer;
use crate::frame::{Art, Figure, Frame, Item, Paint, Point, Rect, Size, Sky};
use crate::ui::{App, Wake};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

/// The first `size` blocks from the left make one group, on top of two rows that stay. No other block is in a group
/// but two pairs, at the bottom right and the bottom left.
fn with_group_of(size: usize, config: &str) -> Driver {
    let cell = |col: usize, row: usize| match (col, row) {
        (0 | 11, ..2) => '5',
        (_, 2..) if col * 6 + row - 2 < size => '1',
        _ => ['2', '3'][(col + row) % 2],
    };
    let rows: Vec<String> = (0..8).rev().map(|row| (0..12).map(|col| cell(col, row)).collect()).collect();
    let mut d = on_board(Mode::Classic, &rows.iter().map(String::as_str).collect::<Vec<_>>(), config);
    d.wait(0.5);
    d
}

const IN_GROUP: Pos = Pos::new(0, 2);

fn figures(frame: &Frame) -> impl Iterator<Item = (Figure, Rect)> {
    frame
        .items
        .iter()
        .filter_map(|it| if let Paint::Figure { figure, .. } = it.paint { Some((figure, it.rect)) } else { None })
}

fn block_nearest(frame: &Frame, point: Point) -> Rect {
    let blocks = frame.items.iter().filter(|item| matches!(item.paint, Paint::Sprite { art: Art::Block(_), .. }));
    blocks.map(|it| it.rect).min_by_key(|it| (it.center().x - point.x).abs() + (it.center().y - point.y).abs()).unwrap()
}

/// Rush at three moves a second, with `check` called at each frame.
fn busy_rush(config: &str, check: impl FnMut(&mut App) + 'static) -> Driver {
    let mut d = Driver::new(Start::numbered(Mode::Rush, 42), &format!("[rush]\nlevel_seconds = 3\n{config}"));
    d.watcher = Some(Box::new(check));
    d.play_rush(0.3, 45);
    assert!(d.game().rush().is_some_and(|rush| rush.best_chain() >= 3) && d.game().level() >= Some(4));
    d
}

#[test]
fn a_larger_pop_makes_more_waves_and_only_a_huge_one_shakes_the_field() {
    let shows = [3, 6, 12, 24].map(|size| {
        let mut d = with_group_of(size, "");
        let corner = d.cell(Pos::new(11, 0));
        d.pop(IN_GROUP);
        d.wait(0.1);
        let praise = d.shows("Great!") || d.shows("Amazing!");
        let frame = d.app.frame();
        let waves = figures(frame).filter(|(figure, _)| matches!(figure, Figure::Wave { .. })).count();
        (waves, praise, block_nearest(frame, corner.center()) != corner)
    });
    assert_eq!(shows, [(0, false, false), (1, false, false), (1, true, false), (2, true, true)]);
}

#[test]
fn a_click_in_a_quake_counts_at_once_and_hits_the_cell_that_it_would_at_rest() {
    for frames in [0, 2, 5, 9, 20] {
        let mut d = with_group_of(24, "");
        let cell = d.cell(Pos::new(11, 1));
        d.pop(IN_GROUP);
        d.wait(frames as f32 / 60.0);
        let drawn = block_nearest(d.app.frame(), cell.center());
        assert!((drawn.x - cell.x).abs().max((drawn.y - cell.y).abs()) <= cell.w / 6);
        let (blocks, clock) = (d.game().board().blocks().count(), d.clock);
        d.click(Rect::new(cell.x, cell.y, 1, 1));
        assert_eq!((d.game().board().blocks().count(), d.clock), (blocks - 2, clock));
    }
}

#[test]
fn points_never_fade_or_meet_other_words_and_the_show_keeps_to_its_field() {
    let well = Driver::new(Start::numbered(Mode::Rush, 42), "").layout().well.grow(9);
    let most_at_once = Rc::new(Cell::new(0));
    let most = Rc::clone(&most_at_once);
    busy_rush("", move |app| {
        let frame = app.frame();
        assert!(figures(frame).all(|(_, rect)| well.covers(rect)));
        let said =
            |item: &Item| if let Paint::Text { words, .. } = &item.paint { &frame.words[words.clone()] } else { "" };
        let is_news =
            |it: &str| ["+", "Chain", "Level", "New", "Great", "Amazing"].iter().any(|start| it.starts_with(start));
        // The callouts are drawn last. Before them may come the tag, which also ends in points.
        let texts = || frame.items.iter().rev().filter(|item| !said(item).is_empty());
        let is_tag = |item: &Item| said(item).contains("block");
        let callouts = texts().zip(texts().skip(1)).take_while(|(it, before)| is_news(said(it)) && !is_tag(before));
        let words: Vec<&Item> = callouts.map(|(item, _)| item).collect();
        for (index, item) in words.iter().enumerate() {
            assert!(matches!(item.paint, Paint::Text { color, face, .. } if color.alpha() == 255 && face.size >= 6));
            assert!(well.grow(3).covers(item.rect), "{item:?}");
            assert!(words[..index].iter().all(|other| other.rect.clip(item.rect).is_empty()), "{words:?}");
        }
        most.set(most.get().max(words.len()));
    });
    assert!(most_at_once.get() >= 4);
}

/// Each frame is drawn twice, once with nothing over its blocks.
#[test]
fn no_block_that_is_at_rest_is_hidden_for_longer_than_a_blink() {
    let grid = Driver::new(Start::numbered(Mode::Rush, 42), "").layout().grid;
    let (mut whole, mut bare, mut bare_frame) = (Framebuffer::default(), Framebuffer::default(), Frame::default());
    let mut hidden_for = [[0; 14]; 10];
    busy_rush("", move |app| {
        let board = app.stack.session().unwrap().game().board().clone();
        // As if each frame came an hour after the last, so that none is calmed.
        let frame =
            &Frame { time: bare_frame.time + Duration::from_secs(3600), fields: Vec::new(), ..app.frame().clone() };
        bare_frame.clone_from(frame);
        bare_frame
            .items
            .retain(|it| matches!(it.paint, Paint::Sprite { art: Art::Block(_) | Art::ChargedBlock(..), .. }));
        whole.draw(frame);
        bare.draw(&bare_frame);
        for pos in (0..10).flat_map(|col| (0..14).map(move |row| Pos::new(col, row))) {
            let cell = grid.cell_rect(pos);
            let is_there =
                board.get(pos).is_some() && bare_frame.items.iter().any(|it| it.rect.center() == cell.center());
            let spots =
                (0..36).map(|i| (cell.y + cell.h * (i / 6 + 1) / 7) * frame.size.w + cell.x + cell.w * (i % 6 + 1) / 7);
            let is_covered = |&spot: &i32| {
                let [a, b] = [&whole, &bare].map(|framebuffer| framebuffer.pixels[spot as usize].to_be_bytes());
                (1..4).any(|channel| a[channel].abs_diff(b[channel]) > 100)
            };
            let frames = &mut hidden_for[usize::from(pos.col)][usize::from(pos.row)];
            *frames = if is_there && spots.filter(is_covered).count() > 24 { *frames + 1 } else { 0 };
            assert!(*frames <= 6, "{pos:?} is hidden");
        }
    });
}

#[test]
fn reduced_motion_turns_all_of_it_off() {
    const CALM: &str = "[look]\nreduced_motion = true";
    let is_still = |app: &mut App| {
        let frame = app.frame();
        assert!(figures(frame).count() == 0 && frame.sky_to_rise == 0.0);
    };
    let grid = Driver::new(Start::numbered(Mode::Rush, 42), "").layout().grid;
    busy_rush(CALM, move |app| {
        is_still(app);
        let blocks = app.frame().items.iter().filter(|it| matches!(it.paint, Paint::Sprite { art: Art::Block(_), .. }));
        for rect in blocks.map(|item| item.rect).filter(|rect| rect.w == grid.cell && grid.rect.covers(*rect)) {
            assert_eq!(grid.cell_at(rect.center()).map(|pos| grid.cell_rect(pos)), Some(rect));
        }
    });
    let puzzle = Driver::new(Start::Puzzle(super::puzzles::board_of(0, 0)), CALM);
    for mut d in [on_board(Mode::Classic, &["11111"; 5], CALM), puzzle] {
        d.watcher = Some(Box::new(is_still));
        d.solve_puzzle();
        assert!(d.game().board().is_empty());
    }
}

#[test]
fn every_show_comes_to_rest() {
    for mut d in [on_board(Mode::Classic, &["11111"; 5], ""), super::puzzles::at(0, 0)] {
        d.solve_puzzle();
        assert!(figures(d.app.frame()).count() > 100);
        d.wait(2.7);
        assert!(figures(d.app.frame()).count() == 0 && d.wake != Wake::EveryFrame);
    }
}

#[test]
fn each_chapter_has_a_sky_and_the_menu_keeps_its_own() {
    let mut skies = vec![Sky::DUSK];
    for chapter in 0..11 {
        let sky = super::puzzles::at(chapter, 0).app.frame().sky;
        assert!(!skies.contains(&sky));
        skies.push(sky);
    }
    let mut d = super::puzzles::at(0, 0);
    d.act(Action::Pause);
    assert_eq!(d.app.frame().sky, skies[1]);
    d.press(paused::Button::Menu);
    assert_eq!(d.app.frame().sky, Sky::DUSK);
}

#[test]
fn a_new_levels_sky_rises_a_strip_at_a_time_and_ends_as_if_painted_whole() {
    let mut d = Driver::new(Start::numbered(Mode::Rush, 42), "[rush]\nstart_level = 2\nlevel_seconds = 3");
    let mut framebuffer = Framebuffer::default();
    d.resize(Size::new(1280, 720));
    d.wait(2.9);
    let mut costs = Vec::new();
    for _ in 0..75 {
        let Frame { size, sky, sky_to_rise, .. } = *d.app.frame();
        costs.push(framebuffer.draw(&Frame { size, sky, sky_to_rise, ..Frame::default() }));
        d.wait(1.0 / 60.0);
    }
    assert!(
        costs[1..].iter().all(|&cost| 4 * cost < framebuffer.size.area())
            && costs.iter().filter(|&&it| it > 0).count() > 55
    );
    let mut fresh = Framebuffer::default();
    fresh.draw(&Frame { size: framebuffer.size, sky: Sky::of_level(3), ..Frame::default() });
    assert!(fresh.pixels == framebuffer.pixels);
}

#[test]
fn partial_redraws_of_the_show_give_the_same_pixels_as_full_ones() {
    let (mut partial, mut full) = (Framebuffer::default(), Framebuffer::default());
    busy_rush("", move |app| {
        partial.show(app);
        full.renderer.forget();
        full.draw(app.frame());
        assert!(partial.pixels == full.pixels);
    });
}

#[test]
fn in_high_contrast_a_group_is_one_shape_with_black_around_it() {
    let mut d = on_board(Mode::Classic, &["112", "113"], "[look]\ntheme = \"contrast\"");
    let mut framebuffer = Framebuffer::default();
    framebuffer.show(&mut d.app);
    let (cell, red) =
        (d.cell(Pos::new(1, 0)), crate::frame::Rgba::of_block(crate::rules::Color::ALL[0]).premultiplied());
    let at = |x: i32, y: i32| framebuffer.pixels[(y * framebuffer.size.w + x) as usize];
    assert_eq!(
        [at(cell.x, cell.y), at(cell.x, cell.center().y), at(cell.right(), cell.center().y)],
        [red, red, 0xff00_0000]
    );
}
