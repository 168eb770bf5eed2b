//! On X11, sdl2-compat can report a very short click twice, which would pop a second group.

use sdl2::event::Event;
use sdl2::mouse::MouseButton;

/// Far quicker than any finger.
const ECHO_MILLIS: u32 = 15;
/// sdl2-compat numbers its releases from 2.x.50, to stand apart from SDL's own.
const FIRST_COMPAT_PATCH: u8 = 50;

pub struct EchoFilter {
    /// SDL's own releases have no echo, and after a stall they give distinct clicks the same time.
    needed: bool,
    last_press: Option<(u32, (MouseButton, i32, i32))>,
}

impl EchoFilter {
    pub fn new(version: sdl2::version::Version) -> EchoFilter {
        EchoFilter { needed: version.patch >= FIRST_COMPAT_PATCH, last_press: None }
    }

    pub fn is_echo(&mut self, event: &Event) -> bool {
        let Event::MouseButtonDown { timestamp, mouse_btn, x, y, .. } = *event else { return false };
        let press = (mouse_btn, x, y);
        let last = self.last_press.replace((timestamp, press));
        self.needed && last.is_some_and(|(then, last)| last == press && timestamp.abs_diff(then) <= ECHO_MILLIS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sdl2::version::Version;

    #[test]
    fn only_the_same_press_again_at_once_is_dropped_and_only_on_sdl2_compat() {
        let echoes = |patch| {
            let mut filter = EchoFilter::new(Version { major: 2, minor: 32, patch });
            [(1000, 5), (1001, 5), (1002, 6), (1100, 6)].map(|(timestamp, x)| {
                let mouse_btn = MouseButton::Left;
                filter.is_echo(&Event::MouseButtonDown {
                    timestamp,
                    window_id: 1,
                    which: 0,
                    mouse_btn,
                    clicks: 1,
                    x,
                    y: 0,
                })
            })
        };
        assert_eq!([echoes(56), echoes(10)], [[false, true, false, false], [false; 4]]);
    }
}
