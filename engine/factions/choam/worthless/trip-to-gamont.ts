import type { FactionId } from '../../../../shared/factions.ts';
import { FORCE_KINDS, RESERVES, type Stack, troopsOf } from '../../../../shared/forces.ts';
import { nameOf, placeName } from '../../../../shared/names.ts';
import { forcesAt, forcesOnBoard, isToken, revealTokens, transferForces } from '../../../core/forces.ts';
import { type Form, firstOf } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { isMentatOpen, mentatActors } from '../../../phases/mentat.ts';
import { CHOAM } from '../sheet.ts';
import { type Target, WorthlessEffect } from './effect.ts';

const effect = new WorthlessEffect('trip-to-gamont', 'CHO-23');

const sendHome = defineStep<{ force: Omit<Stack, 'count'> }>('choam.trip-to-gamont', (game, { force }) => {
  const { faction, place } = force;
  const picked = forcesAt(game, place, faction).filter(({ kind }) => kind === force.kind);
  if (isToken(force)) revealTokens(game, picked, 'RIC-31');
  const group = firstOf(isToken(force) ? forcesAt(game, place, faction) : picked, 1);
  if (group.length === 0) {
    game.log('CHO-23', '{faction} has no force in {place} to send back.', { faction, place });
    return;
  }
  const facts = { faction, place, forces: troopsOf(group) };
  game.log('CHO-23', '{faction} takes {forces} back from {place} to its reserves.', facts);
  transferForces(game, group, RESERVES);
});

function targets(game: Game): FactionId[] {
  return game.order.filter((faction) => faction !== CHOAM && forcesOnBoard(game, faction).length > 0);
}

function forceFields(form: Form, game: Game): Target | undefined {
  const faction = form.one({ name: 'faction', label: 'Faction', items: targets(game) });
  if (!faction) return undefined;
  const items = [...new Set(forcesOnBoard(game, faction).map((stack) => stack.place))];
  const place = form.place('space', { name: 'from', label: 'From', items });
  if (!place) return undefined;
  const kinds = forcesAt(game, place, faction).map((stack) => stack.kind);
  const kind =
    kinds.length > 1
      ? form.one({ name: 'kind', label: 'Which', items: kinds, text: (id) => FORCE_KINDS[id].one })
      : kinds[0];
  return (
    kind && {
      detail: `send back 1 ${FORCE_KINDS[kind].one} of ${nameOf(faction)} from ${placeName(place)}`,
      effect: sendHome({ force: { faction, place, kind } }),
    }
  );
}

/** CHO-23, CHO-24 and RIC-31, in step 5 of VIC-8. */
export const tripToGamont: Plugin = [
  effect.power.listedFor(CHOAM),
  mentatActors.add((game) => (effect.mightBeUsed(game) && targets(game).length > 0 ? [CHOAM] : undefined)),
  effect.offer({
    does: "send a rival's force back to its reserves",
    when: (game) => isMentatOpen(game) && targets(game).length > 0,
    target: forceFields,
  }),
];
