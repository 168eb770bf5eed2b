//! The picture behind everything, and how one sky gives way to the next.

use super::bitmap::Bitmap;
use super::blend;
use super::scenery::Scenery;
use super::theme::Theme;
use crate::frame::{Frame, Rect, Size, Sky};
use fearless_simd::{Level, dispatch};

/// A new sky rises behind a soft edge that is this share of the window high. Only that edge is painted in a frame.
const EDGE: f32 = 0.11;
const STRIP_ROWS: i32 = 16;

#[derive(Default)]
pub struct Backdrop {
    pub picture: Bitmap,
    sky: Sky,
    change: Option<Change>,
}

/// The new sky is blended straight into the picture, a strip at a time, so it needs no picture of its own.
struct Change {
    scenery: Scenery,
    strip: Bitmap,
    /// How far it has come, from 0 to 1.
    risen: f32,
}

impl Backdrop {
    pub fn paint(&mut self, frame: &Frame, theme: &Theme) {
        theme.backdrop(frame.size, frame.sky, &mut self.picture);
        (self.sky, self.change) = (frame.sky, None);
    }

    /// Brings the sky as far as it is in `frame`. Returns the part that changed, if any did.
    pub fn follow(&mut self, frame: &Frame, theme: &Theme) -> Option<Rect> {
        let size = self.picture.size;
        if std::mem::replace(&mut self.sky, frame.sky) != frame.sky && theme.has_skies() {
            let strip = Bitmap::from_fn(Size::new(size.w, STRIP_ROWS), |_, _| 0);
            self.change = Some(Change { scenery: Scenery::new(frame.sky, size), strip, risen: 0.0 });
        }
        let risen = 1.0 - frame.sky_to_rise;
        let changed = self.change.as_mut().filter(|change| change.risen < risen)?.rise(risen, &mut self.picture);
        self.change.take_if(|_| risen >= 1.0);
        Some(changed)
    }
}

impl Change {
    fn rise(&mut self, risen: f32, picture: &mut Bitmap) -> Rect {
        let (before, Size { w, h }) = (std::mem::replace(&mut self.risen, risen), picture.size);
        let edge = (EDGE * h as f32).ceil();
        let top_of_edge = |risen: f32| h as f32 - risen * (h as f32 + edge);
        let share = |risen: f32, y: i32| ((y as f32 - top_of_edge(risen)) / edge).clamp(0.0, 1.0);
        let (top, bottom) = ((top_of_edge(risen) as i32).max(0), ((top_of_edge(before) + edge) as i32 + 1).min(h));
        for first in (top..bottom).step_by(STRIP_ROWS as usize) {
            let rows = STRIP_ROWS.min(bottom - first);
            self.scenery.paint(first, &mut self.strip.values[..(rows * w) as usize]);
            for y in (first..first + rows).filter(|&y| share(before, y) < 1.0) {
                let opacity = (share(risen, y) - share(before, y)) / (1.0 - share(before, y));
                let (row, new) = (&mut picture.values[(y * w) as usize..][..w as usize], self.strip.row(y - first));
                dispatch!(Level::new(), simd => blend::pixels(simd, row, new, (opacity * 255.0 + 0.5) as u8));
            }
        }
        Rect::new(0, top, w, bottom - top)
    }
}
