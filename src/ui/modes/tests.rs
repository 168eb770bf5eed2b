use super::rush::{Order, jump};
use crate::bots::Bot;
use crate::rules::rush::{Rush, RushRules};
use crate::rules::{Command, Engine, GameNumber, Pos, Rng, Ticks};

/// The fewest presses that bring the cursor onto `target`: jumps one way, and then steps. Also where it ends.
fn presses(rush: &Rush, cursor: Pos, target: &[Pos]) -> (u32, Pos) {
    let jumps = |step| {
        let next = move |&(count, at): &(u32, Pos)| Some((count + 1, jump(rush, Order::Best, at, step, count == 0)?));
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
            let (mut rush, mut cursor) = (Rush::start(RushRules::default(), GameNumber(number), None), Pos::default());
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
