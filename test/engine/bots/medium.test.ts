import { describe, expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { seatAccess } from '../../../engine/index.ts';
import { type Position, plan, scenario } from '../scenario.ts';
import { actionOf, answerOf, letPlay } from './levels.ts';

const PASS = { pass: true };
const THREE = ['emperor', 'harkonnen', 'guild'] as const;
const TAKEN = {
  harkonnen: { 'arrakeen:10': 7, 'carthag:11': 7, tanks: 6 },
  guild: { 'tueks-sietch:5': 7, 'habbanya-sietch:17': 7, tanks: 6 },
};

describe('cards and spice', () => {
  const auction = (card, more: Partial<Position> = {}) =>
    scenario({ factions: ['atreides', 'guild'], phase: 'bidding', treacheryDeck: [card], ...more });
  const bid = (card, more?: Partial<Position>) => answerOf('medium', auction(card, more), 'atreides').amount ?? 0;

  test('it pays most for a first weapon, less for a second like it, and nothing for a Worthless card', () => {
    const second = bid('chaumas', { hands: { atreides: ['gom-jabbar'] } });
    expect(bid('chaumas')).toBeGreaterThan(second);
    expect(bid('kulon')).toBe(0);
  });

  test('it pays more when it is rich', () => {
    expect(bid('chaumas', { spice: { atreides: 30 } })).toBeGreaterThan(bid('chaumas', { spice: { atreides: 5 } }));
  });

  test('REV-1 it pays for revivals when it is rich and short of forces, and not when it is poor', () => {
    const revived = (spice) => {
      const table = scenario({
        factions: ['emperor', 'guild'],
        phase: 'revival',
        spice: { emperor: spice },
        forces: { emperor: { tanks: 18 } },
      });
      return letPlay('medium', table, 'emperor').forces('emperor', 'reserves') - 2;
    };
    expect([revived(30), revived(1)]).toEqual([3, 1]);
  });
});

describe('the board', () => {
  const turn = (more: Partial<Position>) =>
    letPlay('medium', scenario({ factions: [...THREE], phase: 'shipment', ...more }), 'emperor');

  test('STO-6 it leaves the sand that the storm is about to cross', () => {
    const table = turn({ storm: 6, spice: { emperor: 0 }, forces: { ...TAKEN, emperor: { 'gara-kulon:8': 6 } } });
    expect(table.forces('emperor', 'gara-kulon:8')).toBe(0);
  });

  test('COL-1 it goes for spice that it can reach', () => {
    const forces = { ...TAKEN, emperor: { 'false-wall-south:5': 4 } };
    const table = turn({ storm: 12, spice: { emperor: 0 }, boardSpice: { 'south-mesa:5': 10 }, forces });
    expect(table.forces('emperor', 'south-mesa:5')).toBe(4);
  });

  test('it attacks a weak guard, and not a strong one', () => {
    const attacks = (guard) => {
      const forces = { ...TAKEN, guild: { 'tueks-sietch:5': guard, tanks: 20 - guard }, emperor: { tanks: 13 } };
      const table = turn({
        storm: 14,
        circles: [5, 0, 1],
        forces: { ...forces, harkonnen: { 'arrakeen:10': 7, 'carthag:11': 7, 'habbanya-sietch:17': 6 } },
      });
      return table.forces('emperor', 'tueks-sietch:5') > 0;
    };
    expect([attacks(1), attacks(18)]).toEqual([true, false]);
  });

  test('ALL-7 it never ships in beside its ally', () => {
    for (const level of ['medium', 'hard'] as const) {
      const table = scenario({
        factions: [...THREE],
        phase: 'shipment',
        allies: [['emperor', 'harkonnen']],
        forces: { ...TAKEN, harkonnen: { ...TAKEN.harkonnen, 'sietch-tabr:14': 3, tanks: 3 } },
      });
      expect(letPlay(level, table, 'emperor').forces('emperor', 'tanks')).toBe(0);
    }
  });
});

describe('powers', () => {
  test('ATR-5 it asks for the weapon when it can stop either kind, and then stops it', () => {
    const table = scenario({
      factions: ['atreides', 'harkonnen'],
      phase: 'battle',
      forces: { atreides: { 'carthag:11': 5 }, harkonnen: { 'carthag:11': 5 } },
      hands: { atreides: ['shield', 'snooper'], harkonnen: ['chaumas', 'kulon', 'baliset', 'hajr', 'karama'] },
    });
    expect(answerOf('medium', table, 'atreides')).toEqual({ element: 'weapon' });
    table.answer('atreides', { element: 'weapon' }).answer('harkonnen', { weapon: 'chaumas' });
    expect(answerOf('medium', table, 'atreides').defense).toBe('snooper');
  });

  test('BEN-5 its Voice bars the defense against its own weapon', () => {
    const table = scenario({
      factions: ['bene-gesserit', 'emperor'],
      phase: 'battle',
      forces: { 'bene-gesserit': { 'carthag:11': 5 }, emperor: { 'carthag:11': 5 } },
      hands: { 'bene-gesserit': ['chaumas', 'shield', 'snooper'], emperor: ['kulon', 'baliset', 'hajr'] },
    });
    expect(answerOf('medium', table, 'bene-gesserit')).toEqual({ order: 'not-play', what: 'poison-defense' });
  });

  test('BAT-23 it takes the losses that cost it least', () => {
    const table = scenario({
      factions: ['emperor', 'guild'],
      rules: 'advanced',
      phase: 'battle',
      forces: { emperor: { 'carthag:11': { ordinary: 8, sardaukar: 3 } }, guild: { 'carthag:11': 1 } },
    })
      .answer('emperor', plan('bashar', 6, { support: 3 }))
      .answer('guild', plan('esmar-tuek', 0));
    table.pass('emperor', 'guild');
    expect(answerOf('medium', table, 'emperor')).toEqual({ set: '3 sardaukar' });
  });
});

describe('allies and bribes', () => {
  const nexus = (forces) =>
    scenario({
      factions: [...THREE],
      phase: 'spice-blow',
      spiceDeck: ['shai-hulud'],
      lastBlows: ['red-chasm:7'],
      forces: { emperor: { 'arrakeen:10': 10 }, ...forces },
      hands: { emperor: ['chaumas', 'shield'] },
    }).play('guild', 'nexus.propose', { faction: 'emperor' });

  test('ALL-1 it accepts a strong suitor and ignores a ruined one', () => {
    const accepts = (guild) =>
      actionOf('medium', nexus({ guild, harkonnen: TAKEN.guild }), 'emperor').decision === 'nexus.accept';
    expect([accepts({ 'carthag:11': 12 }), accepts({ tanks: 20 })]).toEqual([true, false]);
  });

  test('ALL-5 it pledges what it can spare, and nothing when it is poor', () => {
    const pledged = (spice) => {
      const table = scenario({
        factions: [...THREE].toReversed(),
        phase: 'bidding',
        allies: [['guild', 'harkonnen']],
        spice: { guild: spice },
      });
      return letPlay('medium', table, 'guild').view('harkonnen').seat.allyPledge;
    };
    expect(pledged(40)).toBeGreaterThan(9);
    expect(pledged(8)).toBe(0);
  });

  const bribed = (amount, bribe = 'to-emperor') =>
    scenario({
      factions: [...THREE],
      phase: 'shipment',
      storm: 14,
      circles: [5, 0, 1],
      spice: { guild: 60 },
      forces: {
        harkonnen: { 'arrakeen:10': 7, 'carthag:11': 7, 'habbanya-sietch:17': 6 },
        guild: { 'tueks-sietch:5': 1, tanks: 19 },
      },
    }).play('guild', 'deal.propose', { with: ['emperor'], terms: 'Spare me.', bribe, amount });
  const replyOf = (table) => createBot('medium', 'test').reply(seatAccess(table.state, 'emperor'));

  test('DEA-3 it refuses a bribe that is worth less than its attack, and a demand for spice', () => {
    expect([bribed(1), bribed(1, 'from-emperor')].map((table) => replyOf(table).answer.reply)).toEqual([
      'decline',
      'decline',
    ]);
  });

  test('DEA-3 it judges the deal that it answers, not another that it has agreed to', () => {
    const table = scenario({ factions: [...THREE], phase: 'shipment', spice: { harkonnen: 60 } });
    table.play('harkonnen', 'deal.propose', {
      with: ['emperor', 'guild'],
      terms: 'Peace.',
      bribe: 'to-emperor',
      amount: 50,
    });
    expect(replyOf(table).answer.reply).toBe('accept');
    table.play('emperor', 'deal.answer', replyOf(table).answer);
    table.play('guild', 'deal.propose', { with: ['emperor'], terms: 'Pay.', bribe: 'from-emperor', amount: 10 });
    expect(replyOf(table).answer.reply).toBe('decline');
  });

  test('DEA-3 it takes a bribe that is worth more, and keeps the peace', () => {
    const table = bribed(50);
    const { decision, answer } = replyOf(table);
    expect(answer.reply).toBe('accept');
    letPlay('medium', table.play('emperor', decision, answer), 'emperor');
    expect(table.forces('emperor', 'tueks-sietch:5')).toBe(0);
  });
});

describe('the signature features', () => {
  test('HAW-1 it withdraws when it expects to lose, and not when it expects to win', () => {
    const withdraws = (dial) => {
      const table = scenario({
        factions: ['atreides', 'guild'],
        modules: ['ecaz-cards'],
        phase: 'battle',
        forces: { atreides: { 'carthag:11': 8 }, guild: { 'carthag:11': 16 } },
        hands: { atreides: ['harass-and-withdraw'] },
      });
      table.answer('atreides', { element: 'dial' }).answer('guild', { dial });
      return Object.values(answerOf('medium', table, 'atreides')).includes('harass-and-withdraw');
    };
    expect([withdraws(16), withdraws(2)]).toEqual([true, false]);
  });

  test('REI-13 it calls Reinforcements in a close battle for the game, and not in an easy one', () => {
    const reinforces = (own, foe) => {
      const held = { 'arrakeen:10': 1, 'sietch-tabr:14': 1, 'tueks-sietch:5': 1 };
      const table = scenario({
        factions: ['emperor', 'guild'],
        modules: ['ecaz-cards'],
        phase: 'battle',
        forces: { emperor: { 'carthag:11': own, ...held }, guild: { 'carthag:11': foe } },
        hands: { emperor: ['reinforcements'] },
      });
      return Object.values(answerOf('medium', table, 'emperor')).includes('reinforcements');
    };
    expect([reinforces(4, 7), reinforces(12, 1)]).toEqual([true, false]);
  });

  test('REC-3 it plays Recruits when it has the most to gain', () => {
    const recruits = (own, rival) => {
      const table = scenario({
        factions: ['emperor', 'guild'],
        modules: ['ecaz-cards'],
        phase: 'revival',
        forces: { emperor: { tanks: own }, guild: { tanks: rival } },
        hands: { emperor: ['recruits'] },
      });
      return actionOf('medium', table, 'emperor').decision === 'recruits';
    };
    expect([recruits(8, 2), recruits(5, 12)]).toEqual([true, false]);
  });

  test('CAL-2 CAL-8 it reinforces from Caladan, unless that turns Caladan low for little', () => {
    const answer = (tanks) => {
      const table = scenario({
        factions: ['atreides', 'guild'],
        modules: ['homeworlds'],
        phase: 'battle',
        forces: { atreides: { 'carthag:11': 9, tanks }, guild: { 'carthag:11': 1 } },
      })
        .pass('atreides')
        .answer('atreides', plan('thufir-hawat', 1))
        .answer('guild', plan('esmar-tuek', 0));
      table.pass(...table.view().waiting.factions);
      return answerOf('medium', table, 'atreides');
    };
    expect([answer(0), answer(5)]).toEqual([{}, PASS]);
  });

  test('NXE-13 with the Emperor card it bids all that it can show', () => {
    const bid = (nexusCards) => {
      const table = scenario({
        factions: ['guild', 'harkonnen'],
        modules: ['nexus-cards'],
        phase: 'bidding',
        nexusCards,
      });
      table.answer('guild', { amount: 8 });
      return answerOf('medium', table, 'harkonnen');
    };
    expect([bid({ harkonnen: 'emperor' }), bid({})]).toEqual([{ amount: 9 }, PASS]);
  });
});
