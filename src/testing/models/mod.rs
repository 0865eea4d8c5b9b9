//! The puzzles as their statements tell them: whole boards, real queues, a min-cost flow.
//! They use nothing of the library, read only the judge's format, and take rule ids as switches.

pub mod angel_demon;
pub mod devils;
pub mod hamelin;

pub fn output(puzzle: &str, text: &str, rules: &[&str]) -> String {
    match puzzle {
        "devils" => devils::output(text, rules),
        "hamelin" => format!("{}\n", hamelin::walk(text, rules).1),
        "angel-demon" => format!("{}\n", angel_demon::Game::read(text).winner(rules)),
        _ => panic!("{puzzle} has no model"),
    }
}
