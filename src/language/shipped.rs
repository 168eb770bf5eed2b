//! The catalogs that are built in.

/// A file for each topic.
pub const ENGLISH: &[&str] = &[
    include_str!("../../assets/languages/en/coach.ftl"),
    include_str!("../../assets/languages/en/common.ftl"),
    include_str!("../../assets/languages/en/custom.ftl"),
    include_str!("../../assets/languages/en/formats.ftl"),
    include_str!("../../assets/languages/en/help.ftl"),
    include_str!("../../assets/languages/en/menu.ftl"),
    include_str!("../../assets/languages/en/notices.ftl"),
    include_str!("../../assets/languages/en/play.ftl"),
    include_str!("../../assets/languages/en/puzzles.ftl"),
    include_str!("../../assets/languages/en/results.ftl"),
    include_str!("../../assets/languages/en/review.ftl"),
    include_str!("../../assets/languages/en/rush.ftl"),
    include_str!("../../assets/languages/en/scores.ftl"),
    include_str!("../../assets/languages/en/settings.ftl"),
    include_str!("../../assets/languages/en/sharing.ftl"),
    include_str!("../../assets/languages/en/versus.ftl"),
];
