//! Recent scores as bars, the latest at the right.

use crate::frame::{Edge, Icon, Rect, Rgba};
use crate::rules::Score;
use crate::store::Played;
use crate::ui::kit::style::{CAPTION, GREEN, RIM};
use crate::ui::kit::{Canvas, Span};
use crate::ui::play::medal_color;
use crate::ui::text;

pub const BARS: usize = 30;
/// With fewer games the bars are wider, down to this many across.
const FEWEST_PLACES: usize = 12;

pub fn draw(c: &mut Canvas, area: Rect, games: &[Played]) {
    let [heading, well] = c.rows(area, 4.0, [Span::Units(18.0), Span::REST]);
    c.text(heading, text::RECENT_SCORES, CAPTION.left());
    c.well(well);
    let top = round_up(games.iter().map(|game| game.score).max().unwrap_or(0));
    let mut inside = well.inset(c.px(10.0), c.px(12.0));
    // Room for a medal over the tallest bar.
    inside.cut_top(c.px(14.0));
    let labels = Span::Pixels(c.measure(text::number(top), CAPTION));
    let [scale, bars] = c.columns(inside, 8.0, [labels, Span::REST]);
    let height_of = |score: Score| (bars.h as f64 * score.max(0) as f64 / top as f64) as i32;
    for mark in [0, top / 2, top] {
        let line = Rect { y: bars.bottom() - height_of(mark), h: c.px(1.0), ..bars };
        c.fill(line, 0, RIM.faded(0.25));
        c.text(Rect { x: scale.x, w: scale.w, ..line }, text::number(mark), CAPTION.right());
    }
    for (index, game) in games.iter().enumerate() {
        let mut column = bars.column(index, games.len().max(FEWEST_PLACES), c.px(4.0));
        let color = if game.cleared { GREEN } else { Rgba::hex(0x9d8cff) };
        c.shape(
            column.cut_bottom(height_of(game.score).max(c.px(2.0))),
            c.px(3.0),
            Edge::Filled,
            color,
            color.faded(0.6),
        );
        if let Some(medal) = game.medal {
            c.icon(
                column.cut_bottom(c.px(20.0)),
                c.px(16.0).min(column.w + c.px(3.0)),
                Icon::Medal,
                medal_color(medal),
            );
        }
    }
}

/// To a round number whose half is round too.
fn round_up(score: Score) -> Score {
    let round = (0..18).flat_map(|zeros| [10, 12, 16, 20, 30, 40, 50, 60, 80].map(|lead| lead * Score::pow(10, zeros)));
    { round }.find(|&round| round >= score).unwrap_or(Score::MAX)
}
