//! Whether a game begins where it is taken to. If the answer to another question is read as the
//! first pick, the start comes out wrong, and faults follow from that.

use super::meaning::Meaning;
use super::moment::{Event, Shown};
use super::rules::only;
use super::story::{Act, Deed, Story};
use crate::check::findings::{Finding, Kind};
use crate::check::judge::charges::{Case, Charge};
use crate::check::read::fit::{Rest, place_of_a_question};
use crate::check::read::vocabulary::question::{self, Question};
use crate::check::read::{line, vocabulary};

const NO_START: &str =
    "Its counts follow from no pile that it has named. Print the pile before the first pick.";
const NO_PILE: &str = "No pile was read, and no game ended where its moves say. Print the pile after each move, apart from other numbers.";
const UNTOLD: &str = "The computer's move could not be read, and the pile does not follow from the start that it names. Print the move, apart from other numbers.";
const NO_FIRST_PICK: &str = "Its first pick could not be told from its other questions. Give their answers, as in --answers y,Ann.";

/// With a doubt in place of the charges that may rest on a wrong start.
pub fn weighed(case: Case, games: &[&Story], given: Option<i64>) -> Case {
    let begins_later = games.iter().any(|story| story.picks() > 0)
        && !games.iter().any(|story| story.takes_the_first_answer());
    // Unless it was given, only a count or an ending shows that a number was the start.
    let is_confirmed = |story: &&Story| {
        let ends_rightly =
            story.picks() > 2 && story.end().is_some_and(|it| (0..=1).contains(&it.pile));
        let is_a_pile =
            |act: &Act| matches!(act.deed, Deed::Counts | Deed::Miscounts(Meaning::Pile, _));
        ends_rightly || story.acts.iter().any(is_a_pile)
    };
    let is_unconfirmed = given.is_none() && !games.iter().any(is_confirmed);
    let is_guessed =
        begins_later || is_unconfirmed || !games.iter().any(|story| is_known(story, given));
    let is_a_pick =
        !begins_later && !is_unconfirmed && games.iter().any(|story| is_borne_out(story, given));
    let rests_on_it = |it: &&Charge| match it.kind {
        _ if it.is_a_warning || !is_guessed => false,
        Kind::WrongCount => true,
        Kind::Crash | Kind::Hang => false,
        _ => !is_a_pick,
    };
    let message = match () {
        () if begins_later => NO_FIRST_PICK,
        () if is_unconfirmed => NO_PILE,
        () => NO_START,
    };
    let first = case.charges.iter().filter(rests_on_it).min_by_key(|charge| charge.at);
    let doubt = first.and_then(|&Charge { run, at, .. }| {
        Some(games.iter().find(|story| story.run == run)?.transcript.finding_at(at, message))
    });
    if doubt.is_some() {
        Case { doubt, has_seen_chance: case.has_seen_chance, ..Case::default() }
    } else {
        case
    }
}

/// A pile that is shown before the computer's untold move is also one that is shown after it, from a start that it never names.
pub fn off_by_a_move(games: &[&Story], given: Option<i64>) -> Option<Finding> {
    let (run, given) = (games.first()?.transcript, given?);
    let is_told = |act: &Act| matches!(act.deed, Deed::Does(Event::Takes(_, Shown::InWords)));
    let is_off = |story: &&Story| !is_known(story, Some(given)) && !story.acts.iter().any(is_told);
    let names_it = line::numbers(&run.printed(run.way_in)).iter().any(|it| it.value == given);
    (names_it && games.iter().all(is_off))
        .then(|| run.finding_at(run.end().min(run.way_in + 1), UNTOLD))
}

/// Whether it was given, typed, stated or drawn, and not only worked out from later counts.
fn is_known(story: &Story, given: Option<i64>) -> bool {
    let (run, first) = (story.transcript, story.transcript.way_in);
    let opening = vocabulary::in_digits(&(run.printed(first) + &run.answers(first).join(" ")));
    let mut known = line::numbers(&opening).into_iter().map(|it| it.value).chain(given);
    known.any(|it| Some(it) == story.start)
        || story.acts.iter().any(|act| (act.at, act.deed) == (first, Deed::Counts))
}

/// Whether its first answer was surely a pick.
pub fn is_borne_out(story: &Story, given: Option<i64>) -> bool {
    let (first, reply) =
        (story.transcript.way_in, |at: usize| &story.transcript.exchanges[at].reply.text);
    let asked = reply(first);
    let names_the_start = question::in_a_game(asked) == Some(Question::Pick)
        && line::numbers(asked).iter().any(|it| Some(it.value) == story.start);
    let shows_the_start = story
        .acts
        .iter()
        .any(|act| act.deed == Deed::Counts && (act.at == first || names_the_start));
    let lowers_the_start = is_known(story, given) && counted_first_pick(story).is_some();
    // A question may follow other words on its line.
    let is_the_same = |text: &str| match is_known(story, given) {
        true if prompt(asked).is_empty() => prompt(text).is_empty(),
        true => prompt(text).ends_with(&prompt(asked)),
        false => place_of_a_question(text) == place_of_a_question(asked),
    };
    let is_asked_at = |at: usize| {
        story.acts.iter().any(|act| (act.at, act.deed) == (at, Deed::Rests(Rest::Asks)))
            && is_the_same(reply(at))
    };
    match question::lists_its_items(asked) {
        // A menu comes again too, but only after a game.
        true => is_asked_at(first + 2),
        false => {
            shows_the_start
                || lowers_the_start
                || (first + 2..=story.transcript.end()).any(is_asked_at)
        }
    }
}

/// Whether different first picks leave piles that come from the same start.
pub fn is_agreed<'a>(games: impl IntoIterator<Item = &'a Story<'a>>) -> bool {
    let opening = |story: &Story| Some((story.start?, counted_first_pick(story)?));
    let openings = Vec::from_iter(games.into_iter().filter_map(opening));
    only(openings.iter().map(|(start, _)| start)).is_some()
        && only(openings.iter().map(|(_, pick)| pick)).is_none()
}

/// The first answer, if it was taken, and the pile was shown before any other move.
fn counted_first_pick(story: &Story) -> Option<i64> {
    let first = story.transcript.way_in + 1;
    match Vec::from_iter(story.acts.iter().filter(|act| act.at == first).map(|act| act.deed))[..] {
        [Deed::Does(Event::Picks(pick)), Deed::Counts, ..] => Some(pick),
        _ => None,
    }
}

/// The very end of a reply, which may have no words.
fn prompt(text: &str) -> String {
    line::shapes(&line::last_lines(text, 1)).pop().unwrap_or_default()
}
