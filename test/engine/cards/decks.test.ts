import { expect, test } from 'vitest';
import { SPICE_BLOWS } from '../../../shared/board/index.ts';
import { scenario } from '../scenario.ts';

const table = () => scenario({ factions: ['emperor', 'guild'], phase: 'bidding' });

test('TRE-1 the treachery deck holds these 33 cards', () => {
  const single = `crysknife maula-pistol slip-tip stunner chaumas chaumurky ellaca-drug gom-jabbar lasgun baliset
    jubba-cloak kulon la-la-la trip-to-gamont family-atomics hajr tleilaxu-ghola weather-control`.split(/\s+/);
  const copies = Object.entries({ shield: 4, snooper: 4, 'cheap-hero': 3, karama: 2, truthtrance: 2 });
  const { treacheryDeck } = table().pass().pass().state;
  expect(treacheryDeck).toHaveLength(33);
  expect(treacheryDeck.toSorted()).toEqual([...single, ...copies.flatMap(([id, n]) => Array(n).fill(id))].sort());
});

test('TRE-2 battle cards cannot be played outside a battle plan', () => {
  const hands = { emperor: ['lasgun', 'shield', 'cheap-hero', 'kulon'] as const };
  const game = scenario({ factions: ['emperor', 'guild'], phase: 'shipment', hands: { emperor: [...hands.emperor] } });
  expect(game.offers('emperor')).toEqual(
    scenario({ factions: ['emperor', 'guild'], phase: 'shipment' }).offers('emperor'),
  );
  for (const card of hands.emperor) game.refused('emperor', {}, card);
});

test('TRE-21 the spice deck holds 6 Shai-Hulud and these 15 territories', () => {
  const cards = table().state.slices.spiceDeck?.cards ?? [];
  const worth = (spice: number) =>
    cards
      .filter((card) => SPICE_BLOWS[card] === spice)
      .map((card) => card.split(':')[0])
      .sort()
      .join(' ');
  expect([cards.length, cards.filter((card) => card === 'shai-hulud').length]).toEqual([21, 6]);
  expect([12, 10, 8, 6].map(worth)).toEqual([
    'cielago-south',
    'habbanya-ridge-flat south-mesa the-great-flat',
    'broken-land cielago-north habbanya-erg red-chasm the-minor-erg',
    'funeral-plain hagga-basin old-gap rock-outcroppings sihaya-ridge wind-pass-north',
  ]);
});
