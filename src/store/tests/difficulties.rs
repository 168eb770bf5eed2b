//! Difficulties saved into the player's config.

use super::folder;
use crate::rules::{Mode, Rules};
use crate::store::DifficultyEdit::{self, Add, Change, Remove};
use crate::store::text::decode;
use crate::store::{Config, Difficulty, Paths, save_difficulty, with_rule_value};
use std::fs;

fn with_config(file: impl AsRef<[u8]>) -> (tempfile::TempDir, Paths) {
    let (dir, paths) = folder();
    fs::write(paths.config_file(), file).unwrap();
    (dir, paths)
}

fn text_of(paths: &Paths) -> String {
    decode(&fs::read(paths.config_file()).unwrap()).0
}

fn rules_of(paths: &Paths, name: &str) -> Option<Rules> {
    Config::load(paths).unwrap().difficulty(Mode::Arcade, name).map(|found| found.rules.clone())
}

/// Arcade's hard, on a narrower field.
fn narrow(name: &str, width: u32) -> Difficulty {
    let hard = Config::default().difficulty(Mode::Arcade, "hard").unwrap().rules.clone();
    Difficulty { name: name.to_owned(), rules: with_rule_value(&hard, "width", width).unwrap() }
}

fn narrowed(name: &str) -> DifficultyEdit {
    Change { old: narrow(name, 9).rules, new: narrow(name, 7) }
}

fn first_run_file() -> String {
    let (_dir, paths) = folder();
    Config::create_if_missing(&paths).unwrap();
    text_of(&paths)
}

#[test]
fn adding_changing_and_removing_leaves_the_file_as_it_was_whatever_the_name() {
    let utf16: Vec<u8> =
        "\u{feff}# é\r\n[Arcade]\r\nHeight = 12\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let levels = "[arcade] # mine\ncolors = '4'\n\n[[arcade.levels]]\nlevel = 2\ncolors = 9\n# the end\n";
    let files = [first_run_file().into_bytes(), Vec::new(), utf16, levels.into(), "# café\narcade.height = 5\n".into()];
    for file in files {
        for name in ["Mine", "a.b", "\"'] #\\", "李 Ж🙂", "1", "-", "levels"] {
            let (_dir, paths) = with_config(&file);
            save_difficulty(&paths, &Add(narrow(name, 9))).unwrap();
            assert!(fs::read(paths.config_file()).unwrap().starts_with(&file), "{}", text_of(&paths));
            assert_eq!(Config::load(&paths).unwrap().difficulties(Mode::Arcade).last(), Some(&narrow(name, 9)));
            save_difficulty(&paths, &narrowed(name)).unwrap();
            assert_eq!(rules_of(&paths, name), Some(narrow(name, 7).rules));
            save_difficulty(&paths, &Remove(narrow(name, 7))).unwrap();
            assert_eq!(fs::read(paths.config_file()).unwrap(), file, "{name}: {}", text_of(&paths));
        }
    }
}

#[test]
fn tables_in_braces_or_dots_are_edited_too() {
    for file in [
        "arcade = { height = 5 }",
        "[arcade]\ndifficulty = { other = { width = 3 } }",
        "[arcade]\ndifficulty.other.width = 3",
        "[ARCADE.Difficulty]\nother = { width = 3 }",
    ] {
        let (_dir, paths) = with_config(file);
        let before = Config::load(&paths);
        save_difficulty(&paths, &Add(narrow("mine", 9))).unwrap();
        assert_eq!(rules_of(&paths, "mine"), Some(narrow("mine", 9).rules));
        save_difficulty(&paths, &Remove(narrow("mine", 9))).unwrap();
        assert_eq!(Config::load(&paths), before);
        save_difficulty(&paths, &Remove(narrow("other", 9))).unwrap();
        assert_eq!(rules_of(&paths, "other"), None);
    }
}

#[test]
fn comments_and_edits_made_meanwhile_stay() {
    let (above, below) = ("[arcade]\n# width = 15\n", "\n# Quiet.\n[audio]\nvolume = 5\n");
    let own = "\n# For Sundays.\n[arcade.difficulty.MINE]\nWidth = 9 # snug\n# Not taller.\nheight = 20\n";
    let (_dir, paths) = with_config([above, own, below].concat());
    save_difficulty(&paths, &narrowed("mine")).unwrap();
    assert_eq!(text_of(&paths), [above, &own.replace("= 9", "= 7"), below].concat());
    save_difficulty(&paths, &Remove(narrow("mine", 7))).unwrap();
    assert_eq!(text_of(&paths), [above, "\n# For Sundays.\n# Not taller.\n", below].concat());
    // One that has gone from the file meanwhile comes back whole.
    save_difficulty(&paths, &narrowed("mine")).unwrap();
    assert_eq!(rules_of(&paths, "mine"), Some(narrow("mine", 7).rules));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_file_alone() {
    let full: String = (0..97).map(|number| format!("[arcade.difficulty.d{number}]\n")).collect();
    for (file, name, cause) in [
        ("[arcade.difficulty.my_own]", "My Own", "already has a difficulty `My Own`"),
        ("", "Hard", "already has"),
        ("\n[audio]\nvolume = loud", "mine", "line 3"),
        (&full, "mine", "100 difficulties at most"),
        (&"#".repeat(256 << 10), "mine", "the limit is 256 KiB"),
        ("# read-only", "mine", "read-only"),
    ] {
        let (_dir, paths) = with_config(file);
        let mut permissions = fs::metadata(paths.config_file()).unwrap().permissions();
        permissions.set_readonly(cause == "read-only");
        fs::set_permissions(paths.config_file(), permissions).unwrap();
        let error = save_difficulty(&paths, &Add(narrow(name, 9))).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(text_of(&paths), file);
    }
}
