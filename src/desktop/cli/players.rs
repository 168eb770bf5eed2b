//! `players`, and whom `--player` means.

use super::arguments::WrongCall;
use super::output::{self, read_store};
use crate::store::text::{excerpt, is_blank, suggestion};
use crate::store::{Comfort, Config, Name, Paths, PlayerId, Store};
use anyhow::Result;
use serde_json::json;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, paths: Paths, out: &mut dyn Write) -> Result<()> {
        let (mut store, today) = (Store::new(paths), crate::desktop::system().calendar.today());
        let mut rows = Vec::new();
        for player in read_store(&mut store, Store::load_household)?.present() {
            let progress = read_store(&mut store, |store| store.load_whole_progress(player.id))?;
            let games: usize = progress.games().values().map(Vec::len).sum();
            rows.push((player.name.clone(), progress.stars(), progress.streak(today), games));
        }
        if self.json {
            let row =
                |(name, stars, streak, games)| json!({"name": name, "stars": stars, "streak": streak, "games": games});
            return output::json(out, &Vec::from_iter(rows.into_iter().map(row)));
        }
        writeln!(out, "stars  streak   games  name")?;
        for (name, stars, streak, games) in rows {
            writeln!(out, "{stars:>5}  {streak:>6}  {games:>6}  {name}")?;
        }
        Ok(())
    }
}

/// Parses `--player`. A name that had to be cut could be somebody else's.
pub fn name(typed: &str) -> Result<Name, String> {
    let name = Some(Name::new(typed)).filter(|name| name.as_str() == typed.trim() && !typed.chars().all(is_blank));
    name.ok_or_else(|| format!("must be 1 to {} characters, and none of them a control character", Name::MAX_CHARS))
}

pub fn find(name: &Name, paths: &Paths) -> Result<PlayerId> {
    let players = read_store(&mut Store::new(paths.clone()), Store::load_household)?;
    let known = Vec::from_iter(players.present().map(|player| player.name.as_str()));
    let unknown = || format!("there is no player `{}`; {}", excerpt(name.as_str()), suggestion(name.as_str(), &known));
    Ok(players.named(name).filter(|player| !player.is_removed).ok_or_else(|| WrongCall(unknown()))?.id)
}

/// Queues the new player in `store`.
pub fn join(name: &Name, store: &mut Store, paths: &Paths) -> Result<PlayerId> {
    let comfort = Comfort::of(&Config::load(paths).unwrap_or_default().settings);
    Ok(read_store(store, |store| store.join(name, Some(comfort)))?)
}
