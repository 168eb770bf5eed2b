//! The card that sums a finished game up.

use super::{Hud, LiveGame};
use crate::frame::{Icon, Rect, Rgba};
use crate::rules::Outcome;
use crate::session::{Profile, Summary, medal_targets};
use crate::store::Medal;
use crate::ui::kit::style::{GOLD, GREEN, HEADING, INK, LABEL, NOTE, RED, RIM, SMALL_LABEL, TITLE};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;

pub fn medal_color(medal: Medal) -> Rgba {
    match medal {
        Medal::Bronze => Rgba::hex(0xe0925a),
        Medal::Silver => Rgba::hex(0xd8e0f0),
        Medal::Gold => GOLD,
    }
}

/// High on the board, where the fewest blocks are left.
pub fn draw_summary(c: &mut Canvas, hud: &Hud, live: &LiveGame, profile: &Profile) {
    let game = live.game();
    let Some(outcome) = game.outcome() else { return };
    let summary = live.session.summary(live.advice.par, profile);
    let streak = live.session.daily.filter(|&day| day == profile.calendar.today()).map(|day| profile.streak(day));
    let challenge = live.session.challenge.as_ref();
    let only_if = |shown: bool, height: f32| if shown { height } else { 0.0 };
    let heights = [
        38.0,
        22.0,
        12.0,
        40.0,
        only_if(challenge.is_some(), 28.0),
        20.0,
        only_if(game.classic().is_some(), 66.0),
        only_if(streak.is_some(), 22.0),
    ];

    let zone = hud.layout.zone;
    let card = zone.centered(c.px(316.0), c.px(heights.iter().sum::<f32>() + 22.0));
    let card = Rect { y: card.y.min(zone.y + zone.h / 12), ..card };
    let color = if outcome == Outcome::Cleared { GOLD } else { RED };
    c.panel(card);
    c.rim(card, color);
    let [heading, reason, rule, score, against, pop, coach, daily] =
        c.rows(card.inset(c.px(16.0), c.px(10.0)), 0.0, heights.map(Span::Units));
    c.text(heading, text::outcome(outcome), TITLE.colored(color));
    c.text(reason, text::why_it_ended(outcome, game), SMALL_LABEL);
    c.fill(rule.centered(rule.w, c.px(1.0)), 0, RIM.faded(0.3));
    draw_score(c, score, live, &summary);
    if let Some(challenge) = challenge {
        let (icon, color) = if game.score() > challenge.score { (Some(Icon::Trophy), GREEN) } else { (None, INK) };
        c.labelled(against, icon, text::against(challenge, game.score()), LABEL.colored(color));
    }
    if let Some(chain) = game.rush().map(|rush| rush.best_chain()).filter(|&chain| chain > 1) {
        c.text(
            pop,
            format_args!("{} · {}", text::largest_pop(game.best_move()), text::best_chain(chain)),
            NOTE.colored(INK),
        );
    } else if game.best_move() > 0 {
        c.text(pop, text::largest_pop(game.best_move()), NOTE.colored(INK));
    }
    if !coach.is_empty() {
        draw_medal(c, coach, live, &summary);
    }
    if let Some(days) = streak {
        c.labelled(daily, Some(Icon::Calendar), text::streak(days), SMALL_LABEL.colored(GREEN));
    }
}

fn draw_score(c: &mut Canvas, area: Rect, live: &LiveGame, summary: &Summary) {
    let score = text::number(live.game().score());
    let Some(best) = summary.best else {
        c.text(area, score, TITLE.colored(GOLD));
        return;
    };
    let [left, right] = c.columns(area, 12.0, [Span::REST, Span::Share(1.25)]);
    c.text(left, score, TITLE.colored(GOLD).right());
    if summary.is_new_best {
        c.labelled(right, Some(Icon::Star), text::NEW_BEST, LABEL.colored(GREEN).left());
    } else {
        c.text(right, text::your_best(best), NOTE.left());
    }
}

/// The medal, and what the next one takes.
fn draw_medal(c: &mut Canvas, mut area: Rect, live: &LiveGame, summary: &Summary) {
    area.cut_top(c.px(7.0));
    c.well(area);
    let Some(par) = summary.par else {
        c.text(area, text::COACH_IS_PLAYING, NOTE);
        return;
    };
    let score = live.game().score();
    let next = medal_targets(par).into_iter().find(|&(_, target)| target > score);
    let [top, under] = c.rows(area.inset(c.px(8.0), c.px(5.0)), 0.0, [Span::Share(1.4), Span::REST]);
    match summary.medal {
        Some(medal) => {
            c.labelled(top, Some(Icon::Medal), text::medal(medal), HEADING.colored(medal_color(medal)));
            c.text(under, text::share_of_coach(score, par), NOTE);
        }
        None => {
            match next.filter(|_| !summary.is_hinted) {
                Some((medal, target)) => c.text(top, text::medal_target(medal, target - score), LABEL),
                None => c.text(top, text::HINTS_BAR_MEDAL, LABEL),
            };
            c.text(under, text::coach_scored(par), NOTE);
        }
    }
}
