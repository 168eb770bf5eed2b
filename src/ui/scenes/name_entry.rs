//! Asks for a name, on a real keyboard or on one drawn on screen.

use super::confirm::Confirm;
use crate::rules::Rules;
use crate::session::Saving;
use crate::store::{Difficulty, DifficultyEdit, Entry, Name, Player, PlayerId};
use crate::ui::kit::Feedback;
use crate::ui::kit::text_entry::Line;
use crate::ui::play::LiveGame;
use crate::ui::scene::*;
use crate::ui::sharing::Shareable;
use crate::ui::{modes, text};

/// Each script's label and its forty keys.
const SCRIPTS: [(&str, &str); 5] = [
    ("abc", "abcdefghijklmnopqrstuvwxyz-.'!1234567890"),
    ("àéñ", "àáâãäåæçðèéêëìíîïñòóôõöøœßþùúûüýÿ-.'!¡¿&"),
    ("ąčş", "āăąćçčďđēėęěğīıİľłńňóöőřśşšșťțūüůűýźżžâî"),
    ("αβγ", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-.'!_&"),
    ("абв", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўј-"),
];

pub struct NameEntry {
    purpose: Purpose,
    line: Line,
    script: usize,
    /// Shift turns the case round. Words begin with a capital by themselves.
    shifted: bool,
}

enum Purpose {
    /// Whose game it was.
    Score { game: Box<LiveGame>, rank: usize },
    /// Whose game is to be shared.
    Share(Box<Shareable>),
    /// Renames an entry of a top 10, or asks to remove it.
    Entry(Entry),
    /// Renames or removes one, or with None adds one.
    Player(Option<Player>),
    /// Names a new one, and stays until it is saved.
    Difficulty { rules: Rules, saving: Option<Saving> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Key(PadKey),
    Pick(PlayerId),
    Cancel,
    Remove,
    Done,
    /// A gamepad erases with it. A keyboard cancels, which for a score keeps the last name.
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadKey {
    /// By its place.
    Letter(usize),
    Shift,
    Script,
    Space,
    Erase,
}

/// A player who has never given a name is asked for one first.
pub fn share(game: &LiveGame, cx: &mut Context) -> Option<Request> {
    let game = Shareable::of(&game.session, cx.profile);
    let Some(name) = cx.profile.name() else {
        return Some(open(NameEntry::new(Purpose::Share(Box::new(game)), text::entered_name(&Name::default()))));
    };
    game.send(name, cx);
    None
}

impl NameEntry {
    pub fn for_score(game: Box<LiveGame>, rank: usize, last_name: &Name) -> NameEntry {
        NameEntry::new(Purpose::Score { game, rank }, text::entered_name(last_name))
    }

    pub fn for_entry(entry: Entry) -> NameEntry {
        NameEntry::new(Purpose::Entry(entry.clone()), text::entered_name(&entry.name))
    }

    pub fn for_player(player: Option<Player>) -> NameEntry {
        NameEntry::new(Purpose::Player(player.clone()), player.as_ref().map_or("", |it| text::entered_name(&it.name)))
    }

    /// It offers a name that is free, so one press will do.
    pub fn for_difficulty(rules: Rules, profile: &Profile) -> NameEntry {
        let name = text::free_name(profile.config(), rules.mode());
        NameEntry::new(Purpose::Difficulty { rules, saving: None }, name.as_str())
    }

    /// `name` starts selected, so that typing replaces it.
    fn new(purpose: Purpose, name: &str) -> NameEntry {
        let fits = |typed: &str| typed.chars().count() <= Name::MAX_CHARS && typed.chars().all(Name::allows);
        NameEntry {
            purpose,
            line: Line::new(&String::from_iter(name.chars().take(Name::MAX_CHARS)), fits),
            script: 0,
            shifted: false,
        }
    }

    /// None if nothing is typed.
    fn name(&self) -> Option<Name> {
        (!self.line.text.chars().all(crate::store::text::is_blank)).then(|| Name::new(&self.line.text))
    }

    /// A new player may take the name of one who was removed, which brings them back.
    fn is_taken(&self, profile: &Profile) -> bool {
        self.name().is_some_and(|name| match &self.purpose {
            Purpose::Player(Some(player)) => profile.players().named(&name).is_some_and(|it| it.id != player.id),
            Purpose::Player(None) if profile.players().all.is_empty() => {
                profile.name().unwrap_or_default().key() == name.key()
            }
            Purpose::Player(None) => profile.players().named(&name).is_some_and(|it| !it.is_removed),
            Purpose::Difficulty { rules, .. } => profile.config().difficulty(rules.mode(), name.as_str()).is_some(),
            Purpose::Score { .. } | Purpose::Share(_) | Purpose::Entry(_) => false,
        })
    }

    /// Whether the dialog refuses what is typed.
    fn is_refused(&self, profile: &Profile) -> bool {
        let needs_one = matches!(self.purpose, Purpose::Player(None) | Purpose::Difficulty { .. });
        self.is_taken(profile) || (needs_one && self.name().is_none())
    }

    /// With no name, the old one stays.
    fn finish(&mut self, name: Option<Name>, cx: &mut Context) -> Option<Request> {
        let or_old =
            |old: &Name| name.clone().filter(|it| it.as_str() != text::entered_name(old)).unwrap_or(old.clone());
        match &mut self.purpose {
            Purpose::Score { .. } => {
                return Some(Request::Game(Step::Named(or_old(&cx.profile.name().unwrap_or_default()))));
            }
            Purpose::Share(game) => game.send(cx.profile.given_name.insert(or_old(&Name::default())).clone(), cx),
            Purpose::Entry(entry) => cx.profile.rename_entries(vec![entry.id], or_old(&entry.name)),
            Purpose::Player(Some(player)) => {
                if let Some(name) = Some(or_old(&player.name)).filter(|name| *name != player.name) {
                    cx.profile.rename_player(player.id, name);
                }
            }
            Purpose::Player(None) => cx.profile.join(name?),
            Purpose::Difficulty { rules, saving } => {
                let difficulty = Difficulty { name: name?.to_string(), rules: rules.clone() };
                saving.get_or_insert_with(|| cx.profile.edit_difficulty(DifficultyEdit::Add(difficulty)));
                return None;
            }
        }
        Some(Request::Back)
    }

    fn press_key(&mut self, key: PadKey, feedback: &mut Feedback) {
        let mut fits = true;
        match key {
            PadKey::Letter(index) => fits = self.letters().nth(index).is_some_and(|letter| self.type_in(letter)),
            PadKey::Space => fits = self.type_in(' '),
            PadKey::Shift => self.shifted ^= true,
            PadKey::Script => self.script = cycle(self.script, 1, SCRIPTS.len()),
            PadKey::Erase => self.line.erase(),
        }
        feedback.play(if fits { Sound::MenuMove } else { Sound::Illegal });
    }

    fn type_in(&mut self, character: char) -> bool {
        self.shifted = false;
        self.line.type_in(character)
    }

    fn letters(&self) -> impl Iterator<Item = char> + Clone + use<> {
        let starts_word = self.line.selected || self.line.text.chars().last().is_none_or(char::is_whitespace);
        let capitals = starts_word != self.shifted;
        SCRIPTS[self.script].1.chars().map(move |key| match key.to_uppercase() {
            mut capital if capitals && capital.len() == 1 => capital.next().unwrap_or(key),
            _ => key,
        })
    }
}

/// A button for each player's name. Returns the rest of `area`.
fn draw_players(c: &mut Canvas, ui: &mut Controls<Button>, area: Rect, profile: &Profile) -> Rect {
    let (columns, rows) = if c.unit.is_portrait { (3, 4) } else { (6, 2) };
    let players = profile.players().present().take(columns * rows);
    let count = players.clone().count();
    let [names, rest] = c.rows(area, 10.0, [Span::Pixels(c.button_column_height(count.div_ceil(columns))), Span::REST]);
    for (index, player) in players.enumerate() {
        let cell = c.grid_cell(names, 6.0, columns, count, index);
        ui.list_row(c, cell, Button::Pick(player.id));
        c.text(cell.inset(c.px(6.0), 0), text::entered_name(&player.name), LABEL.colored(GOLD));
    }
    rest
}

impl Scene for NameEntry {
    type Button = Button;
    const SCREEN: Screen = Screen::NameEntry;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back), (Action::Pause, Button::Done)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Done);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let done = Choice::new(Button::Done, Icon::Check, text::DONE).primary();
        let remove = Choice::new(Button::Remove, Icon::Cross, text::REMOVE);
        let cancel = Choice::worded(Button::Cancel, text::CANCEL);
        let (title, about, choices): (_, &dyn Display, &[_]) = match &self.purpose {
            Purpose::Score { game, rank } => {
                let is_best = game.session.summary(profile).is_new_best;
                (text::YOUR_NAME, &text::placed(*rank, game.game().score(), is_best), &[done])
            }
            Purpose::Share(_) => (text::YOUR_NAME, &text::NAME_TO_SHARE, &[back(Button::Cancel), done]),
            Purpose::Entry(entry) => (text::RENAME_ENTRY, &text::score_and_date(entry), &[cancel, remove, done]),
            Purpose::Player(Some(_)) if profile.has_company() => {
                (text::EDIT, &text::REMOVAL_KEEPS, &[cancel, remove, done])
            }
            Purpose::Player(Some(_)) => (text::YOUR_NAME, &"", &[cancel, done]),
            Purpose::Player(None) => (text::ADD_PLAYER, &text::OWN_PROGRESS, &[back(Button::Cancel), done]),
            Purpose::Difficulty { rules, .. } => {
                let save = Choice { label: text::SAVE, ..done };
                (text::NAME_DIFFICULTY, &modes::name(rules.mode()), &[back(Button::Cancel), save])
            }
        };
        let [body, buttons] = c.page(title, 620.0);
        let inside = c.padded_panel(body);
        let spans = [Span::Units(34.0), Span::Units(58.0), Span::REST, Span::BUTTON];
        let [heading, line, mut keys, tools] = c.rows(inside, 10.0, spans);
        c.text(heading, if self.is_taken(profile) { &text::NAME_IS_TAKEN } else { about }, HEADING.colored(GOLD));
        if profile.has_company() && matches!(self.purpose, Purpose::Score { .. } | Purpose::Entry(_)) {
            keys = draw_players(c, ui, keys, profile);
        }
        self.line.draw(c, line);
        let columns = if c.unit.is_portrait { 5 } else { 10 };
        ui.keys(c, keys, columns, self.letters(), |index| Button::Key(PadKey::Letter(index)));
        let editing = [
            Choice::new(Button::Key(PadKey::Shift), Icon::Shift, ""),
            Choice::worded(Button::Key(PadKey::Script), SCRIPTS[cycle(self.script, 1, SCRIPTS.len())].0),
            Choice::worded(Button::Key(PadKey::Space), text::SPACE),
            Choice::new(Button::Key(PadKey::Erase), Icon::Erase, text::ERASE),
        ];
        ui.button_row(c, tools, &editing);
        if c.device.is_pad() {
            let line = [(Action::Confirm, text::SELECT), (Action::Back, text::ERASE), (Action::Pause, text::DONE)];
            prompts::draw(c, profile.settings(), line);
        }
        ui.button_row(c, buttons, choices);
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        match (button, &self.purpose) {
            (Button::Key(key), _) => self.press_key(key, cx.feedback),
            (Button::Back, _) if cx.view.device.is_pad() => self.press_key(PadKey::Erase, cx.feedback),
            (Button::Back, Purpose::Score { .. }) => return self.finish(None, cx),
            (Button::Pick(id), _) => return self.finish(cx.profile.players().get(id).map(|it| it.name.clone()), cx),
            (Button::Remove, Purpose::Player(Some(player))) => {
                cx.profile.remove_player(player.id);
                cx.notify(text::player_removed(&player.name));
                return Some(Request::Back);
            }
            (Button::Remove, Purpose::Entry(entry)) => {
                return Some(Request::Replace(Confirm::Removal(entry.clone()).boxed()));
            }
            (Button::Back | Button::Cancel | Button::Remove, _) => return Some(Request::Back),
            (Button::Done, _) if self.is_refused(cx.profile) => {
                self.line.selected = !self.line.text.is_empty();
                cx.feedback.play(Sound::Illegal);
            }
            (Button::Done, _) => {
                cx.feedback.play(Sound::MenuSelect);
                return self.finish(self.name(), cx);
            }
        }
        None
    }

    fn has_own_sound(&self, button: Button) -> bool {
        matches!(button, Button::Key(_) | Button::Done)
    }

    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        // Emoji come in color fonts, which the game cannot draw.
        if matches!(input, Input::Text('\u{1f000}'..='\u{1faff}' | '\u{fe0f}')) {
            cx.feedback.play(Sound::Illegal);
            return Intercept::Taken;
        }
        // Space also pops, and a player who is still hammering it must not wipe out their name.
        Intercept::taken_if((input == Input::Text(' ') && self.line.selected) || self.line.take(input))
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let Purpose::Difficulty { saving, .. } = &mut self.purpose else { return None };
        cx.has_saved(saving).then_some(Request::BackToMode)
    }

    fn game(&self) -> Option<&LiveGame> {
        if let Purpose::Score { game, .. } = &self.purpose { Some(game) } else { None }
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        if let Purpose::Score { game, .. } = &mut self.purpose { Some(game) } else { None }
    }

    fn into_game(self) -> Option<Box<LiveGame>> {
        if let Purpose::Score { game, .. } = self.purpose { Some(game) } else { None }
    }
}

#[cfg(test)]
mod tests;
