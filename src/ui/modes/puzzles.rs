//! Puzzles: Classic on small boards, under a strip with the name, the stars and a line of text.

use super::classic;
use super::info::Mark::{Aim, Sign};
use super::info::*;
use crate::coach::Outlook;
use crate::puzzles::{Chapter, MOST_STARS, Puzzle, Stars};
use crate::rules::Color;
use crate::session::Session;
use crate::store::Slot;
use crate::ui::field::Grid;
use crate::ui::prelude::*;
use crate::ui::text::{self, Tip};

pub const INFO: Info = Info {
    name: text::PUZZLES,
    pitch: text::PUZZLES_PITCH,
    picture: ["................", "................", "................", "5533115533115533"],
    draw_over_picture: draw_three_stars,
    tools: &[Tool::TakeBack, Tool::Redo, Tool::Restart, Tool::Hint],
    tips: &[Tip::Plain(text::TIP_CLEAR_ALL)],
    how_to: HOW_TO,
    draw_records: Some(draw_records),
    ..classic::INFO
};

fn draw_three_stars(c: &mut Canvas, grid: Grid, _: &Profile) {
    for place in c.columns(over_floor(grid, 6), 0.0, [1.0, 1.7, 1.0].map(Span::Share)) {
        c.sprite(place.centered(place.w, place.w), Art::Star, 1.0);
    }
}

pub struct PuzzlePlay {
    pub puzzle: Puzzle,
    /// The best before this try.
    pub stars: Stars,
    pub sky: Sky,
    /// The next chapter, if it was locked before this try.
    pub locked_chapter: Option<usize>,
    /// Without its puzzles.
    chapter: Chapter,
    /// How many moves stood when the board was proved lost. It stays so until fewer do.
    lost_after: Option<usize>,
}

impl PuzzlePlay {
    /// None for any other game, and for a puzzle whose pack is gone, which plays on as a plain board.
    pub fn of(session: &Session, profile: &Profile) -> Option<PuzzlePlay> {
        let board = session.setup().board.as_ref().filter(|_| session.slot() == Slot::Puzzle)?;
        let standing = profile.standing();
        let (index, puzzle) = standing.find(board)?;
        let chapter = &standing.chapters[index];
        Some(PuzzlePlay {
            puzzle: puzzle.clone(),
            stars: standing.stars(puzzle),
            chapter: Chapter { puzzles: Vec::new(), ..chapter.clone() },
            sky: Sky::of_chapter(index),
            locked_chapter: Some(index + 1).filter(|&next| standing.still_needed(next) > 0),
            lost_after: None,
        })
    }

    pub fn title(&self) -> impl Display {
        text::puzzle_title(&self.chapter, &self.puzzle)
    }

    pub fn is_lost(&self) -> bool {
        self.lost_after.is_some()
    }

    /// Returns whether the board has just been found lost, with groups still on it.
    pub fn update(&mut self, game: &dyn Playable, outlook: Option<Outlook>) -> bool {
        let (moves, was_lost) = (game.moves_standing(), self.is_lost());
        let is_stuck = game.outcome().is_some() && !game.board().is_empty();
        let is_proved = is_stuck || outlook == Some(Outlook::Impossible);
        self.lost_after = self.lost_after.filter(|&after| after <= moves).or(is_proved.then_some(moves));
        self.is_lost() && !was_lost && !is_stuck
    }

    /// The strip as it is in play.
    pub fn draw(&self, c: &mut Canvas, strip: Rect, game: &dyn Playable) {
        let why = || if has_stranded_block(game) { text::PUZZLE_STRANDED } else { text::PUZZLE_LOST };
        let lost = self.is_lost().then(|| (Icon::Cross, why().as_str(), RED));
        let hinted = (game.hints_taken() > 0).then(|| (Icon::Hint, text::PUZZLE_HINTED.as_str(), GOLD));
        self.draw_saying(c, strip, self.stars, lost.or(hinted));
    }

    /// With `news` in place of the chapter's line.
    pub fn draw_saying(&self, c: &mut Canvas, strip: Rect, stars: Stars, news: Option<(Icon, &str, Rgba)>) {
        c.panel(strip);
        let [top, line] = c.rows(strip.inset(c.px(14.0), c.px(5.0)), 0.0, [Span::Units(23.0), Span::REST]);
        let [title, earned] = c.columns(top, 8.0, [Span::REST, Span::Units(63.0)]);
        c.text(title, self.title(), LABEL.colored(GOLD).left());
        draw_stars(c, earned, stars, MOST_STARS);
        match news {
            Some((icon, words, color)) => {
                c.rim(strip, color);
                c.labelled(line, Some(icon), words, LABEL.colored(color).left());
            }
            None => c.paragraph(line, text::chapter_lesson(&self.chapter), BODY.colored(INK).left()),
        }
    }
}

/// `count` stars that fill `area`, of which `earned` are gold.
pub fn draw_stars(c: &mut Canvas, area: Rect, earned: u8, count: u8) {
    let side = area.h.min(area.w / i32::from(count));
    let mut row = area.centered(side * i32::from(count), side);
    for star in 0..count {
        c.icon(row.cut_left(side), side, Icon::Star, if star < earned { GOLD } else { RIM.faded(0.35) });
    }
}

fn has_stranded_block(game: &dyn Playable) -> bool {
    let blocks = || game.board().blocks();
    Color::ALL.into_iter().any(|color| blocks().filter(|&(_, it)| it == color).count() == 1)
}

fn draw_records(c: &mut Canvas, area: Rect, profile: &Profile) {
    let standing = profile.standing();
    let chapters = || standing.chapters.iter().filter(|chapter| !chapter.is_own);
    let with = |stars| chapters().flat_map(|it| &it.puzzles).filter(|it| standing.stars(it) >= stars).count();
    let (mut tiles, list) = Tiles::atop(c, area, 1, 3);
    let (earned, all) = standing.total();
    tiles.figure(c, text::STARS_CAPTION, text::out_of(earned, all), HEADING.colored(GOLD));
    tiles.figure(c, text::PUZZLES_CLEARED, text::out_of(with(1), with(0)), HEADING);
    tiles.figure(c, text::AT_PAR, with(MOST_STARS), HEADING);
    for (index, chapter) in chapters().enumerate() {
        let row = list.row(index, chapters().count(), 0);
        let [name, meter, count] = c.columns(row, 10.0, [Span::Units(190.0), Span::REST, Span::Units(50.0)]);
        let (earned, all) = standing.tally(&chapter.puzzles);
        c.text(name, text::chapter_name(chapter), NOTE.colored(INK).left());
        c.meter(meter.centered(meter.w, c.px(10.0)), earned as f32 / all as f32, GOLD);
        c.text(count, text::out_of(earned, all), NOTE.right());
    }
}

const HOW_TO: &[Page] = &[(
    text::HOW_TO_PLAY,
    [
        (
            [text::HOW_TO_PUZZLES_1, text::HOW_TO_PUZZLES_1_DETAIL],
            [".....", "..2..", ".121.", "31213", "33233"],
            &[Aim(at(2, 1))],
        ),
        (
            [text::HOW_TO_PUZZLES_2, text::HOW_TO_PUZZLES_2_DETAIL],
            [".....", ".....", ".....", "32...", "321.."],
            &[Sign(at(2, 3), Icon::TakeBack)],
        ),
        (
            [text::HOW_TO_PUZZLES_3, text::HOW_TO_PUZZLES_3_DETAIL],
            [".....", ".....", ".....", "11...", "111.."],
            &[Aim(at(1, 0)), Sign(at(1, 3), Icon::Star), Sign(at(2, 3), Icon::Star), Sign(at(3, 3), Icon::Star)],
        ),
    ],
)];
