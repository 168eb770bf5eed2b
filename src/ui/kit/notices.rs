//! Short messages that come and go in the footer, where they hide only the prompts.

use super::canvas::Canvas;
use super::motion::Moment;
use super::style::{GOLD, INK, NOTE, Style, TextSize, WELL};
use std::collections::VecDeque;

const MAX_WAITING: usize = 6;
/// The footer holds two small lines. A longer notice is shown a page at a time.
const LINES: usize = 2;

#[derive(Default)]
pub struct Notices {
    /// The first is showing.
    queue: VecDeque<Notice>,
    since: Moment,
}

struct Notice {
    text: String,
    /// It only confirms a key press, so it gives way to whatever comes next.
    passing: bool,
}

impl Notices {
    pub fn post(&mut self, text: impl ToString, now: Moment) {
        self.add(Notice { text: one_line(&text.to_string()), passing: false }, now);
    }

    pub fn confirm(&mut self, text: impl ToString, now: Moment) {
        self.add(Notice { text: text.to_string(), passing: true }, now);
    }

    pub fn showing(&self) -> Option<&str> {
        self.queue.front().map(|notice| notice.text.as_str())
    }

    pub fn update(&mut self, now: Moment) {
        if self.end().is_some_and(|end| now >= end) {
            self.queue.pop_front();
            self.since = now;
        }
    }

    /// Takes back the notices that begin with these words: the screen now says them better, or they no longer hold.
    pub fn withdraw(&mut self, start: &str, now: Moment) {
        let start = one_line(start);
        if self.showing().is_some_and(|text| text.starts_with(&start)) {
            self.since = now;
        }
        self.queue.retain(|waiting| !waiting.text.starts_with(&start));
    }

    pub fn draw(&self, c: &mut Canvas) {
        let Some((text, end)) = self.showing().zip(self.end()) else { return };
        let (card, padding) = (c.footer().inset(c.px(2.0), c.px(1.0)), c.px(14.0));
        let (large, room) = (NOTE.colored(INK), card.w - 2 * padding);
        let style = if c.measure(text, large) <= room { large } else { Style { size: TextSize::Caption, ..large } };
        let lines = c.wrapped(room, text, style).count();
        let per_page = end.since(self.since) / lines.div_ceil(LINES).max(1) as f32;
        let page = (c.now.since(self.since) / per_page) as usize;
        c.wake_at(self.since.after(per_page * (page + 1) as f32).min(end));

        let radius = c.px(10.0);
        c.fill(card, radius, WELL);
        c.ring(card, radius, c.px(1.2), GOLD);
        let (words, shown) = (card.inset(padding, c.px(1.5)), lines.saturating_sub(page * LINES).min(LINES));
        for (index, line) in c.wrapped(room, text, style).skip(page * LINES).take(LINES).enumerate() {
            c.text(words.row(index, shown, 0), line, style);
        }
    }

    fn add(&mut self, notice: Notice, now: Moment) {
        self.queue.retain(|waiting| !waiting.passing);
        if self.queue.is_empty() {
            self.since = now;
        }
        if self.queue.len() < MAX_WAITING && self.queue.iter().all(|waiting| waiting.text != notice.text) {
            self.queue.push_back(notice);
        }
    }

    /// Long enough to read it.
    fn end(&self) -> Option<Moment> {
        let notice = self.queue.front()?;
        // A Chinese or Japanese character says as much as three letters.
        let letters: u32 = notice.text.chars().map(|it| if it >= '\u{2e80}' { 3 } else { 1 }).sum();
        let reading = (letters as f32 / 25.0).min(18.0);
        Some(self.since.after(if notice.passing { 0.8 + reading } else { 2.5 + reading }))
    }
}

/// Errors quote files, and files can hold anything.
fn one_line(text: &str) -> String {
    text.split(|character: char| character == ' ' || character.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
