//! Runs searches on a thread, so that no frame waits for one.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use crate::games::search::{SearchReply, SearchRequest, Searcher};

/// Its thread ends when it is dropped, within a slice of work.
pub struct SearchThread {
    requests: Sender<SearchRequest>,
}

impl SearchThread {
    /// `on_reply` is called on the search thread.
    pub fn new(on_reply: impl Fn(SearchReply) + Send + 'static) -> Self {
        let (requests, receiver) = mpsc::channel();
        thread::spawn(move || serve(&receiver, on_reply));
        Self { requests }
    }

    pub fn send(&self, request: SearchRequest) {
        _ = self.requests.send(request);
    }
}

fn serve(requests: &Receiver<SearchRequest>, on_reply: impl Fn(SearchReply)) {
    let mut searcher = Searcher::default();
    loop {
        let request =
            if searcher.is_idle() { requests.recv().map_err(TryRecvError::from) } else { requests.try_recv() };
        match request {
            Ok(request) => searcher.take(request),
            Err(TryRecvError::Empty) => {
                if let Some(reply) = searcher.work() {
                    on_reply(reply);
                }
            }
            Err(TryRecvError::Disconnected) => return,
        }
    }
}
