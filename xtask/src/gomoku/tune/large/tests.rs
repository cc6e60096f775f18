use beepcade::gomoku::Probe;

use super::super::player::Player;
use super::*;

fn games(count: u64) -> Vec<Game> {
    let mut player = Player::new(Some(Network::built_in()));
    (0..count).map(|seed| Game::play(&mut player, &mut Rng::new(seed), 100).unwrap()).collect()
}

/// Both cross-entropies, as the gradient weighs them.
fn loss(twin: &mut Twin, weights: &[Row], examples: &[Example]) -> f64 {
    let loss = |example: &Example| {
        twin.pass(weights, example, None);
        let (odds, worth) = (f64::from(twin.log_odds), f64::from(example.worth));
        let policy = example.best.map_or(0.0, |best| -twin::POLICY_SHARE * twin.chances[best].ln());
        odds.exp().ln_1p() - worth * odds + f64::from(policy)
    };
    examples.iter().map(loss).sum()
}

#[test]
fn a_file_reads_back_as_it_was_written() {
    let network = Network::built_in();
    assert!(file::write(&file::weights(network), file::margins(network)) == network.as_bytes());
}

#[test]
fn the_twin_judges_as_the_engine_does() {
    let (weights, mut twin) = (file::weights(Network::built_in()), Twin::new());
    let (mut positions, mut score_error, mut same_favourites) = (0.0, 0.0, 0.0);
    for game in games(8) {
        let compare = |probe: &Probe<'_>, lesson| {
            let (example, mut favourite) = (Example::new(probe, &lesson), (i32::MIN, 0));
            twin.pass(&weights, &example, None);
            let score = Layout::empty().judge(Network::built_in(), probe, |spot, promise| {
                favourite = favourite.max((promise, Layout::cell(spot) as u16));
            });
            let twins = twin.chances.iter().zip(&example.moves).max_by(|a, b| a.0.total_cmp(b.0));
            positions += 1.0;
            score_error += (logistic(score as f32 / 256.0) - logistic(twin.log_odds)).abs();
            same_favourites += f32::from(twins.is_none_or(|(_, &cell)| cell == favourite.1));
        };
        game.replay(&mut vec![0; beepcade::WORKSPACE_WORDS], compare).unwrap();
    }
    let (score_error, same_favourites) = (score_error / positions, same_favourites / positions);
    assert!(
        positions > 100.0 && score_error < 0.01 && same_favourites > 0.9,
        "{score_error} {same_favourites}"
    );
}

#[test]
fn the_gradient_of_each_layer_predicts_its_loss() {
    let (examples, weights, mut twin) =
        (examples(&games(2)).unwrap(), kin::random_weights(&kin::groups()), Twin::new());
    let mut gradient = vec![Row::ZERO; weights.len()];
    examples.iter().for_each(|example| twin.pass(&weights, example, Some(&mut gradient)));
    let firsts = [
        0,
        Layout::CLASSES,
        Layout::WINDOWS,
        Layout::HIDDEN_BIASES,
        Layout::SECOND_BIAS,
        Layout::QUERY_BIASES,
    ];
    let firsts =
        [&firsts[..], &[Layout::OUTPUT, Layout::HIDDEN, Layout::SECOND, Layout::QUERIES, Layout::MARGINS]]
            .concat();
    for layer in firsts.windows(2).map(|ends| ends[0]..ends[1]) {
        let square: f32 = gradient[layer.clone()].iter().map(|&row| (row * row).sum()).sum();
        let step = 0.003 / square.sqrt();
        let [up, down] = [step, -step].map(|step| {
            let mut moved = weights.clone();
            layer.clone().for_each(|row| moved[row] += gradient[row] * step);
            loss(&mut twin, &moved, &examples)
        });
        let ratio = (up - down) / f64::from(2.0 * step * square);
        assert!((ratio - 1.0).abs() < 0.05, "rows {layer:?}: {ratio}");
    }
}

#[test]
fn a_fit_goes_on_from_its_network_and_margins_move_without_the_weights() {
    let (network, mut games) = (Network::built_in(), games(4));
    let fitted = fit(Some(network), &mut games, &[], 8).unwrap();
    let fitted = Network::from_bytes(&fitted).unwrap();
    let examples = examples(&games).unwrap();
    let [before, after] =
        [network, fitted].map(|network| loss(&mut Twin::new(), &file::weights(network), &examples));
    assert!(after < before && file::margins(fitted) == file::margins(network), "{before} to {after}");

    let tuned = margins::tune(network, 40, 100, 1).unwrap();
    let tuned = Network::from_bytes(&tuned).unwrap();
    assert!(file::weights(tuned) == file::weights(network) && file::margins(tuned) != file::margins(network));
}
