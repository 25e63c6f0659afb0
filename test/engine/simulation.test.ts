import { expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { playMatch } from '../../engine/simulation.ts';

const [E, G] = ['emperor', 'guild'] as const;

test('DEA-1 in a simulation a bot is asked to reply only while a deal is put to it, and has its recall', () => {
  const replies = [];
  let hasProposed = false;
  const seat = (level, seed: string) => {
    const bot = createBot(level, seed);
    return {
      act(access) {
        if (hasProposed || access.faction !== E || access.table.turn === 0) return bot.act(access);
        hasProposed = true;
        return { seat: E, decision: 'deal.propose', answer: { with: [G], terms: 'Peace.', bribe: 'none' } };
      },
      reply(access) {
        replies.push([access.faction, access.recall.spice(E)]);
        const deal = access.quote('deal.answer').fields[0].options[0].value;
        return { seat: access.faction, decision: 'deal.answer', answer: { deal, reply: 'accept' } };
      },
    };
  };
  const options = { rules: 'basic', seats: [E, G].map((faction, circle) => ({ faction, circle })) };
  expect(playMatch({ seed: 'reply', options, levels: ['easy', 'easy'], seat }).failure).toBeNull();
  expect(replies).toEqual([[G, 10]]);
});
