//! A contestant's program for the stress tests: `contestant PUZZLE [BUG]`.
//! A bug is a rule id, which the models know, or one of the unlisted ones below.

#[path = "../../src/testing/models/mod.rs"]
mod models;

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let puzzle = arguments[0].as_str();
    let bug = arguments.get(1).map_or("", String::as_str);
    if bug == "reads-nothing" {
        return writeln!(io::stdout(), "42");
    }
    let text = io::read_to_string(io::stdin())?;
    let right = || models::output(puzzle, &text, &[bug]);
    let output = match bug {
        "swaps-row-and-column" => right()
            .lines()
            .map(|line| line.rsplit(' ').collect::<Vec<_>>().join(" ") + "\n")
            .collect(),
        "first-case-only" => {
            eprintln!("@case 1\n@ogre 4 0");
            right().lines().take(1).collect()
        }
        "counts-up-to-4" => right().trim().parse::<u32>().unwrap().min(4).to_string(),
        "needs-a-spare-pair" => {
            let game = models::angel_demon::Game::read(&text);
            models::angel_demon::Game { angel: game.angel - 1, ..game }.winner(&[]).to_owned()
        }
        // It agrees with `counts-donovan` on small loops only.
        "almost-counts-donovan" => {
            models::output(puzzle, &text, &["counts-donovan"]).replace('6', "5")
        }
        "crashes" => panic!("index out of bounds"),
        "floods" => loop {
            writeln!(io::stdout(), "{}", "1 ".repeat(1_000))?;
        },
        _ => right(),
    };
    io::stdout().write_all(output.as_bytes())
}
