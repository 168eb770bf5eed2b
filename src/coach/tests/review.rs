//! Reviews of small random games, held to a search of every line, and of whole ones, held to a longer search.

use crate::coach::tracked::carry_over;
use crate::coach::*;
use crate::rules::{Board, Classic, ClassicRules, Command, GameNumber, Pos, Rng, Score};
use crate::solver::machine::now;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// That of [`Budget::quick`].
const THOROUGH: u64 = 150;

fn play(rules: &ClassicRules, board: &Board, moves: &[Pos]) -> Classic {
    let mut game = Classic::new(*rules, board.clone());
    moves.iter().for_each(|&at| drop(game.apply(Command::Click(at)).unwrap()));
    game
}

/// Every picture that the study gives, in order.
fn pictures(game: Classic, depth: u64) -> Vec<Review> {
    let (cancelled, mut all) = (AtomicBool::new(false), Vec::new());
    Study::new(Review::new(Arc::new(game)), &cancelled)
        .run(Budget { review: depth, ..Budget::quick(now) }, &mut |review| all.push(review.clone()));
    all
}

fn reviewed(rows: &[&str], moves: &[(u8, u8)]) -> Review {
    let moves: Vec<Pos> = moves.iter().map(|&(col, row)| Pos::new(col, row)).collect();
    pictures(play(&ClassicRules::default(), &Board::from_rows(rows).unwrap(), &moves), THOROUGH).pop().unwrap()
}

/// One in five is left unfinished.
fn random_game(seed: u64) -> Classic {
    let mut rng = Rng::new(seed);
    let [width, height, colors, score_offset] =
        [(4, 2), (3, 3), (2, 2), (0, 3)].map(|(least, more)| least + rng.below(more) as u8);
    let rules = ClassicRules { width, height, colors, score_offset, ..ClassicRules::default() };
    let mut game = Classic::new(rules, rules.deal(GameNumber(seed)));
    while game.outcome().is_none() && (!seed.is_multiple_of(5) || game.moves().len() < 2) {
        let groups = game.board().groups();
        game.apply(Command::Click(groups[rng.below(groups.len() as u64) as usize].anchor())).unwrap();
    }
    game
}

fn can_clear(board: &Board, known: &mut HashMap<Board, bool>) -> bool {
    known.get(board).copied().unwrap_or_else(|| {
        let after = |at| play(&ClassicRules::default(), board, &[at]).board().clone();
        let can = board.is_empty() || board.groups().iter().any(|group| can_clear(&after(group.anchor()), known));
        *known.entry(board.clone()).or_insert(can)
    })
}

/// A board of which each block knows the cell it began in, written apart from the coach's.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Named(Vec<Vec<(u8, Pos)>>);

impl Named {
    fn new(board: &Board) -> Named {
        let column =
            |col| board.blocks().filter(|(pos, _)| pos.col == col).map(|(pos, it)| (it.number(), pos)).collect();
        Named((0..board.width()).map(column).collect())
    }

    fn get(&self, at: Pos) -> Option<(u8, Pos)> {
        self.0.get(usize::from(at.col))?.get(usize::from(at.row)).copied()
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        (0..).zip(&self.0).flat_map(|(col, column)| (0..column.len() as u8).map(move |row| Pos::new(col, row)))
    }

    /// The names of the blocks joined to the one at `at`.
    fn joined(&self, at: Pos) -> BTreeSet<Pos> {
        let (color, mut names, mut to_visit) = (self.get(at).unwrap().0, BTreeSet::new(), vec![at]);
        while let Some(at) = to_visit.pop() {
            if self.get(at).is_some_and(|(its, name)| its == color && names.insert(name)) {
                to_visit.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, up)| at.step(right, up)));
            }
        }
        names
    }

    fn parts(&self) -> BTreeSet<BTreeSet<Pos>> {
        self.cells().map(|at| self.joined(at)).collect()
    }

    fn remove(&mut self, names: &BTreeSet<Pos>) {
        self.0.iter_mut().for_each(|column| column.retain(|(_, name)| !names.contains(name)));
        self.0.retain(|column| !column.is_empty());
    }

    fn pop(&mut self, at: Pos) -> BTreeSet<Pos> {
        let names = self.joined(at);
        self.remove(&names);
        names
    }

    fn ever_pops(&self, names: &BTreeSet<Pos>, seen: &mut BTreeSet<Named>) -> bool {
        let pops = |group: BTreeSet<Pos>, seen: &mut _| {
            let mut next = self.clone();
            next.remove(&group);
            !group.is_disjoint(names) || next.ever_pops(names, seen)
        };
        seen.insert(self.clone()) && self.parts().into_iter().any(|part| part.len() > 1 && pops(part, seen))
    }
}

fn check_reason(review: &Review, index: usize, Explanation { reason, blocks }: Explanation) {
    let (board, blocks) = (review.board(index), BTreeSet::from_iter(blocks));
    let mut after = Named::new(board);
    let played = after.pop(review.played(index).unwrap().at);
    let pops =
        |mut from: Named, position| review.line(position).moves.iter().map(|&at| from.pop(at)).collect::<Vec<_>>();
    let (coachs, later) = (pops(Named::new(board), index), pops(after.clone(), index + 1));
    let are_all = |color| blocks.iter().all(|&pos| board.get(pos) == Some(color));
    let is_true = match reason {
        Reason::Stranded(color) => {
            let left = after.0.iter().flatten().filter(|(its, _)| *its == color.number());
            blocks.len() == 1 && left.map(|(_, name)| name).eq(&blocks)
        }
        Reason::Stuck { left } => left > 0 && [after.cells().count(), after.parts().len()] == [left as usize; 2],
        Reason::Trapped { blocks: count } => {
            blocks.len() == count as usize
                && blocks.is_disjoint(&played)
                && !after.ever_pops(&blocks, &mut BTreeSet::new())
        }
        Reason::Split { color, parts } => {
            let mut sizes: Vec<_> =
                after.parts().iter().filter(|it| !it.is_disjoint(&blocks)).map(|it| it.len() as u32).collect();
            sizes.sort_by(|a, b| b.cmp(a));
            let was_one = Named::new(board).parts().contains(&blocks);
            was_one && are_all(color) && sizes == parts && parts[0] + parts[1] == blocks.len() as u32
        }
        Reason::TooSoon { color, popped, saved_for } => {
            let are_saved = coachs.contains(&blocks) && blocks.is_superset(&played) && popped < saved_for;
            are_saved && are_all(color) && [played.len(), blocks.len()] == [popped as usize, saved_for as usize]
        }
        Reason::SmallerPop { color, before, after } => {
            let largest = later.iter().chain([&played]).map(BTreeSet::len).max();
            let is_smaller = blocks.len() == before as usize && largest == Some(after as usize) && after < before;
            coachs.contains(&blocks) && are_all(color) && is_smaller
        }
    };
    assert!(is_true, "{reason:?} of move {index} on {:?}", board.rows());
}

#[test]
fn knowledge_only_grows_and_all_that_is_said_is_true() {
    let (mut reasons, mut turning_points, mut late_proofs) = (std::collections::HashSet::new(), 0, 0);
    for seed in 0..150 {
        let (game, known) = (random_game(seed), &mut HashMap::new());
        let rules = *game.rules();
        let mut earlier = Review::new(Arc::new(game.clone()));
        // With little effort, the coach has something left to learn in each pass.
        for review in pictures(game, [1, 3, 30][seed as usize % 3]) {
            let mut banked: Score = 0;
            for position in 0..=review.moves() {
                let (board, line, was) = (review.board(position), review.line(position), earlier.line(position));
                let end = play(&rules, board, &line.moves);
                assert_eq!((end.outcome().is_some(), end.board().is_empty()), (true, line.clears), "seed {seed}");
                let score = if line.moves.is_empty() { review.game().score() } else { banked + end.score() };
                assert_eq!(line.score, score, "seed {seed}");
                assert!((line.clears, line.score) >= (was.clears, was.score), "seed {seed}");

                let outlook = review.outlook(position);
                assert!([Outlook::Unknown, outlook].contains(&earlier.outlook(position)), "seed {seed}");
                assert!(outlook != Outlook::Impossible || !can_clear(board, known), "seed {seed}");
                late_proofs += usize::from(earlier.progress() > 0.0 && earlier.outlook(position) != outlook);

                let Some(pop) = review.played(position) else { continue };
                let next = review.line(position + 1);
                assert!((line.clears, line.score) >= (next.clears, next.score), "seed {seed}");
                assert_eq!(review.grade(position) == Grade::Losing, review.turning_point() == Some(position));
                if let Some(explanation) = explain(&review, position) {
                    reasons.insert(std::mem::discriminant(&explanation.reason));
                    check_reason(&review, position, explanation);
                }
                banked += pop.points;
            }
            assert!(earlier.turning_point().is_none_or(|index| review.turning_point() == Some(index)));
            assert!(review.progress() >= earlier.progress());
            earlier = review;
        }
        assert!(earlier.is_done());
        turning_points += usize::from(earlier.turning_point().is_some());
    }
    // A split is too rare on such small boards, and has a test of its own.
    assert!(reasons.len() >= 5, "some reason was never put to the test");
    assert!(turning_points > 15 && late_proofs > 0, "{turning_points} and {late_proofs}");
}

#[test]
fn the_losing_move_is_named_with_the_right_one_and_why() {
    // Popping the pair of 2s strands the third, which only the 1s can bring to it.
    let review = reviewed(&[".......", "3322112"], &[(0, 0); 3]);
    assert_eq!([0, 1, 2].map(|index| review.grade(index)), [Grade::Best, Grade::Losing, Grade::Best]);
    assert_eq!((review.key_move(), review.line(1).score), (Some(1), 1001));
    assert_eq!(review.choice(1).unwrap().anchor(), Pos::new(2, 0));
    let reason = Reason::Stranded(review.board(1).get(Pos::new(0, 0)).unwrap());
    assert_eq!(explain(&review, 1), Some(Explanation { reason, blocks: vec![Pos::new(4, 0)] }));
}

#[test]
fn a_group_that_is_broken_up_is_counted_in_its_parts() {
    let review = reviewed(&["11111", "22234"], &[(0, 0), (0, 0), (0, 1)]);
    let explanation = explain(&review, 0).unwrap();
    assert!(matches!(explanation.reason, Reason::Split { parts: [3, 2], .. }), "{explanation:?}");
    check_reason(&review, 0, explanation);
}

#[test]
fn a_board_that_was_never_clearable_has_no_losing_move() {
    let review = reviewed(&["......", "112213"], &[(0, 0), (0, 0)]);
    assert_eq!((review.outlook(0), review.turning_point()), (Outlook::Impossible, None));
}

#[test]
fn a_line_serves_the_positions_before_it_and_those_that_it_rejoins() {
    let (board, left) = (Board::from_rows(&[".........", "443322112"]).unwrap(), Pos::new(0, 0));
    let unstudied = Review::new(Arc::new(play(&ClassicRules::default(), &board, &[left; 4])));
    for (position, line) in [(2, vec![Pos::new(2, 0), left]), (0, vec![Pos::new(2, 0), left, Pos::new(2, 0), left])] {
        let mut review = unstudied.clone();
        review.offer(position, &line[..line.len() - 1]);
        assert_eq!(review, unstudied, "a line that stops short is no line");
        review.offer(position, &line);
        assert_eq!(review.clearable_positions(), 3);
    }
}

#[test]
fn a_plan_outlasts_a_move_that_does_it_no_harm() {
    let board = Board::from_rows(&[".......", "3322112"]).unwrap();
    let (plan, played) = ([Pos::new(4, 0), Pos::new(2, 0), Pos::new(0, 0)], board.group_at(Pos::new(0, 0)).unwrap());
    assert_eq!(carry_over(&board, &plan, &played), [Pos::new(2, 0), Pos::new(0, 0)]);
}

#[test]
fn a_fall_is_no_mark_against_a_move_until_it_is_checked_against_the_line_before_it() {
    let mut game = Classic::new(ClassicRules::default(), Board::from_rows(&[".........", "443322112"]).unwrap());
    (0..4).for_each(|_| drop(game.apply(Command::Click(Pos::new(0, 0))).unwrap()));
    let mut review = Review::new(Arc::new(game));
    review.note_searched(3);
    review.note_checked(3, THOROUGH);
    review.offer(2, &[Pos::new(2, 0), Pos::new(0, 0)]);
    assert_eq!((review.is_turn_settled(), review.key_move(), review.grade(2)), (false, Some(2), Grade::Unknown));
    review.note_checked(3, THOROUGH);
    assert_eq!((review.grade(2), review.is_settled(2)), (Grade::LikelyLosing, false));
}

/// A deal of the default rules, played by popping the largest group.
fn greedy_game(number: u64) -> Classic {
    let rules = ClassicRules::default();
    let mut game = Classic::new(rules, rules.deal(GameNumber(number)));
    while let Some(group) = game.board().groups().into_iter().max_by_key(|group| group.size()) {
        game.apply(Command::Click(group.anchor())).unwrap();
    }
    game
}

fn marked(review: &Review) -> Vec<(usize, Grade)> {
    (0..review.moves()).map(|index| (index, review.grade(index))).filter(|(_, grade)| grade.is_marked()).collect()
}

#[test]
fn a_game_has_one_review_on_every_machine() {
    use Grade::{Costly, Losing};
    let review = pictures(greedy_game(3), THOROUGH).pop().unwrap();
    assert_eq!((review.line(0).score, marked(&review)), (1544, vec![(2, Costly), (6, Costly), (12, Losing)]));
}

#[test]
fn the_coachs_own_line_is_never_blamed() {
    let rules = ClassicRules::default();
    let board = rules.deal(GameNumber(1));
    let options = crate::solver::Options { positions: 300_000, time: std::time::Duration::MAX, ..Default::default() };
    let game = play(&rules, &board, &crate::solver::solve(&board, &rules, &options).moves);
    assert_eq!(marked(&pictures(game, THOROUGH).pop().unwrap()), []);
}

#[test]
fn a_look_deeper_keeps_what_was_known_adds_to_it_and_comes_to_an_end() {
    let first = pictures(greedy_game(2), THOROUGH).pop().unwrap();
    let cancelled = AtomicBool::new(false);
    let (mut study, mut looks) = (Study::new(first.clone(), &cancelled), 0);
    while study.review.next_depth(0).is_some() {
        study.look_deeper(0, &mut |it| assert!(it.is_done() || !it.is_settled(0) && it.is_settled(1)));
        looks += 1;
    }
    let deeper = study.review;
    let rank = |review: &Review, position| (review.line(position).clears, review.line(position).score);
    assert!((0..=first.moves()).all(|position| rank(&deeper, position) >= rank(&first, position)));
    assert!(looks == 3 && rank(&deeper, 0) > rank(&first, 0));
}
