//! The names of the pictures that a frame can show.

use crate::rules::Color;
use crate::rules::rush::Charge;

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
    Chart,
    Medal,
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
