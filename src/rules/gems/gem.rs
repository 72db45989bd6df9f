//! What a cell can hold.

pub const COLORS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Plain,
    Row,
    Column,
    Bomb,
    Moth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gem {
    Colored(u8, Power),
    Prism,
    Stone,
    /// With the hits that it still takes.
    Crate(u8),
    Moss,
    Fossil,
}

impl Gem {
    pub fn plain(color: u8) -> Self {
        Self::Colored(color, Power::Plain)
    }

    pub fn color(self) -> Option<u8> {
        if let Self::Colored(color, _) = self { Some(color) } else { None }
    }

    pub fn power(self) -> Option<Power> {
        if let Self::Colored(_, power) = self { Some(power) } else { None }
    }

    pub fn is_plain(self) -> bool {
        self.power() == Some(Power::Plain)
    }

    pub fn is_special(self) -> bool {
        matches!(self, Self::Colored(..) | Self::Prism) && !self.is_plain()
    }

    pub fn is_crate(self) -> bool {
        matches!(self, Self::Crate(_))
    }

    /// It cannot be swapped, and a match beside it hits it.
    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Stone | Self::Crate(_) | Self::Moss)
    }
}
