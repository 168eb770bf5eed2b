//! The numbers that steer a search. A share is a part of its budget, from 0 to 1.

// Any beam

/// The networks have seen nothing larger than this, and a beam would take seconds.
pub const MAX_BEAM_BLOCKS: u32 = 1024;
/// Runs aim to end by this share, since one that is cut short yields nothing.
pub const LAST_CALL: f64 = 0.985;
/// The pace finds a beam's true width as it goes, up to this many times what it could afford at the start.
pub const WIDTH_HEADROOM: usize = 2;
/// How many counts of blocks share a layer in a quick beam, which has fewer layers to fill.
pub const QUICK_STRIDE: usize = 4;
pub const THOROUGH_STRIDE: usize = 2;
/// How far the weights of a varied network are off.
pub const JITTER: f32 = 0.5;
/// The prover gets one of this many parts of the memory, and beams the rest.
pub const MEMORY_PARTS: usize = 4;

// A layer of a beam

/// Besides the scouts, the network judges this many candidates for each that the layer keeps.
pub const JUDGED_PER_KEPT: usize = 2;
/// Their number is made up to a multiple of this, since idle lanes save nothing.
pub const SHORTLIST_MULTIPLE: usize = 16;
/// What a move did is remembered for this many layers, as a running mean of about this many samples.
pub const HISTORY_LAYERS: u8 = 3;
pub const HISTORY_SAMPLES: u8 = 8;
/// The points that a position pays each time that those with its prospect double in number.
pub const CROWDING: f32 = 300.0;
/// Listing this many children costs as much as judging one, and counts as one position of the budget.
pub const CHILDREN_PER_POSITION: usize = 6;

// Clearing

/// With more blocks than this, even the narrowest beam takes longer than a player will wait for a deal.
pub const LONG_GAME: u32 = 400;
/// How many careless openings a long game is given, and the blocks left when a beam takes over from one.
pub const CARELESS_OPENINGS: usize = 8;
pub const ENDING_BLOCKS: u32 = 250;
/// After each beam the prover gets one position for this many of the beam's.
pub const CLEARING_PER_PROOF: u64 = 8;
/// A bonus that no score outweighs.
pub const MUST_CLEAR_BONUS: f64 = 1e12;
/// What a certainty of clearing is worth to a search that must clear.
pub const MUST_CLEAR_WEIGHT: f32 = 1000.0;

// Scoring

/// The first beam fills the widest vectors once per layer, and no more.
pub const FIRST_WIDTH: usize = 32;
pub const FIRST_SHARE: f64 = 0.5;
/// A board of so few blocks may be seen whole by a beam of this width and share.
pub const SMALL_BOARD: u32 = 64;
pub const SMALL_WIDTH: usize = 1024;
pub const SMALL_SHARE: f64 = 0.1;
pub const MAIN_SHARE: f64 = 0.6;
/// If the main beam leaves blocks, the prover gets one position for this many so far.
pub const SCORING_PER_PROOF: u64 = 100;
/// For the clearing beam that follows it when a line that clears ranks first.
pub const RESCUE_SHARE: f64 = 0.03;
/// For each beam from a point on the best line.
pub const FORK_SHARE: f64 = 0.08;
/// A fork keeps `(FORK_MEAN ± FORK_SPREAD) × (FORK_FADE − the share spent)` of the board's blocks.
pub const FORK_MEAN: f64 = 0.75;
pub const FORK_SPREAD: f64 = 0.375;
pub const FORK_FADE: f64 = 1.5;
/// The scoring network learned from greedy play, and a beam gets out of more trouble than that.
pub const CAUTION: f32 = 0.75;
/// A larger bonus would drown out the points.
pub const MAX_CLEAR_WEIGHT: u32 = 100_000;
/// How much the chance of clearing counts while playing for points, and once that has been seen to leave blocks.
pub const USUAL_URGENCY: f32 = 0.7;
pub const RAISED_URGENCY: f32 = 2.0;

// Boards too large for a beam

/// How many moves the first playouts compare at each turn, and by what factor later ones compare more.
pub const FIRST_SAMPLES: usize = 4;
pub const SAMPLES_GROWTH: usize = 4;
/// Playouts start from the root until they compare this many moves, or until this share is spent.
pub const ENOUGH_SAMPLES: usize = 256;
pub const OPENINGS_SHARE: f64 = 0.3;
/// A beam takes over with at least this many blocks left, and at random up to that many more.
pub const LEAST_ENDING: u32 = 50;
pub const ENDING_SPREAD: u64 = 400;
pub const ENDING_WIDTH: usize = 128;
pub const ENDING_SHARE: f64 = 0.05;
/// The prover's positions after each ending.
pub const ENDING_PROOF: u64 = 1000;
