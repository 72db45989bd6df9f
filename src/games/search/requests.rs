//! The core's side of a search: asking, waiting and cancelling.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use super::{Answer, Query, Question, SearchId, SearchReply, SearchRequest};
use crate::play::record::Record;

type Inbox = RefCell<VecDeque<Answer>>;

/// Holds a search's answers until they are taken. Dropping it cancels the search.
pub struct SearchHandle(Rc<Inbox>);

impl SearchHandle {
    pub fn take_answer(&self) -> Option<Answer> {
        self.0.borrow_mut().pop_front()
    }
}

struct OpenSearch {
    id: SearchId,
    inbox: Weak<Inbox>,
    /// Until it has been sent.
    query: Option<Box<Query>>,
}

#[derive(Default)]
pub struct Searches {
    last_id: u32,
    open: Vec<OpenSearch>,
}

impl Searches {
    #[must_use]
    pub fn ask(&mut self, question: Question, record: Record) -> SearchHandle {
        self.last_id += 1;
        let inbox = Rc::default();
        let query = Some(Box::new(Query { record, question }));
        self.open.push(OpenSearch { id: SearchId(self.last_id), inbox: Rc::downgrade(&inbox), query });
        SearchHandle(inbox)
    }

    /// An answer that crossed with its cancellation is dropped.
    pub fn deliver(&mut self, reply: SearchReply) {
        let search = self.open.iter().find(|search| search.id == reply.id);
        if let Some(inbox) = search.and_then(|search| search.inbox.upgrade()) {
            inbox.borrow_mut().push_back(reply.answer);
        }
    }

    /// Sends whatever has been asked or cancelled since the last call.
    pub fn send_requests(&mut self, mut send: impl FnMut(SearchRequest)) {
        self.open.retain_mut(|search| {
            let is_wanted = search.inbox.strong_count() > 0;
            match search.query.take() {
                Some(query) if is_wanted => send(SearchRequest::Start(search.id, query)),
                None if !is_wanted => send(SearchRequest::Cancel(search.id)),
                _ => {}
            }
            is_wanted
        });
    }
}
