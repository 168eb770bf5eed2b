mod own_files;
mod pieces;
mod player;

use super::Mood;

const LEVEL_ONE: Mood = Mood::Driving { level: 1, in_danger: false };

fn side(frames: &[[f32; 2]], side: usize) -> Vec<f32> {
    frames.iter().map(|frame| frame[side]).collect()
}
