use super::bindings::Rebinding;
use super::{Nav, Scene, Screen};
use crate::frame::Art;
use crate::rules::Color;
use crate::settings::{Action, Settings};
use crate::ui::canvas::Canvas;
use crate::ui::control::{self, Intent, Kind, Press};
use crate::ui::model::Model;
use crate::ui::style::{BODY, LABEL};
use crate::ui::widgets::Choice;
use crate::ui::{prompts, text};

const VOLUME_STEP: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Fullscreen,
    Sound,
    Volume,
    Theme,
    Grid,
    ReducedMotion,
    Rumble,
    Indicator,
}

const ROWS: [(Setting, &str); 8] = [
    (Setting::Fullscreen, text::FULLSCREEN),
    (Setting::Sound, text::SOUND),
    (Setting::Volume, text::VOLUME),
    (Setting::Theme, text::THEME),
    (Setting::Grid, text::GRID),
    (Setting::ReducedMotion, text::REDUCED_MOTION),
    (Setting::Rumble, text::RUMBLE),
    (Setting::Indicator, text::INDICATOR),
];

impl Setting {
    /// None for one that is not a switch.
    fn is_on(self, settings: &Settings) -> Option<bool> {
        Some(match self {
            Setting::Fullscreen => settings.fullscreen,
            Setting::Sound => !settings.mute,
            Setting::Grid => settings.grid,
            Setting::ReducedMotion => settings.reduced_motion,
            Setting::Rumble => settings.rumble,
            Setting::Indicator => settings.clearable_indicator,
            Setting::Volume | Setting::Theme => return None,
        })
    }

    fn toggle(self, settings: &mut Settings) {
        match self {
            Setting::Fullscreen => settings.fullscreen ^= true,
            Setting::Sound => settings.mute ^= true,
            Setting::Grid => settings.grid ^= true,
            Setting::ReducedMotion => settings.reduced_motion ^= true,
            Setting::Rumble => settings.rumble ^= true,
            Setting::Indicator => settings.clearable_indicator ^= true,
            Setting::Volume | Setting::Theme => {}
        }
    }
}

/// The settings screen. Each change takes effect, and is written, at once.
pub struct Options {
    themes: Vec<String>,
}

impl Options {
    pub fn new(model: &Model) -> Options {
        Options { themes: crate::store::theme_names(&model.paths.themes_dir()) }
    }
}

fn set_volume(model: &mut Model, percent: f32) {
    let steps = (percent.clamp(0.0, 100.0) / f32::from(VOLUME_STEP)).round() as u8;
    model.change_settings(|settings| settings.volume = steps * VOLUME_STEP);
}

impl Scene for Options {
    fn screen(&self) -> Screen {
        Screen::Settings
    }

    fn draw(&self, c: &mut Canvas, model: &Model) {
        let settings = &model.settings;
        c.title(text::SETTINGS);
        c.panel(c.at(110.0, 72.0, 580.0, 430.0));
        for (index, (setting, label)) in ROWS.into_iter().enumerate() {
            let (row, press) = (c.at(126.0, 86.0 + 43.0 * index as f32, 548.0, 38.0), Press::Setting(setting));
            let mut words = row;
            words.cut_left(c.px(14.0));
            if let Some(on) = setting.is_on(settings) {
                c.list_row(row, press, Kind::Button);
                c.switch(words.cut_right(c.px(110.0)), on);
            } else if setting == Setting::Volume {
                c.slider(row, words.cut_right(c.px(240.0)), press, f32::from(settings.volume) / 100.0);
                c.text(words.cut_right(c.px(60.0)), format_args!("{}%", settings.volume), LABEL.sized(15.0).right());
            } else {
                c.stepper(row, words.cut_right(c.px(240.0)), press, text::theme(&settings.theme));
            }
            c.text(words, label, BODY.sized(17.0).left());
        }
        let (well, side) = (c.at(126.0, 432.0, 548.0, 58.0), c.px(48.0));
        c.well(well);
        for color in Color::ALL {
            let slot = well.inset(c.px(8.0), 0).column(color.index(), Color::ALL.len(), 0);
            c.sprite(slot.centered(side, side), Art::Block(color), 1.0);
        }
        c.button_row(c.at(220.0, 514.0, 360.0, 44.0), &[Choice::BACK, Choice::worded(Press::Controls, text::CONTROLS)]);
        prompts::menu(c, model);
    }

    fn handle(&mut self, model: &mut Model, intent: Intent) -> Nav {
        match intent {
            Intent::Press(Press::Setting(setting)) => {
                model.change_settings(|settings| setting.toggle(settings));
                if setting == Setting::Rumble {
                    model.feedback.rumble(50, 150);
                }
            }
            Intent::Slide(_, share) => set_volume(model, share * 100.0),
            Intent::Step(Press::Setting(Setting::Volume), step) => {
                set_volume(model, f32::from(model.settings.volume) + f32::from(step) * f32::from(VOLUME_STEP));
            }
            Intent::Step(_, step) => {
                let index = self.themes.iter().position(|name| name.eq_ignore_ascii_case(&model.settings.theme));
                let theme = &self.themes[index.map_or(0, |index| control::cycle(index, step, self.themes.len()))];
                model.change_settings(|settings| theme.clone_into(&mut settings.theme));
            }
            Intent::Press(Press::Controls) => return Nav::push(Rebinding::default()),
            Intent::Act(Action::Back) => return Nav::Pop,
            _ => {}
        }
        Nav::Stay
    }

    fn first_focus(&self, _: &Model) -> Option<Press> {
        Some(Press::Setting(ROWS[0].0))
    }
}
