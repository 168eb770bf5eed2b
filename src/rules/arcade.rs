//! Arcade: columns push in against the clock.

use super::params::*;
use super::{Board, Color, Command, Engine, Event, GameNumber, Group, Outcome, Pop, Pos, Refusal, Rng, Score, Ticks};

rule_values! {
    /// The rule values of Arcade.
    pub struct ArcadeRules {
        /// Columns of the field.
        width: u8 = 15 => SIDE,
        /// Rows of the field.
        height: u8 = 10 => SIDE,
        /// The level a game begins at.
        start_level: u32 = 1 => COUNT,
        /// How many columns level 1 brings in.
        columns: u32 = 15 => COUNT,
        /// How many more each level brings.
        columns_step: u32 = 1 => 0..=1_000_000,
        /// Colors in level 1.
        colors: u8 = 3 => COLORS,
        /// No more colors are added past this.
        max_colors: u8 = 10 => COLORS,
        /// A color is added at each level above 1 that is a multiple of this.
        levels_per_color: u32 = 4 => COUNT,
        /// Time between columns in level 1.
        interval_ms: u32 = 4000 => INTERVAL,
        /// How much shorter it is each level.
        interval_step_ms: u32 = 50 => 0..=3_600_000,
        /// The interval is never under this.
        min_interval_ms: u32 = 1500 => INTERVAL,
        /// The chance that a stray block is tried after a column.
        stray_percent: u8 = 50 => 0..=100,
        /// How many columns at the right get no strays.
        stray_spared_columns: u8 = 2 => 0..=*SIDE.end(),
        /// What every click on the field costs.
        click_cost: u32 = 1 => 0..=1_000_000,
        /// For each empty column at the end of a level, times the level.
        empty_column_bonus: u32 = 100 => BONUS,
        /// For an empty field at the end of a level, times the level.
        clear_bonus: u32 = 1000 => BONUS,
        /// Exceptions for single levels.
        #[serde(default)]
        levels: Vec<LevelOverride> = Vec::new() => OVERRIDES,
    }
}

rule_values! {
    /// Values that replace the computed ones in one level.
    #[derive(Copy)]
    #[allow(missing_docs, reason = "the fields are those of Level")]
    pub struct LevelOverride {
        #[serde(default)]
        level: u32 = 0 => COUNT,
        columns: Option<u32> = None => COUNT,
        colors: Option<u8> = None => COLORS,
        interval_ms: Option<u32> = None => INTERVAL,
        stray_percent: Option<u8> = None => 0..=100,
    }
}

impl LevelOverride {
    /// How many one set of rules may have.
    pub const MAX: usize = MOST_OVERRIDES;
}

/// One row of the Arcade level table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// From 1.
    pub number: u32,
    /// How many columns come in, the first included.
    pub columns: u32,
    /// How many colors they have.
    pub colors: u8,
    /// Time between columns.
    pub interval_ms: u32,
    /// The chance that a stray block is tried after a column.
    pub stray_percent: u8,
}

impl Level {
    /// Time between columns, to the nearest tick.
    pub(crate) fn interval(&self) -> Ticks {
        Ticks::from_millis(self.interval_ms).max(Ticks(1))
    }
}

impl ArcadeRules {
    /// The values of a level, overrides included.
    pub fn level(&self, number: u32) -> Level {
        let steps = number.saturating_sub(1);
        let colors = colors_in_level(number, self.colors, self.max_colors, self.levels_per_color);
        let columns = self.columns.saturating_add(self.columns_step.saturating_mul(steps));
        let interval_ms = self.interval_ms.saturating_sub(self.interval_step_ms.saturating_mul(steps));
        let exception = self.levels.iter().find(|it| it.level == number).copied().unwrap_or_default();
        Level {
            number,
            columns: exception.columns.unwrap_or(columns),
            colors: exception.colors.unwrap_or(colors),
            interval_ms: exception.interval_ms.unwrap_or(interval_ms.max(self.min_interval_ms)),
            stray_percent: exception.stray_percent.unwrap_or(self.stray_percent),
        }
    }
}

/// Where a game of Arcade stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Columns are coming.
    Running,
    /// Time stands still until [`Command::NextLevel`].
    LevelComplete,
    /// The field was overrun.
    Over,
}

/// A game of Arcade: columns push in against the clock.
///
/// How many random numbers are drawn never depends on the field, so a game number brings the
/// same columns however it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arcade {
    rules: ArcadeRules,
    rng: Rng,
    board: Board,
    level: Level,
    columns_in: u32,
    next_column: Vec<Color>,
    countdown: Ticks,
    phase: Phase,
    score: Score,
    time: Ticks,
    best_move: u32,
}

impl Arcade {
    /// The game of a number, at the rules' first level. A `board` gives the field its size, and unless it is empty,
    /// stands in for the first column.
    pub fn start(rules: ArcadeRules, number: GameNumber, board: Option<Board>) -> Arcade {
        let board = board.unwrap_or_else(|| Board::empty(rules.width, rules.height));
        let mut game = Arcade {
            rng: Rng::new(number.0),
            board: board.clone(),
            level: rules.level(rules.start_level),
            rules,
            columns_in: 0,
            next_column: Vec::new(),
            countdown: Ticks::ZERO,
            phase: Phase::Running,
            score: 0,
            time: Ticks::ZERO,
            best_move: 0,
        };
        game.start_level(game.level.number);
        if !board.is_empty() {
            game.board = board;
        }
        game
    }

    /// The rules it started with.
    pub fn rules(&self) -> &ArcadeRules {
        &self.rules
    }

    /// The level being played, or just completed.
    pub fn level(&self) -> Level {
        self.level
    }

    /// How many of the level's columns are in.
    pub fn columns_in(&self) -> u32 {
        self.columns_in
    }

    /// The column that enters next, from the bottom. Empty once all are in.
    pub fn next_column(&self) -> &[Color] {
        &self.next_column
    }

    /// What is left of the interval.
    pub fn countdown(&self) -> Ticks {
        self.countdown
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    fn click(&mut self, at: Pos) -> Result<Event, Refusal> {
        if !self.board.contains(at) {
            return Err(Refusal::OffBoard);
        }
        self.score = self.score.saturating_sub(self.rules.click_cost.into());
        let Some(group) = self.board.group_at(at) else {
            return Ok(Event::Missed(at));
        };
        let points = self.points(&group);
        self.score = self.score.saturating_add(points);
        self.best_move = self.best_move.max(group.size());
        self.board.remove(&group);
        Ok(Event::Popped(Pop { at, group, points, closed_columns: Vec::new() }))
    }

    fn start_level(&mut self, number: u32) {
        self.level = self.rules.level(number);
        self.board = Board::empty(self.board.width(), self.board.height());
        self.phase = Phase::Running;
        self.columns_in = 0;
        self.next_column = self.draw_column();
        self.bring_column(0);
    }

    fn run_out(&mut self, sent: bool, events: &mut Vec<Event>) {
        let leftmost_gap = self.board.empty_columns().next();
        match leftmost_gap {
            None => {
                self.phase = Phase::Over;
                events.push(Event::Over(Outcome::Overrun));
            }
            Some(_) if self.next_column.is_empty() => events.push(self.complete_level(sent)),
            Some(gap) => {
                events.push(Event::ColumnIn { gap, colors: self.bring_column(gap), sent });
                events.extend(self.try_stray());
            }
        }
    }

    fn bring_column(&mut self, gap: u8) -> Vec<Color> {
        self.board.push_column(gap, &self.next_column);
        self.columns_in += 1;
        self.countdown = self.level.interval();
        let following = if self.columns_in < self.level.columns { self.draw_column() } else { Vec::new() };
        std::mem::replace(&mut self.next_column, following)
    }

    fn draw_column(&mut self) -> Vec<Color> {
        (0..self.board.height()).map(|_| self.rng.color(self.level.colors)).collect()
    }

    fn try_stray(&mut self) -> Option<Event> {
        let open_columns = self.board.width().saturating_sub(self.rules.stray_spared_columns);
        if self.rng.below(100) >= self.level.stray_percent.into() || open_columns == 0 {
            return None;
        }
        let col = self.rng.below(open_columns.into()) as u8;
        let row = 1 + self.rng.below((self.board.height() - 1).into()) as u8;
        let color = self.rng.color(self.level.colors);
        let from = Pos::new(col, row);
        if self.board.get(from).is_some() || self.board.empty_columns().eq([col]) {
            return None;
        }
        Some(Event::Stray { from, to: self.board.stack(col, color)?, color })
    }

    fn complete_level(&mut self, sent: bool) -> Event {
        let times_level = |bonus: u32| Score::from(bonus).saturating_mul(self.level.number.into());
        let empty_columns = self.board.empty_columns().count() as Score;
        let column_bonus = times_level(self.rules.empty_column_bonus).saturating_mul(empty_columns);
        let clear_bonus = if self.board.is_empty() { times_level(self.rules.clear_bonus) } else { 0 };
        self.score = self.score.saturating_add(column_bonus).saturating_add(clear_bonus);
        self.phase = Phase::LevelComplete;
        Event::LevelEnd { column_bonus, clear_bonus, sent }
    }
}

impl Engine for Arcade {
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        match (self.phase, command) {
            (Phase::Over, _) => return Err(Refusal::GameOver),
            (Phase::Running, Command::Click(pos)) => events.push(self.click(pos)?),
            (Phase::Running, Command::Send) => {
                self.board.empty_columns().next().ok_or(Refusal::NoRoom)?;
                self.run_out(true, &mut events);
            }
            (Phase::LevelComplete, Command::NextLevel) => {
                self.start_level(self.level.number.saturating_add(1));
                events.push(Event::LevelStart);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(events)
    }

    /// Time stops at the end of the level.
    fn advance(&mut self, mut ticks: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        while self.phase == Phase::Running && ticks > Ticks::ZERO {
            let step = ticks.min(self.countdown);
            ticks = ticks - step;
            self.time += step;
            self.countdown = self.countdown - step;
            if self.countdown == Ticks::ZERO {
                self.run_out(false, &mut events);
            }
        }
        events
    }

    fn until_next_event(&self) -> Option<Ticks> {
        Some(self.countdown)
    }

    fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    fn time(&self) -> Ticks {
        self.time
    }

    fn board(&self) -> &Board {
        &self.board
    }

    /// It can be negative.
    fn score(&self) -> Score {
        self.score
    }

    fn points(&self, group: &Group) -> Score {
        let level_factor = Score::from(self.level.number) + Score::from(self.level.colors);
        Score::from(group.size()) * level_factor * Score::from(group.color().number())
    }

    fn best_move(&self) -> u32 {
        self.best_move
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then_some(Outcome::Overrun)
    }
}
