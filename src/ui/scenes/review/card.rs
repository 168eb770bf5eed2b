//! What the coach makes of one move: its grade, a sentence, and the player's choice beside its own.

use super::signs::{self, Mover};
use crate::coach::{Grade, Outlook, Review};
use crate::frame::{Art, Icon, Rect};
use crate::rules::Group;
use crate::ui::kit::style::{BODY, CAPTION, GREEN, HEADING, INK, LABEL, NOTE, RED, SMALL_LABEL, SOFT};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;

/// Lying down, and upright, where lines are longer and room is short.
pub const HEIGHT: (f32, f32) = (204.0, 182.0);

pub fn draw(c: &mut Canvas, card: Rect, review: &Review, shown: usize, sentence: &str) {
    let grade = review.grade(shown);
    let (icon, color) = signs::of_grade(grade);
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
