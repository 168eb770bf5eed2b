//! The built-in art. It is drawn from its SVG source at the size it is shown, so it is always sharp.

use super::bitmap::{Bitmap, Mask};
use crate::frame::{Icon, Rgba, Size};
use crate::rules::Color;
use crate::rules::rush::Charge;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub const LOGO: &str = include_str!("../../assets/art/logo.svg");
pub const APP_ICON: &str = include_str!("../../assets/art/icon.svg");
pub const STAR: &str = include_str!("../../assets/art/star.svg");
pub const CONTRAST_EMBLEM: &str = include_str!("../../assets/art/themes/contrast.svg");
const ICONS: &str = include_str!("../../assets/art/icons.svg");
const EMBLEMS: &str = include_str!("../../assets/art/emblems.svg");

pub fn draw(svg: &str, size: Size) -> Bitmap {
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default()).expect("the built-in art is valid");
    let Some(mut pixmap) = Pixmap::new(size.w as u32, size.h as u32) else {
        return Bitmap::default();
    };
    let scale = Transform::from_scale(size.w as f32 / tree.size().width(), size.h as f32 / tree.size().height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    Bitmap::from_rgba(size, pixmap.data())
}

pub fn icon(icon: Icon, size: Size) -> Mask {
    let header = ICONS.lines().next().unwrap_or_default();
    draw(&format!("{header}{}</svg>", line_with_id(ICONS, &format!("{icon:?}"))), size).alpha()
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
    draw(&svg, size)
}

/// A sheet has one picture to a line, so only the one that is needed gets parsed.
fn line_with_id<'a>(sheet: &'a str, id: &str) -> &'a str {
    let attribute = format!("id=\"{id}\"");
    sheet.lines().find(|line| line.contains(&attribute)).expect("every icon and emblem is on its sheet")
}
