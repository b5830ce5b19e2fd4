//! Python, run as the real `__main__`, behind a module that sets its clock.

use std::env;
use std::path::Path;
use std::process::Command;

use lazy_regex::regex;

use super::builder::{Builder, Output, Runnable};
use super::newer::{Compiler, LATER};
use super::row::{Language, Main};
use crate::check::findings::Problem;
use crate::check::process::Server;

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
        r#"(?x)No\ module\ named\ '?([\w.]+) | TclError:\ no\ (display)
        | (?:<frozen\ os>|os\.py)",\ line\ \d+,\ in\ __getitem__\n(?:.*\n)?KeyError:\ '(\w+)
        # What a notebook, Python 2, Windows or another version provides.
        | NameError:\ name\ '(get_ipython|display|raw_input|xrange|unicode)'
        | module\ '\w+'\ has\ no\ attribute\ '(windll|WinDLL|startfile|clock|batched|pairwise|binomialvariate)'
        | cannot\ import\ name\ '(\w+)'\ from\ '(?:typing|enum|itertools|collections|ctypes|datetime|_work)'
        | TypeError:\ (unsupported\ operand\ type\(s\)\ for\ \|:\ '(?:type|types\.GenericAlias)' | 'type'\ object\ is\ not\ subscriptable)"#
    ),
};

static PYTHON_3: Compiler = Compiler {
    name: "python3",
    version_flag: "--version",
    features: &[
        ((3, 8), regex!(r":=|[(,] */ *[,)]")),
        ((3, 10), regex!(r"(?m)^\s*(match\b.*:|with \()")),
        ((3, 11), regex!(r"except *\*")),
        ((3, 12), regex!(r#"(?m)f-string|\bf["']|^\s*(type \w+|(def|class) \w+\[)"#)),
        ((3, 14), regex!(r#"except [\w.]+,|\bt["']"#)),
        (LATER, regex!(r"Missing parentheses in call|except [\w.]+, *\w+:|<>")),
    ],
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
    let imports = regex!(
        r"(?m)(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import\b *(\([^)]*|(?:[\w., ]|\\\r?\n)*)"
    );
    let mut modules = Vec::new();
    for import in imports.captures_iter(source) {
        let package = import.get(1).map_or("", |name| name.as_str());
        let names = regex!(r"[\w.]+").find_iter(&import[2]).map(|name| name.as_str());
        for module in names.map(|name| format!("{package}.{name}")).chain([package.to_owned()]) {
            // Each package on the way to a module is run too.
            modules.extend(module.match_indices('.').map(|(at, _)| module[..at].to_owned()));
            modules.push(module);
        }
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
    let folders = files.main.ancestors().skip(1).map(|folder| builder.copy_of(folder));
    let folders = Vec::from_iter(folders.map(|folder| folder.to_string_lossy().into_owned()));
    prelude += &format!("as_a_module({})\n", serde_json::json!(folders));
    builder.write("sitecustomize.py", &prelude)?;
    let compiler = builder.write("compile.py", include_str!("../../../assets/check/compile.py"))?;
    let compile = |name, files: &[&Path]| {
        let python = builder.tool(name)?;
        let output =
            builder.run(Command::new(&python.path).arg("-S").arg(&compiler).args(files))?;
        Ok::<_, Problem>((python, output))
    };
    let is_python_2 = regex!(r#"(?m)\braw_input\s*\(|^\s*print +["']"#).is_match(source)
        && !regex!(r#"raw_input\s*=|def raw_input|\bf["']"#).is_match(source);
    let older = is_python_2.then(|| compile("python2", &[files.main]).ok()).flatten();
    let older = older.filter(|(_, output)| output.succeeded);
    // Python 2 cannot fork in the middle of an import, which is where the server runs.
    let server = older.is_none().then_some(Server::Forks);
    let (python, output) = match older {
        Some(older) => older,
        None => compile("python3", &[files.main])?,
    };
    if !output.succeeded {
        return Err(blame(builder, &output, is_python_2));
    }
    // A module's own error is left to show when it is imported, as it does by hand.
    if !files.needed.is_empty()
        && let (_, output) = compile("python3", &files.needed)?
        && !output.succeeded
        && let doubt @ Problem::Doubt(_) = blame(builder, &output, false)
        && !is_python_2
    {
        return Err(doubt);
    }
    let modules = env::join_paths([builder.own("")].into_iter().chain(python.packages));
    let mut command = Command::new(python.path);
    command.arg(builder.copy_of(files.main)).env("PYTHONPATH", modules.unwrap_or_default());
    Ok(Runnable { server, counts_answers: true, ..command.into() })
}

fn blame(builder: &Builder, output: &Output, is_python_2: bool) -> Problem {
    if regex!(r"(?m)^\s*[%!]+[a-z]").is_match(&output.first_error()) {
        output.doubt("It has a notebook's commands, which start with % or !. Take those lines out.")
    } else if is_python_2 {
        output.doubt("It is written for Python 2, and did not build here with python2 or python3.")
    } else {
        PYTHON_3.blame(builder, output)
    }
}
