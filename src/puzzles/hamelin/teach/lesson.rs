//! The lesson: the walk, the line, the loop, the trap, the idea and the code.

use super::tasks::Goal;
use crate::framework::{Chapter, Part, SidePanel};

pub const CHAPTERS: &[Chapter<Goal>] = &[
    Chapter {
        title: "The walk",
        parts: &[
            (
                Part {
                    title: "Letters and edges",
                    paragraphs: &[
                        "Donovan, the magician, starts facing right and follows a path of letters. S is a step ahead. L and R are a turn to his own left or right, and then a step. Past one edge of the city, he returns at the opposite one.",
                        "A cell is written (row, column), counted from 0. Chapter 2 explains the queue.",
                    ],
                    input: "1 2\nSRSLSS\n4 5\n-----\n-----\n-----\n-----\n",
                    max_step_unsolved: 2,
                    max_step_solved: Part::END,
                    narration_sentences: Some(1),
                    task: "Click where the path S R S L S S ends.",
                    hints: &[
                        "After S R S he is on (3, 3) and faces down, so his left is your right.",
                        "L takes him to (3, 4), and the next step is over the edge.",
                    ],
                    conclusion: "Every letter is one step, and the city’s opposite edges are joined.",
                    ..Part::PLAIN
                },
                Some(Goal::Head(6)),
            ),
            (
                Part {
                    title: "The walk in numbers",
                    paragraphs: &[
                        "His heading is a number: 0 is up, 1 right, 2 down and 3 left. R adds 1. L adds 3, since three right turns make a left. Then take `% 4`, the remainder after dividing by 4.",
                        "`%` also brings him back at the opposite edge. With 4 rows, row −1 becomes `(-1 + 4) % 4`, which is 3.",
                    ],
                    input: "1 2\nLSL\n4 5\n-----\n-----\n-----\n-----\n",
                    max_step_unsolved: 0,
                    max_step_solved: Part::END,
                    narration_sentences: Some(1),
                    task: "Click where the path L S L ends.",
                    hints: &[
                        "L turns heading 1 into `(1 + 3) % 4`, which is 0, or up.",
                        "S takes him over the top edge to (3, 2), and L then makes his heading 3.",
                    ],
                    conclusion: "Donovan’s heading is 0 to 3, clockwise from up, and starts at 1. R adds 1 and L adds 3, `% 4`. Up takes 1 from his row, and left takes 1 from his column. After each step, his row becomes `(row + rows) % rows`, and his column likewise.",
                    ..Part::PLAIN
                },
                Some(Goal::Head(3)),
            ),
        ],
    },
    Chapter {
        title: "The line",
        parts: &[
            (
                Part {
                    title: "Children join",
                    paragraphs: &[
                        "Children wait in the city. When Donovan steps onto a child’s cell, she joins the line behind him, as in a snake game. He is the line’s head, and the last is its tail.",
                        "Usually everyone moves one cell on. But when a child joins, the tail stays, and so the line grows. Step to move 3.",
                    ],
                    input: "1 0\nSSSSRR\n4 6\n------\n-**-*-\n------\n------\n",
                    max_step_unsolved: 3,
                    max_step_solved: Part::END,
                    narration_sentences: Some(1),
                    task: "Click where the tail is after three more moves: S R R.",
                    hints: &[
                        "In move 4 a third child joins, so the tail stays.",
                        "From (1, 1) the tail moves twice more, in his footsteps.",
                    ],
                    conclusion: "The line always stands on the last cells that Donovan has entered.",
                    ..Part::PLAIN
                },
                Some(Goal::Tail(6)),
            ),
            (
                Part {
                    title: "A queue",
                    paragraphs: &[
                        "A program need not move every child. It keeps the line’s cells in a queue: a list that grows at one end and shrinks at the other. Adding is called a push, and removing a pop.",
                        "Each move pushes Donovan’s new cell, and pops the tail’s cell unless a child joins. The small numbers count from the tail.",
                    ],
                    input: "1 0\nSSSSSS\n3 8\n--------\n-**--*--\n--------\n",
                    opening_step: 3,
                    max_step_unsolved: 3,
                    max_step_solved: Part::END,
                    task: "Mark the cells that the next three moves, S S S, pop.",
                    hints: &[
                        "The first of those moves pops the tail’s cell, (1, 1).",
                        "A child joins in the second, so only two of the three moves pop.",
                    ],
                    conclusion: "Keep the line’s cells in a queue, with the tail first. Each move pushes Donovan’s new cell and, unless a child joins, pops the tail’s.",
                    ..Part::PLAIN
                },
                Some(Goal::Popped(4..=6)),
            ),
        ],
    },
    Chapter {
        title: "The loop",
        parts: &[(
            Part {
                paragraphs: &[
                    "If Donovan steps towards a cell where one of his line stands, he collides, and the walk ends. He has closed a loop, and the children in it go free: the one whom he runs into, and all between her and him.",
                    "Their number is the puzzle’s answer. If he never collides, it is 0.",
                ],
                input: "1 0\nSSSSSSSRRSR\n4 8\n--------\n-*******\n--------\n--------\n",
                opening_step: 10,
                max_step_unsolved: 10,
                max_step_solved: Part::END,
                task: "Mark the children whom his next move, R, sets free.",
                hints: &[
                    "He faces left, so a right turn takes him up, towards (1, 5).",
                    "Follow the line from (1, 5) until you come to Donovan.",
                ],
                conclusion: "A collision frees the child whom Donovan runs into, and all between her and him. Children nearer the tail do not count. Without a collision the answer is 0.",
                ..Part::PLAIN
            },
            Some(Goal::Freed),
        )],
    },
    Chapter {
        title: "Steer him yourself",
        parts: &[(
            Part {
                paragraphs: &[
                    "Now you choose the path. The arrow keys, or the arrows on the picture, move Donovan one cell. To take moves back, step back and steer another way.",
                ],
                input: "0 0\nSSSRSR\n4 5\n-***-\n---*-\n--**-\n-----\n",
                opening_step: 6,
                task: "Steer him into a loop that frees exactly four children.",
                hints: &[
                    "He needs a loop of five cells, and only a loop over the city’s edge can have an odd number.",
                    "The city is five cells wide, so keep going left.",
                ],
                conclusion: "A loop can run over the city’s edges. So count its children along the queue, and not by the shape that you see.",
                ..Part::PLAIN
            },
            Some(Goal::Frees {
                children: 4,
                solution: "0 0\nSSSRSRSSSS\n4 5\n-***-\n---*-\n--**-\n-----\n",
            }),
        )],
    },
    Chapter {
        title: "The trap: the tail makes way",
        parts: &[(
            Part {
                paragraphs: &[
                    "One cell of the line is no obstacle: the tail’s. The tail leaves it in the very move in which Donovan enters, so the line just moves on. A program that forgets this stops too early here, and answers 3.",
                    "The moves still to come are R S L L S L.",
                ],
                input: "2 0\nSSSRRRSLLSL\n5 6\n------\n-**---\n-***--\n-*----\n------\n",
                opening_step: 5,
                max_step_unsolved: 5,
                max_step_solved: Part::END,
                task: "Click the cell where he really runs into his line.",
                hints: &[
                    "Move 6 takes him to (2, 2), which the tail is just leaving.",
                    "Children join in moves 7, 8 and 10, so the tail hardly moves.",
                ],
                conclusion: "Entering the tail’s cell is no collision. So test Donovan’s new cell in this order: is it the tail’s, is it elsewhere in the line, does a child wait there?",
                ..Part::PLAIN
            },
            Some(Goal::Collision),
        )],
    },
    Chapter {
        title: "The idea: one look a move",
        parts: &[(
            Part {
                paragraphs: &[
                    "Every move must find out whether Donovan’s new cell is in the line. With a thousand children, searching the queue takes a thousand looks a move.",
                    "So keep a two-dimensional array, `visited`, that is true for just the cells where the line stands now. Then one look is enough, but each move must update the array.",
                ],
                input: "1 0\nSSSSSSRRS\n5 7\n-------\n-*****-\n-------\n-------\n-------\n",
                opening_step: 7,
                max_step_unsolved: 7,
                max_step_solved: Part::END,
                task: "Mark the cells whose entries change in his next move, R.",
                hints: &[
                    "All six move, but most step onto a cell that another has just left.",
                    "Look only at the two ends of the line.",
                ],
                conclusion: "Keep an array `visited` that is true for the line’s cells. A push sets one entry, and a pop clears one. Pop before you push, since both may be the same cell. Search the queue only at the collision: the answer is its length, minus 1, minus the place of the cell that he hits.",
                ..Part::PLAIN
            },
            Some(Goal::Changed(8)),
        )],
    },
    Chapter {
        title: "The code",
        parts: &[(
            Part {
                paragraphs: &[
                    "Here is the method as a program. Each step marks the lines that it runs. The queue is `line`, with the tail at `line[0]`. In a `deque`, `append` pushes, `popleft` pops, and `index` finds a cell’s place.",
                    "A child waits on Donovan’s start cell here. She can only join when he enters it. Step to move 5.",
                ],
                input: "0 0\nSSSSSSRRR\n3 6\n*-***-\n------\n------\n",
                max_step_unsolved: 5,
                max_step_solved: Part::END,
                side_panel: SidePanel::Code,
                task: "Click the cell that is `line[0]` after move 6, an S.",
                hints: &[
                    "Move 6 goes over the edge to (0, 0), where a child still waits.",
                    "So the lines under Join run, and they do not pop.",
                ],
                conclusion: "Take a child off the map when she joins, or she will join again each time Donovan passes. A child on his start cell waits until he enters that cell.",
                ..Part::PLAIN
            },
            Some(Goal::Tail(6)),
        )],
    },
    Chapter {
        title: "Write it yourself",
        parts: &[(
            Part {
                paragraphs: &[
                    "The program in the editor already reads the input. Fill in `solve`, which returns the number of children who go free. In `city`, a `*` is a child.",
                    "A failed test puts a small case on the stage, and names the line to look at. Step through it shows your variables, move by move.",
                ],
                input: "2 0\nSSSRRRSLLSL\n5 6\n------\n-**---\n-***--\n-*----\n------\n",
                side_panel: SidePanel::Program,
                task: "Write the program, and press Test it until it passes.",
                hints: &[
                    "Start with the walk: he faces right, and each letter turns and then steps.",
                    "At the start, the queue and `visited` hold just his cell.",
                    "In Python, `collections.deque` pushes with `append` and pops with `popleft`.",
                    "In C++, `deque` pushes with `push_back` and pops with `pop_front`.",
                    "Test the new cell in this order: the tail’s (pop), visited (stop), a child (take her off the map), empty (pop).",
                    "Unless he has collided, then push the new cell and set its entry of `visited`.",
                    "At a collision, count the queue’s cells from the one that he runs into, without his own.",
                ],
                conclusion: "Your program has passed every test here. For a harder one, do without the queue: the tail walks the same path as he does, only later.",
                ..Part::PLAIN
            },
            None,
        )],
    },
];
