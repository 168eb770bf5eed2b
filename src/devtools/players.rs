//! Stand-ins for a player of Classic, which medals and the daily boards are measured by. None takes a move back.

use crate::coach::{Budget, ParScores, daily, daily_rules, fair_deal};
use crate::rules::{Board, Classic, ClassicRules, Color, Command, GameNumber, Group, Rng};
use crate::session::Targets;
use crate::store::Medal;
use jiff::ToSpan;
use jiff::civil::Date;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    /// Pops any group.
    Random,
    /// Saves the commonest color. It pops the others from the top down, and its smallest group only when it must.
    Saver,
    /// Looks one move ahead, and leaves the fewest blocks that are in no group.
    Foresight,
}

impl Player {
    /// A whole game. `dice` chooses between moves that it likes equally.
    pub fn play(self, rules: ClassicRules, number: GameNumber, dice: u64) -> Classic {
        let (mut game, mut rng) = (Classic::new(rules, rules.deal(number)), Rng::new(!number.0 ^ dice));
        let count = |color: &Color| game.board().blocks().filter(|(_, it)| it == color).count();
        let saved = Color::ALL.into_iter().max_by_key(count);
        let liking = |board: &Board, group: &Group| match self {
            Player::Random => 0,
            Player::Saver if Some(group.color()) == saved => -i64::from(group.size()),
            Player::Saver => group.anchor().row.into(),
            Player::Foresight => {
                let mut after = board.clone();
                after.remove(group);
                after.close_columns();
                -i64::from(lone_blocks(&after))
            }
        };
        while let Some(group) =
            game.board().groups().into_iter().max_by_key(|group| (liking(game.board(), group), rng.next_u64()))
        {
            game.apply(Command::Click(group.anchor())).expect("a group");
        }
        game
    }
}

/// How many blocks are in no group.
pub fn lone_blocks(board: &Board) -> u32 {
    board.block_count() - board.groups().iter().map(Group::size).sum::<u32>()
}

/// The percent of games in which each player clears the daily board, over so many weeks from `first`.
pub fn daily_clears<const N: usize>(players: [Player; N], first: Date, weeks: usize, tries: u64) -> [usize; N] {
    let boards: Vec<_> =
        first.series(1.week()).take(weeks).map(|day| (daily_rules(day).1, daily(day).number)).collect();
    players.map(|player| {
        percent(&boards, tries, |&(rules, number), dice| player.play(rules, number, dice).board().is_empty())
    })
}

/// The percent of games in which each player earns at least each medal, on so many fair deals.
pub fn medals_won<const N: usize>(
    players: [Player; N],
    rules: ClassicRules,
    deals: u64,
    tries: u64,
    budget: Budget,
) -> [[usize; 3]; N] {
    let numbers = (0..deals).map(|entropy| fair_deal(&rules, entropy, budget.clock).number);
    let boards: Vec<_> =
        numbers.map(|it| (it, Targets::of(ParScores::of(&rules.deal(it), &rules, budget.medals)))).collect();
    players.map(|player| {
        [Medal::Bronze, Medal::Silver, Medal::Gold].map(|medal| {
            percent(&boards, tries, |&(number, targets), dice| {
                targets.earned(player.play(rules, number, dice).score()) >= Some(medal)
            })
        })
    })
}

fn percent<T>(boards: &[T], tries: u64, wins: impl Fn(&T, u64) -> bool) -> usize {
    let won: usize = boards.iter().map(|board| (0..tries).filter(|&dice| wins(board, dice)).count()).sum();
    100 * won / (boards.len() * tries as usize)
}
