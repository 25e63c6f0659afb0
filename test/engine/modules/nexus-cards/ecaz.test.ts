import { expect, test } from 'vitest';
import type { FactionId } from '../../../../shared/factions.ts';
import { type Position, scenario, type Table } from '../../scenario.ts';
import { expectHidden } from './holders.ts';

const SEND = 'nexus.send-ally-home';
const ASK = 'nexus.ask-traitors';

function shared(more: Partial<Position> = {}): Table {
  return scenario({
    factions: ['ecaz', 'emperor', 'harkonnen'],
    modules: ['nexus-cards'],
    phase: 'revival',
    allies: [['ecaz', 'emperor']],
    nexusCards: { harkonnen: 'ecaz' },
    forces: {
      ecaz: { 'imperial-basin:10': 2, 'carthag:11': 1 },
      emperor: { 'imperial-basin:9': 3, 'imperial-basin:10': 1, 'arrakeen:10': 2 },
    },
    ...more,
  });
}

function asked(faction: FactionId): Table {
  const game = scenario({
    factions: ['emperor', 'harkonnen', 'guild', 'tleilaxu'],
    modules: ['nexus-cards'],
    phase: 'revival',
    nexusCards: { emperor: 'ecaz' },
    traitors: {
      harkonnen: ['bashar', 'esmar-tuek'],
      guild: ['feyd-rautha'],
      tleilaxu: ['burseg', 'caid', 'piter-de-vries'],
    },
  });
  expectHidden(game, 'emperor', { faction }, ASK);
  return game.play('emperor', ASK, { faction });
}

test("NEX-53 NEX-54 all the ally's forces leave a shared territory, and Ecaz's stay", () => {
  const game = shared();
  expect(game.options('harkonnen', 'territory', {}, SEND)).toEqual(['imperial-basin']);
  game.play('harkonnen', SEND);
  expect([game.forces('emperor', 'reserves'), game.forces('ecaz', 'imperial-basin')]).toEqual([18, 2]);
});

test('NEX-53 it needs an alliance, and comes too late once Shipment and Movement has begun', () => {
  expect(shared({ allies: [] }).offers('harkonnen')).not.toContain(SEND);
  expect(shared({ phase: 'shipment' }).offers('harkonnen')).not.toContain(SEND);
  expect(shared({ phase: 'bidding' }).offers('harkonnen')).toContain(SEND);
});

test('NEX-53 Fremen who are sent home as they are about to ride can only stay', () => {
  const game = shared({
    factions: ['ecaz', 'fremen', 'harkonnen'],
    allies: [['ecaz', 'fremen']],
    phase: 'spice-blow',
    lastBlows: ['red-chasm:7'],
    spiceDeck: ['shai-hulud', 'old-gap:10'],
    forces: { ecaz: { 'red-chasm:7': 1 }, fremen: { 'red-chasm:7': 2 } },
  });
  game.answer('fremen').ready().play('harkonnen', SEND);
  expect([game.waitingFor, game.quote('fremen').confirm]).toEqual(['fremen.ride', null]);
});

test("NEX-57 NEX-58 two seats learn whether one holds the other's leader, and nobody learns which", () => {
  const game = asked('harkonnen');
  const answer = 'Yes: Harkonnen holds a leader of Emperor as a traitor.';
  expect([game.story('emperor').at(-1), game.story('harkonnen').at(-1)]).toEqual([answer, answer]);
  expect([...game.story('guild'), ...game.story()]).not.toContain(answer);
  expect(JSON.stringify(game.log)).not.toContain('bashar');
  expect(asked('guild').story('emperor').at(-1)).toMatch(/^No/);
});

test('NEX-58 Face Dancers do not count', () => {
  expect(asked('tleilaxu').story('emperor').at(-1)).toMatch(/^No/);
});
