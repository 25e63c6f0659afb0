import { expect, test } from 'vitest';
import { easyBot } from '../../../engine/bots/easy/index.ts';
import { randomBot } from '../../../engine/bots/random.ts';
import { gameOf } from '../../../engine/games.ts';
import { Chance } from '../../../engine/kernel/chance.ts';
import { seatAccess } from '../../../engine/seat-access.ts';
import { swapTest } from '../../../engine/swap/swap-test.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { duel, FIELD } from '../modules/nexus-cards/duel.ts';
import type { Position } from '../scenario.ts';

const [A, B, E, G] = ['atreides', 'bene-gesserit', 'emperor', 'guild'] as const;

/** The rule, the card, its holder, the holder's foe, and the rest of the position. */
const CASES: [string, FactionId, FactionId, FactionId, Partial<Position>][] = [
  ['NEX-15', A, E, A, {}],
  ['NEX-16', A, A, E, {}],
  ['NEX-17', A, E, B, {}],
  ['NEX-18', B, E, B, {}],
  [
    'NEX-19',
    B,
    B,
    E,
    { phase: 'shipment', storm: 7, forces: { [B]: { [FIELD]: { advisor: 3 } }, [E]: { [FIELD]: 1 } } },
  ],
  ['NEX-21', B, E, A, {}],
  ['NEX-29', 'harkonnen', 'harkonnen', E, {}],
  ['NEX-30', 'harkonnen', G, E, { phase: 'mentat' }],
  ['NEX-37', 'ixians', 'ixians', A, { forces: { ixians: { [FIELD]: { suboid: 3, cyborg: 1 } }, [A]: { [FIELD]: 2 } } }],
  [
    'NEX-42',
    'tleilaxu',
    'tleilaxu',
    E,
    {
      traitors: { tleilaxu: ['caid', 'bashar', 'zoal'] },
      arrange: (game) => game.faction('tleilaxu').shownTraitors.push('caid'),
    },
  ],
  ['NEX-48', 'choam', E, G, { forces: { [E]: { [FIELD]: 10 }, [G]: { [FIELD]: 1 } }, hands: { [G]: ['hajr'] } }],
  ['NEX-62', 'moritani', G, E, { forces: { [E]: { [FIELD]: 10 }, [G]: { [FIELD]: 1 } }, hands: { [G]: ['shield'] } }],
];

function rulesUsed(
  makeBot: typeof easyBot,
  seed: string,
  [, card, holder, foe, more]: (typeof CASES)[number],
): string[] {
  const game = duel([holder, foe], {
    rules: 'advanced',
    seed,
    nexusCards: { [holder]: card, [foe]: 'ecaz' },
    hands: { [holder]: ['shield', 'chaumas'], [foe]: ['stunner', 'snooper', 'kulon'] },
    windows: true,
    ...more,
  });
  const chance = Chance.from(seed);
  const bot = makeBot(chance);
  while (game.waitingFor && game.waitingFor !== 'test.halt') {
    const action = bot.act(seatAccess(game.state, chance.pick(game.waitingOn)));
    if (!action) throw new Error('The bot did not act.');
    swapTest(gameOf(game.state), action, chance, {});
    game.play(action.seat, action.decision, action.answer);
  }
  return game.log.map(({ rule }) => rule);
}

test.each(CASES)('%s the easy bot plays the card, and nothing leaks under either bot', (...position) => {
  expect(rulesUsed(easyBot, 'easy', position)).toContain(position[0]);
  rulesUsed(randomBot, 'random0', position);
});
