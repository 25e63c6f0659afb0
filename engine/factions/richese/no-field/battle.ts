import type { BattlePlan } from '../../../../shared/view.ts';
import { isToken, merged } from '../../../core/forces.ts';
import { tableWaits } from '../../../kernel/actions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import type { Redeal } from '../../../kernel/secrets.ts';
import { plansRevealed } from '../../../phases/battle/phase.ts';
import { amountField } from '../../../phases/battle/plan-form.ts';
import { plannerFor } from '../../../phases/battle/plan-rules.ts';
import { solve } from '../../../phases/battle/solver.ts';
import { battlefield, knowsPlan, type Side, sideDialing, sideWith, trueForces } from '../../../phases/battle/state.ts';
import { supposeSecrets } from '../../../phases/battle/what-if.ts';
import { dialGuard } from '../../atreides/dial-guard.ts';
import { RICHESE } from '../sheet.ts';
import { revealToken } from './reveal.ts';
import { forcesToCome, hasSeenToken, noField, tokenOnBoard, tokenRedealt, VALUES } from './state.ts';

function isInBattle(game: Game): boolean {
  const token = sideWith(game, RICHESE) && tokenOnBoard(game);
  return token !== undefined && battlefield(game).spaces.includes(token.place);
}

/** The side whose dial depends on the face-down token. */
function sideDialingToken(game: Game): Side | undefined {
  return isInBattle(game) ? sideDialing(game, RICHESE) : undefined;
}

/** Makes again the dial and support of a plan whose other elements the viewer has seen. */
function redial({ game, choose }: Redeal, side: Side, { leader, weapon, defense, extras }: BattlePlan): void {
  side.plan = null;
  const planner = plannerFor(game, side.faction);
  const seen = { leader, weapon, defense, extras };
  side.plan = choose((form) => {
    if (!solve(planner.space, planner.rules, seen)) return undefined;
    const dial = amountField(form, planner, seen, 'dial');
    if (dial === undefined) return undefined;
    const support = amountField(form, planner, { ...seen, dial }, 'support');
    return support === undefined ? undefined : { leader, weapon, defense, dial, support, extras };
  }).choice;
}

/** RIC-27 to RIC-30. */
export const tokenInBattle: Plugin = [
  trueForces.add((game, present) => {
    if (!present.some(isToken)) return present;
    return merged(
      present.flatMap((stack) =>
        isToken(stack) ? forcesToCome(game).map((reserve) => ({ ...reserve, place: stack.place })) : [stack],
      ),
    );
  }),
  plansRevealed.add((game) => {
    if (isInBattle(game)) revealToken(game, 'RIC-27');
  }, 11),
  supposeSecrets.add((game, { form, viewer }) => {
    if (!isInBattle(game)) return;
    if (viewer !== RICHESE && !hasSeenToken.isSet(game, viewer)) {
      const slice = noField(game);
      const allowed = VALUES.filter((value) => value !== slice.shown);
      const max = Math.max(...allowed);
      const range = { min: Math.min(...allowed), max, allowed, preset: max };
      slice.hidden = form.number({ name: 'no-field', label: 'Their No-Field', ...range }) ?? max;
    }
    revealToken(game, 'RIC-27');
  }),
  dialGuard.add((game, combatant) =>
    sideDialingToken(game)?.faction === combatant
      ? refuse('RIC-29', 'A face-down No-Field hides the dial.')
      : undefined,
  ),
  // An ally that leads a joint battle dials Richese's forces, and so must know how many there are.
  tableWaits.add((game) => {
    const lead = sideDialingToken(game)?.faction;
    if (!lead || lead === RICHESE || hasSeenToken.isSet(game, lead)) return;
    hasSeenToken.add(game, lead);
    game.reveal([RICHESE, lead], 'RIC-28', '{faction} is shown that the No-Field is the {count}.', {
      faction: lead,
      count: noField(game).hidden ?? 0,
    });
  }),
  tokenRedealt.add((game, deal) => {
    const side = sideDialingToken(game);
    if (side?.plan && knowsPlan(game, deal.viewer, side)) redial(deal, side, side.plan);
  }),
];
