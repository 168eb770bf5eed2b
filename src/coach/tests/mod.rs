mod review;

use super::budget::Effort;
use super::*;
use crate::desktop::Threads;
use crate::devtools::players::{Player, daily_clears, medals_won};
use crate::rules::{Board, Classic, ClassicRules, Command, GameNumber, Mode, Pos, Rules};
use crate::session::searches::{Coach, Dealer};
use crate::solver::machine::now;
use crate::solver::{Clock, Solution};
use crate::store::Config;
use jiff::civil::{Date, date};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

impl Budget {
    /// The tests finish many games, so their searches are short. They go by positions alone, so that a busy machine
    /// changes no answer.
    pub fn quick(clock: Clock) -> Budget {
        let full = Budget::new(clock);
        let [hint, hint_clearing, outlook] =
            [5_000, full.hint_clearing.positions, full.outlook.positions].map(Effort::of);
        Budget { clock, hint, hint_clearing, outlook, medals: 20_000, review: 150 }
    }
}

/// The line that medals are measured against in the tests.
pub fn par_line(board: &Board, rules: &ClassicRules) -> Solution {
    par::par_within(Budget::quick(now).medals, board, rules)
}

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

fn on(board: Board) -> Arc<Classic> {
    Arc::new(Classic::new(ClassicRules::default(), board))
}

fn last_answer(adviser: &mut Adviser, question: Question, cancelled: bool) -> Answer {
    let mut last = None;
    adviser.answer(question, Budget::quick(now), &AtomicBool::new(cancelled), &mut |answer| last = Some(answer));
    last.unwrap()
}

#[test]
fn daily_boards_never_change() {
    let numbers =
        [date(2026, 1, 1), date(2026, 12, 25), date(2028, 2, 29), date(2099, 7, 4)].map(|day| daily(day).number);
    assert_eq!(numbers, [428_296_506, 347_905_424, 278_919_936, 454_055_160].map(GameNumber));
    let year =
        |year| date(year, 1, 1).series(jiff::Span::new().days(1)).take(365).map(|day| daily(day).number.0).sum::<u64>();
    assert_eq!([2026, 2027].map(year), [186_335_741_360, 179_745_556_946]);
}

#[test]
fn from_2027_the_daily_board_gets_harder_through_the_week() {
    let days = date(2026, 12, 31).series(jiff::Span::new().days(1)).take(8);
    let sizes: Vec<_> = days.map(daily_rules).map(|(_, it)| (it.width, it.height, it.colors)).collect();
    assert_eq!(sizes, [(8, 12, 5), (8, 12, 4), (8, 12, 5), (8, 12, 5), (6, 6, 3), (7, 8, 3), (7, 8, 4), (8, 10, 4)]);
    let [[monday], [wednesday], [saturday]] =
        [4, 6, 9].map(|day| daily_clears([Player::Foresight], date(2027, 1, day), 12, 5));
    assert!(monday > wednesday && wednesday >= 50 && saturday < 20, "{monday} {wednesday} {saturday}");
}

#[test]
fn a_plan_earns_bronze_on_most_boards_and_random_play_on_few() {
    let [[random, ..], [saver, _, gold]] =
        medals_won([Player::Random, Player::Saver], ClassicRules::default(), 60, 5, Budget::quick(now));
    assert!(random <= 10 && saver >= 60 && gold == 0, "{random} {saver} {gold}");
}

/// Medals are whole shares of these scores, so friends on any machine must get the same ones.
#[test]
fn medal_targets_never_change() {
    let par = |rules: ClassicRules, number| par::par_within(Budget::new(now).medals, &rules.deal(number), &rules).score;
    let normal = ClassicRules::default();
    let numbered = [1, 42].map(|number| par(normal, GameNumber(number)));
    let dailies = [date(2026, 1, 1), date(2026, 12, 25)].map(|day| par(normal, daily(day).number));
    // Over 16 rows the solver uses wider words, and over 256 cells it gets fewer positions.
    let large = par(ClassicRules { width: 16, height: 20, ..normal }, GameNumber(1));
    assert_eq!((numbered, dailies, large), ([1994, 1420], [1354, 1558], 7535));
    assert_eq!([1, 42].map(|number| super::par::lucky_score(&normal.deal(GameNumber(number)), &normal)), [176, 101]);
}

#[test]
fn every_daily_board_comes_with_a_line_that_clears_it() {
    for day in date(2026, 1, 1).series(jiff::Span::new().days(37)).take(30).chain([Date::MIN, Date::MAX]) {
        assert!(clears(daily_rules(day).1, &daily(day)), "{day}");
    }
}

#[test]
fn a_fair_deal_comes_with_a_line_that_clears_it() {
    for (entropy, (width, height, colors)) in (0..).zip([(8, 12, 5), (4, 4, 2), (15, 10, 4), (6, 6, 3), (12, 12, 3)]) {
        let rules = ClassicRules { width, height, colors, ..ClassicRules::default() };
        assert!(clears(rules, &fair_deal(&rules, entropy, now)), "{width}x{height}");
    }
}

#[test]
fn every_shipped_difficulty_is_dealt_fairly_ahead_of_time_or_not() {
    for difficulty in Config::default().difficulties(Mode::Classic) {
        let (Rules::Classic(rules), mut dealer) = (difficulty.rules.clone(), Dealer::new(1)) else {
            panic!("not Classic")
        };
        assert!((1..=3).all(|entropy| clears(rules, &fair_deal(&rules, entropy, now))), "{}", difficulty.name);
        assert_eq!(is_slow_to_deal(&rules), difficulty.name == "large", "only it is dealt ahead");
        if is_slow_to_deal(&rules) {
            let (jobs, woken) = Threads::watched();
            let deals = [(); 2].map(|()| {
                dealer.deal_ahead(&rules, &jobs);
                woken.recv().unwrap();
                assert_eq!(dealer.take(&ClassicRules::default()), None, "it serves only its own rules");
                dealer.take(&rules).unwrap()
            });
            assert!(deals.iter().all(|deal| clears(rules, deal)) && deals[0].number != deals[1].number);
            assert_eq!(dealer.take(&rules), None);
        }
    }
}

#[test]
fn deals_claim_nothing_when_turned_off_or_hopeless() {
    let off = ClassicRules { clearable_deals: false, ..ClassicRules::default() };
    let hopeless = ClassicRules { width: 40, height: 2, colors: 10, ..ClassicRules::default() };
    assert_eq!([off, hopeless].map(|rules| fair_deal(&rules, 1, now).line), [None, None]);
}

#[test]
fn with_no_time_to_think_hints_still_follow_the_line_learned_and_claim_nothing_without_it() {
    let (rules, deal) = (ClassicRules::default(), daily(date(2026, 3, 14)));
    let (mut adviser, mut game) = (Adviser::default(), Classic::new(rules, rules.deal(deal.number)));
    let unaided = last_answer(&mut adviser, Question::Outlook(Arc::new(game.clone())), true);
    assert!(matches!(unaided, Answer::Outlook { outlook: Outlook::Unknown, .. }));

    adviser.learn(game.board(), &deal.line.unwrap());
    while let Answer::Hint { line, outlook, .. } =
        last_answer(&mut adviser, Question::Hint(Arc::new(game.clone())), true)
    {
        assert_eq!(outlook, Outlook::Clearable);
        game.apply(Command::Click(line[0])).unwrap();
    }
    assert!(game.board().is_empty());
}

#[test]
fn hints_keep_to_a_line_that_was_shown_though_they_could_better_it() {
    let (rules, deal) = (ClassicRules::default(), daily(date(2026, 3, 14)));
    let (first, shown) = (rules.deal(deal.number), deal.line.unwrap());
    let by_hints = |teach: fn(&mut Adviser, &Board, &[Pos])| {
        let (mut adviser, mut game) = (Adviser::default(), Classic::new(rules, first.clone()));
        teach(&mut adviser, &first, &shown);
        while let Answer::Hint { line, .. } = last_answer(&mut adviser, Question::Hint(Arc::new(game.clone())), false) {
            game.apply(Command::Click(line[0])).unwrap();
        }
        game
    };
    let groups = |game: &Classic| Vec::from_iter(game.moves().map(|(_, pop)| pop.group.clone()));
    let along = played(rules, first.clone(), &shown);
    assert_eq!(groups(&by_hints(Adviser::keep_to)), groups(&along));
    assert!(by_hints(Adviser::learn).score() > along.score());
}

#[test]
fn the_line_that_clears_the_deal_outlasts_any_number_of_others() {
    let (rules, deal) = (ClassicRules::default(), daily(date(2026, 3, 14)));
    let (mut adviser, first) = (Adviser::default(), rules.deal(deal.number));
    adviser.learn(&first, &deal.line.unwrap());
    (0..100).for_each(|_| adviser.learn(&board("11"), &[Pos::new(0, 0)]));
    let answer = last_answer(&mut adviser, Question::Outlook(on(first.clone())), true);
    assert_eq!(answer, Answer::Outlook { board: first, outlook: Outlook::Clearable });
}

#[test]
fn a_false_line_teaches_nothing() {
    let (mut adviser, lost) = (Adviser::default(), board("112212"));
    for line in [&[Pos::new(0, 0); 9][..], &[Pos::new(200, 200)], &[]] {
        adviser.learn(&lost, line);
    }
    let answer = last_answer(&mut adviser, Question::Outlook(on(lost.clone())), false);
    assert_eq!(answer, Answer::Outlook { board: lost, outlook: Outlook::Impossible });
}

#[test]
fn a_hint_on_a_lost_board_says_so_and_knows_the_way_back() {
    let rules = ClassicRules::default();
    // Of groups that are as large, the first and then the last.
    for from_the_right in [false, true] {
        let mut game = Classic::new(rules, rules.deal(GameNumber(347_905_424)));
        for _ in 0..20 {
            let mut groups = game.board().groups();
            if !from_the_right {
                groups.reverse();
            }
            game.apply(Command::Click(groups.iter().max_by_key(|group| group.size()).unwrap().anchor())).unwrap();
        }
        let mut adviser = Adviser::default();
        let [answer, with_no_time] =
            [false, true].map(|it| last_answer(&mut adviser, Question::Hint(Arc::new(game.clone())), it));
        assert_eq!(with_no_time, answer, "the line, the proof and the way back are remembered");
        let Answer::Hint { outlook: Outlook::Impossible, way_back: Some(way_back), .. } = answer else {
            panic!("{answer:?}");
        };
        let (board, _) = game.moves().nth(20 - way_back.moves).unwrap();
        assert!(played(rules, board.clone(), &way_back.line).board().is_empty());
    }
}

#[test]
fn only_the_newest_question_is_answered() {
    let (jobs, woken) = Threads::watched();
    let mut coach = Coach::new(&jobs);
    coach.ask(Question::Outlook(on(board("11"))));
    woken.recv().unwrap();
    coach.cancel();
    assert_eq!(coach.poll(), None);

    coach.ask(Question::Review(on(Board::deal(15, 15, 5, GameNumber(1)))));
    coach.ask(Question::Outlook(on(board("12"))));
    let answer = woken.iter().find_map(|()| coach.poll());
    assert_eq!(answer, Some(Answer::Outlook { board: board("12"), outlook: Outlook::Impossible }));
}

/// As it arrives where no memory is shared.
fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(value: T) -> T {
    let bytes = bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap();
    bincode::serde::decode_from_slice(&bytes, bincode::config::standard()).unwrap().0
}

#[test]
fn a_hint_and_a_review_are_the_same_after_a_round_trip_through_bytes() {
    let rules = ClassicRules { width: 6, height: 6, colors: 3, ..ClassicRules::default() };
    let deal = fair_deal(&rules, 1, now);
    let (first, line) = (rules.deal(deal.number), deal.line.unwrap());
    let mut game = played(rules, first.clone(), &line[..1]);
    let begun = Arc::new(game.clone());
    while let Some(at) = game.board().largest_group() {
        game.apply(Command::Click(at)).unwrap();
    }
    let answers = |there: fn(Request) -> Request, back: fn(Reply) -> Reply| {
        let (mut adviser, mut answers) = (Box::<Adviser>::default(), Vec::new());
        adviser.keep_to(&first, &line);
        for turn in 0..4 {
            let question = match answers.last() {
                Some(Answer::Review(review)) => Question::LookDeeper(Review::clone(review), 0),
                // The second hint has only what the adviser remembers.
                _ if turn < 2 => Question::Hint(Arc::clone(&begun)),
                _ => Question::Review(Arc::new(game.clone())),
            };
            let request = there(Request::Advice(std::mem::take(&mut adviser), question));
            request.answer(Budget::quick(now), &AtomicBool::new(false), &mut |reply| match back(reply) {
                Reply::Answer(answer) => answers.push(answer),
                Reply::Adviser(it) => adviser = it,
                _ => panic!("not advice"),
            });
        }
        answers
    };
    let direct = answers(|request| request, |reply| reply);
    assert!(matches!(&direct[..], [Answer::Hint { .. }, Answer::Hint { .. }, .., Answer::Review(it)] if it.is_done()));
    assert_eq!(answers(sent, sent), direct);
}
