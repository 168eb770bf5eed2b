//! The names that nearly every file of `modes`, `play` and `scenes` draws with.

pub use super::context::{Context, View};
pub use super::kit::motion::{arch, ease_out};
pub use super::kit::style::*;
pub use super::kit::{Canvas, Cap, Choice, Controls, Gesture, Moment, Span, Tiles, Tone, cycle, prompts};
pub use crate::audio::{Cue, Mood, Sound};
pub use crate::frame::{Art, Edge, Icon, Point, Rect, Rgba, Sky};
pub use crate::input::{Device, Input};
pub use crate::language::Message;
pub use crate::rules::{Board, Mode, Pos, Score, Ticks};
pub use crate::session::Profile;
pub use crate::settings::Action;
pub use std::fmt::Display;
