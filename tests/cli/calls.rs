//! Options, exit statuses, `levels` and `config`.

use crate::Sandbox;
use serde_json::json;
use std::fs;
use std::process::Command;

#[test]
fn a_wrong_call_exits_with_2_and_names_the_cause() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("levles", "levels"),
        ("play tetris", "classic, arcade"),
        ("play arcade --difficulty hadr", "did you mean `hard`?"),
        ("deal --difficulty zzz", "the choices are easy, normal, large"),
        ("deal --difficulty \u{1b}[2J", "`\\u{1b}[2J`"),
        ("deal --seed 18446744073709551616", "--seed"),
        ("deal --seed -1", "invalid value '-1' for '--seed"),
        ("play classic --resume --seed 1", "cannot be used with"),
        ("play classic --seed 1 --board x", "give one"),
        ("--fullscreen play classic --windowed", "cannot be used with"),
        ("--size 100x100", "from 640x480 to 7680x7680"),
        ("--language nl", "the choices are en, de,"),
        ("deal --language ../de", "must be a code"),
        ("solve x --time nan", "must be a number from"),
        ("solve x --threads 0", "1..=256"),
        ("simulate arcade --clicks-per-second 0", "from 0.01 to 60"),
        ("check - -", "standard input"),
        ("check x - --config -", "standard input"),
    ] {
        sandbox.run(arguments).fails(2, cause);
    }
}

#[test]
fn global_options_work_before_and_after_a_command() {
    let sandbox = Sandbox::new().with("mine.toml", "[arcade]\ncolumns = 7\n[[arcade.levels]]\nlevel = 2\ncolors = 9");
    let expected = json!([
        {"level": 1, "columns": 7, "colors": 3, "interval_ms": 4000, "stray_percent": 50},
        {"level": 2, "columns": 8, "colors": 9, "interval_ms": 3950, "stray_percent": 50},
    ]);
    let options = "--config mine.toml --mute --windowed --size 800x600 --language ru";
    assert_eq!(sandbox.run(&format!("{options} levels --count 2 --json")).json(), expected);
    assert_eq!(sandbox.run(&format!("levels --count 2 --json {options}")).json(), expected);
}

#[test]
fn the_command_line_speaks_english_whatever_the_window_does() {
    let sandbox = Sandbox::new().with("config.toml", "[look]\nlanguage = 'de'\n[classic]\nwidth = 1");
    let ran = sandbox.command("config check --language de").env("LANGUAGE", "de").output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains("line 4: classic.width is 1, but must be"));
}

#[test]
fn a_broken_config_stops_only_the_commands_that_need_it() {
    let sandbox = Sandbox::new().with("config.toml", "[classic]\nwidth = 1");
    for command in ["config check", "deal", "levels", "simulate classic"] {
        sandbox
            .run(command)
            .fails(1, "config.toml, line 2: classic.width is 1, but must be a whole number from 2 to 64");
    }
    assert_eq!(sandbox.run("scores --json").json(), json!([]));
    assert_eq!(sandbox.run("config default").text(), include_str!("../../config.toml"));
    assert!(sandbox.run("config path").text().ends_with("config.toml\n"));
    // It gets as far as the board, which is checked last.
    sandbox.run("play classic --difficulty mine --board absent").fails(1, "cannot read absent");
}

#[test]
fn config_check_passes_with_a_warning() {
    let checked = Sandbox::new().with("config.toml", "[arcade]\ninterval_ms = 1000").run("config check");
    assert!(checked.err.starts_with("warning: arcade normal: interval_ms = 1000 has no effect"), "{}", checked.err);
    assert!(checked.text().contains("is valid"));
}

#[test]
fn a_named_config_may_be_a_pipe_or_nothing_at_all() {
    let sandbox = Sandbox::new().with("config.toml", "arcade.columns = 7");
    assert_eq!(sandbox.pipe("arcade.columns = 9", "levels --json --config -").json()[0]["columns"], 9);
    sandbox.pipe("\nzzz", "config check --config -").fails(1, "standard input, line 2");
    #[cfg(unix)]
    assert_eq!(sandbox.run("levels --json --config /dev/null").json()[0]["columns"], 15);
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_and_output_with_no_room_are_errors() {
    let sandbox = Sandbox::new();
    for arguments in ["solve /dev/zero", "verify /dev/zero", "levels --config /dev/zero"] {
        sandbox.run(arguments).fails(1, "/dev/zero is too large");
    }
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = sandbox.command("levels").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("error: cannot write the output: "));
}

#[test]
fn the_first_run_creates_the_config() {
    let sandbox = Sandbox::new();
    sandbox.run("levels").text();
    assert!(fs::read_to_string(sandbox.path("config.toml")).unwrap().contains("\n# width = 8\n"));
}

#[test]
fn a_config_beside_the_program_makes_it_portable() {
    // A link, as a copy cannot be run while a process started by another test still has it open.
    let built = std::path::Path::new(env!("CARGO_BIN_EXE_popfall"));
    let sandbox = Sandbox(tempfile::tempdir_in(built.parent().unwrap()).unwrap());
    let sandbox = sandbox.with("config.toml", "[classic]\nheight = 3").with_golden("scores.bin");
    let program = sandbox.0.path().join(built.file_name().unwrap());
    fs::hard_link(built, &program).unwrap();
    let lines = |arguments: &[&str]| String::from_utf8(Command::new(&program).args(arguments).output().unwrap().stdout);
    assert_eq!(lines(&["deal", "--seed", "1"]).unwrap().lines().count(), 3);
    assert!(lines(&["scores"]).unwrap().contains("Ann"));
}

#[test]
fn resume_needs_a_save() {
    Sandbox::new().run("play arcade --resume").fails(1, "there is no saved arcade game");
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in ["levels --count 100000", "levels --count 100000 --json"] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_file_alone_opens_as_if_dropped_and_a_mistyped_command_does_not() {
    let sandbox = Sandbox::new().with_golden("classic.popfall").with("notes", "hello").with("-x.popfall", "hello");
    let sandbox = sandbox.with("board.txt", "11\n22").with("pack.toml", "[[puzzle]]\nboard = ['11', '22']");
    for (file, cause) in [
        ("classic.popfall", "display"),
        ("board.txt", "display"),
        ("pack.toml", "display"),
        ("notes --mute", "not a replay, a board or a puzzle pack: notes, line 1"),
        ("-- -x.popfall", "-x.popfall, line 1"),
        ("absent.popfall", "cannot read absent.popfall"),
        ("no/such", "cannot read no/such"),
    ] {
        sandbox.run(file).fails(1, cause);
    }
    assert!(sandbox.path("puzzles/pack.toml").exists());
    for (arguments, cause) in [
        ("plya classic", "'play'"),
        ("--mute scroes --json", "'scores'"),
        ("classic.popfall scores", "a file cannot come before"),
        ("classic.popfall --mutte", "--mute"),
        ("classic.popfall notes", "notes"),
    ] {
        sandbox.run(arguments).fails(2, cause);
    }
}

#[test]
fn the_options_are_consistent() {
    popfall::command().debug_assert();
}
