//! Climb's panel: the quota, the twist, and the perks with what each adds to a click.

use crate::rules::climb::{Climb, Effect, Pay, Perk, Twist};
use crate::ui::field::{scaled_block, tones};
use crate::ui::kit::Feedback;
use crate::ui::prelude::*;
use crate::ui::text;

/// Seconds for each perk of the count, and for its sum to stay.
const STEP: f32 = 0.22;
const HOLD: f32 = 0.7;

/// When the count of the last click is over, if that was made at `clicked`.
pub fn count_end(game: &Climb, clicked: Moment) -> Moment {
    game.last_pay().map_or(Moment::LONG_AGO, |pay| clicked.after(STEP * pay.steps.len() as f32 + HOLD))
}

/// A note for each perk of the click that was just made, and a cheer if it reached the quota.
pub fn count_aloud(game: &Climb, now: Moment, feedback: &mut Feedback) {
    let Some(pay) = game.last_pay() else { return };
    let steps = pay.steps.len() as u32;
    for step in 1..=steps {
        feedback.cue(now.after(STEP * step as f32), Cue::new(Sound::Bonus).pitched(tones::scale_step(step)));
    }
    if game.has_quota() && game.stage_score() - pay.total < game.quota() {
        feedback.cue(now.after(STEP * (steps + 1) as f32), Cue::new(Sound::LevelUp));
    }
}

/// It counts out the click that was made at `clicked`, and then shows the one that is `aimed` at.
pub fn draw_panel(c: &mut Canvas, panel: Rect, game: &Climb, aimed: Option<Pos>, clicked: Moment) {
    let (end, since) = (count_end(game, clicked), c.now.since(clicked));
    let counting = game.last_pay().filter(|_| c.now < end);
    let preview = aimed.filter(|_| counting.is_none()).and_then(|at| game.preview(at).ok()).map(|(_, pay)| pay);
    let pay = counting.or(preview.as_ref()).or(game.last_pay().filter(|_| game.clicks_left() == 0));
    let counted = if counting.is_some() { (since / STEP) as usize } else { usize::MAX };
    if counting.is_some() {
        c.wake_at(clicked.after(STEP * (counted + 1) as f32).min(end));
    }

    let inside = panel.grow(-c.px(8.0));
    // Upright, the sum takes the place after the perks.
    let places = if c.unit.is_portrait { game.perks().len() + 1 } else { Climb::MOST_PERKS };
    let (quota, twist, sum, list, columns) = if c.unit.is_portrait {
        let [head, list] = c.rows(inside, 4.0, [Span::Units(52.0), Span::REST]);
        let [quota, twist] = c.columns(head, 10.0, [Span::REST; 2]);
        (quota, twist, c.grid_cell(list, 4.0, 2, places, places - 1), list, 2)
    } else {
        let [quota, twist, sum, list] = c.rows(inside, 6.0, [56.0, 54.0, 42.0, 0.0].map(span));
        (quota, twist, sum, list, 1)
    };
    // It grows as perks are taken.
    let last = game.perks().len().checked_sub(1).map_or(sum, |last| c.grid_cell(list, 4.0, columns, places, last));
    c.panel(Rect { h: last.bottom().max(sum.bottom()) + c.px(8.0) - panel.y, ..panel });
    let to_come = counting.map_or(0, |pay| pay.total - so_far(pay, counted).min(pay.total));
    draw_quota(c, quota, game, game.stage_score() - to_come);
    match (game.twist(), game.twist_of(game.level() + 1)) {
        (Some(now), _) => draw_twist(c, twist, now, text::TWIST_CAPTION, RED),
        (None, Some(next)) => draw_twist(c, twist, next, text::NEXT_TWIST_CAPTION, SOFT),
        (None, None) => c.paragraph(middle(c, twist, text::DOUBLE_QUOTA, CAPTION), text::DOUBLE_QUOTA, CAPTION),
    }
    c.well(sum);
    pay.into_iter().for_each(|pay| draw_sum(c, sum, pay, counted));
    let style = if c.unit.is_portrait { SMALL_LABEL } else { CAPTION.colored(INK) };
    for (index, &perk) in game.perks().iter().enumerate() {
        let row = c.grid_cell(list, 4.0, columns, places, index);
        let mut steps = pay.into_iter().flat_map(|pay| &pay.steps).take(counted);
        let effect = steps.find(|step| step.0 == perk).map(|step| step.1);
        c.fill(row, c.px(10.0), if effect.is_some() { GOLD.faded(0.2) } else { Rgba::WHITE.faded(0.04) });
        let picture = draw_perk(c, row.grow(-c.px(3.0)), perk, style);
        effect.into_iter().for_each(|effect| draw_effect(c, picture, effect));
    }
}

fn span(units: f32) -> Span {
    if units > 0.0 { Span::Units(units) } else { Span::REST }
}

/// The pay once so many perks are counted.
fn so_far(pay: &Pay, counted: usize) -> Score {
    if counted >= pay.steps.len() { pay.total } else { pay.steps[..counted].last().map_or(pay.base, |step| step.2) }
}

fn draw_quota(c: &mut Canvas, area: Rect, game: &Climb, score: Score) {
    let [caption, figures, bar] = c.rows(area, 0.0, [14.0, 0.0, 10.0].map(span));
    let (quota, has_quota) = (game.quota(), score >= game.quota());
    let share = score as f32 / quota as f32;
    let has_more = has_quota && game.level() < game.rules().stages;
    // Past the quota the bar fills again, toward the extra click.
    let (words, goal) = if has_more { (text::EXTRA_CLICK_CAPTION, 2 * quota) } else { (text::QUOTA_CAPTION, quota) };
    let style = HEADING.colored(if has_quota { GREEN } else { INK });
    c.text(caption, words, CAPTION);
    let figure = format_args!("{} / {}", text::number(score), text::number(goal));
    c.labelled(figures, has_quota.then_some(Icon::Check), figure, style);
    let filled = c.meter(bar, share, if has_quota { GREEN } else { GOLD });
    if has_more {
        c.fill(Rect { w: (filled.w as f32 * (share - 1.0).min(1.0)) as i32, ..filled }, bar.h, GOLD);
    }
}

/// From a click's own points to its pay.
fn draw_sum(c: &mut Canvas, area: Rect, pay: &Pay, counted: usize) {
    let (area, total) = (area.inset(c.px(6.0), 0), so_far(pay, counted));
    let style = HEADING.colored(if total == 0 { RED } else { GOLD });
    if total == pay.base {
        c.text(area, text::gain(total), style);
    } else {
        let [base, arrow, sum] = c.columns(area, 2.0, [Span::REST, Span::Units(16.0), Span::Share(2.0)]);
        c.text(base, text::number(pay.base), LABEL);
        c.icon(arrow, arrow.w, Icon::Right, SOFT);
        c.text(sum, text::gain(total), style);
    }
}

/// Over the foot of a perk's picture.
pub fn draw_effect(c: &mut Canvas, picture: Rect, effect: Effect) {
    let tag = { picture }.cut_bottom(c.px(20.0)).grow(c.px(1.0));
    c.fill(tag, tag.h, GOLD);
    match effect {
        Effect::Plus(points) => drop(c.text(tag, text::gain(points), LABEL.colored(BROWN))),
        Effect::Times(factor) => drop(c.text(tag, format_args!("×{factor}"), LABEL.colored(BROWN))),
        Effect::Acts | Effect::Free => c.icon(tag, tag.h * 3 / 4, Icon::Check, BROWN),
    }
}

pub fn draw_twist(c: &mut Canvas, area: Rect, twist: Twist, caption: Message, color: Rgba) {
    let [sign, words] = c.columns(area, 6.0, [Span::Units(30.0), Span::REST]);
    let [top, under] = c.rows(words, 0.0, [Span::Units(16.0), Span::REST]);
    match twist {
        Twist::Dull(dull) => scaled_block(c, sign.centered(sign.w, sign.w), dull, 1.0, 1.0),
        _ => c.icon(sign, sign.w * 4 / 5, Icon::Warning, color),
    }
    c.text(top, caption, CAPTION.colored(color).left());
    c.paragraph(under, text::twist(twist), CAPTION.colored(INK).left());
}

/// The part of `area` in which a paragraph is centered from top to bottom.
fn middle(c: &Canvas, area: Rect, words: Message, style: Style) -> Rect {
    area.centered(area.w, c.paragraph_height(area.w, words, style).min(area.h))
}

/// For a perk on a card. An upright window has wide cards, and small units.
pub fn card_style(c: &Canvas) -> Style {
    if c.unit.is_portrait { LABEL } else { NOTE.colored(INK) }
}

/// Its picture and its sentence: side by side, or in a tall place one over the other. Returns the picture's place.
pub fn draw_perk(c: &mut Canvas, area: Rect, perk: Perk, style: Style) -> Rect {
    let (sentence, most) = (text::perk(perk), c.px(3.5 * style.size.units()));
    let (place, words, style) = if 2 * area.h > area.w {
        let side = (area.h - c.px(4.0) - 4 * c.line_height(style)).clamp(c.px(28.0), most * 3 / 2);
        let [place, words] = c.rows(area, 4.0, [Span::Pixels(side), Span::REST]);
        (place, words, style)
    } else {
        let [place, words] = c.columns(area, 0.5 * style.size.units(), [Span::Pixels(area.h.min(most)), Span::REST]);
        (place, words, style.left())
    };
    let fits = c.paragraph_height(words.w, sentence, style) <= words.h;
    let style = if fits { style } else { Style { size: TextSize::Caption, ..style } };
    c.paragraph(middle(c, words, sentence, style), sentence, style);
    let side = place.w.min(place.h);
    let (picture, tint) = (place.centered(side, side), tint(perk));
    c.shape(picture, side / 4, Edge::Filled, tint, tint.mix(SHADOW, 0.45));
    c.ring(picture, side / 4, c.px(1.2), tint.mix(Rgba::WHITE, 0.5));
    match perk {
        Perk::Favorite => scaled_block(c, picture, Perk::FAVORITE, 0.72, 1.0),
        _ => c.icon(picture, side * 3 / 4, Icon::Perk(perk), INK),
    }
    picture
}

/// Perks that work well together look alike.
fn tint(perk: Perk) -> Rgba {
    use Perk::*;
    Rgba::hex(match perk {
        Favorite | Streak | Magnet | Variety | Purist => 0xb03fc4,
        Even | Tall | Wide | Floor | Small | Large | Stairs | Twin => 0x2b7fe8,
        Stocked | Shrapnel | Fuse | Hoard | Sooner | Chain | Relay | Bombs | Growth => 0xdc5a1e,
        Finale | Opener | Overtime | Thrift | Echo | Refund | Risk | Combo => 0x1c9c68,
    })
}
