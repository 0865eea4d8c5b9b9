//! The lesson: the game, each side's win, flow and its trap, the cut, the price and the code.
//!
//! A part uses only the terms that it or an earlier part has explained.

use super::tasks::Goal;
use crate::framework::{Chapter, Part, SidePanel};
use crate::puzzles::angel_demon::view::game::reply::Side;

const MAX_FLOW: Option<&str> = Some(crate::puzzles::angel_demon::story::about::MAX_FLOW.id);

/// Two groups of four nodes, joined by two edges.
const TWO_GROUPS: &str =
    "8\nNYYYNNNN\nYNYNYNNN\nYYNYNNNN\nYNYNNNYN\nNYNNNYNY\nNNNNYNYY\nNNNYNYNY\nNNNNYYYN\n2\n2\n";
/// A square with a tail, against D = 4 and D = 3.
const KITE_D4: &str = "5\nNYYNN\nYNNYN\nYNNYN\nNYYNY\nNNNYN\n2\n4\n";
const KITE_D3: &str = "5\nNYYNN\nYNNYN\nYNNYN\nNYYNY\nNNNYN\n2\n3\n";
/// Two routes that both pass node 3.
const SHARED_NODE: &str = "6\nNYYNNN\nYNNYNN\nYNNYNN\nNYYNYY\nNNNYNY\nNNNYYN\n3\n3\n";
/// Two triangles joined by one edge, against D = 2 and D = 4.
const BRIDGE_D2: &str = "6\nNYYNNN\nYNYNNN\nYYNYNN\nNNYNYY\nNNNYNY\nNNNYYN\n2\n2\n";
const BRIDGE_D4: &str = "6\nNYYNNN\nYNYNNN\nYYNYNN\nNNYNYY\nNNNYNY\nNNNYYN\n5\n4\n";
/// Two routes that can swap their second halves at node 1.
const CROSSING: &str = "5\nNYYNN\nYNYYY\nYYNNN\nNYNNY\nNYNYN\n2\n2\n";
/// A graph whose first route is in the way of a second.
const TRAP: &str = "6\nNYYNNN\nYNNYYN\nYNNYNN\nNYYNNY\nNYNNNY\nNNNYYN\n2\n2\n";
/// Two routes. The search for the second also runs back along the first.
const TWO_ROUTES: &str = "7\nNYYNNNN\nYNNYYNN\nYNNYNNN\nNYYNNYY\nNYNNNYN\nNNNYYNY\nNNNYNYN\n2\n2\n";
/// Three routes, and a minimum cut that is not at an end.
const INNER_CUT: &str = "9\nNYYYYNNNN\nYNYNNYNNN\nYYNYNNNNN\nYNYNNNYNN\nYNNNNYNNY\nNYNNYNNYY\nNNNYNNNYY\nNNNNNYYNY\nNNNNYYYYN\n2\n3\n";

pub const CHAPTERS: &[Chapter<Goal>] = &[
    Chapter {
        title: "The game",
        parts: &[
            (
                Part {
                    title: "Nodes and edges",
                    paragraphs: &[
                        "This picture is a graph, called G. Its n circles are nodes, numbered from 0 to n−1. Here n = 8. A line between two nodes is an edge, and you may walk along it either way.",
                        "Node 0 and node n−1 are the two ends. A path walks from node to node along edges.",
                    ],
                    input: TWO_GROUPS,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    narration_sentences: Some(0),
                    task: "Draw a path from node 0 to node 7.",
                    hints: &[
                        "The path starts at node 0. Click a node that has an edge to it.",
                        "Go to node 1, and from there to node 4.",
                    ],
                    conclusion: "The puzzle is a game about such paths. The Angel wants one between the two ends, and the Demon wants none.",
                    ..Part::PLAIN
                },
                Some(Goal::RouteBeside(&[])),
            ),
            (
                Part {
                    title: "Cuts",
                    paragraphs: &[
                        "The Demon takes edges away. The edge between nodes 0 and 1 is written 0–1.",
                        "A cut is a set of edges without which no path joins the two ends. The three edges at node 0 are a cut: 0–1, 0–2 and 0–3. A minimum cut has as few edges as possible.",
                    ],
                    input: TWO_GROUPS,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    narration_sentences: Some(0),
                    task: "Mark a cut of only two edges.",
                    hints: &[
                        "Nodes 0 and 7 have three edges each, so look in between.",
                        "Which edges lead out of the group 0, 1, 2, 3?",
                    ],
                    conclusion: "One edge is not enough here, so yours is a minimum cut.",
                    ..Part::PLAIN
                },
                Some(Goal::MinimumCut),
            ),
            (
                Part {
                    title: "The two players",
                    paragraphs: &[
                        "Any two nodes are a pair. A pair without an edge is missing. In secret, the Angel picks up to A pairs, which get an edge. The Demon blocks up to D pairs, which end up without one, even if she picked them too.",
                        "Here A = 2 and D = 2. Suppose that he blocks the crossed pairs.",
                    ],
                    input: TWO_GROUPS,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    task: "Mark a pair that gives her a path again.",
                    hints: &[
                        "To mark a pair that has no edge, click its two nodes.",
                        "Join one of 0, 1, 2, 3 to one of 4, 5, 6, 7.",
                    ],
                    conclusion: "The Angel adds up to A edges, and the Demon blocks up to D pairs. She wins if a path then joins nodes 0 and n−1. Print who can be sure to win without seeing the other’s picks: Angel, Demon, or Unknown if neither can.",
                    ..Part::PLAIN
                },
                Some(Goal::Bypass(&[[1, 4], [3, 6]])),
            ),
        ],
    },
    Chapter {
        title: "When the Demon is sure",
        parts: &[
            (
                Part {
                    title: "Enough pairs",
                    paragraphs: &[
                        "The Demon does not see the Angel’s picks. To be sure, he must win against all that she could pick. So he also blocks pairs that have no edge yet.",
                        "Here D = 4. When you check your answer, she makes her best reply.",
                    ],
                    input: KITE_D4,
                    max_step_unsolved: 0,
                    max_step_solved: Part::END,
                    task: "As the Demon, mark four pairs that leave her no path from 0 to 4.",
                    hints: &[
                        "She could simply add 0–4. What else could she add?",
                        "Block all four pairs at node 0, with an edge or without.",
                    ],
                    conclusion: "An end has n−1 pairs, one with each other node. Here that is 5 − 1 = 4. If he blocks them all, she cannot win.",
                    ..Part::PLAIN
                },
                Some(Goal::Win(Side::Demon)),
            ),
            (
                Part {
                    title: "One pair too few",
                    paragraphs: &[
                        "Could fewer pairs do? There are n−1 = 4 short paths that she might build: 0 → 4, and one through each of 1, 2 and 3.",
                        "They share no pair, so with D = 3 he breaks at most three. The last needs at most two new edges, and the puzzle promises that A is at least 2.",
                    ],
                    input: KITE_D3,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    task: "Mark the pair that completes the short path he has missed.",
                    hints: &[
                        "He has broken 0 → 4, and the paths through 1 and through 3.",
                        "0 → 2 → 4 has its first edge already.",
                    ],
                    conclusion: "The Demon is sure exactly when D ≥ n−1: then he blocks every pair at node 0. With fewer, he misses a short path, and the Angel may happen to build it.",
                    ..Part::PLAIN
                },
                Some(Goal::Bypass(&[[0, 4], [1, 4], [3, 4]])),
            ),
        ],
    },
    Chapter {
        title: "When the Angel is sure",
        parts: &[
            (
                Part {
                    title: "Routes",
                    paragraphs: &[
                        "The Angel does not see his picks either, so one path is too few. She wants several paths between the two ends that share no edge. We call them routes.",
                        "Routes may share a node, since he blocks only pairs. Route 1 is drawn here.",
                    ],
                    input: SHARED_NODE,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    task: "Draw a second route from node 0 to node 5.",
                    hints: &[
                        "Route 1 uses 0–1, so start with 0 → 2.",
                        "You may pass node 3, but you must leave it by another edge.",
                    ],
                    conclusion: "No edge is on both routes. So whichever pair he blocks, he breaks at most one of them.",
                    ..Part::PLAIN
                },
                Some(Goal::RouteBeside(&[0, 1, 3, 5])),
            ),
            (
                Part {
                    title: "One route more",
                    paragraphs: &[
                        "Each blocked pair breaks at most one route. So if she has D + 1 routes, one is always left. We call that number k.",
                        "Here D = 2, so k = 2 + 1 = 3. This graph has only one route, and A = 2.",
                    ],
                    input: BRIDGE_D2,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    task: "As the Angel, mark two new pairs that give you three routes.",
                    hints: &[
                        "Every path takes the edge 2–3, so both new pairs must get round it.",
                        "Nodes 0 and 5 need a third edge each. The pair 0–5 gives both one.",
                    ],
                    conclusion: "Routes are paths from node 0 to node n−1 that share no edge. With k = D + 1 routes the Angel is sure to win. The fewest new pairs that give her k routes are her price, so she is sure if the price is at most A.",
                    ..Part::PLAIN
                },
                Some(Goal::Win(Side::Angel)),
            ),
        ],
    },
    Chapter {
        title: "The trap: a route in the way",
        parts: &[
            (
                Part {
                    title: "A bad first route",
                    paragraphs: &[
                        "To find her price, first count the routes that the graph has already. The plain way is to find a path, put its edges aside, and look again.",
                        "Here that finds 0 → 1 → 3 → 5, and the other edges make no second path. Yet this graph has two routes.",
                    ],
                    input: TRAP,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    task: "Mark the edge of this path that neither of the two routes uses.",
                    hints: &[
                        "Two routes need both edges at node 0, and both edges at node 5.",
                        "Node 1 has another way on, and node 3 has another way in.",
                    ],
                    conclusion: "A program cannot know which edge it will regret. It needs a way to give an edge back later.",
                    ..Part::PLAIN
                },
                Some(Goal::EdgesToCancel),
            ),
            (
                Part {
                    title: "Room",
                    paragraphs: &[
                        "Picture each route as a unit of water. Together they are the flow. Each direction of an edge is an arc. Its room, at first 1, is how many more units fit.",
                        "So 0 → 1 is full: room 0. The dotted arc back has room 2: a first unit would undo this one, and a second would use the edge.",
                    ],
                    input: TRAP,
                    method: MAX_FLOW,
                    opening_step: 9,
                    max_step_unsolved: 9,
                    max_step_solved: 9,
                    narration_sentences: Some(1),
                    task: "Mark the nodes that node 3 has room to.",
                    hints: &[
                        "Node 3 has edges to 1, 2 and 5. Which way does the unit flow on each?",
                        "Only an arc that the unit flows along is full.",
                    ],
                    conclusion: "The unused arc 3 → 2 has room 1. The arc 3 → 1 has room 2, because a unit flows the other way.",
                    ..Part::PLAIN
                },
                Some(Goal::Room { step: 9, node: 3 }),
            ),
            (
                Part {
                    title: "Giving an edge back",
                    paragraphs: &[
                        "Units start at node 0, the source, and end at node n−1, the sink. A path between them whose arcs all have room is called an augmenting path. Sending a unit along it makes one more route.",
                        "It may take a dotted arc, against an earlier unit. The two units then cancel, which gives that edge back.",
                    ],
                    input: TRAP,
                    method: MAX_FLOW,
                    opening_step: 9,
                    max_step_unsolved: 9,
                    max_step_solved: 9,
                    narration_sentences: Some(1),
                    task: "Draw an augmenting path from node 0 to node 5.",
                    hints: &[
                        "0 → 1 is full, so it starts 0 → 2 → 3.",
                        "3 → 5 is full too, but 3 → 1 has room.",
                    ],
                    conclusion: "Cancel the two units on 1–3. What remains is 0 → 1 → 4 → 5 and 0 → 2 → 3 → 5: two routes.",
                    ..Part::PLAIN
                },
                Some(Goal::Augment(9)),
            ),
            (
                Part {
                    title: "The search",
                    paragraphs: &[
                        "A program finds that path by a search. Reached nodes wait in a queue: a list that they join at the back and leave at the front. Node 0 starts.",
                        "Each step takes the front node. Unreached nodes that it has room to join the queue. The arrows that it draws are the search tree.",
                    ],
                    input: TRAP,
                    method: MAX_FLOW,
                    opening_step: 10,
                    max_step_unsolved: 13,
                    max_step_solved: 17,
                    task: "Step on to step 13, and mark the nodes that node 1 will add.",
                    hints: &[
                        "The queue is shown under the graph. Node 1 has edges to 0, 3 and 4.",
                        "Nodes 0 and 3 have been reached already.",
                    ],
                    conclusion: "To count routes, give each edge room 1 each way. Search for a path from 0 to n−1 whose arcs have room. Along it, take 1 from each arc’s room and add 1 to the opposite arc’s. Repeat until no path is left. The number of paths found is the flow.",
                    ..Part::PLAIN
                },
                Some(Goal::Reached(14)),
            ),
        ],
    },
    Chapter {
        title: "The idea: flow meets cut",
        parts: &[
            (
                Part {
                    title: "No cut is smaller",
                    paragraphs: &[
                        "Has the search found all the routes there can be? Cuts tell us.",
                        "A cut leaves no path between the ends, so it takes an edge from every route. Routes share no edge, so each loses a different one. This graph has two routes, of the three that she needs.",
                    ],
                    input: TWO_ROUTES,
                    opening_step: 3,
                    max_step_unsolved: 3,
                    max_step_solved: 3,
                    task: "Mark a cut with as few edges as you can.",
                    hints: &[
                        "It takes one edge from each of the two routes.",
                        "Look at the edges of node 0, or those of node 6.",
                    ],
                    conclusion: "Two routes force two edges. No cut has fewer edges than there are routes, and no graph has more routes than a cut has edges.",
                    ..Part::PLAIN
                },
                Some(Goal::MinimumCut),
            ),
            (
                Part {
                    title: "The last search",
                    paragraphs: &[
                        "Here the flow is 3, and the search for a fourth path has failed. It reached only the shaded nodes.",
                        "So every arc out of them is full. No unit flows back in either, or the search would have gone out against it. Each route therefore leaves the shaded nodes exactly once, and together they use every edge out.",
                    ],
                    input: INNER_CUT,
                    method: MAX_FLOW,
                    opening_step: 32,
                    max_step_unsolved: 32,
                    max_step_solved: 34,
                    task: "Mark a cut of only three edges.",
                    hints: &[
                        "There are three routes, so it takes one edge of each.",
                        "Take the edges between a shaded node and an unshaded one.",
                    ],
                    conclusion: "When the search fails, the edges out of the reached nodes are a cut with one edge for each route. So the flow is the most routes possible, and equals the minimum cut. With fewer than k = D + 1 routes, the Demon could block that whole cut, so the Angel needs all k.",
                    ..Part::PLAIN
                },
                Some(Goal::MinimumCut),
            ),
        ],
    },
    Chapter {
        title: "Her price",
        parts: &[
            (
                Part {
                    title: "Across the cut",
                    paragraphs: &[
                        "Here D = 4, so she needs k = 5 routes. The flow is only 1, and the minimum cut is the edge 2–3. It splits the nodes into two sides.",
                        "Every route needs an edge of its own from one side to the other. So she must add at least 5 − 1 = 4 such pairs. Call that number `across`.",
                    ],
                    input: BRIDGE_D4,
                    opening_step: 5,
                    max_step_unsolved: 5,
                    max_step_solved: 5,
                    task: "Mark one new pair that crosses the cut.",
                    hints: &[
                        "The dashed red line shows where the cut runs.",
                        "Join a shaded node to an unshaded one.",
                    ],
                    conclusion: "This is a first lower bound: her price cannot be less than `across = k − flow`, which is 5 − 1 = 4 here.",
                    ..Part::PLAIN
                },
                Some(Goal::CrossCut),
            ),
            (
                Part {
                    title: "At the ends",
                    paragraphs: &[
                        "Five routes also need five edges at each end: 2 × 5 = 10. Nodes 0 and 5 have 2 + 2 = 4, so 10 − 4 = 6 are lacking.",
                        "A new pair at an end supplies one of those. Only 0–5 supplies two, so she needs at least 6 − 1 = 5 pairs. Call that number `ends`.",
                    ],
                    input: BRIDGE_D4,
                    opening_step: 6,
                    max_step_unsolved: 6,
                    max_step_solved: 6,
                    task: "Mark five pairs that give each end five edges.",
                    hints: &[
                        "Start with 0–5. Then each end lacks two more edges.",
                        "Node 0 has no edge to 3 or 4, and node 5 has none to 1 or 2.",
                    ],
                    conclusion: "The second lower bound is `ends = 2k − degrees − m`, here 10 − 4 − 1 = 5. `degrees` counts the edges at both ends. `m` is 1 if the pair of the two ends has no edge yet, and otherwise 0.",
                    ..Part::PLAIN
                },
                Some(Goal::FillEnds),
            ),
            (
                Part {
                    title: "Short routes first",
                    paragraphs: &[
                        "Must she pay both bounds? No, the larger is enough. To see why, first tidy her routes.",
                        "Take the routes 0 → 1 → 3 → 4 and 0 → 2 → 1 → 4. Node 1 has an edge to both ends. The routes meet there, so they can swap their second halves. The first becomes the short route drawn here.",
                    ],
                    input: CROSSING,
                    max_step_unsolved: 0,
                    max_step_solved: 0,
                    task: "Draw what the second route becomes.",
                    hints: &[
                        "It keeps its first half, 0 → 2 → 1.",
                        "From node 1 it takes the first route’s second half.",
                    ],
                    conclusion: "Any node with an edge to both ends can have a short route, made of those two edges. If two routes use them, swap. If just one uses either, it takes both instead. No route is lost, so assume that this has been done.",
                    ..Part::PLAIN
                },
                Some(Goal::RouteBeside(&[0, 1, 4])),
            ),
            (
                Part {
                    title: "One pair a route",
                    paragraphs: &[
                        "Now she buys routes one by one. First 0–5, if it is missing: one pair, one route.",
                        "No route uses the edge 0–1: it is spare. So node 1 has no edge to the other end, or it would have its short route. She can buy that pair. The same holds for every spare edge at either end.",
                    ],
                    input: BRIDGE_D4,
                    opening_step: 8,
                    max_step_unsolved: 8,
                    max_step_solved: 10,
                    task: "Mark one pair at node 5 that makes a third route.",
                    hints: &[
                        "The new route starts with the spare edge 0 → 1.",
                        "Join node 1 to node 5.",
                    ],
                    conclusion: "While an end has a spare edge, one pair buys a route. Step on twice: 3 routes cost 3 − 1 = 2 pairs, and 4 routes cost 4 − 1 = 3. If she needed no more, she would have paid exactly `across`.",
                    ..Part::PLAIN
                },
                Some(Goal::BuyRoute(8)),
            ),
            (
                Part {
                    title: "Two pairs a route",
                    paragraphs: &[
                        "She has bought 0–5, 1–5 and 0–4. Neither end has spare edges, so another route needs two pairs.",
                        "Two are enough. If a node has an edge to neither end, she buys both. Otherwise, take a longer route. Its first and last inner nodes lack short routes. Joining each to its far end turns one route into two.",
                    ],
                    input: BRIDGE_D4,
                    opening_step: 10,
                    max_step_unsolved: 10,
                    max_step_solved: 12,
                    task: "Mark two pairs that make a fifth route.",
                    hints: &[
                        "The only long route is 0 → 2 → 3 → 5.",
                        "With 2–5 and 0–3, it splits into 0 → 2 → 5 and 0 → 3 → 5.",
                    ],
                    conclusion: "This can reach n−1 routes, and if k is more, the Demon is sure anyway. Nothing is spare, so each end has exactly k edges, and every pair that she bought is at an end. So she has bought just what the ends lacked: exactly `ends`, 10 − 4 − 1 = 5 pairs. Step on twice to see it.",
                    ..Part::PLAIN
                },
                Some(Goal::BuyRoute(10)),
            ),
            (
                Part {
                    title: "The larger bound",
                    paragraphs: &[
                        "If spare edges last, each route costs one pair: `across`. If not, she buys just what the ends lack: `ends`. Neither bound can be beaten, so she pays the larger (max), or 0 if she has enough routes.",
                        "Here k = 4, `across` is 4 − 2 = 2, and `ends` is 2×4 − 4 − 1 = 3.",
                    ],
                    input: SHARED_NODE,
                    opening_step: 8,
                    max_step_unsolved: 8,
                    max_step_solved: Part::END,
                    task: "Mark three new pairs that give her four routes.",
                    hints: &[
                        "Start with 0–5. Is any edge at an end spare then?",
                        "None is, so give each end one more edge: try 0–4 and 2–5.",
                    ],
                    conclusion: "The price of k = D + 1 routes is the largest of 0, `k − flow` and `2k − degrees − m`. `degrees` counts the edges at nodes 0 and n−1. `m` is 1 if no edge joins those two, and otherwise 0. The Angel is sure exactly when the price is at most A.",
                    ..Part::PLAIN
                },
                Some(Goal::Win(Side::Angel)),
            ),
        ],
    },
    Chapter {
        title: "The code",
        parts: &[
            (
                Part {
                    title: "The search",
                    paragraphs: &[
                        "Here is the program, with each step’s lines marked. `room[u][v]` is the room of the arc u → v. The queue is a `deque`: `append` adds at its back, and `popleft` takes from its front.",
                        "`parent[v]` is the node from which v was reached, or −1 while v is unreached.",
                    ],
                    input: TWO_ROUTES,
                    method: MAX_FLOW,
                    opening_step: 10,
                    max_step_unsolved: 12,
                    max_step_solved: 15,
                    side_panel: SidePanel::Code,
                    task: "Step on to step 12, and mark the nodes that node 3 will add to the queue.",
                    hints: &[
                        "Node 3 has edges to 1, 2, 5 and 6. Try the `if` under Take for each.",
                        "2 has a parent already, and 3 → 6 is full. What is `room[3][1]`?",
                    ],
                    conclusion: "Going against a unit needs no code of its own. `room[3][1]` is 2, so the search takes that arc like any other.",
                    ..Part::PLAIN
                },
                Some(Goal::Reached(13)),
            ),
            (
                Part {
                    title: "Sending a unit",
                    paragraphs: &[
                        "The search has reached node 6, but has stored no path. It needs none: `parent[6]` is the node before 6, whose parent is the node before that, and so on.",
                        "The next step runs the loop under Augment, which walks back like this and changes `room` at each arc.",
                    ],
                    input: TWO_ROUTES,
                    method: MAX_FLOW,
                    opening_step: 15,
                    max_step_unsolved: 15,
                    max_step_solved: Part::END,
                    side_panel: SidePanel::Code,
                    task: "Follow the parents from node 6 back to node 0.",
                    hints: &[
                        "The search tree has one arrow into each reached node, from its parent.",
                        "`parent[6]` is 5. Now look up `parent[5]`.",
                    ],
                    conclusion: "Each search starts afresh: `parent` is 0 for node 0 and −1 for the others, and the queue holds node 0. Take its front node u, with a `deque`’s `popleft`. Each unreached v with `room[u][v] > 0` gets `parent[v] = u` and joins the queue. If n−1 is reached, follow `parent` back from it, with `room[u][v] -= 1` and `room[v][u] += 1`, and add 1 to the flow.",
                    ..Part::PLAIN
                },
                Some(Goal::FollowParents(15)),
            ),
        ],
    },
    Chapter {
        title: "Write it yourself",
        parts: &[(
            Part {
                paragraphs: &[
                    "The starter program reads the input for you. `graph[u][v]` is `Y` where an edge joins u and v, `angel` is A, and `demon` is D. Fill in `winner`. It returns Angel, Demon or Unknown.",
                    "A failed test puts a small case on the stage, where you can step through the right answer.",
                ],
                input: TRAP,
                side_panel: SidePanel::Program,
                task: "Write the program in Python or C++, and test it until it passes.",
                hints: &[
                    "The outline: Demon if `demon >= n - 1`. Otherwise `k = demon + 1`, and it is Angel if the price of k routes is at most `angel`, or else Unknown.",
                    "The price is the largest of 0, `k - flow` and `2 * k - degrees - m`. `degrees` counts the Ys in rows 0 and n−1, and `m` is 1 if `graph[0][n - 1]` is N.",
                    "The search: `parent` is −1 everywhere but at node 0, and the queue holds node 0. Take its first node u. Each v with `room[u][v] > 0` and no parent gets u as its parent, and joins the queue.",
                    "The flow: `room` starts as 1 for each Y. While a search reaches node n−1, follow `parent` back from there, with `room[u][v] -= 1` and `room[v][u] += 1`, and count one unit.",
                ],
                conclusion: "Your program has passed every test here. Most published solutions find the price another way. To see it, leave the lesson and choose the method Min-cost flow.",
                ..Part::PLAIN
            },
            None,
        )],
    },
];
