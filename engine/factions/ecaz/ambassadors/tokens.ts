import type { SpaceId, TerritoryId } from '../../../../shared/board/index.ts';
import { FACTION_IDS, type FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { mismatch } from '../../../core/conservation.ts';
import { devastated } from '../../../core/devastation.ts';
import { without } from '../../../core/treachery.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin } from '../../../kernel/hooks.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { decksBuilt } from '../../../phases/setup.ts';
import { stormStrikes } from '../../../phases/storm.ts';
import { ECAZ } from '../sheet.ts';

const SET_SIZE = 5;

/** An Ambassador goes by the faction that it shows. */
export type Ambassador = Exclude<FactionId, 'moritani'>;
const AMBASSADORS: readonly Ambassador[] = FACTION_IDS.filter((id) => id !== 'moritani');

export interface Posting {
  token: Ambassador;
  place: TerritoryId;
}

declare module '../../../kernel/state.ts' {
  interface Slices {
    ambassadors: {
      supply: Ambassador[];
      pool: Ambassador[];
      placed: Posting[];
      used: Ambassador[];
      /** Out of the game. */
      removed: Ambassador[];
    };
  }
}

export const ambassadors = defineSlice(
  'ambassadors',
  () => ({ supply: [ECAZ], pool: without(AMBASSADORS, ECAZ), placed: [], used: [], removed: [] }),
  { supply: 'public', pool: 'public', placed: 'public', used: 'public', removed: 'public' },
);

export function ambassadorName(token: Ambassador): string {
  return `${nameOf(token)} Ambassador`;
}

export function ambassadorIn(game: Game, place: TerritoryId): Ambassador | undefined {
  return ambassadors(game).placed.find((posting) => posting.place === place)?.token;
}

function lift(game: Game, token: Ambassador, to: 'supply' | 'used' | 'removed'): void {
  const slice = ambassadors(game);
  slice.placed = slice.placed.filter((posting) => posting.token !== token);
  slice[to].push(token);
}

/** Takes a triggered token off the board (ECA-15). */
export function retire(game: Game, token: Ambassador): void {
  lift(game, token, token === ECAZ ? 'supply' : token === 'bene-gesserit' ? 'removed' : 'used');
}

function drawSet(game: Game, rule: string): void {
  const slice = ambassadors(game);
  const pool = [...slice.pool, ...slice.used];
  const factions = game.chance.shuffled(pool).slice(0, SET_SIZE).sort();
  slice.supply.push(...factions);
  slice.pool = pool.filter((token) => !factions.includes(token)).sort();
  slice.used = [];
  game.reveal(null, rule, '{faction} draws the Ambassadors {factions}.', { faction: ECAZ, factions });
}

/** ECA-16. */
export const renewSet = plainStep('ecaz.renew-ambassadors', (game) => {
  const { supply, placed } = ambassadors(game);
  if ([...supply, ...placed.map(({ token }) => token)].every((token) => token === ECAZ)) drawSet(game, 'ECA-16');
});

function destroyAmbassadors(game: Game, spaces: readonly SpaceId[]): void {
  for (const { token, place } of ambassadors(game).placed) {
    if (!game.board.territory(place).spaces.some((id) => spaces.includes(id))) continue;
    lift(game, token, 'supply');
    game.log('ECA-22', 'The {text} in {place} is destroyed, and goes back to the supply.', {
      text: ambassadorName(token),
      place,
    });
  }
}

function faults(game: Game): string[] {
  const { supply, pool, placed, used, removed } = ambassadors(game);
  const strongholds = game.board.strongholds.filter(({ id }) => ambassadorIn(game, id));
  return [
    ...mismatch(
      'Ambassadors',
      [...supply, ...pool, ...used, ...removed, ...placed.map(({ token }) => token)],
      AMBASSADORS,
    ),
    ...(strongholds.length === placed.length ? [] : ['An Ambassador has no stronghold of its own.']),
  ];
}

/** ECA-7, ECA-15, ECA-16, ECA-22 and ECA-23. */
export const ambassadorTokens: Plugin = [
  ambassadors.handler,
  decksBuilt.add((game) => drawSet(game, 'ECA-7')),
  stormStrikes.add(destroyAmbassadors),
  devastated.add((game, { spaces }) => destroyAmbassadors(game, spaces)),
  invariants.add(faults),
];
