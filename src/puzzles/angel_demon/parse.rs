//! TopCoder's notation, or the matrix's rows bare, with or without a leading n.

use super::graph::{Case, Graph, LEAST_ANGEL_BUDGET, NODES};
use crate::input::{InputError, Reader, Token, values};
use crate::words::{counted, grouped, quoted};

/// Reads a case.
///
/// # Errors
///
/// Anything missing, left over or out of range, with its position.
pub fn parse(text: &str) -> Result<Case, InputError> {
    let mut reader = Reader::new(text, |line| values(line).next().is_some_and(resembles_row))?;
    let nodes = node_count(&mut reader)?;
    let graph = graph(&mut reader, nodes)?;
    if let Some(extra) = reader.upcoming().next().filter(|token| resembles_row(token.text)) {
        return Err(
            reader.error(extra.offset, format!("this is one row too many for {nodes} nodes"))
        );
    }
    let (angel, offset) = reader.number("A", 0..=u64::MAX)?;
    if angel < LEAST_ANGEL_BUDGET {
        let why = "with fewer pairs the Angel cannot pay for a two-pair route, and the rule for Demon no longer holds";
        return Err(reader.error(offset, format!("A must be at least {LEAST_ANGEL_BUDGET}: {why}")));
    }
    let (demon, _) = reader.number("D", 0..=u64::MAX)?;
    reader.finish("A and D")?;
    Ok(Case { graph, angel, demon })
}

fn is_letter(byte: u8) -> bool {
    matches!(byte, b'Y' | b'N' | b'y' | b'n')
}

/// Generous, so that a first row with a typo is reported rather than taken for a heading.
fn resembles_row(word: &str) -> bool {
    word.bytes().filter(|&byte| is_letter(byte)).count() * 4 >= word.len() * 3
}

fn node_count(reader: &mut Reader<'_>) -> Result<usize, InputError> {
    let (least, most) = (*NODES.start(), *NODES.end());
    match reader.upcoming().next().filter(|first| first.text.starts_with(char::is_alphabetic)) {
        None => {
            Ok(reader.number("n, the number of nodes,", least as u64..=most as u64)?.0 as usize)
        }
        Some(row) if NODES.contains(&row.text.len()) => Ok(row.text.len()),
        Some(row) => {
            let found = counted(row.text.chars().count(), "letter");
            let cause = format!(
                "the first row has {found}, but the limits are {least} to {} nodes",
                grouped(most)
            );
            Err(reader.error(row.offset, cause))
        }
    }
}

fn graph(reader: &mut Reader<'_>, nodes: usize) -> Result<Graph, InputError> {
    let mut graph = Graph::empty(nodes);
    for node in 0..nodes {
        let row = reader.expect(&format!("row {node} of the matrix"))?;
        check_letters(reader, row, node, nodes)?;
        graph.read_row(node, &row.text.as_bytes().to_ascii_uppercase());
        if graph.has(node, node) {
            let cause = format!("node {node} has an edge to itself; the diagonal must be N");
            return Err(reader.error(row.offset + node, cause));
        }
        if let Some(other) =
            (0..node).find(|&other| graph.has(node, other) != graph.has(other, node))
        {
            let cause = format!(
                "the matrix must be symmetric, but rows {other} and {node} disagree on the pair {other}-{node}"
            );
            return Err(reader.error(row.offset + other, cause));
        }
    }
    Ok(graph)
}

fn check_letters(
    reader: &Reader<'_>,
    row: Token<'_>,
    node: usize,
    nodes: usize,
) -> Result<(), InputError> {
    let (offset, cause) = match row.text.bytes().position(|byte| !is_letter(byte)) {
        Some(0) => (
            0,
            format!(
                "row {node} of {nodes} should be here, made of Y and N, not {}",
                quoted(row.text)
            ),
        ),
        Some(at) => (
            at,
            format!(
                "{} is neither Y nor N",
                quoted(&row.text[at..row.text.ceil_char_boundary(at + 1)])
            ),
        ),
        None if row.text.len() == nodes => return Ok(()),
        None => (
            0,
            format!(
                "row {node} has {}, but there are {nodes} nodes",
                counted(row.text.len(), "letter")
            ),
        ),
    };
    Err(reader.error(row.offset + offset, cause))
}

pub fn print(case: &Case) -> String {
    let nodes = case.graph.nodes();
    let mut text = format!("{nodes}\n");
    for from in 0..nodes {
        text.extend((0..nodes).map(|to| if case.graph.has(from, to) { 'Y' } else { 'N' }));
        text.push('\n');
    }
    text + &format!("{}\n{}\n", case.angel, case.demon)
}
