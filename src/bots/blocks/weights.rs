//! What each feature of a lock and of a stack is worth, for each aim. `examples/tune` finds them by self-play.

use bytemuck::{Pod, Zeroable};

use super::Aim;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    /// On top of its reward: a clear of one to four rows, and a full spin of none to three.
    pub clear: [i32; 4],
    pub spin: [i32; 4],
    pub mini_spin: i32,
    pub t_without_spin: i32,
    pub garbage_row: i32,
    /// For each row in the meter that is not cancelled.
    pub incoming_row: i32,
    pub back_to_back: i32,
    /// For each clear of a combo that can go on, up to four.
    pub combo: i32,
    pub spare_t: i32,
    pub spare_i: i32,
    pub height: i32,
    pub over_ten: i32,
    /// For the square of the rows.
    pub over_fifteen: i32,
    /// A step between neighbouring columns, by its size up to 4 and for each cell of it.
    pub step: [i32; 5],
    pub step_cell: i32,
    pub shaft_row: i32,
    pub shaft_row_past_four: i32,
    /// From the wall inward.
    pub shaft_column: [i32; 5],
    pub hole: i32,
    pub hole_open_at_side: i32,
    pub row_with_hole: i32,
    pub over_hole: i32,
    /// For each cell over the hole of the top row of garbage, and of the next.
    pub over_garbage: [i32; 2],
    /// By the rows that its spin would clear.
    pub slot: [i32; 4],
    pub slot_with_spare_t: i32,
}

impl Weights {
    pub fn of(aim: Aim) -> &'static Self {
        match aim {
            Aim::Score => &SCORE,
            Aim::Attack => &ATTACK,
            Aim::Lines => &LINES,
            Aim::Dig => &DIG,
        }
    }
}

const SCORE: Weights = Weights {
    clear: [-590, -523, -738, -501],
    spin: [-664, -336, -328, -467],
    mini_spin: -436,
    t_without_spin: -373,
    garbage_row: 0,
    incoming_row: 0,
    back_to_back: 317,
    combo: 0,
    spare_t: 271,
    spare_i: 64,
    height: -77,
    over_ten: -114,
    over_fifteen: -166,
    step: [8, -16, -53, -191, -145],
    step_cell: -26,
    shaft_row: 76,
    shaft_row_past_four: 15,
    shaft_column: [0, 9, 206, 204, 96],
    hole: -119,
    hole_open_at_side: 222,
    row_with_hole: -174,
    over_hole: -67,
    over_garbage: [0, 0],
    slot: [218, 718, 788, 791],
    slot_with_spare_t: 134,
};

const ATTACK: Weights = Weights {
    clear: [-97, -261, -562, -419],
    spin: [-661, -252, -241, -277],
    mini_spin: -423,
    t_without_spin: -214,
    garbage_row: 216,
    incoming_row: -35,
    back_to_back: 64,
    combo: 83,
    spare_t: 238,
    spare_i: 103,
    height: -36,
    over_ten: -138,
    over_fifteen: -60,
    step: [-11, -9, -18, -243, -394],
    step_cell: -93,
    shaft_row: 36,
    shaft_row_past_four: 7,
    shaft_column: [0, 6, 157, 186, 104],
    hole: -76,
    hole_open_at_side: 135,
    row_with_hole: -326,
    over_hole: -106,
    over_garbage: [-118, -51],
    slot: [132, 733, 499, 469],
    slot_with_spare_t: 227,
};

const LINES: Weights = Weights {
    clear: [101, 167, 287, 366],
    spin: [0, 133, 150, 463],
    mini_spin: 0,
    t_without_spin: 0,
    garbage_row: 0,
    incoming_row: 0,
    back_to_back: 0,
    combo: 0,
    spare_t: 17,
    spare_i: 19,
    height: -99,
    over_ten: -92,
    over_fifteen: -167,
    step: [16, -9, -64, -102, -118],
    step_cell: -36,
    shaft_row: -20,
    shaft_row_past_four: -30,
    shaft_column: [72, 15, 8, 6, 2],
    hole: -472,
    hole_open_at_side: 170,
    row_with_hole: -417,
    over_hole: -64,
    over_garbage: [0, 0],
    slot: [0, 0, 0, 0],
    slot_with_spare_t: 0,
};

const DIG: Weights = Weights {
    clear: [59, 148, 229, 344],
    spin: [0, 89, 164, 256],
    mini_spin: 0,
    t_without_spin: 0,
    garbage_row: 403,
    incoming_row: 0,
    back_to_back: 0,
    combo: 0,
    spare_t: 59,
    spare_i: 81,
    height: -39,
    over_ten: -12,
    over_fifteen: -149,
    step: [39, -36, -44, -61, -87],
    step_cell: -43,
    shaft_row: 7,
    shaft_row_past_four: 1,
    shaft_column: [-2, 16, 17, 15, 7],
    hole: -170,
    hole_open_at_side: 84,
    row_with_hole: -375,
    over_hole: -30,
    over_garbage: [-237, -89],
    slot: [0, 0, 0, 0],
    slot_with_spare_t: 0,
};
