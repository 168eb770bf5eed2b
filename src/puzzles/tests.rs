use super::*;
use crate::rules::{Board, Classic, ClassicRules, Command, GameNumber, Outcome, Rng};
use std::collections::HashMap;

fn survey(board: &Board) -> Survey {
    Search::default().survey(board, usize::MAX).unwrap()
}

fn board(rows: &[&str]) -> Board {
    Board::from_rows(rows).unwrap()
}

/// The best clearing score and the chance of a random clear, by playing every line in the engine.
fn by_the_engine(game: &Classic) -> (Option<u32>, f32) {
    if let Some(outcome) = game.outcome() {
        return if outcome == Outcome::Cleared { (Some(game.score() as u32), 1.0) } else { (None, 0.0) };
    }
    let groups = game.board().groups();
    groups.iter().fold((None, 0.0), |(par, chance), group| {
        let mut next = game.clone();
        next.apply(Command::Click(group.anchor())).unwrap();
        let (its_par, its_chance) = by_the_engine(&next);
        (par.max(its_par), chance + its_chance / groups.len() as f32)
    })
}

#[test]
fn the_search_agrees_with_every_line_played_in_the_engine() {
    let mut cleared = 0;
    for seed in 0..300 {
        let (width, height) = [(4, 4), (2, 7), (7, 2), (5, 3)][seed as usize % 4];
        let board = Board::deal(width, height, 2 + (seed % 3) as u8, GameNumber(seed));
        let (par, chance) = by_the_engine(&Classic::new(ClassicRules::default(), board.clone()));
        let found = survey(&board);
        assert!(found.par == par && (found.clear_chance - chance).abs() < 1e-5, "{board:?}: {found:?}");
        cleared += u32::from(par.is_some());
    }
    assert!((50..250).contains(&cleared), "{cleared}");
}

fn par_on_plain_boards(board: &Board, known: &mut HashMap<Board, Option<u32>>) -> Option<u32> {
    known.get(board).copied().unwrap_or_else(|| {
        let pars = board.groups().into_iter().filter_map(|group| {
            let mut game = Classic::new(ClassicRules::default(), board.clone());
            game.apply(Command::Click(group.anchor())).unwrap();
            let rest = if game.board().is_empty() { 0 } else { par_on_plain_boards(game.board(), known)? };
            Some(game.score() as u32 + rest)
        });
        let par = pars.max();
        *known.entry(board.clone()).or_insert(par)
    })
}

#[test]
fn bits_and_plain_boards_agree_in_the_corners_of_the_word_and_in_every_color() {
    let mut rng = Rng::new(1);
    for (width, height) in [(64, 2), (2, 64), (16, 8), (8, 16), (11, 11)].repeat(6) {
        // Bands of color, so that a full board has few groups.
        let mut board = Board::empty(width, height);
        let colors = [(); 5].map(|()| rng.color(10));
        for (col, row) in (0..width).flat_map(|col| (0..height).map(move |row| (col, row))) {
            let band = usize::from(col) * 3 / usize::from(width) * 3 + usize::from(row) * 3 / usize::from(height);
            board.stack(col, colors[band % 5]);
        }
        assert_eq!(survey(&board).par, par_on_plain_boards(&board, &mut HashMap::new()), "{board:?}");
    }
}

#[test]
fn par_is_rarer_than_clearing_where_the_order_decides_the_score() {
    let found = survey(&board(&["1.1", "222", "111"]));
    assert_eq!(found, Survey { par: Some(1010), clear_chance: 1.0, par_chance: 0.5 });
}

#[test]
fn few_blocks_are_graded_exactly_whatever_their_shape() {
    let mut rows = vec!["1.............."; 14];
    rows.push("122222222222221");
    assert!(matches!(Grade::of(&board(&rows)), Grade::Exact(par, _) if par == 1000 + 11 * 11 + 14 * 14));
    assert_eq!(Grade::of(&board(&["12", "21"])), Grade::Impossible);
}

#[test]
fn a_search_gives_up_at_its_limit_and_the_solver_takes_over() {
    assert_eq!(Search::default().survey(&Board::deal(7, 7, 3, GameNumber(1)), 100), None);
    let stripes = ["111111111111", "222222222222"].repeat(6);
    let mut rows = stripes.clone();
    rows[2..].fill(stripes[1]);
    assert_eq!(Grade::of(&board(&rows)), Grade::BestKnown(1000 + 10 * 10 + 130 * 130));
}

#[test]
fn stars_are_for_clearing_for_no_hint_and_for_par() {
    assert_eq!(
        [(1009, 0), (1010, 0), (1011, 0), (1010, 1)].map(|(score, hints)| stars_for(score, 1010, hints)),
        [2, 3, 3, 1]
    );
}

/// Three chapters of six, of which the last is the player's own. A board's width tells which puzzle it is.
fn chapters() -> Vec<Chapter> {
    let puzzle = |index: usize| Puzzle {
        former_board: None,
        id: index.to_string(),
        number: index % 6 + 1,
        name: String::new(),
        board: Board::empty(index as u8 + 2, 2),
        par: 0,
    };
    let chapter = |index: usize| Chapter {
        key: String::new(),
        name: String::new(),
        text: String::new(),
        is_own: index == 2,
        puzzles: (6 * index..6 * index + 6).map(puzzle).collect(),
    };
    (0..3).map(chapter).collect()
}

fn standing<'a>(chapters: &'a [Chapter], stars: &'a [Stars]) -> Standing<'a, impl Fn(&Board) -> Stars> {
    Standing { chapters, earned: |board: &Board| stars.get(usize::from(board.width()) - 2).copied().unwrap_or(0) }
}

#[test]
fn a_chapter_opens_after_two_thirds_of_the_one_before() {
    let chapters = chapters();
    let needed = |stars| [0, 1, 2].map(|chapter| standing(&chapters, stars).still_needed(chapter));
    assert_eq!(needed(&[]), [0, 4, 0]);
    assert_eq!(needed(&[3, 3, 3]), [0, 1, 0]);
    assert_eq!(needed(&[0, 1, 1, 0, 1, 1]), [0, 0, 0]);
    assert_eq!(needed(&[0, 0, 0, 0, 0, 0, 1]), [0, 0, 0]);
    assert_eq!(standing(&chapters, &[3, 0, 2]).tally(&chapters[0].puzzles), (5, 18));
}

#[test]
fn the_next_puzzle_is_open_and_uncleared_or_else_lacks_a_star() {
    let chapters = chapters();
    let next = |stars, current: Option<usize>| {
        let current = current.map(|index| &chapters[0].puzzles[index].board);
        standing(&chapters[..2], stars).next(current).map(|puzzle| puzzle.id.as_str())
    };
    assert_eq!(next(&[], None), Some("0"));
    assert_eq!(next(&[0, 2, 2], Some(1)), Some("3"));
    assert_eq!(next(&[0, 0, 0, 0, 0, 3], Some(5)), Some("0"));
    assert_eq!(next(&[0, 0, 1, 1, 1, 3], Some(5)), Some("6"));
    assert_eq!(next(&[3, 2, 3, 2, 3, 3, 3, 3, 3, 3, 3, 3], Some(3)), Some("1"));
    assert_eq!(next(&[3; 12], None), None);
}
