import { RESERVES, type Stack } from '../../../../shared/forces.ts';
import { forcesAt, isToken } from '../../../core/forces.ts';
import { firstOf } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin, Trigger, USUAL } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { type Redeal, Secret } from '../../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../../kernel/slices.ts';
import type { Slices } from '../../../kernel/state.ts';
import { shipping } from '../../../phases/shipment/state.ts';
import { RICHESE } from '../sheet.ts';

export const VALUES: readonly number[] = [0, 3, 5];

declare module '../../../kernel/state.ts' {
  interface Slices {
    /** Tokens, by their values. */
    noField: {
      /** The one that was revealed last. */
      shown: number | null;
      /** The one that lies face down on the board. */
      hidden: number | null;
      /** The one in Richese's declared shipment. */
      declared: number | null;
      /** A second one in that shipment, which is revealed as it lands. */
      twin?: number;
      /** The one that the ally may ship with. */
      offered: number | null;
    };
  }
}

/** Marks a faction that has been shown the face-down token, so as to dial its forces. */
export const hasSeenToken = new Mark('no-field-seen', 'battle');
/** Set while the token shown last came together with the face-down one. */
export const twinFaceUp = new Mark('no-field-twin', 'game');
/** Fires in a redeal, once the face-down token has its new value. */
export const tokenRedealt = new Trigger<Redeal>();

function dealTokens(deal: Redeal): void {
  const { game, viewer, chance } = deal;
  if (viewer === RICHESE) return;
  const slice = noField(game);
  const knowsOffer = viewer !== null && viewer === game.allyOf(RICHESE);
  if (slice.hidden !== null && !(viewer && hasSeenToken.isSet(game, viewer))) {
    const ruledOut = [slice.shown, knowsOffer ? slice.offered : null];
    slice.hidden = chance.pick(VALUES.filter((value) => !ruledOut.includes(value)));
    tokenRedealt.fire(game, deal);
  }
  if (slice.declared !== null) slice.declared = chance.pick(usableTokens(game));
  if (slice.twin !== undefined)
    slice.twin = chance.pick(usableTokens(game).filter((value) => value !== slice.declared));
  if (slice.offered !== null && !knowsOffer) slice.offered = chance.pick(usableTokens(game));
}

const secret = new Secret('no-field', dealTokens, USUAL, (game) => {
  const { hidden, declared, offered } = noField(game);
  return (hidden ?? declared ?? offered) !== null;
});

export const noField: Slice<Slices['noField']> = defineSlice(
  'noField',
  () => ({ shown: null, hidden: null, declared: null, offered: null }),
  { shown: 'public', hidden: secret, declared: secret, twin: secret, offered: secret },
);

/** Any but the one that was shipped last (RIC-22). */
export function usableTokens(game: Game): number[] {
  const { hidden, shown } = noField(game);
  return VALUES.filter((value) => value !== (hidden ?? shown));
}

export function tokenOnBoard(game: Game): Stack | undefined {
  return game.state.forces.find(isToken);
}

/** The reserves that the face-down token would bring now (RIC-24). */
export function forcesToCome(game: Game): Stack[] {
  return firstOf(forcesAt(game, RESERVES, RICHESE), noField(game).hidden ?? 0);
}

/** Whether these forces include a token that has yet to land. */
export function bringsToken(group: readonly Stack[]): boolean {
  return group.some((stack) => isToken(stack) && stack.place === RESERVES);
}

function tokenFaults(game: Game): string[] {
  const { shown, hidden, declared, twin, offered } = noField(game);
  const tokens = game.state.forces.filter(isToken);
  const shipment = shipping(game).declared;
  const shipper = shipment && bringsToken(shipment.group) ? shipment.faction : null;
  const usable = usableTokens(game);
  const isSound =
    tokens.length === Number(hidden !== null) &&
    tokens.every(({ faction, place, count }) => faction === RICHESE && count === 1 && game.board.findSpace(place)) &&
    [shown, hidden].every((value) => value === null || VALUES.includes(value)) &&
    (hidden === null || hidden !== shown) &&
    [declared, offered].every((value) => value === null || usable.includes(value)) &&
    (twin === undefined || (declared !== null && twin !== declared && usable.includes(twin))) &&
    (declared !== null) === (shipper === RICHESE) &&
    (offered === null ? shipper === null || shipper === RICHESE : game.allyOf(RICHESE) !== null);
  return isSound ? [] : ['The No-Field tokens do not agree with the board.'];
}

export const tokenState: Plugin = [noField.handler, invariants.add(tokenFaults)];
