import { LAST_TURN } from '../../../shared/phases.ts';
import { bribeBan } from '../../core/deals.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { defineStep } from '../../kernel/steps.ts';
import { beforeClaims, charityFactor } from '../../phases/charity.ts';
import { isMentatOpen, mentatActors, mentatBegins } from '../../phases/mentat.ts';
import { CHOAM } from './sheet.ts';

type Face = 'double' | 'cancel';

const FACES = {
  double: { name: 'Double', factor: 2, rule: 'CHO-7', effect: 'charity is doubled, and no bribe may be made' },
  cancel: { name: 'Cancel', factor: 0, rule: 'CHO-8', effect: 'nobody receives charity' },
} as const;

declare module '../../kernel/state.ts' {
  interface Slices {
    inflation: {
      placed: boolean;
      /** The face that shows, and then any that is still to show. */
      faces: Face[];
    };
  }
}

const inflation = defineSlice('inflation', () => ({ placed: false, faces: [] }), { placed: 'public', faces: 'public' });
const power = new Power('choam.inflation', { name: 'Inflation', rule: 'CHO-36', lasts: 'phase' });

function showing(game: Game): Face | undefined {
  return inflation(game).faces[0];
}

function meaningOf(face: Face): string {
  return `${FACES[face].name}: ${FACES[face].effect}`;
}

const place = defineStep<{ face: Face }>('choam.inflation', (game, { face }) => {
  inflation(game).placed = true;
  inflation(game).faces = [face, face === 'double' ? 'cancel' : 'double'];
  game.log('CHO-6', '{faction} places Inflation on {text}.', { faction: CHOAM, text: meaningOf(face), use: face });
});

function advance(game: Game): void {
  const { faces } = inflation(game);
  if (!faces.shift()) return;
  const [face] = faces;
  if (face) game.log('CHO-6', 'Inflation flips to {text}.', { text: meaningOf(face), use: 'flip' });
  else game.log('CHO-6', 'The Inflation token leaves the game.', { use: 'remove' });
}

function standing(game: Game): string | undefined {
  const { placed, faces } = inflation(game);
  const [face, next] = faces;
  if (!face) return placed ? undefined : 'Inflation is unused';
  return `Inflation shows ${meaningOf(face)}. The next Mentat Pause ${next ? 'flips' : 'removes'} it`;
}

/** CHO-6 to CHO-8. */
export const inflationToken: Plugin = [
  inflation.handler,
  power.listedFor(CHOAM),
  mentatBegins.add(advance, 2),
  // No charity follows the last turn, so the table does not wait for it then.
  mentatActors.add((game) => (inflation(game).placed || game.state.turn === LAST_TURN ? undefined : [CHOAM])),
  offer({
    kind: 'choam.inflation',
    rule: 'CHO-6',
    title: 'Place the Inflation token',
    featured: true,
    available: (game, seat) =>
      seat === CHOAM && isMentatOpen(game) && !inflation(game).placed && !power.isCancelled(game),
    form(form) {
      form.confirm('Place');
      form.note('Once a game. One face holds next turn, and the other the turn after.');
      return form.one<Face>({ name: 'face', label: 'Next turn', items: ['double', 'cancel'], text: meaningOf });
    },
    resolve: (game, seat, face) => usePower(game, power.by(seat, { detail: FACES[face].name }), place({ face })),
  }),
  charityFactor.add((game, factor) => {
    const face = showing(game);
    return face ? factor * FACES[face].factor : factor;
  }),
  beforeClaims.add((game) => {
    const face = showing(game);
    if (face) game.log(FACES[face].rule, 'Inflation shows {text}.', { text: meaningOf(face) });
  }),
  bribeBan.add((game) =>
    showing(game) === 'double' ? refuse('CHO-7', 'No bribe may be made while Inflation shows Double.') : undefined,
  ),
  publicNotes.add((game) => {
    const text = standing(game);
    if (!text) return undefined;
    return [note(showing(game) ? 'table' : 'faction', 'inflation', 'CHO-6', '{text}.', { faction: CHOAM, text })];
  }),
  invariants.add((game) =>
    showing(game) && !inflation(game).placed ? ['Inflation shows, but was never placed.'] : [],
  ),
];
