import { nameOf } from '../../../shared/names.ts';
import { without } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { betweenTurns } from '../../phases/shipment/phase.ts';
import { shipping } from '../../phases/shipment/state.ts';
import { GUILD } from './sheet.ts';

const power = new Power('guild.turn-order', { name: 'its choice of when to ship', rule: 'GUI-9', lasts: 'phase' });
const outOfPlace = new Mark('guild-out-of-place', 'phase');

function nextRival(game: Game): string {
  return nameOf(shipping(game).queue.find((faction) => faction !== GUILD) ?? GUILD);
}

const reorder = defineStep<{ now: boolean }>('guild.reorder', (game, { now }) => {
  const slice = shipping(game);
  slice.queue = without(slice.queue, GUILD).toSpliced(now ? 0 : 1, 0, GUILD);
  if (!outOfPlace.isSet(game))
    game.log('GUI-9', `{faction} ${now ? 'takes its turn early' : 'lets its place go by'}.`, { faction: GUILD });
  outOfPlace.add(game);
});

const choose = defineDecision<boolean>('guild.when', {
  rule: 'GUI-9',
  title: (game) => `Ship and move before ${nextRival(game)}`,
  form(form) {
    form.confirm('Go now');
    return !form.passes('Wait');
  },
  resolve(game, seat, now) {
    const isNext = shipping(game).queue[0] === seat;
    if (now === isNext) return;
    if (outOfPlace.isSet(game)) game.next(reorder({ now }));
    else usePower(game, power.by(seat, { detail: now ? 'going early' : 'waiting' }), reorder({ now }));
  },
});

export const turnOrder: Plugin = [
  power.listedFor(GUILD),
  betweenTurns.add((game) => {
    const { queue } = shipping(game);
    if (queue.length > 1 && queue.includes(GUILD) && !power.isCancelled(game)) game.next(choose.ask(GUILD));
  }),
];
