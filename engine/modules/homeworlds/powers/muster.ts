import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, type PlaceId, RESERVES, type Stack, troopsOf } from '../../../../shared/forces.ts';
import { troopsName } from '../../../../shared/names.ts';
import { WORLDS, type WorldId } from '../../../../shared/worlds.ts';
import { deploymentRefusal } from '../../../core/arrivals.ts';
import { forcesAt } from '../../../core/forces.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import { firstOf } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { refuse } from '../../../kernel/hooks.ts';
import { defineStep, type StepKind } from '../../../kernel/steps.ts';
import { isHigh } from '../population.ts';

export interface Muster {
  world: WorldId;
  rule: string;
  /** Where the forces might go, before storm and occupancy are judged. */
  places(game: Game): readonly PlaceId[];
  send(game: Game, faction: FactionId, group: Stack[], place: PlaceId): void;
}

interface Revived {
  revived: readonly Stack[];
}

/** The step that lets a high world send on the forces just revived to it, all or none, to one place (HOM-58). */
export function defineMuster({ world, rule, places, send }: Muster): StepKind<Revived> {
  const faction = WORLDS[world].native;

  function groupOf(game: Game, { revived }: Revived): Stack[] {
    const reserves = forcesAt(game, RESERVES, faction);
    return revived.flatMap(({ kind, count }) =>
      firstOf(
        reserves.filter((stack) => stack.kind === kind),
        count,
      ),
    );
  }

  function canSend(game: Game, data: Revived): boolean {
    return countOf(groupOf(game, data)) > 0 && places(game).some((id) => !deploymentRefusal(game, faction, id));
  }

  const choose = defineDecision<PlaceId | null, Revived>(`${world}.muster`, {
    rule,
    title: (_game, { revived }) => `Send on the ${troopsName(troopsOf(revived))} just revived`,
    form(form, game, _seat, data) {
      if (form.passes('Leave them at home')) return null;
      if (!canSend(game, data)) return form.onlyPass(refuse('HOM-58', 'They can no longer be sent.'));
      form.confirm('Send');
      form.note('They all go to one place, free. It is neither your shipment nor your move.');
      return form.place('space', {
        name: 'to',
        label: 'Send them to',
        items: places(game),
        refuse: (id) => deploymentRefusal(game, faction, id),
      });
    },
    resolve(game, _seat, place, data) {
      if (!place) return;
      const group = groupOf(game, data);
      game.log(rule, '{faction} sends the revived {forces} straight to {place}.', {
        faction,
        forces: troopsOf(group),
        place,
      });
      send(game, faction, group, place);
    },
  });

  return defineStep<Revived>(`${world}.offer-muster`, (game, { revived }) => {
    if (isHigh(game, world) && canSend(game, { revived })) game.next(choose.ask(faction, { revived }));
  });
}
