import type { FactionId } from '../../../../shared/factions.ts';
import { dealCard, hasSpareRoom } from '../../../core/treachery.ts';
import { bonusDiverted } from '../../../factions/harkonnen/bonus-card.ts';
import { HARKONNEN } from '../../../factions/harkonnen/sheet.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, USUAL } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { afterHarvest, collect, collected } from '../../../phases/collection.ts';
import { occupierOf, occupiersOf } from '../occupation.ts';
import { isHigh } from '../population.ts';
import { payingWorlds } from './income.ts';

const WORLD = 'giedi-prime';
const BONUS = 2;

const desertSpice = new Mark('harkonnen-desert-spice', 'phase');

const payBonus = plainStep('giedi-prime.spice', (game) => {
  const hasCollected = desertSpice.isSet(game) || payingWorlds(game, HARKONNEN).length > 0;
  if (!hasCollected || !isHigh(game, WORLD)) return;
  collect(game, HARKONNEN, BONUS);
  game.log('HOM-34', '{faction} gains {amount} more spice, since {place} is high.', {
    faction: HARKONNEN,
    amount: BONUS,
    place: WORLD,
  });
});

function takers(game: Game): FactionId[] {
  return occupiersOf(game, WORLD).filter((faction) => hasSpareRoom(game, faction));
}

const chooseTaker = defineDecision<FactionId | null>('giedi-prime.bonus-taker', {
  rule: 'HOM-35',
  title: 'Say who draws the Harkonnen bonus card',
  isForegone: (game) => takers(game).length <= 1,
  form(form, game) {
    const items = takers(game);
    return items.length === 0 ? null : form.one({ name: 'faction', label: 'The card goes to', items });
  },
  resolve(game, _seat, faction) {
    if (!faction) {
      game.log('HOM-35', "No bonus card is drawn, since Giedi Prime's occupiers have no room.", { use: 'no-room' });
      return;
    }
    game.log('HOM-35', '{faction} draws the bonus card, since {place} is occupied.', {
      faction,
      place: WORLD,
      use: 'card',
    });
    dealCard(game, faction, 'HAR-3');
  },
});

/** HOM-34, after all other income (COL-4), and HOM-35. */
export const giediPrime: Plugin = [
  collected.add((game, { faction, amount, source }) => {
    if (faction === HARKONNEN && source === 'desert') desertSpice.add(game, undefined, amount);
  }),
  afterHarvest.add((game) => game.next(payBonus), USUAL + 2),
  bonusDiverted.add((game, usual) => {
    const occupier = occupierOf(game, WORLD);
    return occupier ? chooseTaker.ask(occupier) : usual;
  }),
];
