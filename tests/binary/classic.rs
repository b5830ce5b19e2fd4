use crate::piped;

const PIG_PROMPT: &str = "Number of hold-at-20 turn simulations? ";

const DIALOGUES: [(&str, &str, &str); 3] = [
    (
        "classic 23 --opponent mirror",
        include_str!("../classic/23.in"),
        include_str!("../classic/23.out"),
    ),
    ("classic 21", include_str!("../classic/21.in"), include_str!("../classic/21.out")),
    (
        "classic pig --seed 1000",
        include_str!("../classic/pig.in"),
        include_str!("../classic/pig.out"),
    ),
];

#[test]
fn the_dialogues_match_the_exercises_however_the_answers_were_saved() {
    for (args, answers, expected) in DIALOGUES {
        let from_notepad = format!("\u{feff} {}", answers.trim_end().replace('\n', " \r\n"));
        for answers in [answers, &from_notepad, &answers.replace('\n', "\r")] {
            let run = piped(args, answers);
            let first_prompt = run.stdout.find(&expected[..20]).unwrap();
            assert_eq!((run.code, &run.stdout[first_prompt..]), (Some(0), expected));
            assert_eq!(run.stdout[..first_prompt].contains("loses"), !args.contains("pig"));
        }
    }
}

#[test]
fn a_drawn_seed_goes_to_standard_error_and_repeats_the_run() {
    let drawn = piped("classic pig", "5000\n");
    let seed = drawn.stderr.strip_prefix("seed ").unwrap();
    assert_eq!(piped(&format!("classic pig --seed {seed}"), "5000\n").stdout, drawn.stdout);
}

#[test]
fn the_textbook_pick_is_rand_mod_3_plus_1() {
    // glibc's first values from seed 1 leave 1, 1, 0 and 1 when divided by 3.
    let run = piped("classic 23 --seed 1", "y\n1\n1\n1\n1\n");
    let picks: Vec<_> =
        run.stdout.lines().filter_map(|line| line.strip_prefix("The computer picks ")).collect();
    assert_eq!(picks, ["2", "2", "1", "2"]);
}

#[test]
fn the_computers_picks_come_from_the_c_library_that_was_asked_for() {
    // From seed 1, Microsoft's rand gives 41, 18467 and 6334, and Apple's 16807, 282475249 and 1622650073.
    for (game, rng, answers, announcement, expected) in [
        ("23", "msvc", "y\n1\n1\n1\n", "The computer picks ", "332"),
        ("23", "macos", "y\n1\n1\n1\n", "The computer picks ", "223"),
        ("21", "msvc", "1\n1\n1\n", "Computer Selected ", "243"),
        ("21", "macos", "1\n1\n1\n", "Computer Selected ", "422"),
    ] {
        let run = piped(&format!("classic {game} --seed 1 --rng {rng} --opponent random"), answers);
        let picks: String = run.stdout.split(announcement).skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(picks, expected, "{game} {rng}");
    }
}

#[test]
fn a_win_at_21_is_announced() {
    let run = piped("classic 21 --seed 1 --rng msvc --opponent random", "1\n2\n1\n1\n4\n");
    let ending = "Remaining Matchsticks Are 0\nComputer Picked Last Matchstick\nYOU WON THE GAME\n";
    assert!(run.stdout.ends_with(ending), "{}", run.stdout);
}

#[test]
fn bad_answers_are_asked_again_and_echoed_harmlessly() {
    let long = "1".repeat(1 << 20);
    let answers =
        [b"2.5\n1,5\n1.000\n3abc\n?\n\n\xff\xfe\n\x1b[2J\n1e14\n", long.as_bytes(), b"\n1"]
            .concat();
    let run = piped("classic pig --seed 1", answers);
    assert_eq!(run.stdout.matches("Invalid input.").count(), 10);
    assert!(!run.stdout.contains('\x1b') && run.stdout.len() < 1000);
    assert!(
        run.stdout.ends_with("? 1\nScore\tEstimated Probability\n21\t1.000000\n"),
        "{}",
        run.stdout
    );
}

#[test]
fn an_answer_may_be_4_kib_long_and_no_longer() {
    let refused = |length: usize, ending| {
        piped("classic pig", format!("{:length$}{ending}", "7")).stdout.contains("Invalid")
    };
    for ending in ["", "\n", "\r\n"] {
        assert_eq!(
            [4096, 4097, 4098].map(|length| refused(length, ending)),
            [false, true, true],
            "{ending:?}"
        );
    }
}

#[test]
fn more_than_is_left_is_refused_and_anything_but_yes_or_no_is_asked_again() {
    let run = piped("classic 23 --opponent mirror", "maybe\nYES\n3\n3\n3\n3\n3\n3\n1\nNO\n");
    assert_eq!(run.stdout.matches("(y/n)").count(), 3);
    assert!(run.stdout.contains(
        "1 toothpicks left\nHow many will you choose? (1, 2 or 3): 3\nYour pick was not valid"
    ));
}

#[test]
fn the_end_of_input_is_an_error_except_at_the_yes_or_no_question() {
    assert_eq!(piped("classic 23", "").code, Some(0));
    for (args, answers) in [("classic 23", "y\n"), ("classic 21", "1\n"), ("classic pig", "0\n")] {
        let run = piped(args, answers);
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.contains("the input ended"), "{}", run.stderr);
    }
}

#[test]
fn without_echo_the_output_is_what_a_c_program_prints() {
    assert!(
        piped("classic pig --no-echo", "10\n").stdout.starts_with(&format!("{PIG_PROMPT}Score\t"))
    );
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[path = "../support/c.rs"]
mod c;

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn the_glibc_dice_agree_with_the_real_rand() {
    let student = c::compile("student");
    for seed in [0, 1, 42, 1000, (1 << 31) - 1, 1 << 31, 3_000_000_000, u32::MAX]
        .map(|seed| seed.to_string())
    {
        let real = std::process::Command::new(&student).args(["200003", &seed]).output().unwrap();
        let ours =
            crate::printed(&format!("sim --rng glibc --turns 200003 --seed {seed} --format csv"));
        let counts = ours
            .lines()
            .skip(1)
            .map(|line| line.split(',').take(2).collect::<Vec<_>>().join(",") + "\n");
        assert_eq!(counts.collect::<String>().as_bytes(), real.stdout, "seed {seed}");
    }
}

#[test]
fn pig_holds_at_any_value_and_says_which() {
    let run = piped("classic pig --hold 25 --seed 1000", "1000\n");
    let scores: Vec<&str> =
        run.stdout.lines().skip(2).filter_map(|row| row.split('\t').next()).collect();
    assert!(run.stdout.starts_with("Number of hold-at-25 turn simulations? 1000\n"));
    assert_eq!(scores, ["0", "25", "26", "27", "28", "29", "30"]);
}
