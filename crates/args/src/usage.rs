use baize_rules::Problem;
use clap::{
    Command,
    error::{ContextKind, ErrorKind},
};
use std::{error::Error, io::Write};

/// Reads the command line. Otherwise it prints the help, or one sentence, and exits.
pub fn parse<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        let program = T::command();
        let mut command = &program;
        for word in std::env::args_os().skip(1) {
            match command.find_subcommand(word) {
                Some(inner) => command = inner,
                None => break,
            }
        }
        exit(&sentence(&error, command), error.exit_code())
    })
}

/// Prints the sentence on standard error, and exits.
pub fn fail(problem: &Problem) -> ! {
    exit(problem, 1)
}

/// Prints the sentence on standard error, and goes on.
pub fn warn(sentence: &str) {
    // Unlike `eprintln!`, this does not panic on a closed pipe.
    let _ = writeln!(std::io::stderr(), "{}", Problem::new(sentence));
}

/// A `value_parser` for `--seed`.
pub fn seed(text: &str) -> Result<u64, String> {
    (text.parse()).map_err(|_| format!("use a whole number from 0 to {}", u64::MAX))
}

fn exit(problem: &Problem, status: i32) -> ! {
    warn(&problem.to_string());
    std::process::exit(status)
}

fn sentence(error: &clap::Error, command: &Command) -> Problem {
    let context = |kind| error.get(kind).map(|v| v.to_string()).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let flag = argument.split(' ').next().unwrap_or_default();
    let commands = listed(command.get_subcommands().map(|sub| sub.get_name().into()));
    let flags = (command.get_arguments().filter(|arg| !arg.is_hide_set()))
        .filter_map(|arg| Some(format!("--{}", arg.get_long()?)));
    let flags = listed(flags.chain(["--help".into()]));
    let name = command.get_name();
    Problem::new(match error.kind() {
        ErrorKind::InvalidSubcommand => format!(
            "There is no command {:?}; choose from {commands}.",
            context(ContextKind::InvalidSubcommand)
        ),
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            format!("A command is needed; choose from {commands}, or try --help.")
        }
        ErrorKind::UnknownArgument if command.has_subcommands() => {
            format!("A command must come before {argument:?}; choose from {commands}.")
        }
        ErrorKind::UnknownArgument => {
            format!("`{name}` does not take {argument:?}; its flags are {flags}.")
        }
        ErrorKind::MissingRequiredArgument => format!("`{name}` also needs {argument}."),
        ErrorKind::InvalidValue => {
            let fault = match value.as_str() {
                "" => "needs a value".to_owned(),
                _ => format!("cannot be {value:?}"),
            };
            match context(ContextKind::ValidValue).as_str() {
                "" => format!("{flag} {fault}; write it as {argument}."),
                valid => format!("{flag} {fault}; choose from {valid}."),
            }
        }
        ErrorKind::ValueValidation => {
            let why = error
                .source()
                .map(|why| why.to_string())
                .unwrap_or_default();
            format!(
                "{flag} cannot be {value:?}; {}.",
                Problem::new(why).clause()
            )
        }
        _ => {
            let text = error.render().to_string();
            let cause = text.split("\n\n").next().unwrap_or_default();
            let words: Vec<_> = cause.split_whitespace().skip(1).collect();
            format!("Cannot run `{name}`: {}; see --help.", words.join(" "))
        }
    })
}

fn listed(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(", ")
}
