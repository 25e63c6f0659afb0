/** The games that start with one click. */
import { CIRCLE_SECTORS } from '../../shared/board/index.ts';
import { newToken } from '../../shared/codes.ts';
import type { BotLevel } from '../../shared/options.ts';
import type { CreateRequest } from '../../shared/protocol.ts';
import { savedName } from '../memory.ts';

const AT_ONCE = { start: true, visibility: 'unlisted' } as const;

function newHost(): { name: string; token: string } {
  return { name: savedName().trim() || 'Traveller', token: newToken() };
}

export function quickGame(botLevel: BotLevel): CreateRequest {
  return { ...AT_ONCE, host: newHost(), title: 'Against the bots', bots: CIRCLE_SECTORS.length - 1, botLevel };
}

/** Atreides start in a stronghold and see what they bid on. Fewer and slower bots leave room, and time to read. */
export function firstGame(): CreateRequest {
  return {
    ...AT_ONCE,
    host: { ...newHost(), faction: 'atreides' },
    title: 'A first game',
    bots: 3,
    botLevel: 'easy',
    botDelayMs: 2000,
  };
}

export function botGame(botLevel: BotLevel): CreateRequest {
  return { ...AT_ONCE, bots: CIRCLE_SECTORS.length, botLevel };
}
