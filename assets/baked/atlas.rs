// Written by `cargo xtask assets` from assets/art. Do not edit.

pub const BLOCKS_MAP_FIRST_STARS: Picture = Picture { sheet: 0, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_MAP_MOONRISE: Picture = Picture { sheet: 1, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_MAP_COMET_TRAIL: Picture = Picture { sheet: 2, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_MAP_DEEP_DIG: Picture = Picture { sheet: 3, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_MAP_METEOR_SHOWER: Picture = Picture { sheet: 4, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_MAP_OBSERVATORY: Picture = Picture { sheet: 5, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const FACES_CHICK: Picture = Picture { sheet: 6, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_DEER: Picture = Picture { sheet: 7, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_MOLE: Picture = Picture { sheet: 8, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_ZEBRA: Picture = Picture { sheet: 9, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_BUFFALO: Picture = Picture { sheet: 10, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_OSTRICH: Picture = Picture { sheet: 11, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_BEAR: Picture = Picture { sheet: 12, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_ELEPHANT: Picture = Picture { sheet: 13, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_LION: Picture = Picture { sheet: 14, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_OWL: Picture = Picture { sheet: 15, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_GUEST: Picture = Picture { sheet: 16, left: 0, size: [176, 176], pitch: 184, frames_a_sheet: 1, frames: 1 };
pub const FACES_EYE: Picture = Picture { sheet: 17, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_PUPIL: Picture = Picture { sheet: 18, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_GLAD_EYE: Picture = Picture { sheet: 19, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_SHUT_EYE: Picture = Picture { sheet: 20, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_SAD_EYE: Picture = Picture { sheet: 21, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_SMILE: Picture = Picture { sheet: 22, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_GRIN: Picture = Picture { sheet: 23, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_GASP: Picture = Picture { sheet: 24, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_WOBBLE: Picture = Picture { sheet: 25, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_LAUGH: Picture = Picture { sheet: 26, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_FROWN: Picture = Picture { sheet: 27, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const FACES_DROP: Picture = Picture { sheet: 28, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_I: Picture = Picture { sheet: 29, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_J: Picture = Picture { sheet: 30, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_L: Picture = Picture { sheet: 31, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_O: Picture = Picture { sheet: 32, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_S: Picture = Picture { sheet: 33, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_T: Picture = Picture { sheet: 34, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_Z: Picture = Picture { sheet: 35, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_G: Picture = Picture { sheet: 36, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_SHIFT: Picture = Picture { sheet: 37, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_LOWER: Picture = Picture { sheet: 38, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_DROP: Picture = Picture { sheet: 39, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_TURN: Picture = Picture { sheet: 40, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_HALF_TURN: Picture = Picture { sheet: 41, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_HOLD: Picture = Picture { sheet: 42, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_SWIRL: Picture = Picture { sheet: 43, left: 0, size: [256, 256], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const BLOCKS_RAYS: Picture = Picture { sheet: 44, left: 0, size: [384, 384], pitch: 392, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_FIRST_LIGHT: Picture = Picture { sheet: 45, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_FROZEN_LAKE: Picture = Picture { sheet: 46, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_OLD_MINE: Picture = Picture { sheet: 47, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_ROCKFALL: Picture = Picture { sheet: 48, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_MOTH_GARDEN: Picture = Picture { sheet: 49, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_STOREROOM: Picture = Picture { sheet: 50, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_NARROWS: Picture = Picture { sheet: 51, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_FOSSIL_BEDS: Picture = Picture { sheet: 52, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_GLACIER: Picture = Picture { sheet: 53, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_MOSSY_HOLLOW: Picture = Picture { sheet: 54, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_BRASSWORKS: Picture = Picture { sheet: 55, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MAP_MOON_GATES: Picture = Picture { sheet: 56, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GEMS_A: Picture = Picture { sheet: 57, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_B: Picture = Picture { sheet: 58, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_C: Picture = Picture { sheet: 59, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_D: Picture = Picture { sheet: 60, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_E: Picture = Picture { sheet: 61, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_F: Picture = Picture { sheet: 62, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_G: Picture = Picture { sheet: 63, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_PRISM: Picture = Picture { sheet: 64, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_BLASTER: Picture = Picture { sheet: 65, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_BOMB: Picture = Picture { sheet: 66, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_FUSE: Picture = Picture { sheet: 67, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_STONE: Picture = Picture { sheet: 68, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_ICE_1: Picture = Picture { sheet: 69, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_ICE_2: Picture = Picture { sheet: 70, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_POP: Picture = Picture { sheet: 71, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 8, frames: 8 };
pub const GEMS_BURST: Picture = Picture { sheet: 72, left: 0, size: [224, 224], pitch: 232, frames_a_sheet: 1, frames: 1 };
pub const GEMS_RAY: Picture = Picture { sheet: 73, left: 0, size: [48, 128], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const GEMS_CRYSTAL: Picture = Picture { sheet: 74, left: 0, size: [96, 224], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const GEMS_CRYSTAL_LIGHT: Picture = Picture { sheet: 75, left: 0, size: [96, 224], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const GEMS_ROCK: Picture = Picture { sheet: 76, left: 0, size: [192, 144], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GEMS_FACETS: Picture = Picture { sheet: 77, left: 0, size: [288, 144], pitch: 296, frames_a_sheet: 1, frames: 1 };
pub const GEMS_FLARE: Picture = Picture { sheet: 78, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GEMS_TOADSTOOL: Picture = Picture { sheet: 79, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GEMS_GEODE: Picture = Picture { sheet: 80, left: 0, size: [448, 192], pitch: 456, frames_a_sheet: 1, frames: 1 };
pub const GEMS_CHAIN: Picture = Picture { sheet: 81, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_CRATE_1: Picture = Picture { sheet: 82, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_CRATE_2: Picture = Picture { sheet: 83, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_CRATE_3: Picture = Picture { sheet: 84, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MOSS: Picture = Picture { sheet: 85, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_FOSSIL: Picture = Picture { sheet: 86, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_MOTH: Picture = Picture { sheet: 87, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_LINK: Picture = Picture { sheet: 88, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const GEMS_PLANK: Picture = Picture { sheet: 89, left: 0, size: [48, 48], pitch: 56, frames_a_sheet: 1, frames: 1 };
pub const GEMS_EXIT: Picture = Picture { sheet: 90, left: 0, size: [128, 64], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_PORTAL: Picture = Picture { sheet: 91, left: 0, size: [128, 64], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GEMS_DISPENSER: Picture = Picture { sheet: 92, left: 0, size: [128, 96], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_ZEBRA: Picture = Picture { sheet: 93, left: 0, size: [160, 160], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_ELEPHANT: Picture = Picture { sheet: 94, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_DEER: Picture = Picture { sheet: 95, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_GIRAFFE: Picture = Picture { sheet: 96, left: 0, size: [144, 216], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_OSTRICH: Picture = Picture { sheet: 97, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_LION: Picture = Picture { sheet: 98, left: 0, size: [160, 160], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_BEAR: Picture = Picture { sheet: 99, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_FOX: Picture = Picture { sheet: 100, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_RABBIT: Picture = Picture { sheet: 101, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_HEDGEHOG: Picture = Picture { sheet: 102, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_SQUIRREL: Picture = Picture { sheet: 103, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_OWL: Picture = Picture { sheet: 104, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_TORTOISE: Picture = Picture { sheet: 105, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_SNAIL: Picture = Picture { sheet: 106, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_SHEEP: Picture = Picture { sheet: 107, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_PEACOCK: Picture = Picture { sheet: 108, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_DUCKS: Picture = Picture { sheet: 109, left: 0, size: [144, 90], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_SWAN: Picture = Picture { sheet: 110, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_FLAMINGO: Picture = Picture { sheet: 111, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_FROG: Picture = Picture { sheet: 112, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const ANIMALS_BUTTERFLIES: Picture = Picture { sheet: 113, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_APPLE_TREE: Picture = Picture { sheet: 114, left: 0, size: [208, 208], pitch: 216, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_BLOSSOM_TREE: Picture = Picture { sheet: 115, left: 0, size: [208, 208], pitch: 216, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_MAPLE: Picture = Picture { sheet: 116, left: 0, size: [208, 208], pitch: 216, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_TREEHOUSE: Picture = Picture { sheet: 117, left: 0, size: [224, 224], pitch: 232, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_COTTAGE: Picture = Picture { sheet: 118, left: 0, size: [224, 224], pitch: 232, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_TOADSTOOLS: Picture = Picture { sheet: 119, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_TULIPS: Picture = Picture { sheet: 120, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_SUNFLOWERS: Picture = Picture { sheet: 121, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_LAVENDER: Picture = Picture { sheet: 122, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_CRYSTALS: Picture = Picture { sheet: 123, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_LANTERN: Picture = Picture { sheet: 124, left: 0, size: [72, 144], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_BIRDHOUSE: Picture = Picture { sheet: 125, left: 0, size: [90, 144], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_BOAT: Picture = Picture { sheet: 126, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_BENCH: Picture = Picture { sheet: 127, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_WELL: Picture = Picture { sheet: 128, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_FOUNTAIN: Picture = Picture { sheet: 129, left: 0, size: [160, 160], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_BALLOON: Picture = Picture { sheet: 130, left: 0, size: [108, 144], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_KITE: Picture = Picture { sheet: 131, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_RAINBOW: Picture = Picture { sheet: 132, left: 0, size: [384, 192], pitch: 392, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_POND: Picture = Picture { sheet: 133, left: 0, size: [448, 176], pitch: 456, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_PARASOL: Picture = Picture { sheet: 134, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_PALM: Picture = Picture { sheet: 135, left: 0, size: [256, 256], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_SNOWMAN: Picture = Picture { sheet: 136, left: 0, size: [160, 160], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_PUMPKIN: Picture = Picture { sheet: 137, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_PAPER_LANTERN: Picture = Picture { sheet: 138, left: 0, size: [72, 96], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_SNOWY_FIR: Picture = Picture { sheet: 139, left: 0, size: [208, 208], pitch: 216, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_TENT: Picture = Picture { sheet: 140, left: 0, size: [192, 156], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_OBSERVATORY: Picture = Picture { sheet: 141, left: 0, size: [192, 156], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_CAVE: Picture = Picture { sheet: 142, left: 0, size: [192, 156], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_MUSHROOM_HOUSE: Picture = Picture { sheet: 143, left: 0, size: [192, 156], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_BEEHIVE: Picture = Picture { sheet: 144, left: 0, size: [160, 130], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_WINDMILL: Picture = Picture { sheet: 145, left: 0, size: [224, 158], pitch: 232, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_ROSE_ARCH: Picture = Picture { sheet: 146, left: 0, size: [160, 130], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const GARDEN_STALL: Picture = Picture { sheet: 147, left: 0, size: [160, 130], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const SETS_CRITTER_I: Picture = Picture { sheet: 148, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_CRITTER_J: Picture = Picture { sheet: 149, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_CRITTER_L: Picture = Picture { sheet: 150, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_CRITTER_O: Picture = Picture { sheet: 151, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_CRITTER_S: Picture = Picture { sheet: 152, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_CRITTER_T: Picture = Picture { sheet: 153, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_CRITTER_Z: Picture = Picture { sheet: 154, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_QUILT_I: Picture = Picture { sheet: 155, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_QUILT_J: Picture = Picture { sheet: 156, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_QUILT_L: Picture = Picture { sheet: 157, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_QUILT_O: Picture = Picture { sheet: 158, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_QUILT_S: Picture = Picture { sheet: 159, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_QUILT_T: Picture = Picture { sheet: 160, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_QUILT_Z: Picture = Picture { sheet: 161, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const SETS_FRUIT_A: Picture = Picture { sheet: 162, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_FRUIT_B: Picture = Picture { sheet: 163, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_FRUIT_C: Picture = Picture { sheet: 164, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_FRUIT_D: Picture = Picture { sheet: 165, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_FRUIT_E: Picture = Picture { sheet: 166, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_FRUIT_F: Picture = Picture { sheet: 167, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_FRUIT_G: Picture = Picture { sheet: 168, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_SEA_A: Picture = Picture { sheet: 169, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_SEA_B: Picture = Picture { sheet: 170, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_SEA_C: Picture = Picture { sheet: 171, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_SEA_D: Picture = Picture { sheet: 172, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_SEA_E: Picture = Picture { sheet: 173, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_SEA_F: Picture = Picture { sheet: 174, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_SEA_G: Picture = Picture { sheet: 175, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_BISCUIT_HONEY: Picture = Picture { sheet: 176, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_BISCUIT_ROSE: Picture = Picture { sheet: 177, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_BISCUIT_VIOLET: Picture = Picture { sheet: 178, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_BISCUIT_LEAF: Picture = Picture { sheet: 179, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_BISCUIT_SKY: Picture = Picture { sheet: 180, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_BISCUIT_CORAL: Picture = Picture { sheet: 181, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_GLASS_HONEY: Picture = Picture { sheet: 182, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_GLASS_ROSE: Picture = Picture { sheet: 183, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_GLASS_VIOLET: Picture = Picture { sheet: 184, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_GLASS_LEAF: Picture = Picture { sheet: 185, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_GLASS_SKY: Picture = Picture { sheet: 186, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_GLASS_CORAL: Picture = Picture { sheet: 187, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const SETS_TILE_WOOD: Picture = Picture { sheet: 188, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const SETS_TILE_CHINA: Picture = Picture { sheet: 189, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const BEAR_LONG: Picture = Picture { sheet: 190, left: 0, size: [432, 144], pitch: 440, frames_a_sheet: 2, frames: 2 };
pub const BEAR_SHORT: Picture = Picture { sheet: 191, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 2, frames: 2 };
pub const BEAR_RUN: Picture = Picture { sheet: 192, left: 0, size: [210, 140], pitch: 224, frames_a_sheet: 4, frames: 15 };
pub const BEAR_STAR: Picture = Picture { sheet: 196, left: 0, size: [420, 280], pitch: 432, frames_a_sheet: 2, frames: 2 };
pub const BUFFALO_LONG: Picture = Picture { sheet: 197, left: 0, size: [432, 144], pitch: 440, frames_a_sheet: 2, frames: 2 };
pub const BUFFALO_SHORT: Picture = Picture { sheet: 198, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 2, frames: 2 };
pub const BUFFALO_RUN: Picture = Picture { sheet: 199, left: 0, size: [210, 140], pitch: 224, frames_a_sheet: 4, frames: 15 };
pub const DEER_LONG: Picture = Picture { sheet: 203, left: 0, size: [432, 144], pitch: 440, frames_a_sheet: 2, frames: 2 };
pub const DEER_SHORT: Picture = Picture { sheet: 204, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 2, frames: 2 };
pub const DEER_RUN: Picture = Picture { sheet: 205, left: 0, size: [210, 140], pitch: 224, frames_a_sheet: 4, frames: 15 };
pub const DEER_STAR: Picture = Picture { sheet: 209, left: 0, size: [420, 280], pitch: 432, frames_a_sheet: 2, frames: 2 };
pub const DRIVE_LANTERN: Picture = Picture { sheet: 210, left: 0, size: [80, 96], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const DRIVE_LANTERN_LIT: Picture = Picture { sheet: 211, left: 0, size: [80, 96], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const DRIVE_BADGE: Picture = Picture { sheet: 212, left: 0, size: [80, 80], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const DRIVE_LASSO: Picture = Picture { sheet: 213, left: 0, size: [224, 112], pitch: 232, frames_a_sheet: 1, frames: 1 };
pub const DRIVE_TETHER: Picture = Picture { sheet: 214, left: 0, size: [56, 144], pitch: 64, frames_a_sheet: 1, frames: 1 };
pub const DRIVE_CROCODILE: Picture = Picture { sheet: 215, left: 0, size: [320, 144], pitch: 328, frames_a_sheet: 1, frames: 1 };
pub const DRIVE_CROCODILE_JAWS: Picture = Picture { sheet: 216, left: 0, size: [320, 144], pitch: 328, frames_a_sheet: 1, frames: 1 };
pub const DRIVE_LILY: Picture = Picture { sheet: 217, left: 0, size: [112, 64], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const EGG_SHORT: Picture = Picture { sheet: 218, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const ELEPHANT_LONG: Picture = Picture { sheet: 219, left: 0, size: [432, 144], pitch: 440, frames_a_sheet: 2, frames: 2 };
pub const ELEPHANT_SHORT: Picture = Picture { sheet: 220, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 2, frames: 2 };
pub const ELEPHANT_RUN: Picture = Picture { sheet: 221, left: 0, size: [210, 140], pitch: 224, frames_a_sheet: 4, frames: 15 };
pub const ELEPHANT_STAR: Picture = Picture { sheet: 225, left: 0, size: [420, 280], pitch: 432, frames_a_sheet: 2, frames: 2 };
pub const HERD_MAP_WATERHOLE: Picture = Picture { sheet: 226, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HERD_MAP_RISING_PLAIN: Picture = Picture { sheet: 227, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HERD_MAP_LONG_GRASS: Picture = Picture { sheet: 228, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HERD_MAP_ROUND_UP: Picture = Picture { sheet: 229, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HERD_MAP_BUFFALO_RIDGE: Picture = Picture { sheet: 230, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HERD_MAP_GREAT_CROSSING: Picture = Picture { sheet: 231, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const LION_LONG: Picture = Picture { sheet: 232, left: 0, size: [432, 144], pitch: 440, frames_a_sheet: 2, frames: 2 };
pub const LION_SHORT: Picture = Picture { sheet: 233, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 2, frames: 2 };
pub const LION_RUN: Picture = Picture { sheet: 234, left: 0, size: [210, 140], pitch: 224, frames_a_sheet: 4, frames: 15 };
pub const LION_STAR: Picture = Picture { sheet: 238, left: 0, size: [420, 280], pitch: 432, frames_a_sheet: 2, frames: 2 };
pub const OSTRICH_LONG: Picture = Picture { sheet: 239, left: 0, size: [432, 144], pitch: 440, frames_a_sheet: 2, frames: 2 };
pub const OSTRICH_SHORT: Picture = Picture { sheet: 240, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 2, frames: 2 };
pub const OSTRICH_RUN: Picture = Picture { sheet: 241, left: 0, size: [210, 140], pitch: 224, frames_a_sheet: 4, frames: 15 };
pub const OSTRICH_STAR: Picture = Picture { sheet: 245, left: 0, size: [420, 280], pitch: 432, frames_a_sheet: 2, frames: 2 };
pub const PEN_RAYS: Picture = Picture { sheet: 246, left: 0, size: [320, 320], pitch: 328, frames_a_sheet: 1, frames: 1 };
pub const PEN_LASHING: Picture = Picture { sheet: 247, left: 0, size: [72, 64], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const PEN_ROPE: Picture = Picture { sheet: 248, left: 0, size: [144, 72], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const PEN_TORCH: Picture = Picture { sheet: 249, left: 0, size: [56, 80], pitch: 64, frames_a_sheet: 1, frames: 1 };
pub const PEN_ICE: Picture = Picture { sheet: 250, left: 0, size: [160, 128], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const PEN_HAY: Picture = Picture { sheet: 251, left: 0, size: [192, 128], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const PEN_PENNANT: Picture = Picture { sheet: 252, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const PEN_POND: Picture = Picture { sheet: 253, left: 0, size: [400, 176], pitch: 408, frames_a_sheet: 1, frames: 1 };
pub const ZEBRA_LONG: Picture = Picture { sheet: 254, left: 0, size: [432, 144], pitch: 440, frames_a_sheet: 2, frames: 2 };
pub const ZEBRA_SHORT: Picture = Picture { sheet: 255, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 2, frames: 2 };
pub const ZEBRA_RUN: Picture = Picture { sheet: 256, left: 0, size: [210, 140], pitch: 224, frames_a_sheet: 4, frames: 15 };
pub const ZEBRA_STAR: Picture = Picture { sheet: 260, left: 0, size: [420, 280], pitch: 432, frames_a_sheet: 2, frames: 2 };
pub const HEX_MAP_FIRST_COMB: Picture = Picture { sheet: 261, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HEX_MAP_HONEY_FLOW: Picture = Picture { sheet: 262, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HEX_MAP_THORN_HEDGE: Picture = Picture { sheet: 263, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HEX_MAP_WAX_WORKS: Picture = Picture { sheet: 264, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HEX_MAP_WILD_COMBS: Picture = Picture { sheet: 265, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HEX_MAP_NURSERY: Picture = Picture { sheet: 266, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HEX_MAP_QUEENS_COURT: Picture = Picture { sheet: 267, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const HEX_HONEY: Picture = Picture { sheet: 268, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_ROSE: Picture = Picture { sheet: 269, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_VIOLET: Picture = Picture { sheet: 270, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_LEAF: Picture = Picture { sheet: 271, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_SKY: Picture = Picture { sheet: 272, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_CORAL: Picture = Picture { sheet: 273, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_BEE: Picture = Picture { sheet: 274, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 2, frames: 2 };
pub const HEX_SUNFLOWER: Picture = Picture { sheet: 275, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_KEEPER_CALM: Picture = Picture { sheet: 276, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_KEEPER_GLAD: Picture = Picture { sheet: 277, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_KEEPER_CROWNED: Picture = Picture { sheet: 278, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_KEEPER_CROSS: Picture = Picture { sheet: 279, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_KEEPER_WORRIED: Picture = Picture { sheet: 280, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_KEEPER_SAD: Picture = Picture { sheet: 281, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_WING: Picture = Picture { sheet: 282, left: 0, size: [64, 96], pitch: 72, frames_a_sheet: 1, frames: 1 };
pub const HEX_BLOSSOM: Picture = Picture { sheet: 283, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_POPPY: Picture = Picture { sheet: 284, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_MOONFLOWER: Picture = Picture { sheet: 285, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_LEAVES: Picture = Picture { sheet: 286, left: 0, size: [192, 192], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_POT: Picture = Picture { sheet: 287, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_DRIPS: Picture = Picture { sheet: 288, left: 0, size: [192, 84], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const HEX_MEADOW: Picture = Picture { sheet: 289, left: 0, size: [512, 144], pitch: 520, frames_a_sheet: 1, frames: 1 };
pub const HEX_WAX: Picture = Picture { sheet: 290, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_CRACKED_WAX: Picture = Picture { sheet: 291, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_THORN: Picture = Picture { sheet: 292, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_SLEEPER: Picture = Picture { sheet: 293, left: 0, size: [128, 144], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const HEX_JAR: Picture = Picture { sheet: 294, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const HEX_QUEEN: Picture = Picture { sheet: 295, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const HEX_CROWN: Picture = Picture { sheet: 296, left: 0, size: [72, 64], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const LOGO_WORDMARK: Picture = Picture { sheet: 297, left: 0, size: [840, 240], pitch: 848, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_DAISY: Picture = Picture { sheet: 298, left: 0, size: [96, 144], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_BUTTERCUP: Picture = Picture { sheet: 299, left: 0, size: [96, 144], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_COSMOS: Picture = Picture { sheet: 300, left: 0, size: [96, 144], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_POPPY: Picture = Picture { sheet: 301, left: 0, size: [96, 144], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_CORNFLOWER: Picture = Picture { sheet: 302, left: 0, size: [96, 144], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_DAISY_BLOOM: Picture = Picture { sheet: 303, left: 0, size: [88, 88], pitch: 96, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_COSMOS_BLOOM: Picture = Picture { sheet: 304, left: 0, size: [88, 88], pitch: 96, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_BUD: Picture = Picture { sheet: 305, left: 0, size: [88, 88], pitch: 96, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_AMBER_BUTTERFLY: Picture = Picture { sheet: 306, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_AZURE_BUTTERFLY: Picture = Picture { sheet: 307, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_SPRIG: Picture = Picture { sheet: 308, left: 0, size: [128, 128], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_BASKET: Picture = Picture { sheet: 309, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_RABBIT: Picture = Picture { sheet: 310, left: 0, size: [144, 176], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_RAINBOW: Picture = Picture { sheet: 311, left: 0, size: [768, 384], pitch: 776, frames_a_sheet: 1, frames: 1 };
pub const MEADOW_RAYS: Picture = Picture { sheet: 312, left: 0, size: [384, 384], pitch: 392, frames_a_sheet: 1, frames: 1 };
pub const MEDALS_BRONZE: Picture = Picture { sheet: 313, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const MEDALS_SILVER: Picture = Picture { sheet: 314, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const MEDALS_GOLD: Picture = Picture { sheet: 315, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const MEDALS_DIAMOND: Picture = Picture { sheet: 316, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const PROPS_CRYSTALS: Picture = Picture { sheet: 317, left: 0, size: [144, 144], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const PROPS_SPIRE: Picture = Picture { sheet: 318, left: 0, size: [112, 144], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_POOL: Picture = Picture { sheet: 319, left: 0, size: [192, 80], pitch: 200, frames_a_sheet: 1, frames: 1 };
pub const PROPS_MOSS: Picture = Picture { sheet: 320, left: 0, size: [112, 80], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_LANTERN: Picture = Picture { sheet: 321, left: 0, size: [64, 144], pitch: 72, frames_a_sheet: 1, frames: 1 };
pub const PROPS_CRATE: Picture = Picture { sheet: 322, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const PROPS_BARREL: Picture = Picture { sheet: 323, left: 0, size: [80, 96], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const PROPS_FOSSIL: Picture = Picture { sheet: 324, left: 0, size: [96, 88], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const PROPS_COG: Picture = Picture { sheet: 325, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const PROPS_MOTH: Picture = Picture { sheet: 326, left: 0, size: [88, 64], pitch: 96, frames_a_sheet: 1, frames: 1 };
pub const PROPS_OAK: Picture = Picture { sheet: 327, left: 0, size: [160, 176], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const PROPS_APPLE_TREE: Picture = Picture { sheet: 328, left: 0, size: [160, 176], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const PROPS_PINE: Picture = Picture { sheet: 329, left: 0, size: [112, 176], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_SNOWY_PINE: Picture = Picture { sheet: 330, left: 0, size: [112, 176], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_BUSH: Picture = Picture { sheet: 331, left: 0, size: [112, 80], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_STONE: Picture = Picture { sheet: 332, left: 0, size: [128, 88], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const PROPS_FENCE: Picture = Picture { sheet: 333, left: 0, size: [144, 80], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const PROPS_WALL: Picture = Picture { sheet: 334, left: 0, size: [144, 88], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const PROPS_BLOSSOM: Picture = Picture { sheet: 335, left: 0, size: [160, 176], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const PROPS_LIME: Picture = Picture { sheet: 336, left: 0, size: [160, 176], pitch: 168, frames_a_sheet: 1, frames: 1 };
pub const PROPS_SKEP: Picture = Picture { sheet: 337, left: 0, size: [96, 112], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const PROPS_BRAMBLE: Picture = Picture { sheet: 338, left: 0, size: [112, 88], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_CANDLES: Picture = Picture { sheet: 339, left: 0, size: [88, 112], pitch: 96, frames_a_sheet: 1, frames: 1 };
pub const PROPS_SUNFLOWER: Picture = Picture { sheet: 340, left: 0, size: [80, 144], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const PROPS_LAVENDER: Picture = Picture { sheet: 341, left: 0, size: [96, 96], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const PROPS_TOPIARY: Picture = Picture { sheet: 342, left: 0, size: [80, 144], pitch: 88, frames_a_sheet: 1, frames: 1 };
pub const PROPS_ACACIA: Picture = Picture { sheet: 343, left: 0, size: [208, 176], pitch: 216, frames_a_sheet: 1, frames: 1 };
pub const PROPS_BAOBAB: Picture = Picture { sheet: 344, left: 0, size: [144, 176], pitch: 152, frames_a_sheet: 1, frames: 1 };
pub const PROPS_BOULDER: Picture = Picture { sheet: 345, left: 0, size: [128, 88], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const PROPS_GRASS: Picture = Picture { sheet: 346, left: 0, size: [96, 104], pitch: 104, frames_a_sheet: 1, frames: 1 };
pub const PROPS_THICKET: Picture = Picture { sheet: 347, left: 0, size: [112, 80], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_NIGHT_PINE: Picture = Picture { sheet: 348, left: 0, size: [112, 176], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_NIGHT_BUSH: Picture = Picture { sheet: 349, left: 0, size: [112, 80], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const PROPS_NIGHT_ROCK: Picture = Picture { sheet: 350, left: 0, size: [128, 88], pitch: 136, frames_a_sheet: 1, frames: 1 };
pub const PROPS_LAMP: Picture = Picture { sheet: 351, left: 0, size: [64, 144], pitch: 72, frames_a_sheet: 1, frames: 1 };
pub const PROPS_FALLEN_STAR: Picture = Picture { sheet: 352, left: 0, size: [88, 88], pitch: 96, frames_a_sheet: 1, frames: 1 };
pub const TILE_FRONT: Picture = Picture { sheet: 353, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TILE_BACK: Picture = Picture { sheet: 354, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_GARDEN_GATE: Picture = Picture { sheet: 355, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_FROSTY_MORNING: Picture = Picture { sheet: 356, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_MARKET_DAY: Picture = Picture { sheet: 357, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_IVY_WALL: Picture = Picture { sheet: 358, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_MISTY_WOOD: Picture = Picture { sheet: 359, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_WILDFLOWERS: Picture = Picture { sheet: 360, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_LOCKED_SHED: Picture = Picture { sheet: 361, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAP_HILLTOP: Picture = Picture { sheet: 362, left: 0, size: [256, 224], pitch: 264, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_ICE_1: Picture = Picture { sheet: 363, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_ICE_2: Picture = Picture { sheet: 364, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_ICE_3: Picture = Picture { sheet: 365, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_CHAIN: Picture = Picture { sheet: 366, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_FACE_DOWN: Picture = Picture { sheet: 367, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_CLOUD: Picture = Picture { sheet: 368, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_BARS: Picture = Picture { sheet: 369, left: 0, size: [136, 152], pitch: 144, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_WILD: Picture = Picture { sheet: 370, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_LINK: Picture = Picture { sheet: 371, left: 0, size: [72, 36], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_ROUND_LOCK: Picture = Picture { sheet: 372, left: 0, size: [72, 92], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_SQUARE_LOCK: Picture = Picture { sheet: 373, left: 0, size: [72, 92], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_HEART_LOCK: Picture = Picture { sheet: 374, left: 0, size: [72, 92], pitch: 80, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_ROUND_KEY: Picture = Picture { sheet: 375, left: 0, size: [112, 56], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_SQUARE_KEY: Picture = Picture { sheet: 376, left: 0, size: [112, 56], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_HEART_KEY: Picture = Picture { sheet: 377, left: 0, size: [112, 56], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MARKS_AWNING: Picture = Picture { sheet: 378, left: 0, size: [224, 34], pitch: 232, frames_a_sheet: 1, frames: 1 };
pub const TRIO_STRAWBERRY: Picture = Picture { sheet: 379, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_CARROT: Picture = Picture { sheet: 380, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_LEMON: Picture = Picture { sheet: 381, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_CLOVER: Picture = Picture { sheet: 382, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_GRAPES: Picture = Picture { sheet: 383, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_BUTTERFLY: Picture = Picture { sheet: 384, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MUSHROOM: Picture = Picture { sheet: 385, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_ACORN: Picture = Picture { sheet: 386, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_LADYBIRD: Picture = Picture { sheet: 387, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_BEE: Picture = Picture { sheet: 388, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_CHERRIES: Picture = Picture { sheet: 389, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_PEAR: Picture = Picture { sheet: 390, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_MAPLE: Picture = Picture { sheet: 391, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_SNAIL: Picture = Picture { sheet: 392, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_TULIP: Picture = Picture { sheet: 393, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_WATERMELON: Picture = Picture { sheet: 394, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_FEATHER: Picture = Picture { sheet: 395, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_CORN: Picture = Picture { sheet: 396, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_AUBERGINE: Picture = Picture { sheet: 397, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const TRIO_DAISY: Picture = Picture { sheet: 398, left: 0, size: [112, 112], pitch: 120, frames_a_sheet: 1, frames: 1 };
pub const CAVE_ROOF: Shape = Shape { sheet: 399, size: [512, 96] };
pub const CAVE_FLOOR: Shape = Shape { sheet: 400, size: [512, 80] };
pub const CAVE_PILLAR: Shape = Shape { sheet: 401, size: [128, 256] };
pub const CAVE_CLUSTER: Shape = Shape { sheet: 402, size: [192, 192] };
pub const CAVE_SHARD: Shape = Shape { sheet: 403, size: [32, 32] };
pub const HONEYCOMB_CELL: Shape = Shape { sheet: 404, size: [128, 144] };
pub const HONEYCOMB_RING: Shape = Shape { sheet: 405, size: [128, 144] };
pub const HONEYCOMB_DRIP: Shape = Shape { sheet: 406, size: [256, 96] };
pub const ICONS_PLAY: Shape = Shape { sheet: 407, size: [64, 64] };
pub const ICONS_PAUSE: Shape = Shape { sheet: 408, size: [64, 64] };
pub const ICONS_HOME: Shape = Shape { sheet: 409, size: [64, 64] };
pub const ICONS_BACK: Shape = Shape { sheet: 410, size: [64, 64] };
pub const ICONS_NEXT: Shape = Shape { sheet: 411, size: [64, 64] };
pub const ICONS_CLOSE: Shape = Shape { sheet: 412, size: [64, 64] };
pub const ICONS_CHECK: Shape = Shape { sheet: 413, size: [64, 64] };
pub const ICONS_RESTART: Shape = Shape { sheet: 414, size: [64, 64] };
pub const ICONS_UNDO: Shape = Shape { sheet: 415, size: [64, 64] };
pub const ICONS_REDO: Shape = Shape { sheet: 416, size: [64, 64] };
pub const ICONS_SETTINGS: Shape = Shape { sheet: 417, size: [64, 64] };
pub const ICONS_SHARE: Shape = Shape { sheet: 418, size: [64, 64] };
pub const ICONS_PASTE: Shape = Shape { sheet: 419, size: [64, 64] };
pub const ICONS_FLAME: Shape = Shape { sheet: 420, size: [64, 64] };
pub const ICONS_TROPHY: Shape = Shape { sheet: 421, size: [64, 64] };
pub const ICONS_CROWN: Shape = Shape { sheet: 422, size: [64, 64] };
pub const ICONS_WATCH: Shape = Shape { sheet: 423, size: [64, 64] };
pub const ICONS_STEP_FORWARD: Shape = Shape { sheet: 424, size: [64, 64] };
pub const ICONS_STEP_BACK: Shape = Shape { sheet: 425, size: [64, 64] };
pub const ICONS_HAND: Shape = Shape { sheet: 426, size: [64, 64] };
pub const ICONS_BOLT: Shape = Shape { sheet: 427, size: [64, 64] };
pub const ICONS_WARNING: Shape = Shape { sheet: 428, size: [64, 64] };
pub const ICONS_SNOWFLAKE: Shape = Shape { sheet: 429, size: [64, 64] };
pub const ICONS_STAR: Shape = Shape { sheet: 430, size: [64, 64] };
pub const ICONS_SPARKLE: Shape = Shape { sheet: 431, size: [64, 64] };
pub const ICONS_LEAF: Shape = Shape { sheet: 432, size: [64, 64] };
pub const ICONS_IMPORT: Shape = Shape { sheet: 433, size: [64, 64] };
pub const ICONS_EXPORT: Shape = Shape { sheet: 434, size: [64, 64] };
pub const ICONS_PLUS: Shape = Shape { sheet: 435, size: [64, 64] };
pub const ICONS_MORE: Shape = Shape { sheet: 436, size: [64, 64] };
pub const ICONS_CLAW: Shape = Shape { sheet: 437, size: [64, 64] };
pub const ICONS_PUFF: Shape = Shape { sheet: 438, size: [64, 64] };
pub const ICONS_FLAG: Shape = Shape { sheet: 439, size: [64, 64] };
pub const ICONS_BULB: Shape = Shape { sheet: 440, size: [64, 64] };
pub const ICONS_CHART: Shape = Shape { sheet: 441, size: [64, 64] };
pub const ICONS_CALENDAR: Shape = Shape { sheet: 442, size: [64, 64] };
pub const ICONS_HELP: Shape = Shape { sheet: 443, size: [64, 64] };
pub const ICONS_KEYS: Shape = Shape { sheet: 444, size: [64, 64] };
pub const ICONS_CLOCK: Shape = Shape { sheet: 445, size: [64, 64] };
pub const ICONS_SPADE: Shape = Shape { sheet: 446, size: [64, 64] };
pub const ICONS_PEAK: Shape = Shape { sheet: 447, size: [64, 64] };
pub const ICONS_PICTURE: Shape = Shape { sheet: 448, size: [64, 64] };
pub const ICONS_QR_CODE: Shape = Shape { sheet: 449, size: [64, 64] };
pub const ICONS_GHOST: Shape = Shape { sheet: 450, size: [64, 64] };
pub const ICONS_LOCK: Shape = Shape { sheet: 451, size: [64, 64] };
pub const ICONS_MEDAL: Shape = Shape { sheet: 452, size: [64, 64] };
pub const ICONS_GLOBE: Shape = Shape { sheet: 453, size: [64, 64] };
pub const ICONS_MOON: Shape = Shape { sheet: 454, size: [64, 64] };
pub const SCENERY_RIDGE_A: Shape = Shape { sheet: 455, size: [512, 64] };
pub const SCENERY_RIDGE_B: Shape = Shape { sheet: 456, size: [512, 64] };
pub const SCENERY_TREELINE: Shape = Shape { sheet: 457, size: [512, 64] };
pub const SCENERY_GRASS_BAND: Shape = Shape { sheet: 458, size: [512, 64] };
pub const SCENERY_MOUNTAIN: Shape = Shape { sheet: 459, size: [384, 128] };
pub const SCENERY_MOUNTAIN_SHADE: Shape = Shape { sheet: 460, size: [384, 128] };
pub const SCENERY_MOUNTAIN_CAP: Shape = Shape { sheet: 461, size: [384, 128] };
pub const SCENERY_ACACIA_TRUNK: Shape = Shape { sheet: 462, size: [320, 256] };
pub const SCENERY_ACACIA_CROWN: Shape = Shape { sheet: 463, size: [320, 256] };
pub const SCENERY_ACACIA_LIGHT: Shape = Shape { sheet: 464, size: [320, 256] };
pub const SCENERY_GIRAFFE: Shape = Shape { sheet: 465, size: [96, 160] };
pub const SCENERY_BAOBAB_TRUNK: Shape = Shape { sheet: 466, size: [224, 256] };
pub const SCENERY_BAOBAB_CROWN: Shape = Shape { sheet: 467, size: [224, 256] };
pub const SCENERY_BAOBAB_LIGHT: Shape = Shape { sheet: 468, size: [224, 256] };
pub const SCENERY_REEDS: Shape = Shape { sheet: 469, size: [96, 160] };
pub const SCENERY_TUFT_A: Shape = Shape { sheet: 470, size: [96, 96] };
pub const SCENERY_TUFT_B: Shape = Shape { sheet: 471, size: [96, 96] };
pub const SCENERY_FLOWER: Shape = Shape { sheet: 472, size: [48, 48] };
pub const SCENERY_BIRD: Shape = Shape { sheet: 473, size: [48, 24] };
pub const SCENERY_BUSH: Shape = Shape { sheet: 474, size: [128, 64] };
pub const SCENERY_BUSH_LIGHT: Shape = Shape { sheet: 475, size: [128, 64] };
pub const SCENERY_ROCK: Shape = Shape { sheet: 476, size: [128, 80] };
pub const SCENERY_ROCK_LIGHT: Shape = Shape { sheet: 477, size: [128, 80] };
pub const SCENERY_CLOUD_A: Shape = Shape { sheet: 478, size: [256, 80] };
pub const SCENERY_CLOUD_B: Shape = Shape { sheet: 479, size: [256, 80] };
pub const TRIO_ICONS_LIFT: Shape = Shape { sheet: 480, size: [64, 64] };
pub const TRIO_ICONS_SHUFFLE: Shape = Shape { sheet: 481, size: [64, 64] };

pub static SHEETS: &[Sheet] = &[
    Sheet { pack: "blocks", file: "baked/blocks/blocks-map-first-stars.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-map-moonrise.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-map-comet-trail.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-map-deep-dig.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-map-meteor-shower.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-map-observatory.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-chick.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-deer.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-mole.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-zebra.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-buffalo.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-ostrich.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-bear.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-elephant.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-lion.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-owl.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-guest.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-eye.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-pupil.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-glad-eye.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-shut-eye.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-sad-eye.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-smile.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-grin.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-gasp.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-wobble.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-laugh.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-frown.png" },
    Sheet { pack: "blocks", file: "baked/blocks/faces-drop.png" },
    Sheet { pack: "home", file: "baked/home/blocks-i.png" },
    Sheet { pack: "home", file: "baked/home/blocks-j.png" },
    Sheet { pack: "home", file: "baked/home/blocks-l.png" },
    Sheet { pack: "home", file: "baked/home/blocks-o.png" },
    Sheet { pack: "home", file: "baked/home/blocks-s.png" },
    Sheet { pack: "home", file: "baked/home/blocks-t.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-z.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-g.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-shift.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-lower.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-drop.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-turn.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-half-turn.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-hold.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-swirl.png" },
    Sheet { pack: "blocks", file: "baked/blocks/blocks-rays.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-first-light.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-frozen-lake.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-old-mine.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-rockfall.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-moth-garden.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-storeroom.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-narrows.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-fossil-beds.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-glacier.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-mossy-hollow.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-brassworks.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-map-moon-gates.png" },
    Sheet { pack: "home", file: "baked/home/gems-a.png" },
    Sheet { pack: "home", file: "baked/home/gems-b.png" },
    Sheet { pack: "home", file: "baked/home/gems-c.png" },
    Sheet { pack: "home", file: "baked/home/gems-d.png" },
    Sheet { pack: "home", file: "baked/home/gems-e.png" },
    Sheet { pack: "home", file: "baked/home/gems-f.png" },
    Sheet { pack: "home", file: "baked/home/gems-g.png" },
    Sheet { pack: "home", file: "baked/home/gems-prism.png" },
    Sheet { pack: "home", file: "baked/home/gems-blaster.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-bomb.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-fuse.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-stone.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-ice-1.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-ice-2.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-pop.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-burst.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-ray.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-crystal.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-crystal-light.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-rock.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-facets.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-flare.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-toadstool.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-geode.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-chain.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-crate-1.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-crate-2.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-crate-3.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-moss.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-fossil.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-moth.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-link.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-plank.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-exit.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-portal.png" },
    Sheet { pack: "gems", file: "baked/gems/gems-dispenser.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-zebra.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-elephant.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-deer.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-giraffe.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-ostrich.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-lion.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-bear.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-fox.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-rabbit.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-hedgehog.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-squirrel.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-owl.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-tortoise.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-snail.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-sheep.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-peacock.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-ducks.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-swan.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-flamingo.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-frog.png" },
    Sheet { pack: "growth", file: "baked/growth/animals-butterflies.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-apple-tree.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-blossom-tree.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-maple.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-treehouse.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-cottage.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-toadstools.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-tulips.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-sunflowers.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-lavender.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-crystals.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-lantern.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-birdhouse.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-boat.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-bench.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-well.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-fountain.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-balloon.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-kite.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-rainbow.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-pond.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-parasol.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-palm.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-snowman.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-pumpkin.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-paper-lantern.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-snowy-fir.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-tent.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-observatory.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-cave.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-mushroom-house.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-beehive.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-windmill.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-rose-arch.png" },
    Sheet { pack: "growth", file: "baked/growth/garden-stall.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-critter-i.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-critter-j.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-critter-l.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-critter-o.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-critter-s.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-critter-t.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-critter-z.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-quilt-i.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-quilt-j.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-quilt-l.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-quilt-o.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-quilt-s.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-quilt-t.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-quilt-z.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-fruit-a.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-fruit-b.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-fruit-c.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-fruit-d.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-fruit-e.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-fruit-f.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-fruit-g.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-sea-a.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-sea-b.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-sea-c.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-sea-d.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-sea-e.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-sea-f.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-sea-g.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-biscuit-honey.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-biscuit-rose.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-biscuit-violet.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-biscuit-leaf.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-biscuit-sky.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-biscuit-coral.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-glass-honey.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-glass-rose.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-glass-violet.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-glass-leaf.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-glass-sky.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-glass-coral.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-tile-wood.png" },
    Sheet { pack: "growth", file: "baked/growth/sets-tile-china.png" },
    Sheet { pack: "herd", file: "baked/herd/bear-long.png" },
    Sheet { pack: "herd", file: "baked/herd/bear-short.png" },
    Sheet { pack: "herd", file: "baked/herd/bear-run.0.png" },
    Sheet { pack: "herd", file: "baked/herd/bear-run.1.png" },
    Sheet { pack: "herd", file: "baked/herd/bear-run.2.png" },
    Sheet { pack: "herd", file: "baked/herd/bear-run.3.png" },
    Sheet { pack: "herd", file: "baked/herd/bear-star.png" },
    Sheet { pack: "herd", file: "baked/herd/buffalo-long.png" },
    Sheet { pack: "herd", file: "baked/herd/buffalo-short.png" },
    Sheet { pack: "herd", file: "baked/herd/buffalo-run.0.png" },
    Sheet { pack: "herd", file: "baked/herd/buffalo-run.1.png" },
    Sheet { pack: "herd", file: "baked/herd/buffalo-run.2.png" },
    Sheet { pack: "herd", file: "baked/herd/buffalo-run.3.png" },
    Sheet { pack: "home", file: "baked/home/deer-long.png" },
    Sheet { pack: "herd", file: "baked/herd/deer-short.png" },
    Sheet { pack: "herd", file: "baked/herd/deer-run.0.png" },
    Sheet { pack: "herd", file: "baked/herd/deer-run.1.png" },
    Sheet { pack: "herd", file: "baked/herd/deer-run.2.png" },
    Sheet { pack: "herd", file: "baked/herd/deer-run.3.png" },
    Sheet { pack: "herd", file: "baked/herd/deer-star.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-lantern.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-lantern-lit.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-badge.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-lasso.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-tether.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-crocodile.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-crocodile-jaws.png" },
    Sheet { pack: "herd", file: "baked/herd/drive-lily.png" },
    Sheet { pack: "herd", file: "baked/herd/egg-short.png" },
    Sheet { pack: "home", file: "baked/home/elephant-long.png" },
    Sheet { pack: "herd", file: "baked/herd/elephant-short.png" },
    Sheet { pack: "herd", file: "baked/herd/elephant-run.0.png" },
    Sheet { pack: "herd", file: "baked/herd/elephant-run.1.png" },
    Sheet { pack: "herd", file: "baked/herd/elephant-run.2.png" },
    Sheet { pack: "herd", file: "baked/herd/elephant-run.3.png" },
    Sheet { pack: "herd", file: "baked/herd/elephant-star.png" },
    Sheet { pack: "herd", file: "baked/herd/herd-map-waterhole.png" },
    Sheet { pack: "herd", file: "baked/herd/herd-map-rising-plain.png" },
    Sheet { pack: "herd", file: "baked/herd/herd-map-long-grass.png" },
    Sheet { pack: "herd", file: "baked/herd/herd-map-round-up.png" },
    Sheet { pack: "herd", file: "baked/herd/herd-map-buffalo-ridge.png" },
    Sheet { pack: "herd", file: "baked/herd/herd-map-great-crossing.png" },
    Sheet { pack: "home", file: "baked/home/lion-long.png" },
    Sheet { pack: "herd", file: "baked/herd/lion-short.png" },
    Sheet { pack: "herd", file: "baked/herd/lion-run.0.png" },
    Sheet { pack: "herd", file: "baked/herd/lion-run.1.png" },
    Sheet { pack: "herd", file: "baked/herd/lion-run.2.png" },
    Sheet { pack: "herd", file: "baked/herd/lion-run.3.png" },
    Sheet { pack: "herd", file: "baked/herd/lion-star.png" },
    Sheet { pack: "herd", file: "baked/herd/ostrich-long.png" },
    Sheet { pack: "home", file: "baked/home/ostrich-short.png" },
    Sheet { pack: "herd", file: "baked/herd/ostrich-run.0.png" },
    Sheet { pack: "herd", file: "baked/herd/ostrich-run.1.png" },
    Sheet { pack: "herd", file: "baked/herd/ostrich-run.2.png" },
    Sheet { pack: "herd", file: "baked/herd/ostrich-run.3.png" },
    Sheet { pack: "herd", file: "baked/herd/ostrich-star.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-rays.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-lashing.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-rope.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-torch.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-ice.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-hay.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-pennant.png" },
    Sheet { pack: "herd", file: "baked/herd/pen-pond.png" },
    Sheet { pack: "home", file: "baked/home/zebra-long.png" },
    Sheet { pack: "herd", file: "baked/herd/zebra-short.png" },
    Sheet { pack: "herd", file: "baked/herd/zebra-run.0.png" },
    Sheet { pack: "herd", file: "baked/herd/zebra-run.1.png" },
    Sheet { pack: "herd", file: "baked/herd/zebra-run.2.png" },
    Sheet { pack: "herd", file: "baked/herd/zebra-run.3.png" },
    Sheet { pack: "herd", file: "baked/herd/zebra-star.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-map-first-comb.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-map-honey-flow.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-map-thorn-hedge.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-map-wax-works.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-map-wild-combs.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-map-nursery.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-map-queens-court.png" },
    Sheet { pack: "home", file: "baked/home/hex-honey.png" },
    Sheet { pack: "home", file: "baked/home/hex-rose.png" },
    Sheet { pack: "home", file: "baked/home/hex-violet.png" },
    Sheet { pack: "home", file: "baked/home/hex-leaf.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-sky.png" },
    Sheet { pack: "home", file: "baked/home/hex-coral.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-bee.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-sunflower.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-keeper-calm.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-keeper-glad.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-keeper-crowned.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-keeper-cross.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-keeper-worried.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-keeper-sad.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-wing.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-blossom.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-poppy.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-moonflower.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-leaves.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-pot.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-drips.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-meadow.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-wax.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-cracked-wax.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-thorn.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-sleeper.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-jar.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-queen.png" },
    Sheet { pack: "hex", file: "baked/hex/hex-crown.png" },
    Sheet { pack: "home", file: "baked/home/logo-wordmark.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-daisy.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-buttercup.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-cosmos.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-poppy.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-cornflower.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-daisy-bloom.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-cosmos-bloom.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-bud.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-amber-butterfly.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-azure-butterfly.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-sprig.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-basket.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-rabbit.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-rainbow.png" },
    Sheet { pack: "trio", file: "baked/trio/meadow-rays.png" },
    Sheet { pack: "home", file: "baked/home/medals-bronze.png" },
    Sheet { pack: "home", file: "baked/home/medals-silver.png" },
    Sheet { pack: "home", file: "baked/home/medals-gold.png" },
    Sheet { pack: "home", file: "baked/home/medals-diamond.png" },
    Sheet { pack: "gems", file: "baked/gems/props-crystals.png" },
    Sheet { pack: "gems", file: "baked/gems/props-spire.png" },
    Sheet { pack: "gems", file: "baked/gems/props-pool.png" },
    Sheet { pack: "gems", file: "baked/gems/props-moss.png" },
    Sheet { pack: "gems", file: "baked/gems/props-lantern.png" },
    Sheet { pack: "gems", file: "baked/gems/props-crate.png" },
    Sheet { pack: "gems", file: "baked/gems/props-barrel.png" },
    Sheet { pack: "gems", file: "baked/gems/props-fossil.png" },
    Sheet { pack: "gems", file: "baked/gems/props-cog.png" },
    Sheet { pack: "gems", file: "baked/gems/props-moth.png" },
    Sheet { pack: "trio", file: "baked/trio/props-oak.png" },
    Sheet { pack: "trio", file: "baked/trio/props-apple-tree.png" },
    Sheet { pack: "trio", file: "baked/trio/props-pine.png" },
    Sheet { pack: "trio", file: "baked/trio/props-snowy-pine.png" },
    Sheet { pack: "trio", file: "baked/trio/props-bush.png" },
    Sheet { pack: "trio", file: "baked/trio/props-stone.png" },
    Sheet { pack: "trio", file: "baked/trio/props-fence.png" },
    Sheet { pack: "trio", file: "baked/trio/props-wall.png" },
    Sheet { pack: "hex", file: "baked/hex/props-blossom.png" },
    Sheet { pack: "hex", file: "baked/hex/props-lime.png" },
    Sheet { pack: "hex", file: "baked/hex/props-skep.png" },
    Sheet { pack: "hex", file: "baked/hex/props-bramble.png" },
    Sheet { pack: "hex", file: "baked/hex/props-candles.png" },
    Sheet { pack: "hex", file: "baked/hex/props-sunflower.png" },
    Sheet { pack: "hex", file: "baked/hex/props-lavender.png" },
    Sheet { pack: "hex", file: "baked/hex/props-topiary.png" },
    Sheet { pack: "herd", file: "baked/herd/props-acacia.png" },
    Sheet { pack: "herd", file: "baked/herd/props-baobab.png" },
    Sheet { pack: "herd", file: "baked/herd/props-boulder.png" },
    Sheet { pack: "herd", file: "baked/herd/props-grass.png" },
    Sheet { pack: "herd", file: "baked/herd/props-thicket.png" },
    Sheet { pack: "blocks", file: "baked/blocks/props-night-pine.png" },
    Sheet { pack: "blocks", file: "baked/blocks/props-night-bush.png" },
    Sheet { pack: "blocks", file: "baked/blocks/props-night-rock.png" },
    Sheet { pack: "blocks", file: "baked/blocks/props-lamp.png" },
    Sheet { pack: "blocks", file: "baked/blocks/props-fallen-star.png" },
    Sheet { pack: "home", file: "baked/home/tile-front.png" },
    Sheet { pack: "trio", file: "baked/trio/tile-back.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-garden-gate.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-frosty-morning.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-market-day.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-ivy-wall.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-misty-wood.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-wildflowers.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-locked-shed.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-map-hilltop.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-ice-1.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-ice-2.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-ice-3.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-chain.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-face-down.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-cloud.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-bars.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-wild.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-link.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-round-lock.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-square-lock.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-heart-lock.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-round-key.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-square-key.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-heart-key.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-marks-awning.png" },
    Sheet { pack: "home", file: "baked/home/trio-strawberry.png" },
    Sheet { pack: "home", file: "baked/home/trio-carrot.png" },
    Sheet { pack: "home", file: "baked/home/trio-lemon.png" },
    Sheet { pack: "home", file: "baked/home/trio-clover.png" },
    Sheet { pack: "home", file: "baked/home/trio-grapes.png" },
    Sheet { pack: "home", file: "baked/home/trio-butterfly.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-mushroom.png" },
    Sheet { pack: "home", file: "baked/home/trio-acorn.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-ladybird.png" },
    Sheet { pack: "home", file: "baked/home/trio-bee.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-cherries.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-pear.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-maple.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-snail.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-tulip.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-watermelon.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-feather.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-corn.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-aubergine.png" },
    Sheet { pack: "trio", file: "baked/trio/trio-daisy.png" },
    Sheet { pack: "home", file: "baked/home/cave-roof.png" },
    Sheet { pack: "home", file: "baked/home/cave-floor.png" },
    Sheet { pack: "home", file: "baked/home/cave-pillar.png" },
    Sheet { pack: "home", file: "baked/home/cave-cluster.png" },
    Sheet { pack: "home", file: "baked/home/cave-shard.png" },
    Sheet { pack: "home", file: "baked/home/honeycomb-cell.png" },
    Sheet { pack: "home", file: "baked/home/honeycomb-ring.png" },
    Sheet { pack: "home", file: "baked/home/honeycomb-drip.png" },
    Sheet { pack: "home", file: "baked/home/icons-play.png" },
    Sheet { pack: "home", file: "baked/home/icons-pause.png" },
    Sheet { pack: "home", file: "baked/home/icons-home.png" },
    Sheet { pack: "home", file: "baked/home/icons-back.png" },
    Sheet { pack: "home", file: "baked/home/icons-next.png" },
    Sheet { pack: "home", file: "baked/home/icons-close.png" },
    Sheet { pack: "home", file: "baked/home/icons-check.png" },
    Sheet { pack: "home", file: "baked/home/icons-restart.png" },
    Sheet { pack: "home", file: "baked/home/icons-undo.png" },
    Sheet { pack: "home", file: "baked/home/icons-redo.png" },
    Sheet { pack: "home", file: "baked/home/icons-settings.png" },
    Sheet { pack: "home", file: "baked/home/icons-share.png" },
    Sheet { pack: "home", file: "baked/home/icons-paste.png" },
    Sheet { pack: "home", file: "baked/home/icons-flame.png" },
    Sheet { pack: "home", file: "baked/home/icons-trophy.png" },
    Sheet { pack: "home", file: "baked/home/icons-crown.png" },
    Sheet { pack: "home", file: "baked/home/icons-watch.png" },
    Sheet { pack: "home", file: "baked/home/icons-step-forward.png" },
    Sheet { pack: "home", file: "baked/home/icons-step-back.png" },
    Sheet { pack: "home", file: "baked/home/icons-hand.png" },
    Sheet { pack: "home", file: "baked/home/icons-bolt.png" },
    Sheet { pack: "home", file: "baked/home/icons-warning.png" },
    Sheet { pack: "home", file: "baked/home/icons-snowflake.png" },
    Sheet { pack: "home", file: "baked/home/icons-star.png" },
    Sheet { pack: "home", file: "baked/home/icons-sparkle.png" },
    Sheet { pack: "home", file: "baked/home/icons-leaf.png" },
    Sheet { pack: "home", file: "baked/home/icons-import.png" },
    Sheet { pack: "home", file: "baked/home/icons-export.png" },
    Sheet { pack: "home", file: "baked/home/icons-plus.png" },
    Sheet { pack: "home", file: "baked/home/icons-more.png" },
    Sheet { pack: "home", file: "baked/home/icons-claw.png" },
    Sheet { pack: "home", file: "baked/home/icons-puff.png" },
    Sheet { pack: "home", file: "baked/home/icons-flag.png" },
    Sheet { pack: "home", file: "baked/home/icons-bulb.png" },
    Sheet { pack: "home", file: "baked/home/icons-chart.png" },
    Sheet { pack: "home", file: "baked/home/icons-calendar.png" },
    Sheet { pack: "home", file: "baked/home/icons-help.png" },
    Sheet { pack: "home", file: "baked/home/icons-keys.png" },
    Sheet { pack: "home", file: "baked/home/icons-clock.png" },
    Sheet { pack: "home", file: "baked/home/icons-spade.png" },
    Sheet { pack: "home", file: "baked/home/icons-peak.png" },
    Sheet { pack: "home", file: "baked/home/icons-picture.png" },
    Sheet { pack: "home", file: "baked/home/icons-qr-code.png" },
    Sheet { pack: "home", file: "baked/home/icons-ghost.png" },
    Sheet { pack: "home", file: "baked/home/icons-lock.png" },
    Sheet { pack: "home", file: "baked/home/icons-medal.png" },
    Sheet { pack: "home", file: "baked/home/icons-globe.png" },
    Sheet { pack: "home", file: "baked/home/icons-moon.png" },
    Sheet { pack: "home", file: "baked/home/scenery-ridge-a.png" },
    Sheet { pack: "home", file: "baked/home/scenery-ridge-b.png" },
    Sheet { pack: "home", file: "baked/home/scenery-treeline.png" },
    Sheet { pack: "home", file: "baked/home/scenery-grass-band.png" },
    Sheet { pack: "home", file: "baked/home/scenery-mountain.png" },
    Sheet { pack: "home", file: "baked/home/scenery-mountain-shade.png" },
    Sheet { pack: "home", file: "baked/home/scenery-mountain-cap.png" },
    Sheet { pack: "home", file: "baked/home/scenery-acacia-trunk.png" },
    Sheet { pack: "home", file: "baked/home/scenery-acacia-crown.png" },
    Sheet { pack: "home", file: "baked/home/scenery-acacia-light.png" },
    Sheet { pack: "home", file: "baked/home/scenery-giraffe.png" },
    Sheet { pack: "home", file: "baked/home/scenery-baobab-trunk.png" },
    Sheet { pack: "home", file: "baked/home/scenery-baobab-crown.png" },
    Sheet { pack: "home", file: "baked/home/scenery-baobab-light.png" },
    Sheet { pack: "home", file: "baked/home/scenery-reeds.png" },
    Sheet { pack: "home", file: "baked/home/scenery-tuft-a.png" },
    Sheet { pack: "home", file: "baked/home/scenery-tuft-b.png" },
    Sheet { pack: "home", file: "baked/home/scenery-flower.png" },
    Sheet { pack: "home", file: "baked/home/scenery-bird.png" },
    Sheet { pack: "home", file: "baked/home/scenery-bush.png" },
    Sheet { pack: "home", file: "baked/home/scenery-bush-light.png" },
    Sheet { pack: "home", file: "baked/home/scenery-rock.png" },
    Sheet { pack: "home", file: "baked/home/scenery-rock-light.png" },
    Sheet { pack: "home", file: "baked/home/scenery-cloud-a.png" },
    Sheet { pack: "home", file: "baked/home/scenery-cloud-b.png" },
    Sheet { pack: "home", file: "baked/home/trio-icons-lift.png" },
    Sheet { pack: "home", file: "baked/home/trio-icons-shuffle.png" },
];
