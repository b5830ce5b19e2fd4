//! Judging when a computer rolls, and when it holds.

use super::exercise::Exercise;
use super::lapse::Referee;
use super::moment::{Event, Moment};
use super::story::{Act, Deed, Story};
use crate::check::checklist::Check;
use crate::check::findings::Kind;
use crate::check::judge::charges::Case;
use crate::games::opponent::Strategy;
use crate::games::rules::pig::{Choice, Goal};
use crate::games::solve::pig::Solution;

/// So many holds show a habit.
const ENOUGH_HOLDS: usize = 30;

/// Each game comes with how many of its acts came before any fault.
pub fn judge(referee: Referee, games: &[(&Story, usize)], exercise: &Exercise, case: &mut Case) {
    let choice = |act: &Act| {
        let is_in_play = act.before.scores.iter().all(|score| (0..referee.goal).contains(score));
        (is_in_play && act.before.total >= 0 && !referee.seats.is_a_person(act.before.mover))
            .then_some(())?;
        match act.deed {
            Deed::Does(Event::Holds) => Some((Choice::Hold, act.before)),
            // A sum of unseen dice was rolled from at least this total.
            Deed::Does(Event::Rolls(gain, _)) => Some((
                Choice::Roll,
                Moment { total: act.before.total + (gain - 6).max(0), ..act.before },
            )),
            _ => None,
        }
    };
    let choices = games.iter().flat_map(|&(story, sound)| {
        story.acts[..sound]
            .iter()
            .enumerate()
            .filter_map(move |(index, act)| Some((story, index, choice(act)?)))
    });
    let Some(strategy) = exercise.strategy() else {
        let short_of_the_goal =
            choices.map(|(.., choice)| choice).filter(|(_, at)| at.stake() < referee.goal);
        return case.readings.extend(habit(short_of_the_goal));
    };
    let solution = Solution::new(Goal::clamped(referee.goal as u64));
    let is_right = |(choice, at): (Choice, Moment)| {
        strategy.plan(&solution, at.score() as usize, at.other_score() as usize)(at.total as usize)
            == choice
    };
    let (right, wrong): (Vec<_>, Vec<_>) = choices.partition(|&(.., choice)| is_right(choice));
    right.iter().for_each(|_| case.held(Check::Strategy));
    if let Some((story, index, (choice, at))) = wrong.into_iter().min_by_key(|(_, index, _)| *index)
    {
        let did = if choice == Choice::Roll { "rolled again" } else { "held" };
        let rule = match (strategy, choice) {
            (_, Choice::Roll) if at.stake() >= referee.goal => {
                format!("Holding would have reached {}", referee.goal)
            }
            (Strategy::HoldAt(hold), Choice::Roll) => {
                format!("It should hold as soon as the total is {hold} or more")
            }
            (Strategy::HoldAt(hold), Choice::Hold) => {
                format!("It should roll until the total is {hold}")
            }
            _ => format!("One that {} would not", strategy.in_words()),
        };
        let name = referee.name(at.mover);
        let message = format!(
            "With a score of {} and a turn total of {}, {name} {did}. {rule}.",
            at.score(),
            at.total
        );
        case.charges.push(referee.charge(story, index, Kind::Strategy, message));
    }
}

fn habit(choices: impl Iterator<Item = (Choice, Moment)>) -> Option<String> {
    let (holds, rolls): (Vec<_>, Vec<_>) = choices.partition(|(choice, _)| *choice == Choice::Hold);
    let least_held = holds.iter().map(|(_, at)| at.total).min()?;
    let most_rolled = rolls.iter().map(|(_, at)| at.total).max()?;
    (most_rolled + 1 == least_held && holds.len() >= ENOUGH_HOLDS)
        .then(|| format!("Short of the goal, its computer holds at {least_held}."))
}
