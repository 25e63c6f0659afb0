/** Where what is synced is cut into pieces, so that a patch holds little. */
import type { Stack } from '../../shared/forces.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ChatLine, LogLine, TableSummary } from '../../shared/table.ts';
import { PRIVATE_TAIL } from '../table/story.ts';
import type { Cut } from './mirror.ts';

const WHOLE: Cut = {};
const FIXED: Cut = { fixed: true };
const ONE_DEEP: Cut = { parts: WHOLE };
const TWO_DEEP: Cut = { parts: ONE_DEEP };

const FORCES: Cut = {
  parts: WHOLE,
  nameOf: ({ faction, place, kind }: Stack) => `${faction} ${place.replaceAll('/', ' ')} ${kind}`,
};

// A line of a tail takes over the piece of the line that it pushes out, so the set of paths does not grow.
const LOG: Cut = { fixed: true, parts: FIXED, nameOf: ({ index }: LogLine) => index % LIMITS.logTail };
const PRIVATE_LOG: Cut = { fixed: true, parts: FIXED, nameOf: ({ aside }: LogLine) => aside % PRIVATE_TAIL.lines };
const CHAT: Cut = { fixed: true, parts: FIXED, nameOf: ({ index }: ChatLine) => index % LIMITS.chatTail };

export const PUBLIC_CUT: Cut = {
  parts: WHOLE,
  except: {
    table: TWO_DEEP,
    game: { parts: ONE_DEEP, except: { factions: TWO_DEEP, forces: FORCES } },
    log: LOG,
    chat: CHAT,
  },
};

export const SEAT_CUT: Cut = {
  parts: WHOLE,
  except: {
    seat: TWO_DEEP,
    standing: { parts: WHOLE, except: { topics: FIXED } },
    log: PRIVATE_LOG,
    privateChat: CHAT,
    notes: FIXED,
  },
};

export const LOBBY_CUT: Cut = { parts: { fixed: true, parts: FIXED, nameOf: ({ code }: TableSummary) => code } };
