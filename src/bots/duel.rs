//! Two computer rivals against each other, to tune Versus by.

use super::rival::Rival;
use crate::rules::versus::{Side, Skill, Versus};
use crate::rules::{Command, Engine, GameNumber, Pos, Ticks};

/// The two rivals of a game number. Each plays the same from either side.
pub fn rivals(skills: [Skill; 2], number: GameNumber) -> [Rival; 2] {
    // Twins with the same dice would mirror each other to a draw.
    let dice = [number, if skills[0] == skills[1] { GameNumber(!number.0) } else { number }];
    Side::BOTH.map(|side| Rival::new(skills[side], dice[side], Pos::default()))
}

/// Plays until the round is over or `limit` has come, and tells `record` of each command.
pub fn play_round(game: &mut Versus, rivals: &mut [Rival; 2], limit: Ticks, mut record: impl FnMut(Ticks, Command)) {
    while game.is_running() && game.time() < limit {
        // Both decide before either moves.
        let moves = Side::BOTH.map(|side| Some(Command::Versus(side, rivals[side].tick(game, side)?)));
        let mut events = Vec::new();
        for command in moves.into_iter().flatten() {
            if let Ok(done) = game.apply(command) {
                record(game.time(), command);
                events.extend(done);
            }
        }
        events.extend(game.advance(Ticks(1)));
        Side::BOTH.into_iter().for_each(|side| rivals[side].notice(&events, game, side));
    }
}
