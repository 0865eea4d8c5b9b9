use angelstep::app::link::Link;
use angelstep::app::{App, Change, Message};
use fastrand::Rng;
use serde::Deserialize;

use super::{opened, with_input};

/// Links that a release has made. Entries are only ever added.
#[test]
fn released_links_open_as_they_did() {
    #[derive(Deserialize)]
    struct Released {
        link: String,
        answer: String,
        narration: String,
    }
    for released in
        serde_json::from_str::<Vec<Released>>(include_str!("../cases/links.json")).unwrap()
    {
        let app = opened(&released.link);
        assert_eq!(
            (app.desk().run.answer(), app.narration(app.desk().step()).paragraphs.remove(0).lead),
            (released.answer, released.narration)
        );
        assert_eq!(app.desk().error, None);
    }
}

#[test]
fn any_text_survives_a_link_in_either_form() {
    let mut rng = Rng::with_seed(1);
    for length in [0, 30, 300, 200_000] {
        let input = Some(
            (0..length)
                .map(|_| rng.choice(['&', '+', '%', '#', '=', '\n', ' ', '*', 'é', '😀']).unwrap())
                .collect(),
        );
        let link = Link {
            puzzle: "hamelin".into(),
            input,
            step: Some(3),
            repeat: Some(1..=4),
            play: true,
            ..Link::default()
        };
        assert_eq!(link.fragment().contains("?z=1."), length >= 300);
        assert_eq!(Link::parse(&link.fragment()), (link, Vec::new()));
    }
}

#[test]
fn a_damaged_link_says_so_and_opens_what_it_can() {
    let whole =
        Link { puzzle: "devils".into(), input: Some("1 ".repeat(2_000)), ..Link::default() }
            .fragment();
    let damaged = [
        (&whole[..whole.find('&').unwrap() - 4], "cut short"),
        ("#devils?z=2.AAAA", "does not know"),
        ("#devils?input=1%0", "percent-encoded"),
        ("#devils?input=%FF", "percent-encoded"),
        ("#devils?step=six", "no valid step"),
        ("#devils?step=99", "no step 99"),
        ("#devils?case=0", "no valid case"),
        ("#devils?loop=9-3", "no valid loop"),
        ("#devils?rules=cut-only", "no rule"),
        ("#snake", "no puzzle"),
    ];
    for (fragment, cause) in damaged {
        let app = opened(fragment);
        assert!(app.notice.contains(cause), "{fragment}: {}", app.notice);
        assert_eq!(app.desk().run.answer(), "5 11");
    }
}

#[test]
fn a_link_covers_the_users_input_without_replacing_it() {
    let own = "0 0 SS 1 2 -*";
    let mut app = App::new(|puzzle| (puzzle == "hamelin").then(|| own.to_owned()));
    app.update(Message::Open("#hamelin?input=0+0+S+1+1+*".into()));
    assert_eq!((app.desk().kept.as_deref(), app.desk().covers_own_text()), (Some(own), true));
    app.update(Change::Restore);
    assert_eq!((&*app.desk().text, app.desk().covers_own_text()), (own, false));
}

#[test]
fn sharing_knows_when_a_link_is_too_long() {
    let mut rng = Rng::with_seed(2);
    let mut sharing = |moves| {
        let path = String::from_iter((0..moves).map(|_| rng.choice(['S', 'L', 'R']).unwrap()));
        let sharing = with_input("hamelin", &format!("0 0 {path} 1 1 -")).sharing(
            "https://example.org/",
            false,
            None,
        );
        (sharing.link.is_some(), sharing.travels_well)
    };
    assert_eq!(
        [3_000, 30_000, 400_000].map(&mut sharing),
        [(true, true), (true, false), (false, false)]
    );
}
