//! An error leads to its place.

use crate::app::{Change, Message, ReviewAction};

use super::{CITY, Tab};

#[test]
fn a_flaw_deep_in_a_large_input_is_shown_and_mended() {
    let good = format!("0 0\r\nSS\r\n40000 4\r\n{}", "-é-*\r\n".repeat(40_000));
    let (above, below) = good.split_at(good.len() - 7 * 9_000);
    let mut tab = Tab::with("hamelin", &format!("{above}-{below}"));
    assert!(tab.app.error().unwrap().starts_with("line 31004,") && !tab.in_box().contains("--é"));

    tab.send(Change::ShowError);
    let caret = tab.caret.unwrap();
    let in_box = tab.in_box();
    assert_eq!(tab.workspace().excerpt().first_line() + caret.line, 31_004);
    assert!(String::from_iter(in_box.chars().skip(caret.offset)).starts_with("--é"));

    tab.send(Change::Type(in_box.replace("--é", "-é")));
    assert_eq!(tab.app.error(), None);
    assert!(tab.text() == good);
}

#[test]
fn an_input_of_another_puzzle_is_taken_there() {
    let board = "5 4 1 2 4 5 5 4 1";
    let mut tab = Tab::with("devils", board);
    tab.send(Change::TypeOver(CITY.into()));
    assert!(tab.app.error().unwrap().contains("Magician of Hamelin"));
    tab.send(Message::MoveInput);
    assert_eq!((tab.text(), &*tab.answer(), tab.app.error()), (CITY, "3", None));
    assert_eq!(tab.disk.get("input:devils").as_deref(), Some(board));
}

#[test]
fn an_output_past_the_limit_is_called_an_output() {
    let mut tab = Tab::open("#devils");
    tab.send(ReviewAction::TooLarge(70 << 20));
    assert!(tab.workspace().reviewer().output_refusal().contains("the output is above the limit"));
    assert_eq!(tab.app.error(), None);
}

#[test]
fn a_long_row_with_a_flaw_is_shown_whole_and_can_be_pasted_anew() {
    let row = format!("{}\n", "-".repeat(4_000));
    let city =
        |flawed: &str| format!("0 0\nSS\n40 4000\n{}{flawed}{}", row.repeat(20), row.repeat(19));
    let flawed = format!("*{row}");
    let mut tab = Tab::with("hamelin", &city(&flawed));
    tab.send(Change::ShowError);
    assert!(tab.in_box().lines().all(|line| line.len() >= 4_000));
    tab.send(Change::Type(tab.in_box().replace(&flawed, &row)));
    assert!(tab.text() == city(&row));
}
