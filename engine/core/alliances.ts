import type { FactionId } from '../../shared/factions.ts';
import type { Refusal } from '../../shared/forms.ts';
import { tableWaits } from '../kernel/actions.ts';
import type { Game } from '../kernel/game.ts';
import { Guard, type Plugin, refuse, Trigger } from '../kernel/hooks.ts';
import { offer } from '../kernel/offers.ts';
import { spendable } from './spice.ts';

export const allianceGuard = new Guard<readonly [FactionId, FactionId]>();
export const allianceFormed = new Trigger<readonly FactionId[]>();
export const allianceEnded = new Trigger<readonly FactionId[]>();

/** A faction and its ally, if it has one. */
export function sideOf(game: Game, faction: FactionId): FactionId[] {
  const ally = game.allyOf(faction);
  return ally ? [faction, ally] : [faction];
}

export function alliancesAllowed(game: Game): boolean {
  return game.order.length > 2;
}

/** Why these two cannot ally, by any means. */
export function allianceRefusal(game: Game, faction: FactionId, other: FactionId): Refusal | undefined {
  return alliancesAllowed(game)
    ? allianceGuard.check(game, [faction, other])
    : refuse('ALL-3', 'A game of two has no alliances.');
}

export function formAlliance(game: Game, faction: FactionId, other: FactionId, rule: string): void {
  game.faction(faction).ally = other;
  game.faction(other).ally = faction;
  game.log(rule, '{faction} and {other} are now allies.', { faction, other }, 'major');
  allianceFormed.fire(game, [faction, other]);
}

export function endAlliance(game: Game, faction: FactionId, rule: string): void {
  const side = sideOf(game, faction);
  for (const id of side) {
    game.faction(id).ally = null;
    game.faction(id).pledge = 0;
  }
  game.log(rule, '{faction} leaves its alliance with {other}.', { faction, other: side[1] }, 'major');
  allianceEnded.fire(game, side);
}

/** A pledge stands until it is used or changed, and shrinks when its maker spends the spice itself. */
export const pledges: Plugin = [
  offer({
    kind: 'alliance.pledge',
    rule: 'ALL-5',
    title: 'Pledge spice to your ally',
    available: (game, seat) => game.allyOf(seat) !== null,
    form(form, game, seat) {
      form.confirm('Pledge');
      form.note('Your ally may spend this much of your spice on bids and shipments.');
      const preset = game.faction(seat).pledge;
      return form.number({ name: 'amount', label: 'Pledge', min: 0, max: spendable(game, seat), preset });
    },
    resolve(game, faction, amount) {
      game.faction(faction).pledge = amount;
      game.reveal(sideOf(game, faction), 'ALL-5', '{faction} pledges {amount} spice to its ally.', { faction, amount });
    },
  }),
  tableWaits.add((game) => {
    for (const pledger of game.state.factions) {
      const { id: faction, pledge } = pledger;
      const amount = pledge > 0 ? spendable(game, faction) : 0;
      if (amount >= pledge) continue;
      pledger.pledge = amount;
      game.reveal(sideOf(game, faction), 'ALL-5', 'The pledge of {faction} falls to {amount} spice.', {
        faction,
        amount,
      });
    }
  }),
];
