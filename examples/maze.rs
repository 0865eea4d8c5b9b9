//! A fourth puzzle, on the framework's core alone: the shortest way through a maze.
//!
//! ```sh
//! make example                                                  # in the page
//! printf 'S.#\n..E\n' | cargo run --example maze -- solve maze  # on the command line
//! ```
//!
//! A breadth-first search reaches the cells in rings, each one move further from the start. Step
//! `d` shows ring `d`, so one table of distances gives any step directly.

use std::collections::VecDeque;
use std::process::ExitCode;

use angelstep::framework::{
    About, Drawing, Example, Method, Narration, Paragraph, PlainPicture, Puzzle, Registry,
    Simulation, Story, View,
};
use angelstep::scene::{
    DragAction, Font, GridView, Margins, Outline, Pen, Rect, Role, Scene, rect,
};
use angelstep::{Cell, InputError, Steps};
use serde::Serialize;

fn main() -> ExitCode {
    angelstep::main(Registry(&[&MazePuzzle]))
}

/// The most rows, and the most columns.
const MAX_SIDE: usize = 100;

struct MazePuzzle;

impl Puzzle for MazePuzzle {
    type Case = Maze;
    type Simulation = Search;

    const ABOUT: &'static About = &About {
        id: "maze",
        title: "The shortest way through a maze",
        short_title: "Maze",
        question: "How short is the way out?",
        summary: "A walker goes from S to E, and never through a wall. How few moves does it take?",
        credit: "A classic exercise in breadth-first search.",
        rules: &[
            ("The maze.", "S is the start, E the exit, # a wall and . a free cell."),
            ("The answer", "is the fewest moves up, down, left or right from S to E, or -1."),
        ],
        examples: &[
            Example { name: "Round the wall", text: "S.#....\n..#.##.\n..#..#E\n.....#.\n" },
            Example { name: "Walled in", text: "S.#E\n..#.\n" },
        ],
        methods: &[Method {
            id: "bfs",
            title: "Breadth-first search",
            pseudocode: &[
                "ring = [S]",
                "while the ring has cells, and not E:",
                "  ring = its unseen free neighbours",
                "print the distance of E, or -1",
            ],
        }],
        step_name: "Distance",
    };

    async fn parse(text: &str) -> Result<Vec<Maze>, InputError> {
        Ok(vec![Maze::parse(text)?])
    }

    async fn print(mazes: &[Maze]) -> String {
        mazes[0].rows.join("\n") + "\n"
    }

    async fn simulate(maze: &Maze) -> Search {
        Search::new(maze.clone())
    }
}

#[derive(Clone, PartialEq)]
struct Maze {
    rows: Vec<String>,
    start: Cell,
    exit: Cell,
}

impl Maze {
    fn parse(text: &str) -> Result<Self, InputError> {
        let mut rows: Vec<String> = Vec::new();
        let mut offset = 0;
        for row in text.split_whitespace() {
            offset += text[offset..].find(row).expect("the row is a part of the text");
            if let Some(column) = row.find(|symbol| !"SE#.".contains(symbol)) {
                return Err(InputError::at(text, offset + column, "a cell is S, E, # or ."));
            }
            if rows.first().is_some_and(|first| first.len() != row.len()) {
                return Err(InputError::at(text, offset, "this row is not as long as the first"));
            }
            if row.len() > MAX_SIDE || rows.len() == MAX_SIDE {
                let cause = format!("a maze has at most {MAX_SIDE} rows and columns");
                return Err(InputError::at(text, offset, cause));
            }
            rows.push(row.to_owned());
            offset += row.len();
        }
        let find = |symbol: char| {
            let cell_in = |(row, text): (usize, &String)| {
                Some(Cell::new(row as u32, text.find(symbol)? as u32))
            };
            let cell = rows.iter().enumerate().find_map(cell_in);
            cell.filter(|_| text.matches(symbol).count() == 1)
                .ok_or_else(|| InputError::at(text, 0, format!("a maze has exactly one {symbol}")))
        };
        Ok(Self { start: find('S')?, exit: find('E')?, rows })
    }

    fn is_free(&self, cell: Cell) -> bool {
        let row = self.rows.get(cell.row as usize);
        row.and_then(|row| row.as_bytes().get(cell.column as usize)).is_some_and(|&it| it != b'#')
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let shifted = move |(down, right)| {
            let row = cell.row.checked_add_signed(down)?;
            Some(Cell::new(row, cell.column.checked_add_signed(right)?))
        };
        let cells = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().filter_map(shifted);
        cells.filter(|&cell| self.is_free(cell))
    }
}

struct Search {
    maze: Maze,
    /// By row and column. A cell that cannot be reached has none.
    distances: Vec<Vec<Option<usize>>>,
    /// The cells at each distance, up to the exit's.
    rings: Vec<Vec<Cell>>,
}

impl Search {
    fn new(maze: Maze) -> Self {
        let mut distances = vec![vec![None; maze.rows[0].len()]; maze.rows.len()];
        let mut rings: Vec<Vec<Cell>> = Vec::new();
        let mut queue = VecDeque::from([(maze.start, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            let known = &mut distances[cell.row as usize][cell.column as usize];
            if known.is_none() {
                *known = Some(distance);
                rings.resize(distance + 1, Vec::new());
                rings[distance].push(cell);
                queue.extend(maze.neighbours(cell).map(|next| (next, distance + 1)));
            }
        }
        let mut search = Self { maze, distances, rings };
        if let Some(moves) = search.distance(search.maze.exit) {
            search.rings.truncate(moves + 1);
        }
        search
    }

    fn distance(&self, cell: Cell) -> Option<usize> {
        self.distances[cell.row as usize][cell.column as usize]
    }

    /// One shortest way, from the exit back to the start. It is empty if there is none.
    fn way_back(&self) -> Vec<Cell> {
        let exit = Some(self.maze.exit).filter(|&exit| self.distance(exit).is_some());
        let nearer = |&cell: &Cell| {
            self.maze.neighbours(cell).find(|&next| self.distance(next) < self.distance(cell))
        };
        std::iter::successors(exit, nearer).collect()
    }

    fn is_last(&self, step: usize) -> bool {
        step + 1 == self.rings.len()
    }
}

/// What `steps` prints for each step.
#[derive(Serialize)]
struct Frame {
    distance: usize,
    ring: Vec<Cell>,
}

impl Steps for Search {
    type Frame = Frame;

    fn frame_count(&self) -> usize {
        self.rings.len()
    }

    fn frame(&self, step: usize) -> Option<Frame> {
        Some(Frame { distance: step, ring: self.rings.get(step)?.clone() })
    }
}

impl Story for Search {
    fn answer(&self) -> String {
        self.distance(self.maze.exit).map_or("-1".to_owned(), |moves| moves.to_string())
    }

    fn reason(&self) -> String {
        match self.distance(self.maze.exit) {
            Some(moves) => format!("The exit is in ring {moves}, and in no earlier one."),
            None => "No ring holds the exit, so walls cut it off.".to_owned(),
        }
    }

    fn narrate(&self, step: usize) -> Narration {
        let (line, text) = match step {
            _ if self.is_last(step) => (3, self.reason()),
            0 => (0, "The search starts at S.".to_owned()),
            _ => (2, "The search reaches each new cell beside the last ring.".to_owned()),
        };
        Narration {
            paragraphs: vec![Paragraph::led(format!("Distance {step}."), text)],
            line,
            state: vec![("cells in the ring", self.rings[step].len().to_string())],
        }
    }
}

impl Drawing for Search {
    fn framing(&self) -> (Rect, Margins) {
        let world = rect(0.0, 0.0, self.maze.rows[0].len() as f64, self.maze.rows.len() as f64);
        (world, Margins { left: 16.0, top: 16.0, right: 16.0, bottom: 16.0 })
    }

    fn draw(&self, view: &View<'_>, scene: &mut Scene) {
        let grid = GridView::new(view.projection, self.framing().0);
        let size = grid.cell_size();
        scene.clip(Some(view.projection.window));
        grid.add_hits(scene, DragAction::Pan);
        for cell in grid.cells() {
            let distance = self.distance(cell).filter(|&distance| distance <= view.step);
            let tint = match distance {
                _ if !self.maze.is_free(cell) => Role::Dim.into(),
                Some(distance) if distance == view.step => Role::Accent.faded(0.45),
                Some(_) => Role::Accent.faded(0.15),
                None => Role::Tile.into(),
            };
            scene.fill(Outline::Rect(grid.square(cell).grown(-size * 0.03), size * 0.1), tint);
            let label = match distance {
                _ if cell == self.maze.start => "S".to_owned(),
                _ if cell == self.maze.exit => "E".to_owned(),
                Some(distance) => distance.to_string(),
                None => continue,
            };
            scene.text(grid.centre(cell), label, Font::new(size * 0.3, Role::Ink));
        }
        if self.is_last(view.step) {
            for cell in self.way_back() {
                let mark = Outline::Circle(grid.centre(cell), size * 0.33);
                scene.stroke(mark, Pen::new(Role::Success, size * 0.05));
            }
        }
        scene.clip(None);
    }
}

impl Simulation for Search {
    type Picture = PlainPicture<Self>;
}
