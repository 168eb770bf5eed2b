//! Where the two fields go in a rectangle, and what stands around them.

use crate::frame::{Rect, Size};
use crate::rules::versus::{Side, VersusRules};
use crate::ui::field::{BORDER, ENTRY, Grid};
use crate::ui::kit::{Canvas, Span, Unit};

const GAP: f32 = 8.0;
const TRAY: f32 = 34.0;
/// A player's card: as a strip over the field, and at its largest, beside it or in an upright window.
const STRIP: f32 = 40.0;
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
        let (border, tray) = (2 * self.unit.px(BORDER), self.unit.px(TRAY + GAP / 2.0));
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
        Size::new((well.w + border).max(self.unit.px(NARROWEST)), well.h + border + self.unit.px(TRAY + GAP / 2.0))
    }

    /// At the top of `area`.
    fn place(&self, cell: i32, mut area: Rect, card: Rect) -> Place {
        let (size, well) = (self.size(cell), self.well(cell));
        let mut zone = area.cut_top(size.h).centered(size.w, size.h);
        let tray = Rect { h: self.unit.px(TRAY), ..zone.cut_top(self.unit.px(TRAY + GAP / 2.0)) };
        let well = zone.centered(well.w, well.h);
        let grid = Grid { rect: Rect { h: cell * i32::from(self.rules.height), ..well }, cell };
        Place { grid, well, zone, tray, card }
    }

    /// With a card of this height over it.
    fn under_card(&self, cell: i32, mut area: Rect, height: i32) -> Place {
        let card = area.cut_top(height).centered(self.size(cell).w, height);
        area.cut_top(self.unit.px(GAP / 2.0));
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
            c.rows(area, GAP, [Span::REST, Span::BUTTON])
        } else {
            c.columns(area, GAP, [Span::REST, Span::Pixels(area.h)])
        };
        self.scoreboard = rest;
        button
    }

    /// The scoreboard is between the fields. The cards are beside them, unless that leaves the fields much smaller.
    fn lying(room: Rect, fitter: &Fitter) -> MatchLayout {
        let px = |units| fitter.unit.px(units);
        let (between, card_width, strip) = (px(SCOREBOARD.0 + 2.0 * GAP), px(CARD.0 + GAP), px(STRIP) + px(GAP / 2.0));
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
            let x = [area.x - card_width, area.right() + px(GAP)][side];
            let card = Rect::new(x, area.y, px(CARD.0), px(CARD.1));
            if is_beside { fitter.place(cell, area, card) } else { fitter.under_card(cell, area, px(STRIP)) }
        });
        MatchLayout { places, scoreboard: all.centered(px(SCOREBOARD.0), px(TALLEST_SCOREBOARD)) }
    }

    /// The cards take up the height that the fields cannot.
    fn upright(room: Rect, fitter: &Fitter) -> MatchLayout {
        let px = |units| fitter.unit.px(units);
        let height = room.h - px(SCOREBOARD.1) - px(GAP) - px(GAP / 2.0);
        let cell = fitter.cell((room.w - px(GAP)) / 2, height - px(STRIP));
        let card = (height - fitter.size(cell).h).min(px(CARD.1));
        let mut all = room.centered(room.w, room.h - (height - fitter.size(cell).h - card));
        let scoreboard = all.cut_top(px(SCOREBOARD.1));
        all.cut_top(px(GAP));
        MatchLayout {
            places: [0, 1].map(|index| fitter.under_card(cell, all.column(index, 2, px(GAP)), card)),
            scoreboard,
        }
    }

    /// The computer's field is only to be glanced at, so it leaves most of the width to the player's.
    fn upright_alone(room: Rect, fitter: &Fitter) -> MatchLayout {
        let px = |units| fitter.unit.px(units);
        let (narrow, under_card) = (px(NARROWEST), room.h - px(STRIP) - px(GAP / 2.0));
        let below = px(TALLEST_SCOREBOARD) + px(GAP);
        let cells = [fitter.cell(room.w - narrow - px(GAP), under_card), fitter.cell(narrow, under_card - below)];
        let fields = fitter.size(cells[0]).h.max(fitter.size(cells[1]).h + below);
        let card = (px(STRIP) + under_card - fields).min(px(CARD.1 / 2.0));
        let mut all = room.centered(room.w, card + px(GAP / 2.0) + fields);
        let mut column = all.cut_right(narrow);
        all.cut_right(px(GAP));
        let places = [fitter.under_card(cells[0], all, card), fitter.under_card(cells[1], column, card)];
        MatchLayout { places, scoreboard: column.cut_bottom(px(TALLEST_SCOREBOARD)) }
    }
}
