//! What the solver does for the player: fair deals, the daily board, hints, the outlook and the review.

mod adviser;
mod daily;
mod deal;
mod par;
mod reason;
mod request;
mod review;
mod search;
mod study;
#[cfg(test)]
mod tests;
mod tracked;

pub use adviser::{Adviser, Answer, Question, WayBack};
pub use daily::{DAILY_ONLY, daily, daily_rules};
pub use deal::{Deal, fair_deal, is_slow_to_deal};
pub use par::ParScores;
pub use reason::{Explanation, Reason, explain};
pub use request::{Lesson, Reply, Request};
pub use review::{Grade, Line, Review, Reviews, THOROUGH};
pub use search::Outlook;
#[cfg(test)]
pub use search::par_line;
pub use study::Study;
