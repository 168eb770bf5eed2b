use crate::rules::Color;

/// An sRGB color with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba(u32);

impl Rgba {
    pub const WHITE: Rgba = Rgba::hex(0xffffff);
    pub const BLACK: Rgba = Rgba::hex(0);

    pub const fn hex(rgb: u32) -> Rgba {
        Rgba(0xff00_0000 | rgb)
    }

    /// The body color of a block. The ten lie on ten steps of lightness, with the first five
    /// farthest apart, so they differ with any kind of color vision.
    pub fn of_block(color: Color) -> Rgba {
        const BLOCKS: [u32; 10] =
            [0xdc1f35, 0xffd92a, 0x2b93ff, 0x3fd05c, 0x8527d6, 0xff7d14, 0x45dfe8, 0xe838ab, 0xf7f3ea, 0x54392e];
        Rgba::hex(BLOCKS[color.index()])
    }

    /// With its alpha multiplied by `opacity`, from 0 to 1.
    pub const fn faded(self, opacity: f32) -> Rgba {
        let alpha = (self.alpha() as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u32;
        Rgba(self.0 & 0xff_ffff | alpha << 24)
    }

    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    pub fn rgb(self) -> [u8; 3] {
        let [_, r, g, b] = self.0.to_be_bytes();
        [r, g, b]
    }

    /// This color at 0, `other` at 1.
    pub fn mix(self, other: Rgba, share: f32) -> Rgba {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel = |i: usize| (f32::from(from[i]) + (f32::from(to[i]) - f32::from(from[i])) * share + 0.5) as u8;
        Rgba(u32::from_be_bytes([0, 1, 2, 3].map(channel)))
    }

    /// As a pixel: ARGB, with the color multiplied by alpha.
    pub fn premultiplied(self) -> u32 {
        let alpha = self.alpha();
        let [r, g, b] = self.rgb().map(|channel| ((u32::from(channel) * u32::from(alpha) + 127) / 255) as u8);
        u32::from_be_bytes([alpha, r, g, b])
    }
}
