//! The sequential probability ratio test, on pairs of games.

use std::fmt;
use std::str::FromStr;

/// ln(0.95 / 0.05): either hypothesis is wrongly accepted 5% of the time.
const BOUND: f64 = 2.944;

/// The first player's lead in Elo under the two hypotheses, the lower first.
#[derive(Clone, Copy)]
pub(super) struct Sprt([f64; 2]);

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once(',').and_then(|(lower, upper)| elo(lower).zip(elo(upper))) {
            Some((lower, upper)) if lower < upper => Ok(Self([lower, upper])),
            Some(_) => Err("ELO0 must be less than ELO1"),
            None => Err("it takes two leads from -1000 to 1000 Elo, such as 0,10"),
        }
    }
}

impl Sprt {
    /// `pairs` counts the pairs in which the first player made 0 to 4 half points.
    pub(super) fn weigh(self, pairs: [u32; 5]) -> Standing {
        let [lower, upper] = self.0.map(|elo| misfit(pairs, 1.0 / (1.0 + 10f64.powf(-elo / 400.0))));
        Standing { sprt: self, log_ratio: lower - upper }
    }
}

/// The log-likelihood that `pairs` lose by having to come from five odds whose mean is `score`.
///
/// The likeliest such odds divide each frequency by `1 + tilt * (its score - score)`. The usual formula from the
/// variance only nears this, and would stop at once on a few pairs that all went one way.
fn misfit(pairs: [u32; 5], score: f64) -> f64 {
    let seen = || {
        let seen = (0..).zip(pairs).filter(|&(_, count)| count > 0);
        seen.map(|(half_points, count)| (f64::from(half_points) / 4.0 - score, f64::from(count)))
    };
    let (mut low, mut high) = (-1.0 / (1.0 - score), 1.0 / score);
    for _ in 0..50 {
        let tilt = f64::midpoint(low, high);
        let slope: f64 = seen().map(|(excess, count)| count * excess / (1.0 + tilt * excess)).sum();
        *(if slope > 0.0 { &mut low } else { &mut high }) = tilt;
    }
    seen().map(|(excess, count)| count * (f64::midpoint(low, high) * excess).ln_1p()).sum()
}

#[derive(Clone, Copy)]
pub(super) struct Standing {
    sprt: Sprt,
    log_ratio: f64,
}

impl Standing {
    /// The number of the hypothesis that the games have settled on.
    pub(super) fn accepted(self) -> Option<usize> {
        (self.log_ratio.abs() >= BOUND).then_some(usize::from(self.log_ratio > 0.0))
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "LLR {:+.2} of ±{BOUND:.2}, ", self.log_ratio)?;
        match self.accepted() {
            Some(number) => write!(formatter, "H{number} accepted ({:+} Elo)", self.sprt.0[number]),
            None => write!(formatter, "undecided"),
        }
    }
}

#[cfg(test)]
mod tests {
    use beepcade::Rng;

    use super::*;

    #[test]
    fn pairs_that_go_one_way_weigh_as_coin_flips() {
        // Odds of 3 to 1 against even ones.
        let log_ratio = Sprt([0.0, 400.0 * 3f64.log10()]).weigh([10, 0, 0, 0, 20]).log_ratio;
        assert!((log_ratio - (20.0 * 1.5f64.ln() + 10.0 * 0.5f64.ln())).abs() < 1e-6, "{log_ratio}");
    }

    #[test]
    fn a_few_pairs_alike_decide_nothing() {
        for pairs in [[0, 0, 0, 0, 9], [0, 0, 9, 0, 0], [0, 9, 0, 0, 0], [0; 5]] {
            assert_eq!(Sprt([0.0, 10.0]).weigh(pairs).accepted(), None, "{pairs:?}");
        }
    }

    #[test]
    fn either_hypothesis_is_wrongly_accepted_about_one_time_in_twenty() {
        // In hundredths, with means of 50% and 60%.
        let (sprt, mut rng) = (Sprt([0.0, 400.0 * 1.5f64.log10()]), Rng::new(1));
        for (truth, odds) in [[15, 10, 50, 10, 15], [10, 5, 45, 15, 25]].iter().enumerate() {
            let urn: Vec<usize> = (0..5).flat_map(|pair| vec![pair; odds[pair]]).collect();
            let mut decide = || {
                let mut pairs = [0; 5];
                loop {
                    pairs[urn[rng.below(100) as usize]] += 1;
                    if let Some(accepted) = sprt.weigh(pairs).accepted() {
                        return accepted;
                    }
                }
            };
            let errors = (0..1000).filter(|_| decide() != truth).count();
            assert!((25..=65).contains(&errors), "{errors} in 1000 under H{truth}");
        }
    }
}
