//! Whether the host has replaced the release that this tab runs. If so, the files that the tab would
//! fetch on demand are gone, and only a reload helps.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::object;
use crate::web::dom;

pub(super) const REPLACED: &str = "Angelstep has been updated since this tab was opened. Reload \
    the page to go on. Your program is kept.";

/// How long an error message is delayed, at most, by the check for a new release.
const TIMEOUT_MILLISECONDS: u32 = 5000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn fetch(url: &str, options: &Object) -> Result<JsValue, JsValue>;

    type Response;
    #[wasm_bindgen(method, catch)]
    async fn text(this: &Response) -> Result<JsValue, JsValue>;
}

/// The address of My program's module, which changes with any of its files. `None` in a copy that
/// was built without it.
pub(super) fn module_url() -> Option<String> {
    dom::find("meta[name=my-program]")?.get_attribute("content")
}

/// Whether the host now serves an Angelstep page that names a different module from this tab's.
pub(super) async fn is_replaced() -> bool {
    let Some(url) = module_url() else { return false };
    match select(pin!(fetch_page()), TimeoutFuture::new(TIMEOUT_MILLISECONDS)).await {
        Either::Left((Some(page), _)) => {
            page.contains(r#"<meta name="my-program""#) && !page.contains(&url)
        }
        _ => false,
    }
}

async fn fetch_page() -> Option<String> {
    // The empty URL is the page's own. Offline, the service worker answers with the release that it keeps.
    let response = fetch("", &object(&[("cache", "no-store".into())])).await.ok()?;
    response.unchecked_into::<Response>().text().await.ok()?.as_string()
}
