//! The lesson: the walk, each devil, the trap, the idea and the code.

use super::tasks::Goal;
use crate::framework::{Chapter, Part, SidePanel};

pub const CHAPTERS: &[Chapter<Goal>] = &[
    Chapter {
        title: "The walk",
        parts: &[(
            Part {
                paragraphs: &[
                    "An angel starts on the border of an N×N chessboard, never in a corner, and walks straight across, one cell a second. Her lane is dotted. Three devils, of whom more later, try to kill her. The puzzle asks where she dies.",
                    "A cell is written (row, column), counted from 1. Step through two seconds with the buttons below the board.",
                ],
                input: "1\n6\n4 6\n1 2\n6 2\n1 3\n",
                max_step_unsolved: 2,
                max_step_solved: Part::END,
                narration_sentences: Some(1),
                task: "Click the angel’s cell in second 5.",
                hints: &[
                    "In second 1 she has not moved yet.",
                    "Count three more cells from (4, 5), where she is in second 2.",
                ],
                conclusion: "The angel walks away from the border that she starts on. She is on her start cell in second 1, and on the far border in second N. She can die in any second from 1 to N.",
                ..Part::PLAIN
            },
            Some(Goal::Angel(5)),
        )],
    },
    Chapter {
        title: "The ogre",
        parts: &[
            (
                Part {
                    title: "His breath",
                    paragraphs: &[
                        "The ogre, with the horns, stands still, and his breath kills. In second 1 it covers his own cell, in second 2 also the eight cells around him, and in second 3 only his own again. In second 4 he rests, and even his own cell is safe.",
                        "Then the cycle repeats. Step through the first four seconds.",
                    ],
                    input: "1\n8\n1 3\n7 4\n8 8\n1 6\n",
                    max_step_unsolved: 4,
                    max_step_solved: Part::END,
                    task: "Click the cell where the angel dies.",
                    hints: &[
                        "She never steps on his cell, so only the wide breath can reach her.",
                        "The breath is wide in seconds 2, 6, 10 and so on.",
                    ],
                    conclusion: "The cycle is four seconds long, so a program needs only `second % 4`, the remainder after dividing by 4. In second 6 it is 2, as in second 2.",
                    ..Part::PLAIN
                },
                Some(Goal::Death),
            ),
            (
                Part {
                    title: "His distance",
                    paragraphs: &[
                        "A program finds out whether the breath reaches her from their distance. Take the difference of their rows and the difference of their columns, without minus signs. The distance is the larger of the two.",
                        "From the ogre on (4, 4) to the angel on (3, 1), the differences are 1 and 3. So the distance is 3.",
                    ],
                    input: "1\n6\n3 1\n4 4\n6 6\n5 1\n",
                    max_step_unsolved: 0,
                    max_step_solved: Part::END,
                    task: "Mark each cell of her lane at distance 1 from him.",
                    hints: &[
                        "Her whole lane is one row away from him.",
                        "So the columns may differ by 0 or by 1.",
                    ],
                    conclusion: "The ogre kills at distance 0 when `second % 4` is 1 or 3, up to distance 1 when it is 2, and not at all when it is 0. The distance is the larger of the row difference and the column difference.",
                    ..Part::PLAIN
                },
                Some(Goal::BesideOgre),
            ),
        ],
    },
    Chapter {
        title: "Xill",
        parts: &[(
            Part {
                paragraphs: &[
                    "Xill, the diamond, stands still too, and strikes only once: in the second that equals his row. He then hits every cell that has the colour of his own, light or dark, however far away.",
                    "Here he is on a light cell in row 2. Step to second 2: the angel is on a dark cell, and lives.",
                ],
                input: "1\n8\n3 1\n8 2\n2 6\n6 3\n",
                opening_step: 1,
                task: "Drag Xill so that he kills her in second 5.",
                hints: &[
                    "His row decides when he strikes, and his colour decides where.",
                    "He needs row 5, and the colour of her cell then, (3, 5).",
                ],
                conclusion: "Xill strikes once, in the second that equals his row, on every cell of his colour. A cell is light if row + column is even, so two cells match if `(row + column) % 2` is the same for both.",
                ..Part::PLAIN
            },
            Some(Goal::XillKills { second: 5, solution: "1\n8\n3 1\n8 2\n5 7\n6 3\n" }),
        )],
    },
    Chapter {
        title: "Zahhak",
        parts: &[(
            Part {
                paragraphs: &[
                    "Zahhak, the serpent, waits in second 1. Then he zigzags, one move a second: down, right, down, right. Each cell that he stands on stays poisoned, and kills the angel.",
                    "If a move would leave the board, he goes the opposite way instead. From then on down becomes up, or right becomes left. His other direction stays as it is.",
                ],
                input: "1\n7\n2 1\n4 2\n7 1\n6 3\n",
                max_step_unsolved: 3,
                max_step_solved: Part::END,
                task: "Click Zahhak’s cell in second 6.",
                hints: &[
                    "In second 4 he should go down, but the wall is there.",
                    "Seconds 4, 5 and 6 take him from (7, 4) up, right and up.",
                ],
                conclusion: "From second 2, Zahhak adds 1 to his row in even seconds and to his column in odd ones. A wall turns that 1 into −1 for good, for the row or the column alone.",
                ..Part::PLAIN
            },
            Some(Goal::Zahhak(6)),
        )],
    },
    Chapter {
        title: "The trap: poison takes time",
        parts: &[(
            Part {
                paragraphs: &[
                    "It is tempting to mark all the cells that Zahhak will poison first, and then to walk the angel over them. That is wrong: a cell is harmless until he has been there. If both reach it in the same second, she does die.",
                    "Here he will cross her lane on two cells.",
                ],
                input: "1\n8\n4 8\n7 2\n8 7\n2 3\n",
                max_step_unsolved: 2,
                max_step_solved: Part::END,
                task: "Click the cell where the angel dies.",
                hints: &[
                    "For each of the two cells, work out who gets there first.",
                    "He is on (4, 4) in second 4, and on (4, 5) in second 5.",
                ],
                conclusion: "A cell is poisoned only from the second in which Zahhak reaches it. So move him and the angel together, second by second.",
                ..Part::PLAIN
            },
            Some(Goal::Death),
        )],
    },
    Chapter {
        title: "The idea: play it out",
        parts: &[(
            Part {
                paragraphs: &[
                    "Her walk takes only N seconds, so one loop can play them all. In each second but the first, move the angel and Zahhak. Then poison his cell, and ask three questions.",
                    "Is she within the ogre’s breath? Is it Xill’s second, and is she on his colour? Is her cell poisoned? The first yes ends the walk.",
                ],
                input: "1\n9\n1 5\n4 5\n5 2\n5 3\n",
                opening_step: 1,
                max_step_unsolved: 1,
                max_step_solved: Part::END,
                task: "Play it out, and click the cell where she dies.",
                hints: &[
                    "She is on the ogre’s cell in second 4, when he rests.",
                    "Xill strikes in second 5, so compare the colours of (5, 2) and (5, 5).",
                    "Zahhak goes to (6, 3), (6, 4), (7, 4) and then into her lane.",
                ],
                conclusion: "The whole method is one loop over the seconds 1 to N, with one test for each devil. If no test ever says yes, the angel has crossed.",
                ..Part::PLAIN
            },
            Some(Goal::Death),
        )],
    },
    Chapter {
        title: "The code",
        parts: &[(
            Part {
                paragraphs: &[
                    "Here is that loop as a program. Each step marks the lines that it runs.",
                    "`down` and `right` are what a move adds to her row and column. `REACH` lists how far the breath goes; −1 is resting. The array `poisoned_at` has an entry for each cell: 0 while it is clean, then the second of Zahhak’s first visit.",
                ],
                input: "1\n7\n2 1\n4 2\n7 1\n6 6\n",
                max_step_unsolved: 3,
                max_step_solved: Part::END,
                side_panel: SidePanel::Code,
                task: "Mark the cells whose entries change in seconds 4 to 6.",
                hints: &[
                    "In second 3 he is in the corner, so both walls will turn him.",
                    "He goes to (6, 7), (6, 6) and (5, 6), but only an entry that is still 0 changes.",
                ],
                conclusion: "Keep the poison in a two-dimensional array. In each second, first move, then poison Zahhak’s cell, and only then test the angel’s.",
                ..Part::PLAIN
            },
            Some(Goal::Poisoned(4..=6)),
        )],
    },
    Chapter {
        title: "Write it yourself",
        parts: &[(
            Part {
                paragraphs: &[
                    "The program in the editor already reads the input. Fill in `solve`, which returns the cell where the angel dies, or −1, −1 if she crosses.",
                    "A failed test puts a small case on the board, and names the line to look at. Step through it shows your variables, second by second.",
                ],
                input: "1\n9\n1 5\n4 5\n5 2\n5 3\n",
                side_panel: SidePanel::Program,
                task: "Write the program, and press Test it until it passes.",
                hints: &[
                    "She walks down from row 1, up from row N, right from column 1 and left from column N.",
                    "Her distance from the ogre is `max(abs(row - o_row), abs(column - o_column))`.",
                    "With `REACH` as the array −1, 0, 1, 0, he kills up to the distance `REACH[second % 4]`.",
                    "Xill kills if `second` is his row and `(row + column) % 2` is the same for both.",
                    "Before Zahhak moves, reverse that direction if the move would leave the board.",
                    "Each case needs a fresh poison array: in Python, `[[0] * (n + 1) for _ in range(n + 1)]`.",
                ],
                conclusion: "Your program has passed every test here. For a harder one, do without the loop: each devil can strike in only a few seconds, so ask each for his first.",
                ..Part::PLAIN
            },
            None,
        )],
    },
];
