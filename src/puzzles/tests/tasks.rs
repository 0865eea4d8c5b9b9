//! Any right answer to a task on the graph counts, and no other: each is held against the game.

use crate::framework::{Judgement, PartIndex, Task};
use crate::puzzles;
use crate::scene::Target;

type Pair = (usize, usize);

struct Chapter {
    task: Task,
    nodes: usize,
    edges: Vec<Pair>,
    pairs: Vec<Pair>,
}

impl Chapter {
    fn new(number: usize) -> Self {
        let puzzle = puzzles::ALL.find("angel-demon").unwrap();
        let teacher = puzzle.lessons().unwrap();
        let text = teacher.chapters()[number - 1].parts[0].input;
        let task = teacher
            .task(PartIndex::first_of(number - 1), &puzzles::ALL.read(puzzle, text).unwrap())
            .unwrap();
        let rows = Vec::from_iter(text.lines().filter(|line| line.starts_with(['Y', 'N'])));
        let nodes = rows.len();
        let pairs = Vec::from_iter((0..nodes).flat_map(|u| (u + 1..nodes).map(move |v| (u, v))));
        let edges = pairs.iter().copied().filter(|&(u, v)| rows[u].as_bytes()[v] == b'Y').collect();
        Self { task, nodes, edges, pairs }
    }

    fn is_connected(&self, added: &[Pair], removed: &[Pair]) -> bool {
        let edges = || self.edges.iter().chain(added).filter(|edge| !removed.contains(edge));
        let grow = |reached: u32, &(u, v): &Pair| {
            let both = 1 << u | 1 << v;
            if reached & both == 0 { reached } else { reached | both }
        };
        (0..self.nodes).fold(1, |reached, _| edges().fold(reached, grow)) >> (self.nodes - 1) == 1
    }

    /// Gives how many of the choices are right.
    fn agree(&self, choices: &[Vec<Pair>], is_right: impl Fn(&[Pair]) -> bool) -> usize {
        let agrees = |picks: &&Vec<Pair>| {
            let targets = Vec::from_iter(picks.iter().map(|&(u, v)| Target::Pair(u, v)));
            let judgement = (self.task.judge)(&targets);
            assert!(!matches!(judgement, Judgement::Unfinished(_)));
            assert_eq!(judgement.is_right(), is_right(picks), "{picks:?}: {judgement}");
            judgement.is_right()
        };
        choices.iter().filter(agrees).count()
    }
}

fn choices(pairs: &[Pair], most: usize) -> Vec<Vec<Pair>> {
    pairs.iter().fold(vec![Vec::new()], |mut choices, &pair| {
        let open = choices.iter().filter(|choice| choice.len() < most);
        choices.extend(Vec::from_iter(open.map(|choice| [choice, &[pair][..]].concat())));
        choices
    })
}

#[test]
fn every_minimum_cut_counts() {
    for (number, size) in [(1, 2), (5, 3)] {
        let chapter = Chapter::new(number);
        let is_right = |cut: &[Pair]| cut.len() == size && !chapter.is_connected(&[], cut);
        assert!(chapter.agree(&choices(&chapter.edges, size + 1), is_right) > 0);
    }
}

#[test]
fn every_sure_choice_of_the_demon_counts() {
    let chapter = Chapter::new(2);
    let hers = choices(&chapter.pairs, 2);
    let is_sure =
        |his: &[Pair]| his.len() <= 4 && hers.iter().all(|hers| !chapter.is_connected(hers, his));
    assert_eq!(chapter.agree(&choices(&chapter.pairs, 5), is_sure), 2);
}

#[test]
fn every_sure_choice_of_the_angel_counts() {
    for (number, budget) in [(3, 2), (6, 3)] {
        let chapter = Chapter::new(number);
        let picks = choices(&chapter.pairs, budget);
        let is_sure = |hers: &[Pair]| picks.iter().all(|his| chapter.is_connected(hers, his));
        assert!(chapter.agree(&picks, is_sure) > 1);
    }
}
