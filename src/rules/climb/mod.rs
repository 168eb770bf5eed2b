//! Climb: reach each stage's quota in a few clicks, with perks chosen on the way.

mod params;
mod perks;
#[cfg(test)]
mod tests;

pub use params::ClimbRules;
pub use perks::{Effect, Perk};

use crate::rules::rush::{Charge, Clearing, Field};
use crate::rules::{Board, Color, Command, Engine, Event, GameNumber, Group, Outcome, Pos, Refusal, Rng, Score, Ticks};
use perks::{Click, Stage};

/// What makes one stage harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Stones,
    /// A click on it pays nothing.
    Dull(Color),
    FewerClicks,
    ExtraColor,
    NoRows,
    /// A click on the color of the last pays nothing.
    NoRepeats,
}

/// What a click pays, step by step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pay {
    pub base: Score,
    /// In the order that they count, each with the pay so far.
    pub steps: Vec<(Perk, Effect, Score)>,
    /// The twist makes it 0.
    pub is_void: bool,
    pub total: Score,
}

/// What a random stream is for. Each try at a stage has its own, so that no click changes a later field or offer.
#[derive(Clone, Copy)]
enum Stream {
    Twists,
    Field,
    Offers,
}

/// A run of Climb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Climb {
    rules: ClimbRules,
    number: GameNumber,
    rows: Rng,
    /// From 1.
    level: u32,
    stage: Stage,
    twist: Option<Twist>,
    stage_score: Score,
    misses: u32,
    perks: Vec<Perk>,
    /// Empty but between two stages.
    offers: Vec<Perk>,
    last_pay: Option<Pay>,
    best_pay: Pay,
    best_move: u32,
    score: Score,
    time: Ticks,
    outcome: Option<Outcome>,
}

impl Climb {
    pub const MOST_PERKS: usize = 5;
    pub const OFFERS: usize = 3;

    pub fn start(rules: ClimbRules, number: GameNumber) -> Climb {
        let field = Field::new(Board::empty(rules.width, rules.height));
        let mut game = Climb {
            rules,
            number,
            rows: Rng::new(0),
            level: 1,
            stage: Stage { field, clicks_left: 0, past: Vec::new(), grown: 0 },
            twist: None,
            stage_score: 0,
            misses: 0,
            perks: Vec::new(),
            offers: Vec::new(),
            last_pay: None,
            best_pay: Pay::default(),
            best_move: 0,
            score: 0,
            time: Ticks::ZERO,
            outcome: None,
        };
        game.begin_stage(0);
        game
    }

    /// The next stage with other perks and another number's field, for a bot to try them on.
    pub fn trial(&self, perks: &[Perk], number: GameNumber) -> Climb {
        let mut game = Climb { perks: perks.to_vec(), level: self.next_level(), ..self.clone() };
        game.twist = game.twist_of(game.level);
        game.number = number;
        game.deal_stage(0);
        game
    }

    pub fn rules(&self) -> &ClimbRules {
        &self.rules
    }

    pub fn field(&self) -> &Field {
        &self.stage.field
    }

    /// The stage's number, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The stage that follows this one, as it stands. A miss is played again.
    pub fn next_level(&self) -> u32 {
        self.level + u32::from(self.has_quota())
    }

    pub fn quota(&self) -> Score {
        self.rules.quota_of(self.level)
    }

    pub fn stage_score(&self) -> Score {
        self.stage_score
    }

    pub fn has_quota(&self) -> bool {
        self.stage_score >= self.quota()
    }

    /// Twice the quota earns a click in the next stage, so the last clicks of an easy one still count.
    pub fn has_doubled(&self) -> bool {
        self.stage_score >= 2 * self.quota()
    }

    pub fn clicks_left(&self) -> u32 {
        self.stage.clicks_left
    }

    /// How many more misses the run forgives.
    pub fn spare_misses(&self) -> u32 {
        self.rules.misses.saturating_sub(self.misses)
    }

    pub fn perks(&self) -> &[Perk] {
        &self.perks
    }

    /// Empty but between two stages.
    pub fn offers(&self) -> &[Perk] {
        &self.offers
    }

    /// Of this stage.
    pub fn last_pay(&self) -> Option<&Pay> {
        self.last_pay.as_ref()
    }

    pub fn best_pay(&self) -> &Pay {
        &self.best_pay
    }

    pub fn bomb_radius(&self) -> u8 {
        perks::bomb_radius(&self.perks)
    }

    pub fn twist(&self) -> Option<Twist> {
        self.twist
    }

    /// None comes twice until all have come.
    pub fn twist_of(&self, level: u32) -> Option<Twist> {
        let ClimbRules { stages, twist_every, .. } = self.rules;
        if level > stages || (level < stages && !level.is_multiple_of(twist_every)) {
            return None;
        }
        let mut rng = self.rng(Stream::Twists, 0);
        let dull = Twist::Dull(rng.color(2));
        let all = [Twist::Stones, dull, Twist::FewerClicks, Twist::ExtraColor, Twist::NoRows, Twist::NoRepeats];
        Some(draw(all.to_vec(), all.len(), &mut rng)[(level.div_ceil(twist_every) as usize - 1) % all.len()])
    }

    /// What a click would do, with its whole pay as its points.
    pub fn preview(&self, at: Pos) -> Result<(Clearing, Pay), Refusal> {
        if self.stage.clicks_left == 0 {
            return Err(if self.outcome.is_some() { Refusal::GameOver } else { Refusal::NotNow });
        }
        let mut clearing = perks::clearing(self.field(), at, &self.perks)?;
        let mut steps = Vec::new();
        // Combo counts the others, so it goes last.
        for &perk in
            self.perks.iter().filter(|&&it| it != Perk::Combo).chain(self.has(Perk::Combo).then_some(&Perk::Combo))
        {
            steps.extend(perk.effect(&self.stage, &clearing, steps.len()).map(|effect| (perk, effect, 0)));
        }
        steps.sort_by_key(|&(_, effect, _)| matches!(effect, Effect::Times(_)));
        let mut total = clearing.points;
        for (_, effect, so_far) in &mut steps {
            total = match *effect {
                Effect::Plus(points) => total.saturating_add(points),
                Effect::Times(factor) => total.saturating_mul(factor),
                Effect::Acts | Effect::Free => total,
            };
            *so_far = total;
        }
        let color = self.board().get(at);
        let is_void = match self.twist {
            Some(Twist::Dull(dull)) => color == Some(dull),
            Some(Twist::NoRepeats) => self.stage.past.last().is_some_and(|last| last.color == color),
            _ => false,
        };
        let pay = Pay { base: clearing.points, steps, is_void, total: if is_void { 0 } else { total } };
        clearing.points = pay.total;
        Ok((clearing, pay))
    }

    /// A click with no rows after it, which is all that a player can foresee.
    pub fn pop(&mut self, at: Pos) -> Result<Clearing, Refusal> {
        let (clearing, pay) = self.preview(at)?;
        let freed_by = pay.steps.iter().find(|step| step.1 == Effect::Free).map(|step| step.0);
        self.stage.past.push(Click { base: pay.base, freed_by, ..Click::of(&clearing, self.field()) });
        self.stage.field.clear(&clearing);
        self.stage.clicks_left -= u32::from(freed_by.is_none());
        self.stage.grown += Score::from(self.has(Perk::Growth) && clearing.earned.is_some());
        self.stage_score = self.stage_score.saturating_add(pay.total);
        self.score = self.score.saturating_add(pay.total);
        self.best_move = self.best_move.max(clearing.group_size());
        if pay.total > self.best_pay.total {
            self.best_pay = pay.clone();
        }
        self.last_pay = Some(pay);
        Ok(clearing)
    }

    fn has(&self, perk: Perk) -> bool {
        self.perks.contains(&perk)
    }

    fn rng(&self, stream: Stream, level: u32) -> Rng {
        let tries = if level == 0 { 0 } else { self.misses };
        Rng::new(Rng::new(self.number.0).next_u64() ^ (u64::from(level) << 16 | u64::from(tries) << 8 | stream as u64))
    }

    fn click(&mut self, at: Pos) -> Result<Vec<Event>, Refusal> {
        let color = self.board().get(at);
        let mut events = vec![Event::Cleared(self.pop(at)?)];
        while self.twist != Some(Twist::NoRows) && self.field().spare_rows() > 0 {
            events.push(self.rise(color.filter(|_| self.has(Perk::Magnet))));
        }
        if self.stage.clicks_left == 0 {
            self.end_stage();
        } else if !self.field().has_click() {
            // No click is lost to bad luck.
            self.deal();
            events.push(Event::LevelStart);
        }
        events.extend(self.outcome.map(Event::Over));
        Ok(events)
    }

    /// Half of its blocks take the `drawn` color.
    fn rise(&mut self, drawn: Option<Color>) -> Event {
        let extra = u8::from(self.twist == Some(Twist::ExtraColor));
        let colors = self.rules.colors + extra - u8::from(self.has(Perk::Purist));
        let block = |_| {
            let (color, is_drawn) = (self.rows.color(colors), self.rows.below(2) == 0);
            let is_stone = self.twist == Some(Twist::Stones) && self.rows.below(8) == 0;
            if is_stone { Color::STONE } else { drawn.filter(|_| is_drawn).unwrap_or(color) }
        };
        let row = (0..self.rules.width).map(block).collect();
        Event::RowIn(self.stage.field.rise(row, false))
    }

    /// A new field, with something to click.
    fn deal(&mut self) {
        self.stage.field = Field::new(Board::empty(self.rules.width, self.rules.height));
        (0..self.rules.height).for_each(|_| drop(self.rise(None)));
        let cells: Vec<Pos> = self.board().blocks().filter(|it| it.1 != Color::STONE).map(|it| it.0).collect();
        let bombs = if self.has(Perk::Stocked) { cells.len().min(4) } else { 0 };
        draw(cells, bombs, &mut self.rows).into_iter().for_each(|at| self.stage.field.put_charge(at, Charge::Bomb));
        if !self.field().has_click() {
            self.deal();
        }
    }

    fn begin_stage(&mut self, earned_clicks: i32) {
        self.twist = self.twist_of(self.level);
        self.deal_stage(earned_clicks);
    }

    fn deal_stage(&mut self, earned_clicks: i32) {
        let twisted = if self.twist == Some(Twist::FewerClicks) { -2 } else { 0 };
        let more = earned_clicks + twisted + self.perks.iter().map(|perk| perk.clicks()).sum::<i32>();
        self.stage.clicks_left = self.rules.clicks.saturating_add_signed(more).max(1);
        self.stage.past.clear();
        self.offers.clear();
        (self.stage_score, self.last_pay, self.rows) = (0, None, self.rng(Stream::Field, self.level));
        self.deal();
    }

    fn end_stage(&mut self) {
        if self.next_level() > self.rules.stages {
            self.outcome = Some(Outcome::Cleared);
        } else if !self.has_quota() && self.spare_misses() == 0 {
            self.outcome = Some(Outcome::Stuck);
        } else {
            let open = Perk::open_in(self.number);
            let order = draw(open.to_vec(), open.len(), &mut self.rng(Stream::Offers, self.level));
            self.offers = order.into_iter().filter(|&perk| !self.has(perk)).take(Climb::OFFERS).collect();
            self.misses += u32::from(!self.has_quota());
        }
    }

    /// The place after the last perk is free until there are five. Only then may one be replaced.
    fn pick(&mut self, offer: usize, place: usize) -> Result<(), Refusal> {
        let &perk = self.offers.get(offer).ok_or(Refusal::NotNow)?;
        match self.perks.len() {
            Climb::MOST_PERKS => *self.perks.get_mut(place).ok_or(Refusal::NotNow)? = perk,
            held if held == place => self.perks.push(perk),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

/// So many of `all`, in a random order.
fn draw<T>(mut all: Vec<T>, count: usize, rng: &mut Rng) -> Vec<T> {
    (0..count).map(|_| all.swap_remove(rng.below(all.len() as u64) as usize)).collect()
}

impl Engine for Climb {
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            _ if self.outcome.is_some() => return Err(Refusal::GameOver),
            Command::Click(at) => return self.click(at),
            Command::Pick { offer, place } => self.pick(offer.into(), place.into())?,
            Command::NextLevel if !self.offers.is_empty() => {}
            _ => return Err(Refusal::NotNow),
        }
        let earned_clicks = self.has_doubled().into();
        self.level = self.next_level();
        self.begin_stage(earned_clicks);
        Ok(vec![Event::LevelStart])
    }

    fn advance(&mut self, ticks: Ticks) -> Vec<Event> {
        if self.is_running() {
            self.time += ticks;
        }
        Vec::new()
    }

    fn until_next_event(&self) -> Option<Ticks> {
        None
    }

    /// From the first click.
    fn is_running(&self) -> bool {
        self.best_move > 0 && self.outcome.is_none()
    }

    fn time(&self) -> Ticks {
        self.time
    }

    fn board(&self) -> &Board {
        self.field().board()
    }

    fn score(&self) -> Score {
        self.score
    }

    fn points(&self, group: &Group) -> Score {
        self.preview(group.anchor()).map_or(0, |(_, pay)| pay.total)
    }

    fn best_move(&self) -> u32 {
        self.best_move
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
