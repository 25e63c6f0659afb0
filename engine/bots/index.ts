import type { BotLevel } from '../../shared/options.ts';
import { Chance } from '../kernel/chance.ts';
import type { Bot } from './bot.ts';
import { easyBot } from './easy/index.ts';
import { randomBot } from './random.ts';
import { searchingBot } from './search/index.ts';
import { strategicBot } from './strategy/index.ts';
import { HARD, MEDIUM } from './strategy/weights.ts';

export type { Bot } from './bot.ts';

const LEVELS: Readonly<Record<BotLevel, (chance: Chance) => Bot>> = {
  random: randomBot,
  easy: easyBot,
  medium: (chance) => strategicBot(chance, MEDIUM),
  hard: (chance) => strategicBot(chance, HARD),
  brutal: searchingBot,
};

/** The seed is any text. A bot never draws on the game's own generator. */
export function createBot(level: BotLevel, seed: string): Bot {
  return LEVELS[level](Chance.from(seed));
}
