//! Judging who is said to have won a game of Pig.

use super::judging::Hearing;
use super::lapse::Account;
use super::story::Story;
use crate::check::checklist::Check;
use crate::check::findings::Kind;
use crate::check::judge::charges::{Case, Charge};
use crate::check::read::line;
use crate::check::read::vocabulary::winner;
use crate::text::capitalised;

impl Hearing<'_, '_> {
    pub fn judge_the_winners(&self, accounts: &[(&Story, Account)], case: &mut Case) {
        let (mut unread, mut doubted, mut is_read) = (None, None, false);
        // Last words that differ from game to game may name the winner, in a language that is not known.
        let last_words = |story: &Story| line::stems(&story.closing.join(" "));
        let vary = self.stories.windows(2).any(|pair| last_words(&pair[0]) != last_words(&pair[1]));
        let declared = |it: &Story| it.naming.declared(&it.closing.join("\n"), self.referee.seats);
        let named = Vec::from_iter(accounts.iter().map(|(it, _)| declared(it)));
        for ((story, account), declared) in accounts.iter().zip(&named) {
            let is_sound = account.lapse.is_none() && account.breakdown.is_none();
            let Some((winner, _)) = account.winner.filter(|_| is_sound) else { continue };
            if let Some(index) = account.last_turn {
                let message = self.referee.goes_on(winner, &story.acts[index])
                    + " The other side then had one more turn.";
                let charge = self.referee.charge(story, index, Kind::WrongWinner, message);
                // Some play that each side gets as many turns.
                case.charges.push(Charge { is_a_warning: self.exercise.goal.is_none(), ..charge });
                let scores = story.acts[story.acts.len() - 1].after.scores;
                // The last turn may then win, or draw.
                if scores[winner.other() as usize] >= scores[winner as usize] {
                    continue;
                }
            }
            let words = story.closing.join(" ");
            let at_the_end = |message: &str| {
                self.referee.charge(
                    story,
                    story.acts.len() - 1,
                    Kind::WrongWinner,
                    capitalised(message),
                )
            };
            match declared.filter(|_| self.referee.seats.has_two()) {
                Some(declared) if declared.winner != winner && !declared.is_plain => {
                    doubted = Some(words)
                }
                Some(declared) if declared.winner != winner => {
                    let message = format!(
                        "{} reached {} first. It says that the other won.",
                        self.referee.name(winner),
                        self.referee.goal
                    );
                    case.charges.push(at_the_end(&message));
                }
                // Its verdict is in a test for more than the goal, and its loop in one for less.
                None if words.is_empty()
                    && story.best_at_the_end() == Some(self.referee.goal)
                    && named.iter().flatten().any(|it| it.winner == winner) =>
                {
                    let message = format!(
                        "{} reached exactly {}, and it did not say who won, as it does past that.",
                        self.referee.name(winner),
                        self.referee.goal
                    );
                    case.charges.push(at_the_end(&message));
                }
                None if self.referee.seats.has_two()
                    && (winner::tells_an_outcome(&words) || vary && !words.is_empty()) =>
                {
                    unread = unread.or(Some(words))
                }
                declared => {
                    is_read |= declared.is_some();
                    case.held(Check::Winner);
                }
            }
        }
        if let Some(words) =
            doubted.or(unread.filter(|_| !is_read)).filter(|_| !case.has(Kind::WrongWinner))
        {
            case.unsure(Check::Winner);
            case.note_the_unread_verdict(&words);
        }
    }
}
