//! Two tabs share one browser, and the user does anything in either. A tab may be slow to hear of
//! the other's writes. Each text that the user has typed or brought must be found again on a later
//! visit, unless the user's own typing has replaced it.

use crate::app::debug::program::ProgramAction;
use crate::app::persist::{HistoryAction, MAX_ENTRIES, TextKind};
use crate::app::{Change, LessonAction, Message, ReviewAction, UndoDirection};
use crate::runners::languages::{LANGUAGES, Language};
use fastrand::Rng;

use crate::app::tests::{Disk, OTHER_CITY, Tab, link};

const KINDS: [TextKind; 4] = [TextKind::Input, TextKind::Output, TextKind::Program, TextKind::Hunt];

/// The text of that kind which a tab shows.
fn shown(tab: &Tab, kind: TextKind) -> String {
    let reviewer = tab.workspace().reviewer();
    match kind {
        TextKind::Input => tab.text().to_owned(),
        TextKind::Output => reviewer.output().to_string(),
        TextKind::Program => tab.source().to_owned(),
        TextKind::Hunt => {
            tab.workspace().bug_hunt().log().map(|log| log.transcript()).unwrap_or_default()
        }
    }
}

/// The texts of that kind which a visitor finds in the boxes and in the History dialog.
fn found(disk: &Disk, kind: TextKind) -> Vec<String> {
    let mut visit = disk.copy().open("#hamelin");
    let mut texts = visit.history(kind);
    texts.push(shown(&visit, kind));
    visit.send(ProgramAction::EndExperiment);
    for language in LANGUAGES {
        visit.send(ProgramAction::Choose(language));
        texts.push(shown(&visit, kind));
    }
    texts
}

/// Something that makes a new text. `serial` makes it unlike all earlier ones.
fn writing(tab: &Tab, kind: TextKind, is_typing: bool, serial: usize) -> Message {
    let text = shown(tab, kind);
    let city = format!("0 0\n{}\n2 3\n-**\n-**\n", "S".repeat(serial));
    match (kind, is_typing) {
        (TextKind::Input, true) => Change::Type(format!("{text}{}", " ".repeat(serial))).into(),
        (TextKind::Input, false) => Message::Paste(city),
        (TextKind::Output, true) => ReviewAction::Output(format!("{text}{serial}")).into(),
        (TextKind::Output, false) => ReviewAction::LoadOutput(serial.to_string()).into(),
        (TextKind::Program, true) => ProgramAction::Type(format!("{text}{serial}")).into(),
        (TextKind::Program, false) => ProgramAction::Paste(format!("print({serial})")).into(),
        (TextKind::Hunt, _) => {
            let draft = tab.workspace().bug_hunt().log().map_or("", |log| &log.draft);
            ReviewAction::DraftAnswer(format!("{draft}{serial}")).into()
        }
    }
}

/// Something that may push a text out of its box.
fn other_action(tab: &Tab, rng: &mut Rng) -> Message {
    let language = if rng.bool() { Language::Python } else { Language::Cpp };
    let kind = KINDS[rng.usize(..KINDS.len())];
    let entry = rng.choice(tab.entries(kind));
    let actions: [Message; _] = [
        Change::Example(OTHER_CITY).into(),
        Change::Random(rng.u64(..3)).into(),
        Change::Restore.into(),
        Change::Adopt.into(),
        Change::Revert.into(),
        Change::Clear.into(),
        Change::Operate {
            id: "rows".into(),
            operation: crate::framework::Operation::SetText(rng.u32(1..5).to_string()),
        }
        .into(),
        Message::Open(link("hamelin", OTHER_CITY) + "&output=9"),
        LessonAction::Open(rng.usize(6..8)).into(),
        ReviewAction::ReuseOutput.into(),
        ReviewAction::StartHunt.into(),
        ReviewAction::StartHunt.into(),
        ReviewAction::StartHuntHere.into(),
        ReviewAction::EndHunt.into(),
        ProgramAction::StartAfresh.into(),
        ProgramAction::Choose(language).into(),
        ProgramAction::Experiment(language).into(),
        ProgramAction::EndExperiment.into(),
        entry.map_or(HistoryAction::Close, HistoryAction::Restore).into(),
        Change::UndoOrRedo(UndoDirection::Redo).into(),
    ];
    rng.choice(actions).unwrap()
}

#[test]
fn each_text_that_the_user_has_not_typed_over_is_found_again() {
    let mut checked = 0;
    for seed in 0..120 {
        let mut rng = Rng::with_seed(seed);
        let disk = Disk::default();
        let mut tabs = [disk.open("#hamelin"), disk.open("#hamelin")];
        let mut written: Vec<(TextKind, String)> = Vec::new();
        let mut log = Vec::new();
        for serial in 1..=60 {
            let index = rng.usize(..2);
            let tab = &mut tabs[index];
            match rng.u32(..10) {
                0 => {
                    log.push(format!("{index}: reloads"));
                    *tab = tab.reloaded();
                }
                1 => {
                    log.push(format!("{index}: hears"));
                    tab.hear_other_tabs();
                }
                2..6 => {
                    let message = other_action(tab, &mut rng);
                    log.push(format!("{index}: {message:?}"));
                    tab.send(message);
                }
                _ => {
                    tab.send(LessonAction::Leave);
                    let kind = KINDS[rng.usize(..KINDS.len())];
                    let is_typing = rng.bool() || kind == TextKind::Hunt;
                    if is_typing {
                        let before = (kind, shown(tab, kind));
                        written.retain(|text| *text != before);
                    }
                    let message = writing(tab, kind, is_typing, serial);
                    log.push(format!("{index}: {message:?}"));
                    tab.send(message);
                    written.push((kind, shown(tab, kind)));
                }
            }
        }
        for kind in KINDS {
            let found = found(&disk, kind);
            if disk.open("#hamelin").entries(kind).len() >= MAX_ENTRIES {
                continue;
            }
            for (_, text) in
                written.iter().filter(|(of, text)| *of == kind && !text.trim().is_empty())
            {
                assert!(found.contains(text), "seed {seed} loses {text:?}:\n{}", log.join("\n"));
                checked += 1;
            }
        }
    }
    assert!(checked > 1_000, "only {checked} texts were looked for");
}
