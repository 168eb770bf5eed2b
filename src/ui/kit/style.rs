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
    Caption,
    Note,
    Body,
    Heading,
    Title,
    Display,
    Giant,
}

impl TextSize {
    pub fn units(self) -> f32 {
        match self {
            TextSize::Caption => 12.0,
            TextSize::Note => 14.0,
            TextSize::Body => 16.0,
            TextSize::Heading => 21.0,
            TextSize::Title => 30.0,
            TextSize::Display => 48.0,
            TextSize::Giant => 96.0,
        }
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

    pub const fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }

    pub const fn left(self) -> Style {
        self.aligned(Align::Left)
    }

    pub const fn right(self) -> Style {
        self.aligned(Align::Right)
    }

    pub const fn with_halo(self) -> Style {
        Style { halo: true, ..self }
    }
}
