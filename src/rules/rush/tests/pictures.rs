//! Each rule as a field, a command and the field that follows.

use crate::rules::rush::{Charge, Field, Rush, RushRules};
use crate::rules::{Board, Color, Command, Engine, Event, GameNumber, Outcome, Pos, Refusal, Ticks};
use Charge::{Bomb, Cross, Nova};

/// The default rules, but for a smaller bomb, and no refill of a low field.
fn game(rows: &[&str], charges: &[(u8, u8, Charge)]) -> Rush {
    let charges = charges.iter().map(|&(col, row, charge)| (Pos::new(col, row), charge)).collect();
    let mut rules = RushRules { refill_percent: 0, ..RushRules::default() };
    rules.charges.bomb_radius = 2;
    Rush::on(Field::with_charges(Board::from_rows(rows).unwrap(), charges), rules, GameNumber(1))
}

fn click(game: &mut Rush, col: u8, row: u8) -> Vec<Event> {
    game.apply(Command::Click(Pos::new(col, row))).unwrap()
}

#[test]
fn a_large_pop_leaves_its_charge_on_the_clicked_block() {
    let mut game = game(&["3..", "111", "112", "122"], &[]);
    click(&mut game, 1, 2);
    assert_eq!(game.board().rows(), ["...", "...", ".12", "322"]);
    assert_eq!((game.field().charges(), game.score()), (&[(Pos::new(1, 1), Cross)][..], 36));
    let earned = [5, 6, 8, 9, 11, 12, 99].map(|size| game.rules().charges.charge_for(size));
    assert_eq!(earned, [None, Some(Cross), Some(Cross), Some(Bomb), Some(Bomb), Some(Nova), Some(Nova)]);
}

#[test]
fn a_dealt_field_opens_with_a_chain_and_a_given_one_does_not() {
    let game = Rush::start(RushRules::default(), GameNumber(1), None);
    assert_eq!(game.field().charges(), [(Pos::new(3, 3), Cross), (Pos::new(6, 3), Bomb)]);
    assert!(game.field().charges().iter().all(|&(at, _)| game.preview(at).unwrap().blasts.len() == 2));
    assert_eq!(Rush::start(RushRules::default(), GameNumber(1), Some(game.board().clone())).field().charges(), []);
}

#[test]
fn a_cross_clears_its_row_and_column() {
    let mut game = game(&["1231", "2312", "1123"], &[(1, 1, Cross)]);
    click(&mut game, 1, 1);
    assert_eq!(game.board().rows(), ["....", "1.31", "1.23"]);
    assert_eq!(game.score(), 5 * 3);
}

#[test]
fn a_bomb_clears_a_disc() {
    let mut game = game(&["412123", "121213", "212123", "121213", "412125"], &[(2, 2, Bomb)]);
    click(&mut game, 2, 2);
    assert_eq!(game.board().rows(), [".....3", ".....3", ".....3", "4...23", "4...25"]);
}

#[test]
fn a_nova_clears_its_color_and_sets_off_every_charge() {
    let mut game = game(&["1234", "3412", "1223"], &[(0, 0, Nova), (3, 2, Cross)]);
    click(&mut game, 0, 0);
    assert_eq!(game.board().rows(), ["....", ".4..", "322."]);
}

#[test]
fn a_pop_sets_off_the_charges_in_its_group_and_a_chain_multiplies() {
    let mut game = game(&["4455", "2323", "1132"], &[(1, 0, Cross), (3, 0, Cross)]);
    let events = click(&mut game, 0, 0);
    let Event::Cleared(clearing) = &events[0] else { panic!("{events:?}") };
    let chain: Vec<_> = clearing.blasts.iter().map(|blast| (blast.at, blast.hits.len())).collect();
    assert_eq!(chain, [(Pos::new(1, 0), 4), (Pos::new(3, 0), 2)]);
    assert_eq!((clearing.points, game.best_chain()), (2 * 2 + 6 * 2 * 3, 2));
}

#[test]
fn stones_are_in_no_group_and_break_beside_a_pop_or_in_a_blast() {
    let mut game = game(&["....", "....", "1...", "1233"], &[(3, 0, Cross)]);
    for col in [0, 0, 1, 1, 2, 3, 3] {
        game.field.stack(col, Color::STONE);
    }
    assert_eq!(game.board().rows(), ["#...", "##.#", "1###", "1233"]);
    assert_eq!(game.apply(Command::Click(Pos::new(1, 1))), Err(Refusal::LoneBlock));
    click(&mut game, 0, 0);
    assert_eq!(game.board().rows(), ["....", "...#", ".###", "#233"]);
    assert_eq!(game.score(), game.rules().pop_points(2, 1));
    let clearing = game.preview(Pos::new(2, 0)).unwrap();
    game.field.clear(&clearing);
    assert_eq!(game.board().rows(), ["....", "....", "....", ".#.."]);
    game.field.stack(1, Color::STONE);
    assert!(!game.field().has_click());
}

#[test]
fn the_block_of_a_full_column_drops_on_the_lowest() {
    let mut game = game(&["4..", "4..", "45."], &[(0, 2, Bomb), (1, 0, Cross)]);
    let [a, b, c] = [0, 1, 2].map(|col| game.next_row()[col].symbol());
    game.apply(Command::Send).unwrap();
    assert_eq!(game.board().rows(), ["4..".to_owned(), format!("45{a}"), format!("4{b}{c}")]);
    assert_eq!(game.field().charges(), [(Pos::new(0, 2), Bomb), (Pos::new(1, 1), Cross)]);
}

#[test]
fn a_full_field_gets_a_last_chance_and_then_ends() {
    let mut game = game(&["1.", "12"], &[]);
    assert_eq!(game.apply(Command::Send), Err(Refusal::NoRoomForRow));
    assert_eq!(game.advance(Ticks(150 + 120 - 1)), []);
    assert_eq!(game.advance(Ticks(1)), [Event::Over(Outcome::Overrun)]);
}

#[test]
fn a_blast_restarts_the_wait_and_a_plain_pop_does_not() {
    let mut game = game(&["....", "....", "2233", "1145"], &[(3, 0, Cross)]);
    game.advance(Ticks(100));
    click(&mut game, 0, 0);
    assert_eq!(game.countdown(), Ticks(50));
    click(&mut game, 3, 0);
    assert_eq!(game.countdown(), Ticks(150));
}

#[test]
fn a_field_with_nothing_to_pop_gets_a_row_at_once() {
    let mut game = game(&["....", "....", "....", "1145"], &[]);
    assert!(matches!(click(&mut game, 0, 0)[..], [Event::Cleared(_), Event::RowIn(_), ..]));
}

#[test]
fn the_levels_are_the_documented_ones() {
    let levels = [1, 2, 3, 4, 8, 12, 16, 20, 999].map(|number| RushRules::default().level(number));
    assert_eq!(levels.map(|level| level.colors), [4, 4, 4, 4, 4, 4, 4, 4, 5]);
    assert_eq!(levels.map(|level| level.interval_ms), [2500, 2175, 1892, 1646, 942, 538, 307, 174, 10]);
}
