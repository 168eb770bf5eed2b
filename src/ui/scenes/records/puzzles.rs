//! The page for puzzles, which have stars where other games have scores.

use super::tiles::Tiles;
use crate::frame::Rect;
use crate::puzzles::MOST_STARS;
use crate::session::Profile;
use crate::ui::kit::style::{GOLD, HEADING, INK, NOTE};
use crate::ui::kit::{Canvas, Span};
use crate::ui::text;

pub fn draw(c: &mut Canvas, area: Rect, profile: &Profile) {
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
