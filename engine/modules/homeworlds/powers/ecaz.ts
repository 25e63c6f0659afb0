import type { FactionId } from '../../../../shared/factions.ts';
import { WORLDS } from '../../../../shared/worlds.ts';
import { allianceEnded, allianceFormed, sideOf } from '../../../core/alliances.ts';
import { leaderFreed, leaderRevived, leaderState } from '../../../core/leaders.ts';
import { strongholdsOf } from '../../../core/occupancy.ts';
import { asFallen, otherFallen } from '../../../core/tanks.ts';
import { worldsOf } from '../../../core/worlds.ts';
import {
  DUKE,
  dukeClaimGuard,
  dukeUnavailable,
  forDuke,
  giveDuke,
  runningLoan,
  setDukeAside,
} from '../../../factions/duke/disc.ts';
import { isShared } from '../../../factions/ecaz/occupy/sharing.ts';
import { ECAZ } from '../../../factions/ecaz/sheet.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, LATE, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { battleEnds } from '../../../phases/battle/phase.ts';
import { battles } from '../../../phases/battle/state.ts';
import { outrightVictories } from '../../../phases/mentat.ts';
import { phaseEnds } from '../../../phases/turn.ts';
import { occupierChanged, occupierOf, occupiersOf } from '../occupation.ts';
import { isHigh } from '../population.ts';

const WORLD = 'planet-ecaz';
const TERMS = { rule: 'HOM-69', endsWithTurn: false, outlastsBattles: true };
const OVERRIDDEN = refuse('HOM-69', 'The Duke belongs to the Occupier of Ecaz or its ally.');
const FACTIONS_TO_WIN = 2;

declare module '../../../kernel/state.ts' {
  interface Slices {
    /** The Occupier and its ally as the Duke was last assigned, and which of them he belongs to. */
    dukeCustody: { side: FactionId[]; keeper: FactionId | null };
  }
}

const custody = defineSlice('dukeCustody', () => ({ side: [], keeper: null }), { side: 'public', keeper: 'public' });

function handOver(game: Game): void {
  const { keeper } = custody(game);
  const isKept = runningLoan(game)?.rule === TERMS.rule;
  if (!keeper) {
    if (isKept) setDukeAside(game, 'HOM-70');
  } else if (!dukeUnavailable(game) && !(isKept && leaderState(game, DUKE).holder === keeper))
    giveDuke(game, keeper, TERMS);
}

const choose = defineDecision<FactionId>('planet-ecaz.duke', {
  rule: 'HOM-69',
  title: 'Keep Duke Vidal, or give him to your ally',
  form(form, game, seat) {
    form.note('He belongs to that faction, which may also revive him, while you occupy Ecaz.');
    return form.one({ name: 'keeper', label: 'The Duke goes to', items: custody(game).side, preset: seat });
  },
  resolve(game, _seat, keeper) {
    custody(game).keeper = keeper;
    handOver(game);
  },
});

const assign = plainStep('planet-ecaz.assign-duke', (game) => {
  // He may be in a plan, so he changes hands between battles.
  if (battles(game).current) return;
  const side = occupiersOf(game, WORLD);
  const [occupier = null, ally] = side;
  const isNew = side.join() !== custody(game).side.join();
  if (isNew) Object.assign(custody(game), { side, keeper: occupier });
  if (isNew && occupier && ally) game.next(choose.ask(occupier));
  // Ecaz can have him under a standing occupation only by its Nexus card, which lasts the turn (NEX-55).
  else if (isNew || runningLoan(game)?.rule !== 'NEX-55') handOver(game);
});

function reassign(game: Game): void {
  if (occupierOf(game, WORLD) || custody(game).keeper) game.next(assign);
}

/** HOM-69, and the Duke's half of HOM-70. */
export const occupiedDuke: Plugin = [
  custody.handler,
  dukeClaimGuard.add((game) => (occupierOf(game, WORLD) ? OVERRIDDEN : undefined)),
  occupierChanged.add((game, { world }) => {
    if (world === WORLD) reassign(game);
  }),
  allianceFormed.add(reassign),
  allianceEnded.add(reassign),
  battleEnds.add(reassign, LATE),
  phaseEnds.add((game, phase) => {
    if (phase === 'mentat') reassign(game);
  }, LATE),
  leaderFreed.add(forDuke(reassign), LATE),
  otherFallen.add((game, faction) => {
    if (faction === ECAZ || faction !== custody(game).keeper) return undefined;
    const duke = leaderState(game, DUKE);
    return duke.alive ? undefined : [asFallen(game, faction, duke)];
  }),
  leaderRevived.add(
    forDuke((game) => {
      const { keeper } = custody(game);
      const { holder } = leaderState(game, DUKE);
      // Another faction's ghola serves its maker.
      if (keeper && (holder === null || holder === keeper)) giveDuke(game, keeper, TERMS);
    }),
    LATE,
  ),
  invariants.add((game) => {
    const { side, keeper } = custody(game);
    const isSound = side.every((id) => game.isSeated(id)) && (keeper ? side.includes(keeper) : side.length === 0);
    return isSound ? [] : ['The Duke has an impossible keeper.'];
  }),
];

/** HOM-71. */
export const ecazVictory: Plugin = [
  outrightVictories.add((game) => {
    const winners = sideOf(game, ECAZ);
    const holdTogether = strongholdsOf(game, winners).some((stronghold) => isShared(game, stronghold));
    const conquered = worldsOf(game)
      .filter((world) => winners.some((faction) => faction === occupierOf(game, world)))
      .map((world) => WORLDS[world].native)
      .filter((native) => !winners.includes(native));
    if (!isHigh(game, WORLD) || !holdTogether || new Set(conquered).size < FACTIONS_TO_WIN) return undefined;
    return [{ winners, rule: 'HOM-71', how: 'by sharing a stronghold and occupying the Homeworlds of two factions' }];
  }),
];
