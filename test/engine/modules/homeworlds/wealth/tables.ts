import { gameOf } from '../../../../../engine/games.ts';
import { Chance } from '../../../../../engine/kernel/chance.ts';
import { swapTest } from '../../../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../../../shared/factions.ts';
import type { Answer } from '../../../../../shared/forms.ts';
import { type Position, scenario, type Table } from '../../../scenario.ts';

export function withWorlds(position: Position): Table {
  return scenario({ ...position, modules: ['homeworlds', ...(position.modules ?? [])] });
}

/** Each faction's spice, in storm order. */
export function purses(table: Table): number[] {
  return table.state.stormOrder.map((faction) => table.spice(faction));
}

export function timesLogged(table: Table, rule: string): number {
  return table.log.filter((entry) => entry.rule === rule).length;
}

/** One faction bids on the card that is up, and all the others pass. */
export function buy(table: Table, buyer: FactionId, bid: Answer): Table {
  table.passWindows();
  while (!table.waitingOn.includes(buyer)) table.pass();
  table.answer(buyer, bid);
  while (table.waitingFor === 'auction.bid' && table.view().auction?.bid) table.pass();
  return table;
}

export function passAuctions(table: Table): Table {
  while (table.waitingFor === 'auction.bid') table.pass();
  return table;
}

/** Runs the swap test on an action, and then takes it. */
export function swapped(table: Table, seat: FactionId, answer: Answer, decision = table.decisionOf(seat)): Table {
  for (const seed of ['a', 'b', 'c']) swapTest(gameOf(table.state), { seat, decision, answer }, Chance.from(seed), {});
  return table.play(seat, decision, answer);
}
