import type { TerritoryId } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import { FORCE_KINDS, type ForceKind } from '../../shared/forces.ts';
import { forcesAt } from '../core/forces.ts';
import { occupiesCity } from '../core/occupancy.ts';
import { BANK, takeSpice, transferSpice } from '../core/spice.ts';
import type { Game } from '../kernel/game.ts';
import { Query, Survey, Trigger } from '../kernel/hooks.ts';
import { Point, plainStep } from '../kernel/steps.ts';
import { openStretch } from './open-stretch.ts';

const RATE = 2;
const CITY_RATE = 3;

export const collectionRate = new Query<number, ForceKind>();
/** After the board's spice is taken (COL-4). */
export const afterHarvest = new Point('collection.after');

/** What a faction took from one space. It is 0 where those before it left nothing. */
export interface Haul {
  faction: FactionId;
  territory: TerritoryId;
  amount: number;
}

/** Fires once the board's spice is taken, before any other income (COL-4). */
export const harvested = new Trigger<readonly Haul[]>();

/** Spice that a faction gains in this phase. A negative amount is put back, to be divided afresh. */
export interface Takings {
  faction: FactionId;
  amount: number;
  source: 'desert' | 'bank';
}

export const collected = new Trigger<Takings>();

/** Every income of the phase is paid through this, since some rules count it. */
export function collect(game: Game, faction: FactionId, amount: number, source: Takings['source'] = 'bank'): void {
  transferSpice(game, BANK, faction, amount);
  collected.fire(game, { faction, amount, source });
}

const harvest = plainStep('collection.harvest', (game) => {
  const places = Object.keys(game.state.spice);
  const hauls: Haul[] = [];
  for (const faction of game.order) {
    for (const place of places) {
      const collectors = forcesAt(game, place, faction).filter(({ kind }) => FORCE_KINDS[kind].occupies);
      if (collectors.length === 0) continue;
      const rate = occupiesCity(game, faction) ? CITY_RATE : RATE;
      const most = collectors.reduce((sum, { kind, count }) => sum + count * collectionRate.ask(game, rate, kind), 0);
      const amount = takeSpice(game, place, BANK, most);
      collect(game, faction, amount, 'desert');
      hauls.push({ faction, territory: game.board.space(place).territory.id, amount });
      if (amount > 0) game.log('COL-1', '{faction} collects {amount} spice in {place}.', { faction, amount, place });
    }
  }
  harvested.fire(game, hauls);
});

/** The factions that may have something to play once all is collected. The phase stays open until they are ready. */
export const collectionActors = new Survey<FactionId>();
/** The last step of COL-4. */
export const collectionOver = new Point('collection.over');

const open = openStretch('collection', { rule: 'COL-4', title: 'Finish Spice Collection' }, collectionActors);

export function isCollectionOpen(game: Game): boolean {
  return open.isOpen(game);
}

export const collectionPhase = plainStep('collection.phase', (game) =>
  game.next(harvest, afterHarvest.step, open.step, collectionOver.step),
);
