//! What each perk does.

use crate::rules::rush::{Charge, ChargeRules, Clearing, Field, RushRules};
use crate::rules::{Color, GameNumber, Pos, Refusal, Score};

/// What a perk does to one click. All that is added comes before all that multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// It changed what the click clears or leaves.
    Acts,
    /// The click is not counted.
    Free,
    Plus(Score),
    Times(Score),
}

/// All that perks look at, besides the click itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub field: Field,
    pub clicks_left: u32,
    /// Oldest first.
    pub past: Vec<Click>,
    /// The charges that the run has earned while it held [`Perk::Growth`].
    pub grown: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub color: Option<Color>,
    /// 0 for a charge that stands alone.
    pub size: u32,
    /// Its points before perks.
    pub base: Score,
    pub freed_by: Option<Perk>,
}

impl Click {
    pub fn of(clearing: &Clearing, field: &Field) -> Click {
        let color = field.board().get(clearing.at);
        Click { color, size: clearing.group_size(), base: clearing.points, freed_by: None }
    }
}

macro_rules! perks {
    ($($perk:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Perk { $($perk),+ }

        impl Perk {
            /// In the order that they open. Offers follow from it, so it may not change.
            pub const ALL: &[Perk] = &[$(Perk::$perk),+];
        }
    };
}

perks! {
    Favorite Even Tall Wide Floor Finale Opener Small Large Overtime Stocked Shrapnel
    Streak Fuse Thrift
    Hoard Stairs Magnet
    Sooner Chain Twin
    Relay Variety Echo
    Bombs Refund Risk
    Purist Growth Combo
}

/// How often in a stage one perk may make a click free.
const FREE_CLICKS: usize = 8;
const FUSE_SIZE: u32 = 4;

impl Perk {
    /// So many open at a time.
    pub const SET: usize = 3;
    /// So many sets are closed to a new player.
    pub const SETS: usize = 6;
    /// The billions of a game number say how many sets its run lacks, so that it is the same run for everyone.
    const PER_CLOSED_SET: u64 = 1_000_000_000;
    pub const FAVORITE: Color = Color::ALL[0];

    pub fn without_sets(closed: usize) -> &'static [Perk] {
        &Perk::ALL[..Perk::ALL.len() - closed * Perk::SET]
    }

    /// Those that a run may offer.
    pub fn open_in(number: GameNumber) -> &'static [Perk] {
        let closed = number.0 / Perk::PER_CLOSED_SET;
        Perk::without_sets(if closed <= Perk::SETS as u64 { closed as usize } else { 0 })
    }

    /// A number like `short` for a run that lacks so many sets.
    pub fn number_without(closed: usize, short: GameNumber) -> GameNumber {
        GameNumber(short.0 % Perk::PER_CLOSED_SET + closed as u64 * Perk::PER_CLOSED_SET)
    }

    /// The clicks that it adds to each stage.
    pub(super) fn clicks(self) -> i32 {
        match self {
            Perk::Overtime => 5,
            Perk::Risk | Perk::Purist => -4,
            _ => 0,
        }
    }

    /// `others` is how many perks before it have acted on this click.
    pub(super) fn effect(self, stage: &Stage, clearing: &Clearing, others: usize) -> Option<Effect> {
        let (now, past) = (Click::of(clearing, &stage.field), &stage.past[..]);
        let (size, charges) = (Score::from(now.size), clearing.blasts.len() as Score);
        let span = |along: fn(&Pos) -> u8| {
            let places = || clearing.popped().iter().map(along);
            places().max().unwrap_or(0) - places().min().unwrap_or(0) + 1
        };
        // How many clicks in a row, up to this one, each follow the one before in this way.
        let run = |follows: fn(&Click, &Click) -> bool| {
            let later = [&now].into_iter().chain(past.iter().rev());
            1 + past.iter().rev().zip(later).take_while(|(old, new)| follows(old, new)).count() as Score
        };
        let times = |holds: bool, factor: Score| (holds && factor > 1).then_some(Effect::Times(factor));
        let plus = |points: Score| (points > 0).then_some(Effect::Plus(points));
        let acts = |holds: bool| holds.then_some(Effect::Acts);
        let free = |holds: bool| {
            (holds && past.iter().filter(|it| it.freed_by == Some(self)).count() < FREE_CLICKS).then_some(Effect::Free)
        };
        match self {
            Perk::Favorite => times(now.color == Some(Perk::FAVORITE), 3),
            Perk::Even => times(size >= 6 && size % 2 == 0, 4),
            Perk::Tall => times(span(|pos| pos.row) >= 4, 3),
            Perk::Wide => times(span(|pos| pos.col) >= 4, 3),
            Perk::Floor => times(clearing.popped().iter().any(|pos| pos.row == 0), 3),
            Perk::Finale => times(stage.clicks_left == 1, 7),
            Perk::Opener => times(past.len() < 3, 3),
            Perk::Small => plus(if (2..=4).contains(&size) { 60 } else { 0 }),
            Perk::Large => times(size >= 7, 3),
            Perk::Shrapnel => plus(8 * clearing.hits().count() as Score),
            Perk::Streak => times(true, run(|old, new| old.color == new.color)),
            Perk::Fuse => acts(now.size == FUSE_SIZE && stage.field.charge(clearing.at).is_none()),
            Perk::Thrift => free((2..=3).contains(&size)),
            Perk::Hoard => {
                let is_kept = |at: Pos| clearing.blasts.iter().all(|blast| blast.at != at);
                times(true, 1 + stage.field.charges().iter().filter(|&&(at, _)| is_kept(at)).count() as Score)
            }
            Perk::Stairs => times(true, run(|old, new| old.size < new.size)),
            Perk::Sooner => acts(clearing.earned.is_some() && now.size >= 4),
            Perk::Chain => times(charges > 0, charges + 1),
            Perk::Twin => times(size > 0 && past.last().is_some_and(|old| old.size == now.size), 4),
            Perk::Relay => acts(charges > 0),
            Perk::Variety => times(past.len() >= 3 && past.iter().rev().take(3).all(|old| old.color != now.color), 3),
            Perk::Echo => plus(past.iter().map(|old| old.base).max().unwrap_or(0)),
            Perk::Bombs => acts(clearing.blasts.iter().any(|blast| blast.charge == Charge::Bomb)),
            Perk::Refund => free(charges > 0),
            Perk::Risk => times(true, 3),
            Perk::Growth => plus(15 * stage.grown),
            Perk::Combo => times(others >= 3, 3),
            // These act on a stage or its rows: see `Climb::deal` and `Climb::rise`.
            Perk::Overtime | Perk::Stocked | Perk::Magnet | Perk::Purist => None,
        }
    }
}

/// What a click clears and leaves with these perks, and its points before them.
pub fn clearing(field: &Field, at: Pos, perks: &[Perk]) -> Result<Clearing, Refusal> {
    let has = |perk| perks.contains(&perk);
    let sooner = if has(Perk::Sooner) { 2 } else { 0 };
    let [cross_size, bomb_size, nova_size] = [6, 9, 12].map(|size| size - sooner);
    let charges = ChargeRules { cross_size, bomb_size, nova_size, bomb_radius: bomb_radius(perks) };
    let rules = RushRules { charges, blast_points: 3, ..RushRules::default() };
    let least = if has(Perk::Bombs) { Charge::Bomb } else { Charge::Cross };
    let mut clearing = Clearing::of(field, at, &rules, 1)?;
    if has(Perk::Fuse) && clearing.group_size() == FUSE_SIZE && field.charge(at).is_none() {
        let mut field = field.clone();
        field.put_charge(at, least);
        clearing = Clearing::of(&field, at, &rules, 1)?;
    }
    let is_relayed = has(Perk::Relay) && !clearing.blasts.is_empty();
    clearing.earned = clearing.earned.or(is_relayed.then_some(least)).map(|charge| charge.max(least));
    Ok(clearing)
}

pub fn bomb_radius(perks: &[Perk]) -> u8 {
    if perks.contains(&Perk::Bombs) { 4 } else { 2 }
}
