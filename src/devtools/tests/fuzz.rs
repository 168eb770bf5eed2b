//! A seeded fuzzer for the parsers' tests. `POPFALL_FUZZ_ROUNDS` asks for a longer run.

use crate::rules::Rng;

/// Calls `round` with a differently seeded generator each time.
pub fn run(mut round: impl FnMut(&mut Rng)) {
    let rounds = std::env::var("POPFALL_FUZZ_ROUNDS").map_or(1000, |rounds| rounds.parse().unwrap());
    (0..rounds).for_each(|seed| round(&mut Rng::new(seed)));
}

/// `sample` after a few random edits, some of which put in one of `words`.
pub fn mutate(sample: &[u8], words: &[&[u8]], rng: &mut Rng) -> Vec<u8> {
    let mut below = |bound: usize| rng.below(bound as u64) as usize;
    let mut bytes = sample.to_vec();
    for _ in 0..=below(4) {
        let start = below(bytes.len() + 1);
        let end = bytes.len().min(start + [0, 1, 1, below(12)][below(4)]);
        let new = match below(5) {
            0 => Vec::new(),
            1 => vec![below(256) as u8],
            2 => sample.iter().copied().skip(below(sample.len())).take(below(30)).collect(),
            _ => words[below(words.len())].to_vec(),
        };
        bytes.splice(start..end, new);
    }
    bytes
}
