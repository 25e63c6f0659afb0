import type { SpaceId } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { countOf, RESERVES, type Stack, troopsOf } from '../../../shared/forces.ts';
import { isLeaderId } from '../../../shared/leaders.ts';
import { nameOf, plural } from '../../../shared/names.ts';
import { forcesAt, forcesIn, forcesOnBoard, transferForces } from '../../core/forces.ts';
import { killLeader, leaderState } from '../../core/leaders.ts';
import { inStorm, isFullFor, occupantsOf, standAsOne } from '../../core/occupancy.ts';
import { type Decision, defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, type Plugin, refuse } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import type { TraitorId } from '../../kernel/state.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { defineMoment, windowFor } from '../../kernel/windows.ts';
import { afterBattle } from '../../phases/battle/phase.ts';
import { battlefield, membersOf, planOf, winningSide } from '../../phases/battle/state.ts';
import { hasTraitorCard } from '../../phases/battle/traitors.ts';
import { hiddenDancers, renewIfAllShown } from './face-dancers.ts';
import { TLEILAXU } from './sheet.ts';

/** May bar a Face Dance against this winner, on public facts. */
export const danceGuard = new Guard<FactionId>();
/** Set when the Face Dancer just revealed is to have no effect. */
export const danceFoiled = new Mark('face-dance-foiled', 'battle');

export const dancerShown = defineMoment<{ leader: TraitorId }>('face-dancer', {
  title: (_game, { leader }) => `${nameOf(leader)} is revealed as a Face Dancer`,
  actor: () => TLEILAXU,
});

function isClear(game: Game, place: SpaceId): boolean {
  const space = game.board.findSpace(place);
  return !space || !inStorm(game, space);
}

function replacements(game: Game): Stack[] {
  const { spaces } = battlefield(game);
  // On their own Homeworld the reserves are there already (HOM-23).
  return [...forcesAt(game, RESERVES, TLEILAXU), ...forcesOnBoard(game, TLEILAXU)].filter(
    ({ place }) => !spaces.includes(place) && isClear(game, place),
  );
}

/** TLE-10. */
function offerReplacement(game: Game, most: number): void {
  const territory = battlefield(game);
  const barred =
    isFullFor(game, TLEILAXU, territory) ||
    occupantsOf(game, territory).some((id) => id === game.allyOf(TLEILAXU) && !standAsOne(game, TLEILAXU, id));
  if (most > 0 && !barred && replacements(game).length > 0) game.next(replace.ask(TLEILAXU, { most }));
}

const replace: Decision<{ most: number }> = defineDecision<{ to: SpaceId; group: Stack[] } | null, { most: number }>(
  'tleilaxu.replace',
  {
    rule: 'TLE-7',
    title: (game, { most }) => `Place up to ${plural(most, 'force')} in ${battlefield(game).name}`,
    form(form, game, _seat, { most }) {
      if (form.passes('Place no more')) return null;
      form.confirm('Place');
      const to = form.place('space', {
        name: 'to',
        label: 'Place in',
        items: battlefield(game).spaces.filter((id) => isClear(game, id)),
      });
      const group = form.forces({ name: 'forces', label: 'Forces', stacks: replacements(game), min: 1, max: most });
      return to && group ? { to, group } : undefined;
    },
    resolve(game, faction, choice, { most }) {
      if (!choice) return;
      const { to: place, group } = choice;
      game.log('TLE-10', '{faction} places {forces} in {place}.', { faction, forces: troopsOf(group), place });
      transferForces(game, group, place);
      // The rest may go to another sector.
      if (battlefield(game).spaces.length > 1) offerReplacement(game, most - countOf(group));
    },
  },
);

/** Returns a faction's forces in the battle to its reserves, and says how many. */
function sendHome(game: Game, faction: FactionId): number {
  const army = forcesIn(game, battlefield(game), faction);
  const count = countOf(army);
  if (count > 0) game.log('TLE-7', '{faction} returns {forces} to reserves.', { faction, forces: troopsOf(army) });
  transferForces(game, army, RESERVES);
  return count;
}

const dance = defineStep<{ leader: TraitorId }>('tleilaxu.dance', (game, { leader }) => {
  const winner = winningSide(game);
  if (!winner || danceFoiled.isSet(game)) {
    renewIfAllShown(game);
    return;
  }
  // The Harkonnen may just have captured this leader unseen, but now everyone sees where it lies.
  if (isLeaderId(leader)) leaderState(game, leader).veil = null;
  if (isLeaderId(leader) && leaderState(game, leader).alive) {
    game.log('TLE-7', '{leader} goes to the Tanks.', { leader });
    killLeader(game, leader);
  }
  // Allies that won as one army both leave (TLE-11).
  let count = 0;
  for (const faction of winner.share ? membersOf(winner) : [winner.faction]) count += sendHome(game, faction);
  renewIfAllShown(game);
  offerReplacement(game, count);
});

const reveal = defineDecision<boolean, { leader: TraitorId }>('tleilaxu.face-dance', {
  rule: 'TLE-6',
  manner: 'hidden',
  title: 'Reveal a Face Dancer',
  form(form, game, _seat, { leader }) {
    if (form.passes('No Face Dancer')) return false;
    if (!hiddenDancers(game).includes(leader))
      return form.onlyPass(refuse('TLE-6', "The winner's leader is not your Face Dancer."));
    form.confirm(`Reveal ${nameOf(leader)} as a Face Dancer`);
    return true;
  },
  resolve(game, seat, reveals, { leader }) {
    if (!reveals) return;
    game.faction(seat).shownTraitors.push(leader);
    game.reveal(null, 'TLE-6', '{faction} reveals {leader} as a Face Dancer!', { faction: seat, leader });
    game.next(windowFor(dancerShown({ leader })), dance({ leader }));
  },
});

const offerDance = plainStep('tleilaxu.offer-dance', (game) => {
  const winner = winningSide(game);
  const leader = winner && winner.faction !== TLEILAXU ? planOf(winner).leader : null;
  const isSpent = game.faction(TLEILAXU).shownTraitors.some((shown) => shown === leader);
  if (!winner || !hasTraitorCard(game, leader) || isSpent) return;
  const ban = danceGuard.check(game, winner.faction);
  if (ban) game.log(ban.rule, ban.reason, { faction: TLEILAXU, use: 'face-dance' });
  else game.next(reveal.ask(TLEILAXU, { leader }));
});

export const faceDance: Plugin = [afterBattle.add((game) => game.next(offerDance), 13)];
