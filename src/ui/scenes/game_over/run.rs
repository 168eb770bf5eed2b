//! The end of a run of Climb: its build, its best click, and what it has opened.

use crate::rules::climb::{Climb, Perk};
use crate::rules::{Engine, Outcome};
use crate::session::{Opened, TIERS};
use crate::ui::play::{LiveGame, build};
use crate::ui::prelude::*;
use crate::ui::{modes, text};

/// A whole page. `before` is what was open before the run. Returns the place for buttons.
pub fn draw(c: &mut Canvas, live: &LiveGame, before: &Opened, profile: &Profile) -> Rect {
    let (game, is_won) = (live.climb(), live.game().outcome() == Some(Outcome::Cleared));
    let [body, buttons] = c.page(if is_won { text::RUN_WON } else { text::RUN_OVER }, 800.0);
    let inside = c.padded_panel(body);
    let [news, rest] = c.rows(inside, 4.0, [Span::Units(24.0), Span::REST]);
    match &live.session.challenge {
        Some(challenge) => c.text(news, text::against(challenge, game.score()), HEADING),
        None => c.text(news, modes::why_it_ended(live.game()), HEADING),
    };
    let (mut tiles, rest) = Tiles::atop(c, rest, 1, 3);
    let caption = if live.session.summary(profile).is_new_best { text::NEW_BEST } else { text::SCORE_CAPTION };
    tiles.figure(c, caption, text::number(game.score()), HEADING.colored(GOLD));
    tiles.figure(c, text::STAGE_CAPTION, format_args!("{} / {}", game.level(), game.rules().stages), HEADING);
    tiles.figure(c, text::BEST_CLICK_CAPTION, text::gain(game.best_pay().total), HEADING);

    let (line, opening) = (Span::Units(20.0), if c.unit.is_portrait { 0.6 } else { 0.55 });
    let [held, caption, opening, tier] = c.rows(rest, 6.0, [Span::REST, line, Span::Share(opening), line]);
    draw_perks::<{ Climb::MOST_PERKS }>(c, held, game.perks(), INK);
    let now = profile.opened(None);
    let (had, has) = (before.perks().len(), now.perks().len());
    if has > had {
        c.labelled(caption, Some(Icon::Star), text::perks_opened(has - had), LABEL.colored(GOLD));
        draw_perks::<{ Perk::SET }>(c, opening, &Perk::ALL[had..], INK);
    } else if let Some(stages) = now.stages_to_next_set() {
        c.labelled(caption, Some(Icon::Lock), text::stages_to_open(stages), LABEL);
        draw_perks::<{ Perk::SET }>(c, opening, &Perk::ALL[has..], SOFT);
    } else {
        c.labelled(caption, Some(Icon::Check), text::ALL_PERKS_OPEN, LABEL);
    }
    if now.tiers > before.tiers {
        c.labelled(tier, Some(Icon::Star), text::tier_opened(now.tiers), LABEL.colored(GOLD));
    } else if now.tiers < TIERS.len() {
        c.labelled(tier, Some(Icon::Lock), text::win_to_open(now.tiers, now.tiers + 1), NOTE);
    }
    buttons
}

/// The first of them, in `area` cut into so many places.
fn draw_perks<const PLACES: usize>(c: &mut Canvas, area: Rect, perks: &[Perk], color: Rgba) {
    for (&perk, card) in perks.iter().zip(c.lengthwise(area, 6.0, [Span::REST; PLACES])) {
        c.well(card);
        build::draw_perk(c, card.grow(-c.px(5.0)), perk, build::card_style(c).colored(color));
    }
}
