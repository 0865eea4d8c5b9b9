//! A side's picks as the text of a field or a link.

use crate::input::values;
use crate::puzzles::angel_demon::model::graph::{Graph, Pair, pair, pair_name};
use crate::words::{joined, quoted};

/// Reads `0-9 3-8`, with any dash, or `(0, 9), (3, 8)`.
pub fn read_pairs(text: &str, nodes: usize) -> Result<Vec<Pair>, String> {
    let text = text.replace(['–', '—', '−'], "-");
    let mut ends = Vec::new();
    for word in values(&text).filter(|&word| word != "-") {
        let names = word.split_once('-').map_or(vec![word], |(one, other)| vec![one, other]);
        if names.len() == 2 && ends.len() % 2 == 1 {
            break;
        }
        for name in names {
            if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(format!(
                    "{} is no pair. Write pairs like 0-{}.",
                    quoted(word),
                    nodes - 1
                ));
            }
            let node = name.parse().ok().filter(|&node| node < nodes);
            ends.push(node.ok_or_else(|| {
                format!("There is no node {}; they run from 0 to {}.", quoted(name), nodes - 1)
            })?);
        }
    }
    let (pairs, []) = ends.as_chunks() else {
        return Err(format!("Node {} has no partner.", ends[ends.len() - 1]));
    };
    let mut chosen = Graph::empty(nodes);
    let checked = |&[one, other]: &Pair| match pair(one, other) {
        _ if one == other => Err(format!("{} joins a node to itself.", pair_name(&[one, other]))),
        pair if chosen.has(one, other) => Err(format!("{} is picked twice.", pair_name(&pair))),
        pair => {
            chosen.set_edge(pair, true);
            Ok(pair)
        }
    };
    pairs.iter().map(checked).collect()
}

pub fn write_pairs(pairs: &[Pair]) -> String {
    joined(pairs.iter().map(|[one, other]| format!("{one}-{other}")), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_choice_gets_its_own_message() {
        let messages = [
            ("0-1 1-0", "0–1 is picked twice"),
            ("0-5", "no node “5”"),
            ("2-2", "joins a node to itself"),
            ("0-1 3", "Node 3 has no partner"),
            ("3 0-1", "Node 3 has no partner"),
            ("-1-2", "is no pair"),
        ];
        for (choice, message) in messages {
            assert!(read_pairs(choice, 5).unwrap_err().contains(message), "{choice}");
        }
        assert_eq!(read_pairs("(4, 0), 1 – 2", 5).unwrap(), [[0, 4], [1, 2]]);
    }
}
