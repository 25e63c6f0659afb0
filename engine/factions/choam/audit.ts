import { plural } from '../../../shared/names.ts';
import { spendable, transferSpice } from '../../core/spice.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { afterBattle } from '../../phases/battle/phase.ts';
import { battles, findSide, opponentOf, type Side, sideFor } from '../../phases/battle/state.ts';
import { AUDITOR } from './auditor.ts';
import { CHOAM } from './sheet.ts';
import { pickUnplayed, unplayedCount, watchDiscards } from './unplayed.ts';

const power = new Power('choam.audit', { name: 'its audit', rule: 'CHO-36', lasts: 'use' });

function audited(game: Game): Side {
  return opponentOf(game, { faction: CHOAM });
}

/** How many cards CHOAM would see. It follows from public facts. */
function extent(game: Game): number {
  return Math.min(sideFor(game, CHOAM).leaderKilled ? 1 : 2, unplayedCount(game, audited(game)));
}

function look(game: Game, count: number): void {
  const { faction: other } = audited(game);
  const cards = pickUnplayed(game, audited(game), count);
  game.log('CHO-28', '{faction} audits {other}, and sees {text}.', {
    faction: CHOAM,
    other,
    count,
    text: plural(count, 'card'),
  });
  game.reveal([CHOAM], 'CHO-28', 'The audit shows that {other} holds {cards}.', { other, cards });
}

// Asked whatever its spice, which is a secret.
const buyOff = defineDecision<boolean>('choam.audit', {
  rule: 'CHO-29',
  title: 'Pay CHOAM or be audited',
  form(form, game, seat) {
    const count = extent(game);
    if (form.passes('Allow the audit')) return false;
    if (count === 0) return form.onlyPass(refuse('CHO-28', 'You have no card left to audit.'));
    form.note(`Unless you pay, CHOAM sees ${plural(count, 'card')} of your hand, picked at random.`);
    if (spendable(game, seat) < count) return form.onlyPass(refuse('CHO-29', `You cannot pay ${count} spice.`));
    form.confirm(`Pay ${count} spice`);
    form.cost(count);
    return true;
  },
  resolve(game, faction, pays) {
    const amount = extent(game);
    if (pays) {
      transferSpice(game, faction, CHOAM, amount);
      game.log('CHO-29', '{faction} pays {other} {amount} spice to stop the audit.', { faction, other: CHOAM, amount });
    } else if (amount > 0) look(game, amount);
  },
});

const demand = plainStep('choam.audit-demand', (game) => {
  if (extent(game) > 0) game.next(buyOff.ask(audited(game).faction));
});

const announce = plainStep('choam.audit', (game) => {
  if (extent(game) > 0) usePower(game, power.by(CHOAM), demand);
});

function isAuditorFighting(game: Game): boolean {
  return battles(game).current?.stage !== 'planning' && findSide(game, CHOAM)?.plan?.leader === AUDITOR;
}

/** CHO-28 to CHO-30. */
export const audit: Plugin = [
  power.listedFor(CHOAM),
  watchDiscards((game) => (isAuditorFighting(game) ? audited(game) : undefined)),
  afterBattle.add((game) => {
    if (isAuditorFighting(game)) game.next(announce);
  }, 11),
];
