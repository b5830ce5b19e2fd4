//! Holding the computer's moves against the rule that it should follow.

use std::collections::HashMap;

use super::exercise::{Exercise, Rules};
use super::rules::only;
use super::story::Story;
use crate::check::checklist::Check;
use crate::check::findings::Kind;
use crate::check::judge::charges::{Case, Charge};
use crate::check::replay::game_after;
use crate::games::opponent::{Bot, Opponent};
use crate::games::rules::takeaway::Last;
use crate::games::solve::takeaway::Solution;
use crate::text::list;

/// A legal move of the computer's that was seen.
pub struct Take<'a> {
    pub story: &'a Story<'a>,
    pub index: usize,
    pub pile: i64,
    pub amount: i64,
}

/// The ending that the computer goes for, whenever it can reach either.
pub fn played_for(takes: &[Take], most: i64) -> Option<Last> {
    let endgames = takes.iter().filter(|take| (2..=most).contains(&take.pile));
    only(
        endgames
            .map(|take| [Last::Wins, Last::Loses].get((take.pile - take.amount) as usize).copied()),
    )?
}

pub fn judge(takes: &[Take], rules: Rules, exercise: &Exercise, case: &mut Case) {
    if !exercise.has_a_strategy() {
        return;
    }
    let mut known = HashMap::new();
    for take @ &Take { story, index, pile, amount } in takes {
        let rules = Rules { start: story.start, ..rules };
        let bot = match exercise.opponent_under(rules) {
            Ok(Opponent::Computer(bot)) => bot,
            Ok(Opponent::Human) => return,
            Err(why) => {
                return case.notes.push(format!("The computer's strategy was not judged: {why}."));
            }
        };
        let spot = (pile, story.moves(index).last().copied());
        match &known.entry(spot).or_insert_with(|| allowed(bot, rules, take).unwrap_or_default())[..]
        {
            [] => {}
            allowed if allowed.contains(&amount) => case.held(Check::Strategy),
            allowed => {
                let beatable =
                    if bot == Bot::Perfect { "The computer can be beaten. " } else { "" };
                let message = format!(
                    "{beatable}With {} left, the computer took {amount}. It should take {}, and leave you {}.",
                    exercise.sticks(pile),
                    list(allowed, "or"),
                    pile - allowed[0]
                );
                let at = story.acts[index].at;
                case.charges.push(Charge {
                    replay: story.replay(at),
                    ..Charge::new(Kind::Strategy, (story.run, at), message)
                });
            }
        }
    }
}

/// What `bot` may take in place of a move, unless any legal move would do.
fn allowed(bot: Bot, rules: Rules, Take { story, index, .. }: &Take) -> Option<Vec<i64>> {
    let rules = rules.of_a_game()?;
    let game = game_after(rules, story.first, &story.moves(*index))?;
    let (solution, choices) = (Solution::new(rules), game.legal_moves().count());
    let chosen = (0..choices as u32)
        .filter_map(|draw| bot.choose(&game, &solution, |choices| draw % choices));
    let mut allowed: Vec<i64> = chosen.map(|chosen| chosen.take as i64).collect();
    allowed.dedup();
    let is_lost_anyway = bot == Bot::Perfect && !solution.mover_wins(game.heaps());
    (allowed.len() < choices && !is_lost_anyway).then_some(allowed)
}
