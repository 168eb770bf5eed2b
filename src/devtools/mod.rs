#[cfg(feature = "devtools")]
pub mod benchmarks;
pub(crate) mod headless;
#[cfg(feature = "devtools")]
pub mod media;
pub(crate) mod players;
pub mod puzzles;
#[cfg(test)]
mod tests;
#[cfg(feature = "devtools")]
pub mod training;
pub mod two_copies;

#[cfg(feature = "devtools")]
pub use crate::store::fuzzing;
#[cfg(test)]
pub(crate) use tests::fuzz;

/// For each of so many days, the searches for its board and its medal target: each request with its reply, as
/// bytes. The page's tests have its module answer the same requests.
pub fn searches(days: usize) -> Vec<[Vec<u8>; 2]> {
    use crate::coach::{Budget, Request, daily, daily_rules};
    use crate::store::format::to_bytes;
    let dates = jiff::civil::date(2026, 12, 27).series(jiff::Span::new().days(1)).take(days);
    let dailies = dates.flat_map(|date| {
        let (_, rules) = daily_rules(date);
        [Request::Daily(date), Request::Par(rules.deal(daily(date).number), rules)]
    });
    let budget = Budget::new(|| std::time::Duration::ZERO);
    let answered = |request: Request| {
        let (asked, mut last) = (to_bytes(&request), Vec::new());
        request.answer(budget, &Default::default(), &mut |reply| last = to_bytes(&reply));
        [asked, last]
    };
    dailies.map(answered).collect()
}
