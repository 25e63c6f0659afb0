import type { SpaceId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { FORCE_KIND_IDS, type Stack, type Troops, troopsOf } from '../../../../shared/forces.ts';
import { troopsName } from '../../../../shared/names.ts';
import { forcesIn, transferForces } from '../../../core/forces.ts';
import { reach } from '../../../core/reach.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { armyFields, dialedSets, leftOverBy, settledLosses, sizeOf } from '../../../phases/battle/casualties.ts';
import { strengthOf } from '../../../phases/battle/judge.ts';
import { beforeLosses } from '../../../phases/battle/settle.ts';
import {
  battlefield,
  currentBattle,
  fightersOf,
  opponentOf,
  sideFor,
  winningSide,
} from '../../../phases/battle/state.ts';
import { hasBattleEffect } from '../effects.ts';

interface Retreat {
  to: SpaceId;
  group: Stack[];
}

/** Every part of these troops, the empty one included. */
function partsOf(troops: Troops): Troops[] {
  return FORCE_KIND_IDS.reduce<Troops[]>(
    (parts, kind) =>
      parts.flatMap((part) => [
        part,
        ...Array.from({ length: troops[kind] ?? 0 }, (_, index) => ({ ...part, [kind]: index + 1 })),
      ]),
    [{}],
  );
}

/** What the dial may have left of the holder's own forces. Those that withdrew are gone (HAW-15). */
function undialedSets(game: Game, faction: FactionId): Troops[] {
  return settledLosses.ask(game, null, faction) ? [] : leftOverBy(game, faction, dialedSets(game, faction));
}

function spacesNear(game: Game, { place }: Stack): SpaceId[] {
  return [...reach(game.board, place, 1, game.state.storm).keys()];
}

function forcesReaching(game: Game, faction: FactionId, to: SpaceId): Stack[] {
  return fightersOf(game, faction).filter((stack) => spacesNear(game, stack).includes(to));
}

/** The groups that could go to this space, the largest first. */
function setsReaching(game: Game, faction: FactionId, to: SpaceId): Troops[] {
  const most = strengthOf(game, sideFor(game, faction));
  const undialed = undialedSets(game, faction);
  const fitsIn = (part: Troops, whole: Troops): boolean =>
    FORCE_KIND_IDS.every((kind) => (part[kind] ?? 0) <= (whole[kind] ?? 0));
  return partsOf(troopsOf(forcesReaching(game, faction, to)))
    .filter((part) => sizeOf(part) > 0 && sizeOf(part) <= most && undialed.some((set) => fitsIn(part, set)))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

function refuges(game: Game, faction: FactionId): SpaceId[] {
  const near = new Set(fightersOf(game, faction).flatMap((stack) => spacesNear(game, stack)));
  return [...near].filter((to) => {
    const { territory } = game.board.space(to);
    const isEmpty = forcesIn(game, territory).length === 0;
    return territory.terrain !== 'stronghold' && isEmpty && setsReaching(game, faction, to).length > 0;
  });
}

const choose = defineDecision<Retreat | null>('skills.diplomat-retreat', {
  rule: 'SKL-29',
  title: 'Diplomat: retreat with undialed forces',
  form(form, game, seat) {
    if (form.passes('Do not retreat')) return null;
    form.confirm('Retreat');
    form.note('The forces that stay are lost.');
    const to = form.place('space', { name: 'to', label: 'Retreat to', items: refuges(game, seat) });
    if (!to) return undefined;
    const sets = setsReaching(game, seat, to);
    if (sets.length === 1) form.note(`Retreating: ${sets.map(troopsName).join()}.`);
    const group = armyFields(form, forcesReaching(game, seat, to), sets, 'Forces');
    return group && { to, group };
  },
  resolve(game, faction, retreat) {
    if (!retreat) return;
    const { to: place, group } = retreat;
    const from = currentBattle(game).territory;
    game.log('SKL-29', 'By its Diplomat, {faction} retreats {forces} to {place}.', {
      faction,
      forces: troopsOf(group),
      from,
      place,
    });
    transferForces(game, group, place);
  },
});

/** SKL-29, SKL-30. */
export const diplomatRetreat: Plugin = [
  beforeLosses.add((game) => {
    const winner = winningSide(game);
    if (!winner || battlefield(game).terrain === 'world') return;
    const loser = opponentOf(game, winner);
    if (hasBattleEffect(game, loser, 'diplomat') && refuges(game, loser.faction).length > 0)
      game.next(choose.ask(loser.faction));
  }),
];
