//! How unlikely the right moves look.

use super::lines::{Lines, Move, lone_blocks};

/// In bits: at 3, one player in eight would choose a move that still clears.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surprise {
    /// At the hardest move of the most natural clearing line.
    pub peak: f32,
    /// At all its other moves together.
    pub rest: f32,
}

impl Surprise {
    pub fn of(lines: &mut Lines) -> Surprise {
        let (mut board, mut peak, mut total) = (lines.start.clone(), 0f32, 0.0);
        loop {
            let moves: Vec<(f32, Move)> = lines.moves(&board).into_iter().map(|it| (appeal(&it), it)).collect();
            let sound = || moves.iter().filter(|(_, it)| it.is_sound());
            let Some((_, chosen)) = sound().max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return Surprise { peak, rest: total - peak };
            };
            let bits = (moves.iter().map(|it| it.0).sum::<f32>() / sound().map(|it| it.0).sum::<f32>()).log2();
            (peak, total) = (peak.max(bits), total + bits);
            board = chosen.after.clone();
        }
    }
}

/// A player likes a large group, and a move that leaves few blocks alone. They often see that one strands a block.
fn appeal(it: &Move) -> f32 {
    const PER_LONE_BLOCK: f32 = 0.7;
    const STRANDING: f32 = 0.4;
    it.group.size() as f32
        * PER_LONE_BLOCK.powi(lone_blocks(&it.after) as i32)
        * if it.strands() { STRANDING } else { 1.0 }
}
