//! Java. Each source is put where `javac` looks for it, and the classes say which one to run.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lazy_regex::{regex, regex_captures};
use walkdir::WalkDir;

use super::builder::{Builder, Output, Runnable, unwritable};
use super::class_file::{Call, ClassFile};
use super::newer::{Compiler, LATER};
use super::row::{Language, Main, code};
use crate::check::findings::Problem;
use crate::check::process::Server;

pub static JAVA: Language = Language {
    name: "Java",
    links_with: "Java",
    extensions: &["java"],
    main: |source| Main::when(regex!(r"\bvoid\s+main\s*\(").is_match(&code(source))),
    uses,
    build,
    known_good: "class Good { public static void main(String[] words) {} }\n",
    crash: regex!(r#"Exception in thread "[^"]*" ([^\n]+)"#),
    missing: regex!(
        r"package ([\w.]+) does not exist|No X11 (DISPLAY)|(HeadlessException)|initialization of (VM)|(preview feature)|(UnsupportedClassVersionError|class file has wrong version)"
    ),
};

static JAVAC: Compiler = Compiler {
    name: "javac",
    version_flag: "-version",
    features: &[
        (
            (11, 0),
            regex!(r"\bvar\b|\b(List|Set|Map)\.of\b|\.(isBlank|strip|repeat|lines|readString)\("),
        ),
        (
            (17, 0),
            regex!(
                r#"\brecord\b|\bsealed\b|\byield\b|"""|(case|default)\b.*(->|,)|(=|return)\s*switch|instanceof \w+ \w|\.(toList|formatted)\(|next(Int|Double)\(.*,|RandomGenerator"#
            ),
        ),
        (
            (21, 0),
            regex!(r"\.(get|add|remove)(First|Last)\(|\.reversed\(|\.clamp\(|sleep\(.*Duration"),
        ),
        ((25, 0), regex!(r"\bIO\.|import module|\b_\b")),
        (
            LATER,
            regex!(r"not supported in -source|as of release|restricted (identifier|type name)"),
        ),
    ],
};

/// The first heap would otherwise grow with the computer's memory, and could alone pass the limit.
const QUICK_START: [&str; 5] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-Xms64m",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];
/// The compiler runs only its own classes, which need no verifying, and can finish without collecting its garbage.
const QUICK_COMPILER: [&str; 3] =
    ["-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-Xmn48m"];

const SOURCES: &str = "sources";

const RUNNER: &str = "toothpick/Runner";
/// The calls that go to `Runner.java`: each as its class, its name and its types, and then the class that takes it.
const REDIRECTS: [(Call, (&str, &str, &str), &str); 9] = [
    (Call::Static, ("java/lang/Thread", "sleep", "(J)V"), RUNNER),
    (Call::OnAnObject, ("java/util/concurrent/TimeUnit", "sleep", "(J)V"), RUNNER),
    (Call::Static, ("java/lang/System", "exit", "(I)V"), RUNNER),
    (Call::Static, ("java/lang/System", "nanoTime", "()J"), RUNNER),
    (Call::Static, ("java/lang/System", "currentTimeMillis", "()J"), RUNNER),
    (Call::Static, ("java/lang/Math", "random", "()D"), RUNNER),
    (Call::Static, ("java/util/Collections", "shuffle", "(Ljava/util/List;)V"), RUNNER),
    (Call::New, ("java/util/Random", "<init>", "()V"), "toothpick/Runner$Dice"),
    (Call::New, ("java/security/SecureRandom", "<init>", "()V"), "toothpick/Runner$SecureDice"),
];

/// Each class that it names and does not declare.
fn uses(source: &str) -> Vec<String> {
    let code = code(source);
    let declared: Vec<String> = regex!(r"\b(?:class|enum|interface|record)\s+(\w+)")
        .captures_iter(&code)
        .map(|found| found[1].to_owned())
        .collect();
    let names = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    let others = names.filter(|name| !name.is_empty() && !declared.iter().any(|own| own == name));
    others.map(|name| format!("{name}.java")).collect()
}

fn build(builder: &Builder) -> Result<Runnable, Problem> {
    let (sources, libraries) = (lay_out(builder)?, libraries(builder)?);
    let classes = builder.own("classes");
    fs::create_dir(&classes).map_err(unwritable)?;
    let places = Vec::from_iter([classes.clone()].into_iter().chain(libraries));
    let class_path = env::join_paths(&places).unwrap_or_default();
    let compile = |sources: &[PathBuf]| compile(builder, sources, class_path.as_ref());
    let output = compile(&sources[..1])?;
    // A class that is not public may be in a file of any name, and is found only by `javac *.java`.
    if !output.succeeded && (sources.len() == 1 || !compile(&sources)?.succeeded) {
        let is_bare = outermost(builder.files.text).contains("void main");
        return Err(match JAVAC.blame(builder, &output) {
            Problem::Fault(..) if is_bare && output.text.contains("class, interface") => {
                output.doubt("Its main is outside any class, which needs Java 25.")
            }
            problem => problem,
        });
    }
    let main = prepare_classes(&classes, &sources[0])?;
    let javac = builder.tool("javac")?.path;
    let beside = javac.canonicalize().unwrap_or(javac).with_file_name("java");
    let mut command =
        builder.command(beside.to_str().filter(|_| beside.is_file()).unwrap_or("java"))?;
    // Its own folder is the only one that it can write in.
    command.args(["-Djava.io.tmpdir=.", "-Duser.home=."]);
    command.args(QUICK_START).args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
    // That is for a thread's own generator, and Java 8 needs no leave.
    command.arg("--add-opens=java.base/java.lang=ALL-UNNAMED");
    command.arg("-cp").arg(&classes).args([RUNNER, &main]).args(places).env("LC_ALL", "C.UTF-8");
    Ok(Runnable { server: Some(Server::Reloads), ..command.into() })
}

/// A source without what is in its braces.
fn outermost(source: &str) -> String {
    let mut depth = 0;
    let is_outside = |c: &char| {
        depth += i32::from(*c == '{') - i32::from(*c == '}');
        depth == 0
    };
    code(source).chars().filter(is_outside).collect()
}

/// A download renames files and loses their folders, so each goes by its package and its public
/// class. The main one comes first.
fn lay_out(builder: &Builder) -> Result<Vec<PathBuf>, Problem> {
    let (mut places, mut taken) = (Vec::new(), BTreeSet::new());
    for file in [builder.files.main].iter().chain(&builder.files.helpers) {
        let bytes = fs::read(builder.copy_of(file)).map_err(unwritable)?;
        let code = outermost(&String::from_utf8_lossy(&bytes));
        let package = regex_captures!(r"\bpackage\s+([^\s;/]+)\s*;", &code).map_or("", |it| it.1);
        let public = regex_captures!(
            r"\bpublic\s[\w\s-]*?\b(?:class|enum|interface|record)\s+([^\s<(/.}]+)",
            &code
        );
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let identifier = regex!(r"(-\d+|\(\d+\))$|^\d+|\W").replace_all(&stem, "");
        let name = public.map_or(&*identifier, |it| it.1);
        let name = format!("{}.java", if name.is_empty() { "Main" } else { name });
        let folders = package.split('.').filter(|folder| !folder.is_empty());
        let place = Vec::from_iter([SOURCES].into_iter().chain(folders).chain([&*name])).join("/");
        if taken.insert(place.clone()) {
            places.push(builder.write(&place, bytes)?);
        }
    }
    Ok(places)
}

/// The jars and the classes that came without their source.
fn libraries(builder: &Builder) -> Result<Vec<PathBuf>, Problem> {
    let with_ending = |ending: &'static str| {
        let files = builder.files.all.iter().map(|file| builder.copy_of(file));
        files.filter(move |file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending)))
    };
    for bytes in with_ending("class").flat_map(fs::read) {
        let name = ClassFile::read(&bytes).map(|class| class.name);
        if let Some(name) = name.filter(|name| regex!(r"^[\w$]+(/[\w$]+)*$").is_match(name)) {
            builder.write(&format!("library/{name}.class"), bytes)?;
        }
    }
    Ok([builder.own("library")].into_iter().chain(with_ending("jar")).collect())
}

fn compile(builder: &Builder, sources: &[PathBuf], class_path: &Path) -> Result<Output, Problem> {
    let runner = builder.write("Runner.java", include_str!("../../../assets/check/Runner.java"))?;
    // Latin-1 takes any bytes, so a comment in an old code page does no harm.
    let encoding = if builder.files.all_text.contains('\u{fffd}') { "ISO-8859-1" } else { "UTF-8" };
    let mut command = builder.command("javac")?;
    command.args(QUICK_START.iter().chain(&QUICK_COMPILER).map(|option| format!("-J{option}")));
    command.args(["-J-Duser.language=en", "-nowarn", "-proc:none", "-encoding", encoding]);
    // Otherwise each run would first have to generate the code that joins strings.
    command.args(["-XDstringConcat=inline", "-Xprefer:source"]);
    command.arg("-sourcepath").arg(builder.own(SOURCES)).arg("-cp").arg(class_path);
    command.arg("-d").arg(builder.own("classes"));
    let mut output = builder.run(command.args(sources).arg(runner))?;
    output.text = output.text.replace(&format!("{}/", builder.own(SOURCES).display()), "");
    Ok(output)
}

/// Makes every class follow our clock, and returns the name of the one to run.
fn prepare_classes(classes: &Path, source: &Path) -> Result<String, Problem> {
    let mut mains = Vec::new();
    for entry in WalkDir::new(classes).sort_by_file_name().into_iter().flatten() {
        let bytes = fs::read(entry.path()).unwrap_or_default();
        let Some(class) = ClassFile::read(&bytes).filter(|class| !class.name.starts_with(RUNNER))
        else {
            continue;
        };
        let redirected = REDIRECTS.into_iter().fold(bytes.clone(), |bytes, (call, method, to)| {
            ClassFile::read(&bytes)
                .and_then(|class| class.redirected(call, method, to))
                .unwrap_or(bytes)
        });
        fs::write(entry.path(), redirected).map_err(unwritable)?;
        if class.methods.iter().any(|method| method == "main") {
            mains.push((
                entry.path().file_stem() != source.file_stem(),
                class.name.replace('/', "."),
            ));
        }
    }
    let main = mains.into_iter().min().map(|(_, name)| name);
    main.ok_or_else(|| Problem::doubt("None of its classes has a main method."))
}
