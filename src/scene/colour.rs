//! Shapes name a role; a palette turns roles into the colours of a theme.

/// What a colour stands for. The names are those of `www/colours.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The page's background.
    Background,
    /// The surface of panels, and text on a coloured label.
    Panel,
    /// Borders and dividing lines.
    Line,
    /// Text and strong outlines.
    Ink,
    /// Secondary text and muted shapes.
    Dim,
    /// The light squares of a chequered board.
    LightCell,
    /// The dark squares of a chequered board.
    DarkCell,
    /// A plain cell or node.
    Tile,
    /// What is chosen or current.
    Accent,
    /// What is correct or has succeeded.
    Success,
    /// What is wrong or threatening.
    Danger,
    /// What a step is about.
    Highlight,
    /// The first of four colours that tell apart things of one kind, and have no meaning of their
    /// own.
    Series1,
    /// The second series colour.
    Series2,
    /// The third series colour.
    Series3,
    /// The fourth series colour.
    Series4,
}

impl Role {
    /// Every role, in the order of declaration.
    pub const ALL: [Self; 16] = {
        use Role::*;
        [
            Background, Panel, Line, Ink, Dim, LightCell, DarkCell, Tile, Accent, Success, Danger,
            Highlight, Series1, Series2, Series3, Series4,
        ]
    };

    /// This role at an opacity from 0 to 1.
    pub const fn faded(self, opacity: f64) -> Tint {
        Tint { role: self, opacity }
    }
}

/// A role at some opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    /// The colour.
    pub role: Role,
    /// From 0 (invisible) to 1 (opaque).
    pub opacity: f64,
}

impl From<Role> for Tint {
    fn from(role: Role) -> Self {
        role.faded(1.0)
    }
}

/// A colour scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Dark text on a light background.
    Light,
    /// Light text on a dark background.
    Dark,
}

impl Theme {
    /// The theme's name in the stylesheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The colours of one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette([&'static str; Role::ALL.len()]);

impl Palette {
    /// Reads a theme's colours from `www/colours.css`, which is embedded at compile time.
    pub fn new(theme: Theme) -> Self {
        const STYLESHEET: &str = include_str!("../../www/colours.css");
        Self(Role::ALL.map(|role| {
            let property = format!("--{role:?}:").to_ascii_lowercase();
            let switch = format!("var(--{}, ", theme.name());
            let (_, value) = STYLESHEET.split_once(&property).expect("every role is declared");
            let (_, colour) = value.split_once(&switch).expect("every role has both themes");
            &colour[.."#rrggbb".len()]
        }))
    }

    /// A role's colour as `#rrggbb`.
    pub fn hex(&self, role: Role) -> &'static str {
        self.0[role as usize]
    }

    /// A tint's red, green, blue and alpha. The colour is not premultiplied.
    pub fn rgba(&self, tint: Tint) -> [u8; 4] {
        let rgb = u32::from_str_radix(&self.hex(tint.role)[1..], 16).expect("colours are in hex");
        (rgb << 8 | (tint.opacity * 255.0).round() as u32).to_be_bytes()
    }

    /// The colour of a tint on a background.
    pub fn blend(&self, tint: Tint, background: Role) -> [u8; 3] {
        let front = self.rgba(tint);
        let back = self.rgba(background.into());
        std::array::from_fn(|at| {
            (f64::from(front[at]) * tint.opacity + f64::from(back[at]) * (1.0 - tint.opacity))
                .round() as u8
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_theme_has_its_own_colour_for_every_role() {
        let light = Palette::new(Theme::Light);
        let dark = Palette::new(Theme::Dark);
        let brightness = |palette: Palette, role: Role| -> u32 {
            palette.rgba(role.into()).into_iter().map(u32::from).sum()
        };
        for role in Role::ALL {
            assert_ne!(brightness(light, role), brightness(dark, role), "{role:?}");
        }
        assert!(brightness(light, Role::Background) > brightness(light, Role::Ink));
        assert!(brightness(dark, Role::Background) < brightness(dark, Role::Ink));
    }
}
