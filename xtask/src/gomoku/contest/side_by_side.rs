//! Numbered jobs on several threads, with their results in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

/// Has the `workers` do jobs `0..count`, until `take` breaks off or a job fails.
///
/// Results are taken by number and not as they come, or quick wins would be counted before long draws.
pub(super) fn run<Worker: Send, T: Send>(
    workers: Vec<Worker>,
    count: u32,
    job: impl Fn(&mut Worker, u32) -> Result<T> + Sync,
    mut take: impl FnMut(T) -> ControlFlow<()>,
) -> Result<()> {
    let (next, job) = (&AtomicU32::new(0), &job);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for mut worker in workers {
            let sender = sender.clone();
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                numbers
                    .take_while(|&number| number < count)
                    .try_for_each(|number| sender.send((number, job(&mut worker, number))).ok())
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, result) in results {
            early.insert(number, result?);
            while let Some(result) = early.remove(&due) {
                due += 1;
                if take(result).is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn jobs_overlap_and_their_results_keep_their_order() {
        // Job 0 cannot end until job 2 has begun, which is after job 1 has ended.
        let (meeting, mut taken) = (Barrier::new(2), Vec::new());
        let job = |_: &mut (), number| {
            if number == 0 || number == 2 {
                meeting.wait();
            }
            Ok(number)
        };
        run(vec![(); 2], 5, job, |number| {
            taken.push(number);
            ControlFlow::Continue(())
        })
        .unwrap();
        assert_eq!(taken, [0, 1, 2, 3, 4]);
    }
}
