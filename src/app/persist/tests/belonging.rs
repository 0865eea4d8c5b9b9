//! What is shown belongs to what is on the stage.

use crate::app::export::GifRecording;
use crate::app::sharing::sharing;
use crate::app::{CameraAction, Change, Message, PlayerAction, Pointer, ReviewAction};
use crate::scene::{Palette, Theme, point};

use crate::app::tests::{CITY, OTHER_CITY, Tab, link};

const RING: &str = "1\n7\n1 4\n2 4\n7 1\n7 7\n";

fn is_unspoilt(tab: &Tab) -> bool {
    tab.step() == 0 && !tab.workspace().shows_spoilers()
}

#[test]
fn predict_starts_over_on_every_run_that_it_has_not_asked_about() {
    let mut tab = Tab::open("#hamelin?step=18");
    [Message::Puzzle(0), Message::TogglePredict, Message::Puzzle(1)]
        .into_iter()
        .for_each(|message| tab.send(message));
    assert!(is_unspoilt(&tab));

    let mut tab = Tab::open("#hamelin?step=18");
    tab.send(Change::Example(CITY));
    tab.send(Message::TogglePredict);
    tab.undo();
    assert!(is_unspoilt(&tab));

    let tab = Tab::open("#angel-demon?predict=1&game=angel&pairs=0-9+3-8");
    assert!(is_unspoilt(&tab) && !tab.words().contains("wins"));
}

#[test]
fn a_links_rules_go_with_it_and_her_own_readings_stay() {
    let mut tab = Tab::with("devils", RING);
    tab.send(ReviewAction::Output("2 4".into()));
    let other = link("devils", "5 4 1 2 4 5 5 4 1");
    tab.send(Message::Open(format!("{other}&rules=ogre-ring-only")));
    assert_eq!(tab.verdict_on_output(), None);
    tab.send(Change::Restore);
    assert!(tab.verdict_on_output().unwrap().starts_with("Correct"));

    tab.send(Change::ToggleRule(tab.workspace().puzzle().rules()[0]));
    tab.send(Message::Open(other));
    tab.send(Change::Restore);
    assert_eq!(tab.answer(), "-1 -1");
}

#[test]
fn a_mistake_on_show_does_not_outlive_its_input() {
    let mut tab = Tab::open("#hamelin?rules=counts-donovan");
    assert_eq!(tab.answer(), "8");
    tab.send(Change::TypeOver(CITY.into()));
    assert_eq!(tab.answer(), "3");
}

#[test]
fn an_output_goes_and_comes_back_with_its_input() {
    let mut tab = Tab::with("hamelin", CITY);
    tab.send(ReviewAction::Output("3".into()));
    tab.drag(&[(0, 1)]);
    assert_eq!((&**tab.workspace().reviewer().output(), tab.verdict_on_output()), ("", None));
    tab.undo();
    assert!(tab.verdict_on_output().unwrap().starts_with("Correct"));
    tab.send(Change::Load(OTHER_CITY.into()));
    tab.send(ReviewAction::ReuseOutput);
    assert!(tab.verdict_on_output().unwrap().contains("yours is “3”"));
}

#[test]
fn follow_belongs_to_its_case() {
    for leave in [Message::Puzzle(1), Change::Case(1).into(), Change::Random(1).into()] {
        let mut tab = Tab::open("#devils");
        tab.send(CameraAction::Follow(true));
        tab.send(leave);
        assert!(!tab.workspace().stage().is_following());
    }
}

#[test]
fn a_links_complaint_is_short_and_goes_with_it() {
    let mut tab = Tab::open(&format!("#devils?{}", "step=x&".repeat(5_000)));
    assert!(tab.app.error().unwrap().len() < 200);
    tab.send(Message::Open("#hamelin".into()));
    tab.send(Message::Puzzle(0));
    assert_eq!(tab.app.error(), None);
}

#[test]
fn links_and_embeds_carry_the_view() {
    let mut game = Tab::open("#angel-demon");
    game.click("matrix");
    game.click("play-demon");
    game.fill("pairs", "1-6, 4-5");
    let mut walk = Tab::open("#hamelin?step=5");
    walk.send(CameraAction::Follow(true));
    walk.send(Message::Speed(30));
    for tab in [game, walk] {
        let shared = sharing(&tab.app, "", false, None).unwrap();
        for fragment in
            [shared.link, shared.snippet.split('"').nth(1).unwrap().replace("&amp;", "&")]
        {
            let other = Tab::open(&fragment);
            assert_eq!(
                (other.scene(), other.words(), other.app.pace()),
                (tab.scene(), tab.words(), tab.app.pace())
            );
        }
    }
}

#[test]
fn a_game_makes_no_gif() {
    let mut tab = Tab::open("#angel-demon?game=angel");
    let can_record =
        |tab: &Tab| GifRecording::new(&tab.app, 0..=5, &Palette::new(Theme::Light)).is_ok();
    assert!(!can_record(&tab));
    tab.press(&["Escape"]);
    tab.send(PlayerAction::Last);
    assert!(can_record(&tab));
}

#[test]
fn a_link_and_a_reload_keep_the_zoom_the_layout_and_an_open_question() {
    let copies =
        |tab: &Tab| [tab.reloaded(), Tab::open(&sharing(&tab.app, "", false, None).unwrap().link)];
    let mut graph = Tab::open("#angel-demon");
    graph.tap_nodes(&[0, 7, 0, 8, 1, 9, 2, 9]);
    graph.fill("nodes", "11");
    graph.gesture(&[graph.node(3), graph.node(3) + point(30.0, -50.0)]);
    graph.send(CameraAction::Zoom(1.1, Some(point(300.0, 200.0))));
    for copy in copies(&graph) {
        assert!((0..11).all(|node| (copy.node(node) - graph.node(node)).length() < 1.5));
    }
    graph.click("matrix");
    graph.send(Pointer::Leave);
    assert!(copies(&graph).iter().all(|copy| copy.scene() == graph.scene()));

    let mut quiz = Tab::open("#hamelin?predict=1&step=11");
    quiz.send(PlayerAction::Last);
    assert!(quiz.workspace().mode().quiz().unwrap().question().is_some());
    for copy in copies(&quiz) {
        assert_eq!(copy.workspace().mode().quiz(), quiz.workspace().mode().quiz());
    }
}

#[test]
fn a_layout_that_does_not_fit_the_graph_is_left_out() {
    let plain = Tab::open("#angel-demon").scene();
    for settings in ["layout=1,2,3", "layout=x", "order=0,0,1,2,3,4,5,6,7,8", "order=10"] {
        assert_eq!(Tab::open(&format!("#angel-demon?{settings}")).scene(), plain, "{settings}");
    }
}
