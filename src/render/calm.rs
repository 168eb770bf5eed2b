//! Keeps the picture under WCAG's limit: no more than three flashes a second over a quarter of any ten degrees.
//!
//! Blocks that travel are what flashes most, as their emblems and gaps go by. So many that move at once are blurred.
//! As a field nears the limit its blocks go straight to where they land, and then its lights grow faint. Those steps
//! only put off the last, which holds for any picture: it is dimmed until it cannot flash.

use super::damage::Damage;
use super::flashes::{FlashMap, Flashes};
use super::painter::Target;
use crate::frame::{Art, Frame, Item, Paint, Point, Rect};
use fearless_simd::{Level, dispatch};
use std::time::Duration;

/// So many turns in a second, over this share of ten degrees.
type Threshold = (u8, f32);

/// For a movement that is beginning, and for one under way, which it is a pity to cut short.
const LANDED_FROM: [Threshold; 2] = [(3, 0.2), (4, 0.2)];
const FAINT_FROM: Threshold = (4, 0.2);
/// Under the limit by what reading only some spots can miss.
const DIM_FROM: Threshold = (7, 0.21);
/// Moving blocks that cover this share of ten degrees would soon pass the limit.
const MUCH_MOVING: f32 = 0.3;
/// A block that is within one part in this many of its cell is shaking or bouncing. That is made smaller, and not blurred.
const LEAST_BLUR_PARTS: i32 = 6;
/// The opacity of lights, waves and rays that are turned down.
const FAINT: f32 = 0.2;
/// Seconds.
const FADE_OUT: f32 = 0.3;
/// So that dimming and its end do not add up to flashes of their own.
const LEAST_DIM: Duration = Duration::from_secs(1);

/// How one field is drawn.
#[derive(Clone, Copy, Default)]
struct FieldCalm {
    rect: Rect,
    blocks: Blocks,
    /// How far its lights are turned down, from 0 to 1.
    faint: f32,
}

/// How those that move are drawn. Each way lasts until no block moves, so that none jumps back.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Blocks {
    #[default]
    Resting,
    Plain,
    Blurred,
    Landed,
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
        !self.dims.is_empty() || self.fields.iter().any(|field| field.faint > 0.0)
    }

    /// Chooses how to draw `frame`, by the frames before it.
    pub fn plan(&mut self, frame: &Frame, damage: &mut Damage) {
        let (now, sight) = (frame.time, frame.size.area() as f32 / 9.0);
        let fading = now.saturating_sub(std::mem::replace(&mut self.time, now)).as_secs_f32() / FADE_OUT;
        self.flashes.forget_before(now);
        self.fields.resize(frame.fields.len(), FieldCalm::default());
        for (field, &rect) in self.fields.iter_mut().zip(&frame.fields) {
            let patches = self.flashes.patches_in(rect);
            let is_over = |(turns, share): Threshold| self.flashes.is_over(turns, share, patches);
            let moving = frame.items.iter().filter(|it| is_moving(it) && rect.contains(it.rect.center()));
            let blocks = match moving.map(|it| it.rect.size().area()).sum::<usize>() {
                0 => Blocks::Resting,
                _ if is_over(LANDED_FROM[usize::from(field.blocks != Blocks::Resting)]) => Blocks::Landed,
                area if area as f32 > MUCH_MOVING * sight => field.blocks.max(Blocks::Blurred),
                _ => field.blocks.max(Blocks::Plain),
            };
            let faint = if is_over(FAINT_FROM) { 1.0 } else { (field.faint - fading).max(0.0) };
            *field = FieldCalm { rect, blocks, faint };
        }
        for dim in &mut self.dims {
            dim.is_kept = now < dim.until;
            if !dim.is_kept {
                damage.spoil(dim.rect);
            }
        }
        self.dims.retain(|dim| dim.amount(now) > 0.0);
        self.dims.reserve(frame.fields.len() + 1);
    }

    /// The item as it is to be drawn.
    pub fn apply(&self, item: &Item) -> Item {
        let mut item = item.clone();
        let Some(field) = self.fields.iter().find(|field| field.rect.contains(item.rect.center())) else { return item };
        match &mut item.paint {
            Paint::Sprite { art, to_rest, .. } => match (*art, field.blocks) {
                (Art::BlastOutline(neighbors), _) if field.faint > 0.5 => *art = Art::Outline(neighbors),
                (_, Blocks::Blurred) if to_rest.x.abs().max(to_rest.y.abs()) > item.rect.w / LEAST_BLUR_PARTS => {
                    *art = art.blurred(item.rect.w, to_rest.y.abs() >= to_rest.x.abs());
                }
                (_, Blocks::Blurred) => item.rect = item.rect.shift(to_rest.x * 2 / 3, to_rest.y * 2 / 3),
                (_, Blocks::Landed) => item.rect = item.rect.shift(to_rest.x, to_rest.y),
                _ => {}
            },
            // Small sparks stay bright.
            Paint::Figure { color, .. } if item.rect.w.max(item.rect.h) > field.rect.h / 25 => {
                *color = color.faded(1.0 - (1.0 - FAINT) * field.faint);
            }
            _ => {}
        }
        item
    }

    /// Whether [`Calm::apply`] may change any item.
    pub fn changes_items(&self) -> bool {
        self.fields.iter().any(|field| field.blocks > Blocks::Plain || field.faint > 0.0)
    }

    /// Call it on each part as soon as it is painted, while that is in the CPU's cache.
    pub fn see(&mut self, target: &mut Target, span: Rect) {
        self.flashes.read(target, span);
        self.dims.iter().filter(|it| it.is_kept).for_each(|kept| dim(target, span.clip(kept.rect), 1.0));
    }

    /// Dims what else has to be, now that all has been seen. Returns what that changed.
    pub fn finish(&mut self, frame: &Frame, target: &mut Target) -> Rect {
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
    matches!(item.paint, Paint::Sprite { to_rest, .. } if to_rest != Point::default())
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
                let gain = CEILING * inverse_root(square + CEILING * CEILING);
                let byte = |from: f32, to: f32| (from + (to * gain - from) * amount + 8_388_608.0).to_bits() & 255;
                *pixel = 0xff00_0000 | byte(r, r) << 16 | byte(g, pale_g) << 8 | byte(b, pale_b);
            }
        }
    });
}

/// Up to 0.2% too low, and far quicker than a root and a division: a guess from the exponent, and one of Newton's steps.
#[inline(always)]
fn inverse_root(value: f32) -> f32 {
    let guess = f32::from_bits(0x5f37_59df_u32.wrapping_sub(value.to_bits() >> 1));
    guess * (1.5 - 0.5 * value * guess * guess)
}
