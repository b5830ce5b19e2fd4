//! Finding out the most that a move may take in this program, on both sides.

use super::game::GameRun;
use super::known::{KnownProgram, Limit, Source};
use crate::check::dialogue::{Dice, Patience, Reply};
use crate::check::findings::Problem;
use crate::check::read::Reading;
use crate::games::dice::FairRng;

const LARGEST_TRIED: i64 = 31;
const LARGEST_GUESSED: i64 = 6;
const DRAWS_FOR_A_LARGE_PILE: usize = 6;
const DRAWS_FOR_ANOTHER_LIMIT: usize = 6;
const GAMES_TO_SEE_ITS_MOVES: u64 = 10;

/// The first pick that was not played as typed.
struct Refused {
    pick: i64,
    pile: i64,
    reply: Reply,
    /// Whether the computer moved after it, though not legally.
    was_answered: bool,
}

/// It is played by its own limit only if both sides keep to that. Otherwise the exercise's holds.
pub fn learn(known: &mut KnownProgram) -> Result<(), Problem> {
    let (given, stated) = (known.exercise.rules.most, known.wording.stated_limit);
    let (in_its_prompt, stated) = (stated.and_then(Reading::seen), stated.map(Reading::guess));
    let refused = first_refused(known)?;
    let accepted = refused.as_ref().map(|refused| refused.pick - 1);
    let most = match given.or(stated) {
        Some(most) if accepted == Some(most) => most,
        // A computer that goes wrong after a legal pick does not make that pick too large.
        Some(most)
            if given.or(in_its_prompt).is_some()
                && stated.is_none_or(|stated| stated == most)
                && refused
                    .as_ref()
                    .is_some_and(|refused| refused.was_answered && refused.pick <= most) =>
        {
            most
        }
        _ => {
            let computers = computers_largest(known)?;
            let own = match (accepted, in_its_prompt) {
                (Some(accepted), Some(named))
                    if computers == named || computers < named && named < accepted =>
                {
                    Some(named)
                }
                _ => accepted.or(in_its_prompt).or(stated.filter(|&stated| stated >= computers)),
            };
            let keeps_to = |own: &i64| {
                computers == *own
                    || (1..*own).contains(&computers) && stated == Some(*own) && Some(*own) < given
            };
            let guess = Some(computers).filter(|most| (2..=LARGEST_GUESSED).contains(most));
            own.filter(|own| given.is_none() || keeps_to(own)).or(given).or(guess).ok_or_else(|| {
                Problem::doubt("It took every pick that was tried, and names no limit. Give the limit, as in --take 1-3.")
            })?
        }
    };
    let source = match refused {
        _ if [given, in_its_prompt].contains(&Some(most)) => Source::Stated,
        _ if stated == Some(most) => Source::Tried,
        Some(Refused { pick, pile, .. }) if 2 * pick > pile => {
            return Err(Problem::doubt(
                "What it lets you take seems to depend on the pile, which cannot be checked. If it is fixed, give it, as in --take 1-3.",
            ));
        }
        Some(_) => Source::Tried,
        None => Source::Guessed,
    };
    known.limit = Limit { most, source };
    let reply = match refused {
        Some(refused) if refused.pick == most + 1 => {
            if source == Source::Tried && is_ever_played(known, refused.pick)? {
                return Err(Problem::doubt(
                    "What it lets you take changes from game to game, which cannot be checked.",
                ));
            }
            refused.reply
        }
        _ => {
            let too_many = (most + 1).to_string();
            known.new_game()?.dialogue.exchange(Some(&too_many), Patience::Short).clone()
        }
    };
    known.wording.learn_refusal(&reply);
    Ok(())
}

fn first_refused(known: &KnownProgram) -> Result<Option<Refused>, Problem> {
    for pick in 3..=LARGEST_TRIED {
        let mut game = known.new_game()?;
        // A pile that is drawn by lot may be too small to tell a limit by.
        for _ in 0..DRAWS_FOR_A_LARGE_PILE {
            if game.pile() < 2 * pick {
                game = known.new_game()?;
            }
        }
        let pile = game.pile();
        if pick >= pile || game.is_over() {
            break;
        }
        let is_played = is_played(&mut game, known, pick);
        // A computer that then overdraws says nothing of this pick, nor of larger ones.
        if game.heard.takes.first().is_some_and(|&take| take > pile - pick) && !game.heard.refuses {
            break;
        }
        if !is_played {
            return Ok(Some(Refused {
                pick,
                pile,
                was_answered: !game.heard.takes.is_empty(),
                reply: game.dialogue.last,
            }));
        }
    }
    Ok(None)
}

/// Whether the round adds up with the pick as it was typed.
fn is_played(game: &mut GameRun, known: &KnownProgram, pick: i64) -> bool {
    let Ok(outcome) = game.pick(pick) else { return false };
    let is_borne_out =
        !game.heard.piles.is_empty() || !known.wording.shows_the_pile() || game.is_over();
    is_borne_out
        && (outcome.take.and_then(Reading::seen).is_some() || game.is_over() && outcome.is_counted)
}

/// Whether a first pick that was refused is played in another game, as when the limit is drawn by lot.
fn is_ever_played(known: &KnownProgram, pick: i64) -> Result<bool, Problem> {
    for _ in (0..DRAWS_FOR_ANOTHER_LIMIT).filter(|_| known.program.dice() != Dice::None) {
        let mut game = known.new_game()?;
        if game.pile() > 2 * pick && is_played(&mut game, known, pick) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn computers_largest(known: &KnownProgram) -> Result<i64, Problem> {
    let mut largest = 0;
    for seed in 0..GAMES_TO_SEE_ITS_MOVES {
        let (mut game, mut rng) = (known.new_game()?, FairRng::new(seed, 0));
        while !game.is_over()
            && let Ok(outcome) = game.pick(game.pile().min(1 + i64::from(rng.below(2))))
        {
            largest = largest.max(outcome.take.and_then(Reading::seen).unwrap_or(0));
        }
    }
    Ok(largest)
}
