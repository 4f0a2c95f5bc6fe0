//! The colours of a drawing, or its greys. Shape tells everything that colour does, so both inks
//! draw the same things.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Colour(pub(super) [u8; 3]);

pub(super) const BLACK: Colour = grey(0);
pub(super) const WHITE: Colour = grey(255);

/// From 0 for black to 255 for white.
pub(super) const fn grey(level: u8) -> Colour {
    Colour([level; 3])
}

const fn hex(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour([red, green, blue])
}

impl Colour {
    /// Two thirds of the way to white.
    pub(super) fn faded(self) -> Self {
        Self(self.0.map(|level| level + (u16::from(255 - level) * 2 / 3) as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Colour,
    Grey,
}

impl Ink {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Grey => "grey",
        }
    }

    pub(super) fn palette(self) -> &'static Palette {
        match self {
            Self::Colour => &COLOURS,
            Self::Grey => &GREYS,
        }
    }
}

pub(super) struct Palette {
    /// The even and the odd squares that start no jump.
    pub(super) squares: [Colour; 2],
    /// The squares that start a jump. They are darker than the others.
    pub(super) ladder_foot: Colour,
    pub(super) snake_head: Colour,
    pub(super) ladder: JumpColours,
    /// The snakes of a board take these in turn.
    pub(super) snakes: &'static [JumpColours],
    /// The inside of a star that a puzzle has earned.
    pub(super) star: Colour,
    /// The inside of the diamond that marks a decision.
    pub(super) decision: Colour,
}

/// The outline of a snake or a ladder, and what is inside it.
#[derive(Clone, Copy)]
pub(super) struct JumpColours {
    pub(super) line: Colour,
    pub(super) body: Colour,
}

impl JumpColours {
    pub(super) fn faded(self) -> Self {
        Self { line: self.line.faded(), body: self.body.faded() }
    }
}

const GREYS: Palette = Palette {
    squares: [WHITE; 2],
    ladder_foot: grey(222),
    snake_head: grey(222),
    // Neither is black, so that a number can be read on them where it has no free corner.
    ladder: JumpColours { line: grey(40), body: grey(165) },
    snakes: &[JumpColours { line: grey(20), body: grey(140) }],
    star: BLACK,
    decision: WHITE,
};

const COLOURS: Palette = Palette {
    squares: [hex(0xe6f4fe), hex(0xfff8d6)],
    ladder_foot: hex(0x9fdc8c),
    snake_head: hex(0xffb0a3),
    ladder: JumpColours { line: hex(0x6b3608), body: hex(0xf0a73a) },
    snakes: &[
        JumpColours { line: hex(0x0b4a1c), body: hex(0x2aa847) },
        JumpColours { line: hex(0x44136e), body: hex(0x9b51e0) },
        JumpColours { line: hex(0x73100d), body: hex(0xe8392f) },
        JumpColours { line: hex(0x0b3570), body: hex(0x2583e8) },
        JumpColours { line: hex(0x700f45), body: hex(0xec4fa2) },
        JumpColours { line: hex(0x04484a), body: hex(0x0fb0ae) },
    ],
    star: hex(0xffc107),
    decision: hex(0xffd93b),
};

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
    fn contrast(light: Colour, dark: Colour) -> f64 {
        let luminance = |Colour(levels): Colour| {
            let [red, green, blue] = levels.map(|level| match f64::from(level) / 255.0 {
                share @ ..=0.04045 => share / 12.92,
                share => ((share + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        (luminance(light) + 0.05) / (luminance(dark) + 0.05)
    }

    #[test]
    fn numbers_outlines_and_jump_squares_stand_out_without_their_hue() {
        for palette in [&GREYS, &COLOURS] {
            let starts = [palette.ladder_foot, palette.snake_head];
            for ground in palette.squares.into_iter().chain(starts) {
                assert!(contrast(ground, BLACK) >= 7.0, "{ground:?}");
                let mut coats = palette.snakes.iter().chain([&palette.ladder]);
                assert!(coats.all(|coat| contrast(ground, coat.line) >= 4.5), "{ground:?}");
            }
            for plain in palette.squares {
                assert!(starts.iter().all(|&start| contrast(plain, start) >= 1.3), "{plain:?}");
            }
        }
    }
}
