//! What builds on a student's own system passes or is unclear, and never fails.

use super::building::{IN_JAVA, in_c};
use super::{RIGHT, check_in, folder_of, is_installed, outcomes, printed_by};

/// Each student's folder is named for the verdict that it must get.
fn assert_verdicts(files: &[(&str, String)]) {
    let class = folder_of(files);
    let found = outcomes(&mut check_in(&class, "21 ."));
    let folders =
        std::collections::BTreeSet::from_iter(files.iter().map(|(name, _)| name.split('/').next()));
    assert_eq!(found.len(), folders.len(), "{found:?}");
    for outcome in found {
        let (name, verdict) = outcome.split_once(": ").unwrap();
        assert!(name.ends_with(verdict.split(' ').next().unwrap()), "{outcome}");
    }
}

#[test]
fn c_and_c_plus_plus_from_windows_and_from_a_mac() {
    if !is_installed("c++") {
        return;
    }
    assert_verdicts(&[
        (
            "case pass/MAIN.CPP",
            in_c(
                "#include <Stdio.h>\n#include \"Lib\\art.H\"\n#include \"lib/Art.h\"\nint main()",
                "draw();",
            ),
        ),
        ("case pass/lib/Art.h", "#pragma once\nstruct Once {};\nvoid draw();".into()),
        ("case pass/lib/Art.cpp", "#include \"art.h\"\nvoid draw() {}".into()),
        (
            "studio pass/a.cpp",
            in_c(
                "#include <SDKDDKVer.h>\n#include <tchar.h>\nint _tmain(int, _TCHAR *words[])",
                "system(\"CLS\");",
            ),
        ),
        ("no return pass/a.cpp", in_c("int greet() { puts(\"Hello\"); }\nint main()", "greet();")),
        ("own getline pass/a.c", in_c("int getline(void) { return 0; }\nint main()", "getline();")),
        (
            "forgets vector pass/a.cpp",
            in_c("#include <iostream>\nint main()", "std::vector<int> moves;"),
        ),
        ("stale pass/a.c", in_c("#include \"art.h\"\nint main()", "draw();")),
        ("stale pass/art.h", "void draw(void);".into()),
        ("stale pass/art.c", "void draw(void) {}".into()),
        ("stale pass/art2.c", "void draw(void) {}".into()),
        ("clash unclear/a.cpp", in_c("int random;\nint main()", "")),
        ("typo fail/a.c", in_c("int main()", "puts(\"\")")),
    ]);
}

#[test]
fn fflush_of_stdin_drops_the_line_as_on_windows() {
    if cfg!(target_os = "linux") && is_installed("cc") {
        let source = in_c("int main()", "").replace("exit(0);", "{ fflush(stdin); continue; }");
        assert_eq!(
            outcomes(&mut check_in(folder_of(&[("a.c", source)]).path(), "21 a.c --strict")),
            ["a.c: pass"]
        );
    }
}

#[test]
fn java_under_any_names_and_in_any_folders() {
    if !is_installed("javac") {
        return;
    }
    let game = |before: &str, first: &str| {
        format!(
            "{before} public class Game {{ {} }}",
            IN_JAVA.replace("java.util.Scanner in", &format!("{first} java.util.Scanner in"))
        )
    };
    assert_verdicts(&[
        ("flat pass/GAME.JAVA", game("package a.b; import a.c.*;", "Art.draw(); new ProcessBuilder(\"cmd\", \"/c\", \"cls\").start();")),
        ("flat pass/Art-1.java", "package a.c; public class Art { public static void draw() {} public static void main(String[] a) {} }".into()),
        ("flat pass/GameTest.java", "import org.junit.Test; class GameTest {}".into()),
        ("hidden pass/Game.java", game("", "new Art();")),
        ("hidden pass/Helpers.java", "class Art {}".into()),
        ("typo fail/Game.java", game("", "int x = \"\";")),
    ]);
}

#[test]
fn python_of_another_version_or_from_a_notebook() {
    if !is_installed("python3") {
        return;
    }
    assert_verdicts(&[
        (
            "clears pass/a.py",
            format!("import subprocess\nsubprocess.run(['cmd', '/c', 'cls'])\n{RIGHT}"),
        ),
        ("magic unclear/a.py", format!("%matplotlib inline\n{RIGHT}")),
        ("export unclear/a.py", format!("get_ipython()\n{RIGHT}")),
        ("two unclear/a.py", format!("print pile\n{RIGHT}")),
        ("two in a module unclear/a.py", format!("import art\n{RIGHT}")),
        ("two in a module unclear/art.py", "def draw():\n    print art".into()),
        ("typo fail/a.py", format!("if pile = 1: pass\n{RIGHT}")),
    ]);
}

#[test]
fn python_ends_as_it_does_by_hand() {
    if !is_installed("python3") {
        return;
    }
    let ending = |last_words: &str| RIGHT.replace("print(\"You lose.\")", last_words);
    let report = "try:\n    1 / 0\nexcept Exception:\n    __import__('traceback').print_exc()\n";
    assert_verdicts(&[
        ("buffered pass/a.py", ending("print('You lose.', end='')")),
        ("at exit pass/a.py", ending("import atexit\natexit.register(print, 'You lose.')")),
        (
            "destructor pass/a.py",
            ending("class Game:\n    def __del__(self): print('You lose.')\ngame = Game()"),
        ),
        ("closed pass/a.py", ending("import sys\nprint('You lose.')\nsys.stdout.close()")),
        ("silent fail/a.py", ending("")),
        ("recovers pass/a.py", format!("{report}{RIGHT}")),
        ("gives up fail/a.py", format!("{report}    raise SystemExit(1)\n{RIGHT}")),
        ("raises fail/a.py", format!("1 / 0\n{RIGHT}")),
    ]);
}

#[test]
fn a_build_fault_names_the_compiler_and_what_is_too_new_for_it_is_unclear() {
    if !is_installed("/usr/bin/python3") {
        return;
    }
    let class = folder_of(&[("newer.py", "match pile: 1 1\n"), ("typo.py", "if (1,\n")]);
    for (version, verdict) in [("3.9.6", "unclear"), ("3.10.0", "fail")] {
        let body = format!(
            "case $1 in --version) echo Python {version};; -Sc) ;; *) exec /usr/bin/python3 \"$@\";; esac"
        );
        super::script(class.path(), "python3", &body);
        let path = format!("{}:/usr/bin:/bin", class.path().display());
        let report = |name| printed_by(check_in(&class, &format!("21 {name}")).env("PATH", &path));
        assert!(report("newer.py").starts_with(&format!("newer.py: {verdict}")));
        assert!(report("typo.py").contains(&format!("does not compile with Python {version}")));
    }
}

#[test]
fn a_shim_with_no_python_2_behind_it_is_not_taken_for_a_refusal() {
    if is_installed("/usr/bin/python3") {
        let folder = folder_of(&[("a.py", "print 'Hello'")]);
        super::script(folder.path(), "python2", "exec \"${0%/*}/a.py\"");
        let path = format!("{}:/usr/bin:/bin", folder.path().display());
        let report = printed_by(check_in(&folder, "21 a.py").env("PATH", path));
        assert!(report.contains("written for Python 2"), "{report}");
    }
}

#[test]
fn a_runtime_may_warn_as_it_starts_and_python_2_is_never_asked_to_fork() {
    let warns = ("python3", "echo 'A warning' >&2", "");
    let cannot_fork = ("python2", "[ -z \"$TOOTHPICK_SERVER\" ] || exit 1", "# raw_input()");
    for (tool, first, comment) in
        [warns, cannot_fork].into_iter().filter(|_| is_installed("/usr/bin/python3"))
    {
        let folder = folder_of(&[("a.py", format!("{}{comment}", super::RIGHT))]);
        let body = format!("[ \"$1\" = -Sc ] && exit\n{first}\nexec /usr/bin/python3 \"$@\"");
        super::script(folder.path(), tool, &body);
        let path = format!("{}:/usr/bin:/bin", folder.path().display());
        let report = printed_by(check_in(&folder, "21 a.py").env("PATH", path));
        assert!(report.starts_with("a.py: pass"), "{report}");
    }
}

#[test]
fn a_command_may_compile_and_link() {
    if is_installed("gcc") {
        let folder = folder_of(&[("a.c", in_c("int main()", ""))]);
        assert_eq!(
            outcomes(check_in(&folder, "21 a.c --run").arg("sh -c 'gcc {} && ./a.out'")),
            ["a.c: pass"]
        );
    }
}
