//! Runs searches on threads, so that no frame waits for one.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use crate::games::search::{SearchReply, SearchRequest, Searcher};

/// A thread for each core, of which all but the first have only reviews to do. They end when it is dropped, within a
/// slice of work.
pub struct SearchThread {
    requests: Vec<Sender<SearchRequest>>,
}

impl SearchThread {
    /// `on_reply` is called on those threads.
    pub fn new(on_reply: impl Fn(SearchReply) + Clone + Send + 'static) -> Self {
        let start = |_| {
            let ((requests, receiver), on_reply) = (mpsc::channel(), on_reply.clone());
            thread::spawn(move || serve(&receiver, on_reply));
            requests
        };
        Self { requests: (0..thread::available_parallelism().map_or(1, usize::from)).map(start).collect() }
    }

    pub fn send(&self, request: SearchRequest) {
        for (share, thread) in request.shared_among(self.requests.len()).into_iter().zip(&self.requests) {
            _ = thread.send(share);
        }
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
