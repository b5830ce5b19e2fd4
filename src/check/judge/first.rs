//! The words for who goes first, in a game against the computer.

use crate::games::rules::Player;

/// It follows `It`.
pub fn clause(first: Player) -> String {
    match first {
        Player::One => "lets you go first".to_owned(),
        Player::Two => "has the computer go first".to_owned(),
    }
}

/// What to say of a game in which the other side starts.
pub fn is_not(first: Player) -> String {
    match first {
        Player::One => "The computer goes first, not you.".to_owned(),
        Player::Two => "You go first, not the computer.".to_owned(),
    }
}
