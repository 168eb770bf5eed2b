//! How high a sound is, and from which side.

/// The smallest group that keeps a run going.
const GOOD_POP: u32 = 4;

/// Semitones for a step of the pentatonic scale, which keeps every sound in one key.
pub fn scale_step(step: u32) -> i8 {
    const SCALE: [i8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
    SCALE[(step as usize).min(SCALE.len() - 1)]
}

/// Higher for a larger group: a step for each block at first, then more slowly.
fn step_of_group(size: u32) -> u32 {
    [3, 4, 5, 6, 8, 11, 15, 22].into_iter().filter(|&reached| size >= reached).count() as u32
}

pub fn pitch_of_group(size: u32) -> i8 {
    scale_step(step_of_group(size))
}

/// Good pops in a row, each of which sounds higher than the last.
#[derive(Default)]
pub struct Run {
    next_step: u32,
}

impl Run {
    pub fn pitch_of_pop(&mut self, size: u32) -> i8 {
        let is_good = size >= GOOD_POP;
        let step = step_of_group(size).max(if is_good { self.next_step } else { 0 });
        self.next_step = if is_good { step + 1 } else { 0 };
        scale_step(step)
    }
}

/// Not all the way to either side, which is tiring on headphones.
pub fn pan_of_column(col: u8, width: u8) -> i8 {
    (i32::from(col) * 140 / i32::from(width - 1) - 70) as i8
}
