use super::*;
use crate::ui::Wake;

#[test]
fn fast_and_slow_play_give_the_same_game() {
    let [fast, slow] = [0.0, 0.9].map(|pace| {
        let mut d = classic();
        d.play_greedily(pace, usize::MAX);
        (d.game().board().clone(), d.game().score(), d.session().moves().count())
    });
    assert!(fast.2 > 10);
    assert_eq!(fast, slow);
}

#[test]
fn aiming_with_any_device_shows_size_and_points() {
    for device in DEVICES {
        let mut d = on_board(Mode::Classic, &["1112", "1123"], "").with(device);
        d.aim(Pos::new(1, 1));
        assert!(d.shows("5 blocks +9"), "{device:?}: {:?}", d.words());
    }
}

#[test]
fn a_lone_block_costs_nothing_and_sounds_illegal() {
    let mut d = on_board(Mode::Classic, &["112", "123"], "");
    d.sounds();
    d.pop(Pos::new(2, 0));
    assert_eq!((d.sounds(), d.game().score(), d.game().is_running()), (vec![Sound::Illegal], 0, false));
}

#[test]
fn a_pop_and_its_take_back_make_their_three_sounds_each() {
    let mut d = on_board(Mode::Classic, &["1233", "1122"], "");
    d.sounds();
    d.pop(Pos::new(0, 0));
    assert_eq!(d.sounds(), [Sound::Pop, Sound::ColumnClose, Sound::Fall]);
    d.input(Input::RightDown);
    assert_eq!(d.sounds(), [Sound::Unpop, Sound::Rise, Sound::ColumnOpen]);
}

#[test]
fn pitch_follows_the_size_and_pan_the_column() {
    let cue_of = |pos| {
        let mut d = on_board(Mode::Classic, &["1233333", "1433333"], "");
        d.pop(pos);
        d.wait(0.1);
        d.effects.iter().find_map(|effect| {
            if let Effect::Sound(cue) = effect { Some(*cue).filter(|cue| cue.sound == Sound::Pop) } else { None }
        })
    };
    let (small, large) = (cue_of(Pos::new(0, 0)).unwrap(), cue_of(Pos::new(6, 0)).unwrap());
    assert_eq!([(small.semitones, small.pan), (large.semitones, large.pan)], [(0, -70), (12, 70)]);
}

#[test]
fn take_back_works_from_the_game_over_screen_with_each_device() {
    for device in DEVICES {
        let mut d = finished_classic().with(device);
        d.act(Action::TakeBack);
        assert_eq!((d.screen(), d.game().outcome()), (Screen::Playing, None));
        d.act(Action::Redo);
        assert_eq!(d.screen(), Screen::GameOver);
    }
}

#[test]
fn time_starts_at_the_first_move_and_stops_in_a_pause() {
    let mut d = classic();
    d.wait(3.0);
    d.play_greedily(0.0, 1);
    d.wait(2.0);
    d.act(Action::Pause);
    d.wait(5.0);
    d.press(paused::Button::Continue);
    d.wait(1.0);
    assert_eq!(d.game().time().0, 180);
}

#[test]
fn a_classic_board_at_rest_asks_for_no_frames_but_the_clock() {
    let mut d = classic();
    d.wait(0.1);
    assert_eq!(d.wake, Wake::Never);
    d.play_greedily(0.0, 1);
    d.wait(1.7);
    let Wake::At(moment) = d.wake else { panic!("{:?}", d.wake) };
    assert_eq!((moment.since(d.app.shared.view.now) * 10.0).round(), 3.0);
    d.act(Action::Pause);
    d.wait(1.0);
    assert_eq!(d.wake, Wake::Never);
}

#[test]
fn leaving_a_game_in_progress_asks_first() {
    let mut d = classic();
    d.play_greedily(0.0, 2);
    let board = d.game().board().clone();
    d.act(Action::Pause);
    d.press(paused::Button::NewGame);
    assert_eq!(d.screen(), Screen::Confirm);
    d.act(Action::Back);
    d.press(paused::Button::Continue);
    assert_eq!((d.screen(), d.game().board()), (Screen::Playing, &board));
}

#[test]
fn a_typed_number_and_same_board_give_that_game() {
    let mut d = Driver::new(Start::Menu, "");
    d.press_in(Slot::Mode(Mode::Classic), mode::Button::GameNumber);
    d.type_text("18446744073709551616x5");
    d.enter();
    assert_eq!(d.session().setup().number.0, u64::MAX);
    let board = d.game().board().clone();
    d.play_greedily(0.0, 2);
    d.act(Action::Pause);
    d.press(paused::Button::SameBoard);
    d.press(confirm::Button::Proceed);
    assert_eq!((d.game().board(), d.game().time().0), (&board, 0));
}

#[test]
fn only_the_first_game_gets_tips() {
    let mut d = classic();
    assert!(d.shows("Click a group"));
    d.play_greedily(0.0, 1);
    assert!(!d.quit_and_replace(Start::numbered(Mode::Classic, 1)).shows("Click a group"));
}
