//! The pictures of each page.

use crate::frame::Icon;
use crate::rules::rush::Charge;
use crate::rules::{Board, Mode, Pos};
use crate::store::Slot;
use crate::ui::{field, text};

pub struct Page {
    pub title: text::Message,
    pub pictures: [(Board, &'static [Mark]); 3],
    /// A heading and a caption for each.
    pub words: [(text::Message, text::Message); 3],
}

/// What is drawn over a picture's blocks.
#[derive(Clone, Copy)]
pub enum Mark {
    Aim(Pos),
    Sign(Pos, Icon),
    Words(Pos, &'static str),
    Room(u8),
    Paid(u8),
    /// So many blocks of an attack, along the top.
    Waiting(u8),
    Charged(Pos, Charge),
    /// The pop that earns it.
    Price(Charge),
    /// What a click there sets off.
    Blast(Pos),
}

pub fn of(slot: Slot) -> Vec<Page> {
    let page = |title, pictures: [Picture; 3], words| Page {
        title,
        pictures: pictures.map(|(rows, marks)| (field::picture(&rows), marks)),
        words,
    };
    match slot {
        Slot::Mode(mode @ Mode::Classic) => vec![page(text::mode(mode), CLASSIC, text::HOW_TO_CLASSIC)],
        Slot::Mode(mode @ Mode::Arcade) => vec![
            page(text::mode(mode), ARCADE, text::HOW_TO_ARCADE),
            page(text::ARCADE_SCORING, ARCADE_SCORING, text::HOW_TO_ARCADE_SCORING),
        ],
        Slot::Mode(mode @ Mode::Rush) => vec![
            page(text::mode(mode), RUSH, text::HOW_TO_RUSH),
            page(text::RUSH_CHARGES, RUSH_CHARGES, text::HOW_TO_RUSH_CHARGES),
        ],
        Slot::Mode(mode @ Mode::Versus) => vec![page(text::mode(mode), VERSUS, text::HOW_TO_VERSUS)],
        Slot::Puzzle => vec![page(text::PUZZLES, PUZZLES, text::HOW_TO_PUZZLES)],
        Slot::Daily => Vec::new(),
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
const PUZZLES: [Picture; 3] = [
    ([".....", "..2..", ".121.", "31213", "33233"], &[Mark::Aim(Pos::new(2, 1))]),
    ([".....", ".....", ".....", "32...", "321.."], &[Mark::Sign(Pos::new(2, 3), Icon::TakeBack)]),
    (
        [".....", ".....", ".....", "11...", "111.."],
        &[
            Mark::Aim(Pos::new(1, 0)),
            Mark::Sign(Pos::new(1, 3), Icon::Star),
            Mark::Sign(Pos::new(2, 3), Icon::Star),
            Mark::Sign(Pos::new(3, 3), Icon::Star),
        ],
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
const RUSH: [Picture; 3] = [
    (
        [".....", "3...2", "12.31", "23112", "31223"],
        &[Mark::Sign(Pos::new(1, 3), Icon::Raise), Mark::Sign(Pos::new(3, 3), Icon::Raise)],
    ),
    (
        [".....", "2...1", "13.32", "23331", "12312"],
        &[Mark::Charged(Pos::new(2, 1), Charge::Cross), Mark::Aim(Pos::new(3, 1))],
    ),
    (
        CHEQUERED,
        &[
            Mark::Charged(Pos::new(0, 1), Charge::Cross),
            Mark::Charged(Pos::new(3, 1), Charge::Cross),
            Mark::Charged(Pos::new(3, 4), Charge::Cross),
            Mark::Blast(Pos::new(0, 1)),
        ],
    ),
];
const VERSUS: [Picture; 3] = [
    (
        [".....", "2....", "1333.", "23331", "12132"],
        &[Mark::Aim(Pos::new(2, 1)), Mark::Words(Pos::new(3, 4), "+2"), Mark::Sign(Pos::new(4, 4), Icon::Right)],
    ),
    (
        [".....", ".....", "2.11.", "31113", "23122"],
        &[
            Mark::Waiting(4),
            Mark::Sign(Pos::new(2, 4), Icon::Cross),
            Mark::Sign(Pos::new(3, 4), Icon::Cross),
            Mark::Aim(Pos::new(2, 1)),
        ],
    ),
    (
        [".....", ".....", ".....", "3..21", "12312"],
        &[
            Mark::Sign(Pos::new(2, 3), Icon::Trophy),
            Mark::Sign(Pos::new(0, 3), Icon::Star),
            Mark::Sign(Pos::new(4, 3), Icon::Star),
        ],
    ),
];
const MIDDLE: Pos = Pos::new(2, 2);
const CHEQUERED: [&str; 5] = ["23123", "31231", "12312", "23123", "31231"];
const RUSH_CHARGES: [Picture; 3] = [
    (CHEQUERED, &[Mark::Charged(MIDDLE, Charge::Cross), Mark::Blast(MIDDLE), Mark::Price(Charge::Cross)]),
    (CHEQUERED, &[Mark::Charged(MIDDLE, Charge::Bomb), Mark::Blast(MIDDLE), Mark::Price(Charge::Bomb)]),
    (CHEQUERED, &[Mark::Charged(MIDDLE, Charge::Nova), Mark::Blast(MIDDLE), Mark::Price(Charge::Nova)]),
];
