//! Java. The compiler says what each file must be called, and the classes say which one to run.

use std::fs;
use std::path::{Path, PathBuf};

use lazy_regex::regex;
use walkdir::WalkDir;

use super::class_file::ClassFile;
use super::row::{Language, Main, code};
use crate::check::findings::Problem;
use crate::check::run::builder::{Builder, Output, Runnable, unwritable};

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
        r"package ([\w.]+) does not exist|No X11 (DISPLAY)|(HeadlessException)|initialization of (VM)|(preview feature)"
    ),
};

/// The first heap would otherwise grow with the computer's memory, and could alone pass the limit.
const QUICK_START: [&str; 4] =
    ["-Xms64m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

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
    let files = &builder.files;
    let helpers = files.helpers.clone();
    let mut sources = Vec::from_iter([files.main].into_iter().chain(helpers).map(Path::to_owned));
    let mut output = compile(builder, &sources)?;
    if !output.succeeded && rename_as_told(builder, &mut sources, &output)? {
        output = compile(builder, &sources)?;
    }
    // It may have stale files beside it.
    if !output.succeeded && (sources.len() == 1 || !compile(builder, &sources[..1])?.succeeded) {
        return Err(output.blame());
    }
    let main = prepare_classes(&builder.own("classes"), &sources[0])?;
    let mut command = builder.command("java")?;
    // Its own folder is the only one that it can write in.
    command.args(["-Djava.io.tmpdir=.", "-Duser.home=."]);
    command.args(QUICK_START).args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]);
    command.arg("-cp").arg(builder.own("classes")).arg(main).env("LC_ALL", "C.UTF-8");
    Ok(command.into())
}

fn compile(builder: &Builder, sources: &[PathBuf]) -> Result<Output, Problem> {
    let pause = builder.write("Pause.java", include_str!("../../../assets/check/Pause.java"))?;
    // Latin-1 takes any bytes, so a comment in an old code page does no harm.
    let encoding = if builder.files.all_text.contains('\u{fffd}') { "ISO-8859-1" } else { "UTF-8" };
    let mut command = builder.command("javac")?;
    command.args(QUICK_START.map(|option| format!("-J{option}")));
    command.args(["-J-Duser.language=en", "-nowarn", "-proc:none", "-encoding", encoding]);
    // Otherwise each run would first have to generate the code that joins strings.
    command.arg("-XDstringConcat=inline");
    command.arg("-cp").arg(builder.own("classes")).arg("-d").arg(builder.own("classes"));
    builder.run(command.args(sources).arg(pause))
}

/// A course's download renames files, and a public class needs its own name back.
fn rename_as_told(
    builder: &Builder,
    sources: &mut [PathBuf],
    output: &Output,
) -> Result<bool, Problem> {
    let told = regex!(r"(?m)^(.+):\d+: error: .* should be declared in a file named (\S+)");
    for found in told.captures_iter(&output.text) {
        if let Some(source) = sources.iter_mut().find(|source| source.ends_with(&found[1])) {
            let renamed = source.with_file_name(&found[2]);
            fs::rename(builder.copy_of(source), builder.copy_of(&renamed)).map_err(unwritable)?;
            *source = renamed;
        }
    }
    Ok(told.is_match(&output.text))
}

/// Takes the pauses out of every class, and returns the name of the one to run.
fn prepare_classes(classes: &Path, source: &Path) -> Result<String, Problem> {
    let mut mains = Vec::new();
    for entry in WalkDir::new(classes).sort_by_file_name().into_iter().flatten() {
        let bytes = fs::read(entry.path()).unwrap_or_default();
        let Some(class) = ClassFile::read(&bytes).filter(|class| class.name != "toothpick/Pause")
        else {
            continue;
        };
        if let Some(changed) =
            class.redirected(("java/lang/Thread", "sleep", "(J)V"), "toothpick/Pause")
        {
            fs::write(entry.path(), changed).map_err(unwritable)?;
        }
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
