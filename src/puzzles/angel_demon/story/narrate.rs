//! Each step of the reasoning in words.

use super::colours;
use crate::framework::{Lane, Mark, Narration, Paragraph, Question, Remark, Story};
use crate::puzzles::angel_demon::model::graph::{pair_name, pairs_along};
use crate::puzzles::angel_demon::model::solve::Winner;
use crate::puzzles::angel_demon::model::steps::{Event, Simulation};
use crate::scene::{Role, Target};
use crate::words::{counted, listed};

impl Story for Simulation {
    fn answer(&self) -> String {
        self.winner.to_string()
    }

    fn reason(&self) -> String {
        if self.winner == self.truth.winner {
            return self.proof_in_words();
        }
        format!("The right answer is {}. {}", self.truth.winner, self.proof_in_words())
    }

    fn narrate(&self, step: usize) -> Narration {
        let frame = &self.story[step];
        let (lead, body) = self.describe_step(frame);
        Narration {
            paragraphs: vec![Paragraph::led(lead, body)],
            line: frame.line,
            state: self.state(frame),
        }
    }

    fn lanes(&self) -> Vec<Lane<'_>> {
        let lane = |name, role, mark: fn(&Event) -> Mark| {
            // A story has a few thousand steps at most.
            Lane::new(name, role, move |steps| {
                self.story[steps].iter().map(|frame| mark(&frame.event)).max().unwrap_or(Mark::None)
            })
        };
        vec![
            lane("Free routes", colours::FREE_ROUTE, |event| {
                Mark::Event.when(matches!(event, Event::Path { cost: 0, .. }))
            }),
            lane("Rerouting", colours::REROUTING, |event| {
                Mark::Event.when(matches!(event, Event::Reroute { .. }))
            }),
            lane("Cut, price", Role::Danger, |event| match event {
                Event::Siege
                | Event::SearchFails { .. }
                | Event::Price { .. }
                | Event::Obstacle => Mark::Event,
                Event::Cut { .. } | Event::CutBound { .. } | Event::EndsBound { .. } => Mark::Bar,
                _ => Mark::None,
            }),
            lane("Added pairs", colours::ADDED_PAIR, |event| {
                Mark::Event.when(matches!(event, Event::Path { cost: 1.., .. }))
            }),
        ]
    }

    fn question(&self, step: usize) -> Option<Question> {
        let frame = self.story.get(step)?;
        let is_free = |number: usize, correct| Question {
            prompt: format!("Is there a route {number} that needs no new pair?"),
            options: &["There is one", "There is none"],
            correct,
        };
        match frame.event {
            Event::Path { cost: 0, .. } => Some(is_free(frame.routes, 0)),
            Event::SearchFails { .. } => Some(is_free(frame.routes + 1, 1)),
            Event::Path { cost, .. } => Some(Question {
                prompt: format!("What does route {} cost the Angel?", frame.routes),
                options: &["One pair", "Two pairs"],
                correct: cost - 1,
            }),
            Event::Siege | Event::Price { .. } => Some(Question {
                prompt: format!(
                    "With A = {} and D = {}, who can make sure of winning?",
                    self.case.angel, self.case.demon
                ),
                options: &["The Angel", "The Demon", "Neither"],
                correct: self.winner as usize,
            }),
            _ => None,
        }
    }

    fn describe(&self, target: Target, step: usize, _spoilers: bool) -> Option<String> {
        let graph = &self.case.graph;
        let routes = self.routes(step);
        let knows_cut = self.knows(step, |event| matches!(event, Event::SearchFails { .. }));
        let numbers = |uses: &dyn Fn(&[usize]) -> bool| -> Vec<_> {
            (1..).zip(&routes).filter_map(|(number, route)| uses(route).then_some(number)).collect()
        };
        let mut facts = Vec::new();
        let name = match target {
            Target::Node(node) => {
                facts.push(counted(graph.degree(node), "edge"));
                let through = numbers(&|route| route.contains(&node));
                if !through.is_empty() {
                    facts.push(format!(
                        "on route{} {}",
                        if through.len() == 1 { "" } else { "s" },
                        listed(through)
                    ));
                }
                if knows_cut {
                    let end = if self.plan.side.contains(node) { 0 } else { graph.sink() };
                    facts.push(format!("on node {end}’s side of the cut"));
                }
                format!("Node {node}")
            }
            Target::Pair(one, other) if one != other => {
                let route =
                    numbers(&|route| pairs_along(route).any(|pair| pair == [one, other])).pop();
                facts.extend(route.map(|number| format!("route {number}")));
                facts.push(String::from(match (graph.has(one, other), route) {
                    (true, _) => "an edge of G",
                    (false, Some(_)) => "added by the Angel",
                    (false, None) => "no edge",
                }));
                if knows_cut && self.plan.side.contains(one) != self.plan.side.contains(other) {
                    facts.push("across the minimum cut".to_owned());
                }
                pair_name(&[one, other])
            }
            _ => return None,
        };
        Some(format!("{name}: {}", facts.join(", ")))
    }
}

impl Simulation {
    /// Why a different answer, given as lower-case tokens, cannot be right.
    pub(crate) fn refute(&self, answer: &[String]) -> Remark {
        let last = self.story.len() - 1;
        match (self.truth.winner, answer.first().map(String::as_str)) {
            (Winner::Unknown, Some("angel")) => Remark { step: last - 2, text: self.obstacle() },
            (Winner::Unknown, Some("demon")) => {
                Remark { step: last - 1, text: self.why_demon_is_unsure() }
            }
            _ => Remark { step: last, text: self.proof_in_words() },
        }
    }
}
