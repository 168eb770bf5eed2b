//! Pictures in memory.

use super::blend;
use crate::frame::{Rgba, Size};

/// Rows of values, top first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Raster<T> {
    pub size: Size,
    pub values: Vec<T>,
}

/// Premultiplied ARGB.
pub type Bitmap = Raster<u32>;
/// Coverage, to be given a color when drawn.
pub type Mask = Raster<u8>;

impl<T> Raster<T> {
    pub fn from_fn(size: Size, value: impl Fn(i32, i32) -> T) -> Raster<T> {
        let mut values = Vec::with_capacity(size.area());
        for y in 0..size.h {
            values.extend((0..size.w).map(|x| value(x, y)));
        }
        Raster { size, values }
    }

    #[inline(always)]
    pub fn row(&self, y: i32) -> &[T] {
        &self.values[(y * self.size.w) as usize..][..self.size.w as usize]
    }
}

impl Bitmap {
    /// From red, green, blue and alpha bytes that are already premultiplied.
    pub fn from_rgba(size: Size, bytes: &[u8]) -> Bitmap {
        Raster {
            size,
            values: bytes.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])).collect(),
        }
    }

    /// Bilinear: quick, and good enough for a picture in motion or one that is being enlarged.
    pub fn stretched(&self, size: Size) -> Bitmap {
        let taps = |to: i32, from: i32| -> Vec<(i32, i32, u32)> {
            let tap = |index: i32| {
                let at = ((index as f32 + 0.5) * from as f32 / to as f32 - 0.5).max(0.0);
                (at as i32, (at as i32 + 1).min(from - 1), (at.fract() * 256.0) as u32)
            };
            (0..to).map(tap).collect()
        };
        let mix = |a: u32, b: u32, share: u32| {
            let lanes =
                |shift: u32| ((a >> shift) & 0x00ff_00ff) * (256 - share) + ((b >> shift) & 0x00ff_00ff) * share;
            (lanes(0) >> 8) & 0x00ff_00ff | lanes(8) & 0xff00_ff00
        };
        let columns = taps(size.w, self.size.w);
        let mut values = Vec::with_capacity(size.area());
        let mut row = Vec::new();
        for (upper, lower, share) in taps(size.h, self.size.h) {
            row.clear();
            row.extend(self.row(upper).iter().zip(self.row(lower)).map(|(&a, &b)| mix(a, b, share)));
            values.extend(
                columns.iter().map(|&(left, right, share)| mix(row[left as usize], row[right as usize], share)),
            );
        }
        Raster { size, values }
    }

    /// To any size without dropping detail: halves first while it is over twice too large.
    pub fn resized(&self, size: Size) -> Bitmap {
        let halve = |from: i32, to: i32| if from > 2 * to { (from + 1) / 2 } else { to };
        let step = Size::new(halve(self.size.w, size.w), halve(self.size.h, size.h));
        if step == size { self.stretched(size) } else { self.stretched(step).resized(size) }
    }

    /// Cropped to fill `size`.
    pub fn covering(&self, size: Size) -> Bitmap {
        let zoom = (size.w as f32 / self.size.w as f32).max(size.h as f32 / self.size.h as f32);
        let side = |window: i32, limit: i32| ((window as f32 / zoom) as i32).clamp(1, limit);
        let crop = self.size.rect().centered(side(size.w, self.size.w), side(size.h, self.size.h));
        Bitmap::from_fn(crop.size(), |x, y| self.row(crop.y + y)[(crop.x + x) as usize]).resized(size)
    }

    /// With `top`, which is no larger, laid on its middle.
    pub fn under(mut self, top: &Bitmap) -> Bitmap {
        let place = self.size.rect().centered(top.size.w, top.size.h);
        for y in 0..place.h {
            let row = &mut self.values[((place.y + y) * self.size.w + place.x) as usize..];
            row.iter_mut().zip(top.row(y)).for_each(|(pixel, &ink)| *pixel = blend::over(ink, *pixel));
        }
        self
    }

    /// The mean of what is not transparent.
    pub fn mean_color(&self) -> Rgba {
        let sum = |channel: usize| self.values.iter().map(|pixel| u64::from(pixel.to_be_bytes()[channel])).sum::<u64>();
        let [r, g, b] = [1, 2, 3].map(|channel| (255 * sum(channel) / sum(0).max(1)) as u8);
        Rgba::hex(u32::from_be_bytes([0, r, g, b]))
    }

    /// Laid over black.
    pub fn opaque(mut self) -> Bitmap {
        self.values.iter_mut().for_each(|pixel| *pixel |= 0xff00_0000);
        self
    }

    /// With the color no longer multiplied by alpha, as window systems want it.
    pub fn straight(mut self) -> Bitmap {
        for pixel in &mut self.values {
            let [a, rgb @ ..] = pixel.to_be_bytes();
            let [r, g, b] = rgb.map(|channel| (u32::from(channel) * 255 / u32::from(a.max(1))) as u8);
            *pixel = u32::from_be_bytes([a, r, g, b]);
        }
        self
    }

    pub fn alpha(&self) -> Mask {
        Raster { size: self.size, values: self.values.iter().map(|pixel| (pixel >> 24) as u8).collect() }
    }
}
