import type { BotLevel } from './options.ts';

export interface BotFacts {
  name: string;
  summary: string;
  /** It uses its seat's recall, so its table must keep the whole log at hand. */
  remembers: boolean;
  deals: 'truce' | 'none' | 'any';
}

/** In the order in which people are offered them. */
export const BOTS: Readonly<Record<BotLevel, BotFacts>> = {
  easy: { name: 'Easy', summary: 'Plays by rules of thumb. Good for learning.', remembers: false, deals: 'none' },
  medium: {
    name: 'Medium',
    summary: 'Collects spice, picks its fights and allies with purpose.',
    remembers: false,
    deals: 'truce',
  },
  hard: {
    name: 'Hard',
    summary: 'Tracks your cards and spice, and blocks your win.',
    remembers: true,
    deals: 'truce',
  },
  brutal: {
    name: 'Brutal',
    summary: 'Guesses your hand, and plays its options out first.',
    remembers: true,
    deals: 'truce',
  },
  random: { name: 'Random', summary: 'Makes any legal move. For testing.', remembers: false, deals: 'any' },
};

export function isBotLevel(id: string): id is BotLevel {
  return Object.hasOwn(BOTS, id);
}
