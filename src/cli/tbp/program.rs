//! Another program, and the messages to and from it. Nothing that it does can block this one.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::LONGEST_MESSAGE;
use crate::play::record::trimmed;
use crate::rules::quoted;

/// How long it has to end by itself once it is told to quit.
const TIME_TO_QUIT: Duration = Duration::from_millis(200);

pub struct Program {
    child: Child,
    to_it: Sender<Value>,
    from_it: Receiver<Vec<u8>>,
    patience: Duration,
}

impl Program {
    /// `patience` is how long it may take over any answer.
    pub fn start(command: &str, patience: Duration) -> Result<Self, String> {
        let words = shlex::split(command).unwrap_or_default();
        let (name, arguments) = words.split_first().ok_or("the command is empty, or has a quotation left open")?;
        let started = Command::new(name).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| format!("{} cannot be started: {error}", quoted(name)))?;
        let mut input = child.stdin.take().expect("its input is piped");
        let mut output = BufReader::new(child.stdout.take().expect("its output is piped"));

        let (to_it, outgoing) = mpsc::channel::<Value>();
        thread::spawn(move || {
            outgoing.iter().try_for_each(|message| input.write_all(format!("{message}\n").as_bytes()))
        });
        let (incoming, from_it) = mpsc::sync_channel(1);
        thread::spawn(move || {
            loop {
                let mut line = Vec::new();
                let length = output.by_ref().take(LONGEST_MESSAGE).read_until(b'\n', &mut line).unwrap_or(0);
                if length == 0 || incoming.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, to_it, from_it, patience })
    }

    /// If it has gone, that shows when an answer is awaited.
    pub fn send(&self, message: Value) {
        _ = self.to_it.send(message);
    }

    /// The next message of this type. The protocol has those of unknown types ignored.
    pub fn receive(&self, wanted: &str) -> Result<Value, String> {
        let deadline = Instant::now() + self.patience;
        let too_slow = || format!("it sent no {wanted} within {} ms", self.patience.as_millis());
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or_else(too_slow)?;
            let line = self.from_it.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => too_slow(),
                RecvTimeoutError::Disconnected => format!("it exited before it sent its {wanted}"),
            })?;
            if trimmed(&line).is_empty() {
                continue;
            }
            let message: Value = serde_json::from_slice(trimmed(&line))
                .map_err(|_| format!("it sent {}, which is no message", quoted(&String::from_utf8_lossy(&line))))?;
            if message["type"] == wanted {
                return Ok(message);
            }
            if message["type"] == "error" {
                return Err(format!(
                    "it reported the error {}",
                    quoted(message["reason"].as_str().unwrap_or_default())
                ));
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send(json!({"type": "quit"}));
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline && matches!(self.child.try_wait(), Ok(None)) {
            thread::sleep(TIME_TO_QUIT / 40);
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
