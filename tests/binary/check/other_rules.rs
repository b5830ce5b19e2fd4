//! `check nim` with no flags, on games that are hard to get into or to read.

use super::{check_in, folder_of, is_installed, outcomes};

/// A correct game from 17 whose computer moves at random. Each case replaces some of its functions.
const PARTS: &str = r#"
import random
def begin(): return 17, True
def show(pile): print("Rest", pile)
def ask(pile):
    while (pick := input("Zug (1-3): ")) not in ["1", "2", "3"][:pile]: pass
    return int(pick)
def think(pile, pick): return random.randint(1, min(3, pile))
def tell(take): print("Rechner zieht", take)
def end(is_yours, you_began): print("Gewonnen" if is_yours else "Verloren")
def choose(question, *answers):
    while (answer := input(question)) not in answers: pass
    return answer
"#;
const GAME: &str = r#"
pile, you_began = begin()
is_yours, take = not you_began, 1
while pile > 0:
    is_yours = not is_yours
    show(pile)
    take = ask(pile) if is_yours else think(pile, take)
    if not is_yours: tell(take)
    pile -= take
end(is_yours, you_began)
"#;

fn assert_outcomes(cases: &[(&str, &str, &str)]) {
    if is_installed("python3") {
        let programs: Vec<_> =
            cases.iter().map(|(name, own, _)| (*name, format!("{PARTS}{own}{GAME}"))).collect();
        let expected = cases.iter().map(|(name, _, outcome)| format!("./{name}: {outcome}"));
        assert_eq!(
            outcomes(&mut check_in(folder_of(&programs).path(), "nim .")),
            Vec::from_iter(expected)
        );
    }
}

#[test]
fn the_way_in_is_found_in_any_language() {
    let menus = r#"
def begin():
    if choose("1) Regeln\n2) Spiel\nWahl: ", "1", "2") == "1": exit()
    if choose("1) Ende\n2) Leicht\nWahl: ", "1", "2") == "1": exit()
    return 17, True"#;
    let limit_first = r#"
def begin():
    global most
    most, pile = int(input("Hoechstens? ")), int(input("Haufen? "))
    while pile < 3 * most: pile = int(input("Zu klein. Nochmal: "))
    return pile, True
def ask(pile):
    while not 1 <= (pick := int(input("Zug: "))) <= min(most, pile): pass
    return pick
def think(pile, pick): return most + 1 if most == 3 and pile == 9 else min(most, pile)"#;
    let names = r#"
def begin():
    global names
    names = input("Wie heisst der Rechner? "), input("Und du? ")
    return 17, True
def tell(take): pass
def end(is_yours, you_began): print(names[is_yours], "gewinnt")"#;
    let typo = "def begin(): choose('Leicht (l) oder schwer (s)? ', 'l', 's'); return seventeen";
    let words = "def begin(): return 17, choose('Вы первый? (да/нет) ', 'да', 'нет') == 'да'";
    assert_outcomes(&[
        ("limit_first.py", limit_first, "fail computer-illegal"),
        ("menus.py", menus, "pass"),
        ("names.py", names, "pass"),
        ("typo.py", typo, "fail crash"),
        ("words.py", words, "pass"),
    ]);
}

#[test]
fn a_correct_game_is_not_accused_for_its_way_of_showing_things() {
    let endgame = r#"
def ask(pile):
    while (pick := input("Zug (1-3): " if pile > 2 else "Nur noch wenige, also? ")) not in ["1", "2", "3"][:pile]: pass
    return int(pick)"#;
    let limit_by_lot = r#"
most = random.randint(2, 7)
def ask(pile): return int(choose(f"Zug (1-{most}): ", *map(str, range(1, min(most, pile) + 1))))
def think(pile, pick): return random.randint(1, min(most, pile))"#;
    let seats = r#"
def begin(): return 17, random.random() < 0.5
def end(is_yours, you_began): print("Sieg:", "Weiss" if is_yours == you_began else "Schwarz")"#;
    let totals = r#"
total = 0
def tell(take): global total; total += take; print("The computer took", take)
def end(is_yours, you_began): print("You win." if is_yours else "You lose."); print("The computer took", total)"#;
    let tall = "def show(pile): print(('| ' * pile + '\\n') * 3)\ndef tell(take): print('Rechner')";
    assert_outcomes(&[
        ("endgame.py", endgame, "pass"),
        ("limit_by_lot.py", limit_by_lot, "pass"),
        ("seats.py", seats, "pass"),
        ("tall.py", tall, "pass"),
        ("totals.py", totals, "pass"),
    ]);
}

#[test]
fn faults_that_hide_are_found() {
    let unbroken = r#"
def tell(take): print("Rechner zieht", take, end="")
def think(pile, pick): return random.randint(1, 3)"#;
    let copies = "def think(pile, pick): return pick";
    let miscounts = r#"
def begin(): print("Start", pile := random.randint(20, 29)); return pile, True
def show(pile):
    global has_begun
    if "has_begun" in globals(): print("Rest", pile)
    has_begun = True
def tell(take):
    global pile
    print("Computer takes", take); pile -= 1"#;
    let below_zero = r#"
def show(pile): print("Rest", pile, "i " * pile)
def ask(pile):
    pick = int(choose("Zug (1-3): ", "1", "2", "3"))
    if pick > pile: show(pile - pick); exit()
    return pick"#;
    let brackets = r#"
def show(pile): print([pile])
def ask(pile):
    while (pick := int(choose("Zug (1-3): ", "1", "2", "3"))) > pile: show(pile - pick)
    return pick"#;
    let two_loops = r#"
def ask(pile):
    pick = int(input("Zug (1-3): "))
    while not 1 <= pick <= 3: pick = int(input("Zug (1-3): "))
    while pick > pile: pick = int(input("Zug (1-3): "))
    return pick"#;
    assert_outcomes(&[
        ("below_zero.py", below_zero, "fail overdraw"),
        ("brackets.py", brackets, "fail overdraw"),
        ("copies.py", copies, "fail computer-illegal"),
        ("miscounts.py", miscounts, "fail wrong-count"),
        ("two_loops.py", two_loops, "fail range"),
        ("unbroken.py", unbroken, "fail computer-illegal"),
    ]);
}
