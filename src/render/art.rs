//! The built-in pictures, made at the size wanted: from their SVG source, or from the distance to their edge.

use super::bitmap::{Bitmap, Mask, Raster};
use super::blend::{self, over};
use crate::frame::{Edge, Icon, Neighbors, Rgba, Size};
use crate::rules::Color;
use crate::rules::rush::Charge;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub const LOGO: &str = include_str!("../../assets/art/logo.svg");
pub const APP_ICON: &str = include_str!("../../assets/art/icon.svg");
pub const STONE: &str = include_str!("../../assets/art/stone.svg");
pub const STAR: &str = include_str!("../../assets/art/star.svg");
pub const CONTRAST_EMBLEM: &str = include_str!("../../assets/art/themes/contrast.svg");
const ICONS: &str = include_str!("../../assets/art/icons.svg");
const RIVALS: &str = include_str!("../../assets/art/rivals.svg");
const EMBLEMS: &str = include_str!("../../assets/art/emblems.svg");

pub fn svg_at(svg: &str, size: Size) -> Bitmap {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default()).expect("the built-in art is valid");
    let Some(mut pixmap) = Pixmap::new(size.w as u32, size.h as u32) else {
        return Bitmap::default();
    };
    let scale = Transform::from_scale(size.w as f32 / tree.size().width(), size.h as f32 / tree.size().height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    Bitmap::from_rgba(size, pixmap.data())
}

pub fn icon(icon: Icon, size: Size) -> Mask {
    from_sheet(ICONS, &format!("{icon:?}"), size).alpha()
}

pub fn rival(name: &str, size: Size) -> Bitmap {
    from_sheet(RIVALS, name, size)
}

fn from_sheet(sheet: &str, id: &str, size: Size) -> Bitmap {
    let header = sheet.lines().next().unwrap_or_default();
    svg_at(&format!("{header}{}</svg>", line_with_id(sheet, id)), size)
}

pub fn charge_template(charge: Charge) -> &'static str {
    match charge {
        Charge::Cross => include_str!("../../assets/art/charges/cross.svg"),
        Charge::Bomb => include_str!("../../assets/art/charges/bomb.svg"),
        Charge::Nova => include_str!("../../assets/art/charges/nova.svg"),
    }
}

/// Fills a template with one color's shades and emblem.
pub fn block(template: &str, color: Color, size: Size) -> Bitmap {
    shaded(template, Rgba::of_block(color), line_with_id(EMBLEMS, &format!("color-{}", color.number())), size)
}

pub fn shaded(template: &str, base: Rgba, emblem: &str, size: Size) -> Bitmap {
    let [red, green, blue] = base.rgb().map(f32::from);
    let is_light = 0.3 * red + 0.59 * green + 0.11 * blue > 140.0;
    // Shadows lean to a warm violet, as plain black would turn yellow to olive.
    let shadow = Rgba::hex(if red > 200.0 && blue < 100.0 { 0x6a1000 } else { 0x140a40 });
    let shades = [
        ("{base}", base),
        ("{light}", base.mix(Rgba::WHITE, 0.38)),
        ("{shade}", base.mix(shadow, 0.22)),
        ("{dark}", base.mix(shadow, 0.58)),
        ("{ink}", if is_light { base.mix(shadow, 0.66) } else { base.mix(Rgba::WHITE, 0.9) }),
        ("{relief}", if is_light { base.mix(Rgba::WHITE, 0.6) } else { base.mix(shadow, 0.55) }),
        ("{contrast}", if is_light { Rgba::BLACK } else { Rgba::WHITE }),
    ];
    let mut svg = template.replace("{emblem}", emblem);
    for (name, shade) in shades {
        let [r, g, b] = shade.rgb();
        svg = svg.replace(name, &format!("#{r:02x}{g:02x}{b:02x}"));
    }
    svg_at(&svg, size)
}

/// A sheet has one picture to a line, so only the one that is needed gets parsed.
fn line_with_id<'a>(sheet: &'a str, id: &str) -> &'a str {
    let attribute = format!("id=\"{id}\"");
    sheet.lines().find(|line| line.contains(&attribute)).expect("every icon and emblem is on its sheet")
}

/// The color `coverage` of the way from nothing to `color`.
fn covered(color: u32, coverage: f32) -> u32 {
    blend::scale(color, (coverage.clamp(0.0, 1.0) * 256.0) as u32)
}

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
    Raster::from_fn(Size::new(side, side), |x, y| {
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
    Raster::from_fn(size, |x, y| {
        let depth = depth_in_group(neighbors, size, x, y) - gap + 0.5;
        if depth > line + 1.0 { body } else { over(covered(body, depth - line), covered(edge, depth)) }
    })
}

/// One cell of what charges would clear. They all pale into one shape, inside a line.
pub fn blast_outline(neighbors: Neighbors, size: Size) -> Bitmap {
    let line = (size.w as f32 * 0.06).max(1.2);
    let (wash, edge) = (Rgba::WHITE.faded(0.58).premultiplied(), Rgba::WHITE.premultiplied());
    Raster::from_fn(size, |x, y| {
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
    Raster::from_fn(size, |x, y| {
        let depth = depth_in_group(neighbors, size, x, y);
        // A dark seam inside the line parts it from the lightest blocks.
        let (on_line, on_seam) = ((line - depth + 0.5).clamp(0.0, 1.0), (1.5 * line - depth + 0.5).clamp(0.0, 1.0));
        let pixel = covered(white, on_line + wash * (1.0 - on_seam)) + covered(seam, on_seam - on_line);
        covered(pixel, depth + 0.5)
    })
}

/// A block smeared along its way, so that nothing in it turns lighter or darker as it goes by.
pub fn blurred(block: &Bitmap, is_vertical: bool) -> Bitmap {
    let Size { w, h } = block.size;
    let (lines, length) = if is_vertical { (w, h) } else { (h, w) };
    let mean = |line: i32| {
        let pixel =
            |along: i32| if is_vertical { block.row(along)[line as usize] } else { block.row(line)[along as usize] };
        let channel = |shift: u32| (0..length).map(|along| pixel(along) >> shift & 255).sum::<u32>() / length as u32;
        [0, 8, 16, 24].into_iter().map(|shift| channel(shift) << shift).sum()
    };
    let means: Vec<u32> = (0..lines).map(mean).collect();
    Bitmap::from_fn(block.size, |x, y| means[if is_vertical { x } else { y } as usize])
}
