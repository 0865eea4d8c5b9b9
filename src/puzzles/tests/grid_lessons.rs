//! The texts and the inputs of the two grid puzzles' lessons.

use crate::framework::AnyChapter;
use crate::puzzles;
use crate::testing::models;

fn chapters(puzzle: &str) -> Vec<AnyChapter> {
    puzzles::ALL.find(puzzle).unwrap().lessons().unwrap().chapters()
}

#[test]
fn a_part_has_at_most_seventy_words_and_its_task_and_hints_a_sentence_each() {
    for part in ["devils", "hamelin"].into_iter().flat_map(chapters).flat_map(|it| it.parts) {
        let texts = part.paragraphs.iter().chain([&part.task]);
        assert!(texts.flat_map(|text| text.split(' ')).count() <= 70, "{}", part.task);
        for sentence in part.hints.iter().chain([&part.task]) {
            assert!(!sentence.contains(". ") && !sentence.contains("? "), "{sentence}");
        }
    }
}

#[test]
fn the_input_of_each_trap_tells_its_mistake_from_the_right_rule() {
    let board = chapters("devils")[4].parts[0].input;
    let deaths = ["", "trail-ignores-time"].map(|rule| models::devils::output(board, &[rule]));
    assert_eq!(deaths.each_ref().map(|output| output.trim()), ["4 4", "4 5"]);

    let city = chapters("hamelin")[4].parts[0].input;
    assert_eq!(["", "tail-collides"].map(|rule| models::hamelin::walk(city, &[rule]).1), [5, 3]);
}
