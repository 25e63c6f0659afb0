import { expect, test } from 'vitest';
import { without } from '../../../engine/core/treachery.ts';
import { Memories, recallData, recallFrom, seatAccess } from '../../../engine/index.ts';
import { mayRead } from '../../../shared/log.ts';
import { CLASSIC, drawnOptions, moments } from '../bot-games.ts';
import { scenario } from '../scenario.ts';

const [A, E, G, H] = ['atreides', 'emperor', 'guild', 'harkonnen'] as const;

function entry(heading: string, facts = {}, audience = null, phase = 'battle') {
  const [rule, ...words] = heading.split(' ');
  return { turn: 1, phase, audience, rule, template: words.join(' '), facts };
}

function memoriesOf(...entries) {
  const memories = new Memories(CLASSIC);
  memories.add(entries);
  return memories;
}

const starts = (faction, amount) => entry('SET-8 {faction} starts with {amount} spice.', { faction, amount });
const reveals = (faction, leader, text = '') => entry('BAT-6 {faction} reveals: {text}.', { faction, leader, text });
const wins = entry('BAT-14 {faction} wins in {place}, {text}.', { faction: G });

/** Plays a game, and sets what each seat recalls against the truth whenever a seat ships or plans a battle. */
function audit(options, level, seed: string, totals = { reckonings: 0, error: 0, known: 0, faults: [] }) {
  for (const { state, memories } of moments(options, level, seed)) {
    if (!/^(battle.plan|shipment\.)/.test(state.pauses.at(-1).decision.kind)) continue;
    for (const seat of state.stormOrder) {
      const recall = memories.of(seat);
      const own = state.factions.find(({ id }) => id === seat);
      totals.faults.push(...own.hand.reduce(without, recall.holds(seat)));
      for (const { id, spice, hand, traitors } of state.factions.filter(({ id }) => id !== seat)) {
        totals.reckonings += 1;
        totals.error += Math.abs(recall.spice(id) - spice);
        totals.known += recall.holds(id).length;
        totals.faults.push(...hand.reduce(without, recall.holds(id)));
        // The random bot may leave a traitor uncalled.
        if (level === 'easy') totals.faults.push(...traitors.filter((card) => !recall.mayHoldTraitor(id, card)));
      }
    }
  }
  return totals;
}

test('SEC-1 with the classic factions every seat can reckon all spice exactly', () => {
  const { reckonings, error, known, faults } = audit(CLASSIC, 'easy', 'classic');
  expect({ error, faults }).toEqual({ error: 0, faults: [] });
  expect(Math.min(reckonings, known)).toBeGreaterThan(100);
});

test('SEC-1 with every module a recall claims nothing false, and its spice is all but exact', () => {
  const totals = { reckonings: 0, error: 0, known: 0, faults: [] };
  for (let game = 0; game < 4; game++)
    audit(drawnOptions(`recall ${game}`), game % 2 ? 'random' : 'easy', `recall ${game}`, totals);
  expect(totals.faults).toEqual([]);
  expect(totals.error / totals.reckonings).toBeLessThan(0.02);
}, 60_000);

test('SEC-1 a recall is the same without the entries that its seat may not read, and after a trip as JSON', () => {
  const options = drawnOptions('blind');
  const seat = options.seats[0].faction;
  const blind = new Memories(options);
  for (const { state, memories, log } of moments(options, 'easy', 'blind')) {
    blind.add(log.filter((each) => mayRead(each, seat)));
    if (state.pauses.at(-1).decision.kind !== 'battle.plan') continue;
    const data = recallData(memories.of(seat));
    expect(recallData(recallFrom(JSON.parse(JSON.stringify(recallData(blind.of(seat))))))).toEqual(data);
  }
  expect(blind.of(seat).thisPhase.length).toBeGreaterThan(0);
});

test('TLE-23 the secret price of a bargain is guessed by the table, and known to its parties', () => {
  const memories = memoriesOf(
    starts(E, 10),
    entry('TLE-22 {faction} has a bargain with the Tleilaxu for {text}.', { faction: E }),
    entry('TLE-23 {faction} pays {amount} spice to the Tleilaxu.', { faction: E, amount: 8 }, ['tleilaxu', E]),
  );
  const reckoned = (seat) => [E, 'tleilaxu'].map((faction) => memories.of(seat).spice(faction));
  expect([reckoned(G), reckoned('tleilaxu')]).toEqual([
    [7, 3],
    [2, 8],
  ]);
});

test('SET-7 nobody else holds a traitor that the seat was dealt, until a rival draws again', () => {
  const memories = memoriesOf(
    entry('SET-7 {faction} is dealt the traitor cards {leaders}.', { faction: A, leaders: ['alia', 'jamis'] }, [A]),
    entry('SET-7 {faction} keeps {leader} and returns {leaders}.', { faction: A, leader: 'alia' }, [A]),
  );
  const suspects = (seat) => ['alia', 'jamis', 'otheym'].filter((card) => memories.of(seat).mayHoldTraitor(H, card));
  expect([suspects(A), suspects(G)]).toEqual([['otheym'], ['alia', 'jamis', 'otheym']]);
  memories.add([entry('NEX-28 {faction} draws a traitor for the one that was cancelled.', { faction: H })]);
  expect(suspects(A)).toEqual(['jamis', 'otheym']);
});

test('BAT-10 ATR-10 a leader is cleared once the chance to call it has gone by, if there was one', () => {
  const memories = memoriesOf(reveals(G, 'esmar-tuek'), reveals(A, 'gurney-halleck', 'Kwisatz Haderach, dial 1'));
  const recall = memories.of(E);
  expect(recall.mayHoldTraitor(A, 'esmar-tuek')).toBe(true);
  memories.add([wins]);
  expect(recall.mayHoldTraitor(A, 'esmar-tuek')).toBe(false);
  expect([recall.mayHoldTraitor(H, 'esmar-tuek'), recall.mayHoldTraitor(G, 'gurney-halleck')]).toEqual([true, true]);
});

test('BAT-10 a traitor that was called is with its caller alone', () => {
  const call = entry('BAT-10 {faction} reveals {leader} as a traitor!', { faction: G, leader: 'bashar' });
  const recall = memoriesOf(reveals(G, 'esmar-tuek'), reveals(E, 'bashar'), call, wins).of(A);
  expect([G, H].map((faction) => recall.mayHoldTraitor(faction, 'bashar'))).toEqual([true, false]);
});

test('a seat is given the entries of the phase that it is in, and none of the one before', () => {
  const { state } = scenario({ factions: [E, G], phase: 'shipment' });
  const said = (phase) => ({ ...entry('SHI-1 Something.', {}, null, phase), turn: state.turn });
  const memories = memoriesOf(said('revival'));
  const entries = () => seatAccess(state, E, memories.of(E)).recall.thisPhase;
  expect(entries()).toEqual([]);
  memories.add([said('shipment'), { ...said('shipment'), audience: [G] }]);
  expect(entries()).toEqual([said('shipment')]);
});
