//! Where the fields, the figures and the buttons go in a rectangle: whichever way leaves the fields largest.

use crate::frame::{Rect, Size};
use crate::rules::Game;
use crate::rules::versus::{Side, VersusRules};
use crate::session::Session;
use crate::store::Slot;
use crate::ui::field::{BORDER, ENTRY, Grid};
use crate::ui::kit::{Canvas, Span, Unit};
use crate::ui::modes;

const SIDEBAR: f32 = 176.0;
const GAP: f32 = 12.0;
const STATS_BAR: f32 = 54.0;
const BUTTON_BAR: f32 = 40.0;
/// Between a field and the bars around it.
const PAD: f32 = 8.0;
/// Room for a banner, however thin the board.
const SMALLEST_ZONE: (f32, f32) = (340.0, 260.0);

/// A puzzle's strip, lying down and upright.
const STRIP: (f32, f32) = (56.0, 78.0);
/// Climb's panel: its width lying down, and upright the height of its head and of each row of perks.
const BUILD: (f32, f32, f32) = (216.0, 68.0, 62.0);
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
    /// Over all the rest, for a puzzle's name and text. In Climb it is the panel of perks. Empty in other games.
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
        let (height, gap) = (unit.px(if unit.is_portrait { STRIP.1 } else { STRIP.0 }), unit.px(PAD));
        room.cut_top(height + gap);
        let layout = Layout::fit(room, unit, session.game(), unit.px(LARGEST_PUZZLE_CELL));
        let Layout { stats, zone, buttons, .. } = layout;
        let strip = Rect::new(stats.x, stats.y - gap - height, zone.right().max(buttons.right()) - stats.x, height);
        Layout { strip, ..layout }
    }

    pub fn new(room: Rect, unit: Unit, game: &Game) -> Layout {
        if game.climb().is_some() {
            Layout::with_build(room, unit, game)
        } else {
            Layout::fit(room, unit, game, i32::MAX)
        }
    }

    /// Climb's panel goes right of all the rest, or upright between the figures and the field.
    fn with_build(mut room: Rect, unit: Unit, game: &Game) -> Layout {
        let gap = unit.px(PAD);
        if unit.is_portrait {
            let rows = game.climb().map_or(0, |run| run.perks().len()) / 2 + 1;
            let height = unit.px(BUILD.1 + BUILD.2 * rows as f32);
            room.cut_top(height + gap);
            let layout = Layout::fit(room, unit, game, i32::MAX);
            let stats = layout.stats.shift(0, -height - gap);
            return Layout { stats, strip: Rect { y: stats.bottom() + gap, h: height, ..stats }, ..layout };
        }
        // Wider, the buttons would get a sidebar of their own.
        let mut room = room.centered(room.w.min(unit.px(900.0)), room.h);
        let column = room.cut_right(unit.px(BUILD.0) + gap);
        let layout = Layout::fit(room, unit, game, i32::MAX);
        let strip = column.centered(unit.px(BUILD.0), room.h.min(unit.px(560.0)));
        Layout { strip: Rect { x: layout.zone.right().max(layout.buttons.right()) + gap, ..strip }, ..layout }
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
        let bars = stats_bar + button_bar + 2 * unit.px(PAD);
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

const TRAY: f32 = 34.0;
/// A player's card: as a strip over the field, and at its largest, beside it or in an upright window.
const FLAT_CARD: f32 = 40.0;
const CARD: (f32, f32) = (136.0, 330.0);
/// The scoreboard's width between the fields, and its height over them.
const SCOREBOARD: (f32, f32) = (96.0, 58.0);
const TALLEST_SCOREBOARD: f32 = 300.0;
/// Room for a card and a tray, however thin the field.
const NARROWEST: f32 = 165.0;

#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub grid: Grid,
    /// What the frame goes around: the cells, and the lane of the next row.
    pub well: Rect,
    /// The framed field, and any room kept beside it.
    pub zone: Rect,
    pub tray: Rect,
    pub card: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct MatchLayout {
    pub places: [Place; 2],
    pub scoreboard: Rect,
}

/// Sizes a field of these rules.
struct Fitter<'a> {
    rules: &'a VersusRules,
    unit: Unit,
}

impl Fitter<'_> {
    /// The largest at which the field and its tray fit.
    fn cell(&self, w: i32, h: i32) -> i32 {
        let (border, tray) = (2 * self.unit.px(BORDER), self.unit.px(TRAY + PAD / 2.0));
        let down = (h - border - tray) as f32 / (f32::from(self.rules.height) + ENTRY);
        ((w - border) / i32::from(self.rules.width)).min(down as i32).max(1)
    }

    fn well(&self, cell: i32) -> Size {
        let lane = (ENTRY * cell as f32).round() as i32;
        Size::new(cell * i32::from(self.rules.width), cell * i32::from(self.rules.height) + lane)
    }

    /// Of the field and its tray.
    fn size(&self, cell: i32) -> Size {
        let (well, border) = (self.well(cell), 2 * self.unit.px(BORDER));
        Size::new((well.w + border).max(self.unit.px(NARROWEST)), well.h + border + self.unit.px(TRAY + PAD / 2.0))
    }

    /// At the top of `area`.
    fn place(&self, cell: i32, mut area: Rect, card: Rect) -> Place {
        let (size, well) = (self.size(cell), self.well(cell));
        let mut zone = area.cut_top(size.h).centered(size.w, size.h);
        let tray = Rect { h: self.unit.px(TRAY), ..zone.cut_top(self.unit.px(TRAY + PAD / 2.0)) };
        let well = zone.centered(well.w, well.h);
        let grid = Grid { rect: Rect { h: cell * i32::from(self.rules.height), ..well }, cell };
        Place { grid, well, zone, tray, card }
    }

    /// With a card of this height over it.
    fn under_card(&self, cell: i32, mut area: Rect, height: i32) -> Place {
        let card = area.cut_top(height).centered(self.size(cell).w, height);
        area.cut_top(self.unit.px(PAD / 2.0));
        self.place(cell, area, card)
    }
}

impl MatchLayout {
    pub fn new(room: Rect, unit: Unit, rules: &VersusRules) -> MatchLayout {
        let fitter = Fitter { rules, unit };
        match (unit.is_portrait, rules.rival) {
            (false, _) => MatchLayout::lying(room, &fitter),
            (true, None) => MatchLayout::upright(room, &fitter),
            (true, Some(_)) => MatchLayout::upright_alone(room, &fitter),
        }
    }

    /// Takes the place for a button off the scoreboard's end. Over the fields it is square.
    pub fn cut_button(&mut self, c: &Canvas) -> Rect {
        let area = self.scoreboard;
        let [rest, button] = if area.h > c.px(SCOREBOARD.1) {
            c.rows(area, PAD, [Span::REST, Span::BUTTON])
        } else {
            c.columns(area, PAD, [Span::REST, Span::Pixels(area.h)])
        };
        self.scoreboard = rest;
        button
    }

    /// The scoreboard is between the fields. The cards are beside them, unless that leaves the fields much smaller.
    fn lying(room: Rect, fitter: &Fitter) -> MatchLayout {
        let px = |units| fitter.unit.px(units);
        let (between, card_width, strip) =
            (px(SCOREBOARD.0 + 2.0 * PAD), px(CARD.0 + PAD), px(FLAT_CARD) + px(PAD / 2.0));
        let half = (room.w - between) / 2;
        let (beside, under) = (fitter.cell(half - card_width, room.h), fitter.cell(half, room.h - strip));
        let is_beside = 20 * beside >= 19 * under;
        let cell = if is_beside { beside } else { under };
        let size = fitter.size(cell);
        let height = (size.h + if is_beside { 0 } else { strip }).max(px(CARD.1)).min(room.h);
        let mut all = room.centered(2 * size.w + between, height);
        let areas = [all.cut_left(size.w), all.cut_right(size.w)];
        let places = Side::BOTH.map(|side| {
            let area = areas[side];
            let x = [area.x - card_width, area.right() + px(PAD)][side];
            let card = Rect::new(x, area.y, px(CARD.0), px(CARD.1));
            if is_beside { fitter.place(cell, area, card) } else { fitter.under_card(cell, area, px(FLAT_CARD)) }
        });
        MatchLayout { places, scoreboard: all.centered(px(SCOREBOARD.0), px(TALLEST_SCOREBOARD)) }
    }

    /// The cards take up the height that the fields cannot.
    fn upright(room: Rect, fitter: &Fitter) -> MatchLayout {
        let px = |units| fitter.unit.px(units);
        let height = room.h - px(SCOREBOARD.1) - px(PAD) - px(PAD / 2.0);
        let cell = fitter.cell((room.w - px(PAD)) / 2, height - px(FLAT_CARD));
        let card = (height - fitter.size(cell).h).min(px(CARD.1));
        let mut all = room.centered(room.w, room.h - (height - fitter.size(cell).h - card));
        let scoreboard = all.cut_top(px(SCOREBOARD.1));
        all.cut_top(px(PAD));
        MatchLayout {
            places: [0, 1].map(|index| fitter.under_card(cell, all.column(index, 2, px(PAD)), card)),
            scoreboard,
        }
    }

    /// The computer's field is only to be glanced at, so it leaves most of the width to the player's.
    fn upright_alone(room: Rect, fitter: &Fitter) -> MatchLayout {
        let px = |units| fitter.unit.px(units);
        let (narrow, under_card) = (px(NARROWEST), room.h - px(FLAT_CARD) - px(PAD / 2.0));
        let below = px(TALLEST_SCOREBOARD) + px(PAD);
        let cells = [fitter.cell(room.w - narrow - px(PAD), under_card), fitter.cell(narrow, under_card - below)];
        let fields = fitter.size(cells[0]).h.max(fitter.size(cells[1]).h + below);
        let card = (px(FLAT_CARD) + under_card - fields).min(px(CARD.1 / 2.0));
        let mut all = room.centered(room.w, card + px(PAD / 2.0) + fields);
        let mut column = all.cut_right(narrow);
        all.cut_right(px(PAD));
        let places = [fitter.under_card(cells[0], all, card), fitter.under_card(cells[1], column, card)];
        MatchLayout { places, scoreboard: column.cut_bottom(px(TALLEST_SCOREBOARD)) }
    }
}
