//! Row-at-a-time pixel arithmetic on premultiplied ARGB. It is all inlined into the painter, which is built once per
//! kind of CPU.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u16x32, u32x8, u32x16};

const EVEN: u32 = 0x00ff_00ff;

/// All four channels times `factor` / 256.
#[inline(always)]
pub fn scale(pixel: u32, factor: u32) -> u32 {
    (((pixel & EVEN) * factor) >> 8) & EVEN | (((pixel >> 8) & EVEN) * factor) & !EVEN
}

/// Stretches 0..=255 to 0..=256, so that full coverage changes nothing.
#[inline(always)]
pub fn factor(coverage: u8) -> u32 {
    u32::from(coverage) + u32::from(coverage >> 7)
}

/// Held between 0 and 1, in two instructions. What is no number counts as 0.
#[inline(always)]
pub fn unit(value: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < 1.0 { value } else { 1.0 }
}

/// Adding 2²³ leaves a float's whole part in its lowest bits. A cast would check its range lane by lane.
#[inline(always)]
pub fn byte(coverage: f32) -> u8 {
    (coverage * 255.0 + 8_388_608.0).to_bits() as u8
}

/// Over an opaque pixel the result is exactly opaque, which some window surfaces need.
#[inline(always)]
pub fn over(source: u32, below: u32) -> u32 {
    source + scale(below, 256 - (source >> 24))
}

#[inline(always)]
pub fn fill<S: Simd>(simd: S, row: &mut [u32], color: u32) {
    match color >> 24 {
        0 => {}
        255 => paint(simd, row, Ink::Opaque(color)),
        _ => paint(simd, row, Ink::Flat(color)),
    }
}

#[inline(always)]
pub fn pixels<S: Simd>(simd: S, row: &mut [u32], source: &[u32], opacity: u8) {
    if opacity == u8::MAX {
        paint(simd, row, Ink::Pixels(source));
    } else {
        paint(simd, row, Ink::Faded(source, factor(opacity)));
    }
}

#[inline(always)]
pub fn masked<S: Simd>(simd: S, row: &mut [u32], coverage: &[u8], color: u32) {
    paint(simd, row, Ink::Masked(coverage, color));
}

/// Eight pixels, each taken `shares` of the way to the opaque `color`, out of 256.
#[inline(always)]
pub fn toward<S: Simd>(row: &mut [u32], color: u32x8<S>, shares: u32x8<S>) {
    let simd = color.token();
    let (below, color): (u16x16<S>, u16x16<S>) = (u32x8::from_slice(simd, row).bitcast(), color.bitcast());
    let shares: u16x16<S> = (shares | shares << 16).bitcast();
    let (rest, low) = (u16x16::splat(simd, 256) - shares, u16x16::splat(simd, 0xff));
    let (even, odd) = ((below & low) * rest + (color & low) * shares, (below >> 8) * rest + (color >> 8) * shares);
    (even >> 8 | odd & !low).bitcast::<u32x8<S>>().store_slice(row);
}

/// What goes over a row. Each caller names one case, so the choice is made at compile time.
#[derive(Clone, Copy)]
enum Ink<'a> {
    Opaque(u32),
    Flat(u32),
    Pixels(&'a [u32]),
    Faded(&'a [u32], u32),
    Masked(&'a [u8], u32),
}

/// A vector of pixels.
trait Pixels<S: Simd>: SimdInt<S, Element = u32> {
    /// The same bits, 16 to a lane. Processors multiply those far faster than 32.
    type Halves: SimdInt<S, Element = u16, ByteVector = Self::ByteVector>;
}

impl<S: Simd> Pixels<S> for u32x8<S> {
    type Halves = u16x16<S>;
}

impl<S: Simd> Pixels<S> for u32x16<S> {
    type Halves = u16x32<S>;
}

#[inline(always)]
fn paint<S: Simd>(simd: S, row: &mut [u32], ink: Ink) {
    match row.len() {
        24.. if S::u32s::LEN > 8 => paint_in::<S, u32x16<S>>(simd, row, ink),
        8.. => paint_in::<S, u32x8<S>>(simd, row, ink),
        _ => {
            for (at, pixel) in row.iter_mut().enumerate() {
                let source = match ink {
                    Ink::Opaque(color) | Ink::Flat(color) => color,
                    Ink::Pixels(source) => source[at],
                    Ink::Faded(source, factor) => scale(source[at], factor),
                    Ink::Masked(coverage, color) => scale(color, factor(coverage[at])),
                };
                *pixel = over(source, *pixel);
            }
        }
    }
}

/// Rows are short, so a scalar loop over the last few pixels would cost as much as all the rest.
/// Instead the last vector is computed first, overlapping its neighbor, and stored last.
#[inline(always)]
fn paint_in<S: Simd, V: Pixels<S>>(simd: S, row: &mut [u32], ink: Ink) {
    let end = row.len() - V::LEN;
    let last = inked(V::from_slice(simd, &row[end..]), ink, end);
    let mut at = 0;
    while at < end {
        let pixels = &mut row[at..at + V::LEN];
        inked(V::from_slice(simd, pixels), ink, at).store_slice(pixels);
        at += V::LEN;
    }
    last.store_slice(&mut row[end..]);
}

/// [`over`] for the vector `below`, which starts `at` pixels into its row.
#[inline(always)]
fn inked<S: Simd, V: Pixels<S>>(below: V, ink: Ink, at: usize) -> V {
    let (simd, span) = (below.token(), at..at + V::LEN);
    let source = match ink {
        Ink::Opaque(color) => return V::splat(simd, color),
        Ink::Flat(color) => V::splat(simd, color),
        Ink::Pixels(source) => {
            let source = V::from_slice(simd, &source[span]);
            // Most of a block is.
            if is_opaque(source) {
                return source;
            }
            source
        }
        Ink::Faded(source, factor) => scaled(V::from_slice(simd, &source[span]), V::splat(simd, factor)),
        Ink::Masked(coverage, color) => {
            let mut wide = V::splat(simd, 0);
            for (to, &from) in wide.as_mut_slice().iter_mut().zip(&coverage[span]) {
                *to = from.into();
            }
            scaled(V::splat(simd, color), wide + (wide >> 7))
        }
    };
    source + scaled(below, V::splat(simd, 256) - (source >> 24))
}

#[inline(always)]
fn is_opaque<S: Simd, V: Pixels<S>>(pixels: V) -> bool {
    (pixels >> 24).simd_eq(V::splat(pixels.token(), 255)).all_true()
}

/// [`scale`] for a vector.
#[inline(always)]
fn scaled<S: Simd, V: Pixels<S>>(pixels: V, factors: V) -> V {
    let (pixels, factors): (V::Halves, V::Halves) = (pixels.bitcast(), (factors | factors << 16).bitcast());
    let low = V::Halves::splat(pixels.token(), 0xff);
    (((pixels & low) * factors) >> 8 | ((pixels >> 8) * factors) & !low).bitcast()
}

#[cfg(test)]
mod tests;
