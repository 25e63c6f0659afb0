import { expect, test } from 'vitest';
import { withoutHalt } from '../browser/position.ts';
import { plan, scenario } from '../engine/scenario.ts';
import { plant } from './games.ts';
import { useServer } from './harness.ts';

const site = useServer();

function planning() {
  const forces = { emperor: { 'carthag:11': 5 }, guild: { 'carthag:11': 4 } };
  return plant(site, withoutHalt(scenario({ factions: ['emperor', 'guild', 'fremen'], phase: 'battle', forces })));
}

test('a what-if answers a side that is planning, and nobody else, and stores nothing', async () => {
  const table = await planning();
  const [emperor, fremen, watcher] = await Promise.all(['emperor', 'fremen', null].map(table.join));
  const version = await table.version();
  const question = { plan: plan('bashar', 5), guess: { leader: 'guild-rep', dial: 4 } };
  expect((await emperor.must('what-if', question)).battle).toMatchObject({
    aggressor: { total: 7 },
    defender: { total: 5 },
    outcome: { winner: 'emperor' },
  });
  expect(await fremen.refusal('what-if', question)).toMatchObject({ code: 'refused', rule: 'BAT-6' });
  expect(await watcher.refusal('what-if', question)).toMatchObject({ code: 'forbidden' });
  expect(await emperor.refusal('what-if', { plan: 3 })).toMatchObject({ code: 'malformed' });
  expect(await table.version()).toBe(version);
});

test('a what-if spends the budget for quotes', async () => {
  await site.restart({ LIMIT_QUOTES_PER_SECOND: '1', LIMIT_QUOTE_BURST: '2' });
  const emperor = await (await planning()).join('emperor');
  const replies = await Promise.all(Array.from({ length: 20 }, () => emperor.send('what-if', { plan: {} })));
  expect([replies[0].ok, replies.at(-1).error.message]).toEqual([true, expect.stringContaining('1 quote a second')]);
});
