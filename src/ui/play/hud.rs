//! A game drawn with its figures and buttons. Play, the bonus count and replays all use it.

use super::build;
use super::layout::{Arrangement, Layout};
use crate::coach::Outlook;
use crate::replay::Setup;
use crate::rules::{Color, Game, Outcome};
use crate::session::Targets;
use crate::store::{Challenge, Medal};
use crate::ui::field::{self, Field};
use crate::ui::modes::{self, Figure, Playable, Value};
use crate::ui::prelude::*;
use crate::ui::text::{self, Label};
use arrayvec::ArrayString;
use std::fmt::Write;

/// Where the buttons go under it, the panel is no taller than this, which leaves room for four.
const TALLEST: f32 = 338.0;
const SLOT_HEIGHT: f32 = 62.0;
/// The height of a caption and its value.
pub const LINES: f32 = 45.0;

pub struct Hud<'a> {
    pub game: &'a Game,
    pub setup: &'a Setup,
    pub field: &'a Field,
    pub layout: Layout,
    pub grid_lines: bool,
    pub label: Label<'a>,
    /// As it has counted up so far.
    pub score: Score,
    /// The best in its table.
    pub to_beat: Option<Score>,
    /// It takes the place of that.
    pub challenge: Option<&'a Challenge>,
    pub is_unconfirmed: bool,
    /// For Climb's panel: the cell aimed at, and when the last click was made.
    pub aim: (Option<Pos>, Moment),
    /// In a puzzle.
    pub par: Option<Score>,
    /// Whether the game has medals, and what they take, once that is known and until a hint.
    pub medals: Option<Option<Targets>>,
    /// Whether the coach's outlook is shown, and what it is once known.
    pub outlook: Option<Option<Outlook>>,
}

impl<'a> Hud<'a> {
    /// With nothing to play for, as in a replay.
    pub fn new(
        c: &Canvas,
        (game, setup): (&'a Game, &'a Setup),
        field: &'a Field,
        label: Label<'a>,
        layout: Layout,
        profile: &Profile,
    ) -> Self {
        let (score, grid_lines) = (field.shown_score(c.now), profile.settings().grid);
        Hud {
            game,
            setup,
            field,
            layout,
            grid_lines,
            label,
            score,
            to_beat: None,
            challenge: None,
            is_unconfirmed: false,
            aim: (None, Moment::LONG_AGO),
            par: None,
            medals: None,
            outlook: None,
        }
    }

    pub fn playable(&self) -> &dyn Playable {
        modes::playable(self.game)
    }

    /// All but the blocks.
    pub fn draw_surround<B: Copy + PartialEq>(&self, c: &mut Canvas, ui: &mut Controls<B>, choices: &[Choice<B>]) {
        if let Some(level) = self.game.level() {
            c.sky = Sky::of_level(level);
        }
        field::frame(c, self.layout.well, self.playable().danger());
        self.draw_figures(c);
        if let Some(game) = self.game.climb() {
            build::draw_panel(c, self.layout.strip, game, self.aim.0, self.aim.1);
        }
        if self.layout.buttons.x > self.layout.zone.right() {
            self.playable().draw_legend(c, self.layout.buttons);
        }
        match self.layout.arrangement {
            Arrangement::Beside => ui.button_column(c, self.layout.buttons, choices),
            Arrangement::AboveAndBelow { .. } => ui.button_row(c, self.layout.buttons, choices),
        }
    }

    pub fn draw_blocks(&self, c: &mut Canvas) {
        self.field.draw_blocks(c, self.playable(), self.layout.grid, self.grid_lines);
    }

    pub fn draw_show(&self, c: &mut Canvas) {
        self.field.draw_show(c, self.playable(), self.layout.grid);
    }

    pub fn draw<B: Copy + PartialEq>(&self, c: &mut Canvas, ui: &mut Controls<B>, choices: &[Choice<B>]) {
        self.draw_surround(c, ui, choices);
        self.draw_blocks(c);
        self.draw_show(c);
    }

    /// A heading and a line under it, high on the board, where the fewest blocks are left.
    pub fn banner(&self, c: &mut Canvas, heading: Message, color: Rgba, detail: impl Display, detail_style: Style) {
        let zone = self.layout.zone;
        let card = Rect { y: zone.y + zone.h / 9, ..zone.centered(c.px(316.0), c.px(96.0)) };
        let [top, under] = c.rows(card, 0.0, [Span::Units(52.0), Span::REST]);
        c.within(zone, |c| field::ribbon(c, top, &heading, TITLE, color, f32::MAX));
        let width = c.measure(&detail, detail_style);
        if width > 0 {
            let panel = under.centered((width + c.px(32.0)).min(under.w), under.h - c.px(8.0));
            c.panel(panel);
            c.text(panel.inset(c.px(8.0), 0), detail, detail_style);
        }
    }

    /// How the game ended, if it has.
    pub fn outcome_banner(&self, c: &mut Canvas) {
        if let Some(outcome) = self.game.outcome() {
            let color = if outcome == Outcome::Cleared { GOLD } else { RED };
            self.banner(c, text::outcome(outcome), color, modes::why_it_ended(self.game), LABEL);
        }
    }

    /// The next one, or gold once it is earned.
    fn list_medal(&self, add: &mut dyn FnMut(Figure)) {
        let Some(targets) = self.medals else { return };
        let Some(targets) = targets else { return add(Figure::new(text::MEDALS_CAPTION, &text::NONE, HEADING)) };
        let (medal, score) = targets.next(self.score).unwrap_or(targets.gold());
        let (icon, style) =
            (if self.score < score { Icon::Medal } else { Icon::Check }, HEADING.colored(medal_color(medal)));
        add(Figure {
            caption: text::medal_caption(medal).as_str(),
            value: Value::Words(Some(icon), &text::number(score), style),
        });
    }

    /// The score of the next one, if there is one.
    fn list_rank(&self, add: &mut dyn FnMut(Figure)) {
        let Some(rank) = self.playable().rank(self.score) else { return };
        let Some(next) = rank.next() else {
            return add(Figure::new(text::RANK_CAPTION, &rank.name(), HEADING.colored(GOLD)));
        };
        let mut caption = ArrayString::<96>::new();
        let _ = write!(caption, "{}", text::next_rank(next.name().as_str()));
        add(Figure { caption: &caption, value: Value::Words(None, &text::number(next.score()), HEADING) });
    }

    /// A challenge, or else the player's best.
    fn list_target(&self, add: &mut dyn FnMut(Figure)) {
        let (caption, score, icon) = match (self.challenge, self.to_beat.filter(|_| self.par.is_none())) {
            (Some(Challenge { by, score }), _) => {
                (by.as_ref().map_or(text::TO_BEAT.as_str(), |name| name.as_str()), *score, Some(Icon::Trophy))
            }
            (None, Some(best)) => (text::YOUR_BEST_CAPTION.as_str(), best, None),
            (None, None) => return,
        };
        let marked = self.is_unconfirmed.then(|| text::unconfirmed(caption).to_string());
        let caption = marked.as_deref().unwrap_or(caption);
        let (icon, color) = if self.score > score { (Some(Icon::Check), GREEN) } else { (icon, INK) };
        add(Figure { caption, value: Value::Words(icon, &text::number(score), HEADING.colored(color)) });
    }

    fn list(&self, add: &mut dyn FnMut(Figure)) {
        if let Some(par) = self.par {
            add(Figure::new(text::SCORE_CAPTION, &text::number(self.score), TITLE.colored(GOLD)));
            self.list_target(add);
            add(Figure::new(text::PAR_CAPTION, &text::number(par), HEADING));
            return add(Figure::blocks_left(self.game.board()));
        }
        match self.label {
            Label::Daily(date) => add(Figure::new(text::DAILY_BOARD, &text::short_date(date), HEADING)),
            label => add(Figure::new(modes::info(self.game.mode()).caption, &label, HEADING)),
        }
        add(Figure::new(text::SCORE_CAPTION, &text::number(self.score), TITLE.colored(GOLD)));
        // Beside the outlook there is room for only one score to reach.
        if self.outlook.is_none() || self.challenge.is_none() {
            self.list_medal(add);
        }
        if self.outlook.is_none() || self.challenge.is_some() || self.medals.is_none() {
            self.list_target(add);
        }
        self.list_rank(add);
        self.playable().list_figures(self.setup, add);
        if let Some(outlook) = self.outlook {
            let (icon, color) = outlook.map(outlook_sign).map_or((None, SOFT), |(icon, color)| (Some(icon), color));
            let value = &outlook.map_or(text::THINKING, text::outlook);
            add(Figure { caption: text::CLEARABLE.as_str(), value: Value::Words(icon, value, LABEL.colored(color)) });
        }
    }

    fn draw_figures(&self, c: &mut Canvas) {
        let (layout, mut count) = (&self.layout, 0);
        self.list(&mut |_| count += 1);
        let mut panel = layout.stats;
        let (columns, margin) = match layout.arrangement {
            Arrangement::Beside => {
                let room = if layout.stats == layout.buttons { c.px(TALLEST) } else { panel.h };
                panel.h = c.px(SLOT_HEIGHT * count as f32 + 8.0).min(room);
                (1, c.px(4.0))
            }
            Arrangement::AboveAndBelow { rows } => (usize::div_ceil(count, rows), 0),
        };
        c.panel(panel);
        let mut index = 0;
        self.list(&mut |figure| {
            let slot = c.grid_cell(panel.inset(0, margin), 0.0, columns, count, index);
            let [caption, value] = rule_slot(c, slot, columns, index);
            match figure.value {
                Value::Words(icon, words, style) => {
                    c.text(caption, figure.caption, CAPTION);
                    c.labelled(value, icon, words, style);
                }
                Value::Tally(board) => {
                    // Blocks fill their line to the top, where digits leave a gap.
                    let caption = Rect { y: caption.y - c.px(2.0), ..caption };
                    c.text(caption, format_args!("{} {}", figure.caption, board.block_count()), CAPTION);
                    draw_tally(c, value, board);
                }
            }
            index += 1;
        });
    }
}

/// Rules one of a panel's slots off from those before it. Returns the places for its caption and its value.
pub fn rule_slot(c: &mut Canvas, slot: Rect, columns: usize, index: usize) -> [Rect; 2] {
    if index >= columns {
        c.fill(Rect { h: c.px(1.0), ..slot.inset(c.px(12.0), 0) }, 0, RIM.faded(0.22));
    }
    if !index.is_multiple_of(columns) {
        c.fill(Rect { w: c.px(1.0), ..slot.inset(0, c.px(10.0)) }, 0, RIM.faded(0.22));
    }
    c.rows(slot.centered(slot.w - c.px(8.0), c.px(LINES)), 0.0, [Span::Units(16.0), Span::REST])
}

/// A color that is down to one block can never be cleared, and shows in red.
fn draw_tally(c: &mut Canvas, area: Rect, board: &Board) {
    let mut counts = [0u32; Color::ALL.len()];
    board.blocks().for_each(|(_, color)| counts[color.index()] += 1);
    let left = || Color::ALL.into_iter().zip(counts).filter(|&(_, count)| count > 0);
    let colors = left().count();
    let row = area.centered(area.w.min(c.px(30.0) * colors as i32), area.h);
    for (index, (color, count)) in left().enumerate() {
        let mut slot = row.column(index, colors, 0);
        let side = c.px(16.0).min(slot.w);
        c.sprite(slot.cut_top(c.px(17.0)).centered(side, side), Art::Block(color), 1.0);
        c.text(slot, count, CAPTION.colored(if count == 1 { RED } else { INK }));
    }
}

pub fn medal_color(medal: Medal) -> Rgba {
    match medal {
        Medal::Bronze => Rgba::hex(0xe0925a),
        Medal::Silver => Rgba::hex(0xd8e0f0),
        Medal::Gold => GOLD,
    }
}

pub fn outlook_sign(outlook: Outlook) -> (Icon, Rgba) {
    match outlook {
        Outlook::Clearable => (Icon::Check, GREEN),
        Outlook::Impossible => (Icon::Cross, RED),
        Outlook::Unknown => (Icon::Question, SOFT),
    }
}
