import { CARDS } from '../../../../shared/cards.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { plural } from '../../../../shared/names.ts';
import { forcesAt } from '../../../core/forces.ts';
import { mightHoldWorthless, worthlessSaleBan } from '../../../factions/choam/cashing.ts';
import { CHOAM } from '../../../factions/choam/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { offer } from '../../../kernel/offers.ts';
import { biddingOver } from '../../../phases/bidding/phase.ts';
import { occupierOf } from '../occupation.ts';
import { isHigh, worldsOfFaction } from '../population.ts';

const WORLD = 'tupile';
const NO_SALE = refuse('HOM-59', 'Tupile is high, so Worthless cards cannot be cashed.');
const COUNTS = { weapon: 'Weapons', defense: 'Defenses' };

const inquired = new Mark('tupile-inquiry', 'game');

function isMet(game: Game, faction: FactionId): boolean {
  return (
    forcesAt(game, WORLD, faction).length > 0 ||
    worldsOfFaction(game, faction).some((world) => forcesAt(game, world, CHOAM).length > 0)
  );
}

function subjects(game: Game): FactionId[] {
  if (isHigh(game, WORLD) || occupierOf(game, WORLD)) return [];
  return game.order.filter((faction) => faction !== CHOAM && !inquired.isSet(game, faction) && isMet(game, faction));
}

/** HOM-59, HOM-60. */
export const tupile: Plugin = [
  worthlessSaleBan.add((game) => (isHigh(game, WORLD) ? NO_SALE : undefined)),
  // Once a turn is reminder enough, and new cards come in Bidding.
  biddingOver.add((game) => {
    if (isHigh(game, WORLD) && mightHoldWorthless(game)) game.tell([CHOAM], NO_SALE.rule, NO_SALE.reason);
  }),
  offer({
    kind: 'tupile.inquiry',
    rule: 'HOM-60',
    title: "Tupile: learn a faction's spice, and its weapons or defenses",
    anyTime: true,
    available: (game, seat) => seat === CHOAM && subjects(game).length > 0,
    form(form, game) {
      form.confirm('Inquire');
      form.note('Once a game for each faction. Only you learn the answer.');
      const other = form.one({ name: 'faction', label: 'Faction', items: subjects(game) });
      const role = form.one<keyof typeof COUNTS>({
        name: 'count',
        label: 'Also count its',
        items: ['weapon', 'defense'],
        text: (item) => COUNTS[item],
      });
      return other && role && { other, role };
    },
    resolve(game, faction, { other, role }) {
      const { spice: amount, hand } = game.faction(other);
      const count = hand.filter((card) => CARDS[card].role === role).length;
      inquired.add(game, other);
      game.log('HOM-60', '{faction} inquires into the spice and cards of {other}.', { faction, other });
      const facts = { other, amount, text: plural(count, role), use: role };
      game.reveal([faction], 'HOM-60', '{other} holds {amount} spice and {text}.', facts);
    },
  }),
];
