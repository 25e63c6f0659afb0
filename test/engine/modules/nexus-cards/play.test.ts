import { expect, test } from 'vitest';
import { seatAccess } from '../../../../engine/index.ts';
import { standingAnswer } from '../../../../engine/orders.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import { PASS } from '../../../../shared/forms.ts';
import { DEFAULT_ORDERS } from '../../../../shared/orders.ts';
import { from, type Position, scenario, type Table } from '../../scenario.ts';
import { cardOf } from './holders.ts';

const ASK = 'nexus.ask-traitors';
const position: Position = {
  factions: ['fremen', 'atreides', 'harkonnen', 'guild'],
  modules: ['nexus-cards'],
  phase: 'revival',
  nexusCards: { atreides: 'fremen', harkonnen: 'ecaz' },
};

/** The Fremen have declared a move of two territories. */
function march(more: Partial<Position> = {}): Table {
  const forces = { fremen: { 'false-wall-west:17': 4 } };
  const game = scenario({ ...position, phase: 'shipment', storm: 5, forces, windows: true, ...more });
  game.passWindows().pass('fremen').passWindows();
  return game.answer('fremen', {
    from: 'false-wall-west',
    to: 'habbanya-sietch:17',
    forces: from('false-wall-west:17', 4),
  });
}

test('NEX-3 a Nexus card takes no place in the hand', () => {
  const game = scenario({
    ...position,
    phase: 'bidding',
    hands: { atreides: ['shield', 'snooper', 'crysknife'] },
  });
  expect(game.view().factions.find(({ id }) => id === 'atreides')?.handSize).toBe(3);
  expect(game.pass('fremen').waitingOn).toEqual(['atreides']);
});

test('NEX-7 a play shows the card to all and discards it, and a refused one spends nothing', () => {
  const game = scenario(position);
  game.refused('harkonnen', { faction: 'harkonnen' }, ASK);
  game.refused('atreides', { faction: 'guild' }, ASK);
  game.play('harkonnen', ASK, { faction: 'guild' });
  expect(game.story()).toContain('Harkonnen plays the Ecaz Nexus card for Secret Ally.');
  expect(game.state.slices.nexusCards?.discards).toEqual(['ecaz']);
  game.refused('harkonnen', { faction: 'guild' }, ASK);
});

test('NEX-9 the seating decides which effect is live', () => {
  const game = scenario({ ...position, nexusCards: { fremen: 'fremen', atreides: 'guild', harkonnen: 'ecaz' } });
  const live = (seat: FactionId) =>
    game
      .view(seat)
      .seat?.moduleCards.flatMap(({ effects }) => effects.filter(({ active }) => active).map((e) => e.label));
  expect([live('fremen'), live('atreides'), live('harkonnen')]).toEqual([['Cunning'], ['Betrayal'], ['Secret Ally']]);
  expect(scenario({ ...position, factions: ['ecaz', 'atreides', 'harkonnen'] }).offers('harkonnen')).not.toContain(ASK);
});

test('NEX-10 Karama gets no chance against a Nexus play', () => {
  const game = scenario({ ...position, hands: { guild: ['karama'] }, windows: true }).passWindows();
  expect(game.play('harkonnen', ASK, { faction: 'guild' }).waitingFor).toBe('revival.ready');
});

test('NEX-11 Revival, Collection and the Mentat Pause wait for every holder, whatever its card', () => {
  for (const phase of ['revival', 'collection', 'mentat'] as const) {
    expect(scenario({ ...position, phase }).waitingOn).toEqual(expect.arrayContaining(['atreides', 'harkonnen']));
  }
  expect(scenario({ ...position, phase: 'collection', nexusCards: {} }).waitingFor).toBe('test.halt');
});

test('NEX-11 a play at any time waits until no response is half resolved', () => {
  const game = march();
  expect(game.offers('harkonnen')).not.toContain(ASK);
  expect(game.passWindows().offers('harkonnen')).toContain(ASK);
});

test('NEX-12 NEX-14 a window asks every holder alike, only the true one can play, and with no holder it is skipped', () => {
  const game = march();
  expect(game.waitingOn).toEqual(['atreides', 'harkonnen']);
  const prompt = (seat: FactionId) => ({ ...game.view(seat).seat?.decisions[0], id: '' });
  expect(prompt('harkonnen')).toEqual(prompt('atreides'));
  expect([game.quote('atreides').confirm, game.quote('harkonnen').confirm]).toEqual(['Play', null]);
  expect(march({ nexusCards: { fremen: 'ecaz' } }).forces('fremen', 'habbanya-sietch')).toBe(4);
});

test('NEX-12 standing orders treat the true holder and any other alike', () => {
  const game = march();
  for (const seat of game.waitingOn) {
    const access = seatAccess(game.state, seat);
    expect(standingAnswer(DEFAULT_ORDERS, access)).toBeNull();
    expect(standingAnswer({ ...DEFAULT_ORDERS, waivedRivals: ['fremen'] }, access)?.answer).toEqual(PASS);
  }
});

test('NEX-13 passing keeps the card', () => {
  const game = march().pass();
  expect([cardOf(game, 'atreides'), game.forces('fremen', 'habbanya-sietch')]).toEqual(['fremen', 4]);
});

test('NEX-13 Karama answers first, and a Nexus card is not spent on an act that it stopped', () => {
  const game = march({ hands: { guild: ['karama'] } });
  game.answer('atreides').pass('harkonnen').answer('guild');
  expect([cardOf(game, 'atreides'), game.hand('guild'), game.waitingFor]).toEqual(['fremen', [], 'shipment.move']);
});
