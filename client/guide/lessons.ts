/** The guide's words. They follow the Basic rules in docs/rules, and `rule` opens the page that has the rest. */
import { FACTIONS } from '../../shared/factions.ts';
import { isEarlierInTurn, PHASE_NAMES, type Phase } from '../../shared/phases.ts';
import type { LogLine } from '../../shared/table.ts';
import type { View } from '../../shared/view.ts';

export interface Lesson {
  id: string;
  title: string;
  rule: string;
  text: string;
  /** What to look at or do. */
  advice: string | ((view: View) => string);
  /** Whether it is what the table is doing now. */
  now(view: View): boolean;
  /** Whether it has happened, perhaps too fast to be seen. */
  past?(view: View, log: readonly LogLine[]): boolean;
}

type Words = Pick<Lesson, 'rule' | 'text' | 'advice'>;

function phase(id: Phase, words: Words): Lesson {
  return {
    id,
    title: PHASE_NAMES[id],
    ...words,
    now: (view) => view.phase === id,
    past: (view) => view.turn > 1 || (view.turn === 1 && isEarlierInTurn(id, view.phase)),
  };
}

function isAsked({ seat }: View, kind: string): boolean {
  return seat?.decisions.some((decision) => decision.kind === kind) ?? false;
}

/** In the order of play. Of two that are happening at once, the later is the more exact. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'goal',
    title: 'Welcome to Arrakis',
    rule: 'VIC-2',
    text: 'Hold 3 of the 5 strongholds at the end of a turn and you win; two allies, or either side of a two-player game, need 4. Spice pays for nearly everything, and there are at most 10 turns.',
    advice: ({ seat }) =>
      seat
        ? `You play ${FACTIONS[seat.faction].name}. Your edge: ${FACTIONS[seat.faction].summary}`
        : 'Find the strongholds on the map, and see who starts in them.',
    now: () => false,
    past: () => true,
  },
  {
    id: 'traitors',
    title: 'Traitors',
    rule: 'SET-7',
    text: 'Most factions are dealt four leaders and secretly keep one as a traitor. If that leader ever fights you, you can reveal it and win the battle with no losses.',
    advice: 'Keep a strong leader of a rival. Keeping one of your own only makes that leader safe to use.',
    now: ({ waiting }) => waiting?.kind === 'setup.traitor',
    past: ({ turn }) => turn > 0,
  },
  phase('storm', {
    rule: 'STO-6',
    text: 'The storm circles the map counterclockwise, destroying spice and any forces on open sand. Rock and strongholds give shelter, but nothing moves into or out of the storm. It also sets the order of play.',
    advice: 'If you are asked to dial, any number will do: the storm moves by the sum of two secret dials.',
  }),
  phase('spice-blow', {
    rule: 'BLO-1',
    text: 'A card puts fresh spice in the desert. From turn 2 a sandworm may come up first, and devour the spice and forces where the last blow was.',
    advice: 'Find the new spice on the map. Forces that stand on it collect it late in the turn.',
  }),
  {
    id: 'nexus',
    title: 'A Nexus',
    rule: 'ALL-1',
    text: 'A worm has brought a Nexus, the time to make or leave an alliance of two. Allies never fight each other, share some powers, and win together with 4 strongholds.',
    advice: 'Propose to a faction, accept an offer, or stay alone. Say that you are done to play on.',
    now: ({ waiting }) => waiting?.kind === 'nexus.done',
    past: (_, log) => log.some(({ rule }) => rule === 'BLO-5'),
  },
  phase('charity', {
    rule: 'CHA-1',
    text: 'A faction with 0 or 1 spice may claim enough to hold 2, so nobody stays penniless.',
    advice: 'Nothing to do: a standing order claims it for you, unless you switch that off under Orders.',
  }),
  phase('bidding', {
    rule: 'BID-4',
    text: 'Treachery cards are auctioned face down, one at a time: weapons, defenses, tricks and a few duds. Most factions may hold 4. Atreides alone gets to see each card first.',
    advice: 'Raise or pass. A weapon and a defense are worth having, but keep some spice to ship forces.',
  }),
  phase('revival', {
    rule: 'REV-1',
    text: 'Lost forces wait in the Tanks. Each turn up to 3 may return to your reserves: the first ones free, as your faction allows, and the rest at 2 spice each.',
    advice: 'Always take the free ones. With nothing in the Tanks there is nothing to do.',
  }),
  phase('shipment', {
    rule: 'SHP-1',
    text: 'First you may ship reserves to one place: usually 1 spice each to a stronghold, 2 elsewhere. Then you may move one group 1 territory, or up to 3 if you have forces in Arrakeen or Carthag.',
    advice: 'Pick a lit place on the map. Go for an empty stronghold or for spice, and leave a guard at home.',
  }),
  phase('battle', {
    rule: 'BAT-1',
    text: 'Wherever two rivals share a territory they fight, except in the Polar Sink or where the storm keeps them apart. The loser loses every force there.',
    advice: 'Watch the cards that others reveal: a winner may keep them for next time.',
  }),
  {
    id: 'plan',
    title: 'Your battle plan',
    rule: 'BAT-6',
    text: 'In secret, dial some of your forces and pick a leader, with a weapon and a defense if you like. Dial plus leader is your total, and the aggressor wins ties. A weapon kills a leader who lacks the matching defense, and a dead leader adds nothing.',
    advice: 'Even the winner loses the forces it dialed. Dial enough to win, and keep one back to hold the ground.',
    now: (view) => isAsked(view, 'battle.plan'),
  },
  {
    id: 'treason',
    title: 'Calling a traitor',
    rule: 'BAT-10',
    text: 'Once the plans are shown, a side that holds the traitor card of the opposing leader may call it, and wins at no cost. You are asked even if you do not hold it, so that the wait gives nothing away.',
    advice: 'If the leader is your traitor, call. Otherwise carry on.',
    now: (view) => isAsked(view, 'battle.traitor'),
  },
  phase('collection', {
    rule: 'COL-1',
    text: 'Each force that stands on spice collects 2, or 3 if its faction has forces in Arrakeen or Carthag. It must be in the same sector as the spice.',
    advice: 'This happens by itself. Forces left on the sand risk the next storm or worm.',
  }),
  phase('mentat', {
    rule: 'VIC-1',
    text: 'The turn ends with a check for victory. If nobody holds enough strongholds, the same nine phases come round again. After turn 10, special rules favour the Fremen and the Guild.',
    advice: 'Count each rival’s strongholds. Anyone with 2 is one good turn from winning.',
  }),
];

export function lessonNow(view: View): Lesson | undefined {
  return LESSONS.findLast((lesson) => lesson.now(view));
}

/** The ids of the lessons that have come up and are not among those `met`. */
export function newLessons(met: readonly string[], view: View, log: readonly LogLine[]): string[] {
  return LESSONS.filter(({ id, now, past }) => !met.includes(id) && (now(view) || past?.(view, log))).map(
    ({ id }) => id,
  );
}
