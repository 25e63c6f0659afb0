import { nameOf } from '../../../shared/names.ts';
import { without } from '../../core/treachery.ts';
import { defineDecision, dismiss } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { betweenTurns } from '../../phases/shipment/phase.ts';
import { claimOf, placeClaimed, setQueue } from '../../phases/shipment/queue.ts';
import { shipping } from '../../phases/shipment/state.ts';
import { GUILD } from './sheet.ts';

const power = new Power('guild.turn-order', { name: 'its choice of when to ship', rule: 'GUI-9', lasts: 'phase' });
const outOfPlace = new Mark('guild-out-of-place', 'phase');

function nextRival(game: Game): string {
  return nameOf(shipping(game).queue.find((faction) => faction !== GUILD) ?? GUILD);
}

/** It cannot pass a faction that has claimed the first or the last place (RCC-6), nor leave such a place itself. */
function hasChoice(game: Game): boolean {
  const { queue } = shipping(game);
  const [rival] = without(queue, GUILD);
  return queue.includes(GUILD) && rival !== undefined && claimOf(game, GUILD) === 0 && claimOf(game, rival) === 0;
}

const reorder = defineStep<{ now: boolean }>('guild.reorder', (game, { now }) => {
  setQueue(game, without(shipping(game).queue, GUILD).toSpliced(now ? 0 : 1, 0, GUILD));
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
    if (hasChoice(game) && !power.isCancelled(game)) game.next(choose.ask(GUILD));
  }),
  placeClaimed.add((game) => {
    if (!hasChoice(game)) dismiss(game, choose);
  }),
];
