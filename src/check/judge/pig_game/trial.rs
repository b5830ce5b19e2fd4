//! Telling whether some answers have led to a game of Pig, and how it is played.

use super::effects::Effects;
use super::exercise::{Exercise, Variant};
use super::fitting;
use super::fitting::Effort;
use super::game::Pig;
use super::keys::{self, Keys};
use super::meaning::Meaning;
use super::moment::{Event, Seats, Shown};
use super::record::{Plan, Recorder};
use super::response::Response;
use super::story::{self, Act, Deed};
use crate::check::dialogue::{Dialogue, Exchange, Patience, Program, SameDice, Transcript};
use crate::check::findings::{Finding, Kind, Problem};
use crate::check::judge::pig_rules::{self, Holder};
use crate::check::judge::way_in::{self, Goal, Mode, Trial};
use crate::check::read::fit::{Hypothesis, Reader, Slots};
use crate::check::read::line;
use crate::check::read::vocabulary::names_a_count;
use crate::check::read::vocabulary::question::{self, MENU_LINES};

const PLAYERS: i64 = 2;
const ANSWERS: usize = 40;
const USUAL_RUNS: usize = 5;
/// Where games end too soon, or pause too often, to show much.
const MOST_RUNS: usize = 15;
const TURNS: usize = 12;
/// A question that has not come again after so many pairs of keys is no choice.
const MOST_TRIES_IN_VAIN: usize = 3;
/// Where the dice cannot be set, every key seems to do something else.
const MOST_PAIRS: usize = 16;
/// A question may come by chance, at the wrong time for a trial.
const MOST_TRIALS_OF_A_QUESTION: usize = 2;

const NO_QUESTION: &str = "It ended without asking whether to roll.";
const NO_SENSE: &str = "Its replies could not be followed as a game of Pig.";
const NO_WAIT: &str = "It then asked again, and went on without waiting, so no game could be followed. If it reads one character, that may have been the Enter after the last answer.";
const NO_GAME: &str = "No answer led to a game of Pig that adds up. If it asks other questions first, give their answers, as in --answers y,Ann.";

pub struct Found {
    pub way_in: Transcript,
    pub keys: Keys,
    pub seats: Seats,
}

/// How a trial went.
#[derive(Clone, Copy, PartialEq)]
enum Play {
    Faultless,
    Faulty,
    ForMoreThanTwo,
}

impl Play {
    fn of(response: &Response) -> Self {
        match () {
            () if response.is_faultless() && !response.ends_at_once => Self::Faultless,
            () if response.has_more_than_two => Self::ForMoreThanTwo,
            () => Self::Faulty,
        }
    }
}

struct Search<'a> {
    program: &'a dyn Program,
    exercise: &'a Exercise,
    /// The endings of the questions that are no choice, and the keys of the last that was.
    tried: Vec<Vec<String>>,
    known: Option<Keys>,
    /// What went wrong on answers that a question offered.
    trouble: Option<Problem>,
    /// The first try with such answers, for a report to show if no game is found.
    attempt: Option<Finding>,
}

pub fn find_the_game(
    program: &dyn Program,
    exercise: &Exercise,
    given: &[String],
) -> Result<Vec<Found>, Problem> {
    let mut search =
        Search { program, exercise, tried: Vec::new(), known: None, trouble: None, attempt: None };
    let modes = way_in::find(&SameDice(program), given, &mut search)?;
    if !modes.is_empty() {
        return Ok(modes);
    }
    let opening = Dialogue::open(program, given)?.transcript;
    let asks_nothing = exercise.variant == Variant::Game && !opening.last().waits();
    let doubt = search
        .attempt
        .unwrap_or_else(|| opening.finding(if asks_nothing { NO_QUESTION } else { NO_GAME }));
    Err(search.trouble.unwrap_or(Problem::Doubt(doubt)))
}

/// How a game began, from the exchange `from` that first asked for a choice.
fn attempt(run: &Transcript, from: usize, keys: &Keys) -> Finding {
    // The words before these may name a player.
    let asked = line::last_lines(&run.exchanges[from.min(run.end())].reply.text, 1);
    let ending =
        asked.trim().rmatch_indices(' ').nth(1).map_or(asked.trim(), |(at, _)| &asked.trim()[at..]);
    let is_unanswered = |at: &usize| {
        let text = run.exchanges[*at].reply.text.trim_end();
        question::asks_to_roll_or_hold(&asked)
            && text.find(ending).is_some_and(|it| it + ending.len() < text.len())
    };
    let finding = match (from + 1..=run.end()).find(is_unanswered) {
        Some(at) => run.finding_at(at, format!("{} {NO_WAIT}", keys.in_words())),
        None => run.finding_at(run.end().min(from + 2), format!("{} {NO_SENSE}", keys.in_words())),
    };
    Finding { is_by_chance: true, ..finding }
}

pub fn unread(keys: &Keys) -> Reader<Pig<'_>> {
    let game = Pig {
        shows: [[Shown::ByTheDie; 4]; 2],
        ..Pig::new(Seats::AgainstTheComputer, keys, Holder::USUAL)
    };
    Reader { slots: Slots::default(), hypothesis: Hypothesis::new(game, Vec::new()) }
}

impl Goal for Search<'_> {
    type Found = Found;

    fn plain_answer(&self, asked: &str) -> Option<String> {
        pig_rules::plain_answer(asked, self.exercise.holder())
            .filter(|_| !question::asks_to_roll_or_hold(asked))
    }

    fn numbers(&self, asked: &str, earlier: &[String]) -> Vec<i64> {
        let mut numbers = self.exercise.holder().numbers();
        // The number of players comes before their names.
        let may_be_the_goal = names_a_count(&line::last_lines(asked, 1))
            || earlier.iter().any(|it| it == question::SECOND_NAME);
        numbers.insert(usize::from(may_be_the_goal), PLAYERS);
        numbers
    }

    fn trial(&mut self, here: &Transcript, is_sure: bool) -> Result<Option<Trial<Found>>, Problem> {
        let patience = if is_sure { Patience::Full } else { Patience::Short };
        let (keys, seats, play) = match self.exercise.variant {
            Variant::Game => {
                let Some((keys, response)) = self.with_a_person(here, patience)? else {
                    return Ok(None);
                };
                // One person may be left to play alone, which is no fault.
                if way_in::players(here) == Some(1)
                    && !(response.is_faultless() && response.has_a_rival)
                {
                    return Ok(None);
                }
                (keys, response.seats, Play::of(&response))
            }
            _ => {
                let Some((keys, seats)) = self.by_itself(here, patience)? else { return Ok(None) };
                (keys, seats, Play::Faultless)
            }
        };
        let is_second_best = seats == Seats::TwoPeople
            && self.exercise.opponent.is_none()
            && way_in::had_a_choice(here);
        let flaws = match play {
            Play::ForMoreThanTwo => 3,
            // A guess may have made it another game.
            Play::Faulty if !is_sure => 2,
            Play::Faulty | Play::Faultless => u32::from(is_second_best),
        };
        // Keys that were guessed, and do not quite work, may only have got past a pause.
        let is_here = keys.are_offered() || play == Play::Faultless;
        let flaws = flaws + 2 * u32::from(!is_here) + 4 * u32::from(!self.exercise.allows(seats));
        let mode = match seats {
            Seats::AgainstTheComputer => Some(Mode::AgainstTheComputer(None)),
            Seats::TwoPeople => Some(Mode::TwoPeople),
            Seats::OneTurn | Seats::Alone | Seats::TwoComputers => None,
        };
        let found = Found { way_in: here.clone(), keys, seats };
        Ok(Some(Trial { found, flaws, is_here, mode }))
    }
}

impl Search<'_> {
    fn with_a_person(
        &mut self,
        here: &Transcript,
        patience: Patience,
    ) -> Result<Option<(Keys, Response)>, Problem> {
        let (asked, ending) = (&here.last().text, keys::ending(&here.last().text));
        let trials = self.tried.iter().filter(|it| **it == ending).count();
        let is_the_choice = |it: &Exchange| question::asks_to_roll_or_hold(&it.reply.text);
        let has_passed_it =
            here.exchanges.iter().any(is_the_choice) && !question::asks_to_roll_or_hold(asked);
        let earlier = &here.exchanges[..here.end()];
        let is_back = trials > 0 && earlier.iter().any(|it| keys::ending(&it.reply.text) == ending);
        if !here.last().waits() || has_passed_it || is_back || trials >= MOST_TRIALS_OF_A_QUESTION {
            return Ok(None);
        }
        let known = self.known.clone().filter(|keys| keys.are_asked_for(asked));
        let likely =
            known.map_or_else(|| Keys::likely(asked, &here.printed(here.end())), |keys| vec![keys]);
        let best = self.best_keys(likely, here, patience)?;
        match &best {
            Some((keys, _)) => self.known = Some(keys.clone()),
            None => self.tried.push(ending),
        }
        Ok(best)
    }

    /// Of pairs that do the same, only the likeliest is played.
    fn best_keys(
        &mut self,
        likely: Vec<Keys>,
        here: &Transcript,
        patience: Patience,
    ) -> Result<Option<(Keys, Response)>, Problem> {
        let (mut effects, mut tried) = (Effects::new(self.program, here), Vec::new());
        let mut comes_again = question::asks_to_roll_or_hold(&here.last().text);
        let names_its_keys = likely.iter().any(Keys::names_the_hold);
        let menu = line::last_lines(&here.last().text, MENU_LINES / 2).replace('\n', " ");
        let named = Vec::from_iter(
            likely.iter().filter(|keys| keys.names_the_hold() || keys.are_both_in(&menu)),
        );
        if let Some(keys) = named
            .first()
            .filter(|_| question::asks_to_roll_or_hold(&menu) && self.trouble.is_none())
        {
            let are_alike = effects.are_all_alike(&named)?;
            if are_alike || effects.of(keys)?.is_none() {
                self.trouble = self.trouble_with(keys, here, are_alike)?;
            }
        }
        let mut best: Option<(Keys, Response)> = None;
        for (rank, keys) in likely.into_iter().enumerate() {
            if tried.len() >= if comes_again { MOST_PAIRS } else { MOST_TRIES_IN_VAIN } {
                break;
            }
            // Keys that the program offers may be meant in another way, but no others are meant.
            let is_ruled_out = |(best, _): &(Keys, _)| {
                (best.are_offered() || best.source > keys.source) && !keys.are_like(best)
            };
            if best.as_ref().is_some_and(is_ruled_out) {
                continue;
            }
            let Some(effect) = effects.of(&keys)?.filter(|it| !tried.contains(it)) else {
                continue;
            };
            tried.push(effect);
            let patience = if rank == 0 { patience } else { Patience::Short };
            let Some(response) = self.try_keys(&keys, here, patience)? else { continue };
            comes_again = true;
            if !response.is_passable() {
                continue;
            }
            if response.is_faultless() {
                return Ok(Some((keys, response)));
            }
            // A guess is no ground for a fault, where the program has named other keys.
            if (keys.are_offered() || !names_its_keys)
                && best.as_ref().is_none_or(|(_, best)| response.is_better_than(best))
            {
                best = Some((keys, response));
            }
        }
        Ok(best)
    }

    /// Why the keys that it names lead to no game, if one roll and one hold show that.
    fn trouble_with(
        &self,
        keys: &Keys,
        here: &Transcript,
        are_alike: bool,
    ) -> Result<Option<Problem>, Problem> {
        let program = SameDice(self.program);
        let mut dialogue = Dialogue::open(&program, &here.answers(here.end()))?;
        for key in [&keys.roll, &keys.hold] {
            if keys.are_asked_for(&dialogue.last().text) && dialogue.last().waits() {
                dialogue.answer(key, Patience::Full);
            }
        }
        let message = format!(
            "{} With the same dice, both did the same. Look at the condition that tells them apart.",
            keys.in_words()
        );
        let trouble = match are_alike {
            true => Some(Problem::Fault(Kind::TurnOrder, dialogue.transcript.finding(message))),
            false => Problem::unless_healthy(&dialogue.transcript).err(),
        };
        Ok(trouble.map(Problem::by_chance))
    }

    /// There is no response to a question that does not come again and again.
    fn try_keys(
        &mut self,
        keys: &Keys,
        here: &Transcript,
        patience: Patience,
    ) -> Result<Option<Response>, Problem> {
        let mut recorder = Recorder { program: self.program, way_in: here, keys, patience };
        let (mut runs, mut response, mut choices) = (Vec::new(), None::<Response>, 0);
        let most = |choices| {
            if keys.are_offered() && choices < 2 * ANSWERS { MOST_RUNS } else { USUAL_RUNS }
        };
        while runs.len() < most(choices) && !response.as_ref().is_some_and(|it| it.is_clear(keys)) {
            let run =
                recorder.play(Plan::Blind(here.end() + ANSWERS), runs.len(), &mut unread(keys))?;
            if keys.are_offered()
                && question::asks_to_roll_or_hold(&here.last().text)
                && self.trouble.is_none()
            {
                self.trouble = Problem::unless_healthy(&run).err().map(Problem::by_chance);
            }
            choices += run.exchanges[..run.end()]
                .iter()
                .filter(|it| keys.are_asked_for(&it.reply.text))
                .count();
            let is_another_choice = |it: &&Exchange| {
                question::asks_to_roll_or_hold(&it.reply.text)
                    && !keys.are_asked_for(&it.reply.text)
            };
            let is_only_a_pause = !question::asks_to_roll_or_hold(&here.last().text)
                && question::offered(&here.last().text).len() < 2;
            if is_only_a_pause && run.exchanges.iter().filter(is_another_choice).count() > 2 {
                return Ok(None);
            }
            recorder.patience = Patience::Short;
            runs.push(run);
            if choices > 2 * runs.len() {
                if keys.are_offered() {
                    self.attempt.get_or_insert_with(|| attempt(&runs[0], here.end(), keys));
                }
                response = Some(Response::to(keys, &runs, self.exercise, Effort::Quick));
            } else if !keys.are_offered() || runs.len() > 1 {
                break;
            }
        }
        if let Some(response) = response.as_ref().filter(|_| keys.are_offered()) {
            response.unless_a_turn_lasts(&runs)?;
        }
        // Keys that the program has named are worth a harder look.
        let is_doubtful =
            keys.are_offered() && response.as_ref().is_some_and(|it| !it.is_passable());
        Ok(if is_doubtful {
            Some(Response::to(keys, &runs, self.exercise, Effort::Full))
        } else {
            response
        })
    }

    /// Only one turn may ask a question of its own, which is for the score so far.
    fn by_itself(
        &mut self,
        here: &Transcript,
        patience: Patience,
    ) -> Result<Option<(Keys, Seats)>, Problem> {
        let (asked, is_a_turn) = (&here.last().text, self.exercise.variant == Variant::Turn);
        let is_for_a_person = |it: &Exchange| {
            let asked = &it.reply.text;
            it.reply.waits() && (question::asks_to_roll_or_hold(asked) || keys::are_named_in(asked))
        };
        if here.exchanges.iter().any(is_for_a_person) {
            return Ok(None);
        }
        let asks_for_the_score =
            is_a_turn && here.last().waits() && self.plain_answer(asked).is_none();
        let keys = if asks_for_the_score { Keys::of_a_question(asked) } else { Keys::default() };
        let recorder = Recorder { program: self.program, way_in: here, keys: &keys, patience };
        let plays = (0..if is_a_turn { TURNS } else { 2 })
            .map(|seed| recorder.play(Plan::From(3 * seed as i64), seed, &mut unread(&keys)));
        let runs = plays.collect::<Result<Vec<_>, _>>()?;
        let mut answered =
            runs.iter().flat_map(|run| run.exchanges[..run.end()].iter().skip(here.end() + 1));
        if answered.any(|it| question::wants_an_answer(&it.reply.text)) {
            return Ok(None);
        }
        let choked =
            |run: &Transcript| run.end() > 0 && way_in::chokes_on_the_answer(&run.last().state);
        if patience == Patience::Full && self.trouble.is_none() {
            self.trouble = runs
                .iter()
                .filter(|run| !choked(run))
                .find_map(|run| Problem::unless_healthy(run).err().map(Problem::by_chance));
        }
        let fits = fitting::as_set(&runs, &keys, self.exercise);
        let stories = story::tell(&fits, &runs);
        let is_a_roll =
            |act: &&Act| matches!(act.deed, Deed::Does(Event::Rolls(_, Shown::ByTheDie)));
        let is_a_count = |act: &&Act| {
            matches!(
                act.deed,
                Deed::Counts(Meaning::Total(_) | Meaning::Score(_) | Meaning::Stake(_))
                    | Deed::Miscounts(..)
            )
        };
        let acts = || stories.iter().flat_map(|story| &story.acts);
        let adds_up =
            acts().filter(is_a_roll).count() >= stories.len() && acts().any(|act| is_a_count(&act));
        let (seats, Holder { hold, goal }) =
            (fits.best.hypothesis.game.seats, self.exercise.holder());
        let pips: i64 = acts().filter(is_a_roll).filter_map(Act::die).sum();
        let (each, longest_turn) = (pips as u64 / runs.len() as u64, hold.get() + 6);
        let has_its_length = if is_a_turn {
            each < goal.get().max(longest_turn)
        } else {
            each >= goal.get().min(longest_turn)
        };
        // A game whose total is carried on adds up as one turn, but is too long for one.
        let is_alone = self.exercise.variant == Variant::Solo && seats == Seats::OneTurn;
        let seats = if is_alone { Seats::Alone } else { seats };
        let is_its_own = self.exercise.seats().0.contains(&seats) && has_its_length;
        Ok((adds_up && is_its_own).then(|| (keys.clone(), seats)))
    }
}
