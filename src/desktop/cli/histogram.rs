//! Many whole numbers, summed up.

use serde::Serialize;
use std::io::{self, Write};

const MAX_BARS: i128 = 16;
const BAR_WIDTH: usize = 40;

#[derive(Debug, PartialEq, Serialize)]
pub struct Histogram {
    min: i64,
    median: i64,
    mean: f64,
    max: i64,
    bars: Vec<Bar>,
}

/// How many values lie between two, both included.
#[derive(Debug, PartialEq, Serialize)]
struct Bar {
    from: i64,
    to: i64,
    games: usize,
}

impl Histogram {
    /// Bars are 1, 2 or 5 times a power of ten wide. None for no values.
    pub fn of(values: impl Iterator<Item = i64>) -> Option<Histogram> {
        let mut values: Vec<i64> = values.collect();
        values.sort_unstable();
        let (&min, &max) = (values.first()?, values.last()?);
        // Wider than the values, whose range may span all of i64.
        let bar_of = |value: i64, width: i128| i128::from(value).div_euclid(width);
        let mut widths = (0..20).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i128.pow(zeros)));
        let width = widths.find(|&width| bar_of(max, width) - bar_of(min, width) < MAX_BARS)?;
        let narrow = |edge: i128| edge.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let bars = (bar_of(min, width)..=bar_of(max, width)).map(|bar| Bar {
            from: narrow(bar * width),
            to: narrow((bar + 1) * width - 1),
            games: values.iter().filter(|&&value| bar_of(value, width) == bar).count(),
        });
        let mean = values.iter().map(|&value| value as f64).sum::<f64>() / values.len() as f64;
        Some(Histogram { min, median: values[(values.len() - 1) / 2], mean, max, bars: bars.collect() })
    }

    pub fn print(&self, title: &str, out: &mut dyn Write) -> io::Result<()> {
        let Histogram { min, median, mean, max, bars } = self;
        writeln!(out, "{title}: median {median}, mean {mean:.1}, from {min} to {max}")?;
        let label =
            |bar: &Bar| if bar.from == bar.to { bar.to.to_string() } else { format!("{} to {}", bar.from, bar.to) };
        let label_width = bars.iter().map(|bar| label(bar).len()).max().unwrap_or(0);
        let most = bars.iter().map(|bar| bar.games).max().unwrap_or(1);
        for bar in bars {
            let marks = "#".repeat((bar.games * BAR_WIDTH).div_ceil(most));
            writeln!(out, "  {}", format!("{:>label_width$} {:>5} {marks}", label(bar), bar.games).trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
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
}
