import { expect, test } from 'vitest';
import type { TraitorId } from '../../../../engine/kernel/state.ts';
import { plan } from '../../scenario.ts';
import { duel, traitorsOf } from './duel.ts';

const [T, E] = ['tleilaxu', 'emperor'] as const;
const OFFER = 'nexus.fresh-dancers';
const table = (...shown: TraitorId[]) =>
  duel([T, E], {
    nexusCards: { tleilaxu: T },
    traitors: { tleilaxu: ['bashar', 'burseg', 'zoal'] },
    arrange: (game) => game.faction(T).shownTraitors.push(...shown),
  });

test('NEX-42 the revealed Face Dancers are replaced in secret, and only then shuffled back', () => {
  const game = table('bashar', 'burseg');
  const top = game.state.traitorDeck.slice(0, 2);
  game.play(T, OFFER);
  expect(traitorsOf(game, T)).toEqual([...top, 'zoal'].toSorted());
  expect(game.state.traitorDeck).toEqual(expect.arrayContaining(['bashar', 'burseg']));
  expect(game.view().factions.find(({ id }) => id === T)?.shownTraitors).toEqual([]);
  expect(game.log.filter(({ template }) => template.includes('draws')).map(({ audience }) => audience)).toEqual([[T]]);
});

test('NEX-42 it needs a revealed Face Dancer, and waits while revealed plans are resolved', () => {
  expect(table().offers(T)).not.toContain(OFFER);
  const game = table('bashar').answer(T, plan('wykk', 0)).answer(E, plan('caid', 1));
  expect(game.refused(T, {}, OFFER).rule).toBe('TRE-14');
});
