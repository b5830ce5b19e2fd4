//! What the exercise asks of a program.

use super::limit::Limit;
use crate::check::assignment::REFUSES_A_LETTER;
use crate::check::checklist::Check;
use crate::check::judge::{first, rematch};
use crate::games::opponent::{Bot, BotName, Opponent};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{self, Heaps, Last};
use crate::text::{Refusal, counted, list};

const LEAST_PILE: usize = 5;
/// It asks nothing of a computer, nor that there is one.
const ANYONE: Opponent<BotName> = Opponent::Computer(BotName::Bot(Bot::Random));

/// The rules of a game with one pile, as far as they are given or known.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rules {
    pub start: Option<i64>,
    pub limit: Option<Limit>,
    pub last: Option<Last>,
    pub first: Option<Player>,
}

/// It is spelt as the word after `check`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Variant {
    #[strum(to_string = "23")]
    TwentyThree,
    #[strum(to_string = "21")]
    TwentyOne,
    #[strum(to_string = "nim")]
    Nim,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exercise {
    pub variant: Variant,
    pub noun: &'static str,
    /// What is given is enforced, and the rest is learnt.
    pub rules: Rules,
    pub opponent: Opponent<BotName>,
    /// Whether it stands for another mode of a program that was set as 23 or 21.
    pub is_a_side_mode: bool,
}

impl Rules {
    pub fn start_of(heaps: Heaps) -> Result<i64, Refusal> {
        let size = heaps.single().filter(|&size| size >= LEAST_PILE).map(|size| size as i64);
        size.ok_or_else(|| {
            Refusal::new(format!("only one pile, of {LEAST_PILE} or more, can be checked"))
        })
    }

    /// In the terms of the app's own games, if they are complete and the pile is not too large.
    pub fn of_a_game(self) -> Option<takeaway::Rules> {
        let heaps: Heaps = self.start?.to_string().parse().ok()?;
        Some(takeaway::Rules { heaps, amounts: self.limit?.amounts()?, last: self.last? })
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            start: self.start.or(other.start),
            limit: self.limit.or(other.limit),
            last: self.last.or(other.last),
            first: self.first.or(other.first),
        }
    }

    /// Those that are open, as in 23.
    pub fn or_usual(self) -> Self {
        self.or(Exercise::TWENTY_THREE.rules)
    }

    /// `starts from 23`, and so on for each rule that is known.
    pub fn clauses(self) -> Vec<String> {
        let last = |last| if last == Last::Wins { "win" } else { "lose" };
        let clauses = [
            self.start.map(|start| format!("starts from {start}")),
            self.limit.map(|limit| format!("takes {}", limit.in_words())),
            self.last.map(|rule| format!("has the last one {}", last(rule))),
            self.first.map(first::clause),
        ];
        clauses.into_iter().flatten().collect()
    }
}

impl Exercise {
    pub const TWENTY_THREE: Self =
        Self::classic(Variant::TwentyThree, "toothpick", (23, 3), Bot::Textbook);
    pub const TWENTY_ONE: Self =
        Self::classic(Variant::TwentyOne, "matchstick", (21, 4), Bot::Perfect);

    pub const NIM: Self = Self::nim(Rules { start: None, limit: None, last: None, first: None });

    const fn classic(
        variant: Variant,
        noun: &'static str,
        (start, most): (i64, i64),
        bot: Bot,
    ) -> Self {
        let rules = Rules {
            start: Some(start),
            limit: Some(Limit::UpTo(most)),
            last: Some(Last::Loses),
            first: None,
        };
        Self {
            variant,
            noun,
            is_a_side_mode: false,
            rules,
            opponent: Opponent::Computer(BotName::Bot(bot)),
        }
    }

    pub const fn nim(rules: Rules) -> Self {
        Self {
            variant: Variant::Nim,
            noun: "stick",
            is_a_side_mode: false,
            rules,
            opponent: ANYONE,
        }
    }

    /// Refuses an opponent that makes no sense under the rules.
    pub fn against(self, opponent: Option<Opponent<BotName>>) -> Result<Self, Refusal> {
        let exercise = Self { opponent: opponent.unwrap_or(self.opponent), ..self };
        exercise.opponent_under(self.rules.or_usual()).map(|_| exercise)
    }

    /// 23 and 21 set no rule for a computer that starts, but the game's own rules still hold.
    pub(super) fn in_another_mode(self) -> Self {
        if self.is_classic() {
            Self { noun: self.noun, is_a_side_mode: true, ..Self::nim(self.rules) }
        } else {
            self
        }
    }

    /// Some games end at the last one, so that it may not be taken. 23 and 21 only rule that out where the person starts.
    pub(super) fn may_keep_the_last(&self, first: Player) -> bool {
        self.rules.limit.is_none()
            || (self.is_classic() || self.is_a_side_mode) && first == Player::Two
    }

    pub(super) fn allows(&self, is_for_two: bool) -> bool {
        is_for_two == (self.opponent == Opponent::Human) || self.takes_anyone()
    }

    fn takes_anyone(&self) -> bool {
        self.opponent == ANYONE && !self.is_classic()
    }

    pub(super) fn has_a_strategy(&self) -> bool {
        ![ANYONE, Opponent::Human].contains(&self.opponent)
    }

    pub fn opponent_under(&self, rules: Rules) -> Result<Opponent<Bot>, Refusal> {
        let rules = rules
            .of_a_game()
            .ok_or_else(|| Refusal::new("the rules are not all known, or the pile is over 100"));
        self.opponent.under(rules?)
    }

    pub(super) fn with_its_flags(&self) -> String {
        let Rules { start, limit, last, first } =
            if self.is_classic() { Rules::default() } else { self.rules };
        let usual = [Self::TWENTY_THREE, Self::TWENTY_ONE, Self::nim(self.rules)];
        let is_usual = usual
            .iter()
            .any(|usual| usual.variant == self.variant && usual.opponent == self.opponent);
        let words = [
            Some(self.variant.to_string()),
            start.map(|start| format!("--heaps {start}")),
            limit.and_then(Limit::amounts).map(|take| format!("--take {take}")),
            last.map(|last| format!("--last {last}")),
            first.map(|first| format!("--first {first}")),
            self.opponent_under(self.rules.or_usual())
                .ok()
                .filter(|_| !is_usual)
                .map(|bot| format!("--opponent {bot}")),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn is_classic(&self) -> bool {
        self.variant != Variant::Nim
    }

    pub fn sticks(&self, count: i64) -> String {
        counted(count.unsigned_abs(), self.noun)
    }

    pub(super) fn lines(&self) -> Vec<(Check, String)> {
        let clauses = self.rules.clauses();
        let most = match self.rules.limit {
            Some(Limit::UpTo(most)) => most.to_string(),
            Some(Limit::Half) => "half of the pile".to_owned(),
            Some(Limit::HalfRoundedUp | Limit::AsStated) | None => "its limit".to_owned(),
        };
        let range = format!("It refuses a pick below 1 or above {most}, and asks again.");
        let bot = self.opponent_under(self.rules.or_usual()).ok().and_then(Opponent::computer);
        let strategy = match bot {
            Some(Bot::Perfect) => Some("The computer never misses a win.".to_owned()),
            Some(Bot::Textbook) => {
                Some("The computer leaves you the last one whenever it can.".to_owned())
            }
            Some(Bot::Random) | None => None,
            Some(other) => Some(format!("The computer keeps to the {other} rule.")),
        };
        let always = |check, words: &str| Some((check, words.to_owned()));
        let lines = [
            (!clauses.is_empty()).then(|| (Check::Rules, format!("It {}.", list(&clauses, "and")))),
            always(Check::LegalPicks, "It accepts a legal pick."),
            Some((Check::Range, range)),
            always(Check::Overdraw, "It refuses a pick of more than is left."),
            always(Check::TurnOrder, "The turn passes after a move, and not after a refusal.")
                .filter(|_| self.allows(true)),
            always(Check::ComputerMoves, "The computer answers a legal pick legally.")
                .filter(|_| self.allows(false)),
            strategy.map(|words| (Check::Strategy, words)),
            always(Check::Count, "It counts the pile rightly."),
            always(Check::Winner, "It names the right winner."),
            always(Check::Rematch, rematch::LINE),
            always(Check::Letter, REFUSES_A_LETTER),
        ];
        lines.into_iter().flatten().collect()
    }
}
