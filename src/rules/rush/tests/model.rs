//! Rush as docs/rules.md and docs/formats.md tell it, written the slow and obvious way. It shares only the generator.

use crate::rules::rush::{Charge, RushRules};
use crate::rules::{Command, Rng};
use std::collections::BTreeSet;

type Cell = (usize, usize);

pub struct Model {
    rules: RushRules,
    rng: Rng,
    columns: Vec<Vec<(u8, Option<Charge>)>>,
    pub next_row: Vec<u8>,
    pub countdown: u64,
    last_chance_used_in: u32,
    pub ticks: u64,
    pub score: i64,
    pub over: bool,
}

impl Model {
    pub fn new(rules: RushRules, seed: u64) -> Model {
        let mut model = Model {
            rng: Rng::new(seed),
            columns: vec![Vec::new(); rules.width.into()],
            rules,
            next_row: Vec::new(),
            countdown: 0,
            last_chance_used_in: 0,
            ticks: 0,
            score: 0,
            over: false,
        };
        model.draw_row();
        model.refill();
        let count = model.columns.len().min(model.rules.opening_charges as usize);
        for nth in 1..=count {
            let (col, row) = (nth * model.columns.len() / (count + 1), model.columns[0].len() / 2);
            model.columns[col][row].1 = Some(if nth % 2 == 1 { Charge::Cross } else { Charge::Bomb });
        }
        model
    }

    pub fn level(&self) -> u32 {
        (self.rules.start_level + (self.ticks / 60) as u32 / self.rules.level_seconds).min(999)
    }

    pub fn tick(&mut self) {
        if !self.over {
            self.ticks += 1;
            self.countdown -= 1;
            if self.countdown == 0 {
                self.row();
                self.refill();
            }
        }
    }

    /// Returns whether it was accepted.
    pub fn apply(&mut self, command: Command) -> bool {
        match command {
            _ if self.over => return false,
            Command::Send if self.row_fits() => self.row(),
            Command::Click(at) if self.can_click((at.col.into(), at.row.into())) => {
                self.click((at.col.into(), at.row.into()));
            }
            _ => return false,
        }
        self.refill();
        true
    }

    pub fn blocks(&self) -> Vec<(Cell, u8, Option<Charge>)> {
        self.cells().into_iter().map(|cell| (cell, self.color(cell), self.charge(cell))).collect()
    }

    fn cells(&self) -> Vec<Cell> {
        (0..self.columns.len()).flat_map(|col| (0..self.columns[col].len()).map(move |row| (col, row))).collect()
    }

    fn color(&self, (col, row): Cell) -> u8 {
        self.columns[col][row].0
    }

    fn charge(&self, (col, row): Cell) -> Option<Charge> {
        self.columns[col][row].1
    }

    /// Adds cells that `joins` ties to one already in the set, until there are no more.
    fn grow(&self, mut set: BTreeSet<Cell>, joins: impl Fn(Cell, Cell) -> bool) -> BTreeSet<Cell> {
        let cells = self.cells();
        while let Some(&new) = cells.iter().find(|&&to| !set.contains(&to) && set.iter().any(|&from| joins(from, to))) {
            set.insert(new);
        }
        set
    }

    fn group(&self, at: Cell) -> BTreeSet<Cell> {
        self.grow([at].into(), |a, b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 && self.color(a) == self.color(b))
    }

    fn can_click(&self, at: Cell) -> bool {
        self.cells().contains(&at) && (self.charge(at).is_some() || self.group(at).len() > 1)
    }

    fn click(&mut self, at: Cell) {
        let (rules, group) = (&self.rules, self.group(at));
        let radius = usize::from(rules.charges.bomb_radius);
        let mut gone = self.grow(group.clone(), |from, to| match self.charge(from) {
            None => false,
            Some(Charge::Cross) => from.0 == to.0 || from.1 == to.1,
            Some(Charge::Bomb) => {
                from.0.abs_diff(to.0).pow(2) + from.1.abs_diff(to.1).pow(2) <= radius * radius + radius
            }
            Some(Charge::Nova) => self.color(from) == self.color(to) || self.charge(to).is_some(),
        });
        let charges = gone.iter().filter(|&&cell| self.charge(cell).is_some()).count();
        let size = if group.len() > 1 { group.len() } else { 0 };
        let points = size * size + (gone.len() - group.len()) * charges * rules.blast_points as usize;
        self.score += points as i64 * i64::from(self.level());
        let sizes = [
            (rules.charges.nova_size, Charge::Nova),
            (rules.charges.bomb_size, Charge::Bomb),
            (rules.charges.cross_size, Charge::Cross),
        ];
        if let Some((_, charge)) = sizes.into_iter().find(|&(least, _)| size as u32 >= least) {
            self.columns[at.0][at.1].1 = Some(charge);
            gone.remove(&at);
        }
        for &(col, row) in gone.iter().rev() {
            self.columns[col].remove(row);
        }
        if charges > 0 && self.countdown < self.interval() {
            self.restart();
        }
    }

    fn row_fits(&self) -> bool {
        self.cells().len() + self.columns.len() <= self.columns.len() * usize::from(self.rules.height)
    }

    fn refill(&mut self) {
        let enough = self.columns.len() * usize::from(self.rules.height) * usize::from(self.rules.refill_percent);
        while !self.over
            && (self.cells().len() * 100 < enough && self.row_fits()
                || !self.cells().into_iter().any(|cell| self.can_click(cell)))
        {
            self.row();
        }
    }

    fn row(&mut self) {
        if !self.row_fits() {
            self.over = true;
            return;
        }
        let mut spilled = Vec::new();
        for (column, &color) in self.columns.iter_mut().zip(&self.next_row) {
            if column.len() == usize::from(self.rules.height) {
                spilled.push(color);
            } else {
                column.insert(0, (color, None));
            }
        }
        for color in spilled {
            let lowest = self.columns.iter().map(Vec::len).min().unwrap();
            self.columns.iter_mut().find(|column| column.len() == lowest).unwrap().push((color, None));
        }
        self.draw_row();
        self.restart();
    }

    fn draw_row(&mut self) {
        let (rules, level) = (&self.rules, self.level());
        let added = (2..=level).filter(|level| level % rules.levels_per_color == 0).count() as u64;
        let usual = (u64::from(rules.colors) + added).min(rules.max_colors.into());
        let colors = rules.levels.iter().find(|it| it.level == level).and_then(|it| it.colors).map_or(usual, u64::from);
        self.next_row = (0..rules.width).map(|_| 1 + self.rng.below(colors) as u8).collect();
    }

    fn interval(&self) -> u64 {
        let (rules, mut millis) = (&self.rules, self.rules.interval_ms);
        for _ in 1..self.level() {
            millis = millis * (100 - u32::from(rules.speedup_percent)) / 100;
        }
        let exception = rules.levels.iter().find(|it| it.level == self.level()).and_then(|it| it.interval_ms);
        ticks(exception.unwrap_or(millis.max(rules.min_interval_ms)))
    }

    fn restart(&mut self) {
        self.countdown = self.interval();
        if !self.row_fits() && self.last_chance_used_in != self.level() {
            self.last_chance_used_in = self.level();
            self.countdown += ticks(self.rules.last_chance_ms);
        }
    }
}

fn ticks(millis: u32) -> u64 {
    (f64::from(millis) * 60.0 / 1000.0).round() as u64
}
