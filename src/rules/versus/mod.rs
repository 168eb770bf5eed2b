//! Versus: two fields of Rush that get the same rows, and send each other blocks.

mod params;
mod side;
mod skill;
#[cfg(test)]
mod tests;

pub use params::VersusRules;
pub use side::{Attack, Move, Side, Waiting};
pub use skill::Skill;

use crate::rules::rush::{Clearing, Rush};
use crate::rules::{Board, Command, Engine, Event, GameNumber, Group, Outcome, Refusal, Rng, Score, Ticks};

/// Drawn rounds count for nobody, so two who never move would play on for ever.
const MOST_ROUNDS: usize = 20;

/// A match. No order favors a side: a tick passes on both fields before either is judged, only a tick ends a round,
/// and the moves of one tick come to the same whichever is first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Versus {
    rules: VersusRules,
    /// This round's, from which the next one's is drawn.
    number: GameNumber,
    /// Boxed, or a match would make every [`Game`](super::Game) several times as large.
    players: Box<[Player; 2]>,
    /// The winner of each round that is over. None for a draw.
    rounds: Vec<Option<Side>>,
    is_running: bool,
    has_begun: bool,
    time: Ticks,
    round_began: Ticks,
    score: Score,
}

impl Versus {
    pub fn start(rules: VersusRules, number: GameNumber) -> Versus {
        Versus {
            rules,
            number,
            players: Box::new(Side::BOTH.map(|_| Player::new(&rules, number, 0, Tally::default()))),
            rounds: Vec::new(),
            is_running: true,
            has_begun: false,
            time: Ticks::ZERO,
            round_began: Ticks::ZERO,
            score: 0,
        }
    }

    pub fn rules(&self) -> &VersusRules {
        &self.rules
    }

    pub fn field(&self, side: Side) -> &Rush {
        &self.players[side].field
    }

    pub fn waiting(&self, side: Side) -> &Waiting {
        &self.players[side].waiting
    }

    pub fn handicap(&self, side: Side) -> u8 {
        self.players[side].handicap
    }

    pub fn tally(&self, side: Side) -> Tally {
        self.players[side].tally
    }

    /// From then on the handicaps are fixed.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// The winner of each round that is over. None for a draw.
    pub fn rounds(&self) -> &[Option<Side>] {
        &self.rounds
    }

    /// The one being played or just over, from 1.
    pub fn round(&self) -> u32 {
        self.rounds.len() as u32 + u32::from(self.is_running)
    }

    pub fn round_time(&self) -> Ticks {
        self.time - self.round_began
    }

    pub fn wins(&self, side: Side) -> u8 {
        self.rounds.iter().filter(|&&winner| winner == Some(side)).count() as u8
    }

    /// None until the match is over, and for a draw.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.outcome().is_some() && self.wins(side) > self.wins(side.other()))
    }

    /// Both fields are at the same one, since levels come with time.
    pub fn level(&self) -> u32 {
        self.field(Side::Left).level().number.max(self.field(Side::Right).level().number)
    }

    /// The blocks that a click would send, or cancel.
    pub fn attack(&self, side: Side, clearing: &Clearing) -> u32 {
        self.rules.attack(clearing, self.level(), [side, side.other()].map(|side| self.handicap(side)))
    }

    /// For measuring what attacks do: the right side is sent `blocks` from nowhere, and the left is spared.
    pub(crate) fn bombard(&mut self, blocks: u32) {
        self.players[Side::Left].waiting = Waiting::default();
        self.players[Side::Right].waiting.add(blocks, self.time + Ticks::from_millis(self.rules.warning_ms));
    }

    fn play(&mut self, side: Side, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = self.players[side].field.apply(command)?;
        self.has_begun = true;
        if let Some(Event::Cleared(clearing)) = events.first() {
            let (blocks, due) = (self.attack(side, clearing), self.time + Ticks::from_millis(self.rules.warning_ms));
            let cancelled = self.players[side].waiting.cancel(blocks);
            self.players[side.other()].waiting.add(blocks - cancelled, due);
            self.players[side].tally.count(clearing, blocks);
            self.score = self.score.saturating_add(clearing.points);
            if blocks > 0 {
                events.push(Event::Attacked(Attack { from: clearing.at, cancelled, sent: blocks - cancelled }));
            }
        }
        Ok(on(side, events).collect())
    }

    fn next_round(&mut self) -> Vec<Event> {
        self.number = GameNumber(Rng::new(!self.number.0).next_u64());
        for player in self.players.iter_mut() {
            *player = Player::new(&self.rules, self.number, player.handicap, player.tally);
        }
        (self.is_running, self.round_began) = (true, self.time);
        vec![Event::LevelStart]
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        let stands = |side: &Side| self.field(*side).is_running();
        if !Side::BOTH.iter().all(stands) {
            let winner = Side::BOTH.into_iter().find(stands);
            self.rounds.push(winner);
            self.is_running = false;
            events.push(Event::RoundOver(winner));
            events.extend(self.outcome().map(Event::Over));
        }
    }
}

fn on(side: Side, events: Vec<Event>) -> impl Iterator<Item = Event> {
    events.into_iter().map(move |event| Event::OnSide(side, Box::new(event)))
}

impl Engine for Versus {
    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            Command::NextLevel if !self.is_running => Ok(self.next_round()),
            _ if !self.is_running => Err(Refusal::NotNow),
            Command::Versus(side, Move::Click(at)) => self.play(side, Command::Click(at)),
            Command::Versus(side, Move::Send) => self.play(side, Command::Send),
            Command::Versus(side, Move::Handicap(steps @ ..=VersusRules::MOST_HANDICAP)) if !self.has_begun => {
                self.players[side] = Player::new(&self.rules, self.number, steps, Tally::default());
                Ok(Vec::new())
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn advance(&mut self, mut ticks: Ticks) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(step) = self.until_next_event().map(|next| next.min(ticks)).filter(|&step| step > Ticks::ZERO) {
            (ticks, self.time, self.has_begun) = (ticks - step, self.time + step, true);
            for side in Side::BOTH {
                let Player { field, waiting, .. } = &mut self.players[side];
                events.extend(on(side, field.advance(step)));
                let blocks = waiting.release(self.rules.landing_blocks, self.time);
                events.extend(on(side, field.land(blocks, (1..=blocks).contains(&self.rules.stone_size))));
            }
            self.judge(&mut events);
        }
        events
    }

    fn until_next_event(&self) -> Option<Ticks> {
        let next = |Player { field, waiting, .. }: &Player| {
            // A field that a move has filled is judged at the next tick.
            let own = field.until_next_event().unwrap_or(Ticks(1));
            waiting.due().map_or(own, |due| own.min(due - self.time))
        };
        self.players.iter().map(next).min().filter(|_| self.is_running)
    }

    fn is_running(&self) -> bool {
        self.is_running
    }

    fn time(&self) -> Ticks {
        self.time
    }

    /// The left one.
    fn board(&self) -> &Board {
        self.field(Side::Left).board()
    }

    /// The points of both sides in every round. They decide nothing, but a replay is confirmed by them.
    fn score(&self) -> Score {
        self.score
    }

    fn points(&self, group: &Group) -> Score {
        self.field(Side::Left).points(group)
    }

    fn best_move(&self) -> u32 {
        self.tally(Side::Left).best_move
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_won = Side::BOTH.into_iter().any(|side| self.wins(side) == self.rules.rounds_to_win);
        (is_won || self.rounds.len() == MOST_ROUNDS).then_some(Outcome::Overrun)
    }
}

/// One side of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Player {
    field: Rush,
    waiting: Waiting,
    handicap: u8,
    tally: Tally,
}

/// A side's figures over the whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The blocks of all its attacks, those that cancelled included.
    pub sent: u32,
    pub best_attack: u32,
    pub best_chain: u32,
    pub best_move: u32,
}

impl Player {
    fn new(rules: &VersusRules, number: GameNumber, handicap: u8, tally: Tally) -> Player {
        Player { field: Rush::start(rules.field(handicap), number, None), waiting: Waiting::default(), handicap, tally }
    }
}

impl Tally {
    fn count(&mut self, clearing: &Clearing, attack: u32) {
        self.sent = self.sent.saturating_add(attack);
        self.best_attack = self.best_attack.max(attack);
        self.best_chain = self.best_chain.max(clearing.blasts.len() as u32);
        self.best_move = self.best_move.max(clearing.group_size());
    }
}
