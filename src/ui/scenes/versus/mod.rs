//! The screens of a match.

pub mod lobby;
pub mod match_over;
pub mod round;
