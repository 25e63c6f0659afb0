import type { FactionId } from '../../../shared/factions.ts';
import { deadForces, type Fallen, fallenOf } from '../../core/tanks.ts';
import { reopen } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { offer } from '../../kernel/offers.ts';
import { Power, type PowerUse, usePower } from '../../kernel/powers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { earlyLeader, halfPrice, NO_LIMIT, raisedLimit } from '../../phases/revival/allowance.ts';
import { isRevivalOpen, isRevivalPending, liveRequest, READY } from '../../phases/revival/requests.ts';
import { TLEILAXU } from './sheet.ts';

const RAISED_LIMIT = 5;

/** A power of TLE-43 that a request relies on. */
function termsPower(id: string, name: string): Power {
  return new Power(`tleilaxu.${id}`, {
    name,
    rule: 'TLE-43',
    lasts: 'phase',
    moot: (game) => isRevivalPending(game) && !liveRequest(game),
  });
}

const limits = termsPower('limits', 'its higher revival limits');
const ownHalf = termsPower('half-price', 'its half price');
const allyHalf = termsPower('ally-half-price', 'its half price for its ally');
const early = termsPower('early-leader', 'its early revival of a leader');
const raised = new Mark('limit-raised', 'phase');
const favoured = new Mark('ally-half-price', 'phase');

/** The use that brings a leader back before its time, unless Karama has kept that leader dead. */
export function earlyUse(game: Game, { id, name }: Pick<Fallen, 'id' | 'name'>): PowerUse | null {
  return early.isCancelled(game, id) ? null : early.by(TLEILAXU, { subject: id, detail: name });
}

function unraised(game: Game): FactionId[] {
  return game.order.filter((faction) => faction !== TLEILAXU && !raised.isSet(game, faction));
}

const raise = defineStep<{ factions: FactionId[] }>('tleilaxu.raise', (game, { factions }) => {
  for (const faction of factions) raised.add(game, faction);
  game.log('TLE-20', '{faction} raises the revival limit to {count} for {factions}.', {
    faction: TLEILAXU,
    count: RAISED_LIMIT,
    factions,
  });
  reopen(
    game,
    READY,
    factions.filter((faction) => deadForces(game, faction).length > 0),
  );
});

/** TLE-16, TLE-20 and TLE-24. */
export const revivalTerms: Plugin = [
  ...[limits, ownHalf, allyHalf, early].map((power) => power.listedFor(TLEILAXU)),
  raisedLimit.add((game, usual, faction) => {
    if (limits.isCancelled(game) || (faction !== TLEILAXU && !raised.isSet(game, faction))) return usual;
    return { limit: faction === TLEILAXU ? NO_LIMIT : RAISED_LIMIT, power: limits.by(TLEILAXU) };
  }),
  halfPrice.add((game, usual, faction) => {
    const power = faction === TLEILAXU ? ownHalf : favoured.isSet(game, faction) ? allyHalf : undefined;
    return power && !power.isCancelled(game) ? power.by(TLEILAXU) : usual;
  }),
  earlyLeader.add((game, usual, { faction, fallen }) => (faction === TLEILAXU ? earlyUse(game, fallen) : usual)),
  offer({
    kind: 'tleilaxu.raise-limits',
    rule: 'TLE-20',
    title: `Raise others' revival limit to ${RAISED_LIMIT}`,
    featured: true,
    available: (game, seat) =>
      seat === TLEILAXU && isRevivalOpen(game) && !limits.isCancelled(game) && unraised(game).length > 0,
    form(form, game) {
      form.confirm('Raise');
      const items = unraised(game);
      return form.some({ name: 'factions', label: 'For', items }, 1, items.length);
    },
    resolve: (game, seat, factions) => usePower(game, limits.by(seat), raise({ factions })),
  }),
  offer({
    kind: 'tleilaxu.favour-ally',
    rule: 'TLE-24',
    title: 'Let your ally revive at half price',
    featured: true,
    available(game, seat) {
      const ally = seat === TLEILAXU && isRevivalOpen(game) ? game.allyOf(seat) : null;
      return (
        ally !== null && !favoured.isSet(game, ally) && deadForces(game, ally).length + fallenOf(game, ally).length > 0
      );
    },
    form(form, game, seat) {
      form.confirm('Grant half price');
      return game.allyOf(seat) ?? undefined;
    },
    resolve(game, faction, other) {
      favoured.add(game, other);
      game.log('TLE-24', '{faction} lets {other} revive at half price.', { faction, other });
      reopen(game, READY, [other]);
    },
  }),
];
