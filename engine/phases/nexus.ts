import type { FactionId } from '../../shared/factions.ts';
import { nameOf } from '../../shared/names.ts';
import { allianceRefusal, alliancesAllowed, endAlliance, formAlliance, sideOf } from '../core/alliances.ts';
import { defineDecision, isAsking, reopen } from '../kernel/decisions.ts';
import type { Game } from '../kernel/game.ts';
import { type Plugin, refuse } from '../kernel/hooks.ts';
import { Mark } from '../kernel/marks.ts';
import { note, publicNotes } from '../kernel/notes.ts';
import { offer } from '../kernel/offers.ts';
import { defineSlice } from '../kernel/slices.ts';
import { plainStep } from '../kernel/steps.ts';

declare module '../kernel/state.ts' {
  interface Slices {
    nexus: { proposals: { faction: FactionId; other: FactionId }[] };
  }
}

const talks = defineSlice('nexus', () => ({ proposals: [] }), { proposals: 'public' });

/** Marks a proposal that has been made in this Nexus. Repeating it asks nobody again, or one seat could stall it. */
const courted = new Mark('courted', 'phase');

function suitorsOf(game: Game, seat: FactionId): FactionId[] {
  return talks(game).proposals.flatMap(({ faction, other }) => (other === seat ? [faction] : []));
}

function proposalOf(game: Game, seat: FactionId): FactionId | undefined {
  return talks(game).proposals.find(({ faction }) => faction === seat)?.other;
}

function withdraw(game: Game, factions: readonly FactionId[]): void {
  talks(game).proposals = talks(game).proposals.filter(({ faction }) => !factions.includes(faction));
}

const done = defineDecision<null>('nexus.done', {
  rule: 'ALL-1',
  title: 'Nexus: make or break alliances',
  form(form, game, seat) {
    form.confirm('Done');
    for (const suitor of suitorsOf(game, seat)) form.note(`${nameOf(suitor)} offers you an alliance.`);
    return null;
  },
});

export function isNexusOpen(game: Game): boolean {
  return isAsking(game, done);
}

const close = plainStep('nexus.close', (game) => {
  withdraw(game, game.order);
  for (const faction of game.order) for (const other of game.order) courted.clear(game, `${faction}/${other}`);
});

export const nexus = plainStep('nexus.open', (game) => {
  game.log('BLO-5', 'A Nexus occurs.');
  if (alliancesAllowed(game)) game.next(done.ask(game.order), close);
});

function ally(game: Game, faction: FactionId, other: FactionId): void {
  withdraw(game, [faction, other]);
  formAlliance(game, faction, other, 'ALL-1');
  // Those who were waiting on either of them may want another partner.
  reopen(game, done, [...suitorsOf(game, faction), ...suitorsOf(game, other)]);
}

export const nexusRules: Plugin = [
  talks.handler,
  offer({
    kind: 'nexus.accept',
    rule: 'ALL-1',
    title: 'Accept an alliance',
    featured: true,
    available: (game, seat) => isNexusOpen(game) && !game.allyOf(seat) && suitorsOf(game, seat).length > 0,
    form(form, game, seat) {
      form.confirm('Ally');
      return form.one({
        name: 'faction',
        label: 'Ally with',
        items: suitorsOf(game, seat),
        refuse: (faction) => allianceRefusal(game, seat, faction),
      });
    },
    resolve: ally,
  }),
  offer({
    kind: 'nexus.propose',
    rule: 'ALL-1',
    title: 'Propose an alliance',
    featured: true,
    available: (game, seat) => isNexusOpen(game) && !game.allyOf(seat),
    barred(game, seat) {
      const refusals = game.order.filter((id) => id !== seat).map((id) => allianceRefusal(game, seat, id));
      return refusals.includes(undefined) ? undefined : refusals[0];
    },
    form(form, game, seat) {
      const proposed = proposalOf(game, seat);
      if (proposed && form.passes('Withdraw your proposal')) return null;
      form.confirm('Propose');
      return form.one({
        name: 'faction',
        label: 'Propose to',
        items: game.order.filter((faction) => faction !== seat),
        refuse: (faction) =>
          faction === proposed
            ? refuse('ALL-1', 'Your proposal already stands.')
            : allianceRefusal(game, seat, faction),
      });
    },
    resolve(game, faction, other) {
      withdraw(game, [faction]);
      if (other === null) game.log('ALL-1', '{faction} withdraws its proposal.', { faction });
      else if (proposalOf(game, other) === faction) ally(game, faction, other);
      else {
        talks(game).proposals.push({ faction, other });
        game.log('ALL-1', '{faction} proposes an alliance to {other}.', { faction, other });
        if (!courted.isSet(game, `${faction}/${other}`)) reopen(game, done, [other]);
        courted.add(game, `${faction}/${other}`);
      }
    },
  }),
  offer({
    kind: 'nexus.leave',
    rule: 'ALL-1',
    title: 'Leave your alliance',
    featured: true,
    available: (game, seat) => isNexusOpen(game) && game.allyOf(seat) !== null,
    form(form) {
      form.confirm('Leave the alliance');
      return null;
    },
    resolve(game, seat) {
      reopen(game, done, sideOf(game, seat));
      endAlliance(game, seat, 'ALL-1');
    },
  }),
  publicNotes.add((game) =>
    talks(game).proposals.map((proposal) =>
      note('table', 'alliance-proposal', 'ALL-1', '{faction} proposes an alliance to {other}.', { ...proposal }),
    ),
  ),
];
