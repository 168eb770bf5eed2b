//! The named ranks that a score of Rush climbs through.

use crate::ui::prelude::*;
use crate::ui::text;

/// Each with the score that earns it, on any difficulty.
const RANKS: [(Message, Score); 8] = [
    (text::RANK_ROOKIE, 0),
    (text::RANK_APPRENTICE, 3_000),
    (text::RANK_CONTENDER, 10_000),
    (text::RANK_PRO, 25_000),
    (text::RANK_EXPERT, 50_000),
    (text::RANK_ACE, 100_000),
    (text::RANK_MASTER, 200_000),
    (text::RANK_LEGEND, 400_000),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

impl Rank {
    /// That of [`Rank::draw`], in layout units.
    pub const HEIGHT: f32 = 104.0;

    pub fn of(score: Score) -> Rank {
        Rank(RANKS.iter().rposition(|&(_, least)| score >= least).unwrap_or(0))
    }

    pub fn name(self) -> Message {
        RANKS[self.0].0
    }

    pub fn score(self) -> Score {
        RANKS[self.0].1
    }

    pub fn next(self) -> Option<Rank> {
        (self.0 + 1 < RANKS.len()).then_some(Rank(self.0 + 1))
    }

    /// For the end of a game: its name, a bar for each rank, and what `score` lacks for the next.
    pub fn draw(self, c: &mut Canvas, mut area: Rect, score: Score) {
        area.cut_top(c.px(7.0));
        c.well(area);
        let spans = [Span::Units(16.0), Span::Units(32.0), Span::Units(14.0), Span::REST];
        let [caption, name, bars, under] = c.rows(area.inset(c.px(12.0), c.px(6.0)), 0.0, spans);
        c.text(caption, text::RANK_CAPTION, CAPTION);
        c.labelled(name, Some(Icon::Star), self.name(), HEADING.colored(GOLD));
        for (index, step) in RANKS.windows(2).enumerate() {
            let bar = bars.centered(bars.w, c.px(7.0)).column(index, RANKS.len() - 1, c.px(4.0));
            c.meter(bar, (score - step[0].1) as f32 / (step[1].1 - step[0].1) as f32, GOLD);
            c.ring(bar, bar.h, c.px(1.0), RIM.faded(0.4));
        }
        match self.next() {
            Some(next) => c.text(under, text::short_of_rank(next.score() - score, next.name().as_str()), SMALL_LABEL),
            None => c.text(under, text::HIGHEST_RANK, SMALL_LABEL),
        };
    }
}
