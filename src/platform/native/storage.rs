//! Runs storage jobs on a thread, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::platform::store::{CheckedStore, Store};
use crate::play::storage::{StorageEvent, StorageJob};

pub struct Storage {
    jobs: Sender<StorageJob>,
    answers: Receiver<Vec<StorageEvent>>,
    busy: bool,
}

impl Storage {
    /// `on_answer` is called on the storage thread, once there is an answer to take.
    pub fn new(store: impl Store + Send + 'static, on_answer: impl Fn() + Send + 'static) -> Self {
        let (jobs, job_receiver) = mpsc::channel();
        let (answer_sender, answers) = mpsc::channel();
        thread::spawn(move || {
            let mut store = CheckedStore::new(store);
            for job in job_receiver {
                _ = answer_sender.send(store.run(&job));
                on_answer();
            }
        });
        Self { jobs, answers, busy: false }
    }

    pub fn start(&mut self, job: StorageJob) {
        self.busy = self.jobs.send(job).is_ok();
    }

    /// The last job's answer, if it has come.
    pub fn take_answer(&mut self) -> Option<Vec<StorageEvent>> {
        let answer = self.answers.try_recv().ok()?;
        self.busy = false;
        Some(answer)
    }

    /// The last job's answer, or `None` if it has been taken already.
    pub fn wait_for_answer(&mut self) -> Option<Vec<StorageEvent>> {
        if std::mem::take(&mut self.busy) { self.answers.recv().ok() } else { None }
    }
}
