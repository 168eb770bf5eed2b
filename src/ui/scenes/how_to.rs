//! How to play, in pages of three pictures.

use crate::rules::rush::{Clearing, Field, RushRules};
use crate::rules::versus::Side;
use crate::store::Slot;
use crate::ui::avatar::{attack_block, tint};
use crate::ui::field::{self, Grid};
use crate::ui::modes::{self, Example, Mark, Page};
use crate::ui::scene::*;
use crate::ui::text;

pub struct HowTo {
    pages: Vec<(&'static Page, [Board; 3])>,
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Page,
    Back,
}

impl HowTo {
    /// Opens at what was played last.
    pub fn new(profile: &Profile) -> HowTo {
        let of = |slot| modes::of(slot).how_to;
        let played = Some(profile.last_played()).filter(|&slot| !of(slot).is_empty());
        let earlier = Slot::all().take_while(|&slot| played.is_some_and(|played| slot != played));
        let with_boards = |page: &'static Page| (page, page.1.map(|(_, rows, _)| field::picture(&rows)));
        HowTo { pages: Slot::all().flat_map(of).map(with_boards).collect(), page: earlier.flat_map(of).count() }
    }
}

/// The picture goes over its words, or in an upright window beside them.
fn draw_card(c: &mut Canvas, card: Rect, board: &Board, ([heading, caption], _, marks): Example, profile: &Profile) {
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
    marks.iter().for_each(|&mark| draw_mark(c, board, marks, grid, mark, profile));

    let style = if c.unit.is_portrait { BODY } else { NOTE.colored(INK) };
    let (title, lines) = (c.px(36.0), c.paragraph_height(words.w, caption, style));
    let words = if c.unit.is_portrait { words.centered(words.w, (title + lines).min(words.h)) } else { words };
    let [top, rest] = c.rows(words, 0.0, [Span::Pixels(title), Span::REST]);
    c.text(top, heading, HEADING.colored(GOLD));
    c.paragraph(rest, caption, style);
}

fn draw_mark(c: &mut Canvas, board: &Board, marks: &[Mark], grid: Grid, mark: Mark, profile: &Profile) {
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
            let mut rules = RushRules::default();
            rules.charges.bomb_radius = 2;
            let clearing = Clearing::of(&Field::with_charges(board.clone(), charges.collect()), pos, &rules, 1);
            clearing
                .iter()
                .for_each(|clearing| field::draw_cleared(c, board, clearing, &|pos| grid.cell_rect(pos), 1.0));
        }
        Mark::Price(charge) => {
            let words = text::pop_at_least(modes::rush::size_for(charge, profile));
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
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Page);
    const FIRST_FOCUS: Option<Button> = Some(Button::Page);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let ((title, examples), boards) = &self.pages[self.page];
        let [body, buttons] = c.page(text::HOW_TO_PLAY, 820.0);
        let [pager, cards] = c.rows(body, 12.0, [Span::Units(38.0), Span::REST]);
        ui.pager(c, c.narrowed(pager, 280.0), Button::Page, title);
        let cards = c.lengthwise(cards, 12.0, [Span::REST; 3]);
        for ((card, board), &example) in cards.into_iter().zip(boards).zip(examples) {
            draw_card(c, card, board, example, profile);
        }
        ui.button_row(c, buttons, &[back(Button::Back)]);
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, gesture: Gesture, _: &mut Context) -> Option<Request> {
        match button {
            Button::Page => self.page = gesture.turned(self.page, self.pages.len()),
            Button::Back => return Some(Request::Back),
        }
        None
    }
}
