//! The rules that fit a program's games best, and how they differ from those that were given.

use std::collections::BTreeSet;

use super::exercise::{Exercise, Rules};
use super::limit::{LIMITS, Limit, NO_LIMIT};
use super::moment::Event;
use super::story::{Act, Deed, Story};
use crate::check::findings::Kind;
use crate::check::judge::charges::Charge;
use crate::check::judge::first;
use crate::check::read::fit::weights::{
    Cost, DEPARTURE, NOT_AS_GIVEN, NOT_AS_PLAYED, NOT_AS_STATED, REFUSED_WITHIN,
};
use crate::check::read::vocabulary;
use crate::games::opponent::Opponent;
use crate::games::rules::takeaway::Last;
use crate::text::list;

/// The cheapest of some rules, of which there may be several.
pub fn cheapest<T: Copy>(rules: impl IntoIterator<Item = T>, cost: impl Fn(T) -> Cost) -> Vec<T> {
    let costs: Vec<(T, Cost)> = rules.into_iter().map(|rule| (rule, cost(rule))).collect();
    let least = costs.iter().map(|(_, cost)| *cost).min();
    costs.into_iter().filter(|(_, cost)| Some(*cost) == least).map(|(rule, _)| rule).collect()
}

pub fn price(departures: impl IntoIterator<Item = (bool, Cost)>) -> Cost {
    departures.into_iter().filter(|(departs, _)| *departs).map(|(_, cost)| cost).sum()
}

pub fn limits(stories: &[Story], exercise: &Exercise) -> Vec<Limit> {
    let firsts = || stories.iter().filter(|story| !story.is_a_rematch);
    let mut moves: Vec<(Event, i64, Option<i64>)> = Vec::new();
    for seen in firsts().flat_map(sound_moves) {
        if !moves.contains(&seen) {
            moves.push(seen);
        }
    }
    let stated: Vec<(i64, i64)> = firsts().filter_map(Story::first_limit).collect();
    let says_half = stories.first().is_some_and(|story| {
        vocabulary::states_half(&story.transcript.printed(story.transcript.way_in))
    });
    let cost = |limit: Limit| {
        let any = |departs: fn(Event, i64, i64) -> bool| {
            moves.iter().any(|&(event, pile, stated)| departs(event, pile, limit.at(pile, stated)))
        };
        let is_as_stated =
            |&(most, pile): &(i64, i64)| limit.at(pile, Some(most)).min(pile) == most.min(pile);
        let outdoes = any(|event, _, most| matches!(event, Event::Takes(take, _) if take > most));
        let reaches = any(|event, _, most| matches!(event, Event::Takes(take, _) if take == most));
        let refused = moves.iter().filter_map(|&(event, pile, stated)| {
            refused_within(event, pile, limit.at(pile, stated))
        });
        let refused = BTreeSet::from_iter(refused);
        price([
            (any(|event, _, most| matches!(event, Event::Picks(pick) if pick > most)), DEPARTURE),
            (outdoes, DEPARTURE),
            (!refused.is_empty(), REFUSED_WITHIN),
            // A slip in a comparison refuses one pick. More show that the limit was misread.
            (refused.len() > 1, REFUSED_WITHIN),
            (outdoes || !reaches, NOT_AS_PLAYED),
            (
                if says_half { !limit.is_half() } else { !stated.iter().all(is_as_stated) },
                NOT_AS_STATED,
            ),
            (exercise.rules.limit.is_some_and(|given| limit != given), NOT_AS_GIVEN),
        ])
    };
    // These fit so much that they are only believed where the program states them.
    let differs = stated.iter().any(|(most, _)| *most != stated[0].0);
    let states =
        |limit: &Limit| stated.iter().all(|&(most, pile)| most == limit.at(pile, Some(most)));
    let own = [Limit::Half, Limit::HalfRoundedUp, Limit::AsStated].into_iter().find(states);
    let limits = cheapest(LIMITS.map(Limit::UpTo).chain([NO_LIMIT, Limit::Half]), cost);
    own.filter(|&own| differs && cost(own) < cost(limits[0])).map_or(limits, |own| vec![own])
}

/// The events that say something of the limit, each with its pile and the limit that was stated.
fn sound_moves(story: &Story) -> impl Iterator<Item = (Event, i64, Option<i64>)> {
    let is_sound = |(_, act): &(usize, &Act)| {
        let is_possible = act.amount().is_none_or(|amount| (1..=act.pile).contains(&amount));
        is_possible && !matches!(act.deed, Deed::Miscounts(..) | Deed::Does(Event::Passes))
    };
    let sound = story.acts.iter().enumerate().take_while(is_sound);
    sound.filter(|(_, act)| act.is_sure && !may_be_the_last_pick(act, story)).filter_map(
        |(at, act)| {
            let was_shown = story.acts[..at].iter().any(|it| it.deed == Deed::Counts);
            let taken = story.acts.get(at + 1).map_or(0, |next| act.pile - next.pile);
            let event = match act.deed {
                // One that is cut down to the limit was no more allowed than one that is refused.
                Deed::Does(Event::Picks(pick)) if was_shown && (2..pick).contains(&taken) => {
                    Event::Refuses(Some(pick))
                }
                Deed::Does(event) => event,
                _ => return None,
            };
            Some((event, act.pile, story.stated))
        },
    )
}

fn refused_within(event: Event, pile: i64, most: i64) -> Option<i64> {
    let Event::Refuses(pick) = event else { return None };
    pick.filter(|pick| (1..=most.min(pile - 1)).contains(pick))
}

/// A pick that ends the game looks just like a refusal that does.
fn may_be_the_last_pick(act: &Act, story: &Story) -> bool {
    let quits = |it: &Act| it.at == act.at && it.deed == Deed::Does(Event::Quits);
    matches!(act.deed, Deed::Does(Event::Refuses(Some(pick))) if act.pile - pick <= 1)
        && story.acts.iter().any(quits)
}

pub fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

/// One charge for all the ways in which its rules are not the exercise's.
pub fn differences(stories: &[&Story], own: Rules, limit: Limit, given: Rules) -> Option<Charge> {
    let mut found: Vec<(&Story, String)> = Vec::new();
    if let Some(given) = given.start {
        let start = |story: &Story| story.start.filter(|&start| start != given);
        let other = stories.iter().find_map(|&story| Some((story, start(story)?)));
        found.extend(
            other.map(|(story, own)| (story, format!("It starts from {own}, not {given}."))),
        );
    }
    if let Some(given) = given.limit.filter(|&given| Some(given) != own.limit) {
        let own = limit.in_words();
        found.push((stories.first()?, format!("Both sides take {own}, not {}.", given.in_words())));
    }
    if let Some((given, own)) = given.last.zip(own.last).filter(|(given, own)| given != own) {
        let should = if given == Last::Wins { "win" } else { "lose" };
        found.push((
            stories.first()?,
            format!("In its game the last one {own}, where it should {should}."),
        ));
    }
    if let Some(given) = given.first {
        let other = stories.iter().find(|story| story.first != given);
        found.extend(other.map(|&story| (story, first::is_not(given))));
    }
    let story = found.first()?.0;
    let message = found.into_iter().map(|(_, message)| message).collect::<Vec<_>>().join(" ");
    Some(Charge::new(Kind::Rules, (story.run, story.transcript.way_in), message))
}

pub fn described(stories: &[&Story], rules: Rules, limits: &[Limit], is_for_two: bool) -> String {
    let starts = || stories.iter().filter_map(|story| story.start);
    let mut clauses = rules.clauses();
    if let (None, [limit]) = (rules.limit, limits) {
        clauses.insert(usize::from(rules.start.is_some()), format!("takes {}", limit.in_words()));
    }
    if let (None, Some(least), Some(most)) = (rules.start, starts().min(), starts().max()) {
        clauses.insert(0, format!("starts from various piles ({least} to {most} were seen)"));
    }
    let sides = if is_for_two { "is for two people" } else { "lets either side go first" };
    clauses.extend(rules.first.is_none().then(|| sides.to_owned()));
    format!("It was played as a game that {}.", list(clauses, "and"))
}

/// The words after `check` for a game with these rules.
pub fn command(own: Rules, is_for_two: bool) -> String {
    let own = Rules { start: own.start.filter(|&start| start <= 100), first: None, ..own };
    let classic = [Exercise::TWENTY_THREE, Exercise::TWENTY_ONE]
        .into_iter()
        .find(|classic| classic.rules == own);
    let exercise = classic.unwrap_or(Exercise::nim(own));
    let opponent = if is_for_two { Opponent::Human } else { exercise.opponent };
    Exercise { opponent, ..exercise }.with_its_flags()
}
