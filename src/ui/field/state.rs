//! A field in motion: what each event sets going, the sounds that go with it, and how that is drawn.

use super::blocks::{BORDER, charged_block, scaled_block};
use super::burst::{Burst, Quake, Tier};
use super::callouts::{Callouts, Caption};
use super::chain::Chain;
use super::rubble::Rubble;
use super::tiles::{self, ENTRY, GROW, Tile, Tiles};
use super::timing::Timing;
use super::{Grid, Level, Playfield, blocks, celebrations, chain, sparks, tones};
use crate::audio::{Cue, Sound};
use crate::frame::{Art, Icon, Point, Rect, Rgba, Sky, Vec2};
use crate::language::Message;
use crate::rules::rush::Clearing;
use crate::rules::{Board, Color, Event, Outcome, Pop, Pos, Score};
use crate::ui::kit::motion::ease_out;
use crate::ui::kit::style::INK;
use crate::ui::kit::{Canvas, Feedback, Moment};
use std::f32::consts::TAU;

const COUNT_UP: f32 = 0.45;
/// More pops than this at once are a blur anyway.
const MAX_BURSTS: usize = 8;
/// The least time between two moves that light up the field or shake it, so that the quickest play does not flash.
const BETWEEN_LIGHTS: f32 = 1.0;
const SHAKE: f32 = 0.22;
/// A player sees the field that was lost for this long before it bursts.
const COLLAPSE_DELAY: f32 = 0.8;
/// How far a quake or a blast may throw a block, in cells.
const FARTHEST_JOLT: f32 = 0.15;
/// After this many seconds every block has come to rest.
const AT_REST: f32 = 10.0;

pub struct Field {
    tiles: Tiles,
    bursts: Vec<Burst>,
    rubble: Option<Rubble>,
    /// The latest. A new one takes its place.
    chain: Option<Chain>,
    quake: Option<Quake>,
    callouts: Callouts,
    last_light: Moment,
    /// Chains then go off all at once.
    pub reduced_motion: bool,
    /// Another field plays on by the same clock, so that cannot wait for a chain.
    pub shares_clock: bool,
    /// The score counts up from this, starting then.
    counting: (Score, Moment),
    score: Score,
    run: tones::Run,
    /// A click that popped nothing.
    miss: Option<(Pos, Moment)>,
    level_began: Moment,
    cleared: Moment,
    overrun: Moment,
    /// Goes up whenever the board changes.
    revision: u64,
}

impl Field {
    /// The game as it stands, at rest.
    pub fn new(game: &dyn Playfield) -> Field {
        Field {
            tiles: Tiles::new(game),
            bursts: Vec::new(),
            rubble: None,
            chain: None,
            quake: None,
            callouts: Callouts::default(),
            last_light: Moment::LONG_AGO,
            reduced_motion: false,
            shares_clock: false,
            counting: (0, Moment::LONG_AGO),
            score: game.score(),
            run: tones::Run::default(),
            miss: None,
            level_began: Moment::LONG_AGO,
            cleared: Moment::LONG_AGO,
            overrun: Moment::LONG_AGO,
            revision: 0,
        }
    }

    pub fn jump_to(&mut self, game: &dyn Playfield) {
        *self = Field { revision: self.revision + 1, ..Field::new(game) };
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Until when the blocks hang where they were, for a chain to play out.
    pub fn hangs_until(&self) -> Moment {
        self.chain.as_ref().map_or(Moment::LONG_AGO, |chain| chain.end)
    }

    /// Whether the game's clock waits for a long chain. The next move ends the wait, so it buys no time to play in.
    pub fn holds_clock(&self, now: Moment) -> bool {
        !self.shares_clock && self.chain.as_ref().is_some_and(|chain| chain.timing.is_long() && now < chain.end)
    }

    /// The figures around the field wait until then, so as not to give the count away.
    fn counted_at(&self) -> Moment {
        self.chain.as_ref().map_or(Moment::LONG_AGO, |chain| chain.timing.last())
    }

    pub fn announce_level(&mut self, game: &dyn Playfield, now: Moment) {
        let Some(Level { number: level, first, colors }) = game.current_level() else { return };
        let new_color = Color::new(colors[1]).filter(|_| level > first && colors[1] > colors[0]);
        let top = Pos::new(game.board().width() / 2, game.board().height() - 1);
        self.callouts.add(Caption::Level(level, new_color), top, Sky::of_level(level).look().rim[1], now, now);
        if level > first {
            self.level_began = now;
        }
    }

    pub fn announce_best(&mut self, board: &Board, now: Moment, feedback: &mut Feedback) {
        self.cheer(Caption::NewBest, Rgba::hex(0x20b060), board, now, feedback);
    }

    pub fn announce_rank(&mut self, name: Message, board: &Board, now: Moment, feedback: &mut Feedback) {
        self.cheer(Caption::Rank(name), Rgba::hex(0xe08a10), board, now, feedback);
    }

    /// It waits for the points of the move that brought it.
    fn cheer(&mut self, caption: Caption, tint: Rgba, board: &Board, now: Moment, feedback: &mut Feedback) {
        let (top, start) =
            (Pos::new(board.width() / 2, board.height() - 1), now.max(self.counted_at()).after(COUNT_UP));
        self.callouts.add(caption, top, tint, now, start);
        feedback.cue(start, Cue::new(Sound::LevelUp));
    }

    /// Makes way for a card that comes at that moment.
    pub fn end_callouts_by(&mut self, moment: Moment) {
        self.callouts.end_by(moment);
    }

    pub fn shake(&mut self, pos: Pos, width: u8, now: Moment, feedback: &mut Feedback) {
        self.miss = Some((pos, now));
        feedback.cue(now, Cue::new(Sound::Illegal).panned(tones::pan_of_column(pos.col, width)));
    }

    pub fn celebrate(&mut self, now: Moment, feedback: &mut Feedback) {
        self.cleared = now;
        // The win has rays of its own.
        self.bursts.iter_mut().for_each(|burst| burst.is_lit = false);
        feedback.cue(now.after(0.15), Cue::new(Sound::Won));
        feedback.rumble(70, 350);
    }

    /// Plays out what just happened in `game`.
    pub fn show(&mut self, events: &[Event], game: &dyn Playfield, now: Moment, feedback: &mut Feedback) {
        let width = game.board().width();
        let at = |sound, col| Cue::new(sound).panned(tones::pan_of_column(col, width));
        for (index, event) in events.iter().enumerate() {
            self.revision += 1;
            match event {
                Event::Popped(pop) | Event::Redone(pop) => self.pop(pop, width, now, feedback),
                Event::TookBack(pop) => self.take_back(pop, width, now, feedback),
                &Event::Missed(pos) => self.shake(pos, width, now, feedback),
                Event::ColumnIn { gap, colors, .. } => {
                    self.tiles.push_column(*gap, colors, now);
                    feedback.cue(now, at(Sound::ColumnIn, 0));
                    feedback.rumble(25, 60);
                    if game.danger().is_some() {
                        feedback.cue(now.after(0.2), Cue::new(Sound::Danger));
                    }
                }
                &Event::Stray { from, to, color } => {
                    feedback.cue(self.tiles.drop_stray(from, to, color, now), at(Sound::Stray, to.col))
                }
                Event::LevelEnd { .. } => {
                    self.callouts.end_by(now);
                    self.level_began = now;
                    feedback.play(Sound::LevelComplete);
                    feedback.rumble(45, 200);
                }
                Event::LevelStart => {
                    self.tiles = Tiles::new(game);
                    self.cleared = Moment::LONG_AGO;
                    self.announce_level(game, now);
                    feedback.play(Sound::NewGame);
                }
                Event::Cleared(clearing) => self.clear(clearing, game, now, feedback),
                Event::RowIn(row) => {
                    // Only the rows that a chain itself brings wait for it.
                    if index == 0 {
                        self.hurry(now);
                    }
                    let start = now.max(self.hangs_until());
                    self.tiles.rise(row, game.board().height(), now, start);
                    if !matches!(events.get(index + 1), Some(Event::RowIn(_))) {
                        feedback.cue(start, Cue::new(Sound::RowIn));
                        if game.danger().is_some() {
                            feedback.cue(start.after(0.15), Cue::new(Sound::Danger));
                            feedback.rumble(30, 80);
                        }
                    }
                }
                Event::LevelUp => {
                    self.announce_level(game, now);
                    feedback.play(Sound::LevelUp);
                }
                // A match hands each field its own events.
                Event::OnSide(..) | Event::Attacked(_) | Event::Landed(_) | Event::RoundOver(_) => {}
                Event::Over(Outcome::Cleared) => self.celebrate(now, feedback),
                Event::Over(_) => {
                    self.overrun = now;
                    feedback.cue(now.after(0.3), Cue::new(Sound::Lost));
                    feedback.rumble(60, 300);
                }
            }
        }
        if game.score() != self.score {
            // The bonus screen counts its own points.
            let counts = !events.iter().any(|event| matches!(event, Event::LevelEnd { .. }));
            self.counting = (self.shown_score(now), if counts { now.max(self.counted_at()) } else { Moment::LONG_AGO });
            self.score = game.score();
        }
    }

    pub fn shown_score(&self, now: Moment) -> Score {
        let (from, since) = self.counting;
        let to_go = self.score.saturating_sub(from) as f64 * f64::from(1.0 - ease_out(now.since(since) / COUNT_UP));
        self.score.saturating_sub(to_go as Score)
    }

    fn pop(&mut self, pop: &Pop, width: u8, now: Moment, feedback: &mut Feedback) {
        let pan = tones::pan_of_column(pop.at.col, width);
        self.burst(pop, pan, now, feedback);
        if let Some(landing) = self.tiles.pop(pop, now) {
            feedback.cue(landing, Cue::new(Sound::Fall).panned(pan));
        }
        if !pop.closed_columns.is_empty() {
            feedback.cue(now.after(tiles::CLOSE_DELAY), Cue::new(Sound::ColumnClose).panned(pan));
        }
    }

    fn clear(&mut self, clearing: &Clearing, game: &dyn Playfield, now: Moment, feedback: &mut Feedback) {
        let (at, width) = (clearing.at, game.board().width());
        let pan = tones::pan_of_column(at.col, width);
        self.hurry(now);
        let is_lit = !clearing.blasts.is_empty() && self.take_light(now);
        if let Some(group) = clearing.group.clone() {
            // A chain shows the points of the whole click.
            let points = if clearing.blasts.is_empty() { clearing.points } else { 0 };
            self.burst(&Pop { at, group, points, closed_columns: Vec::new() }, pan, now, feedback);
        }
        if !clearing.blasts.is_empty() {
            let timing = Timing::new(clearing.blasts.len(), now, !self.shares_clock);
            let mut chain = Chain::new(clearing, &self.tiles, game.bomb_radius(), timing, self.reduced_motion);
            chain.is_lit = is_lit;
            if timing.is_long() {
                self.last_light = timing.last();
            }
            self.quake = chain.quake().or(self.quake);
            let (caption, tint, start) = chain.caption();
            self.callouts.add(caption, at, tint, now, start);
            chain.sound(timing, width, feedback);
            self.chain = Some(chain);
        }
        if !clearing.broken.is_empty() {
            self.rubble = Some(Rubble { stones: clearing.broken.clone(), start: now });
        }
        if let Some(charge) = clearing.earned {
            feedback.cue(now, Cue::new(Sound::Charge).pitched(tones::scale_step(charge as u32)).panned(pan));
        }
        if let Some(landing) = self.tiles.clear(clearing, now, now.max(self.hangs_until())) {
            feedback.cue(landing, Cue::new(Sound::Fall).panned(pan));
        }
    }

    /// A new move never waits for the show of the last.
    fn hurry(&mut self, now: Moment) {
        self.chain.iter_mut().for_each(|chain| chain.hurry(now));
        self.tiles.hurry(now);
    }

    fn burst(&mut self, pop: &Pop, pan: i8, now: Moment, feedback: &mut Feedback) {
        let size = pop.group.size();
        feedback.cue(now, Cue::new(Sound::Pop).pitched(self.run.pitch_of_pop(size)).panned(pan));
        feedback.rumble((12 + 3 * size).min(70) as u8, (35 + 5 * size).min(160));
        self.bursts.retain(|burst| !burst.is_over(now));
        if self.bursts.len() == MAX_BURSTS {
            self.bursts.remove(0);
        }
        let (tier, tint) = (Tier::of(size), Rgba::of_block(pop.group.color()));
        let is_lit = tier >= Tier::Large && self.take_light(now);
        self.bursts.push(Burst { at: pop.at, group: pop.group.clone(), start: now, seed: self.revision, is_lit });
        if tier == Tier::Huge {
            feedback.cue(now, Cue::new(Sound::HugePop).panned(pan));
        }
        if tier == Tier::Huge && is_lit {
            self.quake = Some(Quake { at: pop.at, start: now, tint });
        }
        if pop.points != 0 {
            self.callouts.add(Caption::Points(pop.points, tier), pop.at, tint, now, now);
        }
    }

    /// Whether a move that is made now may light up the field.
    fn take_light(&mut self, now: Moment) -> bool {
        let is_due = now.since(self.last_light) >= BETWEEN_LIGHTS;
        self.last_light = if is_due { now } else { self.last_light };
        is_due
    }

    fn take_back(&mut self, pop: &Pop, width: u8, now: Moment, feedback: &mut Feedback) {
        let pan = tones::pan_of_column(pop.at.col, width);
        self.bursts.clear();
        self.quake = None;
        self.callouts.end_by(now);
        self.run = tones::Run::default();
        self.cleared = Moment::LONG_AGO;
        feedback.cue(now, Cue::new(Sound::Unpop).pitched(tones::pitch_of_group(pop.group.size())).panned(pan));
        if self.tiles.restore(pop, now) {
            feedback.cue(now, Cue::new(Sound::Rise).panned(pan));
        }
        if !pop.closed_columns.is_empty() {
            feedback.cue(now, Cue::new(Sound::ColumnOpen).panned(pan));
        }
    }

    #[cfg(any(test, feature = "devtools"))]
    pub fn mirrors(&self, game: &dyn Playfield) -> bool {
        let look = |tile: &tiles::Tile| (tile.pos, tile.color, tile.charge);
        self.tiles.iter().map(look).eq(Tiles::new(game).iter().map(look))
    }
}

// Drawing.
impl Field {
    /// Whether blocks are near enough to their cells for an outline to fit them.
    pub fn has_landed(&self, blocks: &[Pos], now: Moment) -> bool {
        let is_near = |(right, up): (f32, f32)| right.abs().max(up.abs()) < 0.2;
        !self.tiles.are_moving(now)
            || blocks.iter().filter_map(|&pos| self.tiles.get(pos)).all(|tile| is_near(tile.offset(now)))
    }

    /// Where the block of a cell is drawn just now.
    pub fn block_rect(&self, grid: Grid, pos: Pos, now: Moment, is_still: bool) -> Rect {
        let (right, up) = self.tiles.get(pos).filter(|_| !is_still).map_or((0.0, 0.0), |it| it.offset(now));
        grid.between_cells(f32::from(pos.col) + right, f32::from(pos.row) + up)
    }

    /// Whether the points of a pop at that cell are showing, which a tag would only crowd.
    pub fn has_points_over(&self, at: Pos, now: Moment) -> bool {
        self.callouts.is_any_from(at, now)
    }

    pub fn draw_blocks(&self, c: &mut Canvas, game: &dyn Playfield, grid: Grid, grid_lines: bool) {
        if grid_lines {
            blocks::grid_lines(c, grid);
        }
        if self.holds_clock(c.now) {
            c.into_tick = 0.0;
        }
        game.draw_behind(c, grid, if c.reduced_motion { 1.0 } else { 1.0 - self.tiles.floor_depth(c.now).min(1.0) });
        if game.outcome() == Some(Outcome::Overrun) && c.progress(self.overrun, COLLAPSE_DELAY) >= 1.0 {
            return celebrations::collapse(c, game.board(), grid, self.overrun.after(COLLAPSE_DELAY));
        }
        c.within(inside_rim(c, grid), |c| {
            celebrations::level_light(c, grid.rect, self.level_began);
            self.rubble.iter().for_each(|rubble| rubble.draw_behind(c, grid));
            self.bursts.iter().for_each(|burst| burst.draw_behind(c, grid));
            self.live_chain(c).into_iter().for_each(|chain| chain.draw_behind(c, grid));
            self.draw_tiles(c, grid);
        });
    }

    fn live_chain(&self, c: &Canvas) -> Option<&Chain> {
        self.chain.as_ref().filter(|chain| !c.reduced_motion && !chain.is_over(c.now))
    }

    fn draw_tiles(&self, c: &mut Canvas, grid: Grid) {
        let (now, moving) = (c.now, self.tiles.are_moving(c.now) && !c.reduced_motion);
        if moving {
            c.animate();
        }
        let miss = self.miss.map(|(pos, since)| (pos, c.progress(since, SHAKE))).filter(|miss| miss.1 < 1.0);
        let quake = self.quake.filter(|quake| quake.is_on(now) && !c.reduced_motion);
        let tremor =
            Vec2::new(self.live_chain(c).filter(|chain| chain.is_lit).map_or(0.0, |chain| chain.tremor(now)), 0.0);
        let shake = quake.map_or(tremor, |quake| quake.shake(now));
        // In high contrast the wave would crack the groups apart.
        let wave = quake.filter(|_| !c.high_contrast);
        let farthest = FARTHEST_JOLT.min(c.px(BORDER) as f32 / grid.cell as f32);
        // Charges reach a little past their cells, so they come last.
        let with_charge =
            |is_charged| self.tiles.iter().filter(move |tile: &&Tile| tile.charge.is_some() == is_charged);
        for tile in with_charge(false).chain(with_charge(true)) {
            let (mut right, up) = if moving { tile.offset(now) } else { (0.0, 0.0) };
            if let Some((_, progress)) = miss.filter(|miss| miss.0 == tile.pos && !c.reduced_motion) {
                right += 0.07 * (1.0 - progress) * (progress * 2.0 * TAU).cos();
            }
            let jolt = wave.map_or(shake, |wave| shake + wave.push(grid, tile.pos, now));
            let row = f32::from(tile.pos.row) + up;
            // Of several rows that come at once, the later ones start out of sight.
            if row >= -ENTRY - 0.05 {
                let col = f32::from(tile.pos.col) + right + jolt.x.clamp(-farthest, farthest);
                let rect = grid.between_cells(col, row - jolt.y.clamp(-farthest, farthest));
                // A block that hangs during a chain can be clicked where it is, so it has to stay there.
                let rest = match moving && now >= self.hangs_until() {
                    true => grid.between_cells(tile.pos.col.into(), tile.pos.row.into()),
                    false => grid.between_cells(f32::from(tile.pos.col) + right, row),
                };
                c.to_rest = Point { x: rest.x - rect.x, y: rest.y - rect.y };
                self.draw_tile(c, tile, rect, moving);
            }
        }
        c.to_rest = Point::default();
        if let Some((pos, progress)) = miss {
            c.icon(grid.cell_rect(pos), grid.cell * 3 / 4, Icon::Cross, INK.faded(1.0 - progress * progress));
        }
    }

    fn draw_tile(&self, c: &mut Canvas, tile: &Tile, rect: Rect, moving: bool) {
        let scale = if moving { ease_out(c.now.since(tile.born) / GROW) } else { 1.0 };
        if c.high_contrast && scale >= 1.0 {
            let joined = self.tiles.joined_to(tile, if moving { c.now } else { c.now.after(AT_REST) });
            c.sprite(rect, Art::JoinedBlock(tile.color, joined), 1.0);
        } else if tile.charge.is_none() {
            scaled_block(c, rect, tile.color, scale, 1.0);
        }
        if let Some(charge) = tile.charge {
            charged_block(c, rect, tile.color, charge);
            let progress = if c.reduced_motion { 1.0 } else { c.progress(tile.charged, chain::CHARGING) };
            if progress < 1.0 {
                chain::draw_charging(c, rect.center().into(), sparks::reach(c, rect.w), progress, charge);
            }
        }
    }

    /// What flies and floats above the blocks.
    pub fn draw_show(&self, c: &mut Canvas, game: &dyn Playfield, grid: Grid) {
        c.progress(self.counting.1, COUNT_UP);
        c.within(inside_rim(c, grid), |c| {
            celebrations::celebrate(c, inside_rim(c, grid), self.cleared);
            celebrations::level_sparks(c, grid.rect, self.level_began);
            self.quake.iter().for_each(|quake| quake.draw(c, grid));
            self.rubble.iter().for_each(|rubble| rubble.draw_over(c, grid));
            self.bursts.iter().for_each(|burst| burst.draw_over(c, grid));
            self.live_chain(c).into_iter().for_each(|chain| chain.draw_over(c, grid));
            self.callouts.draw(c, grid, game.board(), &self.tiles, c.now < self.hangs_until());
        });
    }

    /// Over the whole window, once the board is cleared.
    pub fn draw_confetti(&self, c: &mut Canvas) {
        celebrations::confetti(c, c.window(), self.cleared);
    }
}

/// The show keeps inside the field's rim.
fn inside_rim(c: &Canvas, grid: Grid) -> Rect {
    grid.rect.grow(c.px(4.0))
}
