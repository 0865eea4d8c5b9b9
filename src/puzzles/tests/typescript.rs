//! The npm package's types of frames and evidence.

use crate::puzzles::{angel_demon, devils, hamelin};
use crate::testing::typescript::{assert_is_current, declaration};

#[test]
fn the_packages_types_are_current() {
    let types = [
        declaration::<crate::Cell>,
        declaration::<crate::Direction>,
        declaration::<devils::Breath>,
        declaration::<devils::Killers>,
        declaration::<devils::Death>,
        declaration::<devils::Frame>,
        declaration::<devils::Verdict>,
        declaration::<hamelin::Event>,
        declaration::<hamelin::Frame>,
        declaration::<hamelin::Verdict>,
        declaration::<angel_demon::Winner>,
        declaration::<angel_demon::Event>,
        declaration::<angel_demon::Frame>,
        declaration::<angel_demon::methods::Event>,
        declaration::<angel_demon::methods::Frame>,
        declaration::<angel_demon::Obstacle>,
        declaration::<angel_demon::Proof>,
    ];
    assert_is_current("src/js/frames.d.ts", &types.map(|declare| declare("export ")));
}
