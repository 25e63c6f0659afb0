import { expect, test } from 'vitest';
import { tech } from '../../../../../engine/modules/tech-tokens.ts';
import { layAmbassadors } from '../../../factions/ecaz/ambassadors/embassy.ts';
import { layTerror } from '../../../factions/moritani/terror.ts';
import { from, scenario, type Table } from '../../../scenario.ts';
import { A, CARTHAG, field, fight, OFFER, playTo, seal, WATCHED, won } from './victories.ts';

const HALT = 'test.halt';
const DANCE = 'tleilaxu.face-dance';

/** Declines all that can be declined, and lists the pauses to the end of the phase: a window by its topics. */
function pausesOf(game: Table): string[] {
  const pauses: string[] = [];
  while (game.waitingFor !== HALT) {
    const [seat] = game.waitingOn;
    const [{ about }] = game.view(seat).seat.decisions;
    pauses.push(game.waitingFor === 'window' ? `window: ${about.map(({ topic }) => topic)}` : game.waitingFor);
    if (game.quote(seat).pass) game.pass();
    else game.answer(seat, game.waitingFor === 'tech-tokens.take' ? { token: 'heighliners' } : {});
  }
  return pauses;
}

test.each([[['homeworlds' as const]], [[]]])(
  'CAL-1 a battle with the modules %j ends in the order of the table',
  (modules) => {
    const position = field({
      rules: 'advanced',
      modules: [...modules, 'tech-tokens'],
      windows: true,
      factions: [A, 'choam', 'moritani', 'tleilaxu'],
      allies: [['choam', 'moritani']],
      forces: { atreides: { [CARTHAG]: 5 }, choam: { [CARTHAG]: 2 } },
      hands: { atreides: ['shield', 'lasgun'], choam: ['snooper'] },
      arrange: (game) => Object.assign(tech(game).owners, { heighliners: 'choam', 'axlotl-tanks': 'choam' }),
    });
    const game = fight(
      scenario(position),
      { support: 3, defense: 'shield' },
      { leader: 'auditor', defense: 'snooper' },
    );
    expect(pausesOf(game)).toEqual([
      'battle.discard',
      'moritani.retention',
      'window: choam.battle-income',
      'tech-tokens.take',
      'window: choam.audit',
      'choam.audit',
      ...modules.map(() => OFFER),
      DANCE,
    ]);
  },
);

test("CAL-20 a losing Moritani's special Karama precedes the winner's discards, and its assassin follows them", () => {
  const position = field({
    rules: 'advanced',
    windows: true,
    factions: [A, 'moritani'],
    forces: { atreides: { [CARTHAG]: 5 }, moritani: { [CARTHAG]: 2 } },
    hands: { atreides: ['shield'], moritani: ['karama'] },
  });
  const game = fight(scenario(position), { support: 3, defense: 'shield' }, { leader: 'vando-terboli' });
  expect(pausesOf(game)).toEqual(['window: winners-cards', 'battle.discard', 'moritani.assassinate', OFFER]);
});

test('CAL-EX3 CAL-9 a Face Dancer sends the new force home too, and it counts toward the replacements', () => {
  const game = won({ ...WATCHED, arrange: undefined }).answer(A);
  expect([game.forces(A, 'carthag'), game.forces(A, 'caladan')]).toEqual([3, 7]);
  expect(game.answer('tleilaxu').forces(A, 'caladan')).toBe(10);
  expect(game.options('tleilaxu', 'forces')).toEqual([1, 2, 3]);
  game.answer('tleilaxu', { forces: from('tleilax', 3) });
  expect([game.waitingFor, game.forces('tleilaxu', 'carthag'), game.forces(A, 'carthag')]).toEqual([HALT, 3, 0]);
});

test('CAL-10 the whole army goes home though no replacement comes, and Atreides stay the winner', () => {
  const game = playTo(won(WATCHED).answer(A), DANCE).answer('tleilaxu').pass();
  expect([game.forces(A, 'carthag'), game.forces(A, 'caladan'), game.forces('tleilaxu', 'carthag')]).toEqual([
    0, 10, 0,
  ]);
  expect([game.waitingFor, game.view().lastBattle?.outcome?.winner]).toEqual([HALT, A]);
});

test('CAL-15 CAL-19 an Ambassador answers the arrival, and its effect ends before the Face Dance', () => {
  const game = won(WATCHED).answer(A);
  expect([game.waitingFor, game.waitingOn, game.forces(A, 'carthag')]).toEqual(['ecaz.ambassador', ['ecaz'], 3]);
  expect(game.answer('ecaz').spice('ecaz')).toBe(15);
  expect([pausesOf(game), game.forces(A, 'carthag')]).toEqual([[DANCE], 3]);
});

test("CAL-15 no Ambassador answers a decline, Ecaz's ally, or the faction that it shows", () => {
  const own = won({
    ...WATCHED,
    arrange: (game) => layAmbassadors(game, { placed: { carthag: A }, supply: ['fremen'] }),
  });
  const allied = won({ ...WATCHED, allies: [[A, 'ecaz']] });
  for (const game of [won(WATCHED).pass(), allied.answer(A), own.answer(A)]) expect(game.waitingFor).toBe(DANCE);
});

test('CAL-16 the arrival allows no spiritual advisor, Intrusion or Terror token', () => {
  const place = 'arrakeen:10';
  const game = scenario(
    field({
      rules: 'advanced',
      windows: true,
      factions: [A, 'emperor', 'bene-gesserit', 'moritani'],
      forces: { atreides: { [place]: 5 }, emperor: { [place]: 2 }, 'bene-gesserit': { [place]: { advisor: 1 } } },
      hands: { atreides: ['shield'] },
      arrange: (arranged) => layTerror(arranged, { arrakeen: 'robbery' }),
    }),
  );
  fight(game, { support: 3, defense: 'shield' }).answer(A);
  // Only fighters can answer an Intrusion.
  Object.assign(
    game.state.forces.find(({ kind }) => kind === 'advisor'),
    { kind: 'ordinary' },
  );
  // Any reaction would hold up the end of the battle.
  expect([game.answer(A).view().lastBattle?.outcome?.winner, game.forces(A, place)]).toEqual([A, 3]);
  expect(game.troops('bene-gesserit', 'arrakeen')).toEqual({ ordinary: 1 });
});

test('CAL-19 the next battle waits for the choice, and the finished one is not reopened', () => {
  const forces = { atreides: { [CARTHAG]: 5, 'arrakeen:10': 1 }, emperor: { [CARTHAG]: 2, 'arrakeen:10': 1 } };
  const game = playTo(scenario(field({ forces })).answer(A, { territory: 'carthag' }), 'battle.plan');
  const planning = game.decisionOf('emperor');
  seal(game).pass();
  expect([game.waitingFor, game.view().battle?.territory]).toEqual([OFFER, 'carthag']);
  expect(game.refused('emperor', { leader: 'caid', dial: 2 }, planning).reason).toMatch(/waits on: Reinforce Carthag/);
  expect(playTo(game.answer(A), 'battle.plan').view().battle?.territory).toBe('arrakeen');
  expect(game.options(A, 'leader')).not.toContain('lady-jessica');
});
