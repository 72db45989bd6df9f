//! Searches are requests: the core waits for none, and cancels those that it no longer wants.

use std::sync::mpsc;

use clearing::internal::app::Event;
use clearing::internal::games::GAMES;
use clearing::internal::games::search::{Question, SearchReply, SearchRequest, Searcher, Searches};
use clearing::internal::platform::native::SearchThread;
use clearing::internal::play::record::Record;

use crate::herd_view::make_a_move;
use crate::played;
use crate::support::{Player, game, opening};

fn requests_for(questions: impl IntoIterator<Item = (Question, Record)>) -> Vec<SearchRequest> {
    let mut searches = Searches::default();
    let _handles: Vec<_> = questions.into_iter().map(|(question, record)| searches.ask(question, record)).collect();
    let mut requests = Vec::new();
    searches.send_requests(|request| requests.push(request));
    requests
}

fn alone(request: &SearchRequest) -> Vec<SearchReply> {
    let mut searcher = Searcher::default();
    searcher.take(request.clone());
    searcher.finish()
}

#[test]
fn answers_are_the_same_inline_on_a_thread_among_others_and_through_json() {
    let mut questions = vec![(Question::Rescue, played("trio", "peak", 1, 2000))];
    for game in GAMES {
        let record = played(game.name, game.first_mode().name, 2, 4);
        questions.extend(
            [Question::Hint, Question::BotTurn, Question::Review { first_turn: 0, step: 1 }]
                .map(|question| (question, record.clone())),
        );
    }
    let requests = requests_for(questions);
    let (sender, receiver) = mpsc::channel();
    let thread = SearchThread::new(move |reply| _ = sender.send(serde_json::to_string(&reply).unwrap()));
    for request in &requests {
        thread.send(serde_json::from_str(&serde_json::to_string(request).unwrap()).unwrap());
    }
    let expected: Vec<_> = requests.iter().map(alone).collect();
    let count = expected.iter().map(Vec::len).sum();
    let replies: Vec<SearchReply> =
        receiver.iter().take(count).map(|text| serde_json::from_str(&text).unwrap()).collect();
    for expected in expected {
        // Each core reviews its own share of the turns, so the notes come in any order.
        let its_own = Vec::from_iter(replies.iter().filter(|reply| reply.id == expected[0].id));
        assert_eq!(its_own.len(), expected.len());
        assert!(expected.iter().all(|reply| its_own.contains(&reply)), "{its_own:?} is not {expected:?}");
    }
}

#[test]
fn play_goes_on_while_the_coach_thinks_and_a_move_cancels_the_search() {
    let mut player = Player::new(game("herd", "classic", Some(7)));
    player.slow_search = true;
    player.tap("hint");
    player.settle();
    assert!(!player.searcher.is_idle() && player.button("hint").is_some());
    make_a_move(&mut player);
    assert!(player.searcher.is_idle() && player.moves().len() == 1);
}

#[test]
fn an_answer_that_comes_after_its_position_has_gone_is_not_shown() {
    let mut player = Player::new(game("herd", "classic", Some(7)));
    player.slow_search = true;
    player.tap("hint");
    let late = player.searcher.finish();
    make_a_move(&mut player);
    player.tap("hint");
    player.tick(late.into_iter().map(Event::Search).collect());
    assert!(player.node("advice").is_none());
    let fresh = player.searcher.finish();
    player.tick(fresh.into_iter().map(Event::Search).collect());
    assert!(player.node("advice").is_some());
}

#[test]
fn leaving_a_review_a_loss_or_the_bot_cancels_its_search() {
    let mut player = Player::new(opening(played("trio", "peak", 1, 2000).to_json()));
    player.wait(1.0);
    player.slow_search = true;
    for (start, leave) in [("review", "back"), ("undo", "pause")] {
        player.tap(start);
        assert_eq!(player.searcher.is_idle(), start != "review");
        if start == "review" {
            player.tap("review-show");
        }
        player.tap(leave);
        assert!(player.searcher.is_idle());
    }
    player.tap_each(["resume", "redo"]);
    player.wait(2.0);
    assert!(!player.searcher.is_idle() && player.button("rescue-back").is_none());
    player.tap("home");
    assert!(player.searcher.is_idle());
    player.choose("hex");
    player.tap_each(["watch-bot", "mode/classic"]);
    assert!(!player.searcher.is_idle());
    player.tap("back");
    assert!(player.searcher.is_idle());
}
