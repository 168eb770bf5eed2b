//! Draws a [`Frame`] into pixels, touching only those that changed since the last one.

mod art;
mod backdrop;
mod bitmap;
mod blend;
mod cache;
mod calm;
mod damage;
mod flashes;
mod painter;
#[cfg(test)]
mod tests;
mod theme;

pub use bitmap::Bitmap;
pub use painter::Target;
pub use theme::{Theme, ThemeFault};

use crate::frame::{Face, Frame, Item, Paint, Rect, Rgba, Size, shaped};
use backdrop::Backdrop;
use cache::{Cache, GlyphKey, MaskKey, PHASES};
use calm::Calm;
use damage::Damage;
use painter::{Brush, Stroke};

/// The cache is emptied once it holds this many windows' worth of pixels.
const CACHE_WINDOWS: usize = 4;
/// Room for the busiest moment of a game, so that no frame has to make more.
const STROKES_IN_BAND: usize = 512;
const HALO: Rgba = Rgba::hex(0x120a30);

#[derive(Default)]
pub struct Renderer {
    theme: Theme,
    backdrop: Backdrop,
    cache: Cache,
    calm: Calm,
    /// The frame's items, where those had to be calmed.
    calmed: Vec<Item>,
    damage: Damage,
    /// For each band of the window, what lies in it, back to front.
    strokes: Vec<Vec<Stroke>>,
}

/// The game's icon, for the window's title bar.
pub fn app_icon(side: i32) -> Bitmap {
    art::svg_at(art::APP_ICON, Size::new(side, side)).straight()
}

impl Renderer {
    pub fn set_theme(&mut self, theme: Theme) {
        (self.theme, self.backdrop) = (theme, Backdrop::default());
        self.forget();
    }

    /// Call this when the target no longer holds the last frame.
    pub fn forget(&mut self) {
        self.damage.forget();
    }

    /// Whether the last frame was calmed, to keep it from flashing. Frames must then keep coming until it is not.
    pub fn is_calming(&self) -> bool {
        self.calm.is_active()
    }

    /// Makes the pictures that `frame` needs, before there is a window to draw it on.
    pub fn prepare(&mut self, frame: &Frame) {
        self.plan(frame);
        self.forget();
    }

    /// How much memory its pictures take. Drawing allocates only to add one.
    #[cfg(test)]
    pub fn picture_bytes(&self) -> usize {
        self.cache.bytes
    }

    /// Turns the last frame, which `target` still holds, into this one. Returns what changed.
    pub fn draw(&mut self, frame: &Frame, target: &mut Target) -> &[Rect] {
        self.plan(frame);
        for (spans, strokes) in self.damage.bands().iter().zip(&self.strokes) {
            for &span in spans {
                painter::paint(target, span, strokes, &self.cache, &self.backdrop.picture);
                self.calm.see(target, span);
            }
        }
        let dimmed = self.calm.finish(frame, target);
        self.damage.merged(dimmed)
    }

    /// Finds what changed, and the strokes that paint it.
    fn plan(&mut self, frame: &Frame) {
        if self.backdrop.picture.size != frame.size {
            self.backdrop.paint(frame, &self.theme);
            self.cache = Cache::default();
            self.calm.flashes.resize(frame.size);
        } else if self.cache.bytes > CACHE_WINDOWS * frame.size.area() * size_of::<u32>() {
            self.cache = Cache::default();
        }
        if let Some(changed) = self.backdrop.follow(frame, &self.theme) {
            self.damage.spoil_backdrop(changed, frame);
        }
        self.calm.plan(frame, &mut self.damage);
        let mut calmed = std::mem::take(&mut self.calmed);
        calmed.clear();
        calmed.reserve(frame.items.capacity());
        calmed.extend(frame.items.iter().take_while(|_| self.calm.changes_items()).map(|item| self.calm.apply(item)));
        let items = if calmed.is_empty() { &frame.items } else { &calmed };
        self.damage.compare(frame, items);
        self.strokes.resize_with(self.damage.bands().len(), || Vec::with_capacity(STROKES_IN_BAND));
        self.strokes.iter_mut().for_each(Vec::clear);
        for item in items {
            if self.damage.touches(item.reach()) {
                self.add_item(item, frame);
            }
        }
        self.calmed = calmed;
    }

    fn add_item(&mut self, item: &Item, frame: &Frame) {
        let rect = item.rect;
        let brush = match item.paint {
            Paint::Sprite { art, opacity, .. } => {
                Brush::Bitmap { bitmap: self.cache.bitmap(art, rect.size(), &self.theme), opacity }
            }
            Paint::Icon { icon, color } => {
                Brush::Mask { mask: self.cache.mask(MaskKey::Icon(icon, rect.size())).0, color: color.premultiplied() }
            }
            Paint::Figure { figure, color } => Brush::Figure { figure, color },
            Paint::Shape(shape) => {
                let mask = self.cache.mask(MaskKey::NineSlice(shape.radius_in(rect), shape.edge)).0;
                Brush::NineSlice { mask, colors: [shape.top, shape.bottom] }
            }
            Paint::Text { ref words, face, color, halo } => {
                let words = &frame.words[words.clone()];
                if halo {
                    self.add_text(item, words, face, HALO.faded(f32::from(color.alpha()) / 255.0), true);
                }
                return self.add_text(item, words, face, color, false);
            }
        };
        self.add(Stroke { rect, visible: rect, solid: item.solid(), brush });
    }

    fn add_text(&mut self, item: &Item, words: &str, face: Face, color: Rgba, halo: bool) {
        let size = face.size;
        shaped(words, face.weight, |glyphs, _| {
            for placed in glyphs {
                let Some(glyph) = placed.glyph else { continue };
                let (x, y) = (placed.x * size as f32, (placed.y * size as f32).round() as i32);
                let phase = if size < 28 { ((x - x.floor()) * PHASES as f32) as i32 } else { 0 };
                let (mask, offset) = self.cache.mask(MaskKey::Glyph(GlyphKey { glyph, size, phase, halo }));
                let (left, top) = (item.rect.x + x.floor() as i32 + offset.x, item.rect.bottom() - y + offset.y);
                let rect = self.cache.masks[mask].size.rect().shift(left, top);
                let brush = Brush::Mask { mask, color: color.premultiplied() };
                self.add(Stroke { rect, visible: rect.clip(item.reach()), solid: Rect::default(), brush });
            }
        });
    }

    fn add(&mut self, stroke: Stroke) {
        let visible = stroke.visible.clip(self.backdrop.picture.size.rect());
        if !visible.is_empty() {
            for band in Damage::bands_of(visible).filter(|&band| self.damage.touches_in(band, visible)) {
                self.strokes[band].push(stroke);
            }
        }
    }
}
