import { expect, test } from 'vitest';
import { type Position, scenario } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const position: Position = {
  factions: ['guild', 'atreides'],
  phase: 'shipment',
  spiceDeck: ['red-chasm:7'],
  hands: { guild: ['karama'] },
};

test('ATR-4 Atreides alone sees the top spice card before the first shipment', () => {
  const game = scenario(position);
  expect(game.waitingOn).toEqual(['guild']);
  expect(game.story('atreides')).toContain('The next spice card is Red Chasm, 8 spice.');
  expect(JSON.stringify([game.view('guild'), game.story('guild')])).not.toMatch(/red.chasm/i);
});

test('ATR-4 Karama stops the look', () => {
  const game = cancel(scenario({ ...position, windows: true }), 'guild', 'atreides.spice-look');
  expect(JSON.stringify([game.view('atreides'), game.story('atreides')])).not.toMatch(/red.chasm/i);
});
