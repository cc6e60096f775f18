//! The large engine, on any number of threads that share one hash table.

mod helper;
pub(crate) mod memory;
mod table;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};
use beepcade::gomoku::{LargeSearch, Limits, Network, SearchError, SharedTable};

use self::helper::Helper;
use self::memory::Memory;
use self::table::Table;
use crate::common::files;
use crate::engine::{Engine, Finding, Question};
use crate::small::Small;
use crate::timer::{NODES_PER_LOOK, Signal, Timer};

/// How the threads after the first search. A limit of depth that is never reached leaves out the solver.
const HELPING: Limits = Limits::NONE.with_depth(120);
const MAX_NETWORK_BYTES: usize = 16 << 20;
/// The network is fastest with each row in one line of the cache.
const CACHE_LINE: usize = 64;

pub(crate) struct Large {
    network: Network<'static>,
    workspace: Vec<u32>,
    /// Kept from move to move and from game to game.
    table: Arc<Table>,
    helpers: Vec<Helper>,
    /// Plays where the memory is too small.
    small: Small,
}

impl Large {
    pub(crate) fn new(network: Network<'static>) -> Self {
        let small = Small::new(None, beepcade::WORKSPACE_WORDS);
        Self { network, workspace: Vec::new(), table: Table::new(0).into(), helpers: Vec::new(), small }
    }

    /// Managers give the limits in one breath with the first move. But the system lends zeroed pages only as they
    /// are touched, so this takes next to none of that move's time.
    fn allocate(&mut self, memory: Memory) {
        if self.workspace.len() != memory.workspace_words {
            self.workspace = vec![0; memory.workspace_words];
            self.helpers.clear();
        }
        if self.table.slots() != memory.slots {
            self.table = Table::new(memory.slots).into();
        }
        self.helpers.truncate(memory.threads - 1);
        // If the system has no more threads to give, fewer will do.
        let more = (self.helpers.len() + 1..memory.threads)
            .map_while(|_| Helper::spawn(memory.workspace_words).ok());
        self.helpers.extend(more);
    }
}

impl Engine for Large {
    fn search(&mut self, question: &Question<'_>, timer: &mut Timer<'_>) -> Result<Option<Finding>> {
        let Some(memory) = Memory::share_out(timer.allowance(), question.max_nodes, question.threads) else {
            self.allocate(Memory::NONE);
            return self.small.search(question, timer);
        };
        self.allocate(memory);
        let prepare = |limits, thread: usize| {
            let question = Question { seed: question.seed.wrapping_add(thread as u64), ..*question };
            let mut search = LargeSearch::new(question.search(limits)?, self.network);
            question.excluded.iter().for_each(|&spot| search.exclude(spot));
            anyhow::Ok(search)
        };
        let mut search = prepare(Limits::NONE, 0)?;
        let errands = (1..)
            .zip(&self.helpers)
            .map(|(thread, helper)| Ok(helper.send(prepare(HELPING, thread)?, &self.table)));
        let errands: Vec<_> = errands.collect::<Result<_>>()?;
        let mut own = loop {
            let is_chosen = match search.run_sharing(&mut self.workspace, &*self.table, NODES_PER_LOOK) {
                Err(SearchError::NoMoveLeft) => return Ok(None),
                chosen => chosen?.is_some(),
            };
            let signal = timer.look(Instant::now(), (search.best(), search.score()))?;
            let is_due = is_chosen || (search.nodes() > 0 && signal == Signal::Answer);
            if let Some(standing) = is_due.then(|| Standing::of(&search)).flatten() {
                break standing;
            }
            if signal != Signal::Think && search.best().is_some() {
                search.wrap_up();
            }
        };
        let nodes = own.finding.nodes + errands.iter().map(|errand| errand.nodes()).sum::<u64>();
        for standing in errands.iter().filter_map(|errand| errand.standing()) {
            own = std::cmp::max_by_key(standing, own, Standing::authority);
        }
        Ok(Some(Finding { nodes, ..own.finding }))
    }
}

/// What one thread has found so far.
struct Standing {
    finding: Finding,
    is_proved: bool,
}

impl Standing {
    fn of(search: &LargeSearch<'_>) -> Option<Self> {
        let (spot, sequel) = (search.best()?, search.line().skip(1).collect());
        let (depth, score, nodes) = (search.depth(), search.score(), search.nodes().into());
        Some(Self {
            finding: Finding { spot, sequel, depth, score, nodes },
            is_proved: search.winner().is_some(),
        })
    }

    /// The quickest proved win counts most, and else the deepest search.
    fn authority(&self) -> (i16, u8) {
        (if self.is_proved { self.finding.score.max(0) } else { 0 }, self.finding.depth)
    }
}

/// The network in the file at `path`, or else the built-in one.
pub(crate) fn network(path: Option<&Path>) -> Result<Network<'static>> {
    let Some(path) = path else { return Ok(Network::built_in()) };
    ensure!(
        !files::is_standard_input(path),
        "--network cannot be standard input, which carries the commands"
    );
    files::load(path, MAX_NETWORK_BYTES, |bytes| {
        let room = vec![0; bytes.len() + CACHE_LINE].leak();
        let start = room.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        let aligned = &mut room[start..][..bytes.len()];
        aligned.copy_from_slice(&bytes);
        Ok(Network::from_bytes(aligned)?)
    })
}
