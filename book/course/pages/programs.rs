//! The blocks that come from building and running something.

use std::path::Path;
use std::process::Command;

use super::expected::stage;
use crate::common::repository::stage_source;
use crate::pages::blocks::{Block, words};
use crate::steps;
use crate::steps::patch::Source;
use crate::workshop::{self, Workshop, error_codes, succeed};

const PROMPT_ENDS: [&str; 5] =
    ["square?\n", "X? ", "O? ", "your move: ", "(y/n) "];

/// Spares the linker most of its work. Cargo tells its tests where `std` is.
const QUICK: &str = "-Cprefer-dynamic";

/// What came of an example.
pub enum Printed {
    Output(String),
    CompileError(String),
}

/// `STAGE OPTIONS : LINE / LINE`: a game as a terminal would show it. A line
/// of `...` leaves out all that came before.
pub fn transcript(
    arguments: &str,
    workshop: &Workshop,
) -> Result<String, String> {
    let (command, typed) =
        arguments.split_once(" :").unwrap_or((arguments, ""));
    let [number, options] = words(command);
    play(&workshop.stage(stage(number)?)?, options, typed)
}

/// What a terminal would show of a program that is given these lines.
fn play(program: &Path, options: &str, typed: &str) -> Result<String, String> {
    let typed: Vec<_> = typed.split_terminator('/').map(str::trim).collect();
    let input: Vec<_> =
        typed.iter().copied().filter(|&line| line != "...").collect();
    let mut program = Command::new(program);
    let mut output =
        succeed(program.args(options.split_whitespace()), &input.join("\n"))?;

    for end in PROMPT_ENDS {
        output = output.replace(end, &format!("{end}\0"));
    }
    let mut pieces = output.split('\0');
    let mut screen = pieces.next().unwrap_or("").to_string();
    for line in typed {
        if line == "..." {
            screen.drain(..screen.rfind('\n').map_or(0, |end| end + 1));
        } else {
            let answer =
                pieces.next().ok_or(format!("nothing asks for `{line}`"))?;
            screen += &format!("{line}\n{answer}");
        }
    }
    Ok(screen.lines().map(|line| format!("{}\n", line.trim_end())).collect())
}

/// `example STAGE : LINE / LINE` has to run, and to pass its tests. `error CODE
/// STAGE` has to fail with that code. With a stage, the block is its `main.rs`.
pub fn example(block: &Block, workshop: &Workshop) -> Result<Printed, String> {
    let (arguments, typed) =
        block.arguments.split_once(':').unwrap_or((&block.arguments, ""));
    let [code, number] = match block.kind.as_str() {
        "error" => words(arguments),
        _ => ["", arguments.trim()],
    };
    let mut source = match number {
        "" => Source::new(),
        _ => stage_source(stage(number)?),
    };
    source.insert("src/main.rs".into(), block.body.clone());
    workshop.write_source(&source);
    let build =
        |name, flags: &[&str]| workshop.build(name, "src/main.rs", flags);
    match build("example", &[QUICK]) {
        Ok(_) if block.kind == "error" => {
            Err(format!("this compiles, and should fail with {code}"))
        }
        Ok(program) => {
            if block.body.contains("#[test]") {
                let tests = build("tests", &["--test", QUICK])?;
                succeed(&mut Command::new(tests), "")?;
            }
            play(&program, "", typed).map(Printed::Output)
        }
        Err(messages) if error_codes(&messages) == [code] => {
            Ok(Printed::CompileError(messages))
        }
        Err(messages) => Err(format!("the compiler says:\n{messages}")),
    }
}

/// An edit to the last `error` block, after which that has to run.
pub fn fix(
    edit: &str,
    error: &Option<Block>,
    workshop: &Workshop,
) -> Result<Printed, String> {
    let mut block = error.clone().ok_or("there is no error to fix")?;
    let mut source = Source::from([("main".into(), block.body)]);
    workshop::edit(&mut source, &format!("main\n{edit}"))?;
    block.body = source["main"].clone();
    block.arguments = words::<2>(&block.arguments)[1].into();
    block.kind = "example".into();
    example(&block, workshop)
}

/// `STEP`: edits to the source before that step, which must not compile.
pub fn attempt(block: &Block, workshop: &Workshop) -> Result<Printed, String> {
    let [mut source, after] = steps::around(&block.arguments)?;
    // A module that the edits declare is written as the step writes it.
    for (path, text) in after {
        source.entry(path).or_insert(text);
    }
    for edit in block.body.split("@@ ").skip(1) {
        workshop::edit(&mut source, edit)?;
    }
    workshop.write_source(&source);
    let messages = workshop.build("attempt", "src/main.rs", &[]).err();
    let messages = messages.ok_or("this compiles, and should fail")?;
    Ok(Printed::CompileError(first_error(&messages)))
}

fn first_error(messages: &str) -> String {
    let lines = messages.lines().take_while(|line| !line.is_empty());
    lines.map(|line| format!("{}\n", line.trim_end())).collect()
}

/// What the example above printed. The compiler's wording changes between
/// versions, so its messages stand as long as their codes are right.
pub fn output(above: Option<Printed>, shown: &str) -> Result<String, String> {
    match above.ok_or("there is no working example just above")? {
        Printed::Output(text) => Ok(text),
        Printed::CompileError(text)
            if error_codes(&text) == error_codes(shown) =>
        {
            Ok(shown.into())
        }
        Printed::CompileError(text) => Ok(first_error(&text)),
    }
}

/// The benchmark's table. Its times stand as long as its node counts are right.
pub fn benchmark(shown: &str, workshop: &Workshop) -> Result<String, String> {
    let source = "stage4_enums/benches/search.rs";
    let program = workshop.build_once(source, &[], &["stage4_enums"])?;
    let fresh = succeed(&mut Command::new(program), "")?;
    let without_times = |table: &str| -> Vec<String> {
        let words = table.split_whitespace();
        words.filter(|word| !word.contains('.')).map(String::from).collect()
    };
    let is_right = without_times(shown) == without_times(&fresh);
    Ok(if is_right { shown.into() } else { fresh })
}

/// `MISTAKE`: what the check says of the sample student's program, up to what
/// that printed.
pub fn report(mistake: &str, workshop: &Workshop) -> Result<String, String> {
    let run = workshop::run(&mut workshop.check_sample(1, mistake), "");
    let end = run.output.find("Printed:").ok_or("the check did not fail")?;
    Ok(run.output[..end].into())
}
