import { isReserve } from '../../../../shared/forces.ts';
import { WORLDS } from '../../../../shared/worlds.ts';
import { isSheltered } from '../../../core/devastation.ts';
import { forcesAt } from '../../../core/forces.ts';
import { loseForces } from '../../../core/losses.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { callsSettled, casualtiesTaken, resultSettled } from '../../../phases/battle/phase.ts';
import { currentBattle } from '../../../phases/battle/state.ts';
import { settleOccupation, suspendOccupation } from '../occupation.ts';
import { battleValue, battleWorld } from './home-ground.ts';

const FIRST = 0;

function hasExploded(game: Game): boolean {
  return currentBattle(game).outcome?.explosion === true;
}

const endExplosion = plainStep('homeworlds.explosion-ends', settleOccupation);

/** HOM-24 and HOM-25. Occupation is judged once the loser's forces, or all the victims of an explosion, are gone. */
export const worldLosses: Plugin = [
  isSheltered.add((_game, sheltered, stack) => sheltered || isReserve(stack)),
  callsSettled.add((game) => {
    if (battleWorld(game)) suspendOccupation(game);
  }, FIRST),
  resultSettled.add((game) => {
    if (battleWorld(game) && !hasExploded(game)) settleOccupation(game);
  }, FIRST),
  casualtiesTaken.add((game) => {
    const place = battleWorld(game);
    if (!place || !hasExploded(game)) return;
    const { native } = WORLDS[place];
    const stacks = forcesAt(game, place, native);
    loseForces(game, native, { stacks, count: battleValue.count(game), place, cause: 'battle', rule: 'HOM-24' });
    game.next(endExplosion);
  }, FIRST),
];
