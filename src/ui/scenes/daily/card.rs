//! One day's result, against the coach.

use crate::frame::{Icon, Rect};
use crate::session::{Profile, daily_medal};
use crate::store::Day;
use crate::ui::kit::style::{BODY, DISPLAY, GOLD, GREEN, HEADING, INK, LABEL, NOTE, SOFT};
use crate::ui::kit::{Canvas, Span};
use crate::ui::play::medal_color;
use crate::ui::text;
use jiff::civil::Date;

pub fn draw(c: &mut Canvas, panel: Rect, date: Date, today: Date, in_progress: bool, profile: &Profile) {
    let inside = c.padded_panel(panel);
    let [heading, body, streak] = c.rows(inside, 4.0, [Span::Units(30.0), Span::REST, Span::Units(24.0)]);
    c.text(heading, text::long_date(date), HEADING);
    match profile.day(date) {
        Some(day) => draw_result(c, body.centered(body.w, body.h.min(c.px(220.0))), &day),
        None => {
            let [state, advice] = c.rows(body.centered(body.w, c.px(80.0)), 6.0, [Span::Units(30.0), Span::REST]);
            c.text(state, if in_progress { text::IN_PROGRESS } else { text::NOT_PLAYED }, BODY);
            c.paragraph(advice, if date == today { text::TODAYS_DAY } else { text::PAST_DAY }, NOTE);
        }
    }
    if let days @ 1.. = profile.streak(today) {
        c.labelled(streak, Some(Icon::Calendar), text::streak(days), LABEL.colored(GREEN));
    }
}

fn draw_result(c: &mut Canvas, area: Rect, day: &Day) {
    let spans = [2.6, 1.5, 0.8, 1.0, 1.0, 1.0].map(Span::Share);
    let [score, verdict, meter, share, first, late] = c.rows(area, 0.0, spans);
    c.text(score, text::number(day.best.score), DISPLAY.colored(GOLD));
    match daily_medal(day) {
        Some(medal) => c.labelled(verdict, Some(Icon::Medal), text::medal(medal), HEADING.colored(medal_color(medal))),
        None => {
            let (icon, words) =
                if day.best.cleared { (Icon::Check, text::CLEARED) } else { (Icon::Dash, text::NOT_CLEARED) };
            let hints = text::lazy(|f| if day.best.unhinted { Ok(()) } else { write!(f, " · {}", text::WITH_HINTS) });
            c.labelled(verdict, Some(icon), format_args!("{words}{hints}"), LABEL.colored(SOFT));
        }
    }
    if let Some(coach) = day.coach {
        c.meter(
            meter.centered(meter.w.min(c.px(240.0)), c.px(10.0)),
            day.best.score as f32 / coach.max(1) as f32,
            GREEN,
        );
        c.text(share, text::share_of_coach(day.best.score, coach), NOTE.colored(INK));
    }
    if day.first.1 != day.best {
        c.text(first, text::first_try(day.first.1.score), NOTE);
    }
    if !day.on_time {
        c.text(late, text::PLAYED_LATE, NOTE);
    }
}
