//! How to play, in pages of three pictures.

use crate::frame::{Icon, Point, Rect};
use crate::input::Device;
use crate::rules::rush::{Charge, Clearing, Field, RushRules};
use crate::rules::versus::Side;
use crate::rules::{Board, Mode, Pos, Rules};
use crate::session::Profile;
use crate::settings::Action;
use crate::store::Slot;
use crate::ui::field::Grid;
use crate::ui::kit::style::{BODY, GOLD, HEADING, INK, NOTE, RED, SHADOW, SMALL_LABEL};
use crate::ui::kit::{Canvas, Controls, Span, cycle};
use crate::ui::play::versus::{attack_block, tint};
use crate::ui::scene::{Context, Press, Request, Scene, Screen, back, menu_prompts, page_shortcut};
use crate::ui::{field, text};

pub struct HowTo {
    pages: Vec<Page>,
    page: usize,
    /// Those that a game would have.
    rush: RushRules,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Page,
    Turn(i8),
    Back,
}

impl HowTo {
    /// Opens at what was played last.
    pub fn new(profile: &Profile) -> HowTo {
        let played = Some(profile.last_played()).filter(|&slot| !of(slot).is_empty());
        let earlier = Slot::all().take_while(|&slot| played.is_some_and(|played| slot != played));
        let rush = match &profile.difficulty(Mode::Rush).rules {
            Rules::Rush(rules) => rules.clone(),
            Rules::Classic(_) | Rules::Arcade(_) | Rules::Versus(_) => RushRules::default(),
        };
        HowTo { rush, pages: Slot::all().flat_map(of).collect(), page: earlier.flat_map(of).count() }
    }
}

/// The picture goes over its words, or in an upright window beside them.
fn draw_card(
    c: &mut Canvas,
    card: Rect,
    (board, marks): &(Board, &[Mark]),
    (heading, caption): (text::Message, text::Message),
    rush: &RushRules,
) {
    let inside = c.padded_panel(card);
    let [well, words] = if c.unit.is_portrait {
        c.columns(inside, 16.0, [Span::Pixels(inside.h.min(inside.w * 9 / 20)), Span::REST])
    } else {
        c.rows(inside, 8.0, [Span::Pixels(inside.w.min(inside.h - c.px(140.0))), Span::REST])
    };
    let well = well.centered(well.w.min(well.h), well.w.min(well.h));
    let grid = Grid::fit(board, well.grow(-c.px(6.0)));
    c.well(well);
    field::still(c, board, grid);
    marks.iter().for_each(|&mark| draw_mark(c, board, marks, grid, mark, rush));

    let style = if c.unit.is_portrait { BODY } else { NOTE.colored(INK) };
    let (title, lines) = (c.px(36.0), c.paragraph_height(words.w, caption, style));
    let words = if c.unit.is_portrait { words.centered(words.w, (title + lines).min(words.h)) } else { words };
    let [top, rest] = c.rows(words, 0.0, [Span::Pixels(title), Span::REST]);
    c.text(top, heading, HEADING.colored(GOLD));
    c.paragraph(rest, caption, style);
}

fn draw_mark(c: &mut Canvas, board: &Board, marks: &[Mark], grid: Grid, mark: Mark, rush: &RushRules) {
    match mark {
        Mark::Aim(pos) => {
            board.group_at(pos).iter().for_each(|group| field::outline(c, grid, group));
            let tip = grid.cell_rect(pos).shift(grid.cell / 3, grid.cell / 3);
            c.icon(tip.shift(c.px(1.0), c.px(1.5)), grid.cell + c.px(5.0), Icon::Pointer, SHADOW);
            c.icon(tip, grid.cell, Icon::Pointer, INK);
        }
        Mark::Sign(pos, icon) => {
            c.icon(grid.cell_rect(pos), if icon == Icon::Trophy { 2 * grid.cell } else { grid.cell }, icon, GOLD)
        }
        Mark::Words(pos, words) => drop(c.text(grid.cell_rect(pos), words, HEADING.colored(GOLD).with_halo())),
        Mark::Charged(pos, charge) => {
            board.get(pos).into_iter().for_each(|color| field::charged_block(c, grid.cell_rect(pos), color, charge));
        }
        Mark::Blast(pos) => {
            let charges =
                marks.iter().filter_map(|&it| if let Mark::Charged(at, kind) = it { Some((at, kind)) } else { None });
            // A bomb of the usual size would cover the whole picture.
            let rules = RushRules { bomb_radius: 2, ..RushRules::default() };
            let clearing = Clearing::of(&Field::with_charges(board.clone(), charges.collect()), pos, &rules, 1);
            clearing
                .iter()
                .for_each(|clearing| field::draw_cleared(c, board, clearing, &|pos| grid.cell_rect(pos), 1.0));
        }
        Mark::Price(charge) => {
            let words = text::pop_at_least(rush.size_for(charge));
            let (width, height) = ((c.measure(&words, SMALL_LABEL) + c.px(20.0)).min(grid.rect.w), c.px(22.0));
            let tag = Rect::around(Point { y: grid.rect.bottom() + c.px(2.0), ..grid.rect.center() }, width, height);
            c.fill(tag, height, SHADOW);
            c.ring(tag, height, c.px(1.3), GOLD);
            c.text(tag.inset(c.px(8.0), 0), words, SMALL_LABEL);
        }
        Mark::Waiting(count) => {
            for cell in (0..count).map(|col| grid.cell_rect(Pos::new(col, board.height() - 1))) {
                attack_block(c, cell.grow(-cell.w / 6), tint(Side::Right));
            }
        }
        Mark::Room(col) => field::mark_column(c, grid, col, Icon::Warning, RED),
        Mark::Paid(col) => field::mark_column(c, grid, col, Icon::Star, GOLD),
    }
}

impl Scene for HowTo {
    type Button = Button;
    const SCREEN: Screen = Screen::HowTo;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let page = &self.pages[self.page];
        let [body, buttons] = c.page(text::HOW_TO_PLAY, 820.0);
        let [pager, cards] = c.rows(body, 12.0, [Span::Units(38.0), Span::REST]);
        ui.pager(c, c.narrowed(pager, 280.0), Button::Page, page.title);
        let cards = c.lengthwise(cards, 12.0, [Span::REST; 3]);
        for ((card, picture), words) in cards.into_iter().zip(&page.pictures).zip(page.words) {
            draw_card(c, card, picture, words, &self.rush);
        }
        ui.button_row(c, buttons, &[back(Button::Back)]);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, press: Press, _: &mut Context) -> Option<Request> {
        match button {
            Button::Page => self.page = cycle(self.page, press.gesture.step(), self.pages.len()),
            Button::Turn(step) => self.page = cycle(self.page, step, self.pages.len()),
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        page_shortcut(action, Button::Turn, Button::Back)
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(Button::Page)
    }
}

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
