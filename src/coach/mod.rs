//! What the solver does for the player: fair deals, the daily board, hints, the outlook and the review.

mod adviser;
mod budget;
mod daily;
mod deal;
mod par;
mod reason;
mod request;
mod review;
mod study;
#[cfg(test)]
mod tests;
mod tracked;

pub use adviser::{Adviser, Answer, Question, WayBack};
pub use budget::Budget;
pub use daily::{DAILY_ONLY, daily, daily_rules};
pub use deal::{Deal, fair_deal, is_slow_to_deal};
pub use par::ParScores;
pub use reason::{Explanation, Reason, explain};
pub use request::{Reply, Request};
pub use review::{Grade, Line, Outlook, Review, Reviews};
pub use study::Study;
#[cfg(test)]
pub use tests::par_line;
