//! The row of chapters along the top of the map.

use super::Button;
use crate::frame::{Icon, Rect};
use crate::puzzles::{Chapter, Puzzle};
use crate::session::Profile;
use crate::ui::kit::style::{CAPTION, GOLD, INK, LABEL, RIM};
use crate::ui::kit::{Canvas, Controls, Span, Tone};
use crate::ui::text;

/// A longer chapter takes several stops on the trail.
pub const PER_STOP: usize = 12;
const STOP: f32 = 40.0;
/// With the path on either side.
const NARROWEST_STOP: f32 = 46.0;

/// Each stop on the trail: its chapter's index, and its puzzles.
pub fn stops(chapters: &[Chapter]) -> impl Iterator<Item = (usize, &[Puzzle])> {
    (0..).zip(chapters).flat_map(|(index, chapter)| chapter.puzzles.chunks(PER_STOP).map(move |page| (index, page)))
}

/// Where there are more stops than fit, it shows those around the current one.
pub fn draw(c: &mut Canvas, ui: &mut Controls<Button>, area: Rect, current: usize, profile: &Profile) {
    let standing = profile.standing();
    let count = stops(standing.chapters).count();
    let shown = count.min((area.w as f32 / c.unit.pixels / NARROWEST_STOP) as usize).max(1);
    let first = current.saturating_sub(shown / 2).min(count - shown);
    for (stop, (chapter, page)) in stops(standing.chapters).enumerate().skip(first).take(shown) {
        let slot = area.column(stop - first, shown, 0);
        let [top, under] = c.rows(slot, 3.0, [Span::Units(STOP + 8.0), Span::REST]);
        let (rect, is_open) = (top.centered(c.px(STOP), c.px(STOP + 2.0)), standing.still_needed(chapter) == 0);
        if stop > first {
            let path = Rect { x: rect.x - (slot.w - rect.w), w: slot.w - rect.w, ..rect.centered(0, c.px(4.0)) };
            c.fill(path, 0, if is_open { GOLD } else { RIM.faded(0.35) });
        }
        let (button, tone) =
            if stop == current { (Button::Here, Tone::Primary) } else { (Button::Stop(stop), Tone::Plain) };
        let (face, color) = ui.button_face(c, rect, button, tone);
        if is_open {
            c.text(face, stop + 1, LABEL.colored(color));
            let (earned, all) = standing.tally(page);
            c.text(
                under,
                text::out_of(earned, all),
                CAPTION.colored(if earned == all { GOLD } else { INK }).with_halo(),
            );
        } else {
            c.icon(face, c.px(18.0), Icon::Lock, color.faded(0.6));
        }
    }
}
