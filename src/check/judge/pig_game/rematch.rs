//! Another game of Pig. One that keeps a score of the last shows it, or is over at once.

use super::game::Pig;
use super::keys::{self, Keys};
use super::meaning::Meaning;
use super::record::{Plan, Recorder};
use crate::check::checklist::Check;
use crate::check::dialogue::{Dialogue, Patience, Reply, State, Transcript};
use crate::check::findings::{Kind, Problem};
use crate::check::judge::charges::{Case, Charge};
use crate::check::judge::rematch::{self, UNHEARD};
use crate::check::judge::way_in::chokes_on_the_answer;
use crate::check::read::fit::{Hypothesis, Reader};
use crate::check::read::line;
use crate::check::read::vocabulary::winner::tells_a_win;
use crate::check::read::vocabulary::{offers_another, offers_another_game, question};

/// A game that asks for more is under way.
const OPENING_CHOICES: usize = 4;
const MOST_ANSWERS: usize = 60;
/// A fresh game may be over as soon, or reach the same score, but not so many times.
const TIMES: usize = 10;
/// Nor if first games are that short less than once in so many.
const SELDOM: usize = 8;

/// A game, an answer to the offer of another, and what followed.
pub struct Sequel {
    run: Transcript,
    /// The exchange that made the offer.
    offer: usize,
    start: Start,
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    Afresh,
    Stale,
    /// The answer may have been a no.
    None,
    Unknown,
}

/// Says yes in each likely way, until another game is under way.
pub fn record(
    recorder: &Recorder,
    firsts: &[Transcript],
    goal: i64,
    reader: &mut Reader<Pig>,
) -> Result<Vec<Sequel>, Problem> {
    let (keys, mut sequels) = (recorder.keys, Vec::new());
    let offer = firsts.iter().map(Transcript::last).find(|it| is_an_offer(it, keys));
    let ways = offer.map(|it| rematch::ways_to_say_yes(&it.text, &recorder.first_questions()));
    for yes in ways.unwrap_or_default() {
        for seed in (0..TIMES).take_while(|_| recorder.program.has_time_to_spare()) {
            // The computer's score is the likelier to be forgotten, so the computer is let win.
            let dialogue = recorder.converse(Plan::Timid(goal), seed, reader)?;
            let sequel = Sequel::played(dialogue, &yes, recorder, reader);
            let start = sequel.start;
            sequels.push(sequel);
            match start {
                Start::Afresh => return Ok(sequels),
                Start::Stale => {}
                Start::None | Start::Unknown => break,
            }
        }
    }
    Ok(sequels)
}

/// `runs` are the first games, and gain the sequel that decides.
pub fn judge(sequels: Vec<Sequel>, keys: &Keys, runs: &mut Vec<Transcript>, case: &mut Case) {
    let is_ignored = |run: &Transcript| {
        let last_lines = line::last_lines(&run.last().text, 2);
        run.last().state == State::Exits
            && last_lines.lines().any(|it| offers_another(it) && !keys.are_asked_for(it))
    };
    let count = |start| sequels.iter().filter(|it| it.start == start).count();
    let is_stale = |sequel: &Sequel| match sequel.start {
        Start::Stale => {
            let short = runs.iter().filter(|run| choices(run, 0, keys) <= OPENING_CHOICES);
            count(Start::Stale) >= TIMES && SELDOM * short.count() < runs.len()
        }
        Start::None => count(Start::None) == sequels.len() && sequel.is_plainly_offered(),
        Start::Afresh | Start::Unknown => false,
    };
    if let Some(Sequel { run, offer, .. }) = sequels.iter().find(|it| it.start == Start::Afresh) {
        case.started_afresh(runs.len(), *offer);
        runs.push(run.clone());
    } else if let Some(Sequel { run, .. }) = sequels.iter().find(|it| is_stale(it)) {
        let message = rematch::stale("the scores");
        case.charges.push(Charge::new(Kind::Rematch, (runs.len(), run.end()), message));
        runs.push(run.clone());
    } else if let Some(at) = runs.iter().position(is_ignored) {
        case.charges.push(Charge::new(Kind::Rematch, (at, runs[at].end()), UNHEARD));
    } else if sequels.is_empty() && runs.iter().any(|run| run.last().state == State::Exits) {
        case.held(Check::Rematch);
    }
}

fn says_so(asked: &str) -> bool {
    offers_another_game(&line::last_lines(asked, 3))
}

fn is_an_offer(reply: &Reply, keys: &Keys) -> bool {
    let asked = &reply.text;
    reply.waits()
        && !keys.are_asked_for(asked)
        && (says_so(asked) || tells_a_win(asked) && question::wants_an_answer(asked))
}

/// How often it asked whether to roll, from the exchange `from` on.
fn choices(run: &Transcript, from: usize, keys: &Keys) -> usize {
    run.exchanges[from..].iter().filter(|it| keys.are_asked_for(&it.reply.text)).count()
}

impl Sequel {
    fn played(
        mut dialogue: Dialogue,
        yes: &str,
        recorder: &Recorder,
        reader: &mut Reader<Pig>,
    ) -> Self {
        let (keys, offer) = (recorder.keys, dialogue.transcript.end());
        let mut answer = is_an_offer(dialogue.last(), keys).then(|| yes.to_owned());
        while let Some(typed) = answer {
            dialogue.answer(&typed, Patience::Short);
            let (run, asked) = (&dialogue.transcript, &dialogue.last().text);
            let choices = choices(run, offer, keys);
            let goes_on = run.last().waits()
                && !is_back_at(offer, run)
                && choices <= OPENING_CHOICES
                && run.end() < offer + MOST_ANSWERS;
            answer = goes_on.then(|| match keys.are_asked_for(asked) {
                true => [&keys.hold, &keys.roll][choices % 2].clone(),
                false => rematch::as_before(asked, Some(&typed), recorder.way_in)
                    .unwrap_or_else(|| recorder.past_a_pause(asked, 0)),
            });
        }
        let run = dialogue.transcript;
        Self { start: Start::of(&run, offer, keys, reader), run, offer }
    }

    fn is_plainly_offered(&self) -> bool {
        let asked = &self.run.exchanges[self.offer].reply.text;
        says_so(asked) && rematch::names_its_answers(asked)
    }
}

impl Start {
    fn of(run: &Transcript, offer: usize, keys: &Keys, reader: &mut Reader<Pig>) -> Self {
        let (choices, is_back) = (choices(run, offer, keys), is_back_at(offer, run));
        let mut replies = run.exchanges[offer + 1..].iter().map(|it| &it.reply.text);
        match &run.last().state {
            _ if choices > 0 && keeps_a_score(run, offer, reader) => Self::Stale,
            _ if choices > OPENING_CHOICES => Self::Afresh,
            _ if offer == run.end() => Self::Unknown,
            State::Waits if !is_back => Self::Unknown,
            state if chokes_on_the_answer(state) => Self::Unknown,
            State::Hangs | State::Lacks(_) => Self::Unknown,
            _ if choices > 0 || is_back && replies.any(|it| tells_a_win(it)) => Self::Stale,
            // The answer to another question was a guess, which may have ended it.
            _ if run.end() > offer + 1 => Self::Unknown,
            _ => Self::None,
        }
    }
}

/// Whether a score that began at 0 begins again where it left off. One slot may have both sides'.
fn keeps_a_score(run: &Transcript, offer: usize, reader: &mut Reader<Pig>) -> bool {
    let Reader { slots, hypothesis: Hypothesis { roles, .. } } = reader;
    let said = Vec::from_iter(run.exchanges.iter().map(|it| slots.of(it)));
    let is_kept = |slot: usize| {
        let [before, after] = [&said[..=offer], &said[offer + 1..]]
            .map(|replies| Vec::from_iter(replies.iter().flat_map(|it| it.values(slot))));
        let lower = before.iter().rev().take(2).min();
        before.first() == Some(&0) && lower > Some(&0) && after.first() >= lower
    };
    (0..roles.len()).any(|slot| roles[slot].tells(Meaning::is_a_score) && is_kept(slot))
}

/// A short prompt may follow other questions too.
fn is_back_at(offer: usize, run: &Transcript) -> bool {
    let (offered, asked) = (&run.exchanges[offer].reply.text, &run.last().text);
    line::question(asked) == line::question(offered)
        && (says_so(asked) || keys::ending(asked) == keys::ending(offered))
}
