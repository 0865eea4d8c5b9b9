//! The lesson: the game, each side's win, flow and its trap, the cut, the price and the code.

use super::tasks::Goal;
use crate::framework::{Chapter, Part, SidePanel};
use crate::puzzles::angel_demon::view::game::reply::Side;

const MAX_FLOW: Option<&str> = Some(crate::puzzles::angel_demon::story::about::MAX_FLOW.id);

pub const CHAPTERS: &[Chapter<Goal>] = &[
    Chapter {
        title: "The game",
        parts: &[(
            Part {
                paragraphs: &[
                    "This is a graph, called G. Its circles are nodes, numbered from 0 to n−1, and a line between two of them is an edge. The Angel wants a way along the edges from the first node to the last. The Demon wants there to be none.",
                    "In secret she picks up to A pairs of nodes, which get an edge. He picks up to D pairs, which end up without one, even if she has picked them too.",
                ],
                input: "8\nNYYYNNNN\nYNYNYNNN\nYYNYNNNN\nYNYNNNYN\nNYNNNYNY\nNNNNYNYY\nNNNYNYNY\nNNNNYYYN\n2\n2\n",
                max_steps: [0, 0],
                task: "Say the Angel adds nothing. Mark two edges without which no way leads from 0 to 7.",
                hints: &[
                    "Nodes 0 and 7 have three edges each, so look in between.",
                    "How many edges lead out of the group 0, 1, 2, 3?",
                ],
                conclusion: "Edges that part the two ends are called a cut, and a smallest one is a minimum cut. But one new pair would have got her round yours. The puzzle asks who can be sure to win, whatever the other picks: Angel, Demon, or Unknown if neither can.",
                ..Part::PLAIN
            },
            Some(Goal::MinimumCut),
        )],
    },
    Chapter {
        title: "When the Demon is sure",
        parts: &[(
            Part {
                paragraphs: &[
                    "He does not see her picks, so he must win against all of them. And she can always afford two pairs: A is at least 2.",
                    "He may also block a pair that has no edge yet. To mark such a pair, click its two nodes.",
                ],
                input: "5\nNYYNN\nYNNYN\nYNNYN\nNYYNY\nNNNYN\n2\n4\n",
                max_steps: [0, Part::END],
                task: "You are the Demon, with D = 4. Mark pairs that leave her no way from 0 to 4, whatever she adds.",
                hints: &[
                    "She could simply add 0–4. What else could she add?",
                    "Shut one end in: block all four pairs at node 0, with an edge or without.",
                ],
                conclusion: "With all pairs counted there are n−1 separate ways: the direct one, and one through each other node. He must block them all, so he is sure exactly when D ≥ n−1.",
                ..Part::PLAIN
            },
            Some(Goal::Win(Side::Demon)),
        )],
    },
    Chapter {
        title: "When the Angel is sure",
        parts: &[(
            Part {
                paragraphs: &[
                    "A route is a way from the first node to the last. Two routes may share a node, but never an edge.",
                    "Each pair that the Demon blocks breaks one route at most. So with D + 1 routes she is sure that one is left.",
                ],
                input: "6\nNYYNNN\nYNYNNN\nYYNYNN\nNNYNYY\nNNNYNY\nNNNYYN\n2\n2\n",
                max_steps: [1, Part::END],
                task: "You are the Angel, with A = 2, against D = 2. Mark two new pairs that give you three routes.",
                hints: &[
                    "Now every way takes the edge 2–3, so both new pairs must get round that.",
                    "Nodes 0 and 5 need a third edge each. The pair 0–5 gives both one.",
                ],
                conclusion: "The fewest new pairs that give D + 1 routes are her price. She is sure exactly when it is at most A. To find it, first count the routes that she has for free.",
                ..Part::PLAIN
            },
            Some(Goal::Win(Side::Angel)),
        )],
    },
    Chapter {
        title: "The trap: a route in the way",
        parts: &[(
            Part {
                paragraphs: &[
                    "Think of each route as one unit that flows along its edges. A search has just sent the first along 0 → 1 → 3 → 5, and the edges that are left make no second route. Yet this graph has two.",
                    "The cure is to let the next path run backwards over a used edge, which cancels the unit there. A path that takes only unused edges, or used ones backwards, is an augmenting path.",
                    "Each direction of an edge is called an arc, and its room is how many more units fit on it. The dotted arcs are the ways back. Step back to see the first path being found.",
                ],
                input: "6\nNYYNNN\nYNNYYN\nYNNYNN\nNYYNNY\nNYNNNY\nNNNYYN\n2\n2\n",
                method: MAX_FLOW,
                opening_step: 9,
                max_steps: [9, 17],
                task: "Draw the next augmenting path, from node 0 to node 5.",
                hints: &[
                    "0 → 1 is full, so it starts 0 → 2 → 3.",
                    "3 → 5 is full too. But a unit flows from 1 to 3, so you may go from 3 to 1.",
                ],
                conclusion: "The two units on 1–3 cancel, which leaves 0 → 1 → 4 → 5 and 0 → 2 → 3 → 5. Adding such paths until none is left gives the most routes there can be: a maximum flow.",
                ..Part::PLAIN
            },
            Some(Goal::Augment(9)),
        )],
    },
    Chapter {
        title: "The idea: flow meets cut",
        parts: &[(
            Part {
                paragraphs: &[
                    "Three units flow here, and the search for a fourth has just failed. A search spreads from node 0 along the arcs with room. This one has reached only the shaded nodes, because every edge out of them is full.",
                    "Every route must cross every cut, each on an edge of its own. So no cut has fewer edges than there are routes.",
                ],
                input: "9\nNYYYYNNNN\nYNYNNYNNN\nYYNYNNNNN\nYNYNNNYNN\nYNNNNYNNY\nNYNNYNNYY\nNNNYNNNYY\nNNNNNYYNY\nNNNNYYYYN\n2\n3\n",
                method: MAX_FLOW,
                opening_step: 32,
                max_steps: [32, 34],
                task: "Mark a minimum cut: the fewest edges without which no way leads from 0 to 8.",
                hints: &[
                    "There are three routes, so it takes one edge of each.",
                    "Take the edges that lead from a reached node to one that is not.",
                ],
                conclusion: "The last search always shows a cut with just as many edges as there are routes. So the maximum flow equals the minimum cut, and with fewer than D + 1 routes he could block them all.",
                ..Part::PLAIN
            },
            Some(Goal::MinimumCut),
        )],
    },
    Chapter {
        title: "Her price",
        parts: &[(
            Part {
                paragraphs: &[
                    "She needs k = D + 1 routes, and two things can be short. Each route beyond the flow needs a new pair across the cut: `across = k − flow`.",
                    "And both ends need k edges. A new pair helps one end, but the pair of the two ends helps both. So `ends = 2k − degrees − m`, where `degrees` counts the edges at the two ends, and `m` is 1 if their own pair has no edge yet, or else 0.",
                ],
                input: "6\nNYYNNN\nYNNYNN\nYNNYNN\nNYYNYY\nNNNYNY\nNNNYYN\n3\n3\n",
                opening_step: 6,
                max_steps: [8, Part::END],
                task: "Here k = 4, `across` is 2 and `ends` is 3. Mark three new pairs that give her four routes.",
                hints: &[
                    "Nodes 0 and 5 each lack two edges. Three pairs are enough only if one serves both.",
                    "Take 0–5, and give each end one more edge, to a node that it has none to.",
                ],
                conclusion: "The same pairs can meet both needs, so the larger one is always enough: the price is the largest of `across`, `ends` and 0.",
                ..Part::PLAIN
            },
            Some(Goal::Win(Side::Angel)),
        )],
    },
    Chapter {
        title: "The code",
        parts: &[(
            Part {
                paragraphs: &[
                    "Here is the method as a real program. As you step, the passages that run are marked. `room[u][v]` is how many more units fit from u to v: 1 on an unused edge, 0 along a unit, and 2 against one.",
                    "`search` looks for an augmenting path. The nodes that it has reached wait in a queue, here a `deque`: they join at the back, and leave at the front. It takes one, and adds all new nodes that this one has room to. `parent` notes where each came from.",
                ],
                input: "7\nNYYNNNN\nYNNYYNN\nYNNYNNN\nNYYNNYY\nNYNNNYN\nNNNYYNY\nNNNYNYN\n2\n2\n",
                method: MAX_FLOW,
                opening_step: 10,
                max_steps: [12, Part::END],
                side_panel: SidePanel::Code,
                task: "Step on to step 12, where node 3 is next in the queue. Mark the nodes that join the queue when it is taken.",
                hints: &[
                    "Node 3 has edges to 1, 2, 5 and 6. Try the `if` under Take for each.",
                    "2 has a parent already, and 3 → 6 is full. What is `room[3][1]`?",
                ],
                conclusion: "Going backwards needs no code of its own. Augment takes 1 from `room[u][v]` and adds 1 to `room[v][u]`, and the next search finds that room.",
                ..Part::PLAIN
            },
            Some(Goal::Reached(13)),
        )],
    },
    Chapter {
        title: "Write it yourself",
        parts: &[(
            Part {
                paragraphs: &[
                    "The starter in My program reads the input for you. `graph[u][v]` is `Y` where an edge joins u and v, `angel` is A, and `demon` is D. Fill in `winner`. It returns Angel, Demon or Unknown.",
                    "A failed test puts a small case on the stage, where you can step through the right answer.",
                ],
                input: "6\nNYYNNN\nYNNYYN\nYNNYNN\nNYYNNY\nNYNNNY\nNNNYYN\n2\n2\n",
                side_panel: SidePanel::Program,
                task: "Write the program in Python or C++, and press Test it until it passes.",
                hints: &[
                    "The frame: Demon if `demon >= n - 1`. Otherwise `k = demon + 1`, and it is Angel if the price of k routes is at most `angel`, or else Unknown.",
                    "The price is the largest of 0, `k - flow` and `2 * k - degrees - m`. `degrees` counts the Ys in rows 0 and n−1, and `m` is 1 if `graph[0][n - 1]` is N.",
                    "The search: `parent` is −1 everywhere but at node 0, and the queue holds node 0. Take its first node u. Each v with `room[u][v] > 0` and no parent gets u as its parent, and joins the queue.",
                    "The flow: `room` starts as 1 for each Y. While a search reaches node n−1, follow `parent` back from there, with `room[u][v] -= 1` and `room[v][u] += 1`, and count one unit.",
                ],
                conclusion: "Your program has passed every test here. Most published solutions find the price another way: leave the lesson, and choose Min-cost flow above the graph.",
                ..Part::PLAIN
            },
            None,
        )],
    },
];
