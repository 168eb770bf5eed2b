//! One move of the review: the board before it, and a card with what the coach makes of it.

use crate::coach::{Explanation, Grade, Outlook, Reason, Review};
use crate::frame::{Art, Icon, Rect, Rgba};
use crate::rules::{Group, Pos};
use crate::ui::field::{BORDER, Grid};
use crate::ui::kit::style::{
    BODY, BROWN, CAPTION, GOLD, GREEN, HEADING, INK, LABEL, NOTE, RED, SHADOW, SMALL_LABEL, SOFT, WELL,
};
use crate::ui::kit::{Canvas, Span};
use crate::ui::{field, text};

/// Lying down, and upright, where lines are longer and room is short.
pub const HEIGHT: (f32, f32) = (204.0, 182.0);

pub fn draw(c: &mut Canvas, card: Rect, review: &Review, shown: usize, sentence: &str) {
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
    let who = match mover {
        Mover::Player => text::YOU,
        Mover::Coach => text::COACH,
    };
    c.text(name, who, LABEL.colored(mover.color()).left());
    let Some(group) = group.filter(|_| review.progress() > 0.0) else { return };
    c.sprite(block, Art::Block(group.color()), 1.0);
    c.text(size, format_args!("×{}", group.size()), LABEL.left());

    let [score, prospect] = c.columns(under, 5.0, [Span::REST, Span::Share(1.7)]);
    let ink = if review.is_done() { INK } else { SOFT };
    c.text(score, text::number(review.line(position).score), HEADING.colored(ink).left());
    let outlook = review.outlook(position);
    let (icon, color) = match outlook {
        Outlook::Clearable => (Icon::Check, GREEN),
        Outlook::Impossible => (Icon::Cross, RED),
        Outlook::Unknown => (Icon::Question, SOFT),
    };
    c.labelled(prospect, Some(icon), text::prospect(outlook), CAPTION.colored(color).right());
}

const ORANGE: Rgba = Rgba::hex(0xffa24a);

#[derive(Clone, Copy)]
pub enum Mover {
    Player,
    Coach,
}

impl Mover {
    pub fn color(self) -> Rgba {
        match self {
            Mover::Player => INK,
            Mover::Coach => GOLD,
        }
    }

    /// The coach's is the bulb that hints have.
    pub fn draw_badge(self, c: &mut Canvas, badge: Rect) {
        let (icon, ink, radius) = match self {
            Mover::Player => (Icon::Pointer, WELL, badge.w / 5),
            Mover::Coach => (Icon::Hint, BROWN, badge.w),
        };
        c.fill(badge, radius, self.color());
        c.icon(badge, badge.w * 3 / 4, icon, ink);
    }
}

pub fn of_grade(grade: Grade) -> (Option<Icon>, Rgba) {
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
