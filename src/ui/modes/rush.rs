//! Rush: blast the rising rows with chains. Each side of a match is a game of it too.

use super::info::Mark::{Aim, Blast, Charged, Price, Sign};
use super::info::*;
use super::rank::Rank;
use crate::replay::Setup;
use crate::rules::rush::Charge::{self, Bomb, Cross, Nova};
use crate::rules::rush::{Clearing, Rush, RushRules};
use crate::rules::{Color, Engine, Event, Rules};
use crate::store::Details;
use crate::ui::field::{self, Danger, ENTRY, Grid, Level, Playfield, countdown_bar, scaled_block};
use crate::ui::prelude::*;
use crate::ui::text::{self, Tip};
use std::f32::consts::TAU;
use std::fmt;
use std::fmt::Formatter;

pub const INFO: Info = Info {
    name: text::MODE_RUSH,
    caption: text::MODE_CAPTION_RUSH,
    pitch: text::PITCH_RUSH,
    draw_over_picture: draw_charges,
    is_timed: true,
    tools: &[Tool::Raise],
    tips: &[Tip::Plain(text::TIP_EARN), Tip::Jump, Tip::Plain(text::TIP_CHAIN)],
    how_to: HOW_TO,
    dials: DIALS,
    column: Column { remark: best_chain, ..Column::LEVEL },
    ..Info::DEFAULT
};

impl Playfield for Rush {
    fn lanes(&self) -> (f32, f32) {
        (0.0, ENTRY)
    }

    fn draw_behind(&self, c: &mut Canvas, grid: Grid, arrived: f32) {
        draw_next_row(c, self, grid, arrived, self.danger());
        self.danger().into_iter().for_each(|danger| draw_warning(c, self, grid, danger));
    }

    fn danger(&self) -> Option<Danger> {
        let room = self.field().spare_rows();
        (room <= (u32::from(self.board().height()) / 5).min(3)).then_some(Danger { room })
    }

    fn current_level(&self) -> Option<Level> {
        let (rules, number) = (self.rules(), self.level().number);
        Some(Level { number, first: rules.start_level, colors: [number - 1, number].map(|it| rules.level(it).colors) })
    }

    fn rises(&self) -> bool {
        true
    }

    fn charges(&self) -> &[(Pos, Charge)] {
        self.field().charges()
    }

    fn bomb_radius(&self) -> u8 {
        self.rules().charges.bomb_radius
    }

    fn clearing_at(&self, at: Pos) -> Option<Clearing> {
        self.preview(at).ok()
    }

    fn next_target(&self, cursor: Pos, step: i8, is_first_press: bool) -> Option<Pos> {
        jump(self, Order::Best, cursor, step, is_first_press)
    }
}

impl Playable for Rush {
    fn list_figures(&self, _: &Setup, add: &mut dyn FnMut(Figure)) {
        let (rows, color) = (self.field().spare_rows(), if self.danger().is_some() { RED } else { INK });
        add(Figure::new(text::LEVEL_CAPTION, &self.level().number, HEADING));
        let caption = if rows == 0 { text::ROOM_CAPTION } else { text::FULL_IN_CAPTION };
        add(Figure::new(caption, &text::rows(rows), HEADING.colored(color)));
    }

    fn write_ending(&self, f: &mut Formatter) -> fmt::Result {
        text::FIELD_FULL.fmt(f)
    }

    fn draw_facts(&self, c: &mut Canvas, area: Rect) {
        let levels = LEVELS_ON.map(|on| self.rules().level(self.rules().start_level + on));
        draw_levels(c, area, text::ROW_EVERY, levels.map(|it| (it.number, it.colors, it.interval_ms)));
    }

    fn can_use(&self, tool: Tool) -> bool {
        tool == Tool::Raise && self.field().spare_rows() > 0
    }

    fn write_warning(&self, danger: Danger, f: &mut Formatter) -> fmt::Result {
        text::rows_left(danger.room, !self.charges().is_empty()).fmt(f)
    }

    fn rank(&self, score: Score) -> Option<Rank> {
        Some(Rank::of(score))
    }

    fn urgent_tip(&self) -> Option<Tip> {
        let board = self.board();
        let has_full_column = (0..board.width()).any(|col| board.column_height(col) == board.height());
        has_full_column.then_some(Tip::Plain(text::TIP_FULL_COLUMN))
    }

    /// Each charge looks like one on the field, or else is blue.
    fn draw_legend(&self, c: &mut Canvas, sidebar: Rect) {
        let panel = Rect { h: c.px(58.0 * Charge::ALL.len() as f32 + 12.0), ..sidebar };
        c.panel(panel);
        let rows = c.rows(panel.inset(c.px(12.0), c.px(6.0)), 0.0, [Span::REST; Charge::ALL.len()]);
        for (row, charge) in rows.into_iter().zip(Charge::ALL) {
            let row = row.centered(row.w, c.px(42.0));
            let [sign, words] = c.columns(row, 10.0, [Span::Pixels(row.h), Span::REST]);
            let [name, size] = c.rows(words, 0.0, [Span::REST; 2]);
            field::charge_sign(c, sign, self.color_of(charge).unwrap_or(Color::ALL[2]), charge);
            c.text(name, text::charge(charge), LABEL.left());
            c.text(size, text::pop_at_least(self.rules().charges.size_for(charge)), NOTE.left());
        }
    }

    fn longest_chain(&self) -> u32 {
        self.best_chain()
    }
}

/// The charges that the player has yet to set off.
pub struct Lessons(Vec<Charge>);

impl Lessons {
    pub fn new(is_first_game: bool) -> Lessons {
        Lessons(Charge::ALL.into_iter().filter(|_| is_first_game).collect())
    }

    pub fn notice(&mut self, event: &Event) {
        if let Event::Cleared(clearing) = event {
            self.0.retain(|&charge| clearing.blasts.first().is_none_or(|blast| blast.charge != charge));
            // The newest is told first.
            self.0.sort_by_key(|&charge| Some(charge) != clearing.earned);
        }
    }

    /// A card at the top of the field, unless blocks are there.
    pub fn draw(&self, c: &mut Canvas, game: &dyn Playfield, grid: Grid) {
        let on_field = |&charge: &Charge| Some((game.color_of(charge)?, charge));
        let Some((color, charge)) = self.0.iter().find_map(on_field) else { return };
        let card = Rect { y: grid.rect.y + c.px(4.0), ..grid.rect.centered(c.px(330.0), c.px(58.0)) };
        if game.board().blocks().any(|(pos, _)| !grid.cell_rect(pos).clip(card).is_empty()) {
            return;
        }
        c.panel(card);
        let inside = card.grow(-c.px(8.0));
        let [sign, words] = c.columns(inside, 10.0, [Span::Pixels(inside.h), Span::REST]);
        let [name, effect] = c.rows(words, 0.0, [Span::REST; 2]);
        field::charge_sign(c, sign, color, charge);
        c.text(name, text::set_off(charge), LABEL.colored(GOLD).left());
        c.text(effect, text::charge_effect(charge), NOTE.colored(INK).left());
    }
}

/// The warning swells and fades once in this many ticks.
const HEARTBEAT: u64 = 60;

/// The next row, under a bar that fills until it comes. `arrived` fades it in.
fn draw_next_row(c: &mut Canvas, rush: &Rush, grid: Grid, arrived: f32, danger: Option<Danger>) {
    let lane = Rect { x: grid.rect.x, w: grid.rect.w, ..grid.between_cells(0.0, -ENTRY) };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let gap = Rect { y: grid.rect.bottom(), h: lane.y - grid.rect.bottom(), ..lane };
    let bar = gap.centered(lane.w, (grid.cell / 7).max(1));
    let ticks_left = rush.countdown().0 as f32 - if rush.is_running() { c.into_tick } else { 0.0 };
    let waited = (1.0 - ticks_left / rush.wait().0 as f32).clamp(0.0, 1.0);
    countdown_bar(c, bar, waited, grid.cell, if danger.is_some() { RED } else { GOLD });
    for (col, &color) in rush.next_row().iter().enumerate() {
        scaled_block(c, grid.between_cells(col as f32, -ENTRY), color, 1.0, 0.5 * arrived);
    }
}

/// Turns what room is left red.
fn draw_warning(c: &mut Canvas, rush: &Rush, grid: Grid, danger: Danger) {
    let beat = if c.reduced_motion { 0.0 } else { (rush.time().0 % HEARTBEAT) as f32 / HEARTBEAT as f32 };
    // In steps, so that most frames need not draw it again.
    let swell = (3.0 + 3.0 * (beat * TAU).cos()).round() / 6.0;
    let strength = (0.5 - 0.12 * danger.room as f32) * (0.7 + 0.3 * swell);
    for col in 0..rush.board().width() {
        let free = i32::from(rush.board().height() - rush.board().column_height(col));
        let room = Rect { h: free * grid.cell, ..grid.column_rect(col) };
        c.shape(room, 0, Edge::Filled, Rgba::hex(0xff2040).faded(strength), Rgba::hex(0xff2040).faded(strength / 3.0));
    }
}

fn draw_charges(c: &mut Canvas, grid: Grid, _: &Profile) {
    let places = c.columns(over_floor(grid, 6), 0.0, [1.0, 2.0, 1.0].map(Span::Share));
    for (place, (color, charge)) in places.into_iter().zip([(2, Cross), (0, Bomb), (1, Nova)]) {
        field::charge_sign(c, place.centered(place.w, place.w), Color::ALL[color], charge);
    }
}

fn best_chain(details: Details) -> Option<String> {
    let Details::Rush { best_chain: chain @ 2.., .. } = details else { return None };
    Some(text::best_chain(chain).to_string())
}

/// The pop that earns a charge, at the difficulty that is chosen.
pub fn size_for(charge: Charge, profile: &Profile) -> u32 {
    match &profile.difficulty(Mode::Rush).rules {
        Rules::Rush(rules) => rules.charges.size_for(charge),
        _ => RushRules::default().charges.size_for(charge),
    }
}

/// Which groups come first as Next group and Previous group go round the field.
#[derive(Clone, Copy)]
pub enum Order {
    Best,
    /// To where the jumps began. In a match, a button that found the best move would beat any player who thinks.
    Nearest(Pos),
}

impl Order {
    /// The lowest is first.
    fn rank(self, clearing: &Clearing) -> Score {
        match self {
            Order::Best => -clearing.points,
            Order::Nearest(from) => {
                let steps = |to: &Pos| Score::from(to.col.abs_diff(from.col) + to.row.abs_diff(from.row));
                clearing.popped().iter().map(steps).min().unwrap_or(0)
            }
        }
    }
}

/// Where a jump takes the cursor. The ring has the groups in order, and then the charges in reverse. So a first press
/// forward is the first group, and a first press back the first chain.
pub fn jump(rush: &Rush, order: Order, cursor: Pos, step: i8, is_first_press: bool) -> Option<Pos> {
    let mut ring: Vec<Clearing> = rush.field().clicks().into_iter().filter_map(|at| rush.preview(at).ok()).collect();
    ring.sort_by_cached_key(|it| if it.blasts.is_empty() { (false, order.rank(it)) } else { (true, -order.rank(it)) });
    let first = if step > 0 { 0 } else { ring.len().checked_sub(1)? };
    let index = match ring.iter().position(|it| it.popped().contains(&cursor)) {
        Some(current) if !is_first_press || current == first => cycle(current, step, ring.len()),
        _ => first,
    };
    let target = ring.get(index)?;
    // A charge that is left near the middle reaches the most.
    let off_center = |pos: &Pos| (2 * pos.col + 1).abs_diff(rush.field().board().width());
    target.blasts.first().map(|blast| blast.at).or(target.popped().iter().copied().min_by_key(off_center))
}

const DIALS: &[Dial] = &[
    WIDTH,
    HEIGHT,
    COLORS,
    MOST_COLORS,
    LEVELS_PER_COLOR,
    ROW_INTERVAL,
    SPEEDUP,
    dial("level_seconds", text::DIAL_LEVEL_LENGTH, Measure::Seconds, 5),
    START_LEVEL,
];

const MIDDLE: Pos = Pos::new(2, 2);
const CHEQUERED: [&str; 5] = ["23123", "31231", "12312", "23123", "31231"];
const HOW_TO: &[Page] = &[
    (
        text::HOW_TO_PLAY,
        [
            (
                [text::HOW_TO_RUSH_1, text::HOW_TO_RUSH_1_DETAIL],
                [".....", "3...2", "12.31", "23112", "31223"],
                &[Sign(at(1, 3), Icon::Raise), Sign(at(3, 3), Icon::Raise)],
            ),
            (
                [text::HOW_TO_RUSH_2, text::HOW_TO_RUSH_2_DETAIL],
                [".....", "2...1", "13.32", "23331", "12312"],
                &[Charged(at(2, 1), Cross), Aim(at(3, 1))],
            ),
            (
                [text::HOW_TO_RUSH_3, text::HOW_TO_RUSH_3_DETAIL],
                CHEQUERED,
                &[Charged(at(0, 1), Cross), Charged(at(3, 1), Cross), Charged(at(3, 4), Cross), Blast(at(0, 1))],
            ),
        ],
    ),
    (
        text::RUSH_CHARGES,
        [
            (
                [text::HOW_TO_RUSH_CHARGES_1, text::HOW_TO_RUSH_CHARGES_1_DETAIL],
                CHEQUERED,
                &[Charged(MIDDLE, Cross), Blast(MIDDLE), Price(Cross)],
            ),
            (
                [text::HOW_TO_RUSH_CHARGES_2, text::HOW_TO_RUSH_CHARGES_2_DETAIL],
                CHEQUERED,
                &[Charged(MIDDLE, Bomb), Blast(MIDDLE), Price(Bomb)],
            ),
            (
                [text::HOW_TO_RUSH_CHARGES_3, text::HOW_TO_RUSH_CHARGES_3_DETAIL],
                CHEQUERED,
                &[Charged(MIDDLE, Nova), Blast(MIDDLE), Price(Nova)],
            ),
        ],
    ),
];
