//! Makes the shipped puzzles, and reports on them. See docs/puzzles.md.

mod generator;
mod idea;
#[cfg(test)]
mod tests;

use crate::puzzles::Chapter;
use crate::rules::{Board, ClassicRules, Pos};
use crate::store::shipped_chapters;
use anyhow::{Context, Result};
use generator::{PLANS, PUZZLES_PER_CHAPTER};
use idea::{Lines, Surprise};
use std::fmt::Write;

/// Searches afresh for the boards of one chapter, and returns its pack. The names and the text stay as they are shipped.
pub fn generate(key: &str) -> Result<String> {
    let plan =
        PLANS.iter().find(|plan| plan.key == key).with_context(|| format!("`{key}` is not a generated chapter"))?;
    let (this, others): (Vec<_>, Vec<_>) = shipped_chapters().iter().partition(|chapter| chapter.key == key);
    let mut taken: Vec<_> = others.iter().flat_map(|it| &it.puzzles).map(|it| generator::likeness(&it.board)).collect();
    let (name, text) = this.first().map_or((key, ""), |chapter| (&chapter.name, &chapter.text));
    let mut pack = format!("name = {name:?}\ntext = {text:?}\n");
    for index in 0..PUZZLES_PER_CHAPTER {
        let board = generator::find(&plan.wish(index), |board| !taken.contains(&generator::likeness(board)));
        let board = board.with_context(|| format!("found no puzzle {} for `{key}`", index + 1))?;
        taken.push(generator::likeness(&board));
        let name = this.first().and_then(|chapter| chapter.puzzles.get(index)).map_or("", |puzzle| &puzzle.name);
        let par = searched(&board).survey.par.unwrap_or(0);
        write!(pack, "\n[[puzzle]]\nname = {name:?}\npar = {par}\nboard = \"\"\"\n{board}\n\"\"\"\n")?;
    }
    Ok(pack)
}

/// Where to click for the highest clearing score. None on an empty board. Any other must be clearable.
pub(crate) fn best_move(board: &Board) -> Option<Pos> {
    let points = |size| ClassicRules::default().points(size);
    let worth = |it: &idea::Move| it.par.map(|rest| i64::from(rest) + points(it.group.size()));
    searched(board).openings().into_iter().max_by_key(worth).map(|it| it.group.anchor())
}

/// The table in docs/puzzles.md.
pub fn report() -> String {
    let head =
        "| chapter | blocks | random play clears: median | easiest | hardest | surprise, bits | par by trial |\n";
    head.to_owned() + "|---|---|---|---|---|---|---|\n" + &shipped_chapters().iter().map(row).collect::<String>()
}

fn row(chapter: &Chapter) -> String {
    let mut all: Vec<Lines> = chapter.puzzles.iter().map(|puzzle| searched(&puzzle.board)).collect();
    let mut measure = |figure: fn(&mut Lines) -> f32| spread(all.iter_mut().map(figure).collect());
    let [fewest, _, most] = measure(|it| it.start.block_count() as f32);
    let [hardest, median, easiest] = measure(|it| it.survey.clear_chance).map(percent);
    let surprise = measure(|it| Surprise::of(it).peak)[1];
    let par = percent(measure(|it| it.survey.par_chance)[1]);
    format!("| {} | {fewest}–{most} | {median} | {easiest} | {hardest} | {surprise:.1} | {par} |\n", chapter.name)
}

/// The least, the median and the greatest.
fn spread(mut values: Vec<f32>) -> [f32; 3] {
    values.sort_by(f32::total_cmp);
    let last = values.len() - 1;
    [values[0], values[last / 2].midpoint(values[last.div_ceil(2)]), values[last]]
}

/// To two figures.
fn percent(share: f32) -> String {
    format!("{:.*}%", (-1.0 - share.log10().floor()).max(0.0) as usize, share * 100.0)
}

fn searched(board: &Board) -> Lines {
    Lines::of(board, usize::MAX).0.unwrap_or_else(|| panic!("{board:?} cannot be cleared"))
}
