//! The seven pieces, and how they turn.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
}

impl Shape {
    pub const ALL: [Self; 7] = [Self::I, Self::J, Self::L, Self::O, Self::S, Self::T, Self::Z];

    pub fn letter(self) -> char {
        char::from(b"IJLOSTZ"[self as usize])
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.letter() == letter)
    }

    /// How many of its four states differ in their cells. State `n` has the cells of state `n` modulo this.
    pub const fn distinct_states(self) -> usize {
        [2, 4, 4, 1, 2, 4, 2][self as usize]
    }

    pub const fn form(self, state: usize) -> &'static Form {
        &FORMS[self as usize][state]
    }
}

/// A shape in one of its four states.
#[derive(Clone, Copy)]
pub struct Form {
    /// From the bottom left corner of the cells' own bounds.
    pub cells: [[i8; 2]; 4],
    pub width: i8,
    pub height: i8,
    /// Where that corner is in the square box that the piece turns in.
    corner: [i8; 2],
}

/// Each shape's box side, and its cells as it enters, with `y` upward.
const ENTERING: [(i8, [[i8; 2]; 4]); 7] = [
    (4, [[0, 2], [1, 2], [2, 2], [3, 2]]),
    (3, [[0, 2], [0, 1], [1, 1], [2, 1]]),
    (3, [[2, 2], [0, 1], [1, 1], [2, 1]]),
    (2, [[0, 0], [1, 0], [0, 1], [1, 1]]),
    (3, [[1, 2], [2, 2], [0, 1], [1, 1]]),
    (3, [[1, 2], [0, 1], [1, 1], [2, 1]]),
    (3, [[0, 2], [1, 2], [1, 1], [2, 1]]),
];

const FORMS: [[Form; 4]; 7] = {
    let mut forms = [[Form { cells: [[0; 2]; 4], width: 0, height: 0, corner: [0; 2] }; 4]; 7];
    let mut shape = 0;
    while shape < 7 {
        let ((side, mut cells), mut state) = (ENTERING[shape], 0);
        while state < 4 {
            forms[shape][state] = form_of(cells);
            let mut cell = 0;
            while cell < 4 {
                cells[cell] = [cells[cell][1], side - 1 - cells[cell][0]];
                cell += 1;
            }
            state += 1;
        }
        shape += 1;
    }
    forms
};

const fn form_of([a, b, c, d]: [[i8; 2]; 4]) -> Form {
    const fn least(a: i8, b: i8, c: i8, d: i8) -> i8 {
        let (first, second) = (if a < b { a } else { b }, if c < d { c } else { d });
        if first < second { first } else { second }
    }
    let [x, y] = [least(a[0], b[0], c[0], d[0]), least(a[1], b[1], c[1], d[1])];
    Form {
        cells: [[a[0] - x, a[1] - y], [b[0] - x, b[1] - y], [c[0] - x, c[1] - y], [d[0] - x, d[1] - y]],
        width: 1 - least(-a[0], -b[0], -c[0], -d[0]) - x,
        height: 1 - least(-a[1], -b[1], -c[1], -d[1]) - y,
        corner: [x, y],
    }
}

/// What a clockwise turn from each state tries, in order.
const KICKS: [[[i8; 2]; 5]; 4] = [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
const I_KICKS: [[[i8; 2]; 5]; 4] = [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];
const FLIP_KICKS: [[i8; 2]; 4] = [[0, 0], [0, 1], [1, 0], [-1, 0]];

/// The state after `quarters` clockwise quarter turns, and how far the piece's corner moves in each try.
#[inline]
pub fn tries(shape: Shape, from: usize, quarters: usize) -> (usize, impl Iterator<Item = [i8; 2]>) {
    let to = (from + quarters) % 4;
    let state = if shape == Shape::I { &I_KICKS } else { &KICKS };
    let (kicks, sign): (&[[i8; 2]], i8) = match quarters {
        1 => (&state[from], 1),
        2 => (&FLIP_KICKS, 1),
        _ => (&state[to], -1),
    };
    let ([old_x, old_y], [new_x, new_y]) = (shape.form(from).corner, shape.form(to).corner);
    (to, kicks.iter().map(move |[x, y]| [sign * x + new_x - old_x, sign * y + new_y - old_y]))
}

/// What [`tries`] gives from each state, for a clockwise turn and for the other, as a constant.
pub const fn quarter_turn_tries(shape: Shape) -> [[[[i8; 2]; 5]; 2]; 4] {
    let kicks = if matches!(shape, Shape::I) { &I_KICKS } else { &KICKS };
    let (mut table, mut index) = ([[[[0; 2]; 5]; 2]; 4], 0);
    while index < 4 * 5 {
        let (from, attempt) = (index / 5, index % 5);
        let ([old_x, old_y], [new_x, new_y]) = (shape.form(from).corner, shape.form((from + 1) % 4).corner);
        let [x, y] = [kicks[from][attempt][0] + new_x - old_x, kicks[from][attempt][1] + new_y - old_y];
        table[from][0][attempt] = [x, y];
        table[(from + 1) % 4][1][attempt] = [-x, -y];
        index += 1;
    }
    table
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    /// 0 as it enters, and one more for each clockwise turn.
    pub state: usize,
    /// Its leftmost column and lowest row.
    pub x: i8,
    pub y: i8,
}

impl Piece {
    pub fn entering(shape: Shape) -> Self {
        Self { shape, state: 0, x: if shape == Shape::O { 4 } else { 3 }, y: super::VISIBLE_ROWS }
    }

    pub fn cells(self) -> [[i8; 2]; 4] {
        self.shape.form(self.state).cells.map(|[x, y]| [self.x + x, self.y + y])
    }

    pub fn moved(self, x: i8, y: i8) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// The piece whose centre is this cell. Other programs name a piece so: by the cell that its states turn about.
    pub fn centred(shape: Shape, state: usize, [x, y]: [i8; 2]) -> Self {
        let [dx, dy] = Self { shape, state, x: 0, y: 0 }.centre();
        Self { shape, state, x: x.saturating_sub(dx), y: y.saturating_sub(dy) }
    }

    pub fn centre(self) -> [i8; 2] {
        let [dx, dy] = match self.shape {
            Shape::I => [[1, 0], [0, 2], [2, 0], [0, 1]][self.state],
            Shape::O => [[0, 0], [0, 1], [1, 1], [1, 0]][self.state],
            _ => self.shape.form(self.state).corner.map(|offset| 1 - offset),
        };
        [self.x + dx, self.y + dy]
    }

    /// The same cells, in the first state that has them.
    pub fn canonical(self) -> Self {
        Self { state: self.state % self.shape.distinct_states(), ..self }
    }

    /// The corners of a T's box: first the two beside its point.
    pub(super) fn box_corners(self) -> [[i8; 2]; 4] {
        const CLOCKWISE: [[i8; 2]; 4] = [[0, 2], [2, 2], [2, 0], [0, 0]];
        let [x, y] = self.shape.form(self.state).corner;
        [0, 1, 2, 3].map(|next| CLOCKWISE[(self.state + next) % 4]).map(|[dx, dy]| [self.x - x + dx, self.y - y + dy])
    }
}
