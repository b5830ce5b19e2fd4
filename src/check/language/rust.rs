//! Rust, with the standard library alone.

use lazy_regex::regex;

use super::builder::{Builder, Runnable};
use super::newer::{Compiler, LATER};
use super::row::{Language, Main, code};
use crate::check::findings::Problem;

pub static RUST: Language = Language {
    name: "Rust",
    links_with: "Rust",
    extensions: &["rs"],
    main: |source| Main::when(regex!(r"\bfn\s+main\s*\(").is_match(&code(source))),
    uses,
    build,
    known_good: "fn main() {}\n",
    crash: regex!(r"thread '[^']*'[^\n]* panicked at [^\n]*\n([^\n]+)"),
    missing: regex!(
        r"(?:can't find crate for|unlinked crate|undeclared crate or module|missing crate) `(\w+)|(environment variable `\w+`) not defined"
    ),
};

static RUSTC: Compiler = Compiler {
    name: "rustc",
    version_flag: "--version",
    features: &[(LATER, regex!(r"E0658|E0554"))],
};

fn uses(source: &str) -> Vec<String> {
    let modules = regex!(r"\bmod\s+(\w+)\s*;").captures_iter(source);
    modules
        .flat_map(|found| [format!("{}.rs", &found[1]), format!("{}/mod.rs", &found[1])])
        .collect()
}

fn build(builder: &Builder) -> Result<Runnable, Problem> {
    builder.tool("cc")?;
    let compile = |edition: &str| {
        let mut command = builder.command("rustc")?;
        command.args(["--edition", edition, "--crate-name=program", "--color=never", "-Awarnings"]);
        builder.run(command.arg(builder.files.main).arg("-o").arg(builder.own("program")))
    };
    let output = compile("2021")?;
    if !(output.succeeded || compile("2024")?.succeeded || compile("2015")?.succeeded) {
        return Err(RUSTC.blame(builder, &output));
    }
    let mut command = builder.executable("program")?;
    command.env("RUST_BACKTRACE", "0");
    Ok(command.into())
}
