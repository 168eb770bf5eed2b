//! The computer's side of a match. It sees what a player does, and has to bring a cursor to what it pops.

use super::promise;
use crate::rules::rush::Rush;
use crate::rules::versus::{Move, Side, Skill, Versus, VersusRules};
use crate::rules::{Color, Command, Engine, Event, GameNumber, Pos, Rng, Score, Ticks};

/// What sets the rivals apart.
struct Manner {
    /// Ticks from a pop until the cursor sets off again, on average.
    thinking: u64,
    /// Ticks for the cursor to move one cell, and to press.
    step: u64,
    /// How many of the possible clicks it weighs. It overlooks the rest.
    attention: usize,
    habit: Habit,
    /// How often its cursor stops a cell off.
    slip_percent: u64,
}

/// What a player can see a rival do, and use against it.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    /// Pops what is near its cursor.
    Dawdles,
    /// Makes small attacks, and keeps no charge.
    Nags,
    /// Breaks stones before all else.
    Digs,
    /// Clears the most that it can.
    Grabs,
    /// Saves charges until it has [`HOARD`].
    Hoards,
    /// Raises its field, for larger groups.
    Raises,
    /// Saves charges until it is attacked.
    StrikesBack,
    /// Saves charges until the other field is high.
    Finishes,
}

/// More than any click is worth.
const ABOVE_ALL: Score = 1 << 40;
const HOARD: usize = 4;
/// A rival that raises its field leaves this many rows.
const DARING_ROWS: u32 = 4;
/// With no more spare rows than this, the other field is high.
const HIGH_ROWS: u32 = 5;

impl Manner {
    fn of(skill: Skill) -> Manner {
        let (habit, thinking, step, attention, slip_percent) = match skill {
            Skill::Easy => (Habit::Dawdles, 120, 12, 2, 12),
            Skill::Buzz => (Habit::Nags, 51, 11, 3, 10),
            Skill::Moss => (Habit::Digs, 60, 10, 4, 8),
            Skill::Normal => (Habit::Grabs, 47, 9, 5, 6),
            Skill::Hazel => (Habit::Hoards, 51, 8, 5, 6),
            Skill::Dash => (Habit::Raises, 46, 7, 6, 5),
            Skill::Hard => (Habit::StrikesBack, 29, 7, 7, 3),
            Skill::Rex => (Habit::Finishes, 28, 6, 7, 3),
        };
        Manner { thinking, step, attention, habit, slip_percent }
    }
}

pub struct Rival {
    pub cursor: Pos,
    manner: Manner,
    rng: Rng,
    /// Clicks that caught its eye. It weighs one a tick, so no tick costs much on any field.
    unweighed: Vec<Pos>,
    best: Option<(Score, Pos)>,
    /// Ticks until its hand next moves.
    wait: u64,
    has_looked: bool,
    has_set_off: bool,
}

impl Rival {
    /// Rivals with the same `dice` make the same mistakes.
    pub fn new(skill: Skill, dice: GameNumber, cursor: Pos) -> Rival {
        // Its dice must not be the game's.
        let rng = Rng::new(dice.0.rotate_left(32) ^ (0x5eed + skill as u64));
        let (unweighed, manner) = (Vec::new(), Manner::of(skill));
        Rival { cursor, manner, rng, unweighed, best: None, wait: 0, has_looked: false, has_set_off: false }
    }

    /// Call it once a tick.
    pub fn tick(&mut self, game: &Versus, side: Side) -> Option<Move> {
        if !self.has_looked && self.wait > 0 {
            self.wait -= 1;
            return None;
        }
        if !std::mem::replace(&mut self.has_looked, true) {
            let has_room = game.field(side).field().spare_rows() > DARING_ROWS;
            if self.manner.habit == Habit::Raises && has_room && game.waiting(side).blocks() == 0 {
                (self.has_looked, self.wait) = (false, 2 * self.manner.step);
                return Some(Move::Send);
            }
            self.look(game.field(side));
            return None;
        }
        self.wait = self.wait.saturating_sub(1);
        if let Some(at) = self.unweighed.pop() {
            self.best = self.best.max(self.weigh(game, side, at));
            return None;
        }
        if self.wait > 0 {
            return None;
        }
        if !std::mem::replace(&mut self.has_set_off, true) && self.rng.below(100) < self.manner.slip_percent {
            self.slip(game.field(side));
        }
        self.wait = self.manner.step;
        let target = self.best.map(|(_, at)| at);
        match target {
            Some(target) if target != self.cursor => self.step_toward(target),
            _ => {
                (self.best, self.has_looked, self.has_set_off, self.wait) = (None, false, false, 0);
                return target.map(Move::Click);
            }
        }
        None
    }

    /// Its cursor and its eyes ride up with the rows, as a player's cursor does.
    pub fn notice(&mut self, events: &[Event], game: &Versus, side: Side) {
        let top = game.field(side).board().height() - 1;
        for event in events.iter().filter_map(|event| event.on(side)) {
            if let Event::RowIn(row) = event {
                let best = self.best.iter_mut().map(|(_, at)| at);
                for pos in self.unweighed.iter_mut().chain(best).chain([&mut self.cursor]) {
                    pos.row = row.follow(*pos).row.min(top);
                }
            }
        }
    }

    /// Large groups and charges catch the eye, though not always.
    fn look(&mut self, rush: &Rush) {
        let (field, cursor) = (rush.field(), self.cursor);
        let nearest = |blocks: &[Pos]| blocks.iter().copied().min_by_key(|&pos| distance(pos, cursor));
        let groups = field.board().groups();
        let groups = groups.iter().filter_map(|group| Some((u64::from(group.size()), nearest(group.blocks())?)));
        let charges = field.charges().iter().map(|&(pos, _)| (rush.rules().charges.cross_size.into(), pos));
        let mut seen: Vec<_> = groups.chain(charges).map(|(size, at)| (self.rng.below(size * size * 16), at)).collect();
        seen.sort_unstable();
        self.unweighed = seen.into_iter().rev().take(self.manner.attention).map(|(_, at)| at).collect();
        self.wait = self.manner.thinking / 2 + self.rng.below(self.manner.thinking);
    }

    /// In hundredths of a point of Rush.
    fn weigh(&self, game: &Versus, side: Side, at: Pos) -> Option<(Score, Pos)> {
        let rush = game.field(side);
        let clearing = rush.preview(at).ok()?;
        let is_soon = |due: Ticks| due - game.time() < Ticks(3 * Ticks::PER_SECOND);
        let threat = game.waiting(side).due().filter(|&due| is_soon(due)).map_or(0, |_| game.waiting(side).blocks());
        let is_pressed = rush.field().spare_rows() <= 3 + threat / u32::from(rush.board().width());
        let (cleared, way) = (300 * clearing.removed().count() as Score, Score::from(distance(at, self.cursor)));
        let blasts = clearing.blasts.len() as Score;
        let worth = match self.manner.habit {
            _ if is_pressed => cleared,
            Habit::Dawdles => cleared - 600 * way,
            Habit::Nags if game.attack(side, &clearing) > 0 => ABOVE_ALL * (1 + blasts.min(1)) - cleared,
            Habit::Digs => {
                let stones = clearing.removed().filter(|&pos| rush.board().get(pos) == Some(Color::STONE)).count();
                cleared + 3000 * stones as Score
            }
            _ if self.is_saving(game, side) => {
                let mut field = rush.field().clone();
                field.clear(&clearing);
                let points = clearing.points * 100 / Score::from(rush.level().number);
                points + promise(&field, rush.rules()) - ABOVE_ALL * blasts
            }
            _ => cleared,
        };
        Some((worth - 30 * way, at))
    }

    /// Whether it keeps its charges for later.
    fn is_saving(&self, game: &Versus, side: Side) -> bool {
        match self.manner.habit {
            Habit::Hoards => game.field(side).field().charges().len() < HOARD,
            Habit::StrikesBack => game.waiting(side).blocks() == 0,
            Habit::Finishes => game.field(side.other()).field().spare_rows() > HIGH_ROWS,
            Habit::Dawdles | Habit::Nags | Habit::Digs | Habit::Grabs | Habit::Raises => false,
        }
    }

    fn slip(&mut self, rush: &Rush) {
        let (right, up) = [(1, 0), (-1, 0), (0, 1), (0, -1)][self.rng.below(4) as usize];
        if let Some((_, at)) = self.best.as_mut().filter(|(_, at)| rush.board().contains(at.step(right, up))) {
            *at = at.step(right, up);
        }
    }

    fn step_toward(&mut self, target: Pos) {
        let Pos { col, row } = self.cursor;
        self.cursor = if col.abs_diff(target.col) >= row.abs_diff(target.row) {
            self.cursor.step(target.col.cmp(&col) as i8, 0)
        } else {
            self.cursor.step(0, target.row.cmp(&row) as i8)
        };
    }
}

fn distance(a: Pos, b: Pos) -> u8 {
    a.col.abs_diff(b.col) + a.row.abs_diff(b.row)
}

/// The two rivals of a game number. Each plays the same from either side.
pub fn rivals(skills: [Skill; 2], number: GameNumber) -> [Rival; 2] {
    // Twins with the same dice would mirror each other to a draw.
    let dice = [number, if skills[0] == skills[1] { GameNumber(!number.0) } else { number }];
    Side::BOTH.map(|side| Rival::new(skills[side], dice[side], Pos::default()))
}

/// Plays until the round is over or `limit` has come, and tells `record` of each command.
pub fn play_round(game: &mut Versus, rivals: &mut [Rival; 2], limit: Ticks, mut record: impl FnMut(Ticks, Command)) {
    while game.is_running() && game.time() < limit {
        // Both decide before either moves.
        let moves = Side::BOTH.map(|side| Some(Command::Versus(side, rivals[side].tick(game, side)?)));
        let mut events = Vec::new();
        for command in moves.into_iter().flatten() {
            if let Ok(done) = game.apply(command) {
                record(game.time(), command);
                events.extend(done);
            }
        }
        events.extend(game.advance(Ticks(1)));
        Side::BOTH.into_iter().for_each(|side| rivals[side].notice(&events, game, side));
    }
}

/// How full a rival's field is, in percent, 5 seconds after the last of three attacks of 24 blocks is due. They are
/// sent 4 seconds apart.
pub fn fill_after_attacks(rules: VersusRules, skill: Skill, number: GameNumber) -> u32 {
    let (mut game, mut rival) = (Versus::start(rules, number), Rival::new(skill, number, Pos::default()));
    let sent = [6, 10, 14].map(|second| second * Ticks::PER_SECOND);
    for tick in 0..sent[2] + Ticks::from_millis(rules.warning_ms + 5000).0 {
        let play = rival.tick(&game, Side::Right);
        let mut events = play.and_then(|it| game.apply(Command::Versus(Side::Right, it)).ok()).unwrap_or_default();
        game.bombard(if sent.contains(&tick) { 24 } else { 0 });
        events.extend(game.advance(Ticks(1)));
        rival.notice(&events, &game, Side::Right);
    }
    let field = game.field(Side::Right).field();
    100 * field.board().block_count() / field.cells()
}
