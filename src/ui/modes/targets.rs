//! The order in which Next group and Previous group go round a field of Rush.

use crate::rules::rush::{Clearing, Rush};
use crate::rules::{Pos, Score};
use crate::ui::kit::cycle;

/// Which groups come first.
#[derive(Clone, Copy)]
pub enum Order {
    Best,
    /// To where the jumps began. In a match, a button that found the best move would beat any player who thinks.
    Nearest(Pos),
}

impl Order {
    /// The lowest is first.
    fn rank(self, clearing: &Clearing) -> Score {
        match self {
            Order::Best => -clearing.points,
            Order::Nearest(from) => {
                let steps = |to: &Pos| Score::from(to.col.abs_diff(from.col) + to.row.abs_diff(from.row));
                clearing.popped().iter().map(steps).min().unwrap_or(0)
            }
        }
    }
}

/// Where a jump takes the cursor. The ring has the groups in order, and then the charges in reverse. So a first press
/// forward is the first group, and a first press back the first chain.
pub fn jump(rush: &Rush, order: Order, cursor: Pos, step: i8, is_first_press: bool) -> Option<Pos> {
    let mut ring: Vec<Clearing> = rush.field().clicks().into_iter().filter_map(|at| rush.preview(at).ok()).collect();
    ring.sort_by_cached_key(|it| if it.blasts.is_empty() { (false, order.rank(it)) } else { (true, -order.rank(it)) });
    let first = if step > 0 { 0 } else { ring.len().checked_sub(1)? };
    let index = match ring.iter().position(|it| it.popped().contains(&cursor)) {
        Some(current) if !is_first_press || current == first => cycle(current, step, ring.len()),
        _ => first,
    };
    let target = ring.get(index)?;
    // A charge that is left near the middle reaches the most.
    let off_center = |pos: &Pos| (2 * pos.col + 1).abs_diff(rush.field().board().width());
    target.blasts.first().map(|blast| blast.at).or(target.popped().iter().copied().min_by_key(off_center))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Bot;
    use crate::rules::rush::RushRules;
    use crate::rules::{Command, Engine, GameNumber, Rng, Ticks};

    /// The fewest presses that bring the cursor onto `target`: jumps one way, and then steps. Also where it ends.
    fn presses(rush: &Rush, cursor: Pos, target: &[Pos]) -> (u32, Pos) {
        let jumps = |step| {
            let next =
                move |&(count, at): &(u32, Pos)| Some((count + 1, jump(rush, Order::Best, at, step, count == 0)?));
            std::iter::successors(Some((0, cursor)), next).take(8)
        };
        let steps = |from: Pos, to: Pos| u32::from(from.col.abs_diff(to.col) + from.row.abs_diff(to.row));
        let ways = jumps(1).chain(jumps(-1));
        ways.flat_map(|(count, at)| target.iter().map(move |&to| (count + steps(at, to), to))).min().unwrap()
    }

    #[test]
    fn the_moves_of_a_good_player_are_a_few_presses_away() {
        for (bot, most) in [(Bot::Largest, 2.5), (Bot::Planner, 3.0)] {
            let (mut total, mut pops) = (0, 0);
            for number in 1..=2 {
                let (mut rush, mut cursor) =
                    (Rush::start(RushRules::default(), GameNumber(number), None), Pos::default());
                while let Some(at) = bot.choose(&rush, &mut Rng::new(0)).filter(|_| rush.is_running()) {
                    let count;
                    (count, cursor) = presses(&rush, cursor, rush.preview(at).unwrap().popped());
                    (total, pops) = (total + count + 1, pops + 1);
                    rush.apply(Command::Click(cursor)).unwrap();
                    rush.advance(Ticks(40));
                }
            }
            let mean = f64::from(total) / f64::from(pops);
            println!("{bot:?}: {mean:.2} presses a pop over {pops} pops, the pop included");
            assert!(mean <= most, "{bot:?} needs {mean}");
        }
    }
}
