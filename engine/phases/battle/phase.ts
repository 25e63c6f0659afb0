import type { FactionId } from '../../../shared/factions.ts';
import type { Facts } from '../../../shared/log.ts';
import { nameOf } from '../../../shared/names.ts';
import { extraText } from '../../../shared/plan-extras.ts';
import type { BattlePlan } from '../../../shared/view.ts';
import { type OrderedStep, orderedSteps } from '../../core/turn-order.ts';
import { defineDecision, dismiss, pauseFor } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse, Survey, Trigger } from '../../kernel/hooks.ts';
import { clearMarks } from '../../kernel/marks.ts';
import { offerGuard } from '../../kernel/offers.ts';
import { type PowerUse, powerAnnounced } from '../../kernel/powers.ts';
import type { Step } from '../../kernel/state.ts';
import { Point, plainStep, unmatched } from '../../kernel/steps.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { storm } from '../storm.ts';
import { winnerLosses } from './casualties.ts';
import { winnerDiscards } from './discards.ts';
import { battlesDue, type DueBattle } from './due.ts';
import { choosers, hasChosen, mayShift, shift } from './order.ts';
import { sealPlan } from './plan-form.ts';
import { cardsFor, meansOf, planExtras } from './plan-rules.ts';
import { announceResult, loserDiscards, loserLosses, settleLeadersAndSpice } from './settle.ts';
import { battles, cardsIn, currentBattle, newBattle, planOf, rankSides, sidesOf } from './state.ts';
import { askTraitors } from './traitors.ts';

/** Steps 2 to 7 of BAT-24. Handlers are ordered by those numbers. */
export const beforePlans = new Point('battle.before-plans');
/** Powers that shape a plan. They share the window of BAT-24, steps 8 and 9. */
export const planPowers = new Survey<PowerUse>();
/** Steps 11 to 13 of BAT-24. */
export const plansRevealed = new Point('battle.plans-revealed');
/** Traitor calls are settled, and nothing has been lost. */
export const callsSettled = new Point('battle.calls-settled');
/** The result is known, and nothing has been paid. */
export const resultKnown = new Point('battle.result-known');
/** Leaders are dead or spared, and the loser's forces are gone. What the battle itself pays goes from 60 on. */
export const resultSettled = new Point('battle.result-settled');
/** The winner has taken its losses, and not yet discarded. */
export const casualtiesTaken = new Point('battle.casualties-taken');
/** Step 13 of BAT-5. Handlers declare their places in it: spoils at 9, captives at 10, undoing the win at 13. */
export const afterBattle = new Point('battle.after');
export const battleEnds = new Trigger();

export const plansDue = defineMoment('plans', { title: () => 'Battle plans are about to be made' });

export function describePlan(game: Game, faction: FactionId, plan: BattlePlan, showsDial = true): string {
  const { leader, weapon, defense, dial, support, extras } = plan;
  return [
    leader ? nameOf(leader) : 'no leader',
    ...planExtras.gather(game, faction).flatMap((extra) => {
      const value = extras[extra.name];
      return value ? [extraText(extra, value)] : [];
    }),
    showsDial ? `dial ${dial}${support > 0 ? ` with ${support} spice` : ''}` : 'a hidden dial',
    weapon ? nameOf(weapon) : 'no weapon',
    defense ? nameOf(defense) : 'no defense',
  ].join(', ');
}

const declareNoLeader = plainStep('battle.no-leader', (game) => {
  for (const { faction } of sidesOf(game)) {
    const { leaders, hand } = meansOf(game, faction);
    if (leaders.length + cardsFor(game, hand, 'leader').length === 0) {
      game.reveal(null, 'BAT-8', '{faction} has no leader to play.', { faction });
    }
  }
});

const lastChances = plainStep('battle.last-chances', (game) =>
  game.next(windowFor(...planPowers.gather(game).map((use) => powerAnnounced(use)), plansDue())),
);

const askPlans = plainStep('battle.plans', (game) =>
  game.next(
    sealPlan.ask(
      sidesOf(game)
        .filter(({ plan }) => !plan)
        .map(({ faction }) => faction),
    ),
  ),
);

const reveal = plainStep('battle.reveal', (game) => {
  currentBattle(game).stage = 'revealed';
  storm(game).dialers = sidesOf(game).map(({ faction }) => faction);
  for (const side of sidesOf(game)) {
    const { faction } = side;
    const plan = planOf(side);
    const facts: Facts = { faction, text: describePlan(game, faction, plan), cards: cardsIn(plan), amount: plan.dial };
    if (plan.leader) facts.leader = plan.leader;
    game.reveal(null, 'BAT-6', '{faction} reveals: {text}.', facts);
  }
});

const endBattle = plainStep('battle.end', (game) => {
  battleEnds.fire(game);
  const slice = battles(game);
  slice.last = slice.current;
  slice.current = null;
  clearMarks(game, 'battle');
  game.next(battlePhase);
});

/** BAT-5. */
const BATTLE_STEPS: readonly Step[] = [
  beforePlans.step,
  lastChances,
  askPlans,
  reveal,
  plansRevealed.step,
  askTraitors,
  callsSettled.step,
  announceResult,
  resultKnown.step,
  settleLeadersAndSpice,
  loserLosses,
  resultSettled.step,
  loserDiscards,
  winnerLosses,
  casualtiesTaken.step,
  winnerDiscards,
  afterBattle.step,
  endBattle,
];

function beginBattle(game: Game, faction: FactionId, { territory, opponent }: DueBattle): void {
  battles(game).current = newBattle(territory, faction, opponent);
  rankSides(game);
  hasChosen.add(game, faction);
  game.log('BAT-2', '{faction} attacks {other} in {place}.', { faction, other: opponent, place: territory });
  game.next(...BATTLE_STEPS);
}

const chooseBattle = defineDecision<DueBattle>('battle.choose', {
  rule: 'BAT-2',
  title: 'Choose the next battle',
  form(form, game, seat) {
    form.confirm('Fight');
    const due = battlesDue(game, seat);
    const items = [...new Set(due.map((battle) => battle.territory))];
    const territory = form.place('territory', { name: 'territory', label: 'Territory', items });
    if (!territory) return undefined;
    const opponents = due.filter((battle) => battle.territory === territory).map((battle) => battle.opponent);
    const opponent = form.one({ name: 'opponent', label: 'Opponent', items: opponents });
    return opponent && { territory, opponent };
  },
  resolve: beginBattle,
});

export const battlePhase: Step = plainStep('battle.next', (game) => {
  const [faction] = choosers(game);
  if (!faction) {
    for (const leader of game.state.leaders) leader.foughtIn = null;
    return;
  }
  const [first, second] = battlesDue(game, faction);
  if (first && !second) beginBattle(game, faction, first);
  else game.next(chooseBattle.ask(faction));
});

function choiceOfBattles(game: Game): OrderedStep {
  return {
    id: 'battles',
    name: 'the choice of battles',
    allows: (faction, end) => mayShift(game, faction, end),
    move(faction, end) {
      shift(game, faction, end);
      const asked = pauseFor(game, chooseBattle)?.asked[0];
      if (!asked || asked === choosers(game)[0]) return;
      dismiss(game, chooseBattle);
      game.next(battlePhase);
    },
  };
}

export const battleRules: Plugin = [
  battles.handler,
  topics.add({ topic: 'plans', title: 'Battle plans are about to be made', faction: null }),
  beforePlans.add((game) => game.next(declareNoLeader), 4),
  orderedSteps.add((game) => (game.state.phase === 'battle' ? [choiceOfBattles(game)] : undefined)),
  offerGuard.add((game, { offer }) => {
    const stage = battles(game).current?.stage;
    const barred = offer.anyTime && (stage === 'revealed' || stage === 'paid');
    return barred ? refuse('TRE-14', "Not between the reveal and the end of the battle's losses.") : undefined;
  }),
  invariants.add((game) => unmatched(game, battles(game).current !== null, endBattle)),
];
