import type { FactionId } from '../../../../shared/factions.ts';
import { BANK, spendable, transferSpice } from '../../../core/spice.ts';
import { without } from '../../../core/treachery.ts';
import { orderBegins, orderedSteps } from '../../../core/turn-order.ts';
import { defineDecision, dismiss } from '../../../kernel/decisions.ts';
import { invariants, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import type { Step } from '../../../kernel/state.ts';
import { plainStep, unmatched } from '../../../kernel/steps.ts';
import { windowFor } from '../../../kernel/windows.ts';
import { mentatBegins } from '../../../phases/mentat.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEffects } from './reveal.ts';
import { returnToSupply, terror } from './tokens.ts';

const HELD = 5;
const RANSOM = 3;

declare module '../../../kernel/state.ts' {
  interface Slices {
    extortion: {
      /** The spice that waits for the Mentat Pause. */
      held: number;
      /** While the round runs, who has yet to be asked, the next one first. */
      queue: FactionId[] | null;
    };
  }
}

const extorted = defineSlice('extortion', () => ({ held: 0, queue: null }), { held: 'public', queue: 'public' });

const demand = defineDecision<boolean>('moritani.extortion', {
  rule: 'MOR-15',
  title: `Pay Moritani ${RANSOM} spice to end the Extortion`,
  form(form, game, seat) {
    if (form.passes('Do not pay')) return false;
    if (spendable(game, seat) < RANSOM) return form.onlyPass(refuse('MOR-15', `You cannot pay ${RANSOM} spice.`));
    form.confirm('Pay');
    form.note('If nobody pays, Moritani gets the token back.');
    form.cost(RANSOM);
    return true;
  },
  resolve(game, faction, pays) {
    const slice = extorted(game);
    slice.queue = pays ? null : without(slice.queue ?? [], faction);
    if (pays) {
      transferSpice(game, faction, MORITANI, RANSOM);
      game.log('MOR-15', '{faction} pays {other} {amount} spice, and Extortion leaves the game.', {
        faction,
        other: MORITANI,
        amount: RANSOM,
      });
    } else game.log('MOR-15', '{faction} does not pay.', { faction });
  },
});

const nextDemand: Step = plainStep('moritani.next-demand', (game) => {
  const { queue } = extorted(game);
  if (queue?.[0]) game.next(demand.ask(queue[0]), nextDemand);
  else if (queue) {
    extorted(game).queue = null;
    terror(game).revealed = without(terror(game).revealed, 'extortion');
    returnToSupply(game, 'extortion');
    game.log('MOR-15', 'Nobody pays, so Extortion returns to the supply.');
  }
});

const collect = plainStep('moritani.collect-extortion', (game) => {
  const slice = extorted(game);
  if (slice.held === 0) return;
  transferSpice(game, BANK, MORITANI, slice.held);
  game.log('MOR-15', '{faction} collects {amount} spice by Extortion.', { faction: MORITANI, amount: slice.held });
  slice.held = 0;
  slice.queue = without(game.order, MORITANI);
  game.next(windowFor(orderBegins()), nextDemand);
});

export const extortion: Plugin = [
  extorted.handler,
  terrorEffects.add({
    face: 'extortion',
    strike(game) {
      extorted(game).held = HELD;
    },
  }),
  mentatBegins.add((game) => game.next(collect), 4.2),
  orderedSteps.add((game) => {
    const { queue } = extorted(game);
    if (!queue) return undefined;
    const isFresh = queue.length === game.order.length - 1;
    return [
      {
        id: 'extortion',
        name: 'the round of Extortion',
        allows: (faction, end) =>
          queue.includes(faction) && (end === 'first' ? isFresh && queue[0] !== faction : queue.at(-1) !== faction),
        move(faction, end) {
          const others = without(queue, faction);
          extorted(game).queue = end === 'first' ? [faction, ...others] : [...others, faction];
          dismiss(game, demand);
        },
      },
    ];
  }),
  publicNotes.add((game) => {
    const { held: amount } = extorted(game);
    return amount > 0
      ? [
          note('faction', 'extortion', 'MOR-15', 'Extortion pays {amount} spice in the Mentat Pause.', {
            faction: MORITANI,
            amount,
          }),
        ]
      : undefined;
  }),
  invariants.add((game) => {
    const { held, queue } = extorted(game);
    const isDue = held > 0 || queue !== null;
    return [
      ...unmatched(game, queue !== null, nextDemand),
      ...(isDue && !terror(game).revealed.includes('extortion') ? ['Extortion is due without its token.'] : []),
    ];
  }),
];
