use super::adviser::Adviser;
use super::*;
use crate::rules::{Classic, Command, GameNumber};
use jiff::civil::{Date, date};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc;

fn played(rules: ClassicRules, board: Board, line: &[Pos]) -> Classic {
    let mut game = Classic::new(rules, board);
    for &at in line {
        game.apply(Command::Click(at)).unwrap();
    }
    game
}

fn clears(rules: ClassicRules, deal: &Deal) -> bool {
    deal.line.as_ref().is_some_and(|line| played(rules, rules.deal(deal.number), line).board().is_empty())
}

/// A single row of blocks.
fn board(row: &str) -> Board {
    Board::from_rows(&[&".".repeat(row.len()), row]).unwrap()
}

fn question(topic: Topic) -> Question {
    Question { rules: ClassicRules::default(), topic }
}

fn last_answer(adviser: &mut Adviser, topic: Topic, cancelled: bool) -> Answer {
    let mut last = None;
    adviser.answer(&question(topic), &AtomicBool::new(cancelled), &mut |answer| last = Some(answer));
    last.unwrap()
}

#[test]
fn daily_boards_never_change() {
    let numbers =
        [date(2026, 1, 1), date(2026, 12, 25), date(2028, 2, 29), date(2099, 7, 4)].map(|day| daily(day).number);
    assert_eq!(numbers, [428_296_506, 347_905_424, 858_417_740, 454_055_160].map(GameNumber));
    let year = date(2027, 1, 1).series(jiff::Span::new().days(1)).take(365);
    assert_eq!(year.map(|day| daily(day).number.0).sum::<u64>(), 175_046_477_270);
}

#[test]
fn every_daily_board_comes_with_a_line_that_clears_it() {
    for day in date(2026, 1, 1).series(jiff::Span::new().days(37)).take(30).chain([Date::MIN, Date::MAX]) {
        assert!(clears(ClassicRules::default(), &daily(day)), "{day}");
    }
}

#[test]
fn a_fair_deal_comes_with_a_line_that_clears_it() {
    for (entropy, (width, height, colors)) in (0..).zip([(8, 12, 5), (4, 4, 2), (15, 10, 4), (6, 6, 3), (12, 12, 3)]) {
        let rules = ClassicRules { width, height, colors, ..ClassicRules::default() };
        assert!(clears(rules, &fair_deal(&rules, entropy)), "{width}x{height}");
    }
}

#[test]
fn deals_claim_nothing_when_turned_off_or_hopeless() {
    let off = ClassicRules { clearable_deals: false, ..ClassicRules::default() };
    let hopeless = ClassicRules { width: 40, height: 2, colors: 10, ..ClassicRules::default() };
    assert_eq!([off, hopeless].map(|rules| fair_deal(&rules, 1).line), [None, None]);
}

#[test]
fn with_no_time_to_think_hints_still_follow_the_line_learned_and_claim_nothing_without_it() {
    let (rules, deal) = (ClassicRules::default(), daily(date(2026, 3, 14)));
    let (mut adviser, mut game) = (Adviser::default(), Classic::new(rules, rules.deal(deal.number)));
    let unaided = last_answer(&mut adviser, Topic::Outlook(game.board().clone()), true);
    assert!(matches!(unaided, Answer::Outlook { outlook: Outlook::Unknown, .. }));

    adviser.learn(&rules, game.board(), &deal.line.unwrap());
    while let Answer::Hint { line, outlook, .. } = last_answer(&mut adviser, Topic::Hint(game.board().clone()), true) {
        assert_eq!(outlook, Outlook::Clearable);
        game.apply(Command::Click(line[0])).unwrap();
    }
    assert!(game.board().is_empty());
}

#[test]
fn a_false_line_teaches_nothing() {
    let (mut adviser, lost) = (Adviser::default(), board("112212"));
    for line in [&[Pos::new(0, 0); 9][..], &[Pos::new(200, 200)], &[]] {
        adviser.learn(&ClassicRules::default(), &lost, line);
    }
    let answer = last_answer(&mut adviser, Topic::Outlook(lost.clone()), false);
    assert_eq!(answer, Answer::Outlook { board: lost, outlook: Outlook::Impossible });
}

#[test]
fn a_review_finds_the_last_clearable_position() {
    let game = played(ClassicRules::default(), board("3322112"), &[Pos::new(0, 0); 3]);
    let positions = game.moves().map(|(before, _)| before).chain([game.board()]).cloned().collect();
    let Answer::Review(review) = last_answer(&mut Adviser::default(), Topic::Review(positions), false) else {
        panic!("not a review");
    };
    assert_eq!((review.last_clearable, review.next_is_proved_lost, review.done), (Some(1), true, true));
    assert_eq!(review.coach.score, 1001);
}

#[test]
fn only_the_newest_question_is_answered() {
    let (wake, woken) = mpsc::channel();
    let mut coach = Coach::new(move || wake.send(()).unwrap_or_default());
    coach.ask(question(Topic::Outlook(board("11"))));
    woken.recv().unwrap();
    coach.cancel();
    assert_eq!(coach.poll(), None);

    coach.ask(question(Topic::Review(vec![Board::deal(15, 15, 5, GameNumber(1))])));
    coach.ask(question(Topic::Outlook(board("12"))));
    let answer = woken.iter().find_map(|()| coach.poll());
    assert_eq!(answer, Some(Answer::Outlook { board: board("12"), outlook: Outlook::Impossible }));
}
