//! Fetches what teaches, which a first visit does not pay for.

use wasm_bindgen_futures::spawn_local;

use super::with_page;
use crate::app::Message;
use crate::puzzle::Curriculum;
use crate::work::Job;

/// It gives `None` if the network fails, and may then be called again.
pub type FetchCurriculum = fn() -> Job<'static, Option<Curriculum>>;

pub fn request(fetch: FetchCurriculum) {
    spawn_local(async move {
        let curriculum = fetch().await;
        with_page(move |page| page.send(Message::Curriculum(curriculum)));
    });
}
