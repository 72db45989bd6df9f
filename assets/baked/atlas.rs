// Written by `cargo xtask assets` from assets/art. Do not edit.

pub const BLOCKS_I: Picture = Picture { page: 1, at: [1728, 1448], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_J: Picture = Picture { page: 1, at: [1816, 1448], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_L: Picture = Picture { page: 1, at: [1904, 1448], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_O: Picture = Picture { page: 1, at: [1664, 1568], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_S: Picture = Picture { page: 1, at: [1752, 1568], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_T: Picture = Picture { page: 1, at: [1840, 1568], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_Z: Picture = Picture { page: 1, at: [1928, 1568], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const BLOCKS_G: Picture = Picture { page: 1, at: [0, 1672], size: [80, 80], pitch: [88, 88], columns: 1, frames: 1 };
pub const GEMS_A: Picture = Picture { page: 1, at: [1792, 1008], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_B: Picture = Picture { page: 1, at: [1216, 1160], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_C: Picture = Picture { page: 1, at: [1352, 1160], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_D: Picture = Picture { page: 1, at: [1488, 1160], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_E: Picture = Picture { page: 1, at: [1624, 1160], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_F: Picture = Picture { page: 1, at: [1760, 1160], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_G: Picture = Picture { page: 1, at: [1896, 1160], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_PRISM: Picture = Picture { page: 1, at: [0, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_BLASTER: Picture = Picture { page: 1, at: [136, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_BOMB: Picture = Picture { page: 1, at: [272, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_FUSE: Picture = Picture { page: 1, at: [408, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_STONE: Picture = Picture { page: 1, at: [544, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_ICE_1: Picture = Picture { page: 1, at: [680, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_ICE_2: Picture = Picture { page: 1, at: [816, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const GEMS_POP: Picture = Picture { page: 1, at: [0, 1568], size: [96, 96], pitch: [104, 104], columns: 8, frames: 8 };
pub const GEMS_BLAST: Picture = Picture { page: 1, at: [832, 1568], size: [96, 96], pitch: [104, 104], columns: 8, frames: 8 };
pub const BEAR_LONG: Picture = Picture { page: 1, at: [0, 552], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const BEAR_SHORT: Picture = Picture { page: 1, at: [880, 1008], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const BEAR_RUN: Picture = Picture { page: 0, at: [0, 0], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const BUFFALO_LONG: Picture = Picture { page: 1, at: [880, 552], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const BUFFALO_SHORT: Picture = Picture { page: 1, at: [1184, 1008], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const BUFFALO_RUN: Picture = Picture { page: 0, at: [0, 304], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const DEER_LONG: Picture = Picture { page: 1, at: [0, 704], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const DEER_SHORT: Picture = Picture { page: 1, at: [1488, 1008], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const DEER_RUN: Picture = Picture { page: 0, at: [0, 608], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const EGG_SHORT: Picture = Picture { page: 0, at: [1808, 1824], size: [144, 144], pitch: [152, 152], columns: 1, frames: 1 };
pub const ELEPHANT_LONG: Picture = Picture { page: 1, at: [880, 704], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const ELEPHANT_SHORT: Picture = Picture { page: 1, at: [0, 1160], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const ELEPHANT_RUN: Picture = Picture { page: 0, at: [0, 912], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const LION_LONG: Picture = Picture { page: 1, at: [0, 856], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const LION_SHORT: Picture = Picture { page: 1, at: [304, 1160], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const LION_RUN: Picture = Picture { page: 0, at: [0, 1216], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const OSTRICH_LONG: Picture = Picture { page: 1, at: [880, 856], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const OSTRICH_SHORT: Picture = Picture { page: 1, at: [608, 1160], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const OSTRICH_RUN: Picture = Picture { page: 0, at: [0, 1520], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const ZEBRA_LONG: Picture = Picture { page: 1, at: [0, 1008], size: [432, 144], pitch: [440, 152], columns: 2, frames: 2 };
pub const ZEBRA_SHORT: Picture = Picture { page: 1, at: [912, 1160], size: [144, 144], pitch: [152, 152], columns: 2, frames: 2 };
pub const ZEBRA_RUN: Picture = Picture { page: 1, at: [0, 0], size: [210, 140], pitch: [224, 152], columns: 9, frames: 15 };
pub const HEX_HONEY: Picture = Picture { page: 1, at: [1760, 552], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_ROSE: Picture = Picture { page: 1, at: [1896, 552], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_VIOLET: Picture = Picture { page: 1, at: [1760, 704], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_LEAF: Picture = Picture { page: 1, at: [1896, 704], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_SKY: Picture = Picture { page: 1, at: [1760, 856], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_CORAL: Picture = Picture { page: 1, at: [1896, 856], size: [128, 144], pitch: [136, 152], columns: 1, frames: 1 };
pub const HEX_BEE: Picture = Picture { page: 1, at: [1320, 1448], size: [96, 96], pitch: [104, 104], columns: 2, frames: 2 };
pub const HEX_SUNFLOWER: Picture = Picture { page: 1, at: [848, 304], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_CALM: Picture = Picture { page: 1, at: [1048, 304], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_GLAD: Picture = Picture { page: 1, at: [1248, 304], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_CROWNED: Picture = Picture { page: 1, at: [1448, 304], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_CROSS: Picture = Picture { page: 1, at: [1648, 304], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_WORRIED: Picture = Picture { page: 1, at: [1848, 304], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_KEEPER_SAD: Picture = Picture { page: 0, at: [0, 1824], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_WING: Picture = Picture { page: 0, at: [1960, 1824], size: [64, 96], pitch: [72, 104], columns: 1, frames: 1 };
pub const HEX_BLOSSOM: Picture = Picture { page: 0, at: [200, 1824], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_POPPY: Picture = Picture { page: 0, at: [400, 1824], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_MOONFLOWER: Picture = Picture { page: 0, at: [600, 1824], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_LEAVES: Picture = Picture { page: 0, at: [800, 1824], size: [192, 192], pitch: [200, 200], columns: 1, frames: 1 };
pub const HEX_POT: Picture = Picture { page: 1, at: [952, 1312], size: [128, 128], pitch: [136, 136], columns: 1, frames: 1 };
pub const HEX_DRIPS: Picture = Picture { page: 1, at: [1528, 1448], size: [192, 84], pitch: [200, 96], columns: 1, frames: 1 };
pub const HEX_MEADOW: Picture = Picture { page: 0, at: [1288, 1824], size: [512, 144], pitch: [520, 152], columns: 1, frames: 1 };
pub const LOGO_WORDMARK: Picture = Picture { page: 1, at: [0, 304], size: [840, 240], pitch: [848, 248], columns: 1, frames: 1 };
pub const TILE_FRONT: Picture = Picture { page: 0, at: [1000, 1824], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TILE_BACK: Picture = Picture { page: 0, at: [1144, 1824], size: [136, 152], pitch: [144, 160], columns: 1, frames: 1 };
pub const TRIO_STRAWBERRY: Picture = Picture { page: 1, at: [1928, 1008], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CARROT: Picture = Picture { page: 1, at: [1088, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_LEMON: Picture = Picture { page: 1, at: [1208, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CLOVER: Picture = Picture { page: 1, at: [1328, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_GRAPES: Picture = Picture { page: 1, at: [1448, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_BUTTERFLY: Picture = Picture { page: 1, at: [1568, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_MUSHROOM: Picture = Picture { page: 1, at: [1688, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_ACORN: Picture = Picture { page: 1, at: [1808, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_LADYBIRD: Picture = Picture { page: 1, at: [1928, 1312], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_BEE: Picture = Picture { page: 1, at: [0, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CHERRIES: Picture = Picture { page: 1, at: [120, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_PEAR: Picture = Picture { page: 1, at: [240, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_MAPLE: Picture = Picture { page: 1, at: [360, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_SNAIL: Picture = Picture { page: 1, at: [480, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_TULIP: Picture = Picture { page: 1, at: [600, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_WATERMELON: Picture = Picture { page: 1, at: [720, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_FEATHER: Picture = Picture { page: 1, at: [840, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_CORN: Picture = Picture { page: 1, at: [960, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_AUBERGINE: Picture = Picture { page: 1, at: [1080, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };
pub const TRIO_DAISY: Picture = Picture { page: 1, at: [1200, 1448], size: [112, 112], pitch: [120, 120], columns: 1, frames: 1 };

pub const PAGES: u32 = 2;
pub const SHEETS: &[Sheet] = &[
    Sheet { page: 1, at: [1728, 1448], size: [88, 88], pack: "home", file: "baked/home/blocks-i.png" },
    Sheet { page: 1, at: [1816, 1448], size: [88, 88], pack: "home", file: "baked/home/blocks-j.png" },
    Sheet { page: 1, at: [1904, 1448], size: [88, 88], pack: "home", file: "baked/home/blocks-l.png" },
    Sheet { page: 1, at: [1664, 1568], size: [88, 88], pack: "home", file: "baked/home/blocks-o.png" },
    Sheet { page: 1, at: [1752, 1568], size: [88, 88], pack: "home", file: "baked/home/blocks-s.png" },
    Sheet { page: 1, at: [1840, 1568], size: [88, 88], pack: "home", file: "baked/home/blocks-t.png" },
    Sheet { page: 1, at: [1928, 1568], size: [88, 88], pack: "blocks", file: "baked/blocks/blocks-z.png" },
    Sheet { page: 1, at: [0, 1672], size: [88, 88], pack: "blocks", file: "baked/blocks/blocks-g.png" },
    Sheet { page: 1, at: [1792, 1008], size: [136, 136], pack: "home", file: "baked/home/gems-a.png" },
    Sheet { page: 1, at: [1216, 1160], size: [136, 136], pack: "home", file: "baked/home/gems-b.png" },
    Sheet { page: 1, at: [1352, 1160], size: [136, 136], pack: "home", file: "baked/home/gems-c.png" },
    Sheet { page: 1, at: [1488, 1160], size: [136, 136], pack: "home", file: "baked/home/gems-d.png" },
    Sheet { page: 1, at: [1624, 1160], size: [136, 136], pack: "home", file: "baked/home/gems-e.png" },
    Sheet { page: 1, at: [1760, 1160], size: [136, 136], pack: "home", file: "baked/home/gems-f.png" },
    Sheet { page: 1, at: [1896, 1160], size: [136, 136], pack: "home", file: "baked/home/gems-g.png" },
    Sheet { page: 1, at: [0, 1312], size: [136, 136], pack: "home", file: "baked/home/gems-prism.png" },
    Sheet { page: 1, at: [136, 1312], size: [136, 136], pack: "home", file: "baked/home/gems-blaster.png" },
    Sheet { page: 1, at: [272, 1312], size: [136, 136], pack: "gems", file: "baked/gems/gems-bomb.png" },
    Sheet { page: 1, at: [408, 1312], size: [136, 136], pack: "gems", file: "baked/gems/gems-fuse.png" },
    Sheet { page: 1, at: [544, 1312], size: [136, 136], pack: "gems", file: "baked/gems/gems-stone.png" },
    Sheet { page: 1, at: [680, 1312], size: [136, 136], pack: "gems", file: "baked/gems/gems-ice-1.png" },
    Sheet { page: 1, at: [816, 1312], size: [136, 136], pack: "gems", file: "baked/gems/gems-ice-2.png" },
    Sheet { page: 1, at: [0, 1568], size: [832, 104], pack: "gems", file: "baked/gems/gems-pop.png" },
    Sheet { page: 1, at: [832, 1568], size: [832, 104], pack: "gems", file: "baked/gems/gems-blast.png" },
    Sheet { page: 1, at: [0, 552], size: [880, 152], pack: "herd", file: "baked/herd/bear-long.png" },
    Sheet { page: 1, at: [880, 1008], size: [304, 152], pack: "herd", file: "baked/herd/bear-short.png" },
    Sheet { page: 0, at: [0, 0], size: [2016, 304], pack: "herd", file: "baked/herd/bear-run.png" },
    Sheet { page: 1, at: [880, 552], size: [880, 152], pack: "herd", file: "baked/herd/buffalo-long.png" },
    Sheet { page: 1, at: [1184, 1008], size: [304, 152], pack: "herd", file: "baked/herd/buffalo-short.png" },
    Sheet { page: 0, at: [0, 304], size: [2016, 304], pack: "herd", file: "baked/herd/buffalo-run.png" },
    Sheet { page: 1, at: [0, 704], size: [880, 152], pack: "home", file: "baked/home/deer-long.png" },
    Sheet { page: 1, at: [1488, 1008], size: [304, 152], pack: "herd", file: "baked/herd/deer-short.png" },
    Sheet { page: 0, at: [0, 608], size: [2016, 304], pack: "herd", file: "baked/herd/deer-run.png" },
    Sheet { page: 0, at: [1808, 1824], size: [152, 152], pack: "herd", file: "baked/herd/egg-short.png" },
    Sheet { page: 1, at: [880, 704], size: [880, 152], pack: "home", file: "baked/home/elephant-long.png" },
    Sheet { page: 1, at: [0, 1160], size: [304, 152], pack: "herd", file: "baked/herd/elephant-short.png" },
    Sheet { page: 0, at: [0, 912], size: [2016, 304], pack: "herd", file: "baked/herd/elephant-run.png" },
    Sheet { page: 1, at: [0, 856], size: [880, 152], pack: "home", file: "baked/home/lion-long.png" },
    Sheet { page: 1, at: [304, 1160], size: [304, 152], pack: "herd", file: "baked/herd/lion-short.png" },
    Sheet { page: 0, at: [0, 1216], size: [2016, 304], pack: "herd", file: "baked/herd/lion-run.png" },
    Sheet { page: 1, at: [880, 856], size: [880, 152], pack: "herd", file: "baked/herd/ostrich-long.png" },
    Sheet { page: 1, at: [608, 1160], size: [304, 152], pack: "home", file: "baked/home/ostrich-short.png" },
    Sheet { page: 0, at: [0, 1520], size: [2016, 304], pack: "herd", file: "baked/herd/ostrich-run.png" },
    Sheet { page: 1, at: [0, 1008], size: [880, 152], pack: "home", file: "baked/home/zebra-long.png" },
    Sheet { page: 1, at: [912, 1160], size: [304, 152], pack: "herd", file: "baked/herd/zebra-short.png" },
    Sheet { page: 1, at: [0, 0], size: [2016, 304], pack: "herd", file: "baked/herd/zebra-run.png" },
    Sheet { page: 1, at: [1760, 552], size: [136, 152], pack: "home", file: "baked/home/hex-honey.png" },
    Sheet { page: 1, at: [1896, 552], size: [136, 152], pack: "home", file: "baked/home/hex-rose.png" },
    Sheet { page: 1, at: [1760, 704], size: [136, 152], pack: "home", file: "baked/home/hex-violet.png" },
    Sheet { page: 1, at: [1896, 704], size: [136, 152], pack: "home", file: "baked/home/hex-leaf.png" },
    Sheet { page: 1, at: [1760, 856], size: [136, 152], pack: "hex", file: "baked/hex/hex-sky.png" },
    Sheet { page: 1, at: [1896, 856], size: [136, 152], pack: "home", file: "baked/home/hex-coral.png" },
    Sheet { page: 1, at: [1320, 1448], size: [208, 104], pack: "hex", file: "baked/hex/hex-bee.png" },
    Sheet { page: 1, at: [848, 304], size: [200, 200], pack: "hex", file: "baked/hex/hex-sunflower.png" },
    Sheet { page: 1, at: [1048, 304], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-calm.png" },
    Sheet { page: 1, at: [1248, 304], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-glad.png" },
    Sheet { page: 1, at: [1448, 304], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-crowned.png" },
    Sheet { page: 1, at: [1648, 304], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-cross.png" },
    Sheet { page: 1, at: [1848, 304], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-worried.png" },
    Sheet { page: 0, at: [0, 1824], size: [200, 200], pack: "hex", file: "baked/hex/hex-keeper-sad.png" },
    Sheet { page: 0, at: [1960, 1824], size: [72, 104], pack: "hex", file: "baked/hex/hex-wing.png" },
    Sheet { page: 0, at: [200, 1824], size: [200, 200], pack: "hex", file: "baked/hex/hex-blossom.png" },
    Sheet { page: 0, at: [400, 1824], size: [200, 200], pack: "hex", file: "baked/hex/hex-poppy.png" },
    Sheet { page: 0, at: [600, 1824], size: [200, 200], pack: "hex", file: "baked/hex/hex-moonflower.png" },
    Sheet { page: 0, at: [800, 1824], size: [200, 200], pack: "hex", file: "baked/hex/hex-leaves.png" },
    Sheet { page: 1, at: [952, 1312], size: [136, 136], pack: "hex", file: "baked/hex/hex-pot.png" },
    Sheet { page: 1, at: [1528, 1448], size: [200, 96], pack: "hex", file: "baked/hex/hex-drips.png" },
    Sheet { page: 0, at: [1288, 1824], size: [520, 152], pack: "hex", file: "baked/hex/hex-meadow.png" },
    Sheet { page: 1, at: [0, 304], size: [848, 248], pack: "home", file: "baked/home/logo-wordmark.png" },
    Sheet { page: 0, at: [1000, 1824], size: [144, 160], pack: "home", file: "baked/home/tile-front.png" },
    Sheet { page: 0, at: [1144, 1824], size: [144, 160], pack: "trio", file: "baked/trio/tile-back.png" },
    Sheet { page: 1, at: [1928, 1008], size: [120, 120], pack: "home", file: "baked/home/trio-strawberry.png" },
    Sheet { page: 1, at: [1088, 1312], size: [120, 120], pack: "home", file: "baked/home/trio-carrot.png" },
    Sheet { page: 1, at: [1208, 1312], size: [120, 120], pack: "home", file: "baked/home/trio-lemon.png" },
    Sheet { page: 1, at: [1328, 1312], size: [120, 120], pack: "home", file: "baked/home/trio-clover.png" },
    Sheet { page: 1, at: [1448, 1312], size: [120, 120], pack: "home", file: "baked/home/trio-grapes.png" },
    Sheet { page: 1, at: [1568, 1312], size: [120, 120], pack: "home", file: "baked/home/trio-butterfly.png" },
    Sheet { page: 1, at: [1688, 1312], size: [120, 120], pack: "trio", file: "baked/trio/trio-mushroom.png" },
    Sheet { page: 1, at: [1808, 1312], size: [120, 120], pack: "home", file: "baked/home/trio-acorn.png" },
    Sheet { page: 1, at: [1928, 1312], size: [120, 120], pack: "trio", file: "baked/trio/trio-ladybird.png" },
    Sheet { page: 1, at: [0, 1448], size: [120, 120], pack: "home", file: "baked/home/trio-bee.png" },
    Sheet { page: 1, at: [120, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-cherries.png" },
    Sheet { page: 1, at: [240, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-pear.png" },
    Sheet { page: 1, at: [360, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-maple.png" },
    Sheet { page: 1, at: [480, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-snail.png" },
    Sheet { page: 1, at: [600, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-tulip.png" },
    Sheet { page: 1, at: [720, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-watermelon.png" },
    Sheet { page: 1, at: [840, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-feather.png" },
    Sheet { page: 1, at: [960, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-corn.png" },
    Sheet { page: 1, at: [1080, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-aubergine.png" },
    Sheet { page: 1, at: [1200, 1448], size: [120, 120], pack: "trio", file: "baked/trio/trio-daisy.png" },
];

pub const CAVE_ROOF: Shape = Shape { at: [1, 453], size: [512, 96] };
pub const CAVE_FLOOR: Shape = Shape { at: [773, 453], size: [512, 80] };
pub const CAVE_PILLAR: Shape = Shape { at: [1645, 1], size: [128, 256] };
pub const CAVE_CLUSTER: Shape = Shape { at: [1775, 1], size: [192, 192] };
pub const CAVE_CLUSTER_LIGHT: Shape = Shape { at: [1, 259], size: [192, 192] };
pub const CAVE_MUSHROOM: Shape = Shape { at: [1969, 1], size: [64, 64] };
pub const CAVE_SHARD: Shape = Shape { at: [2005, 259], size: [32, 32] };
pub const HONEYCOMB_CELL: Shape = Shape { at: [391, 259], size: [128, 144] };
pub const HONEYCOMB_RING: Shape = Shape { at: [521, 259], size: [128, 144] };
pub const HONEYCOMB_DRIP: Shape = Shape { at: [515, 453], size: [256, 96] };
pub const ICONS_PLAY: Shape = Shape { at: [1933, 453], size: [64, 64] };
pub const ICONS_PAUSE: Shape = Shape { at: [1933, 551], size: [64, 64] };
pub const ICONS_HOME: Shape = Shape { at: [515, 633], size: [64, 64] };
pub const ICONS_BACK: Shape = Shape { at: [581, 633], size: [64, 64] };
pub const ICONS_NEXT: Shape = Shape { at: [647, 633], size: [64, 64] };
pub const ICONS_CLOSE: Shape = Shape { at: [713, 633], size: [64, 64] };
pub const ICONS_CHECK: Shape = Shape { at: [779, 633], size: [64, 64] };
pub const ICONS_RESTART: Shape = Shape { at: [845, 633], size: [64, 64] };
pub const ICONS_UNDO: Shape = Shape { at: [911, 633], size: [64, 64] };
pub const ICONS_REDO: Shape = Shape { at: [977, 633], size: [64, 64] };
pub const ICONS_SETTINGS: Shape = Shape { at: [1043, 633], size: [64, 64] };
pub const ICONS_SHARE: Shape = Shape { at: [1109, 633], size: [64, 64] };
pub const ICONS_PASTE: Shape = Shape { at: [1175, 633], size: [64, 64] };
pub const ICONS_FLAME: Shape = Shape { at: [1241, 633], size: [64, 64] };
pub const ICONS_TROPHY: Shape = Shape { at: [1307, 633], size: [64, 64] };
pub const ICONS_CROWN: Shape = Shape { at: [1373, 633], size: [64, 64] };
pub const ICONS_WATCH: Shape = Shape { at: [1439, 633], size: [64, 64] };
pub const ICONS_STEP_FORWARD: Shape = Shape { at: [1505, 633], size: [64, 64] };
pub const ICONS_STEP_BACK: Shape = Shape { at: [1571, 633], size: [64, 64] };
pub const ICONS_HAND: Shape = Shape { at: [1637, 633], size: [64, 64] };
pub const ICONS_BOLT: Shape = Shape { at: [1703, 633], size: [64, 64] };
pub const ICONS_WARNING: Shape = Shape { at: [1769, 633], size: [64, 64] };
pub const ICONS_SNOWFLAKE: Shape = Shape { at: [1835, 633], size: [64, 64] };
pub const ICONS_STAR: Shape = Shape { at: [1901, 633], size: [64, 64] };
pub const ICONS_SPARKLE: Shape = Shape { at: [1967, 633], size: [64, 64] };
pub const ICONS_LEAF: Shape = Shape { at: [1, 699], size: [64, 64] };
pub const ICONS_IMPORT: Shape = Shape { at: [67, 699], size: [64, 64] };
pub const ICONS_EXPORT: Shape = Shape { at: [133, 699], size: [64, 64] };
pub const ICONS_PLUS: Shape = Shape { at: [199, 699], size: [64, 64] };
pub const ICONS_MORE: Shape = Shape { at: [265, 699], size: [64, 64] };
pub const ICONS_CLAW: Shape = Shape { at: [331, 699], size: [64, 64] };
pub const ICONS_PUFF: Shape = Shape { at: [397, 699], size: [64, 64] };
pub const ICONS_FLAG: Shape = Shape { at: [463, 699], size: [64, 64] };
pub const ICONS_BULB: Shape = Shape { at: [529, 699], size: [64, 64] };
pub const ICONS_CHART: Shape = Shape { at: [595, 699], size: [64, 64] };
pub const ICONS_CALENDAR: Shape = Shape { at: [661, 699], size: [64, 64] };
pub const ICONS_LOCK: Shape = Shape { at: [727, 699], size: [64, 64] };
pub const ICONS_HELP: Shape = Shape { at: [793, 699], size: [64, 64] };
pub const ICONS_KEYS: Shape = Shape { at: [859, 699], size: [64, 64] };
pub const ICONS_CLOCK: Shape = Shape { at: [925, 699], size: [64, 64] };
pub const ICONS_SPADE: Shape = Shape { at: [991, 699], size: [64, 64] };
pub const ICONS_PEAK: Shape = Shape { at: [1057, 699], size: [64, 64] };
pub const SCENERY_RIDGE_A: Shape = Shape { at: [131, 551], size: [512, 64] };
pub const SCENERY_RIDGE_B: Shape = Shape { at: [645, 551], size: [512, 64] };
pub const SCENERY_TREELINE: Shape = Shape { at: [1159, 551], size: [512, 64] };
pub const SCENERY_GRASS_BAND: Shape = Shape { at: [1, 633], size: [512, 64] };
pub const SCENERY_MOUNTAIN: Shape = Shape { at: [651, 259], size: [384, 128] };
pub const SCENERY_MOUNTAIN_SHADE: Shape = Shape { at: [1037, 259], size: [384, 128] };
pub const SCENERY_MOUNTAIN_CAP: Shape = Shape { at: [1423, 259], size: [384, 128] };
pub const SCENERY_ACACIA_TRUNK: Shape = Shape { at: [1, 1], size: [320, 256] };
pub const SCENERY_ACACIA_CROWN: Shape = Shape { at: [323, 1], size: [320, 256] };
pub const SCENERY_ACACIA_LIGHT: Shape = Shape { at: [645, 1], size: [320, 256] };
pub const SCENERY_GIRAFFE: Shape = Shape { at: [195, 259], size: [96, 160] };
pub const SCENERY_BAOBAB_TRUNK: Shape = Shape { at: [967, 1], size: [224, 256] };
pub const SCENERY_BAOBAB_CROWN: Shape = Shape { at: [1193, 1], size: [224, 256] };
pub const SCENERY_BAOBAB_LIGHT: Shape = Shape { at: [1419, 1], size: [224, 256] };
pub const SCENERY_REEDS: Shape = Shape { at: [293, 259], size: [96, 160] };
pub const SCENERY_TUFT_A: Shape = Shape { at: [1809, 259], size: [96, 96] };
pub const SCENERY_TUFT_B: Shape = Shape { at: [1907, 259], size: [96, 96] };
pub const SCENERY_FLOWER: Shape = Shape { at: [1999, 453], size: [48, 48] };
pub const SCENERY_BIRD: Shape = Shape { at: [1999, 551], size: [48, 24] };
pub const SCENERY_BUSH: Shape = Shape { at: [1673, 551], size: [128, 64] };
pub const SCENERY_BUSH_LIGHT: Shape = Shape { at: [1803, 551], size: [128, 64] };
pub const SCENERY_ROCK: Shape = Shape { at: [1803, 453], size: [128, 80] };
pub const SCENERY_ROCK_LIGHT: Shape = Shape { at: [1, 551], size: [128, 80] };
pub const SCENERY_CLOUD_A: Shape = Shape { at: [1287, 453], size: [256, 80] };
pub const SCENERY_CLOUD_B: Shape = Shape { at: [1545, 453], size: [256, 80] };
pub const TRIO_ICONS_LIFT: Shape = Shape { at: [1123, 699], size: [64, 64] };
pub const TRIO_ICONS_SHUFFLE: Shape = Shape { at: [1189, 699], size: [64, 64] };

pub const SHAPE_ROWS: u16 = 764;
pub const SHAPES: Sheet = Sheet { page: 0, at: [0, 0], size: [2048, 764], pack: "home", file: "baked/home/shapes.png" };
