//! An opponent's face: its own head, with the eyes and the mouth of its mood.

use glam::{Vec2, vec2};

use crate::rules::blocks::Opponent;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect, Sound};
use crate::ui::Ui;
use crate::views::Mood;
use crate::views::blocks::palette::palette;

/// The side of a head in `faces.svg`, whose units all these measures are in.
const HEAD: f32 = 128.0;

struct Features {
    head: Picture,
    /// How far each eye is from the middle, how far down, and its size.
    eyes: [f32; 3],
    /// How far down, and its size. An owl's beak hides it.
    mouth: Option<[f32; 2]>,
    /// Brows and closed eyes are light on dark fur.
    is_dark: bool,
}

fn features(opponent: Opponent) -> Features {
    let (head, eyes, mouth) = match opponent {
        Opponent::Guest => (art::FACES_GUEST, [17.0, 68.0, 25.0], Some([93.0, 26.0])),
        Opponent::Chick => (art::FACES_CHICK, [21.0, 62.0, 27.0], Some([91.5, 14.0])),
        Opponent::Deer => (art::FACES_DEER, [18.0, 73.0, 27.0], Some([108.0, 22.0])),
        Opponent::Mole => (art::FACES_MOLE, [21.0, 73.0, 22.0], Some([105.0, 24.0])),
        Opponent::Zebra => (art::FACES_ZEBRA, [18.0, 69.0, 26.0], Some([113.0, 21.0])),
        Opponent::Buffalo => (art::FACES_BUFFALO, [19.0, 68.0, 26.0], Some([112.0, 24.0])),
        Opponent::Ostrich => (art::FACES_OSTRICH, [19.0, 54.0, 33.0], Some([90.0, 25.0])),
        Opponent::Bear => (art::FACES_BEAR, [23.0, 63.0, 26.0], Some([95.0, 27.0])),
        Opponent::Elephant => (art::FACES_ELEPHANT, [18.0, 56.0, 25.0], Some([106.0, 18.0])),
        Opponent::Lion => (art::FACES_LION, [18.0, 66.0, 26.0], Some([98.0, 24.0])),
        Opponent::Owl => (art::FACES_OWL, [25.0, 68.0, 42.0], None),
    };
    Features { head, eyes, mouth, is_dark: opponent == Opponent::Buffalo }
}

/// Those that have no call of their own borrow a neighbour's, at another pitch.
pub fn call(opponent: Opponent, canvas: &mut Canvas) {
    let (sound, note) = match opponent {
        Opponent::Guest => (Sound::Magic, 0),
        Opponent::Chick => (Sound::Ostrich, 10),
        Opponent::Deer => (Sound::Deer, 0),
        Opponent::Mole => (Sound::Bear, 9),
        Opponent::Zebra => (Sound::Zebra, 0),
        Opponent::Buffalo => (Sound::Buffalo, 0),
        Opponent::Ostrich => (Sound::Ostrich, 0),
        Opponent::Bear => (Sound::Bear, 0),
        Opponent::Elephant => (Sound::Elephant, 0),
        Opponent::Lion => (Sound::Lion, 0),
        Opponent::Owl => (Sound::Ostrich, 4),
    };
    canvas.play(sound, note);
}

pub fn draw(opponent: Opponent, mood: Mood, is_blinking: bool, place: Rect, ui: &mut Ui) {
    let Features { head, eyes: [apart, down, size], mouth, is_dark } = features(opponent);
    let palette = palette(ui.theme());
    let ink = if is_dark { palette.text } else { palette.face_ink };
    let square =
        |x: f32, y: f32, side: f32| Rect::square(place.at(0.5 + x / HEAD, y / HEAD), side / HEAD * place.width());
    let canvas = &mut ui.canvas;
    canvas.picture(head, place);
    for way in [-1.0, 1.0] {
        draw_eye(mood, is_blinking, way, square(way * apart, down, size), ink, canvas);
    }
    if let Some([down, size]) = mouth {
        let picture = match mood {
            Mood::Idle => art::FACES_SMILE,
            Mood::Pleased => art::FACES_GRIN,
            Mood::Hit => art::FACES_GASP,
            Mood::Worried => art::FACES_WOBBLE,
            Mood::Won => art::FACES_LAUGH,
            Mood::Lost => art::FACES_FROWN,
        };
        canvas.picture(picture, square(0.0, down, size));
    }
    match mood {
        Mood::Worried => _ = canvas.picture(art::FACES_DROP, square(41.0, down - 20.0, 27.0)),
        Mood::Lost => _ = canvas.picture(art::FACES_DROP, square(apart + 5.0, down + 15.0, 19.0)),
        Mood::Hit => {
            for (x, y, side) in [(-46.0, 24.0, 24.0), (47.0, 18.0, 19.0), (-22.0, 9.0, 15.0)] {
                canvas.shape(art::ICONS_STAR, square(x, y, side), canvas.theme.star);
            }
        }
        Mood::Won => {
            for (x, y, side) in [(-50.0, 22.0, 27.0), (51.0, 30.0, 22.0)] {
                canvas.shape(art::ICONS_SPARKLE, square(x, y, side), canvas.theme.star);
            }
        }
        Mood::Idle | Mood::Pleased => {}
    }
}

/// `way` is -1 for the eye on the left, and 1 for the other.
fn draw_eye(mood: Mood, is_blinking: bool, way: f32, place: Rect, ink: Color, canvas: &mut Canvas) {
    let closed = match mood {
        Mood::Hit => Some(art::FACES_SHUT_EYE),
        Mood::Won => Some(art::FACES_GLAD_EYE),
        Mood::Lost => Some(art::FACES_SAD_EYE),
        _ => is_blinking.then_some(art::FACES_SAD_EYE),
    };
    if let Some(picture) = closed {
        canvas.tinted(picture, place, ink).flipped(way > 0.0);
    } else {
        // Pleased, it looks over at the player's well; worried, down at its own.
        let (gaze, pupil) = match mood {
            Mood::Pleased => (vec2(-0.09, 0.0), 0.95),
            Mood::Worried => (vec2(0.0, 0.12), 0.62),
            _ => (vec2(-0.03 * way, 0.03), 1.0),
        };
        canvas.picture(art::FACES_EYE, place);
        canvas.picture(art::FACES_PUPIL, Rect::square(place.center() + gaze * place.width(), pupil * place.width()));
    }
    // The heights of the brow's inner and outer ends, in eyes.
    let [inner, outer] = match mood {
        Mood::Pleased => [0.33, 0.55],
        Mood::Worried => [0.66, 0.46],
        Mood::Lost => [0.46, 0.26],
        _ => return,
    };
    let end = |across: f32, up: f32| -> Vec2 { place.center() + vec2(way * across, -up) * place.width() };
    canvas.line(end(-0.3, inner), end(0.32, outer), 0.13 * place.width(), ink);
}
