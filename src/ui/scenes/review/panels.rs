//! The review's pictures: the board before a move, a card with what the coach makes of it, and a plot of all moves.

use crate::coach::{Explanation, Grade, Outlook, Reason, Review};
use crate::rules::Group;
use crate::ui::field::{self, BORDER, Grid};
use crate::ui::play::outlook_sign;
use crate::ui::prelude::*;
use crate::ui::text;

/// Lying down, and upright, where lines are longer and room is short.
pub const CARD_HEIGHT: (f32, f32) = (204.0, 182.0);

pub fn draw_card(c: &mut Canvas, card: Rect, review: &Review, shown: usize, sentence: &str) {
    let grade = review.grade(shown);
    let (icon, color) = of_grade(grade);
    let is_settled = review.is_settled(shown);
    c.panel(card);
    if grade.is_marked() && is_settled {
        c.rim(card, color);
    }
    let inside = card.inset(c.px(14.0), c.px(11.0));
    let [top, words, caption, choices] =
        c.rows(inside, 4.0, [Span::Units(28.0), Span::REST, Span::Units(14.0), Span::Units(62.0)]);
    let [verdict, number] = c.columns(top, 8.0, [Span::Share(1.7), Span::REST]);
    if is_settled {
        c.labelled(verdict, icon, text::grade(grade), HEADING.colored(color).left());
    } else {
        let so_far = if grade == Grade::Unknown { text::STUDYING } else { text::grade(grade) };
        c.labelled(verdict, icon, format_args!("{so_far}…"), HEADING.colored(color.faded(0.65)).left());
    }
    c.text(number, text::move_of(shown + 1, review.moves()), SMALL_LABEL.colored(SOFT).right());
    let fits = c.paragraph_height(words.w, sentence, BODY) <= words.h;
    c.paragraph(words, sentence, if fits { BODY } else { NOTE.colored(INK) }.left());

    c.text(caption, text::FOUND_AFTER_MOVE, CAPTION.left());
    let [yours, coachs] = c.columns(choices, 8.0, [Span::REST; 2]);
    draw_choice(c, yours, Mover::Player, review.played(shown).map(|pop| &pop.group), review, shown + 1);
    draw_choice(c, coachs, Mover::Coach, review.choice(shown).as_ref(), review, shown);
}

/// A move, and where the line from `position` leads.
fn draw_choice(c: &mut Canvas, area: Rect, mover: Mover, group: Option<&Group>, review: &Review, position: usize) {
    c.well(area);
    let [top, under] = c.rows(area.inset(c.px(9.0), c.px(7.0)), 2.0, [Span::Units(20.0), Span::REST]);
    let side = Span::Pixels(top.h);
    let [badge, name, block, size] = c.columns(top, 5.0, [side, Span::REST, side, Span::Units(34.0)]);
    mover.draw_badge(c, badge);
    let who = if mover == Mover::Player { text::YOU } else { text::COACH };
    c.text(name, who, LABEL.colored(mover.color()).left());
    let Some(group) = group.filter(|_| review.progress() > 0.0) else { return };
    c.sprite(block, Art::Block(group.color()), 1.0);
    c.text(size, format_args!("×{}", group.size()), LABEL.left());

    let [score, prospect] = c.columns(under, 5.0, [Span::REST, Span::Share(1.7)]);
    let ink = if review.is_done() { INK } else { SOFT };
    c.text(score, text::number(review.line(position).score), HEADING.colored(ink).left());
    let outlook = review.outlook(position);
    let (icon, color) = outlook_sign(outlook);
    c.labelled(prospect, Some(icon), text::prospect(outlook), CAPTION.colored(color).right());
}

const ORANGE: Rgba = Rgba::hex(0xffa24a);

#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Player,
    Coach,
}

impl Mover {
    fn color(self) -> Rgba {
        if self == Mover::Player { INK } else { GOLD }
    }

    /// The coach's is the bulb that hints have.
    fn draw_badge(self, c: &mut Canvas, badge: Rect) {
        let (icon, ink, radius) = match self {
            Mover::Player => (Icon::Pointer, WELL, badge.w / 5),
            Mover::Coach => (Icon::Hint, BROWN, badge.w),
        };
        c.fill(badge, radius, self.color());
        c.icon(badge, badge.w * 3 / 4, icon, ink);
    }
}

fn of_grade(grade: Grade) -> (Option<Icon>, Rgba) {
    match grade {
        Grade::Unknown => (None, SOFT),
        Grade::Best => (Some(Icon::Check), GREEN),
        Grade::Fair => (Some(Icon::Dash), SOFT),
        Grade::Costly => (Some(Icon::Warning), ORANGE),
        Grade::LikelyLosing => (Some(Icon::Question), RED),
        Grade::Losing => (Some(Icon::Cross), RED),
    }
}

/// The opacity of blocks that neither move nor the sentence is about.
const BYSTANDER: f32 = 0.6;

pub fn draw_board(c: &mut Canvas, area: Rect, review: &Review, shown: usize, explanation: Option<&Explanation>) {
    let board = review.board(shown);
    let grid = Grid::fit(board, area.grow(-c.px(BORDER)));
    field::frame(c, grid.rect, None);
    let Some(played) = review.played(shown).map(|pop| &pop.group) else { return };
    let coachs = review.choice(shown).filter(|_| review.progress() > 0.0);
    let spoken_of = explanation.map_or(&[][..], |it| &it.blocks);
    for (pos, color) in board.blocks() {
        let is_chosen = played.contains(pos) || coachs.as_ref().is_some_and(|group| group.contains(pos));
        let matters = is_chosen || spoken_of.binary_search(&pos).is_ok();
        c.sprite(grid.cell_rect(pos), Art::Block(color), if matters { 1.0 } else { BYSTANDER });
    }
    field::outline(c, grid, played);
    if let Some(group) = coachs.as_ref().filter(|&group| group != played) {
        draw_dashes(c, grid, group);
    }
    let are_doomed = explanation.is_some_and(|it| matches!(it.reason, Reason::Stranded(_) | Reason::Trapped { .. }));
    for &pos in spoken_of.iter().filter(|_| are_doomed) {
        let badge = badge_on(c, grid, pos);
        c.fill(badge, badge.w, RED);
        c.icon(badge, badge.w * 2 / 3, Icon::Cross, SHADOW);
    }
    let badge = badge_on(c, grid, played.anchor());
    Mover::Player.draw_badge(c, badge);
    if let Some(&at) = coachs.as_ref().and_then(|group| group.blocks().last()) {
        let badge = badge_on(c, grid, at);
        Mover::Coach.draw_badge(c, badge);
    }
}

/// Draws the shadow of a badge that lies within a block, if blocks are large enough, and returns its place.
fn badge_on(c: &mut Canvas, grid: Grid, at: Pos) -> Rect {
    let side = (grid.cell * 3 / 5).clamp(c.px(15.0), c.px(34.0));
    let badge = grid.cell_rect(at).centered(side, side);
    c.glow(badge, side / 3, c.px(4.0), SHADOW);
    badge
}

/// A broken line around a group, where the player's has a solid one.
fn draw_dashes(c: &mut Canvas, grid: Grid, group: &Group) {
    let (thickness, length) = ((grid.cell / 9).max(2), grid.cell * 3 / 10);
    for &pos in group.blocks() {
        let cell = grid.cell_rect(pos);
        for (right, up) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if group.contains(pos.step(right, up)) {
                continue;
            }
            let (right, down, out) = (i32::from(right), -i32::from(up), (grid.cell - thickness) / 2);
            let dash = if right == 0 { cell.centered(length, thickness) } else { cell.centered(thickness, length) };
            for along in [-grid.cell / 4, grid.cell / 4] {
                let dash = dash.shift(right * out + down * along, down * out + right * along);
                c.fill(dash.grow((thickness / 2).max(1)), thickness, SHADOW);
                c.fill(dash, thickness, GOLD);
            }
        }
    }
}

/// The bonus for clearing gets this share of the height whatever it is worth, or it would dwarf the pops.
const BONUS_SHARE: f32 = 0.4;
const MARK: f32 = 17.0;
const PADDING: f32 = 6.0;

/// The move under a point that is `share` of the way across.
pub fn move_at(share: f32, moves: usize) -> usize {
    ((share * moves as f32) as usize).min(moves - 1)
}

/// The plot has the best score found after each move. Returns the place for its bars.
pub fn draw_plot(c: &mut Canvas, panel: Rect, review: &Review) -> Rect {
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

/// What a move gave up stands on its bar.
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
    let color = if grade.is_marked() { of_grade(grade).1 } else { SOFT.faded(0.5) };
    c.fill(given_up, radius, color.faded(0.45 * opacity));
    c.ring(given_up, radius, c.px(1.0), color.faded(opacity));
}

/// Hollow while the coach may yet change its mind.
fn draw_mark(c: &mut Canvas, mark: Rect, grade: Grade, is_solid: bool) {
    let (Some(icon), color) = of_grade(grade) else { return };
    c.fill(mark, mark.w, if is_solid { color } else { WELL });
    c.ring(mark, mark.w, c.px(1.2), color);
    c.icon(mark, mark.w * 2 / 3, icon, if is_solid { WELL } else { color });
}
