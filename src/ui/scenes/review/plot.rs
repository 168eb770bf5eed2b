//! The best score found after each move, as bars. What a move gave up stands on its bar.

use super::card;
use crate::coach::{Grade, Outlook, Review};
use crate::frame::{Edge, Rect, Rgba};
use crate::ui::kit::style::{CAPTION, GOLD, GREEN, INK, RIM, SOFT, WELL};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;

/// The bonus for clearing gets this share of the height whatever it is worth, or it would dwarf the pops.
const BONUS_SHARE: f32 = 0.4;
const MARK: f32 = 17.0;
const PADDING: f32 = 6.0;

/// The move under a point that is `share` of the way across.
pub fn move_at(share: f32, moves: usize) -> usize {
    ((share * moves as f32) as usize).min(moves - 1)
}

/// Returns the place for the bars.
pub fn draw_frame(c: &mut Canvas, panel: Rect, review: &Review) -> Rect {
    c.panel(panel);
    let [top, well] = c.rows(panel.inset(c.px(10.0), c.px(8.0)), 4.0, [Span::Units(16.0), Span::REST]);
    let [caption, status] = c.columns(top.inset(c.px(4.0), 0), 8.0, [Span::Share(1.3), Span::REST]);
    c.text(caption, text::BEST_FOUND, CAPTION.left());
    if review.is_done() {
        let (side, room) = (c.px(9.0), Rect { x: status.x + c.px(14.0), w: status.w - c.px(14.0), ..status });
        let words = c.text(room, text::PLOT_CLEARING_BONUS, CAPTION.colored(GREEN).right());
        c.fill(Rect { x: words.x - c.px(14.0), ..status.centered(side, side) }, c.px(2.0), GREEN);
    } else {
        let [words, meter] = c.columns(status, 6.0, [Span::REST, Span::Units(44.0)]);
        c.text(words, text::STUDYING, CAPTION.colored(GOLD).right());
        c.meter(meter.centered(meter.w, c.px(7.0)), review.progress(), GOLD);
    }
    c.well(well);
    well.grow(-c.px(PADDING))
}

pub fn draw_bars(c: &mut Canvas, area: Rect, review: &Review, shown: usize) {
    let moves = review.moves();
    let gap = (area.w / moves as i32 / 5).min(c.px(3.0));
    let column = |index| {
        let column = area.column(index, moves, 0);
        Rect { x: column.x + gap / 2, w: (column.w - gap).max(1), ..column }
    };
    let cursor = column(shown).inset(-c.px(2.0), 0);
    c.fill(cursor, c.px(4.0), INK.faded(0.16));
    if review.progress() > 0.0 {
        let scale = Scale::of(review, area.h - c.px(MARK + 4.0));
        (0..moves).for_each(|index| draw_bar(c, column(index), review, index, &scale));
        let (side, lift, slack) = (c.px(MARK), c.px(2.0), c.px(1.0));
        let mark_of = |index| {
            let y = area.bottom() - scale.height(review, index) - lift - side;
            Rect { y, ..column(index).centered(side, side) }.nudge_into(area)
        };
        // Where marks would crowd, the losing move keeps its own, and then the earlier move.
        let (losing, mut last) = (review.turning_point(), None);
        for index in (0..moves).filter(|&index| review.grade(index).is_marked()) {
            let crowds = |other: usize| !mark_of(index).grow(-2 * slack).clip(mark_of(other)).is_empty();
            if losing == Some(index) || !losing.into_iter().chain(last).any(crowds) {
                draw_mark(c, mark_of(index), review.grade(index), review.is_settled(index));
                last = Some(index);
            }
        }
    }
    c.fill(Rect { y: area.bottom() + c.px(1.0), h: c.px(3.0), ..cursor }, c.px(2.0), INK);
}

/// From scores to pixels.
struct Scale {
    bonus: i32,
    per_point: f64,
}

impl Scale {
    fn of(review: &Review, height: i32) -> Scale {
        let bonus = if review.line(0).clears { (height as f32 * BONUS_SHARE) as i32 } else { 0 };
        let most = (0..=review.moves()).map(|position| review.points(position)).max().unwrap_or(0);
        Scale { bonus, per_point: f64::from(height - bonus) / most.max(1) as f64 }
    }

    fn height(&self, review: &Review, position: usize) -> i32 {
        let bonus = if review.line(position).clears { self.bonus } else { 0 };
        bonus + (review.points(position) as f64 * self.per_point) as i32
    }
}

fn draw_bar(c: &mut Canvas, mut column: Rect, review: &Review, index: usize, scale: &Scale) {
    let (before, after) = (scale.height(review, index), scale.height(review, index + 1).max(c.px(2.0)));
    let (grade, radius) = (review.grade(index), c.px(2.0));
    let opacity = if review.is_settled(index) && grade != Grade::Unknown { 1.0 } else { 0.45 };
    let mut bar = column.cut_bottom(after);
    if review.outlook(index + 1) == Outlook::Clearable {
        // This part is proved, so it is never faint.
        c.shape(bar.cut_bottom(scale.bonus), radius, Edge::Filled, GREEN, GREEN.mix(WELL, 0.35));
        bar.cut_bottom(c.px(1.0));
    }
    c.shape(bar, radius, Edge::Filled, RIM.mix(Rgba::WHITE, 0.25).faded(opacity), RIM.mix(WELL, 0.2).faded(opacity));
    if grade == Grade::Unknown {
        return;
    }
    let given_up = column.cut_bottom(before - after);
    let color = if grade.is_marked() { card::of_grade(grade).1 } else { SOFT.faded(0.5) };
    c.fill(given_up, radius, color.faded(0.45 * opacity));
    c.ring(given_up, radius, c.px(1.0), color.faded(opacity));
}

/// Hollow while the coach may yet change its mind.
fn draw_mark(c: &mut Canvas, mark: Rect, grade: Grade, is_solid: bool) {
    let (Some(icon), color) = card::of_grade(grade) else { return };
    c.fill(mark, mark.w, if is_solid { color } else { WELL });
    c.ring(mark, mark.w, c.px(1.2), color);
    c.icon(mark, mark.w * 2 / 3, icon, if is_solid { WELL } else { color });
}
