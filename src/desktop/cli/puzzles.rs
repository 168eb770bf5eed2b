//! `puzzles`: the list of them, and the check of a pack.

use super::arguments::WrongCall;
use super::output::{self, Progress, counted, note, read_store, warn};
use crate::desktop::files::argument;
use crate::puzzles::{Chapter, Grade, Puzzle, Standing};
use crate::rules::Board;
use crate::store::text::{excerpt, folded, suggestion};
use crate::store::{OwnPacks, Paths, Store, shipped_chapters};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Check that each puzzle of a pack can be cleared, and print its par and how hard it is
    Check {
        /// A TOML file, or - for standard input
        file: PathBuf,
    },
}

/// What the JSON of both commands has, and `more`.
fn fields((chapter, Puzzle { id, name, board, par, .. }): (&Chapter, &Puzzle), more: Value) -> Value {
    output::joined(json!({"id": id, "chapter": chapter.name, "name": name, "board": board, "par": par}), more)
}

fn puzzles_of(chapters: &[Chapter]) -> impl Iterator<Item = (&Chapter, &Puzzle)> {
    chapters.iter().flat_map(|chapter| chapter.puzzles.iter().map(move |puzzle| (chapter, puzzle)))
}

impl Args {
    pub fn run(self, paths: &Paths, out: &mut dyn Write) -> Result<()> {
        match &self.task {
            None => self.list(paths, out),
            Some(Task::Check { file }) => self.check(file, out),
        }
    }

    fn list(&self, paths: &Paths, out: &mut dyn Write) -> Result<()> {
        let own = with_warnings(searched(OwnPacks::default().reloaded(paths)));
        let progress = read_store(&mut Store::new(paths.clone()), Store::load_progress)?;
        let standing =
            Standing { chapters: &[], earned: |board: &Board| progress.puzzle(board).map_or(0, |it| it.stars) };
        let all = || puzzles_of(shipped_chapters()).chain(puzzles_of(&own));
        if self.json {
            let rows = all().map(|it| fields(it, json!({"stars": standing.stars(it.1)})));
            return output::json(out, &Vec::from_iter(rows));
        }
        let width = all().map(|(_, puzzle)| puzzle.id.chars().count()).max().unwrap_or(0);
        writeln!(out, "{:width$}  stars  blocks    par  name", "id")?;
        for (chapter, puzzle @ Puzzle { id, name, board, par, .. }) in all() {
            let (stars, blocks) = ("*".repeat(standing.stars(puzzle).into()), board.block_count());
            writeln!(out, "{id:width$}  {stars:5}  {blocks:>6}  {par:>5}  {}: {name}", chapter.name)?;
        }
        Ok(())
    }

    fn check(&self, file: &Path, out: &mut dyn Write) -> Result<()> {
        let own = searched(OwnPacks::of_argument(&argument(file))?);
        let chance =
            |board| if let Some(Grade::Exact(_, it)) = own.grade(board) { Some(it.clear_chance) } else { None };
        if self.json && !own.chapters.is_empty() {
            let graded = |chance: Option<f32>| {
                // With only the digits that an f32 has.
                json!({"exact": chance.is_some(), "random_clears": chance.and_then(|it| it.to_string().parse::<f64>().ok())})
            };
            let rows = puzzles_of(&own.chapters).map(|it| fields(it, graded(chance(&it.1.board))));
            output::json(out, &Vec::from_iter(rows))?;
        } else {
            for (_, Puzzle { id, name, board, par, .. }) in puzzles_of(&own.chapters) {
                let blocks = counted(board.block_count(), "block");
                writeln!(out, "{id}  {name}: {blocks}, par {par} {}", remarks(chance(board)))?;
            }
        }
        out.flush()?;
        warn(&own.notices);
        own.problems.iter().for_each(note);
        ensure!(own.problems.is_empty(), "the pack has {}", counted(own.problems.len() as u64, "problem"));
        Ok(())
    }
}

fn remarks(random_clears: Option<f32>) -> String {
    let Some(chance) = random_clears else { return "(the best found; too large to try every line)".to_owned() };
    let odds = 1.0 / chance;
    let rank = match odds {
        ..=1.0 => return "(exact); easy: random play always clears it".to_owned(),
        ..4.0 => return format!("(exact); easy: random play clears it {}% of the time", (chance * 100.0) as u8),
        ..25.0 => "medium",
        ..200.0 => "hard",
        _ => "very hard",
    };
    format!("(exact); {rank}: random play clears it 1 time in {odds:.0}")
}

/// The board of the puzzle with this ID.
pub fn find(id: &str, paths: &Paths) -> Result<Board, WrongCall> {
    let named = |puzzle: &&Puzzle| folded(&puzzle.id) == folded(id);
    let is_own = folded(id).starts_with(Chapter::OWN_KEYS);
    let own = if is_own { with_warnings(OwnPacks::default().reloaded(paths)) } else { Vec::new() };
    let all = || puzzles_of(shipped_chapters()).chain(puzzles_of(&own)).map(|(_, puzzle)| puzzle);
    let puzzle = all().find(|puzzle| puzzle.id == id).or_else(|| all().find(named));
    puzzle.map(|puzzle| puzzle.board.clone()).ok_or_else(|| {
        let ids: Vec<&str> = all().map(|puzzle| puzzle.id.as_str()).collect();
        let near = Some(suggestion(id, &ids)).filter(|advice| advice.ends_with('?'));
        let advice = near.unwrap_or_else(|| "`popfall puzzles` lists them".to_owned());
        WrongCall(format!("there is no puzzle `{}`; {advice}", excerpt(id)))
    })
}

/// With every par worked out.
fn searched(mut own: OwnPacks) -> OwnPacks {
    let mut progress = Progress::start();
    while let Some((done, all)) = Chapter::search_progress(&own.chapters) {
        progress.update(done as f64 / all as f64, || format!("{done} of {all} puzzles"));
        own = own.searched_further(None);
    }
    own
}

fn with_warnings(own: OwnPacks) -> Vec<Chapter> {
    warn(own.problems.iter().chain(&own.notices));
    own.chapters
}
