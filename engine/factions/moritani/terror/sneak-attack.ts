import type { TerritoryId } from '../../../../shared/board/index.ts';
import { placeName } from '../../../../shared/names.ts';
import { canLand, type Landing, type LandingTerms, landFreely, landingFields } from '../../../core/landing.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEffects } from './reveal.ts';

const MOST_FORCES = 5;

function termsFor(game: Game, place: TerritoryId): LandingTerms {
  return { most: MOST_FORCES, spaces: game.board.territory(place).spaces, way: 'raid' };
}

const attack = defineDecision<Landing | null, { place: TerritoryId }>('moritani.sneak-attack', {
  rule: 'MOR-8',
  title: (_game, { place }) => `Sneak Attack in ${placeName(place)}`,
  form(form, game, seat, { place }) {
    if (form.passes('Send none')) return null;
    const terms = termsFor(game, place);
    return canLand(game, seat, terms)
      ? landingFields(form, game, seat, terms)
      : form.onlyPass(refuse('MOR-8', 'No force of yours can land there.'));
  },
  resolve(game, seat, landing) {
    if (landing) landFreely(game, seat, landing, 'MOR-35');
  },
});

export const sneakAttack: Plugin = [
  terrorEffects.add({
    face: 'sneak-attack',
    strike(game, { place }) {
      if (canLand(game, MORITANI, termsFor(game, place))) game.next(attack.ask(MORITANI, { place }));
    },
  }),
];
