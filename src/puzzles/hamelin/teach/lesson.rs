//! The lesson: the walk, the line, the loop, the trap, the idea and the code.

use super::tasks::Goal;
use crate::framework::{Chapter, Part, SidePanel};

pub const CHAPTERS: &[Chapter<Goal>] = &[
    Chapter {
        title: "The walk",
        parts: &[(
            Part {
                paragraphs: &[
                    "Donovan, the magician, walks through a city. He starts facing right. In his path, S is a step ahead, and L and R are a turn to his own left or right and then a step. If he leaves the city over one edge, he comes back in at the opposite one.",
                    "A cell is written (row, column), counted from 0. Step through the first two moves with the player under the city. The queue that is drawn there is for the next chapter.",
                ],
                input: "1 2\nSRSLSS\n4 5\n-----\n-----\n-----\n-----\n",
                max_steps: [2, Part::END],
                task: "His path is S R S L S S. Click the cell where it ends.",
                hints: &[
                    "After S R S he is on (3, 3), facing down. His left is then your right.",
                    "L takes him to (3, 4), and the next step is over the edge.",
                ],
                conclusion: "Keep his heading as 0 to 3, clockwise: R adds 1 and L adds 3, `% 4`. To cross an edge, take the new row `% rows` and the new column `% columns`.",
                ..Part::PLAIN
            },
            Some(Goal::Head(6)),
        )],
    },
    Chapter {
        title: "The line",
        parts: &[(
            Part {
                paragraphs: &[
                    "Children wait in the city. When he steps onto a child’s cell, she joins the line behind him, as in a snake game. The last one in the line is the tail.",
                    "In a move without a child, everyone goes one cell on. When a child joins, the tail stays where it is, and so the line grows.",
                    "A program keeps the line’s cells in a queue: a list to which push adds at one end, and from which pop takes at the other.",
                ],
                input: "1 0\nSSSSRR\n4 6\n------\n-**-*-\n------\n------\n",
                max_steps: [3, Part::END],
                task: "Step to move 3. The last three moves are S R R. Click the cell where the tail ends up.",
                hints: &[
                    "In move 4 a third child joins. Does the tail move then?",
                    "After move 3 the tail is on (1, 1). It moves twice more, in his footsteps.",
                ],
                conclusion: "Nobody in the middle has to be moved. Each move pushes his new cell and, unless a child joins, pops the tail’s.",
                ..Part::PLAIN
            },
            Some(Goal::Tail(6)),
        )],
    },
    Chapter {
        title: "The loop",
        parts: &[(
            Part {
                paragraphs: &[
                    "If he steps towards a cell on which one of his line stands, he collides, and the walk ends. He has then closed a loop, and the children in it go free: the one whom he runs into, and all between her and him.",
                    "Their number is the puzzle’s answer. If he never collides, it is 0.",
                ],
                input: "1 0\nSSSSSSSRRSR\n4 8\n--------\n-*******\n--------\n--------\n",
                opening_step: 10,
                max_steps: [10, Part::END],
                task: "His next move is R. Mark the children who go free.",
                hints: &[
                    "He faces left, so a right turn takes him up, towards (1, 5).",
                    "Follow the line from (1, 5) until you come to Donovan.",
                ],
                conclusion: "Seven children follow him, but the two behind the loop stay. The answer is a distance in the queue, not its length.",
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
                    "Now you choose the path. The arrow keys, or the arrows on the picture, move him one cell. To take moves back, step back with the player and steer another way.",
                ],
                input: "0 0\nSSSRSR\n4 5\n-***-\n---*-\n--**-\n-----\n",
                opening_step: 6,
                task: "Steer him into a loop that frees exactly four children.",
                hints: &[
                    "Four children and Donovan fill five cells. Inside the city every loop has an even number of cells.",
                    "The city is five cells wide, and its edges are joined. Keep going left.",
                ],
                conclusion: "A loop can run round the whole city. So count along the queue, and never by the shape that you see.",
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
                    "One cell of the line is no obstacle: the tail’s. The tail leaves it in the very move in which he enters, so the line just shifts.",
                ],
                input: "2 0\nSSSRRRSRLLL\n5 6\n------\n--*---\n-***--\n------\n------\n",
                opening_step: 5,
                max_steps: [5, Part::END],
                task: "The moves still to come are R S R L L L. Click the cell where he runs into his line.",
                hints: &[
                    "Move 6 takes him to (2, 2). Who stands there before it?",
                    "In move 7 a child joins, so the line has five cells. Then R L L L leads round a square of four.",
                ],
                conclusion: "So the order of the tests matters: first the tail, then the rest of the line, then a waiting child.",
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
                    "Every move must know whether his new cell is in the line. Searching the queue for it would take a thousand looks a move once a thousand children follow him.",
                    "So keep a grid, `visited`, that is true for each cell on which the line stands now. One look at it is enough, if it is cheap to keep right.",
                ],
                input: "1 0\nSSSSSSRRS\n5 7\n-------\n-*****-\n-------\n-------\n-------\n",
                opening_step: 7,
                max_steps: [7, Part::END],
                task: "His next move is R. Mark each cell whose entry of `visited` changes.",
                hints: &[
                    "All six move, but most step onto a cell that another has just left.",
                    "Look only at the two ends of the line.",
                ],
                conclusion: "However long the line is, a move changes two entries at most. The queue is searched just once, at the collision.",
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
                    "Here is the method as a real program. As you step, the passages that run are marked, and the variables are shown with them. `line` is the queue, with the tail at `line[0]`. It is a `deque`: a list that is quick to change at both ends.",
                    "This city has a child on his start cell. She does not join at the start, since only entering a cell makes a child join. Nor does she join if he enters it just as the tail leaves. The order of the tests sees to both.",
                ],
                input: "0 0\nSSSSSSRRR\n3 6\n*-***-\n------\n------\n",
                max_steps: [5, Part::END],
                side_panel: SidePanel::Code,
                task: "Step to move 5. Move 6 is S. Click the cell that is `line[0]` after it.",
                hints: &[
                    "Move 6 wraps round to (0, 0). Which of the four branches runs there?",
                    "The first child still waits on (0, 0), so it is Join. Does that branch pop?",
                ],
                conclusion: "Join also takes the child off the map. Otherwise she would join again each time he passes.",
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
                    "The starter in My program reads the input for you: his cell, the path, and the city, in which `*` is a child. Fill in `solve`. It returns the number of children who go free.",
                    "A failed test puts a small case on the stage. If you turn the starter’s `trace` comments into code, you will see the move in which your run goes astray.",
                ],
                input: "2 0\nSSSRRRSRLLL\n5 6\n------\n--*---\n-***--\n------\n------\n",
                side_panel: SidePanel::Program,
                task: "Write the program in Python or C++, and press Test it until it passes.",
                hints: &[
                    "Start with the walk: he faces right, and each letter turns and then steps. In C++, add `rows` or `columns` before the `%`, so that nothing is negative.",
                    "Keep the line in a `deque`, with the tail first, and a grid `visited`. At the start both hold just his cell. Python’s is `collections.deque`, with `append` and `popleft`.",
                    "Test the new cell in this order: the tail’s (pop), visited (stop), a child (take her off the map), empty (pop). A pop clears `visited`. Then push the new cell, and set `visited`.",
                    "At a collision, find the cell’s place in the line, from 0. The answer is `len(line) - 1 - place`.",
                ],
                conclusion: "Your program has passed every test here. For a harder one, do without the queue: the tail walks the same path as he does, only later.",
                ..Part::PLAIN
            },
            None,
        )],
    },
];
