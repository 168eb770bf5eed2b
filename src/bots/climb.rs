//! The players of Climb. None sees a row or an offer to come.

use crate::rules::climb::{Climb, Perk};
use crate::rules::{Command, Engine, GameNumber, Pos, Rng, Score};

/// How many stages a set of perks is tried on.
const TRIALS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "desktop", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Picks {
    /// Takes no perk
    None,
    /// Takes any offer, in place of any perk
    Random,
    /// Takes the offer that scores most on trial stages
    #[default]
    Best,
}

/// The most that `depth` clicks can pay, and the first of them.
pub fn best_click(game: &Climb, depth: u32) -> Option<(Score, Pos)> {
    let worth = |at: Pos| {
        if depth <= 1 {
            return Some((game.preview(at).ok()?.1.total, at));
        }
        let mut next = game.clone();
        let pay = next.pop(at).ok()?.points;
        Some((pay.saturating_add(best_click(&next, depth - 1).map_or(0, |(later, _)| later)), at))
    };
    game.field().clicks().into_iter().filter_map(worth).max()
}

impl Picks {
    /// Between two stages.
    pub fn choose(self, game: &Climb, rng: &mut Rng) -> Command {
        let (held, offers) = (game.perks(), game.offers());
        let is_full = held.len() == Climb::MOST_PERKS;
        let pick = |offer: usize, place: usize| Command::Pick { offer: offer as u8, place: place as u8 };
        let mut any = |count: usize| rng.below(count as u64) as usize;
        match self {
            Picks::None => return Command::NextLevel,
            Picks::Random => return pick(any(offers.len()), if is_full { any(held.len()) } else { held.len() }),
            Picks::Best => {}
        }
        let numbers = [(); TRIALS].map(|()| GameNumber(rng.next_u64()));
        let worth = |perks: &[Perk]| numbers.map(|number| play_stage(game.trial(perks, number))).iter().sum::<u32>();
        let with = |place: usize, perk: Option<Perk>| {
            let others = held.iter().enumerate().filter(|&(index, _)| index != place).map(|(_, &perk)| perk);
            worth(&others.chain(perk).collect::<Vec<_>>())
        };
        let least_missed = (0..held.len()).filter(|_| is_full).max_by_key(|&place| with(place, None));
        let place = least_missed.unwrap_or(held.len());
        match (0..offers.len()).map(|offer| (with(place, Some(offers[offer])), offer)).max() {
            Some((best, offer)) if !is_full || best > worth(held) => pick(offer, place),
            _ => Command::NextLevel,
        }
    }
}

/// The logarithm of its score in eighths, so that one lucky stage does not decide a pick.
fn play_stage(mut game: Climb) -> u32 {
    while let Some((_, at)) = best_click(&game, 1) {
        let _ = game.apply(Command::Click(at));
    }
    let score = (game.stage_score().max(1) as u64) << 3;
    8 * score.ilog2() + (score >> (score.ilog2() - 3) & 7) as u32
}
