use std::collections::VecDeque;

use super::Mutation;

type Cell = [i64; 2];

const UP: Cell = [-1, 0];
const DOWN: Cell = [1, 0];
const LEFT: Cell = [0, -1];
const RIGHT: Cell = [0, 1];

/// The walk as he is about to enter a cell.
struct Now {
    /// Tail first.
    line: VecDeque<Cell>,
    start: Cell,
    cell: Cell,
    letter: u8,
    moves: usize,
    moves_left: usize,
    /// How often he has entered that cell before.
    visits: usize,
    has_child: bool,
}

pub struct Solution {
    first_heading: Cell,
    prepare: fn(&mut Vec<u8>),
    turns_first: fn(&Now) -> bool,
    /// By the line that he steps to, and how many there are.
    wrap: fn(i64, i64) -> i64,
    /// By the place in the line, from the tail.
    collides: fn(&Now, usize) -> bool,
    freed: fn(&Now, usize) -> usize,
    /// By whether the cell is in the line.
    joins: fn(&Now, bool) -> bool,
    is_removed: fn(&Now) -> bool,
    without_collision: fn(&Now) -> usize,
}

impl Default for Solution {
    fn default() -> Self {
        Self {
            first_heading: RIGHT,
            prepare: |_| (),
            turns_first: |_| true,
            wrap: i64::rem_euclid,
            collides: |_, place| place > 0,
            freed: in_loop,
            joins: |now, is_in_line| now.has_child && !is_in_line,
            is_removed: |_| true,
            without_collision: |_| 0,
        }
    }
}

fn in_loop(now: &Now, place: usize) -> usize {
    now.line.len() - 1 - place
}

fn mirror(path: &mut [u8]) {
    path.iter_mut().filter(|letter| **letter != b'S').for_each(|letter| *letter ^= b'L' ^ b'R');
}

impl super::Solution for Solution {
    fn output(&self, input: &str) -> String {
        let words = Vec::from_iter(input.split_whitespace());
        let pair = |first: usize| [first, first + 1].map(|word| words[word].parse().unwrap());
        let mut path = words[2].as_bytes().to_vec();
        (self.prepare)(&mut path);
        self.walk(pair(0), &path, pair(3), words[5..].concat().into_bytes()).to_string()
    }
}

impl Solution {
    fn walk(&self, start: Cell, path: &[u8], size: Cell, mut city: Vec<u8>) -> usize {
        let mut visits = vec![0; city.len()];
        let mut heading = self.first_heading;
        let mut now = Now {
            line: VecDeque::from([start]),
            start,
            cell: start,
            letter: b'S',
            moves: 0,
            moves_left: path.len(),
            visits: 0,
            has_child: false,
        };
        for &letter in path {
            now.letter = letter;
            now.moves += 1;
            now.moves_left -= 1;
            let before = heading;
            heading = match letter {
                b'L' => [-heading[1], heading[0]],
                b'R' => [heading[1], -heading[0]],
                _ => heading,
            };
            let way = if (self.turns_first)(&now) { heading } else { before };
            now.cell = [0, 1].map(|axis| (self.wrap)(now.cell[axis] + way[axis], size[axis]));
            let index = (now.cell[0] * size[1] + now.cell[1]) as usize;
            now.visits = visits[index];
            now.has_child = city[index] == b'*';
            visits[index] += 1;

            let place = now.line.iter().rposition(|&cell| cell == now.cell);
            if let Some(place) = place.filter(|&place| (self.collides)(&now, place)) {
                return (self.freed)(&now, place);
            }
            if !(self.joins)(&now, place.is_some()) {
                now.line.pop_front();
            } else if (self.is_removed)(&now) {
                city[index] = b'-';
            }
            now.line.push_back(now.cell);
        }
        (self.without_collision)(&now)
    }
}

pub const MUTATIONS: &[Mutation<Solution>] = &[
    ("the tail collides, and frees nobody", |s| {
        s.collides = |_, _| true;
        s.freed = |now, place| if place == 0 { 0 } else { in_loop(now, place) };
    }),
    ("the tail collides, and Donovan counts then", |s| {
        s.collides = |_, _| true;
        s.freed = |now, place| in_loop(now, place) + usize::from(place == 0);
    }),
    ("the tail collides in a line of three or more", |s| {
        s.collides = |now, place| place > 0 || now.line.len() > 2
    }),
    ("the tail collides in a short line", |s| {
        s.collides = |now, place| place > 0 || now.line.len() <= 4
    }),
    ("the tail collides on a turn", |s| s.collides = |now, place| place > 0 || now.letter != b'S'),
    ("the tail collides off the start", |s| {
        s.collides = |now, place| place > 0 || now.cell != now.start
    }),
    ("the tail collides where no child waits", |s| {
        s.collides = |now, place| place > 0 || !now.has_child
    }),
    ("the last two of the line make way", |s| s.collides = |_, place| place > 1),
    ("only the tail collides", |s| s.collides = |_, place| place == 0),
    ("the last move never collides", |s| s.collides = |now, place| place > 0 && now.moves_left > 0),
    ("a child under the tail joins", |s| s.joins = |now, _| now.has_child),
    ("the first step always grows the line", |s| {
        s.joins = |now, is_in_line| now.has_child && !is_in_line || now.moves == 1
    }),
    ("the line never shifts", |s| s.joins = |_, _| true),
    ("any cell that he has seen yields a child", |s| {
        s.joins = |now, is_in_line| (now.has_child || now.visits > 0) && !is_in_line
    }),
    ("the child on the start never joins", |s| {
        s.joins = |now, is_in_line| now.has_child && !is_in_line && now.cell != now.start
    }),
    ("a child joins twice", |s| s.is_removed = |now| now.visits > 0),
    ("a child joins three times", |s| s.is_removed = |now| now.visits > 1),
    ("a child is removed only on the diagonal", |s| {
        s.is_removed = |now| now.cell[0] == now.cell[1]
    }),
    ("a child is removed only on a turn", |s| s.is_removed = |now| now.letter != b'S'),
    ("a child is removed only going straight", |s| s.is_removed = |now| now.letter == b'S'),
    ("only the first child is removed", |s| s.is_removed = |now| now.line.len() == 1),
    ("a child stays, and joins from under the tail", |s| {
        s.is_removed = |_| false;
        s.joins = |now, _| now.has_child;
    }),
    ("the loop is two too long", |s| s.freed = |now, place| in_loop(now, place) + 2),
    ("the loop is rounded up to even", |s| {
        s.freed = |now, place| in_loop(now, place).next_multiple_of(2)
    }),
    ("the loop is always four", |s| s.freed = |_, _| 4),
    ("Donovan counts, also without a collision", |s| {
        s.freed = |now, place| in_loop(now, place) + 1;
        s.without_collision = |_| 1;
    }),
    ("Donovan counts where the loop starts near the tail", |s| {
        s.freed = |now, place| in_loop(now, place) + usize::from(place <= 2)
    }),
    ("the whole line is freed, with Donovan", |s| s.freed = |now, _| now.line.len()),
    ("the whole line is freed, but for the tail", |s| s.freed = |now, _| now.line.len() - 2),
    ("the whole line is freed, also without a collision", |s| {
        s.freed = |now, _| now.line.len() - 1;
        s.without_collision = |now| now.line.len() - 1;
    }),
    ("the whole line is freed, and the tail collides", |s| {
        s.freed = |now, _| now.line.len() - 1;
        s.collides = |_, _| true;
    }),
    ("every move frees a child", |s| s.freed = |now, _| now.moves - 1),
    ("the longer part of the line is freed", |s| {
        s.freed = |now, place| (in_loop(now, place) + 1).max(place)
    }),
    ("he starts facing down", |s| s.first_heading = DOWN),
    ("he starts facing left", |s| s.first_heading = LEFT),
    ("he starts facing down, mirrored", |s| {
        s.first_heading = DOWN;
        s.prepare = |path| mirror(path);
    }),
    ("he starts facing up, mirrored", |s| {
        s.first_heading = UP;
        s.prepare = |path| mirror(path);
    }),
    ("he starts facing up, and steps first", |s| {
        s.first_heading = UP;
        s.turns_first = |_| false;
    }),
    ("the first letter is L", |s| s.prepare = |path| path[0] = b'L'),
    ("the first letter is S", |s| s.prepare = |path| path[0] = b'S'),
    ("he steps once before the path", |s| s.prepare = |path| path.insert(0, b'S')),
    ("he steps once after the path", |s| s.prepare = |path| path.push(b'S')),
    ("he steps first on L", |s| s.turns_first = |now| now.letter != b'L'),
    ("he steps first on R", |s| s.turns_first = |now| now.letter != b'R'),
    ("he steps first once he has followers", |s| s.turns_first = |now| now.line.len() == 1),
    ("he steps first after the first move", |s| s.turns_first = |now| now.moves == 1),
    ("he stops at an edge", |s| s.wrap = |line, lines| line.clamp(0, lines - 1)),
    ("he bounces off the first line", |s| s.wrap = |line, lines| line.abs() % lines),
    ("a child is removed only in the first row", |s| s.is_removed = |now| now.cell[0] == 0),
];

/// None of the puzzle's own mutants was added or changed for these.
pub const HELD_OUT: &[Mutation<Solution>] = &[
    ("the tail collides after a wrap", |s| {
        s.collides = |now, place| place > 0 || now.cell.contains(&0)
    }),
    ("the tail collides on a cell that he has entered before", |s| {
        s.collides = |now, place| place > 0 || now.visits > 0
    }),
    ("the tail collides unless he is alone", |s| {
        s.collides = |now, place| place > 0 || now.line.len() > 1 && now.moves_left > 0
    }),
    ("the tail collides in the first 20 moves", |s| {
        s.collides = |now, place| place > 0 || now.moves <= 20
    }),
    ("a child is removed only on even moves", |s| s.is_removed = |now| now.moves % 2 == 0),
    ("the start cell yields a child", |s| {
        s.joins = |now, is_in_line| (now.has_child || now.cell == now.start) && !is_in_line
    }),
    ("the line stops growing at eight", |s| {
        s.joins = |now, is_in_line| now.has_child && !is_in_line && now.line.len() < 8
    }),
    ("the loop is one short of the line", |s| {
        s.freed = |now, place| now.line.len() - 1 - place / 2
    }),
    ("Donovan counts in a loop that is not the smallest", |s| {
        s.freed = |now, place| in_loop(now, place) + usize::from(in_loop(now, place) > 3)
    }),
    ("the whole line is freed, up to ten", |s| s.freed = |now, _| (now.line.len() - 1).min(10)),
    ("Donovan counts, and the last move is skipped", |s| {
        s.freed = |now, place| in_loop(now, place) + 1;
        s.prepare = |path| path.truncate(path.len() - 1);
    }),
    ("the first letter is read twice", |s| s.prepare = |path| path.insert(0, path[0])),
    ("the first letter is skipped", |s| s.prepare = |path| drop(path.drain(..1))),
    ("the path is read backwards", |s| s.prepare = |path| path.reverse()),
    ("he steps first, mirrored", |s| {
        s.turns_first = |_| false;
        s.prepare = |path| mirror(path);
    }),
];

pub const RULES: &[Mutation<Solution>] = &[
    ("tail-collides", |s| s.collides = |_, _| true),
    ("counts-donovan", |s| s.freed = |now, place| now.line.len() - place),
    ("frees-everyone", |s| s.freed = |now, _| now.line.len() - 1),
    ("child-not-removed", |s| s.is_removed = |_| false),
    ("starts-facing-up", |s| s.first_heading = UP),
    ("move-then-turn", |s| s.turns_first = |_| false),
];
