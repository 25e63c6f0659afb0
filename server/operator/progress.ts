import type { Job } from './operator.ts';

const EVERY_MS = 2000;

/** Reports that a long job is still going: its first step, its last, and one now and then. */
export function counter(job: Job | undefined, verb: string): (done: number, total: number | null) => void {
  let toldAt = 0;
  return (done, total) => {
    if (done !== total && Date.now() - toldAt < EVERY_MS) return;
    toldAt = Date.now();
    job?.progress?.(total === null ? `${verb} room ${done}` : `${verb} room ${done} of ${total}`);
  };
}
