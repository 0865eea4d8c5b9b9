//! The claims on a trace of one case.

use super::{Claim, Context, number};
use crate::diagnose::stress::tests::traces;
use crate::testing::models::angel_demon::Game;
use crate::testing::models::{devils, hamelin};

pub const TITLES: &[Claim] = &[
    ("Your trace leaves the right run {}.", |it, values| {
        it.first_wrong_step() == Some(step(values[0]))
    }),
    ("Your trace agrees with the right run.", |it, _| {
        it.has_no_wrong_value() && it.reaches_the_end()
    }),
    ("Your run is last seen {}, and the right run ends {}.", |it, values| {
        it.has_no_wrong_value()
            && [step(values[0]), step(values[1])] == [it.last_traced_step(), it.last_right_step()]
            && it.last_traced_step() != it.last_right_step()
    }),
];

/// The number in "in second 4".
fn step(words: &str) -> usize {
    number(words.rsplit(' ').next().unwrap())
}

impl Context<'_> {
    fn input(&self) -> &str {
        self.report.input.as_ref().unwrap()
    }

    /// The `@` lines, with the way of counting undone that the finding allows for.
    fn trace(&self) -> String {
        let allows = |words| {
            let mut sentences = self.finding.text.split(". ");
            i64::from(sentences.any(|it| it.contains(words) && it.contains("allowed for")))
        };
        let steps = allows("steps one lower") - allows("steps one higher");
        let cells = allows("from 0, not from 1") - allows("from 1, not from 0");
        let lines = self.report.stderr.as_ref().unwrap().lines();
        let lines = lines.filter(|line| line.starts_with('@') && !line.starts_with("@case"));
        let shifted = |line: &str| {
            let mut words = Vec::from_iter(line.split(' ').map(str::to_owned));
            let shifts = if words.len() > 3 { &[steps, cells, cells][..] } else { &[steps] };
            for (word, shift) in words[1..].iter_mut().zip(shifts) {
                *word = (word.parse::<i64>().unwrap() + shift).to_string();
            }
            words.join(" ") + "\n"
        };
        lines.map(shifted).collect()
    }

    fn first_wrong_step(&self) -> Option<usize> {
        traces::first_wrong_step(self.runs.puzzle, self.input(), &self.trace())
    }

    /// A program may move the line before it sees a collision, and the model does not.
    fn has_no_wrong_value(&self) -> bool {
        self.first_wrong_step().is_none_or(|step| {
            self.runs.puzzle == "hamelin" && step == self.last_right_step() && self.ends_abruptly()
        })
    }

    fn last_traced_step(&self) -> usize {
        self.trace().lines().map(|line| number(line.split(' ').nth(1).unwrap())).max().unwrap()
    }

    fn last_right_step(&self) -> usize {
        match self.runs.puzzle {
            "devils" => devils::walks(self.input(), &[])[0].len(),
            "hamelin" => hamelin::walk(self.input(), &[]).0.len() - 1,
            _ => Game::read(self.input()).demon + 1,
        }
    }

    /// Whether the right run ends in a death or a collision, which a program need not trace.
    fn ends_abruptly(&self) -> bool {
        if self.runs.puzzle == "devils" {
            return devils::output(self.input(), &[]) != "-1 -1\n";
        }
        // No further move is made after a collision.
        let mut lines = Vec::from_iter(self.input().lines().map(str::to_owned));
        lines[1].push('S');
        hamelin::walk(&lines.join("\n"), &[]).0.len() - 1 == self.last_right_step()
    }

    fn reaches_the_end(&self) -> bool {
        let last = self.last_traced_step();
        if self.runs.puzzle != "angel-demon" {
            return last + usize::from(self.ends_abruptly()) >= self.last_right_step();
        }
        let game = Game::read(self.input());
        let price = |routes| game.route_costs(routes).iter().sum::<usize>();
        game.winner(&[]) == "Demon" || last > game.demon || price(last + 1) > game.angel
    }
}
