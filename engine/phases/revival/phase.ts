import { type Stack, TANKS } from '../../../shared/forces.ts';
import { forcesAt } from '../../core/forces.ts';
import { deadForces, fallenOf, revivalBan } from '../../core/tanks.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { type Plugin, Query } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { Point, plainStep } from '../../kernel/steps.ts';
import { canReviveForces, forcesFields, requestForces } from './forces.ts';
import { canReviveLeader, leaderRevival } from './leaders.ts';
import { isRevivalOpen, READY, requestRules } from './requests.ts';

export const beforeRevivals = new Point('revival.before');
/** Whether the phase has a use even with the Tanks empty. */
export const revivalMatters = new Query<boolean>();

/** Saying that one is ready can carry a last request, which saves most seats a click. */
const finish = defineDecision<Stack[] | null>(READY.kind, {
  rule: 'REV-7',
  title: 'Revive from the Tanks',
  form(form, game, seat) {
    const ban = revivalBan.check(game, seat);
    if (ban) form.note(ban.reason);
    else if (canReviveLeader(game, seat)) form.note('You may also revive a leader.');
    const canRevive = canReviveForces(game, seat);
    form.confirm(canRevive ? 'Revive and finish' : 'Ready');
    return canRevive ? forcesFields(form, game, seat, 0) : null;
  },
  resolve: requestForces,
});

const open = plainStep('revival.open', (game) => {
  const anyDead = forcesAt(game, TANKS).length > 0 || game.order.some((id) => fallenOf(game, id).length > 0);
  if (revivalMatters.ask(game, anyDead)) game.next(finish.ask(game.order));
});

export const revivalPhase = plainStep('revival.phase', (game) => game.next(beforeRevivals.step, open));

export const revivalRules: Plugin = [
  ...requestRules,
  offer({
    kind: 'revival.forces',
    rule: 'REV-1',
    title: 'Revive forces',
    available: (game, seat) =>
      isRevivalOpen(game) &&
      (revivalBan.check(game, seat) ? deadForces(game, seat).length > 0 : canReviveForces(game, seat)),
    barred: (game, seat) => revivalBan.check(game, seat),
    form(form, game, seat) {
      form.confirm('Revive');
      return forcesFields(form, game, seat, 1);
    },
    resolve: requestForces,
  }),
  leaderRevival,
];
