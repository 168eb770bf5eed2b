//! The first screen: a card for each way to play, and the way to everything else.

use super::custom::Custom;
use super::daily::{self, Daily};
use super::how_to::HowTo;
use super::ladder::Ladder;
use super::number_entry::NumberEntry;
use super::puzzle_map::PuzzleMap;
use super::records::Records;
use super::settings::Settings;
use super::top_ten::TopTen;
use crate::rules::versus::Skill;
use crate::session::NewGame;
use crate::store::{Difficulty, SavedGame, Slot};
use crate::ui::field::{self, Grid};
use crate::ui::modes::{self, Info};
use crate::ui::scene::*;
use crate::ui::text::{self, Label};
use jiff::civil::Date;

const LOGO_SHAPE: (i32, i32) = (32, 9);
/// A card gains nothing from being taller.
const TALLEST_CARD: f32 = 290.0;
const STRIP_HEIGHT: f32 = 104.0;
const GAP: f32 = 10.0;

pub struct Menu {
    cards: Vec<Card>,
    today: Date,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Play(Mode),
    Resume(Slot),
    Difficulty(Mode),
    Custom(Mode),
    Ladder,
    /// The unfinished one, or the next.
    Puzzle,
    PuzzleMap,
    Daily,
    Calendar,
    TopTen,
    Records,
    GameNumber,
    HowTo,
    Settings,
    Quit,
}

impl Menu {
    pub fn new(profile: &Profile) -> Menu {
        let card = |slot| Card { slot, picture: field::picture(&modes::of(slot).picture) };
        Menu { cards: Slot::all().map(card).collect(), today: profile.calendar.today() }
    }
}

fn draw_logo(c: &mut Canvas, area: Rect) {
    let width = (area.h * LOGO_SHAPE.0 / LOGO_SHAPE.1).min(area.w).min(c.px(520.0));
    c.sprite(area.centered(width, width * LOGO_SHAPE.1 / LOGO_SHAPE.0), Art::Logo, 1.0);
}

/// In place of the logo, for as long as the file is broken.
fn draw_config_error(c: &mut Canvas, area: Rect, error: &str) {
    c.panel(area);
    c.rim(area, RED);
    let [heading, detail] = c.rows(area.inset(c.px(16.0), c.px(5.0)), 0.0, [Span::Units(28.0), Span::REST]);
    c.labelled(heading, Some(Icon::Warning), text::CONFIG_BROKEN, LABEL.colored(RED).left());
    c.paragraph(detail, error, NOTE.colored(INK).left());
}

impl Scene for Menu {
    type Button = Button;
    const SCREEN: Screen = Screen::Menu;
    const REVEALS_ON_FOCUS: bool = true;

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        c.sky = Sky::DUSK;
        let Some((daily, others)) = self.cards.split_last() else { return };
        let (count, content, error) = (others.len(), c.content(), profile.config_error());
        let columns = if content.w < c.px(640.0) { 2 } else { 3 };
        let button_rows = if c.unit.is_portrait { 2 } else { 1 };
        let (buttons, strip) = (c.button_column_height(button_rows), c.px(STRIP_HEIGHT));
        // The daily board is a strip: beside the logo, or upright under it. There a short window has less logo.
        let spare = if error.is_some() { strip } else { (content.h - c.px(780.0)).clamp(c.px(36.0), strip) };
        let above = if c.unit.is_portrait { strip + c.px(GAP) + spare } else { strip };
        let room = content.h - buttons - above - c.px(2.0 * GAP);
        let cards = room.min(c.px(TALLEST_CARD * count.div_ceil(columns) as f32));
        let [top, cards, buttons] = c.rows(content, GAP, [Span::REST, Span::Pixels(cards), Span::Pixels(buttons)]);
        let beside = if error.is_some() { Span::Share(0.5) } else { Span::Units(500.0) };
        let [top, mut rest] =
            c.lengthwise(top, GAP, [Span::REST, if c.unit.is_portrait { Span::Pixels(strip) } else { beside }]);
        match error {
            Some(error) => draw_config_error(c, top, error),
            None => draw_logo(c, top),
        }
        for (index, card) in others.iter().enumerate() {
            card.draw(c, ui, c.grid_cell(cards, GAP, columns, count, index), self.today, profile);
        }
        daily.draw(c, ui, rest.cut_bottom(strip), self.today, profile);
        let choices = [
            Choice::new(Button::TopTen, Icon::Trophy, text::TOP_10),
            Choice::new(Button::Records, Icon::Chart, text::RECORDS),
            Choice::new(Button::GameNumber, Icon::Number, text::GAME_NUMBER),
            Choice::new(Button::HowTo, Icon::Question, text::HOW_TO_PLAY),
            Choice::new(Button::Settings, Icon::Sliders, text::SETTINGS),
            Choice::new(Button::Quit, Icon::Power, text::QUIT),
        ];
        // A page is left by closing its tab.
        ui.button_rows(c, buttons, button_rows, &choices[..choices.len() - usize::from(profile.page.is_some())]);
        prompts::draw(c, profile.settings(), [(Action::Confirm, text::SELECT)]);
        c.wake_at(c.now.after(profile.calendar.until_midnight().as_secs_f32() + 0.1));
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Play(mode) => Request::Start(NewGame::fresh(mode)),
            Button::Resume(slot) => Request::Resume(slot),
            Button::Difficulty(mode) => {
                let (all, chosen) = (cx.profile.config().difficulties(mode), cx.profile.difficulty(mode));
                let is_locked =
                    |name: &str| Skill::ALL.into_iter().any(|it| it.key() == name && !cx.profile.is_open(it));
                let opened = cx.profile.opened(None);
                let is_open = |it: &Difficulty| opened.has(it) && (mode != Mode::Versus || !is_locked(&it.name));
                let all: Vec<_> = all.iter().filter(|&it| it == chosen || is_open(it)).collect();
                let index = all.iter().position(|&difficulty| difficulty == chosen).unwrap_or(0);
                let name = all[cycle(index, gesture.step(), all.len())].name.clone();
                cx.profile.choose(mode, &name);
                return None;
            }
            Button::Puzzle if cx.profile.saved_puzzle().is_some() => Request::Resume(Slot::Puzzle),
            Button::Puzzle => match cx.profile.puzzle_to_play() {
                Some(puzzle) => Request::Start(NewGame::Puzzle(puzzle.board.clone())),
                None => open(PuzzleMap::new(None, cx.profile)),
            },
            Button::Custom(mode) => open(Custom::new(mode, cx.profile)),
            Button::Ladder => open(Ladder),
            Button::PuzzleMap => open(PuzzleMap::new(None, cx.profile)),
            Button::Daily => daily::play(self.today, cx.profile),
            Button::Calendar => open(Daily::new(None, cx.profile)),
            Button::TopTen => open(TopTen::new(cx.profile)),
            Button::Records => open(Records::new(cx.profile)),
            Button::GameNumber => open(NumberEntry::new(cx.profile)),
            Button::HowTo => open(HowTo::new(cx.profile)),
            Button::Settings => open(Settings::default()),
            Button::Quit => Request::Quit,
        })
    }

    fn first_focus(&self, profile: &Profile, _: Device) -> Option<Button> {
        self.cards.iter().find(|card| card.slot == profile.suggested()).map(|card| card.main_button(profile))
    }

    /// The player may be back from editing the config, or from another copy of the game.
    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.reload_config();
        cx.profile.reload_data();
        if let Some(error) = cx.profile.config_error() {
            cx.notices.withdraw(&text::config_not_used(error), cx.view.now);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        self.today = cx.profile.calendar.today();
        None
    }
}

const PADDING: f32 = 11.0;
const CONTINUE_PADDING: f32 = 6.0;
/// The name, two lines about it and the best score.
const WORDS_HEIGHT: f32 = 66.0;
/// With room for a picture this tall above its words, a card has it there, and otherwise beside them.
const BANNER_HEIGHT: f32 = 56.0;
/// The name, and Continue under it.
const SAVED_HEIGHT: f32 = 75.0;

struct Card {
    slot: Slot,
    /// As wide as the widest card. A narrower one shows its left part.
    picture: Board,
}

impl Card {
    /// The button that starts it, or carries on with it.
    fn main_button(&self, profile: &Profile) -> Button {
        match self.slot {
            Slot::Mode(_) if profile.save(self.slot).is_some() => Button::Resume(self.slot),
            Slot::Mode(mode) => Button::Play(mode),
            Slot::Puzzle => Button::Puzzle,
            Slot::Daily => Button::Daily,
        }
    }

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, rect: Rect, today: Date, profile: &Profile) {
        c.panel(rect);
        let mut inside = rect.grow(-c.px(PADDING));
        let [head, middle, buttons] = if self.slot == Slot::Daily {
            let [middle, buttons] =
                c.rows(inside.cut_right(inside.w.min(c.px(230.0))), 3.0, [Span::REST, Span::BUTTON]);
            inside.cut_right(c.px(GAP));
            [inside, middle, buttons]
        } else {
            c.rows(inside, 3.0, [Span::REST, Span::Units(38.0), Span::BUTTON])
        };
        let ([left, right], main) =
            (c.columns(buttons, 7.0, [Span::Share(1.3), Span::REST]), self.main_button(profile));
        // With keys or a pad the gold follows the focus, or two buttons would look chosen.
        let is_gold = if c.device == Device::Mouse { profile.suggested() == self.slot } else { ui.focus == Some(main) };
        let play = Choice::new(main, Icon::Play, text::PLAY).primary_if(is_gold);
        match self.slot {
            Slot::Mode(mode) => {
                let start = self.draw_mode(c, ui, [head, middle], play, profile);
                ui.button(c, left, start);
                let more = match mode == Mode::Versus {
                    true => Choice::new(Button::Ladder, Icon::Map, text::RIVALS),
                    false => Choice::new(Button::Custom(mode), Icon::Sliders, text::CUSTOM),
                };
                ui.button(c, right, more);
            }
            Slot::Puzzle => {
                let ((earned, all), is_saved) = (profile.standing().total(), profile.saved_puzzle().is_some());
                let is_new = earned == 0 && profile.suggested() == self.slot;
                let stars: &dyn Display = if is_new { &text::START_HERE } else { &text::stars_of(earned, all) };
                self.draw_head(c, head, Some(stars));
                match profile.puzzle_to_play() {
                    Some(puzzle) => drop(c.text(middle, text::puzzle_name(puzzle), LABEL)),
                    None if is_saved => {}
                    None => c.labelled(middle, Some(Icon::Trophy), text::ALL_STARS, LABEL),
                }
                ui.button(c, left, Choice { label: if is_saved { text::CONTINUE } else { text::PLAY }, ..play });
                ui.button(c, right, Choice::new(Button::PuzzleMap, Icon::Map, text::MAP));
            }
            Slot::Daily => {
                if head.w > c.px(200.0) {
                    self.draw_head(c, head, profile.day(today).map(|day| text::best(day.best.score)));
                }
                match (text::short_date(today), profile.streak(today)) {
                    (date, 0) => {
                        let size = text::board_size(crate::coach::daily_rules(today).1);
                        c.labelled(middle, Some(Icon::Calendar), format_args!("{date} · {size}"), LABEL)
                    }
                    (date, days) => drop(c.text(middle, format_args!("{date} · {}", text::streak(days)), LABEL)),
                }
                match profile.daily_save(today) {
                    Some(save) => draw_continue(c, ui, left, play, text::score_so_far(save.replay.score)),
                    None => ui.button(c, left, play),
                }
                ui.button(c, right, Choice::worded(Button::Calendar, text::CALENDAR));
            }
        }
    }

    /// Returns the button for a new game.
    fn draw_mode(
        &self,
        c: &mut Canvas,
        ui: &mut Controls<Button>,
        [head, middle]: [Rect; 2],
        play: Choice<Button>,
        profile: &Profile,
    ) -> Choice<Button> {
        let (mode, save) = (self.slot.mode(), profile.save(self.slot));
        let Difficulty { name, rules } = profile.difficulty(mode);
        let (label, rival) = (Label::difficulty(name, rules), modes::versus::rival_of(rules));
        match (save, rival) {
            (Some(save), _) => self.draw_saved(c, ui, head, play, save),
            (None, Some(rival)) => {
                let wins = Some(profile.wins_against(rival)).filter(|&wins| wins > 0);
                self.draw_head(c, head, wins.map(text::match_wins));
            }
            (None, None) => {
                let best = profile.scores().table(rules).and_then(|table| table.entries.first());
                self.draw_head(c, head, best.map(|it| text::best(it.score)));
            }
        }
        ui.stepper(c, middle, middle, Button::Difficulty(mode), label);
        save.map_or(play, |_| Choice::worded(Button::Play(mode), text::NEW_GAME))
    }

    /// Continue takes the place of the pitch, which leaves the rest of the card to a new game.
    fn draw_saved(
        &self,
        c: &mut Canvas,
        ui: &mut Controls<Button>,
        head: Rect,
        play: Choice<Button>,
        save: &SavedGame,
    ) {
        let [well, words] = split_head(c, head, SAVED_HEIGHT);
        self.draw_picture(c, well);
        let words = words.centered(words.w, words.h.min(c.px(SAVED_HEIGHT)));
        let [title, button] = c.rows(words, 2.0, [Span::REST, Span::BUTTON]);
        c.text(title, modes::name(save.mode()), HEADING.left());
        // The save need not be of the difficulty that the selector is at.
        let label = Label::difficulty(&save.difficulty, &save.replay.setup.rules);
        let with_score = format_args!("{label} · {}", text::number(save.replay.score));
        let fits = c.measure(with_score, CAPTION) <= button.w - 2 * c.px(CONTINUE_PADDING);
        let about: &dyn Display = if fits && Mode::SCORED.contains(&save.mode()) { &with_score } else { &label };
        draw_continue(c, ui, button, play, about);
    }

    fn draw_picture(&self, c: &mut Canvas, well: Rect) {
        c.well(well);
        let (inside, board) = (well.grow(-c.px(4.0)), &self.picture);
        let rows = i32::from(board.height());
        let cell = (inside.h / rows).min(inside.w / 4).clamp(1, c.px(44.0));
        let columns = (inside.w / cell).min(board.width().into());
        let grid = Grid { rect: { inside }.cut_bottom(cell * rows).centered(cell * columns, cell * rows), cell };
        for (pos, color) in board.blocks().filter(|(pos, _)| i32::from(pos.col) < columns) {
            c.sprite(grid.cell_rect(pos), Art::Block(color), 1.0);
        }
        (modes::of(self.slot).draw_over_picture)(c, grid, board);
    }

    fn draw_head(&self, c: &mut Canvas, head: Rect, best: Option<impl Display>) {
        let &Info { name, pitch, .. } = modes::of(self.slot);
        let [well, words] = split_head(c, head, WORDS_HEIGHT);
        // An enormous score takes the picture's room.
        let words = if best.as_ref().is_some_and(|best| c.measure(best, SMALL_LABEL) > words.w * 6 / 5) {
            head
        } else {
            self.draw_picture(c, well);
            words
        };
        let words = words.centered(words.w, words.h.min(c.px(WORDS_HEIGHT)));
        let [title, about, record] = c.rows(words, 0.0, [Span::Units(28.0), Span::REST, Span::REST]);
        c.text(title, name, HEADING.left());
        match best {
            // On a narrow card the pitch gives way, as whoever has a score knows the game.
            Some(best) if c.measure(pitch, NOTE) > about.w => {
                c.text(about, best, SMALL_LABEL.colored(GOLD).left());
            }
            Some(best) => {
                c.text(about, pitch, NOTE.left());
                c.text(record, best, SMALL_LABEL.colored(GOLD).left());
            }
            None => c.paragraph(Rect { h: 2 * c.line_height(NOTE), ..about }, pitch, NOTE.left()),
        }
    }
}

/// The places of the picture and of words that are `height` tall.
fn split_head(c: &Canvas, head: Rect, height: f32) -> [Rect; 2] {
    if head.h >= c.px(WORDS_HEIGHT + BANNER_HEIGHT) {
        c.rows(head, 6.0, [Span::REST, Span::Units(height)])
    } else {
        c.columns(head, 10.0, [Span::Pixels(head.h.min(head.w / 3)), Span::REST])
    }
}

/// With a line on the save under its label.
fn draw_continue(c: &mut Canvas, ui: &mut Controls<Button>, rect: Rect, play: Choice<Button>, save: impl Display) {
    let (face, color) = ui.button_face(c, rect, play.button, play.tone);
    let [top, under] = c.rows(face.inset(c.px(CONTINUE_PADDING), c.px(3.0)), 0.0, [Span::Share(1.3), Span::REST]);
    let icon = play.icon.filter(|_| c.measure_labelled(play.icon, text::CONTINUE, LABEL) <= top.w);
    c.labelled(top, icon, text::CONTINUE, LABEL.colored(color));
    c.text(under, save, CAPTION.colored(if play.tone == Tone::Primary { color } else { INK.faded(0.8) }));
}
