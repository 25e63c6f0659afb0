import { describe, expect, test } from 'vitest';
import { leaderState } from '../../../../engine/core/leaders.ts';
import { kwisatz } from '../../../../engine/factions/atreides/kwisatz-haderach.ts';
import { gameOf } from '../../../../engine/games.ts';
import type { Answer } from '../../../../shared/forms.ts';
import { leadersOf } from '../../../../shared/leaders.ts';
import { fight, outcome, seal } from '../../phases/duel.ts';
import { from, newGame, type Position, plan, scenario, type Table } from '../../scenario.ts';
import { cancel } from '../karama.ts';
import { A, E, H, T } from './tanks.ts';

const G = 'guild';
const CHASM = 'red-chasm:7';
const DANCE = 'tleilaxu.face-dance';
const EXCHANGE = 'tleilaxu.exchange';
const DANCERS = ['caid', 'burseg', 'esmar-tuek'] as const;
const own = (game: Table) => gameOf(game.state).faction(T);

describe.each(['basic', 'advanced'] as const)('%s', (rules) => {
  const paid = (leader: string, dial: number, more: Answer = {}) =>
    plan(leader, dial, rules === 'advanced' ? { support: dial, ...more } : more);
  const table = (more: Partial<Position> = {}) =>
    scenario({
      rules,
      factions: [E, G, T, A],
      phase: 'battle',
      ...more,
      forces: { emperor: { [CHASM]: 6 }, guild: { [CHASM]: 2 }, ...more.forces },
      traitors: { tleilaxu: [...DANCERS], ...more.traitors },
    });
  const won = (more: Partial<Position> = {}) => fight(table(more), paid('caid', 2), paid('guild-rep', 0));
  const against = (more: Partial<Position> = {}) => table({ forces: { guild: {}, tleilaxu: { [CHASM]: 3 } }, ...more });

  test('TLE-1 TLE-2 TLE-5 they start with 5 spice, 20 reserves and, once the others have chosen, 3 secret dancers', () => {
    const game = newGame({ rules, factions: [T, E, G] });
    expect([game.waitingOn.toSorted(), own(game).traitors]).toEqual([[E, G], []]);
    for (const seat of [E, G] as const) game.answer(seat, { traitor: game.options(seat, 'traitor')[0] ?? '' });
    expect([game.spice(T), game.forces(T, 'reserves'), own(game).traitors.length]).toEqual([5, 20, 3]);
    expect(leadersOf(T)).toEqual(['zoal', 'hidar-fen-ajidica', 'master-zaaf', 'wykk', 'blin']);
    const knows = ([T, E, null] as const).map((seat) => game.story(seat).join().includes('Face Dancers:'));
    expect(knows).toEqual([true, false, false]);
  });

  test('TLE-3 Zoal matches the opposing disc, and is 0 against a Cheap Hero', () => {
    const winner = (leader: string, dial: number) =>
      outcome(fight(against({ hands: { emperor: ['cheap-hero'] } }), paid(leader, 0), paid('zoal', dial)))?.winner;
    expect([winner('hasimir-fenring', 0), winner('hasimir-fenring', 1)]).toEqual([E, T]);
    expect([winner('cheap-hero', 0), winner('cheap-hero', 1)]).toEqual([E, T]);
  });

  test('TLE-3 the same number is paid for Zoal, killed or called', () => {
    const armed = paid('hasimir-fenring', 0, { weapon: 'crysknife' });
    expect(fight(against({ hands: { emperor: ['crysknife'] } }), armed, paid('zoal', 0)).spice(E)).toBe(16);
    const called = seal(against({ traitors: { emperor: ['zoal'] } }), paid('bashar', 0), paid('zoal', 0));
    expect(called.answer(E).spice(E)).toBe(12);
  });

  test('TLE-5 TLE-6 they call no traitor, and dance only after a win that is not theirs', () => {
    const game = seal(against(), paid('caid', 0), paid('hidar-fen-ajidica', 0));
    expect([game.waitingOn, game.pass().waitingFor, game.isAlive('caid')]).toEqual([[E], 'test.halt', true]);
    expect(fight(against(), paid('caid', 0), paid('blin', 0)).waitingFor).toBe(DANCE);
  });

  test('TLE-EX2 TLE-7 Caid dies unpaid, 4 go home, and up to 4 come from reserves and the board', () => {
    const game = won({ forces: { tleilaxu: { 'carthag:11': 2 } } });
    const spice = [game.spice(E), game.spice(T)];
    game.answer(T).refused(T, { to: CHASM, forces: from('reserves', 5) });
    game.answer(T, { to: CHASM, forces: { ...from('reserves', 3), ...from('carthag:11', 1) } });
    expect([game.isAlive('caid'), game.spice(E), game.spice(T)]).toEqual([false, ...spice]);
    expect([game.forces(E, 'reserves'), game.forces(E, 'tanks'), game.forces(T, CHASM)]).toEqual([18, 2, 4]);
    expect([outcome(game)?.winner, game.forces(G, 'tanks'), own(game).shownTraitors]).toEqual([E, 2, ['caid']]);
    expect(game.story()).toContainEqual(expect.stringContaining('reveals Caid as a Face Dancer'));
    expect(won().answer(T).pass(T).forces(T, CHASM)).toBe(0);
  });

  test('TLE-6 the pause looks the same without the card, and cannot then be used', () => {
    const [holding, lacking] = [won(), won({ traitors: { tleilaxu: ['bashar', 'burseg', 'esmar-tuek'] } })];
    for (const seat of [E, null] as const) expect(lacking.view(seat)).toEqual(holding.view(seat));
    expect(lacking.refused(T).rule).toBe('TLE-6');
    expect(lacking.pass(T).story(E)).toEqual(holding.pass(T).story(E));
  });

  test("TLE-6 it follows an ally's win, a traitor win and a win with a dead leader", () => {
    expect(
      won({ allies: [[T, E]] })
        .answer(T)
        .forces(E, CHASM),
    ).toBe(0);
    const called = seal(table({ traitors: { emperor: ['guild-rep'] } }), paid('caid', 2), paid('guild-rep', 0));
    expect(called.pass(G).answer(E).answer(T).forces(E, 'reserves')).toBe(20);
    const knife = paid('guild-rep', 0, { weapon: 'crysknife' });
    const killed = fight(table({ hands: { guild: ['crysknife'] } }), paid('caid', 2), knife).answer(T);
    expect(leaderState(gameOf(killed.state), 'caid').deaths).toBe(1);
  });

  test('TLE-9 the Cheap Hero card matches a Cheap Hero, and an explosion allows no dance', () => {
    const game = table({
      modules: ['ix-cards'],
      hands: { emperor: ['cheap-hero'] },
      traitors: { tleilaxu: ['cheap-hero', 'burseg', 'caid'] },
    });
    expect(fight(game, paid('cheap-hero', 2), paid('guild-rep', 0)).answer(T).forces(E, CHASM)).toBe(0);
    const blast = table({ hands: { emperor: ['lasgun'], guild: ['shield'] } });
    fight(blast, paid('caid', 0, { weapon: 'lasgun' }), paid('guild-rep', 0, { defense: 'shield' }));
    expect(blast.waitingFor).toBe('test.halt');
  });

  test('TLE-10 nothing leaves or enters the storm, and the rest may be split among sectors', () => {
    const forces = {
      emperor: { 'imperial-basin:9': 6 },
      guild: { 'imperial-basin:9': 2 },
      tleilaxu: { 'carthag:11': 2 },
    };
    const game = won({ storm: 11, forces }).answer(T);
    game.refused(T, { to: 'imperial-basin:11', forces: from('reserves', 1) });
    game.refused(T, { to: 'imperial-basin:9', forces: from('carthag:11', 1) });
    game.answer(T, { to: 'imperial-basin:9', forces: from('reserves', 3) });
    game.refused(T, { to: 'imperial-basin:10', forces: from('reserves', 2) });
    game.answer(T, { to: 'imperial-basin:10', forces: from('reserves', 1) });
    expect([game.forces(T, 'imperial-basin'), game.waitingFor]).toEqual([4, 'test.halt']);
  });

  const crowded = (more: Partial<Position> = {}) => {
    const game = table({ factions: [E, G, T, H], forces: { harkonnen: { [CHASM]: 1 } }, ...more });
    game.answer(E, { territory: 'red-chasm', opponent: G });
    return fight(game, paid('caid', 2), paid('guild-rep', 0)).answer(T);
  };

  test('TLE-10 nothing is placed beside the fighters of their ally', () => {
    expect(crowded({ allies: [[T, H]] }).waitingFor).toBe('test.halt');
  });

  test('TLE-12 the new forces fight a third faction in the same phase', () => {
    const game = crowded().answer(T, { to: CHASM, forces: from('reserves', 2) });
    expect(game.view().battle).toMatchObject({ aggressor: { faction: T }, defender: { faction: H } });
  });

  test('TLE-13 a revealed dancer is spent, and the third brings three new ones', () => {
    const shown = (...ids: (typeof DANCERS)[number][]) =>
      won({ arrange: (game) => game.faction(T).shownTraitors.push(...ids) });
    expect(shown('caid').waitingFor).toBe('test.halt');
    const game = shown('burseg', 'esmar-tuek').answer(T);
    expect([own(game).traitors.length, own(game).shownTraitors, game.state.traitorDeck.length]).toEqual([3, [], 17]);
    expect(game.story(T)).toContainEqual(expect.stringContaining('draws as Face Dancers'));
  });

  test('TLE-14 one unrevealed dancer is exchanged in each Mentat Pause, faces unseen', () => {
    const game = table({ phase: 'mentat', arrange: (state) => state.faction(T).shownTraitors.push('burseg') });
    game.play(T, EXCHANGE).refused(T, { dancer: 'burseg' });
    game.answer(T, { dancer: 'caid' }).refused(T, {}, EXCHANGE);
    expect(own(game).traitors).toEqual(['burseg', 'esmar-tuek', expect.any(String)]);
    expect(game.story(E).join()).toContain('exchanges a Face Dancer');
    expect(game.story(E).join()).not.toMatch(/Caid|Face Dancers:/);
  });

  test('TLE-42 Karama stops the exchange for the turn, but has no chance against a dance', () => {
    const watched: Partial<Position> = { hands: { emperor: ['karama'] }, windows: true };
    const game = cancel(
      table({ phase: 'mentat', ...watched })
        .passWindows()
        .play(T, EXCHANGE),
      E,
      EXCHANGE,
    );
    game.refused(T, {}, EXCHANGE);
    expect(own(game).traitors).toEqual(DANCERS);
    const battle = seal(table(watched).passWindows(), paid('caid', 2), paid('guild-rep', 0));
    battle.passWindows().pass().passWindows();
    expect(
      battle
        .answer(T)
        .answer(T, { to: CHASM, forces: from('reserves', 4) })
        .forces(T, CHASM),
    ).toBe(4);
  });
});

const bare = (leader: string, more: Answer = {}) => plan(leader, 0, { support: 0, ...more });
const advanced = (more: Partial<Position> & Pick<Position, 'factions'>) =>
  scenario({ rules: 'advanced', phase: 'battle', ...more });

test('TLE-8 tokens are counted, not strength', () => {
  const game = advanced({
    factions: [E, G, T],
    forces: { emperor: { [CHASM]: { sardaukar: 2 } }, guild: { [CHASM]: 1 } },
    traitors: { tleilaxu: [...DANCERS] },
  });
  fight(game, bare('caid'), bare('guild-rep'))
    .answer(T)
    .refused(T, { to: CHASM, forces: from('reserves', 3) });
  expect(game.answer(T, { to: CHASM, forces: from('reserves', 2) }).forces(T, CHASM)).toBe(2);
});

test('TLE-3 TLE-9 the Kwisatz Haderach adds nothing to Zoal, and shields nobody from a dancer', () => {
  const game = advanced({
    factions: [T, A, E],
    forces: { tleilaxu: { [CHASM]: 1 }, atreides: { [CHASM]: 2 } },
    traitors: { tleilaxu: ['duncan-idaho', 'caid', 'burseg'] },
    arrange: (state) => Object.assign(kwisatz(state), { losses: 7 }),
  });
  fight(game.pass(A), bare('zoal'), bare('duncan-idaho', { 'kwisatz-haderach': '1' })).answer(T);
  expect([outcome(game)?.winner, game.isAlive('duncan-idaho')]).toEqual([A, false]);
});

test('TLE-7 HAR-5 the capture comes first, and a captive taken back and then danced lies face up', () => {
  const game = advanced({
    factions: [H, E, T],
    forces: { harkonnen: { [CHASM]: 2 }, emperor: { [CHASM]: 1 } },
    traitors: { tleilaxu: ['caid', 'burseg', 'bashar'] },
    dead: leadersOf(E).filter((id) => id !== 'caid'),
    arrange: (state) => Object.assign(leaderState(state, 'caid'), { holder: H, veil: { knownTo: [H, E], deaths: 0 } }),
  });
  fight(game, bare('caid'), bare('none')).answer(H).answer(H, { fate: 'keep' }).answer(T);
  expect(leaderState(gameOf(game.state), 'caid')).toMatchObject({ alive: false, holder: E, veil: null });
});

test('TLE-3 Zoal is 0 against no leader', () => {
  const winner = (dial: number) => {
    const forces = { emperor: { [CHASM]: 2 }, tleilaxu: { [CHASM]: 2 } };
    const game = advanced({ factions: [E, T], forces, dead: [...leadersOf(E)] });
    return outcome(fight(game, bare('none'), plan('zoal', dial, { support: 0 })))?.winner;
  };
  expect([winner(0), winner(0.5)]).toEqual([E, T]);
});

const BG = 'bene-gesserit';
const danceBesideAdvisors = (more: Partial<Position> = {}) => {
  const game = advanced({
    factions: [E, G, T, BG],
    forces: { emperor: { [CHASM]: 3 }, guild: { [CHASM]: 1 }, [BG]: { [CHASM]: { advisor: 2 } } },
    traitors: { tleilaxu: [...DANCERS] },
    ...more,
  });
  return fight(game, bare('caid'), bare('guild-rep')).answer(T);
};

test('TLE-10 TLE-12 BEN-15 advisors that a Face Dance leaves alone become fighters, cannot flip back, and fight', () => {
  const game = danceBesideAdvisors().answer(T, { forces: from('reserves', 3) });
  expect([game.troops(BG, CHASM), game.waitingFor]).toEqual([{ ordinary: 2 }, 'battle.plan']);
  expect(game.view().battle).toMatchObject({ aggressor: { faction: T }, defender: { faction: BG } });
});

test('TLE-10 BEN-15 as allies of the Tleilaxu they then bar the replacement', () => {
  const game = danceBesideAdvisors({ allies: [[T, BG]] });
  expect([game.troops(BG, CHASM), game.waitingFor]).toEqual([{ ordinary: 2 }, 'test.halt']);
});
