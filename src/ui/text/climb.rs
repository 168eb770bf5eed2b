//! In a run of Climb.

use crate::language::Message::{self, Id};
use crate::language::messages;
use crate::rules::Score;
use crate::rules::climb::{Perk, Twist};

messages! {
    tier(number: usize) = "tier";
    tier_opened(number: usize) = "tier-opened";
    win_to_open(number: usize, next: usize) = "win-to-open";
    stages_to_open(count: u32) = "stages-to-open";
    perks_opened(count: usize) = "perks-opened";
    stage_and_quota(stage: u32, quota: Score) = "stage-and-quota";
    short_of_quota(points: Score) = "short-of-quota";
}

pub fn twist(twist: Twist) -> Message {
    match twist {
        Twist::Stones => Id("twist-stones"),
        Twist::Dull(_) => Id("twist-dull"),
        Twist::FewerClicks => Id("twist-fewer-clicks"),
        Twist::ExtraColor => Id("twist-extra-color"),
        Twist::NoRows => Id("twist-no-rows"),
        Twist::NoRepeats => Id("twist-no-repeats"),
    }
}

pub fn perk(perk: Perk) -> Message {
    match perk {
        Perk::Favorite => Id("perk-favorite"),
        Perk::Even => Id("perk-even"),
        Perk::Tall => Id("perk-tall"),
        Perk::Wide => Id("perk-wide"),
        Perk::Floor => Id("perk-floor"),
        Perk::Finale => Id("perk-finale"),
        Perk::Opener => Id("perk-opener"),
        Perk::Small => Id("perk-small"),
        Perk::Large => Id("perk-large"),
        Perk::Overtime => Id("perk-overtime"),
        Perk::Stocked => Id("perk-stocked"),
        Perk::Shrapnel => Id("perk-shrapnel"),
        Perk::Streak => Id("perk-streak"),
        Perk::Fuse => Id("perk-fuse"),
        Perk::Thrift => Id("perk-thrift"),
        Perk::Hoard => Id("perk-hoard"),
        Perk::Stairs => Id("perk-stairs"),
        Perk::Magnet => Id("perk-magnet"),
        Perk::Sooner => Id("perk-sooner"),
        Perk::Chain => Id("perk-chain"),
        Perk::Twin => Id("perk-twin"),
        Perk::Relay => Id("perk-relay"),
        Perk::Variety => Id("perk-variety"),
        Perk::Echo => Id("perk-echo"),
        Perk::Bombs => Id("perk-bombs"),
        Perk::Refund => Id("perk-refund"),
        Perk::Risk => Id("perk-risk"),
        Perk::Purist => Id("perk-purist"),
        Perk::Growth => Id("perk-growth"),
        Perk::Combo => Id("perk-combo"),
    }
}
