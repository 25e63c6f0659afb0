import { CARDS, type CardId, isCardId } from '../../shared/cards.ts';
import { nameOf } from '../../shared/names.ts';
import { extraValue } from '../../shared/plan-extras.ts';
import type { BattlePlan, BattleView, SeatView, SideView } from '../../shared/view.ts';
import { cardBack, cardFace } from '../art/index.ts';
import { sumText } from '../battle/sum.ts';
import { causeOfDeath, reasonFor } from '../battle/verdict.ts';
import { shownWheel } from '../battle/wheel.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { factionTag, ruleTag, unseen } from '../parts.ts';

function extraName(name: string): string {
  return name.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** The terms that the engine added up. */
export function arithmetic({ sum }: SideView): string | null {
  return sum.length > 0 ? `${sumText(sum)} =` : null;
}

function status(side: SideView): string {
  if (side.callsTraitor) return 'calls a traitor';
  if (side.plan) return '';
  return side.sealed ? 'plan sealed' : 'planning…';
}

function slot(name: string, card: CardId | null): Piece {
  if (!card) return h('span.empty-slot', { key: name }, `No ${name}`);
  const props = { key: name, type: 'button', 'data-inspect': `card:${card}`, title: CARDS[card].text };
  return h('button.played', props, unseen(`As ${name}: `), cardFace(card));
}

function faceDown(): Child {
  return [
    h('div.plan-wheel', {}, shownWheel({ leader: undefined, dial: undefined })),
    h('div.plan-cards', {}, cardBack(), cardBack()),
  ];
}

function faceUp(plan: BattlePlan, side: SideView, battle: BattleView): Child {
  const { leader, dial, support, extras } = plan;
  const death = causeOfDeath(battle, side);
  const additions = [
    ...(support > 0 ? [`${support} spice support`] : []),
    ...Object.entries(extras).map(([name, value]) => `${extraName(name)}: ${extraValue(name, value).toLowerCase()}`),
  ];
  const inspect = leader && `${isCardId(leader) ? 'card' : 'leader'}:${leader}`;
  return [
    h(
      'div.plan-wheel',
      {},
      shownWheel({ leader, dial, killed: side.leaderKilled }),
      h(
        'p',
        {},
        leader && inspect
          ? h('button.plan-leader', { type: 'button', 'data-inspect': inspect }, nameOf(leader))
          : 'No leader',
        death && h('small.killed', {}, death.text, ' ', ruleTag(death.rule)),
        additions.map((text) => h('small', {}, text)),
      ),
    ),
    h('div.plan-cards', {}, slot('weapon', plan.weapon), slot('defense', plan.defense)),
    side.total !== null && h('p.plan-sum', {}, h('small', {}, arithmetic(side)), ' ', h('b.total', {}, side.total)),
  ];
}

function verdict(battle: BattleView, isSupposed: boolean): Child {
  if (!battle.outcome) return null;
  const { winner, bounty } = battle.outcome;
  const won = winner && [isSupposed ? 'Would be won by ' : 'Won by ', factionTag(winner)];
  return h(
    'div.battle-verdict',
    { role: isSupposed ? 'status' : undefined },
    h('p', {}, h('b', {}, won || (isSupposed ? 'Both sides would lose' : 'Both sides lose'))),
    h('p', {}, reasonFor(battle), ' ', ruleTag(battle.rule)),
    bounty > 0 && h('p', {}, `The winner gains ${bounty} spice for leaders killed. `, ruleTag('BAT-18')),
  );
}

/** Both plans side by side. `seat` lends its own plan while that is still sealed. */
export function battleTable(battle: BattleView, seat: SeatView | null, isSupposed = false): Child {
  const sides = [battle.aggressor, battle.defender];
  const plans = sides.map((side) => side.plan ?? (side.faction === seat?.faction ? seat.plan : null));
  const columns = sides.map((side, index) => {
    const plan = plans[index];
    const role = index === 0 ? 'aggressor' : 'defender';
    return h(
      'div.plan',
      { role: 'group', 'aria-label': nameOf(side.faction), 'data-won': battle.outcome?.winner === side.faction },
      h(
        'p.plan-side',
        { 'data-sealed': side.sealed && !side.plan },
        factionTag(side.faction),
        side.partner && [' with ', factionTag(side.partner)],
        ' ',
        h('small', {}, [role, status(side)].filter(Boolean).join(', ')),
      ),
      plan ? faceUp(plan, side, battle) : plans.some(Boolean) && faceDown(),
    );
  });
  return [verdict(battle, isSupposed), h('div.plans', {}, columns)];
}
