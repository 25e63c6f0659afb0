import { expect } from 'vitest';
import { A, firstVictory, OFFER, WATCHED, won } from '../engine/modules/homeworlds/caladan/victories.ts';
import { deleteStep, insertStep, repeatStep, stepOf, type Tampering, testOnceOnly } from './once-only.ts';

const discarding = () => won({ hands: { atreides: ['shield'] } }, { defense: 'shield' });
const retaining = () =>
  won(
    { factions: [A, 'emperor', 'moritani'], allies: [['emperor', 'moritani']], hands: { emperor: ['shield'] } },
    {},
    { defense: 'shield' },
  );
const reacting = () => won(WATCHED).answer(A);
const declined = () => won(WATCHED).pass();
const over = () => won().answer(A);

const STEP = { kind: 'caladan.offer', territory: 'carthag' };
const QUESTION = { kind: 'ask', decision: { kind: OFFER, territory: 'carthag' }, seats: [A] };
const TAKEN = 'caladan-reinforcement/taken';
const DISAGREES = /record of Caladan's reinforcement/;

type Row = [what: string, at: Tampering['at'], alter: (state) => unknown, cause?: RegExp];

const ROWS: Row[] = [
  ["the battle's end deleted", discarding, (state) => deleteStep(state, 'battle.after')],
  ["the battle's end repeated", discarding, (state) => repeatStep(state, 'battle.after')],
  ['an early step added', discarding, (state) => insertStep(state, STEP)],
  ['the step deleted', retaining, (state) => deleteStep(state, STEP.kind)],
  ['the step repeated', retaining, (state) => repeatStep(state, STEP.kind)],
  ['the step altered', retaining, (state) => Object.assign(stepOf(state, STEP.kind), { territory: 'arrakeen' })],
  ['the debt deleted', retaining, ({ slices }) => Object.assign(slices.caladan, { victory: null })],
  ['the choice deleted', firstVictory, ({ pauses }) => pauses.pop()],
  ['the choice repeated', firstVictory, ({ pauses }) => pauses.push({ ...pauses.at(-1), serial: 999 })],
  ['the choice moved', firstVictory, ({ pauses }) => Object.assign(pauses.at(-1).decision, { territory: 'carthag' })],
  [
    'the choice given to a rival',
    firstVictory,
    ({ pauses }) => Object.assign(pauses.at(-1), { asked: ['emperor'], open: { emperor: '1-emperor' } }),
  ],
  ['the record moved', firstVictory, ({ slices }) => Object.assign(slices.caladan.victory, { territory: 'carthag' })],
  ['the slice deleted', firstVictory, ({ slices }) => delete slices.caladan, /slice is missing/],
  ['the use deleted', reacting, ({ slices }) => Object.assign(slices.caladan, { victory: null })],
  ['the use altered', reacting, ({ slices }) => Object.assign(slices.caladan.victory, { stage: 'declined' })],
  ['the mark of use deleted', reacting, ({ marks }) => delete marks.battle[TAKEN]],
  ['the mark of use repeated', reacting, ({ marks }) => Object.assign(marks.battle, { [TAKEN]: 2 })],
  ['the used choice reopened', reacting, ({ pauses }) => Object.assign(pauses[0].open, { atreides: '1-atreides' })],
  ['the step restored after use', reacting, (state) => insertStep(state, STEP)],
  ['the reaction deleted', reacting, ({ pauses }) => pauses.pop(), /open decisions/],
  ['the reaction repeated', reacting, ({ pauses }) => pauses.push(pauses.at(-1)), /repeated/],
  ['the question restored after a decline', declined, (state) => insertStep(state, QUESTION)],
  ['the step restored after the battle', over, (state) => insertStep(state, STEP)],
];

testOnceOnly({
  title: "CAL-5 CAL-18 Caladan's reinforcement",
  before: firstVictory,
  seat: A,
  answer: { to: 'arrakeen:10' },
  expectOnce(after) {
    expect(['arrakeen', 'caladan', 'tanks'].map((place) => after.forces(A, place))).toEqual([8, 9, 3]);
    expect(after.waitingFor).toBe('tleilaxu.face-dance');
  },
  announced: /with 1 force from Caladan/,
  secrets: { always: [/may join your survivors/] },
  tamperings: ROWS.map(([what, at, alter, cause = DISAGREES]) => ({ what, at, alter, cause })),
});
