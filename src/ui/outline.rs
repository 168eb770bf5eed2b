//! A screen in words, for a screen reader. It is read off the last frame, so no scene has to describe itself.

use super::App;
use super::kit::{Canvas, Control, Kind};
use super::scene::Screen;
use super::text;
use crate::frame::{Icon, Paint, Point, Rect};
use crate::input::{Device, Input};
use crate::language::messages;
use crate::rules::{Board, Color, Pos, Score};
use crate::settings::{Action, Key, NamedKey};
use serde::Serialize;

/// A larger board would be thousands of buttons.
const MOST_CELLS: usize = 400;
/// More than any field holds.
const MOST_TYPED: usize = 100;

messages! {
    standing(score: Score, count: u32) = "standing";
    block_name(color: u32, size: u32, column: u32, row: u32) = "block-name";
    stone_name(column: u32, row: u32) = "stone-name";
}

#[derive(Debug, Default, Serialize)]
pub struct Outline {
    pub language: &'static str,
    pub parts: Vec<Part>,
    /// All the words that are on no control.
    pub lines: Vec<String>,
    /// A notice, or how the game stands.
    pub news: Option<String>,
    pub typed: Option<Typed>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Part {
    pub role: Role,
    pub name: String,
    pub rect: [i32; 4],
    pub has_focus: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Button,
    Slider,
    Tab,
    Block,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Typed {
    pub text: String,
    pub is_selected: bool,
    pub rect: [i32; 4],
}

/// What a page needs, since its own elements stand in for the controls.
impl App {
    pub fn outline(&self) -> Outline {
        let (c, top, notice) = (&self.canvas, self.stack.top(), self.shared.notices.showing());
        let game = top.game().map(|live| live.game());
        let mut parts: Vec<Part> = Vec::new();
        for (index, control) in top.controls().iter().enumerate() {
            describe(c, control, c.device != Device::Mouse && top.focus() == Some(index), &mut parts);
        }
        let untimed =
            game.filter(|it| it.classic().is_some() || it.climb().is_some()).map(|game| game.board()).zip(c.aim);
        parts.extend(untimed.into_iter().flat_map(|(board, (field, cursor))| blocks(board, field, cursor)));
        let is_loose = |rect: Rect| !top.controls().iter().any(|control| control.rect.contains(rect.center()));
        let summary = game.filter(|_| c.aim.is_some()).map(|it| standing(it.score(), it.board().block_count()));
        Outline {
            language: &crate::language::catalog().code,
            parts,
            lines: words(c).filter(|&(rect, _)| is_loose(rect)).map(|(_, words)| words.to_owned()).collect(),
            news: notice.map(str::to_owned).or(summary.map(|it| it.to_string())),
            typed: c.typed.clone().map(|(area, text, is_selected)| Typed { text, is_selected, rect: edges(area) }),
        }
    }

    /// The page's `data-screen`.
    pub fn screen_name(&self) -> String {
        match self.screen() {
            Screen::Round => "playing".to_owned(),
            Screen::GameOver | Screen::Solved | Screen::MatchOver => "over".to_owned(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    pub fn score(&self) -> Option<Score> {
        self.stack.session().map(|session| session.game().score())
    }

    /// A phone's keyboard changes whole words, and does not say which keys were pressed.
    pub fn replace_typed(&mut self, text: &str) {
        let Some((_, old, _)) = self.canvas.typed.clone() else { return };
        old.chars().for_each(|_| self.handle(Input::KeyRepeat(Key::Named(NamedKey::Backspace))));
        text.chars().take(MOST_TYPED).for_each(|character| self.handle(Input::Text(character)));
    }

    /// Keys then act on the control or the block that is there.
    pub fn focus_at(&mut self, at: Point) {
        self.handle(Input::PointerMove(at));
        let index = self.stack.top().controls().iter().position(|control| control.rect.contains(at));
        self.stack.top_mut().set_focus(index);
    }
}

fn describe(c: &Canvas, control: &Control, has_focus: bool, parts: &mut Vec<Part>) {
    let part = |role, rect| Part { role, name: name_in(c, rect), rect: edges(rect), has_focus };
    match control.kind {
        Kind::Tabs { count } => parts.extend((0..count).map(|tab| part(Role::Tab, control.rect.column(tab, count, 0)))),
        Kind::Slider { .. } => parts.push(part(Role::Slider, control.rect)),
        Kind::Button | Kind::Stepper { .. } => parts.push(part(Role::Button, control.rect)),
    }
}

fn words(c: &Canvas) -> impl Iterator<Item = (Rect, &str)> {
    c.frame.items.iter().filter_map(|item| match &item.paint {
        Paint::Text { words, .. } if !words.is_empty() => Some((item.rect, &c.frame.words[words.clone()])),
        _ => None,
    })
}

/// Its words in the order of reading, or else what its icon means.
fn name_in(c: &Canvas, area: Rect) -> String {
    let mut inside: Vec<_> = words(c).filter(|(rect, _)| area.contains(rect.center())).collect();
    inside.sort_by_key(|(rect, _)| rect.y);
    let lines = inside.chunk_by_mut(|(one, _), (next, _)| next.y < one.bottom());
    lines.for_each(|line| line.sort_by_key(|(rect, _)| rect.x));
    let icon =
        c.frame.items.iter().filter(|item| area.contains(item.rect.center())).find_map(|item| match item.paint {
            Paint::Icon { icon: Icon::Play, .. } => Some(text::PLAY),
            Paint::Icon { icon: Icon::Pause, .. } => Some(text::action(Action::Pause)),
            Paint::Icon { icon: Icon::Edit, .. } => Some(text::EDIT),
            Paint::Icon { icon: Icon::Lock, .. } => Some("🔒".into()),
            Paint::Icon { icon: Icon::Shift, .. } => Some("Shift".into()),
            Paint::Icon { icon: Icon::StepBack | Icon::Left, .. } => Some(text::PREVIOUS),
            Paint::Icon { icon: Icon::StepForward | Icon::Right, .. } => Some(text::NEXT_ONE),
            _ => None,
        });
    match &inside[..] {
        [] => icon.unwrap_or(text::SELECT).to_string(),
        _ => inside.iter().map(|(_, words)| *words).collect::<Vec<_>>().join(", "),
    }
}

/// Row by row from the top, as a page is read.
fn blocks(board: &Board, field: Rect, cursor: Option<Pos>) -> Vec<Part> {
    let cell = field.w / i32::from(board.width());
    let mut blocks: Vec<_> = board.blocks().filter(|_| board.block_count() as usize <= MOST_CELLS).collect();
    blocks.sort_by_key(|(at, _)| (std::cmp::Reverse(at.row), at.col));
    let part = |(at, color): (Pos, Color)| {
        let size = board.group_at(at).map_or(1, |group| group.blocks().len() as u32);
        let (column, row) = (u32::from(at.col) + 1, u32::from(at.row) + 1);
        Part {
            role: Role::Block,
            name: match color {
                Color::STONE => stone_name(column, row).to_string(),
                _ => block_name(color.number().into(), size, column, row).to_string(),
            },
            rect: [field.x + cell * i32::from(at.col), field.bottom() - cell * (i32::from(at.row) + 1), cell, cell],
            has_focus: cursor == Some(at),
        }
    };
    blocks.into_iter().map(part).collect()
}

fn edges(rect: Rect) -> [i32; 4] {
    [rect.x, rect.y, rect.w, rect.h]
}
