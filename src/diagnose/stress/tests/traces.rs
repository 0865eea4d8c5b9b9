//! A trace of one case, compared with the literal models.

use std::collections::HashMap;

use crate::testing::models::{angel_demon, devils, hamelin};

pub fn first_wrong_step(puzzle: &str, input: &str, trace: &str) -> Option<usize> {
    let mut flow = HashMap::new();
    let number = |word: &str| match word.to_lowercase().as_str() {
        "true" => 1,
        "false" => 0,
        digits => digits.parse::<i64>().unwrap(),
    };
    let wrong_step = |line: &str| {
        let mut words = line.strip_prefix('@')?.split_whitespace();
        let name = words.next()?;
        let step = words.next()?.parse().ok()?;
        let values = Vec::from_iter(words.map(number));
        let is_right = match (puzzle, name) {
            (_, "case") => true,
            (_, "path") => has_room(&values, angel_demon::Game::read(input).edges.len(), &mut flow),
            (_, "cost") => {
                values
                    == [angel_demon::Game::read(input).route_costs(step).iter().sum::<usize>()
                        as i64]
            }
            ("devils", _) => values == in_second(input, name, step)?,
            _ => values == after_move(input, name, step)?,
        };
        (!is_right).then_some(step)
    };
    trace.lines().filter_map(wrong_step).min()
}

fn in_second(input: &str, name: &str, second: usize) -> Option<Vec<i64>> {
    let (angel, zahhak, [ogre, xill, poison]) =
        *devils::walks(input, &[])[0].get(second.checked_sub(1)?)?;
    Some(match name {
        "angel" => vec![angel.0, angel.1],
        "zahhak" => vec![zahhak.0, zahhak.1],
        "ogre" => vec![ogre.into()],
        "xill" => vec![xill.into()],
        _ => vec![poison.into()],
    })
}

fn after_move(input: &str, name: &str, step: usize) -> Option<Vec<i64>> {
    let (line, _) = hamelin::walk(input, &[]).0.into_iter().nth(step)?;
    let cell = |(row, column)| vec![row as i64, column as i64];
    Some(match name {
        "head" => cell(line[line.len() - 1]),
        "tail" => cell(line[0]),
        _ => vec![line.len() as i64],
    })
}

fn has_room(path: &[i64], nodes: usize, flow: &mut HashMap<[i64; 2], i32>) -> bool {
    let mut send = |&[from, to]: &[i64; 2]| {
        *flow.entry([to, from]).or_default() -= 1;
        *flow.entry([from, to]).or_default() += 1;
        flow[&[from, to]] <= 1
    };
    path[0] == 0 && path[path.len() - 1] == nodes as i64 - 1 && path.array_windows().all(&mut send)
}
