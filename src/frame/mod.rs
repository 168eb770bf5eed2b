//! One picture of the game as a plain list, back to front. The UI writes it, the renderer draws
//! it, and tests read it.

mod art;
mod fallback;
mod figure;
mod geometry;
mod shaping;
mod sky;
#[cfg(test)]
mod tests;
mod typeface;

pub use art::{Art, Icon, Neighbors, Rgba};
pub use fallback::{FontSource, NoFont, ScriptFont, is_built_in};
pub use figure::{Figure, Footprint, Slope};
pub use geometry::{Point, Rect, Size, Vec2};
#[cfg(target_family = "wasm")]
pub use shaping::search_fonts_again;
pub use shaping::{Face, search_fonts, shaped, use_fonts};
pub use sky::{Land, Look, Sight, Sky};
pub use typeface::{Glyph, Weight};

use std::ops::Range;
use std::time::Duration;

/// Everything is drawn over the theme's backdrop. Reuse one frame, and building it allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub size: Size,
    /// When it is shown, since the program started.
    pub time: Duration,
    pub items: Vec<Item>,
    /// Where blocks are in play. The renderer calms each as a whole.
    pub fields: Vec<Rect>,
    /// The words of every text item, end to end.
    pub words: String,
    pub sky: Sky,
    /// How far the sky has yet to rise over the one before it, from 1 to 0.
    pub sky_to_rise: f32,
    /// When this changes, the same words may look different.
    pub fonts_edition: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// For text, from the pen's start to its end, and from the top of a capital to the baseline.
    pub rect: Rect,
    pub paint: Paint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Shape(Shape),
    Sprite {
        art: Art,
        opacity: u8,
        /// From where a moving block is to where it will land.
        to_rest: Point,
    },
    Icon {
        icon: Icon,
        color: Rgba,
    },
    /// The part of it that lies in the item's rectangle.
    Figure {
        figure: Figure,
        color: Rgba,
    },
    Text {
        words: Range<usize>,
        face: Face,
        color: Rgba,
        halo: bool,
    },
}

/// A rounded rectangle, shaded from top to bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub radius: i32,
    pub edge: Edge,
    pub top: Rgba,
    pub bottom: Rgba,
}

impl Shape {
    /// As much of its radius as fits.
    pub fn radius_in(self, rect: Rect) -> i32 {
        self.radius.min(rect.w.min(rect.h) / 2).max(0)
    }
}

/// Which part of a shape has ink. Widths are in pixels, inward from its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Filled,
    Ring(i32),
    /// A ring that fades outward: the glow or shadow of something inside it.
    Glow(i32),
    /// A ring that fades inward.
    Vignette(i32),
}

impl Frame {
    pub fn clear(&mut self, size: Size) {
        (self.size, self.fonts_edition) = (size, shaping::collect_fonts());
        self.items.clear();
        self.fields.clear();
        self.words.clear();
        // Room for the busiest moment of a game.
        self.items.reserve(2048);
        self.words.reserve(2048);
    }
}

impl Item {
    /// A part that hides all below it. It may be empty.
    pub fn solid(&self) -> Rect {
        match self.paint {
            Paint::Shape(shape @ Shape { edge: Edge::Filled, top, bottom, .. })
                if top.alpha().min(bottom.alpha()) == u8::MAX =>
            {
                self.rect.inset(0, shape.radius_in(self.rect))
            }
            _ => Rect::default(),
        }
    }

    /// No pixel outside this is touched.
    pub fn reach(&self) -> Rect {
        match self.paint {
            Paint::Text { face, .. } => self.rect.inset(-face.size / 3, -face.size / 2),
            _ => self.rect,
        }
    }
}
