//! What the windows of the soak were seen to promise, and whether the folder kept it.

use crate::desktop::files::read_replay;
use crate::store::{GameId, Paths, SavedGame, Store, Table};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// How far a game had come.
#[derive(Clone, Debug, Default)]
struct Progress {
    steps: usize,
    final_score: Option<i64>,
    name: Option<String>,
}

#[derive(Debug, Default)]
pub struct Witness {
    /// What was on screen when the disk said that it had everything.
    promised: BTreeMap<GameId, Progress>,
    /// What the player gave up, or played to its end and so perhaps out of every table.
    may_be_gone: BTreeSet<GameId>,
    most_steps_saved: BTreeMap<GameId, usize>,
    pub double_clicks: u32,
}

impl Witness {
    /// All that one process said.
    pub fn hear(&mut self, output: &str) {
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
                ["double-click"] => self.double_clicks += 1,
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
    pub fn check_no_save_went_back(&mut self, folder: &Path) {
        for game in saves(folder) {
            let (steps, most) = (game.replay.steps.len(), self.most_steps_saved.entry(game.id).or_default());
            assert!(steps >= *most, "game {} went back from {most} commands to {steps}", game.id);
            *most = steps;
        }
    }

    /// Returns how many scores it found in the table as promised, and how many unfinished games in their saves.
    pub fn check_promises(&self, folder: &Path) -> (u32, u32) {
        let mut store = Store::new(Paths::in_dir(folder));
        let (scores, saves) = (store.load_scores().unwrap(), saves(folder));
        let entries = scores.tables().first().map_or(&[][..], |table| &table.entries);
        for entry in entries {
            assert_eq!(entries.iter().filter(|other| other.id == entry.id).count(), 1, "{} is in twice", entry.id);
            assert_eq!(store.load_entry_replay(entry.id).unwrap().map(|game| game.replay.score), Some(entry.score));
        }
        let lowest = entries.get(Table::PLACES - 1).map_or(0, |last| last.score);
        let (mut scores_kept, mut games_kept) = (0, 0);
        for (&id, promised) in &self.promised {
            match (promised.final_score, entries.iter().find(|entry| entry.id == id)) {
                (Some(score), Some(entry)) => {
                    assert_eq!(entry.score, score);
                    assert_eq!(promised.name.as_deref().unwrap_or(entry.name.as_str()), entry.name.as_str());
                    scores_kept += 1;
                }
                (Some(score), None) => assert!(score <= lowest, "the score of {id} is lost: {promised:?}"),
                (None, _) => match saves.iter().find(|game| game.id == id) {
                    Some(game) => {
                        assert!(game.replay.steps.len() >= promised.steps, "the save of {id} is behind {promised:?}");
                        games_kept += 1;
                    }
                    None => assert!(self.may_be_gone.contains(&id), "game {id} is lost: {promised:?}"),
                },
            }
        }
        let names = names(folder);
        assert!(!names.iter().any(|name| name.contains("damaged")), "{names:?}");
        (scores_kept, games_kept)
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
