import { expect, test } from 'vitest';
import { CLASSIC_FACTIONS } from '../../shared/factions.ts';
import { MODULE_IDS } from '../../shared/modules.ts';
import { PRESETS } from '../../shared/presets.ts';
import { useServer } from './harness.ts';

const site = useServer();
const FORBIDDEN = { code: 'refused', rule: 'STR-1', message: 'Stronghold Cards need the Advanced rules.' };

test('STR-1 a Basic table refuses Stronghold Cards with the reason, and takes every other module', async () => {
  expect((await site.call('/api/games', { modules: ['stronghold-cards'] })).body.error).toEqual(FORBIDDEN);
  const host = await site.sit(await site.create({ rules: 'advanced', modules: MODULE_IDS }), 'Paul');
  expect(await host.refusal('configure', { rules: 'basic' })).toEqual(FORBIDDEN);
  expect(host.now.table.rules).toBe('advanced');
  await host.must('configure', { rules: 'basic', modules: MODULE_IDS.filter((id) => id !== 'stronghold-cards') });
  expect(host.now.table.modules).toHaveLength(MODULE_IDS.length - 1);
});

test.each(PRESETS)('the preset "$name" starts a game on its terms, which are then fixed', async ({ terms }) => {
  const host = await site.sit(await site.create({ bots: 5, botDelayMs: 2000 }), 'Paul');
  await host.must('configure', terms);
  await host.must('start');
  expect(host.now.view).toMatchObject({ rules: terms.rules, modules: terms.modules });
  const factionPool = terms.factionPool === 'all' ? 'classic' : 'all';
  expect((await host.refusal('configure', { factionPool })).message).toMatch(/has started/);
});

test('open seats draw from the classic six, or from all twelve if the host says so', async () => {
  async function drawn(factionPool) {
    const code = await site.create({ bots: 6, botDelayMs: 2000, start: true, factionPool });
    return (await site.call(`/api/games/${code}`)).body.seats.map(({ faction }) => faction);
  }
  expect((await drawn(undefined)).toSorted()).toEqual([...CLASSIC_FACTIONS]);
  const seen = new Set([
    ...(await drawn('all')),
    ...(await drawn('all')),
    ...(await drawn('all')),
    ...(await drawn('all')),
  ]);
  expect(seen.size).toBeGreaterThan(6);
});
