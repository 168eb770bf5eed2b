use super::*;
use crate::frame::Rgba;
use crate::rules::Rng;
use fearless_simd::{Level, dispatch};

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
fn a_share_of_a_color_is_mixed_in_exactly_and_leaves_a_pixel_opaque() {
    for (share, level) in (0..=256).flat_map(|share| [(share, Level::baseline()), (share, Level::new())]) {
        let (paper, ink) = ([255, 0, 255, 90], [255, 255, 0, 200]);
        let mut row = [u32::from_be_bytes(paper); 8];
        dispatch!(level, simd => toward(&mut row, u32x8::splat(simd, u32::from_be_bytes(ink)), u32x8::splat(simd, share)));
        let exact = |at: usize| ((u32::from(paper[at]) * (256 - share) + u32::from(ink[at]) * share) / 256) as u8;
        assert_eq!(row, [u32::from_be_bytes([255, exact(1), exact(2), exact(3)]); 8], "{share}");
    }
}

#[test]
fn vectors_blend_each_pixel_once_and_as_the_plain_arithmetic_does() {
    let mut rng = Rng::new(1);
    for (length, level) in (0..70).flat_map(|length| [(length, Level::baseline()), (length, Level::new())]) {
        let below: Vec<u32> = (0..length).map(|_| rng.next_u64() as u32 | 0xff00_0000).collect();
        // Some stretches are opaque, as in a block.
        let coverage: Vec<u8> = (0..length).map(|at| if at / 20 == 1 { 255 } else { rng.next_u64() as u8 }).collect();
        let color = if length % 2 == 0 { 0xc040_80b0 } else { 0xff40_80b0 };
        let source: Vec<u32> = coverage.iter().map(|&coverage| scale(color, factor(coverage))).collect();
        let expected = |opacity| -> Vec<u32> {
            source.iter().zip(&below).map(|(&ink, &pixel)| over(scale(ink, factor(opacity)), pixel)).collect()
        };
        let mut rows = [below.clone(), below.clone(), below.clone()];
        dispatch!(level, simd => {
            pixels(simd, &mut rows[0], &source, 255);
            pixels(simd, &mut rows[1], &source, 100);
            masked(simd, &mut rows[2], &coverage, color);
        });
        assert_eq!(rows, [expected(255), expected(100), expected(255)], "{length} pixels");
        let mut filled = below.clone();
        dispatch!(level, simd => fill(simd, &mut filled, color));
        assert!(filled.into_iter().eq(below.iter().map(|&pixel| over(color, pixel))), "{length} pixels");
    }
}
