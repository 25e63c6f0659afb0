import type { TerritoryId } from '../../../shared/board/index.ts';
import { RESERVES, troopsOf } from '../../../shared/forces.ts';
import { isEarlierInTurn } from '../../../shared/phases.ts';
import { forcesIn, revealTokens, territoriesOf, transferForces } from '../../core/forces.ts';
import { isShared } from '../../factions/ecaz/occupy/sharing.ts';
import { ECAZ } from '../../factions/ecaz/sheet.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { nexusOffer } from './play.ts';

function shared(game: Game): TerritoryId[] {
  return territoriesOf(game, ECAZ).flatMap((territory) => (isShared(game, territory) ? [territory.id] : []));
}

/** NEX-53 and NEX-54. */
export const ecazBetrayal: Plugin = [
  nexusOffer(
    { card: ECAZ, role: 'betrayal' },
    {
      kind: 'nexus.send-ally-home',
      rule: 'NEX-53',
      title: "send home the forces of Ecaz's ally from a shared territory",
      anyTime: true,
      available: (game) => isEarlierInTurn(game.state.phase, 'shipment') && shared(game).length > 0,
      form(form, game) {
        form.confirm('Send them home');
        const faction = game.allyOf(ECAZ);
        const place = form.place('territory', { name: 'territory', label: 'From', items: shared(game) });
        return faction && place ? { faction, place } : undefined;
      },
      resolve(game, _seat, { faction, place }) {
        const group = revealTokens(game, forcesIn(game, game.board.territory(place), faction), 'RIC-34');
        if (group.length === 0) return;
        const facts = { faction, place, forces: troopsOf(group) };
        game.log('NEX-53', '{faction} takes {forces} back from {place} to its reserves.', facts);
        transferForces(game, group, RESERVES);
      },
    },
  ),
];
