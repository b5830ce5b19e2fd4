//! Getting to know a program: the answers that lead to its first pick, and its way of putting things.

use std::collections::BTreeMap;

use super::brief::{Brief, taking};
use super::round::{Flaw, Judged, Round};
use crate::check::dialogue::{Dialogue, Patience, Program, Reply, State};
use crate::check::read::line;
use crate::check::read::prompt::{self, Question};
use crate::check::read::wording::{Sample, Wording, sounds_like_a_take};
use crate::check::{Finding, Kind, Problem};
use crate::game::Player;
use crate::game::takeaway::Game;

/// The picks of the games that the wording is learnt from. No column or row is constant or rising.
const SCRIPTS: [[i64; 3]; 4] = [[1, 3, 2], [2, 1, 3], [3, 2, 1], [4, 1, 1]];
const MOST_FORMALITIES: usize = 4;
const MOST_TRIES: usize = 40;

/// The questions that interrupt a round, such as `Press Enter`, and their answers.
pub type Pauses = BTreeMap<String, &'static str>;

pub struct Acquaintance {
    pub way_in: Vec<String>,
    pub wording: Wording,
    pub pauses: Pauses,
}

struct Search<'a> {
    program: &'a dyn Program,
    brief: &'a Brief,
    tries: usize,
}

/// Types an answer, and gets through the pauses that follow it.
pub fn answer_fully<'a>(
    dialogue: &'a mut Dialogue,
    pauses: &Pauses,
    answer: &str,
    patience: Patience,
) -> &'a Reply {
    dialogue.exchange(Some(answer), patience);
    for _ in 0..MOST_FORMALITIES {
        match pauses.get(&line::question(&dialogue.last.text)) {
            Some(filler) if dialogue.last.waits() => dialogue.go_on(filler),
            _ => break,
        };
    }
    &dialogue.last
}

impl Acquaintance {
    /// The way in starts with the `given` answers.
    pub fn make(program: &dyn Program, brief: &Brief, given: &[String]) -> Result<Self, Problem> {
        let opening = Dialogue::open(program, given)?;
        Problem::unless_healthy(&opening)?;
        if !opening.last.waits() {
            return Err(Problem::Doubt(Finding::shown_by(
                &opening,
                "It ended without asking for a pick.",
            )));
        }
        let lost = Finding::shown_by(
            &opening,
            format!(
                "No answer led to a round that adds up: a pick from {}, and then the computer's move or the new pile as a number. \
             If it asks other questions first, give their answers, as in --answers y,Ann. A game for two people cannot be checked.",
                brief.sticks(brief.start)
            ),
        );
        Search { program, brief, tries: 0 }.from(opening, true)?.ok_or(Problem::Doubt(lost))
    }
}

impl Search<'_> {
    /// `is_sure` says that every answer so far was plainly the one asked for.
    fn from(&mut self, opening: Dialogue, is_sure: bool) -> Result<Option<Acquaintance>, Problem> {
        let (way_in, asked) = (opening.answers.clone(), opening.last.text.clone());
        drop(opening);
        let meaning = prompt::in_a_game(&asked);
        let polite = meaning.and_then(Question::polite_answer);
        if let Some(answer) = polite
            && let Some(known) = self.past(&way_in, &asked, answer, is_sure)?
        {
            return Ok(Some(known));
        }
        if let Some(known) =
            self.as_the_first_pick(&way_in, is_sure && meaning == Some(Question::Pick))?
        {
            return Ok(Some(known));
        }
        let (start, most) = (self.brief.start.to_string(), self.brief.most.to_string());
        for answer in prompt::offered(&asked)
            .into_iter()
            .chain([&start, "1", "y", "", "Ann", "yes", "Y", &most, "2", "n"])
        {
            if Some(answer) != polite
                && let Some(known) = self.past(&way_in, &asked, answer, false)?
            {
                return Ok(Some(known));
            }
        }
        Ok(None)
    }

    /// Looks beyond the question `asked`, if `answer` gets past it.
    fn past(
        &mut self,
        way_in: &[String],
        asked: &str,
        answer: &str,
        is_sure: bool,
    ) -> Result<Option<Acquaintance>, Problem> {
        self.tries += 1;
        if self.tries > MOST_TRIES
            || way_in.len() >= MOST_FORMALITIES + usize::from(is_sure) * MOST_FORMALITIES
        {
            return Ok(None);
        }
        let mut dialogue = Dialogue::open(self.program, way_in)?;
        let reply =
            dialogue.exchange(Some(answer), if is_sure { Patience::Full } else { Patience::Short });
        let is_a_new_question =
            !reply.text.trim().is_empty() && line::question(&reply.text) != line::question(asked);
        let was_a_pick = answer.parse().is_ok_and(|pick| {
            pick <= self.brief.most && self.shows_a_smaller_pile(pick, &reply.text)
        });
        match reply.state {
            State::Waits if is_a_new_question && !was_a_pick => self.from(dialogue, is_sure),
            State::Crashes(_) | State::Lacks(_) if is_sure && answer != "y" => {
                Problem::unless_healthy(&dialogue).map(|()| None)
            }
            _ => Ok(None),
        }
    }

    /// Plays the scripts, supposing that `way_in` leads to the first pick.
    fn as_the_first_pick(
        &self,
        way_in: &[String],
        is_sure: bool,
    ) -> Result<Option<Acquaintance>, Problem> {
        let pauses = self.pauses(way_in, is_sure)?;
        let scripts = &SCRIPTS[..self.brief.most as usize];
        let mut samples = Vec::new();
        for (tried, script) in scripts.iter().enumerate() {
            samples.extend(self.sample(way_in, &pauses, script)?);
            if tried > 0 && samples.is_empty() {
                return Ok(None);
            }
        }
        let mut wording = Wording::learn(self.brief.start, self.brief.most, &samples);
        let asks_alike = |sample: &Sample| {
            line::question(&sample.opening) == line::question(&sample.rounds[0].1)
        };
        let first_rounds: Vec<_> =
            samples.iter().map(|sample| self.first_round(&wording, sample)).collect();
        let has_a_computer =
            first_rounds.iter().any(|round| !matches!(round, Err(Flaw::Unreadable)));
        let all_add_up = samples.len() == scripts.len() && first_rounds.iter().all(Result::is_ok);
        let is_a_game = samples.len() >= 2
            && has_a_computer
            && (wording.shows_the_pile() || wording.announces_moves())
            && (samples.iter().any(asks_alike) || all_add_up);
        if !is_a_game {
            return Ok(None);
        }
        let mut refused = Dialogue::open(self.program, way_in)?;
        wording.learn_refusal(
            refused.exchange(Some(&(self.brief.most + 1).to_string()), Patience::Short),
        );
        Ok(Some(Acquaintance { way_in: way_in.to_vec(), wording, pauses }))
    }

    /// A pause is a question from which Enter, or yes, leads back to the first one.
    fn pauses(&self, way_in: &[String], is_sure: bool) -> Result<Pauses, Problem> {
        for filler in ["", "y"] {
            let mut dialogue = Dialogue::open(self.program, way_in)?;
            let first_question = line::question(&dialogue.last.text);
            dialogue.exchange(Some("1"), if is_sure { Patience::Full } else { Patience::Short });
            if is_sure {
                Problem::unless_healthy(&dialogue)?;
            }
            if is_sure
                && !dialogue.last.waits()
                && self.shows_a_smaller_pile(1, &dialogue.last.text)
            {
                let message =
                    "It ended after the first round. It should go on until the last one is taken.";
                return Err(Problem::Fault(Kind::NoVerdict, Finding::shown_by(&dialogue, message)));
            }
            let mut pauses = Pauses::new();
            while dialogue.last.waits() {
                let question = line::question(&dialogue.last.text);
                if question == first_question {
                    return Ok(pauses);
                }
                if pauses.insert(question, filler).is_some() || pauses.len() > MOST_FORMALITIES {
                    break;
                }
                dialogue.exchange(Some(filler), Patience::Short);
            }
        }
        Ok(Pauses::new())
    }

    fn sample(
        &self,
        way_in: &[String],
        pauses: &Pauses,
        script: &[i64],
    ) -> Result<Option<Sample>, Problem> {
        let mut dialogue = Dialogue::open(self.program, way_in)?;
        let mut sample = Sample { opening: dialogue.printed.clone(), rounds: Vec::new() };
        for &pick in script {
            let reply = answer_fully(&mut dialogue, pauses, &pick.to_string(), Patience::Full);
            if !reply.waits()
                || sample.rounds.is_empty() && !self.is_a_move(pick, &sample.opening, &reply.text)
            {
                break;
            }
            sample.rounds.push((pick, reply.text.clone()));
        }
        Ok(Some(sample).filter(|sample| !sample.rounds.is_empty()))
    }

    fn shows_a_smaller_pile(&self, pick: i64, reply: &str) -> bool {
        let Brief { start, most, .. } = *self.brief;
        let mut numbers = line::sentences(reply)
            .flat_map(|text| line::numbers(text).into_iter().chain(line::drawn(text)));
        numbers.any(|number| (start - pick - 2 * most - 1..start).contains(&number.value.abs()))
    }

    /// Whether a reply could be that to a first pick: it shows a smaller pile, or a new small number.
    fn is_a_move(&self, pick: i64, opening: &str, reply: &str) -> bool {
        let Brief { start, most, .. } = *self.brief;
        let known = line::shapes(opening);
        let could_be_a_take = |sentence: &str| match &line::numbers(sentence)[..] {
            [number] if !known.contains(&line::shape(sentence)) => {
                (0..=most).contains(&number.value)
            }
            numbers => numbers.iter().any(|number| sounds_like_a_take(&number.context)),
        };
        let shows_the_start = line::numbers(reply).iter().any(|number| number.value == start);
        self.shows_a_smaller_pile(pick, reply)
            || !shows_the_start && line::sentences(reply).any(could_be_a_take)
    }

    fn first_round(&self, wording: &Wording, sample: &Sample) -> Result<Judged, Flaw> {
        let (pick, text) = sample.rounds[0].clone();
        let heard = &wording.hear(&Reply { text, state: State::Waits }, false);
        let picked = &taking(&opening_game(self.brief, wording, &sample.opening), pick)
            .map_err(|_| Flaw::Unreadable)?;
        Round { brief: self.brief, wording, picked, pick, heard }.judged()
    }
}

/// The game at the first prompt, with the computer's move in it if that came first.
pub fn opening_game(brief: &Brief, wording: &Wording, opening: &str) -> Game {
    let take = brief.start - wording.opening_pile(opening);
    taking(&Game::new(brief.rules, Player::Two), take)
        .unwrap_or(Game::new(brief.rules, Player::One))
}
