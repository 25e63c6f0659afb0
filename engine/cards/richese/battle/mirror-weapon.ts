import type { CardId } from '../../../../shared/cards.ts';
import type { Note } from '../../../../shared/view.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { actsAs, armOf } from '../../../phases/battle/arms.ts';
import { spentByUse } from '../../../phases/battle/discards.ts';
import { plansRevealed } from '../../../phases/battle/phase.ts';
import { battles, opponentOf, planOf, sidesOf } from '../../../phases/battle/state.ts';

const card: CardId = 'mirror-weapon';

function reflections(game: Game): Note[] {
  return sidesOf(game)
    .filter((side) => planOf(side).weapon === card)
    .map((side) => {
      const copied = armOf(game, side, 'weapon');
      const template = `The {card} of {faction} ${copied ? 'copies the {cards}' : 'has no weapon to copy'}.`;
      return note('battle', card, 'RCC-8', template, { faction: side.faction, card, cards: copied ? [copied] : [] });
    });
}

/** RCC-8, RCC-9. */
export const mirrorWeapon: Plugin = [
  actsAs.add((game, played, { side }) => (played === card ? armOf(game, opponentOf(game, side), 'weapon') : played)),
  plansRevealed.add((game) => {
    for (const { rule, template, facts } of reflections(game)) game.log(rule, template, facts);
  }, 11),
  publicNotes.add((game) => (battles(game).current?.stage === 'revealed' ? reflections(game) : undefined)),
  spentByUse(card),
];
