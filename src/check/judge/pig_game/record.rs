//! Playing games of Pig, and keeping their transcripts. Nothing here judges: it only chooses what to type.

use std::collections::BTreeSet;

use super::game::Pig;
use super::keys::{self, Keys};
use super::moment::{Moment, Seats, Shown, Stage};
use crate::check::dialogue::{Dialogue, Patience, Program, Transcript};
use crate::check::findings::Problem;
use crate::check::judge::pig_rules::Holder;
use crate::check::judge::way_in::{self, filler};
use crate::check::read::fit::{Hypothesis, Live, Reader, Slots};
use crate::check::read::vocabulary::question::{self, MENU_LINES, Question};
use crate::check::read::vocabulary::winner::tells_a_win;
use crate::check::read::{line, vocabulary};
use crate::games::dice::FairRng;
use crate::games::rules::pig::USUAL_GOAL;

/// A game to 100 takes about a tenth as many.
pub const MOST_ANSWERS: usize = 500;
const MOST_ROLLS: usize = 12;
/// Every game opens with so many rolls, so that the same seed gives the same first dice.
const OPENING_ROLLS: usize = 3;
/// A second game looks like more of the first, until its scores are shown.
const CHOICES_IN_A_REMATCH: usize = 12;
/// By then it has asked all that it asks in play, so a new choice is about another game, in any language.
const FIRST_CHOICES: usize = 20;
const MOST_PAUSES_IN_A_ROW: usize = 60;
const MOST_PAUSES_AT_THE_END: usize = 2;

pub struct Recorder<'a> {
    pub program: &'a dyn Program,
    pub way_in: &'a Transcript,
    pub keys: &'a Keys,
    pub patience: Patience,
}

/// How a game is played.
#[derive(Debug, Clone, Copy)]
pub enum Plan {
    /// It holds now and then, for at most so many answers.
    Blind(usize),
    /// It follows the game, and holds as soon as that reaches this goal.
    ToTheGoal(i64),
    /// It rolls on past this goal until it lands on it, where `>` differs from `>=`.
    OntoTheGoal(i64),
    /// It holds after each turn's first roll, so that even a weak computer reaches this goal.
    Timid(i64),
    /// One turn, from this score.
    From(i64),
}

impl Plan {
    /// Whether a side has so many times the goal.
    fn is_past(self, times: i64, moment: Moment) -> bool {
        let (Self::ToTheGoal(goal) | Self::OntoTheGoal(goal) | Self::Timid(goal)) = self else {
            return false;
        };
        moment.is_won(times * goal)
    }
}

impl<'a> Recorder<'a> {
    pub fn play(
        &self,
        plan: Plan,
        seed: usize,
        reader: &mut Reader<Pig>,
    ) -> Result<Transcript, Problem> {
        Ok(self.converse(plan, seed, reader)?.transcript)
    }

    /// The same, with the program still running.
    pub fn converse(
        &self,
        plan: Plan,
        seed: usize,
        reader: &mut Reader<Pig>,
    ) -> Result<Dialogue<'a>, Problem> {
        let mut game = Live::new(way_in::follow(self.program, &self.first_questions())?, reader);
        let mut rng = FairRng::new(seed as u64, 0);
        let most = if let Plan::Blind(most) = plan { most } else { MOST_ANSWERS };
        let (mut choices, mut rolls, mut pauses, mut repeats, mut last_pauses) = (0, 0, 0, 0, 0);
        let (mut in_a_rematch, mut usual) = (0, BTreeSet::new());
        while game.dialogue.last().waits() && game.dialogue.transcript.end() < most {
            let (moment, asked) = (game.moment(), game.dialogue.last().text.clone());
            let answer = if self.keys.are_asked_for(&asked) {
                in_a_rematch += usize::from(moment.is_a_rematch);
                let holds = match plan {
                    _ if in_a_rematch > CHOICES_IN_A_REMATCH => break,
                    Plan::From(_) if choices > 0 => break,
                    // The goal was learnt from a few games, and may be far too low.
                    _ if plan.is_past(2, moment) && moment.is_won(USUAL_GOAL.get() as i64) => break,
                    _ if choices < OPENING_ROLLS => false,
                    Plan::ToTheGoal(goal) if rolls < MOST_ROLLS => holds(moment, goal, &mut rng),
                    Plan::OntoTheGoal(goal) if rolls < MOST_ROLLS => {
                        holds(moment, goal, &mut rng) && moment.stake() <= goal
                    }
                    Plan::Timid(_) if rolls < MOST_ROLLS => moment.total > 0,
                    _ => rolls > 1 && rng.below(2) == 0,
                };
                (choices, rolls, pauses) = (choices + 1, if holds { 0 } else { rolls + 1 }, 0);
                match plan {
                    Plan::From(score) => score.to_string(),
                    _ if holds => self.keys.hold.clone(),
                    _ => self.keys.roll.clone(),
                }
            } else {
                usual.extend((choices < FIRST_CHOICES).then(|| line::question(&asked)));
                // The verdict may be behind a pause, but no second game is wanted.
                let is_over = last_pauses > 0
                    || question::offers_a_choice(&asked)
                        && !usual.contains(&line::question(&asked))
                    || self.seems_over(&asked, moment, plan)
                        && (choices > 0 || moment.stage != Stage::Opening);
                (pauses, last_pauses) = (pauses + 1, last_pauses + usize::from(is_over));
                let is_a_pause = question::formality(&asked) == Some(Question::Enter);
                if is_over && (!is_a_pause || last_pauses > MOST_PAUSES_AT_THE_END)
                    || pauses > MOST_PAUSES_IN_A_ROW
                    || repeats > 5
                {
                    break;
                }
                self.past_a_pause(&asked, repeats)
            };
            game.answer(&answer, self.patience, reader);
            let reply = &game.dialogue.last().text;
            let is_refused = *reply == asked
                || reply.trim().is_empty()
                || vocabulary::sounds_like_a_refusal(reply);
            repeats = if is_refused { repeats + 1 } else { 0 };
            if repeats > MOST_ROLLS {
                break;
            }
        }
        game.dialogue.transcript.way_in = 0;
        Ok(game.dialogue)
    }

    /// With dice, the way in may have led through a part of a game, which will go otherwise now.
    pub fn first_questions(&self) -> Transcript {
        let exchanges = &self.way_in.exchanges;
        let last = exchanges.iter().position(|it| self.keys.are_asked_for(&it.reply.text));
        self.way_in.up_to(last.unwrap_or(self.way_in.end()))
    }

    fn seems_over(&self, asked: &str, moment: Moment, plan: Plan) -> bool {
        let is_won = plan.is_past(1, moment);
        let opening = &self.way_in.exchanges[0].reply.text;
        let is_the_menu = question::formality(opening) == Some(Question::MenuChoice)
            && keys::ending(asked) == keys::ending(opening);
        is_won
            && question::offers_a_choice(asked)
            && !question::offered(asked).contains(&&*self.keys.roll)
            || is_the_menu
            || tells_a_win(asked)
            || vocabulary::offers_another_game(&line::last_lines(asked, MENU_LINES / 2))
    }

    /// What got past it on the way in, and then each likely answer in turn.
    pub fn past_a_pause(&self, asked: &str, repeats: usize) -> String {
        let before =
            self.way_in.answered().find(|it| line::question(it.0) == line::question(asked));
        let offered = question::offered(asked);
        let offers_a_roll = offered.iter().any(|it| it.eq_ignore_ascii_case(&self.keys.roll));
        let likely = [
            offers_a_roll.then(|| self.keys.roll.clone()),
            before.map(|(_, answer)| answer.to_owned()),
            Some(filler(asked)),
            Some(self.keys.roll.clone()),
        ];
        let mut answers = likely.into_iter().flatten().chain(["y", "1", ""].map(str::to_owned));
        answers.nth(repeats).unwrap_or_default()
    }
}

/// For a program of which nothing is known yet.
pub fn unread(keys: &Keys) -> Reader<Pig<'_>> {
    let game = Pig {
        shows: [[Shown::ByTheDie; 4]; 2],
        ..Pig::new(Seats::AgainstTheComputer, keys, Holder::USUAL)
    };
    Reader { slots: Slots::default(), hypothesis: Hypothesis::new(game, Vec::new()) }
}

/// It holds at any total from 2 to about 30, and so wins about as often as it loses.
fn holds(moment: Moment, goal: i64, rng: &mut FairRng) -> bool {
    let odds = if moment.total < 16 { 16 } else { 2 };
    moment.total > 0 && (moment.stake() >= goal || rng.below(odds) == 0)
}
