//! The top 10 of each mode and set of rules.

use super::daily::Daily;
use super::name_entry::NameEntry;
use super::replay::Replay;
use crate::coach::DAILY_ONLY;
use crate::jobs::Pending;
use crate::rules::Rules;
use crate::session::NewGame;
use crate::store::{Difficulty, Entry, SavedGame, Table};
use crate::ui::modes::{self, Column};
use crate::ui::play::Watched;
use crate::ui::scene::*;
use crate::ui::text::{self, Label};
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
        let configured = configured.filter(|it| profile.opened(None).has(it));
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
        let is_daily = !is_in_config && DAILY_ONLY.contains(&name.as_str());
        let mode = if is_daily { text::DAILY_BOARD } else { modes::name(rules.mode()) };
        let label: &dyn Display =
            if *is_in_config || is_daily { &Label::difficulty(name, rules) } else { &text::other_rules(name) };
        ui.pager(c, pager, Button::Page, format_args!("{mode} · {label}"));
    }

    fn draw_table(&self, c: &mut Canvas, ui: &mut Controls<Button>, panel: Rect, entries: &[Entry]) {
        let inside = c.padded_panel(panel).inset(0, -c.px(5.0));
        let column = &modes::info(self.difficulty().rules.mode()).column;
        let header = Span::Units(if c.unit.is_portrait { 34.0 } else { 18.0 });
        let spans = [header, Span::REST, Span::Units(18.0), Span::Units(18.0)];
        let [header, rows, details, legend] = c.rows(inside, 2.0, spans);
        if entries.is_empty() {
            c.text(rows, text::NO_SCORES, BODY.colored(SOFT));
            return;
        }
        let with_pencil = |c: &Canvas, line| c.columns(line, 4.0, [Span::REST, Span::Units(40.0)]);
        let [header, _] = with_pencil(c, header);
        let width = figures_width(c, header, entries);
        draw_header(c, cells(c, header, width), column);
        for index in 0..Table::PLACES {
            let [row, pencil] = with_pencil(c, rows.row(index, Table::PLACES, 0));
            let Some(entry) = entries.get(index) else {
                c.fill(row.inset(0, c.px(1.5)), c.px(9.0), Rgba::WHITE.faded(0.02));
                c.text(cells(c, row, width)[0], index + 1, LABEL.colored(SOFT.faded(0.35)).right());
                continue;
            };
            ui.list_row(c, row, Button::Row(index));
            if self.is_new(entry) {
                let row = row.inset(0, c.px(1.5));
                c.fill(row, c.px(9.0), GOLD.faded(0.14));
                c.ring(row, c.px(9.0), c.px(1.5), GOLD);
            }
            draw_entry(c, cells(c, row, width), column, index, entry, ui.lit() == Some(Button::Row(index)));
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
        for (index, &(icon, color, name)) in column.marks.iter().enumerate() {
            let place = c.narrowed(legend, 460.0).column(index, column.marks.len(), 0);
            c.labelled(place, Some(icon), name, NOTE.colored(color));
        }
    }
}

impl Scene for TopTen {
    type Button = Button;
    const SCREEN: Screen = Screen::TopTen;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Page);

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
        let line = [(Action::Confirm, pressing), (Action::NextGroup, text::OTHER_TABLE), (Action::Back, text::BACK)];
        prompts::draw(c, profile.settings(), line);
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        // A replay that comes after the player has moved on is no longer wanted.
        self.wanted_replay = None;
        match button {
            Button::Page => self.page = gesture.turned(self.page, self.pages.len()),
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

/// The width in units of the figures after the score. They close up only for a name or a score that needs the room.
fn figures_width(c: &mut Canvas, row: Rect, entries: &[Entry]) -> f32 {
    let (roomy, tight) = (370.0, 280.0);
    let [_, _, name, score, ..] = cells(c, row, roomy);
    let fits = |entry: &Entry| {
        c.measure(text::entered_name(&entry.name), SMALL_LABEL) <= name.w
            && c.measure(text::number(entry.score), SMALL_LABEL) <= score.w
    };
    if entries.iter().all(fits) { roomy } else { tight }
}

/// In an upright window the lesser figures go on a second line.
fn cells(c: &Canvas, row: Rect, figures_width: f32) -> [Rect; 9] {
    let spans = [Span::Units(24.0), Span::Units(22.0), Span::REST, Span::Units(22.0)];
    let [rank, mark, rest, watch] = c.columns(row.inset(c.px(8.0), 0), 5.0, spans);
    let [first, second] = if c.unit.is_portrait {
        c.rows(rest.centered(rest.w, rest.h.min(c.px(46.0))), 0.0, [Span::REST; 2])
    } else {
        c.columns(rest, 6.0, [Span::REST, Span::Units(figures_width)])
    };
    let [name, score] = c.columns(first, 6.0, [Span::Share(1.3), Span::REST]);
    let [progress, best_move, time, date] = c.columns(second, 4.0, [1.3, 2.05, 1.15, 2.9].map(Span::Share));
    [rank, mark, name, score, progress, best_move, time, date, watch]
}

fn draw_header(c: &mut Canvas, [_, _, name, figures @ .., _]: [Rect; 9], column: &Column) {
    c.text(name, text::NAME_CAPTION, CAPTION.left());
    let captions = [text::SCORE_CAPTION, column.caption, text::BEST_MOVE, text::TIME_CAPTION, text::DATE_CAPTION];
    for (cell, caption) in figures.into_iter().zip(captions) {
        c.text(cell, caption, CAPTION.right());
    }
}

fn draw_entry(c: &mut Canvas, cells: [Rect; 9], column: &Column, index: usize, entry: &Entry, is_lit: bool) {
    let [rank, mark, name, score, progress, best_move, time, date, watch] = cells;
    let (value, standing) = (column.value)(entry.details);
    standing.into_iter().for_each(|(icon, color, _)| c.icon(mark, c.px(18.0), icon, color));
    let color = standing.filter(|_| entry.details.is_cleared()).map_or(INK, |(_, color, _)| color);
    let (strong, plain) = (LABEL.colored(color), NOTE.colored(INK).right());
    c.text(rank, index + 1, LABEL.colored(SOFT).right());
    c.labelled(watch, Some(Icon::Play), "", NOTE.colored(if is_lit { GOLD } else { SOFT }).right());
    c.text(name, text::entered_name(&entry.name), strong.left());
    c.text(score, text::number(entry.score), strong.right());
    c.text(progress, value, plain);
    c.text(best_move, entry.best_move, plain);
    c.text(time, text::clock(entry.time), plain);
    c.text(date, text::date_and_time(entry.date), NOTE.right());
}
