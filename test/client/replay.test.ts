import { expect, test } from 'vitest';
import { openView } from '../../client/replay/open-view.ts';
import { Projector } from '../../client/replay/projector.ts';

const line = (audience) => ({ rule: 'X-1', template: '', facts: {}, turn: 1, phase: 'storm', audience });
const frame = (moment, change = {}) => ({ moment, view: {}, factions: [], seats: [], log: [], ...change });
const replay = {
  you: null,
  result: { winners: [], rule: '', how: 'by agreement' },
  start: { view: { turn: 1, phase: 'storm', factions: [] }, seats: [{ faction: 'fremen' }, { faction: 'guild' }] },
  frames: [
    frame(0),
    frame(3, { log: [line(null)] }),
    frame(7, { seats: [{}, { spice: 2 }], log: [line(['guild'])] }),
    frame(8, { view: { phase: 'battle' } }),
    frame(12, { view: { turn: 2, phase: 'storm' } }),
  ],
};
const open = (query) => new Projector(replay, new URLSearchParams(query), () => {});

test("a viewpoint stops only at its own news, and a moment outlasts a look through another's eyes", () => {
  const projector = open('replay=7&view=guild');
  expect([projector.last, projector.stop.moment, projector.stop.lines]).toEqual([4, 7, 2]);
  projector.lookAs('fremen');
  expect([projector.last, projector.stop.moment, projector.stop.lines, projector.moment]).toEqual([3, 3, 1, 7]);
  projector.lookAs('all');
  expect(projector.stop.moment).toBe(7);
  projector.skip('phase', 1);
  expect(projector.moment).toBe(8);
  projector.skip('turn', 1);
  expect(projector.stop.scene.view.result).toBe(replay.result);
});

test('a link that makes no sense opens at the nearest end, with all secrets open', () => {
  const opened = ['replay', 'replay=x&view=ecaz', 'replay=-4', 'replay=1e99'].map(open);
  expect(opened.map(({ moment, viewpoint }) => `${moment} ${viewpoint}`)).toEqual([
    '0 all',
    '0 all',
    '0 all',
    '12 all',
  ]);
});

test('with all secrets open, tokens lie face up and sealed plans are shown', () => {
  const token = (place, face) => ({ kind: 'terror', place, face });
  const battle = { aggressor: { faction: 'moritani', plan: null }, defender: { faction: 'guild', plan: null } };
  const view = { tokens: [token('carthag', null), token('arrakeen', null)], notes: [], battle };
  const seats = [
    { faction: 'guild', tokens: view.tokens, notes: [], plan: null },
    {
      faction: 'moritani',
      tokens: [token('carthag', 'robbery'), token('arrakeen', 'atomics')],
      notes: [],
      plan: { dial: 3 },
    },
  ];
  const opened = openView({ view, seats });
  expect(opened.tokens).toEqual(seats[1].tokens);
  expect([opened.battle.aggressor.plan, opened.battle.defender.plan]).toEqual([{ dial: 3 }, null]);
});
