//! The score of a match, and how far to trust it.

use std::fmt;

/// The first player's results.
#[derive(Default)]
pub(super) struct Tally {
    /// Games by half points: losses, draws, wins.
    games: [u32; 3],
    /// Pairs of games from one opening, by half points.
    pub(super) pairs: [u32; 5],
    pub(super) forfeits: usize,
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl Tally {
    pub(super) fn add_pair(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    fn pair_count(&self) -> f64 {
        self.pairs.iter().sum::<u32>().into()
    }

    fn mean_over_pairs(&self, value: impl Fn(f64) -> f64) -> f64 {
        let terms = (0..)
            .zip(self.pairs)
            .map(|(half_points, count)| value(f64::from(half_points) / 4.0) * f64::from(count));
        terms.sum::<f64>() / self.pair_count()
    }

    pub(super) fn score(&self) -> f64 {
        self.mean_over_pairs(|score| score)
    }

    /// The games, the score and the Elo, as cells of a Markdown table.
    pub(super) fn cells(&self) -> String {
        let ([losses, draws, wins], score, (low, high)) = (self.games, self.score(), self.interval());
        let [percent, least, most] = [score, low, high].map(|share| 100.0 * share);
        format!(
            "{wins}, {draws}, {losses} | {percent:.1}% ({least:.1} to {most:.1}) | {:+.0} ({:+.0} to {:+.0})",
            elo(score),
            elo(low),
            elo(high)
        )
    }

    /// Wilson's 95% interval. The two games of an opening are not independent, so it is taken for as many
    /// coin flips as would vary the way the pairs do, but never for more than the games played.
    fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (score, pairs) = (self.score(), self.pair_count());
        let variance = self.mean_over_pairs(|pair| (pair - score).powi(2));
        let flips = if variance > 0.0 { pairs * (score * (1.0 - score) / variance).min(2.0) } else { pairs };
        let centre = score + Z * Z / (2.0 * flips);
        let spread = Z * (score * (1.0 - score) / flips + (Z / (2.0 * flips)).powi(2)).sqrt();
        let scale = 1.0 + Z * Z / flips;
        // Rounding would leave a clean sweep just short of the end, where Elo is still finite.
        let low = if score > 0.0 { (centre - spread) / scale } else { 0.0 };
        (low, if score < 1.0 { (centre + spread) / scale } else { 1.0 })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], score, (low, high)) = (self.games, self.score(), self.interval());
        writeln!(formatter, "{wins} wins, {draws} draws, {losses} losses, {} forfeited", self.forfeits)?;
        writeln!(
            formatter,
            "score {:.1}% (95% interval {:.1}% to {:.1}%)",
            100.0 * score,
            100.0 * low,
            100.0 * high
        )?;
        write!(formatter, "Elo {:+.0} (95% interval {:+.0} to {:+.0})", elo(score), elo(low), elo(high))
    }
}

#[cfg(test)]
mod tests {
    use super::Tally;

    fn summary(pairs: &[([usize; 2], usize)]) -> String {
        let mut tally = Tally::default();
        pairs.iter().for_each(|&(pair, count)| (0..count).for_each(|_| tally.add_pair(pair)));
        tally.to_string()
    }

    #[test]
    fn pairs_that_go_one_way_count_as_one_trial_each() {
        // Wilson's interval for 75 of 100.
        let expected = "150 wins, 0 draws, 50 losses, 0 forfeited\n\
            score 75.0% (95% interval 65.7% to 82.5%)\n\
            Elo +191 (95% interval +113 to +269)";
        assert_eq!(summary(&[([2, 2], 75), ([0, 0], 25)]), expected);
    }

    #[test]
    fn a_clean_sweep_still_has_a_lower_bound() {
        let (won, lost) = (summary(&[([2, 2], 100)]), summary(&[([0, 0], 100)]));
        assert!(
            won.contains("100.0% (95% interval 96.3% to 100.0%)") && won.ends_with("+566 to +inf)"),
            "{won}"
        );
        assert!(lost.ends_with("-inf to -566)"), "{lost}");
    }
}
