use crate::app::sharing::sharing;
use crate::link::{Link, input_parameter};
use crate::work::finish;
use fastrand::Rng;
use serde::Deserialize;

use crate::app::tests::{Tab, link};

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
        serde_json::from_str::<Vec<Released>>(include_str!("../../../../tests/cases/links.json"))
            .unwrap()
    {
        let tab = Tab::open(&released.link);
        assert_eq!((tab.answer(), tab.app.error()), (released.answer, None));
        assert_eq!(tab.workspace().narration(tab.step()).paragraphs[0].lead, released.narration);
    }
}

#[test]
fn any_text_survives_a_link_in_either_form() {
    let mut rng = Rng::with_seed(1);
    for length in [0, 30, 300, 50_000] {
        let text =
            String::from_iter((0..length).map(|_| {
                rng.choice(['&', '+', '%', '#', '=', '\n', ' ', '*', 'é', '😀']).unwrap()
            }));
        let settings = vec![("pairs".into(), "0-1 & 2".into())];
        let link = Link {
            puzzle: "hamelin".into(),
            step: Some(3),
            repeat: Some(1..=4),
            play: true,
            settings,
            ..Link::default()
        };
        let fragment = link.fragment(finish(input_parameter(&text)).as_deref());
        assert_eq!(fragment.contains("?z=1."), length >= 300);
        assert_eq!(Link::parse(&fragment), (Link { input: Some(text), ..link }, Vec::new()));
    }
}

#[test]
fn a_damaged_link_says_so_and_opens_what_it_can() {
    let whole = link("devils", &"1 ".repeat(2_000));
    let damaged = [
        (&whole[..whole.find('&').unwrap() - 4], "cut short"),
        ("#devils?z=2.AAAA", "does not know"),
        ("#devils?input=1%0", "percent-encoded"),
        ("#devils?input=%FF", "percent-encoded"),
        ("#devils?step=six", "no valid step"),
        ("#devils?step=99", "no step 99"),
        ("#devils?zoom=NaN,1,1", "no valid zoom"),
        ("#devils?case=0", "no valid case"),
        ("#devils?loop=9-3", "no valid loop"),
        ("#devils?rules=cut-only", "no rule"),
        ("#snake", "no puzzle"),
    ];
    for (fragment, cause) in damaged {
        let tab = Tab::open(fragment);
        assert!(tab.app.notice().contains(cause), "{fragment}: {}", tab.app.notice());
        assert_eq!(tab.answer(), "5 11");
    }
}

#[test]
fn sharing_knows_when_a_link_is_too_long() {
    let mut rng = Rng::with_seed(2);
    let mut travels_well = |moves| {
        let path = String::from_iter((0..moves).map(|_| rng.choice(['S', 'L', 'R']).unwrap()));
        let tab = Tab::with("hamelin", &format!("0 0 {path} 1 1 -"));
        sharing(&tab.app, "https://example.org/", false, None).map(|shared| shared.travels_well)
    };
    assert_eq!([3_000, 30_000, 400_000].map(&mut travels_well), [Some(true), Some(false), None]);
}
