import { expect, test } from 'vitest';
import { ambassadors } from '../../../../../engine/factions/ecaz/ambassadors/tokens.ts';
import type { Game } from '../../../../../engine/kernel/game.ts';
import type { Position } from '../../../scenario.ts';
import { trap } from '../../moritani/terror.ts';
import { CARTHAG, shipToken, turn, withNoField } from './tables.ts';

const factions: Position['factions'] = ['richese', 'moritani', 'emperor'];

function postAmbassador(game: Game) {
  const slice = ambassadors(game);
  slice.supply = slice.supply.filter((token) => token !== 'ecaz');
  slice.placed.push({ token: 'ecaz', place: 'carthag' });
}

test('RIC-32 even the 0 triggers Terror as it enters, shipped or moved, and a reveal does not', () => {
  expect(trap('robbery', { factions }).answer('richese', shipToken(0)).waitingFor).toBe('moritani.terror');
  const moved = trap('robbery', { factions, arrange: withNoField(0, 'arrakeen:10') }).pass('richese');
  expect(moved.answer('richese', { from: 'arrakeen', to: CARTHAG }).waitingFor).toBe('moritani.terror');
  const revealed = trap('robbery', { factions, arrange: withNoField(5, CARTHAG) }).play('richese', 'no-field.reveal');
  expect(revealed.waitingFor).toBe('shipment.ship');
});

test("RIC-32 an ally's 0 triggers Terror, though no force lands", () => {
  const game = trap('robbery', { factions: ['emperor', 'richese', 'moritani'], allies: [['emperor', 'richese']] });
  game.play('richese', 'no-field.offer', { token: '0' }).answer('emperor', shipToken(0));
  expect(game.waitingFor).toBe('moritani.terror');
});

test('RIC-34 the Atomics of Terror reveal a token and kill its forces', () => {
  const game = trap('atomics', { factions }).answer('richese', shipToken(3)).answer('moritani', { play: 'reveal' });
  expect([game.troops('richese', 'tanks'), game.forces('richese', CARTHAG)]).toEqual([{ ordinary: 3 }, 0]);
});

test('RIC-33 an arrival triggers an Ambassador, and a reveal does not', () => {
  const game = turn({ factions: ['richese', 'ecaz', 'emperor'], arrange: postAmbassador });
  expect(game.answer('richese', shipToken(3)).waitingFor).toBe('ecaz.ambassador');
  expect(game.pass('ecaz').play('richese', 'no-field.reveal').waitingFor).toBe('shipment.move');
});
