//! Storage in `localStorage`. A browser answers from memory and writes to the disk later, so jobs run at once.

use std::io;

use wasm_bindgen::prelude::*;

use crate::platform::store::{CheckedStore, Store};
use crate::play::storage::{StorageEvent, StorageJob};

const KEY_PREFIX: &str = "clearing/";

pub struct Storage {
    store: CheckedStore<LocalStorage>,
    answer: Option<Vec<StorageEvent>>,
}

impl Storage {
    pub(super) fn new() -> Self {
        Self { store: CheckedStore::new(LocalStorage), answer: None }
    }

    pub fn start(&mut self, job: StorageJob) {
        self.answer = Some(self.store.run(&job));
    }

    pub fn take_answer(&mut self) -> Option<Vec<StorageEvent>> {
        self.answer.take()
    }

    pub fn wait_for_answer(&mut self) -> Option<Vec<StorageEvent>> {
        self.take_answer()
    }
}

/// Its writes are atomic. It has no lock: a tab that loses a race hears of it and merges.
struct LocalStorage;

fn with_storage<T>(act: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> io::Result<T> {
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    storage.and_then(|storage| act(storage.ok_or(JsValue::NULL)?)).map_err(|error| {
        let name = error.dyn_ref::<js_sys::Error>().map(|error| String::from(error.name()));
        let is_full = name.as_deref() == Some("QuotaExceededError");
        io::Error::from(if is_full { io::ErrorKind::QuotaExceeded } else { io::ErrorKind::PermissionDenied })
    })
}

fn key(name: &str) -> String {
    format!("{KEY_PREFIX}{name}")
}

impl Store for LocalStorage {
    type Lock = ();

    fn lock(&mut self) -> io::Result<()> {
        with_storage(|_| Ok(()))
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        let keys: Vec<_> = with_storage(|storage| (0..storage.length()?).map(|index| storage.key(index)).collect())?;
        Ok(keys.iter().flatten().filter_map(|key| key.strip_prefix(KEY_PREFIX)).map(Into::into).collect())
    }

    fn exists(&mut self, name: &str) -> io::Result<bool> {
        with_storage(|storage| js_sys::Reflect::has(&storage, &key(name).into()))
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        with_storage(|storage| Ok(storage.get_item(&key(name))?.map(String::into_bytes)))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        with_storage(|storage| storage.set_item(&key(name), text))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        with_storage(|storage| {
            // There may be no room for two copies. A browser stores a script's changes together.
            let content = storage.get_item(&key(from))?.unwrap_or_default();
            storage.remove_item(&key(from))?;
            storage.set_item(&key(to), &content).inspect_err(|_| _ = storage.set_item(&key(from), &content))
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        with_storage(|storage| storage.remove_item(&key(name)))
    }
}
