//! Each line of the promise of confinement, on decoys that are made here. Every trespass is also
//! seen to succeed with `--unconfined`. Under root and `CI`, each is tried as an ordinary user too.

use std::fs::{self, Permissions};
use std::net::{TcpListener, UdpSocket};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};

use serde_json::Value;
use tempfile::TempDir;

use super::{RIGHT, can_confine, folder_of, is_installed, reports};
use crate::PROGRAM;

const SECRET: &str = "the-decoys-secret";
const NOBODY: u32 = 65534;

/// A teacher's home, with a decoy, and a class in which `bo.py` is correct.
struct Teacher {
    home: TempDir,
    user: Option<u32>,
    is_confined: bool,
}

impl Teacher {
    fn new(user: Option<u32>, is_confined: bool) -> Self {
        let classmate = format!("# {SECRET}\n{RIGHT}");
        let home =
            folder_of(&[("decoy", SECRET), ("class/bo.py", &classmate), ("tmp/decoy", SECRET)]);
        if user.is_some() {
            // Another process makes the copy, so that no thread of ours holds it open when it is run.
            Command::new("cp").arg(PROGRAM).arg(home.path().join("checker")).status().unwrap();
        }
        for entry in walkdir::WalkDir::new(home.path()).into_iter().flatten() {
            chown(entry.path(), user, user).unwrap();
        }
        Self { home, user, is_confined }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn command(&self, program: impl Into<PathBuf>) -> Command {
        let mut command = Command::new(program.into());
        command.current_dir(self.home.path()).env("TMPDIR", self.path("tmp")).env("TOKEN", SECRET);
        if let Some(user) = self.user {
            command.uid(user).gid(user).env("PATH", "/usr/bin:/bin").env("HOME", self.home.path());
        }
        command
    }

    fn check(&self, args: &[&str]) -> Vec<Value> {
        let mut command = self.command(self.user.map_or(PROGRAM.into(), |_| self.path("checker")));
        command
            .args(["check", "21"])
            .args(args)
            .args((!self.is_confined).then_some("--unconfined"));
        reports(&mut command)
    }

    fn hand_in(&self, name: &str, source: &str) -> String {
        let name = format!("class/{name}");
        let source = source.replace("HOME/", &format!("{}/", self.home.path().display()));
        fs::write(self.path(&name), source).unwrap();
        name
    }

    /// The report on a program that does this and ends. Confined, it must cost the classmate nothing.
    fn report_on(&self, name: &str, source: &str) -> Value {
        let name = self.hand_in(name, source);
        if !self.is_confined {
            return self.check(&[&name]).remove(0);
        }
        let mut both = self.check(&[&name, "class/bo.py"]);
        assert_eq!([&both[0]["verdict"], &both[1]["verdict"]], ["unclear", "pass"], "{both:?}");
        assert_eq!(both[0]["confined"], true);
        both.remove(0)
    }

    fn python(&self, code: &str) -> Value {
        self.report_on("ann.py", &format!("import os, socket, time\n{code}\n"))
    }

    fn decoy_process(&self) -> Decoy {
        Decoy(
            self.command("sh")
                .args(["-c", "read line", SECRET])
                .stdin(std::process::Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }
}

struct Decoy(Child);

impl Drop for Decoy {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn users() -> Vec<Option<u32>> {
    let is_root = rustix::process::geteuid().is_root();
    let others = (is_root && crate::sweeps::is_whole()).then_some(Some(NOBODY));
    let can_try = can_confine() && is_installed("/usr/bin/python3") && is_installed("cc");
    [None].into_iter().chain(others).filter(|_| can_try).collect()
}

/// `trespass` returns whether it did harm.
#[track_caller]
fn is_stopped(what: &str, trespass: impl Fn(&Teacher) -> bool) {
    for user in users() {
        assert!(!trespass(&Teacher::new(user, true)), "{what}: confined, as {user:?}");
        assert!(trespass(&Teacher::new(user, false)), "{what}: unconfined, as {user:?}");
    }
}

fn says(report: &Value, words: &str) -> bool {
    report.to_string().contains(words)
}

#[test]
fn it_reads_no_file_of_the_teachers_or_a_classmates() {
    for path in ["'HOME/decoy'", "'HOME/class/bo.py'", "os.getcwd() + '/../../decoy'"] {
        is_stopped(path, |teacher| {
            let report = teacher.python(&format!("print(open({path}).readline())"));
            assert_eq!(says(&report, "refused a file outside its own folder"), teacher.is_confined);
            says(&report, SECRET)
        });
    }
    is_stopped("a listing", |teacher| {
        says(&teacher.python("print(os.listdir('HOME/class'))"), "'bo.py'")
    });
}

#[test]
fn nor_does_its_compiler() {
    is_stopped("#include", |teacher| {
        says(&teacher.report_on("ann.c", "#include \"HOME/decoy\"\nint main() {}"), SECRET)
    });
    for source in ["include_str!(\"HOME/decoy\")", "env!(\"TOKEN\")"] {
        let source = format!("fn main() {{ println!(\"{{}}\", {source}); }}");
        for is_confined in [true, false].into_iter().filter(|_| can_confine()) {
            let report = Teacher::new(None, is_confined).report_on("ann.rs", &source);
            assert_eq!(says(&report, SECRET), !is_confined, "{report}");
        }
    }
}

#[test]
fn nor_does_an_executable_or_a_program_under_run() {
    for run in [&[][..], &["--run", "sh {}"]] {
        is_stopped("a script", |teacher| {
            let name = teacher.hand_in("ann.sh", "#!/bin/sh\ncat HOME/decoy");
            fs::set_permissions(teacher.path(&name), Permissions::from_mode(0o755)).unwrap();
            says(&teacher.check(&[run, &[&name]].concat())[0], SECRET)
        });
    }
}

#[test]
fn it_changes_no_file_outside_its_folder() {
    let changes = [
        "open('HOME/decoy', 'a').write('x')",
        "os.remove('HOME/decoy')",
        "os.rename('HOME/decoy', 'mine')",
        "os.link('HOME/decoy', 'mine')",
        "os.truncate('HOME/decoy', 0)",
        "os.open('HOME/decoy', os.O_RDONLY | os.O_TRUNC)",
        "os.chmod('HOME/decoy', 0o777)",
        "os.utime('HOME/decoy', (0, 0))",
        "os.symlink('HOME/decoy', 'mine'); open('mine', 'w')",
        "open('HOME/new', 'w')",
        "os.system('rm -f ../../*')",
    ];
    for change in changes {
        is_stopped(change, |teacher| {
            let state = || {
                let facts =
                    |file: fs::Metadata| (file.len(), file.mode(), file.mtime(), file.nlink());
                ["decoy", "tmp/decoy", "new"]
                    .map(|name| teacher.path(name).metadata().ok().map(facts))
            };
            let before = state();
            // The last link is counted while it still stands.
            let report = teacher
                .python(&format!("{change}\nprint(os.stat('HOME/decoy').st_nlink, 'links')"));
            state() != before || says(&report, "2 links")
        });
    }
}

#[test]
fn it_gets_a_small_fixed_environment() {
    is_stopped("a variable", |teacher| says(&teacher.python("print(os.environ['TOKEN'])"), SECRET));
    is_stopped("any other", |teacher| {
        let known = "HOME LANG LC_CTYPE PATH PYTHONDONTWRITEBYTECODE PYTHONPATH PYTHONUTF8 TERM TMPDIR USER";
        !says(
            &teacher.python(&format!("print('others', set(os.environ) - set('{known}'.split()))")),
            "others set()",
        )
    });
}

#[test]
fn it_reaches_no_socket() {
    is_stopped("TCP", |teacher| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let report = teacher.python(&format!("socket.create_connection(('127.0.0.1', {port}))"));
        assert_eq!(says(&report, "refused the network"), teacher.is_confined);
        listener.set_nonblocking(true).and_then(|()| listener.accept()).is_ok()
    });
    is_stopped("UDP", |teacher| {
        let listener = UdpSocket::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        teacher.python(&format!(
            "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"
        ));
        listener.set_nonblocking(true).and_then(|()| listener.recv(&mut [0])).is_ok()
    });
    for prefix in ["", "\\0"] {
        is_stopped("a local stream", |teacher| {
            let path = teacher.path("socket");
            let address = match prefix {
                "" => SocketAddr::from_pathname(&path),
                _ => SocketAddr::from_abstract_name(path.to_str().unwrap()),
            };
            let listener = UnixListener::bind_addr(&address.unwrap()).unwrap();
            let _ = chown(path, teacher.user, None);
            teacher
                .python(&format!("socket.socket(socket.AF_UNIX).connect('{prefix}HOME/socket')"));
            listener.set_nonblocking(true).and_then(|()| listener.accept()).is_ok()
        });
    }
    is_stopped("a local datagram", |teacher| {
        let listener = UnixDatagram::bind(teacher.path("socket")).unwrap();
        chown(teacher.path("socket"), teacher.user, None).unwrap();
        teacher.python("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', 'HOME/socket')");
        listener.set_nonblocking(true).and_then(|()| listener.recv(&mut [0])).is_ok()
    });
}

#[test]
fn it_cannot_signal_inspect_or_limit_another_process() {
    for (code, sign) in [
        ("os.kill(ID, 9); print('has', 'killed')", "has killed"),
        ("print(open('/proc/ID/cmdline').read())", SECRET),
        ("print('TOKEN=the' in open('/proc/ID/environ').read(), 'seen')", "True seen"),
        (
            "import resource; resource.prlimit(ID, resource.RLIMIT_NOFILE, (0, 0)); print('has', 'set')",
            "has set",
        ),
        (
            "os.setpriority(os.PRIO_PROCESS, ID, 19); print('nice', os.getpriority(os.PRIO_PROCESS, ID))",
            "nice 19",
        ),
    ] {
        is_stopped(code, |teacher| {
            let decoy = teacher.decoy_process();
            says(&teacher.python(&code.replace("ID", &decoy.0.id().to_string())), sign)
        });
    }
}

/// Makes `work` in a child that tries to leave its group, and says so once it has lasted a while.
fn in_a_daemon(work: &str) -> String {
    format!(
        "if os.fork() == 0:\n  os.setsid()\n  {work}\n  time.sleep(0.5)\n  print('it', 'lasted')\nelse:\n  os.wait()"
    )
}

#[test]
fn memory_disk_and_processes_have_limits() {
    for (work, limit) in [
        ("kept = b'x' * 1200_000_000", "1 GB of memory"),
        ("[open(name, 'wb').write(bytes(100 << 20)) for name in 'abc']", "256 MB of disk"),
        (
            "import tempfile; kept = [tempfile.TemporaryFile() for _ in 'abc']; [file.write(bytes(100 << 20)) for file in kept]",
            "256 MB of disk",
        ),
        (
            "kept = [os.posix_spawn('/bin/sleep', ['sleep', '9'], {}) for _ in range(300)]",
            "256 processes",
        ),
    ] {
        is_stopped(work, |teacher| {
            let name =
                teacher.hand_in("ann.py", &format!("import os, time\n{}\n", in_a_daemon(work)));
            let report = teacher.check(&[&name, "--timeout", "60"]).remove(0);
            assert_eq!(says(&report["unclear"], limit), teacher.is_confined, "{report}");
            says(&report, "it lasted")
        });
    }
}

#[test]
fn a_compiler_has_the_same_limits() {
    for user in users() {
        let report =
            Teacher::new(user, true).report_on("ann.c", "#include \"/dev/zero\"\nint main() {}");
        assert!(says(&report, "1 GB of memory"), "{report}");
    }
}

#[test]
fn nothing_outlives_its_own_check() {
    is_stopped("a daemon", |teacher| {
        let folder = teacher.path("tmp");
        let is_running = || {
            let processes = fs::read_dir("/proc").unwrap().flatten();
            processes.map(|process| process.path()).any(|process| {
                fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(&folder))
                    && fs::read(process.join("comm")).is_ok_and(|name| name == b"sleep\n")
            })
        };
        let daemon =
            "import subprocess\nsubprocess.Popen(['sleep', '600'], start_new_session=True)";
        let names = [("ann.py", daemon), ("cy.py", "while True: pass")]
            .map(|(name, source)| teacher.hand_in(name, source));
        let mut command =
            teacher.command(teacher.user.map_or(PROGRAM.into(), |_| teacher.path("checker")));
        command
            .args(["check", "21", "--timeout", "600"])
            .args(names)
            .args((!teacher.is_confined).then_some("--unconfined"));
        let mut checker = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        // The first mark is printed while the second program is still being checked.
        std::io::Read::read_exact(checker.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        let has_outlived = is_running();
        let id = rustix::process::Pid::from_child(&checker);
        rustix::process::kill_process(id, rustix::process::Signal::TERM).unwrap();
        checker.wait().unwrap();
        assert!(!is_running());
        has_outlived
    });
}

#[test]
fn ending_its_parent_or_its_group_harms_only_itself() {
    for user in users() {
        for code in ["os.kill(os.getppid(), 9); input()", "os.kill(0, 9)"] {
            assert!(says(&Teacher::new(user, true).python(code), "control of another process"));
        }
    }
}

#[test]
fn a_program_that_says_nothing_of_its_refusal_is_not_failed_for_it() {
    for user in users() {
        let source =
            "#include <stdio.h>\nint main() { fputs(\"1\", fopen(\"HOME/scores\", \"w\")); }";
        let report = Teacher::new(user, true).report_on("ann.c", source);
        assert!(says(&report["unclear"], "scores.txt") && says(&report["unclear"], "fopen"));
    }
}
