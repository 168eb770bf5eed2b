use super::*;
use crate::bots::climb::{Picks, best_click};
use Effect::{Acts, Free, Plus, Times};
use std::collections::BTreeSet;

/// Six of color 1 at 0,0, four wide and three tall; four of color 2 at 4,1, upright; a pair at 1,3.
const ROWS: [&str; 5] = ["42442", "23342", "14232", "13442", "11113"];

fn on_field(perks: &[Perk], charges: &[(u8, u8)]) -> Climb {
    let rules = ClimbRules { width: 5, height: 5, ..ClimbRules::default() };
    let mut game = Climb { perks: perks.to_vec(), ..Climb::start(rules, GameNumber(1)) };
    let charges = charges.iter().map(|&(col, row)| (Pos::new(col, row), Charge::Cross)).collect();
    game.stage.field = Field::with_charges(Board::from_rows(&ROWS).unwrap(), charges);
    game
}

fn play_stage(game: &mut Climb) {
    while let Some((pay, at)) = best_click(game, 1) {
        let before = game.score();
        game.apply(Command::Click(at)).unwrap();
        assert_eq!(game.score() - before, pay);
    }
}

#[test]
fn each_perk_acts_when_its_sentence_says() {
    let [six, four, pair, cross] = [(0, 0), (4, 1), (1, 3), (2, 2)].map(|(col, row)| Pos::new(col, row));
    let earlier = Click { color: Color::new(2), size: 2, base: 4, freed_by: None };
    for (perk, at, effect, not_at) in [
        (Perk::Favorite, six, Times(3), four),
        (Perk::Even, six, Times(4), four),
        (Perk::Tall, four, Times(3), six),
        (Perk::Wide, six, Times(3), four),
        (Perk::Floor, six, Times(3), four),
        (Perk::Small, four, Plus(60), six),
        (Perk::Shrapnel, cross, Plus(8 * 8), six),
        (Perk::Streak, four, Times(4), six),
        (Perk::Fuse, four, Acts, six),
        (Perk::Thrift, pair, Free, four),
        (Perk::Hoard, six, Times(2), cross),
        (Perk::Stairs, four, Times(2), pair),
        (Perk::Sooner, four, Acts, pair),
        (Perk::Chain, cross, Times(2), six),
        (Perk::Twin, pair, Times(4), four),
        (Perk::Relay, cross, Acts, six),
        (Perk::Variety, six, Times(3), four),
        (Perk::Refund, cross, Free, six),
    ] {
        let mut game = on_field(&[perk], &[(2, 2)]);
        game.stage.past = vec![earlier; 3];
        let effect_at = |at| game.preview(at).unwrap().1.steps.first().map(|step| step.1);
        assert_eq!([effect_at(at), effect_at(not_at)], [Some(effect), None], "{perk:?}");
    }
}

#[test]
fn points_are_added_before_any_are_multiplied() {
    let mut game = on_field(&[Perk::Combo, Perk::Tall, Perk::Small, Perk::Finale], &[]);
    assert_eq!(game.preview(Pos::new(4, 1)).unwrap().1.total, (16 + 60) * 3);
    game.stage.clicks_left = 1;
    let steps = game.preview(Pos::new(4, 1)).unwrap().1.steps;
    assert_eq!(steps.iter().map(|step| step.2).collect::<Vec<_>>(), [76, 228, 1596, 4788]);
}

#[test]
fn echo_variety_and_growth_remember_earlier_clicks() {
    let mut game = on_field(&[Perk::Echo, Perk::Variety, Perk::Growth], &[]);
    let field = game.field().clone();
    let [six, four, pair] = [(0, 0), (4, 1), (1, 3)].map(|(col, row)| Pos::new(col, row));
    let pays = [six, pair, four, six, pair, pair, pair, six].map(|at| {
        game.stage.field = field.clone();
        game.pop(at).unwrap().points
    });
    let [one, two] = [36 + 15, 36 + 30];
    assert_eq!(pays, [36, 4 + one, 16 + one, 36 + one, 4 + two, 4 + two, 4 + two, (36 + two) * 3]);
}

#[test]
fn free_clicks_run_out() {
    let mut game = on_field(&[Perk::Thrift], &[]);
    let field = game.field().clone();
    for left in [10, 10, 10, 10, 10, 10, 10, 10, 9] {
        game.stage.field = field.clone();
        game.pop(Pos::new(1, 3)).unwrap();
        assert_eq!(game.clicks_left(), left);
    }
}

#[test]
fn one_miss_is_played_again_and_a_second_ends_the_run() {
    let mut game = Climb::start(ClimbRules { quota: 100_000, ..ClimbRules::default() }, GameNumber(1));
    let first = game.board().clone();
    assert_eq!(game.apply(Command::NextLevel), Err(Refusal::NotNow));
    play_stage(&mut game);
    for (offer, place) in [(3, 0), (0, 1)] {
        assert_eq!(game.apply(Command::Pick { offer, place }), Err(Refusal::NotNow));
    }
    game.apply(Command::Pick { offer: 2, place: 0 }).unwrap();
    assert!(game.level() == 1 && game.perks().len() == 1 && *game.board() != first);
    play_stage(&mut game);
    assert_eq!((game.outcome(), game.offers()), (Some(Outcome::Stuck), &[][..]));
}

#[test]
fn fields_and_offers_follow_from_the_number_however_it_is_played() {
    let rules = ClimbRules { quota: 1, ..ClimbRules::default() };
    let [mut good, mut bad] = [(); 2].map(|()| Climb::start(rules, GameNumber(77)));
    play_stage(&mut good);
    while bad.clicks_left() > 0 {
        bad.apply(Command::Click(bad.field().clicks()[0])).unwrap();
    }
    assert!(good.score() > bad.score() && good.offers() == bad.offers());
    [&mut good, &mut bad].into_iter().for_each(|game| drop(game.apply(Command::NextLevel)));
    assert_eq!((good.board(), good.clicks_left()), (bad.board(), 11));
}

#[test]
fn any_run_ends_and_offers_only_what_its_number_has_open() {
    let (mut twists, mut rng) = (BTreeSet::new(), Rng::new(1));
    for seed in 0..28 {
        let (side, closed) = (5 + seed as u8 % 4, seed as usize % 7);
        let rules = ClimbRules { width: side, height: side, quota: 1, growth_percent: 0, ..ClimbRules::default() };
        let mut game = Climb::start(rules, Perk::number_without(closed, GameNumber(seed)));
        while game.outcome().is_none() {
            assert_eq!(game.twist().is_some(), [3, 6, 8].contains(&game.level()));
            twists.extend(game.twist().map(|twist| format!("{twist:?}")));
            play_stage(&mut game);
            let open = &Perk::ALL[..30 - 3 * closed];
            assert!(game.offers().iter().all(|perk| open.contains(perk) && !game.has(*perk)));
            if game.outcome().is_none() {
                game.apply(Picks::Random.choose(&game, &mut rng)).unwrap();
            }
        }
        assert_eq!((game.outcome(), game.perks().len()), (Some(Outcome::Cleared), 5));
    }
    assert_eq!(twists.len(), 7);
}

#[test]
fn the_quotas_are_those_of_the_manual() {
    let quotas: Vec<_> = (1..=8).map(|stage| ClimbRules::default().quota_of(stage)).collect();
    assert_eq!(quotas, [250, 380, 570, 870, 1300, 2000, 3000, 4600]);
}
