//! The interface's colors and type. Sizes are in layout units: 800 by 600 of them fit any window.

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

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub color: Rgba,
    pub align: Align,
    /// A dark edge, for text over blocks.
    pub halo: bool,
}

pub const BODY: Style = Style { size: 16.0, weight: Weight::Regular, color: INK, align: Align::Center, halo: false };
pub const NOTE: Style = BODY.sized(14.0).colored(SOFT);
pub const LABEL: Style = Style { weight: Weight::Bold, ..BODY.sized(17.0) };
pub const CAPTION: Style = LABEL.sized(12.0).colored(SOFT);
pub const VALUE: Style = LABEL.sized(22.0);
pub const TITLE: Style = LABEL.sized(32.0);

impl Style {
    pub const fn sized(self, size: f32) -> Style {
        Style { size, ..self }
    }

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
