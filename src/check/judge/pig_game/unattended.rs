//! Telling whether some answers have led to Pig that plays itself.

use super::exercise::Variant;
use super::fitting;
use super::keys::{self, Keys};
use super::meaning::Meaning;
use super::moment::{Event, Seats, Shown};
use super::record::{Plan, Recorder, unread};
use super::story::{self, Act, Deed};
use super::trial::Search;
use crate::check::dialogue::{Exchange, Patience, Transcript};
use crate::check::findings::Problem;
use crate::check::judge::pig_rules::Holder;
use crate::check::judge::way_in::{self, Goal};
use crate::check::read::vocabulary::question;

const TURNS: usize = 12;

impl Search<'_> {
    /// Only one turn may ask a question of its own, which is for the score so far.
    pub fn by_itself(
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
