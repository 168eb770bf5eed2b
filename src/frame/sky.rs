//! The skies that the game is played under. `render/backdrop.rs` paints them.

use super::art::Rgba;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sky(usize);

const LEVELS_PER_SKY: u32 = 2;

impl Sky {
    /// That of the menus, and of Classic.
    pub const DUSK: Sky = Sky(0);

    pub fn of_level(level: u32) -> Sky {
        Sky((level.saturating_sub(1) / LEVELS_PER_SKY) as usize % LOOKS.len())
    }

    /// Counted from 0.
    pub fn of_chapter(chapter: usize) -> Sky {
        Sky(1 + chapter % (LOOKS.len() - 1))
    }

    pub fn look(self) -> &'static Look {
        &LOOKS[self.0]
    }
}

pub struct Look {
    /// Zenith to horizon.
    pub air: [Rgba; 4],
    /// Added to the air, high on the left and low on the right.
    pub lights: [Rgba; 2],
    /// How bright they are, from 0 to 1.
    pub stars: f32,
    pub sights: &'static [Sight],
    pub land: Land,
    /// Far and near. Prompts are written on the near one, so it is dark.
    pub ground: [Rgba; 2],
    /// The top and the bottom of a field's rim.
    pub rim: [Rgba; 2],
    /// What the blocks stand in.
    pub well: Rgba,
}

/// Something in the sky.
#[derive(Clone, Copy)]
pub enum Sight {
    /// A sun, a moon or a planet. Its place is in shares of the window, and its radius in layout units.
    Orb {
        at: [f32; 2],
        radius: f32,
        colors: [Rgba; 2],
    },
    Clouds(Rgba),
    /// Its hem is this far down the window.
    Aurora(f32, Rgba),
    Meteors,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Land {
    Towers,
    Peaks,
    Dunes,
    Pines,
    Mesas,
}

const fn colors<const N: usize>(rgb: [u32; N]) -> [Rgba; N] {
    let (mut colors, mut index) = ([Rgba::BLACK; N], 0);
    while index < N {
        colors[index] = Rgba::hex(rgb[index]);
        index += 1;
    }
    colors
}

const fn orb(x: f32, y: f32, radius: f32, rgb: [u32; 2]) -> Sight {
    Sight::Orb { at: [x, y], radius, colors: colors(rgb) }
}

/// Neighbors differ in hue, so that each change is seen.
static LOOKS: [Look; 12] = [
    // Dusk in the city.
    Look {
        air: colors([0x0d0b2e, 0x1c1452, 0x3e1f70, 0x8e3a80]),
        lights: colors([0x002234, 0x643e00]),
        stars: 1.0,
        sights: &[],
        land: Land::Towers,
        ground: colors([0x45267a, 0x170f3e]),
        rim: colors([0xa495ff, 0x5140b8]),
        well: Rgba::hex(0x0f0b2c),
    },
    // A forest by moonlight.
    Look {
        air: colors([0x04142e, 0x08335a, 0x0f6480, 0x46c0ae]),
        lights: colors([0x001820, 0x102810]),
        stars: 1.0,
        sights: &[orb(0.88, 0.47, 40.0, [0xf4fff6, 0xa6e6dc]), Sight::Clouds(Rgba::hex(0x7fd8d8))],
        land: Land::Pines,
        ground: colors([0x0f5566, 0x061f30]),
        rim: colors([0x8ff0e0, 0x1c7f96]),
        well: Rgba::hex(0x061826),
    },
    // Sunset in the desert.
    Look {
        air: colors([0x2a0f45, 0x7a2060, 0xdb5050, 0xffb858]),
        lights: colors([0x100020, 0x202810]),
        stars: 0.3,
        sights: &[orb(0.1, 0.7, 72.0, [0xfff2b0, 0xff8a48]), Sight::Clouds(Rgba::hex(0xffa890))],
        land: Land::Dunes,
        ground: colors([0xa33a4c, 0x3a1236]),
        rim: colors([0xffcf8a, 0xc8642e]),
        well: Rgba::hex(0x1e0a22),
    },
    // Northern lights.
    Look {
        air: colors([0x040a24, 0x081a40, 0x0e2f58, 0x2a5c84]),
        lights: colors([0x001c10, 0x101030]),
        stars: 1.0,
        sights: &[Sight::Aurora(0.32, Rgba::hex(0xa060ff)), Sight::Aurora(0.56, Rgba::hex(0x3cf5a8))],
        land: Land::Peaks,
        ground: colors([0x4674a0, 0x0b1a3a]),
        rim: colors([0x9cffc8, 0x22946e]),
        well: Rgba::hex(0x061420),
    },
    // A pink dawn.
    Look {
        air: colors([0x2a2070, 0x6a44a4, 0xd070ac, 0xffc4b0]),
        lights: colors([0x001424, 0x201c00]),
        stars: 0.2,
        sights: &[orb(0.9, 0.64, 50.0, [0xfffbe8, 0xffc0a0]), Sight::Clouds(Rgba::hex(0xffd8ec))],
        land: Land::Peaks,
        ground: colors([0x9458a4, 0x2c1a56]),
        rim: colors([0xffc0e4, 0xb04f9c]),
        well: Rgba::hex(0x1a0c2c),
    },
    // The city at midnight.
    Look {
        air: colors([0x030820, 0x081a58, 0x123a9a, 0x2f86e0]),
        lights: colors([0x100828, 0x003020]),
        stars: 1.0,
        sights: &[orb(0.09, 0.62, 34.0, [0xffffff, 0xaac4ff]), Sight::Meteors],
        land: Land::Towers,
        ground: colors([0x1a3c94, 0x08143e]),
        rim: colors([0x9ccaff, 0x2c5cd0]),
        well: Rgba::hex(0x060e2c),
    },
    // A canyon in the afternoon.
    Look {
        air: colors([0x123450, 0x2e6a78, 0xb89a5c, 0xffcc60]),
        lights: colors([0x001018, 0x301400]),
        stars: 0.0,
        sights: &[orb(0.89, 0.52, 44.0, [0xfffde0, 0xffd870]), Sight::Clouds(Rgba::hex(0xffecc0))],
        land: Land::Mesas,
        ground: colors([0xa85a3c, 0x38182a]),
        rim: colors([0xffe49a, 0xb88428]),
        well: Rgba::hex(0x18101c),
    },
    // Another world.
    Look {
        air: colors([0x10042a, 0x38085c, 0x8a1486, 0xf048a0]),
        lights: colors([0x002848, 0x102030]),
        stars: 1.0,
        sights: &[orb(0.92, 0.58, 96.0, [0x70e4ff, 0x7a20a0]), orb(0.07, 0.6, 20.0, [0xffe0f4, 0xc04aa8])],
        land: Land::Mesas,
        ground: colors([0x621478, 0x1c0838]),
        rim: colors([0xff9cf0, 0x9a2cc0]),
        well: Rgba::hex(0x160628),
    },
    // Green hills in the morning.
    Look {
        air: colors([0x123a80, 0x2468b4, 0x58a8d8, 0xd0f0d8]),
        lights: colors([0x001414, 0x241800]),
        stars: 0.0,
        sights: &[orb(0.08, 0.63, 38.0, [0xffffff, 0xfff0a8]), Sight::Clouds(Rgba::WHITE)],
        land: Land::Dunes,
        ground: colors([0x38946c, 0x0c3438]),
        rim: colors([0xc8f4a0, 0x3c9a58]),
        well: Rgba::hex(0x081a22),
    },
    // Volcanoes.
    Look {
        air: colors([0x140616, 0x3c0a24, 0x8c1c28, 0xf87020]),
        lights: colors([0x180410, 0x403000]),
        stars: 0.5,
        sights: &[Sight::Meteors, Sight::Clouds(Rgba::hex(0xe0583c))],
        land: Land::Peaks,
        ground: colors([0x5c1428, 0x1a0816]),
        rim: colors([0xffb870, 0xa85420]),
        well: Rgba::hex(0x180814),
    },
    // A winter's night.
    Look {
        air: colors([0x141a44, 0x2c3c7c, 0x6480b8, 0xc8dcf4]),
        lights: colors([0x100c20, 0x181008]),
        stars: 1.0,
        sights: &[Sight::Aurora(0.42, Rgba::hex(0x80e0ff)), orb(0.9, 0.56, 28.0, [0xffffff, 0xc8d8ff])],
        land: Land::Pines,
        ground: colors([0x5870a8, 0x141e48]),
        rim: colors([0xeaf4ff, 0x7088c0]),
        well: Rgba::hex(0x0c1230),
    },
    // An eclipse.
    Look {
        air: colors([0x050310, 0x180c30, 0x4a2444, 0xd89440]),
        lights: colors([0x140824, 0x281c00]),
        stars: 1.0,
        sights: &[
            orb(0.9, 0.5, 58.0, [0xfff4c0, 0xffb838]),
            orb(0.898, 0.497, 55.0, [0x0c0618, 0x1c0e2c]),
            Sight::Meteors,
        ],
        land: Land::Towers,
        ground: colors([0x54303c, 0x160c20]),
        rim: colors([0xffe070, 0xa87418]),
        well: Rgba::hex(0x100a1a),
    },
];
