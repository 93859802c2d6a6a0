//! The command line: arguments in, exit status out. The work is the library's.

mod build;
mod check;
mod diff;
mod export;
mod extract;
mod flags;
mod generate;
mod info;
mod level_flags;
mod pack;
mod show;
mod string_flags;
mod strings;
mod text;
mod unpack;
mod verify;

use clap::{CommandFactory, Parser, error::ErrorKind};
use levelpack::diagnostics::{Diagnostic, Diagnostics, IO};
use std::{
    io::{self, BufWriter, StdoutLock, Write},
    process::ExitCode,
};

/// Compiles word-puzzle levels and UI strings into tiny memory-mapped archives.
#[derive(Parser)]
#[command(name = "levelpack", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    messages: flags::MessageFlags,
}

#[derive(clap::Subcommand)]
enum Command {
    Build(build::Build),
    Pack(pack::Pack),
    Unpack(unpack::Unpack),
    Show(show::Show),
    Info(info::Info),
    Verify(verify::Verify),
    Check(check::Check),
    Diff(diff::Diff),
    Generate(generate::Generate),
    Strings(strings::Strings),
    Text(text::Text),
    Extract(extract::Extract),
    Export(export::Export),
}

/// Where a command puts its results and its problems. An error among the problems fails the run.
pub struct Context {
    pub out: BufWriter<StdoutLock<'static>>,
    pub diagnostics: Diagnostics,
}

/// Why a command stopped early.
pub enum Stop {
    Problem(Diagnostic),
    Output(io::Error),
}

impl From<Diagnostic> for Stop {
    fn from(problem: Diagnostic) -> Self {
        Self::Problem(problem)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Command {
    fn run(self, context: &mut Context) -> Result<(), Stop> {
        match self {
            Self::Build(command) => command.run(context),
            Self::Pack(command) => command.run(context),
            Self::Unpack(command) => command.run(context),
            Self::Show(command) => command.run(context),
            Self::Info(command) => command.run(context),
            Self::Verify(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::Diff(command) => command.run(context),
            Self::Generate(command) => command.run(context),
            Self::Strings(command) => command.run(context),
            Self::Extract(command) => command.run(context),
            Self::Export(command) => command.run(context),
            Self::Text(command) => command.run(context),
        }
    }
}

pub fn run() -> ExitCode {
    let Arguments { command, messages } = Arguments::parse();
    let policy = messages.policy().unwrap_or_else(|message| {
        Arguments::command()
            .error(ErrorKind::InvalidValue, message)
            .exit()
    });
    let mut context = Context {
        out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        diagnostics: Diagnostics::new(policy),
    };
    let outcome = command.run(&mut context);
    let flushed = context.out.flush().map_err(Stop::Output);
    let mut diagnostics = context.diagnostics;
    match outcome.and(flushed) {
        Ok(()) => {}
        Err(Stop::Problem(problem)) => diagnostics.push(problem),
        // The reader, such as `head`, has all it wants.
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(Stop::Output(error)) => {
            diagnostics.push(Diagnostic::new(
                IO,
                format!("cannot write the result: {error}"),
            ));
        }
    }
    // With standard error closed there is nowhere left to complain.
    let _ = diagnostics.write(
        messages.message_format,
        &mut BufWriter::new(io::stderr().lock()),
    );
    ExitCode::from(u8::from(diagnostics.has_errors()))
}
