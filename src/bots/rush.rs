//! Three ways to play Rush, to tune it by. Each sees only what a player sees.

use crate::rules::rush::{Charge, Clearing, Field, Rush, RushRules};
use crate::rules::{Pos, Rng, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    /// Clicks any group or charge
    Random,
    /// Makes the click that removes the most blocks
    #[default]
    Largest,
    /// For Rush. Looks one move ahead: grows groups and saves charges for a chain, while there is room
    Planner,
}

/// The planner counts the points that a group would score at this share, since it may yet break up.
const GROUP_PERCENT: Score = 90;
/// With fewer spare rows than this the planner starts to pay for room.
const SAFE_ROWS: Score = 4;
/// What it pays, times the square of the blocks over that line, in hundredths of a point.
const CROWDING_COST: Score = 40;

impl Bot {
    pub fn choose(self, game: &Rush, rng: &mut Rng) -> Option<Pos> {
        let clicks = game.field().clicks();
        // Level 1 stands for any: it scales all points alike.
        let clearings = clicks.iter().filter_map(|&at| Clearing::of(game.field(), at, game.rules(), 1).ok());
        let best = match self {
            Bot::Random => return clicks.get(rng.below(clicks.len().max(1) as u64) as usize).copied(),
            Bot::Largest => clearings.max_by_key(|it| (it.removed().count(), it.points)),
            Bot::Planner => clearings.max_by_key(|it| {
                let mut field = game.field().clone();
                field.clear(it);
                it.points * 100 + promise(&field, game.rules())
            }),
        };
        best.map(|clearing| clearing.at)
    }
}

/// What a field is worth to the planner, in hundredths of a point.
pub(super) fn promise(field: &Field, rules: &RushRules) -> Score {
    let groups: Score = field.board().groups().iter().map(|group| rules.pop_points(group.size(), 1)).sum();
    // About twice the blocks that it clears, since a saved charge may end up in a chain.
    let reach = |charge| match charge {
        Charge::Cross => 30,
        Charge::Bomb => 40,
        Charge::Nova => 60,
    };
    let blocks = field.charges().iter().map(|&(_, charge)| reach(charge)).sum();
    let charges = rules.chain_points(blocks, 1, 1);
    let safe = Score::from(field.cells()) - SAFE_ROWS * Score::from(field.board().width());
    let crowding = (Score::from(field.board().block_count()) - safe).max(0);
    groups * GROUP_PERCENT + charges * 100 - crowding.pow(2) * CROWDING_COST
}
