//! Valid source always builds, and only a program's own errors are its fault.

use std::env;
use std::path::Path;

use super::{RIGHT, check_in, folder_of, is_installed, outcomes, printed_by, script};

const IN_C: &str = r#"
    int pile = 21, pick;
    while (pile > 1) {
        printf("%d left. Your pick: ", pile);
        if (scanf("%d", &pick) != 1) exit(0);
        if (pick >= 1 && pick <= 4) printf("I take %d\n", 5 - pick), pile -= 5;
    }
    puts("You lose.");
"#;

pub const IN_JAVA: &str = r#"
    public static void main(String[] words) throws Exception {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (long pile = 21L; pile > 1; ) {
            System.out.print(pile + " left. Your pick: ");
            String pick = in.nextLine();
            if (!pick.matches("[1-4]")) continue;
            Thread.sleep(30_000);
            java.util.concurrent.TimeUnit.SECONDS.sleep(30);
            System.out.println("I take " + (5 - Integer.parseInt(pick)));
            pile -= 5;
        }
        System.out.println("You lose.");
    }
"#;

pub fn in_c(before: &str, first: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\n{before} {{ {first}\n{IN_C}}}\n")
}

/// The `PATH`, with these tools in front.
fn path_with(tools: &Path) -> String {
    format!("{}:{}", tools.display(), env::var("PATH").unwrap())
}

fn assert_all(outcomes: Vec<String>, count: usize, ending: &str) {
    assert!(
        outcomes.len() == count && outcomes.iter().all(|outcome| outcome.ends_with(ending)),
        "{outcomes:?}"
    );
}

#[test]
fn old_habits_and_new_standards_build_with_gcc_and_with_clang() {
    let sources = [
        ("bool.c", in_c("int main()", "bool on = true;")),
        (
            "pointer.c",
            in_c("void greet(char *s) {}\nmain()", "char name[9]; greet(&name); if (0) return;"),
        ),
        (
            "own_names.c",
            in_c(
                "int time; void read(void) {} void delay(long n) {}\nint main()",
                "read(); delay(time);",
            ),
        ),
        ("limits.cpp", in_c("#include <iostream>\nint main()", "std::numeric_limits<int>::max();")),
        ("void.cpp", in_c("// void main()\nvoid main(void)", "if (0) main();")),
        (
            "void_with_words.cpp",
            in_c("void main(int count,\nconst char *words[])", "if (!words[count - 1]) return;"),
        ),
        ("void_like_java.cpp", in_c("#include <string>\nvoid main(std::string words[])", "")),
        ("new.cpp", in_c("#include <string>\nint main()", "std::string().starts_with(\"\");")),
        (
            "old.cpp",
            in_c(
                "#include <string>\nusing namespace std;\nint size;\nint main()",
                "register int n = size;",
            ),
        ),
        (
            "colour.cpp",
            in_c(
                "#include <Windows.h>\nint main()",
                "SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 2); Sleep(9000);",
            ),
        ),
    ];
    let folder = folder_of(&sources);
    for (c, c_plus_plus) in
        [("gcc", "g++"), ("clang", "clang++")].into_iter().filter(|(c, _)| is_installed(c))
    {
        // The other compiler is put out of reach, so that it cannot come to the rescue.
        let (tools, path) = (tempfile::tempdir().unwrap(), env::var("PATH").unwrap());
        for (names, compiler) in
            [(["cc", "gcc", "clang"], c), (["c++", "g++", "clang++"], c_plus_plus)]
        {
            for name in names {
                script(tools.path(), name, &format!("PATH='{path}' exec {compiler} \"$@\""));
            }
        }
        assert_all(
            outcomes(check_in(&folder, "21 .").env("PATH", path_with(tools.path()))),
            sources.len(),
            ": pass",
        );
    }
}

#[test]
fn a_void_main_can_have_helpers() {
    if is_installed("c++") {
        let folder = folder_of(&[
            ("game.cpp", in_c("#include \"art.h\"\nvoid main()", "draw();")),
            ("art.h", "void draw();\n".into()),
            ("art.cpp", "void draw() {}\n".into()),
        ]);
        assert_all(outcomes(&mut check_in(&folder, "21 game.cpp")), 1, ": pass");
    }
}

#[test]
fn a_header_may_be_saved_as_utf_16() {
    let header = "\u{feff}void draw(void) {}\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let game = in_c("#include \"art.h\"\nint main()", "draw();");
    let folder = folder_of(&[("game.c", game.into_bytes()), ("art.h", header.collect())]);
    assert_all(outcomes(&mut check_in(&folder, "21 game.c")), 1, ": pass");
}

#[test]
fn a_projects_own_headers_are_found_in_its_folder_and_a_lone_file_is_told_so() {
    if !is_installed("cc") {
        return;
    }
    let header = "void draw(void) {}".to_owned();
    let folder = folder_of(&[
        ("ann/game.c", in_c("#include <art.h>\nint main()", "draw();")),
        ("ann/art.h", header.clone()),
        ("bob/src/game.c", in_c("#include \"lib/art.h\"\nint main()", "draw();")),
        ("bob/lib/art.h", header),
    ]);
    assert_all(outcomes(&mut check_in(&folder, "21 ann bob")), 2, ": pass");
    let alone = printed_by(&mut check_in(&folder, "21 bob/src/game.c"));
    assert!(alone.contains(": unclear") && alone.contains("whole folder"), "{alone}");
}

#[test]
fn what_is_wrong_with_this_computer_is_unclear() {
    if !is_installed("cc") {
        return;
    }
    let folder = folder_of(&[
        ("right.c", in_c("int main()", "")),
        ("gap.c", in_c("#include <windows.h>\nint main()", "COORD corner;")),
        ("header.c", in_c("#include <graphics.h>\nint main()", "")),
        ("Right.java", format!("class Right {{ {IN_JAVA} }}")),
    ]);
    assert_all(outcomes(&mut check_in(&folder, "21 gap.c header.c")), 2, ": unclear");
    let missing = printed_by(check_in(&folder, "21 Right.java").env("PATH", "/nowhere"));
    assert!(missing.contains("It needs javac"), "{missing}");
    // These compile our support code, and fail only when they link.
    let tools = tempfile::tempdir().unwrap();
    for name in ["cc", "gcc", "clang", "javac"] {
        script(
            tools.path(),
            name,
            "case \"$*\" in *' -c '*) exit;; esac; echo 'xcrun: error: no tools'; exit 1",
        );
    }
    assert_all(
        outcomes(check_in(&folder, "21 right.c Right.java").env("PATH", path_with(tools.path()))),
        2,
        ": unclear",
    );
}

#[test]
fn errors_warnings_and_tracebacks_carry_the_students_own_file_name() {
    if !is_installed("cc") || !is_installed("python3") {
        return;
    }
    let folder = folder_of(&[
        ("typo.c", "int main(void) { return 0 }".to_owned()),
        ("address.c", in_c("int main()", "").replace("&pick)", "(long)1)")),
        ("divides.py", RIGHT.replace("pile -= 5", "pile /= 0")),
    ]);
    for (name, fault, evidence) in [
        ("typo.c", "build", "| typo.c:1:"),
        ("address.c", "crash", "may explain it\n    | address.c:8:"),
        ("divides.py", "crash", "File \"divides.py\", line 7"),
    ] {
        let report = printed_by(&mut check_in(&folder, &format!("21 {name}")));
        assert!(
            report.contains(&format!("Fault: {fault}\n")) && report.contains(evidence),
            "{report}"
        );
    }
}

#[test]
fn python_gets_its_own_bytes_and_is_the_real_main() {
    if !is_installed("python3") {
        return;
    }
    let latin = [b"# coding: latin-1\nn\xe9 = 1", RIGHT.as_bytes()].concat();
    let wide: Vec<u8> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let main = format!(
        "import __main__, time\ndef own(): pass\nassert __main__.own\n{RIGHT}time.sleep(50)\n"
    );
    let folder =
        folder_of(&[("latin.py", latin), ("wide.py", wide), ("main.py", main.into_bytes())]);
    assert_all(outcomes(&mut check_in(&folder, "21 .")), 3, ": pass");
}

#[test]
fn java_runs_under_any_file_name_and_without_its_pauses() {
    if is_installed("javac") {
        let source = format!(
            "\u{feff}package lab;\nclass Art {{ char edge = '{{'; }}\npublic class Game {{ {IN_JAVA} }}"
        );
        let folder = folder_of(&[("zoë_1234_Game-1.java", source)]);
        assert_all(outcomes(&mut check_in(&folder, "21 zoë_1234_Game-1.java")), 1, ": pass");
    }
}

#[test]
fn rust_is_built_with_its_modules_and_a_panic_is_a_crash() {
    let main = r#"
        mod rules;
        fn main() {
            let mut pile = 21;
            while pile > 1 {
                println!("{pile} left. Your pick:");
                let pick: u8 = std::io::stdin().lines().next().unwrap().unwrap().parse().PARSE;
                if (1..=4).contains(&pick) {
                    println!("I take {}", rules::ROUND - pick);
                    pile -= rules::ROUND;
                }
            }
            println!("You lose.");
        }"#;
    let folder = folder_of(&[
        ("a/src/main.rs", main.replace("PARSE", "unwrap_or(0)")),
        ("a/src/rules.rs", "pub const ROUND: u8 = 5;".to_owned()),
        (
            "b/main.rs",
            main.replace("PARSE", "unwrap()")
                .replace("mod rules;", "mod rules { pub const ROUND: u8 = 5; }"),
        ),
        ("c/main.rs", "use rand::Rng;\nfn main() {}".to_owned()),
    ]);
    assert_eq!(
        outcomes(&mut check_in(&folder, "21 a b c")),
        ["a: pass", "b: fail crash", "c: unclear"]
    );
}
