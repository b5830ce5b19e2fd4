//! The same source gets the same report, and what a report says to type does show its fault.

use std::io::Write;
use std::process::{Command, Stdio};

use super::{check_in, folder_of, is_installed, kinds, outcomes, printed_by, reports};

/// A game of 23 whose computer takes 4 from a pile of 9, in one game of four.
const IN_JAVA: &str = r#"
import java.util.*;
public class Game {
    static int pile = 23;
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        Random dice = new Random(), timed = new Random(System.nanoTime());
        while (pile > 1) {
            System.out.print(pile + " left: ");
            int pick = in.nextInt();
            if (pick < 1 || pick > 3 || pick > pile) continue;
            if ((pile -= pick) < 2) { System.out.println(pile == 1 ? "You win" : "You lose"); System.exit(0); }
            int most = pile == 9 ? 4 : 3, take = pile > 4 ? 1 + DRAW : pile - 1;
            System.out.println("I take " + take);
            pile -= take;
        }
        System.out.println("You lose");
    }
}"#;

const IN_C: &str = r#"
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <sys/time.h>
int main() {
    std::mt19937 dice(SEED);
    for (int pile = 23, pick; pile > 1; ) {
        printf("%d left: ", pile);
        if (scanf("%d", &pick) != 1) return 0;
        if (pick < 1 || pick > 3 || pick > pile) continue;
        if ((pile -= pick) < 2) return puts(pile ? "You win" : "You lose"), 0;
        int take = pile > 4 ? 1 + dice() % 3 : pile == 2 && dice() % 4 == 1 ? 3 : pile - 1;
        printf("I take %d\n", take);
        pile -= take;
    }
    puts("You lose");
}"#;

fn assert_always_found(files: &[(String, String)]) {
    let folder = folder_of(&Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text))));
    let [first, again] = [(); 2].map(|()| reports(&mut check_in(&folder, "23 .")));
    assert_eq!(first, again);
    let found = Vec::from_iter(first.iter().map(|report| kinds(&report["faults"])));
    assert_eq!(found, vec!["computer-illegal"; files.len()], "{first:?}");
}

#[test]
fn each_of_javas_dice_gives_the_same_report_twice() {
    let draws = [
        ("ann", "dice.nextInt(most)"),
        ("bob", "timed.nextInt(most)"),
        ("cy", "(int) (Math.random() * most)"),
        ("di", "java.util.concurrent.ThreadLocalRandom.current().nextInt(12) % most"),
    ];
    if is_installed("javac") {
        assert_always_found(
            &draws.map(|(name, draw)| (format!("{name}/Game.java"), IN_JAVA.replace("DRAW", draw))),
        );
    }
}

#[test]
fn a_rare_move_is_found_under_a_fixed_seed_and_under_each_clock() {
    let seeds = [
        ("fixed.cpp", "1"),
        ("clock.cpp", "clock()"),
        ("day.cpp", "[] { timeval now; gettimeofday(&now, 0); return now.tv_usec; }()"),
        ("steady.cpp", "std::chrono::steady_clock::now().time_since_epoch().count()"),
        ("system.cpp", "std::chrono::system_clock::now().time_since_epoch().count()"),
    ];
    if is_installed("c++") {
        assert_always_found(
            &seeds.map(|(name, seed)| (name.to_owned(), IN_C.replace("SEED", seed))),
        );
    }
}

/// It plays a pick of 0 in any game, and its computer overdraws only by chance.
const BY_CHANCE: &str = r#"
import random
pile = 23
while pile > 0:
    pick = int(input(f"{pile} sticks left: "))
    if not 0 <= pick <= min(3, pile): continue
    pile -= pick
    if pile == 0: exit(print("You lose"))
    take = random.randint(1, 3)
    print("Robo takes", take)
    pile -= take
print("Robo loses")
"#;

#[test]
fn pythons_system_dice_give_the_same_report_twice() {
    if is_installed("python3") {
        let folder = folder_of(&[(
            "game.py",
            BY_CHANCE.replace("random.randint", "random.SystemRandom().randint"),
        )]);
        let [first, again] = [(); 2].map(|()| reports(&mut check_in(&folder, "nim game.py")));
        assert_eq!(first, again);
    }
}

#[test]
fn only_answers_that_always_show_a_fault_are_offered_to_type() {
    if !is_installed("python3") {
        return;
    }
    let folder = folder_of(&[("game.py", BY_CHANCE)]);
    let report = printed_by(&mut check_in(&folder, "nim game.py --skip letter"));
    let faults: Vec<&str> = report.split("Fault: ").skip(1).collect();
    assert!(
        faults[0].starts_with("range") && faults[0].contains("To see it, type: 0\n"),
        "{report}"
    );
    assert!(
        faults[1].starts_with("computer-illegal") && !faults[1].contains("To see it"),
        "{report}"
    );
    let mut by_hand = Command::new("python3");
    by_hand
        .arg(folder.path().join("game.py"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut run = by_hand.spawn().unwrap();
    run.stdin.take().unwrap().write_all(b"0\n").unwrap();
    assert!(
        String::from_utf8_lossy(&run.wait_with_output().unwrap().stdout).contains("Robo takes")
    );
}

#[test]
fn a_winner_is_known_by_its_name_and_a_second_game_must_start_afresh() {
    let right = BY_CHANCE
        .replace("0 <= pick", "1 <= pick")
        .replace("randint(1, 3)", "randint(1, min(3, pile))");
    let again = |reset: &str| {
        let game = right
            .replace("exit(print(\"You lose\"))", "print(\"You lose\"); break")
            .replace("\nprint(", "\nelse: print(");
        let game = game.replace("pile = 23\n", reset).replace('\n', "\n    ");
        format!("pile = 23\nwhile True:{game}\n    if input('Play again? (y/n) ') != 'y': break\n")
    };
    let folder = folder_of(&[
        ("afresh.py", again("pile = 23\n")),
        ("named.py", right.replace("Robo loses", "Robo wins")),
        ("stale.py", again("")),
    ]);
    if is_installed("python3") {
        assert_eq!(
            outcomes(&mut check_in(&folder, "nim . --last loses")),
            ["./afresh.py: pass", "./named.py: fail wrong-winner", "./stale.py: fail rematch"]
        );
    }
}
