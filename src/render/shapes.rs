//! Smooth-edged shapes, computed from the distance to their edge.

use super::bitmap::{Bitmap, Grid, Mask, covered};
use super::blend::over;
use crate::frame::{Edge, Neighbors, Rgba, Size};

/// How far a point lies inside a corner of radius `radius`, given its distances from the two sides.
fn depth_in_corner(x: f32, y: f32, radius: f32) -> f32 {
    if x < radius && y < radius { radius - ((radius - x).powi(2) + (radius - y).powi(2)).sqrt() } else { x.min(y) }
}

/// The smallest shape with this radius and edge. Its middle row and column stretch to any size.
pub fn nine_slice(radius: i32, edge: Edge) -> Mask {
    let width = match edge {
        Edge::Filled => 0,
        Edge::Ring(width) | Edge::Glow(width) | Edge::Vignette(width) => width,
    };
    let side = 2 * radius.max(width + 1) + 1;
    let from_side = |at: i32| at.min(side - 1 - at) as f32 + 0.5;
    Grid::from_fn(Size::new(side, side), |x, y| {
        let depth = depth_in_corner(from_side(x), from_side(y), radius as f32);
        let share = (depth / width.max(1) as f32).clamp(0.0, 1.0);
        let inside = (depth + 0.5).clamp(0.0, 1.0);
        let in_ring = (width as f32 - depth + 0.5).clamp(0.0, 1.0);
        let coverage = match edge {
            Edge::Filled => inside,
            Edge::Ring(_) => inside * in_ring,
            Edge::Glow(_) => share * share * (width as f32 - depth + 1.0).clamp(0.0, 1.0),
            Edge::Vignette(_) => inside * (1.0 - share).powi(2),
        };
        (coverage * 255.0 + 0.5) as u8
    })
}

/// How far a pixel of one cell lies inside the edge of the cell's group.
fn depth_in_group(neighbors: Neighbors, size: Size, x: i32, y: i32) -> f32 {
    // Toward which neighbor a pixel lies, and how far it is from that side.
    let half = |at: i32, side: i32| if 2 * at < side { (-1, at as f32 + 0.5) } else { (1, (side - at) as f32 - 0.5) };
    let ((dx, x), (dy, y), cell) = (half(x, size.w), half(y, size.h), size.w as f32);
    match (neighbors.has(dx, 0), neighbors.has(0, dy)) {
        (false, false) => depth_in_corner(x, y, cell * 0.2),
        (false, true) => x,
        (true, false) => y,
        (true, true) if neighbors.has(dx, dy) => cell,
        (true, true) => (x * x + y * y).sqrt(),
    }
}

/// One cell of a group that is drawn as one flat shape, with a light edge and a gap around it.
pub fn slab(color: Rgba, neighbors: Neighbors, size: Size) -> Bitmap {
    let (gap, line) = ((size.w as f32 * 0.06).round().max(0.5), (size.w as f32 * 0.035).round());
    let (body, edge) = (color.premultiplied(), color.mix(Rgba::WHITE, 0.5).premultiplied());
    Grid::from_fn(size, |x, y| {
        let depth = depth_in_group(neighbors, size, x, y) - gap + 0.5;
        if depth > line + 1.0 { body } else { over(covered(body, depth - line), covered(edge, depth)) }
    })
}

/// One cell of what charges would clear. They all pale into one shape, inside a line.
pub fn blast_outline(neighbors: Neighbors, size: Size) -> Bitmap {
    let line = (size.w as f32 * 0.06).max(1.2);
    let (wash, edge) = (Rgba::WHITE.faded(0.58).premultiplied(), Rgba::WHITE.premultiplied());
    Grid::from_fn(size, |x, y| {
        let depth = depth_in_group(neighbors, size, x, y);
        covered(over(covered(edge, line - depth + 0.5), wash), depth + 0.5)
    })
}

/// One cell of a highlighted group: a wash of light, and a line along the sides that have no neighbor.
pub fn outline(neighbors: Neighbors, size: Size) -> Bitmap {
    let cell = size.w as f32;
    let line = (cell * 0.07).clamp(1.2, 4.0 + cell * 0.02);
    // A line is too thin to see on tiny cells, so they get more light instead.
    let wash = if cell < 20.0 { 0.4 } else { 0.12 };
    let (white, seam) = (Rgba::WHITE.premultiplied(), Rgba::hex(0x120a30).faded(0.7 - wash).premultiplied());
    Grid::from_fn(size, |x, y| {
        let depth = depth_in_group(neighbors, size, x, y);
        // A dark seam inside the line parts it from the lightest blocks.
        let (on_line, on_seam) = ((line - depth + 0.5).clamp(0.0, 1.0), (1.5 * line - depth + 0.5).clamp(0.0, 1.0));
        let pixel = covered(white, on_line + wash * (1.0 - on_seam)) + covered(seam, on_seam - on_line);
        covered(pixel, depth + 0.5)
    })
}
