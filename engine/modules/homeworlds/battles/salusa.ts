import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import { keepsStrength } from '../../../factions/starred-forces.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { beforePlans, plansRevealed } from '../../../phases/battle/phase.ts';
import { fightersOf, sideDialing } from '../../../phases/battle/state.ts';
import { forceStrength, standIns } from '../../../phases/battle/strength.ts';
import { occupierOf } from '../occupation.ts';
import { isHigh } from '../population.ts';

const SALUSA = 'salusa-secundus';

// Both are fixed as the battle is chosen (HOM-21).
const high = new Mark('salusa-high', 'battle');
const occupied = new Mark('salusa-occupied', 'battle');

const EFFECTS = [
  { mark: high, rule: 'HOM-41', words: '{place} is high, so Sardaukar need no spice support.' },
  { mark: occupied, rule: 'HOM-43', words: '{place} is occupied, so Sardaukar have the strength of ordinary forces.' },
];

function effectsFelt(game: Game): typeof EFFECTS {
  const areFighting =
    sideDialing(game, EMPEROR) !== undefined &&
    (fightersOf(game, EMPEROR).some(({ kind }) => kind === 'sardaukar') || standIns.gather(game, EMPEROR).length > 0);
  return areFighting ? EFFECTS.filter(({ mark }) => mark.isSet(game)) : [];
}

/** HOM-41 and HOM-43. */
export const salusaInBattle: Plugin = [
  beforePlans.add((game) => {
    if (isHigh(game, SALUSA)) high.add(game);
    if (occupierOf(game, SALUSA)) occupied.add(game);
  }, 1),
  forceStrength.add((game, usual, kind) =>
    kind === 'sardaukar' && high.isSet(game) ? { alone: usual.supported ?? usual.alone, supported: null } : usual,
  ),
  keepsStrength.add((game, keeps, kind) => keeps && !(kind === 'sardaukar' && occupied.isSet(game))),
  plansRevealed.add((game) => {
    for (const { rule, words } of effectsFelt(game)) game.log(rule, words, { place: SALUSA });
  }),
  publicNotes.add((game) =>
    effectsFelt(game).map(({ rule, words }) => note('battle', 'salusa', rule, words, { place: SALUSA })),
  ),
];
