import { expect, test } from 'vitest';
import { Draft } from '../../client/form/draft.ts';
import type { Form } from '../../engine/kernel/form.ts';
import type { AnswerValue } from '../../shared/forms.ts';
import { heldReferee } from './referee.ts';

async function draftOf(describe: (form: Form) => unknown) {
  const server = heldReferee(describe);
  const draft = new Draft('1-atreides', server.referee, () => {});
  void draft.refresh();
  await server.replyAll();
  function field(name: string) {
    const found = draft.quote?.fields.find((each) => each.name === name);
    if (!found) throw new Error(`The form shows no field "${name}".`);
    return found;
  }
  async function set(name: string, value: AnswerValue) {
    draft.set(field(name), value);
    await server.replyAll();
  }
  return { ...server, draft, field, set };
}

function stack(place: string, count: number) {
  return { faction: 'fremen', place, kind: 'ordinary', count } as const;
}

function bid(least: () => number) {
  return (form: Form) => {
    const amount = form.number({ name: 'bid', label: 'Bid', min: least(), max: 9, preset: least() });
    if (amount) form.cost(amount);
    return amount;
  };
}

test('an answer cannot be confirmed until its own cost is on show', async () => {
  const { draft, field, replyOnce, asked } = await draftOf(bid(() => 1));
  expect([draft.answer, draft.confirmable]).toEqual([{ bid: 1 }, true]);
  for (const amount of [2, 3, 4]) draft.set(field('bid'), amount);
  await replyOnce();
  expect([draft.shown(field('bid')), draft.quote?.cost, draft.confirmable]).toEqual([4, 1, false]);
  await replyOnce();
  expect([draft.quote?.cost, draft.confirmable]).toEqual([4, true]);
  expect(asked).toEqual([{}, { bid: 2 }, { bid: 4 }]);
});

test('a value that the game has overtaken is replaced, and the player is told', async () => {
  let least = 1;
  const { draft, set, replyAll } = await draftOf(bid(() => least));
  await set('bid', 3);
  least = 5;
  void draft.refresh();
  await replyAll();
  expect(draft.answer).toEqual({ bid: 5 });
  expect(draft.complaint).toEqual({ rule: 'TST-1', reason: 'Bid must be a whole number from 5 to 9.' });
});

test('a later field gives way to a change in an earlier one without a complaint', async () => {
  const { draft, set } = await draftOf((form) => {
    const from = form.place('space', { name: 'from', label: 'From', items: ['a', 'b'] });
    return from && form.forces({ name: 'forces', label: 'Forces', stacks: [stack(from, 4)], min: 1, preset: 4 });
  });
  await set('from', 'a');
  await set('from', 'b');
  expect(draft.answer).toEqual({ from: 'b', forces: { 'b/ordinary': 4 } });
  expect([draft.complaint, draft.confirmable]).toEqual([null, true]);
});

test('forces can be shifted between rows although the sum is wrong on the way', async () => {
  const stacks = [stack('a', 10), stack('b', 10)];
  const { draft, field, set } = await draftOf((form) =>
    form.forces({ name: 'forces', label: 'Forces', stacks, min: 10, max: 10, preset: 10 }),
  );
  await set('forces', { 'a/ordinary': 7 });
  expect([draft.counts(field('forces')), draft.confirmable]).toEqual([{ 'a/ordinary': 7 }, false]);
  await set('forces', { 'a/ordinary': 7, 'b/ordinary': 3 });
  expect([draft.answer, draft.confirmable]).toEqual([{ forces: { 'a/ordinary': 7, 'b/ordinary': 3 } }, true]);
});

test('the first of two ticks stays ticked', async () => {
  const { draft, field, set } = await draftOf((form) =>
    form.some({ name: 'cards', label: 'Cards', items: ['kulon', 'hajr', 'shield'] }, 2, 2),
  );
  await set('cards', ['hajr']);
  expect([draft.ticked(field('cards')), draft.complaint, draft.confirmable]).toEqual([['hajr'], null, false]);
});

test('typed text survives being blank and being out of sight', async () => {
  const { draft, field, set } = await draftOf((form) =>
    form.flag('ask', 'Ask') ? form.text({ name: 'question', label: 'Question' }, 50) : null,
  );
  await set('ask', ['yes']);
  await set('question', ' ');
  expect([draft.shown(field('question')), draft.confirmable]).toEqual([' ', false]);
  await set('question', ' Why?');
  await set('ask', []);
  expect(draft.answer).toEqual({ ask: [] });
  await set('ask', ['yes']);
  expect(draft.answer).toEqual({ ask: ['yes'], question: ' Why?' });
});

test('an answer is sent once, and a refusal opens the form again', async () => {
  const { draft, acts, replyOnce, replyAll } = await draftOf(bid(() => 1));
  void draft.send(draft.answer);
  void draft.send(draft.answer);
  expect([acts.length, draft.status, draft.confirmable]).toEqual([1, 'sending', false]);
  acts[0]?.reply({ reason: 'No.', rule: 'BID-4' });
  await replyOnce();
  await replyAll();
  expect([draft.status, draft.complaint]).toEqual(['open', { reason: 'No.', rule: 'BID-4' }]);
});

test('a half step that the field allows is an answer', async () => {
  const dial = { name: 'dial', label: 'Dial', min: 0, max: 1, allowed: [0, 0.5, 1] };
  const { draft, set } = await draftOf((form) => form.number(dial));
  await set('dial', 0.5);
  expect([draft.answer, draft.confirmable]).toEqual([{ dial: 0.5 }, true]);
});
