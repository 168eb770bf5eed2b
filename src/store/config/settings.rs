//! The tables that hold no rules: reading them into [`Settings`], and the way back.

use super::controls::{self, Control};
use super::tree::{Mistake, Node};
use crate::settings::{Action, Bindings, Settings, WindowSize};
use crate::store::text::{folded, is_control};

pub const BUILT_IN_THEMES: [&str; 3] = ["glossy", "balls", "contrast"];

/// What the built-in config is read into. It sets every one of these.
pub fn blank() -> Settings {
    Settings {
        fullscreen: false,
        window: WindowSize::MIN,
        volume: 0,
        mute: false,
        theme: String::new(),
        grid: false,
        reduced_motion: false,
        clearable_indicator: false,
        rumble: false,
        keys: Bindings::new(),
        buttons: Bindings::new(),
    }
}

/// Applies the table called `name`.
pub fn read(settings: &mut Settings, name: &str, table: &Node) -> Result<(), Mistake> {
    let keys: &[&str] = match name {
        "window" => &["fullscreen", "width", "height"],
        "audio" => &["volume", "mute"],
        "look" => &["theme", "grid", "reduced_motion"],
        "coach" => &["clearable_indicator"],
        _ => &["rumble", "keys", "buttons"],
    };
    for entry in table.entries()? {
        match entry.one_of(keys)? {
            "fullscreen" => settings.fullscreen = entry.switch()?,
            "width" => settings.window.width = entry.whole(WindowSize::MIN.width..=WindowSize::MAX.width)?,
            "height" => settings.window.height = entry.whole(WindowSize::MIN.height..=WindowSize::MAX.height)?,
            "volume" => settings.volume = entry.whole(0..=100)?,
            "mute" => settings.mute = entry.switch()?,
            "theme" => settings.theme = theme(entry)?,
            "grid" => settings.grid = entry.switch()?,
            "reduced_motion" => settings.reduced_motion = entry.switch()?,
            "clearable_indicator" => settings.clearable_indicator = entry.switch()?,
            "rumble" => settings.rumble = entry.switch()?,
            "keys" => controls::read(&mut settings.keys, entry)?,
            _ => controls::read(&mut settings.buttons, entry)?,
        }
    }
    Ok(())
}

fn theme(entry: &Node) -> Result<String, Mistake> {
    let name = entry.text()?.trim();
    if matches!(name, "" | "." | "..") || name.contains(['/', '\\']) || name.chars().any(is_control) {
        return Err(entry.must_be(&format!("{}, or the name of a folder in themes/", BUILT_IN_THEMES.join(", "))));
    }
    Ok(BUILT_IN_THEMES.into_iter().find(|it| *it == folded(name)).unwrap_or(name).to_owned())
}

/// One line of a config.
#[derive(PartialEq, Eq)]
pub struct Assignment {
    pub table: &'static str,
    pub key: &'static str,
    /// As TOML.
    pub value: String,
}

/// Every setting, as the config would spell it.
pub fn assignments(settings: &Settings) -> Vec<Assignment> {
    let Settings {
        fullscreen,
        window,
        volume,
        mute,
        theme,
        grid,
        reduced_motion,
        clearable_indicator,
        rumble,
        keys,
        buttons,
    } = settings;
    let plain = [
        ("window", "fullscreen", fullscreen.to_string()),
        // A window manager may force any size on the window.
        ("window", "width", window.width.clamp(WindowSize::MIN.width, WindowSize::MAX.width).to_string()),
        ("window", "height", window.height.clamp(WindowSize::MIN.height, WindowSize::MAX.height).to_string()),
        ("audio", "volume", volume.to_string()),
        ("audio", "mute", mute.to_string()),
        ("look", "theme", quoted(theme)),
        ("look", "grid", grid.to_string()),
        ("look", "reduced_motion", reduced_motion.to_string()),
        ("coach", "clearable_indicator", clearable_indicator.to_string()),
        ("controls", "rumble", rumble.to_string()),
    ];
    let bindings = Action::ALL.iter().flat_map(|&action| {
        [("controls.keys", action.key(), list(keys, action)), ("controls.buttons", action.key(), list(buttons, action))]
    });
    plain.into_iter().chain(bindings).map(|(table, key, value)| Assignment { table, key, value }).collect()
}

fn list<T: Control>(bindings: &Bindings<T>, action: Action) -> String {
    let names: Vec<String> = bindings.get(&action).into_iter().flatten().map(|it| quoted(&it.name())).collect();
    format!("[{}]", names.join(", "))
}

/// A TOML string in plain ASCII, which reads the same in whatever encoding the file has.
fn quoted(text: &str) -> String {
    let escape = |it: char| match it {
        '"' | '\\' => format!("\\{it}"),
        ' '..='~' => it.to_string(),
        ..='\u{ffff}' => format!("\\u{:04X}", u32::from(it)),
        _ => format!("\\U{:08X}", u32::from(it)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
