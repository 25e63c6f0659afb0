import { MOBILE_STRONGHOLD, type Territory, type TerritoryId } from '../../../../shared/board/index.ts';
import { listOf } from '../../../../shared/names.ts';
import { mismatch } from '../../../core/conservation.ts';
import { without } from '../../../core/treachery.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin } from '../../../kernel/hooks.ts';
import { mapTokens, note, publicNotes, seatNotes } from '../../../kernel/notes.ts';
import { mix, Secret } from '../../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../../kernel/slices.ts';
import type { Slices } from '../../../kernel/state.ts';
import { MORITANI } from '../sheet.ts';

/** MOR-8. */
export const TERRORS = {
  assassination: {
    name: 'Assassination',
    text: "One of the entrant's leaders dies at random, and you gain its strength in spice.",
  },
  atomics: {
    name: 'Atomics',
    text: 'Every force in the territory dies, nobody may ship there again, and your hand limit falls by 1.',
  },
  extortion: {
    name: 'Extortion',
    text: 'You gain 5 spice in the Mentat Pause, and keep the token unless someone pays you 3.',
  },
  robbery: { name: 'Robbery', text: "You take half the entrant's spice, or draw a treachery card." },
  sabotage: { name: 'Sabotage', text: 'The entrant discards a random card, and you may give it one of yours.' },
  'sneak-attack': { name: 'Sneak Attack', text: 'You put up to 5 reserves in the territory, free.' },
} as const;

export type TerrorId = keyof typeof TERRORS;
const TERROR_IDS = Object.keys(TERRORS).filter((id): id is TerrorId => id in TERRORS);

export interface PlacedTerror {
  place: TerritoryId;
  face: TerrorId;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    terror: {
      /** A token that is announced for placing waits at the end. */
      supply: TerrorId[];
      placed: PlacedTerror[];
      /** Out of the game, or waiting to go back to the supply. */
      revealed: TerrorId[];
    };
  }
}

const faces = new Secret('terror', ({ game, viewer, chance }) => {
  if (viewer === MORITANI) return;
  const { supply, placed } = terror(game);
  const laid = placed.map(({ face }) => face);
  mix(chance, [supply, laid]);
  for (const [index, token] of placed.entries()) token.face = laid[index] ?? token.face;
});

export const terror: Slice<Slices['terror']> = defineSlice(
  'terror',
  () => ({ supply: [...TERROR_IDS], placed: [], revealed: [] }),
  { supply: faces, placed: { place: 'public', face: faces }, revealed: 'public' },
);

/** The territories that a token can lie in at all (MOR-4, NEX-61). */
export function terrorGround(game: Game): Territory[] {
  return game.board.territories.filter(({ id }) => id !== MOBILE_STRONGHOLD);
}

export function terrorStrongholds(game: Game): TerritoryId[] {
  return terrorGround(game).flatMap(({ id, terrain }) => (terrain === 'stronghold' ? [id] : []));
}

export function terrorsIn(game: Game, place: TerritoryId): PlacedTerror[] {
  return terror(game).placed.filter((token) => token.place === place);
}

/** Takes a token off the board. The caller puts it somewhere. */
export function liftTerror(game: Game, token: PlacedTerror): TerrorId {
  terror(game).placed = without(terror(game).placed, token);
  return token.face;
}

/** Steps are public and name only a territory, so the token that they mean is put first in its stack. */
export function bringToTop(game: Game, token: PlacedTerror): void {
  const [top] = terrorsIn(game, token.place);
  if (top) [top.face, token.face] = [token.face, top.face];
}

export function returnToSupply(game: Game, face: TerrorId): void {
  terror(game).supply.unshift(face);
}

/** In their printed order, which tells nothing. */
export function supplyOf(game: Game): TerrorId[] {
  return TERROR_IDS.filter((id) => terror(game).supply.includes(id));
}

function namesOf(ids: readonly TerrorId[]): string {
  return listOf(ids.map((id) => TERRORS[id].name));
}

export const terrorTokens: Plugin = [
  terror.handler,
  mapTokens.add((game, viewer) =>
    terror(game).placed.map(({ place, face }) => {
      const back = { kind: 'terror', place, owner: MORITANI, rule: 'MOR-6' } as const;
      return viewer === MORITANI
        ? { ...back, face, title: `Terror: ${TERRORS[face].name}`, text: TERRORS[face].text }
        : { ...back, face: null, title: 'Terror token', text: 'Moritani may reveal it against a faction that enters.' };
    }),
  ),
  publicNotes.add((game) => {
    const { supply, revealed } = terror(game);
    const template = `Terror tokens in supply: {count}.${revealed.length > 0 ? ' Revealed: {text}.' : ''}`;
    return [
      note('faction', 'terror', 'MOR-4', template, {
        faction: MORITANI,
        count: supply.length,
        text: namesOf(revealed),
      }),
    ];
  }),
  seatNotes.add((game, seat) =>
    seat === MORITANI && terror(game).supply.length > 0
      ? [note('table', 'terror-supply', 'MOR-4', 'Your Terror supply: {text}.', { text: namesOf(supplyOf(game)) })]
      : undefined,
  ),
  invariants.add((game) => {
    const { supply, placed, revealed } = terror(game);
    const strays = placed.some(({ place }) => !terrorGround(game).some(({ id }) => id === place))
      ? ['A Terror token lies nowhere.']
      : [];
    return [
      ...strays,
      ...mismatch('Terror tokens', [...supply, ...placed.map(({ face }) => face), ...revealed], TERROR_IDS),
    ];
  }),
];
