import { expect, test } from 'vitest';
import { placeDiscoveries } from '../../discovery-position.ts';
import { cancel } from '../../factions/karama.ts';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { swapped } from '../homeworlds/wealth/tables.ts';

const E = 'emperor';
const H = 'harkonnen';
const QUESTION = { target: 'guild', shape: 'free', text: 'Will you attack?' };

function table(more: Partial<Position>): Table {
  return scenario({
    factions: [E, H, 'guild'],
    modules: ['discoveries'],
    phase: 'bidding',
    forces: { emperor: { shrine: 1 } },
    arrange: (game) => placeDiscoveries(game, { locations: { shrine: 'meridian:1' } }),
    ...more,
  });
}

test('DIS-32 its occupant takes a card with Truthtrance, which is discarded under its own name', () => {
  const game = swapped(table({ hands: { emperor: ['truthtrance'] }, treacheryDeck: ['lasgun'] }), E, {}, 'karama.take');
  expect([game.hand(E), game.spice(E), game.state.treacheryDiscards]).toEqual([['lasgun'], 10, ['truthtrance']]);
  expect(game.story()).toContain('Emperor plays Truthtrance as a Karama.');
});

test('DIS-32 Truthtrance cancels a power', () => {
  const game = table({ phase: 'shipment', hands: { emperor: ['truthtrance'] }, windows: true }).passWindows();
  cancel(game.answer(E, { to: 'arrakeen:10', forces: from('reserves', 4) }), E, 'guild.income').passWindows();
  expect([game.spice('guild'), game.hand(E)]).toEqual([10, []]);
});

test('DIS-32 KAR-11 Truthtrance pays for the special power', () => {
  const forces = { emperor: { shrine: 1, tanks: 5 } };
  const game = table({ rules: 'advanced', phase: 'revival', forces, hands: { emperor: ['truthtrance'] } });
  game.play(E, 'emperor.special');
  expect([game.forces(E, 'tanks'), game.state.treacheryDiscards]).toEqual([2, ['truthtrance']]);
});

test('DIS-32 Karama asks a question, and is kept if the answer cannot be known', () => {
  const asked = (): Table => {
    const game = table({ hands: { emperor: ['karama', 'truthtrance'] } });
    return swapped(swapped(game, E, { card: 'karama' }, 'truthtrance'), E, QUESTION);
  };
  const game = asked().answer('guild', { answer: 'no' });
  expect([game.hand(E), game.state.treacheryDiscards]).toEqual([['truthtrance'], ['karama']]);
  expect(asked().answer('guild', { answer: 'cannot know' }).pass(E).hand(E)).toEqual(['karama', 'truthtrance']);
});

test('DIS-35 DIS-32 both occupants may use it, and nobody outside', () => {
  const hands: Position['hands'] = { emperor: ['karama'], harkonnen: ['karama'], guild: ['truthtrance'] };
  const shared = table({ hands, forces: { emperor: { shrine: 1 }, harkonnen: { shrine: 1 } } });
  for (const seat of [E, H] as const) expect(shared.offers(seat)).toContain('truthtrance');
  expect(shared.pass(E).pass(H).offers('guild')).not.toContain('karama.take');
  expect(table({ hands, forces: { harkonnen: { 'meridian:1': 1 } } }).offers(H)).not.toContain('truthtrance');
});
