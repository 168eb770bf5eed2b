use super::*;

#[test]
fn a_new_game_number_is_exact_in_any_reader_of_json() {
    assert!((0..10_000).all(|seed| GameNumber::short(&mut Rng::new(seed)).0 < 1 << 53));
}

#[test]
fn generator_matches_the_reference_vector() {
    let mut seed = [0; 32];
    for word in 0..4 {
        seed[word * 8] = word as u8 + 1;
    }
    let mut rng = Rng(Xoshiro256PlusPlus::from_seed(seed));
    let drawn = [(); 4].map(|()| rng.next_u64());
    assert_eq!(drawn, [41943041, 58720359, 3588806011781223, 3591011842654386]);
}
