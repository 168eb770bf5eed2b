//! Points and news over a field, and what they look like. `callouts.rs` finds each its place.

use super::burst::Tier;
use super::sparks;
use crate::frame::{Art, Edge, Rect, Rgba, Size, Vec2};
use crate::rules::{Color, Score};
use crate::ui::kit::style::{DISPLAY, GOLD, HEADING, INK, LABEL, SHADOW, Style, TITLE};
use crate::ui::kit::{Canvas, Moment};
use crate::ui::text;
use std::fmt::Display;

/// In layout units.
pub const PILL_HEIGHT: f32 = 26.0;
const PILL_PAD: f32 = 8.0;
const RIBBON_PAD: f32 = 26.0;

#[derive(Clone, Copy)]
pub enum News {
    Points(Score, Tier),
    /// Its count and its points grow as its charges go off, from `first` and `stagger` seconds apart.
    Chain {
        links: usize,
        points: Score,
        first: Moment,
        stagger: f32,
    },
    /// With any color that it brings.
    Level(u32, Option<Color>),
    NewBest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// One line on a dark ground, low enough to lie between the emblems of two rows.
    Pill,
    /// A ribbon with large figures under it, for where there are no blocks.
    Banner,
}

/// What a callout says just now.
struct Words<'a> {
    heading: Option<&'a dyn Display>,
    detail: Option<&'a dyn Display>,
    /// Those of the two on a banner.
    styles: [Style; 2],
    block: Option<Color>,
}

impl News {
    pub fn deserves_banner(self) -> bool {
        !matches!(self, News::Points(_, Tier::Small | Tier::Medium))
    }

    /// It is about the whole game, and not about one pop.
    pub fn is_headline(self) -> bool {
        matches!(self, News::Level(..) | News::NewBest)
    }

    pub fn seconds(self) -> f32 {
        match self {
            News::Points(_, Tier::Small | Tier::Medium) => 0.7,
            News::Points(..) => 1.15,
            News::Chain { .. } => 1.3,
            News::Level(..) | News::NewBest => 2.0,
        }
    }

    /// With no moment, they are those that it ends on.
    fn with_words<T>(self, now: Option<Moment>, then: impl FnOnce(Words) -> T) -> T {
        let (heading, detail, block) = (None, None, None);
        let words = Words { heading, detail, styles: [HEADING, DISPLAY], block };
        match self {
            News::Points(points, tier) => {
                let praise: Option<&dyn Display> = match tier {
                    Tier::Small | Tier::Medium => None,
                    Tier::Large => Some(&text::LARGE_POP),
                    Tier::Huge => Some(&text::HUGE_POP),
                };
                let styles = if tier == Tier::Huge { [TITLE, DISPLAY] } else { [HEADING, TITLE] };
                then(Words { heading: praise, detail: Some(&text::gain(points)), styles, ..words })
            }
            News::Chain { links, points, first, stagger } => {
                let so_far = now.filter(|_| stagger > 0.0).map(|now| 1 + (now.since(first) / stagger) as usize);
                let count = so_far.unwrap_or(links).clamp(2, links);
                let points = points - points / links as Score * (links - count) as Score;
                let styles = [TITLE, if links > 2 { DISPLAY } else { TITLE }];
                then(Words { heading: Some(&text::chain(count)), detail: Some(&text::gain(points)), styles, ..words })
            }
            News::NewBest => then(Words { heading: Some(&text::NEW_BEST), styles: [TITLE, HEADING], ..words }),
            News::Level(level, block) => {
                let detail = block.map(|_| &text::NEW_COLOR as &dyn Display);
                then(Words { heading: Some(&text::level(level)), detail, styles: [DISPLAY, HEADING], block })
            }
        }
    }

    pub fn size(self, c: &mut Canvas, form: Form) -> Size {
        self.with_words(None, |words| match form {
            Form::Pill => {
                Size::new(self.pill_widths(c, &words).iter().sum::<i32>() + 2 * c.px(PILL_PAD), c.px(PILL_HEIGHT))
            }
            Form::Banner => {
                let [heading, detail] = words.widths(c, words.styles);
                let [ribbon, under] = words.heights(c);
                let block = words.block.map_or(0, |_| under);
                Size::new((heading + 2 * c.px(RIBBON_PAD)).max(detail + block + c.px(20.0)), ribbon + under)
            }
        })
    }

    /// Of its heading and its detail. Praise is left out, to cover less.
    fn pill_widths(self, c: &mut Canvas, words: &Words) -> [i32; 2] {
        let [heading, detail] = words.widths(c, [LABEL, HEADING]);
        [if matches!(self, News::Points(..)) { 0 } else { heading + c.px(6.0) }, detail]
    }

    /// About the middle of `place`. `age` is in seconds.
    pub fn draw(self, c: &mut Canvas, form: Form, place: Rect, tint: Rgba, age: f32) {
        let Size { w, h } = self.size(c, form);
        let rect = place.centered(w, h);
        self.with_words(Some(c.now), |words| match form {
            Form::Pill => self.draw_pill(c, rect, &words, tint),
            Form::Banner => words.draw_banner(c, rect, tint, age),
        });
    }

    fn draw_pill(self, c: &mut Canvas, rect: Rect, words: &Words, tint: Rgba) {
        let is_small = matches!(self, News::Points(_, Tier::Small));
        c.fill(rect, rect.h, SHADOW);
        c.ring(rect, rect.h, c.px(2.0), if self.deserves_banner() { GOLD } else { tint.mix(Rgba::WHITE, 0.4) });
        let mut inside = rect.inset(c.px(PILL_PAD) / 2, 0);
        let [width, _] = self.pill_widths(c, words);
        if let Some(heading) = words.heading.filter(|_| width > 0) {
            c.text(inside.cut_left(width + c.px(PILL_PAD) / 2), heading, LABEL);
        }
        if let Some(detail) = words.detail {
            c.text(inside, detail, HEADING.colored(if is_small { INK } else { GOLD }));
        }
    }
}

impl Words<'_> {
    fn widths(&self, c: &mut Canvas, [heading, detail]: [Style; 2]) -> [i32; 2] {
        [(self.heading, heading), (self.detail, detail)].map(|(text, style)| text.map_or(0, |it| c.measure(it, style)))
    }

    fn heights(&self, c: &Canvas) -> [i32; 2] {
        let [heading, detail] = self.styles.map(|style| style.size.units());
        [c.px(heading * 1.1 + 10.0), self.detail.map_or(0, |_| c.px(detail * 0.75 + 20.0))]
    }

    fn draw_banner(&self, c: &mut Canvas, mut rect: Rect, tint: Rgba, age: f32) {
        let ([_, detail_width], [height, _]) = (self.widths(c, self.styles), self.heights(c));
        ribbon(c, rect.cut_top(height), self.heading.unwrap_or(&""), self.styles[0], tint, age);
        let block = self.block.map_or(0, |_| rect.h);
        let mut line = rect.centered(detail_width + block + 2, rect.h);
        // Blocks may still be falling past it.
        c.fill(line.inset(-c.px(9.0), c.px(3.0)), c.px(12.0), SHADOW.faded(0.85));
        if let Some(color) = self.block {
            c.sprite(line.cut_left(block).grow(-block / 8), Art::Block(color), 1.0);
        }
        if let Some(detail) = self.detail {
            c.text(line, detail, self.styles[1].colored(GOLD).with_halo());
        }
    }
}

/// A heading on a ribbon as high as `area`, in its middle. It twinkles for the first second of its `age`.
pub fn ribbon(c: &mut Canvas, area: Rect, heading: &dyn Display, style: Style, tint: Rgba, age: f32) {
    let (height, radius) = (area.h, c.px(11.0));
    let ribbon = area.centered((c.measure(heading, style) + 2 * c.px(RIBBON_PAD)).min(area.w), height);
    let (middle, half) = (Vec2::from(ribbon.center()), Vec2::new(ribbon.w as f32 / 2.0, 0.0));
    for side in [-1.0, 1.0] {
        for (down, length) in [(-0.28, 1.45), (0.0, 1.9), (0.28, 1.45)] {
            let from = middle + Vec2::new(0.0, down * height as f32);
            c.streak(
                from + half * (0.8 * side),
                from + half * (length * side),
                height as f32 / 6.0,
                tint.mix(Rgba::WHITE, 0.4),
            );
        }
    }
    c.fill(ribbon.grow(c.px(2.5)), radius + c.px(2.5), SHADOW);
    c.shape(ribbon, radius, Edge::Filled, tint.mix(Rgba::WHITE, 0.12), tint.mix(Rgba::hex(0x30083c), 0.42));
    c.shape(
        Rect { h: height / 2, ..ribbon }.inset(c.px(4.0), c.px(2.0)),
        radius,
        Edge::Filled,
        Rgba::WHITE.faded(0.3),
        Rgba::WHITE.faded(0.05),
    );
    c.shape(ribbon, radius, Edge::Ring(c.px(2.0)), Rgba::hex(0xfff6d0), GOLD);
    c.text(ribbon.inset(c.px(8.0), 0), heading, style.with_halo());
    for (corner, delay) in [(Vec2::new(-1.0, -1.0), 0.12), (Vec2::new(1.0, 1.0), 0.35)] {
        let at = middle + Vec2::new(corner.x * (half.x - 4.0), corner.y * 0.42 * height as f32);
        sparks::twinkle(c, at, 0.55 * height as f32, (age - delay) / 0.5);
    }
}
