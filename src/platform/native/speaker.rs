//! Keeps an audio stream open while there is something to hear, on whichever device is the default.
//!
//! Opening a device can take many frames, so a thread does it. The thread sleeps while the device is not wanted.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::audio_stream;
use crate::audio::{Activity, Output};

/// Long enough to bridge a player's thinking, since a device that wakes can be late or can pop.
const KEEP_AFTER_EFFECT: Duration = Duration::from_secs(10);
/// Long enough for the music to fade, and for the longest effect to end.
const KEEP_AFTER_MUSIC: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(1);

enum Command {
    KeepOpen,
    CloseAfter(Duration),
    StreamLost,
    Stop,
}

pub struct Speaker {
    commands: Sender<Command>,
    activity: Activity,
}

impl Speaker {
    pub fn new(output: Output) -> Self {
        let (commands, receiver) = mpsc::channel();
        let worker = Worker { output, commands: commands.clone(), stream: None, close_at: None, open_at: None };
        thread::spawn(move || worker.run(&receiver));
        Self { commands, activity: Activity::Silent }
    }

    pub fn follow(&mut self, activity: Activity) {
        let command = match (std::mem::replace(&mut self.activity, activity), activity) {
            (Activity::Music, Activity::Music) => return,
            (_, Activity::Music) => Command::KeepOpen,
            (_, Activity::Effect) => Command::CloseAfter(KEEP_AFTER_EFFECT),
            (Activity::Music, Activity::Silent) => Command::CloseAfter(KEEP_AFTER_MUSIC),
            (_, Activity::Silent) => return,
        };
        _ = self.commands.send(command);
    }

    /// Only a browser opens its device on the thread that draws.
    pub fn prepare(&mut self) {}

    /// Only a browser suspends a stream.
    pub fn resume(&mut self) {}
}

impl Drop for Speaker {
    fn drop(&mut self) {
        _ = self.commands.send(Command::Stop);
    }
}

struct Worker {
    output: Output,
    commands: Sender<Command>,
    stream: Option<cpal::Stream>,
    close_at: Option<Instant>,
    /// When to try for a device. It is set while one is wanted and there is no stream.
    open_at: Option<Instant>,
}

impl Worker {
    fn run(mut self, commands: &Receiver<Command>) {
        loop {
            let due = [self.close_at, self.open_at].into_iter().flatten().min();
            let timeout = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match commands.recv_timeout(timeout) {
                Ok(Command::KeepOpen) => self.want_until(None),
                Ok(Command::CloseAfter(delay)) => self.want_until(Some(Instant::now() + delay)),
                Ok(Command::StreamLost) => self.lose_stream(),
                Err(RecvTimeoutError::Timeout) if due == self.close_at => self.close(),
                Err(RecvTimeoutError::Timeout) => self.open(),
                Ok(Command::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn want_until(&mut self, close_at: Option<Instant>) {
        self.close_at = close_at;
        if self.stream.is_none() {
            self.open_at.get_or_insert_with(Instant::now);
        }
    }

    fn lose_stream(&mut self) {
        if self.stream.take().is_some() {
            // The system needs a moment to settle on the next device.
            self.open_at = Some(Instant::now() + RETRY_AFTER / 4);
        }
    }

    fn open(&mut self) {
        let commands = self.commands.clone();
        self.stream = audio_stream::open(&self.output, move || _ = commands.send(Command::StreamLost));
        self.open_at = None;
        if self.stream.is_none() {
            self.open_at = Some(Instant::now() + RETRY_AFTER);
            // Otherwise every effect that went unheard would sound at once when a device came.
            self.output.skip(RETRY_AFTER);
        }
    }

    fn close(&mut self) {
        self.stream = None;
        self.close_at = None;
        self.open_at = None;
    }
}
