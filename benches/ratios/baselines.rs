//! The usual methods, written as a good contestant would.

use std::collections::VecDeque;

use ac_library::MinCostFlowGraph;

use crate::inputs::Matrix;

/// The price of that many routes: an edge costs 0, and a missing pair 1.
pub fn min_cost_flow(graph: &Matrix, routes: usize) -> usize {
    let mut network = MinCostFlowGraph::new(graph.len());
    for (from, row) in graph.iter().enumerate() {
        for (to, &is_edge) in row.iter().enumerate().filter(|&(to, _)| to != from) {
            network.add_edge(from, to, 1, i32::from(!is_edge));
        }
    }
    network.flow(0, graph.len() - 1, routes as i32).1 as usize
}

/// One flat grid of bytes, which marks children and the line, and a queue of cell numbers.
pub fn queue_and_grid(text: &str) -> usize {
    const IN_LINE: u8 = 0x80;
    let mut lines = text.lines();
    let pair = |line: Option<&str>| {
        let (first, second) = line.unwrap().split_once(' ').unwrap();
        (first.parse::<usize>().unwrap(), second.parse::<usize>().unwrap())
    };
    let (mut row, mut column) = pair(lines.next());
    let path = lines.next().unwrap().as_bytes();
    let (rows, columns) = pair(lines.next());
    let mut grid = Vec::with_capacity(rows * columns);
    lines.for_each(|line| grid.extend_from_slice(line.as_bytes()));

    let mut queue = VecDeque::from([(row * columns + column) as u32]);
    grid[row * columns + column] |= IN_LINE;
    let mut heading = 1_usize;
    for &letter in path {
        heading = (heading + usize::from(letter == b'R') + 3 * usize::from(letter == b'L')) % 4;
        row = wrapped(row, [-1, 0, 1, 0][heading], rows);
        column = wrapped(column, [0, 1, 0, -1][heading], columns);
        let cell = row * columns + column;
        let tail = queue[0] as usize;
        if cell != tail && grid[cell] & IN_LINE != 0 {
            return queue.iter().rev().position(|&taken| taken as usize == cell).unwrap();
        }
        if grid[cell] == b'*' {
            grid[cell] = b'-';
        } else {
            grid[tail] &= !IN_LINE;
            queue.pop_front();
        }
        grid[cell] |= IN_LINE;
        queue.push_back(cell as u32);
    }
    0
}

fn wrapped(line: usize, step: isize, lines: usize) -> usize {
    match line.wrapping_add_signed(step) {
        usize::MAX => lines - 1,
        beyond if beyond == lines => 0,
        line => line,
    }
}

/// The editorial's method: one N×N array for the poison and one for the colours, then the walk.
pub fn two_boards(case: &[usize; 9]) -> Option<(usize, usize)> {
    let [size, mut row, mut column, ogre_row, ogre_column, xill_row, xill_column, zahhak @ ..] =
        *case;
    let index = |row: usize, column: usize| (row - 1) * size + column - 1;
    let mut poisoned = vec![false; size * size];
    let mut is_dark = vec![false; size * size];
    for (row, cells) in is_dark.chunks_mut(size).enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = (row + column) % 2 == 1;
        }
    }
    let stride = |line| isize::from(line == 1) - isize::from(line == size);
    let heading = (stride(row), stride(column));
    let mut zahhak = zahhak;
    let mut way = [1, 1];
    for second in 1..=size {
        if second > 1 {
            let axis = second % 2;
            if !(1..=size).contains(&zahhak[axis].wrapping_add_signed(way[axis])) {
                way[axis] = -way[axis];
            }
            zahhak[axis] = zahhak[axis].wrapping_add_signed(way[axis]);
            (row, column) =
                (row.wrapping_add_signed(heading.0), column.wrapping_add_signed(heading.1));
        }
        poisoned[index(zahhak[0], zahhak[1])] = true;
        let from_ogre = row.abs_diff(ogre_row).max(column.abs_diff(ogre_column));
        if from_ogre < [0, 1, 2, 1][second % 4]
            || second == xill_row
                && is_dark[index(row, column)] == is_dark[index(xill_row, xill_column)]
            || poisoned[index(row, column)]
        {
            return Some((row, column));
        }
    }
    None
}
