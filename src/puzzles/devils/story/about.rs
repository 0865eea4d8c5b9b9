//! The puzzle's texts and examples.

use crate::framework::{About, Example, Method};

pub const ABOUT: About = About {
    id: "devils",
    title: "Angels vs Devils",
    short_title: "Devils",
    question: "Does the angel get across?",
    summary: "She walks straight over a chessboard, one cell a second, and three devils each have a way to kill her. The answer is the cell where she dies, or -1 -1.",
    credit: "An interview practice problem of the same name.",
    rules: &[
        (
            "The walk.",
            "An angel starts on the border of an N×N chessboard and walks straight to the opposite border, one cell a second. Second 1 is her start cell. Three devils try to stop her.",
        ),
        (
            "The ogre",
            "stands still and breathes on a cycle of four seconds: on his own cell, then on the nine cells around and under him, then on his own cell again, and then he rests.",
        ),
        (
            "Xill",
            "stands still and strikes once, in the second that equals his row. She dies if her cell then has the colour of his, however far away she is.",
        ),
        (
            "Zahhak",
            "zigzags down, right, down, right, one move a second from second 2. A wall reverses only the axis that meets it. Every cell that he has stood on stays poisoned.",
        ),
        (
            "Input and output.",
            "T, then for each case N and the row and column of the angel, the ogre, Xill and Zahhak, counted from 1. The answer is the cell where she dies, or -1 -1 if she crosses.",
        ),
        (
            "Open readings.",
            "The statement leaves three points open, and its samples fit both sides of each. They are switches under the answer.",
        ),
    ],
    examples: &[
        Example {
            name: "Sample 1",
            text: "2\n12\n12 11\n3 9\n8 4\n4 3\n12\n12 9\n10 2\n3 7\n2 11\n",
        },
        Example { name: "Sample 2", text: "2\n5\n4 1\n2 4\n5 5\n1 1\n5\n4 1\n2 4\n5 5\n4 1\n" },
        Example { name: "Over the resting ogre", text: "1\n8\n1 2\n4 2\n1 7\n2 6\n" },
        Example { name: "Into the wide breath", text: "1\n8\n1 2\n2 2\n1 7\n2 6\n" },
        Example { name: "Zahhak bounces twice", text: "1\n9\n1 7\n1 1\n2 2\n9 9\n" },
        Example { name: "Struck on the last cell", text: "1\n6\n1 2\n1 6\n6 4\n1 5\n" },
        Example { name: "All on one cell", text: "1\n5\n1 3\n1 3\n1 3\n1 3\n" },
        Example { name: "A 500×500 board", text: "1\n500\n1 380\n120 382\n201 91\n330 210\n" },
    ],
    methods: &[Method {
        id: "walk",
        title: "The walk",
        pseudocode: &[
            "for second in 1..=N:",
            "  if second > 1: move her and Zahhak",
            "  if she is in the breath: dies",
            "  if second = Xill’s row",
            "     and colours match: dies",
            "  if her cell is poisoned: dies",
            "  otherwise she is safe",
            "she has crossed: -1 -1",
        ],
    }],
    step_name: "Second",
};
