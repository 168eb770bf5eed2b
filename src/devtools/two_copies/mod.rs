//! The soak of two copies of the game on one folder, as real processes, with kills, a full disk and double clicks.

mod player;
#[cfg(test)]
mod tests;

use crate::desktop::Threads;
use crate::desktop::files::read_replay;
use crate::rules::Rng;
use crate::session::Profile;
use crate::store::{GameId, Paths, SavedGame, Store, Table};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const FOLDER: &str = "POPFALL_COPY_FOLDER";
const SEED: &str = "POPFALL_COPY_SEED";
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
pub fn play_if_started_as_copy() -> bool {
    let (Some(folder), Ok(seed)) = (std::env::var_os(FOLDER), std::env::var(SEED)) else { return false };
    player::play(Path::new(&folder), seed.parse().unwrap());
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
    let (mut promises, mut is_full, mut heard) = (Promises::default(), false, 0);
    let said = |logs: &[PathBuf]| logs.iter().map(|log| fs::read_to_string(log).unwrap()).collect::<Vec<_>>();
    let started = Instant::now();
    loop {
        assert!(started.elapsed() < LONGEST_ROUND, "the players no longer finish games");
        // Paced by what the windows do, so that a slow machine meets the same faults.
        let output = said(&logs).concat();
        promises.check_no_save_went_back(data.path());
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
    let jobs = Arc::new(Threads::default());
    let profile = Profile::load(Paths::in_dir(data.path()), Default::default(), |_| {}, 0, jobs);
    assert!(profile.flush());
    said(&logs).iter().for_each(|output| promises.hear(output, tally));
    promises.check_promises(data.path(), tally);
    tally.rounds += 1;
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

/// How far a game had come.
#[derive(Clone, Debug, Default)]
struct Progress {
    steps: usize,
    final_score: Option<i64>,
    name: Option<String>,
}

/// What the windows were seen to promise, to check that the folder kept it.
#[derive(Debug, Default)]
struct Promises {
    /// What was on screen when the disk said that it had everything.
    promised: BTreeMap<GameId, Progress>,
    /// What the player gave up, or played to its end and so perhaps out of every table.
    may_be_gone: BTreeSet<GameId>,
    most_steps_saved: BTreeMap<GameId, usize>,
}

impl Promises {
    /// All that one process said.
    fn hear(&mut self, output: &str, tally: &mut Tally) {
        let mut shown: BTreeMap<GameId, Progress> = BTreeMap::new();
        // A kill may cut the last line short.
        for line in output.split_inclusive('\n').filter_map(|line| line.strip_prefix("> ")?.strip_suffix('\n')) {
            let game = |id: &str| GameId(id.parse().unwrap());
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["game", id, steps, score, is_over] => {
                    let final_score = (is_over == "true").then(|| score.parse().unwrap());
                    self.may_be_gone.extend(final_score.map(|_| game(id)));
                    shown.insert(game(id), Progress { steps: steps.parse().unwrap(), final_score, name: None });
                }
                ["named", id, name] => shown.get_mut(&game(id)).unwrap().name = Some(name.to_owned()),
                ["gave-up", id] => drop(self.may_be_gone.insert(game(id))),
                ["double-click"] => tally.double_clicks += 1,
                ["safe"] => {
                    for (id, progress) in shown.clone() {
                        let promised = self.promised.entry(id).or_default();
                        if (progress.steps, progress.name.is_some()) > (promised.steps, promised.name.is_some()) {
                            *promised = progress;
                        }
                    }
                }
                _ => panic!("{line}"),
            }
        }
    }

    /// Looks at the saves while the windows run.
    fn check_no_save_went_back(&mut self, folder: &Path) {
        for game in saves(folder) {
            let (steps, most) = (game.replay.steps.len(), self.most_steps_saved.entry(game.id).or_default());
            assert!(steps >= *most, "game {} went back from {most} commands to {steps}", game.id);
            *most = steps;
        }
    }

    /// Counts the scores that it finds in the table as promised, and the unfinished games in their saves.
    fn check_promises(&self, folder: &Path, tally: &mut Tally) {
        let mut store = Store::new(Paths::in_dir(folder));
        let (scores, saves) = (store.load_scores().unwrap(), saves(folder));
        let entries = scores.tables().first().map_or(&[][..], |table| &table.entries);
        for entry in entries {
            assert_eq!(entries.iter().filter(|other| other.id == entry.id).count(), 1, "{} is in twice", entry.id);
            assert_eq!(store.load_entry_replay(entry.id).unwrap().map(|game| game.replay.score), Some(entry.score));
        }
        let lowest = entries.get(Table::PLACES - 1).map_or(0, |last| last.score);
        for (&id, promised) in &self.promised {
            match (promised.final_score, entries.iter().find(|entry| entry.id == id)) {
                (Some(score), Some(entry)) => {
                    assert_eq!(entry.score, score);
                    assert_eq!(promised.name.as_deref().unwrap_or(entry.name.as_str()), entry.name.as_str());
                    tally.scores_kept += 1;
                }
                (Some(score), None) => assert!(score <= lowest, "the score of {id} is lost: {promised:?}"),
                (None, _) => match saves.iter().find(|game| game.id == id) {
                    Some(game) => {
                        assert!(game.replay.steps.len() >= promised.steps, "the save of {id} is behind {promised:?}");
                        tally.games_kept += 1;
                    }
                    None => assert!(self.may_be_gone.contains(&id), "game {id} is lost: {promised:?}"),
                },
            }
        }
        let names = names(folder);
        assert!(!names.iter().any(|name| name.contains("damaged")), "{names:?}");
    }
}

fn names(folder: &Path) -> Vec<String> {
    folder.read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect()
}

/// Read as any other program would, with no locks.
fn saves(folder: &Path) -> Vec<SavedGame> {
    let read = |name: String| match read_replay(&folder.join(name)) {
        Err(error) if error.is_not_found() => None,
        game => Some(game.unwrap()),
    };
    names(folder).into_iter().filter(|name| name.starts_with("save-")).filter_map(read).collect()
}
