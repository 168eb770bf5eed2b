//! What the coach says during a game.

use crate::coach::Outlook;
use crate::language::Message::{self, Id};
use crate::language::messages;

messages! {
    hint_lost(count: usize) = "hint-lost";
    hint_no_way_found(count: usize) = "hint-no-way-found";
}

pub fn outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Clearable => Id("outlook-clearable"),
        Outlook::Impossible => Id("outlook-impossible"),
        Outlook::Unknown => Id("outlook-unknown"),
    }
}
