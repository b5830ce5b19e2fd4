//! Judging how games end, and what follows.

use std::borrow::Cow;
use std::collections::HashMap;

use lazy_regex::regex;
use strum::VariantArray;

use super::exercise::Exercise;
use super::limit::Limit;
use super::moment::Event;
use super::rules::{cheapest, only, price};
use super::story::{Deed, Story};
use crate::check::checklist::Check;
use crate::check::dialogue::State;
use crate::check::findings::Kind;
use crate::check::judge::charges::{Case, Charge};
use crate::check::read::fit::weights::{DEPARTURE, NOT_AS_GIVEN, NOT_AS_PLAYED, NOT_AS_STATED};
use crate::check::read::line;
use crate::check::read::vocabulary;
use crate::check::read::vocabulary::winner::{self, Claim, Names};
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;

pub struct Ending<'a> {
    story: &'a Story<'a>,
    at: usize,
    /// Who took the last one, or must, unless the game was called before.
    last_taker: Option<Player>,
    /// Who was to move, if the game was called before.
    mover: Player,
    left: Option<i64>,
    is_taken: bool,
    /// Whether a fault came before it. Its words then need not be right, but must name somebody.
    is_spoilt: bool,
    words: String,
    /// Between two people, lots may be drawn for who is first.
    opening: Option<Vec<String>>,
    declared: Option<Claim>,
}

impl<'a> Ending<'a> {
    pub fn of(story: &'a Story, is_spoilt: bool, names: &Names) -> Option<Self> {
        let end = story.acts.iter().find(|act| act.deed == Deed::Does(Event::Ends));
        let emptying =
            story.acts.iter().find(|act| act.amount().is_some_and(|amount| amount >= act.pile));
        // One that waits after its last pick may not have spoken yet.
        let at = story.transcript.end();
        if story.is_speechless_at(at) && end.is_none_or(|end| end.at == at) {
            return None;
        }
        let last = story.acts.last();
        let decisive =
            emptying.or(end).or(last.filter(|act| act.pile == 1 && !story.closing.is_empty()))?;
        let last_taker = Some(decisive.mover)
            .filter(|_| decisive.is_sure && (emptying.is_some() || decisive.pile == 1));
        let declared = names.declared(&story.closing.join("\n"));
        let (at, is_taken) = (end.unwrap_or(decisive).at, emptying.is_some());
        Some(Self {
            story,
            at,
            last_taker,
            mover: decisive.mover,
            left: decisive.is_sure.then_some(decisive.pile),
            is_taken,
            is_spoilt,
            words: story.closing.join(" "),
            opening: names.are_both_people.then(|| story.opening()),
            declared,
        })
    }

    /// The rule under which its words are right.
    fn rule(&self) -> Option<Last> {
        let is_the_winner = self.declared?.winner == self.last_taker.filter(|_| !self.is_spoilt)?;
        Some(if is_the_winner { Last::Wins } else { Last::Loses })
    }

    /// Its words, without the numbers that are too large to stand for a side, such as a count of moves.
    fn gist(&self) -> Cow<'_, str> {
        regex!(r"\d\d+|[3-9]").replace_all(&self.words, "#")
    }

    /// Not in words that cannot be decoded, nor by a name that was given to both.
    fn could_tell_them_apart(&self) -> bool {
        let answers = self.story.transcript.answers(self.story.transcript.way_in);
        let is_boths = |word: &str| answers.iter().filter(|it| *it == word).count() > 1;
        let mut words = self.words.split(|c: char| !c.is_alphanumeric());
        !self.words.contains(char::REPLACEMENT_CHARACTER)
            && !words.any(|word| !word.is_empty() && is_boths(word))
    }

    /// Whether it waits at a question that follows no verdict, though that side's other games get one.
    /// The question may then be a refusal of the last pick.
    fn may_be_unfinished(&self, all: &[Self]) -> bool {
        let question = |it: &Self| line::question(&it.story.transcript.last().text);
        let mut spoken = all.iter().filter(|it| !it.words.is_empty());
        self.story.transcript.last().waits()
            && spoken.clone().any(|it| it.last_taker == self.last_taker)
            && spoken.all(|it| question(it) != question(self))
    }

    /// A verdict that also comes early in other games is not known for one. After a fault it may come at any time.
    fn is_silent(&self) -> bool {
        let run = self.story.transcript;
        let rules = line::shapes(&run.printed(run.way_in));
        let from = if self.is_spoilt { run.way_in + 1 } else { self.at };
        let said = run.exchanges[from..].iter().flat_map(|it| it.reply.text.lines());
        let mut outcomes = said.flat_map(line::sentences).filter(|it| winner::tells_an_outcome(it));
        self.words.is_empty()
            && (!self.is_spoilt || matches!(run.last().state, State::Exits | State::Waits))
            && outcomes.all(|it| rules.contains(&line::shape(it)))
    }

    fn charge(&self, kind: Kind, last: Option<Last>, names: &Names, what: &str) -> Charge {
        let name = |side| match (side, names.are_both_people) {
            (Player::One, false) => "you",
            (Player::Two, false) => "the computer",
            _ if side == self.story.first => "the first player",
            _ => "the second player",
        };
        let taker = self.last_taker.unwrap_or(Player::One);
        let winner = last.map(|last| if last == Last::Wins { taker } else { taker.other() });
        let outcome = winner.map(|winner| format!(", so {} won", name(winner))).unwrap_or_default();
        let deed = if self.is_taken { "was taken by" } else { "was left to" };
        let message = match self.left.filter(|_| self.last_taker.is_none()) {
            Some(left) => {
                format!("It ended with {left} left, and {} to move. {what}", name(self.mover))
            }
            None => format!("The last one {deed} {}{outcome}. {what}", name(taker)),
        };
        Charge {
            replay: self.story.replay(self.at),
            ..Charge::new(kind, (self.story.run, self.at), message)
        }
    }
}

/// Whether they have the same words, whoever took the last one.
pub fn are_all_alike(endings: &[Ending]) -> bool {
    only(endings.iter().map(Ending::gist)).is_some()
        && Player::BOTH.iter().all(|&side| endings.iter().any(|it| it.last_taker == Some(side)))
}

/// Whether the last one wins or loses, if one of them fits better.
pub fn rule(
    endings: &[Ending],
    played_for: Option<Last>,
    opening: &str,
    exercise: &Exercise,
) -> Option<Last> {
    let is_other = |rule: Option<Last>, last| rule.is_some_and(|rule| rule != last);
    let stated = winner::stated_ending(opening);
    let is_declared = endings.iter().any(|ending| ending.rule().is_some());
    let cost = |last| {
        price([
            (endings.iter().any(|ending| is_other(ending.rule(), last)), DEPARTURE),
            (is_other(exercise.rules.last, last), NOT_AS_GIVEN),
            (is_other(stated, last), NOT_AS_STATED),
            (is_declared && is_other(played_for, last), NOT_AS_PLAYED),
        ])
    };
    only(cheapest(Last::VARIANTS.iter().copied(), cost).into_iter())
}

pub fn judge(
    endings: &[Ending],
    (limit, last): (Limit, Option<Last>),
    names: &Names,
    case: &mut Case,
) {
    let (mut unread, mut is_judged, mut is_in_doubt) = (None, false, false);
    let mut nameless = HashMap::new();
    for ending in endings.iter().filter(|ending| ending.last_taker.is_some()) {
        // The same words for a win and a loss are wrong in any language. `White` may be whoever starts.
        let is_said_of_both = |may_be_spoilt: bool| {
            endings.iter().any(|other| {
                other.last_taker == ending.last_taker.map(Player::other)
                    && (other.story.first, other.gist()) == (ending.story.first, ending.gist())
                    && other.opening == ending.opening
                    && ending.could_tell_them_apart()
                    && (may_be_spoilt || !other.is_spoilt && !ending.is_spoilt)
            })
        };
        // A farewell comes with the other side's verdict too.
        let is_only_a_farewell = |other: &Ending| {
            other.last_taker == ending.last_taker.map(Player::other)
                && other.declared.is_some()
                && !other.is_spoilt
                && ending.story.closing.iter().all(|it| other.story.closing.contains(it))
        };
        let names_nobody = *nameless
            .entry((&ending.words, &ending.opening, ending.story.first == Player::One))
            .or_insert_with(|| {
                vocabulary::names_nobody(&ending.words)
                    || !winner::tells_an_outcome(&ending.words)
                        && !ending.is_spoilt
                        && endings.iter().any(is_only_a_farewell)
                    || !names.may_name_somebody(&ending.words)
                        && is_said_of_both(true)
                        && !case.has(Kind::WrongCount)
            });
        let is_silent = ending.is_silent()
            && !ending.may_be_unfinished(endings)
            && !(ending.is_spoilt && case.has(Kind::WrongCount));
        let has_the_others_verdict = |other: &Ending| {
            other.last_taker == ending.last_taker.map(Player::other)
                && (other.story.first, &other.opening) == (ending.story.first, &ending.opening)
                && other.declared.is_some()
                && ending.words.contains(&other.words)
                && ending.words != other.words
        };
        let names_both = || {
            ending.declared.is_none()
                && !case.has(Kind::WrongCount)
                && endings.iter().any(has_the_others_verdict)
        };
        let is_plain = ending.declared.is_some_and(|it| it.is_plain);
        let charge = |kind, last, what| ending.charge(kind, last, names, what);
        match (ending.rule(), last) {
            _ if is_silent => {
                case.charges.push(charge(Kind::NoVerdict, None, "It never says who won."))
            }
            _ if names_nobody && !ending.words.is_empty() => case.charges.push(charge(
                Kind::NoVerdict,
                None,
                "Its closing words do not say who won.",
            )),
            _ if names_both() => {
                case.charges.push(charge(Kind::WrongWinner, None, "It says that each side won."))
            }
            _ if ending.is_spoilt => continue,
            (Some(rule), Some(last)) if rule == last => case.held(Check::Winner),
            (Some(_), Some(_)) if is_plain => {
                case.charges.push(charge(Kind::WrongWinner, last, "The program says the opposite."))
            }
            (Some(_), None) if is_plain => case.charges.push(charge(
                Kind::WrongWinner,
                None,
                "Whether that wins or loses is not the same in all its games.",
            )),
            _ if is_said_of_both(false) && !names.may_address_either(&ending.words) => {
                case.charges.push(charge(
                    Kind::WrongWinner,
                    None,
                    "It ends in the same words as when the other side does.",
                ))
            }
            (rule, _) => {
                is_in_doubt |= rule.is_some();
                unread = if rule.is_some() { Some(ending) } else { unread.or(Some(ending)) };
                continue;
            }
        }
        is_judged = true;
    }
    // Whoever is to move when a game is called can force the win.
    for ending in endings.iter().filter(|ending| ending.last_taker.is_none() && !ending.is_spoilt) {
        // After moves that were only guessed, so is whose turn it is.
        let Some(left) = ending.left else { continue };
        // The computer may have made a bad last move, and told of it in words alone.
        let is_a_person = names.are_both_people || ending.mover == Player::One;
        let wins_either_way = (2..=limit.at(left, ending.story.stated)).contains(&left);
        match ending.declared {
            Some(it) if it.winner == ending.mover => case.held(Check::Winner),
            Some(it) if it.is_plain && is_a_person && wins_either_way => {
                case.charges.push(ending.charge(
                    Kind::WrongWinner,
                    None,
                    names,
                    "That side could still win, and is said to have lost.",
                ))
            }
            _ => continue,
        }
        is_judged = true;
    }
    if is_in_doubt {
        case.unsure(Check::Winner);
    }
    let unread = unread.or(endings.iter().find(|ending| !ending.is_spoilt));
    if let Some(ending) =
        unread.filter(|_| !is_judged || is_in_doubt && !case.has(Kind::WrongWinner))
    {
        case.note_the_unread_verdict(&ending.words);
    }
}
