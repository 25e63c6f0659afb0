import { LEADERS, type LeaderId } from '../../../shared/leaders.ts';
import { nameOf } from '../../../shared/names.ts';
import { isOnLoan, leaderState, reviveLeader, seesTheDead, seizureGuard } from '../../core/leaders.ts';
import { pay } from '../../core/payments.ts';
import { halve, spendable } from '../../core/spice.ts';
import { revivalBan } from '../../core/tanks.ts';
import type { Game } from '../../kernel/game.ts';
import { type Plugin, refuse } from '../../kernel/hooks.ts';
import { note, publicNotes } from '../../kernel/notes.ts';
import { offer } from '../../kernel/offers.ts';
import { Power } from '../../kernel/powers.ts';
import type { LeaderState } from '../../kernel/state.ts';
import { defineStep } from '../../kernel/steps.ts';
import { revivalMatters } from '../../phases/revival/phase.ts';
import { isRevivalOpen, liveRequest, requestRevival, showFallen } from '../../phases/revival/requests.ts';
import { TLEILAXU } from './sheet.ts';

const MOST_LEADERS = 5;
const power = new Power('tleilaxu.ghola', {
  name: 'its taking of a ghola',
  rule: 'TLE-43',
  lasts: 'turn',
  moot: (game) => !liveRequest(game),
});

function priceOf(leader: LeaderId): number {
  return halve(LEADERS[leader].strength);
}

function inService(game: Game): LeaderState[] {
  return game.state.leaders.filter(({ id, owner }) => owner === TLEILAXU && !isOnLoan.ask(game, false, id));
}

/** Captives count (TLE-29). */
function hasRoom(game: Game): boolean {
  return inService(game).filter(({ alive }) => alive).length < MOST_LEADERS;
}

function foreignDead(game: Game): LeaderId[] {
  return game.state.leaders.flatMap(({ id, alive }) =>
    alive || LEADERS[id].faction === TLEILAXU || power.isCancelled(game, id) || seizureGuard.check(game, id)
      ? []
      : [id],
  );
}

const grow = defineStep<{ leader: LeaderId }>('tleilaxu.ghola', (game, { leader }) => {
  if (leaderState(game, leader).alive || !hasRoom(game)) return;
  reviveLeader(game, leader, TLEILAXU);
  game.log('TLE-26', '{faction} revives {leader} as a ghola.', { faction: TLEILAXU, leader });
  pay(game, { purpose: 'revival', buyer: TLEILAXU, amount: priceOf(leader), fromAlly: 0, rule: 'TLE-26' });
});

/** TLE-26 to TLE-29. */
export const gholas: Plugin = [
  power.listedFor(TLEILAXU),
  seesTheDead.add(() => [TLEILAXU]),
  // The only dead leader may be one whose own faction is not at the table.
  revivalMatters.add((game, matters) => matters || foreignDead(game).length > 0),
  offer({
    kind: 'tleilaxu.ghola',
    rule: 'TLE-26',
    title: "Revive another faction's leader as a ghola",
    featured: true,
    available: (game, seat) =>
      seat === TLEILAXU &&
      isRevivalOpen(game) &&
      hasRoom(game) &&
      foreignDead(game).some((id) => priceOf(id) <= spendable(game, seat, 'revival')),
    barred: (game, seat) => revivalBan.check(game, seat),
    form(form, game, seat) {
      form.confirm('Revive');
      const leader = form.one({
        name: 'leader',
        label: 'Leader',
        items: foreignDead(game),
        refuse: (id) =>
          priceOf(id) > spendable(game, seat, 'revival')
            ? refuse('TLE-26', `You cannot pay ${priceOf(id)} spice.`)
            : undefined,
      });
      if (leader) form.cost(priceOf(leader));
      return leader;
    },
    resolve(game, faction, leader) {
      const text = nameOf(leader);
      showFallen(game, { id: leader });
      const reliesOn = [power.by(faction, { subject: leader, detail: text })];
      requestRevival(
        game,
        { faction, payer: faction, text, cost: priceOf(leader), usesFreeRevival: false, reliesOn },
        grow({ leader }),
      );
    },
  }),
  publicNotes.add((game) => {
    const serving = inService(game).filter(
      ({ id, alive, veil }) => LEADERS[id].faction !== TLEILAXU && (alive || veil),
    );
    const leaders = serving.map(({ id }) => id);
    return leaders.length > 0
      ? [note('faction', 'gholas', 'TLE-27', 'Gholas: {leaders}.', { faction: TLEILAXU, leaders })]
      : undefined;
  }),
];
