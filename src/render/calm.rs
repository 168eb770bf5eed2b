//! Keeps the picture under WCAG's limit: no more than three flashes a second over a quarter of any ten degrees.
//!
//! As an area nears that, a field's moving blocks are drawn flat. Nearer, the whole field is made even in luminance.
//! Those two steps only put off the last, which holds for any picture: it is dimmed until it cannot flash.

use super::bitmap::Bitmap;
use super::damage::Damage;
use super::flashes::{FlashMap, Flashes, light_of, luminance, pixel_of};
use super::painter::Target;
use crate::frame::{Art, Frame, Item, Paint, Rect, Rgba};
use fearless_simd::{Level, dispatch};
use std::time::Duration;

/// So many turns in a second, over this share of ten degrees.
type Threshold = (u8, f32);

const FLAT_FROM: Threshold = (3, 0.2);
const EVEN_FROM: Threshold = (5, 0.2);
/// Under the limit by what reading only some spots can miss.
const DIM_FROM: Threshold = (7, 0.21);
/// Moving blocks that cover this share of ten degrees would soon pass the limit.
const MUCH_MOVING: f32 = 0.3;
/// A field stays even for this long after it has slowed down.
const EVEN_HOLD: Duration = Duration::from_millis(200);
/// The opacity of lights, waves and rays in an even field.
pub const FAINT: f32 = 0.12;
/// As light as the marks on an even block.
pub const BACKING: Rgba = Rgba::hex(0x958cb4);
/// Seconds.
const FADE_OUT: f32 = 0.3;
/// So that dimming and its end do not add up to flashes of their own.
const LEAST_DIM: Duration = Duration::from_secs(1);

/// How the things in a field are drawn.
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct Look {
    /// Blocks that move are flat.
    pub is_flat: bool,
    /// The opacity of even blocks, and of the backing. Lights fade with it, and an aimed chain is only outlined.
    pub even: u8,
}

#[derive(Clone, Copy, Default)]
struct FieldCalm {
    rect: Rect,
    look: Look,
    /// It fades out from then. Zero if it has never been even.
    even_until: Duration,
}

/// A field that is dimmed, or the whole window. It fades out from `until`.
#[derive(Clone, Copy)]
struct Dim {
    rect: Rect,
    until: Duration,
    /// The target holds it fully dimmed, from the last frame.
    is_kept: bool,
}

impl Dim {
    fn amount(self, now: Duration) -> f32 {
        1.0 - now.saturating_sub(self.until).as_secs_f32() / FADE_OUT
    }
}

#[derive(Default)]
pub struct Calm {
    pub flashes: Flashes,
    time: Duration,
    fields: Vec<FieldCalm>,
    dims: Vec<Dim>,
}

impl Calm {
    /// Whether later frames will differ from this one, even if they show the same.
    pub fn is_active(&self) -> bool {
        !self.dims.is_empty() || self.fields.iter().any(|field| field.look.even > 0)
    }

    /// Chooses how to draw `frame`, by the frames before it.
    pub fn plan(&mut self, frame: &Frame, damage: &mut Damage) {
        let (now, sight) = (frame.time, frame.size.area() as f32 / 9.0);
        self.time = now;
        self.flashes.forget_before(now);
        self.fields.resize(frame.fields.len(), FieldCalm::default());
        for (field, &rect) in self.fields.iter_mut().zip(&frame.fields) {
            let patches = self.flashes.patches_in(rect);
            let is_over = |(turns, share): Threshold| self.flashes.is_over(turns, share, patches);
            let moving = frame.items.iter().filter(|it| is_moving(it) && rect.contains(it.rect.center()));
            let moving = moving.map(|it| it.rect.size().area()).sum::<usize>() as f32 / sight;
            if (now < field.even_until && moving > MUCH_MOVING) || is_over(EVEN_FROM) {
                field.even_until = now + EVEN_HOLD;
            }
            let even = 1.0 - now.saturating_sub(field.even_until).as_secs_f32() / FADE_OUT;
            // It lasts until no block moves.
            let is_flat = moving > 0.0 && (field.look.is_flat || moving > MUCH_MOVING || is_over(FLAT_FROM));
            let even = if field.even_until.is_zero() { 0 } else { (even * 255.0) as u8 };
            (field.rect, field.look) = (rect, Look { is_flat, even });
        }
        for dim in &mut self.dims {
            dim.is_kept = now < dim.until;
            if !dim.is_kept {
                damage.spoil(dim.rect);
            }
        }
        self.dims.retain(|dim| dim.amount(now) > 0.0);
    }

    /// With only what bears on that item, so that no other is painted again when a field's look changes.
    pub fn look_of(&self, item: &Item) -> Look {
        let mut calmed = self.fields.iter().filter(|field| field.look != Look::default());
        let Some(&FieldCalm { look, rect, .. }) = calmed.find(|field| field.rect.contains(item.rect.center())) else {
            return Look::default();
        };
        match item.paint {
            // Small sparks stay bright.
            Paint::Figure { .. } if item.rect.w.max(item.rect.h) <= rect.h / 25 => Look::default(),
            Paint::Figure { .. }
            | Paint::Backing
            | Paint::Sprite { art: Art::BlastOutline(_), .. }
            | Paint::Sprite { opacity: u8::MAX, .. } => Look { is_flat: look.is_flat && is_moving(item), ..look },
            _ => Look::default(),
        }
    }

    /// Dims what has to be, now that `painted` is on the target and has been read. Returns what else that changed.
    pub fn finish(&mut self, frame: &Frame, target: &mut Target, painted: &[Vec<Rect>]) -> Rect {
        let (now, window) = (frame.time, frame.size.rect());
        self.flashes.count();
        let (turns, share) = DIM_FROM;
        if self.flashes.is_over(turns, share, FlashMap::WINDOW) {
            let map = self.flashes.map(turns);
            for sight in map.sights_over(share, FlashMap::WINDOW) {
                let mut elsewhere = map.share(sight);
                for &field in &frame.fields {
                    let in_field = map.share(sight.clip(self.flashes.patches_in(field)));
                    if in_field > 0.02 {
                        elsewhere -= in_field;
                        self.keep_dim(field);
                    }
                }
                if elsewhere > 0.05 {
                    self.keep_dim(window);
                }
            }
        }
        // The window takes the place of the fields in it, and of one that has gone, which would show as a dark patch.
        let is_stray = |dim: &Dim| dim.rect != window && !frame.fields.contains(&dim.rect);
        let is_whole = self.dims.iter().any(|dim| !frame.fields.contains(&dim.rect));
        let until = self.dims.iter().map(|dim| dim.until).max().unwrap_or(now);
        let whole = Dim { rect: window, until, is_kept: until > now };
        let is_merging = is_whole && (self.dims.len() > 1 || self.dims.iter().any(is_stray));
        let kept = self.dims.iter().filter(|dim| dim.is_kept).map(|dim| dim.rect.clip(window));
        for rect in kept.clone() {
            painted.iter().flatten().for_each(|span| dim(target, span.clip(rect), 1.0));
        }
        let mut changed = Rect::default();
        let others = self.dims.iter().filter(|dim| !dim.is_kept && !is_merging);
        for other in others.chain(is_merging.then_some(&whole)) {
            dim_around(target, other.rect.clip(window), kept.clone(), other.amount(now));
            changed = if changed.is_empty() { other.rect.clip(window) } else { window };
        }
        if is_merging {
            self.dims.clear();
            self.dims.push(whole);
        }
        changed
    }

    /// Dims `rect` fully, or goes on dimming what covers it.
    fn keep_dim(&mut self, rect: Rect) {
        let now = self.time;
        match self.dims.iter_mut().find(|dim| dim.rect.covers(rect)) {
            Some(dim) if now < dim.until => dim.until = dim.until.max(now + LEAST_DIM / 10),
            Some(dim) => dim.until = now + LEAST_DIM,
            None => self.dims.push(Dim { rect, until: now + LEAST_DIM, is_kept: false }),
        }
    }
}

fn is_moving(item: &Item) -> bool {
    matches!(item.paint, Paint::Sprite { is_moving: true, .. })
}

fn dim_around(target: &mut Target, mut area: Rect, mut holes: impl Iterator<Item = Rect> + Clone, amount: f32) {
    let Some(hole) = holes.by_ref().map(|hole| hole.clip(area)).find(|hole| !hole.is_empty()) else {
        return dim(target, area, amount);
    };
    let (above, below) = (area.cut_top(hole.y - area.y), area.cut_bottom(area.bottom() - hole.bottom()));
    let (left, right) = (area.cut_left(hole.x - area.x), area.cut_right(area.right() - hole.right()));
    [above, below, left, right].into_iter().for_each(|part| dim_around(target, part, holes.clone(), amount));
}

/// With an `amount` of 1, no luminance reaches 0.1 and no red is saturated. What is dark already hardly changes.
fn dim(target: &mut Target, area: Rect, amount: f32) {
    const CEILING: f32 = 0.355 * 255.0;
    if area.is_empty() {
        return;
    }
    dispatch!(Level::new(), _simd => {
        for y in area.y..area.bottom() {
            for pixel in target.row(area, y) {
                let channel = |shift: u32| (*pixel >> shift & 255) as i32 as f32;
                let (r, g, b) = (channel(16), channel(8), channel(0));
                let paler = 0.5 * (0.86 * r - g - b);
                let paler = if paler > 0.0 { paler } else { 0.0 };
                let (pale_g, pale_b) = (g + paler, b + paler);
                let square = 0.2126 * r * r + 0.7152 * pale_g * pale_g + 0.0722 * pale_b * pale_b;
                let gain = CEILING / (square + CEILING * CEILING).sqrt();
                let byte = |from: f32, to: f32| (from + (to * gain - from) * amount + 8_388_608.0).to_bits() & 255;
                *pixel = 0xff00_0000 | byte(r, r) << 16 | byte(g, pale_g) << 8 | byte(b, pale_b);
            }
        }
    });
}

/// A block that fills its cell, with its emblem and edge only a shade darker than its `body`, so that they do not
/// flash as they go by. Even blocks all have one luminance, and none is a saturated red.
pub fn flat_block(block: &Bitmap, body: Rgba, is_even: bool) -> Bitmap {
    const SHADE: f32 = 0.085;
    let even = 0.36;
    let mut light = light_of(body.premultiplied());
    let own = luminance(light);
    if is_even {
        let gain = (even / own).min(1.0 / light[0].max(light[1]).max(light[2]));
        let scaled = light.map(|channel| channel * if own > 0.0 { gain } else { 0.0 });
        let white = (even - luminance(scaled)) / (1.0 - luminance(scaled));
        let [r, g, b] = scaled.map(|channel| channel + (1.0 - channel) * white);
        let excess = (r - 3.2 * (g + b)).max(0.0);
        let gray = excess / (excess + 5.4 * even);
        light = [r, g, b].map(|channel| channel + (even - channel) * gray);
    }
    let darkest = (1.0 - SHADE / luminance(light)).max(0.4);
    let shades: [u32; 17] =
        std::array::from_fn(|step| pixel_of(light.map(|it| it * (1.0 + (darkest - 1.0) * step as f32 / 16.0))));
    let shade = |&pixel: &u32| {
        let apart = (luminance(light_of(pixel)).sqrt() - own.sqrt()).abs();
        shades[((apart - 0.14) / 0.14 * 16.0).clamp(0.0, 16.0) as usize]
    };
    Bitmap { size: block.size, values: block.values.iter().map(shade).collect() }
}
