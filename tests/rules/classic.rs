use crate::{click, picture};
use popfall::rules::{Board, BoardError, Classic, ClassicRules, Command, Engine, Event, Outcome, Refusal, Ticks};

fn game(rows: &str) -> Classic {
    Classic::new(ClassicRules::default(), picture(rows))
}

#[test]
fn blocks_above_a_pop_fall_straight_down() {
    let mut game = game(
        "234
         115
         213",
    );
    game.apply(click(1, 0)).unwrap();
    let expected = picture(
        "..4
         2.5
         233",
    );
    assert_eq!((game.board(), game.score()), (&expected, 1));
}

#[test]
fn empty_columns_close_to_the_left() {
    let mut game = game(
        "21.13
         21113",
    );
    game.apply(click(2, 0)).unwrap();
    let expected = picture(
        "23...
         23...",
    );
    assert_eq!((game.board(), game.score()), (&expected, 9));
}

#[test]
fn diagonal_neighbors_are_no_group() {
    assert_eq!(game("12 21").outcome(), Some(Outcome::Stuck));
}

#[test]
fn a_refused_click_costs_nothing_and_starts_no_clock() {
    let mut game = game("3.. 112");
    let before = game.clone();
    assert_eq!(game.apply(click(2, 0)), Err(Refusal::LoneBlock));
    assert_eq!(game.apply(click(2, 1)), Err(Refusal::EmptyCell));
    assert_eq!(game.apply(click(3, 0)), Err(Refusal::OffBoard));
    assert_eq!(game.apply(Command::Send), Err(Refusal::NotNow));
    game.advance(Ticks(600));
    assert_eq!(game, before);
}

#[test]
fn a_pop_scores_the_square_of_its_size_less_the_offset() {
    let points = |score_offset| [2, 3, 10, 4096].map(|n| ClassicRules { score_offset, ..Default::default() }.points(n));
    assert_eq!(points(2), [0, 1, 64, 16_760_836]);
    assert_eq!(points(1), [1, 4, 81, 16_769_025]);
    assert_eq!(points(0), [4, 9, 100, 16_777_216]);
}

#[test]
fn clearing_adds_the_bonus_and_taking_back_removes_it() {
    let mut game = game("112 112");
    game.apply(click(0, 0)).unwrap();
    let events = game.apply(click(0, 1)).unwrap();
    assert_eq!((events.last(), game.score()), (Some(&Event::Over(Outcome::Cleared)), 1004));

    game.apply(Command::TakeBack).unwrap();
    assert_eq!((game.board(), game.score(), game.outcome()), (&picture("2.. 2.."), 4, None));
    game.apply(Command::TakeBack).unwrap();
    assert_eq!((game.board(), game.score(), game.best_move()), (&picture("112 112"), 0, 0));
    assert_eq!(game.apply(Command::TakeBack), Err(Refusal::NothingToTakeBack));

    game.apply(Command::Redo).unwrap();
    game.apply(Command::Redo).unwrap();
    assert_eq!((game.score(), game.take_backs(), game.best_move()), (1004, 2, 4));
}

#[test]
fn another_move_ends_the_line_that_could_be_redone() {
    let mut game = game("123 123");
    for command in [click(0, 0), Command::TakeBack, click(2, 0)] {
        game.apply(command).unwrap();
    }
    assert_eq!(game.apply(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn time_runs_from_the_first_move_to_the_last() {
    let mut game = game("12 12");
    for _ in 0..2 {
        game.advance(Ticks(100));
        game.apply(click(0, 0)).unwrap();
    }
    game.advance(Ticks(100));
    assert_eq!(game.time(), Ticks(100));
}

#[test]
fn any_help_makes_a_game_aided() {
    for help in [Command::Hint, Command::Aid, Command::TakeBack] {
        let mut game = game("12 12");
        game.apply(click(0, 0)).unwrap();
        assert!(game.is_unaided());
        game.apply(help).unwrap();
        assert!(!game.is_unaided(), "{help:?}");
    }
}

#[test]
fn impossible_boards_are_refused() {
    assert_eq!(Board::from_rows(&["12", "1"]), Err(BoardError::Ragged { row: 2, found: 1, expected: 2 }));
    assert_eq!(Board::from_rows(&["12", "1."]), Err(BoardError::Floating { row: 1, cell: 2 }));
    assert_eq!(Board::from_rows(&["12", "1B"]), Err(BoardError::Symbol { row: 2, symbol: 'B' }));
    assert_eq!(Board::from_rows(&["12"]), Err(BoardError::Size { width: 2, height: 1 }));
    assert_eq!(Board::from_rows(&["11"; 65]), Err(BoardError::Size { width: 2, height: 65 }));
}
