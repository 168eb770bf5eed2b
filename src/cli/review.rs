use super::number_in;
use super::output::{self, counted};
use super::progress::Progress;
use crate::coach::{Effort, Grade, Outlook, Reason, Review, Study, explain};
use crate::rules::{Pos, Score};
use crate::store::text::shown;
use crate::store::{name_of, read_replay};
use anyhow::{Context, Result};
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// A .popfall file of Classic or of a puzzle, or - for standard input
    pub file: PathBuf,
    /// How long to search at most
    #[arg(long, value_name = "SECONDS", default_value_t = 4.0, value_parser = number_in(0.001, 1_000_000.0))]
    time: f64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    moves: Vec<Move>,
    turning_point: Option<usize>,
    score: Score,
    /// These two are of the first board.
    clearable: Option<bool>,
    reach: Score,
}

#[derive(Serialize)]
struct Move {
    col: u8,
    row: u8,
    clearable: Option<bool>,
    best: [u8; 2],
    reach: Score,
    cost: Score,
    grade: &'static str,
    why: Option<String>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let saved = read_replay(&self.file)?;
        let game = saved.replay.verify()?;
        let game = game.classic().with_context(|| {
            let file = shown(name_of(&self.file));
            format!("{file} is a replay of {}; only Classic games and puzzles have a review", game.mode().key())
        })?;
        let mut review = Review::new(Arc::new(game.clone()));
        review.offer(0, &saved.clearing_line);
        let (cancelled, mut progress) = (AtomicBool::new(false), Progress::start());
        let review =
            Study::new(review, &cancelled).run(Effort::lasting(Duration::from_secs_f64(self.time)), &mut |it| {
                progress.update(it.progress().into(), || format!("the coach scores {}", it.line(0).score));
            });
        drop(progress);
        let report = Report::of(&review);
        if self.json { output::json(out, &report) } else { report.write(out) }
    }
}

impl Report {
    fn of(review: &Review) -> Report {
        let moves = review.game().moves().enumerate().map(|(index, (_, pop))| {
            let best = review.line(index).moves.first().copied().filter(|&at| !pop.group.contains(at));
            let best = best.unwrap_or(pop.at);
            Move {
                col: pop.at.col,
                row: pop.at.row,
                clearable: proved(review.outlook(index + 1)),
                best: [best.col, best.row],
                reach: review.line(index + 1).score,
                cost: review.cost(index),
                grade: name(review.grade(index)),
                why: explain(review, index).map(|explanation| sentence(explanation.reason)),
            }
        });
        Report {
            moves: moves.collect(),
            turning_point: review.turning_point().map(|index| index + 1),
            score: review.game().score(),
            clearable: proved(review.outlook(0)),
            reach: review.line(0).score,
        }
    }

    fn write(&self, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "move  played  coach   reach   cost  clearable  grade")?;
        for (number, it) in (1..).zip(&self.moves) {
            let [played, best] = [[it.col, it.row], it.best].map(|[col, row]| Pos::new(col, row).to_string());
            let clearable = it.clearable.map_or("not known", |clearable| if clearable { "yes" } else { "no" });
            let (Move { reach, cost, grade, .. }, why) = (it, it.why.as_ref().map(|why| format!(": {why}")));
            let why = why.unwrap_or_default();
            writeln!(out, "{number:4}  {played:6}  {best:5} {reach:7} {cost:6}  {clearable:9}  {grade}{why}")?;
        }
        write!(
            out,
            "Score {} in {}; the coach scores {}.",
            self.score,
            counted(self.moves.len() as u64, "move"),
            self.reach
        )?;
        match (self.turning_point, self.clearable) {
            (Some(number), _) => writeln!(out, " Move {number} lost the board.")?,
            (None, Some(false)) => writeln!(out, " No line clears this board.")?,
            (None, _) => writeln!(out)?,
        }
        Ok(())
    }
}

fn proved(outlook: Outlook) -> Option<bool> {
    (outlook != Outlook::Unknown).then_some(outlook == Outlook::Clearable)
}

fn name(grade: Grade) -> &'static str {
    match grade {
        Grade::Unstudied => "unstudied",
        Grade::Best => "best",
        Grade::Fair => "fair",
        Grade::Costly => "costly",
        Grade::Doubtful => "doubtful",
        Grade::Losing => "losing",
    }
}

/// Colors go by their numbers here, as in board text.
fn sentence(reason: Reason) -> String {
    match reason {
        Reason::Stranded(color) => format!("it left one block of color {}", color.number()),
        Reason::Stuck { left } => format!("it left {} and no group", counted(left, "block")),
        Reason::Trapped { blocks } => format!("it left {} that no line pops", counted(blocks, "block")),
        Reason::Split { color, parts: [larger, smaller] } => {
            format!("it split {} blocks of color {} into {larger} and {smaller}", larger + smaller, color.number())
        }
        Reason::TooSoon { color, popped, saved_for } => {
            format!(
                "it popped {popped} blocks of color {} that the coach saves for a pop of {saved_for}",
                color.number()
            )
        }
        Reason::SmallerPop { color, before, after } => {
            format!("the coach's largest pop falls from {before} blocks of color {} to {after}", color.number())
        }
    }
}
