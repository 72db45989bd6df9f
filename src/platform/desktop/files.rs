//! Opening and saving the player's own files. Dialogs and the disk are waited for on a thread.

use std::fs;
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use rfd::{AsyncFileDialog, FileHandle};
use winit::window::Window;

use crate::app::Event;
use crate::platform::message::Messenger;
use crate::platform::native::folder::read_file;

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    read_file(path).map_err(|error| format!("{}: {error}", path.display()))
}

pub struct Files {
    window: Arc<Window>,
    messenger: Messenger,
    /// Waits for the dialog that is open, if one is.
    dialog: Option<JoinHandle<()>>,
}

enum Choice {
    File(PathBuf),
    Cancelled,
    NoDialog,
}

impl Files {
    pub fn new(window: Arc<Window>, messenger: Messenger) -> Self {
        DialogFailure::listen();
        Self { window, messenger, dialog: None }
    }

    pub fn open_dropped(&self, path: PathBuf) {
        let messenger = self.messenger.clone();
        thread::spawn(move || messenger.send_event(Event::Received(read(&path))));
    }

    pub fn pick(&mut self) {
        self.ask(AsyncFileDialog::pick_file, |choice| match choice {
            Choice::File(path) => Some(Event::Received(read(&path))),
            Choice::Cancelled => None,
            Choice::NoDialog => Some(Event::NoFileDialog),
        });
    }

    /// The bytes are made on the dialog's thread, and only if they are wanted.
    pub fn save(&mut self, name: String, make_bytes: impl FnOnce() -> Vec<u8> + Send + 'static) {
        let offered = name.clone();
        let show = |dialog: AsyncFileDialog| dialog.set_file_name(offered).save_file();
        self.ask(show, move |choice| {
            let saved = match choice {
                Choice::File(path) => fs::write(&path, make_bytes()).map(|()| path),
                Choice::Cancelled => return None,
                Choice::NoDialog => save_unasked(&name, &make_bytes()),
            };
            Some(Event::Exported(saved.map(|path| path.display().to_string()).map_err(|error| error.to_string())))
        });
    }

    /// Shows one dialog at a time. macOS needs it to be made on this thread, though it can be awaited on another.
    fn ask<Answer: Future<Output = Option<FileHandle>> + Send + 'static>(
        &mut self,
        show: impl FnOnce(AsyncFileDialog) -> Answer,
        act: impl FnOnce(Choice) -> Option<Event> + Send + 'static,
    ) {
        if self.dialog.as_ref().is_some_and(|dialog| !dialog.is_finished()) {
            return;
        }
        let mut dialog = AsyncFileDialog::new().set_parent(&*self.window);
        if let Some(folder) = downloads_folder() {
            dialog = dialog.set_directory(folder);
        }
        let answer = show(dialog);
        let window = self.window.clone();
        let messenger = self.messenger.clone();
        self.dialog = Some(thread::spawn(move || {
            let file = pollster::block_on(answer);
            // The dialog has held raw handles to the window until now.
            drop(window);
            let choice = match file {
                Some(file) => Choice::File(file.into()),
                None if DialogFailure::take() => Choice::NoDialog,
                None => Choice::Cancelled,
            };
            if let Some(event) = act(choice) {
                messenger.send_event(event);
            }
        }));
    }
}

fn downloads_folder() -> Option<PathBuf> {
    directories::UserDirs::new()?.download_dir().filter(|folder| folder.is_dir()).map(Path::to_owned)
}

/// Writes to the downloads folder, or the data folder where there is none, under a name that is not taken.
fn save_unasked(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let folder = downloads_folder().unwrap_or_else(super::data_folder);
    fs::create_dir_all(&folder)?;
    let mut path = folder.join(name);
    let mut copies = 1;
    loop {
        match fs::File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copies += 1,
            file => return file?.write_all(bytes).map(|()| path),
        }
        path = folder.join(name.replace('.', &format!("-{copies}.")));
    }
}

/// On Linux with neither a portal nor zenity, rfd answers as if the player had cancelled. Only its log tells them apart.
struct DialogFailure(AtomicBool);

static DIALOG_FAILURE: DialogFailure = DialogFailure(AtomicBool::new(false));

impl DialogFailure {
    fn listen() {
        if log::set_logger(&DIALOG_FAILURE).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
    }

    fn take() -> bool {
        DIALOG_FAILURE.0.swap(false, Ordering::Relaxed)
    }
}

impl log::Log for DialogFailure {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &log::Record) {
        self.0.fetch_or(self.enabled(record.metadata()), Ordering::Relaxed);
    }

    fn flush(&self) {}
}
