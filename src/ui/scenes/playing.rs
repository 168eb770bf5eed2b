//! A game in progress, for one seat or two, and the count before play against the clock goes on.

use crate::coach::Outlook;
use crate::input::Direction;
use crate::rules::versus::Side;
use crate::rules::{Command, Engine, Outcome};
use crate::settings::Settings;
use crate::ui::modes::{Tool, music, on_side};
use crate::ui::play::{Earned, LiveGame, Seating};
use crate::ui::router::Repeat;
use crate::ui::scene::*;
use crate::ui::text::{self, Tip};
use crate::ui::ticker::Pace;

const BEATS: u32 = 3;
const BEAT: f32 = 0.5;
/// The blocks are hidden before these.
const BEATS_WITH_BLOCKS: u32 = 2;
/// How long a round's result shows.
const VERDICT: f32 = 2.8;

pub struct Playing {
    game: Box<LiveGame>,
    phase: Phase,
    /// In a match, one for each side, so that neither stops the other's cursor.
    repeats: [Repeat; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Counting { showing: u32, until: Moment },
    Playing,
    Verdict { until: Moment },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Aim(Direction),
    /// To the next or the previous one.
    Group(i8),
    Pop,
    Tool(Tool),
    Pause,
}

impl Playing {
    pub fn new(game: Box<LiveGame>) -> Playing {
        Playing { game, phase: Phase::Playing, repeats: Default::default() }
    }

    pub fn after_count(game: Box<LiveGame>, cx: &mut Context) -> Playing {
        let mut playing = Playing::new(game);
        playing.start_count(cx);
        playing
    }

    /// Between two rounds of a match, it is for the next.
    fn start_count(&mut self, cx: &mut Context) {
        self.phase = Phase::Counting { showing: BEATS + 1, until: cx.now() };
        if self.game.is_match() {
            self.game.next_round(cx);
            if self.game.game().outcome().is_some() {
                self.phase = Phase::Verdict { until: cx.now() };
            }
        }
    }

    /// Returns whether the count has just ended.
    fn count(&mut self, cx: &mut Context) -> bool {
        let Phase::Counting { showing, until } = &mut self.phase else { return false };
        if cx.now() >= *until && *showing > 0 {
            (*showing, *until) = (*showing - 1, cx.now().after(BEAT));
            cx.feedback.cue(cx.now(), Cue::new(Sound::MenuSelect).pitched(if *showing == 0 { 7 } else { 0 }));
        }
        *showing == 0
    }

    fn shows_blocks(&self) -> bool {
        !matches!(self.phase, Phase::Counting { showing, .. } if showing > BEATS_WITH_BLOCKS)
    }

    fn button_for(&self, action: Action) -> Option<Button> {
        let tool = self.game.info().tools.iter().copied().find(|tool| tool.action() == action);
        let others = [
            (Action::NextGroup, Button::Group(1)),
            (Action::PreviousGroup, Button::Group(-1)),
            (Action::Confirm, Button::Pop),
            (Action::Pause, Button::Pause),
        ];
        Direction::of(action).map(Button::Aim).or(tool.map(Button::Tool)).or(shortcut_in(&others, action))
    }

    /// Cursors move during the count, but nothing pops.
    fn act(&mut self, side: Side, button: Option<Button>, cx: &mut Context) {
        let live = &mut *self.game;
        match button {
            Some(Button::Aim(way)) => live.arena[side].steer(way, on_side(live.session.game(), side).board()),
            Some(Button::Group(step)) => live.arena[side].jump(step, live.session.game(), side),
            _ if self.phase != Phase::Playing => {}
            Some(Button::Pop) => drop(live.command(side, Command::Click(live.arena[side].cursor), cx)),
            Some(Button::Tool(tool)) => live.use_tool(side, tool, cx),
            Some(Button::Pause) | None => {}
        }
    }

    /// The action of a mouse's button, once the side's cursor has followed the pointer.
    fn follow_mouse(&mut self, side: Side, input: Input, view: &View) -> Option<Action> {
        if input == Input::RightDown {
            return self.game.info().tools.first().map(|tool| tool.action());
        }
        let is_on_field = matches!(input, Input::PointerMove(_) | Input::LeftDown(_)) && self.game.point(side, view);
        (is_on_field && matches!(input, Input::LeftDown(_))).then_some(Action::Confirm)
    }

    /// In a match each input goes to the side whose device it is from, and to no other.
    fn route_to_side(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        let (seating, settings) = (self.game.seating, cx.profile.settings());
        let is_pause = matches!(input, Input::KeyDown(_)) && seating.action(input, settings) == Some(Action::Pause);
        let read = seating.read(input, settings).filter(|&(_, action)| action != Some(Action::Pause));
        let Some((side, action)) = read else { return Intercept::press_if(is_pause, Button::Pause) };
        let action = action.or(self.follow_mouse(side, input, cx.view));
        let Some(action) = action.filter(|action| Action::OF_A_SIDE.contains(action)) else { return Intercept::Pass };
        self.repeats[side].press(input, action, cx.now());
        self.act(side, self.button_for(action), cx);
        Intercept::Taken
    }

    fn is_paused_by(&self, input: Input) -> bool {
        let live = &self.game;
        let has_cause = if live.is_match() {
            // Of two players, one who loses a pad is sent to the lobby.
            live.seating == Seating::ALONE || input == Input::FocusLost
        } else {
            // In a puzzle, and before Classic's first move, there is no clock to stop.
            let has_clock = self.phase != Phase::Playing || (live.game().is_running() && live.puzzle.is_none());
            has_clock || matches!(input, Input::PadRemoved(_))
        };
        has_cause && input.is_interruption()
    }

    /// One round follows another, until the match is over or a side has no player.
    fn update_match(&mut self, cx: &mut Context) -> Option<Step> {
        for side in Side::BOTH {
            let held = self.repeats[side].take_due(cx.now());
            self.act(side, held.and_then(|action| self.button_for(action)), cx);
        }
        let (is_running, is_over) = (self.game.game().is_running(), self.game.game().outcome().is_some());
        match self.phase {
            Phase::Playing if !is_running => self.phase = Phase::Verdict { until: cx.now().after(VERDICT) },
            Phase::Verdict { until } if cx.now() >= until && is_over => return Some(Step::Over),
            Phase::Verdict { until } if cx.now() >= until => self.start_count(cx),
            Phase::Counting { .. } | Phase::Playing | Phase::Verdict { .. } => {}
        }
        if self.count(cx) {
            self.phase = Phase::Playing;
        }
        self.game.update(cx);
        (!is_over && !self.game.is_seated(cx.view)).then_some(Step::Continue)
    }

    fn draw_one_field(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (live, mut hud) = (&self.game, self.game.hud(c, profile));
        let pause = Choice::new(Button::Pause, Icon::Pause, text::action(Action::Pause));
        let mut choices = live.buttons(Button::Tool, pause);
        if self.phase != Phase::Playing {
            // The tools keep their places, but cannot be pressed yet.
            choices.iter_mut().rev().skip(1).for_each(|tool| *tool = tool.enabled(false));
            hud.draw_surround(c, ui, &choices);
            if self.shows_blocks() {
                hud.draw_blocks(c);
            }
            return self.draw_count(c, hud.layout.zone, text::GET_READY);
        }
        let must_send = live.must_send(profile);
        for send in choices.iter_mut().filter(|choice| choice.button == Button::Tool(Tool::Send)) {
            *send = send.primary_if(must_send);
        }
        let has_outlook = live.info().tools.contains(&Tool::Hint) && live.puzzle.is_none();
        hud.outlook = (has_outlook && profile.settings().clearable_indicator).then_some(live.advice.outlook);
        hud.draw_surround(c, ui, &choices);
        if let Some(play) = &live.puzzle {
            play.draw(c, hud.layout.strip, live.playable());
        }
        hud.draw_blocks(c);
        live.lessons.draw(c, live.playable(), hud.layout.grid);
        live.draw_aim(c, Side::Left, hud.layout.grid);
        let pointed = ui.lit().and_then(|lit| if let Button::Tool(tool) = lit { Some(tool) } else { None });
        draw_footer(c, live, pointed, profile);
        hud.draw_show(c);
    }

    fn draw_match(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let (live, game, has_started) = (&self.game, self.game.versus(), self.phase == Phase::Playing);
        let mut layout = live.match_layout(c.frame.size);
        let pause = layout.cut_button(c);
        if let Some(side) = live.seating.pointed_side() {
            let place = layout.cut_button(c);
            let label = if place.w > place.h { text::RAISE } else { "".into() };
            let can_rise = has_started && on_side(live.game(), side).can_use(Tool::Raise);
            ui.button(c, place, Choice::new(Button::Tool(Tool::Raise), Icon::Raise, label).enabled(can_rise));
        }
        ui.button(c, pause, Choice::new(Button::Pause, Icon::Pause, ""));
        draw_match_footer(c, live, has_started, profile.settings());
        live.arena.draw(c, &layout, game, profile.names(live.sides), |c, side, grid| {
            if self.shows_blocks() {
                live.arena[side].field.draw_blocks(c, game.field(side), grid, profile.settings().grid);
            }
            if self.shows_blocks() && game.is_running() {
                live.draw_aim(c, side, grid);
            }
        });
        let can_win = |side| game.round() > 1 && game.wins(side) + 1 == game.rules().rounds_to_win;
        for side in Side::BOTH {
            // High on each field, where no blocks are at the start.
            let zone = layout.places[side].zone;
            let zone = Rect { h: (zone.h / 2).max(c.px(150.0)), ..zone };
            match game.round_time() {
                Ticks::ZERO if Side::BOTH.into_iter().all(can_win) => self.draw_count(c, zone, text::FINAL_ROUND),
                Ticks::ZERO if can_win(side) => self.draw_count(c, zone, text::MATCH_POINT),
                Ticks::ZERO => self.draw_count(c, zone, text::round(game.round())),
                _ => self.draw_count(c, zone, text::GET_READY),
            }
        }
    }

    /// In the middle of `zone`, while the count lasts.
    fn draw_count(&self, c: &mut Canvas, zone: Rect, heading: impl Display) {
        let Phase::Counting { showing, .. } = self.phase else { return };
        let lines = zone.centered(c.px(300.0).min(zone.w), c.px(150.0));
        let [words, number] = c.rows(lines, 0.0, [Span::Units(36.0), Span::REST]);
        c.text(words, heading, HEADING.with_halo());
        c.text(number, showing, GIANT.colored(GOLD).with_halo());
    }
}

impl Scene for Playing {
    type Button = Button;
    const SCREEN: Screen = Screen::Playing;

    holds_game!();

    fn screen(&self) -> Screen {
        match (self.game.is_match(), self.phase == Phase::Playing) {
            (true, _) => Screen::Round,
            (false, true) => Screen::Playing,
            (false, false) => Screen::Countdown,
        }
    }

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        if self.game.is_match() {
            self.draw_match(c, ui, profile)
        } else {
            self.draw_one_field(c, ui, profile)
        }
        if let Phase::Counting { until, .. } | Phase::Verdict { until } = self.phase {
            c.wake_at(until);
        }
        self.repeats.iter().filter_map(Repeat::next).for_each(|due| c.wake_at(due));
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        if button == Button::Pause {
            return Some(Request::Game(Step::Pause));
        }
        // In a match the buttons are the mouse's. Other devices have keys.
        if !self.game.is_match() || cx.view.device == Device::Mouse {
            self.act(self.game.seating.pointed_side()?, Some(button), cx);
        }
        None
    }

    fn mood(&self) -> Mood {
        music(self.game.game(), self.game.puzzle.is_some())
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        self.button_for(action).filter(|&button| button == Button::Pause || self.screen() == Screen::Playing)
    }

    fn has_own_sound(&self, button: Button) -> bool {
        button != Button::Pause
    }

    fn intercept(&mut self, input: Input, cx: &mut Context) -> Intercept<Button> {
        self.repeats.iter_mut().for_each(|repeat| repeat.notice(input));
        if self.is_paused_by(input) {
            Intercept::Press(Button::Pause)
        } else if self.game.is_match() {
            self.route_to_side(input, cx)
        } else if self.phase == Phase::Playing {
            let action = self.follow_mouse(Side::Left, input, cx.view);
            action.and_then(|action| self.button_for(action)).map_or(Intercept::Pass, Intercept::Press)
        } else {
            Intercept::Pass
        }
    }

    fn reveal(&mut self, cx: &mut Context) {
        if self.phase == Phase::Playing && self.game.playable().is_level_complete() {
            self.game.command(Side::Left, Command::NextLevel, cx);
        }
    }

    fn pace(&self) -> Pace {
        let game = self.game.game();
        let is_running = self.phase == Phase::Playing && game.is_running() && self.game.puzzle.is_none();
        match (is_running, self.game.info().is_timed) {
            (true, true) => Pace::Live,
            (true, false) => Pace::Idle(Ticks(Ticks::PER_SECOND - game.time().0 % Ticks::PER_SECOND)),
            (false, _) => Pace::Stopped,
        }
    }

    fn tick(&mut self, ticks: Ticks, cx: &mut Context) {
        self.game.tick(ticks, cx);
    }

    fn update(&mut self, cx: &mut Context) -> Option<Request> {
        let step = if self.game.is_match() {
            self.update_match(cx)
        } else if self.phase == Phase::Playing {
            let live = &mut *self.game;
            live.update(cx);
            // A lost puzzle stays in play, to be taken back.
            let is_over = live.game().outcome().is_some_and(|it| it == Outcome::Cleared || live.puzzle.is_none());
            let ends_stage = live.game().climb().is_some_and(|run| is_over || !run.offers().is_empty());
            let earned = live.earned.take().or(ends_stage.then(Earned::default));
            earned.map(Step::LevelComplete).or(is_over.then_some(Step::Over))
        } else {
            self.count(cx).then_some(Step::Play)
        };
        step.map(Request::Game)
    }
}

const LAST_TIPPED_MOVE: usize = 12;
/// A first match has tips, and so does the mouse, which has no prompts. The one on attacks stays until so many blocks
/// are sent, that on cancelling until twice as many, and that on stones until six times.
const TIPPED_BLOCKS: u32 = 8;

/// The line under a game: a warning, a tip that fits the board, or what to press.
/// `pointed` is the tool whose button the pointer is on.
fn draw_footer(c: &mut Canvas, live: &LiveGame, pointed: Option<Tool>, profile: &Profile) {
    let (area, style, device, settings) = (c.footer(), LABEL.with_halo(), c.device, profile.settings());
    let cap = |action| Cap::of(action, device, settings);
    if let Some(danger) = live.playable().danger() {
        c.labelled(area, Some(Icon::Warning), text::lazy(|f| live.playable().write_warning(danger, f)), style);
    } else if let Some(way_back) = &live.advice.way_back {
        draw_way_back(c, way_back.moves, live.advice.outlook, cap(Action::Hint));
    } else if is_medal_at_stake(live, pointed) {
        c.labelled(area, Some(Icon::Hint), text::HINTS_BAR_MEDAL, style.colored(GOLD));
    } else if live.must_send(profile) && !c.is_touched {
        c.labelled(area, Some(Icon::Send), text::tip(Tip::Send, cap), style.colored(GOLD));
    } else if let Some(tip) = first_game_tip(live).filter(|tip| !(c.is_touched && matches!(tip, Tip::TakeBack))) {
        // A finger has no right button, and does not click.
        let tip = if c.is_touched && tip == Tip::Pop { Tip::Plain(text::TIP_POP_BY_TOUCH) } else { tip };
        c.text(area, text::tip(tip, cap), style);
    } else {
        draw_prompts(c, area, live, Side::Left, settings);
    }
}

/// What a side presses.
fn draw_prompts(c: &mut Canvas, area: Rect, live: &LiveGame, side: Side, settings: &Settings) {
    let (device, named) = (c.device, |action| (action, text::action(action)));
    let tools = live.info().tools.iter().map(|tool| (tool.action(), tool.look().1));
    // Redo is the first to go where the line is short.
    let (often, seldom) = (tools.clone().filter(|it| it.0 != Action::Redo), tools.filter(|it| it.0 == Action::Redo));
    let first = [(Action::Confirm, text::POP), named(Action::NextGroup)];
    let all = first.into_iter().chain(often).chain([named(Action::Pause)]).chain(seldom);
    let capped = |(action, label)| Some((live.seating.cap(side, action, device, settings)?, label));
    prompts::draw_in(c, area, all.filter_map(capped));
}

/// Whether the first hint of a game that could earn one is about to be asked for, or is showing.
fn is_medal_at_stake(live: &LiveGame, pointed: Option<Tool>) -> bool {
    match live.playable().hints_taken() {
        _ if live.session.setup().board.is_some() => false,
        0 => pointed == Some(Tool::Hint),
        1 => live.advice.hint.is_some(),
        _ => false,
    }
}

/// That the board is lost, and what to press to go back.
fn draw_way_back(c: &mut Canvas, moves: usize, outlook: Option<Outlook>, cap: Option<Cap>) {
    let words: &dyn Display =
        if outlook == Some(Outlook::Impossible) { &text::hint_lost(moves) } else { &text::hint_no_way_found(moves) };
    let (card, padding) = (c.footer().inset(c.px(2.0), c.px(1.0)), c.px(10.0));
    c.well(card);
    c.ring(card, padding, c.px(1.5), RED);
    let mut line = card.inset(padding, 0);
    // An upright window has room only for the key, next to the button that says what it does.
    if let Some(cap) = cap {
        if !c.unit.is_portrait {
            let (label, width) = (SMALL_LABEL.colored(GOLD).right(), c.measure(text::REWIND, SMALL_LABEL));
            c.text(line.cut_right(width + padding), text::REWIND, label);
        }
        let width = cap.width(c);
        cap.draw(c, line.cut_right(width));
        line.cut_right(padding);
    }
    c.labelled(line, Some(Icon::Warning), words, SMALL_LABEL);
}

fn first_game_tip(live: &LiveGame) -> Option<Tip> {
    if !live.is_first {
        return None;
    }
    // The game's own sends must not hurry the tips.
    let (tips, moves) = (live.info().tips, live.session.moves().filter(|&command| command != Command::Send));
    let clicks = moves.take(LAST_TIPPED_MOVE).count();
    let in_turn = if live.game().best_move() == 0 { Some(&Tip::Pop) } else { tips.get(clicks / 4).or(tips.last()) };
    live.playable().urgent_tip().or(in_turn.copied().filter(|_| clicks < LAST_TIPPED_MOVE))
}

/// In a match: what each player presses, or a tip.
fn draw_match_footer(c: &mut Canvas, live: &LiveGame, has_started: bool, settings: &Settings) {
    let (game, device, is_alone) = (live.versus(), c.device, live.seating == Seating::ALONE);
    let players = if is_alone { 1 } else { 2 };
    for side in Side::BOTH.into_iter().take(players).filter(|_| game.is_running()) {
        let (area, sent) = (c.footer().column(side as usize, players, c.px(24.0)), game.tally(side).sent);
        let has_mouse = live.seating.device(side, device) == Some(Device::Mouse);
        let is_tipped = has_mouse || (live.is_first && is_alone && has_started);
        if is_tipped && game.waiting(side).blocks() > 0 && sent < 2 * TIPPED_BLOCKS {
            c.text(area, text::CANCEL_TIP, LABEL.with_halo());
        } else if is_tipped && sent < 6 * TIPPED_BLOCKS && game.field(side).field().stones().next().is_some() {
            c.text(area, text::STONE_TIP, LABEL.with_halo());
        } else if is_tipped && sent < TIPPED_BLOCKS {
            c.text(area, text::attack_tip(game.rules().attack_size), LABEL.with_halo());
        } else {
            draw_prompts(c, area, live, side, settings);
        }
    }
}
