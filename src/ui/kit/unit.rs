use crate::frame::Size;

/// The fewest units that a window holds, lying down and upright.
const LANDSCAPE: (f32, f32) = (800.0, 600.0);
const PORTRAIT: (f32, f32) = (540.0, 800.0);
/// The strip along the window's bottom, for prompts and notices. No control goes there.
const FOOTER: f32 = 32.0;

/// The measure of all layout, which grows with the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Unit {
    pub pixels: f32,
    pub is_portrait: bool,
}

impl Unit {
    pub fn of(window: Size) -> Unit {
        let is_portrait = window.h > window.w;
        let (width, height) = if is_portrait { PORTRAIT } else { LANDSCAPE };
        Unit { pixels: (window.w as f32 / width).min(window.h as f32 / height), is_portrait }
    }

    /// Never 0 for something that should be seen.
    pub fn px(self, units: f32) -> i32 {
        ((units * self.pixels).round() as i32).max(i32::from(units > 0.0))
    }

    pub fn footer(self) -> i32 {
        self.px(FOOTER)
    }
}
