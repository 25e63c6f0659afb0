import { expect, test } from 'vitest';
import type { LeaderId } from '../../../../shared/leaders.ts';
import { fight, seal } from '../../phases/duel.ts';
import { type Position, plan, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';

const H = 'harkonnen';
const OTHERS: LeaderId[] = ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'];
const bare = (leader: string, more = {}) => plan(leader, 0, { support: 0, ...more });
const caid = (game: Table) => game.state.leaders.find(({ id }) => id === 'caid');
const table = (more: Partial<Position> = {}) =>
  scenario({
    rules: 'advanced',
    factions: [H, 'emperor', 'guild'],
    phase: 'battle',
    forces: { harkonnen: { 'red-chasm:7': 3 }, emperor: { 'red-chasm:7': 3 } },
    ...more,
  });
const won = (more: Partial<Position> = {}) =>
  fight(table({ dead: OTHERS, ...more }), bare('feyd-rautha'), bare('caid'));
const holding: Partial<Position> = {
  arrange: (game) => {
    for (const leader of game.state.leaders.filter(({ id }) => id === 'caid')) {
      leader.holder = H;
      leader.veil = { knownTo: [H, 'emperor'], deaths: 0 };
    }
  },
};

test('HAR-5 HAR-10 the leader just used can be drawn, and only the two sides learn who it is', () => {
  const game = won().answer(H).answer(H, { fate: 'keep' });
  expect(caid(game)).toMatchObject({ holder: H, alive: true });
  expect(
    ([H, 'emperor', 'guild', null] as const).map((seat) => game.story(seat).includes('The captive is Caid.')),
  ).toEqual([true, true, false, false]);
});

test('HAR-5 Karama stops the capture', () => {
  const game = seal(
    table({ hands: { guild: ['karama'] }, windows: true }).passWindows(),
    bare('feyd-rautha'),
    bare('caid'),
  )
    .pass()
    .passWindows()
    .answer(H);
  cancel(game, 'guild', 'harkonnen.capture');
  expect([game.waitingFor, game.state.leaders.filter(({ holder }) => holder === H).length]).toEqual(['test.halt', 5]);
});

test('HAR-6 an execution pays 2 spice and counts as a second death', () => {
  const game = won().answer(H).answer(H, { fate: 'execute' });
  expect([game.spice(H), caid(game)]).toMatchObject([12, { alive: false, deaths: 2, holder: 'emperor' }]);
});

test('HAR-7 a captive fights once for Harkonnen, not for its owner, and returns', () => {
  const game = table(holding);
  game.refused('emperor', bare('caid'));
  fight(game, bare('caid'), bare('hasimir-fenring'));
  expect(caid(game)).toMatchObject({ holder: 'emperor', alive: true, veil: null });
});

test('HAR-7 a captive can turn traitor, and then lies dead for its owner', () => {
  const game = seal(table({ ...holding, traitors: { emperor: ['caid'] } }), bare('caid'), bare('bashar'));
  game.answer('emperor').pass();
  expect([game.spice('emperor'), caid(game)]).toMatchObject([13, { holder: 'emperor', alive: false, deaths: 1 }]);
});

test('HAR-8 a captive stays if Harkonnen wins by a traitor', () => {
  const game = seal(table({ ...holding, traitors: { harkonnen: ['bashar'] } }), bare('caid'), bare('bashar'));
  game.answer(H).pass('emperor');
  expect([game.waitingFor, caid(game)?.holder]).toEqual(['harkonnen.capture', H]);
});

test('HAR-9 captives return when the last Harkonnen leader dies', () => {
  const game = table({
    ...holding,
    hands: { emperor: ['stunner'] },
    dead: ['beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'],
  });
  fight(game, bare('feyd-rautha'), bare('bashar', { weapon: 'stunner' }));
  expect(caid(game)).toMatchObject({ holder: 'emperor', alive: true });
});

test('REV-4 REV-5 a living captive does not hold up revival', () => {
  expect(table({ phase: 'revival', dead: OTHERS }).offers('emperor')).not.toContain('revival.leader');
  const game = table({ ...holding, phase: 'revival', dead: OTHERS });
  expect(game.options('emperor', 'leader', {}, 'revival.leader').toSorted()).toEqual(OTHERS.toSorted());
});

test('REV-5 HAR-6 an executed leader waits behind those that died once', () => {
  const executed = won().answer(H).answer(H, { fate: 'execute' });
  const game = table({
    phase: 'revival',
    arrange: ({ state }) => {
      state.leaders = executed.state.leaders.map((leader) => ({ ...leader, foughtIn: null }));
    },
  });
  expect(game.refused('emperor', { leader: 'caid' }, 'revival.leader').rule).toBe('REV-5');
  expect(game.play('emperor', 'revival.leader', { leader: 'bashar' }).isAlive('bashar')).toBe(true);
});

test('HAR-5 a leader that fought in another territory cannot be drawn', () => {
  const game = table({
    dead: OTHERS,
    hands: { emperor: ['cheap-hero'] },
    arrange: ({ state }) => {
      for (const leader of state.leaders.filter(({ id }) => id === 'caid')) leader.foughtIn = 'old-gap';
    },
  });
  expect(fight(game, bare('feyd-rautha'), bare('cheap-hero')).waitingFor).toBe('test.halt');
});

test('TRE-13 HAR-6 an executed leader that Tleilaxu Ghola revives may fight in another territory', () => {
  const both = { 'red-chasm:7': 3, 'old-gap:10': 3 };
  const game = table({
    dead: OTHERS,
    forces: { harkonnen: both, emperor: both },
    hands: { emperor: ['tleilaxu-ghola'] },
  });
  fight(game.answer(H, { territory: 'red-chasm' }), bare('feyd-rautha'), bare('caid'));
  game.answer(H).answer(H, { fate: 'execute' }).play('emperor', 'tleilaxu-ghola', { revive: 'caid' });
  expect(game.options('emperor', 'leader')).toEqual(['caid']);
});
