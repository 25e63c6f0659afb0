import { type LeaderId, leadersOf } from '../../../shared/leaders.ts';
import { traitorsElsewhere } from '../../core/conservation.ts';
import { without } from '../../core/treachery.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { planOf } from '../../phases/battle/state.ts';
import { isLoyal } from '../../phases/battle/traitors.ts';
import { beforeDealing } from '../../phases/setup.ts';
import { ECAZ } from './sheet.ts';

const WORDS = '{leader} is loyal: that traitor card is out of the game.';

declare module '../../kernel/state.ts' {
  interface Slices {
    loyalty: { leader: LeaderId | null };
  }
}

const loyal = defineSlice('loyalty', () => ({ leader: null }), { leader: 'public' });

/** ECA-4. */
export const loyalty: Plugin = [
  loyal.handler,
  beforeDealing.add((game) => {
    const leader = game.chance.pick(leadersOf(ECAZ));
    loyal(game).leader = leader;
    game.state.traitorDeck = without(game.state.traitorDeck, leader);
    game.reveal(null, 'ECA-4', WORDS, { faction: ECAZ, leader });
  }),
  traitorsElsewhere.add((game) => [loyal(game).leader ?? []].flat()),
  // Everyone knows that nobody holds the card, so nobody is asked for it.
  isLoyal.add((game, safe, side) => {
    const { leader } = loyal(game);
    return safe || (leader !== null && planOf(side).leader === leader);
  }),
  publicNotes.add((game) => {
    const { leader } = loyal(game);
    return leader ? [note('faction', 'loyalty', 'ECA-4', WORDS, { faction: ECAZ, leader })] : undefined;
  }),
];
