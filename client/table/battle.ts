import type { CardId } from '../../shared/cards.ts';
import { extraValue } from '../../shared/plan-extras.ts';
import type { BattlePlan, BattleView, SeatView, SideView } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { cardTag, factionTag, leaderTag } from '../parts.ts';

function extraName(name: string): string {
  return name.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** The terms that the engine added up. */
export function arithmetic({ sum }: SideView): string | null {
  return sum.length > 0
    ? `${sum
        .map(({ label, amount }) => `${amount} ${label}`)
        .join(' + ')
        .replaceAll('+ -', '− ')} =`
    : null;
}

function cardOrNone(card: CardId | null): Child {
  return card ? cardTag(card) : h('span.hint', {}, 'none');
}

function extraCell(name: string, value: number): Child {
  const text = extraValue(name, value).toLowerCase();
  return value > 0 ? text : h('span.hint', {}, text);
}

function leaderCell({ leader }: BattlePlan, { leaderKilled }: SideView): Child {
  if (!leader) return cardOrNone(null);
  return [h('span', { 'data-dead': leaderKilled }, leaderTag(leader)), leaderKilled && h('span.killed', {}, ' killed')];
}

function status(side: SideView): string {
  if (side.callsTraitor) return 'calls a traitor';
  if (side.plan) return '';
  return side.sealed ? 'plan sealed' : 'planning…';
}

function verdict({ outcome }: BattleView): Child {
  if (!outcome) return null;
  const { winner, explosion, bounty } = outcome;
  if (explosion) return h('p.verdict', {}, 'An explosion destroys everything here.');
  if (!winner) return h('p.verdict', {}, 'Both sides lose.');
  return h(
    'p.verdict',
    {},
    'Won by ',
    factionTag(winner),
    bounty > 0 && `, with ${bounty} spice for leaders killed`,
    '.',
  );
}

/** Both plans side by side. `seat` lends its own plan while that is still sealed. */
export function battleTable(battle: BattleView, seat: SeatView | null): Child {
  const sides = [battle.aggressor, battle.defender];
  const plans = sides.map((side) => side.plan ?? (side.faction === seat?.faction ? seat.plan : null));
  function row(label: string, cell: (plan: BattlePlan, side: SideView) => Child): Piece {
    const cells = sides.map((side, index) => h('td', {}, plans[index] ? cell(plans[index], side) : '?'));
    return h('tr', { key: label }, h('th', { scope: 'row' }, label), cells);
  }
  const heads = sides.map((side, index) =>
    h(
      'th',
      { scope: 'col', 'data-sealed': side.sealed && !side.plan },
      factionTag(side.faction),
      side.partner && h('small', {}, 'with ', factionTag(side.partner)),
      h('small', {}, [index === 0 ? 'aggressor' : 'defender', status(side)].filter(Boolean).join(', ')),
    ),
  );
  const extras = new Set(plans.flatMap((plan) => Object.keys(plan?.extras ?? {})));
  const rows = [
    row('Leader', leaderCell),
    row('Weapon', (plan) => cardOrNone(plan.weapon)),
    row('Defense', (plan) => cardOrNone(plan.defense)),
    row('Dial', (plan) => plan.dial),
    plans.some((plan) => plan?.support) && row('Support', (plan) => `${plan.support} spice`),
    [...extras].map((name) => row(extraName(name), (plan) => extraCell(name, plan.extras[name] ?? 0))),
    sides.some((side) => side.total !== null) &&
      row('Total', (_, side) => [h('span.hint', {}, arithmetic(side)), ' ', h('b.total', {}, side.total)]),
  ];
  return [
    h('table.plans', {}, h('thead', {}, h('tr', {}, h('td'), heads)), h('tbody', {}, plans.some(Boolean) && rows)),
    verdict(battle),
  ];
}
