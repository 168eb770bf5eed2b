//! The line under a game: a warning, a tip that fits the board, or what to press.

use super::LiveGame;
use crate::coach::Outlook;
use crate::frame::Icon;
use crate::settings::{Action, Settings};
use crate::ui::kit::style::{GOLD, LABEL, RED, SMALL_LABEL};
use crate::ui::kit::{Canvas, Cap, prompts};
use crate::ui::modes::{Tool, must_wait};
use crate::ui::text;
use crate::ui::text::Tip;
use std::fmt::Display;

const LAST_TIPPED_MOVE: usize = 12;

/// `pointed` is the tool whose button the pointer is on.
pub fn draw_footer(c: &mut Canvas, live: &LiveGame, pointed: Option<Tool>, settings: &Settings) {
    let (area, style) = (c.footer(), LABEL.with_halo());
    let cap = |action| Cap::of(action, live.seat.device, settings);
    if let Some(danger) = live.playable().danger() {
        c.labelled(area, Some(Icon::Warning), text::lazy(|f| live.playable().write_warning(danger, f)), style);
    } else if let Some(way_back) = &live.advice.way_back {
        draw_way_back(c, way_back.moves, live.advice.outlook, cap(Action::Hint));
    } else if is_medal_at_stake(live, pointed) {
        c.labelled(area, Some(Icon::Hint), text::HINTS_BAR_MEDAL, style.colored(GOLD));
    } else if must_wait(live.game()) {
        c.labelled(area, Some(Icon::Send), text::tip(Tip::Send, cap), style.colored(GOLD));
    } else if let Some(tip) = first_game_tip(live) {
        c.text(area, text::tip(tip, cap), style);
    } else {
        let tools = live.tools().iter().map(|tool| (tool.action(), tool.look().1));
        // Redo is the first to go where the line is short.
        let (often, seldom) =
            (tools.clone().filter(|it| it.0 != Action::Redo), tools.filter(|it| it.0 == Action::Redo));
        let named = |action| (action, text::action(action));
        let first = [(Action::Confirm, text::POP), named(Action::NextGroup)];
        prompts::draw(c, settings, first.into_iter().chain(often).chain([named(Action::Pause)]).chain(seldom));
    }
}

/// Whether the first hint of a game that could earn one is about to be asked for, or is showing.
fn is_medal_at_stake(live: &LiveGame, pointed: Option<Tool>) -> bool {
    match live.playable().hints_taken() {
        _ if live.session.setup().board.is_some() => false,
        0 => pointed == Some(Tool::Hint),
        1 => live.advice.hint.is_some(),
        _ => false,
    }
}

/// That the board is lost, and what to press to go back.
fn draw_way_back(c: &mut Canvas, moves: usize, outlook: Option<Outlook>, cap: Option<Cap>) {
    let words: &dyn Display =
        if outlook == Some(Outlook::Impossible) { &text::hint_lost(moves) } else { &text::hint_no_way_found(moves) };
    let (card, padding) = (c.footer().inset(c.px(2.0), c.px(1.0)), c.px(10.0));
    c.well(card);
    c.ring(card, padding, c.px(1.5), RED);
    let mut line = card.inset(padding, 0);
    // An upright window has room only for the key, next to the button that says what it does.
    if let Some(cap) = cap {
        if !c.unit.is_portrait {
            let (label, width) = (SMALL_LABEL.colored(GOLD).right(), c.measure(text::REWIND, SMALL_LABEL));
            c.text(line.cut_right(width + padding), text::REWIND, label);
        }
        let width = cap.width(c);
        cap.draw(c, line.cut_right(width));
        line.cut_right(padding);
    }
    c.labelled(line, Some(Icon::Warning), words, SMALL_LABEL);
}

fn first_game_tip(live: &LiveGame) -> Option<Tip> {
    if !live.is_first {
        return None;
    }
    let (tips, clicks) = (live.info().tips, live.session.moves().take(LAST_TIPPED_MOVE).count());
    let in_turn = if live.game().best_move() == 0 { Some(&Tip::Pop) } else { tips.get(clicks / 4).or(tips.last()) };
    live.playable().urgent_tip().or(in_turn.copied().filter(|_| clicks < LAST_TIPPED_MOVE))
}
