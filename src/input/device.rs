use crate::settings::Button;

/// What a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Or a finger.
    #[default]
    Mouse,
    Keyboard,
    Gamepad(Pad),
}

impl Device {
    pub fn is_pad(self) -> bool {
        matches!(self, Device::Gamepad(_))
    }
}

/// One of the gamepads that are plugged in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    pub id: u32,
    pub make: Make,
    /// A hash of its model and serial number, which unlike `id` outlasts unplugging. Two of one model may share it.
    pub identity: u32,
}

/// The pads that were unplugged. A bit for each id is enough, as a pad's own input clears it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unplugged(u64);

impl Unplugged {
    pub fn set(&mut self, pad: Pad, is_gone: bool) {
        self.0 = self.0 & !(1 << (pad.id % 64)) | u64::from(is_gone) << (pad.id % 64);
    }

    pub fn has(self, pad: Pad) -> bool {
        self.0 >> (pad.id % 64) & 1 == 1
    }
}

/// Whose names a pad's buttons have. Most others copy the Xbox's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Make {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl Make {
    /// What it calls the button in that place.
    pub fn name_of(self, button: Button) -> &'static str {
        let (playstation, nintendo) = match button {
            Button::A => ("Cross", "B"),
            Button::B => ("Circle", "A"),
            Button::X => ("Square", "Y"),
            Button::Y => ("Triangle", "X"),
            Button::LeftShoulder => ("L1", "L"),
            Button::RightShoulder => ("R1", "R"),
            Button::LeftTrigger => ("L2", "ZL"),
            Button::RightTrigger => ("R2", "ZR"),
            Button::LeftStick => ("L3", "LS"),
            Button::RightStick => ("R3", "RS"),
            Button::Start => ("Options", "+"),
            Button::Select => ("Share", "–"),
            Button::Up | Button::Down | Button::Left | Button::Right => return button.key(),
        };
        match self {
            Make::Xbox => button.key(),
            Make::PlayStation => playstation,
            Make::Nintendo => nintendo,
        }
    }
}

#[cfg(any(test, feature = "devtools"))]
impl Pad {
    pub const FIRST: Pad = Pad { id: 0, make: Make::Xbox, identity: 0 };
}
