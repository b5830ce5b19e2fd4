//! Fitting a game to transcripts.
//!
//! A reply is a row of tokens, each in a [`Slot`]: the place that the words around it make. A
//! [`Hypothesis`] gives each slot a meaning, or calls it noise. [`Aligner`] finds the cheapest course
//! that a game can have taken under it, and [`learn`] gives each slot the meaning that is cheapest on
//! those courses, by turns until neither changes. All that they know of a game is the trait [`Game`].

mod align;
mod learn;
mod live;
mod places;
mod revise;
mod slot;
mod slots;
mod trend;
pub mod weights;

pub use align::{Aligner, Mark, Step};
pub use learn::{Fit, learn};
pub use live::{Live, Reader};
pub use places::place_of_a_question;
pub use revise::{Change, false_leads, revised};
pub use slot::{Form, Slot};
pub use slots::{Said, Slots, Token};
pub use trend::Trend;
use weights::Cost;

/// What may follow a moment, and how much it needs explaining.
pub type Next<Moment> = Vec<(Moment, Cost)>;

/// A game as a program may play it, rightly or wrongly.
pub trait Game: Copy + PartialEq {
    /// How things stand, and what has just happened. The default is before the first word.
    type Moment: Copy + PartialEq + Default;
    /// What a number stands for, or when a sentence is said.
    type Meaning: Copy + PartialEq;

    /// Of those that fit a slot equally well, the first is taken.
    fn meanings(self, slot: &Slot) -> Vec<Self::Meaning>;

    /// What a slot's words plainly say that it is.
    fn suggested(slot: &Slot) -> Option<Role<Self::Meaning>>;

    /// Whether it is what some words suggest, or that and more.
    fn bears_out(meaning: Self::Meaning, suggested: Self::Meaning) -> bool {
        meaning == suggested
    }

    /// Whether it tells of an event, so that the same words again tell of another.
    fn is_news(meaning: Self::Meaning) -> bool;

    /// Whether only one token can tell of each event, so that any other tells of another.
    fn is_told_once(_: Self::Meaning) -> bool {
        false
    }

    /// Whether words that name it may be doubted, where another slot tells it.
    fn needs_one_slot(_: Self::Meaning) -> bool {
        true
    }

    /// Whether it says less than another meaning, which is then preferred even if a few tokens miss it.
    fn is_vague(_: Self::Meaning) -> bool {
        false
    }

    /// Whether a token that fits as things are may also tell of what happens next.
    fn is_unfinished(self, _: Self::Moment) -> bool {
        false
    }

    /// Whether the turn has just gone to the wrong side.
    fn is_out_of_turn(moment: Self::Moment) -> bool;

    /// For each token, of a meaning that could pass for a plainer one.
    fn cost(meaning: Self::Meaning) -> Cost;

    /// Whether it is true at this moment, unless that cannot be told.
    fn shows(self, moment: Self::Moment, meaning: Self::Meaning, value: i64) -> Option<bool>;

    /// The moment as it would be if this were true.
    fn corrected(
        self,
        moment: Self::Moment,
        meaning: Self::Meaning,
        value: i64,
    ) -> Option<Self::Moment>;

    /// What an answer may do, at a moment that asks for a move.
    fn answered(self, moment: Self::Moment, answer: &str, next: &mut Next<Self::Moment>);

    /// The moment after an answer that is no move.
    fn resumed(moment: Self::Moment) -> Self::Moment {
        moment
    }

    /// What may happen unasked, before the program prints `told`.
    fn goes_on(
        self,
        moment: Self::Moment,
        told: Option<(Self::Meaning, i64)>,
        next: &mut Next<Self::Moment>,
    );

    /// Whether a reply can end at this moment, in that way.
    fn rests(self, moment: Self::Moment, rest: Rest) -> Option<Cost>;

    /// Fills in an earlier moment with what a later one has shown.
    fn in_hindsight(earlier: Self::Moment, _later: Self::Moment) -> Self::Moment {
        earlier
    }
}

/// How a reply ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rest {
    /// It waits for a move.
    Asks,
    /// It waits for an answer that is no move, as to `Press Enter` or to a menu.
    Pauses,
    Exits,
    /// It crashes or hangs.
    Breaks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role<Meaning> {
    Noise,
    Tells(Meaning),
    /// A question, which ends replies in this way.
    Ends(Rest),
}

impl<Meaning: Copy> Role<Meaning> {
    pub fn tells(self, is_it: impl Fn(Meaning) -> bool) -> bool {
        matches!(self, Self::Tells(meaning) if is_it(meaning))
    }
}

#[derive(Clone, PartialEq)]
pub struct Hypothesis<G: Game> {
    pub game: G,
    /// One for each slot.
    pub roles: Vec<Role<G::Meaning>>,
    /// The slots that keep their roles, whatever they may seem to follow.
    pinned: Vec<usize>,
}

impl<G: Game> Hypothesis<G> {
    pub fn new(game: G, roles: Vec<Role<G::Meaning>>) -> Self {
        Self { game, roles, pinned: Vec::new() }
    }

    /// With the roles that the words suggest.
    pub fn plain(game: G, slots: &Slots) -> Self {
        Self::new(game, slots.all.iter().map(Self::plain_role).collect())
    }

    pub fn with_the_game(&self, game: G) -> Self {
        Self { game, ..self.clone() }
    }

    pub fn pin(&mut self, slot: usize, role: Role<G::Meaning>) {
        self.roles[slot] = role;
        self.pinned.push(slot);
    }

    pub fn is_pinned(&self, slot: usize) -> bool {
        self.pinned.contains(&slot)
    }

    /// Gives the slots that are new to it what their words suggest.
    pub fn cover(&mut self, slots: &Slots) {
        let new = &slots.all[self.roles.len()..];
        self.roles.extend(new.iter().map(Self::plain_role));
    }

    /// Forgets what it has learnt of sentences and questions, which a few runs can get wrong for good.
    pub fn without_its_words(
        mut self,
        slots: &Slots,
        is_kept: fn(Role<G::Meaning>) -> bool,
    ) -> Self {
        for (role, slot) in self.roles.iter_mut().zip(&slots.all) {
            if !slot.form.has_a_value() && !is_kept(*role) {
                *role = Self::plain_role(slot);
            }
        }
        self
    }

    fn plain_role(slot: &Slot) -> Role<G::Meaning> {
        let settled =
            if slot.form == Form::Question { Role::Ends(Rest::Pauses) } else { Role::Noise };
        let role = slot.is_settled.then_some(settled);
        role.or_else(|| G::suggested(slot)).unwrap_or(Role::Noise)
    }
}
