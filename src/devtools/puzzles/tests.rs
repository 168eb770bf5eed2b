//! What is promised of the shipped puzzles.

use super::idea::Idea;
use super::*;
use crate::puzzles::Puzzle;
use crate::rules::{Classic, ClassicRules, Command, Outcome};
use std::collections::HashSet;

fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    shipped_chapters().iter().flat_map(|chapter| &chapter.puzzles)
}

fn board(rows: &str) -> Board {
    Board::from_rows(&rows.split('/').collect::<Vec<_>>()).unwrap()
}

#[test]
fn every_par_is_exact_and_the_engine_makes_it() {
    assert!(puzzles().count() >= 120);
    for puzzle in puzzles() {
        assert_eq!(searched(&puzzle.board).survey.par.map(i64::from), Some(puzzle.par), "{}", puzzle.id);
        let mut game = Classic::new(ClassicRules::default(), puzzle.board.clone());
        while let Some(pos) = best_move(game.board()) {
            game.apply(Command::Click(pos)).unwrap();
        }
        assert_eq!((game.outcome(), game.score()), (Some(Outcome::Cleared), puzzle.par), "{}", puzzle.id);
    }
}

#[test]
fn every_puzzle_has_its_chapters_idea() {
    for plan in PLANS {
        let chapter = shipped_chapters().iter().find(|chapter| chapter.key == plan.key).unwrap();
        assert_eq!(chapter.puzzles.len(), PUZZLES_PER_CHAPTER);
        for puzzle in &chapter.puzzles {
            assert!(plan.idea.holds(&mut searched(&puzzle.board)), "{}", puzzle.id);
        }
    }
}

#[test]
fn a_board_with_nothing_to_it_has_no_idea() {
    let mut lines = searched(&board("22222/11111/33333"));
    assert_eq!(PLANS.map(|plan| plan.idea).into_iter().find(|idea| idea.holds(&mut lines)), None::<Idea>);
}

#[test]
fn luck_helps_less_in_each_chapter_with_no_cliff() {
    let chances =
        |chapter: &Chapter| chapter.puzzles.iter().map(|it| searched(&it.board).survey.clear_chance).collect();
    let medians: Vec<f32> = shipped_chapters().iter().map(|chapter| spread(chances(chapter))[1]).collect();
    assert!(medians[0] >= 0.3 && medians[medians.len() - 1] <= 0.01, "{medians:?}");
    assert!(medians.windows(2).all(|pair| (0.9..=2.75).contains(&(pair[0] / pair[1]))), "{medians:?}");
}

#[test]
fn the_first_puzzle_takes_two_clicks_and_cannot_be_lost() {
    let mut lines = searched(&puzzles().next().unwrap().board);
    for first in lines.openings() {
        assert!(!first.after.is_empty() && lines.moves(&first.after).iter().all(|second| second.after.is_empty()));
    }
    assert_eq!(lines.survey.clear_chance, 1.0);
}

#[test]
fn no_two_share_a_name_or_are_alike_but_for_colors_or_mirroring() {
    assert_eq!(generator::likeness(&board("1../122")), generator::likeness(&board("..5/335")));
    assert_ne!(generator::likeness(&board("1../122")), generator::likeness(&board("1../121")));
    let (mut boards, mut names) = (HashSet::new(), HashSet::new());
    for puzzle in puzzles() {
        assert!(boards.insert(generator::likeness(&puzzle.board)) && names.insert(&puzzle.name), "{}", puzzle.id);
    }
}

/// Scripts and players know a puzzle by its ID. New ones go at the end of a pack, or in a new pack.
#[test]
fn an_id_keeps_its_board() {
    for line in include_str!("../../../tests/golden/puzzle-ids.txt").lines() {
        let (id, rows) = line.split_once(' ').unwrap();
        assert_eq!(puzzles().find(|puzzle| puzzle.id == id).map(|puzzle| &puzzle.board), Some(&board(rows)), "{id}");
    }
}

#[test]
fn the_generator_finds_a_new_board_with_the_idea() {
    let wish = generator::Wish { positions: 20_000, ..PLANS[2].wish(0) };
    let first = generator::find(&wish, |_| true).unwrap();
    let second = generator::find(&wish, |board| *board != first).unwrap();
    assert!(first != second && [first, second].iter().all(|board| wish.idea.holds(&mut searched(board))));
}

#[test]
fn the_docs_have_the_table_as_it_is() {
    let table = report();
    assert!(include_str!("../../../docs/puzzles.md").contains(&table), "{table}");
}
