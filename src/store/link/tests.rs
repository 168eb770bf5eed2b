use super::*;
use crate::replay::{Recorder, Setup};
use crate::rules::{Command, Engine, Rng, Rules, Ticks};
use crate::store::{Dates, GameId, Name};

const ADDRESS: &str = "https://example.org/popfall/";

/// Random clicks, a third of a second apart, with the detours that `detour` makes before each.
fn played(mode: Mode, number: u64, most_clicks: usize, mut detour: impl FnMut(&mut Recorder)) -> SavedGame {
    let rules = Config::default().difficulty(mode, Difficulty::NORMAL).unwrap().rules.clone();
    let (mut recorder, mut rng) = (Recorder::new(Setup::new(rules, GameNumber(number))), Rng::new(number));
    for _ in 0..most_clicks {
        detour(&mut recorder);
        let groups = recorder.game().board().groups();
        let at = groups.get(rng.below(groups.len().max(1) as u64) as usize).map(|group| group.anchor());
        let _ =
            recorder.apply(at.map_or(Command::Send, Command::Click)).or_else(|_| recorder.apply(Command::NextLevel));
        recorder.advance(Ticks(20));
    }
    let game = SavedGame {
        id: GameId(1),
        difficulty: Difficulty::NORMAL.to_owned(),
        daily: None,
        clearing_line: Vec::new(),
        replay: recorder.replay().clone(),
        challenge: None,
        dates: Dates::default(),
        is_unconfirmed: false,
    };
    game.signed(Some(Name::new("Bartholomew Roos")))
}

fn challenge_in(message: &str) -> SavedGame {
    match Link::find(message) {
        Ok(Link::Challenge(game)) => *game,
        other => panic!("{message}: {other:?}"),
    }
}

#[test]
fn a_game_against_the_clock_comes_back_move_for_move() {
    for (mode, number) in
        [Mode::Arcade, Mode::Rush].into_iter().flat_map(|mode| (0..8).map(move |number| (mode, number)))
    {
        let game = played(mode, number, 40 * number as usize, |_| {});
        assert_eq!(challenge_in(&Link::to(&game, ADDRESS).unwrap()), SavedGame { id: GameId(0), ..game });
    }
}

#[test]
fn classic_keeps_its_score_time_and_aid_in_160_characters() {
    for number in (0..40).chain(u64::MAX - 40..=u64::MAX) {
        let think = |recorder: &mut Recorder| {
            for command in [Command::TakeBack, Command::Redo, Command::Hint].repeat(number as usize % 3 * 9) {
                let _ = recorder.apply(command);
                recorder.advance(Ticks(1000));
            }
        };
        let mut game = played(Mode::Classic, number, [48, 48, 48, 1, 5][number as usize % 5], think);
        game.daily = (number < 20).then_some(jiff::civil::date(2026, 3, 14));
        let link = Link::to(&game, "").unwrap();
        assert!(link.len() <= "#c/".len() + 160, "{link}");
        let facts = |game: &SavedGame| {
            let end = game.replay.verify().unwrap().classic().unwrap().clone();
            (
                end.board().clone(),
                end.score(),
                end.time(),
                end.take_backs(),
                end.hints(),
                game.daily,
                game.challenge.clone(),
            )
        };
        assert_eq!(facts(&challenge_in(&link)), facts(&game), "game {number}");
    }
}

#[test]
fn a_game_too_long_for_a_link_carries_its_number_and_its_score() {
    let miss = |recorder: &mut Recorder| {
        for _ in 0..50 {
            recorder.apply(Command::Click(crate::rules::Pos::new(14, 9))).unwrap();
        }
    };
    let game = played(Mode::Arcade, 3, 20, miss);
    let opened = challenge_in(&Link::to(&game, ADDRESS).unwrap());
    assert!(opened.is_unconfirmed && opened.replay.steps.is_empty());
    assert_eq!((opened.replay.setup, opened.challenge), (game.replay.setup, game.challenge));
}

#[test]
fn a_link_as_people_paste_it_opens_the_same_game() {
    let link = Link::to(&played(Mode::Classic, 77, 48, |_| {}), ADDRESS).unwrap();
    let (clean, (start, end)) = (challenge_in(&link), link.split_at(60));
    for pasted in [
        format!("“{link}”."),
        format!("<{link}>, and have fun"),
        format!("[my game]({link})"),
        format!("_{link}_ #daily #popfall"),
        format!("#daily Beat this!\n{link}\nSent from my phone"),
        format!("> {start}\r\n> {end}\r\n"),
        format!("{start}%20%0A{end}"),
        format!("{start}\u{200b}\u{a0}{end}"),
        link.replace('#', "%23"),
        link[ADDRESS.len()..].to_owned(),
    ] {
        assert_eq!(challenge_in(&pasted), clean);
    }
}

#[test]
fn a_code_that_is_cut_short_or_altered_says_so() {
    let link = Link::to(&played(Mode::Classic, 77, 48, |_| {}), "").unwrap();
    for at in "#c/".len()..link.len() {
        let (start, end) = link.split_at(at);
        let other = if end.starts_with('A') { 'B' } else { 'A' };
        for damaged in [start.to_owned(), format!("{start}{other}{}", &end[1..]), format!("{start}{}", &end[1..])] {
            assert_eq!(Link::find(&damaged), Err(LinkError::Damaged), "{damaged}");
        }
    }
}

#[test]
fn released_codes_open_with_their_scores() {
    for line in include_str!("../../../tests/golden/links.txt").lines() {
        let (score, game) = (line.split(' ').next().unwrap(), challenge_in(line));
        assert_eq!(game.replay.verify().unwrap().score().to_string(), score);
    }
}

#[test]
fn a_fragment_names_one_game_or_none() {
    let game = |link| match Link::find(link) {
        Ok(Link::Game(Difficulty { name, rules }, number)) => Some((Rules::mode(&rules), name, number.0)),
        _ => None,
    };
    assert_eq!(game("try #classic/77!"), Some((Mode::Classic, "normal".into(), 77)));
    assert_eq!(game("#rush: (https://a.example/#Classic/Large/77/)."), Some((Mode::Classic, "large".into(), 77)));
    assert_eq!(game("#rush/18446744073709551615"), Some((Mode::Rush, "normal".into(), u64::MAX)));
    assert_eq!(Link::find("'#daily'"), Ok(Link::Daily(None)));
    assert_eq!(Link::find("#daily/2026-03-14."), Ok(Link::Daily(Some(jiff::civil::date(2026, 3, 14)))));
    assert!(matches!(Link::find("#puzzle/fall-3"), Ok(Link::Puzzle(_))));
    for wrong in [
        "#daily/2026-03-1",
        "#daily/2026-02-30",
        "#classic/1,234",
        "#classic/7x",
        "#classic/lar",
        "#puzzle/fall-",
        "#rush/18446744073709551616",
    ] {
        assert!(matches!(Link::find(wrong), Err(LinkError::Unknown(_))), "{wrong}");
    }
    for cut in ["#c", "#c/", "#daily/", "#classic/"] {
        assert_eq!(Link::find(cut), Err(LinkError::Damaged), "{cut}");
    }
    assert_eq!(Link::find("#popfall is fun"), Err(LinkError::NoLink));
    assert_eq!(Link::find(&"#daily ".repeat(10_000)), Err(LinkError::TooLong));
}
