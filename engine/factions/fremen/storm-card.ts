import type { FactionId } from '../../../shared/factions.ts';
import { foresight, subjects } from '../../cards/truthtrance/subjects.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Power } from '../../kernel/powers.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { plainStep } from '../../kernel/steps.ts';
import { storm, stormMeasure, stormPassed, stormPowers } from '../../phases/storm.ts';
import { FREMEN } from './sheet.ts';

const CARDS = [1, 2, 3, 4, 5, 6];
const WORDS = 'The next storm card is {count}.';

declare module '../../kernel/state.ts' {
  interface Slices {
    stormCard: { value: number | null; seen: boolean };
  }
}

function seenBy(game: Game, seat: FactionId | null): number | undefined {
  const { value, seen } = stormCard(game);
  return seat === FREMEN && seen && value !== null ? value : undefined;
}

const value = new Secret('storm-card', ({ game, viewer, chance }) => {
  if (stormCard(game).value !== null && !seenBy(game, viewer)) stormCard(game).value = chance.pick(CARDS);
});

export const stormCard: Slice<Slices['stormCard']> = defineSlice('stormCard', () => ({ value: null, seen: false }), {
  value,
  seen: 'public',
});

const power = new Power('fremen.storm-look', {
  name: 'its look at the next storm card',
  rule: 'FRE-11',
  lasts: 'phase',
});

const turnCard = plainStep('storm.card', (game) => {
  const count = stormCard(game).value ?? game.chance.pick(CARDS);
  Object.assign(stormCard(game), { value: null, seen: false });
  storm(game).distance = count;
  game.reveal(null, 'STO-4', 'The storm card is {count}.', { count });
});

/** STO-4 and FRE-11. */
export const stormCards: Plugin = [
  stormCard.handler,
  power.listedFor(FREMEN),
  stormMeasure.add(() => turnCard),
  stormPowers.add(() => [power.by(FREMEN)]),
  stormPassed.add((game) => {
    const count = game.chance.pick(CARDS);
    const seen = !power.isCancelled(game);
    Object.assign(stormCard(game), { value: count, seen });
    if (seen) game.reveal([FREMEN], 'FRE-11', WORDS, { count });
  }),
  seatNotes.add((game, seat) => {
    const count = seenBy(game, seat);
    return count ? [note('table', 'next-storm', 'FRE-11', WORDS, { count })] : undefined;
  }),
  subjects.add(
    foresight(
      'storm-card',
      'next storm card',
      () => CARDS.map((card) => ({ id: String(card), text: String(card) })),
      (game, target) => seenBy(game, target)?.toString(),
    ),
  ),
];
