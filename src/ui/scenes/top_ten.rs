//! The top 10 of each mode and set of rules.

use super::daily::Daily;
use super::name_entry::NameEntry;
use super::replay::Replay;
use crate::frame::{Icon, Rect, Rgba};
use crate::input::Device;
use crate::jobs::Pending;
use crate::rules::{Mode, Rules};
use crate::session::{NewGame, Profile};
use crate::settings::Action;
use crate::store::{Difficulty, Entry, SavedGame, Table};
use crate::ui::kit::style::{BODY, CAPTION, GOLD, INK, LABEL, NOTE, SMALL_LABEL, SOFT, TITLE};
use crate::ui::kit::{Canvas, Choice, Controls, Span, cycle, prompts};
use crate::ui::modes::{self, Column};
use crate::ui::play::Watched;
use crate::ui::scene::{Context, Press, Request, Scene, Screen, back, open};
use crate::ui::text;
use crate::ui::text::Label;
use jiff::civil::Date;

pub struct TopTen {
    /// The config's difficulties, then any other rules that have scores.
    pages: Vec<Page>,
    page: usize,
    /// The game that led here.
    just_played: Option<SavedGame>,
    wanted_replay: Option<Pending<Option<SavedGame>>>,
}

struct Page {
    difficulty: Difficulty,
    is_in_config: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Page,
    /// To the next or the previous page, wherever the focus is.
    Turn(i8),
    Row(usize),
    Edit(usize),
    LastGame,
    SameBoard,
    NewGame,
    /// In its place, after a daily board.
    Calendar(Date),
    Back,
}

impl TopTen {
    pub fn new(profile: &Profile) -> TopTen {
        TopTen::showing(&profile.difficulty(profile.last_played().mode()).rules, profile)
    }

    /// At the table of a game that has just been entered.
    pub fn after(played: SavedGame, profile: &Profile) -> TopTen {
        let table = TopTen::showing(&played.replay.setup.rules, profile);
        TopTen { just_played: Some(played), ..table }
    }

    fn showing(rules: &Rules, profile: &Profile) -> TopTen {
        let configured = Mode::SCORED.into_iter().flat_map(|mode| profile.config().difficulties(mode));
        let mut pages: Vec<_> = configured.map(|it| Page { difficulty: it.clone(), is_in_config: true }).collect();
        for table in profile.scores().tables() {
            if pages.iter().all(|page| page.difficulty.rules != table.rules) {
                let difficulty = Difficulty { name: table.difficulty.clone(), rules: table.rules.clone() };
                pages.push(Page { difficulty, is_in_config: false });
            }
        }
        let position = |rules: &Rules| pages.iter().position(|page| page.difficulty.rules == *rules);
        let page = position(rules).or_else(|| position(&profile.difficulty(rules.mode()).rules)).unwrap_or(0);
        TopTen { pages, page, just_played: None, wanted_replay: None }
    }

    fn difficulty(&self) -> &Difficulty {
        &self.pages[self.page].difficulty
    }

    fn entries<'a>(&self, profile: &'a Profile) -> &'a [Entry] {
        profile.scores().table(&self.difficulty().rules).map_or(&[], |table| &table.entries)
    }

    fn is_new(&self, entry: &Entry) -> bool {
        self.just_played.as_ref().is_some_and(|game| game.id == entry.id)
    }

    /// A game for the table that is showing.
    fn new_game(&self, profile: &mut Profile) -> NewGame {
        let Page { difficulty, is_in_config } = &self.pages[self.page];
        if *is_in_config {
            profile.choose(difficulty.rules.mode(), &difficulty.name);
            NewGame::fresh(difficulty.rules.mode())
        } else {
            NewGame::Under(difficulty.clone())
        }
    }

    /// Where the game that led here leads on to.
    fn onward(&self) -> Choice<Button> {
        match self.just_played.as_ref().and_then(|game| game.daily) {
            Some(day) => Choice::new(Button::Calendar(day), Icon::Calendar, text::CALENDAR),
            None => Choice::worded(Button::NewGame, text::NEW_GAME),
        }
    }

    fn draw_heading(&self, c: &mut Canvas, ui: &mut Controls<Button>, area: Rect) {
        let Page { difficulty: Difficulty { name, rules }, is_in_config } = &self.pages[self.page];
        let [title, pager] = c.columns(area, 10.0, [Span::Units(150.0), Span::REST]);
        c.labelled(title, Some(Icon::Trophy), text::TOP_10, TITLE.left());
        let pager = { pager }.cut_right(pager.w.min(c.px(380.0)));
        let mode = modes::name(rules.mode());
        if *is_in_config {
            ui.pager(c, pager, Button::Page, format_args!("{mode} · {}", Label::difficulty(name, rules)));
        } else {
            ui.pager(c, pager, Button::Page, format_args!("{mode} · {}", text::other_rules(name)));
        }
    }

    fn draw_table(&self, c: &mut Canvas, ui: &mut Controls<Button>, panel: Rect, entries: &[Entry]) {
        let inside = c.padded_panel(panel).inset(0, -c.px(5.0));
        let column = &modes::info(self.difficulty().rules.mode()).column;
        let spans = [header_height(c), Span::REST, Span::Units(18.0), Span::Units(18.0)];
        let [header, rows, details, legend] = c.rows(inside, 2.0, spans);
        if entries.is_empty() {
            c.text(rows, text::NO_SCORES, BODY.colored(SOFT));
            return;
        }
        let with_pencil = |c: &Canvas, line| c.columns(line, 4.0, [Span::REST, Span::Units(40.0)]);
        let [header, _] = with_pencil(c, header);
        let spacing = Spacing::of(c, header, entries);
        draw_header(c, header, spacing, column);
        for index in 0..Table::PLACES {
            let [row, pencil] = with_pencil(c, rows.row(index, Table::PLACES, 0));
            let Some(entry) = entries.get(index) else {
                draw_vacancy(c, row, spacing, index);
                continue;
            };
            ui.list_row(c, row, Button::Row(index));
            if self.is_new(entry) {
                let row = row.inset(0, c.px(1.5));
                c.fill(row, c.px(9.0), GOLD.faded(0.14));
                c.ring(row, c.px(9.0), c.px(1.5), GOLD);
            }
            draw_entry(c, row, spacing, column, index, entry, ui.lit() == Some(Button::Row(index)));
            ui.list_row(c, pencil, Button::Edit(index));
            c.icon(pencil, c.px(15.0), Icon::Edit, SOFT);
        }
        // More about the row in hand, or else the one just added.
        let lit = if let Some(Button::Row(index) | Button::Edit(index)) = ui.lit() { entries.get(index) } else { None };
        match lit.or_else(|| entries.iter().find(|entry| self.is_new(entry))) {
            Some(entry) => match (column.remark)(entry.details) {
                Some(remark) => {
                    c.text(details, format_args!("{} · {remark}", text::game(entry.number)), NOTE.colored(INK))
                }
                None => c.text(details, text::game(entry.number), NOTE.colored(INK)),
            },
            None => c.text(details, text::PICK_A_ROW, NOTE),
        };
        draw_legend(c, legend, column);
    }
}

impl Scene for TopTen {
    type Button = Button;
    const SCREEN: Screen = Screen::TopTen;
    const SHORTCUTS: &[(Action, Button)] = &[
        (Action::NextGroup, Button::Turn(1)),
        (Action::PreviousGroup, Button::Turn(-1)),
        (Action::Back, Button::Back),
    ];

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [heading, panel, buttons] = c.rows(c.content(), 6.0, [Span::Units(40.0), Span::REST, Span::BUTTON]);
        self.draw_heading(c, ui, heading);
        self.draw_table(c, ui, panel, self.entries(profile));
        let last_game = Choice::worded(Button::LastGame, text::LAST_GAME).enabled(profile.last_game().is_some());
        if self.just_played.is_some() {
            let choices = [
                Choice::new(Button::Back, Icon::Home, text::MENU),
                last_game,
                Choice::new(Button::SameBoard, Icon::Again, text::SAME_BOARD),
                self.onward().primary(),
            ];
            ui.button_row(c, buttons, &choices);
        } else {
            ui.button_row(c, buttons, &[back(Button::Back), last_game]);
        }
        let pressing = match ui.focus {
            Some(Button::Row(_)) => text::WATCH,
            Some(Button::Edit(_)) => text::EDIT,
            _ => text::SELECT,
        };
        let confirm = (Action::Confirm, pressing);
        prompts::draw(
            c,
            profile.settings(),
            [confirm, (Action::NextGroup, text::OTHER_TABLE), (Action::Back, text::BACK)],
        );
    }

    fn press(&mut self, button: Button, press: Press, cx: &mut Context) -> Option<Request> {
        // A replay that comes after the player has moved on is no longer wanted.
        self.wanted_replay = None;
        match button {
            Button::Page => self.page = cycle(self.page, press.gesture.step(), self.pages.len()),
            Button::Turn(step) => self.page = cycle(self.page, step, self.pages.len()),
            Button::Row(index) => {
                self.wanted_replay = self.entries(cx.profile).get(index).map(|entry| cx.profile.read_replay(entry.id))
            }
            Button::Edit(index) => {
                return self.entries(cx.profile).get(index).cloned().map(NameEntry::for_entry).map(open);
            }
            Button::LastGame => return Watched::of(cx.profile.last_game()?.clone(), cx).map(Replay::new).map(open),
            Button::SameBoard => return Some(Request::Start(NewGame::Again(Box::new(self.just_played.clone()?)))),
            Button::NewGame => return Some(Request::Start(self.new_game(cx.profile))),
            Button::Calendar(day) => return Some(Request::OverMenu(Daily::new(Some(day), cx.profile).boxed())),
            Button::Back => return Some(Request::Menu),
        }
        None
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(if self.just_played.is_some() { self.onward().button } else { Button::Page })
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let Some(saved) = self.wanted_replay.as_ref()?.poll()? else {
            cx.notify(text::NO_REPLAY);
            return None;
        };
        Watched::of(saved, cx).map(Replay::new).map(open)
    }
}

struct Cells {
    rank: Rect,
    mark: Rect,
    name: Rect,
    score: Rect,
    progress: Rect,
    best_move: Rect,
    time: Rect,
    date: Rect,
    watch: Rect,
}

/// The width of the figures after the score, in units.
#[derive(Clone, Copy)]
struct Spacing(f32);

impl Spacing {
    /// They close up only for a name or a score that needs the room.
    pub fn of(c: &mut Canvas, row: Rect, entries: &[Entry]) -> Spacing {
        let (roomy, tight) = (Spacing(370.0), Spacing(280.0));
        let Cells { name, score, .. } = Cells::of(c, row, roomy);
        let fits = |entry: &Entry| {
            c.measure(text::entered_name(&entry.name), SMALL_LABEL) <= name.w
                && c.measure(text::number(entry.score), SMALL_LABEL) <= score.w
        };
        if entries.iter().all(fits) { roomy } else { tight }
    }
}

impl Cells {
    /// In an upright window the lesser figures go on a second line.
    fn of(c: &Canvas, row: Rect, spacing: Spacing) -> Cells {
        let [rank, mark, rest, watch] = c.columns(
            row.inset(c.px(8.0), 0),
            5.0,
            [Span::Units(24.0), Span::Units(22.0), Span::REST, Span::Units(22.0)],
        );
        let [first, second] = if c.unit.is_portrait {
            c.rows(rest.centered(rest.w, rest.h.min(c.px(46.0))), 0.0, [Span::REST; 2])
        } else {
            c.columns(rest, 6.0, [Span::REST, Span::Units(spacing.0)])
        };
        let [name, score] = c.columns(first, 6.0, [Span::Share(1.3), Span::REST]);
        let lesser = [1.3, 2.05, 1.15, 2.9].map(Span::Share);
        let [progress, best_move, time, date] = c.columns(second, 4.0, lesser);
        Cells { rank, mark, name, score, progress, best_move, time, date, watch }
    }
}

fn header_height(c: &Canvas) -> Span {
    Span::Units(if c.unit.is_portrait { 34.0 } else { 18.0 })
}

fn draw_header(c: &mut Canvas, row: Rect, spacing: Spacing, column: &Column) {
    let cells = Cells::of(c, row, spacing);
    c.text(cells.name, text::NAME_CAPTION, CAPTION.left());
    let rest = [cells.score, cells.progress, cells.best_move, cells.time, cells.date];
    for (cell, heading) in rest.into_iter().zip([
        text::SCORE_CAPTION,
        column.caption,
        text::BEST_MOVE,
        text::TIME_CAPTION,
        text::DATE_CAPTION,
    ]) {
        c.text(cell, heading, CAPTION.right());
    }
}

fn draw_entry(c: &mut Canvas, row: Rect, spacing: Spacing, column: &Column, index: usize, entry: &Entry, is_lit: bool) {
    let cells = Cells::of(c, row, spacing);
    let (progress, mark) = (column.value)(entry.details);
    mark.into_iter().for_each(|(icon, color, _)| c.icon(cells.mark, c.px(18.0), icon, color));
    let color = mark.filter(|_| entry.details.is_cleared()).map_or(INK, |(_, color, _)| color);
    let (strong, plain, date) = (LABEL.colored(color), NOTE.colored(INK).right(), entry.date);
    c.text(cells.rank, index + 1, LABEL.colored(SOFT).right());
    c.labelled(cells.watch, Some(Icon::Play), "", NOTE.colored(if is_lit { GOLD } else { SOFT }).right());
    c.text(cells.name, text::entered_name(&entry.name), strong.left());
    c.text(cells.score, text::number(entry.score), strong.right());
    c.text(cells.progress, progress, plain);
    c.text(cells.best_move, entry.best_move, plain);
    c.text(cells.time, text::clock(entry.time), plain);
    c.text(cells.date, text::date_and_time(date), NOTE.right());
}

fn draw_vacancy(c: &mut Canvas, row: Rect, spacing: Spacing, index: usize) {
    c.fill(row.inset(0, c.px(1.5)), c.px(9.0), Rgba::WHITE.faded(0.02));
    c.text(Cells::of(c, row, spacing).rank, index + 1, LABEL.colored(SOFT.faded(0.35)).right());
}

fn draw_legend(c: &mut Canvas, area: Rect, column: &Column) {
    for (index, &(icon, color, name)) in column.marks.iter().enumerate() {
        c.labelled(c.narrowed(area, 460.0).column(index, column.marks.len(), 0), Some(icon), name, NOTE.colored(color));
    }
}
