//! What the solver does for the player: fair deals, the daily board, hints, the outlook and the review.

mod adviser;
mod daily;
mod deal;
mod effort;
mod notebook;
mod outlook;
mod par;
mod review;
#[cfg(test)]
mod tests;
mod worker;

pub use adviser::{Answer, Question, WayBack};
pub use daily::daily;
pub use deal::{Deal, Dealer, fair_deal};
pub use outlook::Outlook;
pub use par::par_line;
pub use review::{Explanation, Grade, Line, Reason, Review, Reviews, Study, THOROUGH, explain};
pub use worker::Coach;
