//! One file per screen. Each has its own buttons, and asks for what comes next with a `Request`.
#![deny(clippy::wildcard_enum_match_arm)]

pub mod bonus;
pub mod confirm;
pub mod controls;
pub mod custom;
pub mod daily;
pub mod game_over;
pub mod loading;
pub mod lobby;
pub mod match_over;
pub mod menu;
pub mod mode;
pub mod name_entry;
pub mod number_entry;
pub mod paused;
pub mod perks;
pub mod players;
pub mod playing;
pub mod puzzle_map;
pub mod quitting;
pub mod replay;
pub mod review;
pub mod settings;
