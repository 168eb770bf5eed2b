//! Both games again, as plainly as they can be written, sharing no logic with the engine.

use popfall::rules::{ArcadeRules, ClassicRules, Command};

/// xoshiro256++, seeded through SplitMix64.
struct Dice([u64; 4]);

impl Dice {
    fn new(mut seed: u64) -> Dice {
        Dice([(); 4].map(|()| {
            seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (seed ^ (seed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ (mixed >> 31)
        }))
    }

    /// The engine rejects about one draw in 10^17, which no test will meet.
    fn roll(&mut self, sides: usize) -> usize {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 17), (d ^ b).rotate_left(45)];
        (a.wrapping_add(d).rotate_left(23).wrapping_add(a) % sides as u64) as usize
    }

    fn column(&mut self, height: u8, colors: usize) -> Vec<usize> {
        (0..height).map(|_| 1 + self.roll(colors)).collect()
    }
}

/// Stacks of color numbers.
#[derive(Clone)]
pub struct Field(Vec<Vec<usize>>);

impl Field {
    fn get(&self, (col, row): (usize, usize)) -> Option<usize> {
        self.0.get(col)?.get(row).copied()
    }

    fn cells(&self) -> Vec<(usize, usize)> {
        (0..self.0.len()).flat_map(|col| (0..self.0[col].len()).map(move |row| (col, row))).collect()
    }

    fn joined(&self, start: (usize, usize)) -> Vec<(usize, usize)> {
        let mut group = vec![start];
        let alike: Vec<_> = self.cells().into_iter().filter(|&cell| self.get(cell) == self.get(start)).collect();
        let touches = |a: &(usize, usize), b: &(usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
        while let Some(&next) = alike.iter().find(|a| !group.contains(a) && group.iter().any(|b| touches(a, b))) {
            group.push(next);
        }
        group
    }

    /// The size and color of the group that went.
    fn pop(&mut self, at: (usize, usize)) -> Option<(i64, i64)> {
        let (color, mut group) = (self.get(at)?, self.joined(at));
        if group.len() < 2 {
            return None;
        }
        group.sort();
        for &(col, row) in group.iter().rev() {
            self.0[col].remove(row);
        }
        Some((group.len() as i64, color as i64))
    }

    pub fn has_group(&self) -> bool {
        self.cells().into_iter().any(|cell| self.joined(cell).len() > 1)
    }

    fn gaps(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&col| self.0[col].is_empty()).collect()
    }

    pub fn rows(&self, width: u8, height: u8) -> Vec<String> {
        let symbol = |cell| char::from(b".123456789A"[self.get(cell).unwrap_or(0)]);
        (0..height.into()).rev().map(|row| (0..width.into()).map(|col| symbol((col, row))).collect()).collect()
    }
}

/// Keeps only the moves that stand, and works out the rest each time it is asked.
pub struct ClassicModel {
    rules: ClassicRules,
    start: Field,
    moves: Vec<(usize, usize)>,
    taken_back: Vec<(usize, usize)>,
}

impl ClassicModel {
    pub fn new(rules: ClassicRules, seed: u64) -> ClassicModel {
        let mut dice = Dice::new(seed);
        let start = Field((0..rules.width).map(|_| dice.column(rules.height, rules.colors.into())).collect());
        ClassicModel { rules, start, moves: Vec::new(), taken_back: Vec::new() }
    }

    /// The field, the score and the best move.
    pub fn state(&self) -> (Field, i64, i64) {
        let (mut field, mut score, mut best) = (self.start.clone(), 0, 0);
        for &at in &self.moves {
            let (size, _) = field.pop(at).unwrap();
            field.0.retain(|column| !column.is_empty());
            score += (size - i64::from(self.rules.score_offset)).pow(2);
            best = best.max(size);
        }
        let bonus = if field.0.is_empty() { self.rules.clear_bonus } else { 0 };
        (field, score + i64::from(bonus), best)
    }

    /// Whether the command was accepted.
    pub fn apply(&mut self, command: Command) -> bool {
        match command {
            Command::Click(pos) => {
                let (field, at) = (self.state().0, (pos.col.into(), pos.row.into()));
                if field.clone().pop(at).is_none() {
                    return false;
                }
                if !self.taken_back.pop().is_some_and(|next| field.joined(at).contains(&next)) {
                    self.taken_back.clear();
                }
                self.moves.push(at);
                true
            }
            Command::TakeBack => self.moves.pop().map(|at| self.taken_back.push(at)).is_some(),
            Command::Redo => self.taken_back.pop().map(|at| self.moves.push(at)).is_some(),
            _ => false,
        }
    }
}

/// Lives one tick at a time.
pub struct ArcadeModel {
    rules: ArcadeRules,
    dice: Dice,
    pub field: Field,
    pub level: u32,
    pub score: i64,
    pub time: u64,
    pub is_over: bool,
    is_complete: bool,
    columns_in: u32,
    next: Vec<usize>,
    waited: u32,
}

impl ArcadeModel {
    pub fn new(rules: ArcadeRules, seed: u64) -> ArcadeModel {
        let mut model = ArcadeModel {
            level: rules.start_level,
            rules,
            dice: Dice::new(seed),
            field: Field(Vec::new()),
            score: 0,
            time: 0,
            is_over: false,
            is_complete: false,
            columns_in: 0,
            next: Vec::new(),
            waited: 0,
        };
        model.start_level();
        model
    }

    pub fn tick(&mut self) {
        if self.is_over || self.is_complete {
            return;
        }
        self.time += 1;
        self.waited += 1;
        let shortened = f64::from(self.rules.interval_ms) - f64::from(self.rules.interval_step_ms * (self.level - 1));
        if f64::from(self.waited) >= (shortened.max(self.rules.min_interval_ms.into()) * 60.0 / 1000.0).round() {
            self.run_out();
        }
    }

    /// Whether the command was accepted.
    pub fn apply(&mut self, command: Command) -> bool {
        match command {
            Command::NextLevel if self.is_complete => {
                self.level += 1;
                self.start_level();
            }
            _ if self.is_over || self.is_complete => return false,
            Command::Click(pos) if pos.col < self.rules.width && pos.row < self.rules.height => {
                let (size, color) = self.field.pop((pos.col.into(), pos.row.into())).unwrap_or_default();
                self.score += size * (i64::from(self.level) + self.colors() as i64) * color;
                self.score -= i64::from(self.rules.click_cost);
            }
            Command::Send if !self.field.gaps().is_empty() => self.run_out(),
            _ => return false,
        }
        true
    }

    fn colors(&self) -> usize {
        let added = (2..=self.level).filter(|level| level % self.rules.levels_per_color == 0).count();
        (usize::from(self.rules.colors) + added).min(self.rules.max_colors.into())
    }

    fn all_are_in(&self) -> bool {
        self.columns_in == self.rules.columns + self.rules.columns_step * (self.level - 1)
    }

    fn start_level(&mut self) {
        self.field = Field(vec![Vec::new(); self.rules.width.into()]);
        (self.is_complete, self.columns_in) = (false, 0);
        self.next = self.dice.column(self.rules.height, self.colors());
        self.enter();
    }

    fn enter(&mut self) {
        let gap = self.field.gaps()[0];
        self.field.0.remove(gap);
        self.field.0.insert(0, self.next.clone());
        self.columns_in += 1;
        self.waited = 0;
        if !self.all_are_in() {
            self.next = self.dice.column(self.rules.height, self.colors());
        }
    }

    fn run_out(&mut self) {
        let gaps = self.field.gaps().len() as u32;
        if gaps == 0 {
            self.is_over = true;
        } else if self.all_are_in() {
            let clear_bonus = if self.field.cells().is_empty() { self.rules.clear_bonus } else { 0 };
            self.score += i64::from((gaps * self.rules.empty_column_bonus + clear_bonus) * self.level);
            self.is_complete = true;
        } else {
            self.enter();
            self.stray();
        }
    }

    fn stray(&mut self) {
        let open = self.rules.width.saturating_sub(self.rules.stray_spared_columns);
        if self.dice.roll(100) < self.rules.stray_percent.into() && open > 0 {
            let (col, row) = (self.dice.roll(open.into()), 1 + self.dice.roll(usize::from(self.rules.height) - 1));
            let color = 1 + self.dice.roll(self.colors());
            if self.field.get((col, row)).is_none() && self.field.gaps() != [col] {
                self.field.0[col].push(color);
            }
        }
    }
}
