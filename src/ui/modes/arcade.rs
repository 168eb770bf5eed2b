//! Arcade: hold back the columns.

use super::info::Mark::{Aim, Paid, Room, Sign, Words};
use super::info::*;
use crate::frame::Vec2;
use crate::replay::Setup;
use crate::rules::{Arcade, Engine, Phase};
use crate::ui::field::{Danger, ENTRY, Grid, Level, Playfield, countdown_bar, mark_column, scaled_block};
use crate::ui::prelude::*;
use crate::ui::text::{self, Tip};
use std::fmt;
use std::fmt::Formatter;

pub const INFO: Info = Info {
    name: text::MODE_ARCADE,
    caption: text::MODE_CAPTION_ARCADE,
    pitch: text::PITCH_ARCADE,
    picture: ["1.........3...2.", "3......2.31..32.", "2....3.2113.1321", "1..2132113213211"],
    draw_over_picture: |c, grid, _| c.icon(grid.between_cells(1.6, 2.0), 2 * grid.cell, Icon::Send, GOLD),
    is_timed: true,
    tools: &[Tool::Send],
    tips: &[Tip::Plain(text::TIP_KEEP_ROOM)],
    how_to: HOW_TO,
    dials: DIALS,
    starts_empty: true,
    ..Info::DEFAULT
};

impl Playfield for Arcade {
    fn lanes(&self) -> (f32, f32) {
        (ENTRY, 0.0)
    }

    fn draw_behind(&self, c: &mut Canvas, grid: Grid, _: f32) {
        draw_stage(c, grid);
        draw_next_column(c, self, grid);
        if self.danger().is_some() {
            draw_warning(c, self.board(), grid);
        }
    }

    fn danger(&self) -> Option<Danger> {
        let room = self.board().empty_columns().count() as u32;
        (room <= (u32::from(self.board().width()) / 4).min(3) && !self.is_level_complete()).then_some(Danger { room })
    }

    fn current_level(&self) -> Option<Level> {
        let (rules, number) = (self.rules(), self.level().number);
        Some(Level { number, first: rules.start_level, colors: [number - 1, number].map(|it| rules.level(it).colors) })
    }
}

impl Playable for Arcade {
    fn list_figures(&self, _: &Setup, add: &mut dyn FnMut(Figure)) {
        let level = self.level();
        add(Figure::new(text::LEVEL_CAPTION, &level.number, HEADING));
        add(Figure::new(text::COLUMNS_CAPTION, &format_args!("{}/{}", self.columns_in(), level.columns), HEADING));
        if self.is_running() {
            let caption = if self.next_column().is_empty() { text::LEVEL_ENDS } else { text::NEXT_COLUMN };
            let color = if self.danger().is_some() { RED } else { INK };
            add(Figure::new(caption, &text::countdown(self.countdown()), HEADING.colored(color)));
        } else {
            add(Figure::new(text::LARGEST_POP_CAPTION, &self.best_move(), HEADING));
        }
    }

    fn write_ending(&self, f: &mut Formatter) -> fmt::Result {
        text::ENDED_NO_COLUMN.fmt(f)
    }

    fn draw_facts(&self, c: &mut Canvas, area: Rect) {
        let levels = LEVELS_ON.map(|on| self.rules().level(self.rules().start_level + on));
        draw_levels(c, area, text::COLUMN_EVERY, levels.map(|it| (it.number, it.colors, it.interval_ms)));
    }

    fn can_use(&self, tool: Tool) -> bool {
        tool == Tool::Send && self.board().empty_columns().next().is_some()
    }

    fn write_warning(&self, danger: Danger, f: &mut Formatter) -> fmt::Result {
        text::room_left(danger.room).fmt(f)
    }

    fn is_level_complete(&self) -> bool {
        self.phase() == Phase::LevelComplete
    }
}

/// A curtain, lamps and a lit floor, since the field is often nearly empty. It is dim, and never moves.
fn draw_stage(c: &mut Canvas, grid: Grid) {
    if c.high_contrast {
        return;
    }
    let (field, [light, cloth]) = (grid.rect, c.sky.look().rim);
    let columns = field.w / grid.cell;
    for col in 0..columns as u8 {
        let (fold, depth) = (grid.column_rect(col), if col % 2 == 0 { 1.0 } else { 0.6 });
        c.shape(fold, 0, Edge::Filled, cloth.faded(0.1 * depth), cloth.faded(0.26 * depth));
        let hem = Rect { h: grid.cell * 2 / 3, ..fold };
        c.shape(hem, grid.cell / 3, Edge::Filled, cloth.faded(0.0), cloth.faded(0.4));
    }
    c.within(field, |c| {
        for (from, to) in [(0.1, 0.3), (0.5, 0.5), (0.9, 0.7)] {
            let at = |across: f32, y: i32| Vec2::new(field.x as f32 + across * field.w as f32, y as f32);
            let (lamp, spot) = (at(from, field.y), at(to, field.bottom() + field.h / 3));
            c.ray(lamp, spot, 0.3 * field.w as f32, light.faded(0.22));
            c.light(lamp, grid.cell as f32, light.faded(0.7));
        }
    });
    c.shape({ field }.cut_bottom(grid.cell), 0, Edge::Filled, light.faded(0.0), light.faded(0.22));
}

/// The countdown: the next column builds up from the floor, beside a bar that fills with it.
fn draw_next_column(c: &mut Canvas, arcade: &Arcade, grid: Grid) {
    let lane = Rect { h: grid.rect.h, y: grid.rect.y, ..grid.between_cells(-ENTRY, 0.0) };
    let ticks_left = arcade.countdown().0 as f32 - c.into_tick;
    let built = if arcade.phase() == Phase::LevelComplete {
        0.0
    } else {
        1.0 - ticks_left / arcade.level().interval().0 as f32
    };
    c.fill(lane, grid.cell / 5, RIM.faded(0.13));
    let gap = Rect { x: lane.right(), w: grid.rect.x - lane.right(), ..lane };
    countdown_bar(c, gap.centered((grid.cell / 8).max(1), lane.h), built, grid.cell, GOLD);
    let blocks_built = built * arcade.next_column().len() as f32;
    for (row, &color) in arcade.next_column().iter().enumerate() {
        let grown = (blocks_built - row as f32).clamp(0.0, 1.0);
        let size = if c.reduced_motion { grown.ceil() } else { ease_out(grown * 1.5) };
        scaled_block(c, grid.between_cells(-ENTRY, row as f32), color, size, 0.62);
    }
    if arcade.next_column().is_empty() && arcade.phase() != Phase::Over {
        c.icon(lane, grid.cell * 2 / 3, Icon::Check, GREEN);
    }
}

/// Marks the empty columns. With none left it marks the lowest, which look like room and are none.
fn draw_warning(c: &mut Canvas, board: &Board, grid: Grid) {
    let lowest = (0..board.width()).map(|col| board.column_height(col)).min().unwrap_or(0);
    let above = Grid { rect: Rect { h: grid.rect.h - i32::from(lowest) * grid.cell, ..grid.rect }, ..grid };
    for col in (0..board.width()).filter(|&col| board.column_height(col) == lowest && lowest < board.height()) {
        mark_column(c, above, col, if lowest == 0 { Icon::Warning } else { Icon::Down }, RED);
    }
}

const DIALS: &[Dial] = &[
    WIDTH,
    HEIGHT,
    COLORS,
    MOST_COLORS,
    LEVELS_PER_COLOR,
    dial("interval_ms", text::DIAL_COLUMN_INTERVAL, Measure::Millis, 50),
    dial("interval_step_ms", text::DIAL_SPEEDUP, Measure::Millis, 10),
    dial("stray_percent", text::DIAL_STRAYS, Measure::Percent, 5),
    START_LEVEL,
];

const HOW_TO: &[Page] = &[
    (
        text::HOW_TO_PLAY,
        [
            (
                [text::HOW_TO_ARCADE_1, text::HOW_TO_ARCADE_1_DETAIL],
                ["1....", "3....", "3.2..", "2.12.", "1.13."],
                &[Sign(at(1, 1), Icon::Right), Sign(at(1, 3), Icon::Right)],
            ),
            (
                [text::HOW_TO_ARCADE_2, text::HOW_TO_ARCADE_2_DETAIL],
                ["213..", "3212.", "1323.", "2133.", "1213."],
                &[Room(4), Aim(at(3, 1))],
            ),
            (
                [text::HOW_TO_ARCADE_3, text::HOW_TO_ARCADE_3_DETAIL],
                [".....", ".....", "2....", "13...", "21..."],
                &[Paid(2), Paid(3), Paid(4)],
            ),
        ],
    ),
    (
        text::ARCADE_SCORING,
        [
            (
                [text::HOW_TO_ARCADE_SCORING_1, text::HOW_TO_ARCADE_SCORING_1_DETAIL],
                [".....", ".....", ".....", "12345", "12345"],
                &[
                    Words(at(0, 2), "×1"),
                    Words(at(1, 2), "×2"),
                    Words(at(2, 2), "×3"),
                    Words(at(3, 2), "×4"),
                    Words(at(4, 2), "×5"),
                ],
            ),
            (
                [text::HOW_TO_ARCADE_SCORING_2, text::HOW_TO_ARCADE_SCORING_2_DETAIL],
                [".....", "1....", "3.2..", "2.13.", "1.32."],
                &[Aim(at(2, 1)), Words(at(3, 3), "−1")],
            ),
            (
                [text::HOW_TO_ARCADE_SCORING_3, text::HOW_TO_ARCADE_SCORING_3_DETAIL],
                ["2....", "1....", "13...", "32...", "21.3."],
                &[Sign(at(3, 1), Icon::Down), Sign(at(3, 2), Icon::Down)],
            ),
        ],
    ),
];
