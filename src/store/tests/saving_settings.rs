use super::folder;
use crate::desktop::files::failure;
use crate::settings::{Action, Button, Chord, Key, Settings, WindowSize};
use crate::store::{Config, Paths, save_settings};
use std::fs;

/// The file after `change` is saved into it.
fn saved_into(file: impl AsRef<[u8]>, change: fn(&mut Settings)) -> Vec<u8> {
    let (_dir, paths) = folder();
    fs::write(paths.config_file(), file).unwrap();
    let old = Config::load(&paths).unwrap();
    let mut new = old.clone();
    change(&mut new.settings);
    save_settings(&paths, &old.settings, &new.settings).unwrap();
    assert_eq!(Config::load(&paths), Ok(new));
    fs::read(paths.config_file()).unwrap()
}

fn quieter(settings: &mut Settings) {
    settings.volume = 30;
}

fn save_quieter(paths: &Paths) -> Result<(), String> {
    let old = Config::default().settings;
    save_settings(paths, &old, &Settings { volume: 30, ..old.clone() }).map_err(|error| error.to_string())
}

fn change_everything(settings: &mut Settings) {
    let chord = Chord { key: Key::Char('ж'), ctrl: true, alt: false, shift: true };
    let keys_with = |own| vec![chord, Chord::plain(Key::Char('\\')), Chord::plain(Key::Place(own))];
    let mut buttons = Button::ALL.iter().copied();
    *settings = Settings {
        fullscreen: true,
        maximized: true,
        window: WindowSize { width: 1280, height: 800 },
        volume: 0,
        mute: true,
        theme: "my \"own\" 🎨".to_owned(),
        grid: true,
        reduced_motion: true,
        clearable_indicator: true,
        rumble: false,
        auto_send: false,
        music: 15,
        keys: Action::ALL.iter().zip('a'..).map(|(&action, own)| (action, keys_with(own))).collect(),
        buttons: Action::ALL.iter().map(|&action| (action, buttons.next().into_iter().collect())).collect(),
        ..settings.clone()
    };
}

#[test]
fn only_the_changed_value_is_touched() {
    for (before, after) in [
        (
            "# Mine\n[Audio] # loud\n  Volume=99 # why\nmute = false\n",
            "# Mine\n[Audio] # loud\n  Volume=30 # why\nmute = false\n",
        ),
        ("[audio]\r\n# Percent.\r\n# volume = 80\r\n", "[audio]\r\n# Percent.\r\nvolume = 30\r\n"),
        ("[audio]\n# volume = 80\nVOLUME = 5\n", "[audio]\n# volume = 80\nVOLUME = 30\n"),
        ("[audio]\n# volume = how loud\n", "[audio]\nvolume = 30\n# volume = how loud\n"),
        ("[look]\n# volume = 1\ngrid = True\n", "[look]\n# volume = 1\ngrid = true\n\n[audio]\nvolume = 30\n"),
        ("audio = { volume = 9 }\n", "audio = { volume = 30 }\n"),
        ("audio.mute = false\n", "audio.mute = false\naudio.volume = 30\n"),
    ] {
        assert_eq!(String::from_utf8(saved_into(before, quieter)).unwrap(), after);
    }
}

#[test]
fn the_files_encoding_is_kept() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let file = |volume| encode(&format!("# d\u{e9}j\u{e0} \u{85}\u{a0}\r\n[audio]\r\nvolume = {volume}\r\n"));
        assert_eq!(saved_into(file(1), quieter), file(30));
    }
}

#[test]
fn every_setting_can_be_saved_into_any_shape_of_file() {
    let shapes: [&[u8]; 5] = [
        b"",
        b"# cafe",
        b"controls = {}",
        b"[Controls.Keys]\nUP = 'k'\n[CONTROLS]\nrumble = 1",
        Config::BUILT_IN.as_bytes(),
    ];
    for file in shapes {
        assert!(saved_into(file, change_everything).len() > file.len());
    }
}

#[test]
fn the_first_save_starts_from_the_commented_defaults() {
    let [(_first, created), (_second, saved)] = [folder(), folder()];
    Config::create_if_missing(&created).unwrap();
    save_quieter(&saved).unwrap();
    let [created, saved] = [created, saved].map(|paths| fs::read_to_string(paths.config_file()).unwrap());
    assert_eq!(saved, created.replace("# volume = 80", "volume = 30"));
}

#[test]
fn a_broken_or_read_only_file_or_a_full_disk_leaves_the_file_as_it_was() {
    let (_dir, paths) = folder();
    let file = paths.config_file();
    fs::write(file, "[classic]\ncolors = 99\n").unwrap();
    assert!(save_quieter(&paths).unwrap_err().contains("line 2: classic.colors is 99"));
    assert_eq!(fs::read_to_string(file).unwrap(), "[classic]\ncolors = 99\n");

    fs::write(file, "# Mine\n").unwrap();
    for steps in 0..2 {
        assert!(failure::after(steps, || save_quieter(&paths)).0.is_err());
    }
    let mut permissions = fs::metadata(file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file, permissions).unwrap();
    assert!(save_quieter(&paths).unwrap_err().contains("read-only"));
    assert_eq!(fs::read_to_string(file).unwrap(), "# Mine\n");
}

#[cfg(unix)]
#[test]
fn a_linked_config_stays_linked() {
    let (dir, paths) = folder();
    let real = dir.path().join("dotfile");
    fs::write(&real, "").unwrap();
    std::os::unix::fs::symlink(&real, paths.config_file()).unwrap();
    save_quieter(&paths).unwrap();
    assert_eq!(fs::read_to_string(real).unwrap(), "[audio]\nvolume = 30\n");
}

#[test]
fn two_windows_that_change_different_settings_at_once_keep_both() {
    let old = Config::default().settings;
    for _ in 0..20 {
        let ((_dir, paths), start) = (folder(), std::sync::Barrier::new(2));
        std::thread::scope(|scope| {
            for new in [Settings { volume: 30, ..old.clone() }, Settings { grid: true, ..old.clone() }] {
                let (paths, old, start) = (&paths, &old, &start);
                scope.spawn(move || {
                    start.wait();
                    save_settings(paths, old, &new).unwrap();
                });
            }
        });
        assert_eq!(Config::load(&paths).unwrap().settings, Settings { volume: 30, grid: true, ..old.clone() });
    }
}
