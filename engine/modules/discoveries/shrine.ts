import { namedAs } from '../../../shared/cards.ts';
import { KARAMA, playsAsKarama } from '../../cards/karama/play.ts';
import { playsAsTruthtrance } from '../../cards/truthtrance/cards.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { occupiesLocation } from './occupants.ts';

const rule = 'DIS-32';
const WORDS = '{faction} occupies the Shrine, and may play Truthtrance as Karama or Karama as Truthtrance.';

/** DIS-32. It serves every occupant (DIS-35), and is no power that Karama could cancel (DIS-15). */
export const shrine: Plugin = [
  playsAsKarama.add((game, standIn, { faction, card }) =>
    card === 'truthtrance' && occupiesLocation(game, faction, 'shrine') ? { id: card, rule } : standIn,
  ),
  playsAsTruthtrance.add((game, standIn, { faction, card }) =>
    namedAs(card) === KARAMA && occupiesLocation(game, faction, 'shrine') ? { id: card, rule } : standIn,
  ),
  publicNotes.add((game) =>
    game.order
      .filter((faction) => occupiesLocation(game, faction, 'shrine'))
      .map((faction) => note('faction', 'shrine', rule, WORDS, { faction })),
  ),
];
