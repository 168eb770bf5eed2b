//! `review`: a Classic replay, move by move.

use super::arguments::{number_in, open_replay};
use super::output::{self, Progress, counted};
use crate::coach::{Grade, Outlook, Review, Study, THOROUGH, explain};
use crate::desktop::files::argument;
use crate::rules::{Classic, Pos, Score};
use crate::store::text::shown;
use crate::ui::text;
use anyhow::{Context, Result};
use serde::Serialize;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// A .popfall file of Classic or of a puzzle, or - for standard input
    pub file: PathBuf,
    /// Stop after this long, and use any time that the review leaves to look deeper [default: no limit, and no deeper]
    #[arg(long, value_name = "SECONDS", value_parser = number_in(0.001, 1_000_000.0))]
    time: Option<f64>,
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
    grade: Grade,
    why: Option<String>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let saved = open_replay(&self.file)?;
        let game = saved.replay.verify()?;
        let game = game.classic().with_context(|| {
            let file = shown(&argument(&self.file));
            format!("{file} is a replay of {}; only Classic games and puzzles have a review", game.mode().key())
        })?;
        let report = Report::of(&self.study(game));
        if self.json { output::json(out, &report) } else { report.write(out) }
    }

    fn study(&self, game: &Classic) -> Review {
        let (is_late, mut progress) = (Arc::new(AtomicBool::new(false)), Progress::start());
        if let Some(seconds) = self.time {
            let is_late = Arc::clone(&is_late);
            std::thread::spawn(move || {
                std::thread::sleep(Duration::from_secs_f64(seconds));
                is_late.store(true, Ordering::Relaxed);
            });
        }
        let mut tell =
            |it: &Review| progress.update(f64::from(it.progress()), || format!("found {}", it.line(0).score));
        let mut study = Study::new(Review::new(Arc::new(game.clone())), &is_late);
        study.run(THOROUGH, &mut tell);
        while self.time.is_some() && !is_late.load(Ordering::Relaxed) {
            let review = &study.review;
            let open = (0..review.moves()).filter(|&it| review.cost(it) > 0);
            let Some((.., index)) = open.filter_map(|it| Some((review.next_depth(it)?, -review.cost(it), it))).min()
            else {
                break;
            };
            study.look_deeper(index, &mut tell);
        }
        study.review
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
                grade: review.grade(index),
                why: explain(review, index).map(|explanation| text::why(explanation.reason)),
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
        writeln!(out, "move  played  coach   found   cost  clearable  grade")?;
        for (number, it) in (1..).zip(&self.moves) {
            let [played, best] = [[it.col, it.row], it.best].map(|[col, row]| Pos::new(col, row).to_string());
            let clearable = it.clearable.map_or("not known", |clearable| if clearable { "yes" } else { "no" });
            let (Move { reach, cost, .. }, grade) = (it, text::grade(it.grade));
            let why = it.why.as_ref().map(|why| format!(". {why}")).unwrap_or_default();
            // A fall that the coach cannot vouch for is not held against the move.
            let cost = if it.grade == Grade::Unknown { "?".to_owned() } else { cost.to_string() };
            writeln!(out, "{number:4}  {played:6}  {best:5} {reach:7} {cost:>6}  {clearable:9}  {grade}{why}")?;
        }
        write!(
            out,
            "Score {} in {}; the best score that the coach found is {}.",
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
