import { describe, expect, it } from 'vitest';
import { leaderState } from '../../../../engine/core/leaders.ts';
import { gameOf } from '../../../../engine/games.ts';
import { passiveHolder } from '../../../../engine/modules/leader-skills/effects.ts';
import { type Position, plan, type Table } from '../../scenario.ts';
import { BEHIND, cardsShown, duel, expectSwapped, FRONT, fight, totals } from './duel.ts';

const lastLeader: Partial<Position> = {
  skills: { caid: 'warmaster' },
  dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'],
};

function beaten(more: Partial<Position> = {}): Table {
  const table = duel({ rules: 'advanced', ...lastLeader, ...more }, 'harkonnen');
  if (table.waitingFor === 'skills.position') table.answer('emperor', BEHIND);
  return fight(table, plan('caid', 0), plan('feyd-rautha', 0), 'harkonnen');
}

function withCaptive(): Table {
  return duel(
    {
      rules: 'advanced',
      skills: { caid: 'warmaster' },
      hands: { harkonnen: ['kulon'], emperor: ['baliset'] },
      arrange(game) {
        leaderState(game, 'caid').holder = 'harkonnen';
      },
    },
    'harkonnen',
  );
}

describe('a skill card follows its leader', () => {
  it('SKL-13 a death outside the plans shuffles it back at once', () => {
    const table = duel({ ...lastLeader, windows: true, hands: { richese: ['residual-poison'] } }, 'richese');
    table.passWindows('battle-named').react('richese');
    expect([table.isAlive('caid'), cardsShown(table), table.state.slices.skills?.deck.length]).toEqual([false, [], 14]);
  });

  it('SKL-15 SKL-17 a capture moves the card in the open, and nobody has the passive effect', () => {
    const table = beaten().answer('harkonnen');
    expect(table.story()).toContain('The skill Warmaster goes to Harkonnen with its captive, Caid.');
    expectSwapped(table, 'skill-deck', 'harkonnen', { fate: 'keep' });
    expect(cardsShown(table.answer('harkonnen', { fate: 'keep' }))).toEqual(['harkonnen Warmaster: Caid, a captive']);
    expect(passiveHolder(gameOf(table.state), 'warmaster')).toBeUndefined();
  });

  it('SKL-17 the owner of a captive draws no second skill', () => {
    const table = beaten({ hands: { emperor: ['tleilaxu-ghola'] } })
      .answer('harkonnen')
      .answer('harkonnen', { fate: 'keep' });
    table.play('emperor', 'tleilaxu-ghola', { revive: 'burseg' });
    expect([table.isAlive('burseg'), table.waitingFor]).toEqual([true, 'test.halt']);
  });

  it('SKL-17 an unnamed captive is known not to be the skilled leader', () => {
    const table = duel(
      {
        rules: 'advanced',
        skills: { caid: 'warmaster' },
        factions: ['emperor', 'harkonnen', 'guild'],
        arrange(game) {
          Object.assign(leaderState(game, 'burseg'), {
            holder: 'harkonnen',
            veil: { knownTo: ['harkonnen', 'emperor'], deaths: 0 },
          });
        },
      },
      'harkonnen',
    );
    expectSwapped(table, 'captive', 'emperor', FRONT);
  });

  it('SKL-16 an execution shuffles it back', () => {
    const table = beaten().answer('harkonnen').answer('harkonnen', { fate: 'execute' });
    expect([cardsShown(table), table.state.slices.skills?.deck.length]).toEqual([[], 14]);
  });

  it('SKL-15 SKL-16 a played captive gives its battle effect, and then brings the card home', () => {
    const table = fight(
      withCaptive(),
      plan('burseg', 0, { weapon: 'baliset' }),
      plan('caid', 0, { weapon: 'kulon' }),
      'harkonnen',
    );
    expect(totals(table)).toEqual([3, 6]);
    expect(cardsShown(table)).toEqual(['emperor Warmaster: Caid']);
    // It is back in front only when the battle ends (CAL-1).
    expect([table.waitingFor, passiveHolder(gameOf(table.state), 'warmaster')]).toEqual(['battle.discard', undefined]);
    table.answer('harkonnen', { cards: [] }).pass();
    expect(passiveHolder(gameOf(table.state), 'warmaster')).toBe('emperor');
  });

  it('SKL-15 an unplayed captive gives nothing', () => {
    const table = fight(withCaptive(), plan('burseg', 0), plan('umman-kudu', 0, { weapon: 'kulon' }), 'harkonnen');
    expect(totals(table)).toEqual([3, 1]);
  });
});
