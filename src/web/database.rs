//! IndexedDB as a map from names to bytes, which are a `Blob` or an `ArrayBuffer`.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::dom;

/// Stored data is found by these, so they must never change.
const NAME: &str = "angelstep";
const STORE: &str = "texts";

#[derive(Clone)]
pub struct Database(IdbDatabase);

impl Database {
    pub async fn open() -> Result<Self, JsValue> {
        let request = dom::window().indexed_db()?.ok_or(JsValue::NULL)?.open(NAME)?;
        let opening = request.clone();
        let create = Closure::once_into_js(move || {
            opening.result()?.unchecked_into::<IdbDatabase>().create_object_store(STORE).map(drop)
        });
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        Ok(Self(result_of(&request).await?.unchecked_into()))
    }

    pub async fn keys(&self) -> Result<Array, JsValue> {
        result_of(&self.store(IdbTransactionMode::Readonly)?.get_all_keys()?).await?.dyn_into()
    }

    pub async fn get(&self, name: &str) -> Result<Blob, JsValue> {
        let bytes =
            result_of(&self.store(IdbTransactionMode::Readonly)?.get(&name.into())?).await?;
        if bytes.is_undefined() {
            Err(bytes)
        } else {
            Blob::new_with_blob_sequence(&Array::of1(&bytes))
        }
    }

    /// Writes, or with `None` deletes. The transaction has begun on return, so writes keep their
    /// order.
    pub fn set(&self, name: &str, bytes: Option<&JsValue>) -> Result<JsFuture, JsValue> {
        let store = self.store(IdbTransactionMode::Readwrite)?;
        match bytes {
            Some(bytes) => store.put_with_key(bytes, &name.into())?,
            None => store.delete(&name.into())?,
        };
        let transaction = store.transaction();
        let done = Promise::new(&mut |resolve, reject| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&reject));
        });
        Ok(done.into())
    }

    fn store(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        self.0.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE)
    }
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let done = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(done).await?;
    request.result()
}
