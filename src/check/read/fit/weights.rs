//! What each thing costs a fit. The cheapest fit is believed, so only their order and sums matter.

pub type Cost = u32;

// Slots

/// A number that changes and means nothing. It is dearer than any ordinary move that explains it.
pub const NOISE: Cost = 3;
/// Most pictures are decoration.
pub const IDLE_PICTURE: Cost = 2;
/// A sentence that means nothing. Against `MISS`, one keeps a meaning only if it is nearly always true.
pub const IDLE_WORDS: Cost = 1;
/// A number that is worked out from a count, as one less than the pile is. Otherwise it could be the count.
pub const DERIVED: Cost = 1;
/// A die that may be either side's. Against `MISS`, words that are one side's seven times in eight stay so.
pub const VAGUE: Cost = 1;
/// A token that is untrue. Against `NOISE`, a slot keeps its meaning while it is right four times in
/// seven, so a miscount is not explained away.
pub const MISS: Cost = 7;
/// In place of `MISS`, when a count's meaning is chosen. Unlike a small move, it is never right by chance half the time.
pub const MISCOUNT: Cost = 5;
/// For a slot's first miss, so that a few chance matches accuse nobody.
pub const FIRST_MISS: Cost = 6;
/// Noise in a slot whose English plainly names what no other slot tells. It is above `MISS` and a move,
/// or a count that is wrong in every round would be called noise.
pub const NOISE_AGAINST_WORDS: Cost = 13;
/// An answer that does nothing is one more thing left unexplained.
pub const PAUSE: Cost = 1;
/// Added where the question plainly asks for a move. Otherwise a second person could pass for a computer.
pub const PAUSE_AGAINST_WORDS: Cost = 4;
/// A question that is not yet known to ask for a move, or to be a pause. Most ask.
pub const UNKNOWN_QUESTION: Cost = 1;
pub const UNKNOWN_PAUSE: Cost = 2;
/// Courses that are this much dearer than the best are dropped. It keeps a refusal in the running.
pub const BEAM: Cost = REFUSES_LEGAL;
/// Fits that are this close to the best on the first games are tried on them all.
pub const CONTENDER: Cost = 10;
/// Fits that are this close to the best must agree on a fault. It is less than any fault costs.
pub const RIVAL: Cost = 3;

// Events

/// A move that is printed, that follows from two totals, or that nothing shows.
pub const TOLD_MOVE: Cost = 1;
pub const INFERRED_MOVE: Cost = 2;
pub const HIDDEN_MOVE: Cost = 4;
/// Added for a move that breaks the rules. With `TOLD_MOVE` it stays below `MISS`, so what is printed is believed.
pub const ILLEGAL: Cost = 3;
/// An invalid answer is more often refused than taken.
pub const TAKES_INVALID: Cost = 2;
/// A pause after too many were refused. It is above `TAKES_INVALID`, or the offer of another game could pass for one.
pub const PAUSES_AFTER_TOO_MANY: Cost = 3;
/// Some programs play the least or the most in its place.
pub const TAKES_ANOTHER: Cost = 5;
/// These are above `HIDDEN_MOVE`, so silence accuses nobody, and below `MISS`, so numbers can.
pub const REFUSES_LEGAL: Cost = 5;
/// Many games end at the last one, so that it may not be taken, and a limit may not have been found yet.
pub const MAY_REFUSE: Cost = 2;
pub const PASSES: Cost = 6;
pub const PLAYS_ON: Cost = 6;
pub const ENDS_EARLY: Cost = 6;
/// An `if` where a loop belongs passes the turn after a refusal.
pub const FORFEITS: Cost = 4;
/// Where it has been seen to. It is below `TAKES_INVALID`, which looks the same until the pile is shown.
pub const FORFEITS_AGAIN: Cost = 1;
/// Falling silent in mid-game, or pausing at the last one. It is above an ending that is told in words alone.
pub const BREAKS: Cost = 4;
pub const ENDS_IN_WORDS: Cost = 3;
/// Ending on an invalid answer is common.
pub const QUITS: Cost = 1;
/// With `ENDS_EARLY` it is above `MISS`, so a miscount is no new game.
pub const RESTARTS: Cost = 2;
/// Added for a new game that no number shows, which could otherwise excuse any ending.
pub const BEGINS_UNSHOWN: Cost = 3;
/// In its place, where no question came first either. With `RESTARTS` it is above `PLAYS_ON`.
pub const BEGINS_UNASKED: Cost = 5;
/// For each reply while the pile is not known, since a fit that knows it has risked more.
pub const UNKNOWN_PILE: Cost = 1;
/// In Pig, many games bank a person's turn unasked once it wins.
pub const IS_STOPPED: Cost = 3;
/// For each wrong score, where that is its slip. It is below `NOISE`, so such a score is no noise.
pub const MISBANKS: Cost = 1;
/// A computer's choice that is not the exercise's, or a hold of nothing that is refused. It only settles a tie, and so accuses nobody.
pub const OTHER_CHOICE: Cost = 1;
/// It is above a 1 for each side that nothing shows, after which all is as it was, too.
pub const IGNORES_A_ROLL: Cost = 2 * HIDDEN_MOVE + 1;
/// A question before a turn's first roll, where that is always unasked. It is above two `OTHER_CHOICE`s,
/// or the computer could be given the person's first die.
pub const ASKS_EARLY: Cost = 3;
/// A computer that holds at random may do so before it rolls. It is above a 1 that nothing shows.
pub const HOLDS_AT_ONCE: Cost = 5;

// Rules

/// Of two numbers that fall alike, the pile is the one that starts as the exercise does.
pub const OTHER_START: Cost = RIVAL + 1;
/// Each way in which play departs from a rule.
pub const DEPARTURE: Cost = 10;
/// What a program refuses says more of its limit than what its computer takes.
pub const REFUSED_WITHIN: Cost = 2 * DEPARTURE;
/// A rule other than the exercise's. One departure is a slip, and two are another game.
pub const NOT_AS_GIVEN: Cost = 15;
/// A rule other than the program's own words give. It outweighs a slip by each side.
pub const NOT_AS_STATED: Cost = 25;
/// A rule that the computer's moves do not bear out. With a departure, it outweighs `NOT_AS_GIVEN`.
pub const NOT_AS_PLAYED: Cost = 6;
/// A slip that Pig's program makes every time. It is more than one miscount, which may be misread.
pub const SLIP: Cost = MISS + 1;
/// Added for each game of Pig that goes wrong, before a program is accused. It is less than a game's scores would cost as noise.
pub const SPOILT_GAME: Cost = 30;
/// For a goal of Pig that nothing states, where each game that departs from a goal costs 2.
pub const UNUSUAL_GOAL: Cost = 1;
/// The least of a few final scores is seldom the goal itself.
pub const ODD_GOAL: Cost = 12;
