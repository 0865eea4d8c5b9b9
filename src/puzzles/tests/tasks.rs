//! Any right answer to a task on the graph counts, and no other: each is held against the game.
//! The lesson that sets those tasks is checked here too.

use crate::framework::{Judgement, PartIndex, Task};
use crate::puzzles;
use crate::scene::Target;

type Pair = (usize, usize);

struct LessonPart {
    task: Task,
    nodes: usize,
    edges: Vec<Pair>,
    pairs: Vec<Pair>,
}

impl LessonPart {
    /// Both numbers count from 1.
    fn new(chapter: usize, part: usize) -> Self {
        let puzzle = puzzles::ALL.find("angel-demon").unwrap();
        let teacher = puzzle.lessons().unwrap();
        let index = PartIndex { chapter: chapter - 1, part: part - 1 };
        let text = teacher.chapters()[index.chapter].parts[index.part].input;
        let task = teacher.task(index, &puzzles::ALL.read(puzzle, text).unwrap()).unwrap();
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
    for (chapter, number, size) in [(1, 2, 2), (5, 1, 2), (5, 2, 3)] {
        let part = LessonPart::new(chapter, number);
        let is_right = |cut: &[Pair]| cut.len() == size && !part.is_connected(&[], cut);
        assert!(part.agree(&choices(&part.edges, size + 1), is_right) > 0);
    }
}

#[test]
fn every_sure_choice_of_the_demon_counts() {
    let part = LessonPart::new(2, 1);
    let hers = choices(&part.pairs, 2);
    let is_sure =
        |his: &[Pair]| his.len() <= 4 && hers.iter().all(|hers| !part.is_connected(hers, his));
    assert_eq!(part.agree(&choices(&part.pairs, 5), is_sure), 2);
}

#[test]
fn every_sure_choice_of_the_angel_counts() {
    for (chapter, number, budget) in [(3, 2, 2), (6, 6, 3)] {
        let part = LessonPart::new(chapter, number);
        let picks = choices(&part.pairs, budget);
        let is_sure = |hers: &[Pair]| picks.iter().all(|his| part.is_connected(hers, his));
        assert!(part.agree(&picks, is_sure) > 1);
    }
}

#[test]
fn every_way_round_the_blocked_pairs_counts() {
    let parts: [(_, _, &[Pair]); 2] =
        [(1, 3, &[(1, 4), (3, 6)]), (2, 2, &[(0, 4), (1, 4), (3, 4)])];
    for (chapter, number, blocked) in parts {
        let part = LessonPart::new(chapter, number);
        let is_right = |hers: &[Pair]| hers.len() <= 2 && part.is_connected(hers, blocked);
        assert!(part.agree(&choices(&part.pairs, 3), is_right) > 1);
    }
}

#[test]
fn every_cheapest_purchase_at_the_ends_counts() {
    // The part, the pairs bought before it, the routes wanted, their cost, and the right answers.
    let parts: [(_, &[Pair], _, _, _); 2] =
        [(4, &[(0, 5)], 3, 1, 4), (5, &[(0, 5), (1, 5), (0, 4)], 5, 2, 1)];
    for (number, bought, routes, cost, answers) in parts {
        let part = LessonPart::new(6, number);
        let his = choices(&part.pairs, routes - 1);
        let is_right = |hers: &[Pair]| {
            let added = [bought, hers].concat();
            hers.len() == cost
                && hers.iter().all(|&(u, v)| u == 0 || v == 5)
                && his.iter().all(|his| part.is_connected(&added, his))
        };
        assert_eq!(part.agree(&choices(&part.pairs, 2), is_right), answers);
    }
}

#[test]
fn each_part_is_short_and_uses_no_term_before_the_part_that_explains_it() {
    let terms = [
        ("cut", (1, 2)),
        ("pair", (1, 3)),
        ("route", (3, 1)),
        ("k", (3, 2)),
        ("price", (3, 2)),
        ("unit", (4, 2)),
        ("flow", (4, 2)),
        ("arc", (4, 2)),
        ("room", (4, 2)),
        ("augmenting", (4, 3)),
        ("sink", (4, 3)),
        ("queue", (4, 4)),
        ("tree", (4, 4)),
        ("bound", (6, 1)),
        ("degrees", (6, 2)),
        ("spare", (6, 4)),
        ("parent", (7, 1)),
    ];
    let chapters = puzzles::ALL.find("angel-demon").unwrap().lessons().unwrap().chapters();
    let parts = Vec::from_iter((1..).zip(&chapters).flat_map(|(number, chapter)| {
        (1..).zip(&chapter.parts).map(move |(index, part)| ((number, index), part))
    }));
    for (place, part) in &parts {
        let words = part.paragraphs.iter().chain([&part.task]).flat_map(|text| text.split(' '));
        assert!(words.count() <= 70, "{place:?}");
    }
    for (term, explained_in) in terms {
        let first_use = parts.iter().find(|(_, part)| {
            let texts = [part.paragraphs, part.hints, &[part.task, part.conclusion]].concat();
            let mut words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
            words.any(|word| word.trim_end_matches('s') == term.trim_end_matches('s'))
        });
        assert_eq!(first_use.map(|(place, _)| *place), Some(explained_in), "{term}");
    }
}
