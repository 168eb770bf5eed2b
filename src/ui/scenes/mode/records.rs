//! Lifetime figures, and a chart of the last scores.

use crate::session::Record;
use crate::store::{Medal, Played, Slot};
use crate::ui::play::medal_color;
use crate::ui::prelude::*;
use crate::ui::text;

const AVERAGE_OF: usize = 10;

pub fn draw(c: &mut Canvas, panel: Rect, record: &Record, profile: &Profile) {
    let (inside, level) = (c.padded_panel(panel), record.most(|game| game.level));
    if record.games.is_empty() {
        c.text(inside, text::NO_RECORDS, BODY.colored(SOFT));
        return;
    }
    let count = if level > 0 { 6 } else { 7 } + usize::from(record.slot == Slot::Daily);
    let (mut tiles, chart) = Tiles::atop(c, inside, count.div_ceil(2), count);
    tiles.figure(c, text::BEST_SCORE, text::number(record.most(|game| game.score)), HEADING.colored(GOLD));
    tiles.figure(c, text::RECENT_AVERAGE, text::number(record.average(AVERAGE_OF)), HEADING);
    tiles.figure(c, text::GAMES_CAPTION, text::number(record.games.len() as i64), HEADING);
    tiles.figure(c, text::TIME_PLAYED, text::clock(record.time()), HEADING);
    tiles.figure(c, text::BEST_MOVE, text::blocks(record.most(|game| game.best_move)), HEADING);
    if level > 0 {
        let caption = if record.slot == Slot::Mode(Mode::Climb) { text::HIGHEST_STAGE } else { text::HIGHEST_LEVEL };
        tiles.figure(c, caption, level, HEADING);
    } else {
        tiles.figure(c, text::BOARDS_CLEARED, text::number(record.cleared() as i64), HEADING);
        let place = tiles.next(c, text::MEDALS_CAPTION);
        let place = place.centered(place.w.min(c.px(190.0)), place.h);
        for (index, medal) in [Medal::Gold, Medal::Silver, Medal::Bronze].into_iter().enumerate() {
            let style = LABEL.colored(medal_color(medal));
            c.labelled(place.column(index, 3, 0), Some(Icon::Medal), record.medals(medal), style);
        }
    }
    if record.slot == Slot::Daily {
        tiles.figure(c, text::LONGEST_STREAK, text::days(profile.longest_streak()), HEADING);
    }
    draw_chart(c, chart, record.recent(BARS));
}

const BARS: usize = 30;
/// With fewer games the bars are wider, down to this many across.
const FEWEST_PLACES: usize = 12;

fn draw_chart(c: &mut Canvas, area: Rect, games: &[Played]) {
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
        let bar = column.cut_bottom(height_of(game.score).max(c.px(2.0)));
        c.shape(bar, c.px(3.0), Edge::Filled, color, color.faded(0.6));
        if let Some(medal) = game.medal {
            let side = c.px(16.0).min(column.w + c.px(3.0));
            c.icon(column.cut_bottom(c.px(20.0)), side, Icon::Medal, medal_color(medal));
        }
    }
}

/// To a round number whose half is round too.
fn round_up(score: Score) -> Score {
    let round = (0..18).flat_map(|zeros| [10, 12, 16, 20, 30, 40, 50, 60, 80].map(|lead| lead * Score::pow(10, zeros)));
    { round }.find(|&round| round >= score).unwrap_or(Score::MAX)
}
