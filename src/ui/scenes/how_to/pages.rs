//! The pictures of each page.

use crate::frame::Icon;
use crate::game::Mode;
use crate::rules::{Board, Pos};
use crate::ui::{field, text};

pub struct Page {
    pub title: &'static str,
    pub pictures: [(Board, &'static [Mark]); 3],
    /// A heading and a caption for each.
    pub words: [(&'static str, &'static str); 3],
}

/// What is drawn over a picture's blocks.
#[derive(Clone, Copy)]
pub enum Mark {
    Aim(Pos),
    Sign(Pos, Icon),
    Words(Pos, &'static str),
    Room(u8),
    Paid(u8),
}

pub fn of(mode: Mode) -> Vec<Page> {
    let page = |title, pictures: [Picture; 3], words| Page {
        title,
        pictures: pictures.map(|(rows, marks)| (field::picture(&rows), marks)),
        words,
    };
    match mode {
        Mode::Classic => vec![page(text::mode(mode), CLASSIC, text::HOW_TO_CLASSIC)],
        Mode::Arcade => vec![
            page(text::mode(mode), ARCADE, text::HOW_TO_ARCADE),
            page(text::ARCADE_SCORING, ARCADE_SCORING, text::HOW_TO_ARCADE_SCORING),
        ],
    }
}

type Picture = ([&'static str; 5], &'static [Mark]);

const CLASSIC: [Picture; 3] = [
    (["34253", "21142", "41324", "32243", "21432"], &[Mark::Aim(Pos::new(1, 2))]),
    (
        ["3..53", "2.242", "44324", "32243", "21432"],
        &[Mark::Sign(Pos::new(1, 3), Icon::Down), Mark::Sign(Pos::new(2, 4), Icon::Down)],
    ),
    (
        [".....", ".....", ".....", "33...", "333.."],
        &[Mark::Aim(Pos::new(1, 0)), Mark::Sign(Pos::new(2, 3), Icon::Trophy)],
    ),
];
const ARCADE: [Picture; 3] = [
    (
        ["1....", "3....", "3.2..", "2.12.", "1.13."],
        &[Mark::Sign(Pos::new(1, 1), Icon::Right), Mark::Sign(Pos::new(1, 3), Icon::Right)],
    ),
    (["213..", "3212.", "1323.", "2133.", "1213."], &[Mark::Room(4), Mark::Aim(Pos::new(3, 1))]),
    ([".....", ".....", "2....", "13...", "21..."], &[Mark::Paid(2), Mark::Paid(3), Mark::Paid(4)]),
];
const ARCADE_SCORING: [Picture; 3] = [
    (
        [".....", ".....", ".....", "12345", "12345"],
        &[
            Mark::Words(Pos::new(0, 2), "×1"),
            Mark::Words(Pos::new(1, 2), "×2"),
            Mark::Words(Pos::new(2, 2), "×3"),
            Mark::Words(Pos::new(3, 2), "×4"),
            Mark::Words(Pos::new(4, 2), "×5"),
        ],
    ),
    ([".....", "1....", "3.2..", "2.13.", "1.32."], &[Mark::Aim(Pos::new(2, 1)), Mark::Words(Pos::new(3, 3), "−1")]),
    (
        ["2....", "1....", "13...", "32...", "21.3."],
        &[Mark::Sign(Pos::new(3, 1), Icon::Down), Mark::Sign(Pos::new(3, 2), Icon::Down)],
    ),
];
