//! Makes a difficulty out of the one chosen in the menu, or edits one of the player's own.

use super::confirm::Confirm;
use super::name_entry::NameEntry;
use crate::replay::Setup;
use crate::rules::{Color, Command, Game, GameNumber, Rules};
use crate::session::{NewGame, Saving, is_own};
use crate::store::{Difficulty, DifficultyEdit, rule_value, with_rule_value};
use crate::ui::field::{self, BORDER, Grid};
use crate::ui::modes::{self, Dial, Measure, Playable};
use crate::ui::scene::*;
use crate::ui::text::{self, Label};

const DIAL_HEIGHT: f32 = 42.0;
const NOTE_HEIGHT: f32 = 40.0;

pub struct Custom {
    base: Difficulty,
    is_own: bool,
    /// Each dial's value in `base`, and now.
    first_values: Vec<u32>,
    values: Vec<u32>,
    rules: Rules,
    preview: Game,
    /// What Play would save the values as. None if a difficulty has them already.
    name_to_save: Option<String>,
    saving: Option<Saving>,
    /// Once the values are saved.
    will_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// By its place.
    Dial(usize),
    Back,
    Delete,
    SaveAs,
    Save,
    Play,
}

impl Custom {
    pub fn new(mode: Mode, profile: &Profile) -> Custom {
        let base = profile.difficulty(mode).clone();
        let (values, preview) = (values_of(&base.rules), preview_of(&base.rules));
        Custom {
            is_own: is_own(&base),
            rules: base.rules.clone(),
            base,
            first_values: values.clone(),
            values,
            preview,
            name_to_save: None,
            saving: None,
            will_play: false,
        }
    }

    /// The difficulty that has the values on show: the one that it began with, before any other.
    fn same_as<'a>(&'a self, profile: &'a Profile) -> Option<&'a Difficulty> {
        let others = profile.config().difficulties(self.rules.mode());
        [&self.base].into_iter().chain(others).find(|it| it.rules == self.rules)
    }

    /// Only Save writes over a difficulty. Play makes a new one.
    fn save(&mut self, profile: &mut Profile) {
        let rules = self.rules.clone();
        let edit = match self.name_to_save.clone().filter(|_| self.will_play) {
            Some(name) => DifficultyEdit::Add(Difficulty { name, rules }),
            None => {
                DifficultyEdit::Change { old: self.base.rules.clone(), new: Difficulty { rules, ..self.base.clone() } }
            }
        };
        self.saving = Some(profile.edit_difficulty(edit));
    }

    /// The player may yet turn back from a new game, and then finds the difficulty that is now chosen.
    fn start(&mut self, profile: &Profile) -> Request {
        let mode = self.rules.mode();
        *self = Custom::new(mode, profile);
        Request::Start(NewGame::fresh(mode))
    }

    /// Returns whether it moved.
    fn turn(&mut self, index: usize, step: i8) -> bool {
        let (dial, before) = (&modes::info(self.rules.mode()).dials[index], self.values[index]);
        let mut value = dial.turned(before, step);
        if dial.key == "max_colors" && step < 0 && before as usize == Color::ALL.len() {
            // Whoever wants a cap at all wants a low one.
            value = value.min(rule_value(&self.rules, "colors").unwrap_or(value));
        }
        self.rules = rules_with(&self.rules, dial.key, value, &self.base.rules);
        (self.values, self.preview) = (values_of(&self.rules), preview_of(&self.rules));
        self.values[index] != before
    }

    fn draw_dials(&self, c: &mut Canvas, ui: &mut Controls<Button>, area: Rect) {
        for (index, (dial, &value)) in modes::info(self.rules.mode()).dials.iter().zip(&self.values).enumerate() {
            let (row, button) = (area.row(index, self.values.len(), 0), Button::Dial(index));
            let [_, label, slot] = c.columns(row, 4.0, [Span::Units(8.0), Span::REST, Span::Units(144.0)]);
            let is_idle = dial.key == "levels_per_color"
                && rule_value(&self.rules, "colors") == rule_value(&self.rules, "max_colors");
            match dial.measure {
                _ if is_idle => _ = c.text(slot, text::NONE, LABEL.colored(SOFT.faded(0.5))),
                Measure::Count => ui.stepper(c, row, slot, button, text::number(value.into())),
                Measure::PairPoints => ui.stepper(c, row, slot, button, 2u32.saturating_sub(value).pow(2)),
                Measure::Percent => ui.stepper(c, row, slot, button, text::percentage(value)),
                Measure::Seconds => ui.stepper(c, row, slot, button, text::millis(value * 1000)),
                Measure::Millis => ui.stepper(c, row, slot, button, text::millis(value)),
                Measure::Switch => {
                    ui.list_row(c, row, button);
                    c.switch(slot, value > 0, if value > 0 { text::ON } else { text::OFF });
                }
            }
            let color = if value == self.first_values[index] { INK } else { GOLD };
            c.text(label, dial.label, LABEL.colored(if is_idle { SOFT.faded(0.5) } else { color }).left());
        }
    }
}

impl Scene for Custom {
    type Button = Button;
    const SCREEN: Screen = Screen::Custom;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const FIRST_FOCUS: Option<Button> = Some(Button::Dial(0));

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let Difficulty { name, rules } = &self.base;
        let (mode, label) = (modes::name(rules.mode()), Label::difficulty(name, rules));
        let label: &dyn Display = if self.is_own { &label } else { &text::CUSTOM };
        let [body, buttons] = c.page(format_args!("{mode} · {label}"), 860.0);
        let inside = c.padded_panel(body);
        let [preview, controls] = if c.unit.is_portrait {
            let height = DIAL_HEIGHT * self.values.len() as f32 + NOTE_HEIGHT;
            c.rows(inside, 10.0, [Span::REST, Span::Units(height)])
        } else {
            c.columns(inside, 16.0, [Span::REST, Span::Share(1.4)])
        };
        draw_preview(c, preview, modes::playable(&self.preview));
        let [rows, mut note] = c.rows(controls, 0.0, [Span::REST, Span::Units(NOTE_HEIGHT)]);
        self.draw_dials(c, ui, rows);
        note.cut_top(c.px(4.0));
        let [top, under] = c.rows(note, 0.0, [Span::REST; 2]);
        (modes::info(rules.mode()).draw_custom_note)(c, top, rules);
        match &self.name_to_save {
            Some(name) => c.text(under, text::play_saves_as(name), NOTE.colored(GOLD)),
            None => c.text(under, text::MORE_IN_CONFIG, NOTE),
        };

        let save_as = Choice::new(Button::SaveAs, Icon::Edit, text::SAVE_AS);
        let play = Choice::new(Button::Play, Icon::Play, text::PLAY).primary();
        if self.is_own {
            let delete = Choice::new(Button::Delete, Icon::Cross, text::DELETE);
            let save = Choice::new(Button::Save, Icon::Check, text::SAVE);
            ui.button_row(c, buttons, &[back(Button::Back), delete, save_as, save, play]);
        } else {
            ui.button_row(c, buttons, &[back(Button::Back), save_as, play]);
        }
        menu_prompts(c, profile);
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::Dial(index) => {
                let has_moved = self.turn(index, gesture.step());
                cx.feedback.play(if has_moved { Sound::MenuMove } else { Sound::Illegal });
                let free_name = || text::free_name(cx.profile.config(), self.rules.mode()).to_string();
                self.name_to_save = self.same_as(cx.profile).is_none().then(free_name);
            }
            Button::Save | Button::Play if self.saving.is_some() => {}
            Button::Play if self.name_to_save.is_none() => {
                let same = self.same_as(cx.profile).unwrap_or(&self.base).clone();
                cx.profile.choose(same.rules.mode(), &same.name);
                return Some(self.start(cx.profile));
            }
            Button::Save | Button::Play => {
                self.will_play = button == Button::Play;
                self.save(cx.profile);
            }
            Button::SaveAs => return Some(open(NameEntry::for_difficulty(self.rules.clone(), cx.profile))),
            Button::Delete => return Some(open(Confirm::Deletion(self.base.clone()))),
            Button::Back if self.values != self.first_values && self.saving.is_none() => {
                return Some(open(Confirm::Discard));
            }
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn has_own_sound(&self, button: Button) -> bool {
        matches!(button, Button::Dial(_))
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        cx.has_saved(&mut self.saving)
            .then(|| if self.will_play { self.start(cx.profile) } else { Request::BackToMode })
    }
}

const FACTS_HEIGHT: f32 = 88.0;

/// A game of these rules, to show what they are like.
fn preview_of(rules: &Rules) -> Game {
    let mut game = Setup::new(rules.clone(), GameNumber(1)).start();
    if modes::info(rules.mode()).starts_empty {
        (0..rules.size().0 / 2).for_each(|_| drop(game.apply(Command::Send)));
    }
    game
}

fn draw_preview(c: &mut Canvas, area: Rect, game: &dyn Playable) {
    let [picture, facts] = if c.unit.is_portrait {
        c.columns(area, 12.0, [Span::REST; 2])
    } else {
        c.rows(area, 10.0, [Span::REST, Span::Units(FACTS_HEIGHT)])
    };
    let grid = Grid::fit(game.board(), picture.grow(-c.px(BORDER)));
    field::frame(c, grid.rect, None);
    field::still(c, game.board(), grid);

    let facts = facts.centered(facts.w, c.px(FACTS_HEIGHT));
    c.well(facts);
    game.draw_facts(c, facts.inset(c.px(8.0), c.px(5.0)));
}

impl Dial {
    /// The next round value up or down, whether or not the rules allow it.
    fn turned(&self, value: u32, step: i8) -> u32 {
        let stride = |from: u32| 10u32.pow(from.max(10).ilog10() - 1).max(self.least_step);
        let step = if self.measure == Measure::PairPoints { -step } else { step };
        match value.checked_sub(1) {
            _ if self.measure == Measure::Switch => u32::from(value == 0),
            _ if step > 0 => (value - value % stride(value)).saturating_add(stride(value)),
            Some(under) => under - under % stride(under),
            None => 0,
        }
    }
}

fn values_of(rules: &Rules) -> Vec<u32> {
    modes::info(rules.mode()).dials.iter().map(|dial| rule_value(rules, dial.key).unwrap_or_default()).collect()
}

/// With `key` at `value`, or as near as is allowed. A rule that would overrule it gives way.
fn rules_with(rules: &Rules, key: &str, value: u32, base: &Rules) -> Rules {
    let rules = with_rule_value(rules, key, value).unwrap_or_else(|| rules.clone());
    let give_way =
        |other, from, to: fn(u32, u32) -> u32| with_rule_value(&rules, other, to(rule_value(from, other)?, value));
    let fitted = match key {
        "colors" => give_way("max_colors", &rules, u32::max),
        "max_colors" => give_way("colors", &rules, u32::min),
        // It has no dial, so it goes back by itself.
        "interval_ms" => give_way("min_interval_ms", base, u32::min),
        _ => None,
    };
    fitted.unwrap_or(rules)
}

#[cfg(test)]
mod tests;
