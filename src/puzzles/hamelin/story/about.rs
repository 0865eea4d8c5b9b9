//! The puzzle's texts and examples.

use crate::framework::{About, Example, Method};

pub const ABOUT: About = About {
    id: "hamelin",
    title: "Magician of Hamelin",
    short_title: "Hamelin",
    question: "How many children go free?",
    summary: "A magician walks through a city, and the children he meets follow him like a snake’s tail. If he runs into his own line, those in the loop go free.",
    credit: "CodeChef CC023, from CODICTION 2.0, by Mradul Rathore.",
    rules: &[
        (
            "The walk.",
            "Donovan, the magician, walks through a city whose opposite edges are joined. He starts alone, facing right. In his path, S is a step ahead, and L and R are a turn and then a step.",
        ),
        (
            "The line.",
            "When he enters the cell of a waiting child, she joins the line behind him, as in a snake game. The line is a queue: each move pushes his new cell and, unless a child joins, pops the tail’s.",
        ),
        (
            "The tail makes way.",
            "He may enter the tail’s cell, because the tail leaves it in the same move. Nobody joins on that move, even if a child waits there.",
        ),
        (
            "A child on his start cell",
            "does not join at the start. She waits under Donovan and his line, and joins only if he comes back after the tail has left.",
        ),
        (
            "A collision",
            "with any other cell of the line ends the walk. The children in the loop that he has closed go free; those behind the loop do not.",
        ),
        (
            "Input and output.",
            "His row and column, counted from 0; the path; the number of rows and columns; then the rows, with * for a child. The answer is the number of children freed, or 0 if he never collides.",
        ),
    ],
    examples: &[
        Example {
            name: "Round the edge",
            text: "2 1\nSSSSSSSSSSSSRSRSRSSLS\n7 10\n------*---\n--------*-\n*-********\n----*-----\n---*------\n----*--*--\n-*--------\n",
        },
        Example { name: "Chasing the tail", text: "0 0\nSRRRRRRRR\n3 3\n-*-\n**-\n---\n" },
        Example {
            name: "A child on the start cell",
            text: "0 0\nSSSSSSRRR\n3 6\n*-***-\n------\n------\n",
        },
        Example { name: "A child under the tail", text: "1 0\nSSSSRRRR\n3 4\n----\n****\n----\n" },
        Example { name: "The line fills a row", text: "0 0\nSSSSSSSS\n1 4\n-***\n" },
        Example { name: "He steps onto himself", text: "0 0\nSSR\n1 4\n-**-\n" },
        Example { name: "A city of one cell", text: "0 0\nSLRS\n1 1\n*\n" },
    ],
    methods: &[Method {
        id: "queue",
        title: "The queue",
        pseudocode: &[
            "for move in path:",
            "  turn, step, wrap at the edges",
            "  if cell is the tail’s: shift",
            "  elif cell is in the line:",
            "    return children in the loop",
            "  elif a child waits: she joins",
            "  else: shift",
            "return 0",
        ],
    }],
    step_name: "Move",
};
