//! The space that the music plays in: an echo from side to side, and a hall.

use std::array;
use std::collections::VecDeque;

use crate::audio::synth::{BLOCK, Block};

/// Far too quiet to hear. It keeps a dying tail from reaching denormal numbers, which are very slow.
const FLOOR: f32 = 1e-12;

/// Gives back, a little duller, what it was given a fixed time ago.
struct Delay {
    line: VecDeque<f32>,
    /// The two samples that were given last.
    latest: [f32; 2],
}

impl Delay {
    fn new(ms: f32, rate: u32) -> Delay {
        Delay { line: vec![0.0; ((ms * rate as f32 / 1000.0) as usize).max(BLOCK)].into(), latest: [0.0; 2] }
    }

    /// A write must follow, or the delay would shorten.
    fn read(&mut self) -> Block {
        array::from_fn(|_| self.line.pop_front().unwrap_or_default())
    }

    fn write(&mut self, block: Block) {
        self.line.extend(block.map(|sample| {
            let [older, old] = self.latest;
            self.latest = [old, sample];
            0.25 * (older + sample) + 0.5 * old + FLOOR
        }));
    }
}

fn mixed(base: &Block, gain: f32, added: &Block) -> Block {
    array::from_fn(|index| base[index] + gain * added[index])
}

pub struct Echo([Delay; 2]);

impl Echo {
    const FEEDBACK: f32 = 0.5;

    pub fn new(ms: f32, rate: u32) -> Echo {
        Echo([Delay::new(ms, rate), Delay::new(ms, rate)])
    }

    pub fn add(&mut self, input: &Block, [left, right]: [&mut Block; 2]) {
        let [first, second] = [self.0[0].read(), self.0[1].read()];
        self.0[0].write(mixed(input, Self::FEEDBACK, &second));
        self.0[1].write(first.map(|sample| Self::FEEDBACK * sample));
        *left = mixed(left, 0.7, &first);
        *right = mixed(right, 1.0, &second);
    }
}

/// Delays that each feed all the others.
pub struct Room {
    delays: [Delay; Room::DELAYS_MS.len()],
    feedbacks: [f32; Room::DELAYS_MS.len()],
}

impl Room {
    /// They share no factor, so that their echoes blur together.
    const DELAYS_MS: [f32; 8] = [31.3, 41.9, 49.7, 61.3, 71.9, 83.9, 97.3, 113.3];
    /// The time to fall to 37%.
    const DECAY_MS: f32 = 280.0;

    pub fn new(rate: u32) -> Room {
        Room {
            delays: Self::DELAYS_MS.map(|ms| Delay::new(ms, rate)),
            feedbacks: Self::DELAYS_MS.map(|ms| (-ms / Self::DECAY_MS).exp()),
        }
    }

    pub fn add(&mut self, input: &Block, sides: [&mut Block; 2]) {
        let heard: [Block; 8] = array::from_fn(|line| self.delays[line].read().map(|it| it * self.feedbacks[line]));
        // Each gets its own less twice their mean: a reflection, which neither adds energy nor loses it.
        let share = -2.0 / heard.len() as f32;
        let reflected = heard.iter().fold([0.0; BLOCK], |sum, block| mixed(&sum, share, block));
        for (line, (delay, block)) in self.delays.iter_mut().zip(&heard).enumerate() {
            let sign = if line % 4 < 2 { 1.0 } else { -1.0 };
            delay.write(mixed(&mixed(block, 1.0, &reflected), sign, input));
            let side = usize::from(line % 4 == 1 || line % 4 == 2);
            *sides[side] = mixed(sides[side], 0.25, block);
        }
    }
}
