//! Where the board, the figures and the buttons go in a rectangle: whichever way leaves the board largest.

use crate::frame::{Rect, Size};
use crate::rules::Game;
use crate::session::Session;
use crate::store::Slot;
use crate::ui::field::{BORDER, Grid};
use crate::ui::kit::Unit;
use crate::ui::modes;

const SIDEBAR: f32 = 176.0;
const GAP: f32 = 12.0;
const STATS_BAR: f32 = 54.0;
const BUTTON_BAR: f32 = 40.0;
const BAR_GAP: f32 = 8.0;
/// Room for a banner, however thin the board.
const SMALLEST_ZONE: (f32, f32) = (340.0, 260.0);

/// A puzzle's strip, lying down and upright.
const STRIP: (f32, f32) = (56.0, 78.0);
/// A puzzle may have very few blocks, which should still look like blocks.
const LARGEST_PUZZLE_CELL: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    /// Figures and buttons are stacked beside the board.
    Beside,
    /// Figures are in this many rows above it, and buttons in a row below.
    AboveAndBelow { rows: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub grid: Grid,
    /// What the frame goes around: the cells, and the lane of what comes next.
    pub well: Rect,
    /// The framed board, and any room kept around it.
    pub zone: Rect,
    pub stats: Rect,
    pub buttons: Rect,
    /// Over all the rest, for a puzzle's name and text. Empty in other games.
    pub strip: Rect,
    pub arrangement: Arrangement,
}

impl Layout {
    /// All of a window but its margins and footer.
    pub fn room_in(window: Size) -> Rect {
        let unit = Unit::of(window);
        let mut room = window.rect().inset(unit.px(GAP), 0);
        room.cut_top(unit.px(10.0));
        room.cut_bottom(unit.footer());
        room
    }

    pub fn in_window(window: Size, session: &Session) -> Layout {
        let (mut room, unit) = (Layout::room_in(window), Unit::of(window));
        if session.slot() != Slot::Puzzle {
            return Layout::new(room, unit, session.game());
        }
        let (height, gap) = (unit.px(if unit.is_portrait { STRIP.1 } else { STRIP.0 }), unit.px(BAR_GAP));
        room.cut_top(height + gap);
        let layout = Layout::fit(room, unit, session.game(), unit.px(LARGEST_PUZZLE_CELL));
        let Layout { stats, zone, buttons, .. } = layout;
        let strip = Rect::new(stats.x, stats.y - gap - height, zone.right().max(buttons.right()) - stats.x, height);
        Layout { strip, ..layout }
    }

    pub fn new(room: Rect, unit: Unit, game: &Game) -> Layout {
        Layout::fit(room, unit, game, i32::MAX)
    }

    fn fit(room: Rect, unit: Unit, game: &Game, largest_cell: i32) -> Layout {
        let (gap, border, sidebar) = (unit.px(GAP), unit.px(BORDER), unit.px(SIDEBAR));
        let stat_rows = if unit.is_portrait { 2 } else { 1 };
        let (stats_bar, button_bar) = (unit.px(STATS_BAR * stat_rows as f32), unit.px(BUTTON_BAR));

        let (left, under) = modes::playable(game).lanes();
        let (columns, rows) = (i32::from(game.board().width()), i32::from(game.board().height()));
        let cell_in = |w: i32, h: i32| {
            let (w, h) = ((w - 2 * border) as f32, (h - 2 * border) as f32);
            ((w / (columns as f32 + left)).min(h / (rows as f32 + under)) as i32).clamp(1, largest_cell)
        };
        let bars = stats_bar + button_bar + 2 * unit.px(BAR_GAP);
        let beside = if unit.is_portrait { 0 } else { cell_in(room.w - sidebar - gap, room.h) };
        let between = cell_in(room.w, room.h - bars);
        let cell = beside.max(between);
        let lane = |cells: f32| (cells * cell as f32).round() as i32;
        let well = Size::new(cell * columns + lane(left), cell * rows + lane(under));
        let zone = Size::new(
            (well.w + 2 * border).max(unit.px(SMALLEST_ZONE.0)),
            (well.h + 2 * border).max(unit.px(SMALLEST_ZONE.1)),
        );

        let (arrangement, zone, stats, buttons) = if beside >= between {
            let sidebars = if zone.w + 2 * (sidebar + gap) <= room.w { 2 } else { 1 };
            let mut all = room.centered(zone.w + sidebars * (sidebar + gap), zone.h.max(unit.px(550.0)).min(room.h));
            let stats = all.cut_left(sidebar);
            all.cut_left(gap);
            let zone = all.cut_left(zone.w).centered(zone.w, zone.h);
            (Arrangement::Beside, zone, stats, if sidebars == 2 { all.cut_right(sidebar) } else { stats })
        } else {
            let mut all = room.centered(zone.w.max(unit.px(720.0)).min(room.w), zone.h + bars);
            let (stats, buttons) = (all.cut_top(stats_bar), all.cut_bottom(button_bar));
            (Arrangement::AboveAndBelow { rows: stat_rows }, all.centered(zone.w, zone.h), stats, buttons)
        };
        let well = zone.centered(well.w, well.h);
        let cells = { well }.cut_right(cell * columns).cut_top(cell * rows);
        Layout { grid: Grid { rect: cells, cell }, well, zone, stats, buttons, strip: Rect::default(), arrangement }
    }
}
