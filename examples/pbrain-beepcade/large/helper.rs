//! A thread that searches beside the main one.
//!
//! Nothing ever waits for it, since on a busy machine it may not run again before the time is up.

use std::io;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, Weak, mpsc};
use std::thread;

use beepcade::gomoku::LargeSearch;

use super::Standing;
use super::table::Table;
use crate::timer::NODES_PER_LOOK;

/// The thread ends with it.
pub(super) struct Helper(mpsc::Sender<(LargeSearch<'static>, Weak<Errand>)>);

/// One search of a helper's, which goes on until this is dropped.
pub(super) struct Errand {
    table: Arc<Table>,
    nodes: AtomicU32,
    standing: Mutex<Option<Standing>>,
}

impl Helper {
    pub(super) fn spawn(workspace_words: usize) -> io::Result<Self> {
        let (sender, errands) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut workspace = vec![0; workspace_words];
            errands.into_iter().for_each(|(search, errand)| run(search, &errand, &mut workspace));
        })?;
        Ok(Self(sender))
    }

    pub(super) fn send(&self, search: LargeSearch<'static>, table: &Arc<Table>) -> Arc<Errand> {
        let errand = Arc::new(Errand { table: table.clone(), nodes: 0.into(), standing: None.into() });
        // A thread that is gone only finds nothing.
        _ = self.0.send((search, Arc::downgrade(&errand)));
        errand
    }
}

impl Errand {
    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed).into()
    }

    pub(super) fn standing(&self) -> Option<Standing> {
        self.standing.try_lock().ok()?.take()
    }
}

fn run(mut search: LargeSearch<'static>, errand: &Weak<Errand>, workspace: &mut [u32]) {
    let mut told = (0, None);
    while let Some(errand) = errand.upgrade() {
        let chosen = search.run_sharing(workspace, &*errand.table, NODES_PER_LOOK);
        errand.nodes.store(search.nodes(), Relaxed);
        let news = (search.depth(), search.best());
        if news != told
            && let Ok(mut standing) = errand.standing.lock()
        {
            (told, *standing) = (news, Standing::of(&search));
        }
        if chosen != Ok(None) {
            break;
        }
    }
}
