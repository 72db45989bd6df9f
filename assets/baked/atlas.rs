// Written by `cargo xtask assets` from assets/art. Do not edit.

pub const BLOCKS_MAP_FIRST_STARS: Picture = Picture { page: 2, at: [1728, 896], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const BLOCKS_MAP_MOONRISE: Picture = Picture { page: 2, at: [1728, 1184], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const BLOCKS_MAP_COMET_TRAIL: Picture = Picture { page: 2, at: [0, 1472], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const BLOCKS_MAP_DEEP_DIG: Picture = Picture { page: 2, at: [264, 1472], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const BLOCKS_MAP_METEOR_SHOWER: Picture = Picture { page: 2, at: [528, 1472], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const BLOCKS_MAP_OBSERVATORY: Picture = Picture { page: 2, at: [792, 1472], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const FACES_CHICK: Picture = Picture { page: 3, at: [1624, 928], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_DEER: Picture = Picture { page: 3, at: [1808, 928], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_MOLE: Picture = Picture { page: 3, at: [0, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_ZEBRA: Picture = Picture { page: 3, at: [184, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_BUFFALO: Picture = Picture { page: 3, at: [368, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_OSTRICH: Picture = Picture { page: 3, at: [552, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_BEAR: Picture = Picture { page: 3, at: [736, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_ELEPHANT: Picture = Picture { page: 3, at: [920, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_LION: Picture = Picture { page: 3, at: [1104, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_OWL: Picture = Picture { page: 3, at: [1288, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_GUEST: Picture = Picture { page: 3, at: [1472, 1128], size: [176, 176], pitch: [184, 184], columns: 1, frames: 1 };
pub const FACES_EYE: Picture = Picture { page: 1, at: [1992, 0], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_PUPIL: Picture = Picture { page: 2, at: [1992, 608], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_GLAD_EYE: Picture = Picture { page: 2, at: [1992, 896], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_SHUT_EYE: Picture = Picture { page: 2, at: [1992, 1184], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_SAD_EYE: Picture = Picture { page: 3, at: [1992, 928], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_SMILE: Picture = Picture { page: 3, at: [1992, 1128], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_GRIN: Picture = Picture { page: 3, at: [1904, 1952], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_GASP: Picture = Picture { page: 3, at: [1960, 1952], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_WOBBLE: Picture = Picture { page: 4, at: [0, 272], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_LAUGH: Picture = Picture { page: 4, at: [56, 272], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_FROWN: Picture = Picture { page: 4, at: [112, 272], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const FACES_DROP: Picture = Picture { page: 4, at: [168, 272], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const BLOCKS_I: Picture = Picture { page: 0, at: [904, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_J: Picture = Picture { page: 0, at: [992, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_L: Picture = Picture { page: 0, at: [1080, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_O: Picture = Picture { page: 0, at: [1168, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_S: Picture = Picture { page: 0, at: [1256, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_T: Picture = Picture { page: 0, at: [1344, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_Z: Picture = Picture { page: 0, at: [1448, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_G: Picture = Picture { page: 0, at: [1536, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_SHIFT: Picture = Picture { page: 4, at: [1856, 152], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const BLOCKS_LOWER: Picture = Picture { page: 2, at: [0, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const BLOCKS_DROP: Picture = Picture { page: 2, at: [104, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const BLOCKS_TURN: Picture = Picture { page: 2, at: [208, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const BLOCKS_HALF_TURN: Picture = Picture { page: 2, at: [312, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const BLOCKS_HOLD: Picture = Picture { page: 2, at: [416, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const BLOCKS_SWIRL: Picture = Picture { page: 2, at: [1728, 608], size: [256, 256], pitch: [264, 264], columns: 1, frames: 1 };
pub const BLOCKS_RAYS: Picture = Picture { page: 1, at: [776, 0], size: [384, 384], pitch: [392, 392], columns: 1, frames: 1 };
pub const GEMS_MAP_FIRST_LIGHT: Picture = Picture { page: 2, at: [1056, 1472], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_FROZEN_LAKE: Picture = Picture { page: 2, at: [1320, 1472], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_OLD_MINE: Picture = Picture { page: 2, at: [1584, 1472], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_ROCKFALL: Picture = Picture { page: 2, at: [0, 1704], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_MOTH_GARDEN: Picture = Picture { page: 2, at: [264, 1704], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_STOREROOM: Picture = Picture { page: 2, at: [528, 1704], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_NARROWS: Picture = Picture { page: 2, at: [792, 1704], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_FOSSIL_BEDS: Picture = Picture { page: 2, at: [1056, 1704], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_GLACIER: Picture = Picture { page: 2, at: [1320, 1704], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_MOSSY_HOLLOW: Picture = Picture { page: 2, at: [1584, 1704], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_BRASSWORKS: Picture = Picture { page: 3, at: [0, 0], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_MAP_MOON_GATES: Picture = Picture { page: 3, at: [264, 0], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const GEMS_A: Picture = Picture { page: 0, at: [1896, 1104], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_B: Picture = Picture { page: 0, at: [168, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_C: Picture = Picture { page: 0, at: [304, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_D: Picture = Picture { page: 0, at: [440, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_E: Picture = Picture { page: 0, at: [576, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_F: Picture = Picture { page: 0, at: [712, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_G: Picture = Picture { page: 0, at: [848, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_PRISM: Picture = Picture { page: 0, at: [984, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_BLASTER: Picture = Picture { page: 0, at: [1120, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_BOMB: Picture = Picture { page: 4, at: [576, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_FUSE: Picture = Picture { page: 4, at: [712, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_STONE: Picture = Picture { page: 4, at: [848, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_ICE_1: Picture = Picture { page: 4, at: [984, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_ICE_2: Picture = Picture { page: 4, at: [1120, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_POP: Picture = Picture { page: 4, at: [680, 152], size: [96, 96], pitch: [104, 104], columns: 8, frames: 8 };
pub const GEMS_BURST: Picture = Picture { page: 3, at: [528, 696], size: [224, 224], pitch: [232, 232], columns: 1, frames: 1 };
pub const GEMS_RAY: Picture = Picture { page: 0, at: [1992, 480], size: [48, 128], pitch: [56, 136], columns: 1, frames: 1 };
pub const GEMS_CRYSTAL: Picture = Picture { page: 1, at: [1888, 0], size: [96, 224], pitch: [104, 232], columns: 1, frames: 1 };
pub const GEMS_CRYSTAL_LIGHT: Picture = Picture { page: 2, at: [1848, 1472], size: [96, 224], pitch: [104, 232], columns: 1, frames: 1 };
pub const GEMS_ROCK: Picture = Picture { page: 3, at: [1848, 1648], size: [192, 144], pitch: [200, 152], columns: 1, frames: 1 };
pub const GEMS_FACETS: Picture = Picture { page: 3, at: [0, 1800], size: [288, 144], pitch: [296, 152], columns: 1, frames: 1 };
pub const GEMS_FLARE: Picture = Picture { page: 2, at: [1848, 1704], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const GEMS_TOADSTOOL: Picture = Picture { page: 3, at: [1848, 0], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const GEMS_GEODE: Picture = Picture { page: 3, at: [760, 696], size: [448, 192], pitch: [456, 200], columns: 1, frames: 1 };
pub const GEMS_CHAIN: Picture = Picture { page: 4, at: [1256, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_CRATE_1: Picture = Picture { page: 4, at: [1392, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_CRATE_2: Picture = Picture { page: 4, at: [1528, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_CRATE_3: Picture = Picture { page: 4, at: [1664, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_MOSS: Picture = Picture { page: 4, at: [1800, 0], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_FOSSIL: Picture = Picture { page: 1, at: [0, 1912], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_MOTH: Picture = Picture { page: 1, at: [136, 1912], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_LINK: Picture = Picture { page: 4, at: [224, 272], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const GEMS_PLANK: Picture = Picture { page: 4, at: [280, 272], size: [48, 48], pitch: [56, 56], columns: 1, frames: 1 };
pub const GEMS_EXIT: Picture = Picture { page: 3, at: [1016, 1952], size: [128, 64], pitch: [136, 72], columns: 1, frames: 1 };
pub const GEMS_PORTAL: Picture = Picture { page: 3, at: [1152, 1952], size: [128, 64], pitch: [136, 72], columns: 1, frames: 1 };
pub const GEMS_DISPENSER: Picture = Picture { page: 4, at: [1720, 152], size: [128, 96], pitch: [136, 104], columns: 1, frames: 1 };
pub const ANIMALS_ZEBRA: Picture = Picture { page: 0, at: [1032, 480], size: [160, 160], pitch: [168, 168], columns: 1, frames: 1 };
pub const ANIMALS_ELEPHANT: Picture = Picture { page: 0, at: [1040, 264], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const ANIMALS_DEER: Picture = Picture { page: 0, at: [1760, 648], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const ANIMALS_GIRAFFE: Picture = Picture { page: 0, at: [1576, 0], size: [144, 216], pitch: [152, 224], columns: 1, frames: 1 };
pub const ANIMALS_OSTRICH: Picture = Picture { page: 0, at: [1760, 800], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const ANIMALS_LION: Picture = Picture { page: 0, at: [1200, 480], size: [160, 160], pitch: [168, 168], columns: 1, frames: 1 };
pub const ANIMALS_BEAR: Picture = Picture { page: 0, at: [304, 952], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const ANIMALS_FOX: Picture = Picture { page: 0, at: [1256, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_RABBIT: Picture = Picture { page: 0, at: [1392, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_HEDGEHOG: Picture = Picture { page: 0, at: [1528, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_SQUIRREL: Picture = Picture { page: 0, at: [1664, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_OWL: Picture = Picture { page: 0, at: [1800, 1256], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_TORTOISE: Picture = Picture { page: 0, at: [0, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_SNAIL: Picture = Picture { page: 0, at: [1936, 1256], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const ANIMALS_SHEEP: Picture = Picture { page: 0, at: [136, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_PEACOCK: Picture = Picture { page: 0, at: [456, 952], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const ANIMALS_DUCKS: Picture = Picture { page: 0, at: [360, 1672], size: [144, 90], pitch: [152, 104], columns: 1, frames: 1 };
pub const ANIMALS_SWAN: Picture = Picture { page: 0, at: [272, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_FLAMINGO: Picture = Picture { page: 0, at: [408, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const ANIMALS_FROG: Picture = Picture { page: 0, at: [512, 1672], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const ANIMALS_BUTTERFLIES: Picture = Picture { page: 0, at: [816, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const GARDEN_APPLE_TREE: Picture = Picture { page: 0, at: [1728, 0], size: [208, 208], pitch: [216, 216], columns: 1, frames: 1 };
pub const GARDEN_BLOSSOM_TREE: Picture = Picture { page: 0, at: [0, 264], size: [208, 208], pitch: [216, 216], columns: 1, frames: 1 };
pub const GARDEN_MAPLE: Picture = Picture { page: 0, at: [216, 264], size: [208, 208], pitch: [216, 216], columns: 1, frames: 1 };
pub const GARDEN_TREEHOUSE: Picture = Picture { page: 0, at: [1112, 0], size: [224, 224], pitch: [232, 232], columns: 1, frames: 1 };
pub const GARDEN_COTTAGE: Picture = Picture { page: 0, at: [1344, 0], size: [224, 224], pitch: [232, 232], columns: 1, frames: 1 };
pub const GARDEN_TOADSTOOLS: Picture = Picture { page: 0, at: [616, 1672], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const GARDEN_TULIPS: Picture = Picture { page: 0, at: [936, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const GARDEN_SUNFLOWERS: Picture = Picture { page: 0, at: [544, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GARDEN_LAVENDER: Picture = Picture { page: 0, at: [1056, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const GARDEN_CRYSTALS: Picture = Picture { page: 0, at: [1176, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const GARDEN_LANTERN: Picture = Picture { page: 0, at: [1480, 1104], size: [72, 144], pitch: [80, 152], columns: 1, frames: 1 };
pub const GARDEN_BIRDHOUSE: Picture = Picture { page: 0, at: [1944, 0], size: [90, 144], pitch: [104, 152], columns: 1, frames: 1 };
pub const GARDEN_BOAT: Picture = Picture { page: 0, at: [680, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GARDEN_BENCH: Picture = Picture { page: 0, at: [816, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GARDEN_WELL: Picture = Picture { page: 0, at: [608, 952], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const GARDEN_FOUNTAIN: Picture = Picture { page: 0, at: [1368, 480], size: [160, 160], pitch: [168, 168], columns: 1, frames: 1 };
pub const GARDEN_BALLOON: Picture = Picture { page: 0, at: [1360, 1104], size: [108, 144], pitch: [120, 152], columns: 1, frames: 1 };
pub const GARDEN_KITE: Picture = Picture { page: 0, at: [1296, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const GARDEN_RAINBOW: Picture = Picture { page: 0, at: [648, 264], size: [384, 192], pitch: [392, 200], columns: 1, frames: 1 };
pub const GARDEN_POND: Picture = Picture { page: 0, at: [1440, 264], size: [448, 176], pitch: [456, 184], columns: 1, frames: 1 };
pub const GARDEN_PARASOL: Picture = Picture { page: 0, at: [1240, 264], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const GARDEN_PALM: Picture = Picture { page: 0, at: [0, 0], size: [256, 256], pitch: [264, 264], columns: 1, frames: 1 };
pub const GARDEN_SNOWMAN: Picture = Picture { page: 0, at: [1536, 480], size: [160, 160], pitch: [168, 168], columns: 1, frames: 1 };
pub const GARDEN_PUMPKIN: Picture = Picture { page: 0, at: [720, 1672], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const GARDEN_PAPER_LANTERN: Picture = Picture { page: 0, at: [824, 1672], size: [72, 96], pitch: [80, 104], columns: 1, frames: 1 };
pub const GARDEN_SNOWY_FIR: Picture = Picture { page: 0, at: [432, 264], size: [208, 208], pitch: [216, 216], columns: 1, frames: 1 };
pub const GARDEN_TENT: Picture = Picture { page: 0, at: [232, 480], size: [192, 156], pitch: [200, 168], columns: 1, frames: 1 };
pub const GARDEN_OBSERVATORY: Picture = Picture { page: 0, at: [432, 480], size: [192, 156], pitch: [200, 168], columns: 1, frames: 1 };
pub const GARDEN_CAVE: Picture = Picture { page: 0, at: [632, 480], size: [192, 156], pitch: [200, 168], columns: 1, frames: 1 };
pub const GARDEN_MUSHROOM_HOUSE: Picture = Picture { page: 0, at: [832, 480], size: [192, 156], pitch: [200, 168], columns: 1, frames: 1 };
pub const GARDEN_BEEHIVE: Picture = Picture { page: 0, at: [1560, 1104], size: [160, 130], pitch: [168, 144], columns: 1, frames: 1 };
pub const GARDEN_WINDMILL: Picture = Picture { page: 0, at: [0, 480], size: [224, 158], pitch: [232, 168], columns: 1, frames: 1 };
pub const GARDEN_ROSE_ARCH: Picture = Picture { page: 0, at: [1728, 1104], size: [160, 130], pitch: [168, 144], columns: 1, frames: 1 };
pub const GARDEN_STALL: Picture = Picture { page: 0, at: [0, 1256], size: [160, 130], pitch: [168, 144], columns: 1, frames: 1 };
pub const SETS_CRITTER_I: Picture = Picture { page: 0, at: [1432, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_CRITTER_J: Picture = Picture { page: 0, at: [1520, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_CRITTER_L: Picture = Picture { page: 0, at: [1608, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_CRITTER_O: Picture = Picture { page: 0, at: [1696, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_CRITTER_S: Picture = Picture { page: 0, at: [1784, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_CRITTER_T: Picture = Picture { page: 0, at: [1872, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_CRITTER_Z: Picture = Picture { page: 0, at: [1960, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_QUILT_I: Picture = Picture { page: 0, at: [0, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_QUILT_J: Picture = Picture { page: 0, at: [88, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_QUILT_L: Picture = Picture { page: 0, at: [176, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_QUILT_O: Picture = Picture { page: 0, at: [264, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_QUILT_S: Picture = Picture { page: 0, at: [352, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_QUILT_T: Picture = Picture { page: 0, at: [440, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_QUILT_Z: Picture = Picture { page: 0, at: [528, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const SETS_FRUIT_A: Picture = Picture { page: 0, at: [952, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_FRUIT_B: Picture = Picture { page: 0, at: [1088, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_FRUIT_C: Picture = Picture { page: 0, at: [1224, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_FRUIT_D: Picture = Picture { page: 0, at: [1360, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_FRUIT_E: Picture = Picture { page: 0, at: [1496, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_FRUIT_F: Picture = Picture { page: 0, at: [1632, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_FRUIT_G: Picture = Picture { page: 0, at: [1768, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_SEA_A: Picture = Picture { page: 0, at: [1904, 1400], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_SEA_B: Picture = Picture { page: 0, at: [0, 1536], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_SEA_C: Picture = Picture { page: 0, at: [136, 1536], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_SEA_D: Picture = Picture { page: 0, at: [272, 1536], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_SEA_E: Picture = Picture { page: 0, at: [408, 1536], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_SEA_F: Picture = Picture { page: 0, at: [544, 1536], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_SEA_G: Picture = Picture { page: 0, at: [680, 1536], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const SETS_BISCUIT_HONEY: Picture = Picture { page: 0, at: [1912, 648], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_BISCUIT_ROSE: Picture = Picture { page: 0, at: [1912, 800], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_BISCUIT_VIOLET: Picture = Picture { page: 0, at: [1368, 952], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_BISCUIT_LEAF: Picture = Picture { page: 0, at: [1504, 952], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_BISCUIT_SKY: Picture = Picture { page: 0, at: [1640, 952], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_BISCUIT_CORAL: Picture = Picture { page: 0, at: [1776, 952], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_GLASS_HONEY: Picture = Picture { page: 0, at: [1912, 952], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_GLASS_ROSE: Picture = Picture { page: 0, at: [0, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_GLASS_VIOLET: Picture = Picture { page: 0, at: [136, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_GLASS_LEAF: Picture = Picture { page: 0, at: [272, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_GLASS_SKY: Picture = Picture { page: 0, at: [408, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_GLASS_CORAL: Picture = Picture { page: 0, at: [544, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const SETS_TILE_WOOD: Picture = Picture { page: 0, at: [1896, 264], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const SETS_TILE_CHINA: Picture = Picture { page: 0, at: [1704, 480], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const BEAR_LONG: Picture = Picture { page: 0, at: [144, 1880], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const BEAR_SHORT: Picture = Picture { page: 3, at: [1728, 1496], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const BEAR_RUN: Picture = Picture { page: 1, at: [0, 392], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const BEAR_STAR: Picture = Picture { page: 2, at: [0, 608], size: [420, 280], pitch: [432, 288], columns: 2, frames: 2 };
pub const BUFFALO_LONG: Picture = Picture { page: 0, at: [1024, 1880], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const BUFFALO_SHORT: Picture = Picture { page: 3, at: [328, 1648], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const BUFFALO_RUN: Picture = Picture { page: 1, at: [0, 696], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const DEER_LONG: Picture = Picture { page: 0, at: [0, 648], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const DEER_SHORT: Picture = Picture { page: 3, at: [632, 1648], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const DEER_RUN: Picture = Picture { page: 1, at: [0, 1000], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const DEER_STAR: Picture = Picture { page: 2, at: [864, 608], size: [420, 280], pitch: [432, 288], columns: 2, frames: 2 };
pub const DRIVE_LANTERN: Picture = Picture { page: 4, at: [1960, 152], size: [80, 96], pitch: [88, 104], columns: 1, frames: 1 };
pub const DRIVE_LANTERN_LIT: Picture = Picture { page: 2, at: [1248, 1936], size: [80, 96], pitch: [88, 104], columns: 1, frames: 1 };
pub const DRIVE_BADGE: Picture = Picture { page: 0, at: [1624, 1792], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const DRIVE_LASSO: Picture = Picture { page: 1, at: [544, 1912], size: [224, 112], pitch: [232, 120], columns: 1, frames: 1 };
pub const DRIVE_TETHER: Picture = Picture { page: 4, at: [144, 0], size: [56, 144], pitch: [64, 152], columns: 1, frames: 1 };
pub const DRIVE_CROCODILE: Picture = Picture { page: 3, at: [1400, 1496], size: [320, 144], pitch: [328, 152], columns: 1, frames: 1 };
pub const DRIVE_CROCODILE_JAWS: Picture = Picture { page: 3, at: [0, 1648], size: [320, 144], pitch: [328, 152], columns: 1, frames: 1 };
pub const DRIVE_LILY: Picture = Picture { page: 0, at: [1928, 1792], size: [112, 64], pitch: [120, 72], columns: 1, frames: 1 };
pub const EGG_SHORT: Picture = Picture { page: 3, at: [296, 1800], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const ELEPHANT_LONG: Picture = Picture { page: 0, at: [880, 648], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const ELEPHANT_SHORT: Picture = Picture { page: 3, at: [936, 1648], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const ELEPHANT_RUN: Picture = Picture { page: 1, at: [0, 1304], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const ELEPHANT_STAR: Picture = Picture { page: 2, at: [0, 896], size: [420, 280], pitch: [432, 288], columns: 2, frames: 2 };
pub const HERD_MAP_WATERHOLE: Picture = Picture { page: 3, at: [528, 0], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HERD_MAP_RISING_PLAIN: Picture = Picture { page: 3, at: [792, 0], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HERD_MAP_LONG_GRASS: Picture = Picture { page: 3, at: [1056, 0], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HERD_MAP_ROUND_UP: Picture = Picture { page: 3, at: [1320, 0], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HERD_MAP_BUFFALO_RIDGE: Picture = Picture { page: 3, at: [1584, 0], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HERD_MAP_GREAT_CROSSING: Picture = Picture { page: 3, at: [0, 232], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const LION_LONG: Picture = Picture { page: 0, at: [0, 800], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const LION_SHORT: Picture = Picture { page: 3, at: [1240, 1648], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const LION_RUN: Picture = Picture { page: 1, at: [0, 1608], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const LION_STAR: Picture = Picture { page: 2, at: [864, 896], size: [420, 280], pitch: [432, 288], columns: 2, frames: 2 };
pub const OSTRICH_LONG: Picture = Picture { page: 3, at: [0, 1496], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const OSTRICH_SHORT: Picture = Picture { page: 0, at: [0, 952], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const OSTRICH_RUN: Picture = Picture { page: 2, at: [0, 0], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const OSTRICH_STAR: Picture = Picture { page: 2, at: [0, 1184], size: [420, 280], pitch: [432, 288], columns: 2, frames: 2 };
pub const PEN_RAYS: Picture = Picture { page: 1, at: [1560, 0], size: [320, 320], pitch: [328, 328], columns: 1, frames: 1 };
pub const PEN_LASHING: Picture = Picture { page: 3, at: [1384, 1952], size: [72, 64], pitch: [80, 72], columns: 1, frames: 1 };
pub const PEN_ROPE: Picture = Picture { page: 0, at: [1776, 1792], size: [144, 72], pitch: [152, 80], columns: 1, frames: 1 };
pub const PEN_TORCH: Picture = Picture { page: 0, at: [1712, 1792], size: [56, 80], pitch: [64, 88], columns: 1, frames: 1 };
pub const PEN_ICE: Picture = Picture { page: 4, at: [408, 0], size: [160, 128], pitch: [168, 136], columns: 1, frames: 1 };
pub const PEN_HAY: Picture = Picture { page: 4, at: [208, 0], size: [192, 128], pitch: [200, 136], columns: 1, frames: 1 };
pub const PEN_PENNANT: Picture = Picture { page: 2, at: [520, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const PEN_POND: Picture = Picture { page: 3, at: [1000, 928], size: [400, 176], pitch: [408, 184], columns: 1, frames: 1 };
pub const ZEBRA_LONG: Picture = Picture { page: 0, at: [880, 800], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const ZEBRA_SHORT: Picture = Picture { page: 3, at: [1544, 1648], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const ZEBRA_RUN: Picture = Picture { page: 2, at: [0, 304], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const ZEBRA_STAR: Picture = Picture { page: 2, at: [864, 1184], size: [420, 280], pitch: [432, 288], columns: 2, frames: 2 };
pub const HEX_MAP_FIRST_COMB: Picture = Picture { page: 3, at: [264, 232], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HEX_MAP_HONEY_FLOW: Picture = Picture { page: 3, at: [528, 232], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HEX_MAP_THORN_HEDGE: Picture = Picture { page: 3, at: [792, 232], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HEX_MAP_WAX_WORKS: Picture = Picture { page: 3, at: [1056, 232], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HEX_MAP_WILD_COMBS: Picture = Picture { page: 3, at: [1320, 232], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HEX_MAP_NURSERY: Picture = Picture { page: 3, at: [1584, 232], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HEX_MAP_QUEENS_COURT: Picture = Picture { page: 3, at: [0, 464], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const HEX_HONEY: Picture = Picture { page: 0, at: [680, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_ROSE: Picture = Picture { page: 0, at: [816, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_VIOLET: Picture = Picture { page: 0, at: [952, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_LEAF: Picture = Picture { page: 0, at: [1088, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_SKY: Picture = Picture { page: 0, at: [1904, 1880], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_CORAL: Picture = Picture { page: 0, at: [1224, 1104], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_BEE: Picture = Picture { page: 4, at: [1512, 152], size: [96, 96], pitch: [104, 104], columns: 2, frames: 2 };
pub const HEX_SUNFLOWER: Picture = Picture { page: 3, at: [1848, 232], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_CALM: Picture = Picture { page: 3, at: [1848, 464], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_GLAD: Picture = Picture { page: 3, at: [1216, 696], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_CROWNED: Picture = Picture { page: 3, at: [1416, 696], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_CROSS: Picture = Picture { page: 3, at: [1616, 696], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_WORRIED: Picture = Picture { page: 3, at: [1816, 696], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_SAD: Picture = Picture { page: 3, at: [0, 928], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_WING: Picture = Picture { page: 1, at: [1976, 1912], size: [64, 96], pitch: [72, 104], columns: 1, frames: 1 };
pub const HEX_BLOSSOM: Picture = Picture { page: 3, at: [200, 928], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_POPPY: Picture = Picture { page: 3, at: [400, 928], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_MOONFLOWER: Picture = Picture { page: 3, at: [600, 928], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_LEAVES: Picture = Picture { page: 3, at: [800, 928], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_POT: Picture = Picture { page: 1, at: [272, 1912], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const HEX_DRIPS: Picture = Picture { page: 2, at: [1664, 1936], size: [192, 84], pitch: [200, 96], columns: 1, frames: 1 };
pub const HEX_MEADOW: Picture = Picture { page: 3, at: [880, 1496], size: [512, 144], pitch: [520, 152], columns: 1, frames: 1 };
pub const HEX_WAX: Picture = Picture { page: 3, at: [752, 1800], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_CRACKED_WAX: Picture = Picture { page: 3, at: [888, 1800], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_THORN: Picture = Picture { page: 3, at: [1024, 1800], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_SLEEPER: Picture = Picture { page: 3, at: [1160, 1800], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_JAR: Picture = Picture { page: 1, at: [776, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const HEX_QUEEN: Picture = Picture { page: 3, at: [448, 1800], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const HEX_CROWN: Picture = Picture { page: 3, at: [1464, 1952], size: [72, 64], pitch: [80, 72], columns: 1, frames: 1 };
pub const LOGO_WORDMARK: Picture = Picture { page: 0, at: [264, 0], size: [840, 240], pitch: [848, 248], columns: 1, frames: 1 };
pub const MEADOW_DAISY: Picture = Picture { page: 3, at: [1416, 1800], size: [96, 144], pitch: [104, 152], columns: 1, frames: 1 };
pub const MEADOW_BUTTERCUP: Picture = Picture { page: 3, at: [1520, 1800], size: [96, 144], pitch: [104, 152], columns: 1, frames: 1 };
pub const MEADOW_COSMOS: Picture = Picture { page: 3, at: [1624, 1800], size: [96, 144], pitch: [104, 152], columns: 1, frames: 1 };
pub const MEADOW_POPPY: Picture = Picture { page: 3, at: [1728, 1800], size: [96, 144], pitch: [104, 152], columns: 1, frames: 1 };
pub const MEADOW_CORNFLOWER: Picture = Picture { page: 3, at: [1832, 1800], size: [96, 144], pitch: [104, 152], columns: 1, frames: 1 };
pub const MEADOW_DAISY_BLOOM: Picture = Picture { page: 3, at: [632, 1952], size: [88, 88], pitch: [96, 96], columns: 1, frames: 1 };
pub const MEADOW_COSMOS_BLOOM: Picture = Picture { page: 3, at: [728, 1952], size: [88, 88], pitch: [96, 96], columns: 1, frames: 1 };
pub const MEADOW_BUD: Picture = Picture { page: 3, at: [824, 1952], size: [88, 88], pitch: [96, 96], columns: 1, frames: 1 };
pub const MEADOW_AMBER_BUTTERFLY: Picture = Picture { page: 2, at: [624, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const MEADOW_AZURE_BUTTERFLY: Picture = Picture { page: 2, at: [728, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const MEADOW_SPRIG: Picture = Picture { page: 1, at: [408, 1912], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const MEADOW_BASKET: Picture = Picture { page: 2, at: [832, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const MEADOW_RABBIT: Picture = Picture { page: 3, at: [336, 1312], size: [144, 176], pitch: [152, 184], columns: 1, frames: 1 };
pub const MEADOW_RAINBOW: Picture = Picture { page: 1, at: [0, 0], size: [768, 384], pitch: [776, 392], columns: 1, frames: 1 };
pub const MEADOW_RAYS: Picture = Picture { page: 1, at: [1168, 0], size: [384, 384], pitch: [392, 392], columns: 1, frames: 1 };
pub const MEDALS_BRONZE: Picture = Picture { page: 0, at: [760, 952], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const MEDALS_SILVER: Picture = Picture { page: 0, at: [912, 952], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const MEDALS_GOLD: Picture = Picture { page: 0, at: [1064, 952], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const MEDALS_DIAMOND: Picture = Picture { page: 0, at: [1216, 952], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const PROPS_CRYSTALS: Picture = Picture { page: 3, at: [600, 1800], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const PROPS_SPIRE: Picture = Picture { page: 3, at: [1296, 1800], size: [112, 144], pitch: [120, 152], columns: 1, frames: 1 };
pub const PROPS_POOL: Picture = Picture { page: 0, at: [616, 1792], size: [192, 80], pitch: [200, 88], columns: 1, frames: 1 };
pub const PROPS_MOSS: Picture = Picture { page: 0, at: [968, 1792], size: [112, 80], pitch: [120, 88], columns: 1, frames: 1 };
pub const PROPS_LANTERN: Picture = Picture { page: 4, at: [0, 0], size: [64, 144], pitch: [72, 152], columns: 1, frames: 1 };
pub const PROPS_CRATE: Picture = Picture { page: 2, at: [936, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const PROPS_BARREL: Picture = Picture { page: 2, at: [1336, 1936], size: [80, 96], pitch: [88, 104], columns: 1, frames: 1 };
pub const PROPS_FOSSIL: Picture = Picture { page: 3, at: [528, 1952], size: [96, 88], pitch: [104, 96], columns: 1, frames: 1 };
pub const PROPS_COG: Picture = Picture { page: 2, at: [1040, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const PROPS_MOTH: Picture = Picture { page: 3, at: [1288, 1952], size: [88, 64], pitch: [96, 72], columns: 1, frames: 1 };
pub const PROPS_OAK: Picture = Picture { page: 3, at: [1656, 1128], size: [160, 176], pitch: [168, 184], columns: 1, frames: 1 };
pub const PROPS_APPLE_TREE: Picture = Picture { page: 3, at: [1824, 1128], size: [160, 176], pitch: [168, 184], columns: 1, frames: 1 };
pub const PROPS_PINE: Picture = Picture { page: 3, at: [640, 1312], size: [112, 176], pitch: [120, 184], columns: 1, frames: 1 };
pub const PROPS_SNOWY_PINE: Picture = Picture { page: 3, at: [760, 1312], size: [112, 176], pitch: [120, 184], columns: 1, frames: 1 };
pub const PROPS_BUSH: Picture = Picture { page: 0, at: [1088, 1792], size: [112, 80], pitch: [120, 88], columns: 1, frames: 1 };
pub const PROPS_STONE: Picture = Picture { page: 3, at: [0, 1952], size: [128, 88], pitch: [136, 96], columns: 1, frames: 1 };
pub const PROPS_FENCE: Picture = Picture { page: 0, at: [816, 1792], size: [144, 80], pitch: [152, 88], columns: 1, frames: 1 };
pub const PROPS_WALL: Picture = Picture { page: 2, at: [1864, 1936], size: [144, 88], pitch: [152, 96], columns: 1, frames: 1 };
pub const PROPS_BLOSSOM: Picture = Picture { page: 3, at: [0, 1312], size: [160, 176], pitch: [168, 184], columns: 1, frames: 1 };
pub const PROPS_LIME: Picture = Picture { page: 3, at: [168, 1312], size: [160, 176], pitch: [168, 184], columns: 1, frames: 1 };
pub const PROPS_SKEP: Picture = Picture { page: 4, at: [1936, 0], size: [96, 112], pitch: [104, 120], columns: 1, frames: 1 };
pub const PROPS_BRAMBLE: Picture = Picture { page: 3, at: [408, 1952], size: [112, 88], pitch: [120, 96], columns: 1, frames: 1 };
pub const PROPS_CANDLES: Picture = Picture { page: 4, at: [480, 152], size: [88, 112], pitch: [96, 120], columns: 1, frames: 1 };
pub const PROPS_SUNFLOWER: Picture = Picture { page: 2, at: [1952, 1472], size: [80, 144], pitch: [88, 152], columns: 1, frames: 1 };
pub const PROPS_LAVENDER: Picture = Picture { page: 2, at: [1144, 1936], size: [96, 96], pitch: [104, 104], columns: 1, frames: 1 };
pub const PROPS_TOPIARY: Picture = Picture { page: 3, at: [1936, 1800], size: [80, 144], pitch: [88, 152], columns: 1, frames: 1 };
pub const PROPS_ACACIA: Picture = Picture { page: 3, at: [1408, 928], size: [208, 176], pitch: [216, 184], columns: 1, frames: 1 };
pub const PROPS_BAOBAB: Picture = Picture { page: 3, at: [488, 1312], size: [144, 176], pitch: [152, 184], columns: 1, frames: 1 };
pub const PROPS_BOULDER: Picture = Picture { page: 3, at: [136, 1952], size: [128, 88], pitch: [136, 96], columns: 1, frames: 1 };
pub const PROPS_GRASS: Picture = Picture { page: 4, at: [576, 152], size: [96, 104], pitch: [104, 112], columns: 1, frames: 1 };
pub const PROPS_THICKET: Picture = Picture { page: 0, at: [1208, 1792], size: [112, 80], pitch: [120, 88], columns: 1, frames: 1 };
pub const PROPS_NIGHT_PINE: Picture = Picture { page: 3, at: [880, 1312], size: [112, 176], pitch: [120, 184], columns: 1, frames: 1 };
pub const PROPS_NIGHT_BUSH: Picture = Picture { page: 0, at: [1328, 1792], size: [112, 80], pitch: [120, 88], columns: 1, frames: 1 };
pub const PROPS_NIGHT_ROCK: Picture = Picture { page: 3, at: [272, 1952], size: [128, 88], pitch: [136, 96], columns: 1, frames: 1 };
pub const PROPS_LAMP: Picture = Picture { page: 4, at: [72, 0], size: [64, 144], pitch: [72, 152], columns: 1, frames: 1 };
pub const PROPS_FALLEN_STAR: Picture = Picture { page: 3, at: [920, 1952], size: [88, 88], pitch: [96, 96], columns: 1, frames: 1 };
pub const TILE_FRONT: Picture = Picture { page: 0, at: [1848, 480], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TILE_BACK: Picture = Picture { page: 3, at: [1000, 1312], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MAP_GARDEN_GATE: Picture = Picture { page: 3, at: [264, 464], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MAP_FROSTY_MORNING: Picture = Picture { page: 3, at: [528, 464], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MAP_MARKET_DAY: Picture = Picture { page: 3, at: [792, 464], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MAP_IVY_WALL: Picture = Picture { page: 3, at: [1056, 464], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MAP_MISTY_WOOD: Picture = Picture { page: 3, at: [1320, 464], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MAP_WILDFLOWERS: Picture = Picture { page: 3, at: [1584, 464], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MAP_LOCKED_SHED: Picture = Picture { page: 3, at: [0, 696], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MAP_HILLTOP: Picture = Picture { page: 3, at: [264, 696], size: [256, 224], pitch: [264, 232], columns: 1, frames: 1 };
pub const TRIO_MARKS_ICE_1: Picture = Picture { page: 3, at: [1144, 1312], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MARKS_ICE_2: Picture = Picture { page: 3, at: [1288, 1312], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MARKS_ICE_3: Picture = Picture { page: 3, at: [1432, 1312], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MARKS_CHAIN: Picture = Picture { page: 3, at: [1576, 1312], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MARKS_FACE_DOWN: Picture = Picture { page: 3, at: [1720, 1312], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MARKS_CLOUD: Picture = Picture { page: 3, at: [1864, 1312], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MARKS_BARS: Picture = Picture { page: 0, at: [0, 1880], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_MARKS_WILD: Picture = Picture { page: 1, at: [896, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_MARKS_LINK: Picture = Picture { page: 4, at: [568, 272], size: [72, 36], pitch: [80, 48], columns: 1, frames: 1 };
pub const TRIO_MARKS_ROUND_LOCK: Picture = Picture { page: 2, at: [1424, 1936], size: [72, 92], pitch: [80, 104], columns: 1, frames: 1 };
pub const TRIO_MARKS_SQUARE_LOCK: Picture = Picture { page: 2, at: [1504, 1936], size: [72, 92], pitch: [80, 104], columns: 1, frames: 1 };
pub const TRIO_MARKS_HEART_LOCK: Picture = Picture { page: 2, at: [1584, 1936], size: [72, 92], pitch: [80, 104], columns: 1, frames: 1 };
pub const TRIO_MARKS_ROUND_KEY: Picture = Picture { page: 3, at: [1544, 1952], size: [112, 56], pitch: [120, 64], columns: 1, frames: 1 };
pub const TRIO_MARKS_SQUARE_KEY: Picture = Picture { page: 3, at: [1664, 1952], size: [112, 56], pitch: [120, 64], columns: 1, frames: 1 };
pub const TRIO_MARKS_HEART_KEY: Picture = Picture { page: 3, at: [1784, 1952], size: [112, 56], pitch: [120, 64], columns: 1, frames: 1 };
pub const TRIO_MARKS_AWNING: Picture = Picture { page: 4, at: [336, 272], size: [224, 34], pitch: [232, 48], columns: 1, frames: 1 };
pub const TRIO_STRAWBERRY: Picture = Picture { page: 0, at: [1416, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CARROT: Picture = Picture { page: 0, at: [1536, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_LEMON: Picture = Picture { page: 0, at: [1656, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CLOVER: Picture = Picture { page: 0, at: [1776, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_GRAPES: Picture = Picture { page: 0, at: [1896, 1536], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_BUTTERFLY: Picture = Picture { page: 0, at: [0, 1672], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_MUSHROOM: Picture = Picture { page: 1, at: [1016, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_ACORN: Picture = Picture { page: 0, at: [120, 1672], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_LADYBIRD: Picture = Picture { page: 1, at: [1136, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_BEE: Picture = Picture { page: 0, at: [240, 1672], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CHERRIES: Picture = Picture { page: 1, at: [1256, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_PEAR: Picture = Picture { page: 1, at: [1376, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_MAPLE: Picture = Picture { page: 1, at: [1496, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_SNAIL: Picture = Picture { page: 1, at: [1616, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_TULIP: Picture = Picture { page: 1, at: [1736, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_WATERMELON: Picture = Picture { page: 1, at: [1856, 1912], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_FEATHER: Picture = Picture { page: 4, at: [0, 152], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CORN: Picture = Picture { page: 4, at: [120, 152], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_AUBERGINE: Picture = Picture { page: 4, at: [240, 152], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_DAISY: Picture = Picture { page: 4, at: [360, 152], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };

pub const PAGES: u32 = 5;
pub const SHEETS: &[Sheet] = &[
    Sheet { page: 2, at: [1728, 896], size: [264, 232], pack: "blocks", file: "baked/blocks/blocks-map-first-stars.png" },
    Sheet { page: 2, at: [1728, 1184], size: [264, 232], pack: "blocks", file: "baked/blocks/blocks-map-moonrise.png" },
    Sheet { page: 2, at: [0, 1472], size: [264, 232], pack: "blocks", file: "baked/blocks/blocks-map-comet-trail.png" },
    Sheet { page: 2, at: [264, 1472], size: [264, 232], pack: "blocks", file: "baked/blocks/blocks-map-deep-dig.png" },
    Sheet { page: 2, at: [528, 1472], size: [264, 232], pack: "blocks", file: "baked/blocks/blocks-map-meteor-shower.png" },
    Sheet { page: 2, at: [792, 1472], size: [264, 232], pack: "blocks", file: "baked/blocks/blocks-map-observatory.png" },
    Sheet { page: 3, at: [1624, 928], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-chick.png" },
    Sheet { page: 3, at: [1808, 928], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-deer.png" },
    Sheet { page: 3, at: [0, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-mole.png" },
    Sheet { page: 3, at: [184, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-zebra.png" },
    Sheet { page: 3, at: [368, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-buffalo.png" },
    Sheet { page: 3, at: [552, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-ostrich.png" },
    Sheet { page: 3, at: [736, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-bear.png" },
    Sheet { page: 3, at: [920, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-elephant.png" },
    Sheet { page: 3, at: [1104, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-lion.png" },
    Sheet { page: 3, at: [1288, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-owl.png" },
    Sheet { page: 3, at: [1472, 1128], size: [184, 184], pack: "blocks", file: "baked/blocks/faces-guest.png" },
    Sheet { page: 1, at: [1992, 0], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-eye.png" },
    Sheet { page: 2, at: [1992, 608], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-pupil.png" },
    Sheet { page: 2, at: [1992, 896], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-glad-eye.png" },
    Sheet { page: 2, at: [1992, 1184], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-shut-eye.png" },
    Sheet { page: 3, at: [1992, 928], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-sad-eye.png" },
    Sheet { page: 3, at: [1992, 1128], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-smile.png" },
    Sheet { page: 3, at: [1904, 1952], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-grin.png" },
    Sheet { page: 3, at: [1960, 1952], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-gasp.png" },
    Sheet { page: 4, at: [0, 272], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-wobble.png" },
    Sheet { page: 4, at: [56, 272], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-laugh.png" },
    Sheet { page: 4, at: [112, 272], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-frown.png" },
    Sheet { page: 4, at: [168, 272], size: [56, 56], pack: "blocks", file: "baked/blocks/faces-drop.png" },
    Sheet { page: 0, at: [904, 1672], size: [88, 88], pack: "home", file: "baked/home/blocks-i.png" },
    Sheet { page: 0, at: [992, 1672], size: [88, 88], pack: "home", file: "baked/home/blocks-j.png" },
    Sheet { page: 0, at: [1080, 1672], size: [88, 88], pack: "home", file: "baked/home/blocks-l.png" },
    Sheet { page: 0, at: [1168, 1672], size: [88, 88], pack: "home", file: "baked/home/blocks-o.png" },
    Sheet { page: 0, at: [1256, 1672], size: [88, 88], pack: "home", file: "baked/home/blocks-s.png" },
    Sheet { page: 0, at: [1344, 1672], size: [88, 88], pack: "home", file: "baked/home/blocks-t.png" },
    Sheet { page: 0, at: [1448, 1792], size: [88, 88], pack: "blocks", file: "baked/blocks/blocks-z.png" },
    Sheet { page: 0, at: [1536, 1792], size: [88, 88], pack: "blocks", file: "baked/blocks/blocks-g.png" },
    Sheet { page: 4, at: [1856, 152], size: [104, 104], pack: "blocks", file: "baked/blocks/blocks-shift.png" },
    Sheet { page: 2, at: [0, 1936], size: [104, 104], pack: "blocks", file: "baked/blocks/blocks-lower.png" },
    Sheet { page: 2, at: [104, 1936], size: [104, 104], pack: "blocks", file: "baked/blocks/blocks-drop.png" },
    Sheet { page: 2, at: [208, 1936], size: [104, 104], pack: "blocks", file: "baked/blocks/blocks-turn.png" },
    Sheet { page: 2, at: [312, 1936], size: [104, 104], pack: "blocks", file: "baked/blocks/blocks-half-turn.png" },
    Sheet { page: 2, at: [416, 1936], size: [104, 104], pack: "blocks", file: "baked/blocks/blocks-hold.png" },
    Sheet { page: 2, at: [1728, 608], size: [264, 264], pack: "blocks", file: "baked/blocks/blocks-swirl.png" },
    Sheet { page: 1, at: [776, 0], size: [392, 392], pack: "blocks", file: "baked/blocks/blocks-rays.png" },
    Sheet { page: 2, at: [1056, 1472], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-first-light.png" },
    Sheet { page: 2, at: [1320, 1472], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-frozen-lake.png" },
    Sheet { page: 2, at: [1584, 1472], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-old-mine.png" },
    Sheet { page: 2, at: [0, 1704], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-rockfall.png" },
    Sheet { page: 2, at: [264, 1704], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-moth-garden.png" },
    Sheet { page: 2, at: [528, 1704], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-storeroom.png" },
    Sheet { page: 2, at: [792, 1704], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-narrows.png" },
    Sheet { page: 2, at: [1056, 1704], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-fossil-beds.png" },
    Sheet { page: 2, at: [1320, 1704], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-glacier.png" },
    Sheet { page: 2, at: [1584, 1704], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-mossy-hollow.png" },
    Sheet { page: 3, at: [0, 0], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-brassworks.png" },
    Sheet { page: 3, at: [264, 0], size: [264, 232], pack: "gems", file: "baked/gems/gems-map-moon-gates.png" },
    Sheet { page: 0, at: [1896, 1104], size: [136, 136], pack: "home", file: "baked/home/gems-a.png" },
    Sheet { page: 0, at: [168, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-b.png" },
    Sheet { page: 0, at: [304, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-c.png" },
    Sheet { page: 0, at: [440, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-d.png" },
    Sheet { page: 0, at: [576, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-e.png" },
    Sheet { page: 0, at: [712, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-f.png" },
    Sheet { page: 0, at: [848, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-g.png" },
    Sheet { page: 0, at: [984, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-prism.png" },
    Sheet { page: 0, at: [1120, 1256], size: [136, 136], pack: "home", file: "baked/home/gems-blaster.png" },
    Sheet { page: 4, at: [576, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-bomb.png" },
    Sheet { page: 4, at: [712, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-fuse.png" },
    Sheet { page: 4, at: [848, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-stone.png" },
    Sheet { page: 4, at: [984, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-ice-1.png" },
    Sheet { page: 4, at: [1120, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-ice-2.png" },
    Sheet { page: 4, at: [680, 152], size: [832, 104], pack: "gems", file: "baked/gems/gems-pop.png" },
    Sheet { page: 3, at: [528, 696], size: [232, 232], pack: "gems", file: "baked/gems/gems-burst.png" },
    Sheet { page: 0, at: [1992, 480], size: [56, 136], pack: "gems", file: "baked/gems/gems-ray.png" },
    Sheet { page: 1, at: [1888, 0], size: [104, 232], pack: "gems", file: "baked/gems/gems-crystal.png" },
    Sheet { page: 2, at: [1848, 1472], size: [104, 232], pack: "gems", file: "baked/gems/gems-crystal-light.png" },
    Sheet { page: 3, at: [1848, 1648], size: [200, 152], pack: "gems", file: "baked/gems/gems-rock.png" },
    Sheet { page: 3, at: [0, 1800], size: [296, 152], pack: "gems", file: "baked/gems/gems-facets.png" },
    Sheet { page: 2, at: [1848, 1704], size: [200, 200], pack: "gems", file: "baked/gems/gems-flare.png" },
    Sheet { page: 3, at: [1848, 0], size: [200, 200], pack: "gems", file: "baked/gems/gems-toadstool.png" },
    Sheet { page: 3, at: [760, 696], size: [456, 200], pack: "gems", file: "baked/gems/gems-geode.png" },
    Sheet { page: 4, at: [1256, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-chain.png" },
    Sheet { page: 4, at: [1392, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-crate-1.png" },
    Sheet { page: 4, at: [1528, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-crate-2.png" },
    Sheet { page: 4, at: [1664, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-crate-3.png" },
    Sheet { page: 4, at: [1800, 0], size: [136, 136], pack: "gems", file: "baked/gems/gems-moss.png" },
    Sheet { page: 1, at: [0, 1912], size: [136, 136], pack: "gems", file: "baked/gems/gems-fossil.png" },
    Sheet { page: 1, at: [136, 1912], size: [136, 136], pack: "gems", file: "baked/gems/gems-moth.png" },
    Sheet { page: 4, at: [224, 272], size: [56, 56], pack: "gems", file: "baked/gems/gems-link.png" },
    Sheet { page: 4, at: [280, 272], size: [56, 56], pack: "gems", file: "baked/gems/gems-plank.png" },
    Sheet { page: 3, at: [1016, 1952], size: [136, 72], pack: "gems", file: "baked/gems/gems-exit.png" },
    Sheet { page: 3, at: [1152, 1952], size: [136, 72], pack: "gems", file: "baked/gems/gems-portal.png" },
    Sheet { page: 4, at: [1720, 152], size: [136, 104], pack: "gems", file: "baked/gems/gems-dispenser.png" },
    Sheet { page: 0, at: [1032, 480], size: [168, 168], pack: "growth", file: "baked/growth/animals-zebra.png" },
    Sheet { page: 0, at: [1040, 264], size: [200, 200], pack: "growth", file: "baked/growth/animals-elephant.png" },
    Sheet { page: 0, at: [1760, 648], size: [152, 152], pack: "growth", file: "baked/growth/animals-deer.png" },
    Sheet { page: 0, at: [1576, 0], size: [152, 224], pack: "growth", file: "baked/growth/animals-giraffe.png" },
    Sheet { page: 0, at: [1760, 800], size: [152, 152], pack: "growth", file: "baked/growth/animals-ostrich.png" },
    Sheet { page: 0, at: [1200, 480], size: [168, 168], pack: "growth", file: "baked/growth/animals-lion.png" },
    Sheet { page: 0, at: [304, 952], size: [152, 152], pack: "growth", file: "baked/growth/animals-bear.png" },
    Sheet { page: 0, at: [1256, 1256], size: [136, 136], pack: "growth", file: "baked/growth/animals-fox.png" },
    Sheet { page: 0, at: [1392, 1256], size: [136, 136], pack: "growth", file: "baked/growth/animals-rabbit.png" },
    Sheet { page: 0, at: [1528, 1256], size: [136, 136], pack: "growth", file: "baked/growth/animals-hedgehog.png" },
    Sheet { page: 0, at: [1664, 1256], size: [136, 136], pack: "growth", file: "baked/growth/animals-squirrel.png" },
    Sheet { page: 0, at: [1800, 1256], size: [136, 136], pack: "growth", file: "baked/growth/animals-owl.png" },
    Sheet { page: 0, at: [0, 1400], size: [136, 136], pack: "growth", file: "baked/growth/animals-tortoise.png" },
    Sheet { page: 0, at: [1936, 1256], size: [104, 104], pack: "growth", file: "baked/growth/animals-snail.png" },
    Sheet { page: 0, at: [136, 1400], size: [136, 136], pack: "growth", file: "baked/growth/animals-sheep.png" },
    Sheet { page: 0, at: [456, 952], size: [152, 152], pack: "growth", file: "baked/growth/animals-peacock.png" },
    Sheet { page: 0, at: [360, 1672], size: [152, 104], pack: "growth", file: "baked/growth/animals-ducks.png" },
    Sheet { page: 0, at: [272, 1400], size: [136, 136], pack: "growth", file: "baked/growth/animals-swan.png" },
    Sheet { page: 0, at: [408, 1400], size: [136, 136], pack: "growth", file: "baked/growth/animals-flamingo.png" },
    Sheet { page: 0, at: [512, 1672], size: [104, 104], pack: "growth", file: "baked/growth/animals-frog.png" },
    Sheet { page: 0, at: [816, 1536], size: [120, 120], pack: "growth", file: "baked/growth/animals-butterflies.png" },
    Sheet { page: 0, at: [1728, 0], size: [216, 216], pack: "growth", file: "baked/growth/garden-apple-tree.png" },
    Sheet { page: 0, at: [0, 264], size: [216, 216], pack: "growth", file: "baked/growth/garden-blossom-tree.png" },
    Sheet { page: 0, at: [216, 264], size: [216, 216], pack: "growth", file: "baked/growth/garden-maple.png" },
    Sheet { page: 0, at: [1112, 0], size: [232, 232], pack: "growth", file: "baked/growth/garden-treehouse.png" },
    Sheet { page: 0, at: [1344, 0], size: [232, 232], pack: "growth", file: "baked/growth/garden-cottage.png" },
    Sheet { page: 0, at: [616, 1672], size: [104, 104], pack: "growth", file: "baked/growth/garden-toadstools.png" },
    Sheet { page: 0, at: [936, 1536], size: [120, 120], pack: "growth", file: "baked/growth/garden-tulips.png" },
    Sheet { page: 0, at: [544, 1400], size: [136, 136], pack: "growth", file: "baked/growth/garden-sunflowers.png" },
    Sheet { page: 0, at: [1056, 1536], size: [120, 120], pack: "growth", file: "baked/growth/garden-lavender.png" },
    Sheet { page: 0, at: [1176, 1536], size: [120, 120], pack: "growth", file: "baked/growth/garden-crystals.png" },
    Sheet { page: 0, at: [1480, 1104], size: [80, 152], pack: "growth", file: "baked/growth/garden-lantern.png" },
    Sheet { page: 0, at: [1944, 0], size: [104, 152], pack: "growth", file: "baked/growth/garden-birdhouse.png" },
    Sheet { page: 0, at: [680, 1400], size: [136, 136], pack: "growth", file: "baked/growth/garden-boat.png" },
    Sheet { page: 0, at: [816, 1400], size: [136, 136], pack: "growth", file: "baked/growth/garden-bench.png" },
    Sheet { page: 0, at: [608, 952], size: [152, 152], pack: "growth", file: "baked/growth/garden-well.png" },
    Sheet { page: 0, at: [1368, 480], size: [168, 168], pack: "growth", file: "baked/growth/garden-fountain.png" },
    Sheet { page: 0, at: [1360, 1104], size: [120, 152], pack: "growth", file: "baked/growth/garden-balloon.png" },
    Sheet { page: 0, at: [1296, 1536], size: [120, 120], pack: "growth", file: "baked/growth/garden-kite.png" },
    Sheet { page: 0, at: [648, 264], size: [392, 200], pack: "growth", file: "baked/growth/garden-rainbow.png" },
    Sheet { page: 0, at: [1440, 264], size: [456, 184], pack: "growth", file: "baked/growth/garden-pond.png" },
    Sheet { page: 0, at: [1240, 264], size: [200, 200], pack: "growth", file: "baked/growth/garden-parasol.png" },
    Sheet { page: 0, at: [0, 0], size: [264, 264], pack: "growth", file: "baked/growth/garden-palm.png" },
    Sheet { page: 0, at: [1536, 480], size: [168, 168], pack: "growth", file: "baked/growth/garden-snowman.png" },
    Sheet { page: 0, at: [720, 1672], size: [104, 104], pack: "growth", file: "baked/growth/garden-pumpkin.png" },
    Sheet { page: 0, at: [824, 1672], size: [80, 104], pack: "growth", file: "baked/growth/garden-paper-lantern.png" },
    Sheet { page: 0, at: [432, 264], size: [216, 216], pack: "growth", file: "baked/growth/garden-snowy-fir.png" },
    Sheet { page: 0, at: [232, 480], size: [200, 168], pack: "growth", file: "baked/growth/garden-tent.png" },
    Sheet { page: 0, at: [432, 480], size: [200, 168], pack: "growth", file: "baked/growth/garden-observatory.png" },
    Sheet { page: 0, at: [632, 480], size: [200, 168], pack: "growth", file: "baked/growth/garden-cave.png" },
    Sheet { page: 0, at: [832, 480], size: [200, 168], pack: "growth", file: "baked/growth/garden-mushroom-house.png" },
    Sheet { page: 0, at: [1560, 1104], size: [168, 144], pack: "growth", file: "baked/growth/garden-beehive.png" },
    Sheet { page: 0, at: [0, 480], size: [232, 168], pack: "growth", file: "baked/growth/garden-windmill.png" },
    Sheet { page: 0, at: [1728, 1104], size: [168, 144], pack: "growth", file: "baked/growth/garden-rose-arch.png" },
    Sheet { page: 0, at: [0, 1256], size: [168, 144], pack: "growth", file: "baked/growth/garden-stall.png" },
    Sheet { page: 0, at: [1432, 1672], size: [88, 88], pack: "growth", file: "baked/growth/sets-critter-i.png" },
    Sheet { page: 0, at: [1520, 1672], size: [88, 88], pack: "growth", file: "baked/growth/sets-critter-j.png" },
    Sheet { page: 0, at: [1608, 1672], size: [88, 88], pack: "growth", file: "baked/growth/sets-critter-l.png" },
    Sheet { page: 0, at: [1696, 1672], size: [88, 88], pack: "growth", file: "baked/growth/sets-critter-o.png" },
    Sheet { page: 0, at: [1784, 1672], size: [88, 88], pack: "growth", file: "baked/growth/sets-critter-s.png" },
    Sheet { page: 0, at: [1872, 1672], size: [88, 88], pack: "growth", file: "baked/growth/sets-critter-t.png" },
    Sheet { page: 0, at: [1960, 1672], size: [88, 88], pack: "growth", file: "baked/growth/sets-critter-z.png" },
    Sheet { page: 0, at: [0, 1792], size: [88, 88], pack: "growth", file: "baked/growth/sets-quilt-i.png" },
    Sheet { page: 0, at: [88, 1792], size: [88, 88], pack: "growth", file: "baked/growth/sets-quilt-j.png" },
    Sheet { page: 0, at: [176, 1792], size: [88, 88], pack: "growth", file: "baked/growth/sets-quilt-l.png" },
    Sheet { page: 0, at: [264, 1792], size: [88, 88], pack: "growth", file: "baked/growth/sets-quilt-o.png" },
    Sheet { page: 0, at: [352, 1792], size: [88, 88], pack: "growth", file: "baked/growth/sets-quilt-s.png" },
    Sheet { page: 0, at: [440, 1792], size: [88, 88], pack: "growth", file: "baked/growth/sets-quilt-t.png" },
    Sheet { page: 0, at: [528, 1792], size: [88, 88], pack: "growth", file: "baked/growth/sets-quilt-z.png" },
    Sheet { page: 0, at: [952, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-fruit-a.png" },
    Sheet { page: 0, at: [1088, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-fruit-b.png" },
    Sheet { page: 0, at: [1224, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-fruit-c.png" },
    Sheet { page: 0, at: [1360, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-fruit-d.png" },
    Sheet { page: 0, at: [1496, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-fruit-e.png" },
    Sheet { page: 0, at: [1632, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-fruit-f.png" },
    Sheet { page: 0, at: [1768, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-fruit-g.png" },
    Sheet { page: 0, at: [1904, 1400], size: [136, 136], pack: "growth", file: "baked/growth/sets-sea-a.png" },
    Sheet { page: 0, at: [0, 1536], size: [136, 136], pack: "growth", file: "baked/growth/sets-sea-b.png" },
    Sheet { page: 0, at: [136, 1536], size: [136, 136], pack: "growth", file: "baked/growth/sets-sea-c.png" },
    Sheet { page: 0, at: [272, 1536], size: [136, 136], pack: "growth", file: "baked/growth/sets-sea-d.png" },
    Sheet { page: 0, at: [408, 1536], size: [136, 136], pack: "growth", file: "baked/growth/sets-sea-e.png" },
    Sheet { page: 0, at: [544, 1536], size: [136, 136], pack: "growth", file: "baked/growth/sets-sea-f.png" },
    Sheet { page: 0, at: [680, 1536], size: [136, 136], pack: "growth", file: "baked/growth/sets-sea-g.png" },
    Sheet { page: 0, at: [1912, 648], size: [136, 152], pack: "growth", file: "baked/growth/sets-biscuit-honey.png" },
    Sheet { page: 0, at: [1912, 800], size: [136, 152], pack: "growth", file: "baked/growth/sets-biscuit-rose.png" },
    Sheet { page: 0, at: [1368, 952], size: [136, 152], pack: "growth", file: "baked/growth/sets-biscuit-violet.png" },
    Sheet { page: 0, at: [1504, 952], size: [136, 152], pack: "growth", file: "baked/growth/sets-biscuit-leaf.png" },
    Sheet { page: 0, at: [1640, 952], size: [136, 152], pack: "growth", file: "baked/growth/sets-biscuit-sky.png" },
    Sheet { page: 0, at: [1776, 952], size: [136, 152], pack: "growth", file: "baked/growth/sets-biscuit-coral.png" },
    Sheet { page: 0, at: [1912, 952], size: [136, 152], pack: "growth", file: "baked/growth/sets-glass-honey.png" },
    Sheet { page: 0, at: [0, 1104], size: [136, 152], pack: "growth", file: "baked/growth/sets-glass-rose.png" },
    Sheet { page: 0, at: [136, 1104], size: [136, 152], pack: "growth", file: "baked/growth/sets-glass-violet.png" },
    Sheet { page: 0, at: [272, 1104], size: [136, 152], pack: "growth", file: "baked/growth/sets-glass-leaf.png" },
    Sheet { page: 0, at: [408, 1104], size: [136, 152], pack: "growth", file: "baked/growth/sets-glass-sky.png" },
    Sheet { page: 0, at: [544, 1104], size: [136, 152], pack: "growth", file: "baked/growth/sets-glass-coral.png" },
    Sheet { page: 0, at: [1896, 264], size: [144, 160], pack: "growth", file: "baked/growth/sets-tile-wood.png" },
    Sheet { page: 0, at: [1704, 480], size: [144, 160], pack: "growth", file: "baked/growth/sets-tile-china.png" },
    Sheet { page: 0, at: [144, 1880], size: [880, 152], pack: "herd", file: "baked/herd/bear-long.png" },
    Sheet { page: 3, at: [1728, 1496], size: [304, 152], pack: "herd", file: "baked/herd/bear-short.png" },
    Sheet { page: 1, at: [0, 392], size: [2016, 304], pack: "herd", file: "baked/herd/bear-run.png" },
    Sheet { page: 2, at: [0, 608], size: [864, 288], pack: "herd", file: "baked/herd/bear-star.png" },
    Sheet { page: 0, at: [1024, 1880], size: [880, 152], pack: "herd", file: "baked/herd/buffalo-long.png" },
    Sheet { page: 3, at: [328, 1648], size: [304, 152], pack: "herd", file: "baked/herd/buffalo-short.png" },
    Sheet { page: 1, at: [0, 696], size: [2016, 304], pack: "herd", file: "baked/herd/buffalo-run.png" },
    Sheet { page: 0, at: [0, 648], size: [880, 152], pack: "home", file: "baked/home/deer-long.png" },
    Sheet { page: 3, at: [632, 1648], size: [304, 152], pack: "herd", file: "baked/herd/deer-short.png" },
    Sheet { page: 1, at: [0, 1000], size: [2016, 304], pack: "herd", file: "baked/herd/deer-run.png" },
    Sheet { page: 2, at: [864, 608], size: [864, 288], pack: "herd", file: "baked/herd/deer-star.png" },
    Sheet { page: 4, at: [1960, 152], size: [88, 104], pack: "herd", file: "baked/herd/drive-lantern.png" },
    Sheet { page: 2, at: [1248, 1936], size: [88, 104], pack: "herd", file: "baked/herd/drive-lantern-lit.png" },
    Sheet { page: 0, at: [1624, 1792], size: [88, 88], pack: "herd", file: "baked/herd/drive-badge.png" },
    Sheet { page: 1, at: [544, 1912], size: [232, 120], pack: "herd", file: "baked/herd/drive-lasso.png" },
    Sheet { page: 4, at: [144, 0], size: [64, 152], pack: "herd", file: "baked/herd/drive-tether.png" },
    Sheet { page: 3, at: [1400, 1496], size: [328, 152], pack: "herd", file: "baked/herd/drive-crocodile.png" },
    Sheet { page: 3, at: [0, 1648], size: [328, 152], pack: "herd", file: "baked/herd/drive-crocodile-jaws.png" },
    Sheet { page: 0, at: [1928, 1792], size: [120, 72], pack: "herd", file: "baked/herd/drive-lily.png" },
    Sheet { page: 3, at: [296, 1800], size: [152, 152], pack: "herd", file: "baked/herd/egg-short.png" },
    Sheet { page: 0, at: [880, 648], size: [880, 152], pack: "home", file: "baked/home/elephant-long.png" },
    Sheet { page: 3, at: [936, 1648], size: [304, 152], pack: "herd", file: "baked/herd/elephant-short.png" },
    Sheet { page: 1, at: [0, 1304], size: [2016, 304], pack: "herd", file: "baked/herd/elephant-run.png" },
    Sheet { page: 2, at: [0, 896], size: [864, 288], pack: "herd", file: "baked/herd/elephant-star.png" },
    Sheet { page: 3, at: [528, 0], size: [264, 232], pack: "herd", file: "baked/herd/herd-map-waterhole.png" },
    Sheet { page: 3, at: [792, 0], size: [264, 232], pack: "herd", file: "baked/herd/herd-map-rising-plain.png" },
    Sheet { page: 3, at: [1056, 0], size: [264, 232], pack: "herd", file: "baked/herd/herd-map-long-grass.png" },
    Sheet { page: 3, at: [1320, 0], size: [264, 232], pack: "herd", file: "baked/herd/herd-map-round-up.png" },
    Sheet { page: 3, at: [1584, 0], size: [264, 232], pack: "herd", file: "baked/herd/herd-map-buffalo-ridge.png" },
    Sheet { page: 3, at: [0, 232], size: [264, 232], pack: "herd", file: "baked/herd/herd-map-great-crossing.png" },
    Sheet { page: 0, at: [0, 800], size: [880, 152], pack: "home", file: "baked/home/lion-long.png" },
    Sheet { page: 3, at: [1240, 1648], size: [304, 152], pack: "herd", file: "baked/herd/lion-short.png" },
    Sheet { page: 1, at: [0, 1608], size: [2016, 304], pack: "herd", file: "baked/herd/lion-run.png" },
    Sheet { page: 2, at: [864, 896], size: [864, 288], pack: "herd", file: "baked/herd/lion-star.png" },
    Sheet { page: 3, at: [0, 1496], size: [880, 152], pack: "herd", file: "baked/herd/ostrich-long.png" },
    Sheet { page: 0, at: [0, 952], size: [304, 152], pack: "home", file: "baked/home/ostrich-short.png" },
    Sheet { page: 2, at: [0, 0], size: [2016, 304], pack: "herd", file: "baked/herd/ostrich-run.png" },
    Sheet { page: 2, at: [0, 1184], size: [864, 288], pack: "herd", file: "baked/herd/ostrich-star.png" },
    Sheet { page: 1, at: [1560, 0], size: [328, 328], pack: "herd", file: "baked/herd/pen-rays.png" },
    Sheet { page: 3, at: [1384, 1952], size: [80, 72], pack: "herd", file: "baked/herd/pen-lashing.png" },
    Sheet { page: 0, at: [1776, 1792], size: [152, 80], pack: "herd", file: "baked/herd/pen-rope.png" },
    Sheet { page: 0, at: [1712, 1792], size: [64, 88], pack: "herd", file: "baked/herd/pen-torch.png" },
    Sheet { page: 4, at: [408, 0], size: [168, 136], pack: "herd", file: "baked/herd/pen-ice.png" },
    Sheet { page: 4, at: [208, 0], size: [200, 136], pack: "herd", file: "baked/herd/pen-hay.png" },
    Sheet { page: 2, at: [520, 1936], size: [104, 104], pack: "herd", file: "baked/herd/pen-pennant.png" },
    Sheet { page: 3, at: [1000, 928], size: [408, 184], pack: "herd", file: "baked/herd/pen-pond.png" },
    Sheet { page: 0, at: [880, 800], size: [880, 152], pack: "home", file: "baked/home/zebra-long.png" },
    Sheet { page: 3, at: [1544, 1648], size: [304, 152], pack: "herd", file: "baked/herd/zebra-short.png" },
    Sheet { page: 2, at: [0, 304], size: [2016, 304], pack: "herd", file: "baked/herd/zebra-run.png" },
    Sheet { page: 2, at: [864, 1184], size: [864, 288], pack: "herd", file: "baked/herd/zebra-star.png" },
    Sheet { page: 3, at: [264, 232], size: [264, 232], pack: "hex", file: "baked/hex/hex-map-first-comb.png" },
    Sheet { page: 3, at: [528, 232], size: [264, 232], pack: "hex", file: "baked/hex/hex-map-honey-flow.png" },
    Sheet { page: 3, at: [792, 232], size: [264, 232], pack: "hex", file: "baked/hex/hex-map-thorn-hedge.png" },
    Sheet { page: 3, at: [1056, 232], size: [264, 232], pack: "hex", file: "baked/hex/hex-map-wax-works.png" },
    Sheet { page: 3, at: [1320, 232], size: [264, 232], pack: "hex", file: "baked/hex/hex-map-wild-combs.png" },
    Sheet { page: 3, at: [1584, 232], size: [264, 232], pack: "hex", file: "baked/hex/hex-map-nursery.png" },
    Sheet { page: 3, at: [0, 464], size: [264, 232], pack: "hex", file: "baked/hex/hex-map-queens-court.png" },
    Sheet { page: 0, at: [680, 1104], size: [136, 152], pack: "home", file: "baked/home/hex-honey.png" },
    Sheet { page: 0, at: [816, 1104], size: [136, 152], pack: "home", file: "baked/home/hex-rose.png" },
    Sheet { page: 0, at: [952, 1104], size: [136, 152], pack: "home", file: "baked/home/hex-violet.png" },
    Sheet { page: 0, at: [1088, 1104], size: [136, 152], pack: "home", file: "baked/home/hex-leaf.png" },
    Sheet { page: 0, at: [1904, 1880], size: [136, 152], pack: "hex", file: "baked/hex/hex-sky.png" },
    Sheet { page: 0, at: [1224, 1104], size: [136, 152], pack: "home", file: "baked/home/hex-coral.png" },
    Sheet { page: 4, at: [1512, 152], size: [208, 104], pack: "hex", file: "baked/hex/hex-bee.png" },
    Sheet { page: 3, at: [1848, 232], size: [200, 200], pack: "hex", file: "baked/hex/hex-sunflower.png" },
    Sheet { page: 3, at: [1848, 464], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-calm.png" },
    Sheet { page: 3, at: [1216, 696], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-glad.png" },
    Sheet { page: 3, at: [1416, 696], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-crowned.png" },
    Sheet { page: 3, at: [1616, 696], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-cross.png" },
    Sheet { page: 3, at: [1816, 696], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-worried.png" },
    Sheet { page: 3, at: [0, 928], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-sad.png" },
    Sheet { page: 1, at: [1976, 1912], size: [72, 104], pack: "hex", file: "baked/hex/hex-wing.png" },
    Sheet { page: 3, at: [200, 928], size: [200, 200], pack: "hex", file: "baked/hex/hex-blossom.png" },
    Sheet { page: 3, at: [400, 928], size: [200, 200], pack: "hex", file: "baked/hex/hex-poppy.png" },
    Sheet { page: 3, at: [600, 928], size: [200, 200], pack: "hex", file: "baked/hex/hex-moonflower.png" },
    Sheet { page: 3, at: [800, 928], size: [200, 200], pack: "hex", file: "baked/hex/hex-leaves.png" },
    Sheet { page: 1, at: [272, 1912], size: [136, 136], pack: "hex", file: "baked/hex/hex-pot.png" },
    Sheet { page: 2, at: [1664, 1936], size: [200, 96], pack: "hex", file: "baked/hex/hex-drips.png" },
    Sheet { page: 3, at: [880, 1496], size: [520, 152], pack: "hex", file: "baked/hex/hex-meadow.png" },
    Sheet { page: 3, at: [752, 1800], size: [136, 152], pack: "hex", file: "baked/hex/hex-wax.png" },
    Sheet { page: 3, at: [888, 1800], size: [136, 152], pack: "hex", file: "baked/hex/hex-cracked-wax.png" },
    Sheet { page: 3, at: [1024, 1800], size: [136, 152], pack: "hex", file: "baked/hex/hex-thorn.png" },
    Sheet { page: 3, at: [1160, 1800], size: [136, 152], pack: "hex", file: "baked/hex/hex-sleeper.png" },
    Sheet { page: 1, at: [776, 1912], size: [120, 120], pack: "hex", file: "baked/hex/hex-jar.png" },
    Sheet { page: 3, at: [448, 1800], size: [152, 152], pack: "hex", file: "baked/hex/hex-queen.png" },
    Sheet { page: 3, at: [1464, 1952], size: [80, 72], pack: "hex", file: "baked/hex/hex-crown.png" },
    Sheet { page: 0, at: [264, 0], size: [848, 248], pack: "home", file: "baked/home/logo-wordmark.png" },
    Sheet { page: 3, at: [1416, 1800], size: [104, 152], pack: "trio", file: "baked/trio/meadow-daisy.png" },
    Sheet { page: 3, at: [1520, 1800], size: [104, 152], pack: "trio", file: "baked/trio/meadow-buttercup.png" },
    Sheet { page: 3, at: [1624, 1800], size: [104, 152], pack: "trio", file: "baked/trio/meadow-cosmos.png" },
    Sheet { page: 3, at: [1728, 1800], size: [104, 152], pack: "trio", file: "baked/trio/meadow-poppy.png" },
    Sheet { page: 3, at: [1832, 1800], size: [104, 152], pack: "trio", file: "baked/trio/meadow-cornflower.png" },
    Sheet { page: 3, at: [632, 1952], size: [96, 96], pack: "trio", file: "baked/trio/meadow-daisy-bloom.png" },
    Sheet { page: 3, at: [728, 1952], size: [96, 96], pack: "trio", file: "baked/trio/meadow-cosmos-bloom.png" },
    Sheet { page: 3, at: [824, 1952], size: [96, 96], pack: "trio", file: "baked/trio/meadow-bud.png" },
    Sheet { page: 2, at: [624, 1936], size: [104, 104], pack: "trio", file: "baked/trio/meadow-amber-butterfly.png" },
    Sheet { page: 2, at: [728, 1936], size: [104, 104], pack: "trio", file: "baked/trio/meadow-azure-butterfly.png" },
    Sheet { page: 1, at: [408, 1912], size: [136, 136], pack: "trio", file: "baked/trio/meadow-sprig.png" },
    Sheet { page: 2, at: [832, 1936], size: [104, 104], pack: "trio", file: "baked/trio/meadow-basket.png" },
    Sheet { page: 3, at: [336, 1312], size: [152, 184], pack: "trio", file: "baked/trio/meadow-rabbit.png" },
    Sheet { page: 1, at: [0, 0], size: [776, 392], pack: "trio", file: "baked/trio/meadow-rainbow.png" },
    Sheet { page: 1, at: [1168, 0], size: [392, 392], pack: "trio", file: "baked/trio/meadow-rays.png" },
    Sheet { page: 0, at: [760, 952], size: [152, 152], pack: "home", file: "baked/home/medals-bronze.png" },
    Sheet { page: 0, at: [912, 952], size: [152, 152], pack: "home", file: "baked/home/medals-silver.png" },
    Sheet { page: 0, at: [1064, 952], size: [152, 152], pack: "home", file: "baked/home/medals-gold.png" },
    Sheet { page: 0, at: [1216, 952], size: [152, 152], pack: "home", file: "baked/home/medals-diamond.png" },
    Sheet { page: 3, at: [600, 1800], size: [152, 152], pack: "gems", file: "baked/gems/props-crystals.png" },
    Sheet { page: 3, at: [1296, 1800], size: [120, 152], pack: "gems", file: "baked/gems/props-spire.png" },
    Sheet { page: 0, at: [616, 1792], size: [200, 88], pack: "gems", file: "baked/gems/props-pool.png" },
    Sheet { page: 0, at: [968, 1792], size: [120, 88], pack: "gems", file: "baked/gems/props-moss.png" },
    Sheet { page: 4, at: [0, 0], size: [72, 152], pack: "gems", file: "baked/gems/props-lantern.png" },
    Sheet { page: 2, at: [936, 1936], size: [104, 104], pack: "gems", file: "baked/gems/props-crate.png" },
    Sheet { page: 2, at: [1336, 1936], size: [88, 104], pack: "gems", file: "baked/gems/props-barrel.png" },
    Sheet { page: 3, at: [528, 1952], size: [104, 96], pack: "gems", file: "baked/gems/props-fossil.png" },
    Sheet { page: 2, at: [1040, 1936], size: [104, 104], pack: "gems", file: "baked/gems/props-cog.png" },
    Sheet { page: 3, at: [1288, 1952], size: [96, 72], pack: "gems", file: "baked/gems/props-moth.png" },
    Sheet { page: 3, at: [1656, 1128], size: [168, 184], pack: "trio", file: "baked/trio/props-oak.png" },
    Sheet { page: 3, at: [1824, 1128], size: [168, 184], pack: "trio", file: "baked/trio/props-apple-tree.png" },
    Sheet { page: 3, at: [640, 1312], size: [120, 184], pack: "trio", file: "baked/trio/props-pine.png" },
    Sheet { page: 3, at: [760, 1312], size: [120, 184], pack: "trio", file: "baked/trio/props-snowy-pine.png" },
    Sheet { page: 0, at: [1088, 1792], size: [120, 88], pack: "trio", file: "baked/trio/props-bush.png" },
    Sheet { page: 3, at: [0, 1952], size: [136, 96], pack: "trio", file: "baked/trio/props-stone.png" },
    Sheet { page: 0, at: [816, 1792], size: [152, 88], pack: "trio", file: "baked/trio/props-fence.png" },
    Sheet { page: 2, at: [1864, 1936], size: [152, 96], pack: "trio", file: "baked/trio/props-wall.png" },
    Sheet { page: 3, at: [0, 1312], size: [168, 184], pack: "hex", file: "baked/hex/props-blossom.png" },
    Sheet { page: 3, at: [168, 1312], size: [168, 184], pack: "hex", file: "baked/hex/props-lime.png" },
    Sheet { page: 4, at: [1936, 0], size: [104, 120], pack: "hex", file: "baked/hex/props-skep.png" },
    Sheet { page: 3, at: [408, 1952], size: [120, 96], pack: "hex", file: "baked/hex/props-bramble.png" },
    Sheet { page: 4, at: [480, 152], size: [96, 120], pack: "hex", file: "baked/hex/props-candles.png" },
    Sheet { page: 2, at: [1952, 1472], size: [88, 152], pack: "hex", file: "baked/hex/props-sunflower.png" },
    Sheet { page: 2, at: [1144, 1936], size: [104, 104], pack: "hex", file: "baked/hex/props-lavender.png" },
    Sheet { page: 3, at: [1936, 1800], size: [88, 152], pack: "hex", file: "baked/hex/props-topiary.png" },
    Sheet { page: 3, at: [1408, 928], size: [216, 184], pack: "herd", file: "baked/herd/props-acacia.png" },
    Sheet { page: 3, at: [488, 1312], size: [152, 184], pack: "herd", file: "baked/herd/props-baobab.png" },
    Sheet { page: 3, at: [136, 1952], size: [136, 96], pack: "herd", file: "baked/herd/props-boulder.png" },
    Sheet { page: 4, at: [576, 152], size: [104, 112], pack: "herd", file: "baked/herd/props-grass.png" },
    Sheet { page: 0, at: [1208, 1792], size: [120, 88], pack: "herd", file: "baked/herd/props-thicket.png" },
    Sheet { page: 3, at: [880, 1312], size: [120, 184], pack: "blocks", file: "baked/blocks/props-night-pine.png" },
    Sheet { page: 0, at: [1328, 1792], size: [120, 88], pack: "blocks", file: "baked/blocks/props-night-bush.png" },
    Sheet { page: 3, at: [272, 1952], size: [136, 96], pack: "blocks", file: "baked/blocks/props-night-rock.png" },
    Sheet { page: 4, at: [72, 0], size: [72, 152], pack: "blocks", file: "baked/blocks/props-lamp.png" },
    Sheet { page: 3, at: [920, 1952], size: [96, 96], pack: "blocks", file: "baked/blocks/props-fallen-star.png" },
    Sheet { page: 0, at: [1848, 480], size: [144, 160], pack: "home", file: "baked/home/tile-front.png" },
    Sheet { page: 3, at: [1000, 1312], size: [144, 160], pack: "trio", file: "baked/trio/tile-back.png" },
    Sheet { page: 3, at: [264, 464], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-garden-gate.png" },
    Sheet { page: 3, at: [528, 464], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-frosty-morning.png" },
    Sheet { page: 3, at: [792, 464], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-market-day.png" },
    Sheet { page: 3, at: [1056, 464], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-ivy-wall.png" },
    Sheet { page: 3, at: [1320, 464], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-misty-wood.png" },
    Sheet { page: 3, at: [1584, 464], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-wildflowers.png" },
    Sheet { page: 3, at: [0, 696], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-locked-shed.png" },
    Sheet { page: 3, at: [264, 696], size: [264, 232], pack: "trio", file: "baked/trio/trio-map-hilltop.png" },
    Sheet { page: 3, at: [1144, 1312], size: [144, 160], pack: "trio", file: "baked/trio/trio-marks-ice-1.png" },
    Sheet { page: 3, at: [1288, 1312], size: [144, 160], pack: "trio", file: "baked/trio/trio-marks-ice-2.png" },
    Sheet { page: 3, at: [1432, 1312], size: [144, 160], pack: "trio", file: "baked/trio/trio-marks-ice-3.png" },
    Sheet { page: 3, at: [1576, 1312], size: [144, 160], pack: "trio", file: "baked/trio/trio-marks-chain.png" },
    Sheet { page: 3, at: [1720, 1312], size: [144, 160], pack: "trio", file: "baked/trio/trio-marks-face-down.png" },
    Sheet { page: 3, at: [1864, 1312], size: [144, 160], pack: "trio", file: "baked/trio/trio-marks-cloud.png" },
    Sheet { page: 0, at: [0, 1880], size: [144, 160], pack: "trio", file: "baked/trio/trio-marks-bars.png" },
    Sheet { page: 1, at: [896, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-marks-wild.png" },
    Sheet { page: 4, at: [568, 272], size: [80, 48], pack: "trio", file: "baked/trio/trio-marks-link.png" },
    Sheet { page: 2, at: [1424, 1936], size: [80, 104], pack: "trio", file: "baked/trio/trio-marks-round-lock.png" },
    Sheet { page: 2, at: [1504, 1936], size: [80, 104], pack: "trio", file: "baked/trio/trio-marks-square-lock.png" },
    Sheet { page: 2, at: [1584, 1936], size: [80, 104], pack: "trio", file: "baked/trio/trio-marks-heart-lock.png" },
    Sheet { page: 3, at: [1544, 1952], size: [120, 64], pack: "trio", file: "baked/trio/trio-marks-round-key.png" },
    Sheet { page: 3, at: [1664, 1952], size: [120, 64], pack: "trio", file: "baked/trio/trio-marks-square-key.png" },
    Sheet { page: 3, at: [1784, 1952], size: [120, 64], pack: "trio", file: "baked/trio/trio-marks-heart-key.png" },
    Sheet { page: 4, at: [336, 272], size: [232, 48], pack: "trio", file: "baked/trio/trio-marks-awning.png" },
    Sheet { page: 0, at: [1416, 1536], size: [120, 120], pack: "home", file: "baked/home/trio-strawberry.png" },
    Sheet { page: 0, at: [1536, 1536], size: [120, 120], pack: "home", file: "baked/home/trio-carrot.png" },
    Sheet { page: 0, at: [1656, 1536], size: [120, 120], pack: "home", file: "baked/home/trio-lemon.png" },
    Sheet { page: 0, at: [1776, 1536], size: [120, 120], pack: "home", file: "baked/home/trio-clover.png" },
    Sheet { page: 0, at: [1896, 1536], size: [120, 120], pack: "home", file: "baked/home/trio-grapes.png" },
    Sheet { page: 0, at: [0, 1672], size: [120, 120], pack: "home", file: "baked/home/trio-butterfly.png" },
    Sheet { page: 1, at: [1016, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-mushroom.png" },
    Sheet { page: 0, at: [120, 1672], size: [120, 120], pack: "home", file: "baked/home/trio-acorn.png" },
    Sheet { page: 1, at: [1136, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-ladybird.png" },
    Sheet { page: 0, at: [240, 1672], size: [120, 120], pack: "home", file: "baked/home/trio-bee.png" },
    Sheet { page: 1, at: [1256, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-cherries.png" },
    Sheet { page: 1, at: [1376, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-pear.png" },
    Sheet { page: 1, at: [1496, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-maple.png" },
    Sheet { page: 1, at: [1616, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-snail.png" },
    Sheet { page: 1, at: [1736, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-tulip.png" },
    Sheet { page: 1, at: [1856, 1912], size: [120, 120], pack: "trio", file: "baked/trio/trio-watermelon.png" },
    Sheet { page: 4, at: [0, 152], size: [120, 120], pack: "trio", file: "baked/trio/trio-feather.png" },
    Sheet { page: 4, at: [120, 152], size: [120, 120], pack: "trio", file: "baked/trio/trio-corn.png" },
    Sheet { page: 4, at: [240, 152], size: [120, 120], pack: "trio", file: "baked/trio/trio-aubergine.png" },
    Sheet { page: 4, at: [360, 152], size: [120, 120], pack: "trio", file: "baked/trio/trio-daisy.png" },
];

pub const CAVE_ROOF: Shape = Shape { at: [1, 421], size: [512, 96] };
pub const CAVE_FLOOR: Shape = Shape { at: [613, 421], size: [512, 80] };
pub const CAVE_PILLAR: Shape = Shape { at: [1645, 1], size: [128, 256] };
pub const CAVE_CLUSTER: Shape = Shape { at: [1775, 1], size: [192, 192] };
pub const CAVE_SHARD: Shape = Shape { at: [2003, 519], size: [32, 32] };
pub const HONEYCOMB_CELL: Shape = Shape { at: [197, 259], size: [128, 144] };
pub const HONEYCOMB_RING: Shape = Shape { at: [327, 259], size: [128, 144] };
pub const HONEYCOMB_DRIP: Shape = Shape { at: [1615, 259], size: [256, 96] };
pub const ICONS_PLAY: Shape = Shape { at: [1969, 1], size: [64, 64] };
pub const ICONS_PAUSE: Shape = Shape { at: [1971, 259], size: [64, 64] };
pub const ICONS_HOME: Shape = Shape { at: [1673, 519], size: [64, 64] };
pub const ICONS_BACK: Shape = Shape { at: [1739, 519], size: [64, 64] };
pub const ICONS_NEXT: Shape = Shape { at: [1805, 519], size: [64, 64] };
pub const ICONS_CLOSE: Shape = Shape { at: [1871, 519], size: [64, 64] };
pub const ICONS_CHECK: Shape = Shape { at: [1937, 519], size: [64, 64] };
pub const ICONS_RESTART: Shape = Shape { at: [515, 585], size: [64, 64] };
pub const ICONS_UNDO: Shape = Shape { at: [581, 585], size: [64, 64] };
pub const ICONS_REDO: Shape = Shape { at: [647, 585], size: [64, 64] };
pub const ICONS_SETTINGS: Shape = Shape { at: [713, 585], size: [64, 64] };
pub const ICONS_SHARE: Shape = Shape { at: [779, 585], size: [64, 64] };
pub const ICONS_PASTE: Shape = Shape { at: [845, 585], size: [64, 64] };
pub const ICONS_FLAME: Shape = Shape { at: [911, 585], size: [64, 64] };
pub const ICONS_TROPHY: Shape = Shape { at: [977, 585], size: [64, 64] };
pub const ICONS_CROWN: Shape = Shape { at: [1043, 585], size: [64, 64] };
pub const ICONS_WATCH: Shape = Shape { at: [1109, 585], size: [64, 64] };
pub const ICONS_STEP_FORWARD: Shape = Shape { at: [1175, 585], size: [64, 64] };
pub const ICONS_STEP_BACK: Shape = Shape { at: [1241, 585], size: [64, 64] };
pub const ICONS_HAND: Shape = Shape { at: [1307, 585], size: [64, 64] };
pub const ICONS_BOLT: Shape = Shape { at: [1373, 585], size: [64, 64] };
pub const ICONS_WARNING: Shape = Shape { at: [1439, 585], size: [64, 64] };
pub const ICONS_SNOWFLAKE: Shape = Shape { at: [1505, 585], size: [64, 64] };
pub const ICONS_STAR: Shape = Shape { at: [1571, 585], size: [64, 64] };
pub const ICONS_SPARKLE: Shape = Shape { at: [1637, 585], size: [64, 64] };
pub const ICONS_LEAF: Shape = Shape { at: [1703, 585], size: [64, 64] };
pub const ICONS_IMPORT: Shape = Shape { at: [1769, 585], size: [64, 64] };
pub const ICONS_EXPORT: Shape = Shape { at: [1835, 585], size: [64, 64] };
pub const ICONS_PLUS: Shape = Shape { at: [1901, 585], size: [64, 64] };
pub const ICONS_MORE: Shape = Shape { at: [1967, 585], size: [64, 64] };
pub const ICONS_CLAW: Shape = Shape { at: [1, 651], size: [64, 64] };
pub const ICONS_PUFF: Shape = Shape { at: [67, 651], size: [64, 64] };
pub const ICONS_FLAG: Shape = Shape { at: [133, 651], size: [64, 64] };
pub const ICONS_BULB: Shape = Shape { at: [199, 651], size: [64, 64] };
pub const ICONS_CHART: Shape = Shape { at: [265, 651], size: [64, 64] };
pub const ICONS_CALENDAR: Shape = Shape { at: [331, 651], size: [64, 64] };
pub const ICONS_HELP: Shape = Shape { at: [397, 651], size: [64, 64] };
pub const ICONS_KEYS: Shape = Shape { at: [463, 651], size: [64, 64] };
pub const ICONS_CLOCK: Shape = Shape { at: [529, 651], size: [64, 64] };
pub const ICONS_SPADE: Shape = Shape { at: [595, 651], size: [64, 64] };
pub const ICONS_PEAK: Shape = Shape { at: [661, 651], size: [64, 64] };
pub const ICONS_PICTURE: Shape = Shape { at: [727, 651], size: [64, 64] };
pub const ICONS_QR_CODE: Shape = Shape { at: [793, 651], size: [64, 64] };
pub const ICONS_GHOST: Shape = Shape { at: [859, 651], size: [64, 64] };
pub const ICONS_LOCK: Shape = Shape { at: [925, 651], size: [64, 64] };
pub const ICONS_MEDAL: Shape = Shape { at: [991, 651], size: [64, 64] };
pub const ICONS_GLOBE: Shape = Shape { at: [1057, 651], size: [64, 64] };
pub const ICONS_MOON: Shape = Shape { at: [1123, 651], size: [64, 64] };
pub const SCENERY_RIDGE_A: Shape = Shape { at: [1, 519], size: [512, 64] };
pub const SCENERY_RIDGE_B: Shape = Shape { at: [515, 519], size: [512, 64] };
pub const SCENERY_TREELINE: Shape = Shape { at: [1029, 519], size: [512, 64] };
pub const SCENERY_GRASS_BAND: Shape = Shape { at: [1, 585], size: [512, 64] };
pub const SCENERY_MOUNTAIN: Shape = Shape { at: [457, 259], size: [384, 128] };
pub const SCENERY_MOUNTAIN_SHADE: Shape = Shape { at: [843, 259], size: [384, 128] };
pub const SCENERY_MOUNTAIN_CAP: Shape = Shape { at: [1229, 259], size: [384, 128] };
pub const SCENERY_ACACIA_TRUNK: Shape = Shape { at: [1, 1], size: [320, 256] };
pub const SCENERY_ACACIA_CROWN: Shape = Shape { at: [323, 1], size: [320, 256] };
pub const SCENERY_ACACIA_LIGHT: Shape = Shape { at: [645, 1], size: [320, 256] };
pub const SCENERY_GIRAFFE: Shape = Shape { at: [1, 259], size: [96, 160] };
pub const SCENERY_BAOBAB_TRUNK: Shape = Shape { at: [967, 1], size: [224, 256] };
pub const SCENERY_BAOBAB_CROWN: Shape = Shape { at: [1193, 1], size: [224, 256] };
pub const SCENERY_BAOBAB_LIGHT: Shape = Shape { at: [1419, 1], size: [224, 256] };
pub const SCENERY_REEDS: Shape = Shape { at: [99, 259], size: [96, 160] };
pub const SCENERY_TUFT_A: Shape = Shape { at: [1873, 259], size: [96, 96] };
pub const SCENERY_TUFT_B: Shape = Shape { at: [515, 421], size: [96, 96] };
pub const SCENERY_FLOWER: Shape = Shape { at: [1321, 651], size: [48, 48] };
pub const SCENERY_BIRD: Shape = Shape { at: [1371, 651], size: [48, 24] };
pub const SCENERY_BUSH: Shape = Shape { at: [1903, 421], size: [128, 64] };
pub const SCENERY_BUSH_LIGHT: Shape = Shape { at: [1543, 519], size: [128, 64] };
pub const SCENERY_ROCK: Shape = Shape { at: [1643, 421], size: [128, 80] };
pub const SCENERY_ROCK_LIGHT: Shape = Shape { at: [1773, 421], size: [128, 80] };
pub const SCENERY_CLOUD_A: Shape = Shape { at: [1127, 421], size: [256, 80] };
pub const SCENERY_CLOUD_B: Shape = Shape { at: [1385, 421], size: [256, 80] };
pub const TRIO_ICONS_LIFT: Shape = Shape { at: [1189, 651], size: [64, 64] };
pub const TRIO_ICONS_SHUFFLE: Shape = Shape { at: [1255, 651], size: [64, 64] };

pub const SHAPE_ROWS: u16 = 716;
pub const SHAPES: Sheet = Sheet { page: 0, at: [0, 0], size: [2048, 716], pack: "home", file: "baked/home/shapes.png" };
