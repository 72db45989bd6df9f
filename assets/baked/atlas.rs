// Written by `cargo xtask assets` from assets/art. Do not edit.

pub const BLOCKS_I: Picture = Picture { page: 0, at: [1912, 1824], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_J: Picture = Picture { page: 1, at: [1760, 552], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_L: Picture = Picture { page: 1, at: [1848, 552], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_O: Picture = Picture { page: 1, at: [1936, 552], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_S: Picture = Picture { page: 1, at: [1760, 704], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_T: Picture = Picture { page: 1, at: [1848, 704], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_Z: Picture = Picture { page: 1, at: [1936, 704], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_G: Picture = Picture { page: 1, at: [1824, 856], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BEAR_LONG: Picture = Picture { page: 1, at: [848, 304], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const BEAR_SHORT: Picture = Picture { page: 1, at: [1728, 304], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const BEAR_RUN: Picture = Picture { page: 0, at: [0, 0], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const BUFFALO_LONG: Picture = Picture { page: 0, at: [0, 1824], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const BUFFALO_SHORT: Picture = Picture { page: 1, at: [0, 856], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const BUFFALO_RUN: Picture = Picture { page: 0, at: [0, 304], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const DEER_LONG: Picture = Picture { page: 0, at: [880, 1824], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const DEER_SHORT: Picture = Picture { page: 1, at: [304, 856], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const DEER_RUN: Picture = Picture { page: 0, at: [0, 608], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const EGG_SHORT: Picture = Picture { page: 0, at: [1760, 1824], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const ELEPHANT_LONG: Picture = Picture { page: 1, at: [0, 552], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const ELEPHANT_SHORT: Picture = Picture { page: 1, at: [608, 856], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const ELEPHANT_RUN: Picture = Picture { page: 0, at: [0, 912], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const LION_LONG: Picture = Picture { page: 1, at: [880, 552], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const LION_SHORT: Picture = Picture { page: 1, at: [912, 856], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const LION_RUN: Picture = Picture { page: 0, at: [0, 1216], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const OSTRICH_LONG: Picture = Picture { page: 1, at: [0, 704], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const OSTRICH_SHORT: Picture = Picture { page: 1, at: [1216, 856], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const OSTRICH_RUN: Picture = Picture { page: 0, at: [0, 1520], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const ZEBRA_LONG: Picture = Picture { page: 1, at: [880, 704], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const ZEBRA_SHORT: Picture = Picture { page: 1, at: [1520, 856], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const ZEBRA_RUN: Picture = Picture { page: 1, at: [0, 0], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const LOGO_WORDMARK: Picture = Picture { page: 1, at: [0, 304], size: [840, 240], pitch: [848, 248], columns: 1, frames: 1 };

pub const PAGES: u32 = 2;
pub const SHEETS: &[Sheet] = &[
    Sheet { page: 0, at: [1912, 1824], png: include_bytes!("blocks-i.png") },
    Sheet { page: 1, at: [1760, 552], png: include_bytes!("blocks-j.png") },
    Sheet { page: 1, at: [1848, 552], png: include_bytes!("blocks-l.png") },
    Sheet { page: 1, at: [1936, 552], png: include_bytes!("blocks-o.png") },
    Sheet { page: 1, at: [1760, 704], png: include_bytes!("blocks-s.png") },
    Sheet { page: 1, at: [1848, 704], png: include_bytes!("blocks-t.png") },
    Sheet { page: 1, at: [1936, 704], png: include_bytes!("blocks-z.png") },
    Sheet { page: 1, at: [1824, 856], png: include_bytes!("blocks-g.png") },
    Sheet { page: 1, at: [848, 304], png: include_bytes!("bear-long.png") },
    Sheet { page: 1, at: [1728, 304], png: include_bytes!("bear-short.png") },
    Sheet { page: 0, at: [0, 0], png: include_bytes!("bear-run.png") },
    Sheet { page: 0, at: [0, 1824], png: include_bytes!("buffalo-long.png") },
    Sheet { page: 1, at: [0, 856], png: include_bytes!("buffalo-short.png") },
    Sheet { page: 0, at: [0, 304], png: include_bytes!("buffalo-run.png") },
    Sheet { page: 0, at: [880, 1824], png: include_bytes!("deer-long.png") },
    Sheet { page: 1, at: [304, 856], png: include_bytes!("deer-short.png") },
    Sheet { page: 0, at: [0, 608], png: include_bytes!("deer-run.png") },
    Sheet { page: 0, at: [1760, 1824], png: include_bytes!("egg-short.png") },
    Sheet { page: 1, at: [0, 552], png: include_bytes!("elephant-long.png") },
    Sheet { page: 1, at: [608, 856], png: include_bytes!("elephant-short.png") },
    Sheet { page: 0, at: [0, 912], png: include_bytes!("elephant-run.png") },
    Sheet { page: 1, at: [880, 552], png: include_bytes!("lion-long.png") },
    Sheet { page: 1, at: [912, 856], png: include_bytes!("lion-short.png") },
    Sheet { page: 0, at: [0, 1216], png: include_bytes!("lion-run.png") },
    Sheet { page: 1, at: [0, 704], png: include_bytes!("ostrich-long.png") },
    Sheet { page: 1, at: [1216, 856], png: include_bytes!("ostrich-short.png") },
    Sheet { page: 0, at: [0, 1520], png: include_bytes!("ostrich-run.png") },
    Sheet { page: 1, at: [880, 704], png: include_bytes!("zebra-long.png") },
    Sheet { page: 1, at: [1520, 856], png: include_bytes!("zebra-short.png") },
    Sheet { page: 1, at: [0, 0], png: include_bytes!("zebra-run.png") },
    Sheet { page: 1, at: [0, 304], png: include_bytes!("logo-wordmark.png") },
];

pub const ICONS_PLAY: Shape = Shape { at: [1935, 259], size: [64, 64] };
pub const ICONS_PAUSE: Shape = Shape { at: [1803, 389], size: [64, 64] };
pub const ICONS_HOME: Shape = Shape { at: [1869, 389], size: [64, 64] };
pub const ICONS_BACK: Shape = Shape { at: [1935, 389], size: [64, 64] };
pub const ICONS_NEXT: Shape = Shape { at: [515, 455], size: [64, 64] };
pub const ICONS_CLOSE: Shape = Shape { at: [581, 455], size: [64, 64] };
pub const ICONS_CHECK: Shape = Shape { at: [647, 455], size: [64, 64] };
pub const ICONS_RESTART: Shape = Shape { at: [713, 455], size: [64, 64] };
pub const ICONS_UNDO: Shape = Shape { at: [779, 455], size: [64, 64] };
pub const ICONS_REDO: Shape = Shape { at: [845, 455], size: [64, 64] };
pub const ICONS_SETTINGS: Shape = Shape { at: [911, 455], size: [64, 64] };
pub const ICONS_SHARE: Shape = Shape { at: [977, 455], size: [64, 64] };
pub const ICONS_PASTE: Shape = Shape { at: [1043, 455], size: [64, 64] };
pub const ICONS_FLAME: Shape = Shape { at: [1109, 455], size: [64, 64] };
pub const ICONS_TROPHY: Shape = Shape { at: [1175, 455], size: [64, 64] };
pub const ICONS_CROWN: Shape = Shape { at: [1241, 455], size: [64, 64] };
pub const ICONS_WATCH: Shape = Shape { at: [1307, 455], size: [64, 64] };
pub const ICONS_STEP_FORWARD: Shape = Shape { at: [1373, 455], size: [64, 64] };
pub const ICONS_STEP_BACK: Shape = Shape { at: [1439, 455], size: [64, 64] };
pub const ICONS_HAND: Shape = Shape { at: [1505, 455], size: [64, 64] };
pub const ICONS_BOLT: Shape = Shape { at: [1571, 455], size: [64, 64] };
pub const ICONS_WARNING: Shape = Shape { at: [1637, 455], size: [64, 64] };
pub const ICONS_SNOWFLAKE: Shape = Shape { at: [1703, 455], size: [64, 64] };
pub const ICONS_STAR: Shape = Shape { at: [1769, 455], size: [64, 64] };
pub const ICONS_SPARKLE: Shape = Shape { at: [1835, 455], size: [64, 64] };
pub const ICONS_LEAF: Shape = Shape { at: [1901, 455], size: [64, 64] };
pub const ICONS_IMPORT: Shape = Shape { at: [1967, 455], size: [64, 64] };
pub const ICONS_EXPORT: Shape = Shape { at: [1, 521], size: [64, 64] };
pub const ICONS_PLUS: Shape = Shape { at: [67, 521], size: [64, 64] };
pub const ICONS_CLAW: Shape = Shape { at: [133, 521], size: [64, 64] };
pub const ICONS_PUFF: Shape = Shape { at: [199, 521], size: [64, 64] };
pub const ICONS_FLAG: Shape = Shape { at: [265, 521], size: [64, 64] };
pub const SCENERY_RIDGE_A: Shape = Shape { at: [1, 389], size: [512, 64] };
pub const SCENERY_RIDGE_B: Shape = Shape { at: [515, 389], size: [512, 64] };
pub const SCENERY_TREELINE: Shape = Shape { at: [1029, 389], size: [512, 64] };
pub const SCENERY_GRASS_BAND: Shape = Shape { at: [1, 455], size: [512, 64] };
pub const SCENERY_MOUNTAIN: Shape = Shape { at: [1, 259], size: [384, 128] };
pub const SCENERY_MOUNTAIN_SHADE: Shape = Shape { at: [387, 259], size: [384, 128] };
pub const SCENERY_MOUNTAIN_CAP: Shape = Shape { at: [773, 259], size: [384, 128] };
pub const SCENERY_ACACIA_TRUNK: Shape = Shape { at: [1, 1], size: [320, 256] };
pub const SCENERY_ACACIA_CROWN: Shape = Shape { at: [323, 1], size: [320, 256] };
pub const SCENERY_ACACIA_LIGHT: Shape = Shape { at: [645, 1], size: [320, 256] };
pub const SCENERY_GIRAFFE: Shape = Shape { at: [1645, 1], size: [96, 160] };
pub const SCENERY_BAOBAB_TRUNK: Shape = Shape { at: [967, 1], size: [224, 256] };
pub const SCENERY_BAOBAB_CROWN: Shape = Shape { at: [1193, 1], size: [224, 256] };
pub const SCENERY_BAOBAB_LIGHT: Shape = Shape { at: [1419, 1], size: [224, 256] };
pub const SCENERY_REEDS: Shape = Shape { at: [1743, 1], size: [96, 160] };
pub const SCENERY_TUFT_A: Shape = Shape { at: [1841, 1], size: [96, 96] };
pub const SCENERY_TUFT_B: Shape = Shape { at: [1939, 1], size: [96, 96] };
pub const SCENERY_FLOWER: Shape = Shape { at: [331, 521], size: [48, 48] };
pub const SCENERY_BIRD: Shape = Shape { at: [381, 521], size: [48, 24] };
pub const SCENERY_BUSH: Shape = Shape { at: [1543, 389], size: [128, 64] };
pub const SCENERY_BUSH_LIGHT: Shape = Shape { at: [1673, 389], size: [128, 64] };
pub const SCENERY_ROCK: Shape = Shape { at: [1675, 259], size: [128, 80] };
pub const SCENERY_ROCK_LIGHT: Shape = Shape { at: [1805, 259], size: [128, 80] };
pub const SCENERY_CLOUD_A: Shape = Shape { at: [1159, 259], size: [256, 80] };
pub const SCENERY_CLOUD_B: Shape = Shape { at: [1417, 259], size: [256, 80] };

pub const SHAPE_ROWS: u16 = 586;
pub const SHAPES: Sheet = Sheet { page: 0, at: [0, 0], png: include_bytes!("shapes.png") };
