//! Short messages that come and go at the bottom of the window, where one line hides only the prompts.

use super::canvas::Canvas;
use super::motion::Moment;
use super::style::{BODY, GOLD, SHADOW, WELL};
use crate::frame::Rect;
use std::collections::VecDeque;

const MAX_WAITING: usize = 6;
const MAX_LINES: i32 = 5;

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

    pub fn confirm(&mut self, text: &str, now: Moment) {
        self.add(Notice { text: text.to_owned(), passing: true }, now);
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

    pub fn draw(&self, c: &mut Canvas) {
        let Some((text, end)) = self.showing().zip(self.end()) else { return };
        let style = BODY.sized(15.0);
        let width = c.measure(text, style).min(c.px(680.0));
        let height = c.count_lines(width, text, style).min(MAX_LINES) * c.line_height(style);
        let words = Rect::new((c.window().w - width) / 2, c.window().h - height - c.px(6.0), width, height);
        let (card, radius) = (words.inset(-c.px(18.0), -c.px(4.0)), c.px(14.0));
        c.wake_at(end);
        c.fade_in(self.since);
        c.glow(card, radius, c.px(10.0), SHADOW.faded(0.6));
        c.fill(card, radius, WELL);
        c.ring(card, radius, c.px(1.5), GOLD);
        c.paragraph(words, text, style);
        c.end_fade();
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
        Some(self.since.after(if notice.passing { 1.2 } else { (2.5 + notice.text.len() as f32 / 25.0).min(12.0) }))
    }
}

/// Errors quote files, and files can hold anything.
pub fn one_line(text: &str) -> String {
    text.split(|character: char| character.is_whitespace() || character.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
