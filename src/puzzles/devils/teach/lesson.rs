//! The lesson: the walk, each devil, the trap, the idea and the code.

use super::tasks::Goal;
use crate::framework::{Chapter, Part, SidePanel};

pub const CHAPTERS: &[Chapter<Goal>] = &[
    Chapter {
        title: "The walk",
        parts: &[(
            Part {
                paragraphs: &[
                    "An angel starts on the border of an N×N chessboard, never in a corner, and walks straight across it, one cell a second. Three devils try to stop her: the orange ogre, the purple Xill and the green Zahhak. The puzzle asks where she dies, if she does.",
                    "A cell is written (row, column), counted from 1. Step through the first two seconds with the player under the board.",
                ],
                input: "1\n6\n4 6\n1 2\n6 2\n1 3\n",
                max_steps: [2, Part::END],
                task: "Click the cell where she is in second 5.",
                hints: &[
                    "In second 1 she has not moved yet.",
                    "She is on (4, 5) in second 2. Count three more cells from there.",
                ],
                conclusion: "Second 1 is her start cell, so she is across in second N. She can die in the first second, and in the last.",
                ..Part::PLAIN
            },
            Some(Goal::Angel(5)),
        )],
    },
    Chapter {
        title: "The ogre",
        parts: &[(
            Part {
                paragraphs: &[
                    "The ogre, with the horns, stands still and breathes. In second 1 his breath covers his own cell. In second 2 it covers the eight cells around him too, and in second 3 only his own again. In second 4 he rests, and even his own cell is safe.",
                    "Then it starts over. Step through the first four seconds to see one cycle.",
                ],
                input: "1\n8\n1 3\n7 4\n8 8\n1 6\n",
                max_steps: [4, Part::END],
                task: "Click the cell where she dies.",
                hints: &[
                    "She never steps on his own cell, so only the wide breath can reach her.",
                    "The breath is wide in seconds 2, 6, 10 and so on. Where is she in second 6?",
                ],
                conclusion: "`second % 4` tells how far he reaches: 1 cell if it is 2, nowhere if it is 0, and else just his own cell. Diagonal neighbours count.",
                ..Part::PLAIN
            },
            Some(Goal::Death),
        )],
    },
    Chapter {
        title: "Xill",
        parts: &[(
            Part {
                paragraphs: &[
                    "Xill, the diamond, stands still too, and strikes only once: in the second that equals his row. If he stands on a light cell he then hits all light cells, however far away, and likewise with dark.",
                    "Here he stands on a light cell in row 2. Step to second 2: his cells light up, but the angel is on a dark one, and lives.",
                ],
                input: "1\n8\n3 1\n8 2\n2 6\n6 3\n",
                opening_step: 1,
                task: "Drag Xill to a cell from which he kills her in second 5.",
                hints: &[
                    "His row decides when he strikes, and his colour decides where.",
                    "He needs row 5. In second 5 she is on (3, 5), which is light.",
                ],
                conclusion: "Two cells have the same colour when `(row + column) % 2` is the same for both.",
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
                    "Zahhak, the serpent, waits in second 1, as the angel does. Then he zigzags: down, right, down, right, one move a second. Every cell that he stands on is poisoned for good.",
                    "If a move would take him off the board, he makes it the opposite way instead. Down becomes up from then on, or right becomes left. The other direction stays as it is.",
                ],
                input: "1\n7\n2 1\n4 2\n7 1\n6 3\n",
                max_steps: [3, Part::END],
                task: "Click the cell where Zahhak is in second 6.",
                hints: &[
                    "In second 4 he should go down, but the wall is there.",
                    "So seconds 4, 5 and 6 take him from (7, 4) up, right and up.",
                ],
                conclusion: "He needs two directions, each 1 or −1: one for rows, used in even seconds, and one for columns, used in odd ones. A wall flips only its own.",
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
                    "It is tempting to mark Zahhak’s whole trail first, and then to walk the angel over it. That is wrong: a cell is harmless until he has been there.",
                    "If both reach a cell in the same second, it does kill her.",
                ],
                input: "1\n8\n4 8\n7 2\n8 7\n2 3\n",
                max_steps: [2, Part::END],
                task: "His trail will meet her lane on two cells. Click the one where she dies.",
                hints: &[
                    "For each of the two cells, work out who gets there first.",
                    "He is on (4, 4) in second 4, and on (4, 5) in second 5. When is she?",
                ],
                conclusion: "She passes (4, 5) one second before he poisons it. A program must move both, second by second, or else note when each cell was poisoned.",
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
                    "Her walk takes only N seconds, so a program can play them all. In each second but the first it moves her and Zahhak. In every second it then poisons his cell, and asks three questions.",
                    "Is she within the ogre’s breath? Is it Xill’s second, and is she on his colour? Is her cell poisoned? The first yes ends the walk.",
                ],
                input: "1\n9\n1 5\n4 5\n5 2\n5 3\n",
                opening_step: 1,
                max_steps: [1, Part::END],
                task: "Be that program. Click the cell where she dies.",
                hints: &[
                    "She walks right over the ogre. What does he do in second 4?",
                    "Xill strikes in second 5. Compare the colours of (5, 2) and (5, 5).",
                    "That leaves Zahhak. He goes to (6, 3), (6, 4), (7, 4) and then into her lane.",
                ],
                conclusion: "That is the whole method: one loop over the seconds, with three tests in it.",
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
                    "Here is that loop as a real program. As you step, the passages that run are marked, and the variables are shown with them.",
                    "`REACH` is how far the ogre’s breath goes, with −1 for not at all. The poison is in `poisoned_at`: an entry is 0 while its cell is clean, and then the second in which Zahhak first stood there. Those are the small numbers on the board.",
                ],
                input: "1\n7\n2 1\n4 2\n7 1\n6 6\n",
                max_steps: [3, Part::END],
                side_panel: SidePanel::Code,
                task: "Mark each cell whose entry of `poisoned_at` changes in seconds 4, 5 and 6.",
                hints: &[
                    "Read the passages Zig, Zag and Poison. In second 3 he is in the corner, so both walls will turn him.",
                    "He goes to (6, 7), (6, 6) and (5, 6). Is each of those entries still 0?",
                ],
                conclusion: "Note the order: move, poison, and only then test. So a meeting in the same second kills her.",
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
                    "The starter in My program reads the input for you: N, and the cells of the angel, the ogre, Xill and Zahhak. Fill in `solve`. It returns the cell where she dies, or −1, −1 if she crosses.",
                    "A failed test puts a small case on the board. If you turn the starter’s `trace` comments into code, you will see the second in which your run goes astray.",
                ],
                input: "1\n9\n1 5\n4 5\n5 2\n5 3\n",
                side_panel: SidePanel::Program,
                task: "Write the program in Python or C++, and press Test it until it passes.",
                hints: &[
                    "Start with the walk. She goes down from row 1, up from row N, right from column 1 and left from column N. Nobody moves in second 1.",
                    "The ogre: her distance is `max(abs(row - o_row), abs(column - o_column))`. It kills if it is at most `[-1, 0, 1, 0][second % 4]`.",
                    "Xill: `second` is his row, and `(row + column) % 2` is the same for both.",
                    "Zahhak: from second 2, change his row in even seconds and his column in odd ones. Flip that direction first if it would leave the board. Poison his cell before you test hers.",
                    "The poison needs a fresh grid for each case. In Python that is `[[0] * (n + 1) for _ in range(n + 1)]`. Multiplying the outer list instead would make all rows the same one.",
                ],
                conclusion: "Your program has passed every test here. For a harder one, do without the loop: each devil can strike in only a few seconds, so ask each for his first.",
                ..Part::PLAIN
            },
            None,
        )],
    },
];
