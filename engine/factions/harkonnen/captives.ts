import type { FactionId } from '../../../shared/factions.ts';
import { isLeaderId, LEADERS, type LeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import type { Note } from '../../../shared/view.ts';
import {
  executedDeaths,
  heldLeaders,
  killLeader,
  leaderCaptured,
  leaderDied,
  leaderFreed,
  leaderState,
  ownLeaders,
  seesTheDead,
  seizureGuard,
} from '../../core/leaders.ts';
import { BANK, transferSpice } from '../../core/spice.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { note, publicNotes, seatNotes } from '../../kernel/notes.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { knownPieces, Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { LeaderState, Slices } from '../../kernel/state.ts';
import { defineStep, plainStep } from '../../kernel/steps.ts';
import { holdsUnseenLeaders } from '../../phases/battle/guess.ts';
import { afterBattle, plansRevealed, resultSettled } from '../../phases/battle/phase.ts';
import { availableLeaders } from '../../phases/battle/plan-rules.ts';
import { findSide, isSoleCaller, opponentOf, planOf, winningSide } from '../../phases/battle/state.ts';
import { HARKONNEN } from './sheet.ts';

const BLOOD_MONEY = 2;

declare module '../../kernel/state.ts' {
  interface Slices {
    /** The leader just drawn, while its fate is being decided. */
    capture: { drawn: LeaderId | null };
  }
}

const drawn = new Secret('captive', ({ game, viewer }) => {
  const slice = capture(game);
  const leader = slice.drawn && leaderState(game, slice.drawn);
  const known = knownPieces.gather(game, viewer).map(({ piece }) => piece);
  const unknown = captives(game).filter(
    ({ id, veil }) => veil && !veil.knownTo.some((seat) => seat === viewer) && !known.includes(id),
  );
  if (!leader || (leader.holder === HARKONNEN && !unknown.includes(leader))) return;
  slice.drawn = unknown.find(({ owner }) => owner === leader.owner)?.id ?? leader.id;
});

const capture: Slice<Slices['capture']> = defineSlice('capture', () => ({ drawn: null }), { drawn });
const power = new Power('harkonnen.capture', { name: 'its capture of a leader', rule: 'HAR-5', lasts: 'use' });

function captives(game: Game): LeaderState[] {
  return heldLeaders(game, HARKONNEN).filter(({ owner }) => owner !== HARKONNEN);
}

function capturable(game: Game, loser: FactionId): LeaderId[] {
  return availableLeaders(game, loser).filter((id) => !seizureGuard.check(game, id));
}

function release(game: Game, leader: LeaderState, rule: string): void {
  leaderFreed.fire(game, leader.id);
  if (leader.holder === null) return;
  const { owner: faction } = leader;
  if (leader.veil) game.log(rule, 'A captive returns to {faction}.', { faction });
  else game.log(rule, '{leader} returns to {faction}.', { faction, leader: leader.id });
  Object.assign(leader, { holder: faction, veil: null });
}

function releaseIfLeaderless(game: Game): void {
  if (ownLeaders(game, HARKONNEN).some(({ alive }) => alive)) return;
  for (const faction of game.order) {
    for (const leader of captives(game).filter(({ owner }) => owner === faction)) release(game, leader, 'HAR-9');
  }
}

function execute(game: Game, leader: LeaderState): void {
  const { id, deaths, foughtIn } = leader;
  killLeader(game, id);
  // Where it fought is public, so it must not vanish.
  Object.assign(leader, { deaths: executedDeaths(deaths), foughtIn });
  leader.veil?.knownTo.push(...seesTheDead.gather(game));
  transferSpice(game, BANK, HARKONNEN, BLOOD_MONEY);
  game.log('HAR-6', '{faction} executes its captive, and gains {amount} spice.', {
    faction: HARKONNEN,
    amount: BLOOD_MONEY,
  });
  // A dead ghola is its first faction's to revive again (TLE-28).
  const { faction } = LEADERS[id];
  if (!leader.veil || leader.veil.knownTo.includes(faction)) return;
  leader.veil.knownTo.push(faction);
  game.reveal([faction], 'HAR-10', 'The executed captive is {leader}.', { leader: id });
}

const decide = defineDecision<{ leader: LeaderId; keeps: boolean }>('harkonnen.captive', {
  rule: 'HAR-6',
  title: 'Keep or execute the captive',
  form(form, game) {
    const leader = capture(game).drawn;
    if (!leader) return undefined;
    const text = (item: string): string =>
      item === 'keep' ? 'Keep for one battle' : `Execute for ${BLOOD_MONEY} spice`;
    const label = `${nameOf(leader)}, strength ${LEADERS[leader].strength}`;
    const fate = form.one({ name: 'fate', label, items: ['keep', 'execute'], text });
    return fate ? { leader, keeps: fate === 'keep' } : undefined;
  },
  resolve(game, faction, { leader, keeps }) {
    capture(game).drawn = null;
    if (keeps) game.log('HAR-7', '{faction} keeps its captive.', { faction });
    else execute(game, leaderState(game, leader));
    releaseIfLeaderless(game);
  },
});

const draw = defineStep<{ loser: FactionId }>('harkonnen.capture', (game, { loser }) => {
  const leader = leaderState(game, game.chance.pick(capturable(game, loser)));
  const knownTo: FactionId[] = [HARKONNEN, loser];
  Object.assign(leader, { holder: HARKONNEN, veil: { knownTo, deaths: leader.deaths } });
  capture(game).drawn = leader.id;
  game.log('HAR-5', '{faction} captures a leader from {other}.', { faction: HARKONNEN, other: loser });
  game.reveal([...knownTo], 'HAR-10', 'The captive is {leader}.', { leader: leader.id });
  leaderCaptured.fire(game, leader.id);
  game.next(decide.ask(HARKONNEN));
});

const askCapture = defineDecision<boolean, { loser: FactionId }>('harkonnen.capture', {
  rule: 'HAR-5',
  title: (_game, { loser }) => `Capture a leader from ${nameOf(loser)}`,
  form(form) {
    form.confirm('Capture');
    return !form.passes('Take none');
  },
  resolve(game, seat, captures, { loser }) {
    if (captures) usePower(game, power.by(seat), draw({ loser }));
  },
});

const offerCapture = plainStep('harkonnen.offer-capture', (game) => {
  const winner = winningSide(game);
  const loser = winner?.faction === HARKONNEN ? opponentOf(game, winner).faction : undefined;
  if (loser && capturable(game, loser).length > 0) game.next(askCapture.ask(HARKONNEN, { loser }));
});

function playedCaptive(game: Game): LeaderState | undefined {
  const side = findSide(game, HARKONNEN);
  const leader = side && planOf(side).leader;
  return isLeaderId(leader) ? captives(game).find(({ id }) => id === leader) : undefined;
}

function isTaken({ owner, holder, alive, veil }: LeaderState): boolean {
  return Boolean(veil) || (alive && holder === HARKONNEN && owner !== HARKONNEN);
}

function captiveNotes(game: Game): Note[] {
  const taken = game.state.leaders.filter(isTaken);
  const notes: Note[] = [];
  for (const faction of game.order) {
    const own = taken.filter(({ owner }) => owner === faction);
    if (own.length === 0) continue;
    const tell = (topic: string, template: string, alive: boolean): void => {
      const count = own.filter((leader) => leader.veil && leader.alive === alive).length;
      if (count > 0) notes.push(note('faction', topic, 'HAR-10', template, { faction, count }));
    };
    tell('captives', 'Leaders held captive, unnamed: {count}.', true);
    tell('executed', 'Leaders executed, face down: {count}.', false);
    for (const { id, veil } of own) {
      if (!veil) notes.push(note('faction', 'captive', 'HAR-7', '{leader} is held captive.', { faction, leader: id }));
    }
  }
  return notes;
}

/** HAR-5 to HAR-10. */
export const harkonnenCaptives: Plugin = [
  capture.handler,
  power.listedFor(HARKONNEN),
  holdsUnseenLeaders.add((_game, holds, faction) => holds || faction === HARKONNEN),
  afterBattle.add((game) => game.next(offerCapture), 10),
  plansRevealed.add((game) => {
    const captive = playedCaptive(game);
    if (captive) captive.veil = null;
  }),
  resultSettled.add((game) => {
    const captive = playedCaptive(game);
    const side = findSide(game, HARKONNEN);
    if (!captive || !side) return;
    if (isSoleCaller(game, side))
      game.log('HAR-8', '{leader} was not needed, and stays captive.', { leader: captive.id });
    else release(game, captive, 'HAR-7');
  }),
  leaderDied.add(releaseIfLeaderless),
  seatNotes.add((game, seat) => {
    const leader = seat === HARKONNEN && capture(game).drawn;
    return leader ? [note('battle', 'captive-drawn', 'HAR-6', 'You have captured {leader}.', { leader })] : undefined;
  }),
  publicNotes.add(captiveNotes),
];
