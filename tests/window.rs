//! Whole games in a real window, under Xvfb with a window manager, played by xdotool.
#![cfg(target_os = "linux")]

use popfall::rules::{Classic, ClassicRules, Command as Move, GameNumber, Pos};
use serde_json::Value;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

const POPFALL: &str = env!("CARGO_BIN_EXE_popfall");
const NUMBER: u64 = 42;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that Xvfb removes its socket. A bare system has `kill` only in its shell.
        let asked = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).stderr(Stdio::null()).status();
        if !asked.is_ok_and(|status| status.success()) {
            let _ = self.0.kill();
        }
        let _ = self.0.wait();
    }
}

/// A display of its own, and a data folder.
struct Desktop {
    _manager: Process,
    _server: Process,
    display: String,
    dir: tempfile::TempDir,
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    for _ in 0..600 {
        if let Some(found) = attempt() {
            return found;
        }
        sleep(Duration::from_millis(50));
    }
    panic!("gave up waiting for {what}")
}

impl Desktop {
    fn new() -> Desktop {
        Desktop::on(Command::new("Xvfb").args(["-screen", "0", "1280x1024x24"]), tempfile::tempdir().unwrap())
    }

    /// Xvfb has only one. The second of these begins at x = 1024.
    fn with_two_monitors() -> Desktop {
        let dir = tempfile::tempdir().unwrap();
        let config = r#"Section "Device"
            Identifier "monitors"
            Driver "dummy"
            VideoRam 32768
        EndSection
        Section "ServerFlags"
            Option "AutoAddDevices" "false"
        EndSection
        "#;
        std::fs::write(dir.path().join("xorg.conf"), config).unwrap();
        // The one on the path may be a wrapper that runs only from a console.
        let places = ["/usr/lib/xorg/Xorg", "/usr/libexec/Xorg", "/usr/lib/Xorg"];
        let mut server = Command::new(places.into_iter().find(|it| Path::new(it).is_file()).unwrap_or("Xorg"));
        server.args("-config xorg.conf -logfile xorg.log -novtswitch -sharevts".split(' ')).current_dir(dir.path());
        let desktop = Desktop::on(&mut server, dir);
        desktop.xrandr("--addmode DUMMY1 1024x768");
        desktop.xrandr("--output DUMMY0 --mode 1024x768 --output DUMMY1 --mode 1024x768 --right-of DUMMY0");
        desktop
    }

    fn xrandr(&self, arguments: &str) {
        // The dummy driver tells of a change only once it has been asked.
        for arguments in [arguments, "--query"] {
            let output = Command::new("xrandr").args(arguments.split(' ')).env("DISPLAY", &self.display).output();
            assert!(output.unwrap().status.success());
        }
    }

    fn on(server: &mut Command, dir: tempfile::TempDir) -> Desktop {
        let options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"];
        let server = server.args(options).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("an X server, which scripts/test installs"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        let ready = dir.path().join("manager-ready");
        let mut manager = Command::new("openbox");
        manager.args(["--sm-disable", "--startup", &format!("touch '{}'", ready.display())]);
        manager.env("DISPLAY", &display).env("HOME", dir.path());
        let manager = Process(manager.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        eventually("the window manager", || ready.exists().then_some(()));
        Desktop { _manager: manager, _server: server, display, dir }
    }

    fn popfall(&self, arguments: &str) -> Command {
        let mut command = Command::new(POPFALL);
        command.arg("--data-dir").arg(self.dir.path()).args(arguments.split(' ')).current_dir(self.dir.path());
        command.env("DISPLAY", &self.display).env("SDL_VIDEODRIVER", "x11").env("LANGUAGE", "en");
        command.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "mix.raw").stderr(Stdio::null());
        command
    }

    fn open(&self, arguments: &str) -> Process {
        let game = Process(self.popfall(&format!("--size 800x600 {arguments}")).spawn().unwrap());
        let id = game.0.id().to_string();
        eventually("the window", || (self.xdotool("getactivewindow getwindowpid") == id).then_some(()));
        game
    }

    fn xdotool(&self, script: &str) -> String {
        let output = Command::new("xdotool").args(script.split_whitespace()).env("DISPLAY", &self.display).output();
        String::from_utf8_lossy(&output.expect("xdotool, which scripts/test installs").stdout).trim().to_owned()
    }

    fn click(&self, x: i32, y: i32) {
        self.xdotool(&format!("getactivewindow mousemove --window %1 {x} {y}"));
        self.xdotool("click --delay 0 1 sleep 0.03");
    }

    /// Waits until the save on disk is this game, and then until its screen takes presses.
    fn await_save(&self, game: &Classic) {
        eventually("the save", || {
            let trace =
                String::from_utf8(self.popfall("verify save-classic.popfall --trace").output().ok()?.stdout).ok()?;
            let last: Value = serde_json::from_str(trace.lines().last()?).ok()?;
            (last["board"] == serde_json::json!(game.board().rows())).then_some(())
        });
        sleep(Duration::from_secs(1));
    }

    fn await_entry(&self) -> (String, i64) {
        eventually("the score", || {
            let scores: Value = serde_json::from_slice(&self.popfall("scores --json").output().ok()?.stdout).ok()?;
            Some((scores[0]["name"].as_str()?.to_owned(), scores[0]["score"].as_i64()?))
        })
    }
}

fn new_game() -> Classic {
    Classic::new(ClassicRules::default(), ClassicRules::default().deal(GameNumber(NUMBER)))
}

/// Pops the largest group in `game`, and says where.
fn next_move(game: &mut Classic) -> Option<Pos> {
    let pos = game.board().groups().iter().max_by_key(|group| group.size())?.anchor();
    game.apply(Move::Click(pos)).ok().map(|_| pos)
}

#[test]
fn a_whole_game_by_mouse_with_sound() {
    let desktop = Desktop::new();
    let _window = desktop.open(&format!("play classic --seed {NUMBER}"));
    let mut game = new_game();
    while let Some(pos) = next_move(&mut game) {
        // At 800 by 600, cells are 45 pixels and the bottom left one is centered here.
        desktop.click(242 + 45 * i32::from(pos.col), 536 - 45 * i32::from(pos.row));
    }
    desktop.await_save(&game);
    eventually("a sound", || {
        let mix = std::fs::read(desktop.dir.path().join("mix.raw")).ok()?;
        mix.as_chunks().0.iter().any(|&sample| i16::from_le_bytes(sample) > 2000).then_some(())
    });
    let (proceed, b, o, done) = ((690, 545), (198, 240), (371, 292), (400, 540));
    for (x, y) in [proceed, b, o, done] {
        desktop.click(x, y);
        sleep(Duration::from_secs(1));
    }
    assert_eq!(desktop.await_entry(), ("Bo".to_owned(), game.score()));
}

#[test]
fn a_button_let_go_outside_the_window_costs_no_click() {
    let desktop = Desktop::new();
    let _window = desktop.open(&format!("play classic --seed {NUMBER}"));
    let mut game = new_game();
    let pop = |game: &mut Classic, press: &str| {
        let pos = next_move(game).unwrap();
        let (x, y) = (242 + 45 * i32::from(pos.col), 536 - 45 * i32::from(pos.row));
        desktop.xdotool(&format!("getactivewindow mousemove --window %1 {x} {y} {press}"));
        desktop.await_save(game);
    };
    pop(&mut game, "mousedown 1");
    // Coming back in ends the hold that X itself has on a pressed pointer.
    desktop.xdotool("mousemove 5 5 sleep 0.3 mousemove 640 500 sleep 0.3 mousemove 5 5 sleep 0.3 mouseup 1");
    pop(&mut game, "click 1");
}

#[test]
fn a_whole_game_by_keyboard_through_a_kill_and_fullscreen() {
    let desktop = Desktop::new();
    // The cursor starts under a pointer that rests on the board.
    desktop.xdotool("mousemove 0 0");
    let mut game = new_game();
    let play = |game: &mut Classic, moves| {
        let mut cursor = Pos::new(0, 0);
        for pos in std::iter::from_fn(|| next_move(game)).take(moves) {
            let steps = |key: &str, from: u8, to: u8| key.repeat(to.saturating_sub(from).into());
            let across = steps("Right ", cursor.col, pos.col) + &steps("a ", pos.col, cursor.col);
            let up = steps("w ", cursor.row, pos.row) + &steps("Down ", pos.row, cursor.row);
            // With no delay, SDL would take a key that is pressed again for one that is held.
            desktop.xdotool(&format!("key --delay 12 {across} {up} space"));
            cursor = pos;
        }
        desktop.await_save(game);
    };
    let mut window = desktop.open(&format!("play classic --seed {NUMBER}"));
    play(&mut game, 5);
    window.0.kill().unwrap();

    let _window = desktop.open("play classic --resume");
    play(&mut game, usize::MAX);
    desktop.xdotool("key F11");
    eventually("fullscreen", || {
        desktop.xdotool("getactivewindow getwindowgeometry").ends_with("1280x1024").then_some(())
    });
    desktop.xdotool("key Return sleep 1 key M e g Return");
    assert_eq!(desktop.await_entry(), ("Meg".to_owned(), game.score()));
}

#[test]
fn a_maximized_window_comes_back_maximized_and_keeps_its_other_size() {
    let desktop = Desktop::new();
    let is_maximized = || desktop.xdotool("getactivewindow getwindowgeometry").contains("Geometry: 1280x");
    let config = desktop.dir.path().join("config.toml");
    let first = desktop.open("--mute");
    // A double click on the title bar.
    desktop.xdotool("getactivewindow mousemove --window %1 -- 300 -10 sleep 0.2 click --repeat 2 --delay 50 1");
    eventually("the window to be maximized", || is_maximized().then_some(()));
    drop(first);
    let text = std::fs::read_to_string(config).unwrap();
    assert!(text.contains("\nmaximized = true") && text.contains("\n# width = 960"), "{text}");
    let _second = Process(desktop.popfall("--mute").spawn().unwrap());
    eventually("a maximized window", || is_maximized().then_some(()));
}

#[test]
fn the_window_comes_back_on_its_monitor_whenever_that_is_plugged_in() {
    let desktop = Desktop::with_two_monitors();
    let is_on_second = || {
        let geometry = desktop.xdotool("getactivewindow getwindowgeometry --shell");
        geometry.lines().find_map(|line| line.strip_prefix("X=")?.parse::<i32>().ok()).unwrap() >= 1024
    };
    let first = desktop.open("--mute");
    assert!(!is_on_second());
    // SDL puts back a window that is moved as it opens.
    eventually("the window to move", || {
        desktop.xdotool("getactivewindow windowmove 1100 50 sleep 1");
        is_on_second().then_some(())
    });
    drop(first);
    for (second, is_there) in [("--off", false), ("--mode 1024x768 --right-of DUMMY0", true)] {
        desktop.xrandr(&format!("--output DUMMY1 {second}"));
        let _window = desktop.open("--mute");
        assert_eq!(is_on_second(), is_there);
    }
}

#[test]
fn sound_comes_back_with_its_device_and_a_device_that_is_gone_does_not_hold_up_quitting() {
    let desktop = Desktop::new();
    let pipe = desktop.dir.path().join("mix.raw");
    rustix::fs::mkfifoat(rustix::fs::CWD, &pipe, rustix::fs::Mode::RWXU).unwrap();
    let mut game = desktop.open("play classic");
    for _ in 0..2 {
        // Closing the pipe unplugs the device.
        let mut device = File::options().read(true).custom_flags(libc::O_NONBLOCK).open(&pipe).unwrap();
        let mut mix = vec![0; 1 << 16];
        eventually("music", || device.read(&mut mix).ok().filter(|&read| mix[..read].iter().any(|&byte| byte != 0)));
        drop(device);
        sleep(Duration::from_secs(2));
    }
    desktop.xdotool("key alt+F4");
    assert!(eventually("the game to end", || game.0.try_wait().unwrap()).success());
}

#[test]
fn with_no_display_it_says_so() {
    let dir = tempfile::tempdir().unwrap();
    let output = Command::new(POPFALL)
        .arg("--data-dir")
        .arg(dir.path())
        .env_clear()
        .envs(std::env::vars().filter(|(name, _)| name == "LD_LIBRARY_PATH"))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no display"));
}
