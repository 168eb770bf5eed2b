//! The interface's colors and type. Sizes are in layout units.

use crate::frame::{Rgba, Weight};

pub const INK: Rgba = Rgba::hex(0xf6f3ff);
pub const SOFT: Rgba = Rgba::hex(0xbdb4ea);
pub const GOLD: Rgba = Rgba::hex(0xffd24a);
pub const GREEN: Rgba = Rgba::hex(0x6fe6a0);
pub const RED: Rgba = Rgba::hex(0xff6b7d);
/// Text on gold.
pub const BROWN: Rgba = Rgba::hex(0x3f1d00);
pub const SHADOW: Rgba = Rgba::hex(0x07041c);
pub const WELL: Rgba = Rgba::hex(0x0f0b2c);
pub const RIM: Rgba = Rgba::hex(0x8f7df0);

/// Text shrinks to fit its box down to this size, and past that is cut short.
pub const SMALLEST: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

/// The type scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextSize {
    Caption = 12,
    Note = 14,
    Body = 16,
    Heading = 21,
    Title = 30,
    Display = 48,
    Giant = 96,
}

impl TextSize {
    pub fn units(self) -> f32 {
        f32::from(self as u8)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: TextSize,
    pub weight: Weight,
    pub color: Rgba,
    pub align: Align,
    /// A dark edge, for text over blocks.
    pub halo: bool,
}

pub const BODY: Style =
    Style { size: TextSize::Body, weight: Weight::Regular, color: INK, align: Align::Center, halo: false };
pub const NOTE: Style = Style { size: TextSize::Note, color: SOFT, ..BODY };
pub const LABEL: Style = Style { weight: Weight::Bold, ..BODY };
pub const SMALL_LABEL: Style = Style { size: TextSize::Note, ..LABEL };
pub const CAPTION: Style = Style { size: TextSize::Caption, color: SOFT, ..LABEL };
pub const HEADING: Style = Style { size: TextSize::Heading, ..LABEL };
pub const TITLE: Style = Style { size: TextSize::Title, ..LABEL };
pub const DISPLAY: Style = Style { size: TextSize::Display, ..LABEL };
pub const GIANT: Style = Style { size: TextSize::Giant, ..LABEL };

impl Style {
    pub const fn colored(self, color: Rgba) -> Style {
        Style { color, ..self }
    }

    pub const fn left(self) -> Style {
        Style { align: Align::Left, ..self }
    }

    pub const fn right(self) -> Style {
        Style { align: Align::Right, ..self }
    }

    pub const fn with_halo(self) -> Style {
        Style { halo: true, ..self }
    }
}
