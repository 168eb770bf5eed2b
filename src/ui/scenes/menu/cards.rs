//! One card for each way to play.

use crate::frame::{Art, Icon, Rect};
use crate::input::Device;
use crate::rules::{Board, Mode};
use crate::session::Profile;
use crate::store::{Difficulty, SavedGame, Slot};
use crate::ui::field::Grid;
use crate::ui::kit::style::{CAPTION, GOLD, HEADING, INK, LABEL, NOTE, SMALL_LABEL};
use crate::ui::kit::{Canvas, Choice, Controls, Span, Tone};
use crate::ui::modes::{self, Info};
use crate::ui::text::Label;
use crate::ui::{field, text};
use jiff::civil::Date;
use std::fmt::Display;

const PADDING: f32 = 11.0;
const CONTINUE_PADDING: f32 = 6.0;
/// The name, two lines about it and the best score.
const WORDS_HEIGHT: f32 = 66.0;
/// With room for a picture this tall above its words, a card has it there, and otherwise beside them.
const BANNER_HEIGHT: f32 = 56.0;
/// The name, and Continue under it.
const SAVED_HEIGHT: f32 = 75.0;
/// A card's two buttons.
const PAIR: [Span; 2] = [Span::Share(1.3), Span::REST];

pub struct Card {
    pub slot: Slot,
    /// As wide as the widest card. A narrower one shows its left part.
    picture: Board,
}

/// What every card has.
struct Parts {
    /// Its head, the line under that, and its buttons.
    rows: [Rect; 3],
    play: Choice<Button>,
}

impl Card {
    pub fn all() -> Vec<Card> {
        Slot::all().map(|slot| Card { slot, picture: field::picture(&modes::of(slot).picture) }).collect()
    }

    /// The button that starts it, or carries on with it.
    pub fn main_button(&self, profile: &Profile) -> Button {
        match self.slot {
            Slot::Mode(_) if profile.save(self.slot).is_some() => Button::Resume(self.slot),
            Slot::Mode(mode) => Button::Play(mode),
            Slot::Puzzle => Button::Puzzle,
            Slot::Daily => Button::Daily,
        }
    }

    pub fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, rect: Rect, today: Date, profile: &Profile) {
        c.panel(rect);
        let spans = [Span::REST, Span::Units(38.0), Span::BUTTON];
        let rows = c.rows(rect.grow(-c.px(PADDING)), 3.0, spans);
        let main = self.main_button(profile);
        // With keys or a pad the gold follows the focus, or two buttons would look chosen.
        let is_gold = if c.device == Device::Mouse { profile.suggested() == self.slot } else { ui.focus == Some(main) };
        let parts = Parts { rows, play: Choice::new(main, Icon::Play, text::PLAY).primary_if(is_gold) };
        match self.slot {
            Slot::Mode(mode) => self.draw_mode(c, ui, parts, mode, profile),
            Slot::Puzzle => self.draw_puzzles(c, ui, parts, profile),
            Slot::Daily => self.draw_daily(c, ui, parts, today, profile),
        }
    }

    fn draw_mode(&self, c: &mut Canvas, ui: &mut Controls<Button>, parts: Parts, mode: Mode, profile: &Profile) {
        let Parts { rows: [head, middle, buttons], play } = parts;
        let Difficulty { name, rules } = profile.difficulty(mode);
        let (label, rival) = (Label::difficulty(name, rules), modes::versus::rival_of(rules));
        match (profile.save(self.slot), rival) {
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
        match rival {
            Some(_) => ui.stepper(c, middle, middle, Button::Difficulty(mode), text::against_computer(label)),
            None => ui.stepper(c, middle, middle, Button::Difficulty(mode), label),
        }
        let start = match profile.save(self.slot) {
            Some(_) => Choice::worded(Button::Play(mode), text::NEW_GAME),
            None => play,
        };
        let [main, custom] = c.columns(buttons, 7.0, PAIR);
        ui.button(c, main, start);
        ui.button(c, custom, Choice::new(Button::Custom(mode), Icon::Sliders, text::CUSTOM));
    }

    fn draw_puzzles(&self, c: &mut Canvas, ui: &mut Controls<Button>, parts: Parts, profile: &Profile) {
        let Parts { rows: [head, middle, buttons], play } = parts;
        let (earned, all) = profile.standing().total();
        let stars = text::lazy(|f| match earned {
            0 if profile.suggested() == self.slot => text::START_HERE.fmt(f),
            _ => text::stars_of(earned, all).fmt(f),
        });
        self.draw_head(c, head, Some(stars));
        let (next, is_saved) = (profile.puzzle_to_play(), profile.saved_puzzle().is_some());
        match next {
            Some(puzzle) => drop(c.text(middle, text::puzzle_name(puzzle), LABEL)),
            None if is_saved => {}
            None => c.labelled(middle, Some(Icon::Trophy), text::ALL_STARS, LABEL),
        }
        let [go, map] = c.columns(buttons, 7.0, PAIR);
        ui.button(c, go, Choice { label: if is_saved { text::CONTINUE } else { text::PLAY }, ..play });
        ui.button(c, map, Choice::new(Button::PuzzleMap, Icon::Map, text::MAP));
    }

    fn draw_daily(&self, c: &mut Canvas, ui: &mut Controls<Button>, parts: Parts, today: Date, profile: &Profile) {
        let Parts { rows: [head, middle, buttons], play } = parts;
        let best = profile.day(today).map(|day| text::best(day.best.score));
        self.draw_head(c, head, best);
        match profile.streak(today) {
            0 => c.labelled(middle, Some(Icon::Calendar), text::short_date(today), LABEL),
            days => drop(c.text(middle, format_args!("{} · {}", text::short_date(today), text::streak(days)), LABEL)),
        }
        let [main, calendar] = c.columns(buttons, 7.0, PAIR);
        match profile.daily_save(today) {
            Some(save) => draw_continue(c, ui, main, play, text::score_so_far(save.replay.score)),
            None => ui.button(c, main, play),
        }
        ui.button(c, calendar, Choice::worded(Button::Calendar, text::CALENDAR));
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
        let in_full = text::lazy(|f| match Mode::SCORED.contains(&save.mode()) {
            true => write!(f, "{label} · {}", text::number(save.replay.score)),
            false => label.fmt(f),
        });
        if c.measure(&in_full, CAPTION) <= button.w - 2 * c.px(CONTINUE_PADDING) {
            draw_continue(c, ui, button, play, in_full);
        } else {
            draw_continue(c, ui, button, play, label);
        }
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Play(Mode),
    Resume(Slot),
    Difficulty(Mode),
    Custom(Mode),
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
