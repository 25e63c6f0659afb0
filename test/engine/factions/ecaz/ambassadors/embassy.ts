import { type Ambassador, ambassadors } from '../../../../../engine/factions/ecaz/ambassadors/tokens.ts';
import type { Game } from '../../../../../engine/kernel/game.ts';
import { from, type Position, scenario, type Table } from '../../../scenario.ts';

export const E = 'ecaz';
export const TO_CARTHAG = { to: 'carthag:11', forces: from('reserves', 3) };
export const SET: Ambassador[] = ['atreides', 'choam', 'fremen', 'harkonnen', 'ixians'];

export interface Layout {
  placed?: Record<string, Ambassador>;
  /** Besides the Ecaz token. */
  supply?: Ambassador[];
  used?: Ambassador[];
}

/** Lays the tokens out; those not named form the pool. */
export function layAmbassadors(game: Game, { placed = {}, supply = SET, used = [] }: Layout) {
  const slice = ambassadors(game);
  const all = [...slice.supply, ...slice.pool];
  const out = Object.values(placed);
  slice.placed = Object.entries(placed).map(([place, token]) => ({ token, place }));
  slice.supply = [E as Ambassador, ...supply].filter((token) => !out.includes(token));
  slice.used = used;
  slice.pool = all.filter((token) => ![...out, ...slice.supply, ...used].includes(token)).sort();
}

/** Shipment begins, for Harkonnen unless others are named. */
export function embassy(layout: Layout, more: Partial<Position> = {}) {
  return scenario({
    factions: ['harkonnen', E, 'emperor', 'atreides'],
    phase: 'shipment',
    ...more,
    arrange(game) {
      layAmbassadors(game, layout);
      more.arrange?.(game);
    },
  });
}

/** The first faction has shipped 3 forces onto this token, in Carthag. */
export function met(token: Ambassador, more: Partial<Position> = {}, layout: Layout = {}) {
  const game = embassy({ ...layout, placed: { carthag: token, ...layout.placed } }, more).passWindows();
  return game.answer(game.waitingOn[0], TO_CARTHAG).passWindows();
}

export function onMap(game: Table) {
  const tokens = game.view().tokens.filter(({ kind }) => kind === 'ambassador');
  return Object.fromEntries(tokens.map(({ place, face }) => [place, face]));
}

/** What a spectator sees of the supply, the pool or the used tokens. */
export function pile(game: Table, name: 'supply' | 'pool' | 'used') {
  return game.view().notes.find(({ topic }) => topic === `ambassador-${name}`)?.facts.factions ?? [];
}

/** Those of these viewers who can read an entry with these words. */
export function readers(game: Table, words: string) {
  return [...game.state.stormOrder, null].filter((viewer) => game.story(viewer).some((line) => line.includes(words)));
}
