//! The readings of Pig that are too weak to fail a program on.

use super::judging::Hearing;
use super::meaning::Meaning;
use super::moment::Seats;
use super::seeds::is_called_a_roll;
use crate::check::checklist::Check;
use crate::check::findings::Kind;
use crate::check::judge::charges::{Case, Charge};
use crate::check::read::fit::Slot;
use crate::check::read::vocabulary::is_plainly_the_persons_roll;
use crate::games::rules::Player;
use crate::text::counted;

/// One game in so many may be left unjudged.
const MOST_LOST: usize = 12;
const MOST_LOST_TO_LOTS: usize = 4;
const BARE_NUMBERS: &str =
    "Some numbers with no words beside them do not add up. Say in words what each number is.";
const UNSEEN_TURNS: &str = "Its turns could not be followed, since a number that may be a score was not understood. Print each side's rolls.";
const UNSEEN_DICE: &str =
    "Some of its rolls were not understood, so its scores could not be followed.";
const UNSEEN_CHOICES: &str = "It was not seen both to roll and to hold when it was told to. Name each answer in the question.";
const OTHER_KEYS: &str =
    "The answers that it names led to no game, and others led to none that adds up.";
const ONLY_ONCE: &str =
    "One game could not be followed from here, and no other went wrong in that way.";
const SELDOM: &str = "A few games could not be followed from here. Print each roll, and each side's score after its turn.";
const NO_GOAL: &str = "Its goal could not be told from where its games end. --goal gives it.";

fn rests_on_the_reading(charge: &&Charge) -> bool {
    let kinds = [Kind::WrongCount, Kind::TurnOrder, Kind::WrongWinner, Kind::Rules];
    !charge.is_a_warning && kinds.contains(&charge.kind)
}

pub fn accuses(case: &Case) -> bool {
    case.charges.iter().any(|charge| rests_on_the_reading(&charge))
}

fn is_a_departure(charge: &&Charge) -> bool {
    matches!(charge.kind, Kind::TurnOrder | Kind::WrongCount)
}

/// How many games go wrong in their turns or their counts.
fn departures(case: &Case) -> usize {
    case.charges.iter().filter(is_a_departure).count()
}

/// With a doubt in place of the charges that rest on a weak reading.
pub fn weighed(mut case: Case, mut hearing: Hearing) -> Case {
    // Where the computer's dice must be guessed, a guess now and then goes wrong.
    let (lost, games) = (departures(&case), hearing.fits.said.len());
    let is_guessed = MOST_LOST * lost <= games && !hearing.shows_the_rolls_of(Player::Two);
    // So do the dice that decide who starts, if they are taken for a turn.
    let is_in_the_opening = |it: &Charge| {
        let mut asked = hearing.runs[it.run].exchanges[..it.at].iter();
        !asked.any(|it| hearing.fits.best.hypothesis.game.keys.are_asked_for(&it.reply.text))
    };
    let are_lots = hearing.referee.seats.is_a_person(Player::One)
        && MOST_LOST_TO_LOTS * lost <= games
        && case.charges.iter().filter(is_a_departure).all(is_in_the_opening);
    if lost > 0 && (is_guessed || are_lots) {
        hearing = hearing.without_the_odd_games();
        case = hearing.case();
        case.notes.push(format!(
            "{} of {games} could not be followed to the end.",
            counted((games - hearing.stories.len()) as u64, "game")
        ));
    }
    let first = case.charges.iter().filter(rests_on_the_reading).min_by_key(|charge| charge.at);
    if let Some(&Charge { run, at, .. }) = first
        && let Some(message) = weakness(&case, &hearing)
    {
        case.doubt = Some(hearing.runs[run].finding_at(at, message));
        case.charges.retain(|charge| !rests_on_the_reading(&charge));
        case.notes.clear();
        [Check::Count, Check::TurnOrder].into_iter().for_each(|line| case.unsure(line));
    }
    case
}

fn weakness(case: &Case, hearing: &Hearing) -> Option<&'static str> {
    let fits = hearing.fits;
    let (departures, games) = (departures(case), fits.said.len());
    let counts_a_die = fits.slots_that_tell(Meaning::is_a_count).any(|it| it.range == (1, 6));
    let may_be_a_score = |it: &Slot| it.range.1 > 30 && (it.range.0 == 0 || !fits.shows_a_score());
    let shows_no_die = fits.slots_that_tell(|it| matches!(it, Meaning::Die(_))).next().is_none();
    let may_be_a_die = |it: &Slot| {
        !it.is_settled
            && !it.counts_up()
            && (is_called_a_roll(it) || shows_no_die && it.range == (1, 6))
    };
    let mut seconds_dice = fits.slots_that_tell(|it| it == Meaning::Die(Some(Player::Two)));
    let gives_a_die_away = hearing.referee.seats == Seats::AgainstTheComputer
        && seconds_dice.any(|it| is_plainly_the_persons_roll(&it.before));
    let is_guessed = !fits.shows_a_score() || !hearing.shows_the_rolls_of(Player::Two);
    match () {
        () if fits.miscounting().first().is_some_and(|&at| fits.slots.all[at].is_bare()) => {
            Some(BARE_NUMBERS)
        }
        () if case.has(Kind::TurnOrder) && fits.unread().any(may_be_a_score) => Some(UNSEEN_TURNS),
        () if fits.unread().any(may_be_a_die) || counts_a_die || gives_a_die_away => {
            Some(UNSEEN_DICE)
        }
        () if !hearing.has_seen_both_choices() => Some(UNSEEN_CHOICES),
        () if fits.best.hypothesis.game.keys.are_against_its_words => Some(OTHER_KEYS),
        () if departures == 1 && games > 8 => Some(ONLY_ONCE),
        () if is_guessed && (1..games / 2).contains(&departures) => Some(SELDOM),
        () if departures == 0 && hearing.has_an_odd_goal() => Some(NO_GOAL),
        () => None,
    }
}
