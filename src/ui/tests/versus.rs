//! Matches, played through their inputs.

use super::*;
use crate::frame::{Icon, Paint, Point, Rgba};
use crate::input::Make;
use crate::rules::versus::{Move, Side, Skill};
use crate::rules::{Command, Engine, Rng};
use crate::settings::Button;
use crate::ui::avatar::tint;
use crate::ui::scenes::{lobby, match_over};
use Side::{Left, Right};

const PADS: [Pad; 3] = [Pad::FIRST, Pad { id: 1, make: Make::PlayStation, identity: 1 }, Pad { id: 2, ..Pad::FIRST }];
const SAVE: Slot = Slot::Mode(Mode::Versus);
const COUNT: f32 = 1.7;

#[derive(Clone, Copy, Debug)]
enum Held {
    Pad(usize),
    Mouse,
    Keyboard,
    Half,
}

impl Driver {
    /// With nothing drawn but what a test asks for.
    fn unseen(mut self) -> Driver {
        self.watcher = Some(Box::new(|app| app.router.guard.seen()));
        self
    }

    fn input_for(&self, held: Held, side: Side, action: Action) -> Input {
        let settings = self.app.settings();
        match held {
            Held::Pad(index) => Input::ButtonDown(PADS[index], settings.buttons[&action][0]),
            Held::Keyboard => Input::KeyDown(settings.keys[&action][0]),
            Held::Half => {
                let chord = crate::input::printed_key_on_half(action, side, settings).unwrap();
                Input::KeyDown(chord)
            }
            Held::Mouse => unreachable!("it has no actions"),
        }
    }

    fn use_on(&mut self, held: Held, side: Side, action: Action) {
        self.tap(self.input_for(held, side, action));
    }

    fn pop_largest(&mut self, held: Held, side: Side) {
        let Pos { col, row } = self.versus().field(side).board().largest_group().unwrap();
        let way =
            [(Action::Left, 16), (Action::Down, 16), (Action::Right, col), (Action::Up, row), (Action::Confirm, 1)];
        way.into_iter().for_each(|(action, times)| (0..times).for_each(|_| self.use_on(held, side, action)));
    }

    fn commands(&self) -> Vec<Command> {
        self.session().saved().replay.steps.iter().map(|step| step.command).collect()
    }
}

fn couch(held: [Held; 2], config: &str) -> Driver {
    let mut d = Driver::new(Start::against("human", 42), config).unseen();
    for is_seated in [false, true] {
        for side in Side::BOTH {
            assert_eq!(d.screen(), Screen::Lobby);
            match held[side] {
                Held::Mouse if is_seated => d.press(lobby::Button::Ready(side)),
                Held::Mouse => d.press(lobby::Button::Join(side)),
                held => d.use_on(held, side, Action::Confirm),
            }
        }
    }
    d.wait(COUNT);
    assert!(d.screen() == Screen::Round && d.versus().has_begun());
    d
}

#[test]
fn one_players_input_never_moves_the_others_field_or_cursor() {
    use Held::*;
    for held in [[Pad(0), Pad(1)], [Pad(1), Mouse], [Mouse, Keyboard], [Keyboard, Pad(0)], [Half, Half]] {
        for side in Side::BOTH {
            let (mut d, mut rng, other) = (couch(held, ""), Rng::new(1), side.other());
            let cursor_of_other = |d: &mut Driver| {
                let first = d.cell_on(other, Pos::default());
                let items = d.app.frame().items.iter();
                let cursors = items.filter(|it| matches!(it.paint, Paint::Icon { icon: Icon::Cursor, .. }));
                cursors.map(|it| it.rect).filter(|it| (it.x > 400) == (first.x > 400)).collect::<Vec<_>>()
            };
            let before = (d.versus().field(other).clone(), cursor_of_other(&mut d));
            for _ in 0..300 {
                let action = Action::OF_A_SIDE[rng.below(7) as usize];
                match held[side] {
                    // Over both fields, and clear of Pause.
                    Mouse => d.tap(Input::LeftDown(Point { x: rng.below(800) as i32, y: 450 + rng.below(70) as i32 })),
                    held => d.use_on(held, side, action),
                }
                // Nor does a pad that has not joined move anything.
                d.use_on(Pad(2), side, action);
            }
            assert_eq!((d.versus().field(other).clone(), cursor_of_other(&mut d)), before, "{held:?} {side:?}");
            assert_eq!(d.app.shows_pointer(), held.iter().any(|held| matches!(held, Mouse)));
            assert!(d.commands().len() > 5, "{held:?} {side:?}");
            assert!(d.commands().iter().all(|command| matches!(command, Command::Versus(by, _) if *by == side)));
        }
    }
}

#[test]
fn both_can_hold_a_direction_at_once() {
    for held in [[Held::Pad(0), Held::Pad(1)], [Held::Half; 2]] {
        let mut d = couch(held, "[versus]\ncolors = 2\nwidth = 16\nrefill_percent = 75");
        d.input(d.input_for(held[Left], Left, Action::Left));
        d.input(d.input_for(held[Right], Right, Action::Right));
        d.wait(1.0);
        // Down the edge, until something pops.
        for side in Side::BOTH {
            for action in [Action::Confirm, Action::Down].repeat(3) {
                d.use_on(held[side], side, action);
            }
        }
        let column =
            |command| if let Command::Versus(side, Move::Click(at)) = command { (side, at.col) } else { panic!() };
        let mut columns: Vec<_> = d.commands().into_iter().map(column).collect();
        columns.dedup();
        assert_eq!(columns, [(Left, 0), (Right, 15)]);
    }
}

#[test]
fn each_side_has_its_own_rumble_and_its_side_of_the_stereo() {
    let mut d = couch([Held::Pad(0), Held::Pad(1)], "");
    for (side, index, sign) in [(Left, 0, -1), (Right, 1, 1)] {
        d.effects.clear();
        d.pop_largest(Held::Pad(index), side);
        d.wait(0.1);
        let is_own = |effect: &Effect| match *effect {
            Effect::Sound(cue) => cue.sound == Sound::Attack || (cue.is_pinned && cue.pan.signum() == sign),
            Effect::RumbleOne { pad, .. } => pad == PADS[index],
            _ => false,
        };
        assert!(d.effects.iter().all(is_own) && d.effects.len() >= 2, "{:?}", d.effects);
        assert!(d.effects.iter().any(|effect| matches!(effect, Effect::RumbleOne { .. })));
        d.wait(0.9);
    }
}

#[test]
fn either_can_pause_and_an_unplugged_pad_can_be_replaced() {
    let mut d = couch([Held::Pad(0), Held::Pad(1)], "");
    for pad in &PADS[..2] {
        d.tap(Input::ButtonDown(*pad, Button::Start));
        assert_eq!(d.screen(), Screen::Paused);
        d.tap(Input::ButtonDown(*pad, Button::Start));
    }
    d.wait(COUNT);
    d.input(Input::OtherPadRemoved(PADS[2]));
    assert_eq!(d.screen(), Screen::Round);
    d.input(Input::OtherPadRemoved(PADS[0]));
    let stopped = d.versus().clone();
    d.wait(5.0);
    assert_eq!((d.screen(), d.versus()), (Screen::Lobby, &stopped));
    d.use_on(Held::Pad(2), Left, Action::Confirm);
    d.wait(COUNT);
    d.use_on(Held::Pad(2), Left, Action::Send);
    assert_eq!(d.commands(), [Command::Versus(Left, Move::Send)]);

    // It is missed even if it goes while another screen is up.
    d.tap(Input::ButtonDown(PADS[1], Button::Start));
    d.input(Input::PadRemoved(PADS[1]));
    d.press(paused::Button::Continue);
    assert_eq!(d.screen(), Screen::Lobby);
}

#[test]
fn pads_that_come_back_in_the_other_order_get_their_own_sides() {
    // The first and the third are of one model, with no serial number.
    for (right, joins) in [(1, Button::A), (2, Button::Right)] {
        let mut d = couch([Held::Pad(0), Held::Pad(right)], "");
        [0, right].into_iter().for_each(|index| d.input(Input::OtherPadRemoved(PADS[index])));
        d.wait(1.0);
        assert!(d.shows("press left or right"));
        let [left, right] = [0, right].map(|index| Pad { id: 10 + index as u32, ..PADS[index] });
        for (pad, button) in [(right, Button::A), (right, joins), (left, Button::A)] {
            d.tap(Input::ButtonDown(pad, button));
        }
        d.wait(COUNT);
        [left, right].into_iter().for_each(|pad| d.tap(Input::ButtonDown(pad, Button::X)));
        assert_eq!(d.commands(), Side::BOTH.map(|side| Command::Versus(side, Move::Send)));
    }
}

#[test]
fn a_modifier_that_the_other_player_holds_stops_no_key() {
    for held in [[Held::Half; 2], [Held::Mouse, Held::Keyboard]] {
        for (ctrl, alt, shift) in [(false, true, false), (true, false, false), (true, true, true)] {
            let mut d = couch(held, "");
            let Input::KeyDown(Chord { key, .. }) = d.input_for(held[Right], Right, Action::Send) else { panic!() };
            for key in [key, Key::Char('p')] {
                d.tap(Input::KeyDown(Chord { key, ctrl, alt, shift }));
            }
            assert_eq!((d.commands(), d.screen()), (vec![Command::Versus(Right, Move::Send)], Screen::Paused));
        }
    }
}

#[test]
fn a_rematch_is_one_press_and_keeps_the_sides_and_handicaps() {
    let mut d = Driver::new(Start::against("human", 42), "[versus]\nrounds_to_win = 1").unseen().with(PAD);
    for (index, action) in [(0, Action::Confirm), (1, Action::Confirm), (1, Action::Right), (1, Action::Right)] {
        d.use_on(Held::Pad(index), Left, action);
    }
    [0, 1].into_iter().for_each(|index| d.use_on(Held::Pad(index), Left, Action::Confirm));
    d.throw_round();
    d.wait(3.5);
    assert!(d.shows("Player 2 wins!"));
    d.use_on(Held::Pad(1), Right, Action::Confirm);
    d.wait(COUNT);
    d.use_on(Held::Pad(1), Right, Action::Send);
    assert_eq!(d.commands(), [Move::Handicap(2), Move::Send].map(|play| Command::Versus(Right, play)));
}

#[test]
fn a_match_against_the_computer_is_saved_resumed_won_watched_and_recorded() {
    let mut d = Driver::new(Start::against("easy", 42), "[versus]\nattack_percent = 200").unseen();
    d.play_side(Left, 0.7, 9);
    let game = d.versus().clone();
    assert!(Side::BOTH.iter().all(|&side| game.tally(side).best_move > 0));
    let mut d = d.quit_and_start(Start::Resume(SAVE)).unseen();
    assert_eq!((d.screen(), d.versus()), (Screen::Paused, &game));
    d.press(paused::Button::Continue);
    d.play_side(Left, 0.3, usize::MAX);
    assert!(d.shows("You win!") && d.shows("2 – 0") && d.offers(match_over::Button::NextRival(Skill::Buzz)));
    assert_eq!(&d.session().saved().replay.verify().unwrap(), d.game());

    let seconds = d.versus().time().seconds();
    d.press(match_over::Button::Watch);
    d.wait(seconds as f32 + 5.0);
    assert!(d.screen() == Screen::Replay && d.shows("Winner!"));

    let mut d = d.quit_and_start(Start::Menu);
    d.open(SAVE);
    assert!(d.shows("1 win") && d.app.shared.profile.save(SAVE).is_none() && d.tables_on_disk().is_empty());
    d.open_tab(1);
    assert!(d.shows("Pip 1 won of 1") && d.shows("Bruno 0 won of 0"));
    d.act(Action::Back);
    d.open(Slot::Mode(Mode::Versus));
    assert_eq!(open_rivals(&mut d), [Skill::Easy, Skill::Buzz]);
    d.press(mode::Button::Rival(Some(Skill::Buzz)));
    assert!(d.versus().rules().rival == Some(Skill::Buzz) && d.shows("Got a minute?"));
}

fn open_rivals(d: &mut Driver) -> Vec<Skill> {
    Skill::ALL.into_iter().filter(|&skill| d.offers(mode::Button::Rival(Some(skill)))).collect()
}

#[test]
fn a_win_of_an_earlier_release_opens_the_ladder_up_to_the_rival_above() {
    use crate::store::{GameId, Played, Progress, Series};
    let mut d = Driver::new(Start::Menu, "");
    d.open(Slot::Mode(Mode::Versus));
    assert!(open_rivals(&mut d) == [Skill::Easy] && d.shows("Beat Pip first"));
    for (rival, cleared, open) in [("hard", false, 1), ("normal", true, 5), ("easy", true, 5), ("hard", true, 8)] {
        let series = Series { way: "versus".into(), difficulty: rival.into(), is_changed: false };
        let (id, time, date) = (GameId(open as u64), Default::default(), Default::default());
        let played = Played { id, score: 9, medal: None, time, best_move: 9, cleared, level: 0, date };
        d.app.shared.profile.add_progress(Progress::of_game(series, played));
        d.act(Action::Back);
        d.open(Slot::Mode(Mode::Versus));
        assert_eq!(open_rivals(&mut d), Skill::ALL[..open]);
    }
}

#[test]
fn an_attack_shows_in_the_tray_when_it_arrives_and_cancelling_shows_too() {
    let mut d = couch([Held::Pad(0), Held::Pad(1)], "[versus]\nattack_percent = 1000");
    let attack = |d: &mut Driver, index, side| {
        d.pop_largest(Held::Pad(index), side);
    };
    attack(&mut d, 0, Left);
    let blocks = d.versus().waiting(Right).blocks().to_string();
    let place = |d: &mut Driver| {
        let frame = d.app.frame();
        let is_it = |paint: &Paint| matches!(paint, Paint::Text { words, .. } if frame.words[words.clone()] == blocks);
        frame.items.iter().filter(|item| is_it(&item.paint)).map(|item| item.rect.x).collect::<Vec<_>>()
    };
    assert!(matches!(place(&mut d)[..], [0..400]));
    d.wait(1.0);
    assert!(matches!(place(&mut d)[..], [400..800]));
    attack(&mut d, 1, Right);
    d.wait(0.4);
    assert!(d.shows(&format!("{blocks} cancelled")) && place(&mut d).is_empty());
}

#[test]
fn a_newcomer_meets_the_easy_rival_and_the_last_one_played_is_remembered() {
    let mut d = Driver::new(Start::Menu, "[versus]\nrounds_to_win = 1").unseen();
    d.open(SAVE);
    // The others are locked.
    for label in ["Pip (changed)", "Two players", "Pip (changed)"] {
        assert!(d.shows(&format!("{label} Play")));
        d.press(mode::Button::Difficulty);
    }
    d.app.shared.profile.choose(Mode::Versus, "hard");
    d.new_game(Mode::Versus);
    assert_eq!(d.versus().rules().rival, Some(Skill::Hard));
    d.throw_round();
    d.wait(3.5);
    // So that the match is neither a save nor the last game.
    let mut d = d.quit_and_start(Start::numbered(Mode::Classic, 42)).unseen();
    d.finish_game();
    let mut d = d.quit_and_start(Start::Menu);
    d.open(SAVE);
    assert!(d.shows("Echo (changed)"));

    let start = Start::Play { mode: Mode::Versus, difficulty: None, number: None, board: None, score_offset: None };
    assert_eq!(Driver::new(start, "").versus().rules().rival, Some(Skill::Normal), "as the command line says");
}

#[test]
fn a_button_raises_the_field_of_the_mouse_or_the_finger() {
    let mut alone = Driver { by_finger: true, ..Driver::new(Start::against("easy", 42), "") };
    alone.wait(COUNT);
    for (mut d, side) in [(alone, Left), (couch([Held::Pad(0), Held::Mouse], ""), Right)] {
        (0..2).for_each(|_| d.press(playing::Button::Tool(Tool::Raise)));
        assert_eq!(d.commands(), [Command::Versus(side, Move::Send); 2]);
    }
    let mut d = couch([Held::Pad(0), Held::Keyboard], "");
    assert!(!d.offers(playing::Button::Tool(Tool::Raise)));
}

#[test]
fn nothing_that_flies_is_drawn_over_words() {
    let mut d = couch([Held::Pad(0), Held::Pad(1)], "[versus]\nattack_percent = 400");
    let mut flying = 0;
    for (index, side) in [(0, Left), (1, Right), (1, Right), (0, Left)] {
        d.pop_largest(Held::Pad(index), side);
        for _ in 0..16 {
            d.wait(0.05);
            let frame = d.app.frame();
            let is_attack = |paint: &Paint| match paint {
                Paint::Shape(shape) => Side::BOTH.iter().any(|&side| shape.top == tint(side).mix(Rgba::WHITE, 0.45)),
                Paint::Icon { icon, .. } => *icon == Icon::Spark,
                _ => false,
            };
            for (index, over) in frame.items.iter().enumerate().filter(|(_, it)| is_attack(&it.paint)) {
                flying += 1;
                for under in frame.items[..index].iter().filter(|it| !it.rect.clip(over.rect).is_empty()) {
                    if let Paint::Text { words, halo, .. } = &under.paint {
                        let words = &frame.words[words.clone()];
                        // One attack may cross another's number.
                        assert!(*halo && words.bytes().all(|it| it.is_ascii_digit()), "{words} is covered");
                    }
                }
            }
        }
    }
    assert!(flying > 100);
}

#[test]
fn the_result_stays_while_a_player_goes_on_pressing() {
    let mut d = couch([Held::Pad(0), Held::Pad(1)], "[versus]\nrounds_to_win = 1").with(PAD);
    d.throw_round();
    d.watcher = None;
    for action in [Action::NextGroup, Action::Confirm].repeat(12) {
        let press = d.input_for(Held::Pad(1), Right, action);
        [press, press.release().unwrap()].into_iter().for_each(|input| d.input(input));
        d.wait(0.25);
    }
    assert_eq!(d.screen(), Screen::MatchOver);
    d.wait(1.0);
    d.input(d.input_for(Held::Pad(1), Right, Action::Confirm));
    assert_eq!(d.screen(), Screen::Round);
}

#[test]
fn blindly_popping_the_next_group_twice_a_second_does_not_beat_the_hard_rival() {
    for number in 1..=2 {
        let mut d = Driver::new(Start::against("hard", number), "[versus]\nrounds_to_win = 1").unseen().with(PAD);
        for jump in [Action::NextGroup, Action::NextGroup, Action::PreviousGroup].into_iter().cycle() {
            [jump, Action::Confirm].into_iter().for_each(|action| d.act(action));
            d.wait(0.5);
            if !d.versus().is_running() {
                break;
            }
        }
        assert!(d.versus().winner() == Some(Right) && d.versus().tally(Left).sent > 10);
    }
}
