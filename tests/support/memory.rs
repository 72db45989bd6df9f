//! Storage in memory, which several players can share and which can be made to fail.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use clearing::internal::platform::store::Store;

#[derive(Clone, Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    pub read_only: bool,
    /// The bytes that there is room for, names included.
    pub capacity: Option<usize>,
    pub calls: usize,
    pub bytes_written: usize,
    /// The one call, by count, that fails.
    pub failing_call: Option<usize>,
    /// From this call on, nothing is done, as if the program had been killed.
    pub killed_at_call: Option<usize>,
}

impl Disk {
    pub fn used(&self) -> usize {
        self.files.iter().map(|(name, bytes)| name.len() + bytes.len()).sum()
    }

    /// Leaves room for only this many more bytes, as if something else had also taken all that was in reserve.
    pub fn fill(&mut self, bytes: usize) {
        self.files.retain(|name, _| !name.starts_with("reserve-"));
        self.capacity = Some(self.used() + bytes);
    }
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

    pub fn names(&self) -> Vec<String> {
        self.0.borrow().files.keys().cloned().collect()
    }

    /// Another disk with the same files and room, and nothing wrong with it.
    pub fn copy(&self) -> Self {
        let Disk { files, capacity, calls, .. } = self.0.borrow().clone();
        Self(Rc::new(RefCell::new(Disk { files, capacity, calls, ..Disk::default() })))
    }

    /// Leaves room for only this many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        let disk = &mut *self.0.borrow_mut();
        disk.capacity = Some(disk.used() + bytes);
    }

    fn call<T>(&self, writes: bool, act: impl FnOnce(&mut Disk) -> T) -> io::Result<T> {
        let disk = &mut *self.0.borrow_mut();
        disk.calls += 1;
        let is_killed = disk.killed_at_call.is_some_and(|call| disk.calls >= call);
        if (writes && (disk.read_only || is_killed)) || disk.failing_call == Some(disk.calls) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(act(disk))
    }
}

impl Store for Memory {
    type Lock = ();

    fn lock(&mut self) -> io::Result<()> {
        self.call(false, |_| ())
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        self.call(false, |disk| disk.files.keys().cloned().collect())
    }

    fn exists(&mut self, name: &str) -> io::Result<bool> {
        self.call(false, |disk| disk.files.contains_key(name))
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.call(false, |disk| disk.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.call(true, |disk| {
            let freed = disk.files.get(name).map_or(0, |old| name.len() + old.len());
            if disk.capacity.is_some_and(|capacity| disk.used() - freed + name.len() + text.len() > capacity) {
                return Err(ErrorKind::QuotaExceeded.into());
            }
            disk.bytes_written += text.len();
            disk.files.insert(name.into(), text.into());
            Ok(())
        })?
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.call(true, |disk| {
            if let Some(bytes) = disk.files.remove(from) {
                disk.files.insert(to.into(), bytes);
            }
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.call(true, |disk| _ = disk.files.remove(name))
    }
}
