//! Joins two waves that do not meet, which would otherwise click.

/// For each frame: about 4 ms to fall to 37%.
const KEPT: f32 = 0.995;

#[derive(Default)]
pub struct Splice {
    last: [f32; 2],
    /// What the new wave is shifted by. It dies away.
    offset: [f32; 2],
    is_cut: bool,
}

impl Splice {
    /// The next frame is of another wave.
    pub fn cut(&mut self) {
        self.is_cut = true;
    }

    pub fn pass(&mut self, frame: [f32; 2]) -> [f32; 2] {
        if std::mem::take(&mut self.is_cut) {
            self.offset = [self.last[0] - frame[0], self.last[1] - frame[1]];
        }
        self.last = [frame[0] + self.offset[0], frame[1] + self.offset[1]];
        self.offset = self.offset.map(|offset| if offset.abs() < 1e-6 { 0.0 } else { offset * KEPT });
        self.last
    }
}
