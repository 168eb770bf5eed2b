//! Choosing a language, a player's own, and every screen in each.

use super::screens::check_frame;
use super::*;
use crate::devtools::headless::tour;
use crate::frame::{Item, Paint, Rect, Size};
use crate::language::SHIPPED;
use crate::session::System;
use crate::store::{Outage, PuzzleResult, shipped_chapters};
use crate::ui::kit::{Control, Kind};
use crate::ui::scenes::puzzle_map;
use crate::ui::{Launch, text};
use std::collections::BTreeSet;
use tempfile::TempDir;

const LANGUAGE_ROW: settings::Button = settings::Button::Row(settings::Row::Language);

/// On a system with these languages and no fonts, with these files in the data folder.
fn launch(languages: &[&str], files: &[(&str, &[u8])], change: impl FnOnce(&mut Launch)) -> Driver {
    let dir = TempDir::new().unwrap();
    for (name, bytes) in files {
        std::fs::create_dir_all(dir.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(dir.path().join(name), bytes).unwrap();
    }
    let system = System { languages: languages.iter().map(|it| it.parse().unwrap()).collect(), ..System::default() };
    let mut launch = Launch { system, ..Launch::new(Paths::in_dir(dir.path()), Start::Menu) };
    change(&mut launch);
    Driver::launch(launch, dir, 1)
}

fn with_fonts(launch: &mut Launch) {
    launch.system.fonts = Some(&crate::desktop::SystemFonts);
}

#[test]
fn the_option_beats_the_config_which_beats_the_system() {
    let config: &[(&str, &[u8])] = &[("config.toml", b"[look]\nlanguage = 'fr'")];
    assert!(launch(&["nl-NL", "de-DE", "fr"], &[], |_| {}).shows("Einstellungen"));
    assert!(launch(&["nl-NL"], &[], |_| {}).shows("Settings"));
    assert!(launch(&["de"], config, |_| {}).shows("Options"));
    assert!(launch(&["de"], config, |launch| launch.language = Some(None)).shows("Einstellungen"));

    let mut d = launch(&["de"], config, |launch| launch.language = Some("ru".parse().ok()));
    d.press(menu::Button::Settings);
    d.press(settings::Button::Row(settings::Row::Switch(settings::Switch::Rumble)));
    d.until(|d| !d.app.shared.profile.is_reading_config());
    assert!(d.shows("Настройки") && d.config_text().contains("'fr'"));
}

#[test]
fn a_reader_of_traditional_chinese_gets_simplified_only_by_asking_for_it() {
    assert!(launch(&["zh_TW", "zh"], &[], with_fonts).shows("Settings"));
    assert!(launch(&["zh_HK", "zh", "de_AT", "de"], &[], with_fonts).shows("Einstellungen"));
    for languages in [&["zh_TW", "zh_CN"][..], &["zh_SG", "zh"], &["zh"]] {
        assert!(launch(languages, &[], with_fonts).shows("设置"), "{languages:?}");
    }
}

#[test]
fn the_settings_change_it_at_once_under_its_own_name_and_keep_it() {
    let mut d = Driver::new(Start::Menu, "").with(Device::Keyboard);
    d.play(Slot::Puzzle);
    assert!(d.shows("Free Fall 1: First Drop"));
    d.act(Action::Pause);
    d.press(paused::Button::Settings);
    assert!(d.shows("Automatic"));
    d.press(LANGUAGE_ROW);
    d.press(LANGUAGE_ROW);
    d.until(|d| d.shows("Deutsch Sprache"));
    d.act(Action::Back);
    assert!(d.shows("Freier Fall 1: "));
    assert!(d.quit_and_start(Start::Menu).shows("Einstellungen"));
}

#[test]
fn japanese_and_chinese_need_a_font_and_say_so_in_english() {
    for (code, name, settings) in [("ja", "Japanese", "設定"), ("zh-CN", "Chinese", "设置")] {
        let mut d = launch(&[code], &[], |_| {});
        assert!(d.shows("Settings") && d.shows(&format!("{name} needs a font")));
        let mut d = launch(&[code], &[], with_fonts);
        assert!(d.shows(settings), "scripts/test installs a font");
    }
}

#[test]
fn a_file_in_the_data_folder_mends_or_adds_a_language_and_is_read_again_by_the_settings() {
    let mut d = launch(&["de"], &[("languages/DE.ftl", "\u{feff}settings = Optionen\r\n".as_bytes())], |_| {});
    assert!(d.shows("Optionen") && d.shows("Spielen"));

    let dutch = "language-name = Nederlands\nsettings = Instellingen\n";
    let mut d = launch(&[], &[("languages/nl.ftl", dutch.as_bytes())], |_| {}).with(Device::Keyboard);
    d.press(menu::Button::Settings);
    [Action::Down, Action::Left].into_iter().for_each(|action| d.act(action));
    d.until(|d| d.shows("Instellingen") && d.shows("Nederlands Language"));
    d.act(Action::Back);
    std::fs::write(d.paths().languages_dir().join("nl.ftl"), "settings = Opties").unwrap();
    d.press(menu::Button::Settings);
    d.until(|d| d.shows("Opties"));
}

#[test]
fn what_is_wrong_with_a_language_is_told() {
    let mut d = launch(&["nl"], &[("languages/nl.ftl", b"settings = Opties\n\nplay = { $x\nmenu = M\xe9nu\n")], |_| {});
    assert!(d.shows("Opties") && d.shows("nl.ftl, line 3: this is not valid Fluent. In all, 2 messages"));
    assert!(launch(&[], &[("languages/dutch.ftl", b"")], |_| {}).shows("dutch.ftl is not used"));
    assert!(launch(&[], &[("config.toml", b"[look]\nlanguage = 'nl'")], |_| {}).shows("There is no language “nl”"));
}

#[test]
fn errors_are_in_the_language_too_whichever_thread_meets_them() {
    let mut d = launch(&["de"], &[("config.toml", b"[classic]\nwidth = 99")], |_| {});
    assert!(d.shows("classic.width ist 99"), "{:?}", d.words());
    d.write_config("[classic]\nwidth = 98");
    d.app.shared.profile.reload_config();
    d.until(|d| d.shows("classic.width ist 98"));

    assert!(launch(&["de"], &[("scores.bin", b"not scores at all")], |_| {}).shows("keine Popfall-"));

    let mut d = launch(&["de"], &[("puzzles/empty.toml", b"")], |_| {});
    d.until(|d| d.shows("Zeile 1"));

    let mut d = launch(&["de"], &[], |_| {});
    let _outage = Outage::full(d.dir.path());
    d.press(menu::Button::Settings);
    d.press(settings::Button::Row(settings::Row::Switch(settings::Switch::Rumble)));
    d.until(|d| d.shows("Datenträger ist voll"));
}

#[test]
fn dates_are_the_language_s_own() {
    let (mut d, day) = (launch(&[], &[], with_fonts), jiff::civil::date(2027, 3, 5));
    for (code, short, long, month) in [
        ("en", "2027-03-05", "Friday, March 5", "March 2027"),
        ("de", "05.03.2027", "Freitag, 5. März", "März 2027"),
        ("ru", "05.03.2027", "Пятница, 5 марта", "Март 2027"),
        ("ja", "2027/03/05", "3月5日（金）", "2027年3月"),
    ] {
        d.set_language(code);
        let written =
            [text::short_date(day).to_string(), text::long_date(day).to_string(), text::month(day).to_string()];
        assert_eq!(written, [short, long, month]);
    }
}

#[test]
fn no_screen_is_clipped_or_hard_to_read_in_any_language_in_the_smallest_window() {
    let mut problems = BTreeSet::new();
    tour(&mut launch(&[], &[], with_fonts), |d, name| {
        let view = d.app.shared.view;
        let is_in_play = d.screen() == Screen::Playing;
        if is_in_play {
            // The tag on the group aimed at is meant to float over things.
            [Input::PointerMove(Default::default()), Input::PointerLeft].into_iter().for_each(|input| d.input(input));
        }
        for code in SHIPPED.iter().map(|it| it.code).rev() {
            d.set_language(code);
            for device in [Device::Mouse, Device::Keyboard] {
                d.app.shared.view.device = device;
                d.resize(Size::new(640, 480));
                problems.extend(hard_to_read(d, code).into_iter().map(|problem| format!("{code}: {problem}")));
                if problems.is_empty() && !(is_in_play && device == Device::Keyboard) {
                    check_frame(d, &format!("{name} in {code}"));
                }
            }
        }
        d.app.shared.view = view;
        d.resize(Size::new(800, 600));
    });
    assert!(problems.is_empty(), "\n{}\n", Vec::from_iter(problems).join("\n"));
}

#[test]
fn the_words_of_every_puzzle_fit_in_every_language() {
    let (mut d, mut problems) = (launch(&[], &[], with_fonts), BTreeSet::new());
    let chapters = shipped_chapters();
    for puzzle in chapters.iter().flat_map(|chapter| &chapter.puzzles) {
        d.app
            .shared
            .profile
            .add_progress(crate::store::Progress::of_puzzle(&puzzle.board, PuzzleResult { score: 0, stars: 1 }));
    }
    d.resize(Size::new(640, 480));
    let mut look = |d: &mut Driver| {
        d.wait(0.5);
        for code in SHIPPED.iter().map(|it| it.code) {
            d.set_language(code);
            problems.extend(hard_to_read(d, code).into_iter().map(|problem| format!("{code}: {problem}")));
        }
    };
    d.press_in(Slot::Puzzle, mode::Button::Map);
    for (stop, chapter) in chapters.iter().enumerate() {
        if d.offers(puzzle_map::Button::Stop(stop)) {
            d.press(puzzle_map::Button::Stop(stop));
        }
        look(&mut d);
        assert!(d.shows(text::chapter_name(chapter)));
        d.press(puzzle_map::Button::Puzzle(0));
        look(&mut d);
        d.act(Action::Pause);
        d.wait(0.5);
        d.press(paused::Button::Map);
        d.wait(0.5);
    }
    assert!(problems.is_empty(), "\n{}\n", Vec::from_iter(problems).join("\n"));
}

/// The smallest type is 10 pixels here. Letters can lose one, and the denser Chinese characters none.
fn hard_to_read(d: &Driver, code: &str) -> Vec<String> {
    let frame = &d.app.canvas.frame;
    // A label much smaller than its neighbors' looks crammed, even where it can be read.
    let is_crammed = |label: Rect| {
        let is_on = |control: &Control| control.kind == Kind::Button && control.rect.covers(label);
        d.app.stack.top().controls().iter().any(is_on)
            && d.app.canvas.shrunk.iter().any(|&(rect, kept)| rect == label && kept < 0.8)
    };
    let problem = |item: &Item| {
        let Paint::Text { words, face, .. } = &item.paint else { return None };
        let words = &frame.words[words.clone()];
        if words.contains(&*d.dir.path().to_string_lossy()) {
            return None;
        }
        let smallest = if words.contains(|it| it >= '\u{2e80}') { 10 } else { 9 };
        // The rest are printed on keys and buttons, or are names that the tour took while it spoke English.
        let is_english = |word: &str| {
            word.len() > 3
                && !["Popfall", "Ctrl", "Shift", "Enter", "Start", "Select", "Player", "Custom"].contains(&word)
        };
        if face.size < smallest || words.contains('…') || is_crammed(item.rect) {
            Some(format!("too long: {words}"))
        } else {
            // In Russian, whatever has not come from the catalog stands out.
            let mut latin = words.split(|it: char| !it.is_ascii_alphabetic());
            (code == "ru" && latin.any(is_english)).then(|| format!("not translated: {words}"))
        }
    };
    frame.items.iter().filter_map(problem).collect()
}
