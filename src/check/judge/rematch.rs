//! Accepting and declining the offer of another game, whichever game it is.

use super::charges::{Case, Charge};
use super::way_in::{filler, likely_answers};
use crate::check::dialogue::{Dialogue, Patience, Program, Transcript};
use crate::check::findings::{Kind, Problem};
use crate::check::read::line;
use crate::check::read::vocabulary::{self, question};

pub const LINE: &str = "If it offers another game, it heeds the answer and starts afresh.";
pub const UNHEARD: &str = "It offers another game, and ends without waiting for the answer.";
const MOST_WAYS_TO_SAY_YES: usize = 8;

/// `what` is the state that a game has.
pub fn stale(what: &str) -> String {
    format!(
        "It offers another game, but none starts afresh. Set {what}, and all else, at the start of each game."
    )
}

/// The likeliest first. Few are tried at a question that may be about something else.
pub fn ways_to_say_yes(asked: &str, way_in: &Transcript) -> Vec<String> {
    let mut ways =
        Vec::from_iter(as_before(asked, None, way_in).into_iter().chain([filler(asked)]));
    let last_line = line::last_lines(asked, 1);
    let numbers = line::numbers(&last_line).into_iter().map(|it| it.value.to_string());
    for answer in numbers.chain(likely_answers(&line::last_lines(asked, 3), Vec::new())) {
        if !ways.contains(&answer) && answer != question::NAME && !answer.is_empty() {
            ways.push(answer);
        }
    }
    let is_an_offer = vocabulary::offers_another_at_the_end(asked);
    ways.truncate(if is_an_offer { MOST_WAYS_TO_SAY_YES } else { 2 });
    ways
}

/// Its answer on the way in. Two players are asked for their names in the same words, so `last` is avoided.
pub fn as_before(asked: &str, last: Option<&str>, way_in: &Transcript) -> Option<String> {
    let alike = way_in.answered().filter(|it| question::is_asked_again(asked, it.0));
    alike.map(|it| it.1).min_by_key(|&answer| Some(answer) == last).map(str::to_owned)
}

/// Where it names no way to say yes, each that was tried may have been a no.
pub fn names_its_answers(offer: &str) -> bool {
    !question::offered(offer).is_empty()
        || question::lists_its_items(offer)
        || line::last_lines(offer, 1).contains(char::is_numeric)
}

/// Plays a run that had a second game again, under the same dice, with a no in place of the yes.
pub fn decline(
    program: &dyn Program,
    runs: &mut Vec<Transcript>,
    case: &mut Case,
) -> Result<(), Problem> {
    let sequel = case.sequel.filter(|_| program.has_time_to_spare());
    let offer = sequel.and_then(|(run, end)| Some((&runs[run], offer_in(&runs[run], end)?)));
    let Some((run, offer)) = offer else { return Ok(()) };
    let yes = run.exchanges[offer + 1].answer.as_deref().unwrap_or_default();
    let no = question::way_to_say_no(&line::last_lines(&run.exchanges[offer].reply.text, 3));
    let Some(no) = no.filter(|no| !no.eq_ignore_ascii_case(yes)) else { return Ok(()) };
    // Many a program names a capital, and takes only the small letter.
    let small = no.to_lowercase();
    if let Some(ignored) = same_with(program, run, offer + 1, &no)?
        && (no == small || same_with(program, run, offer + 1, &small)?.is_some())
    {
        let message = format!(
            "It offers another game, and starts one after {no}, just as after {yes}. Look at the condition that tells them apart."
        );
        case.charges.push(Charge::new(Kind::Rematch, (runs.len(), offer + 1), message));
        runs.push(ignored);
    }
    Ok(())
}

/// The exchange, from a game's `end` on, whose answer alone decides whether another is played.
fn offer_in(run: &Transcript, end: usize) -> Option<usize> {
    let asked = |at: usize| line::last_lines(&run.exchanges[at].reply.text, 3);
    let offer = (end..run.end()).find(|&at| {
        vocabulary::offers_another_at_the_end(&asked(at))
            && !vocabulary::offers_another(&asked(at + 1))
    })?;
    // A main menu may follow either answer, and have the way out. A menu of moves comes again.
    let mut replies = run.exchanges[offer + 1..].iter().map(|it| &it.reply.text);
    let next = replies.next()?;
    let is_a_main_menu =
        question::lists_its_items(next) && !replies.any(|it| question::is_asked_again(it, next));
    (!is_a_main_menu).then_some(offer)
}

/// The run with another answer in one exchange, if that makes no difference but for a farewell.
fn same_with(
    program: &dyn Program,
    run: &Transcript,
    at: usize,
    answer: &str,
) -> Result<Option<Transcript>, Problem> {
    let mut again = Dialogue::with_the_seed(program, run.seed, &[])?;
    for (index, exchange) in run.exchanges.iter().enumerate().skip(1) {
        if !again.last().waits() {
            return Ok(None);
        }
        let typed = exchange.answer.as_deref().filter(|_| index != at).unwrap_or(answer);
        if !again.answer(typed, Patience::Short).text.ends_with(&exchange.reply.text) {
            return Ok(None);
        }
    }
    Ok(Some(again.transcript))
}
