//! The rivals of Versus, from the weakest: who is beaten, who is chosen, and how each plays.

use crate::rules::versus::Skill;
use crate::ui::avatar::{Avatar, Expression};
use crate::ui::prelude::*;
use crate::ui::text;

pub fn draw<B: Copy + PartialEq>(
    c: &mut Canvas,
    ui: &mut Controls<B>,
    panel: Rect,
    play: fn(Skill) -> B,
    chosen: Option<Skill>,
    profile: &Profile,
) {
    c.panel(panel);
    let (inside, open) = (panel.grow(-c.px(6.0)), profile.steps_open(Mode::Versus, None));
    for (index, skill) in Skill::ALL.into_iter().enumerate() {
        let (row, is_open) = (inside.row(index, Skill::ALL.len(), 0), index < open);
        if is_open {
            ui.list_row(c, row, play(skill));
        }
        if chosen == Some(skill) {
            c.ring(row.inset(0, c.px(1.5)), c.px(9.0), c.px(2.0), GOLD);
        }
        let [face, words] = c.columns(row.inset(c.px(6.0), c.px(2.0)), 8.0, [Span::Units(56.0), Span::REST]);
        Avatar::of_rival(skill).draw(c, face, if is_open { Expression::Calm } else { Expression::Asleep });
        let about =
            if is_open { text::habit(skill).to_string() } else { text::beat_first(Skill::ALL[index - 1]).to_string() };
        let height = c.px(19.0) + c.paragraph_height(words.w, &about, NOTE);
        let [mut name, habit] = c.rows(words.centered(words.w, height), 0.0, [Span::Units(19.0), Span::REST]);
        if !is_open {
            c.icon(name.cut_right(name.h), name.h, Icon::Lock, SOFT);
        } else if let wins @ 1.. = profile.wins_against(skill) {
            let style = SMALL_LABEL.colored(GOLD).right();
            c.labelled(name.cut_right(name.w / 2), Some(Icon::Trophy), text::match_wins(wins), style);
        }
        c.text(name, text::on_ladder(skill), LABEL.colored(if is_open { INK } else { SOFT }).left());
        c.paragraph(habit, &about, NOTE.left());
    }
}
