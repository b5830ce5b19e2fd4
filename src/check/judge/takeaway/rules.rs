//! The rules that a program was seen to play by, held against those that were given.

use std::mem;

use super::exercise::{Exercise, Rules, picks_in_words};
use super::legal::LegalGames;
use crate::check::checklist::Check;
use crate::check::findings::{Finding, Findings, Kind, Problem};
use crate::check::read::line;
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;
use crate::text::list;

/// Returns the rules to judge the rest by. A program that plays another game gets that one fault.
pub fn judge(games: &LegalGames, findings: &mut Findings) -> Result<Rules, Problem> {
    let given = games.known.exercise.rules;
    let own = own_rules(games);
    // After a miscount, it is not known who took the last one.
    let own = Rules { last: own.last.filter(|_| !findings.has(Kind::WrongCount)), ..own };
    let differences = differences(games, own);
    if let Some((_, evidence)) = differences.first() {
        let was_built = findings.observations.status(Check::Build).is_held();
        *findings = Findings { readings: mem::take(&mut findings.readings), ..Findings::default() };
        if was_built {
            findings.held(Check::Build);
        }
        findings.its_own_exercise = Some(command(own));
        let message: Vec<&str> = differences.iter().map(|(message, _)| message.as_str()).collect();
        return Err(Problem::Fault(Kind::Rules, evidence.saying(message.join(" "))));
    }
    if !games.endings.is_empty()
        && games.openings.iter().all(|(opening, _)| opening.pile.seen().is_some())
    {
        let is_seen = given.last.is_none_or(|last| own.last == Some(last));
        let is_the_same = given.start.is_none_or(|start| own.start == Some(start));
        if is_seen && is_the_same {
            findings.held(Check::Rules);
        }
    }
    let played = Rules { last: given.last.or(own.last), ..own };
    if (Rules { first: given.first, ..own }) != given
        || own.first != Some(given.first.unwrap_or(Player::One))
    {
        findings.readings.insert(0, described(games, played));
    }
    Ok(played)
}

fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

fn own_rules(games: &LegalGames) -> Rules {
    let openings = || games.openings.iter().map(|(opening, _)| *opening);
    let declared: Vec<Last> = games.endings.rules().into_iter().map(|(last, _)| last).collect();
    let commonest = declared
        .iter()
        .copied()
        .max_by_key(|last| declared.iter().filter(|other| *other == last).count());
    // With nothing declared, a few random moves could seem to go for either ending.
    let is_telling = !declared.is_empty() || !games.coverage.has_seen_chance();
    let played_for = played_for(games).filter(|_| is_telling);
    Rules {
        start: only(openings().map(|opening| opening.start())),
        most: Some(games.known.limit.most),
        last: only(declared.iter().copied()).or(played_for).or(commonest),
        first: only(openings().map(|opening| opening.first())),
    }
}

/// The ending that the computer goes for, whenever it can reach either.
fn played_for(games: &LegalGames) -> Option<Last> {
    let endgames =
        games.moves.keys().filter(|(pile, ..)| (2..=games.known.limit.most).contains(pile));
    let aim = |&(pile, _, take): &(i64, i64, i64)| {
        [Last::Wins, Last::Loses].get((pile - take) as usize).copied()
    };
    only(endgames.map(aim))?
}

fn differences<'a>(games: &'a LegalGames, own: Rules) -> Vec<(String, &'a Finding)> {
    let (given, most, mut found) = (games.known.exercise.rules, games.known.limit.most, Vec::new());
    let Some((_, first_game)) = games.openings.first() else { return found };
    let seen = || games.openings.iter().filter(|(opening, _)| opening.pile.seen().is_some());
    if let Some(start) = given.start {
        // It may have made a move that could not be read.
        let may_have_moved = |own: i64, evidence: &Finding| {
            let lines = evidence.lines.iter().map(|line| {
                Vec::from_iter(line::numbers(line).into_iter().map(|number| number.value))
            });
            let lines: Vec<Vec<i64>> = lines.collect();
            let is_told =
                !games.known.wording.announces_moves() || lines.contains(&vec![start - own]);
            (1..=most).contains(&(start - own)) && is_told && lines.concat().contains(&start)
        };
        let other = seen().find(|(opening, evidence)| {
            opening.start() != start && !may_have_moved(opening.start(), evidence)
        });
        found.extend(other.map(|(opening, evidence)| {
            (format!("It starts from {}, not {start}.", opening.start()), evidence)
        }));
    }
    if let Some(given) = given.most.filter(|&given| given != most) {
        found.push((
            format!("Both sides take {}, not {}.", picks_in_words(most), picks_in_words(given)),
            first_game,
        ));
    }
    let declared = games.endings.rules();
    if let Some(own) = own.last
        && declared.iter().all(|(last, _)| *last == own)
        && let Some((_, evidence)) = declared.first()
        && given.last.is_some_and(|given| given != own)
        && played_for(games) == Some(own)
    {
        let should = if own == Last::Wins { "lose" } else { "win" };
        found.push((
            format!("In its game the last one {own}, where it should {should}."),
            *evidence,
        ));
    }
    if let Some(first) = given.first {
        let message = if first == Player::One {
            "The computer goes first, not you."
        } else {
            "You go first, not the computer."
        };
        found.extend(
            seen()
                .find(|(opening, _)| opening.first() != first)
                .map(|(_, evidence)| (message.to_owned(), evidence)),
        );
    }
    found
}

fn described(games: &LegalGames, rules: Rules) -> String {
    let starts = || games.openings.iter().map(|(opening, _)| opening.start());
    let mut clauses = rules.clauses();
    if let (None, Some(least), Some(most)) = (rules.start, starts().min(), starts().max()) {
        clauses.insert(0, format!("starts from various piles ({least} to {most} were seen)"));
    }
    clauses.extend(rules.first.is_none().then(|| "lets either side go first".to_owned()));
    format!("It was played as a game that {}.", list(clauses, "and"))
}

fn command(own: Rules) -> String {
    let own = Rules { start: own.start.filter(|&start| start <= 100), first: None, ..own };
    let classic = [Exercise::TWENTY_THREE, Exercise::TWENTY_ONE]
        .into_iter()
        .find(|classic| classic.rules == own);
    classic.unwrap_or(Exercise::nim(own)).words()
}
