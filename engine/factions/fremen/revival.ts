import { countOf } from '../../../shared/forces.ts';
import { sheetOf } from '../../core/sheets.ts';
import { deadForces } from '../../core/tanks.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { EARLY, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { freeRate, freeRateOf, paidRevivalGuard } from '../../phases/revival/allowance.ts';
import { beforeRevivals } from '../../phases/revival/phase.ts';
import { FREMEN } from './sheet.ts';

const ALLY_RATE = 3;
const power = new Power('fremen.ally-revival', {
  name: 'its free revivals for its ally',
  rule: 'FRE-10',
  lasts: 'use',
});
const granted = new Mark('fremen-revivals', 'phase');

const grant = plainStep('fremen.ally-revival', (game) => {
  granted.add(game);
  game.log('FRE-10', '{faction} grants its ally {count} free revivals.', { faction: FREMEN, count: ALLY_RATE });
});

const askGrant = defineDecision<boolean>('fremen.grant-revival', {
  rule: 'FRE-10',
  title: `Grant the ally ${ALLY_RATE} free revivals`,
  form(form) {
    form.confirm('Grant');
    return !form.passes('Do not grant');
  },
  resolve(game, seat, grants) {
    if (grants) usePower(game, power.by(seat), grant);
  },
});

export const fremenRevival: Plugin = [
  power.listedFor(FREMEN),

  paidRevivalGuard.add((game, faction) =>
    faction === FREMEN && !game.isSeated('tleilaxu')
      ? refuse('FRE-2', 'Fremen revive free, and cannot buy more.')
      : undefined,
  ),
  beforeRevivals.add((game) => {
    const ally = game.allyOf(FREMEN);
    if (ally && sheetOf(game, ally).freeRevival < ALLY_RATE && countOf(deadForces(game, ally)) > freeRateOf(game, ally))
      game.next(askGrant.ask(FREMEN));
  }),
  freeRate.add(
    (game, rate, faction) =>
      faction === game.allyOf(FREMEN) && granted.isSet(game) ? Math.max(rate, ALLY_RATE) : rate,
    EARLY,
  ),
];
