use super::{Nav, Scene, Screen};
use crate::frame::Icon;
use crate::game::Mode;
use crate::rules::{Board, Pos};
use crate::settings::Action;
use crate::ui::canvas::Canvas;
use crate::ui::control::{Intent, Press};
use crate::ui::field::{self, Grid};
use crate::ui::model::Model;
use crate::ui::style::{BODY, GOLD, INK, LABEL, RED, SHADOW};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

/// What is drawn over a picture's blocks.
#[derive(Clone, Copy)]
enum Mark {
    Aim(Pos),
    Sign(Pos, Icon),
    Room(u8),
    Paid(u8),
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

/// Three pictures for each mode.
pub struct HowTo {
    mode: Mode,
    pictures: [(Board, &'static [Mark]); 3],
}

impl HowTo {
    pub fn new(mode: Mode) -> HowTo {
        let pictures = if mode == Mode::Classic { CLASSIC } else { ARCADE };
        HowTo { mode, pictures: pictures.map(|(rows, marks)| (field::picture(&rows), marks)) }
    }
}

fn draw_mark(c: &mut Canvas, board: &Board, grid: Grid, mark: Mark) {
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
        Mark::Room(col) => field::mark_column(c, grid, col, Icon::Warning, RED),
        Mark::Paid(col) => field::mark_column(c, grid, col, Icon::Star, GOLD),
    }
}

impl Scene for HowTo {
    fn screen(&self) -> Screen {
        Screen::HowTo
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        c.title(text::HOW_TO_PLAY);
        let stepper = c.at(270.0, 72.0, 260.0, 38.0);
        c.panel(stepper);
        c.stepper(stepper, stepper, Press::Page, text::mode(self.mode));
        let captions = if self.mode == Mode::Classic { text::HOW_TO_CLASSIC } else { text::HOW_TO_ARCADE };
        for (index, ((board, marks), (heading, caption))) in self.pictures.iter().zip(captions).enumerate() {
            let x = 28.0 + 253.0 * index as f32;
            c.panel(c.at(x, 126.0, 238.0, 372.0));
            let well = c.at(x + 16.0, 142.0, 206.0, 206.0);
            let grid = Grid::fit(board, well.grow(-c.px(6.0)));
            c.well(well);
            field::still(c, board, grid);
            marks.iter().for_each(|&mark| draw_mark(c, board, grid, mark));
            c.text(c.at(x + 10.0, 356.0, 218.0, 36.0), heading, LABEL.sized(20.0).colored(GOLD));
            c.paragraph(c.at(x + 14.0, 392.0, 210.0, 104.0), caption, BODY.sized(14.5));
        }
        c.button(c.at(310.0, 514.0, 180.0, 44.0), Choice::BACK);
        prompts::menu(c, model);
    }

    fn handle(&mut self, _: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Step(Press::Page, _) => *self = HowTo::new(super::other_mode(self.mode)),
            Intent::Act(Action::Back) => return Nav::Pop,
            _ => {}
        }
        Nav::Stay
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::Page)
    }
}
