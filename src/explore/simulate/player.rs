//! The player who picks at random, and picks alike whenever a life is played again.

use std::sync::Arc;

use crate::dice::{Key, Stream};
use crate::life::{Beginning, View};
use crate::playthrough::Playthrough;
use crate::world::World;

/// How many choices the player makes in one run of a fragment before giving up on a way out.
pub const PATIENCE: u32 = 10_000;

pub struct Player {
    whims: Stream,
    /// Names the run of a fragment in which `picks` were made.
    run: (u32, u16),
    picks: u32,
}

impl Player {
    pub fn of_life(seed: u64) -> Self {
        Self { whims: Key::seed(seed).and(Key::of("player")).stream(), run: (0, 0), picks: 0 }
    }

    /// One of the choices on offer, unless there is none or the player has given up.
    #[inline(always)]
    pub fn pick(&mut self, View { life, run, .. }: View) -> Option<usize> {
        let run = (run.fragment.0, life.age());
        self.picks = if run == self.run { self.picks + 1 } else { 1 };
        self.run = run;
        let offered = life.offered().len();
        (offered > 0 && self.picks <= PATIENCE).then(|| self.whims.index(offered))
    }
}

/// A simulated life with its whole journal, ready to be saved.
pub fn relive(world: Arc<World>, seed: u64) -> Playthrough {
    let mut playthrough = Playthrough::begin(world.clone(), &Beginning::seeded(seed));
    let mut player = Player::of_life(seed);
    while let Some(view) = playthrough.life().view(&world)
        && player.pick(view).is_some_and(|nth| playthrough.choose(nth))
    {}
    playthrough
}
