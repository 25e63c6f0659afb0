import type { FactionId } from '../../../shared/factions.ts';
import {
  defineForesight,
  type Foreseen,
  logQuestion,
  type Question,
  questionField,
  secrecyOf,
} from '../../factions/atreides/foresight.ts';
import { foreseen, foresight, presciencePower } from '../../factions/atreides/prescience.ts';
import { ATREIDES } from '../../factions/atreides/sheet.ts';
import { isAsking } from '../../kernel/decisions.ts';
import type { Form } from '../../kernel/form.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { usePower } from '../../kernel/powers.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import { ifAbsent, ifSeated, joinKits, type Kit } from '../../kit.ts';
import { sealPlan } from '../../phases/battle/plan-form.ts';
import { opponentOf } from '../../phases/battle/state.ts';
import { betrayalOf } from './betrayed-power.ts';
import { nexusOffer } from './play.ts';

declare module '../../kernel/state.ts' {
  interface Slices {
    /** The question that the Atreides card has bought. */
    nexusPrescience: Foreseen;
  }
}

const bought: Slice<Foreseen> = defineSlice(
  'nexusPrescience',
  () => ({ question: null, answer: null }),
  secrecyOf((game) => bought(game)),
);
const boughtForesight = defineForesight('nexus-prescience', bought);

/** Whether the table waits for this seat to fix an element of its plan. */
export function isDisclosing(game: Game, seat: FactionId): boolean {
  return [foresight, boughtForesight].some(({ disclose }) => isAsking(game, disclose, seat));
}

function questionFor(form: Form, game: Game, faction: FactionId, first?: Question | null): Question | undefined {
  const target = opponentOf(game, { faction }).faction;
  const element = questionField(form, game, target, first?.element);
  return element && { target, element };
}

const cunning: Plugin = [
  nexusOffer<Question>(
    { card: ATREIDES, role: 'cunning' },
    {
      kind: 'nexus.second-prescience',
      rule: 'NEX-16',
      title: 'see a second element',
      featured: true,
      available: (game, seat) => isAsking(game, sealPlan, seat) && foreseen(game).answer !== null,
      form: (form, game, seat) => questionFor(form, game, seat, foreseen(game).question),
      resolve(game, faction, question) {
        logQuestion(game, faction, question, 'NEX-16');
        // It is Prescience still, which Karama can cancel (NEX-10).
        const use = presciencePower.by(faction, { detail: `the ${question.element}`, subject: 'second' });
        usePower(game, use, boughtForesight.put(question));
      },
    },
  ),
];

const secretAlly: Plugin = [
  nexusOffer<Question>(
    { card: ATREIDES, role: 'secret-ally' },
    {
      kind: 'nexus.prescience',
      rule: 'NEX-17',
      title: 'use Prescience',
      featured: true,
      available: (game, seat) => isAsking(game, sealPlan, seat),
      form: (form, game, seat) => questionFor(form, game, seat),
      resolve(game, faction, question) {
        logQuestion(game, faction, question, 'NEX-17');
        game.next(boughtForesight.put(question));
      },
    },
  ),
];

/** NEX-15 to NEX-17. */
export const atreidesCard: Kit = joinKits(
  { always: [[bought.handler, ...boughtForesight.rules]] },
  ifSeated(ATREIDES, { always: [[betrayalOf(ATREIDES, presciencePower, 'NEX-15')], cunning] }),
  ifAbsent(ATREIDES, { always: [secretAlly] }),
);
