import { IXIANS } from '../../factions/ixians/sheet.ts';
import { isAsking } from '../../kernel/decisions.ts';
import { LATE, type Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { brokenByMarks } from '../../phases/battle/commitments.ts';
import { sealPlan } from '../../phases/battle/plan-form.ts';
import { forceStrength } from '../../phases/battle/strength.ts';
import { isDisclosing } from './atreides.ts';
import { nexusOffer } from './play.ts';

const strengthened = new Mark('suboids-at-full-strength', 'turn');
const WORDS = 'Each suboid of {faction} counts 1, with no spice, for the rest of the turn.';

/** The Ixian card's Cunning (NEX-37, NEX-38). */
export const fullSuboids: Plugin = [
  nexusOffer(
    { card: IXIANS, role: 'cunning' },
    {
      kind: 'nexus.full-suboids',
      rule: 'NEX-37',
      title: 'suboids count 1 each this turn',
      featured: true,
      available: (game, seat) => isAsking(game, sealPlan, seat) || isDisclosing(game, seat),
      barred: (game, seat) => brokenByMarks(game, seat, (after) => strengthened.add(after)),
      form(form) {
        form.confirm('Play');
        return null;
      },
      resolve(game, faction) {
        strengthened.add(game);
        game.log('NEX-37', WORDS, { faction });
      },
    },
  ),
  forceStrength.add(
    (game, usual, kind) => (kind === 'suboid' && strengthened.isSet(game) ? { alone: 1, supported: null } : usual),
    LATE,
  ),
  publicNotes.add((game) =>
    strengthened.isSet(game) ? [note('faction', 'full-suboids', 'NEX-37', WORDS, { faction: IXIANS })] : undefined,
  ),
];
