import type { TerritoryId } from '../../../shared/board/index.ts';
import { countOf } from '../../../shared/forces.ts';
import type { Refusal } from '../../../shared/forms.ts';
import type { Note } from '../../../shared/view.ts';
import { forcesLost } from '../../core/forces.ts';
import { type Fallen, otherFallen } from '../../core/tanks.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes, seatNotes } from '../../kernel/notes.ts';
import { Power, powerAnnounced } from '../../kernel/powers.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { windowFor } from '../../kernel/windows.ts';
import { isPlanning } from '../../phases/battle/commitments.ts';
import { leaderCounts, totalTerms } from '../../phases/battle/judge.ts';
import { planPowers, resultSettled } from '../../phases/battle/phase.ts';
import { planExtras, planLimits } from '../../phases/battle/plan-rules.ts';
import { currentBattle, findSide, isSoleCaller, planOf, type Side } from '../../phases/battle/state.ts';
import { isLoyal } from '../../phases/battle/traitors.ts';
import { phaseEnds } from '../../phases/turn.ts';
import { ATREIDES } from './sheet.ts';

export const KWISATZ_HADERACH = 'kwisatz-haderach';
const NAME = 'the Kwisatz Haderach';
const STRENGTH = 2;
const LOSSES_NEEDED = 7;
/** The most that a rival supposes. */
const LOSSES_A_TURN = 5;

declare module '../../kernel/state.ts' {
  interface Slices {
    kwisatzHaderach: { losses: number; alive: boolean; deaths: number; foughtIn: TerritoryId | null };
  }
}

const losses = new Secret('kwisatz-haderach', ({ game, viewer, chance, guide }) => {
  const most = guide ? LOSSES_A_TURN * Math.max(0, game.state.turn - 1) : 2 * LOSSES_NEEDED;
  if (viewer !== ATREIDES) kwisatz(game).losses = chance.between(0, most);
});

export const kwisatz: Slice<Slices['kwisatzHaderach']> = defineSlice(
  'kwisatzHaderach',
  () => ({ losses: 0, alive: true, deaths: 0, foughtIn: null }),
  { losses, alive: 'public', deaths: 'public', foughtIn: 'public' },
);

const power = new Power('atreides.kwisatz-haderach', { name: NAME, rule: 'ATR-10', lasts: 'battle' });

// Whether it is awake is a secret, so the chance to stop it comes either way.
const use = power.by(ATREIDES, { detail: 'if it is awake' });

function isInPlan(side: Side): boolean {
  return planOf(side).extras[KWISATZ_HADERACH] === 1;
}

/** Why everyone knows that it cannot join this battle. */
function openRefusal(game: Game): Refusal | undefined {
  const { alive, foughtIn } = kwisatz(game);
  if (!alive) return refuse('ATR-11', 'It is in the Tanks.');
  if (foughtIn && foughtIn !== currentBattle(game).territory)
    return refuse('ATR-10', 'It has fought elsewhere this turn.');
  return power.isCancelled(game) ? refuse('ATR-10', 'Karama has stopped it for this battle.') : undefined;
}

function refusalOf(game: Game): Refusal | undefined {
  const asleep = kwisatz(game).losses < LOSSES_NEEDED;
  return (
    openRefusal(game) ??
    (asleep ? refuse('ATR-9', `It wakes once you have lost ${LOSSES_NEEDED} forces in battle.`) : undefined)
  );
}

function fallen(game: Game): Fallen {
  return {
    id: KWISATZ_HADERACH,
    name: 'Kwisatz Haderach',
    price: STRENGTH,
    deaths: kwisatz(game).deaths,
    revive(): void {
      Object.assign(kwisatz(game), { alive: true, foughtIn: null });
      game.log('ATR-12', `{faction} revives ${NAME}.`, { faction: ATREIDES });
      // The battle's own chance to stop it may have gone by while it was dead (KAR-3).
      if (isPlanning(game, ATREIDES)) game.next(windowFor(powerAnnounced(use)));
    },
  };
}

function progress(game: Game): Note {
  const count = kwisatz(game).losses;
  if (count >= LOSSES_NEEDED) return note('table', 'kwisatz-haderach', 'ATR-9', 'The Kwisatz Haderach is awake.');
  return note('table', 'kwisatz-haderach', 'ATR-9', `Kwisatz Haderach: {count} of ${LOSSES_NEEDED} battle losses.`, {
    count,
  });
}

export const kwisatzHaderach: Plugin = [
  kwisatz.handler,
  power.listedFor(ATREIDES),
  forcesLost.add((game, { group, cause }) => {
    const slice = kwisatz(game);
    const lost = cause === 'battle' ? countOf(group.filter(({ faction }) => faction === ATREIDES)) : 0;
    if (slice.losses < LOSSES_NEEDED && slice.losses + lost >= LOSSES_NEEDED) {
      game.tell([ATREIDES], 'ATR-9', 'The Kwisatz Haderach awakens.');
    }
    slice.losses += lost;
  }),
  planPowers.add((game) => (findSide(game, ATREIDES) && !openRefusal(game) ? [use] : undefined)),
  planExtras.add((_game, faction) =>
    faction === ATREIDES ? [{ name: KWISATZ_HADERACH, label: 'Kwisatz Haderach' }] : undefined,
  ),
  planLimits.add((game, faction) => {
    if (faction !== ATREIDES) return undefined;
    const barred = refusalOf(game);
    const refusal = barred ?? refuse('ATR-10', 'It needs a leader or a Cheap Hero.');
    return [
      { refusal, allows: ({ leader, extras }) => extras[KWISATZ_HADERACH] !== 1 || (!barred && leader !== null) },
    ];
  }),
  totalTerms.add((game, side) =>
    isInPlan(side) && leaderCounts(game, side) ? [{ label: 'Kwisatz Haderach', amount: STRENGTH }] : undefined,
  ),
  isLoyal.add((_game, loyal, side) => loyal || isInPlan(side)),
  resultSettled.add((game) => {
    const side = findSide(game, ATREIDES);
    if (!side || !isInPlan(side) || isSoleCaller(game, side)) return;
    const slice = kwisatz(game);
    const { territory: place, outcome } = currentBattle(game);
    if (outcome?.explosion) {
      Object.assign(slice, { alive: false, deaths: slice.deaths + 1 });
      game.log('ATR-11', 'The Kwisatz Haderach dies in the explosion.');
    } else {
      slice.foughtIn = place;
      game.log('ATR-10', 'The Kwisatz Haderach has fought in {place}.', { place });
    }
  }),
  phaseEnds.add((game) => {
    kwisatz(game).foughtIn = null;
  }),
  otherFallen.add((game, faction) => (faction === ATREIDES && !kwisatz(game).alive ? [fallen(game)] : undefined)),
  seatNotes.add((game, seat) => (seat === ATREIDES && kwisatz(game).alive ? [progress(game)] : undefined)),
  publicNotes.add((game) =>
    kwisatz(game).alive
      ? undefined
      : [note('faction', 'kwisatz-haderach', 'ATR-11', 'The Kwisatz Haderach is in the Tanks.', { faction: ATREIDES })],
  ),
];
