import type { SpaceId, Territory } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Game } from '../kernel/game.ts';
import { Query } from '../kernel/hooks.ts';

export const BANK = 'bank';
export type Purse = FactionId | typeof BANK;
export type Purpose = 'card' | 'shipment' | 'revival' | 'support' | 'other';

/** Spice that a faction has bound to something, and so cannot spend on this purpose. */
export const committedSpice = new Query<number, { faction: FactionId; purpose: Purpose }>();

export function spendable(game: Game, faction: FactionId, purpose: Purpose = 'other'): number {
  return Math.max(0, game.faction(faction).spice - committedSpice.ask(game, 0, { faction, purpose }));
}

/** The one way that spice passes between shields and the bank. */
export function transferSpice(game: Game, from: Purse, to: Purse, amount: number): void {
  if (from !== BANK) {
    const payer = game.faction(from);
    if (payer.spice < amount) throw new Error(`${from} cannot pay ${amount} spice.`);
    payer.spice -= amount;
  }
  if (to !== BANK) game.faction(to).spice += amount;
}

/** Lays spice in front of a shield, where it waits for the Mentat Pause. */
export function setAsideSpice(game: Game, from: Purse, to: FactionId, amount: number): void {
  transferSpice(game, from, BANK, amount);
  game.faction(to).bribes += amount;
}

/** Moves waiting spice behind the shield, and says how much. */
export function collectSetAside(game: Game, id: FactionId): number {
  const faction = game.faction(id);
  const amount = faction.bribes;
  faction.bribes = 0;
  transferSpice(game, BANK, id, amount);
  return amount;
}

export function placeSpice(game: Game, space: SpaceId, amount: number): void {
  game.state.spice[space] = (game.state.spice[space] ?? 0) + amount;
}

/** Takes up to `most` spice off a space, and says how much. */
export function takeSpice(game: Game, space: SpaceId, to: Purse, most: number = Number.POSITIVE_INFINITY): number {
  const { spice } = game.state;
  const lying = spice[space] ?? 0;
  const amount = Math.min(lying, most);
  if (amount < lying) spice[space] = lying - amount;
  // Deleting a key would make the record slow to copy, which every view does.
  else if (space in spice) game.state.spice = Object.fromEntries(Object.entries(spice).filter(([id]) => id !== space));
  transferSpice(game, BANK, to, amount);
  return amount;
}

export function destroySpice(game: Game, { spaces }: Pick<Territory, 'spaces'>, rule: string): void {
  for (const place of spaces) {
    const amount = takeSpice(game, place, BANK);
    if (amount > 0) game.log(rule, '{amount} spice in {place} is lost.', { amount, place });
  }
}

/** Half, rounded up, as the rules halve every price. */
export function halve(price: number): number {
  return Math.ceil(price / 2);
}
