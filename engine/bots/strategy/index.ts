import type { Action } from '../../../shared/forms.ts';
import type { Chance } from '../../kernel/chance.ts';
import type { SeatAccess } from '../../seat-access.ts';
import type { Bot } from '../bot.ts';
import { BASICS } from '../easy/index.ts';
import type { Repertoire } from '../know.ts';
import { KNOWLEDGE } from '../knowledge/index.ts';
import { Tactics } from '../tactics.ts';
import { battle } from './battle/index.ts';
import { diplomacy } from './diplomacy.ts';
import { economy } from './economy.ts';
import { Lore } from './lore.ts';
import { move } from './movement.ts';
import { ship } from './shipment.ts';
import { Strategist } from './strategist.ts';
import type { Style } from './weights.ts';

const LORE = new Lore(KNOWLEDGE);

/** All that the levels from `medium` up can do. Where they have nothing better, they do as `easy` does. */
const STRATEGY: readonly Repertoire<Strategist>[] = [
  ...BASICS,
  ...KNOWLEDGE,
  economy,
  diplomacy,
  battle,
  { decisions: { 'shipment.ship': ship, 'shipment.move': move } },
  ...KNOWLEDGE.flatMap(({ planned }) => planned ?? []),
];

const TACTICS = new Tactics(STRATEGY);

export function strategist(seat: SeatAccess, chance: Chance, style: Style): Strategist {
  return new Strategist(seat, chance, LORE, style);
}

export type Search = (mind: Strategist) => Action | undefined;

export function actOn(mind: Strategist, search?: Search): Action | null {
  return TACTICS.act(mind, search);
}

/** Plays what it reckons to be worth most. */
export function strategicBot(chance: Chance, style: Style): Bot {
  return {
    act: (seat) => actOn(strategist(seat, chance, style)),
    reply: (seat) => TACTICS.reply(strategist(seat, chance, style)),
  };
}
