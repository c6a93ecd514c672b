//! Both themes, from one colour.
//!
//! Contrast depends on luminance alone. So each colour of a theme takes the accent's hue, but stays
//! at least as light, or as dark, as the one that it replaces, and no text loses any contrast.

use decant_config::Rgb;

pub(super) const DEFAULT: Rgb = Rgb::hex(0x5451ec);
const BLACK: Rgb = Rgb::hex(0x000000);
const WHITE: Rgb = Rgb::hex(0xffffff);

/// The page's own colours in `theme.css`, for the light theme and the dark.
pub(super) const NEUTRALS: [(&str, [u32; 2]); 9] = [
    ("page", [0xf3f4fc, 0x0d1023]),
    ("glow", [0xdfe3ff, 0x1e2358]),
    ("surface", [0xffffff, 0x181c37]),
    ("control", [0xf0f1fa, 0x252a4d]),
    ("button", [0xffffff, 0x252a4d]),
    ("line", [0xdcdff0, 0x2d3359]),
    ("tint", [0xe6e8ff, 0x242a5c]),
    ("text", [0x171a33, 0xeef0ff]),
    ("muted", [0x535979, 0xa9b0d6]),
];
pub(super) const ACCENT_TEXT: [u32; 2] = [0x4743d9, 0xa3a8ff];

/// At one luminance, greens and reds look far stronger than the blue that the themes were made in.
const NEUTRAL_SATURATION: f64 = 0.7;

#[derive(Debug)]
pub(super) struct Palette {
    /// Each CSS variable, for the light theme and the dark.
    colors: Vec<(&'static str, [Rgb; 2])>,
}

impl Palette {
    pub(super) fn of(accent: Rgb) -> Self {
        let mut colors = Vec::from(NEUTRALS.map(|(name, own)| {
            let recolor = |own: Rgb| {
                let strength = NEUTRAL_SATURATION * saturation(own) * saturation(accent);
                as_far_as(own, with_saturation(accent, strength))
            };
            (name, own.map(Rgb::hex).map(recolor))
        }));
        let text = ACCENT_TEXT.map(Rgb::hex).map(|own| {
            let is_enough = is_light(own) == (luminance(accent) >= luminance(own));
            if is_enough { accent } else { as_far_as(own, accent) }
        });
        // White is the usual choice. Where it falls short, black has 4.6 or more.
        let ink = if contrast(accent, WHITE) >= 4.5 { WHITE } else { BLACK };
        // A fill that is lost against a card is outlined.
        let cards = [WHITE, Rgb::hex(0x252a4d)];
        let edge = [0, 1].map(|n| if contrast(accent, cards[n]) < 1.5 { text[n] } else { accent });
        colors.extend([
            ("accent", [accent; 2]),
            ("accent-from", [accent; 2]),
            ("accent-to", [accent; 2]),
            ("accent-edge", edge),
            ("accent-text", text),
            ("on-accent", [ink; 2]),
        ]);
        Self { colors }
    }

    pub(super) fn color(&self, name: &str) -> [Rgb; 2] {
        self.colors.iter().find(|(known, _)| *known == name).map_or([DEFAULT; 2], |(_, both)| *both)
    }

    pub(super) fn css(&self) -> String {
        let [light, dark] = [0, 1].map(|theme| {
            let rules = self.colors.iter().map(|(name, both)| format!("--{name}:{};", both[theme]));
            rules.collect::<String>()
        });
        // `:where` adds no weight, so a background that a player has chosen still wins.
        format!(
            ":root{{{light}}}\n:root:where([data-theme=dark]){{{dark}}}\n\
             @media (prefers-color-scheme:dark){{:root:where(:not([data-theme=light])){{{dark}}}}}\n"
        )
    }
}

/// A dark shade of a colour's hue, on which any liquid or block stands out.
pub(super) fn night(accent: Rgb) -> Rgb {
    as_far_as(Rgb::hex(0x14172b), with_saturation(accent, 0.5 * saturation(accent)))
}

/// The shade or tint of `color` that is just as light as `model`, or if that is dark, just as dark.
fn as_far_as(model: Rgb, color: Rgb) -> Rgb {
    let mut ramp = (0..=510).map(|step| match f64::from(step) / 255.0 {
        at if at <= 1.0 => mix(BLACK, color, at),
        at => mix(color, WHITE, at - 1.0),
    });
    let level = luminance(model);
    if is_light(model) {
        ramp.find(|shade| luminance(*shade) >= level).unwrap_or(WHITE)
    } else {
        ramp.rfind(|shade| luminance(*shade) <= level).unwrap_or(BLACK)
    }
}

/// Whether it has more contrast with black than with white.
fn is_light(color: Rgb) -> bool {
    contrast(color, BLACK) > contrast(color, WHITE)
}

pub(super) fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    let between = |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * share).round();
    Rgb([0, 1, 2].map(|n| between(from.0[n], to.0[n]) as u8))
}

fn extremes(Rgb([red, green, blue]): Rgb) -> (f64, f64) {
    (f64::from(red.min(green).min(blue)), f64::from(red.max(green).max(blue)))
}

/// As in HSL, but 0 for a colour that is all but grey, whose hue is an accident.
fn saturation(color: Rgb) -> f64 {
    let (low, high) = extremes(color);
    if high - low < 8.0 { 0.0 } else { (high - low) / (255.0 - (high + low - 255.0).abs()) }
}

/// A colour of the same hue, half way between black and white.
fn with_saturation(color: Rgb, saturation: f64) -> Rgb {
    let (low, high) = extremes(color);
    let side = |channel: u8| 2.0 * (f64::from(channel) - low) / (high - low).max(1.0) - 1.0;
    Rgb(color.0.map(|channel| (127.5 * (1.0 + saturation * side(channel))).round() as u8))
}

/// As WCAG 2 defines it.
pub(super) fn contrast(a: Rgb, b: Rgb) -> f64 {
    let (a, b) = (luminance(a) + 0.05, luminance(b) + 0.05);
    a.max(b) / a.min(b)
}

fn luminance(color: Rgb) -> f64 {
    let [red, green, blue] = color.0.map(|channel| match f64::from(channel) / 255.0 {
        level if level <= 0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
