//! What SDL is told before it starts.

use sdl2::hint::{self, Hint};

pub const TITLE: &str = "Popfall";

const HINTS: &[(&str, &str)] = &[
    ("SDL_APP_NAME", TITLE),
    // Otherwise SDL polls a thousand times a second once a pad is attached. `Pads` sets its own pace.
    ("SDL_AUTO_UPDATE_JOYSTICKS", "0"),
    // Name entry has a keyboard of its own, which Steam's would cover.
    ("SDL_ENABLE_SCREEN_KEYBOARD", "0"),
    // Nintendo's buttons go by their place, like everyone else's.
    ("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"),
    // An input method shows its own list of candidates.
    ("SDL_IME_SHOW_UI", "1"),
    // Otherwise a composition of more than 31 bytes comes in pieces, or cut short.
    ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // A finger is followed as a finger, and must not click as well.
    ("SDL_TOUCH_MOUSE_EVENTS", "0"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    // sdl2-compat turns this on, which makes the window's size pixels and not points.
    ("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    // Through XInput2, sdl2-compat reports a short click twice, which would pop a second group.
    ("SDL_VIDEO_X11_XINPUT2", "0"),
    ("SDL_WINDOWS_DPI_SCALING", "1"),
];

pub fn set_all() {
    HINTS.iter().for_each(|(name, value)| set(name, value));
}

pub fn set_for_x11() {
    // SDL would load OpenGL just to show our pixels. Other drivers have no other way.
    set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    // It would hold back each press until the server had granted it the pointer. We ask after the frame.
    set("SDL_MOUSE_AUTO_CAPTURE", "0");
}

/// It wins over sdl2-compat's own choice, and yields to the player's environment.
pub fn set(name: &str, value: &str) {
    if std::env::var_os(name).is_none() {
        hint::set_with_priority(name, value, &Hint::Override);
    }
}

/// Over Bluetooth, a PlayStation pad rumbles only in a mode that some other programs cannot read, and stays in it
/// until it is switched off. So it is asked for only if the player wants rumble.
pub fn allow_bluetooth_rumble() {
    set("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1");
    set("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1");
}
