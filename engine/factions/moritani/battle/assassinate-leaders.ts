import type { FactionId } from '../../../../shared/factions.ts';
import { isLeaderId, LEADERS, type LeaderId } from '../../../../shared/leaders.ts';
import type { Facts } from '../../../../shared/log.ts';
import { nameOf } from '../../../../shared/names.ts';
import type { Note } from '../../../../shared/view.ts';
import { traitorsElsewhere } from '../../../core/conservation.ts';
import { killLeader, leaderState } from '../../../core/leaders.ts';
import { BANK, transferSpice } from '../../../core/spice.ts';
import { without } from '../../../core/treachery.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { defineSlice } from '../../../kernel/slices.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { afterBattle, callsSettled } from '../../../phases/battle/phase.ts';
import { opponentOf, ownOrAllySide, planOf } from '../../../phases/battle/state.ts';
import { mentatBegins } from '../../../phases/mentat.ts';
import { MORITANI } from '../sheet.ts';
import { victorOverMoritani } from './defeat.ts';

declare module '../../../kernel/state.ts' {
  interface Slices {
    /** Traitor cards that were used to assassinate: those of this turn, which are still held, and those gone for good. */
    assassinations: { revealed: LeaderId[]; setAside: LeaderId[] };
  }
}

const assassinations = defineSlice('assassinations', () => ({ revealed: [], setAside: [] }), {
  revealed: 'public',
  setAside: 'public',
});
const forfeited = new Mark('assassination-forfeited', 'game');

function factionsStruck(game: Game): FactionId[] {
  const { setAside, revealed } = assassinations(game);
  return [...setAside, ...revealed].map((leader) => LEADERS[leader].faction);
}

function strike(game: Game, leader: LeaderId): void {
  const victim = leaderState(game, leader);
  const { alive, holder } = victim;
  // The table now sees where the leader lies, even if it was captured or executed unseen.
  victim.veil = null;
  if (!alive) {
    game.reveal(null, 'MOR-23', '{leader} is already dead.', { leader });
    return;
  }
  const amount = LEADERS[leader].strength;
  const facts: Facts = { leader, faction: MORITANI, other: holder ?? victim.owner, amount };
  game.reveal(null, 'MOR-23', '{leader}, held by {other}, is assassinated. {faction} gains {amount} spice.', facts);
  killLeader(game, leader);
  transferSpice(game, BANK, MORITANI, amount);
}

const reveal = defineDecision<LeaderId | null, { target: FactionId; faced: LeaderId }>('moritani.assassinate', {
  rule: 'MOR-22',
  manner: 'hidden',
  title: (_game, { target }) => `Assassinate a leader of ${nameOf(target)}`,
  form(form, game, seat, { target, faced }) {
    if (form.passes('No assassination')) return null;
    const items = game
      .faction(seat)
      .traitors.filter(isLeaderId)
      .filter((leader) => LEADERS[leader].faction === target && leader !== faced);
    if (items.length === 0)
      return form.onlyPass(refuse('MOR-22', `You hold the traitor card of no other leader of ${nameOf(target)}.`));
    form.confirm('Reveal');
    form.note('A living leader dies and pays you its strength. You draw a new traitor in the Mentat Pause.');
    const text = (leader: LeaderId): string => `${nameOf(leader)}, strength ${LEADERS[leader].strength}`;
    return form.one({ name: 'leader', label: 'Traitor card', items, text });
  },
  resolve(game, faction, leader) {
    if (!leader) return;
    assassinations(game).revealed.push(leader);
    game.faction(faction).shownTraitors.push(leader);
    game.reveal(null, 'MOR-22', '{faction} reveals the traitor card of {leader} to assassinate.', { faction, leader });
    strike(game, leader);
  },
});

// Moritani is asked whatever it holds (MOR-26).
const offerAssassination = plainStep('moritani.offer-assassination', (game) => {
  const winner = victorOverMoritani(game);
  if (!winner || winner.callsTraitor || winner.leaderKilled || forfeited.isSet(game)) return;
  const { faction: target } = winner;
  const { leader: faced } = planOf(winner);
  if (isLeaderId(faced) && !factionsStruck(game).includes(target)) game.next(reveal.ask(MORITANI, { target, faced }));
});

const replaceCards = plainStep('moritani.replace-traitor', (game) => {
  const slice = assassinations(game);
  const moritani = game.faction(MORITANI);
  for (const leader of slice.revealed.splice(0)) {
    moritani.traitors = without(moritani.traitors, leader);
    moritani.shownTraitors = without(moritani.shownTraitors, leader);
    slice.setAside.push(leader);
    game.log('MOR-24', '{faction} sets the card of {leader} aside for good, and draws a new traitor.', {
      faction: MORITANI,
      leader,
    });
    const leaders = game.state.traitorDeck.splice(-1);
    moritani.traitors.push(...leaders);
    game.reveal([MORITANI], 'MOR-24', 'Your new traitor is {leaders}.', { leaders });
  }
});

/** MOR-25. An ally's call on Moritani's behalf is made with a card that Moritani has not shown. */
function forfeitIfCalled(game: Game): void {
  const side = ownOrAllySide(game, MORITANI);
  if (!side?.callsTraitor || forfeited.isSet(game)) return;
  const { leader } = planOf(opponentOf(game, side));
  if (!leader || !game.faction(MORITANI).shownTraitors.includes(leader)) return;
  forfeited.add(game);
  game.log('MOR-25', '{faction} has called a traitor, and can assassinate no more leaders.', { faction: MORITANI });
}

function standing(game: Game): Note[] {
  const factions = factionsStruck(game);
  const leaders = [...assassinations(game).setAside];
  const facts: Facts = { faction: MORITANI, factions, leaders };
  const say = (topic: string, rule: string, template: string): Note => note('faction', topic, rule, template, facts);
  return [
    ...(factions.length > 0 ? [say('assassinations', 'MOR-24', 'Assassination used against {factions}.')] : []),
    ...(leaders.length > 0 ? [say('traitors-aside', 'MOR-24', 'Traitor cards set aside: {leaders}.')] : []),
    ...(forfeited.isSet(game) ? [say('assassination-lost', 'MOR-25', 'Assassinate Leaders is lost for good.')] : []),
  ];
}

/** MOR-22 to MOR-26. */
export const assassinateLeaders: Plugin = [
  assassinations.handler,
  callsSettled.add(forfeitIfCalled),
  afterBattle.add((game) => game.next(offerAssassination), 7.5),
  mentatBegins.add((game) => game.next(replaceCards), 4),
  traitorsElsewhere.add((game) => assassinations(game).setAside),
  publicNotes.add(standing),
  invariants.add((game) => {
    const struck = factionsStruck(game);
    const isHeld = assassinations(game).revealed.every((card) => game.faction(MORITANI).shownTraitors.includes(card));
    return isHeld && new Set(struck).size === struck.length ? [] : ['The assassinations do not agree with the cards.'];
  }),
];
