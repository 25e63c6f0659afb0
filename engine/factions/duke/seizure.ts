import { forcesIn } from '../../core/forces.ts';
import { leaderState } from '../../core/leaders.ts';
import type { Game } from '../../kernel/game.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { battlesDue } from '../../phases/battle/due.ts';
import { phaseEnds } from '../../phases/turn.ts';
import { ECAZ } from '../ecaz/sheet.ts';
import { MORITANI } from '../moritani/sheet.ts';
import { DUKE, dukeClaimGuard, giveDuke, isDukeCaptive } from './disc.ts';

const STRONGHOLDS_NEEDED = 2;
const power = new Power('moritani.duke', { name: 'its claim on Duke Vidal', rule: 'DUK-6', lasts: 'turn' });

function contestedStrongholds(game: Game): number {
  const due = battlesDue(game, MORITANI);
  return game.board.strongholds.filter(
    (stronghold) =>
      due.some(({ territory }) => territory === stronghold.id) && forcesIn(game, stronghold, ECAZ).length === 0,
  ).length;
}

function hasClaim(game: Game): boolean {
  const { alive, holder } = leaderState(game, DUKE);
  if (dukeClaimGuard.check(game)) return false;
  return alive && holder !== MORITANI && !isDukeCaptive(game) && contestedStrongholds(game) >= STRONGHOLDS_NEEDED;
}

const take = plainStep('duke.take', (game) => {
  if (hasClaim(game)) giveDuke(game, MORITANI, { rule: 'DUK-4', endsWithTurn: true });
});

const claim = plainStep('duke.claim', (game) => {
  if (hasClaim(game)) usePower(game, power.by(MORITANI), take);
});

/** DUK-4 to DUK-6. */
export const dukeSeizure: Plugin = [
  power.listedFor(MORITANI),
  phaseEnds.add((game, phase) => {
    if (phase === 'shipment' && game.isSeated(MORITANI)) game.next(claim);
  }, LATE),
];
