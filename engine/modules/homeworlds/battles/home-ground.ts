import type { FactionId } from '../../../../shared/factions.ts';
import { isWorldId, WORLDS, type WorldId } from '../../../../shared/worlds.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { totalTerms } from '../../../phases/battle/judge.ts';
import { beforePlans } from '../../../phases/battle/phase.ts';
import { planNotes } from '../../../phases/battle/plan-rules.ts';
import { battles, findSide } from '../../../phases/battle/state.ts';
import { mayCall } from '../../../phases/battle/traitors.ts';
import { isHigh } from '../population.ts';

/** Fixed as the battle is chosen (HOM-21). */
export const battleValue = new Mark('battle-value', 'battle');

const ADDS = '{faction} fights at home in {place}, and adds {amount} to its total.';
const NO_CALLS = 'In {place} no visitor may call a traitor.';

/** The Homeworld that is being fought on, if any. */
export function battleWorld(game: Game): WorldId | undefined {
  const place = battles(game).current?.territory;
  return isWorldId(place) ? place : undefined;
}

export function isAtHome(game: Game, faction: FactionId): boolean {
  const world = battleWorld(game);
  return world !== undefined && WORLDS[world].native === faction;
}

/** HOM-19 to HOM-22. */
export const homeGround: Plugin = [
  beforePlans.add((game) => {
    const place = battleWorld(game);
    if (!place) return;
    const { native: faction, value } = WORLDS[place];
    const amount = isHigh(game, place) ? value.high : value.low;
    battleValue.add(game, undefined, amount);
    if (findSide(game, faction)) game.log('HOM-20', ADDS, { faction, place, amount });
    game.log('HOM-22', NO_CALLS, { place, use: 'traitor' });
  }, 1),
  totalTerms.add((game, { faction }) =>
    isAtHome(game, faction) ? [{ label: 'Homeworld', amount: battleValue.count(game) }] : undefined,
  ),
  mayCall.add(
    (game, may, { faction, side }) => may && (!battleWorld(game) || (faction === side && isAtHome(game, side))),
  ),
  planNotes.add((game, { faction }) =>
    isAtHome(game, faction)
      ? [`Your army is all your reserves on this world. It adds ${battleValue.count(game)} to your total, free.`]
      : undefined,
  ),
  publicNotes.add((game) => {
    const place = battleWorld(game);
    if (!place) return undefined;
    const { native: faction } = WORLDS[place];
    const adds = note('battle', 'battle-value', 'HOM-20', ADDS, { faction, place, amount: battleValue.count(game) });
    return [...(findSide(game, faction) ? [adds] : []), note('battle', 'no-calls', 'HOM-22', NO_CALLS, { place })];
  }),
];
