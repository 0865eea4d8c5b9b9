//! From a link to the page's state, and back.

use std::ops::RangeInclusive;

use super::link::{Link, input_parameter};
use super::{App, Play, Quiz};
use crate::puzzle::Rules;
use crate::puzzles;
use crate::words::{grouped, joined};

/// Longer texts are not even compressed for the address, since that would hold up every edit.
const LONGEST_TEXT: usize = 300_000;
/// Browsers cope with addresses up to about this length.
const LONGEST_ADDRESS: usize = 60_000;
/// Chats and mail programs cut or break links beyond about this length.
const LONGEST_SHARED: usize = 2_000;

/// What the Share dialog offers.
#[derive(Debug, PartialEq)]
pub struct Sharing {
    /// `None` if no address can hold the input.
    pub link: Option<String>,
    pub snippet: Option<String>,
    /// Whether the link is short enough for a chat or a mail.
    pub travels_well: bool,
}

impl App {
    /// Opens as much of a link as makes sense, and says what did not.
    pub(super) fn open(&mut self, fragment: &str) {
        let (link, mut problems) = Link::parse(fragment);
        let index = puzzles::ALL.iter().position(|puzzle| puzzle.about().id == link.puzzle);
        self.is_embedded = link.embed;
        match index {
            _ if link.puzzle.is_empty() => {}
            None => problems.extend(puzzles::find(&link.puzzle).err()),
            Some(index) => {
                self.active = index;
                problems.extend(self.open_case(&link));
            }
        }
        self.quiz = link.predict.then(|| Quiz::from_step(0));
        self.switch_to(self.active);
        self.player.repeat =
            link.repeat.filter(|steps| *steps.start() <= self.desk().run.last_step());
        if link.play {
            self.play(Play::Toggle);
            self.player.waited = 0.0;
        }
        if !problems.is_empty() {
            self.notice = format!("This link is damaged: {}.", joined(problems, "; "));
            let notice = self.notice.clone();
            self.desk_mut().error.get_or_insert(notice);
        }
    }

    fn open_case(&mut self, link: &Link) -> Vec<String> {
        let (desk, mut problems) = (self.desk_mut(), Vec::new());
        // An embedded page must look the same to everyone, whatever they have stored.
        let example = link.embed.then(|| desk.about().examples[0].text);
        match link.input.as_deref().or(example) {
            Some(text) if text != &*desk.text => desk.replace(text.into()),
            _ => desk.read(desk.text.clone()),
        }
        let known = desk.puzzle.rules();
        let mut rules = |ids: &str| {
            Rules::parse(ids, &known)
                .map_err(|error| problems.push(error.to_string()))
                .unwrap_or_default()
        };
        (desk.rules, desk.versus) =
            (rules(&link.rules), link.versus.as_deref().map(|ids| rules(ids).readings()));
        desk.case = link.case.min(desk.input.case_count() - 1);
        desk.simulate();

        let step = link.step.or(link.repeat.as_ref().map(|steps| *steps.start())).unwrap_or(0);
        desk.requested_step = step.min(desk.run.last_step());
        for (name, asked, found) in [
            ("case", link.case.saturating_add(1), desk.case + 1),
            ("step", step, desk.requested_step),
        ] {
            if asked != found && !desk.is_stale {
                problems
                    .push(format!("there is no {name} {}, so this is the last", grouped(asked)));
            }
        }
        problems
    }

    /// The input as a parameter of a link, if it fits in one. Slow for long texts, so worth keeping.
    pub fn input_parameter(&self) -> Option<String> {
        let text = &self.desk().text;
        (text.len() <= LONGEST_TEXT)
            .then(|| input_parameter(text))
            .filter(|parameter| parameter.len() <= LONGEST_ADDRESS)
    }

    /// The current view as a link, without its input.
    pub fn link(&self) -> Link {
        let desk = self.desk();
        Link {
            puzzle: desk.about().id.to_owned(),
            case: desk.case,
            step: Some(desk.step()),
            rules: desk.rules.to_string(),
            versus: desk.versus.as_ref().map(Rules::to_string),
            repeat: self.player.repeat.clone(),
            // An embedded page has to start playing again when its host page is reloaded.
            play: self.is_embedded && self.player.is_playing,
            embed: self.is_embedded,
            predict: self.quiz.is_some(),
            input: None,
        }
    }

    /// `page` is the page's address without a fragment; the rest is for the embedded copy.
    pub fn sharing(
        &self,
        page: &str,
        play: bool,
        repeat: Option<RangeInclusive<usize>>,
    ) -> Sharing {
        let input = self.input_parameter();
        let address = |link: Link| {
            input.as_deref().map(|input| format!("{page}{}", link.fragment_with(Some(input))))
        };
        let step = repeat.as_ref().map_or(self.desk().step(), |steps| *steps.start());
        let snippet = address(Link { embed: true, play, step: Some(step), repeat, ..self.link() }).map(|address| {
            let source = address.replace('&', "&amp;").replace('"', "&quot;");
            let title = self.desk().about().title;
            format!(r#"<iframe src="{source}" title="{title}" width="760" height="720" allowfullscreen></iframe>"#)
        });
        let link = address(self.link());
        Sharing {
            travels_well: link.as_ref().is_some_and(|link| link.len() <= LONGEST_SHARED),
            link,
            snippet,
        }
    }
}
