//! Where the board, the figures and the buttons go: whichever way leaves the board largest.

use super::canvas::Unit;
use super::field::{BORDER, ENTRY, Grid};
use crate::frame::{Rect, Size};
use crate::game::{Game, Mode};

const SIDEBAR: f32 = 176.0;
const GAP: f32 = 12.0;
const STATS_BAR: f32 = 54.0;
const BUTTON_BAR: f32 = 40.0;
/// Room for a banner, however thin the board.
const SMALLEST_ZONE: (f32, f32) = (340.0, 210.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    /// Figures and buttons are stacked beside the board.
    Beside,
    /// Figures are in a row above it, and buttons in a row below.
    AboveAndBelow,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub grid: Grid,
    /// What the frame goes around: the cells, and in Arcade the lane of the next column.
    pub well: Rect,
    /// The framed board, and any room kept around it.
    pub zone: Rect,
    pub stats: Rect,
    pub buttons: Rect,
    pub flow: Flow,
}

impl Layout {
    /// `footer` is the height kept free at the bottom, in layout units.
    pub fn new(window: Size, game: &Game, footer: f32) -> Layout {
        let unit = Unit::of(window);
        let (gap, border, sidebar) = (unit.px(GAP), unit.px(BORDER), unit.px(SIDEBAR));
        let (stats_bar, button_bar) = (unit.px(STATS_BAR), unit.px(BUTTON_BAR));
        let mut room = window.rect().inset(gap, 0);
        room.cut_top(unit.px(10.0));
        room.cut_bottom(unit.px(footer + 2.0));

        let lane = if game.mode() == Mode::Arcade { ENTRY } else { 0.0 };
        let (columns, rows) = (i32::from(game.board().width()), i32::from(game.board().height()));
        let cell_in = |w: i32, h: i32| {
            (((w - 2 * border) as f32 / (columns as f32 + lane)) as i32).min((h - 2 * border) / rows).max(1)
        };
        let bars = stats_bar + button_bar + 2 * unit.px(8.0);
        let (beside, between) = (cell_in(room.w - sidebar - gap, room.h), cell_in(room.w, room.h - bars));
        let cell = beside.max(between);
        let well = Size::new(cell * columns + (lane * cell as f32).round() as i32, cell * rows);
        let zone = Size::new(
            (well.w + 2 * border).max(unit.px(SMALLEST_ZONE.0)),
            (well.h + 2 * border).max(unit.px(SMALLEST_ZONE.1)),
        );

        let (flow, zone, stats, buttons) = if beside >= between {
            let sidebars = if zone.w + 2 * (sidebar + gap) <= room.w { 2 } else { 1 };
            let mut all = room.centered(zone.w + sidebars * (sidebar + gap), zone.h.max(unit.px(550.0)).min(room.h));
            let stats = all.cut_left(sidebar);
            all.cut_left(gap);
            let zone = all.cut_left(zone.w).centered(zone.w, zone.h);
            (Flow::Beside, zone, stats, if sidebars == 2 { all.cut_right(sidebar) } else { stats })
        } else {
            let mut all = room.centered(zone.w.max(unit.px(720.0)), zone.h + bars);
            let (stats, buttons) = (all.cut_top(stats_bar), all.cut_bottom(button_bar));
            (Flow::AboveAndBelow, all.centered(zone.w, zone.h), stats, buttons)
        };
        let well = zone.centered(well.w, well.h);
        Layout { grid: Grid { rect: { well }.cut_right(cell * columns), cell }, well, zone, stats, buttons, flow }
    }
}
