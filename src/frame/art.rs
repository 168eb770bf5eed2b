//! Colors, and the names of the pictures that a frame can show.

use crate::rules::Color;
use crate::rules::climb::Perk;
use crate::rules::rush::Charge;
use crate::rules::versus::Skill;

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
        Rgba::hex(if color == Color::STONE { 0x7d8294 } else { BLOCKS[color.index()] })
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// A block in the current theme.
    Block(Color),
    /// A block of `full` pixels, shrunk. It is scaled from that bitmap, which is quicker than drawing it anew.
    ShrunkBlock {
        color: Color,
        full: i32,
    },
    /// What the renderer draws for a moving block of `full` pixels, to keep it from flashing.
    BlurredBlock {
        color: Color,
        full: i32,
        is_vertical: bool,
    },
    /// One cell's share of the outline around a group.
    Outline(Neighbors),
    /// The same, with the blocks turned pale: what charges would clear, or a hint.
    BlastOutline(Neighbors),
    /// In high contrast, a block that runs into its neighbors, so that a group is one shape.
    JoinedBlock(Color, Neighbors),
    /// What a joined block has on it.
    Emblem(Color),
    /// A charge in the color of its block.
    ChargedBlock(Color, Charge),
    /// A rival's head, with no eyes or mouth.
    Rival(Skill),
    /// One that a puzzle has earned.
    Star,
    Logo,
}

impl Art {
    /// For a block that is drawn `width` pixels wide. Any other picture stays as it is.
    pub fn blurred(self, width: i32, is_vertical: bool) -> Art {
        match self {
            Art::Block(color) | Art::JoinedBlock(color, _) => Art::BlurredBlock { color, full: width, is_vertical },
            Art::ShrunkBlock { color, full } => Art::BlurredBlock { color, full, is_vertical },
            _ => self,
        }
    }
}

/// A one-color picture. Each is a line of `assets/art/icons.svg`, whose id is the variant's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Play,
    Pause,
    TakeBack,
    Redo,
    Hint,
    Send,
    Raise,
    Left,
    Right,
    Down,
    StepBack,
    StepForward,
    Check,
    Cross,
    Circle,
    Square,
    Triangle,
    Question,
    Star,
    Dash,
    Spark,
    Trophy,
    Calendar,
    Number,
    Sliders,
    Power,
    Home,
    Again,
    Review,
    Export,
    Folder,
    Warning,
    Lock,
    Map,
    Erase,
    Edit,
    Copy,
    Medal,
    Perk(Perk),
    Gamepad,
    Keyboard,
    Smile,
    Frown,
    Grin,
    Brows,
    Shift,
    Pointer,
    Cursor,
}

/// Which of a cell's eight neighbors are in the same group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Neighbors(u16);

impl Neighbors {
    pub const NONE: Neighbors = Neighbors(0);

    /// `joined` is asked about offsets of −1 to 1, rightward and downward.
    pub fn from_fn(joined: impl Fn(i8, i8) -> bool) -> Neighbors {
        let mut bits = 0;
        for x in [-1, 0, 1] {
            for y in [-1, 0, 1] {
                // A diagonal matters only between two joined sides; ignoring the rest leaves 47 shapes to cache.
                if joined(x, y) && joined(x, 0) && joined(0, y) {
                    bits |= Neighbors::bit(x, y);
                }
            }
        }
        Neighbors(bits)
    }

    pub fn has(self, x: i8, y: i8) -> bool {
        self.0 & Neighbors::bit(x, y) != 0
    }

    fn bit(x: i8, y: i8) -> u16 {
        1 << ((y + 1) * 3 + x + 1)
    }
}
