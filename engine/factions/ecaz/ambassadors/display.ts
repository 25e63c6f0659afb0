import type { Plugin } from '../../../kernel/hooks.ts';
import { mapTokens, note, publicNotes } from '../../../kernel/notes.ts';
import { ECAZ } from '../sheet.ts';
import { EFFECTS } from './effects.ts';
import { ambassadorName, ambassadors } from './tokens.ts';

const PILES = [
  { pile: 'supply', words: 'Ambassadors in supply: {factions}.' },
  { pile: 'used', words: 'Ambassadors used: {factions}.' },
  { pile: 'pool', words: 'Ambassadors in the pool: {factions}.' },
] as const;

/** Every token is public, wherever it lies (ECA-9). */
export const ambassadorDisplay: Plugin = [
  mapTokens.add((game) =>
    ambassadors(game).placed.map(({ token, place }) => ({
      kind: 'ambassador',
      place,
      owner: ECAZ,
      face: token,
      title: ambassadorName(token),
      text: `Ecaz may trigger it when a rival enters. ${EFFECTS[token].text}`,
      rule: 'ECA-14',
    })),
  ),
  publicNotes.add((game) =>
    PILES.flatMap(({ pile, words }) => {
      const factions = [...ambassadors(game)[pile]];
      return factions.length > 0
        ? [note('faction', `ambassador-${pile}`, 'ECA-9', words, { faction: ECAZ, factions })]
        : [];
    }),
  ),
];
