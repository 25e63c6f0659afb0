import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, type Stack, troopsOf } from '../../../../shared/forces.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { troopsName } from '../../../../shared/names.ts';
import { deadForces, revivalBan, reviveForces } from '../../../core/tanks.ts';
import { firstOf } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { clearMarks } from '../../../kernel/marks.ts';
import { note, seatNotes } from '../../../kernel/notes.ts';
import { offer } from '../../../kernel/offers.ts';
import { freeRevivalUsed } from '../../../phases/revival/forces.ts';
import { isRevivalOpen } from '../../../phases/revival/requests.ts';
import { canUse, nexusTitle } from '../play.ts';
import { SECRET_ALLY, spendSecretAlly } from './uses.ts';

const FORCES = 3;

function isOffered(game: Game, seat: FactionId): boolean {
  return isRevivalOpen(game) && canUse(game, seat, SECRET_ALLY);
}

function refusalFor(game: Game, seat: FactionId): Refusal | undefined {
  const ban = revivalBan.check(game, seat);
  if (ban) return refuse('NXE-10', ban.reason);
  const eligible = countOf(deadForces(game, seat));
  return eligible < FORCES
    ? refuse('NXE-7', `It needs ${FORCES} eligible forces in the Tanks, and you have ${eligible}.`)
    : undefined;
}

/** NXE-2 to NXE-12. */
export const secretAllyRevival: Plugin = [
  offer<Stack[]>({
    kind: 'nexus.emperor-revival',
    rule: 'NXE-2',
    title: nexusTitle(SECRET_ALLY, `revive ${FORCES} forces free`),
    featured: true,
    available: isOffered,
    barred: refusalFor,
    form(form, game, seat) {
      form.confirm('Play the card');
      form.cost(0);
      form.note('They use none of your ordinary or free revivals.');
      const stacks = deadForces(game, seat);
      if (stacks.length > 1 && countOf(stacks) > FORCES) {
        const label = 'Forces to revive';
        return form.forces({ name: 'forces', label, stacks, min: FORCES, max: FORCES, preset: FORCES });
      }
      const only = firstOf(stacks, FORCES);
      form.note(`You revive ${troopsName(troopsOf(only))}.`);
      return only;
    },
    resolve(game, seat, group) {
      // A Karama against the income from an earlier revival does not reach this one.
      clearMarks(game, 'action');
      spendSecretAlly(game, seat, 'revival', FORCES);
      reviveForces(game, seat, group, 'NXE-2');
      freeRevivalUsed.fire(game, seat);
    },
  }),
  seatNotes.add((game, seat) => {
    const refusal = isOffered(game, seat) ? refusalFor(game, seat) : undefined;
    const template = 'The revival of your Emperor Nexus card is unavailable. {text}';
    return refusal && [note('table', 'emperor-revival', refusal.rule, template, { text: refusal.reason })];
  }),
];
