//! The settings. Each change takes effect at once, and is written to the config.

use super::controls;
use crate::jobs::Pending;
use crate::rules::Color;
use crate::settings::Settings as Values;
use crate::ui::kit::Opening;
use crate::ui::scene::*;
use crate::ui::text;
use std::path::{Path, PathBuf};

const VOLUME_STEP: u8 = 5;
const ROW_GAP: f32 = 5.0;

#[derive(Default)]
pub struct Settings {
    page: usize,
    /// The row that waits for the disk, and what it then has to show.
    awaited: Option<(Row, Pending<PathBuf>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Tabs,
    Row(Row),
    Controls,
    Quit,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Switch(Switch),
    Volume,
    Music,
    Theme,
    ConfigFile,
    DataFolder,
    Export,
    Import,
    Language,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    Fullscreen,
    Sound,
    Grid,
    ReducedMotion,
    Rumble,
    Indicator,
    AutoSend,
}

type Rows = &'static [(Row, Message)];

/// Each with its title.
const PAGES: [(Message, Rows); 4] = [
    (text::GENERAL_SETTINGS, GENERAL),
    (text::BOARD_SETTINGS, BOARD),
    (text::FILE_SETTINGS, FILES),
    (text::TRANSFER_SETTINGS, TRANSFER),
];

const GENERAL: Rows = &[
    (Row::Language, text::LANGUAGE),
    (Row::Switch(Switch::Fullscreen), text::FULLSCREEN),
    (Row::Switch(Switch::Sound), text::SOUND),
    (Row::Volume, text::VOLUME),
    (Row::Music, text::MUSIC),
    (Row::Switch(Switch::Rumble), text::RUMBLE),
];

const BOARD: Rows = &[
    (Row::Theme, text::THEME),
    (Row::Switch(Switch::Grid), text::GRID),
    (Row::Switch(Switch::ReducedMotion), text::REDUCED_MOTION),
    (Row::Switch(Switch::Indicator), text::INDICATOR),
    (Row::Switch(Switch::AutoSend), text::AUTO_SEND),
];

const FILES: Rows = &[(Row::ConfigFile, text::OPEN_CONFIG), (Row::DataFolder, text::OPEN_DATA)];

const TRANSFER: Rows = &[(Row::Export, text::EXPORT_PROGRESS), (Row::Import, text::IMPORT_PROGRESS)];

impl Switch {
    fn is_on(self, values: &Values) -> bool {
        match self {
            Switch::Fullscreen => values.fullscreen,
            Switch::Sound => !values.mute,
            Switch::Grid => values.grid,
            Switch::ReducedMotion => values.reduced_motion,
            Switch::Rumble => values.rumble,
            Switch::Indicator => values.clearable_indicator,
            Switch::AutoSend => values.auto_send,
        }
    }

    fn toggle(self, values: &mut Values) {
        match self {
            Switch::Fullscreen => values.fullscreen ^= true,
            Switch::Sound => values.mute ^= true,
            Switch::Grid => values.grid ^= true,
            Switch::ReducedMotion => values.reduced_motion ^= true,
            Switch::Rumble => values.rumble ^= true,
            Switch::Indicator => values.clearable_indicator ^= true,
            Switch::AutoSend => values.auto_send ^= true,
        }
    }
}

fn draw_row(c: &mut Canvas, ui: &mut Controls<Button>, rect: Rect, (row, label): (Row, Message), profile: &Profile) {
    let (values, paths) = (profile.settings(), profile.paths());
    let (button, mut words) = (Button::Row(row), rect);
    words.cut_left(c.px(14.0));
    match row {
        Row::Switch(switch) => {
            let on = switch.is_on(values);
            ui.list_row(c, rect, button);
            c.switch(words.cut_right(c.px(128.0)), on, if on { text::ON } else { text::OFF });
        }
        Row::Volume | Row::Music => {
            let percent = if row == Row::Music { values.music } else { values.volume };
            ui.slider(c, rect, words.cut_right(c.px(240.0)), button, f32::from(percent) / 100.0);
            c.text(words.cut_right(c.px(60.0)), text::percentage(percent.into()), SMALL_LABEL.right());
        }
        Row::Theme => ui.stepper(c, rect, words.cut_right(c.px(240.0)), button, text::theme(&values.theme)),
        Row::ConfigFile | Row::DataFolder | Row::Export | Row::Import => {
            ui.list_row(c, rect, button);
            let (icon, words, path) = match (row, &profile.page) {
                (Row::ConfigFile, _) => (Icon::Edit, [label, text::ABOUT_CONFIG], paths.config.clone()),
                (Row::Export, _) => (Icon::Export, [label, text::ABOUT_EXPORT], paths.exports_dir()),
                (Row::Import, None) => (Icon::Folder, [label, text::ABOUT_IMPORT], paths.imports_dir()),
                (Row::Import, Some(_)) => (Icon::Folder, [label, text::ABOUT_IMPORT_ON_PAGE], paths.imports_dir()),
                (_, None) => (Icon::Folder, [label, text::ABOUT_DATA], paths.data.clone()),
                (_, Some(_)) => (Icon::Folder, [text::OPEN_FILE, text::ABOUT_FILE], paths.data.clone()),
            };
            return draw_file(c, rect, icon, words, if profile.page.is_some() { Path::new("") } else { &path });
        }
        Row::Language => ui.stepper(c, rect, words.cut_right(c.px(240.0)), button, language_name(profile)),
    }
    c.text(words, label, BODY.left());
}

fn draw_file(c: &mut Canvas, rect: Rect, icon: Icon, [label, about]: [Message; 2], path: &Path) {
    let (width, path) = (rect.w - c.px(40.0), path.to_string_lossy());
    let heights = [(about.as_str(), BODY, 3), (&path, NOTE, 2)]
        .map(|(words, style, lines)| c.paragraph_height(width, words, style).min(lines * c.line_height(style)));
    let spans = [Span::REST, Span::Units(30.0), Span::Pixels(heights[0]), Span::Pixels(heights[1]), Span::REST];
    let [_, top, middle, bottom, _] = c.rows(rect.centered(width, rect.h), 6.0, spans);
    c.labelled(top, Some(icon), label, HEADING.colored(GOLD).left());
    c.paragraph(middle, about.as_str(), BODY.left());
    c.paragraph(bottom, &path, NOTE.left());
}

fn draw_theme(c: &mut Canvas, well: Rect) {
    c.well(well);
    for color in Color::ALL {
        let slot = well.inset(c.px(8.0), 0).column(color.index(), Color::ALL.len(), 0);
        let side = c.px(48.0).min(slot.w);
        c.sprite(slot.centered(side, side), Art::Block(color), 1.0);
    }
}

fn slide(volume: &mut u8, gesture: Gesture) {
    let percent = match gesture {
        Gesture::Slide(share) => share * 100.0,
        Gesture::Step(step) => f32::from(*volume) + f32::from(step) * f32::from(VOLUME_STEP),
        Gesture::Press | Gesture::Pick(_) => return,
    };
    *volume = (percent.clamp(0.0, 100.0) / f32::from(VOLUME_STEP)).round() as u8 * VOLUME_STEP;
}

fn language_name(profile: &Profile) -> impl Display {
    text::lazy(|f| match &profile.settings().language {
        None => text::LANGUAGE_OF_SYSTEM.fmt(f),
        Some(code) => match profile.locale.name_of(code) {
            Some(name) => f.write_str(name),
            None => text::foreign_language(code).fmt(f),
        },
    })
}

/// Returns the answer to wait for, if the row asks the disk.
fn change(row: Row, gesture: Gesture, cx: &mut Context) -> Option<Pending<PathBuf>> {
    match row {
        Row::Switch(switch) => {
            cx.profile.change_settings(|values| switch.toggle(values));
            if switch == Switch::Rumble {
                cx.feedback.rumble(50, 150);
            }
        }
        Row::Volume => cx.profile.change_settings(|values| slide(&mut values.volume, gesture)),
        Row::Music => cx.profile.change_settings(|values| slide(&mut values.music, gesture)),
        Row::ConfigFile => cx.feedback.open(Opening::TextFile(cx.profile.paths().config_file().to_owned()), cx.now()),
        Row::Export => return Some(cx.profile.disk.export_all(cx.profile.calendar.today())),
        Row::Import if cx.profile.page.is_none() => return Some(cx.profile.disk.import_waiting()),
        // On a page this opens the file picker.
        Row::DataFolder | Row::Import => {
            cx.feedback.open(Opening::Folder(cx.profile.paths().data_dir().to_owned()), cx.now())
        }
        Row::Language => {
            // The system's comes first.
            let (locale, chosen) = (&cx.profile.locale, cx.profile.settings().language.as_ref());
            let index = chosen.and_then(|code| locale.place_of(code)).map_or(0, |index| index + 1);
            let next = cycle(index, gesture.step(), locale.offered().len() + 1).checked_sub(1);
            let language = next.map(|index| locale.offered()[index].code.clone());
            cx.profile.change_settings(|values| values.language = language);
        }
        Row::Theme => {
            let themes = cx.profile.themes();
            let index = themes.iter().position(|name| name.eq_ignore_ascii_case(&cx.profile.settings().theme));
            let theme = themes.get(index.map_or(0, |index| cycle(index, gesture.step(), themes.len())))?.clone();
            cx.profile.change_settings(|values| values.theme = theme);
        }
    }
    None
}

impl Scene for Settings {
    type Button = Button;
    const SCREEN: Screen = Screen::Settings;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Back)];
    const PAGER: Option<Button> = Some(Button::Tabs);
    const FIRST_FOCUS: Option<Button> = Some(Button::Tabs);

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let [body, buttons] = c.page(text::SETTINGS, 580.0);
        let [tabs, panel] = c.rows(body, 10.0, [Span::BUTTON, Span::REST]);
        ui.tabs(c, tabs, Button::Tabs, &PAGES.map(|(title, _)| title), self.page);
        let (_, rows) = PAGES[self.page];
        let mut inside = c.padded_panel(panel);
        if rows.iter().any(|&(row, _)| row == Row::Theme) {
            draw_theme(c, inside.cut_top(c.px(64.0)));
            inside.cut_top(c.px(ROW_GAP));
        }
        for (index, &row) in rows.iter().enumerate() {
            draw_row(c, ui, inside.row(index, rows.len(), c.px(ROW_GAP)), row, profile);
        }
        let quit = Choice::new(Button::Quit, Icon::Power, text::QUIT);
        let choices = [back(Button::Back), Choice::worded(Button::Controls, text::CONTROLS), quit];
        // A page is left by closing its tab.
        ui.button_row(c, buttons, &choices[..choices.len() - usize::from(profile.page.is_some())]);
        let prompts =
            [(Action::Confirm, text::SELECT), (Action::NextGroup, text::MORE_SETTINGS), (Action::Back, text::BACK)];
        prompts::draw(c, profile.settings(), prompts);
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::Tabs => self.page = gesture.turned(self.page, PAGES.len()),
            Button::Row(row) => self.awaited = change(row, gesture, cx).map(|it| (row, it)).or(self.awaited.take()),
            Button::Controls => return Some(open(controls::Controls::default())),
            Button::Quit => return Some(Request::Quit),
            Button::Back => return Some(Request::Back),
        }
        None
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let path = self.awaited.as_ref()?.1.poll()?;
        let opening = if self.awaited.take()?.0 == Row::Export {
            Opening::FolderOf
        } else {
            cx.notices.confirm(text::nothing_to_import(&path), cx.now());
            Opening::Folder
        };
        cx.feedback.open(opening(path), cx.now());
        None
    }

    /// A theme or a language may have been added.
    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.reload_data();
        cx.profile.locale.reload(cx.jobs);
    }
}
