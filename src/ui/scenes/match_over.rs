//! Who won the match, with a few figures, and the way to the next.

use crate::rules::Engine;
use crate::rules::versus::{Side, Skill};
use crate::session::NewGame;
use crate::store::Name;
use crate::ui::avatar::{Avatar, Expression, tint};
use crate::ui::play::{Lineup, LiveGame, Watched, cheered, draw_wins};
use crate::ui::scene::*;
use crate::ui::scenes::replay::Replay;
use crate::ui::{field, text};
use arrayvec::ArrayVec;

/// The winner jumps so many times, each this long.
const JUMPS: (f32, f32) = (4.0, 0.42);

pub struct MatchOver {
    game: Box<LiveGame>,
    since: Moment,
    /// For the rematch.
    lineup: Lineup,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Rematch,
    NextRival(Skill),
    Handicap(Side),
    Watch,
    Menu,
}

impl MatchOver {
    pub fn new(game: Box<LiveGame>, now: Moment) -> MatchOver {
        MatchOver { lineup: game.lineup(), game, since: now }
    }

    fn next_rival(&self) -> Option<Skill> {
        let game = self.game.versus();
        game.rules().rival.filter(|_| game.winner() == Some(Side::Left))?.next()
    }

    /// The rival to play next, which after a loss is the same one, and how to beat it.
    fn draw_advice(&self, c: &mut Canvas, area: Rect, skill: Skill) {
        let [face, words] = c.columns(area, 10.0, [Span::Pixels(area.h), Span::REST]);
        let [name, habit] = c.rows(words, 0.0, [Span::Units(22.0), Span::REST]);
        Avatar::of_rival(skill).draw(c, face, Expression::Calm);
        let heading: &dyn Display =
            if self.next_rival().is_some() { &text::next_up(skill) } else { &text::rival(skill) };
        c.text(name, heading, LABEL.colored(GOLD).left());
        c.paragraph(habit, text::habit(skill), NOTE.left());
    }

    fn draw_handicaps(&self, c: &mut Canvas, ui: &mut Controls<Button>, area: Rect) {
        let [left, middle, right] = c.columns(area.centered(area.w, c.px(46.0)), 0.0, [Span::REST; 3]);
        c.text(middle, text::HANDICAP_CAPTION, CAPTION);
        for (side, slot) in Side::BOTH.into_iter().zip([left, right]) {
            ui.stepper(c, slot, slot, Button::Handicap(side), text::handicap(self.lineup.handicaps[side]));
        }
    }

    fn draw_player(&self, c: &mut Canvas, area: Rect, side: Side, names: [Option<&Name>; 2]) {
        let game = self.game.versus();
        let [avatar, name, wins] = c.rows(area, 2.0, [Span::REST, Span::Units(30.0), Span::Units(26.0)]);
        let expression = game
            .winner()
            .map_or(Expression::Calm, |winner| if winner == side { Expression::Glad } else { Expression::Beaten });
        let jumps = if expression == Expression::Glad && !c.reduced_motion {
            c.progress(self.since, JUMPS.0 * JUMPS.1)
        } else {
            0.0
        };
        Avatar::of(game, side).draw(c, avatar.shift(0, -c.px(12.0 * arch((jumps * JUMPS.0).fract()))), expression);
        c.text(name, text::player(game.rules().rival, side, names), HEADING.colored(tint(side)));
        draw_wins(c, wins, game, side);
    }

    /// The better of each pair is in gold.
    fn draw_figures(&self, c: &mut Canvas, area: Rect) {
        let tallies = Side::BOTH.map(|side| self.game.versus().tally(side));
        let figures = [
            (text::BLOCKS_SENT_CAPTION, tallies.map(|tally| tally.sent)),
            (text::BEST_ATTACK_CAPTION, tallies.map(|tally| tally.best_attack)),
            (text::BEST_CHAIN_CAPTION, tallies.map(|tally| tally.best_chain)),
            (text::LARGEST_POP_CAPTION, tallies.map(|tally| tally.best_move)),
        ];
        for (index, (caption, values)) in figures.into_iter().enumerate() {
            let row = area.row(index, figures.len(), c.px(5.0));
            c.well(row);
            let [left, middle, right] = c.columns(row, 0.0, [Span::REST; 3]);
            c.text(middle, caption, CAPTION);
            for side in Side::BOTH {
                let color = if values[side] > values[side.other()] { GOLD } else { INK };
                c.text([left, right][side], text::number(values[side].into()), HEADING.colored(color));
            }
        }
    }
}

impl Scene for MatchOver {
    type Button = Button;
    const SCREEN: Screen = Screen::MatchOver;
    const SHORTCUTS: &[(Action, Button)] = &[(Action::Back, Button::Menu), (Action::Restart, Button::Rematch)];

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let game = self.game.versus();
        let (rival, winner, names) = (game.rules().rival, game.winner(), profile.names(self.game.sides));
        let to_play = self.next_rival().or(rival.filter(|_| winner != Some(Side::Left)));
        let heights = [54.0, 132.0, 132.0, 20.0, if to_play.is_some() || rival.is_none() { 60.0 } else { 0.0 }, 44.0]
            .map(Span::Units);
        let [title, players, figures, record, advice, buttons] = c.dialog(680.0, 9.0, heights);
        to_play.into_iter().for_each(|skill| self.draw_advice(c, advice, skill));
        let is_cheered = cheered(game, winner).is_some();
        c.text(title, text::match_result(rival, winner, names), DISPLAY.colored(if is_cheered { GOLD } else { INK }));
        let [left, middle, right] = c.columns(players, 0.0, [Span::REST; 3]);
        self.draw_player(c, left, Side::Left, names);
        self.draw_player(c, right, Side::Right, names);
        let [rounds, time] = c.rows(middle.centered(middle.w, c.px(84.0)), 0.0, [Span::REST, Span::Units(24.0)]);
        c.text(rounds, text::rounds_won(game), DISPLAY);
        c.text(time, text::clock(game.time()), LABEL.colored(SOFT));
        self.draw_figures(c, figures);
        if let Some(rival) = rival {
            let played = profile.matches(Some(rival)).count() as u32;
            c.text(record, text::record_against(profile.wins_against(rival), played), NOTE);
        } else {
            profile.wins_between(self.game.sides).map(|wins| c.text(record, text::wins_between(wins), LABEL));
            self.draw_handicaps(c, ui, advice);
        }
        let mut choices = ArrayVec::<_, 4>::new();
        choices.extend(self.next_rival().map(|it| Choice::new(Button::NextRival(it), Icon::Play, text::NEXT_RIVAL)));
        choices.push(Choice::new(Button::Rematch, Icon::Again, text::REMATCH));
        choices[0] = choices[0].primary();
        choices.push(Choice::new(Button::Watch, Icon::Review, text::WATCH_MATCH));
        choices.push(Choice::new(Button::Menu, Icon::Home, text::MENU));
        ui.button_row(c, buttons, &choices);
        prompts::draw(c, profile.settings(), [(Action::Confirm, text::SELECT), (Action::Back, text::MENU)]);
        if is_cheered {
            field::celebrate(c, { c.content() }.cut_top(figures.y - c.content().y), self.since);
        }
    }

    fn reveal(&mut self, cx: &mut Context) {
        cx.profile.read_others();
    }

    fn first_focus(&self, _: &Profile, _: Device) -> Option<Button> {
        Some(self.next_rival().map_or(Button::Rematch, Button::NextRival))
    }

    fn press(&mut self, button: Button, gesture: Gesture, cx: &mut Context) -> Option<Request> {
        Some(match button {
            Button::Rematch => Request::Rematch(NewGame::after(self.game.session.saved(), cx.profile), self.lineup),
            Button::NextRival(skill) => {
                cx.profile.choose(Mode::Versus, skill.key());
                Request::Rematch(NewGame::fresh(Mode::Versus), self.lineup)
            }
            Button::Handicap(side) => {
                self.lineup.turn_handicap(side, gesture.step());
                return None;
            }
            Button::Watch => open(Replay::new(Watched::of(self.game.session.saved(), cx)?)),
            Button::Menu => Request::Menu,
        })
    }
}
