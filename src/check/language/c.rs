//! C and C++, in the styles of every decade, with GCC or clang.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use lazy_regex::{regex, regex_captures};

use super::builder::{Builder, Output, Runnable, Sources};
use super::newer::{Compiler, Feature, LATER};
use super::row::{Language, Main, code};
use crate::check::findings::{Problem, clipped};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    // `.C` has meant C++ on Unix, and C on DOS.
    build: |builder| match builder.files.text.contains("<iostream") {
        true => build(builder, &AS_C_PLUS_PLUS),
        false => build(builder, &AS_C),
    },
    known_good: "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n",
    ..C_PLUS_PLUS
};

pub static C_PLUS_PLUS: Language = Language {
    name: "C++",
    links_with: "C",
    extensions: &["cpp", "cc", "cxx", "c++"],
    main: |source| {
        Main::when(regex!(r"\b(_t)?main\s*\([^;]*\)\s*(try\s*)?\{").is_match(&code(source)))
    },
    uses,
    build: |builder| build(builder, &AS_C_PLUS_PLUS),
    known_good: "#include <iostream>\nint main() { std::cout << 1; }\n",
    crash: regex!(r"terminate called after throwing an instance of '([^']+)|(Assertion .* failed)"),
    missing: regex!(r"fatal error: '?([\w./+-]+)(?:: No such file|' file not found)"),
};

struct Dialect {
    name: &'static str,
    compilers: [&'static str; 3],
    /// Newest first. Each has words and functions that break programs written for the others.
    standards: &'static [&'static str],
    /// New compilers make errors of old silences.
    lenient: &'static [&'static str],
    /// Other compilers' headers bring these in, so programs forget them.
    usual_headers: &'static [&'static str],
    /// These are slow, and take many names.
    every_header: &'static [&'static str],
}

const AS_C: Dialect = Dialect {
    name: "c",
    compilers: ["cc", "clang", "gcc"],
    standards: &["gnu2x", "gnu11", "c99", "gnu89"],
    lenient: &[
        "-Wno-error=implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-error=int-conversion",
        "-Wno-incompatible-pointer-types",
        "-fcommon",
    ],
    usual_headers: &["stdbool.h", "stdio.h", "stdlib.h", "time.h"],
    every_header: &[
        "ctype.h",
        "limits.h",
        "math.h",
        "stdbool.h",
        "stdint.h",
        "stdio.h",
        "stdlib.h",
        "string.h",
        "time.h",
        "unistd.h",
    ],
};

const AS_C_PLUS_PLUS: Dialect = Dialect {
    name: "c++",
    compilers: ["c++", "clang++", "g++"],
    standards: &["gnu++2b", "gnu++14", "gnu++11", "gnu++98"],
    lenient: &["-fpermissive", "-Wno-narrowing", "-Wno-register"],
    usual_headers: &[
        "algorithm",
        "climits",
        "cstdio",
        "cstdlib",
        "cstring",
        "ctime",
        "limits",
        "string",
    ],
    every_header: &["bits/stdc++.h", "unistd.h"],
};

const FLAGS: [&str; 9] = [
    "-pipe",
    "-Wall",
    "-Wno-unused",
    "-Wno-sign-compare",
    "-Wno-error=return-type",
    "-Wno-return-mismatch",
    "-fdiagnostics-color=never",
    "-Dscanf_s=scanf",
    "-Dprintf_s=printf",
];

const DOS: &str = include_str!("../../../assets/check/conio.h");
const WINDOWS: &str = include_str!("../../../assets/check/windows.h");
/// What textbooks and Windows projects include, and nothing else has.
const STAND_IN_HEADERS: [(&str, &str); 13] = [
    ("conio.h", DOS),
    ("dos.h", DOS),
    ("process.h", DOS),
    ("windows.h", WINDOWS),
    ("tchar.h", include_str!("../../../assets/check/tchar.h")),
    ("targetver.h", ""),
    ("sdkddkver.h", ""),
    ("bits/stdc++.h", include_str!("../../../assets/check/stdc++.h")),
    ("iostream.h", "#include <iostream>\nusing namespace std;\n"),
    ("iomanip.h", "#include <iomanip>\n"),
    ("stdafx.h", ""),
    ("pch.h", ""),
    ("void_main.h", include_str!("../../../assets/check/void_main.h")),
];

/// A function that runs off its end is stopped by new compilers, unless each is told not to.
const LETTING_IT_RETURN: [&str; 2] = ["-fno-unreachable-traps", "-fno-strict-return"];

static NEWER: [Feature; 2] = [
    (LATER, regex!(r"(?m)^\S+\.c:.*\b(nullptr|constexpr|typeof_unqual|_BitInt)\b")),
    (
        LATER,
        regex!(
            r"(?m)^.*error.*\b(println|print|format|expected|to_underlying|unreachable|ranges|views)\b.*\bstd\b"
        ),
    ),
];

/// Each header that it includes, and the source that goes with it.
fn uses(source: &str) -> Vec<String> {
    let headers = regex!(r#"#\s*include\s*"(([^"\n]+)\.\w+)""#).captures_iter(source);
    let with_sources = |found: lazy_regex::Captures| {
        let extensions = C.extensions.iter().chain(C_PLUS_PLUS.extensions);
        let sources = extensions.map(|extension| format!("{}.{extension}", &found[2]));
        sources.chain([found[1].to_owned()]).collect::<Vec<_>>()
    };
    headers.flat_map(with_sources).collect()
}

/// One way to build it.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    compiler: &'a str,
    standard: &'a str,
    headers: &'a [&'a str],
    helpers: &'a [&'a Path],
    flags: &'a [&'a str],
}

fn build(builder: &Builder, dialect: &Dialect) -> Result<Runnable, Problem> {
    for (header, text) in STAND_IN_HEADERS {
        builder.write(header, text)?;
    }
    // Windows and macOS find `<Stdio.h>` and `<sys\time.h>`.
    for found in regex!(r#"#\s*include\s*[<"](\w+([\\/]\w+)?(\.\w+)?)[>"]"#)
        .captures_iter(builder.files.all_text)
    {
        let plain = found[1].to_lowercase().replace('\\', "/");
        if plain != found[1] && !builder.own(&found[1]).exists() {
            builder.write(&found[1], format!("#line 1 {:?}\n#include <{plain}>\n", &found[1]))?;
        }
    }
    let support = builder.write("support.c", include_str!("../../../assets/check/support.c"))?;
    let Sources { helpers, needed, .. } = &builder.files;
    let compile_support = |compiler: &&str| {
        let mut command = builder.command(compiler)?;
        command.args(["-w", "-c", "-x", "c"]).arg(&support).arg("-o").arg(builder.own("support.o"));
        builder.run(&mut command)?.into_success(compiler)
    };
    let mut working = dialect.compilers.into_iter().filter(|name| compile_support(name).is_ok());
    let Some(compiler) = working.next() else {
        return Err(compile_support(&dialect.compilers[0])
            .err()
            .unwrap_or(Problem::doubt(NO_TOOLS)));
    };
    let standard = dialect.standards[0];
    let plain = Attempt { compiler, standard, headers: &[], helpers, flags: &[] };
    let helped = Attempt { headers: dialect.usual_headers, ..plain };
    let run = |attempt| builder.run(&mut command(builder, dialect, attempt)?);
    let finish = |attempt: Attempt, output: Output| {
        let runs_off = dialect.name == "c++" && output.text.contains("-Wreturn-type");
        for flags in LETTING_IT_RETURN.chunks(1).filter(|_| runs_off) {
            if builder.run(&mut command(builder, dialect, Attempt { flags, ..attempt })?)?.succeeded
            {
                break;
            }
        }
        runnable(builder, &output, attempt.helpers)
    };
    let first = run(plain)?;
    if first.succeeded {
        return finish(plain, first);
    }
    let attempts = (needed != helpers && !needed.is_empty())
        // It may have stale sources beside it, or include its others.
        .then_some(Attempt { helpers: needed, ..helped })
        .into_iter()
        .chain((!helpers.is_empty()).then_some(Attempt { helpers: &[], ..helped }))
        .chain(dialect.standards.iter().map(|standard| Attempt { standard, ..helped }))
        .chain([Attempt { headers: dialect.every_header, ..plain }])
        .chain(working.take(1).map(|compiler| Attempt { compiler, ..helped }));
    let mut failures = vec![first];
    for attempt in attempts {
        let output = run(attempt)?;
        if output.succeeded {
            return finish(attempt, output);
        }
        failures.push(output);
    }
    // A compiler that is too old for a standard says nothing of the program.
    let telling = failures.iter().position(|output| !output.text.contains("-std=")).unwrap_or(0);
    Err(blame(builder, compiler, &failures[telling]))
}

const NO_TOOLS: &str = "No compiler works here.";

fn command(builder: &Builder, dialect: &Dialect, attempt: Attempt) -> Result<Command, Problem> {
    let mut command = builder.command(attempt.compiler)?;
    command.args(FLAGS).args(dialect.lenient).arg(format!("-std={}", attempt.standard));
    command.args(attempt.flags);
    // Late, so that a real header wins over its stand-in.
    command.arg("-idirafter").arg(builder.own(""));
    let Sources { all, all_text, .. } = &builder.files;
    let folders = all.iter().flat_map(|file| file.ancestors().skip(1));
    for folder in BTreeSet::from_iter(folders.filter(|it| !it.as_os_str().is_empty())) {
        // A project's own settings may have let it write `<game.h>`.
        let mut inside = all.iter().filter_map(|file| file.strip_prefix(folder).ok());
        let is_in_brackets = inside.any(|name| all_text.contains(&format!("<{}>", name.display())));
        command.arg(if is_in_brackets { "-idirafter" } else { "-iquote" }).arg(folder);
    }
    for header in attempt.headers {
        command.args(["-include", header]);
    }
    if dialect.name == "c++" {
        allow_void_main(&mut command, &code(builder.files.text));
    }
    command.args(["-x", dialect.name]).arg(builder.files.main).args(attempt.helpers);
    command.args(["-x", "none"]).arg(builder.own("support.o"));
    command.args(["-lm", "-o"]).arg(builder.own("program"));
    Ok(command)
}

fn allow_void_main(command: &mut Command, code: &str) {
    if regex!(r"\bvoid\s+main\s*\(").is_match(code) {
        command.args(["-include", "void_main.h"]);
    }
    if let Some((_, parameters)) = regex_captures!(
        r"\bvoid\s+main\s*\(\s*(int\b[\w\s]*,\s*(?:const\s+)?char\b[\w\s*\[\]]*)\)",
        code
    ) {
        let on_one_line = parameters.replace(char::is_whitespace, " ");
        command.arg(format!("-DMAIN_PARAMETERS={on_one_line}"));
    }
}

fn runnable(builder: &Builder, output: &Output, helpers: &[&Path]) -> Result<Runnable, Problem> {
    let mut command = builder.executable("program")?;
    if regex!(r"([=(,]|return)\s*_?getche?\s*\(").is_match(builder.files.all_text) {
        command.env("TOOTHPICK_READS_KEYS", "1");
    }
    // Only these change what a program does. The rest are about its style.
    let is_a_slip = regex!(
        r"assignment|\[-W(maybe-|sometimes-)?(uninitialized|format=?\]|format-insufficient|empty-body|misleading|div|array-bounds|address|bool-|tautological|overflow|sequence|unsequenced|multichar|int-conversion)|no return statement"
    );
    let is_its_own =
        |line: &&str| regex!(r"^[^/].*:\d+: warning: ").is_match(line) && is_a_slip.is_match(line);
    let warnings = output.text.lines().filter(is_its_own).map(clipped).collect();
    let helpers = helpers.iter().map(|file| file.to_path_buf()).collect();
    Ok(Runnable { warnings, helpers, counts_answers: true, ..command.into() })
}

/// A name that only DOS or Windows provides is a gap of ours, and no error of the program's.
fn blame(builder: &Builder, compiler: &str, output: &Output) -> Problem {
    let source = builder.files.all_text;
    let error = output.first_error();
    // Apple's linker names the symbol on its next line, with an underscore before it.
    let error = regex!(r#"Undefined symbols.*\n *"_?"#).replace(&error, "undefined reference to `");
    let first_error = error.lines().next();
    let unknown = first_error
        .filter(|line| regex!("undeclared|not (been )?declared|undefined ref|unknown type|not name a type|conflicting|ambiguous|too many arguments").is_match(line))
        .and_then(|line| regex_captures!(r"[`'‘](\w+)", line));
    let is_foreign = |name: &str| {
        let uses_stand_ins = regex!(r"(?i)\b(conio|dos|process|windows)\.h").is_match(source);
        let looks_like_theirs =
            name.starts_with(char::is_uppercase) || source.contains(&format!("{name}("));
        uses_stand_ins && looks_like_theirs
            || regex!(r"^(_\w+|\w+_s|itoa|str(lwr|upr|rev|icmp|cmpi))$").is_match(name)
    };
    match unknown {
        Some((_, name)) if is_foreign(name) => output.doubt(format!(
            "It uses {name}, which seems to belong to DOS or Windows, and is not available here."
        )),
        _ if regex!(r"(?m)\A.*(conflicting|ambig|redeclared|redefinition)(?s:.*)^/\S+ note").is_match(&error) => {
            output.doubt("One of its names is also in this system's library, as it may not be in its author's. Rename it.")
        }
        _ => Compiler { name: compiler, version_flag: "--version", features: &NEWER }.blame(builder, output),
    }
}
