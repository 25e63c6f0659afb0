import type { CardId } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { nameOf } from '../../../../shared/names.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { actsAs, armOf } from '../../../phases/battle/arms.ts';
import { isSpentInBattle } from '../../../phases/battle/discards.ts';
import { plansRevealed } from '../../../phases/battle/phase.ts';
import {
  currentBattle,
  isSoleCaller,
  opponentOf,
  planOf,
  type Side,
  sideFor,
  sidesOf,
  worthlessIn,
} from '../../../phases/battle/state.ts';
import { supposeChoices } from '../../../phases/battle/what-if.ts';
import { hasPassive } from '../effects.ts';

const COPIES = 'By its Diplomat, the {card} of {faction} copies the {cards}.';

/** By faction and card. */
const copying = new Mark('diplomat-copy', 'battle');

function copierOf(game: Game, side: Side): CardId | undefined {
  return worthlessIn(planOf(side)).find((card) => copying.isSet(game, `${side.faction}/${card}`));
}

function defenseFacing(game: Game, faction: FactionId): CardId | null {
  return armOf(game, opponentOf(game, { faction }), 'defense');
}

const choose = defineDecision<CardId | null, { defense: CardId }>('skills.diplomat-copy', {
  rule: 'SKL-27',
  title: (_game, { defense }) => `Diplomat: copy the opposing ${nameOf(defense)}`,
  form(form, game, seat) {
    if (form.passes('Do not copy it')) return null;
    form.confirm('Copy it');
    form.note('The Worthless card becomes your defense, and is discarded even if you win.');
    const items = worthlessIn(planOf(sideFor(game, seat)));
    return form.one({ name: 'card', label: 'Worthless card', items });
  },
  resolve(game, faction, card, { defense }) {
    if (!card) return;
    copying.add(game, `${faction}/${card}`);
    game.log('SKL-27', COPIES, { faction, card, cards: [defense] });
  },
});

function defenseToCopy(game: Game, side: Side): CardId | null {
  const isOpen = !armOf(game, side, 'defense') && worthlessIn(planOf(side)).length > 0;
  return isOpen && hasPassive(game, side.faction, 'diplomat') ? defenseFacing(game, side.faction) : null;
}

const offerCopy = plainStep('skills.offer-diplomat-copy', (game) => {
  for (const side of sidesOf(game)) {
    const defense = defenseToCopy(game, side);
    if (defense) game.next(choose.ask(side.faction, { defense }));
  }
});

/** SKL-27, SKL-28. */
export const diplomatCopy: Plugin = [
  // After the chance to add a Portable Snooper, which can be copied too.
  plansRevealed.add((game) => game.next(offerCopy), 13.4),
  supposeChoices.add((game, { form }) => {
    for (const side of sidesOf(game)) {
      const defense = defenseToCopy(game, side);
      if (defense && form.flag('diplomat-copies', `The Diplomat copies the ${nameOf(defense)}`))
        copying.add(game, `${side.faction}/${worthlessIn(planOf(side))[0]}`);
    }
  }, 13.4),
  actsAs.add((game, card, { side, slot }) =>
    slot === 'defense' && copierOf(game, side) ? defenseFacing(game, side.faction) : card,
  ),
  // A Diplomat who was killed has copied nothing (SKL-9), and a sole caller has used nothing (BAT-13).
  isSpentInBattle.add(
    (game, spent, { card, side }) =>
      spent ||
      (card === copierOf(game, side) && hasPassive(game, side.faction, 'diplomat') && !isSoleCaller(game, side)),
  ),
  publicNotes.add((game) =>
    sidesOf(game).flatMap((side) => {
      const { faction } = side;
      const card = currentBattle(game).stage === 'revealed' && copierOf(game, side);
      const defense = card && defenseFacing(game, faction);
      return card && defense
        ? [note('battle', 'diplomat-copy', 'SKL-27', COPIES, { faction, card, cards: [defense] })]
        : [];
    }),
  ),
];
