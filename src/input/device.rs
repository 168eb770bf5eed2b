/// What a player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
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
}

#[cfg(any(test, feature = "devtools"))]
impl Pad {
    pub const FIRST: Pad = Pad { id: 0 };
}
