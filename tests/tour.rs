//! Takes pictures of any moment of play, through the real renderer. It reads one command a line:
//!
//! ```text
//! start GAME MODE [SEED] | open RECORD-OR-FILE | home    begin again, on the same storage
//! size W H | lang CODE | touch | mouse
//! tap ID | choose GAME | keys CODE... | paste TEXT | wait SECONDS
//! scroll PIXELS | scroll-to LEVEL                        turn the wheel
//! down X Y | move X Y | up X Y                           in fractions of the board, from its top left
//! leave                                                  move the pointer to the screen's edge
//! play MOVE | aim MOVE                                   make a move by pointer, or print where
//! store NAME TEXT | at-risk button|menu|installed        put a file in storage; be a browser that may clear it
//! saves-kept                                             be a browser that has promised not to
//! no-packs | fail PACK                                   from the next start, be a page that no pack reaches
//! no-code                                                the same, on a first visit that has only Home's code
//! fill                                                   leave no room in storage
//! shot FILE.png
//! tree | stored NAME | clipboard | exported              print where things are, or what was written
//! ```

mod support;

use std::fs::{self, File};

use clearing::internal::app::{Event, Install, Launch, Persistence};
use clearing::internal::games::search::Searcher;
use clearing::internal::packs::PackEvent;
use clearing::internal::render::Offscreen;
use clearing::internal::ui::{Language, Phase};
use serde_json::{Value, json};
use support::memory::Memory;
use support::{PHONE, Player, game, opening};

fn main() {
    let mut offscreen = pollster::block_on(Offscreen::open()).unwrap();
    let (mut player, mut size, mut language) = (Player::new(Launch::default()), PHONE, None);
    let mut start: fn(&Memory, Launch) -> Player = Player::on;
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let (command, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let words: Vec<_> = rest.split(' ').collect();
        let number = |index: usize| words[index].parse::<f32>().unwrap();
        let mut point = |phase| {
            let at = player.board().at(number(0), number(1));
            player.point(phase, at);
        };
        match command {
            "" | "#" => {}
            "down" => point(Phase::Down),
            "move" => point(Phase::Move),
            "up" => point(Phase::Up),
            "leave" => player.point(Phase::Move, glam::vec2(1.0, size[1] as f32 / 2.0)),
            "start" | "open" | "home" => {
                let launch = match command {
                    "start" => game(words[0], words[1], words.get(2).map(|seed| seed.parse().unwrap())),
                    "open" => opening(fs::read_to_string(rest).unwrap_or_else(|_| rest.into())),
                    _ => Launch::default(),
                };
                let finger = player.finger;
                player = start(&player.disk, Launch { language, ..launch });
                // Its pictures are compared with the real program's.
                player.searcher = Searcher::default();
                player.finger = finger;
                player.resize(size);
            }
            "size" => {
                size = [number(0) as u32, number(1) as u32];
                player.resize(size);
            }
            "lang" => language = Language::of_tag(rest),
            "no-packs" => start = Player::in_a_page,
            "no-code" => start = Player::on_a_first_visit,
            "fail" => player.send(Event::Pack(PackEvent::Failed { name: rest.into() })),
            "touch" => player.finger = Some(1),
            "mouse" => player.finger = None,
            "tap" => player.tap(rest),
            "play" => player.perform(rest),
            "choose" => player.choose(rest),
            "aim" => println!("{}", json!(player.aim(rest).map(|point| point.to_array()))),
            "keys" => player.keys(rest),
            "paste" => player.send(Event::Received(Ok(rest.into()))),
            "scroll" => player.send(Event::Scroll(number(0))),
            "scroll-to" => player.scroll_to_level(number(0) as usize),
            "wait" => player.wait(number(0).into()),
            "tree" => {
                let nodes = player.nodes().iter().map(|node| {
                    let bounds = player.in_pixels(node);
                    json!({"id": node.id.to_string(), "name": node.name, "min": bounds.min.to_array(), "max": bounds.max.to_array()})
                });
                println!("{}", nodes.collect::<Value>());
            }
            "stored" => print!("{}", player.disk.text(rest).unwrap()),
            "fill" => player.disk.leave_room(0),
            "store" => player.disk.put(words[0], words[1..].join(" ")),
            "at-risk" => player.send(Event::Persistence(Persistence::AtRisk(match rest {
                "button" => Install::ByButton,
                "menu" => Install::ByMenu,
                _ => Install::AlreadyDone,
            }))),
            "saves-kept" => player.send(Event::Persistence(Persistence::Kept)),
            "clipboard" => println!("{}", player.clipboard),
            "exported" => println!("{}", player.exported),
            "shot" => {
                player.core.buffer().patches.clear();
                player.send(Event::GraphicsReset);
                let pixels = offscreen.picture(player.core.buffer()).unwrap();
                let mut encoder = png::Encoder::new(File::create(rest).unwrap(), size[0], size[1]);
                encoder.set_color(png::ColorType::Rgba);
                encoder.set_compression(png::Compression::Fast);
                encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
            }
            _ => panic!("unknown command {line:?}"),
        }
    }
}
