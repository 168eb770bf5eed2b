//! The strip over a friend's replay: whose game it is, the aid that it had, and the score to beat.

use crate::frame::Rect;
use crate::rules::Command;
use crate::store::SavedGame;
use crate::ui::kit::style::{GOLD, HEADING, LABEL, NOTE};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;

/// Returns the place for the button that takes it on.
pub fn draw(c: &mut Canvas, strip: Rect, saved: &SavedGame) -> Rect {
    c.panel(strip);
    c.rim(strip, GOLD);
    let spans = [Span::Units(0.0), Span::REST, Span::Units(180.0)];
    let [_, words, button] = c.columns(strip.grow(-c.px(7.0)), 14.0, spans);
    let [whose, mut score] =
        if c.unit.is_portrait { c.rows(words, 0.0, [Span::REST; 2]) } else { c.columns(words, 12.0, [Span::REST; 2]) };
    c.text(whose, text::whose_game(saved.player()), HEADING.left());
    let count = |aid| saved.replay.steps.iter().filter(|step| step.command == aid).count() as u32;
    let (take_backs, hints) = (count(Command::TakeBack), count(Command::Hint));
    if take_backs + hints > 0 {
        let place = if c.unit.is_portrait { score.cut_right(score.w / 2) } else { score.cut_bottom(c.px(18.0)) };
        c.text(place, text::aid_used(take_backs, hints), NOTE.right());
    }
    let style = if c.unit.is_portrait { LABEL.left() } else { HEADING.right() };
    c.text(score, text::score_to_beat(saved.replay.score), style.colored(GOLD));
    button
}
