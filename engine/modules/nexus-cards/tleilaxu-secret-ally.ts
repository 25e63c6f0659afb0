import type { FactionId } from '../../../shared/factions.ts';
import { countOf, type Stack } from '../../../shared/forces.ts';
import { pay } from '../../core/payments.ts';
import { spendable } from '../../core/spice.ts';
import { deadForces, type Fallen, fallenOf, reviveForces } from '../../core/tanks.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { isRevivalOpen } from '../../phases/revival/requests.ts';
import { nexusOffer } from './play.ts';

const MOST_FORCES = 5;

interface Revival {
  leader: Fallen | 'none';
  group: Stack[];
}

/** Each force costs 1 spice. */
function mostForces(game: Game, seat: FactionId): number {
  return Math.min(MOST_FORCES, countOf(deadForces(game, seat)), spendable(game, seat, 'revival'));
}

function revivalFields(form: Form, game: Game, seat: FactionId): Revival | undefined {
  form.confirm('Revive');
  form.note('The leader is free, and each force costs 1 spice. Your ordinary revivals are left untouched.');
  const max = mostForces(game, seat);
  const leader = form.one<Revival['leader']>({
    name: 'leader',
    label: 'Leader',
    items: [...fallenOf(game, seat), 'none'],
    text: (item) => (item === 'none' ? 'No leader' : item.name),
    refuse(item) {
      if (item !== 'none') return item.refusal?.();
      return max > 0 ? undefined : refuse('NEX-43', 'You can revive no force either.');
    },
  });
  if (!leader) return undefined;
  const stacks = deadForces(game, seat);
  const min = leader === 'none' ? 1 : 0;
  const group = max > 0 ? form.forces({ name: 'forces', label: 'Forces', stacks, min, max, preset: min }) : [];
  if (group) form.cost(countOf(group));
  return group && { leader, group };
}

/** NEX-43 and NEX-44. */
export const tleilaxuSecretAlly: Plugin = [
  nexusOffer(
    { card: 'tleilaxu', role: 'secret-ally' },
    {
      kind: 'nexus.cheap-revival',
      rule: 'NEX-43',
      title: `revive a leader free, and up to ${MOST_FORCES} forces at 1 spice each`,
      featured: true,
      available: (game, seat) =>
        isRevivalOpen(game) &&
        (mostForces(game, seat) > 0 || fallenOf(game, seat).some((fallen) => !fallen.refusal?.())),
      form: revivalFields,
      resolve(game, buyer, { leader, group }) {
        if (leader !== 'none') leader.revive('NEX-43');
        if (group.length === 0) return;
        pay(game, { purpose: 'revival', buyer, amount: countOf(group), fromAlly: 0, rule: 'NEX-43' });
        reviveForces(game, buyer, group, 'NEX-43', group);
      },
    },
  ),
];
