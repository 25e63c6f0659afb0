import type { FactionId } from '../../../../../shared/factions.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { leadersOf } from '../../../../../shared/leaders.ts';
import type { SkillId } from '../../../../../shared/skills.ts';
import { from, type Position, scenario, type Table } from '../../../scenario.ts';

export const A = 'atreides';
export const E = 'emperor';
export const F = 'fremen';
export const G = 'guild';
export const H = 'harkonnen';

/** A position in which one faction's first leader has a skill. */
export function skilled(holder: FactionId, skill: SkillId, position: Position): Table {
  const [leader = ''] = leadersOf(holder);
  return scenario({
    ...position,
    modules: ['leader-skills', ...(position.modules ?? [])],
    skills: { [leader]: skill },
  });
}

export function shipment(to: string, count: number, more: Answer = {}): Answer {
  return { to, forces: from('reserves', count), ...more };
}

export function waiting(table: Table, faction: FactionId): number | undefined {
  return table.state.factions.find(({ id }) => id === faction)?.bribes;
}

export function bribe(table: Table, payer: FactionId, payee: FactionId, amount: number): Table {
  table.play(payer, 'deal.propose', { with: [payee], terms: 'Peace.', bribe: `to-${payee}`, amount });
  return table.play(payee, 'deal.answer', { reply: 'accept' });
}
