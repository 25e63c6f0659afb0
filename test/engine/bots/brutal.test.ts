import { expect, test } from 'vitest';
import { waitingSeats } from '../../../engine/index.ts';
import { type Position, scenario } from '../scenario.ts';
import { actionOf } from './levels.ts';

function nexus(more: Partial<Position>) {
  return scenario({
    factions: ['emperor', 'guild', 'harkonnen', 'atreides'],
    phase: 'spice-blow',
    spiceDeck: ['shai-hulud'],
    lastBlows: ['red-chasm:7'],
    ...more,
  });
}

/** Plays the Nexus out with one seat at this level and the rest `hard`, and gives that seat's ally. */
function allyAfter(level, seat, table) {
  const thisPhase = [];
  const isOpen = (id) => table.view(id).seat?.decisions[0]?.kind === 'nexus.done';
  for (let [id] = waitingSeats(table.state); id && isOpen(id); [id] = waitingSeats(table.state)) {
    const { decision, answer } = actionOf(id === seat ? level : 'hard', table, id, { thisPhase });
    const { turn, phase } = table.state;
    const other = answer.faction ?? table.view().factions.find((faction) => faction.id === id).ally;
    if (decision.startsWith('nexus.'))
      thisPhase.push({ rule: 'ALL-1', turn, phase, audience: null, facts: { faction: id, other } });
    table.play(id, decision, answer);
  }
  return table.view().factions.find(({ id }) => id === seat).ally;
}

test('ALL-1 it leaves its ally for the Guild, as hard does not', () => {
  const position: Partial<Position> = {
    turn: 7,
    allies: [['emperor', 'atreides']],
    forces: { emperor: { 'arrakeen:10': 10 }, harkonnen: { tanks: 20 } },
  };
  expect(allyAfter('brutal', 'emperor', nexus(position))).toBe('guild');
  expect(allyAfter('hard', 'emperor', nexus(position))).toBe('atreides');
});

test('ALL-1 it keeps its ally when the Guild would not have it', () => {
  const table = nexus({
    turn: 7,
    allies: [
      ['emperor', 'atreides'],
      ['guild', 'harkonnen'],
    ],
    forces: { atreides: { 'arrakeen:10': 15 }, harkonnen: { 'carthag:11': 15 } },
  });
  expect(allyAfter('brutal', 'emperor', table)).toBe('atreides');
});

test("as the Guild it does not share the last turn's win", () => {
  const late = () => nexus({ turn: 9, allies: [['guild', 'harkonnen']] });
  expect([allyAfter('brutal', 'guild', late()), allyAfter('hard', 'guild', late())]).toEqual([null, 'harkonnen']);
});

test('it plays off a Truthtrance that keeps a weapon out of its hand', () => {
  const keeps = (level, hand) => {
    const table = scenario({ factions: ['emperor', 'guild'], phase: 'bidding', hands: { emperor: hand } });
    return actionOf(level, table, 'emperor').decision !== 'truthtrance';
  };
  const cluttered = ['truthtrance', 'hajr', 'family-atomics'];
  expect([keeps('brutal', cluttered), keeps('hard', cluttered)]).toEqual([false, true]);
});
