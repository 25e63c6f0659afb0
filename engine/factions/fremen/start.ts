import { countOf, FORCE_KINDS, RESERVES, type Stack, troopsOf } from '../../../shared/forces.ts';
import { forcesAt, transferForces } from '../../core/forces.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { EARLY, type Plugin } from '../../kernel/hooks.ts';
import { placingForces } from '../../phases/setup.ts';
import { FREMEN } from './sheet.ts';

const HOMES = ['sietch-tabr', 'false-wall-south', 'false-wall-west'];
const ON_BOARD = 10;

/** The rows of this form are where the forces go, not where they come from. */
const place = defineDecision<Stack[]>('fremen.start', {
  rule: 'FRE-1',
  title: 'Place the starting Fremen',
  form(form, game, seat) {
    form.confirm('Place');
    const spaces = HOMES.flatMap((id) => game.board.territory(id).spaces);
    const placed: Stack[] = [];
    // Any number of starred forces may start on the board, and ordinary ones make up the ten.
    for (const reserve of forcesAt(game, RESERVES, seat).toReversed()) {
      const { starred, many } = FORCE_KINDS[reserve.kind];
      const max = starred ? reserve.count : ON_BOARD - countOf(placed);
      const stacks = spaces.map((space) => ({ ...reserve, place: space, count: max }));
      const label = starred ? `Up to ${max} ${many}` : `Place ${max} ${many}`;
      const group = form.forces({ name: reserve.kind, label, stacks, min: starred ? 0 : max, max });
      if (!group) return undefined;
      placed.push(...group);
    }
    return placed;
  },
  resolve(game, faction, placed) {
    for (const stack of placed) {
      transferForces(game, [{ ...stack, place: RESERVES }], stack.place);
      game.log('FRE-1', '{faction} places {forces} in {place}.', {
        faction,
        forces: troopsOf([stack]),
        place: stack.place,
      });
    }
  },
});

export const fremenStart: Plugin = [placingForces.add((game) => game.next(place.ask(FREMEN)), EARLY)];
