//! What a puzzle adds to a game in play: a strip over the board with its name, its stars and a line of text.

use super::modes::moves_standing;
use crate::coach::Outlook;
use crate::frame::{Icon, Rect, Rgba, Sky};
use crate::puzzles::{Chapter, MOST_STARS, Puzzle, Stars};
use crate::rules::{Color, Game};
use crate::session::{Profile, Session};
use crate::store::Slot;
use crate::ui::kit::style::{BODY, GOLD, INK, LABEL, RED, RIM};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;
use std::fmt::Display;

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
    pub fn update(&mut self, game: &Game, outlook: Option<Outlook>) -> bool {
        let (moves, was_lost) = (moves_standing(game), self.is_lost());
        let is_stuck = game.outcome().is_some() && !game.board().is_empty();
        let is_proved = is_stuck || outlook == Some(Outlook::Impossible);
        self.lost_after = self.lost_after.filter(|&after| after <= moves).or(is_proved.then_some(moves));
        self.is_lost() && !was_lost && !is_stuck
    }

    /// The strip as it is in play.
    pub fn draw(&self, c: &mut Canvas, strip: Rect, game: &Game) {
        if self.is_lost() {
            let why = if has_stranded_block(game) { text::PUZZLE_STRANDED } else { text::PUZZLE_LOST };
            self.draw_saying(c, strip, self.stars, Some((Icon::Cross, why.as_str(), RED)));
        } else {
            let is_hinted = game.classic().is_some_and(|game| game.hints() > 0);
            self.draw_saying(
                c,
                strip,
                self.stars,
                is_hinted.then_some((Icon::Hint, text::PUZZLE_HINTED.as_str(), GOLD)),
            );
        }
    }

    /// With `news` in place of the chapter's line.
    pub fn draw_saying(&self, c: &mut Canvas, strip: Rect, stars: Stars, news: Option<(Icon, &str, Rgba)>) {
        c.panel(strip);
        let [top, line] = c.rows(strip.inset(c.px(14.0), c.px(5.0)), 0.0, [Span::Units(23.0), Span::REST]);
        let [title, earned] = c.columns(top, 8.0, [Span::REST, Span::Units(63.0)]);
        c.text(title, self.title(), LABEL.colored(GOLD).left());
        draw_stars(c, earned, stars);
        match news {
            Some((icon, words, color)) => {
                c.rim(strip, color);
                c.labelled(line, Some(icon), words, LABEL.colored(color).left());
            }
            None => c.paragraph(line, text::chapter_lesson(&self.chapter), BODY.colored(INK).left()),
        }
    }
}

/// Three stars that fill `area`, of which `earned` are gold.
pub fn draw_stars(c: &mut Canvas, area: Rect, earned: Stars) {
    draw_stars_of(c, area, earned, MOST_STARS);
}

pub fn draw_stars_of(c: &mut Canvas, area: Rect, earned: u8, count: u8) {
    let side = area.h.min(area.w / i32::from(count));
    let mut row = area.centered(side * i32::from(count), side);
    for star in 0..count {
        c.icon(row.cut_left(side), side, Icon::Star, if star < earned { GOLD } else { RIM.faded(0.35) });
    }
}

fn has_stranded_block(game: &Game) -> bool {
    let blocks = || game.board().blocks();
    Color::ALL.into_iter().any(|color| blocks().filter(|&(_, it)| it == color).count() == 1)
}
