import type { FactionId } from '../../../shared/factions.ts';
import { sideOf } from '../../core/alliances.ts';
import { payees } from '../../core/payments.ts';
import { committedSpice, spendable } from '../../core/spice.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Power } from '../../kernel/powers.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { plainStep } from '../../kernel/steps.ts';
import { isUnpaid } from '../../phases/battle/commitments.ts';
import { battleEnds, beforePlans, planPowers } from '../../phases/battle/phase.ts';
import { supportFromAlly } from '../../phases/battle/plan-rules.ts';
import { findSide } from '../../phases/battle/state.ts';
import { CHOAM } from './sheet.ts';

/** An army has no more forces to support than this. */
const MOST = 20;
const PUT_UP = "{faction} will pay up to {amount} spice of its ally's support.";

declare module '../../kernel/state.ts' {
  interface Slices {
    /** What CHOAM has put up. All of it is held until the support is paid, so that holding it shows nothing of the plan. */
    allySupport: { amount: number };
  }
}

const power = new Power('choam.ally-support', {
  name: "its payment of its ally's support",
  rule: 'CHO-36',
  lasts: 'battle',
});
/** That CHOAM has put spice up is public; how much is not. */
const offered = new Mark('choam-ally-support', 'battle');

const amount = new Secret('ally-support', ({ game, viewer, chance, guide }) => {
  const slice = allySupport(game);
  const most = guide ? Math.min(MOST, Math.max(1, game.faction(CHOAM).spice)) : MOST;
  if (slice.amount > 0 && !isAllied(game, viewer)) slice.amount = chance.between(1, most);
});
const allySupport: Slice<Slices['allySupport']> = defineSlice('allySupport', () => ({ amount: 0 }), { amount });

function isAllied(game: Game, viewer: FactionId | null): boolean {
  return viewer !== null && sideOf(game, CHOAM).includes(viewer);
}

function putUp(game: Game): number {
  return isUnpaid(game) && !power.isCancelled(game) ? allySupport(game).amount : 0;
}

const decide = defineDecision<number>('choam.ally-support', {
  rule: 'CHO-34',
  title: "Pay for your ally's battle support",
  form(form, game, seat) {
    if (form.passes('Pay none')) return 0;
    const max = Math.min(MOST, spendable(game, seat));
    if (max === 0) return form.onlyPass(refuse('CHO-34', 'You have no spice to spare.'));
    form.confirm('Put up');
    form.note('Your ally spends this before its own spice. You keep what its plan does not use.');
    return form.number({ name: 'amount', label: 'At most', min: 1, max });
  },
  resolve(game, faction, amount) {
    if (amount === 0) return;
    offered.add(game);
    allySupport(game).amount = amount;
    game.log('CHO-34', "{faction} puts up spice for its ally's support.", { faction });
    game.reveal(sideOf(game, faction), 'CHO-34', PUT_UP, { faction, amount });
  },
});

const ask = plainStep('choam.ask-ally-support', (game) => {
  if (findSide(game, game.allyOf(CHOAM))) game.next(decide.ask(CHOAM));
});

/** CHO-34. */
export const allyBattleSupport: Plugin = [
  allySupport.handler,
  power.listedFor(CHOAM),
  // After a joint battle's lead is named, and before Prescience can fix the dial.
  beforePlans.add((game) => game.next(ask), 3),
  planPowers.add((game) => (offered.isSet(game) ? [power.by(CHOAM)] : undefined)),
  supportFromAlly.add((game, spice, faction) => spice + (faction === game.allyOf(CHOAM) ? putUp(game) : 0)),
  committedSpice.add((game, spice, { faction }) => spice + (faction === CHOAM ? putUp(game) : 0)),
  payees.add((_game, transfers, { purpose, buyer }) =>
    purpose === 'support' && buyer !== CHOAM
      ? transfers.map((transfer) => (transfer.from === CHOAM ? { ...transfer, rule: 'CHO-34' } : transfer))
      : transfers,
  ),
  battleEnds.add((game) => {
    allySupport(game).amount = 0;
  }),
  seatNotes.add((game, seat) =>
    putUp(game) > 0 && isAllied(game, seat)
      ? [note('battle', 'ally-support', 'CHO-34', PUT_UP, { faction: CHOAM, amount: putUp(game) })]
      : undefined,
  ),
  invariants.add((game) =>
    allySupport(game).amount > 0 && !offered.isSet(game)
      ? ['CHOAM holds spice for support that it never offered.']
      : [],
  ),
];
