use super::*;

#[test]
fn a_few_levels_get_a_bar_each() {
    let mut text = Vec::new();
    Histogram::of([4, 6, 4, 4, 4].into_iter()).unwrap().print("Level", &mut text).unwrap();
    let (full, quarter) = ("#".repeat(40), "#".repeat(10));
    let expected =
        format!("Level: median 4, mean 4.4, from 4 to 6\n  4     4 {full}\n  5     0\n  6     1 {quarter}\n");
    assert_eq!(String::from_utf8(text).unwrap(), expected);
}

#[test]
fn every_value_is_in_one_bar_whatever_the_range() {
    for values in [vec![7], vec![-1, 0, 15], vec![-250, 3, 99_999], vec![i64::MIN, 0, i64::MAX]] {
        let bars = Histogram::of(values.iter().copied()).unwrap().bars;
        assert!(bars.len() <= 16);
        for bar in &bars {
            assert_eq!(bar.games, values.iter().filter(|value| (bar.from..=bar.to).contains(value)).count());
        }
        assert_eq!(bars.iter().map(|bar| bar.games).sum::<usize>(), values.len());
    }
}
