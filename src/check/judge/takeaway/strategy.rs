//! Holding the computer's moves against the rule that it should follow.

use super::exercise::Rules;
use super::legal::{ComputerMove, LegalGames};
use crate::check::checklist::Check;
use crate::check::findings::{Findings, Kind};
use crate::check::replay::game_after;
use crate::games::opponent::{Bot, BotName};
use crate::games::rules::takeaway::Last;
use crate::games::solve::takeaway::Solution;
use crate::text::list;

pub fn judge(games: &LegalGames, last: Option<Last>, findings: &mut Findings) {
    let (exercise, most) = (games.known.exercise, games.known.limit.most);
    if exercise.opponent == BotName::Bot(Bot::Random) {
        return;
    }
    for (&(pile, _, take), seen) in &games.moves {
        let rules =
            Rules { start: Some(seen.opening.start()), most: Some(most), last, first: None };
        let bot = match exercise.bot(rules) {
            Ok(bot) => bot,
            Err(why) => {
                return findings
                    .notes
                    .push(format!("The computer's strategy was not judged: {why}."));
            }
        };
        match &allowed(bot, rules, seen).unwrap_or_default()[..] {
            [] => {}
            allowed if allowed.contains(&take) => {
                (0..seen.times).for_each(|_| findings.held(Check::Strategy))
            }
            allowed => {
                let beatable =
                    if bot == Bot::Perfect { "The computer can be beaten. " } else { "" };
                let message = format!(
                    "{beatable}With {} left, the computer took {take}. It should take {}, and leave you {}.",
                    exercise.sticks(pile),
                    list(allowed, "or"),
                    pile - allowed[0]
                );
                findings.fault(Kind::Strategy, seen.evidence.saying(message));
            }
        }
    }
}

/// What `bot` may take in place of the last move, unless any legal move would do.
fn allowed(bot: Bot, rules: Rules, seen: &ComputerMove) -> Option<Vec<i64>> {
    let rules = rules.of_a_game()?;
    let game = game_after(rules, seen.opening.first(), seen.takes.split_last()?.1)?;
    let (solution, choices) = (Solution::new(rules), game.legal_moves().count());
    let chosen = (0..choices as u32)
        .filter_map(|draw| bot.choose(&game, &solution, |choices| draw % choices));
    let mut allowed: Vec<i64> = chosen.map(|chosen| chosen.take as i64).collect();
    allowed.dedup();
    let is_lost_anyway = bot == Bot::Perfect && !solution.mover_wins(game.heaps());
    (allowed.len() < choices && !is_lost_anyway).then_some(allowed)
}
