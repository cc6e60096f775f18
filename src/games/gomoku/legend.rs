//! The rung above Master, which the large engine plays. Only [`Gomoku::with_legend`] names any of it.

use super::additions::{self, ADDITIONS, Additions};
use super::engine::{LargeSearch, Level, Network};
use super::offers::{self, LADDER, LEGEND, NAMES, RUNGS};
use super::options::{LEVEL, RULE, SIDE};
use super::play::Play;
use super::{Gomoku, words};
use crate::game::{Figure, Sequel, Setting, Stage, Step, Topic};
use crate::workspace::WORKSPACE_WORDS;

/// The record with black in freestyle. The other rules follow, and then white's, up to 59.
const FIRST_RECORD: usize = 54;

static TALLER_LADDER: [u8; RUNGS + 1] = with_last(LADDER, LEGEND);
static MORE_NAMES: [&str; RUNGS + 1] = with_last(NAMES, words::RUNG_17);

const fn with_last<T: Copy>(rungs: [T; RUNGS], last: T) -> [T; RUNGS + 1] {
    let mut all = [last; RUNGS + 1];
    all.split_at_mut(RUNGS).0.copy_from_slice(&rungs);
    all
}

/// Where [Legend](Gomoku::with_legend) gets its network. [`Network`] itself gives the built-in one.
///
/// A program that fetches it late has its own:
///
/// ```
/// use std::sync::OnceLock;
///
/// use beepcade::gomoku::{Gomoku, Network, NetworkSource};
///
/// static FETCHED: OnceLock<Network> = OnceLock::new();
///
/// struct Download;
///
/// impl NetworkSource for Download {
///     fn network() -> Option<Network<'static>> {
///         // The first call is the time to start fetching.
///         FETCHED.get().copied()
///     }
/// }
///
/// let game = Gomoku::new().with_legend::<Download>();
/// ```
pub trait NetworkSource {
    /// The network, which must be the same each time, or `None` while it has not come.
    ///
    /// Only a game against Legend asks, from its start and many times a second, so this must not block.
    fn network() -> Option<Network<'static>>;
}

impl NetworkSource for Network<'static> {
    fn network() -> Option<Self> {
        Some(Self::built_in())
    }
}

impl Gomoku {
    /// Adds Legend, a rung above Master that the large engine plays, to all that [`new`](Self::new) has.
    ///
    /// It thinks for about a second on a PC. It is offered in a workspace of [`LargeSearch::MIN_WORKSPACE_WORDS`], and is
    /// strongest from [`LargeSearch::WORKSPACE_WORDS`]. The other rungs then use only the usual 48 KB, and play as ever.
    ///
    /// ```
    /// use beepcade::gomoku::{Gomoku, LargeSearch, Network};
    ///
    /// let mut workspace = vec![0; LargeSearch::WORKSPACE_WORDS];
    /// let arcade = beepcade::Arcade::with_games(Gomoku::new().with_legend::<Network>(), &mut workspace, 7);
    /// ```
    #[must_use]
    pub fn with_legend<S: NetworkSource>(mut self) -> Self {
        self.play.ponder = Some(Play::ponder_with_legend);
        self.additions = Some(
            const {
                &Additions {
                    step: step::<S>,
                    think: |play, workspace| play.think_with_legend(S::network, workspace),
                    update_words: |view, play, stage, hides_figures, damage| {
                        let is_waiting = play.is_against_legend() && S::network().is_none();
                        view.update_words_with_legend(play, is_waiting, stage, hides_figures, damage);
                    },
                    setting,
                    is_portable: |stage| {
                        offers::is_portable_in(stage.workspace_words().min(WORKSPACE_WORDS), stage)
                    },
                    record_index,
                    figure,
                    sequel,
                    ..ADDITIONS
                }
            },
        );
        self
    }
}

fn is_offered(stage: &Stage) -> bool {
    stage.workspace_words() >= LargeSearch::MIN_WORKSPACE_WORDS
}

fn step<S: NetworkSource>(game: &mut Gomoku, step: &mut Step<'_>) {
    let was_over = game.play.is_over();
    (ADDITIONS.step)(game, step);
    if game.play.is_against_legend() && !was_over {
        // A source that has to fetch it can do so while the player thinks.
        S::network();
        game.play.note_win_over_legend();
    }
}

fn setting(game: &Gomoku, index: usize, stage: &Stage) -> Option<Setting> {
    if index == LEVEL && stage.setting(SIDE) < offers::TWO_PLAYERS && is_offered(stage) {
        return Some(Setting::list(words::LEVEL, &MORE_NAMES).in_order(&TALLER_LADDER).initially(1));
    }
    (ADDITIONS.setting)(game, index, stage)
}

fn record_index(stage: &Stage) -> Option<usize> {
    match stage.setting(LEVEL) {
        LEGEND => Some(FIRST_RECORD + usize::from(3 * stage.setting(SIDE) + stage.setting(RULE))),
        _ => offers::record_index(stage),
    }
}

fn figure(game: &Gomoku, topic: Topic, index: usize, stage: &Stage) -> Option<Figure> {
    let achievements = &game.play.achievements;
    if (topic, index) != (Topic::Progress, 0) || !is_offered(stage) {
        return (ADDITIONS.figure)(game, topic, index, stage);
    }
    let rank = achievements.highest_beaten().map_or(0, |opponent| opponent.rank());
    Some(additions::share(
        words::BEST_BEATEN,
        usize::from(rank + u8::from(achievements.has_beaten_legend())),
        RUNGS + 1,
    ))
}

fn sequel(game: &Gomoku, index: usize, stage: &Stage) -> Option<Sequel> {
    let is_master = game.play.opponent().and_then(|opponent| opponent.level()) == Some(Level::Five);
    let mut sequels = game.play.sequels(stage);
    if is_master && game.play.has_player_won() && is_offered(stage) {
        sequels[0] = Some(Sequel::with_option(words::NEXT_OPPONENT, LEVEL, LEGEND));
    }
    sequels.into_iter().flatten().nth(index)
}
