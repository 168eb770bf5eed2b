//! Version 3 of replays, which adds Versus to version 2. Frozen: no field or case here may be added, removed, moved or
//! retyped.

use super::layout::{Layout, plain_layout};
use super::v1::replay::Pos;
use super::v1::rules::{ArcadeRules, ClassicRules};
use super::v2::RushRules;
use crate::rules::{self, versus};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Rules {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
    Rush(RushRules),
    Versus(VersusRules),
}

impl Layout for Rules {
    type Live = rules::Rules;

    fn from_live(live: &rules::Rules) -> Option<Rules> {
        match live {
            rules::Rules::Classic(rules) => Layout::from_live(rules).map(Rules::Classic),
            rules::Rules::Arcade(rules) => Layout::from_live(rules).map(Rules::Arcade),
            rules::Rules::Rush(rules) => Layout::from_live(rules).map(Rules::Rush),
            rules::Rules::Versus(rules) => Layout::from_live(rules).map(Rules::Versus),
        }
    }

    fn into_live(self) -> Option<rules::Rules> {
        match self {
            Rules::Classic(rules) => rules.into_live().map(rules::Rules::Classic),
            Rules::Arcade(rules) => rules.into_live().map(rules::Rules::Arcade),
            Rules::Rush(rules) => rules.into_live().map(rules::Rules::Rush),
            Rules::Versus(rules) => rules.into_live().map(rules::Rules::Versus),
        }
    }
}

plain_layout!(VersusRules for versus::VersusRules {
    rival: Option<Skill>,
    rounds_to_win: u8,
    width: u8,
    height: u8,
    colors: u8,
    level_seconds: u32,
    interval_ms: u32,
    speedup_percent: u8,
    last_chance_ms: u32,
    refill_percent: u8,
    cross_size: u32,
    bomb_size: u32,
    nova_size: u32,
    bomb_radius: u8,
    attack_size: u32,
    attack_percent: u32,
    chain_percent: u32,
    growth_percent: u32,
    warning_ms: u32,
    landing_blocks: u32,
    handicap_percent: u32,
});

/// Its place in [`SKILLS`].
#[derive(Serialize, Deserialize)]
pub struct Skill(u8);

const SKILLS: [versus::Skill; 3] = [versus::Skill::Easy, versus::Skill::Normal, versus::Skill::Hard];

impl Layout for Skill {
    type Live = versus::Skill;

    fn from_live(live: &versus::Skill) -> Option<Skill> {
        SKILLS.iter().position(|known| known == live).map(|index| Skill(index as u8))
    }

    fn into_live(self) -> Option<versus::Skill> {
        SKILLS.get(usize::from(self.0)).copied()
    }
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Click(Pos),
    TakeBack,
    Redo,
    Hint,
    Aid,
    Send,
    NextLevel,
    Versus { is_right: bool, play: Move },
}

#[derive(Serialize, Deserialize)]
pub enum Move {
    Click(Pos),
    Send,
    Handicap(u8),
}

impl Layout for Command {
    type Live = rules::Command;

    fn from_live(live: &rules::Command) -> Option<Command> {
        Some(match live {
            rules::Command::Click(at) => Command::Click(Pos::from_live(at)?),
            rules::Command::TakeBack => Command::TakeBack,
            rules::Command::Redo => Command::Redo,
            rules::Command::Hint => Command::Hint,
            rules::Command::Aid => Command::Aid,
            rules::Command::Send => Command::Send,
            rules::Command::NextLevel => Command::NextLevel,
            rules::Command::Versus(side, play) => {
                Command::Versus { is_right: *side == versus::Side::Right, play: Move::from_live(play)? }
            }
        })
    }

    fn into_live(self) -> Option<rules::Command> {
        Some(match self {
            Command::Click(at) => rules::Command::Click(at.into_live()?),
            Command::TakeBack => rules::Command::TakeBack,
            Command::Redo => rules::Command::Redo,
            Command::Hint => rules::Command::Hint,
            Command::Aid => rules::Command::Aid,
            Command::Send => rules::Command::Send,
            Command::NextLevel => rules::Command::NextLevel,
            Command::Versus { is_right, play } => rules::Command::Versus(
                if is_right { versus::Side::Right } else { versus::Side::Left },
                play.into_live()?,
            ),
        })
    }
}

impl Layout for Move {
    type Live = versus::Move;

    fn from_live(live: &versus::Move) -> Option<Move> {
        Some(match *live {
            versus::Move::Click(at) => Move::Click(Pos::from_live(&at)?),
            versus::Move::Send => Move::Send,
            versus::Move::Handicap(steps) => Move::Handicap(steps),
        })
    }

    fn into_live(self) -> Option<versus::Move> {
        Some(match self {
            Move::Click(at) => versus::Move::Click(at.into_live()?),
            Move::Send => versus::Move::Send,
            Move::Handicap(steps) => versus::Move::Handicap(steps),
        })
    }
}
