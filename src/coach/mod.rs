//! What the solver does for the player: fair deals, the daily board, hints, the outlook and the review.

mod adviser;
mod daily;
mod deal;
mod effort;
mod notebook;
mod outlook;
mod par;
mod request;
mod review;
#[cfg(test)]
mod tests;

pub use adviser::{Adviser, Answer, Question, WayBack};
pub use daily::daily;
pub use deal::{Deal, fair_deal, is_slow_to_deal};
pub use outlook::Outlook;
pub use par::par_line;
pub use request::{Lesson, Reply, Request};
pub use review::{Explanation, Grade, Line, Reason, Review, Reviews, Study, THOROUGH, explain};
