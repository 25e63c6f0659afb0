import { type Aside, type Match, type MatchReport, playMatch } from '../../../engine/simulation.ts';
import { matchOf, type Run } from './matches.ts';

export interface Played extends MatchReport {
  match: Match;
  /** Of play alone, without the checks. */
  cpuSeconds: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function playGame(run: Run, index: number): Played {
  const match = matchOf(run, index);
  let checking = 0;
  const aside: Aside = (work) => {
    const before = cpuSeconds();
    try {
      return work();
    } finally {
      checking += cpuSeconds() - before;
    }
  };
  const start = cpuSeconds();
  const report = playMatch(match, run.check ? aside : null);
  return { ...report, match, cpuSeconds: cpuSeconds() - start - checking };
}
