import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { apply, createGame, seatAccess, seedFrom, waitingSeats, windowTopics } from '../../../engine/index.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { FACTION_IDS } from '../../../shared/factions.ts';
import { say } from '../../../shared/log.ts';
import { MODULE_IDS } from '../../../shared/modules.ts';

test.each([0, 1, 2, 3, 4, 5])(
  'every window is about a listed topic, and every log entry has its facts (game %i)',
  (number) => {
    const seats = Chance.from(`topics ${number}`)
      .shuffled(FACTION_IDS)
      .slice(0, 6)
      .map((faction, circle) => ({ faction, circle }));
    const rules = number % 3 ? 'advanced' : 'basic';
    // STR-1.
    const modules = MODULE_IDS.filter((id) => rules === 'advanced' || id !== 'stronghold-cards');
    const { state, log } = createGame({ rules, modules, seats }, seedFrom(`${number}`));
    const bot = createBot(number % 2 ? 'easy' : 'random', 'topics');
    const met = new Set<string>();
    while (!state.result) {
      const seat = seatAccess(state, waitingSeats(state)[0]);
      if (seat.decision?.manner === 'window') for (const { topic } of seat.own.decisions[0].about) met.add(topic);
      log.push(...apply(state, bot.act(seat)).log);
    }
    expect(met.size).toBeGreaterThan(3);
    expect(windowTopics(state).map(({ topic }) => topic)).toEqual(expect.arrayContaining([...met]));
    expect(log.map(say).filter((words) => /[{}]|undefined/.test(words))).toEqual([]);
  },
);
