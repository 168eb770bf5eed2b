//! How high a sound is, and from which side.

/// Semitones for a step of the pentatonic scale, which keeps every sound in one key.
pub fn scale_step(step: u32) -> i8 {
    const SCALE: [i8; 9] = [0, 2, 4, 7, 9, 12, 14, 16, 19];
    SCALE[(step as usize).min(SCALE.len() - 1)]
}

/// Higher for a larger group: a step for each block at first, then more slowly.
pub fn pitch_of_group(size: u32) -> i8 {
    scale_step([3, 4, 5, 6, 8, 11, 15, 22].into_iter().filter(|&reached| size >= reached).count() as u32)
}

/// Not all the way to either side, which is tiring on headphones.
pub fn pan_of_column(col: u8, width: u8) -> i8 {
    (i32::from(col) * 140 / i32::from(width - 1) - 70) as i8
}
