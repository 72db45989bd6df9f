//! Storage in memory, which several players can share and which can be made to fail.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use clearing::internal::platform::checked_store::Store;

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    pub read_only: bool,
    pub calls: usize,
    /// The one call, by count, that fails.
    pub failing_call: Option<usize>,
}

#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Disk>>);

impl Memory {
    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().files.insert(name.into(), bytes.into());
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.0.borrow().files.get(name).map(|bytes| String::from_utf8_lossy(bytes).into())
    }

    fn call<T>(&self, writes: bool, act: impl FnOnce(&mut BTreeMap<String, Vec<u8>>) -> T) -> io::Result<T> {
        let disk = &mut *self.0.borrow_mut();
        disk.calls += 1;
        if (writes && disk.read_only) || disk.failing_call == Some(disk.calls) {
            return Err(io::Error::other("no space left"));
        }
        Ok(act(&mut disk.files))
    }
}

impl Store for Memory {
    type Lock = ();

    fn lock(&mut self) -> io::Result<()> {
        self.call(false, |_| ())
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        self.call(false, |files| files.keys().cloned().collect())
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.call(false, |files| files.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.call(true, |files| _ = files.insert(name.into(), text.into()))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.call(true, |files| files.remove(from).into_iter().for_each(|bytes| _ = files.insert(to.into(), bytes)))
    }
}
