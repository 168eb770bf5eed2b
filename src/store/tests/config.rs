use super::folder;
use crate::rules::{ArcadeRules, ClassicRules, LevelOverride, Mode, Rules};
use crate::settings::{Action, Button, Settings, WindowSize};
use crate::store::{Config, Paths, save_settings};
use std::fs;

/// The error is without the file's path.
fn load(bytes: impl AsRef<[u8]>) -> Result<Config, String> {
    let (_dir, paths) = folder();
    fs::write(paths.config_file(), bytes).unwrap();
    let path = paths.config_file().to_str().unwrap();
    Config::load_strictly(&paths)
        .map_err(|error| error.to_string().strip_prefix(path).unwrap().trim_start_matches(", ").to_owned())
}

fn classic(config: &Config, name: &str) -> ClassicRules {
    let Rules::Classic(rules) = config.difficulty(Mode::Classic, name).unwrap().rules else { panic!("not Classic") };
    rules
}

fn arcade(config: &Config, name: &str) -> ArcadeRules {
    let Rules::Arcade(rules) = &config.difficulty(Mode::Arcade, name).unwrap().rules else { panic!("not Arcade") };
    rules.clone()
}

fn names(config: &Config, mode: Mode) -> Vec<&str> {
    config.difficulties(mode).iter().map(|it| it.name.as_str()).collect()
}

#[test]
fn the_built_in_config_holds_every_default() {
    let config = Config::default();
    assert_eq!((classic(&config, "normal"), arcade(&config, "normal")), Default::default());
    assert_eq!(classic(&config, "LARGE"), ClassicRules { width: 15, height: 15, ..Default::default() });
    assert_eq!(
        [Mode::Classic, Mode::Arcade, Mode::Rush].map(|mode| names(&config, mode)),
        [["easy", "normal", "large"], ["easy", "normal", "hard"], ["easy", "normal", "hard"]]
    );
    assert_eq!(config.difficulty(Mode::Rush, "normal").unwrap().rules, Rules::Rush(Default::default()));
    assert_eq!(
        names(&config, Mode::Versus),
        ["easy", "buzz", "moss", "normal", "hazel", "dash", "hard", "rex", "human"]
    );
    assert_eq!(names(&config, Mode::Climb), crate::session::TIERS);
    assert_eq!(config.difficulty(Mode::Climb, "normal").unwrap().rules, Rules::Climb(Default::default()));
    assert_eq!(config.difficulty(Mode::Versus, "normal").unwrap().rules, Rules::Versus(Default::default()));
    let settings = &config.settings;
    assert_eq!((settings.window, settings.volume), (WindowSize { width: 960, height: 720 }, 80));
    assert_eq!((settings.keys.len(), settings.buttons.len()), (Action::ALL.len(), Action::ALL.len()));
    assert_eq!(settings.buttons[&Action::Redo], [Button::LeftTrigger]);
    assert_eq!(config.warnings(&folder().1), [""; 0]);
}

#[test]
fn the_first_run_file_sets_nothing_until_a_line_is_uncommented() {
    let (_dir, paths) = folder();
    assert_eq!(Config::load(&paths), Ok(Config::default()));
    Config::create_if_missing(&paths).unwrap();
    let text = fs::read_to_string(paths.config_file()).unwrap();
    assert!(text.lines().all(|line| line.is_empty() || line.starts_with(['#', '['])));
    assert_eq!(Config::load(&paths), Ok(Config::default()));

    fs::write(paths.config_file(), text.replace("# volume = 80", "volume = 5")).unwrap();
    Config::create_if_missing(&paths).unwrap();
    assert_eq!(Config::load(&paths).unwrap().settings.volume, 5);
}

#[test]
fn a_named_config_must_exist() {
    let (dir, _) = folder();
    let paths = Paths::resolve(Some(dir.path().join("typo.toml")), Some(dir.path().to_owned())).unwrap();
    Config::create_if_missing(&paths).unwrap();
    assert!(Config::load(&paths).unwrap_err().to_string().contains("typo.toml"));
}

#[test]
fn difficulties_start_from_the_players_parent_table() {
    let text = "[classic.difficulty.Zen]\ncolors = 2\n[classic.difficulty.Alpha]\n[classic.difficulty.EASY]\nwidth = 4\n\
                [classic]\nheight = 6\ncolors = 7";
    let config = load(text).unwrap();
    assert_eq!(names(&config, Mode::Classic), ["easy", "normal", "large", "Zen", "Alpha"]);
    let sizes = ["easy", "normal", "large", "zen"]
        .map(|name| classic(&config, name))
        .map(|it| (it.width, it.height, it.colors));
    assert_eq!(sizes, [(4, 6, 4), (8, 6, 7), (15, 15, 5), (8, 6, 2)]);
}

#[test]
fn level_overrides_are_sorted_inherited_and_replaceable() {
    let text = "[[arcade.levels]]\nlevel = 9\ncolors = 2\n[[Arcade.Levels]]\nlevel = 3\ninterval_ms = 700\n\
                [arcade.difficulty.hard]\nlevels = []";
    let config = load(text).unwrap();
    let expected = [
        LevelOverride { level: 3, interval_ms: Some(700), ..Default::default() },
        LevelOverride { level: 9, colors: Some(2), ..Default::default() },
    ];
    assert_eq!(["normal", "easy", "hard"].map(|name| arcade(&config, name).levels), [&expected[..], &expected, &[]]);
}

#[test]
fn a_config_as_people_save_it_reads_like_a_clean_one() {
    let clean = "# caf\u{e9}\n[arcade]\ninterval_ms = 2500\nmax_colors = 6\n[look]\ntheme = \"balls\"\ngrid = true\n";
    let expected = load(clean).unwrap();
    assert_ne!(expected, Config::default());
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let edits = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("2500", "2500.0"),
        ("2500", "\"2500\""),
        ("2500", "2_500"),
        ("[arcade]", "[ARCADE]"),
        ("interval_ms", "Interval-MS"),
        ("colors", "Colours"),
        ("balls", "Balls"),
        ("true", "\"Yes\""),
        ("true", "True"),
        ("[arcade]", "```toml\n[arcade]"),
        (" = ", "\u{a0}=\u{a0}"),
    ];
    let mut files: Vec<Vec<u8>> = edits.iter().map(|(from, to)| clean.replace(from, to).into()).collect();
    files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    files.push(marked.into());
    for file in files {
        assert_eq!(load(&file).as_ref(), Ok(&expected), "{}", file.escape_ascii());
    }
    let mut legacy = load(clean.chars().map(|it| it as u8).collect::<Vec<u8>>()).unwrap();
    assert_eq!(legacy.notices.drain(..).count(), 1, "it cannot be written back");
    assert_eq!(legacy, expected);
}

#[test]
fn a_mistake_names_its_line_its_key_and_what_is_allowed() {
    for (text, expected) in [
        ("[classic]\n\ncolors = 11", "line 3: classic.colors is 11, but must be a whole number from 2 to 10"),
        ("[classic]\nwidth = 264", "line 2: classic.width is 264, but must be a whole number from 2 to 64"),
        ("[arcade.difficulty.x]\nwidth = 7.5", "line 2: arcade.difficulty.x.width is 7.5, but must be a whole number"),
        ("[arcade]\nclick_cost = -1", "line 2: arcade.click_cost is -1, but must be a whole number from 0 to"),
        ("[arcade]\ncolumns = 99999999999999999999", "line 2: arcade.columns is 99999999999999999999, but"),
        ("[arcade]\ncolumns = nan", "line 2: arcade.columns is nan, but"),
        ("[arcade]\nclear_bonus = 2.000", "line 2: arcade.clear_bonus is 2.000, but must be a whole number"),
        ("[audio]\nmute = 2", "line 2: audio.mute is 2, but must be true or false"),
        ("[window]\nwidth = 100", "line 2: window.width is 100, but must be a whole number from 640 to 7680"),
        ("[look]\ntheme = '../x'", "line 2: look.theme is '../x', but must be glossy, balls, contrast, or the name"),
        ("[classic]\nwdith = 9", "line 2: unknown key `wdith` in [classic]; did you mean `width`?"),
        ("\n[arcad]", "line 2: unknown table `arcad`; did you mean `arcade`?"),
        ("[audio]\nzzz = 1", "line 2: unknown key `zzz` in [audio]; the choices are volume, mute, music"),
        ("volume = 3", "line 1: `volume` belongs under [audio]"),
        ("classic = 3", "line 1: classic is 3, but must be a table, written [classic]"),
        ("[classic]\ncolors = 3\ncolours = 4", "line 3: classic.colors is set twice"),
        ("[audio]\n[look]\n[audio]", "line 3: cannot read `[audio]`: this table is already above"),
        ("[look]\ntheme = “balls”", "line 2: cannot read `theme = “balls”`: quotes must be straight"),
        ("[audio]\nvolume = ", "line 2: cannot read `volume =`"),
        ("[[arcade.levels]]\ncolors = 3", "line 1: [[arcade.levels]] needs a line `level = N`"),
        (
            "[[arcade.levels]]\nlevel = 3\n[[arcade.levels]]\nlevel = 3",
            "line 3: [[arcade.levels]] changes level 3 twice",
        ),
        (
            "[controls.keys]\nhint = [\n'H',\n'Spce']",
            "line 4: controls.keys.hint: `Spce` is not a key; did you mean `Space`?",
        ),
        (
            "[controls.buttons]\nhint = 'Strat'",
            "line 2: controls.buttons.hint: `Strat` is not a gamepad button; did you mean",
        ),
        ("[classic.difficulty.\"\\u001b[2J\"]", "line 1: the difficulty `\\u{1b}[2J` needs a name of 1 to 24 plain"),
    ] {
        let message = load(text).unwrap_err();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn junk_without_quotes_is_told_what_its_key_wants() {
    let milliseconds = "but must be a whole number of milliseconds from 10 to 3600000";
    for junk in ["2 seconds", "2s", "4,000", "2000 ms", "1:30", "2*1000", "zwölf", "1e", "0x"] {
        let message = load(format!("[arcade]\ninterval_ms = {junk} # slow\n[audio]\n")).unwrap_err();
        assert_eq!(message, format!("line 2: arcade.interval_ms is {junk}, {milliseconds}"));
    }
    for (text, expected) in [
        ("[arcade]\nlevels = [{ interval_ms = 2 s, level = 3 }]", "line 2: arcade.levels.interval_ms is 2 s, but"),
        ("[audio]\nvolume = 50%\nmute = no", "line 2: audio.volume is 50%, but must be a whole number from 0 to 100"),
        ("[audio]\nmute = yes", "line 2: audio.mute is yes, but must be true or false"),
        ("[look]\ntheme = balls", "line 2: look.theme is balls, but must be text in quotes"),
        ("[controls.keys]\nhint = Ctrl+H", "line 2: controls.keys.hint is Ctrl+H, but must be text in quotes"),
        ("[audio]\nvolum = loud", "line 2: unknown key `volum` in [audio]; did you mean `volume`?"),
        ("[audio]\nvolume = 080", "line 2: cannot read `volume = 080`: did you mean `volume = 80`?"),
    ] {
        let message = load(text).unwrap_err();
        assert!(message.starts_with(expected), "{message}");
    }
}

/// As the window reads it, and its mistakes apart.
fn valid_parts(text: &str) -> (Config, Vec<String>) {
    let (_dir, paths) = folder();
    fs::write(paths.config_file(), text).unwrap();
    let mut config = Config::load(&paths).unwrap();
    let mistakes = config.mistakes.drain(..).map(|it| format!("{}: {}", it.line, it.message)).collect();
    (config, mistakes)
}

#[test]
fn every_mistake_is_told_with_its_likely_fix_and_the_rest_applies() {
    let text = "[audio]\nvolume = 5\n[rush.difficulty.Very Slow]\nwidth = 5\n[classic.tiny]\nwidth = 3\n\n# [rush]\nheight = 9";
    let (config, mistakes) = valid_parts(text);
    assert_eq!(config, load("audio.volume = 5").unwrap());
    let expected = [
        "3: cannot read `[rush.difficulty.Very Slow]`: a name with a space or an accent needs quotes: \
         `[rush.difficulty.\"Very Slow\"]`",
        "5: unknown table `tiny` in [classic]; did you mean `[classic.difficulty.tiny]`?",
        "9: `height = 9` is under `# [rush]`, which is a comment; remove the #, or that whole line if the key is for \
         the table above",
    ];
    assert_eq!(mistakes, expected);
}

#[test]
fn one_mistake_is_told_once_and_costs_only_its_own_key_or_table() {
    let (above, below) = ("[look]\ngrid = true\n", "\n[classic]\nwidth = 9\n");
    let clean = load([above, below].concat()).unwrap();
    for (wrong, fix) in [
        ("[arcade.difficulty.café]\nwidth = 4", "`[arcade.difficulty.\"café\"]`"),
        ("[arcade.difficulty]\nMy own = { width = 4 }", "`\"My own\" = { width = 4 }`"),
        ("[audio\nvolume = 4", "`[audio]`?"),
        ("[audoi]\nvolume = 4\nmute = true", "`audio`?"),
        ("[look]\ntheme = 'balls'", "already above"),
        ("theme: 'balls'", "`theme = 'balls'`?"),
        ("theme = \"balls", "`theme = \"balls\"`?"),
        ("; mine", "`# mine`?"),
        ("grid = false", "already set"),
        ("[audio]\nvolume = very loud", "0 to 100"),
        ("[controls.keys]\nhint = [\"J\"", "`hint = [\"J\"]`?"),
        ("[controls.keys]\nhint = [\n'J',\n'Spce',\n]", "`Space`?"),
        ("[[arcade.levels]]\nlevel = 0\ncolors = 2", "from 1 to"),
        ("[arcade]\n# [[arcade.levels]]\n# level = 5\ncolors = 9", "is a comment"),
        ("[arcade]\n# [rush]\n\ncolors = 9", "is a comment"),
        ("theme = 'caf\u{fffd}'", "as UTF-8"),
    ] {
        let (config, mistakes) = valid_parts(&[above, wrong, below].concat());
        assert!(config == clean && mistakes.len() == 1 && mistakes[0].contains(fix), "{wrong}: {mistakes:?}");
    }
    for comments in ["# [mine]", "# [rush]\n# width = 5\n"] {
        assert_eq!(load(format!("{above}[classic]\n{comments}\nwidth = 9")).as_ref(), Ok(&clean));
    }
    assert_eq!(load(include_str!("../../../tests/golden/config-1.0.0.toml")).map(|it| it.mistakes), Ok(Vec::new()));
}

#[test]
fn a_file_that_is_not_unicode_is_never_written_over() {
    let (_dir, paths) = folder();
    fs::write(paths.config_file(), b"[audio]\n# caf\xe9\n").unwrap();
    let Config { settings: old, notices, .. } = Config::load_strictly(&paths).unwrap();
    assert!(notices[0].ends_with("save the file as UTF-8"), "{notices:?}");
    let refusal = save_settings(&paths, &old, &Settings { volume: 1, ..old.clone() }).unwrap_err().to_string();
    assert!(refusal.ends_with("line 2: save the file as UTF-8"), "{refusal}");
    assert_eq!(fs::read(paths.config_file()).unwrap(), b"[audio]\n# caf\xe9\n");
    assert_eq!(load(b"[\0a\0").unwrap_err(), "line 1: save the file as UTF-8");
}

#[test]
fn a_config_too_large_or_too_deep_is_refused() {
    assert_eq!(load("#".repeat(300_000)).unwrap_err(), " is too large: the limit is 256 KiB");
    for deep in [format!("a = {}", "[".repeat(100_000)), format!("{}a = 1", "a.".repeat(100_000))] {
        assert!(load(deep).unwrap_err().starts_with("line 1: "));
    }
}

#[test]
fn values_with_no_effect_are_pointed_out() {
    let text = "[arcade.difficulty.odd]\ninterval_ms = 1000\ncolors = 6\nmax_colors = 5\nstray_spared_columns = 15\n\
                start_level = 2\nlevels = [{level = 1}]\n[look]\ntheme = 'glosy'";
    let (config, (_dir, paths)) = (load(text).unwrap(), folder());
    let warnings = config.warnings(&paths);
    let subjects = ["odd: interval_ms = 1000", "colors = 6", "stray_percent", "level 1", "did you mean `glossy`?"];
    assert!(warnings.len() == 5 && warnings.iter().zip(subjects).all(|(line, it)| line.contains(it)), "{warnings:?}");
    // The game finds a theme in any letter case.
    fs::create_dir_all(paths.themes_dir().join("Glosy")).unwrap();
    assert_eq!(config.warnings(&paths), warnings[..4]);
}
