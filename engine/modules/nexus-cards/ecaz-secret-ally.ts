import type { FactionId } from '../../../shared/factions.ts';
import { isLeaderId, LEADERS } from '../../../shared/leaders.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { isDealtTraitors } from '../../phases/setup.ts';
import { nexusOffer } from './play.ts';

/** What a faction without traitors takes from that deck does not count (NEX-58). */
function holdsTraitorOf(game: Game, holder: FactionId, faction: FactionId): boolean {
  const traitors = isDealtTraitors.ask(game, true, holder) ? game.faction(holder).traitors : [];
  return traitors.some((card) => isLeaderId(card) && LEADERS[card].faction === faction);
}

/** NEX-57 and NEX-58. */
export const ecazSecretAlly: Plugin = [
  nexusOffer(
    { card: 'ecaz', role: 'secret-ally' },
    {
      kind: 'nexus.ask-traitors',
      rule: 'NEX-57',
      title: 'learn whether a faction holds one of your leaders as a traitor',
      anyTime: true,
      available: () => true,
      form(form, game, seat) {
        form.confirm('Ask');
        return form.one({ name: 'faction', label: 'Faction', items: game.order.filter((id) => id !== seat) });
      },
      resolve(game, faction, other) {
        const facts = { faction, other };
        game.log('NEX-57', '{faction} asks whether {other} holds one of its leaders as a traitor.', facts);
        const answer = holdsTraitorOf(game, other, faction) ? 'Yes: {other} holds a' : 'No: {other} holds no';
        game.reveal([faction, other], 'NEX-58', `${answer} leader of {faction} as a traitor.`, facts);
      },
    },
  ),
];
