//! Trying pairs of keys at a question, until one rolls and the other holds.

use super::effects::Effects;
use super::fitting::Effort;
use super::keys::{self, Keys};
use super::record::{Plan, Recorder, unread};
use super::response::Response;
use super::trial::Search;
use super::trouble;
use crate::check::dialogue::{Exchange, Patience, Transcript};
use crate::check::findings::Problem;
use crate::check::read::line;
use crate::check::read::vocabulary::question::{self, MENU_LINES};

const ANSWERS: usize = 40;
const USUAL_RUNS: usize = 5;
/// Where games end too soon, or pause too often, to show much.
const MOST_RUNS: usize = 15;
/// A question that has not come again after so many pairs of keys is no choice.
const MOST_TRIES_IN_VAIN: usize = 3;
/// Where the dice cannot be set, every key seems to do something else.
const MOST_PAIRS: usize = 16;
/// A question may come by chance, at the wrong time for a trial.
const MOST_TRIALS_OF_A_QUESTION: usize = 2;

impl Search<'_> {
    pub fn with_a_person(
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
                self.trouble = trouble::of_the_keys(self.program, keys, here, are_alike)?;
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
            if !keys.are_against_its_words
                && best.as_ref().is_none_or(|(_, best)| response.is_better_than(best))
            {
                best = Some((keys, response));
            }
        }
        Ok(best)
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
                    self.attempt
                        .get_or_insert_with(|| trouble::attempt(&runs[0], here.end(), keys));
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
}
