//! What saving, loading, verifying, importing and starting cost: `cargo bench --features devtools --bench store`.

use popfall::devtools::benchmarks::{start, store, timed};
use popfall::replay::{Recorder, Replay, Setup};
use popfall::rules::{ArcadeRules, Board, ClassicRules, Command, GameNumber, Group, Phase, Pos, Rules, Ticks};
use std::time::Duration;

/// Between commands: 1.5 a second.
const PACE: Ticks = Ticks(40);

fn main() {
    start();
    println!("\ngame     work    commands   median, us  ratio   peak, bytes  ratio");
    store("classic", [1, 10].map(classic), peak);
    store("arcade", [1, 10].map(arcade), peak);
    println!("\nslowest replays                commands  verify, s  peak, bytes");
    for (name, replay) in [("one huge group, again and again", huge_pops()), ("most columns", most_columns())] {
        let mut time = Duration::ZERO;
        let peak = peak(&mut || time = timed(|| drop(replay.verify().unwrap())).1);
        println!("{name:<31} {:>7} {:>10.2} {peak:>12}", replay.steps.len(), time.as_secs_f64());
    }
}

/// The most bytes that some work holds at once.
fn peak(work: &mut dyn FnMut()) -> u64 {
    allocation_counter::measure(work).bytes_max
}

fn pop_largest(recorder: &mut Recorder) {
    if let Some(at) = recorder.game().board().groups().iter().max_by_key(|group| group.size()).map(Group::anchor) {
        recorder.apply(Command::Click(at)).unwrap();
    }
}

/// A board has only so many moves, so a long game is one that is taken back and played again.
fn classic(times_usual: usize) -> Replay {
    let mut recorder = Recorder::new(Setup::new(Rules::Classic(ClassicRules::default()), GameNumber(1)));
    let (mut backward, mut usual) = (false, None);
    while usual.is_none_or(|usual| recorder.replay().steps.len() < usual * times_usual) {
        if backward {
            drop(recorder.apply(Command::TakeBack).unwrap())
        } else {
            pop_largest(&mut recorder)
        }
        recorder.advance(PACE);
        let game = recorder.game().classic().unwrap();
        backward = game.outcome().is_some() || (backward && game.moves().len() > 0);
        usual = usual.or(game.outcome().map(|_| game.moves().len()));
    }
    recorder.replay().clone()
}

/// The usual game lasts five minutes. These rules never get harder, so that it can go on.
fn arcade(times_usual: usize) -> Replay {
    let rules = ArcadeRules { max_colors: 3, columns_step: 0, interval_step_ms: 0, ..ArcadeRules::default() };
    let mut recorder = Recorder::new(Setup::new(Rules::Arcade(rules), GameNumber(1)));
    while recorder.replay().steps.len() < 400 * times_usual {
        match recorder.game().arcade().unwrap().phase() {
            Phase::Running => pop_largest(&mut recorder),
            _ => drop(recorder.apply(Command::NextLevel).expect("the game is not lost")),
        }
        recorder.advance(PACE);
    }
    recorder.replay().clone()
}

/// Pops a whole 64 by 64 board and takes it back, as often as a replay may.
fn huge_pops() -> Replay {
    let board = Board::from_rows(&vec!["1".repeat(64); 64]).ok();
    let setup = Setup { board, ..Setup::new(Rules::Classic(ClassicRules::default()), GameNumber(1)) };
    let (limit, mut recorder) = (setup.max_steps(), Recorder::new(setup));
    for command in [Command::Click(Pos::new(32, 32)), Command::TakeBack].into_iter().cycle().take(limit) {
        recorder.apply(command).unwrap();
    }
    recorder.replay().clone()
}

/// Each command starts a level that fills a wide field by itself.
fn most_columns() -> Replay {
    let shape = ArcadeRules { width: 64, height: 3, columns: 63, columns_step: 0, ..ArcadeRules::default() };
    let setup = Setup::new(Rules::Arcade(ArcadeRules { stray_percent: 0, ..shape }), GameNumber(1));
    let (limit, mut recorder) = (setup.max_steps(), Recorder::new(setup));
    for _ in 0..limit {
        recorder.advance(Ticks(u64::MAX));
        recorder.apply(Command::NextLevel).unwrap();
    }
    recorder.replay().clone()
}
