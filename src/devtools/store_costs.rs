//! How saving, loading and verifying grow with a game's length, and the slowest replays that a file
//! can hold.

use crate::replay::{Recorder, Replay, Setup};
use crate::rules::{ArcadeRules, Board, ClassicRules, Command, GameNumber, Phase, Pos, Rules, Ticks};
use crate::store::{GameId, Paths, SavedGame, Store};
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

const ROUNDS: usize = 301;
/// Between commands: 1.5 a second.
const PACE: Ticks = Ticks(40);

/// The most bytes that some work holds at once.
type Peak = fn(&mut dyn FnMut()) -> u64;

/// Prints the table.
pub fn report(peak: Peak) {
    println!("game     work    commands   median, us  ratio   peak, bytes  ratio");
    compare("classic", [1, 10].map(classic), peak);
    compare("arcade", [1, 10].map(arcade), peak);
    println!("\nslowest replays                commands  verify, s  peak, bytes");
    for (name, replay) in [("one huge group, again and again", huge_pops()), ("most columns", most_columns())] {
        let mut seconds = 0.0;
        let peak = peak(&mut || seconds = time(&mut || drop(replay.verify().unwrap())).as_secs_f64());
        println!("{name:<31} {:>7} {seconds:>10.2} {peak:>12}", replay.steps.len());
    }
}

/// `games` are one of the usual length and a long one.
fn compare(mode: &str, games: [Replay; 2], peak: Peak) {
    let games = games.map(|replay| SavedGame {
        id: GameId(1),
        difficulty: "normal".to_owned(),
        daily: None,
        challenge: None,
        dates: Default::default(),
        clearing_line: Vec::new(),
        replay,
    });
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let folders = folders.each_ref().map(|folder| folder.path());
    type Work = fn(&Path, &SavedGame);
    let works: [(&str, Work); 3] = [
        // A store skips a write that would change nothing, so each starts anew with no file.
        ("save", |folder, game| {
            let _ = std::fs::remove_file(folder.join(format!("save-{}.popfall", game.slot().key())));
            Store::new(Paths::in_dir(folder)).write_save(game).unwrap();
        }),
        ("load", |folder, _| assert_eq!(Store::new(Paths::in_dir(folder)).load_saves().0.len(), 1)),
        ("verify", |_, game| drop(black_box(game.replay.verify().unwrap()))),
    ];
    for (name, work) in works {
        // Turn about, so that a busy moment slows both alike.
        let rounds: Vec<[Duration; 2]> =
            (0..ROUNDS).map(|_| [0, 1].map(|side| time(&mut || work(folders[side], &games[side])))).collect();
        let micros = [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()).as_secs_f64() * 1e6);
        let peaks = [0, 1].map(|side| peak(&mut || work(folders[side], &games[side])));
        for side in [0, 1] {
            let (commands, time, peak) = (games[side].replay.steps.len(), micros[side], peaks[side]);
            let (slower, larger) = (time / micros[0], peak as f64 / peaks[0] as f64);
            println!("{mode:<8} {name:<7} {commands:>8} {time:>12.1} {slower:>6.1} {peak:>13} {larger:>6.1}");
        }
    }
}

pub fn time(work: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

fn pop_largest(recorder: &mut Recorder) {
    if let Some(at) = recorder.game().board().largest_group() {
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
