//! Row-at-a-time pixel arithmetic on premultiplied ARGB. The loops are written so that the
//! compiler vectorizes them, and are inlined into the painter, which is built once per kind of CPU.

const EVEN: u32 = 0x00ff_00ff;
const LANES: usize = 8;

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

/// Over an opaque pixel the result is exactly opaque, which some window surfaces need.
#[inline(always)]
fn over(source: u32, below: u32) -> u32 {
    source + scale(below, 256 - (source >> 24))
}

#[inline(always)]
pub fn fill(row: &mut [u32], color: u32) {
    match color >> 24 {
        0 => {}
        255 => row.fill(color),
        _ => row.iter_mut().for_each(|pixel| *pixel = over(color, *pixel)),
    }
}

#[inline(always)]
pub fn pixels(row: &mut [u32], source: &[u32], opacity: u8) {
    if opacity == u8::MAX {
        in_vectors(row, source, std::convert::identity);
    } else {
        in_vectors(
            row,
            source,
            #[inline(always)]
            |pixel| scale(pixel, factor(opacity)),
        );
    }
}

#[inline(always)]
pub fn masked(row: &mut [u32], coverage: &[u8], color: u32) {
    in_vectors(
        row,
        coverage,
        #[inline(always)]
        |coverage| scale(color, factor(coverage)),
    );
}

/// Rows are short, so a scalar loop over the last few pixels would cost as much as all the rest.
/// Instead the last vector is computed first, overlapping its neighbor, and stored last.
#[inline(always)]
fn in_vectors<T: Copy>(row: &mut [u32], source: &[T], ink: impl Fn(T) -> u32 + Copy) {
    let source = &source[..row.len()];
    let (Some(last_source), Some(last_below)) = (source.last_chunk(), row.last_chunk()) else {
        for (pixel, &value) in row.iter_mut().zip(source) {
            *pixel = over(ink(value), *pixel);
        }
        return;
    };
    let last = vector_over(last_source, last_below, ink);
    let before_last = row.len() - 1;
    for (pixels, source) in row[..before_last].as_chunks_mut().0.iter_mut().zip(source.as_chunks().0) {
        *pixels = vector_over(source, pixels, ink);
    }
    if let Some(end) = row.last_chunk_mut() {
        *end = last;
    }
}

#[inline(always)]
fn vector_over<T: Copy>(source: &[T; LANES], below: &[u32; LANES], ink: impl Fn(T) -> u32 + Copy) -> [u32; LANES] {
    let mut blended = [0; LANES];
    for lane in 0..LANES {
        blended[lane] = over(ink(source[lane]), below[lane]);
    }
    blended
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Rgba;

    #[test]
    fn any_color_over_an_opaque_pixel_is_opaque_and_within_two_of_exact() {
        for alpha in 0..=255 {
            for (ink, paper) in [(0, 255), (255, 255), (255, 0), (90, 200)] {
                let source = Rgba::hex(ink * 0x010101).faded(alpha as f32 / 255.0).premultiplied();
                let [a, r, g, b] = over(source, 0xff00_0000 | (paper * 0x010101)).to_be_bytes();
                let exact = (ink * alpha + paper * (255 - alpha)) / 255;
                assert_eq!((a, r, g), (255, b, b));
                assert!(u32::from(b).abs_diff(exact) <= 2, "{ink} at {alpha} over {paper} gave {b}");
            }
        }
    }

    #[test]
    fn every_row_length_blends_each_pixel_once() {
        for length in 0..40 {
            let mut row = vec![0xff20_4060; length];
            pixels(&mut row, &vec![0x8040_4040; length], 255);
            assert_eq!(row, vec![over(0x8040_4040, 0xff20_4060); length]);
        }
    }
}
