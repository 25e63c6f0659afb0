import { MOBILE_STRONGHOLD } from '../../../shared/board/sites.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { placeName } from '../../../shared/names.ts';
import { controllerOf } from '../../core/occupancy.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { plainStep } from '../../kernel/steps.ts';
import { beforePlans } from '../../phases/battle/phase.ts';
import { STRONGHOLD_CARD_IDS, STRONGHOLD_CARDS, type StrongholdCardId } from './cards.ts';
import { copied, sideWithCard } from './holders.ts';

/** STR-13. */
function othersControlled(game: Game, faction: FactionId): StrongholdCardId[] {
  return STRONGHOLD_CARD_IDS.filter(
    (card) => card !== MOBILE_STRONGHOLD && controllerOf(game, game.board.territory(card)) === faction,
  );
}

const choose = defineDecision<StrongholdCardId | null>('stronghold-cards.copy', {
  rule: 'STR-12',
  title: 'Name the Stronghold Card for this battle',
  isForegone: (game, seat) => othersControlled(game, seat).length === 1,
  form(form, game, seat) {
    const items = othersControlled(game, seat);
    // A play at any time may have cost the holder its last other stronghold since it was asked.
    if (items.length === 0)
      return form.passes('No effect') ? null : form.onlyPass(refuse('STR-13', 'You control no other stronghold.'));
    form.confirm('Announce');
    const text = (card: StrongholdCardId): string => `${placeName(card)}: ${STRONGHOLD_CARDS[card].text}`;
    return form.one({ name: 'stronghold', label: 'Effect', items, text });
  },
  resolve(game, faction, place) {
    if (!place) return;
    copied.add(game, place);
    game.log('STR-12', '{faction} has the effect of the card of {place} for this battle.', { faction, place });
  },
});

const announce = plainStep('stronghold-cards.announce', (game) => {
  const faction = sideWithCard(game, MOBILE_STRONGHOLD)?.faction;
  if (faction && othersControlled(game, faction).length > 0) game.next(choose.ask(faction));
});

/** STR-12, as step 3 of BAT-24. It comes before an ally puts up support, which the bank may make needless. */
export const mobileStronghold: Plugin = [beforePlans.add((game) => game.next(announce), 2.9)];
