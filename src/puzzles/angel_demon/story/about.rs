//! The puzzle's texts and examples.

use crate::framework::{About, Example, Method};

const STORY: Method = Method {
    id: "story",
    title: "The story",
    pseudocode: &[
        "if D ≥ n−1: Demon",
        "k = D+1 routes make her sure",
        "take free routes while any exist",
        "what 0 still reaches is the cut",
        "price = max(cut, ends)",
        "  1 pair per route across the cut",
        "  2 pairs per route at the ends",
        "if price ≤ A: Angel",
        "else: Unknown",
    ],
};

pub const MAX_FLOW: Method = Method {
    id: "max-flow",
    title: "Max-flow",
    pseudocode: &[
        "if D ≥ n−1: Demon",
        "k = D+1 routes make her sure",
        "each edge has room 1, both ways",
        "repeat: queue = [0]",
        "  take u, queue its new nodes",
        "  n−1 reached? If not, stop",
        "  send a unit along the path",
        "λ = flow: reached nodes are a cut",
        "price = max(0, k−λ, ends)",
        "if price ≤ A: Angel",
        "else: Unknown",
    ],
};

const MIN_COST_FLOW: Method = Method {
    id: "min-cost-flow",
    title: "Min-cost flow",
    pseudocode: &[
        "if D ≥ n−1: Demon",
        "k = D+1 routes make her sure",
        "an edge costs 0, a missing pair 1",
        "k times: distance of 0 is 0",
        "  relax arcs until none helps",
        "  follow parents back from n−1",
        "  send a unit, pay for the path",
        "price = all that was paid",
        "if price ≤ A: Angel",
        "else: Unknown",
    ],
};

pub const ABOUT: About = About {
    id: "angel-demon",
    title: "Angel–Demon game",
    short_title: "Angel–Demon",
    question: "Who can be sure to win?",
    summary: "The Angel adds up to A edges to link the first node to the last, and the Demon blocks up to D. Neither sees the other’s picks, so the answer is Angel, Demon or Unknown.",
    credit: "TopCoder’s AngelDemonGame, from TCO17 Round 2C, by cgy4ever.",
    rules: &[
        (
            "The game.",
            "A graph G has the nodes 0 to n−1. In secret, the Angel picks up to A pairs of nodes, which become edges. The Demon picks up to D pairs, which end up without an edge whatever she picked. She wins if node 0 and node n−1 are then connected.",
        ),
        (
            "The question.",
            "Can one of them make sure of winning, whatever the other picks? The answer is Angel, Demon or Unknown.",
        ),
        (
            "Routes.",
            "A route is a path from 0 to n−1, and routes share no edge. Each of the Demon’s pairs breaks at most one, so the Angel is sure exactly when she can build D+1 routes.",
        ),
        (
            "Her price",
            "is set by two obstacles: the narrowest cut between the ends, and the number of edges at the ends themselves. If that cut has λ edges, each route beyond λ needs a new pair across it, and each end needs an edge for every route. She is sure if the larger of the two costs is at most A.",
        ),
        ("The Demon", "is sure only when D ≥ n−1, so that he can take every pair at node 0."),
        (
            "Input.",
            "The adjacency matrix as rows of Y and N, then A, then D. TopCoder’s braces and quotes are fine, and so is a leading n.",
        ),
    ],
    examples: &[
        Example {
            name: "Two towns",
            text: "10\nNYYYNNNNNN\nYNYNYNYNNN\nYYNYYNNNNN\nYNYNYNNNNN\nNYYYNYNNNN\nNNNNYNYYYN\nNYNNNYNYNY\nNNNNNYYNYY\nNNNNNYNYNY\nNNNNNNYYYN\n2\n3\n",
        },
        Example {
            name: "Only the cut stops her",
            text: "12\nNYYYYYNNNNNN\nYNYYYYNNNNNN\nYYNYYYNNNNNN\nYYYNYYNNNNNN\nYYYYNYNNNNNN\nYYYYYNNNNNNN\nNNNNNNNYYYYY\nNNNNNNYNYYYY\nNNNNNNYYNYYY\nNNNNNNYYYNYY\nNNNNNNYYYYNY\nNNNNNNYYYYYN\n2\n2\n",
        },
        Example {
            name: "Needs rerouting",
            text: "6\nNYYNNN\nYNNYYN\nYNNYNN\nNYYNNY\nNYNNNY\nNNNYYN\n2\n2\n",
        },
        Example { name: "Gives a pair back", text: "5\nNNYYY\nNNYNY\nYYNNY\nYNNNN\nYYYNN\n2\n3\n" },
        // Random graphs hardly ever catch a search that cannot undo, or can undo only once.
        Example {
            name: "An edge turned round",
            text: "9\nNYNYYNNYN\nYNYNNYYNN\nNYNYYNNNY\nYNYNNNNYN\nYNYNNNNNN\nNYNNNNNNY\nNYNNNNNNY\nYNNYNNNNN\nNNYNNYYNN\n2\n4\n",
        },
        Example {
            name: "TopCoder example 0",
            text: "{\"NYNY\",\n \"YNYY\",\n \"NYNN\",\n \"YYNN\"}\n2\n2\n",
        },
        Example {
            name: "TopCoder example 1",
            text: "{\"NYNY\",\n \"YNYY\",\n \"NYNN\",\n \"YYNN\"}\n6\n6\n",
        },
        Example {
            name: "TopCoder example 2",
            text: "{\"NNNN\",\n \"NNNN\",\n \"NNNN\",\n \"NNNN\"}\n2\n2\n",
        },
        Example {
            name: "TopCoder example 3",
            text: "{\"NYNNNY\",\n \"YNNYNN\",\n \"NNNNYN\",\n \"NYNNNN\",\n \"NNYNNN\",\n \"YNNNNN\"}\n4\n4\n",
        },
        Example {
            name: "TopCoder example 4",
            text: "{\"NYNNNY\",\n \"YNNYNN\",\n \"NNNNYN\",\n \"NYNNNN\",\n \"NNYNNN\",\n \"YNNNNN\"}\n8\n4\n",
        },
    ],
    methods: &[STORY, MAX_FLOW, MIN_COST_FLOW],
    step_name: "Step",
};
