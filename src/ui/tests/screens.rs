//! Every screen: reachable with each device, and laid out soundly at each size.

use super::*;
use crate::devtools::headless::tour;
use crate::frame::{Art, Paint, Point, Rect, Size};
use std::collections::BTreeSet;

/// Loading and Quitting are gone before anything is drawn on them, unless the disk or the solver stalls.
fn lasting_screens() -> BTreeSet<Screen> {
    Screen::ALL.iter().copied().filter(|screen| ![Screen::Loading, Screen::Quitting].contains(screen)).collect()
}

const SIZES: [(i32, i32); 10] = [
    (640, 480),
    (800, 600),
    (1280, 800),
    (1920, 1080),
    (2880, 1800),
    (3840, 2160),
    (3440, 1440),
    (1080, 1920),
    (640, 1400),
    (900, 910),
];

/// Walks every screen with the driver's device alone, and sees that it reaches every control.
pub(super) fn walk(d: &mut Driver, mut visit: impl FnMut(&mut Driver, &str)) {
    let (mut seen, window) = (BTreeSet::new(), d.app.shared.view.window);
    tour(d, |d, name| {
        seen.insert(d.screen());
        for (width, height) in [(720, 1280), (800, 600)] {
            d.resize(Size::new(width, height));
            if d.app.stack.top().focus().is_some() {
                (0..d.controls().len()).for_each(|control| drop(d.way_to(control)));
            }
        }
        d.resize(window);
        visit(d, name);
    });
    assert_eq!(seen, lasting_screens());
}

/// The mouse walks in the test of layout, and the keyboard in that of partial redraws.
#[test]
fn a_pad_alone_walks_every_screen_and_reaches_every_control() {
    walk(&mut Driver::new(Start::Menu, "").with(PAD), |_, _| {});
}

fn overlap(a: Rect, b: Rect) -> bool {
    !a.clip(b).is_empty()
}

/// At every size: nothing outside the window, no text cut short, and no text, icon or control on another.
fn check_layout(d: &mut Driver, name: &str) {
    // The tag on the group aimed at is meant to float over things.
    let view = d.app.shared.view;
    let is_aiming = matches!(d.screen(), Screen::Playing | Screen::Round);
    if is_aiming {
        [Input::PointerMove(Point::default()), Input::PointerLeft].into_iter().for_each(|input| d.input(input));
    }
    for (w, h) in SIZES {
        for device in [Device::Mouse, if is_aiming { Device::Mouse } else { Device::Keyboard }] {
            d.app.shared.view.device = device;
            d.resize(Size::new(w, h));
            check_frame(d, &format!("{name} at {w}x{h}"));
        }
    }
    d.app.shared.view = view;
    d.resize(Size::new(800, 600));
}

pub(super) fn check_frame(d: &Driver, place: &str) {
    let (frame, controls) = (&d.app.canvas.frame, d.app.stack.top().controls());
    let mut marks: Vec<(Rect, String)> = Vec::new();
    for item in &frame.items {
        let what = match &item.paint {
            Paint::Text { words, face, .. } => {
                assert!(
                    face.size >= 8 && !frame.words[words.clone()].contains('…'),
                    "{place}: {}",
                    &frame.words[words.clone()]
                );
                frame.words[words.clone()].to_owned()
            }
            // The menu's buttons are pictures of blocks.
            Paint::Sprite { art: Art::Block(_), .. } if d.screen() == Screen::Menu => {
                assert!(controls.iter().any(|control| control.rect.covers(item.rect)), "{place}: a block sticks out");
                String::new()
            }
            Paint::Sprite { art: Art::Block(_), .. } => {
                // A card over the board has its own buttons.
                let later = || frame.items.iter().skip_while(|other| !std::ptr::eq(*other, item));
                let is_on_a_card =
                    |rect| later().any(|card| !card.solid().is_empty() && card.rect.grow(-4).covers(rect));
                assert!(
                    controls.iter().all(|control| !overlap(control.rect, item.rect) || is_on_a_card(control.rect)),
                    "{place}: a block is under a control"
                );
                String::new()
            }
            // They are a thin band in a square that reaches down to the mouth.
            Paint::Icon { icon: crate::frame::Icon::Brows, .. } => String::new(),
            Paint::Icon { icon, .. } if controls.iter().any(|control| overlap(control.rect, item.rect)) => {
                format!("{icon:?}")
            }
            // A charge's picture has a margin around its cell.
            Paint::Sprite { art: Art::ChargedBlock(..), .. }
                if frame.size.rect().covers(item.rect.grow(-item.rect.w / 12)) =>
            {
                continue;
            }
            Paint::Shape(shape) if matches!(shape.edge, crate::frame::Edge::Glow(_)) => continue,
            _ => String::new(),
        };
        assert!(frame.size.rect().covers(item.rect), "{place}: {item:?} {what} is clipped");
        if !what.is_empty() {
            let clash = marks.iter().find(|(rect, _)| overlap(*rect, item.rect));
            assert_eq!(clash, None, "{place}: {what} overlaps");
            let straddled =
                controls.iter().find(|control| overlap(control.rect, item.rect) && !control.rect.covers(item.rect));
            assert_eq!(straddled, None, "{place}: {what} sticks out");
            marks.push((item.rect, what));
        }
    }
    for (index, control) in controls.iter().enumerate() {
        assert!(!overlap(control.rect, d.app.canvas.footer()), "{place}: a notice would cover {control:?}");
        assert_eq!(
            controls[..index].iter().find(|other| overlap(other.rect, control.rect)),
            None,
            "{place}: {control:?}"
        );
    }
}

#[test]
fn no_screen_is_clipped_or_overlaps_at_any_size() {
    walk(&mut Driver::new(Start::Menu, ""), check_layout);
}

#[test]
fn boards_of_every_shape_fit_fill_the_room_and_take_clicks_where_they_look() {
    // Climb allows none of these extremes.
    for mode in Mode::SCORED.into_iter().filter(|&mode| mode != Mode::Climb) {
        for (width, height) in [(2, 2), (64, 2), (2, 64), (8, 12), (15, 10), (64, 64)] {
            let config = format!(
                "[{}]\nwidth = {width}\nheight = {height}\ncolors = 2\n[coach]\nclearable_indicator = true",
                mode.key()
            );
            let mut d = Driver::new(Start::numbered(mode, 3), &config);
            d.wait(2.5);
            check_layout(&mut d, &config);
            for (w, h) in SIZES {
                d.resize(Size::new(w, h));
                let layout = d.layout();
                assert!(layout.well.w * 100 > w * 68 || layout.well.h * 100 > h * 64, "{config} is small at {w}x{h}");
                for pos in [Pos::new(0, 0), Pos::new(width - 1, height - 1)] {
                    let cell = d.cell(pos);
                    let corners = [Point { x: cell.x, y: cell.y }, Point { x: cell.right() - 1, y: cell.bottom() - 1 }];
                    assert_eq!(corners.map(|corner| layout.grid.cell_at(corner)), [Some(pos); 2]);
                }
            }
        }
    }
}

#[test]
fn two_fields_of_every_shape_fit() {
    for (width, height) in [(2, 2), (64, 2), (2, 64), (10, 14), (64, 64)] {
        for rival in ["easy", "human"] {
            let config = format!("[versus]\nwidth = {width}\nheight = {height}\nrounds_to_win = 5");
            let mut d = Driver::new(Start::against(rival, 3), &config);
            while d.screen() == Screen::Lobby {
                d.key(Key::Named(NamedKey::Space));
                d.enter();
                d.wait(0.3);
                check_layout(&mut d, &config);
            }
            d.wait(1.7);
            check_layout(&mut d, &config);
        }
    }
}

#[test]
fn the_longest_name_and_the_largest_score_fit() {
    let mut d = arcade(
        "[arcade]\nstart_level = 999840\ncolumns = 1\ncolumns_step = 0\nwidth = 64\nempty_column_bonus = 1000000000\n\
         [[arcade.levels]]\nlevel = 1000000\ncolumns = 99",
    );
    while d.game().board().empty_columns().next().is_some() {
        d.act(Action::Send);
        if d.screen() == Screen::Bonus {
            d.clock += std::time::Duration::from_secs(1);
            d.wait(0.02);
            d.enter();
        }
    }
    d.wait(3.0);
    assert_eq!((d.screen(), d.game().score()), (Screen::GameOver, i64::MAX));
    check_layout(&mut d, "game over");
    d.enter();
    d.type_text(&"W".repeat(16));
    d.wait(0.5);
    check_layout(&mut d, "name entry");
    d.enter();
    d.wait(0.5);
    check_layout(&mut d, "top 10");
    d.act(Action::Back);
    d.wait(0.5);
    check_layout(&mut d, "menu");
}
