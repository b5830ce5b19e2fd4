//! Python, run as the real `__main__`, behind a module that sets its clock.

use std::env;
use std::process::Command;

use lazy_regex::regex;

use super::row::{Language, Main};
use crate::check::findings::Problem;
use crate::check::run::builder::{Builder, Runnable};

pub static PYTHON: Language = Language {
    name: "Python",
    links_with: "Python",
    extensions: &["py"],
    main,
    uses,
    build,
    known_good: "print(1)\n",
    crash: regex!(r"(?s)Traceback \(most recent call last\).*\n([^\n]+)\s*$"),
    missing: regex!(
        r#"No module named '?([\w.]+)|TclError: no (display)|(?:<frozen os>|os\.py)", line \d+, in __getitem__\n(?:.*\n)?KeyError: '(\w+)"#
    ),
};

fn main(source: &str) -> Main {
    let code = regex!(r#"(?s)""".*?"""|'''.*?'''|#[^\n]*"#).replace_all(source, "");
    if regex!(r"(?m)^(while\b|main\(|(\w+\s*=.*)?input\()").is_match(&code) {
        Main::Yes
    } else if regex!(r"(?m)^((if|for|try|print)\b|[\w.]+\()").is_match(&code) {
        Main::UnlessUsed
    } else {
        Main::No
    }
}

fn uses(source: &str) -> Vec<String> {
    // Another student's file of such a name is not the module that is meant.
    const STANDARD: [&str; 5] = ["random", "time", "math", "sys", "os"];
    let imports =
        regex!(r"(?m)^[ \t]*(?:from +\.?([\w.]*) +)?import\b[ (]*([\w., ]*)").captures_iter(source);
    let mut modules = Vec::new();
    for import in imports {
        let package = import.get(1).map_or("", |name| name.as_str());
        let names = import[2].split([',', ' ']).map(|name| format!("{package}.{name}"));
        modules.extend(names.chain([package.to_owned()]));
    }
    let paths = modules.iter().map(|module| module.trim_matches('.').replace('.', "/"));
    paths
        .filter(|path| !path.is_empty() && !STANDARD.contains(&path.as_str()))
        .flat_map(|path| [format!("{path}.py"), format!("{path}/__init__.py")])
        .collect()
}

fn build(builder: &Builder) -> Result<Runnable, Problem> {
    let (files, source) = (&builder.files, builder.files.text);
    let mut prelude = include_str!("../../../assets/check/sitecustomize.py").to_owned();
    if cfg!(target_os = "linux") && regex!("multiprocessing|concurrent").is_match(files.all_text) {
        prelude += include_str!("../../../assets/check/workers.py");
    }
    builder.write("sitecustomize.py", &prelude)?;
    let compiler = builder.write("compile.py", include_str!("../../../assets/check/compile.py"))?;
    let compile = |name| {
        let python = builder.tool(name)?;
        let output = builder.run(Command::new(&python.path).arg(&compiler).arg(files.main))?;
        Ok((python, output))
    };
    let is_python_2 = regex!(r#"(?m)\braw_input\s*\(|^\s*print +["']"#).is_match(source)
        && !source.contains("print(");
    let output = match is_python_2 {
        true => compile("python2").ok().filter(|(_, output)| output.succeeded),
        false => None,
    };
    let (python, output) = output.map_or_else(|| compile("python3"), Ok)?;
    match output.succeeded {
        true => {
            let modules = env::join_paths([builder.own("")].into_iter().chain(python.packages));
            let mut command = Command::new(python.path);
            command.arg(builder.copy_of(files.main)).env("PYTHONPATH", modules.unwrap_or_default());
            Ok(Runnable { can_fork: true, ..command.into() })
        }
        _ if is_python_2 => Err(output
            .doubt("It is written for Python 2, and did not build here with python2 or python3.")),
        // Python 3.12 allows more inside an f-string.
        _ if output.text.contains("SyntaxError: f-string") => {
            Err(output.doubt("It has an f-string that this Python cannot read. A newer one may."))
        }
        _ => Err(output.blame()),
    }
}
