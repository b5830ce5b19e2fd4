//! Pig: the single turn that the simulation studies, and the race to a goal.

use super::Player;
use crate::text::Bounded;

/// The turn total at which a player stops rolling.
pub type Hold = Bounded<1, 100>;
pub type Goal = Bounded<2, 200>;

pub const USUAL_HOLD: Hold = Hold::clamped(20);
pub const USUAL_GOAL: Goal = Goal::clamped(100);

/// A face from 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Die(u8);

impl Die {
    pub const PIG: Self = Self(1);

    /// `number % 6 + 1`
    pub fn from_remainder(number: u32) -> Self {
        Self((number % 6 + 1) as u8)
    }

    pub fn pips(self) -> usize {
        self.0.into()
    }
}

/// Rolls on from `total` until a 1 or the hold value, and returns what the turn scores.
#[inline]
pub fn finish_turn(mut total: usize, hold: Hold, mut roll: impl FnMut() -> Die) -> usize {
    while total < hold.size() {
        match roll() {
            Die::PIG => return 0,
            die => total += die.pips(),
        }
    }
    total
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Choice {
    Roll,
    Hold,
}

/// A position as the player to move sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub mine: usize,
    pub theirs: usize,
    pub turn_total: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Rolled(Die),
    Held,
}

impl Event {
    pub fn choice(self) -> Choice {
        match self {
            Self::Rolled(_) => Choice::Roll,
            Self::Held => Choice::Hold,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub mover: Player,
    pub position: Position,
}

impl State {
    pub fn score(self, player: Player) -> usize {
        match player == self.mover {
            true => self.position.mine,
            false => self.position.theirs,
        }
    }

    pub fn after(mut self, event: Event) -> Self {
        let Position { mine, theirs, turn_total } = self.position;
        let banked = match event {
            Event::Held => turn_total,
            Event::Rolled(Die::PIG) => 0,
            Event::Rolled(die) => {
                self.position.turn_total += die.pips();
                return self;
            }
        };
        let position = Position { mine: theirs, theirs: mine + banked, turn_total: 0 };
        Self { mover: self.mover.other(), position }
    }
}

/// Why an event cannot happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Illegal {
    /// A turn starts with a roll.
    NothingToHold,
    GameOver,
}

/// One player's turn, finished or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turn {
    pub player: Player,
    pub dice: Vec<Die>,
    /// What the turn banked, once it has ended.
    pub banked: Option<usize>,
    /// The player's score after it.
    pub score: usize,
}

/// A game is its goal and its list of events, each with the state that it happened in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    goal: Goal,
    first: Player,
    events: Vec<(State, Event)>,
}

impl Game {
    pub fn new(goal: Goal, first: Player) -> Self {
        Self { goal, first, events: Vec::new() }
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn first(&self) -> Player {
        self.first
    }

    /// The game as it stood after its first `events` events.
    pub fn rewound(&self, events: usize) -> Self {
        Self { events: self.events.iter().copied().take(events).collect(), ..*self }
    }

    pub fn events(&self) -> &[(State, Event)] {
        &self.events
    }

    pub fn state(&self) -> State {
        let position = Position { mine: 0, theirs: 0, turn_total: 0 };
        let start = State { mover: self.first, position };
        self.events.last().map_or(start, |&(state, event)| state.after(event))
    }

    pub fn winner(&self) -> Option<Player> {
        let state = self.state();
        (state.position.theirs >= self.goal.size()).then(|| state.mover.other())
    }

    pub fn play(&mut self, event: Event) -> Result<(), Illegal> {
        let state = self.state();
        if self.winner().is_some() {
            return Err(Illegal::GameOver);
        }
        if event == Event::Held && state.position.turn_total == 0 {
            return Err(Illegal::NothingToHold);
        }
        self.events.push((state, event));
        Ok(())
    }

    pub fn turns(&self) -> Vec<Turn> {
        let summarise = |events: &[(State, Event)]| {
            let &(state, last) = events.last()?;
            let (player, after) = (state.mover, state.after(last));
            let die = |&(_, event): &(State, Event)| match event {
                Event::Rolled(die) => Some(die),
                Event::Held => None,
            };
            Some(Turn {
                player,
                dice: events.iter().filter_map(die).collect(),
                banked: (after.mover != player).then(|| after.score(player) - state.score(player)),
                score: after.score(player),
            })
        };
        let turns = self.events.chunk_by(|a, b| a.0.mover == b.0.mover);
        turns.filter_map(summarise).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolled(pips: u8) -> Event {
        Event::Rolled(Die(pips))
    }

    #[test]
    fn a_hold_at_20_turn_stops_at_20_or_at_a_one() {
        for (faces, score) in [(&[6, 6, 6, 2][..], 20), (&[6, 6, 5, 2, 6], 25), (&[6, 5, 1], 0)] {
            let mut dice = faces.iter();
            assert_eq!(finish_turn(0, USUAL_HOLD, || Die(*dice.next().unwrap())), score);
            assert_eq!(dice.next(), None);
        }
    }

    #[test]
    fn holding_banks_a_one_forfeits_and_the_goal_ends_the_game() {
        let mut game = Game::new(Goal::clamped(10), Player::One);
        assert_eq!(game.play(Event::Held), Err(Illegal::NothingToHold));
        for event in [rolled(4), Event::Held, rolled(6), rolled(1), rolled(6)] {
            game.play(event).unwrap();
        }
        assert_eq!(game.winner(), None, "points count only once they are banked");
        game.play(Event::Held).unwrap();
        assert_eq!(game.winner(), Some(Player::One));
        assert_eq!(game.play(rolled(2)), Err(Illegal::GameOver));
        let log: Vec<_> = game.turns().iter().map(|turn| (turn.banked, turn.score)).collect();
        assert_eq!(log, [(Some(4), 4), (Some(0), 0), (Some(6), 10)]);
    }
}
