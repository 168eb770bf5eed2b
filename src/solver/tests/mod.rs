pub(crate) mod stall;

use super::lanes::{Arena, Child, Estimate, Step, Word, expander};
use super::network::Skill;
use super::position::Position;
use super::*;
use crate::rules::{Classic, Command, GameNumber, Rng, Score};
use fearless_simd::Level;
use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Limited by positions alone, so that it does the same on every machine.
fn counted(goal: Goal, positions: u64) -> Options<'static> {
    Options { goal, positions, time: Duration::MAX, ..Options::default() }
}

fn deal(width: u8, height: u8, colors: u8, number: u64) -> Board {
    Board::deal(width, height, colors, GameNumber(number))
}

fn after(board: &Board, at: Pos) -> Board {
    let mut game = Classic::new(ClassicRules::default(), board.clone());
    game.apply(Command::Click(at)).unwrap();
    game.board().clone()
}

/// Checks all that a solution says about its line against the game's own rules.
fn replay(board: &Board, rules: &ClassicRules, solution: &Solution) {
    let mut game = Classic::new(*rules, board.clone());
    for &at in &solution.moves {
        game.apply(Command::Click(at)).unwrap();
    }
    assert!(game.outcome().is_some(), "the line stops short on {:?}", board.rows());
    assert_eq!((solution.score, solution.left), (game.score(), game.board().block_count()));
    assert_eq!(solution.verdict == Verdict::Cleared, game.board().is_empty());
}

/// The highest score, and whether any line clears.
fn brute_force(board: &Board, rules: &ClassicRules, seen: &mut HashMap<Board, (Score, bool)>) -> (Score, bool) {
    if board.is_empty() {
        return (rules.clear_bonus.into(), true);
    }
    if let Some(&known) = seen.get(board) {
        return known;
    }
    let best = board.groups().iter().fold((0, false), |best, group| {
        let (score, clears) = brute_force(&after(board, group.anchor()), rules, seen);
        (best.0.max(score + rules.points(group.size())), best.1 || clears)
    });
    seen.insert(board.clone(), best);
    best
}

#[test]
fn small_boards_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    let mut clearable = 0;
    for number in 0..300 {
        let mut draw = |low: u8, count| low + rng.below(count) as u8;
        let board = deal(draw(2, 5), draw(2, 4), draw(2, 4), number);
        let rules = ClassicRules { score_offset: draw(0, 3), clear_bonus: draw(0, 30).into(), ..Default::default() };
        let (best, clears) = brute_force(&board, &rules, &mut HashMap::new());
        clearable += u32::from(clears);

        let solution = solve(&board, &rules, &counted(Goal::Clear, u64::MAX));
        replay(&board, &rules, &solution);
        assert_eq!(solution.verdict, if clears { Verdict::Cleared } else { Verdict::Impossible }, "{:?}", board.rows());

        let solution = solve(&board, &rules, &counted(Goal::Score, 10_000_000));
        replay(&board, &rules, &solution);
        assert_eq!((solution.score, solution.verdict == Verdict::Impossible), (best, !clears), "{:?}", board.rows());
    }
    assert!((60..240).contains(&clearable), "{clearable} of 300 is too one-sided a sample");
}

#[test]
fn the_prover_agrees_with_brute_force_even_when_it_forgets() {
    let settled = AtomicBool::new(false);
    let rules = ClassicRules::default();
    for number in 0..120 {
        let board = deal(5, 6, 3 + (number % 3) as u8, number);
        let mut budget = budget::Budget::new(&counted(Goal::Clear, u64::MAX), Duration::ZERO, &settled);
        let mut prover = proof::Prover::new(&Position::new(&board), if number % 2 == 0 { 0 } else { 1 << 20 });
        loop {
            match prover.advance(50, &mut budget) {
                proof::Finding::Undecided => continue,
                proof::Finding::Clears(moves) => assert!(moves.iter().fold(board, |it, &at| after(&it, at)).is_empty()),
                proof::Finding::Impossible => assert!(!brute_force(&board, &rules, &mut HashMap::new()).1),
            }
            break;
        }
    }
}

#[test]
fn a_search_cut_short_never_says_impossible_of_a_clearable_board() {
    let (board, rules) = (deal(8, 12, 5, 3), ClassicRules::default());
    assert_eq!(solve(&board, &rules, &counted(Goal::Clear, 5_000_000)).verdict, Verdict::Cleared);
    for positions in [0, 1, 100, 3000] {
        for goal in [Goal::Clear, Goal::Score] {
            let solution = solve(&board, &rules, &counted(goal, positions));
            replay(&board, &rules, &solution);
            assert_ne!(solution.verdict, Verdict::Impossible);
        }
    }
}

const SHAPES: [(u8, u8, u8); 10] = [
    (2, 2, 2),
    (8, 12, 5),
    (15, 15, 5),
    (7, 16, 10),
    (64, 2, 3),
    (64, 5, 9),
    (6, 17, 4),
    (5, 32, 6),
    (3, 33, 2),
    (4, 64, 3),
];

#[test]
fn a_position_plays_like_the_rules() {
    let mut rng = Rng::new(2);
    for (width, height, colors) in SHAPES {
        let mut board = deal(width, height, colors, rng.next_u64());
        let mut position = Position::new(&board);
        loop {
            let (groups, mut moves) = (board.groups(), Vec::new());
            position.list_moves(&mut moves);
            let mut anchors: Vec<_> = moves.iter().map(|&at| board.group_at(at).unwrap().anchor()).collect();
            anchors.sort_unstable();
            anchors.dedup();
            assert_eq!((moves.len(), anchors.len()), (groups.len(), groups.len()));
            assert_eq!(position.left(), board.block_count());
            let Some(group) = groups.get(rng.below(groups.len().max(1) as u64) as usize) else { break };
            let at = group.blocks()[rng.below(group.size().into()) as usize];
            assert_eq!(position.pop(at), Some(group.size()));
            board = after(&board, at);
        }
    }
}

/// Every set of instructions that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(target_arch = "x86_64"))]
    let between: [Option<Level>; 0] = [];
    [Level::baseline(), best].into_iter().chain(between.into_iter().flatten()).collect()
}

/// Plays a few random games side by side in the lanes, checks every child against the rules, and returns them all.
fn wander<W: Word>(level: Level, root: &Board) -> Vec<(Child, Estimate)> {
    const GAMES: usize = 4;
    let position = Position::new(root);
    let (mut lanes, mut arena) = (expander::<W>(level, &position), Arena::with_root(&position, 0));
    let (mut boards, mut steps, mut all) = (vec![root.clone()], vec![Step::START; GAMES], Vec::new());
    let mut rng = Rng::new(3);
    while !steps.is_empty() {
        let (first, mut children) = (boards.len(), Vec::new());
        for &step in &steps {
            boards.push(if step == Step::START { root.clone() } else { after(&boards[step.from as usize], step.at) });
        }
        lanes.expand(&steps, &mut arena, &mut children);
        children.sort_unstable_by_key(|child| child.step);
        steps.clear();
        for (node, board) in boards.iter().enumerate().skip(first) {
            let own: Vec<_> = children.iter().filter(|child| child.step.from as usize == node).collect();
            let found: Vec<_> = own.iter().map(|child| (child.step.at, child.size.into(), child.over)).collect();
            let mut expected: Vec<_> = (board.groups().iter())
                .map(|group| (*group.blocks().iter().min().unwrap(), group.size()))
                .map(|(at, size)| (at, size, !after(board, at).has_group()))
                .collect();
            expected.sort_unstable();
            assert_eq!(found, expected, "{level:?} on {:?}", board.rows());
            steps.extend(own.get(rng.below(own.len().max(1) as u64) as usize).map(|child| child.step));
        }
        let (moves, mut estimates): (Vec<_>, _) = (children.iter().map(|child| child.step).collect(), Vec::new());
        for batch in moves.chunks(lanes.lanes()) {
            lanes.judge(batch, &arena, Skill::Scoring.network(), &mut estimates);
        }
        assert_eq!(estimates.len(), children.len());
        all.extend(children.into_iter().zip(estimates));
    }
    all
}

#[test]
fn every_fast_path_plays_like_the_rules_and_judges_alike() {
    for (width, height, colors) in SHAPES.into_iter().filter(|shape| u32::from(shape.1) <= beam::MAX_HEIGHT) {
        let board = deal(width, height, colors, 4);
        let expected = wander::<u32>(Level::baseline(), &board);
        for level in levels() {
            assert!(wander::<u32>(level, &board) == expected, "{level:?} on {width}x{height}");
        }
        if height <= 16 {
            let expected = wander::<u16>(Level::baseline(), &board);
            assert!(levels().into_iter().all(|level| wander::<u16>(level, &board) == expected), "{width}x{height}");
        }
    }
}

#[test]
fn the_portable_path_gives_the_same_solution() {
    let rules = ClassicRules::default();
    for (board, goal) in
        [(deal(10, 10, 4, 5), Goal::Score), (deal(8, 12, 5, 6), Goal::Clear), (deal(4, 20, 4, 7), Goal::Score)]
    {
        let options = counted(goal, 60_000);
        assert_eq!(solve(&board, &rules, &Options { portable: true, ..options }), solve(&board, &rules, &options));
    }
}

#[test]
fn every_shape_and_scoring_gets_a_true_line() {
    let large = [(64, 64, 2), (64, 64, 10), (32, 32, 2), (64, 16, 2)];
    for (index, (width, height, colors)) in SHAPES.into_iter().chain(large).enumerate() {
        let clear_bonus = [0, 1000, 1_000_000_000][index / 2 % 3];
        let rules = ClassicRules { score_offset: index as u8 % 3, clear_bonus, ..Default::default() };
        let board = deal(width, height, colors, 8);
        for goal in [Goal::Score, Goal::Clear] {
            replay(&board, &rules, &solve(&board, &rules, &counted(goal, 8000)));
            replay(&board, &rules, &solve(&board, &rules, &Options { memory: 0, ..counted(goal, 500) }));
        }
    }
}

#[test]
fn boards_that_are_over_or_have_gaps() {
    let rules = ClassicRules::default();
    let boards = [
        (["..", ".."], Verdict::Cleared),
        (["12", "21"], Verdict::Impossible),
        ([".1.1", ".2.2"], Verdict::Cleared),
        (["11", "12"], Verdict::Impossible),
    ];
    for (rows, verdict) in boards {
        let board = Board::from_rows(&rows).unwrap();
        for goal in [Goal::Score, Goal::Clear] {
            let solution = solve(&board, &rules, &counted(goal, u64::MAX));
            replay(&board, &rules, &solution);
            assert_eq!(solution.verdict, verdict, "{rows:?}");
        }
    }
}

#[test]
fn the_networks_play_well() {
    let rules = ClassicRules::default();
    let score = |number| solve(&deal(15, 15, 5, number), &rules, &counted(Goal::Score, 100_000)).score;
    let mean = (0..6).map(score).sum::<Score>() / 6;
    assert!(mean > 2800, "the mean score is {mean}");
    let clears = |&number: &u64| solve(&deal(8, 12, 5, number), &rules, &counted(Goal::Clear, 20_000)).left == 0;
    let cleared = (0..30).filter(clears).count();
    assert!(cleared >= 23, "{cleared} of 30 were cleared");
}

#[test]
fn a_long_game_is_cleared_without_a_beam_through_all_of_it() {
    for number in 0..3 {
        let solution = solve(&deal(32, 30, 3, number), &ClassicRules::default(), &counted(Goal::Clear, 100_000));
        assert_eq!(solution.verdict, Verdict::Cleared, "game {number}");
    }
}

#[test]
fn threads_report_each_better_line_and_return_the_last() {
    let (board, rules) = (deal(10, 10, 4, 9), ClassicRules::default());
    let lines = Mutex::new(Vec::new());
    let note = |line: &Solution| lines.lock().unwrap().push(line.clone());
    let best = solve(&board, &rules, &Options { threads: 2, progress: Some(&note), ..counted(Goal::Score, 50_000) });
    let lines = lines.into_inner().unwrap();
    lines.iter().for_each(|line| replay(&board, &rules, line));
    assert!(lines.len() > 1 && lines.is_sorted_by_key(|line| line.score));
    assert_eq!(lines.last(), Some(&best));
}

#[test]
fn cancelling_ends_a_search_that_has_no_other_limit() {
    let rules = ClassicRules::default();
    for board in [deal(15, 15, 5, 10), deal(40, 40, 5, 10)] {
        let (cancel, lines) = (AtomicBool::new(false), Mutex::new(0));
        let on_second_line = |_: &Solution| {
            let mut lines = lines.lock().unwrap();
            *lines += 1;
            cancel.store(*lines > 1, Ordering::Relaxed);
        };
        let unlimited = Options { threads: 2, ..counted(Goal::Score, u64::MAX) };
        let options = Options { cancel: Some(&cancel), progress: Some(&on_second_line), ..unlimited };
        replay(&board, &rules, &solve(&board, &rules, &options));
    }
}

#[test]
fn improving_never_gives_up_a_line_that_clears() {
    let (board, rules) = (deal(8, 12, 5, 3), ClassicRules { clear_bonus: 0, ..Default::default() });
    let known = solve(&board, &rules, &counted(Goal::Clear, 5_000_000));
    for positions in [0, 30_000] {
        let better = improve(&board, &rules, &counted(Goal::Score, positions), &known.moves);
        replay(&board, &rules, &better);
        assert!(better.left == 0 && better.score >= known.score);
    }
}
