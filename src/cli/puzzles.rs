use super::arguments::WrongCall;
use super::output::{self, counted, note};
use crate::puzzles::{Chapter, Grade, Puzzle, Stars};
use crate::rules::{Board, Score};
use crate::store::text::{excerpt, folded, suggestion};
use crate::store::{Checked, OwnPacks, Paths, Store, check_pack, shipped_chapters};
use anyhow::{Result, anyhow, ensure};
use serde::Serialize;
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

#[derive(Serialize)]
struct Row<'a, More> {
    id: &'a str,
    chapter: &'a str,
    name: &'a str,
    board: &'a Board,
    par: Score,
    #[serde(flatten)]
    more: More,
}

#[derive(Serialize)]
struct Earned {
    stars: Stars,
}

#[derive(Serialize)]
struct Graded {
    exact: bool,
    random_clears: Option<f32>,
}

impl<'a, More> Row<'a, More> {
    fn new(chapter: &'a Chapter, Puzzle { id, name, board, par, .. }: &'a Puzzle, more: More) -> Self {
        Row { id, chapter: &chapter.name, name, board, par: *par, more }
    }
}

impl Args {
    pub fn run(self, paths: &Paths, out: &mut dyn Write) -> Result<()> {
        match &self.task {
            None => self.list(paths, out),
            Some(Task::Check { file }) => self.check(file, out),
        }
    }

    fn list(&self, paths: &Paths, out: &mut dyn Write) -> Result<()> {
        let own = own_chapters(paths);
        let mut store = Store::new(paths.clone());
        let progress = store.load_progress();
        output::notices(&mut store);
        let progress = progress?;
        let earned =
            |puzzle: &Puzzle| Earned { stars: progress.puzzle(&puzzle.board).map_or(0, |result| result.stars) };
        let mut rows = Vec::new();
        for chapter in shipped_chapters().iter().chain(&own) {
            rows.extend(chapter.puzzles.iter().map(|puzzle| Row::new(chapter, puzzle, earned(puzzle))));
        }
        if self.json {
            return output::json(out, &rows);
        }
        let width = rows.iter().map(|row| row.id.chars().count()).max().unwrap_or(0);
        writeln!(out, "{:width$}  stars  blocks    par  name", "id")?;
        for Row { id, chapter, name, board, par, more } in rows {
            let (stars, blocks) = ("*".repeat(more.stars.into()), board.block_count());
            writeln!(out, "{id:width$}  {stars:5}  {blocks:>6}  {par:>5}  {chapter}: {name}")?;
        }
        Ok(())
    }

    fn check(&self, file: &Path, out: &mut dyn Write) -> Result<()> {
        let Checked { chapter, grades, problems } = check_pack(file).map_err(|problem| anyhow!(problem))?;
        let graded = |grade: &Grade| match grade {
            Grade::Exact(_, survey) => Graded { exact: true, random_clears: Some(survey.clear_chance) },
            _ => Graded { exact: false, random_clears: None },
        };
        let rows = chapter.puzzles.iter().zip(&grades).map(|(puzzle, grade)| Row::new(&chapter, puzzle, graded(grade)));
        if self.json {
            output::json(out, &rows.collect::<Vec<_>>())?;
        } else {
            for (Row { id, name, board, par, .. }, grade) in rows.zip(&grades) {
                let blocks = counted(board.block_count(), "block");
                writeln!(out, "{id}  {name}: {blocks}, par {par} {}", remarks(*grade, par))?;
            }
        }
        out.flush()?;
        problems.iter().for_each(note);
        ensure!(problems.is_empty(), "the pack has {}", counted(problems.len() as u64, "problem"));
        Ok(())
    }
}

fn remarks(grade: Grade, par: Score) -> String {
    match grade {
        Grade::Exact(_, survey) => {
            let odds = 1.0 / survey.clear_chance;
            let (rank, digits) = match odds {
                ..4.0 => ("easy", 1),
                ..25.0 => ("medium", 0),
                ..200.0 => ("hard", 0),
                _ => ("very hard", 0),
            };
            format!("(exact); {rank}: random play clears it 1 time in {odds:.digits$}")
        }
        Grade::BestKnown(found) if found == par => "(the best found; too large to try every line)".to_owned(),
        Grade::BestKnown(found) => format!("(as stated; the best found is {found})"),
        Grade::Impossible | Grade::Unknown => "(as stated; no clearing line was found)".to_owned(),
    }
}

/// The board of the puzzle with this ID.
pub fn find(id: &str, paths: &Paths) -> Result<Board, WrongCall> {
    let named = |puzzle: &&Puzzle| folded(&puzzle.id) == folded(id);
    let own = if folded(id).starts_with(Chapter::OWN_KEYS) { own_chapters(paths) } else { Vec::new() };
    let all = || shipped_chapters().iter().chain(&own).flat_map(|chapter| &chapter.puzzles);
    let puzzle = all().find(|puzzle| puzzle.id == id).or_else(|| all().find(named));
    puzzle.map(|puzzle| puzzle.board.clone()).ok_or_else(|| {
        let ids: Vec<&str> = all().map(|puzzle| puzzle.id.as_str()).collect();
        let near = Some(suggestion(id, &ids)).filter(|advice| advice.ends_with('?'));
        let advice = near.unwrap_or_else(|| "`popfall puzzles` lists them".to_owned());
        WrongCall(format!("there is no puzzle `{}`; {advice}", excerpt(id)))
    })
}

/// The player's own packs, with a warning for each problem in them.
fn own_chapters(paths: &Paths) -> Vec<Chapter> {
    let own = OwnPacks::default().reloaded(paths);
    own.problems.iter().for_each(|problem| note(format_args!("warning: {problem}")));
    own.chapters
}
