//! The animals, plants and landmarks that come to the player's clearing.

use super::Need::{self, Achievements, Medals, Stars};
use crate::scene::atlas::{self as art, Picture};

/// That of all their pictures, and of the styles'.
pub const PACK: &str = "growth";

pub struct Thing {
    /// Its message is `thing-NAME`.
    pub name: &'static str,
    pub picture: Picture,
    pub need: Need,
    /// Where its foot is, as fractions across and down the clearing, and its height.
    pub spot: [f32; 3],
}

const fn thing(name: &'static str, picture: Picture, need: Need, spot: [f32; 3]) -> Thing {
    Thing { name, picture, need, spot }
}

/// From the back to the front. Whatever lives on the pond takes more stars than the pond does.
pub static THINGS: &[Thing] = &[
    thing("rainbow", art::GARDEN_RAINBOW, Stars(1100), [0.5, 0.44, 0.5]),
    thing("balloon", art::GARDEN_BALLOON, Stars(900), [0.83, 0.24, 0.24]),
    thing("kite", art::GARDEN_KITE, Achievements(2), [0.2, 0.2, 0.18]),
    thing("windmill", art::GARDEN_WINDMILL, Stars(500), [0.13, 0.42, 0.3]),
    thing("observatory", art::GARDEN_OBSERVATORY, Achievements(22), [0.88, 0.43, 0.24]),
    thing("treehouse", art::GARDEN_TREEHOUSE, Stars(760), [0.75, 0.46, 0.32]),
    thing("maple", art::GARDEN_MAPLE, Stars(320), [0.04, 0.54, 0.3]),
    thing("blossom-tree", art::GARDEN_BLOSSOM_TREE, Stars(135), [0.27, 0.47, 0.3]),
    thing("apple-tree", art::GARDEN_APPLE_TREE, Stars(6), [0.61, 0.48, 0.31]),
    thing("cottage", art::GARDEN_COTTAGE, Stars(80), [0.44, 0.5, 0.3]),
    thing("cave", art::GARDEN_CAVE, Achievements(35), [0.96, 0.57, 0.2]),
    thing("giraffe", art::ANIMALS_GIRAFFE, Stars(620), [0.84, 0.6, 0.3]),
    thing("tent", art::GARDEN_TENT, Medals(28), [0.16, 0.6, 0.19]),
    thing("birdhouse", art::GARDEN_BIRDHOUSE, Medals(1), [0.54, 0.56, 0.18]),
    thing("lantern", art::GARDEN_LANTERN, Medals(10), [0.35, 0.57, 0.18]),
    thing("mushroom-house", art::GARDEN_MUSHROOM_HOUSE, Achievements(6), [0.71, 0.62, 0.19]),
    thing("well", art::GARDEN_WELL, Medals(18), [0.26, 0.66, 0.17]),
    thing("beehive", art::GARDEN_BEEHIVE, Medals(14), [0.05, 0.68, 0.15]),
    thing("stall", art::GARDEN_STALL, Achievements(30), [0.93, 0.72, 0.17]),
    thing("pond", art::GARDEN_POND, Stars(22), [0.5, 0.86, 0.25]),
    thing("sheep", art::ANIMALS_SHEEP, Stars(105), [0.61, 0.635, 0.12]),
    thing("elephant", art::ANIMALS_ELEPHANT, Medals(40), [0.13, 0.77, 0.21]),
    thing("fountain", art::GARDEN_FOUNTAIN, Medals(48), [0.8, 0.77, 0.19]),
    thing("boat", art::GARDEN_BOAT, Stars(700), [0.47, 0.72, 0.12]),
    thing("flamingo", art::ANIMALS_FLAMINGO, Stars(400), [0.61, 0.77, 0.15]),
    thing("swan", art::ANIMALS_SWAN, Stars(280), [0.4, 0.77, 0.11]),
    thing("ducks", art::ANIMALS_DUCKS, Stars(30), [0.52, 0.81, 0.075]),
    thing("zebra", art::ANIMALS_ZEBRA, Medals(7), [0.24, 0.82, 0.17]),
    thing("rose-arch", art::GARDEN_ROSE_ARCH, Achievements(12), [0.04, 0.87, 0.16]),
    thing("ostrich", art::ANIMALS_OSTRICH, Medals(23), [0.96, 0.87, 0.17]),
    thing("deer", art::ANIMALS_DEER, Stars(220), [0.71, 0.83, 0.16]),
    thing("frog", art::ANIMALS_FROG, Stars(170), [0.43, 0.85, 0.075]),
    thing("owl", art::ANIMALS_OWL, Achievements(15), [0.33, 0.7, 0.11]),
    thing("lion", art::ANIMALS_LION, Medals(56), [0.87, 0.9, 0.17]),
    thing("bench", art::GARDEN_BENCH, Medals(4), [0.15, 0.92, 0.14]),
    thing("fox", art::ANIMALS_FOX, Achievements(4), [0.31, 0.92, 0.13]),
    thing("peacock", art::ANIMALS_PEACOCK, Achievements(26), [0.78, 0.95, 0.15]),
    thing("sunflowers", art::GARDEN_SUNFLOWERS, Stars(60), [0.66, 0.95, 0.15]),
    thing("rabbit", art::ANIMALS_RABBIT, Stars(3), [0.57, 0.97, 0.13]),
    thing("crystals", art::GARDEN_CRYSTALS, Medals(34), [0.02, 0.99, 0.1]),
    thing("bear", art::ANIMALS_BEAR, Achievements(18), [0.09, 1.0, 0.14]),
    thing("tortoise", art::ANIMALS_TORTOISE, Achievements(9), [0.22, 1.0, 0.11]),
    thing("tulips", art::GARDEN_TULIPS, Stars(1), [0.39, 0.99, 0.11]),
    thing("squirrel", art::ANIMALS_SQUIRREL, Achievements(1), [0.47, 1.0, 0.12]),
    thing("toadstools", art::GARDEN_TOADSTOOLS, Stars(10), [0.3, 1.01, 0.08]),
    thing("hedgehog", art::ANIMALS_HEDGEHOG, Stars(45), [0.72, 1.01, 0.1]),
    thing("snail", art::ANIMALS_SNAIL, Medals(2), [0.84, 1.01, 0.075]),
    thing("lavender", art::GARDEN_LAVENDER, Stars(195), [0.94, 1.01, 0.11]),
    thing("butterflies", art::ANIMALS_BUTTERFLIES, Stars(15), [0.34, 0.34, 0.1]),
];
