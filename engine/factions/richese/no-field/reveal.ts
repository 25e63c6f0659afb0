import { troopsOf } from '../../../../shared/forces.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { placeName, troopsName } from '../../../../shared/names.ts';
import { isEarlierInTurn } from '../../../../shared/phases.ts';
import { forcesIn, revealTokens, tokenTurnsUp } from '../../../core/forces.ts';
import { defineDecision, pauseFor } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import { Game } from '../../../kernel/game.ts';
import { EARLY, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { offer } from '../../../kernel/offers.ts';
import { shipmentRules } from '../../../phases/shipment/options.ts';
import { SHIP } from '../../../phases/shipment/ship.ts';
import { shipping } from '../../../phases/shipment/state.ts';
import { phaseEnds } from '../../../phases/turn.ts';
import { RICHESE } from '../sheet.ts';
import { forcesToCome, noField, tokenOnBoard } from './state.ts';

/** The storm, a sandworm and Family Atomics. */
const DISASTERS = ['STO-6', 'BLO-3', 'TRE-8'];

/** The No-Field rule that covers a reveal which this rule, or none, calls for. */
function ruleFor(cause = ''): string {
  if (cause.startsWith('RIC-')) return cause;
  return DISASTERS.includes(cause) ? 'RIC-26' : 'RIC-34';
}

export function revealToken(game: Game, rule: string): void {
  const token = tokenOnBoard(game);
  if (token) revealTokens(game, [token], rule);
}

function describeReveal(form: Form, game: Game): void {
  const place = placeName(tokenOnBoard(game)?.place ?? '');
  form.confirm('Reveal');
  form.note(`The ${noField(game).hidden} token brings ${troopsName(troopsOf(forcesToCome(game)))} to ${place}.`);
}

/** Whether the reveal would take away what a promised shipment needs (TRE-17). */
function breaksPromise(game: Game): boolean {
  const binding = (table: Game): number => shipmentRules.ask(table, [], RICHESE).length;
  const before = binding(game);
  if (before === 0) return false;
  const trial = new Game(structuredClone(game.state), game.ruleset);
  revealToken(trial, 'RIC-25');
  return binding(trial) < before;
}

function revealRefusal(game: Game): Refusal | undefined {
  // A declared shipment names its forces, so they must stay as they are until it lands.
  if (shipping(game).declared?.faction === RICHESE) return refuse('RIC-25', 'Not until your shipment has landed.');
  const breaks = pauseFor(game, SHIP)?.open[RICHESE] && breaksPromise(game);
  return breaks ? refuse('TRE-17', 'You could no longer ship as you promised.') : undefined;
}

const lastChance = defineDecision<boolean>('no-field.last-chance', {
  rule: 'RIC-25',
  title: 'Reveal the No-Field before the Battle phase',
  form(form, game) {
    describeReveal(form, game);
    return !form.passes('Keep it face down');
  },
  resolve(game, _seat, reveals) {
    if (reveals) revealToken(game, 'RIC-25');
  },
});

/** Whether the rest of the turn can depend on the token being face down: it lies with spice or another faction. */
function isAtStake(game: Game): boolean {
  const token = tokenOnBoard(game);
  if (!token) return false;
  const { territory } = game.board.space(token.place);
  return token.place in game.state.spice || forcesIn(game, territory).some(({ faction }) => faction !== RICHESE);
}

/** RIC-24 to RIC-26, and RIC-34. */
export const revealing: Plugin = [
  tokenTurnsUp.add((game, { faction, place }, cause) => {
    const slice = noField(game);
    const forces = forcesToCome(game);
    game.reveal(null, ruleFor(cause), 'The No-Field of {faction} in {place} is the {count}, and brings {forces}.', {
      faction,
      place,
      count: slice.hidden ?? 0,
      forces: troopsOf(forces),
    });
    slice.shown = slice.hidden;
    slice.hidden = null;
    return forces;
  }),
  offer({
    kind: 'no-field.reveal',
    rule: 'RIC-25',
    title: 'Reveal your No-Field',
    available: (game, seat) =>
      seat === RICHESE &&
      noField(game).hidden !== null &&
      isEarlierInTurn(game.state.phase, 'battle') &&
      !pauseFor(game, lastChance),
    barred: revealRefusal,
    form(form, game) {
      describeReveal(form, game);
      return null;
    },
    resolve: (game) => revealToken(game, 'RIC-25'),
  }),
  // Play need not pause between the last move and the Battle phase.
  phaseEnds.add((game, phase) => {
    if (phase === 'shipment' && isAtStake(game)) game.next(lastChance.ask(RICHESE));
  }, EARLY),
];
