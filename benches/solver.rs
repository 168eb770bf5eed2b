//! How strong the solver is: `cargo bench --features devtools --bench solver [FILTER]`. See docs/solver.md.
//!
//! Every line is played through the game's own rules, and only what they say is counted.

use anyhow::{Context, Result, ensure};
use popfall::devtools::benchmarks::boards_in;
use popfall::rules::{Board, Classic, ClassicRules, Color, Command, GameNumber, Score};
use popfall::solver::{Goal, Options, solve};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
enum Boards {
    Standard,
    Tatham,
    Random { width: u8, height: u8, count: u64 },
}

fn main() -> Result<()> {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let shared = std::env::var_os("POPFALL_SHARED").map(|dir| PathBuf::from(dir).join("samegame"));
    let small = Boards::Random { width: 8, height: 12, count: 2000 };
    let large = Boards::Random { width: 15, height: 15, count: 20 };
    let trials = [
        ("standard, 1 s", Boards::Standard, options(Goal::Score, 1000, 1, false)),
        ("standard, portable, 1 s", Boards::Standard, options(Goal::Score, 1000, 1, true)),
        ("standard, two threads, 10 s", Boards::Standard, options(Goal::Score, 10_000, 2, false)),
        ("random 15x15, 1 s", large, options(Goal::Score, 1000, 1, false)),
        ("random 8x12, 100 ms", small, options(Goal::Clear, 100, 1, false)),
        ("random 8x12, portable, 100 ms", small, options(Goal::Clear, 100, 1, true)),
        ("tatham, 5 s", Boards::Tatham, options(Goal::Clear, 5000, 1, false)),
    ];
    println!("{:30} {:>8} {:>11} {:>10} {:>10}", "", "total", "cleared", "median", "longest");
    for (name, boards, options) in trials.iter().filter(|(name, ..)| name.contains(&filter)) {
        match boards.load(shared.as_deref())? {
            Some(boards) => report(name, &boards, options)?,
            None => println!("{name:30} needs POPFALL_SHARED"),
        }
    }
    Ok(())
}

fn options(goal: Goal, millis: u64, threads: usize, portable: bool) -> Options<'static> {
    let mut options = Options::default();
    (options.goal, options.time) = (goal, Duration::from_millis(millis));
    (options.threads, options.portable) = (threads, portable);
    options
}

fn report(name: &str, boards: &[Board], options: &Options) -> Result<()> {
    let rules = ClassicRules::default();
    let (mut total, mut cleared, mut times) = (0, 0, Vec::new());
    for board in boards {
        let started = Instant::now();
        let solution = solve(board, &rules, options);
        times.push(started.elapsed());
        let mut game = Classic::new(rules, board.clone());
        for &at in &solution.moves {
            game.apply(Command::Click(at))?;
        }
        ensure!(game.outcome().is_some() && game.score() == solution.score, "a false line for {:?}", board.rows());
        total += game.score() - penalty(game.board());
        cleared += usize::from(game.board().is_empty());
    }
    times.sort();
    let total = if options.goal == Goal::Score { total.to_string() } else { String::new() };
    let (cleared, median, longest) = (format!("{cleared}/{}", boards.len()), times[times.len() / 2], times.last());
    println!("{name:30} {total:>8} {cleared:>11} {median:>10.1?} {:>10.1?}", longest.context("no boards")?);
    Ok(())
}

/// Published scores take (k − 2)² off for each color with k blocks left.
fn penalty(board: &Board) -> Score {
    let left = |number| board.blocks().filter(|(_, color)| color.number() == number).count() as Score;
    (1..=Color::MAX).map(left).filter(|&count| count > 0).map(|count| (count - 2).pow(2)).sum()
}

impl Boards {
    fn load(self, shared: Option<&Path>) -> Result<Option<Vec<Board>>> {
        let boards: Result<_> = match (self, shared) {
            (Boards::Random { width, height, count }, _) => {
                let rules = ClassicRules { width, height, ..ClassicRules::default() };
                Ok((1..=count).map(|number| rules.deal(GameNumber(number))).collect())
            }
            (Boards::Standard, Some(dir)) => boards_in(&dir.join("standard")),
            (Boards::Tatham, Some(dir)) => boards_in(&dir.join("tatham")),
            (_, None) => return Ok(None),
        };
        boards.map(Some)
    }
}
