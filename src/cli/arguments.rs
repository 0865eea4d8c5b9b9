//! The commands and their flags. The doc comments are the text of `--help`.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Args, CommandFactory, FromArgMatches, Parser};

use crate::framework::{AnyPuzzle, Registry, RuleError, Rules, WorstCase};
use crate::words::joined;

/// Solve contest puzzles, and find out why a program's answer is wrong.
#[derive(Parser)]
#[command(
    name = "angelstep",
    bin_name = "angelstep",
    version,
    after_help = "Exit status: 0 for success, 1 for a wrong answer, 2 for bad input or usage."
)]
pub enum Command {
    /// Print the judge's output
    Solve {
        #[command(flatten)]
        source: Source,
        /// Print an object per case and line, with the answer and its reason
        #[arg(long)]
        json: bool,
    },
    /// Print a frame per line, as JSON
    Steps {
        #[command(flatten)]
        source: Source,
        /// Which case of the file, from 1
        #[arg(long, value_name = "K", default_value_t = 1)]
        case: usize,
        /// How to solve it; each method has steps of its own
        #[arg(long, value_name = "ID")]
        method: Option<String>,
    },
    /// Judge a program's output, and diagnose it if it is wrong
    Check(Check),
    /// Print a random input within the contest's constraints
    Generate(Generate),
    /// Test a program, then shrink and explain its first failure
    Stress(Stress),
}

impl Command {
    /// Reads this process's arguments. A command that none of the puzzles supports is hidden.
    pub fn parse_for(puzzles: Registry) -> Result<Self, clap::Error> {
        let definition = Self::command().mut_subcommands(|command| {
            let needs_diagnostics = !matches!(command.get_name(), "solve" | "steps");
            let supported = puzzles
                .iter()
                .filter(|puzzle| !needs_diagnostics || puzzle.diagnostics().is_some());
            let ids = Vec::from_iter(supported.map(|puzzle| puzzle.about().id));
            command.hide(ids.is_empty()).mut_args(|argument| match argument.get_id().as_str() {
                "puzzle" => argument.value_parser(PossibleValuesParser::new(&ids)),
                "method" => argument.long_help(methods_help(puzzles)),
                "shape" => argument.long_help(worst_cases_help(puzzles)),
                _ => argument,
            })
        });
        Self::from_arg_matches(&definition.try_get_matches()?)
    }
}

#[derive(Args)]
pub struct PuzzleChoice {
    pub puzzle: String,
    /// Other rules to go by: readings, and at most one mistake
    #[arg(long, value_name = "ID,ID")]
    rules: Vec<String>,
}

impl PuzzleChoice {
    pub fn rules(&self, puzzle: &dyn AnyPuzzle) -> Result<Rules, RuleError> {
        Rules::parse(&self.rules.join(","), &puzzle.rules())
    }
}

#[derive(Args)]
pub struct Source {
    #[command(flatten)]
    pub choice: PuzzleChoice,
    /// The judge's input, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Args)]
pub struct LinkTarget {
    /// The copy of the page that links should open
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    pub page_url: String,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub choice: PuzzleChoice,
    /// The judge's input, or - for standard input
    pub input: PathBuf,
    /// What the program printed, or - for standard input
    pub output: PathBuf,
    /// What it wrote to standard error; its @ lines are compared with the right run
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Print the report as one object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub page: LinkTarget,
}

#[derive(Args)]
pub struct Generate {
    pub puzzle: String,
    /// The same seed gives the same input; without one, each run differs
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The board's N, the city's longer side (a shape's moves), or the graph's n
    #[arg(long, value_name = "N")]
    pub size: Option<u32>,
    /// One of the inputs that take longest, which no seed changes
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,
}

#[derive(Args)]
#[command(override_usage = "angelstep stress [OPTIONS] <PUZZLE> <SOURCE>
       angelstep stress [OPTIONS] <PUZZLE> -- <COMMAND>...")]
pub struct Stress {
    #[command(flatten)]
    pub choice: PuzzleChoice,
    /// A .cpp, .py, .java or .js file, which is built with the tools on PATH
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: u64,
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// Time a right program on the worst inputs [default for a SOURCE]
    #[arg(long, overrides_with = "no_timing")]
    pub timing: bool,
    /// Judge its answers only [default for a COMMAND]
    #[arg(long)]
    pub no_timing: bool,
    /// How many runs to make at once [default: one per core for a SOURCE, 1 for a COMMAND]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
    /// Print the report as one object
    #[arg(long)]
    pub json: bool,
    /// Where the failing input and its right output are saved
    #[arg(long, value_name = "DIR", default_value = "test")]
    pub out: PathBuf,
    #[command(flatten)]
    pub page: LinkTarget,
    /// The program and its arguments; no shell is involved
    #[arg(last = true)]
    pub command: Vec<OsString>,
}

fn methods_help(puzzles: Registry) -> String {
    let lists = puzzles.iter().map(|puzzle| {
        let ids = puzzle.about().methods.iter().map(|method| method.id);
        format!("\n- {}: {}", puzzle.about().id, joined(ids, ", "))
    });
    format!("How to solve it. The first is the default:{}", String::from_iter(lists))
}

fn worst_cases_help(puzzles: Registry) -> String {
    let worst_cases = puzzles.diagnostics().flat_map(|puzzle| {
        let id = puzzle.about().id;
        let worst_cases = puzzle.worst_cases().into_iter();
        worst_cases
            .map(move |WorstCase { name, description }| format!("\n- {name} ({id}): {description}"))
    });
    format!("One of the inputs that take longest:{}", String::from_iter(worst_cases))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0")
}
