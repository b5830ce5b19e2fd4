//! Confinement costs an honest program nothing, and is claimed only where it holds.

use std::collections::BTreeMap;
use std::os::unix::fs::symlink;
use std::process::{Command, Output};
use std::{env, fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::building::{IN_JAVA, in_c};
use super::{RIGHT, can_confine, check_in, folder_of, is_installed, outcomes, script};
use crate::PROGRAM;

const WITH_WORKERS: &str = r#"
import multiprocessing, concurrent.futures
def count(shared):
    with shared.get_lock():
        shared.value += 1
def main():
    import os
    # Starting workers is slow, so only the first run does it.
    if not os.path.exists(__file__ + ".done"):
        open(__file__ + ".done", "w").close()
        for method in (None, "spawn"):
            context = multiprocessing.get_context(method)
            with context.Pool(2) as pool:
                assert pool.map(abs, [-1, -2]) == [1, 2]
            shared = context.Value("i", 0)
            worker = context.Process(target=count, args=(shared,))
            worker.start()
            worker.join()
            assert shared.value == 1
        with concurrent.futures.ProcessPoolExecutor(2) as pool:
            assert pool.submit(abs, -3).result() == 3
    exec(GAME)
if __name__ == "__main__":
    main()
"#;

#[test]
fn it_may_save_a_score_make_a_temporary_file_and_start_workers() {
    if !["python3", "cc", "javac"].into_iter().all(is_installed) {
        return;
    }
    let files = "import os, shutil, tempfile\n\
        for folder in ('.', os.path.dirname(__file__), os.path.expanduser('~')):\n    \
            open(os.path.join(folder, 'scores.txt'), 'a').write('1')\n\
        shutil.copy2('scores.txt', tempfile.mkdtemp())\n\
        open('/dev/stdout', 'w').close()\n";
    let temporary = r#"char name[] = "/tmp/gameXXXXXX";
        if (fputs("1", tmpfile()) < 0 || mkstemp(name) < 0 || remove(name) || !fopen(tmpnam(0), "w")) abort();"#;
    let java = IN_JAVA.replace(
        "java.util.Scanner in",
        "java.nio.file.Files.createTempFile(null, null); java.util.Scanner in",
    );
    let class = folder_of(&[
        ("files.py", format!("{files}{RIGHT}")),
        ("workers.py", WITH_WORKERS.replace("GAME", &format!("{RIGHT:?}"))),
        ("temporary.c", in_c("int main()", temporary)),
        ("Saves.java", format!("class Saves {{ {java} }}")),
    ]);
    assert_eq!(
        outcomes(&mut check_in(
            &class,
            "21 files.py workers.py temporary.c Saves.java --timeout 30"
        )),
        ["files.py: pass", "workers.py: pass", "temporary.c: pass", "Saves.java: pass"]
    );
}

#[test]
fn a_toolchain_in_a_home_folder_is_found_behind_its_shim_and_opens_nothing_else() {
    if !can_confine() || !is_installed("/usr/bin/python3") {
        return;
    }
    let uses_it = format!("import installed\n{RIGHT}");
    let home = folder_of(&[
        ("a.py", &*uses_it),
        ("b.py", "print(open(__import__('sys').prefix + '/../a.py').read())"),
    ]);
    let (venv, shims) = (home.path().join("venv"), home.path().join("shims"));
    Command::new("/usr/bin/python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(&venv)
        .status()
        .unwrap();
    let library = fs::read_dir(venv.join("lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(library.join("site-packages/installed.py"), "").unwrap();
    fs::create_dir(&shims).unwrap();
    script(&shims, "manager", &format!("exec '{}/bin/python3' \"$@\"", venv.display()));
    symlink("manager", shims.join("python3")).unwrap();
    let path = format!("{}:/usr/bin:/bin", shims.display());
    for run in ["", "--run=python3"] {
        assert_eq!(
            outcomes(check_in(&home, &format!("21 a.py b.py {run}")).env("PATH", &path)),
            ["a.py: pass", "b.py: unclear"]
        );
    }
}

/// Runs `check` as on a kernel that answers one system call with this error, or with 0 for success.
fn where_a_call_is_broken(call: i64, error: i32, args: &str) -> Output {
    let folder = folder_of(&[("a.py", RIGHT), ("b.py", RIGHT)]);
    let run = || {
        let (calls, answer) =
            (BTreeMap::from([(call, Vec::new())]), SeccompAction::Errno(error as u32));
        let filter = SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            answer,
            env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        Command::new(PROGRAM)
            .args(["check", "21"])
            .args(args.split(' '))
            .current_dir(&folder)
            .output()
            .unwrap()
    };
    thread::scope(|scope| scope.spawn(run).join().unwrap())
}

#[test]
fn where_the_trial_fails_one_program_is_said_to_be_unconfined_and_a_class_needs_the_flag() {
    if !can_confine() || !is_installed("python3") {
        return;
    }
    for (call, error, cause) in [
        (libc::SYS_landlock_create_ruleset, libc::ENOSYS, "offers no Landlock"),
        (libc::SYS_landlock_restrict_self, 0, "could still read a file"),
        (libc::SYS_seccomp, 0, "could still change a file's mode"),
    ] {
        let run = |args| {
            let output = where_a_call_is_broken(call, error, args);
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            (output.status.code().unwrap(), text.replace('\n', " "))
        };
        let says = |(code, text): (i32, String), wanted: i32, words: &[&str]| {
            assert!(code == wanted && words.iter().all(|words| text.contains(words)), "{text}");
        };
        says(run("a.py"), 0, &["a.py: pass", "It ran unconfined", cause]);
        says(run("a.py --format gradescope"), 0, &["\"tests\":", "It ran unconfined"]);
        says(run("a.py --format csv"), 0, &["It ran unconfined"]);
        says(run(". --format json"), 2, &[cause, "give --unconfined"]);
        says(run(". --format json --unconfined"), 0, &["\"confined\":false"]);
    }
}
