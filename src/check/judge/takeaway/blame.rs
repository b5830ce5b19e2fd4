//! Putting a game's first departure into words, and blaming it on the answer that caused it.

use super::lapse::{Account, Lapse, Referee};
use super::limit::Limit;
use super::meaning::Meaning;
use super::moment::Event;
use super::story::{Act, Deed};
use crate::check::checklist::Check;
use crate::check::dialogue::State;
use crate::check::findings::{Kind, Problem};
use crate::check::judge::charges::Charge;
use crate::check::read::fit::Rest;
use crate::check::read::line;
use crate::check::read::vocabulary::winner::{self, Names};
use crate::check::read::vocabulary::{question_to_anybody, sounds_like_a_refusal};
use crate::games::rules::Player;

const ASKS_ON: &str =
    "The last one was taken, and it asked for another pick. It should say who won, and stop.";

impl Referee<'_> {
    fn state(&self, act: Act) -> &State {
        &self.story.transcript.exchanges[act.at].reply.state
    }

    /// What follows an invalid answer is blamed on it, unless games without one `show_it_too`.
    pub fn charge(&self, account: &Account, show_it_too: bool) -> Option<Charge> {
        let (lapse, index) = account.lapse?;
        let act = self.story.acts[index];
        let charge = match account.probes.last() {
            Some(&(probe, line))
                if !show_it_too
                    || self.story.acts[probe].at == act.at && lapse != Lapse::Miscounts =>
            {
                self.after_an_invalid_answer(lapse, index, (self.story.acts[probe], line))
            }
            Some(_) => return None,
            None => self.in_legal_play(lapse, index)?,
        };
        Some(Charge { replay: self.story.replay(charge.at), ..charge })
    }

    fn after_an_invalid_answer(
        &self,
        lapse: Lapse,
        index: usize,
        (probe, line): (Act, Check),
    ) -> Charge {
        let (act, exchanges) = (self.story.acts[index], &self.story.transcript.exchanges);
        let pick = exchanges[probe.at].answer.as_deref().unwrap_or_default();
        let (kind, what, rule) = match (line, self.limit.fixed()) {
            (Check::Overdraw, _) => {
                let what =
                    format!("a pick of {pick} with only {} left", self.exercise.sticks(probe.pile));
                (Kind::Overdraw, what, "Nobody may take more than is left".to_owned())
            }
            (_, Some(_)) => (
                Kind::Range,
                format!("a pick of {pick}"),
                format!("Only {} may be taken", self.limit.in_words()),
            ),
            (_, None) if pick.starts_with(['0', '-']) => {
                (Kind::Range, format!("a pick of {pick}"), "A move takes at least 1".to_owned())
            }
            (_, None) => (
                Kind::Range,
                format!("a pick of {pick} from {}", probe.pile),
                format!("At most {} may be taken", self.most(probe)),
            ),
        };
        let fault = |kind, message: String| Charge {
            line,
            ..Charge::new(kind, (self.story.run, act.at), message)
        };
        let warning = |kind, message: String| Charge { is_a_warning: true, ..fault(kind, message) };
        let rest = &self.story.acts[index + 1..];
        let repeats_a_take =
            self.story.acts.iter().any(|it| it.at == act.at && it.deed == Deed::RepeatsATake);
        let has_computer_moved = repeats_a_take
            || rest.iter().take_while(|it| it.at == act.at).any(|it| it.amount().is_some());
        let is_over = self.story.end().is_some_and(|end| end.at == act.at)
            && !rest.iter().any(|it| it.at == act.at && it.deed == Deed::Rests(Rest::Asks))
            && !self.story.is_speechless_at(act.at);
        let objects = self.story.objects_at(act.at);
        let left = pick.parse().map(|pick: i64| probe.pile - pick);
        let shows_what_is_left =
            line::numbers(&exchanges[act.at].reply.text).iter().any(|it| Ok(it.value) == left);
        // A game may be forfeited for an invalid pick, but not won.
        let claim = Names::default().declared(&self.story.closing.join("\n"));
        let is_rewarded = !self.is_for_two && claim.is_some_and(|it| it.winner == Player::One);
        let has_a_verdict = (!objects || is_rewarded)
            && self.story.closing.iter().any(|it| self.verdicts.contains(it));
        let is_played_out =
            line == Check::Overdraw && (shows_what_is_left || has_a_verdict || repeats_a_take);
        // Silence after a refusal, unlike silence after a verdict, keeps no window open.
        let is_stuck = *self.state(act) == State::Hangs
            && !has_a_verdict
            && !self.story.closing.iter().any(|it| winner::tells_an_outcome(it));
        let lapse = if lapse == Lapse::Quits && is_stuck { Lapse::Breaks } else { lapse };
        match (lapse, self.state(act)) {
            (_, state) if line == Check::Letter => {
                let lapse = match (lapse, state) {
                    (Lapse::Breaks, State::Crashes(_)) => "crashes",
                    (_, State::Floods | State::Hangs) => "loops for ever",
                    (Lapse::Quits, _) => "ends the game",
                    _ => "does not simply ask again",
                };
                warning(
                    Kind::Letter,
                    format!(
                        "Given a letter, it {lapse}. It would be better to discard the line, and ask again."
                    ),
                )
            }
            (Lapse::Breaks, State::Crashes(cause)) => {
                fault(Kind::Crash, format!("After {what} it crashed: {cause}."))
            }
            (_, state) if lapse == Lapse::Breaks || *state == State::Floods && !is_played_out => {
                fault(
                    Kind::Hang,
                    format!(
                        "After {what} it never asks again. Read a new pick inside the loop that refuses the old one."
                    ),
                )
            }
            (Lapse::TakesInvalid | Lapse::Quits, state)
                if line == Check::Overdraw
                    && *state != State::Floods
                    && probe.pile == 1
                    && !has_computer_moved
                    && (is_over || lapse == Lapse::Quits) =>
            {
                warning(
                    kind,
                    format!(
                        "It ended the game on {what}. It would be better to refuse it, and ask again."
                    ),
                )
            }
            (Lapse::Quits, _) if !is_played_out => warning(
                Kind::Range,
                format!("It ended the game on {what}. It would be better to ask again."),
            ),
            (Lapse::RefusesLegal, _) => {
                let message = "After an invalid pick, it ignored the next answer, which was legal.";
                Charge {
                    line: Check::LegalPicks,
                    ..warning(Kind::RefusesLegal, message.to_owned())
                }
            }
            (Lapse::Passes, _) if self.is_for_two => fault(
                Kind::TurnOrder,
                format!(
                    "After {what} it was the other's turn. It should ask the same person again."
                ),
            ),
            (Lapse::Passes, _) => fault(
                kind,
                format!(
                    "After {what} the computer moved. It is still your turn, so it should ask again."
                ),
            ),
            _ if act.at == probe.at => {
                fault(kind, format!("It acted on {what}. {rule}: it should refuse, and ask again."))
            }
            _ => fault(
                kind,
                format!(
                    "It seemed to refuse {what}, but the game did not go on as if it had. {rule}, and the pile must stay as it was."
                ),
            ),
        }
    }

    fn in_legal_play(&self, lapse: Lapse, index: usize) -> Option<Charge> {
        let act = self.story.acts[index];
        let (left, amount) = (self.exercise.sticks(act.pile), act.amount().unwrap_or(0));
        let (kind, message) = match (lapse, act.deed) {
            (Lapse::RefusesLegal, Deed::Does(Event::Refuses(Some(pick)))) => {
                let all = if pick == act.pile { " Taking all that is left is legal." } else { "" };
                let [asked, reply] =
                    [act.at - 1, act.at].map(|at| &self.story.transcript.exchanges[at].reply.text);
                // A verdict leaves the pile as a refusal does, if play goes on with the last one still there.
                let plays_on = pick == act.pile
                    && winner::tells_an_outcome(reply)
                    && question_to_anybody(asked) == question_to_anybody(reply);
                let message = match plays_on {
                    true => format!(
                        "After a pick of {pick} with {left} left, it spoke of the outcome and asked for another pick. Taking all that is left should end the game."
                    ),
                    false if sounds_like_a_refusal(reply) => {
                        format!("It refused a pick of {pick} with {left} left.{all}")
                    }
                    false => {
                        format!("It refused or ignored a pick of {pick} with {left} left.{all}")
                    }
                };
                let charge = Charge::new(Kind::RefusesLegal, (self.story.run, act.at), message);
                let is_a_warning =
                    pick == act.pile && self.exercise.may_keep_the_last(self.story.first);
                return Some(Charge { is_a_warning, ..charge });
            }
            (Lapse::IllegalMove, _) => (
                Kind::ComputerIllegal,
                match self.most(act) {
                    _ if act.pile <= 0 => format!(
                        "The last one was taken, and the computer then took {amount}. The game should have ended."
                    ),
                    _ if amount > act.pile => {
                        format!("The computer took {amount} with only {left} left.")
                    }
                    most => format!(
                        "The computer took {amount} with {left} left. It must take {}.",
                        Limit::UpTo(most.min(act.pile)).in_words()
                    ),
                },
            ),
            (Lapse::Passes, Deed::Miscounts(_, second)) => {
                let first = self.story.told_take_before(index)?;
                let moves = format!("of {first} and {second}");
                (Kind::ComputerIllegal, format!("It told of two computer moves in a row, {moves}."))
            }
            (Lapse::Passes, _) if self.is_for_two => (
                Kind::TurnOrder,
                format!("The same person was asked twice in a row, with {left} left."),
            ),
            (Lapse::Passes, _) if act.mover == Player::Two => {
                (Kind::ComputerIllegal, format!("The computer skipped its turn, with {left} left."))
            }
            (Lapse::Passes, _) => {
                (Kind::ComputerIllegal, "The computer moved twice in a row.".to_owned())
            }
            (_, Deed::Miscounts(meaning, shown)) => {
                (Kind::WrongCount, self.miscount(index, meaning, shown))
            }
            (Lapse::AsksOn, _) => (Kind::NoVerdict, ASKS_ON.to_owned()),
            (Lapse::EndsEarly, _) => {
                let kind = if self.story.closing.iter().any(|it| winner::tells_an_outcome(it)) {
                    Kind::WrongWinner
                } else {
                    Kind::NoVerdict
                };
                (kind, format!("It ended the game with {left} left, before anyone had won."))
            }
            _ => {
                let Err(Problem::Fault(kind, finding)) =
                    Problem::unless_healthy(&self.story.transcript.up_to(act.at))
                else {
                    return None;
                };
                (kind, finding.message)
            }
        };
        let charge = Charge::new(kind, (self.story.run, act.at), message);
        Some(Charge { cuts_the_game_short: lapse == Lapse::EndsEarly, ..charge })
    }

    fn miscount(&self, index: usize, meaning: Meaning, shown: i64) -> String {
        let (acts, pile) = (&self.story.acts, self.story.acts[index].pile);
        let from = acts[..index]
            .iter()
            .rposition(|it| matches!(it.deed, Deed::Does(Event::Picks(_))))
            .unwrap_or(0);
        let round = acts[from..].iter().take_while(|it| it.at <= acts[index].at);
        let moves =
            round.enumerate().filter(|(at, _)| from + at < index || meaning == Meaning::Take);
        let told = |(_, act): (usize, &Act)| {
            let who = if act.is_an_answer() { "You" } else { "The computer" };
            Some(format!(
                "{who} took {} from {}, which leaves {}. ",
                act.amount()?,
                act.pile,
                act.pile - act.amount()?
            ))
        };
        let moves: String = moves.filter_map(told).collect();
        match meaning {
            Meaning::Take => format!("{moves}It says that the computer took {shown}."),
            Meaning::Gone => format!("{moves}It says that {shown} are gone."),
            _ if moves.is_empty() => format!("There are {pile} left. It shows {shown}."),
            _ => format!("{moves}It shows {shown}."),
        }
    }
}
