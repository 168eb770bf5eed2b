use super::*;
use crate::bots::rival;
use crate::rules::{Color, Command, Engine, Event, GameNumber, Pos, Refusal, Rng, Ticks};
use Side::{Left, Right};

fn start(rules: VersusRules) -> Versus {
    Versus::start(rules, GameNumber(7))
}

/// The click that sends the most, and how many that is.
fn strongest(game: &Versus, side: Side) -> (u32, Command) {
    let rush = game.field(side);
    let attack = |at| (game.attack(side, &rush.preview(at).unwrap()), at);
    let (blocks, at) = rush.field().clicks().into_iter().map(attack).max().unwrap();
    (blocks, Command::Versus(side, Move::Click(at)))
}

fn random_move(game: &Versus, side: Side, rng: &mut Rng) -> Command {
    let clicks = game.field(side).field().clicks();
    let at = clicks.get(rng.below(clicks.len() as u64 + 1) as usize);
    Command::Versus(side, at.map_or(Move::Send, |&at| Move::Click(at)))
}

fn waiting(game: &Versus) -> [u32; 2] {
    Side::BOTH.map(|side| game.waiting(side).blocks())
}

#[test]
fn an_attack_grows_with_the_pop_the_level_and_the_handicap() {
    let rules = VersusRules::default();
    let attack = |size: usize, level, handicaps| {
        let board = crate::rules::Board::from_rows(&["1".repeat(size) + "2", "2".repeat(size + 1)]).unwrap();
        let rush = crate::rules::rush::Rush::start(rules.field(0), GameNumber(1), Some(board));
        rules.attack(&rush.preview(Pos::new(0, 1)).unwrap(), level, handicaps)
    };
    assert_eq!([4, 5, 8, 9, 20].map(|size| attack(size, 1, [0, 0])), [0, 2, 2, 3, 5]);
    assert_eq!([2, 5].map(|level| attack(40, level, [0, 0])), [13, 22]);
    assert_eq!([[1, 0], [0, 1], [4, 4]].map(|handicaps| attack(40, 1, handicaps)), [14, 8, 10]);
}

#[test]
fn blocks_wait_and_then_land_in_no_group_and_no_more_than_so_many_at_once() {
    let mut game =
        start(VersusRules { attack_percent: 100, landing_blocks: 6, stone_size: 7, ..VersusRules::default() });
    let (blocks, click) = strongest(&game, Left);
    game.apply(click).unwrap();
    let count = |game: &Versus| game.field(Right).board().block_count();
    let before = count(&game);
    game.advance(Ticks(179));
    assert_eq!((waiting(&game), count(&game)), ([0, blocks], before));
    let events = game.advance(Ticks(1));
    assert_eq!((waiting(&game), count(&game)), ([0, blocks - 6], before + 6));
    let Some(Event::Landed(landed)) = events[0].on(Right) else { panic!("{events:?}") };
    assert!(landed.iter().all(|&(at, _)| game.field(Right).board().group_at(at).is_none()));
    assert_eq!(game.waiting(Right).due(), Some(Ticks(240)));
}

#[test]
fn stones_outlast_a_blast_and_cost_room_until_a_pop_breaks_them() {
    use crate::rules::rush::{Charge, Clearing, Field};
    let board = crate::rules::Board::from_rows(&["...", "...", "112"]).unwrap();
    let mut field = Field::with_charges(board, vec![(Pos::new(2, 0), Charge::Bomb)]);
    (0..3).for_each(|_| _ = field.land_stone());
    let after = |col| {
        let mut field = field.clone();
        field.clear(&Clearing::of(&field, Pos::new(col, 0), &VersusRules::default().field(0), 1).unwrap());
        field.board().rows()
    };
    assert_eq!([after(2), after(0)], [["...", "...", "###"], ["...", "..#", "..2"]]);

    let mut game = start(VersusRules::default());
    game.bombard(20);
    game.advance(Ticks(180));
    assert_eq!(game.field(Right).field().stones().count(), 20);
    for _ in 0..5 {
        game.apply(strongest(&game, Right).1).unwrap();
        let field = game.field(Right).field();
        assert!(field.board().block_count() - field.stones().count() as u32 >= 63);
    }
}

#[test]
fn an_attack_cancels_before_it_sends() {
    let mut game = start(VersusRules::default());
    game.apply(Command::Versus(Right, Move::Handicap(2))).unwrap();
    let [(weak, first), (strong, answer)] = Side::BOTH.map(|side| strongest(&game, side));
    assert!(0 < weak && weak < strong);
    game.apply(first).unwrap();
    let events = game.apply(answer).unwrap();
    let Some(Event::Attacked(attack)) = events.last().unwrap().on(Right) else { panic!("{events:?}") };
    assert_eq!((attack.cancelled, attack.sent, waiting(&game)), (weak, strong - weak, [strong - weak, 0]));
    assert_eq!(game.apply(Command::Versus(Left, Move::Handicap(1))), Err(Refusal::NotNow));
}

#[test]
fn both_fields_get_the_same_rows_however_far_one_is_ahead() {
    let mut game = start(VersusRules { level_seconds: 1, speedup_percent: 0, attack_percent: 0, ..Default::default() });
    game.apply(Command::Versus(Right, Move::Handicap(4))).unwrap();
    assert_eq!(game.field(Left).field(), game.field(Right).field());
    let mut rows: [Vec<Vec<Color>>; 2] = Default::default();
    for turn in 0..300 {
        let side = if turn % 4 == 0 { Right } else { Left };
        for event in [game.apply(strongest(&game, side).1).unwrap(), game.advance(Ticks(20))].concat() {
            if let Event::OnSide(side, event) = event
                && let Event::RowIn(row) = *event
            {
                rows[side].push(row.colors);
            }
        }
    }
    assert!(rows[Left].len() > 2 * rows[Right].len() && rows[Right].len() > 20 && game.level() > 90);
    assert!(rows[Left].starts_with(&rows[Right]));
}

#[test]
fn neither_the_order_of_moves_in_a_tick_nor_the_size_of_a_step_changes_anything() {
    let mut rounds = 0;
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let (width, height) = (2 + rng.below(7) as u8, 2 + rng.below(9) as u8);
        let attack_percent = [25, 1000][seed as usize % 2];
        let rules =
            VersusRules { width, height, attack_size: 3, attack_percent, warning_ms: 500, ..Default::default() };
        let mut games = [(); 2].map(|()| Versus::start(rules, GameNumber(seed)));
        for _ in 0..120 {
            let (moves, wait) = (Side::BOTH.map(|side| random_move(&games[0], side, &mut rng)), rng.below(50));
            for (game, order) in games.iter_mut().zip([[Left, Right], [Right, Left]]) {
                order.into_iter().for_each(|side| drop(game.apply(moves[side])));
            }
            games[0].advance(Ticks(wait));
            (0..wait).for_each(|_| drop(games[1].advance(Ticks(1))));
            assert_eq!(games[0], games[1]);
            games.iter_mut().for_each(|game| drop(game.apply(Command::NextLevel)));
        }
        rounds += games[0].rounds().len();
    }
    assert!(rounds > 40, "{rounds}");
}

#[test]
fn swapping_sides_mirrors_a_round_exactly() {
    for (seed, skills) in (1..).zip([[Skill::Easy; 2], [Skill::Normal; 2], [Skill::Normal, Skill::Hard]]) {
        let [played, swapped] = [false, true].map(|swaps| {
            let mut game = Versus::start(VersusRules::default(), GameNumber(seed));
            let mut rivals = rival::rivals(skills, GameNumber(seed));
            rivals.rotate_left(swaps.into());
            rival::play_round(&mut game, &mut rivals, Ticks(u64::MAX), |_, _| {});
            game
        });
        assert_eq!(
            (played.time(), played.rounds()[0].unwrap().other()),
            (swapped.time(), swapped.rounds()[0].unwrap())
        );
        for (side, other) in [(Left, Right), (Right, Left)] {
            assert_eq!((played.field(side), played.tally(side)), (swapped.field(other), swapped.tally(other)));
        }
    }
}

#[test]
fn habits_show_in_the_charges_that_a_rival_holds_and_in_its_raises() {
    // The charges on its field as it sets one off, in tenths on average, and how often it raises.
    let [nagger, hoarder, raiser, counter, finisher] =
        [Skill::Buzz, Skill::Hazel, Skill::Dash, Skill::Hard, Skill::Rex].map(|skill| {
            let (mut held, mut raises) = (Vec::new(), 0);
            for number in (1..=5).map(GameNumber) {
                let (mut game, mut steps) = (Versus::start(VersusRules::default(), number), Vec::new());
                let mut rivals = rival::rivals([Skill::Normal, skill], number);
                rival::play_round(&mut game.clone(), &mut rivals, Ticks(2400), |tick, step| steps.push((tick, step)));
                for (tick, command) in steps {
                    game.advance(tick - game.time());
                    match (command, game.field(Right)) {
                        (Command::Versus(Right, Move::Click(at)), own)
                            if !own.preview(at).unwrap().blasts.is_empty() =>
                        {
                            held.push(own.field().charges().len());
                        }
                        (Command::Versus(Right, Move::Send), _) => raises += 1,
                        _ => {}
                    }
                    game.apply(command).unwrap();
                }
            }
            (10 * held.iter().sum::<usize>() / held.len(), raises)
        });
    assert!(nagger.0 < 15 && raiser.1 > 100, "{nagger:?} {raiser:?}");
    for saver in [hoarder, counter, finisher] {
        assert!(saver.0 >= 30 && saver.1 == 0, "{saver:?}");
    }
}

#[test]
fn two_rounds_win_a_match_and_each_round_has_its_own_rows() {
    let (mut game, mut boards) = (start(VersusRules::default()), Vec::new());
    for loser in [Left, Right, Left] {
        assert!(!boards.contains(game.board()) && game.outcome().is_none());
        boards.push(game.board().clone());
        assert_eq!(game.apply(Command::NextLevel), Err(Refusal::NotNow));
        while game.apply(Command::Versus(loser, Move::Send)).is_ok() {}
        assert!(game.advance(Ticks(u64::MAX)).contains(&Event::RoundOver(Some(loser.other()))));
        let _ = game.apply(Command::NextLevel);
    }
    assert_eq!(
        (game.winner(), game.wins(Left), game.apply(Command::NextLevel)),
        (Some(Right), 1, Err(Refusal::GameOver))
    );
}

#[test]
fn two_who_never_move_draw_each_round_until_the_match_is_called_off() {
    let mut game = start(VersusRules::default());
    while game.advance(Ticks(u64::MAX)).last() == Some(&Event::RoundOver(None)) {
        game.apply(Command::NextLevel).unwrap();
    }
    assert_eq!((game.rounds(), game.winner(), game.outcome().is_some()), (&[None; 20][..], None, true));
}
