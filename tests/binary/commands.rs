use serde_json::{Value, json};

use crate::{piped, printed};

fn parsed(args: &str) -> Value {
    serde_json::from_str(&printed(&format!("{args} --format JSON"))).unwrap()
}

fn column(result: &Value, field: &str) -> Value {
    result["outcomes"].as_array().unwrap().iter().map(|outcome| outcome[field].clone()).collect()
}

#[test]
fn a_seed_gives_the_same_counts_in_every_release_and_on_any_threads() {
    for threads in [1, 2, 1024] {
        let result = parsed(&format!("sim --turns 200,000,003 --seed 4821 --threads {threads}"));
        assert_eq!(
            column(&result, "count"),
            json!([124914605, 19942612, 18998113, 14835404, 10836801, 7038775, 3433693])
        );
    }
    let result = parsed("sim --turns 100k --hold 57 --seed 18446744073709551615");
    assert_eq!(column(&result, "count"), json!([92837, 1870, 1809, 1447, 1046, 648, 343]));
}

#[test]
fn json_has_the_run_and_every_possible_score() {
    let result = parsed("sim --turns 1 --hold 1 --seed 0 --rng MSVC");
    let run = ["turns", "hold", "seed", "rng", "mean"].map(|field| result[field].to_string());
    assert_eq!(run, ["1", "1", "0", "\"msvc\"", "3.0"]);
    assert_eq!(column(&result, "score"), json!([0, 2, 3, 4, 5, 6]));
    assert_eq!(column(&result, "estimate"), json!([0.0, 0.0, 1.0, 0.0, 0.0, 0.0]));
    assert!((result["exact_mean"].as_f64().unwrap() - 20.0 / 6.0).abs() < 1e-12);
}

#[test]
fn csv_has_a_header_and_a_row_for_each_score() {
    let csv = printed("sim --rng glibc --seed 1000 --format csv");
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!((lines.len(), lines[0]), (8, "score,count,estimate,exact,turns,hold,seed,rng"));
    assert!(
        lines[1].starts_with("0,6248964,0.6248964,0.624540834")
            && lines[1].ends_with(",10000000,20,1000,glibc")
    );
}

#[test]
fn off_a_terminal_sim_prints_a_table_with_a_seed_that_repeats_it() {
    let table = printed("sim");
    let seed = table
        .lines()
        .next()
        .unwrap()
        .strip_prefix("10,000,000 turns, hold at 20, fast dice, seed ")
        .unwrap();
    assert_eq!(printed(&format!("sim --seed {seed}")), table);
}

#[test]
fn solve_nim_counts_heaps_from_one_and_lists_losing_piles_for_a_single_heap() {
    assert_eq!(parsed("solve nim"), json!({"mover_wins": false, "winning_moves": []}));
    assert_eq!(
        parsed("solve nim --heaps 3,4,5 --last wins")["winning_moves"],
        json!([{"heap": 1, "take": 2}])
    );
    assert_eq!(
        parsed("solve nim --heaps 16 --take 1,3,4 --last wins")["losing_piles"],
        json!([2, 7, 9, 14, 16])
    );
    let no_move = json!({"mover_wins": true, "winning_moves": [], "losing_piles": []});
    assert_eq!(parsed("solve nim --heaps 2 --take 3"), no_move);
}

#[test]
fn solve_pig_and_duel_give_the_reference_figures() {
    let near = |value: &Value, expected: f64| (value.as_f64().unwrap() - expected).abs() < 1e-6;
    let opening = parsed("solve pig");
    assert!(
        near(&opening["win"], 0.530_593) && opening["hold"].is_null() && opening["best"] == "roll"
    );
    let won = parsed("solve pig --score 90 --against 99 --turn-total 15");
    let after_a_pig = parsed("solve pig --score 99 --against 90")["win"].as_f64().unwrap();
    assert!(
        won["hold"] == 1.0 && won["best"] == "hold" && near(&won["roll"], 1.0 - after_a_pig / 6.0)
    );
    let duel = parsed("solve duel Optimal hold:20");
    let reversed = parsed("solve duel hold:20 optimal");
    assert!(near(&duel["first"], 0.571_498) && near(&reversed["second"], 1.0 - 0.571_498));
}

#[test]
fn solve_23_and_21_answer_as_solve_nim_does() {
    assert_eq!(printed("solve 23"), printed("solve nim --heaps 23 --take 1-3"));
    assert_eq!(
        parsed("solve 21"),
        json!({"mover_wins": false, "winning_moves": [], "losing_piles": [1, 6, 11, 16, 21]})
    );
}

#[test]
fn solve_holds_agrees_with_solve_duel_in_every_format() {
    for (flags, against, goal) in
        [("", "hold:20", 100), ("--against hard --goal 30", "optimal", 30)]
    {
        let answer = parsed(&format!("solve holds {flags}"));
        let (holds, duel) = (
            answer["holds"].as_array().unwrap(),
            parsed(&format!("solve duel hold:25 {against} --goal {goal}")),
        );
        assert_eq!(
            (&answer["goal"], &answer["against"], holds.len(), &holds[24]["hold"]),
            (&json!(goal), &json!(against), 100, &json!(25))
        );
        let figures =
            ["mean", "turns", "first", "second"].map(|field| holds[24][field].as_f64().unwrap());
        assert!(
            (figures[2] - duel["first"].as_f64().unwrap()).abs()
                + (figures[3] - duel["second"].as_f64().unwrap()).abs()
                < 1e-12
        );
        for (format, separator) in [("csv", ','), ("table", ' ')] {
            let text = printed(&format!("solve holds {flags} --format {format}"));
            let row = text.lines().find(|row| row.trim_start().starts_with("25")).unwrap();
            let cells: Vec<f64> =
                row.split(separator).filter_map(|cell| cell.parse().ok()).collect();
            assert!(
                cells.len() == 5
                    && cells[1..]
                        .iter()
                        .zip(figures)
                        .all(|(cell, figure)| (cell - figure).abs() < 1e-6),
                "{row}"
            );
        }
    }
}

#[test]
fn names_come_in_any_case_and_values_in_any_usual_spelling() {
    assert_eq!(
        printed("SOLVE Nim --heaps [3,4,5,] --take 1..3"),
        printed("solve nim --heaps 3,4,5 --take 1-3")
    );
    assert_eq!(
        printed("solve duel Hold-at-25 keep_pace --goal 5e1"),
        printed("solve duel hold:25 keep-pace --goal 50")
    );
    assert_eq!(parsed("sim --turns 10^3")["turns"], 1000);
    assert_eq!(parsed("solve nim --heaps 0,3,5")["winning_moves"], json!([{"heap": 3, "take": 2}]));
    assert!(piped("play NIM", "").stderr.contains("needs a terminal"));
}

#[test]
fn only_the_full_screen_commands_list_its_options_but_all_accept_them() {
    for (command, is_listed) in [
        ("", true),
        ("play 23", true),
        ("sim", true),
        ("classic", false),
        ("solve", false),
        ("solve nim", false),
        ("check pig", true),
    ] {
        assert_eq!(
            printed(&format!("{command} --help")).contains("--no-mouse"),
            is_listed,
            "{command}"
        );
    }
    assert_eq!(printed("--no-record solve --no-mouse nim --ascii"), printed("solve nim"));
}

#[test]
fn a_wrong_call_exits_2_with_a_line_or_two_that_name_the_cause() {
    for (args, cause) in [
        ("sim --turns 0", "--turns: \"0\" is too small"),
        ("sim --turns -6", "--turns: \"-6\" is too small"),
        ("sim --turns 1.000", "decimal or thousands"),
        ("sim --turns 10000000000001", "from 1 to 10,000,000,000,000"),
        ("sim --hold 101", "from 1 to 100"),
        ("sim --threads 1025", "from 1 to 1,024"),
        ("sim --rng dice", "fast, glibc, msvc or macos"),
        ("sim --rng glibc --seed 4294967296", "too large a seed for glibc"),
        ("classic pig --rng fast", "glibc, msvc or macos"),
        ("classic pig --opponent mirror", "goes with 23 and 21"),
        ("classic 21 --hold 20", "only Pig has a hold value"),
        (
            "check 23 no-such-file.c",
            if cfg!(unix) { "cannot read no-such-file.c" } else { "--table" },
        ),
        ("check 23 a.c --skip rang", "is not known; expected build, crash"),
        ("check nim a.c --heaps 3,4", "only one pile"),
        ("check nim a.c --take 1,3", "only a range from 1"),
        ("check nim a.c --last wins --opponent textbook", "needs the last move to lose"),
        ("check 23 a.c --timeout 0", "is too short"),
        ("check pig --table - --seed 4294967296", "too large a seed for glibc"),
        ("classic 23 --opponent human", "hard, textbook, mirror, perfect or random"),
        ("play nim --opponent mirror", "needs a single heap"),
        ("play nim --heaps 9 --take 1,3 --opponent textbook", "needs amounts from 1 up"),
        ("play nim --heaps 2 --take 3", "no move is possible"),
        ("play pig --opponent hold:0", "from 1 to 100"),
        ("play pig --goal 1", "from 2 to 200"),
        ("solve nim --heaps 60,41", "at most 100"),
        ("solve pig --against 50 --goal 50", "--against: 50 has already won"),
        ("solve nim --format csv", "expected table or json"),
        ("solve pig --score 500", "from 0 to 99"),
        ("solve pig --score x --goal 200", "from 0 to 199"),
        (
            "sim --seed -1 --rng glibc",
            "--seed: \"-1\" is too small; expected a whole number from 0 to 4,294,967,295",
        ),
        ("classic pig --seed x", "from 0 to 4,294,967,295"),
        ("solve nim --take 3-1", "\"3-1\" runs backwards"),
        ("solve duel hold:-5 optimal", "is too small"),
        ("solve duel optimal human", "keep-pace or optimal"),
        ("", "`toothpick-tui classic` and `toothpick-tui sim`"),
        ("play 23", "needs a terminal"),
    ] {
        let run = piped(args, "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{args}");
        assert!(
            run.stderr.contains(cause) && run.stderr.lines().count() <= 2,
            "{args}: {}",
            run.stderr
        );
    }
}

#[test]
fn every_commands_help_has_an_example_of_that_command() {
    let mut commands = vec![String::new()];
    let mut seen = 0;
    while let Some(command) = commands.pop() {
        let help = printed(&format!("{command} --help"));
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("toothpick-tui{command}")), "{help}");
        let listed = help
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        commands.extend(
            names
                .filter(|name| !["", "help"].contains(name))
                .map(|name| format!("{command} {name}")),
        );
        seen += 1;
    }
    assert_eq!(seen, 27);
}

#[test]
fn it_knows_its_version_and_completes_its_flags() {
    assert_eq!(printed("--version"), format!("toothpick-tui {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        assert!(printed(&format!("completions {shell}")).contains("turn-total"), "{shell}");
    }
}
