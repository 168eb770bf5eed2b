//! One way to play: its buttons, beside its top 10, its records and how it is played. A game's score leads here too.

mod how_to;
mod ladder;
mod records;
mod top_ten;

use super::custom::Custom;
use super::daily::{Daily, draw_household};
use super::name_entry::NameEntry;
use super::number_entry::NumberEntry;
use super::puzzle_map::PuzzleMap;
use super::replay::Replay;
use crate::coach::{DAILY_ONLY, daily, daily_rules};
use crate::jobs::Pending;
use crate::rules::versus::Skill;
use crate::rules::{GameNumber, Rules};
use crate::session::{NewGame, Ruleset};
use crate::store::{Difficulty, Entry, GameId, SavedGame, Slot};
use crate::ui::modes;
use crate::ui::play::Watched;
use crate::ui::scene::*;
use crate::ui::text::{self, Label};
use jiff::civil::Date;
use std::cell::Cell;

pub struct ModeScreen {
    slot: Slot,
    /// None until the player turns them.
    tab: Option<usize>,
    /// What is showing in place of the chosen difficulty.
    other: Option<Ruleset>,
    /// The game that led here.
    just_played: Option<SavedGame>,
    /// Its entry, or the one last pressed: a finger cannot point at a row.
    chosen: Option<GameId>,
    /// A day's game number takes a search to find.
    daily_number: Cell<Option<(Date, GameNumber)>>,
    wanted_replay: Option<Pending<Option<SavedGame>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// Carries on, if a game is unfinished.
    Play,
    /// In place of that game.
    NewGame,
    Difficulty,
    Custom,
    GameNumber,
    /// None for a second player.
    Rival(Option<Skill>),
    Map,
    Calendar,
    SameBoard,
    LastGame,
    Tab,
    Row(usize),
    Edit(usize),
    Back,
}

#[derive(Clone, Copy)]
enum Tab {
    Household,
    TopTen,
    Rivals,
    Records,
    HowTo(&'static [modes::Example; 3]),
}

/// Carries on with the unfinished game, or starts one.
pub fn play(slot: Slot, profile: &Profile) -> Request {
    match slot {
        _ if profile.unfinished(slot).is_some() => Request::Resume(slot),
        Slot::Mode(mode) => Request::Start(NewGame::fresh(mode)),
        Slot::Daily => Request::Start(NewGame::Daily(profile.calendar.today())),
        Slot::Puzzle => match profile.puzzle_to_play() {
            Some(puzzle) => Request::Start(NewGame::Puzzle(puzzle.board.clone())),
            None => open(PuzzleMap::new(None, profile)),
        },
    }
}

/// For a button that does [`play`]: its word, and which game that is.
pub fn play_label(slot: Slot, profile: &Profile) -> (Message, String) {
    let (save, today) = (profile.unfinished(slot), profile.calendar.today());
    let details = match (slot, save) {
        (Slot::Puzzle, _) => match profile.puzzle_to_play() {
            Some(puzzle) => text::puzzle_name(puzzle).to_string(),
            None if save.is_some() => String::new(),
            None => text::ALL_STARS.to_string(),
        },
        (Slot::Daily, _) => {
            let (date, size) = (text::short_date(today), text::board_size(daily_rules(today).1));
            let state = save.map_or(date.to_string(), |save| text::score_so_far(save.replay.score).to_string());
            let goal = profile.day(today).map_or(size.to_string(), |day| text::best(day.best.score).to_string());
            format!("{state} · {goal}")
        }
        (Slot::Mode(mode), Some(SavedGame { difficulty, replay, .. })) => {
            let label = Label::difficulty(difficulty, &replay.setup.rules);
            if mode == Mode::Versus { label.to_string() } else { format!("{label} · {}", text::number(replay.score)) }
        }
        (Slot::Mode(mode), None) => {
            let Difficulty { name, rules } = profile.difficulty(mode);
            Label::difficulty(name, rules).to_string()
        }
    };
    (if save.is_some() { text::CONTINUE } else { text::PLAY }, details)
}

impl ModeScreen {
    pub fn new(slot: Slot) -> ModeScreen {
        let daily_number = Cell::default();
        ModeScreen { slot, tab: None, other: None, just_played: None, chosen: None, daily_number, wanted_replay: None }
    }

    /// At the table of a game that has just been entered.
    pub fn after(played: SavedGame, profile: &Profile) -> ModeScreen {
        let (screen, rules) = (ModeScreen::new(played.slot()), &played.replay.setup.rules);
        let is_chosen = screen.shown(profile).rules.as_ref() == Some(rules);
        let other = (!is_chosen).then(|| Ruleset::new(&played.difficulty, rules));
        ModeScreen { other, chosen: Some(played.id), just_played: Some(played), ..screen }
    }

    fn shown(&self, profile: &Profile) -> Ruleset {
        let (chosen, (day, rules)) = (profile.difficulty(self.slot.mode()), daily_rules(profile.calendar.today()));
        match &self.other {
            Some(other) => other.clone(),
            None if self.slot == Slot::Daily => Ruleset::new(day, &Rules::Classic(rules)),
            None => Ruleset::new(&chosen.name, &chosen.rules),
        }
    }

    fn turn_difficulty(&mut self, gesture: Gesture, profile: &mut Profile) {
        let (mode, shown) = (self.slot.mode(), self.shown(profile));
        let mut all = Ruleset::all(mode, profile);
        let index = all.iter().position(|it| *it == shown).unwrap_or(0);
        self.other = Some(all.swap_remove(gesture.turned(index, all.len())));
        if let Some(configured) = self.other.take_if(|it| it.is_in(profile.config())) {
            profile.choose(mode, &configured.name);
        }
    }

    /// By the rules that are showing.
    fn new_game(&self) -> Option<Request> {
        Some(Request::Start(match self.other.clone() {
            Some(Ruleset { name, rules, .. }) => NewGame::Under(Difficulty { name, rules: rules? }),
            None => NewGame::fresh(self.slot.mode()),
        }))
    }

    fn has_rules(&self) -> bool {
        self.other.as_ref().is_none_or(|other| other.rules.is_some())
    }

    fn tabs(&self, profile: &Profile) -> (Vec<Message>, Vec<Tab>) {
        let first = match self.slot {
            Slot::Mode(Mode::Versus) => Some((text::RIVALS, Tab::Rivals)),
            Slot::Mode(_) | Slot::Daily => Some((text::TOP_10, Tab::TopTen)),
            Slot::Puzzle => None,
        };
        let how_to = modes::of(self.slot).how_to.iter().map(|(title, examples)| (*title, Tab::HowTo(examples)));
        let household = (self.slot == Slot::Daily && profile.has_company()).then_some((text::PLAYERS, Tab::Household));
        household.into_iter().chain(first).chain([(text::RECORDS, Tab::Records)]).chain(how_to).unzip()
    }

    /// In place of an empty top 10, the screen opens on how to play.
    fn open_tab(&self, profile: &Profile) -> usize {
        let tabs = self.tabs(profile).1;
        let is_blank = matches!(tabs[0], Tab::TopTen) && self.shown(profile).entries(profile).is_empty();
        let how_to = tabs.iter().position(|tab| is_blank && matches!(tab, Tab::HowTo(_)));
        self.tab.or(how_to).unwrap_or(0).min(tabs.len() - 1)
    }

    /// It is a game on today's board, which this player has yet to finish.
    fn is_secret(&self, entry: &Entry, profile: &Profile) -> bool {
        let today = profile.calendar.today();
        if self.slot.mode() != Mode::Classic || entry.date.date() < today || profile.day(today).is_some() {
            return false;
        }
        let known = self.daily_number.get().filter(|&(day, _)| day == today);
        self.daily_number.set(known.or_else(|| Some((today, daily(today).number))));
        self.daily_number.get() == Some((today, entry.number))
    }

    fn rival(&self, profile: &Profile) -> Option<Skill> {
        modes::versus::rival_of(&self.shown(profile).rules?)
    }

    /// All but Play and Back.
    fn choices(&self, profile: &Profile) -> Vec<Choice<Button>> {
        let is_mode = matches!(self.slot, Slot::Mode(_));
        let new_game = Choice::worded(Button::NewGame, text::NEW_GAME).enabled(self.has_rules());
        let was_last = profile.last_game().is_some_and(|game| game.slot() == self.slot);
        // Neither is offered where Play does the same.
        let is_other_board = self.just_played.as_ref().is_some_and(|game| game.daily != Some(profile.calendar.today()));
        let all = [
            (is_mode && profile.unfinished(self.slot).is_some(), new_game),
            (is_other_board, Choice::new(Button::SameBoard, Icon::Again, text::SAME_BOARD)),
            (self.rival(profile).is_some(), Choice::new(Button::Rival(None), Icon::Gamepad, text::TWO_PLAYERS)),
            (self.slot == Slot::Puzzle, Choice::new(Button::Map, Icon::Map, text::MAP)),
            (self.slot == Slot::Daily, Choice::new(Button::Calendar, Icon::Calendar, text::CALENDAR)),
            (is_mode, Choice::new(Button::Custom, Icon::Sliders, text::CUSTOM)),
            (is_mode, Choice::new(Button::GameNumber, Icon::Number, text::GAME_NUMBER).enabled(self.has_rules())),
            (was_last, Choice::new(Button::LastGame, Icon::Review, text::LAST_GAME)),
        ];
        all.into_iter().filter_map(|(is_offered, choice)| is_offered.then_some(choice)).collect()
    }

    /// In a column beside the tabs, or upright above and below them. Returns the room for those.
    fn draw_buttons(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) -> Rect {
        let (info, mut choices) = (modes::of(self.slot), self.choices(profile));
        let is_mode = matches!(self.slot, Slot::Mode(_));
        let (name, selector, play, rest) = if c.unit.is_portrait {
            // A phone has the height for larger buttons.
            let is_tall = c.content().h > c.px(900.0);
            let (height, rows) = if is_tall { (62.0, choices.len().div_ceil(3)) } else { (46.0, 1) };
            let [line, lines] = [1, rows].map(|rows| Span::Units((height + 9.0) * rows as f32 - 9.0));
            let [top, rest, more, bottom] = c.rows(c.content(), 9.0, [line, Span::REST, lines, line]);
            let [name, selector] = c.columns(top, 9.0, [Span::REST, Span::Share(1.4)]);
            let [leave, play] = c.columns(bottom, 9.0, [Span::REST, Span::Share(2.0)]);
            ui.button_rows(c, more, rows, &choices);
            ui.button(c, leave, back(Button::Back));
            (if is_mode { name } else { top }, selector, play, rest)
        } else {
            choices.push(back(Button::Back));
            let [side, rest] = c.columns(c.content(), 10.0, [Span::Units(240.0), Span::REST]);
            let [name, pitch, selector, play] = [34.0, 38.0, if is_mode { 42.0 } else { 0.0 }, 60.0].map(Span::Units);
            let spans = [Span::REST, name, pitch, selector, play, Span::Pixels(c.button_column_height(choices.len()))];
            c.panel(side);
            let [well, name, pitch, selector, play, more] = c.rows(side.grow(-c.px(10.0)), 8.0, spans);
            if well.h > c.px(50.0) {
                modes::draw_picture(c, well, self.slot, profile);
            }
            c.paragraph(pitch, info.pitch, NOTE);
            ui.button_column(c, more, &choices);
            (name, selector, play, rest)
        };
        c.text(name, info.name, TITLE);
        if let Slot::Mode(mode) = self.slot {
            c.well(selector);
            ui.stepper(c, selector, selector, Button::Difficulty, ruleset_name(mode, &self.shown(profile), profile));
        }
        self.draw_play(c, ui, play, profile);
        rest
    }

    fn draw_play(&self, c: &mut Canvas, ui: &mut Controls<Button>, rect: Rect, profile: &Profile) {
        let (label, details) = play_label(self.slot, profile);
        let is_new = matches!(self.slot, Slot::Mode(_)) && profile.unfinished(self.slot).is_none();
        let tone = if is_new && !self.has_rules() { Tone::Disabled } else { Tone::Primary };
        let (face, color) = ui.button_face(c, rect, Button::Play, tone);
        let mut face = face.inset(c.px(6.0), face.h / 12);
        // The selector names a new game. A save need not be of that difficulty.
        let under = (!is_new).then(|| face.cut_bottom(face.h * 2 / 5));
        c.labelled(face, Some(Icon::Play), label, HEADING.colored(color));
        under.into_iter().for_each(|under| _ = c.text(under, &details, SMALL_LABEL.colored(color)));
    }
}

fn ruleset_name(mode: Mode, ruleset: &Ruleset, profile: &Profile) -> String {
    let Ruleset { name, is_changed, rules } = ruleset;
    match rules {
        Some(rules) if ruleset.is_in(profile.config()) => Label::difficulty(name, rules).to_string(),
        _ if DAILY_ONLY.contains(&name.as_str()) => format!("{} · {}", text::LABEL_DAILY, text::difficulty(name)),
        Some(_) => text::other_rules(name).to_string(),
        None => Label::in_mode(mode, name, *is_changed).to_string(),
    }
}

impl Scene for ModeScreen {
    type Button = Button;
    const SCREEN: Screen = Screen::Mode;
    const REVEALS_ON_FOCUS: bool = true;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Tab);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (rest, (names, tabs)) = (self.draw_buttons(c, ui, profile), self.tabs(profile));
        let height = if rest.h > c.px(700.0) { 62.0 } else { 40.0 };
        let [bar, page] = c.rows(rest, 6.0, [Span::Units(height), Span::REST]);
        let (tab, shown) = (self.open_tab(profile), self.shown(profile));
        ui.tabs(c, bar, Button::Tab, &names, tab);
        match (tabs[tab], modes::of(self.slot).draw_records) {
            (Tab::Household, _) => {
                let day = self.just_played.as_ref().and_then(|game| game.daily).unwrap_or(profile.calendar.today());
                let inside = c.padded_panel(page);
                let [date, tiles] = c.rows(inside, 8.0, [Span::BUTTON, Span::REST]);
                c.text(date, text::long_date(day), HEADING);
                draw_household(c, tiles, 5, day, profile);
            }
            (Tab::TopTen, _) => {
                let (table, buttons) =
                    ((&modes::of(self.slot).column, shown.entries(profile)), [Button::Row, Button::Edit]);
                top_ten::draw(c, ui, page, table, self.chosen, |entry| self.is_secret(entry, profile), buttons);
            }
            (Tab::Rivals, _) => {
                ladder::draw(c, ui, page, |skill| Button::Rival(Some(skill)), self.rival(profile), profile)
            }
            (Tab::Records, Some(draw)) => {
                let inside = c.padded_panel(page);
                draw(c, inside, profile);
            }
            (Tab::Records, None) => records::draw(c, page, self.slot, &shown.games(self.slot, profile), profile),
            (Tab::HowTo(examples), _) => how_to::draw(c, page, examples, profile),
        }
        let pressing = match ui.focus {
            Some(Button::Row(_)) => text::WATCH,
            Some(Button::Edit(_)) => text::EDIT,
            _ => text::SELECT,
        };
        let line = [(Action::Confirm, pressing), (Action::NextGroup, text::OTHER_RECORDS), (Action::Back, text::BACK)];
        prompts::draw(c, profile.settings(), line);
        c.wake_at(c.now.after(profile.calendar.until_midnight().as_secs_f32() + 0.1));
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        // A replay that comes after the player has moved on is no longer wanted.
        self.wanted_replay = None;
        let (slot, mode, shown) = (self.slot, self.slot.mode(), self.shown(cx.profile));
        match button {
            Button::Play if slot != Slot::Mode(mode) || cx.profile.unfinished(slot).is_some() => {
                return Some(play(slot, cx.profile));
            }
            Button::Play | Button::NewGame => return self.new_game(),
            Button::Difficulty => self.turn_difficulty(gesture, cx.profile),
            Button::Custom => {
                self.other = None;
                return Some(open(Custom::new(mode, cx.profile)));
            }
            Button::GameNumber => {
                return Some(open(NumberEntry::new(Difficulty { name: shown.name, rules: shown.rules? })));
            }
            Button::Rival(rival) => {
                cx.profile.choose(mode, Skill::key_of(rival));
                return Some(Request::Start(NewGame::fresh(mode)));
            }
            Button::Map => return Some(open(PuzzleMap::new(None, cx.profile))),
            Button::Calendar => {
                return Some(open(Daily::new(self.just_played.as_ref().and_then(|game| game.daily), cx.profile)));
            }
            Button::SameBoard => return Some(Request::Start(NewGame::Again(Box::new(self.just_played.clone()?)))),
            Button::LastGame => return Watched::of(cx.profile.last_game()?.clone(), cx).map(Replay::new).map(open),
            Button::Tab => self.tab = Some(gesture.turned(self.open_tab(cx.profile), self.tabs(cx.profile).1.len())),
            Button::Row(index) => {
                self.chosen = shown.entries(cx.profile).get(index).map(|entry| entry.id);
                self.wanted_replay = self.chosen.map(|id| cx.profile.disk.read_replay(id));
            }
            Button::Edit(index) => {
                return shown.entries(cx.profile).get(index).cloned().map(NameEntry::for_entry).map(open);
            }
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(if self.slot == Slot::Daily && self.just_played.is_some() { Button::Calendar } else { Button::Play })
    }

    /// The player may be back from editing the config, or from another copy of the game.
    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.reload_config();
        cx.profile.reload_data();
        if matches!(self.slot, Slot::Daily | Slot::Mode(Mode::Versus)) {
            cx.profile.read_others();
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let Some(saved) = self.wanted_replay.as_ref()?.poll()? else {
            cx.notify(text::NO_REPLAY);
            return None;
        };
        Watched::of(saved, cx).map(Replay::new).map(open)
    }
}
