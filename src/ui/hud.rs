//! A game on screen with its figures and buttons. Play, the bonus count and replays all use it.

use super::canvas::Canvas;
use super::field::{self, Danger, Field};
use super::layout::{Flow, Layout};
use super::model::Model;
use super::prompts;
use super::style::{CAPTION, GOLD, GREEN, INK, LABEL, RED, RIM, SOFT, Style, VALUE};
use super::text;
use super::widgets::Choice;
use crate::coach::Outlook;
use crate::frame::{Icon, Rect, Rgba};
use crate::game::{Game, Setup};
use crate::rules::{Outcome, Score};
use std::fmt::Display;

pub struct Hud<'a> {
    pub game: &'a Game,
    pub field: &'a Field,
    pub setup: &'a Setup,
    pub difficulty: &'a str,
    pub score: Score,
    /// Whether the coach's outlook is shown, and what it is once known.
    pub outlook: Option<Option<Outlook>>,
    pub grid_lines: bool,
    /// How far the present is past the game's last tick, from 0 to 1.
    pub into_tick: f32,
    pub layout: Layout,
}

/// Hands out the places of the figures in turn.
struct Slots {
    area: Rect,
    flow: Flow,
    count: usize,
    used: usize,
}

impl Slots {
    fn figure(&mut self, c: &mut Canvas, caption: &str, icon: Option<Icon>, value: impl Display, style: Style) {
        let (slot, rule) = match self.flow {
            Flow::Beside => {
                let slot = self.area.row(self.used, self.count, 0);
                (slot, Rect { h: c.px(1.0), ..slot.inset(c.px(12.0), 0) })
            }
            Flow::AboveAndBelow => {
                let slot = self.area.column(self.used, self.count, 0);
                (slot, Rect { w: c.px(1.0), ..slot.inset(0, c.px(10.0)) })
            }
        };
        if self.used > 0 {
            c.fill(rule, 0, RIM.faded(0.22));
        }
        let mut lines = slot.centered(slot.w - c.px(8.0), c.px(44.0));
        c.text(lines.cut_top(c.px(16.0)), caption, CAPTION.sized(11.5));
        c.labelled(lines, icon, value, style);
        self.used += 1;
    }
}

impl<'a> Hud<'a> {
    /// Of the game being played.
    pub fn of(model: &'a Model) -> Hud<'a> {
        let session = &model.session;
        Hud {
            game: session.game(),
            field: &session.field,
            setup: session.setup(),
            difficulty: if session.daily.is_some() { text::DAILY } else { &session.difficulty },
            score: session.field.shown_score(model.now),
            outlook: None,
            grid_lines: model.settings.grid,
            into_tick: 0.0,
            layout: Layout::new(model.window, session.game(), prompts::HEIGHT),
        }
    }

    /// All but the blocks.
    pub fn draw_surround(&self, c: &mut Canvas, choices: &[Choice]) {
        field::frame(c, self.layout.well, Danger::of(self.game));
        self.draw_figures(c);
        let mut buttons = self.layout.buttons;
        match self.layout.flow {
            Flow::Beside => c.button_column(buttons.cut_bottom(c.button_column_height(choices.len())), choices),
            Flow::AboveAndBelow => {
                c.button_row(buttons.centered(buttons.w.min(c.px(190.0) * choices.len() as i32), buttons.h), choices)
            }
        }
    }

    pub fn draw_blocks(&self, c: &mut Canvas) {
        self.field.draw_blocks(c, self.game, self.layout.grid, self.grid_lines, self.into_tick);
    }

    pub fn draw_show(&self, c: &mut Canvas) {
        self.field.draw_show(c, self.game, self.layout.grid);
    }

    pub fn draw(&self, c: &mut Canvas, choices: &[Choice]) {
        self.draw_surround(c, choices);
        self.draw_blocks(c);
        self.draw_show(c);
    }

    /// A heading and a line under it, high on the board, where the fewest blocks are left.
    pub fn banner(
        &self,
        c: &mut Canvas,
        heading: impl Display,
        color: Rgba,
        detail: impl Display,
        detail_style: Style,
    ) {
        let zone = self.layout.zone;
        let card = Rect { y: zone.y + zone.h / 9, ..zone.centered(c.px(316.0), c.px(96.0)) };
        c.panel(card);
        c.ring(card, c.px(16.0), c.px(2.0), color);
        let mut lines = card.inset(c.px(14.0), c.px(9.0));
        let has_detail = c.measure(&detail, detail_style) > 0;
        c.text(if has_detail { lines.cut_top(c.px(46.0)) } else { lines }, heading, LABEL.sized(34.0).colored(color));
        c.text(lines, detail, detail_style);
    }

    /// How the game ended, if it has.
    pub fn outcome_banner(&self, c: &mut Canvas) {
        if let Some(outcome) = self.game.outcome() {
            let bonus = self.game.classic().map_or(0, |game| game.rules().clear_bonus.into());
            let reason = text::why_it_ended(outcome, self.game.board().block_count(), bonus);
            self.banner(
                c,
                text::outcome(outcome),
                if outcome == Outcome::Cleared { GOLD } else { RED },
                reason,
                LABEL.sized(16.0),
            );
        }
    }

    fn draw_figures(&self, c: &mut Canvas) {
        let count = 5 + usize::from(self.outlook.is_some());
        let (mut panel, flow) = (self.layout.stats, self.layout.flow);
        let margin = if flow == Flow::Beside { c.px(4.0) } else { 0 };
        if flow == Flow::Beside {
            panel.h = c.px(330.0).min(c.px(60.0) * count as i32) + 2 * margin;
        }
        c.panel(panel);
        let mut slots = Slots { area: panel.inset(0, margin), flow, count, used: 0 };
        slots.figure(c, text::mode_caption(self.game.mode()), None, text::name(self.difficulty), LABEL.sized(19.0));
        slots.figure(c, text::SCORE, None, text::number(self.score), VALUE.sized(28.0).colored(GOLD));
        match self.game {
            Game::Classic(game) => {
                slots.figure(c, text::BLOCKS_LEFT, None, game.board().block_count(), VALUE);
                slots.figure(c, text::TIME, None, text::clock(game.time()), VALUE);
                let number: &dyn Display =
                    if self.setup.board.is_some() { &text::FROM_FILE } else { &self.setup.number };
                slots.figure(c, text::GAME, None, number, LABEL);
            }
            Game::Arcade(game) => {
                let level = game.level();
                slots.figure(c, text::LEVEL, None, level.number, VALUE);
                slots.figure(c, text::COLUMNS, None, format_args!("{}/{}", game.columns_in(), level.columns), VALUE);
                let caption = if game.next_column().is_empty() { text::LEVEL_ENDS } else { text::NEXT_COLUMN };
                let color = if Danger::of(self.game).is_some() { RED } else { INK };
                let countdown: &dyn Display =
                    if self.game.is_running() { &text::countdown(game.countdown()) } else { &text::NONE };
                slots.figure(c, caption, None, countdown, VALUE.colored(color));
            }
        }
        if let Some(outlook) = self.outlook {
            let (icon, color) = match outlook {
                Some(Outlook::Clearable) => (Some(Icon::Check), GREEN),
                Some(Outlook::Impossible) => (Some(Icon::Cross), RED),
                Some(Outlook::Unknown) => (Some(Icon::Question), SOFT),
                None => (None, SOFT),
            };
            slots.figure(c, text::CLEARABLE, icon, outlook.map_or(text::THINKING, text::outlook), LABEL.colored(color));
        }
    }
}
