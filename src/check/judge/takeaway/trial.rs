//! Telling whether some answers have led to the first pick of a game.

use std::iter::repeat;

use super::exercise::Exercise;
use super::fitting;
use super::game::Sticks;
use super::limit::Limit;
use super::meaning::Meaning;
use super::moment::{Event, Shown};
use super::record::Recorder;
use super::start;
use super::story::{Act, Deed, Story};
use crate::check::dialogue::{Dialogue, Dice, Patience, Program, SameDice, Transcript};
use crate::check::findings::{Finding, Problem};
use crate::check::judge::way_in::{self, Goal, Mode, Trial};
use crate::check::read::fit::{Reader, Role};
use crate::check::read::vocabulary::question::{self, Question};
use crate::check::read::{line, vocabulary};
use crate::games::opponent::Opponent;
use crate::games::rules::Player;

/// For a program that asks, when the exercise does not say. The person can win from it under most rules.
const USUAL_START: i64 = 23;
/// For one whose moves are so large that the usual pile is gone at once.
const LARGE_START: i64 = 150;
const USUAL_LIMIT: i64 = 3;
/// Any game allows these picks for its first rounds. Every other one differs too, in case a pause takes half of them.
const PICKS: [[&str; 7]; 2] =
    [["1", "2", "2", "1", "1", "2", "2"], ["2", "1", "1", "2", "2", "1", "1"]];
/// So many numbers must bear the picks out.
const LEAST_EVIDENCE: usize = 3;
const NO_QUESTION: &str = "It ended without asking for a pick.";
const NO_ROUND: &str = "No answer led to a round that adds up: a pick, and then the computer's move or the new pile as a number. \
                        If it asks other questions first, give their answers, as in --answers y,Ann.";

struct FirstPick<'a> {
    program: &'a dyn Program,
    exercise: &'a Exercise,
    /// The first picks at a question that seems to ask for one, for a report to show if no game is found.
    attempt: Option<Transcript>,
}

pub fn find_the_game<'a>(
    program: &'a dyn Program,
    exercise: &'a Exercise,
    given: &[String],
) -> Result<Vec<Recorder<'a>>, Problem> {
    let mut search = FirstPick { program, exercise, attempt: None };
    let modes = way_in::find(&SameDice(program), given, &mut search)?;
    if !modes.is_empty() {
        let exercises = [*exercise].into_iter().chain(repeat(exercise.in_another_mode()));
        let recorder =
            |((way_in, reader), exercise)| Recorder::new(program, exercise, way_in, reader);
        return Ok(modes.into_iter().zip(exercises).map(recorder).collect());
    }
    let opening = Dialogue::open(program, given)?.transcript;
    let doubt = match search.attempt {
        _ if !opening.last().waits() => opening.finding(NO_QUESTION),
        Some(attempt) => attempt.finding(NO_ROUND),
        None => opening.finding(NO_ROUND),
    };
    Err(Problem::Doubt(Finding { is_by_chance: program.dice() != Dice::None, ..doubt }))
}

impl Goal for FirstPick<'_> {
    type Found = (Transcript, Reader<Sticks>);

    fn plain_answer(&self, asked: &str) -> Option<String> {
        question::in_a_game(asked).and_then(Question::polite_answer).map(str::to_owned)
    }

    fn numbers(&self, asked: &str, earlier: &[String]) -> Vec<i64> {
        let last = line::last_lines(asked, 2);
        let numbers = line::numbers(&last);
        let mut pairs = numbers.windows(2).map(|pair| (pair[0].value, pair[1].value));
        let bounds = pairs.find(|&(least, most)| least < most && most > 9);
        let start = bounds.map_or(USUAL_START, |(least, most)| USUAL_START.clamp(least, most));
        // Some programs choose who starts by the pile.
        let rules = self.exercise.rules;
        let mut sizes =
            rules.start.map_or(vec![start, LARGE_START, start + 1], |given| vec![given]);
        let has_a_pile = sizes.iter().any(|size| earlier.contains(&size.to_string()));
        sizes.insert(
            usize::from(!has_a_pile && !question::asks_for_the_limit(asked)),
            rules.limit.and_then(Limit::fixed).unwrap_or(USUAL_LIMIT),
        );
        sizes
    }

    fn trial(
        &mut self,
        here: &Transcript,
        is_sure: bool,
    ) -> Result<Option<Trial<Self::Found>>, Problem> {
        if !here.last().waits() || question::asks_to_roll_or_hold(&here.last().text) {
            return Ok(None);
        }
        let patience = if is_sure { Patience::Full } else { Patience::Short };
        let runs = [self.play(here, PICKS[0], patience)?, self.play(here, PICKS[1], patience)?];
        let asked = &here.last().text;
        if question::in_a_game(asked) == Some(Question::Pick) || question::asks_for_a_number(asked)
        {
            self.attempt.get_or_insert_with(|| runs[0].up_to(runs[0].end().min(here.end() + 2)));
        }
        let fits = fitting::fit(&runs, self.exercise);
        let hypothesis = fits.best[0].hypothesis.clone();
        // One who plays alone is rightly asked twice in a row, and so may be one of three.
        if hypothesis.game.is_for_two && way_in::players(here).is_some_and(|it| it != 2) {
            return Ok(None);
        }
        let mut stories = fits.stories(&fits.best[0]);
        stories.retain(|story| !story.is_a_rematch);
        let first_answer = |story: &Story| {
            story
                .acts
                .iter()
                .copied()
                .find(|act| act.is_an_answer() && act.at == story.transcript.way_in + 1)
        };
        let answers = Vec::from_iter(stories.iter().map(first_answer));
        let taken = answers.iter().flatten().filter(|act| act.amount().is_some()).count();
        let has_a_pile = hypothesis.roles.iter().any(|role| role.tells(Meaning::is_a_pile));
        let adds_up = taken > 0
            && answers.iter().all(Option::is_some)
            && stories.iter().map(|story| evidence(story, has_a_pile)).sum::<usize>()
                >= LEAST_EVIDENCE;
        let is_plainly_a_game = is_sure
            && question::in_a_game(&here.last().text) == Some(Question::Pick)
            && (has_a_pile
                || hypothesis.roles.contains(&Role::Tells(Meaning::Take))
                || runs.iter().all(|run| Problem::unless_healthy(run).is_err()));
        let rules = self.exercise.rules;
        let first = rules.first.or(self.exercise.is_classic().then_some(Player::One));
        let is_odd = |act: &Act| {
            matches!(act.deed, Deed::Miscounts(..) | Deed::Does(Event::Passes))
                && act.at <= here.end() + 2
        };
        let is_a_pick = start::is_agreed(&stories)
            || stories.iter().all(|story| start::is_borne_out(story, rules.start));
        let flaws = [
            (!adds_up, 8),
            (
                hypothesis.game.is_for_two != (self.exercise.opponent == Opponent::Human)
                    && way_in::had_a_choice(here),
                2,
            ),
            (stories.iter().all(|story| story.start < Some(fitting::LEAST_START)), 4),
            (!has_a_pile, 1),
            (taken < answers.len(), 1),
            (stories.iter().any(|story| story.start == Some(LARGE_START)), 1),
            (!is_a_pick, 3),
            (stories.iter().any(|story| story.acts.iter().any(is_odd)), 1),
            (stories.iter().all(|story| first.is_some_and(|first| first != story.first)), 1),
            (
                stories
                    .iter()
                    .any(|story| rules.start.is_some_and(|start| Some(start) != story.start)),
                1,
            ),
        ];
        let flaws = flaws.into_iter().filter(|(is_so, _)| *is_so).map(|(_, weight)| weight).sum();
        let is_here = adds_up && is_a_pick;
        let mode = match hypothesis.game.is_for_two {
            true => Mode::TwoPeople,
            false => Mode::AgainstTheComputer(stories.first().map(|story| story.first)),
        };
        let is_out_of_scope = self.exercise.is_classic() && mode == Mode::TwoPeople;
        let mode = Some(mode).filter(|_| is_here && !is_out_of_scope);
        drop(stories);
        let found = (here.clone(), Reader { slots: fits.slots, hypothesis });
        Ok((adds_up || is_plainly_a_game).then_some(Trial { found, flaws, is_here, mode }))
    }
}

impl FirstPick<'_> {
    fn play(
        &self,
        here: &Transcript,
        picks: [&str; 7],
        patience: Patience,
    ) -> Result<Transcript, Problem> {
        let mut dialogue = way_in::follow(self.program, here)?;
        for (round, pick) in picks.into_iter().enumerate() {
            let asked = line::last_lines(&dialogue.last().text, 1);
            if !dialogue.last().waits() || round > 0 && vocabulary::offers_another(&asked) {
                break;
            }
            let polite = question::formality(&asked).and_then(Question::polite_answer);
            dialogue.answer(polite.filter(|_| round > 0).unwrap_or(pick), patience);
        }
        Ok(dialogue.transcript)
    }
}

/// How often a pile was shown after a move, or else a move was told.
fn evidence(story: &Story, has_a_pile: bool) -> usize {
    let is_evidence = |act: &&Act| match act.deed {
        Deed::Counts => Some(act.pile) < story.start,
        Deed::Does(Event::Takes(_, Shown::InWords)) => has_a_pile || act.is_sure,
        _ => false,
    };
    story.acts.iter().filter(is_evidence).count()
}
