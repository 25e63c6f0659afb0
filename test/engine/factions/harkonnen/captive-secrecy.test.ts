import { expect, test } from 'vitest';
import { plan, scenario } from '../../scenario.ts';

/** Harkonnen beat the Guild, and take one of its leaders. */
function captured(seed: string) {
  const game = scenario({
    rules: 'advanced',
    seed,
    factions: ['harkonnen', 'guild', 'emperor'],
    phase: 'battle',
    forces: { harkonnen: { 'carthag:11': 4 }, guild: { 'carthag:11': 1 } },
    dead: ['esmar-tuek', 'soo-soo-sook'],
    hands: { guild: ['tleilaxu-ghola'] },
  });
  game.answer('harkonnen', plan('feyd-rautha', 0)).answer('guild', plan('guild-rep', 0)).pass().answer('harkonnen');
  const captive = game.view('harkonnen').seat?.notes.find(({ topic }) => topic === 'captive-drawn')?.facts.leader;
  return { game, captive };
}

function captureOf(leader: string) {
  const found = Array.from({ length: 20 }, (_, seed) => captured(String(seed))).find(
    ({ captive }) => captive === leader,
  );
  if (!found) throw new Error(`No seed captures ${leader}.`);
  return found.game;
}

test.each(['keep', 'execute'])('HAR-10 SEC-1 only the two factions can tell whom Harkonnen chose to %s', (fate) => {
  const [a, b] = ['staban-tuek', 'master-bewt'].map((leader) => captureOf(leader).answer('harkonnen', { fate }));
  for (const viewer of [null, 'emperor'] as const)
    expect([a?.view(viewer), a?.story(viewer)]).toEqual([b?.view(viewer), b?.story(viewer)]);
  for (const viewer of ['guild', 'harkonnen'] as const)
    expect(a?.story(viewer)).toContain('The captive is Staban Tuek.');
  expect(a?.view('guild').seat?.leaders.find(({ id }) => id === 'staban-tuek')).toMatchObject(
    fate === 'keep' ? { alive: true, holder: 'harkonnen' } : { alive: false, deaths: 2 },
  );
});

test('HAR-10 reviving an executed leader shows which it was', () => {
  const game = captureOf('staban-tuek').answer('harkonnen', { fate: 'execute' });
  game.play('guild', 'tleilaxu-ghola', { revive: 'staban-tuek' });
  expect(game.story()).toContain('Spacing Guild revives Staban Tuek.');
  expect(game.view().factions[1]?.leaders[0]).toMatchObject({ id: 'staban-tuek', alive: true, deaths: 2 });
});
