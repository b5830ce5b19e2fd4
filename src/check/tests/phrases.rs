//! Ways to word each part of a game, which the pretended students mix freely.
//!
//! `{p}` is the pile, `{d}` the pile drawn, `{s}` the start, `{m}` the most that may be taken,
//! `{w}` what the last one does, `{h}` the person's pick, `{c}` the computer's, and `{r}` the round.

pub const WELCOMES: &[&str] = &[
    "",
    "Welcome to the game of {s}!\n",
    "*** THE {s} GAME ***\nRules:\n1. There are {s} sticks.\n2. Take 1 to {m} on your turn.\n3. Whoever takes the last one {w}.\n",
    "You and the computer take turns. The computer picks 1-{m} too.\nIf you take the last stick, that {w} the game.\n",
    "==========\nJuego de los {s} palillos\n==========\n",
    "CS 101 Lab 5, version 2.0\nI bet you can't beat me!\n",
];

/// A question before the game, and the answer that gets past it. `*` is any answer.
pub const GATES: &[(&str, &str)] = &[
    ("Would you like to play {s}? (y/n) ", "y"),
    ("Press Enter to start...", "*"),
    ("What is your name? ", "*"),
    ("1. Play\n2. Rules\n3. Quit\nChoice: ", "1"),
    ("How many sticks should we start with? ", "{s}"),
    ("Möchtest du spielen? (j/n) ", "j"),
    ("Choose a level (easy/medium/hard): ", "easy"),
    ("Is a friend playing too? (y/n) ", "n"),
    ("Кто первый? 1 - машина, 2 - вы: ", "2"),
    ("[1] Regeln  [2] Ende  [3] Spielen\n> ", "3"),
    ("Against a friend (1) or me (2)? Which do you take? ", "2"),
    ("Type yes when you are ready: ", "yes"),
];

pub const PILES: &[&str] = &[
    "There are {p} toothpicks left.\n",
    "{p} left\n",
    "Sticks on the table =\n{p}\n",
    "Remaining Matchsticks: {p}\n",
    "Round {r}: the pile has {p} sticks\n",
    "Quedan {p} palillos\n",
    "Sticks left:-{p}\n",
    "{d}\n",
    "{d} ({p})\n",
    "Pile = {p}/{s}\n",
    "Осталось спичек: {p}\n",
    "还剩{p}根火柴\n",
    "\x1b[1mOn the table now\x1b[0m -> {p}\n",
];

pub const PROMPTS: &[&str] = &[
    "How many do you take? ",
    "Enter 1 to {m}: ",
    "Your turn (1-{m})> ",
    "Turn {r}. Please choose between 1 and {m} sticks.\n",
    "Wie viele nimmst du? ",
    "> ",
    "Player, pick up to {m}:\n",
];

/// These take the place of a line about the pile.
pub const PROMPTS_WITH_THE_PILE: &[&str] = &[
    "Pick 1-{m} of the {p} remaining: ",
    "[{p}] your move: ",
    "Round {r}, {p} sticks, take 1..{m}? ",
];

pub const ECHOES: &[&str] = &[
    "",
    "",
    "You took {h}.\n",
    "You have selected {h} sticks\n",
    "Tomaste {h}\n",
    "Player removes {h}. ",
];

pub const MOVES: &[&str] = &[
    "The computer picks {c}\n",
    "I take {c} sticks.\n",
    "CPU: {c}\n",
    "\u{fffd}\u{fffd} \u{fffd}\u{fffd}\u{fffd}\u{fffd} {c}\n",
    "Computer Selected {c} Matchsticks\n",
    "La computadora toma {c}\n",
    "Hmm, let me think... {c} for me!\n",
    "HAL removes {c} from the pile. ",
    "Der Computer nimmt {c}.\n",
    "Sticks picked by computer: {c}\n",
];

pub const REWORDED_MOVES: &[&str] = &[
    "This time the computer slyly takes {c}.\n",
    "Ha! {c} of them are mine, so {p} stay on the desk.\n",
    "Ahora quito {c}\n",
];

pub const EXCLAMATIONS: &[&str] = &[
    "Nice move!\n",
    "Oh no...\n",
    "You will never beat me!\n",
    "Вот так!\n",
    "I think I could win this.\n",
];

pub const PAUSES: &[&str] = &["Press Enter to continue", "Weiter mit der Eingabetaste..."];

pub const REFUSALS: &[&str] = &[
    "Invalid input.\n",
    "",
    "You can only take 1 to {m}, and no more than {p}!\n",
    "{h} is not allowed. Try again.\n",
    "Número no válido\n",
    "Nice try, cheater!\n",
];

/// What is said when the person wins and when the computer does, and whether that can be read.
pub const VERDICTS: &[(&str, &str, bool)] = &[
    ("You win!\n", "You lose!\n", true),
    ("THE HUMAN WINS!!!\n", "THE COMPUTER WINS!!!\n", true),
    ("I took the last one, so I lost.\n", "The last one is yours. I win.\n", true),
    (
        "Congratulations, you beat the computer\n",
        "Sorry, the computer won. Better luck next time!\n",
        true,
    ),
    ("Winner: Player\n", "Winner: Computer\n", true),
    ("No way, you won!\n", "Oh no you lose!\n", true),
    ("Победа твоя\n", "Победа моя\n", false),
    ("You did not lose.\n", "You did not win.\n", false),
    ("¡Ganaste!\n", "¡Perdiste!\n", false),
    ("Well played.\n", "Too bad.\n", false),
];

/// Each with the answer that means yes.
pub const OFFERS: &[(&str, &str)] = &[
    ("Play again? (y/n) ", "y"),
    ("Another round? [Y/N]: ", "Y"),
    ("¿Otra vez? (s/n) ", "s"),
    ("Press any key to exit", "none"),
];

/// `{%}` is the share that is left, `{g}` how many are gone, `{-}` one less than the pile, `{b}` the
/// best pick, and `{t}` a time.
pub const ASIDES: &[&str] = &[
    "({%}%)\n",
    "{%}% of the toothpicks are left.\n",
    "Noch {%} Prozent\n",
    "Turn {r}\n",
    "{r} rounds so far\n",
    "{g} of {s} are gone.\n",
    "After your move there will be at most {-} left.\n",
    "Höchstens {-} bleiben\n",
    "Hint: take {b}.\n",
    "If I were you, I would take {b}\n",
    "Tipp: {b}\n",
    "Time: 12:{r}:{t}\n",
    "You have {t} seconds left.\n",
    "The computer took {t} ms to think.\n",
];
