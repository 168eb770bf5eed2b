//! The final board, and a summary of the game.

use super::daily::Daily;
use super::name_entry;
use super::review::Review;
use crate::rules::versus::Side;
use crate::rules::{Command, Outcome};
use crate::session::{NewGame, Session, Summary};
use crate::store::Medal;
use crate::ui::field::sparks;
use crate::ui::modes::{self, Tool};
use crate::ui::play::{Hud, LiveGame, medal_color};
use crate::ui::scene::*;
use crate::ui::text;

/// The last blocks land first.
const SUMMARY_DELAY: f32 = 0.3;
/// A cleared board has its moment first. The buttons do not wait for it.
const WON_SUMMARY_DELAY: f32 = 0.75;

pub struct GameOver {
    game: Box<LiveGame>,
    summary_due: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    TakeBack,
    Review,
    PlayAgain,
    Share,
    Continue,
}

impl GameOver {
    pub fn new(mut game: Box<LiveGame>, cx: &mut Context) -> GameOver {
        let summary_due =
            cx.now().after(if game.game().board().is_empty() { WON_SUMMARY_DELAY } else { SUMMARY_DELAY });
        game.arena.end_callouts_by(summary_due);
        GameOver { game, summary_due }
    }

    fn can_take_back(&self) -> bool {
        self.game.info().tools.contains(&Tool::TakeBack)
    }
}

impl Scene for GameOver {
    type Button = Button;
    const SCREEN: Screen = Screen::GameOver;
    const FIRST_FOCUS: Option<Button> = Some(Button::Continue);

    holds_game!();

    fn draw(&self, c: &mut Canvas, ui: &mut Controls<Button>, profile: &Profile) {
        let hud = self.game.hud(c, profile);
        let choices = [
            // Take back keeps its place, so a hand that is already there does not hit something else.
            Tool::TakeBack.choice(Button::TakeBack, self.game.game()),
            Choice::new(Button::Review, Icon::Review, text::REVIEW),
            Choice::new(Button::PlayAgain, Icon::Again, text::PLAY_AGAIN),
            Choice::new(Button::Continue, Icon::Play, text::CONTINUE).primary(),
        ];
        hud.draw(c, ui, &choices[if self.can_take_back() { 0 } else { 2 }..]);
        let line = [(Action::Confirm, text::SELECT), (Action::Restart, text::PLAY_AGAIN)];
        let take_back = self.can_take_back().then_some((Action::TakeBack, text::action(Action::TakeBack)));
        prompts::draw(c, profile.settings(), line.into_iter().chain(take_back));
        hud.field.draw_confetti(c);
        if c.now < self.summary_due {
            c.wake_at(self.summary_due);
        } else {
            c.fade_in(self.summary_due);
            draw_summary(c, ui, &hud, &self.game, self.summary_due, profile);
        }
    }

    fn press(&mut self, button: Button, _: Gesture, cx: &mut Context) -> Option<Request> {
        match button {
            Button::TakeBack => {
                self.game.command(Side::Left, Command::TakeBack, cx).then_some(Request::Game(Step::Play))
            }
            Button::Review => Some(Request::Review(Review::of_game(&self.game, cx).map(Scene::boxed))),
            Button::PlayAgain => Some(Request::Start(NewGame::after(self.game.session.saved(), cx.profile))),
            Button::Share => name_entry::share(&self.game, cx),
            Button::Continue => Some(onward(&self.game.session, cx.profile)),
        }
    }

    fn shortcut(&self, action: Action) -> Option<Button> {
        let take_back = (action == Action::TakeBack && self.can_take_back()).then_some(Button::TakeBack);
        take_back.or(shortcut_in(&[(Action::Back, Button::Continue), (Action::Restart, Button::PlayAgain)], action))
    }

    fn has_own_sound(&self, button: Button) -> bool {
        button == Button::TakeBack
    }

    fn intercept(&mut self, input: Input, _: &mut Context) -> Intercept<Button> {
        Intercept::press_if(input == Input::RightDown && self.can_take_back(), Button::TakeBack)
    }
}

/// Only a game that enters its top 10 leads there.
fn onward(session: &Session, profile: &Profile) -> Request {
    match (profile.scores().rank_for(&session.saved()), session.daily) {
        (Some(_), _) => Request::Game(Step::Finish),
        (None, Some(day)) => Request::OverMenu(Daily::new(Some(day), profile).boxed()),
        (None, None) => Request::Menu,
    }
}

const MEDAL_HEIGHT: f32 = 112.0;
const FALL: f32 = 0.4;
const SPARKLE: f32 = 0.6;

/// High on the board, where the fewest blocks are left. It came up at `since`.
fn draw_summary(
    c: &mut Canvas,
    ui: &mut Controls<Button>,
    hud: &Hud,
    live: &LiveGame,
    since: Moment,
    profile: &Profile,
) {
    let game = live.game();
    let Some(outcome) = game.outcome() else { return };
    let (summary, has_coach) = (live.session.summary(profile), live.info().has_coach);
    let streak = live.session.daily.filter(|&day| live.session.dates.include(day)).map(|day| profile.streak(day));
    let challenge = live.session.challenge.as_ref();
    // What was earned, or played for, comes before how the game ended.
    let leads_with_best =
        challenge.is_none() && summary.medal.is_none() && summary.is_new_best && outcome != Outcome::Cleared;
    let has_news = challenge.is_some() || summary.medal.is_some() || leads_with_best;
    let only_if = |shown: bool, height: f32| if shown { height } else { 0.0 };
    let rank = live.playable().rank(game.score());
    let heights = [
        only_if(summary.medal.is_some(), MEDAL_HEIGHT - 6.0),
        only_if(has_news, 42.0),
        if has_news { 22.0 } else { 38.0 },
        only_if(summary.medal.is_none(), 22.0),
        54.0,
        only_if(!has_coach && game.best_move() > 0, 20.0),
        only_if(has_coach, if summary.medal == Some(Medal::Gold) { 26.0 } else { 64.0 }),
        only_if(streak.is_some(), 26.0),
        50.0 + only_if(rank.is_some(), modes::Rank::HEIGHT),
    ];

    let zone = hud.layout.zone;
    let card = zone.centered(c.px(316.0), c.px(heights.iter().sum::<f32>() + 22.0));
    let card = Rect { y: card.y.min(zone.y + zone.h / 12), ..card };
    let has_won = challenge.map_or(leads_with_best, |challenge| game.score() > challenge.score);
    let prize = has_won.then_some(GOLD).or(summary.medal.map(medal_color));
    let ending = if outcome == Outcome::Cleared {
        GOLD
    } else if prize.is_some() {
        SOFT
    } else {
        RED
    };
    c.panel(card);
    c.rim(card, prize.unwrap_or(ending));
    let [disc, news, heading, reason, score, pop, coach, daily, mut share] =
        c.rows(card.inset(c.px(16.0), c.px(10.0)), 0.0, heights.map(Span::Units));
    if let Some(medal) = summary.medal {
        draw_medal(c, Rect { y: card.y + c.px(2.0), h: c.px(MEDAL_HEIGHT), ..disc }, medal_color(medal), since);
    }
    if let Some(challenge) = challenge {
        c.text(news, text::against(challenge, game.score()), TITLE.colored(if has_won { GOLD } else { INK }));
    } else if let Some(medal) = summary.medal {
        c.text(news, text::medal(medal), TITLE.colored(medal_color(medal)));
    } else if leads_with_best {
        c.labelled(news, Some(Icon::Trophy), text::NEW_BEST, TITLE.colored(GOLD));
    }
    if has_won {
        draw_sparkle(c, news, since, GOLD);
    }
    c.text(heading, text::outcome(outcome), if has_news { LABEL } else { TITLE }.colored(ending));
    if !reason.is_empty() {
        c.text(reason, modes::why_it_ended(game), SMALL_LABEL);
    }
    draw_score(c, score, game.score(), summary.is_new_best && !leads_with_best);
    if let chain @ 2.. = live.playable().longest_chain() {
        let largest = text::largest_pop(game.best_move());
        c.text(pop, format_args!("{largest} · {}", text::best_chain(chain)), NOTE.colored(INK));
    } else if !pop.is_empty() {
        c.text(pop, text::largest_pop(game.best_move()), NOTE.colored(INK));
    }
    if has_coach {
        draw_next_medal(c, coach, live, summary);
    }
    if let Some(days) = streak {
        c.labelled(daily, Some(Icon::Calendar), text::streak(days), SMALL_LABEL.colored(GREEN));
    }
    rank.into_iter().for_each(|rank| rank.draw(c, share.cut_top(c.px(modes::Rank::HEIGHT)), game.score()));
    ui.button(c, share.cut_bottom(c.px(42.0)), Choice::new(Button::Share, Icon::Copy, text::SHARE));
}

fn draw_score(c: &mut Canvas, area: Rect, score: Score, is_new_best: bool) {
    if !is_new_best {
        c.text(area, text::number(score), TITLE.colored(GOLD));
        return;
    }
    let [left, right] = c.columns(area, 12.0, [Span::REST, Span::Share(1.25)]);
    c.text(left, text::number(score), TITLE.colored(GOLD).right());
    c.labelled(right, Some(Icon::Star), text::NEW_BEST, LABEL.colored(GREEN).left());
}

/// How near it was, over the coach's score.
fn draw_next_medal(c: &mut Canvas, area: Rect, live: &LiveGame, summary: Summary) {
    let (game, par) = (live.game(), &live.session.par);
    // On a board that never had a group, the coach has nothing to play.
    let has_no_move = live.playable().moves_standing() == 0;
    let Some(coach) = par.score().or(has_no_move.then_some(0)) else {
        c.text(area, text::COACH_IS_PLAYING, NOTE);
        return;
    };
    let [meter, next, mut under] = c.rows(area, 0.0, [12.0, 28.0, 20.0].map(Span::Units));
    match par.targets().filter(|_| coach > 0).and_then(|targets| targets.next(game.score())) {
        _ if summary.is_hinted => _ = c.text(next, text::HINTS_BAR_MEDAL, LABEL),
        Some((medal, target)) => {
            c.meter(meter.centered(c.px(220.0), c.px(8.0)), game.score() as f32 / target as f32, medal_color(medal));
            c.text(next, text::short_of(medal, target - game.score()), LABEL);
        }
        None => under = area,
    }
    // Without the bonus for clearing, even a good game is a small share.
    match game.board().is_empty() {
        true => c.text(under, text::share_of_coach(game.score(), coach), NOTE),
        false => c.text(under, text::coach_scored(coach), NOTE),
    };
}

/// It drops on a ribbon from the top of `area`.
fn draw_medal(c: &mut Canvas, area: Rect, metal: Rgba, since: Moment) {
    let (side, dark) = (c.px(88.0), metal.mix(SHADOW, 0.45));
    let to_fall = if c.reduced_motion { 0.0 } else { 1.0 - ease_out(c.progress(since, FALL)) };
    let disc = { area }.cut_bottom(side).centered(side, side).shift(0, -((area.h - side) as f32 * to_fall) as i32);
    let ribbon = Rect { y: area.y, h: disc.center().y - area.y, ..disc.inset(side / 4, 0) };
    c.shape(ribbon, 0, Edge::Filled, RED.mix(SHADOW, 0.5), RED);
    c.fill(ribbon.inset(ribbon.w / 3, 0), 0, INK.faded(0.85));
    c.glow(disc, side / 2, c.px(12.0), metal.faded(0.45));
    c.shape(disc, side / 2, Edge::Filled, metal.mix(Rgba::WHITE, 0.5), dark);
    let face = disc.grow(-c.px(7.0));
    c.shape(face, face.w / 2, Edge::Filled, metal.mix(SHADOW, 0.25), metal);
    c.icon(face.shift(0, c.px(2.5)), side * 3 / 5, Icon::Star, dark);
    c.icon(face, side * 3 / 5, Icon::Star, metal.mix(Rgba::WHITE, 0.7));
    draw_sparkle(c, disc, since.after(FALL / 2.0), metal);
}

fn draw_sparkle(c: &mut Canvas, around: Rect, start: Moment, color: Rgba) {
    if !c.reduced_motion {
        let progress = c.progress(start, SPARKLE);
        if progress > 0.0 {
            sparks::streaks(c, around.center().into(), c.px(150.0) as f32, progress, 14, color);
        }
    }
}
