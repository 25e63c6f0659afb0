import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LESSONS, lessonNow, newLessons } from '../../client/guide/lessons.ts';
import { view } from '../../engine/index.ts';
import { atBattlePlans, atStart, positionWhere } from '../server/games.ts';

function seen(fits) {
  const { state } = positionWhere(fits);
  return view(state, view(state, null).waiting.factions[0]);
}

test('every lesson links to a rule that is written down', () => {
  const rules = readdirSync('docs/rules').map((page) => readFileSync(`docs/rules/${page}`, 'utf8'));
  expect(LESSONS.filter(({ rule }) => !rules.some((page) => page.includes(`**${rule}**`)))).toEqual([]);
});

test('phases that flew past are queued in the order of play', () => {
  expect(newLessons([], seen(atStart), [])).toEqual(['goal', 'traitors']);
  const bidding = seen(({ phase }) => phase === 'bidding');
  expect(newLessons(['goal', 'traitors'], bidding, [])).toEqual(['storm', 'spice-blow', 'charity', 'bidding']);
});

test('a Nexus, a battle plan and a traitor call each have their lesson when they come up', () => {
  const asking = (kind) => seen(({ waiting }) => waiting.kind === kind);
  const views = [asking('nexus.done'), seen(atBattlePlans), asking('battle.traitor')];
  expect(views.map((each) => lessonNow(each).id)).toEqual(['nexus', 'plan', 'treason']);
});

test('a Nexus that was missed is found in the log', () => {
  const { state, log } = positionWhere(
    ({ phase }, _, lines) => phase === 'bidding' && lines.some(({ template }) => template === 'A Nexus occurs.'),
  );
  expect(newLessons([], view(state, null), log)).toContain('nexus');
  expect(newLessons([], view(state, null), [])).not.toContain('nexus');
});
