import { expect, test } from 'vitest';
import { duel, fight, outcome, seal } from '../../../phases/duel.ts';
import { type Position, plan } from '../../../scenario.ts';
import { expectDiscreetWindow } from './window.ts';

const CHASM = 'red-chasm:7';

function called(position: Partial<Position> = {}) {
  const game = duel({
    modules: ['nexus-cards'],
    windows: true,
    factions: ['harkonnen', 'guild', 'fremen'],
    forces: { harkonnen: { [CHASM]: 4 }, guild: { [CHASM]: 6 } },
    traitors: { harkonnen: ['staban-tuek', 'chani'] },
    nexusCards: { guild: 'harkonnen', fremen: 'ixians' },
    ...position,
  }).passWindows();
  return seal(game, plan(position.allies ? 'bashar' : 'umman-kudu', 0), plan('staban-tuek', 1)).passWindows();
}

test('NEX-27 NEX-14 the traitor is cancelled and shuffled away, and the plans decide', () => {
  const game = called().answer('harkonnen').pass('guild');
  expectDiscreetWindow(game, 'guild', 'fremen');
  game.react('guild');
  expect([outcome(game).winner, game.isAlive('staban-tuek')]).toEqual(['guild', true]);
  expect(game.view('harkonnen').seat.traitors).toEqual(['chani']);
  expect(game.state.traitorDeck).toContain('staban-tuek');
});

test('NEX-27 of mutual traitors only the Harkonnen one is cancelled', () => {
  const game = called({ traitors: { harkonnen: ['staban-tuek'], guild: ['umman-kudu'] } });
  game.answer('harkonnen').answer('guild').react('guild');
  expect([game.forces('guild', CHASM), game.isAlive('umman-kudu')]).toEqual([6, false]);
});

test.each([
  ['passed', true],
  ['played', false],
])('NEX-27 NEX-13 NEX-10 a call for an ally can be betrayed only if Karama is %s', (_karama, stands) => {
  const game = called({
    factions: ['emperor', 'guild', 'harkonnen', 'fremen'],
    allies: [['emperor', 'harkonnen']],
    forces: { emperor: { [CHASM]: 4 }, guild: { [CHASM]: 6 } },
    hands: { fremen: ['karama'] },
  });
  game.answer('harkonnen').pass('emperor', 'guild');
  if (stands) game.pass().react('guild');
  else game.react('fremen');
  expect([game.waitingFor, outcome(game).winner]).toEqual(['test.halt', 'guild']);
  expect(game.state.traitorDeck.includes('staban-tuek')).toBe(stands);
});

test('NEX-28 Harkonnen privately draw the replacement as the Mentat Pause begins', () => {
  const game = called({ through: 'mentat' }).answer('harkonnen').pass('guild').react('guild').passWindows();
  expect(game.view('harkonnen').seat.traitors).toHaveLength(1);
  const [top] = game.state.traitorDeck;
  game.ready().passWindows();
  expect([game.waitingFor, game.view('harkonnen').seat.traitors]).toEqual(['mentat.ready', ['chani', top]]);
  const isTold = (viewer: 'harkonnen' | 'guild' | null) =>
    game.story(viewer).some((words) => /Your new traitor/.test(words));
  expect([isTold('harkonnen'), isTold('guild'), isTold(null)]).toEqual([true, false, false]);
});

function danced(position: Partial<Position> = {}) {
  const game = duel({
    modules: ['nexus-cards'],
    windows: true,
    factions: ['emperor', 'guild', 'tleilaxu'],
    traitors: { tleilaxu: ['caid', 'bashar', 'wykk'] },
    nexusCards: { emperor: 'tleilaxu', guild: 'ixians' },
    ...position,
  }).passWindows();
  return fight(game, plan('caid', 1), plan('guild-rep', 0)).passWindows().answer('tleilaxu');
}

test('NEX-41 NEX-14 the leader lives and the forces stay, and the Face Dancer is revealed', () => {
  const game = danced();
  expectDiscreetWindow(game, 'emperor', 'guild');
  game.react('emperor');
  expect([game.waitingFor, game.isAlive('caid'), game.forces('emperor', CHASM)]).toEqual(['test.halt', true, 6]);
  expect(game.view().factions.find(({ id }) => id === 'tleilaxu').shownTraitors).toEqual(['caid']);
});

test('NEX-41 TLE-13 a foiled third Face Dancer still brings three new ones', () => {
  const game = danced({ arrange: (arranged) => arranged.faction('tleilaxu').shownTraitors.push('bashar', 'wykk') });
  game.react('emperor');
  expect(game.view().factions.find(({ id }) => id === 'tleilaxu').shownTraitors).toEqual([]);
  expect(game.isAlive('caid')).toBe(true);
});

test('NEX-41 if all pass, the Face Dancer acts', () => {
  const game = danced().pass();
  expect([game.waitingFor, game.isAlive('caid'), game.forces('emperor', CHASM)]).toEqual([
    'tleilaxu.replace',
    false,
    0,
  ]);
});
