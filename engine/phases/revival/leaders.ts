import type { FactionId } from '../../../shared/factions.ts';
import type { Refusal } from '../../../shared/forms.ts';
import { pay } from '../../core/payments.ts';
import { spendable } from '../../core/spice.ts';
import { type Fallen, fallenOf, revivalBan } from '../../core/tanks.ts';
import type { Game } from '../../kernel/game.ts';
import { type Handler, Query, refuse } from '../../kernel/hooks.ts';
import { offer } from '../../kernel/offers.ts';
import { defineStep } from '../../kernel/steps.ts';
import { discounted, earlyLeader, halfPrice, isEligible, leaderTaken } from './allowance.ts';
import { isRevivalOpen, requestRevival, showFallen } from './requests.ts';

/** The rule by which a leader may be revived whatever REV-5 says. It still uses the turn's one leader revival. */
export const outOfOrder = new Query<string | null, Fallen>();

function usualRefusal(game: Game, faction: FactionId, fallen: Fallen): Refusal | undefined {
  if (leaderTaken.isSet(game, faction)) return refuse('REV-3', 'You have revived a leader this turn.');
  return outOfOrder.ask(game, null, fallen) || isEligible(game, faction, fallen)
    ? undefined
    : refuse('REV-5', 'Another of your leaders has died less often.');
}

function leaderRefusal(game: Game, faction: FactionId, fallen: Fallen): Refusal | undefined {
  const usual = usualRefusal(game, faction, fallen);
  if (usual && !earlyLeader.ask(game, null, { faction, fallen })) return usual;
  const price = discounted(game, faction, fallen.price);
  return price > spendable(game, faction, 'revival')
    ? refuse('REV-3', `You cannot pay ${price} spice.`)
    : fallen.refusal?.();
}

export function canReviveLeader(game: Game, faction: FactionId): boolean {
  return fallenOf(game, faction).some((fallen) => !leaderRefusal(game, faction, fallen));
}

const grant = defineStep<{ faction: FactionId; id: string }>('revival.leader', (game, { faction, id }) => {
  const fallen = fallenOf(game, faction).find((candidate) => candidate.id === id);
  if (!fallen) return;
  leaderTaken.add(game, faction);
  fallen.revive(outOfOrder.ask(game, null, fallen) ?? 'REV-3');
  pay(game, {
    purpose: 'revival',
    buyer: faction,
    amount: discounted(game, faction, fallen.price),
    fromAlly: 0,
    rule: 'REV-3',
  });
});

export const leaderRevival: Handler = offer({
  kind: 'revival.leader',
  rule: 'REV-3',
  title: 'Revive a leader',
  featured: true,
  available: (game, seat) => isRevivalOpen(game) && canReviveLeader(game, seat),
  barred: (game, seat) => revivalBan.check(game, seat),
  form(form, game, seat) {
    form.confirm('Revive');
    const fallen = form.one({
      name: 'leader',
      label: 'Leader',
      items: fallenOf(game, seat),
      text: ({ name, price }) => `${name}, ${discounted(game, seat, price)} spice`,
      refuse: (item) => leaderRefusal(game, seat, item),
    });
    if (fallen) form.cost(discounted(game, seat, fallen.price));
    return fallen;
  },
  resolve(game, faction, fallen) {
    const early = usualRefusal(game, faction, fallen) && earlyLeader.ask(game, null, { faction, fallen });
    const reliesOn = [early, halfPrice.ask(game, null, faction)].flatMap((use) => use ?? []);
    const cost = discounted(game, faction, fallen.price);
    showFallen(game, fallen);
    requestRevival(
      game,
      { faction, payer: faction, text: fallen.name, cost, usesFreeRevival: false, reliesOn },
      grant({ faction, id: fallen.id }),
    );
  },
});
