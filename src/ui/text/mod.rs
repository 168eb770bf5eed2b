//! The words that the window shows. Only the details of an error come from elsewhere: they are those of the command line.

mod coach;
mod common;
mod help;
mod menu;
mod notices;
mod play;
mod puzzles;
mod results;
mod rush;
mod scores;
mod settings;

pub use {
    coach::*, common::*, help::*, menu::*, notices::*, play::*, puzzles::*, results::*, rush::*, scores::*, settings::*,
};
