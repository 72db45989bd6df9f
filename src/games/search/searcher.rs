//! The other side of a search, which runs on a thread, in a Web Worker, or inline in a test.

use std::collections::VecDeque;

use super::tasks::{Task, TaskState};
use super::{Query, SearchId, SearchReply, SearchRequest};
use crate::bots::Effort;
use crate::games::BotDefinition;

/// Its searches take turns, a slice of about a millisecond each, so that a request is soon heard.
#[derive(Default)]
pub struct Searcher {
    tasks: VecDeque<(SearchId, Box<dyn Task>)>,
    effort: Effort,
}

impl Searcher {
    pub fn with_effort(effort: Effort) -> Self {
        Self { effort, ..Self::default() }
    }

    /// All the replies to one request.
    pub fn answer(request: SearchRequest, effort: Effort) -> Vec<SearchReply> {
        let mut searcher = Self::with_effort(effort);
        searcher.take(request);
        searcher.finish()
    }

    pub fn take(&mut self, request: SearchRequest) {
        match request {
            SearchRequest::Start(id, query) => {
                let Query { record, question } = *query;
                let task = BotDefinition::of_game(&record.game)
                    .and_then(|bot| (bot.begin_search)(question, record, self.effort));
                debug_assert!(task.is_ok(), "the core asks only about games that it has opened");
                if let Ok(task) = task {
                    self.tasks.push_back((id, task));
                }
            }
            SearchRequest::Cancel(cancelled) => self.tasks.retain(|(id, _)| *id != cancelled),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Does one slice of work.
    pub fn work(&mut self) -> Option<SearchReply> {
        let (id, mut task) = self.tasks.pop_front()?;
        let answer = match task.work() {
            TaskState::Working => None,
            TaskState::Found(answer) => Some(answer),
            TaskState::Finished(answer) => return answer.map(|answer| SearchReply { id, answer }),
        };
        self.tasks.push_back((id, task));
        answer.map(|answer| SearchReply { id, answer })
    }

    /// Works until there is nothing left to do.
    pub fn finish(&mut self) -> Vec<SearchReply> {
        let mut replies = Vec::new();
        while !self.is_idle() {
            replies.extend(self.work());
        }
        replies
    }
}
