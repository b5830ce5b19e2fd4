//! The exercises that play Pig, on real programs.

use super::{check_in, folder_of, is_installed, outcomes, printed_by};

const PROGRAMS: &str = "tests/programs/pig-game";
/// One turn of a player who holds at 20, or as soon as that wins.
const TURN: &str = r#"
import random
def turn(score, say=print):
    total = 0
    while total < 20 and score + total < 100:
        die = random.randint(1, 6)
        say("Roll:", die)
        if die == 1:
            total = 0
            break
        total += die
    say("Turn total:", total)
    say("New score:", score + total)
    return score + total
def turns(say):
    score, count = 0, 0
    while score < 100:
        score, count = turn(score, say), count + 1
    return count
"#;
const DUEL: &str = r#"
scores, mover = [0, 0], 1
while scores[mover] < 100:
    mover = 1 - mover
    print(f"Player 1 score: {scores[0]}\nPlayer 2 score: {scores[1]}\nIt is player {mover + 1}'s turn.")
    scores[mover] = turn(scores[mover])
"#;
const AVERAGE: &str = r#"
games = int(input("Games? "))
print("Average turns:", sum(turns(lambda *_: 0) for _ in range(games)) / games)
"#;

#[test]
fn a_class_of_games_is_marked() {
    if ["cc", "c++", "python3", "javac"].into_iter().all(is_installed) {
        let class = "Right.java one_keeps_the_total.c right.cpp right.py";
        assert_eq!(
            outcomes(&mut check_in(PROGRAMS, &format!("pig-game {class}"))),
            [
                "Right.java: pass",
                "one_keeps_the_total.c: fail wrong-count",
                "right.cpp: pass",
                "right.py: pass"
            ]
        );
    }
}

#[test]
fn the_rules_that_are_given_are_enforced() {
    if is_installed("python3") {
        for (flags, outcome) in [
            ("--goal 100 --first human --opponent hold:20", "pass"),
            ("--opponent hold:21", "fail strategy"),
            ("--goal 50", "fail rules"),
            ("--first computer", "fail rules"),
            ("--opponent human", "fail rules"),
        ] {
            let found = outcomes(&mut check_in(PROGRAMS, &format!("pig-game right.py {flags}")));
            assert_eq!(found, [format!("right.py: {outcome}")], "{flags}");
        }
    }
}

#[test]
fn a_last_round_is_a_warning_unless_the_goal_is_given() {
    if is_installed("python3") {
        let right = include_str!("../../programs/pig-game/right.py");
        let (game, _) = right.split_once("        if scores[player] >= 100:").unwrap();
        let folder = folder_of(&[
            ("round.py", format!("{game}print(max(scores, key=scores.get), 'won!')\n")),
            ("late.py", right.replace("            break\n", "")),
        ]);
        let late = outcomes(&mut check_in(folder.path(), "pig-game late.py"));
        assert_eq!(late, ["late.py: fail wrong-winner"], "a turn after the verdict");
        let report = printed_by(&mut check_in(folder.path(), "pig-game round.py"));
        assert!(report.contains("pass") && report.contains("Warning: wrong-winner"), "{report}");
        let given = outcomes(&mut check_in(folder.path(), "pig-game round.py --goal 100"));
        assert_eq!(given, ["round.py: fail wrong-winner"]);
    }
}

#[test]
fn each_of_the_unit_passes_as_itself_and_is_sent_there_from_another() {
    if is_installed("python3") {
        for (exercise, main, other) in [
            ("pig-turn", "turn(int(input('Score? ')))", "pig-duel"),
            ("pig-solo", "turns(print)", "pig-turn"),
            ("pig-solo", "turns(print)", "pig"),
            ("pig-duel", DUEL, "pig-solo"),
            ("pig-average", AVERAGE, "pig-first"),
        ] {
            let folder = folder_of(&[("mine.py", format!("{TURN}{main}"))]);
            let check = |words: &str| check_in(folder.path(), &format!("{words} mine.py"));
            assert_eq!(outcomes(&mut check(exercise)), ["mine.py: pass"], "{exercise}");
            let report = printed_by(&mut check(other));
            assert!(
                report.contains("unclear") && report.contains(&format!("check {exercise} ")),
                "{report}"
            );
        }
    }
}

#[test]
fn a_game_that_is_out_of_reach_is_named() {
    if is_installed("python3") {
        for (source, seems) in [
            ("input('Roll two dice? ')", "two dice"),
            ("input('Which pile, A, B or C? ')", "several heaps"),
            ("import tkinter\ntkinter.Tk().mainloop()", "in a window"),
        ] {
            let report = printed_by(&mut check_in(
                folder_of(&[("mine.py", source)]).path(),
                "pig-game mine.py",
            ));
            assert!(report.contains("unclear") && report.contains(seems), "{report}");
        }
    }
}

#[test]
fn each_exercise_has_a_handout_with_its_rules_a_sample_and_100_points() {
    for (words, says) in [
        ("nim --opponent human", "Player 2, how many"),
        ("nim --take half", "half of the pile"),
        ("pig-game --opponent hold:25", "holds at 25"),
        ("pig-turn --hold 15", "15 or more"),
        ("pig-solo --goal 50", "reach 50"),
        ("pig-duel", "Player 2's turn"),
        ("pig-average", "Average turns: 12."),
        ("pig-first", "win: 0.5"),
    ] {
        let handout = printed_by(&mut check_in(".", &format!("{words} --handout")));
        assert!(handout.contains(says), "{handout}");
        let points = handout.lines().filter_map(|line| {
            line.split_once(" points)")?.0.rsplit('(').next()?.parse::<u32>().ok()
        });
        assert_eq!(points.sum::<u32>(), 100, "{handout}");
    }
}

#[test]
fn seeding_from_the_clock_for_each_roll_shows_only_where_no_answer_comes_between() {
    if is_installed("cc") {
        let game = r#"
            #include <stdio.h>
            #include <stdlib.h>
            #include <time.h>
            int main(void) {
                for (int side = 0, scores[2] = {0, 0};; side = !side) {
                    int total = 0, die;
                    char key = 'r';
                    do {
                        if (!side && scanf(" %c", (printf("Roll or hold (r/h)? "), &key)) != 1) return 0;
                        if (key == 'h' || (side && total >= 20)) break;
                        if (RESEEDS) srand(time(0));
                        printf("%s rolled %d\n", side ? "Computer" : "You", die = 1 + rand() % 6);
                        total = die == 1 ? 0 : total + die;
                    } while (total);
                    printf("%s score: %d\n", side ? "Computer" : "Your", scores[side] += total);
                    if (scores[side] >= 100) return puts(side ? "Computer wins" : "You win"), 0;
                }
            }"#;
        let folder = folder_of(&[
            ("each.c", game.replace("RESEEDS", "1")),
            ("yours.c", game.replace("RESEEDS", "!side")),
        ]);
        assert_eq!(
            outcomes(&mut check_in(&folder, "pig-game each.c yours.c")),
            ["each.c: fail dice", "yours.c: pass"]
        );
    }
}

#[test]
fn an_answer_takes_a_second_in_python_too() {
    if is_installed("python3") {
        let right = include_str!("../../programs/pig-game/right.py");
        let reseeds = "        if player == 'You' and total:\n            random.seed(int(__import__('time').time()))\n        die =";
        let folder = folder_of(&[("a.py", right.replace("        die =", reseeds))]);
        assert_eq!(outcomes(&mut check_in(&folder, "pig-game a.py")), ["a.py: pass"]);
    }
}
