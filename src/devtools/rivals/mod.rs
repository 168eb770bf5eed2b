//! The soak of two copies of the game on one folder, as real processes, with kills, a full disk and double clicks.

mod window;
mod witness;

use crate::rules::Rng;
use crate::session::Profile;
use crate::store::Paths;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use witness::Witness;

const FOLDER: &str = "POPFALL_RIVAL_FOLDER";
const SEED: &str = "POPFALL_RIVAL_SEED";
/// Short games that score.
const CONFIG: &str = "[classic]\nwidth = 6\nheight = 5\ncolors = 3\nclearable_deals = false\n";
/// A round has a folder of its own and ends at about this many games, since a full table takes few new scores.
const NAMES_A_ROUND: usize = 12;
/// A round takes seconds. This ends one whose players are stuck on a screen that they do not know.
const LONGEST_ROUND: Duration = Duration::from_secs(300);

/// What happened, and what was found to be kept.
#[derive(Debug, Default)]
pub struct Tally {
    pub rounds: u32,
    pub kills: u32,
    pub quits: u32,
    pub full_disks: u32,
    pub double_clicks: u32,
    pub scores_kept: u32,
    pub games_kept: u32,
}

/// Call it first. In a process that [`round`] started, it plays and returns true.
pub fn play_if_rival() -> bool {
    let (Some(folder), Ok(seed)) = (std::env::var_os(FOLDER), std::env::var(SEED)) else { return false };
    window::play(Path::new(&folder), seed.parse().unwrap());
    true
}

/// Starts this program again with `arguments` for each window, and panics at a broken promise.
///
/// `small_disk` is a folder on a file system of a few MiB, which is really filled. Without one, the windows are made
/// to find the disk full.
pub fn round(seed: u64, arguments: &[&str], small_disk: Option<&Path>, tally: &mut Tally) {
    let (scratch, mut rng) = (TempDir::new().unwrap(), Rng::new(seed));
    let data = TempDir::new_in(small_disk.unwrap_or(scratch.path())).unwrap();
    fs::write(Paths::in_dir(data.path()).config_file(), CONFIG).unwrap();
    let mut logs = Vec::new();
    let start = |rng: &mut Rng, logs: &mut Vec<PathBuf>| {
        let log = scratch.path().join(format!("log-{}", logs.len()));
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(arguments).env(FOLDER, data.path()).env(SEED, rng.next_u64().to_string());
        command.env("TMPDIR", scratch.path()).stdin(Stdio::piped()).stdout(File::create(&log).unwrap());
        logs.push(log);
        Window(command.spawn().unwrap())
    };
    let mut windows = [(); 2].map(|()| start(&mut rng, &mut logs));
    let (mut witness, mut is_full, mut heard) = (Witness::default(), false, 0);
    let said = |logs: &[PathBuf]| logs.iter().map(|log| fs::read_to_string(log).unwrap()).collect::<Vec<_>>();
    let started = Instant::now();
    loop {
        assert!(started.elapsed() < LONGEST_ROUND, "the players no longer finish games");
        // Paced by what the windows do, so that a slow machine meets the same faults.
        let output = said(&logs).concat();
        witness.check_no_save_went_back(data.path());
        assert!(windows.iter_mut().all(|window| window.0.try_wait().unwrap().is_none()), "a window has died");
        if output.matches("> named").count() >= NAMES_A_ROUND {
            break;
        }
        std::thread::sleep(Duration::from_millis(1));
        if output.matches("> ").count() < heard + 8 {
            continue;
        }
        heard = output.matches("> ").count();
        let window = &mut windows[rng.below(2) as usize];
        match rng.below(10) {
            0..=1 => {
                tally.kills += 1;
                window.0.kill().unwrap();
                *window = start(&mut rng, &mut logs);
            }
            2 => {
                tally.quits += 1;
                window.quit();
                *window = start(&mut rng, &mut logs);
            }
            roll if roll == 3 || (is_full && roll < 8) => {
                is_full = !is_full;
                tally.full_disks += u32::from(is_full);
            }
            _ => continue,
        }
        fill(is_full, small_disk, &mut windows);
    }
    fill(false, small_disk, &mut windows);
    windows.iter_mut().for_each(Window::quit);
    // The next start files what a kill cut off.
    let profile = Profile::load(
        Paths::in_dir(data.path()),
        Default::default(),
        |_| {},
        0,
        Arc::new(crate::desktop::Threads::default()),
    );
    assert!(profile.flush());
    said(&logs).iter().for_each(|output| witness.hear(output));
    let (scores, games) = witness.check_promises(data.path());
    tally.rounds += 1;
    tally.double_clicks += witness.double_clicks;
    tally.scores_kept += scores;
    tally.games_kept += games;
}

fn fill(is_full: bool, small_disk: Option<&Path>, windows: &mut [Window]) {
    const MOST_MIB: usize = 64;
    match small_disk.map(|dir| dir.join("filler")) {
        Some(filler) if is_full => {
            let mut file = File::options().create(true).append(true).open(filler).unwrap();
            let has_room = (0..MOST_MIB << 8).all(|_| file.write_all(&[1; 4096]).is_ok());
            assert!(!has_room, "the small disk has over {MOST_MIB} MiB");
        }
        Some(filler) => drop(fs::remove_file(filler)),
        None => windows.iter_mut().for_each(|window| window.tell(if is_full { "full" } else { "room" })),
    }
}

struct Window(Child);

impl Window {
    fn tell(&mut self, order: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{order}").unwrap();
    }

    fn quit(&mut self) {
        self.tell("quit");
        assert!(self.0.wait().unwrap().success(), "a window has failed");
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
fn two_processes_on_one_folder_keep_every_score_and_save() {
    if play_if_rival() {
        return;
    }
    let mut tally = Tally::default();
    while tally.kills < 3 || tally.full_disks < 2 || tally.scores_kept < 10 {
        assert!(tally.rounds < 20, "{tally:?}");
        round(tally.rounds.into(), &["two_processes_on_one_folder", "--nocapture"], None, &mut tally);
    }
    assert!(tally.double_clicks > 0);
}
