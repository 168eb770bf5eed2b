//! `review`: a Classic replay, move by move.

use super::arguments::{number_in, open_replay};
use super::output::{self, Progress, counted};
use crate::coach::{Budget, Grade, Outlook, Review, Study, explain};
use crate::desktop::files::argument;
use crate::rules::{Classic, Pos};
use crate::solver::machine;
use crate::store::text::shown;
use crate::ui::text;
use anyhow::{Context, Result};
use serde_json::{Value, json};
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

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let saved = open_replay(&self.file)?;
        let game = saved.replay.verify()?;
        let game = game.classic().with_context(|| {
            let file = shown(&argument(&self.file));
            format!("{file} is a replay of {}; only Classic games and puzzles have a review", game.mode().key())
        })?;
        let review = self.study(game);
        if self.json { output::json(out, &report(&review)) } else { print(&review, out) }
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
        study.run(Budget::new(machine::now), &mut tell);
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

/// Each move's index and cell, the coach's choice, and why that is better.
fn moves(review: &Review) -> impl Iterator<Item = (usize, Pos, Pos, Option<String>)> {
    review.game().moves().enumerate().map(|(index, (_, pop))| {
        let best = review.line(index).moves.first().copied().filter(|&at| !pop.group.contains(at));
        (index, pop.at, best.unwrap_or(pop.at), explain(review, index).map(|it| text::why(it.reason)))
    })
}

fn report(review: &Review) -> Value {
    let moves = moves(review).map(|(index, played, best, why)| {
        json!({
            "col": played.col, "row": played.row, "clearable": proved(review.outlook(index + 1)),
            "best": [best.col, best.row], "reach": review.line(index + 1).score,
            "cost": review.cost(index), "grade": review.grade(index), "why": why,
        })
    });
    json!({
        "moves": Vec::from_iter(moves), "turning_point": review.turning_point().map(|index| index + 1),
        "score": review.game().score(), "clearable": proved(review.outlook(0)), "reach": review.line(0).score,
    })
}

fn print(review: &Review, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "move  played  coach   found   cost  clearable  grade")?;
    for (index, played, best, why) in moves(review) {
        let (number, played, best, grade) = (index + 1, played.to_string(), best.to_string(), review.grade(index));
        let clearable = proved(review.outlook(number)).map_or("not known", |it| if it { "yes" } else { "no" });
        // A fall that the coach cannot vouch for is not held against the move.
        let cost = if grade == Grade::Unknown { "?".to_owned() } else { review.cost(index).to_string() };
        let (reach, grade) = (review.line(number).score, text::grade(grade));
        let why = why.map(|why| format!(". {why}")).unwrap_or_default();
        writeln!(out, "{number:4}  {played:6}  {best:5} {reach:7} {cost:>6}  {clearable:9}  {grade}{why}")?;
    }
    let (score, moves, reach) = (review.game().score(), counted(review.moves() as u64, "move"), review.line(0).score);
    let turn = match (review.turning_point(), review.outlook(0)) {
        (Some(index), _) => &format!(" Move {} lost the board.", index + 1),
        (None, Outlook::Impossible) => " No line clears this board.",
        (None, _) => "",
    };
    Ok(writeln!(out, "Score {score} in {moves}; the best score that the coach found is {reach}.{turn}")?)
}

fn proved(outlook: Outlook) -> Option<bool> {
    (outlook != Outlook::Unknown).then_some(outlook == Outlook::Clearable)
}
