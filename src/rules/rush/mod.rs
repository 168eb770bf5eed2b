//! Rush: keep the field from filling.

mod field;
mod params;
#[cfg(test)]
mod tests;

pub use field::{Blast, Charge, Clearing, Field, Row};
#[cfg(test)]
pub use params::RushOverride;
pub use params::{ChargeRules, RushLevel, RushRules};

use crate::rules::{Board, Color, Command, Engine, Event, GameNumber, Group, Outcome, Pos, Refusal, Rng, Score, Ticks};

/// So that a refill never leaves a field of stones about to fill.
const ROWS_KEPT_OVER_STONES: u32 = 3;

/// A game of Rush: rows rise against the clock, and large pops leave charges.
///
/// Rows are all that is random, so a game number's nth row comes from the same draws however it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rush {
    rules: RushRules,
    rng: Rng,
    field: Field,
    next_row: Vec<Color>,
    level: RushLevel,
    /// The whole of the wait for the next row, and what is left of it.
    wait: Ticks,
    countdown: Ticks,
    /// Each level grants one longer wait on a full field. More would let a fast player sit there for ever.
    has_last_chance: bool,
    time: Ticks,
    score: Score,
    best_move: u32,
    best_chain: u32,
    is_over: bool,
}

impl Rush {
    /// The game of a number, on `board` if there is one. Only a dealt field has opening charges.
    pub fn start(rules: RushRules, number: GameNumber, board: Option<Board>) -> Rush {
        let charges = if board.is_none() { rules.opening_charges } else { 0 };
        let board = board.unwrap_or_else(|| Board::empty(rules.width, rules.height));
        let mut game = Rush::on(Field::new(board), rules, number);
        game.field.charge_middle_row(charges);
        game
    }

    fn on(field: Field, rules: RushRules, number: GameNumber) -> Rush {
        let mut game = Rush {
            rng: Rng::new(number.0),
            field,
            next_row: Vec::new(),
            level: rules.level(rules.start_level),
            rules,
            wait: Ticks::ZERO,
            countdown: Ticks::ZERO,
            has_last_chance: true,
            time: Ticks::ZERO,
            score: 0,
            best_move: 0,
            best_chain: 0,
            is_over: false,
        };
        game.next_row = game.draw_row();
        game.restart_countdown();
        game.refill(&mut Vec::new());
        game
    }

    pub fn rules(&self) -> &RushRules {
        &self.rules
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn level(&self) -> RushLevel {
        self.level
    }

    /// From the left.
    pub fn next_row(&self) -> &[Color] {
        &self.next_row
    }

    /// What is left of the [wait](Rush::wait) for the next row.
    pub fn countdown(&self) -> Ticks {
        self.countdown
    }

    pub fn wait(&self) -> Ticks {
        self.wait
    }

    /// None in the last level.
    pub fn until_next_level(&self) -> Option<Ticks> {
        let length = self.rules.level_length().0;
        (self.level.number < RushRules::LAST_LEVEL).then(|| Ticks(length - self.time.0 % length))
    }

    /// The most charges that one click has set off.
    pub fn best_chain(&self) -> u32 {
        self.best_chain
    }

    /// What a click would do.
    pub fn preview(&self, at: Pos) -> Result<Clearing, Refusal> {
        Clearing::of(&self.field, at, &self.rules, self.level.number)
    }

    /// Takes in blocks from a rival, as stones or in colors. One that does not fit ends the game.
    pub fn land(&mut self, blocks: u32, as_stones: bool) -> Vec<Event> {
        if blocks == 0 || self.is_over {
            return Vec::new();
        }
        let colors = (self.level.colors + 1).min(Color::MAX);
        let land = |index| if as_stones { self.field.land_stone() } else { self.field.land(index as u8, colors) };
        let landed: Vec<_> = (0..blocks).map_while(land).collect();
        self.is_over = landed.len() < blocks as usize;
        let mut events = vec![Event::Landed(landed)];
        events.extend(self.outcome().map(Event::Over));
        if self.field.spare_rows() == 0 && self.has_last_chance {
            self.restart_countdown();
        }
        self.refill(&mut events);
        events
    }

    fn click(&mut self, at: Pos) -> Result<Event, Refusal> {
        let clearing = self.preview(at)?;
        self.field.clear(&clearing);
        self.score = self.score.saturating_add(clearing.points);
        self.best_move = self.best_move.max(clearing.group_size());
        self.best_chain = self.best_chain.max(clearing.blasts.len() as u32);
        // A blast buys time, and never costs any.
        if !clearing.blasts.is_empty() && self.countdown < self.level.interval() {
            self.restart_countdown();
        }
        Ok(Event::Cleared(clearing))
    }

    /// Brings rows until there is enough to play with. Each fills the field further, so this ends.
    fn refill(&mut self, events: &mut Vec<Event>) {
        while !self.is_over && (self.is_low() || !self.field.has_click()) {
            events.push(self.bring_row(false));
        }
    }

    fn is_low(&self) -> bool {
        let enough = self.field.cells() * u32::from(self.rules.refill_percent);
        // Stones are nothing to play with, so they cost room until they are broken.
        let stones = self.field.stones().count() as u32;
        let kept_rows = if stones > 0 { ROWS_KEPT_OVER_STONES } else { 0 };
        (self.board().block_count() - stones) * 100 < enough && self.field.spare_rows() > kept_rows
    }

    fn bring_row(&mut self, sent: bool) -> Event {
        if self.field.spare_rows() == 0 {
            self.is_over = true;
            return Event::Over(Outcome::Overrun);
        }
        let following = self.draw_row();
        let row = self.field.rise(std::mem::replace(&mut self.next_row, following), sent);
        self.restart_countdown();
        Event::RowIn(row)
    }

    fn draw_row(&mut self) -> Vec<Color> {
        (0..self.board().width()).map(|_| self.rng.color(self.level.colors)).collect()
    }

    fn restart_countdown(&mut self) {
        self.wait = self.level.interval();
        if self.field.spare_rows() == 0 && std::mem::take(&mut self.has_last_chance) {
            self.wait += Ticks::from_millis(self.rules.last_chance_ms);
        }
        self.countdown = self.wait;
    }
}

impl Engine for Rush {
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![match command {
            _ if self.is_over => return Err(Refusal::GameOver),
            Command::Click(at) => self.click(at)?,
            Command::Send if self.field.spare_rows() == 0 => return Err(Refusal::NoRoomForRow),
            Command::Send => self.bring_row(true),
            _ => return Err(Refusal::NotNow),
        }];
        self.refill(&mut events);
        Ok(events)
    }

    fn advance(&mut self, mut ticks: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(step) = self.until_next_event().map(|next| next.min(ticks)).filter(|&step| step > Ticks::ZERO) {
            let level_is_due = self.until_next_level() == Some(step);
            ticks = ticks - step;
            self.time += step;
            self.countdown = self.countdown - step;
            if level_is_due {
                self.level = self.rules.level(self.level.number + 1);
                self.has_last_chance = true;
                events.push(Event::LevelUp);
            }
            if self.countdown == Ticks::ZERO {
                events.push(self.bring_row(false));
                self.refill(&mut events);
            }
        }
        events
    }

    fn until_next_event(&self) -> Option<Ticks> {
        (!self.is_over).then(|| self.until_next_level().map_or(self.countdown, |level| level.min(self.countdown)))
    }

    fn is_running(&self) -> bool {
        !self.is_over
    }

    fn time(&self) -> Ticks {
        self.time
    }

    fn board(&self) -> &Board {
        self.field.board()
    }

    fn score(&self) -> Score {
        self.score
    }

    fn points(&self, group: &Group) -> Score {
        self.rules.pop_points(group.size(), self.level.number)
    }

    fn best_move(&self) -> u32 {
        self.best_move
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over.then_some(Outcome::Overrun)
    }
}

impl Clearing {
    /// What a click does, worked out before anything moves. Previews, bots and the game all ask this.
    pub(crate) fn of(field: &Field, at: Pos, rules: &RushRules, level: u32) -> Result<Clearing, Refusal> {
        let board = field.board();
        if board.get(at).is_none() {
            return Err(if board.contains(at) { Refusal::EmptyCell } else { Refusal::OffBoard });
        }
        let group = board.group_at(at);
        if group.is_none() && field.charge(at).is_none() {
            return Err(Refusal::LoneBlock);
        }
        let size = group.as_ref().map_or(0, Group::size);
        let blasts = chain(field, group.as_ref().map_or(&[at], Group::blocks), rules.charges.bomb_radius);
        let blasted = blasts.iter().map(|blast| blast.hits.len() as u32).sum();
        let points = rules.pop_points(size, level) + rules.chain_points(blasted, blasts.len() as u32, level);
        let broken = field.stones_beside(group.as_ref(), &blasts);
        Ok(Clearing { at, group, earned: rules.charges.charge_for(size), blasts, broken, points })
    }
}

/// The blasts that follow from popping some blocks, breadth first.
fn chain(field: &Field, popped: &[Pos], bomb_radius: u8) -> Vec<Blast> {
    let set_off = |cells: &[Pos]| -> Vec<Blast> {
        cells.iter().filter_map(|&at| Some(Blast { at, charge: field.charge(at)?, hits: Vec::new() })).collect()
    };
    let mut blasts = set_off(popped);
    if blasts.is_empty() {
        return blasts;
    }
    let board = field.board();
    let mut standing: Vec<Pos> = field.blastable().filter(|pos| popped.binary_search(pos).is_err()).collect();
    let mut link = 0;
    while let Some(&Blast { at, charge, .. }) = blasts.get(link) {
        let reached = |pos: &mut Pos| charge.reaches(at, *pos, field.charge(*pos).is_some(), board, bomb_radius);
        let hits: Vec<Pos> = standing.extract_if(.., reached).collect();
        blasts.extend(set_off(&hits));
        blasts[link].hits = hits;
        link += 1;
    }
    blasts
}
