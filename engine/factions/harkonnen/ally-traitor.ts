import type { Plugin } from '../../kernel/hooks.ts';
import { Power } from '../../kernel/powers.ts';
import { findSide } from '../../phases/battle/state.ts';
import { otherCallers } from '../../phases/battle/traitors.ts';
import { HARKONNEN } from './sheet.ts';

const power = new Power('harkonnen.ally-traitor', { name: 'its traitor for its ally', rule: 'HAR-4', lasts: 'use' });

export const allyTraitor: Plugin = [
  power.listedFor(HARKONNEN),

  otherCallers.add((game) => {
    const side = findSide(game, game.allyOf(HARKONNEN));
    return side && [{ faction: HARKONNEN, side: side.faction, power: power.by(HARKONNEN) }];
  }),
];
