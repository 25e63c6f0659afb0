import { ROOM_STATUSES } from '../../db/types.ts';

export const ROOM_FILTERS = [...ROOM_STATUSES, 'paused'] as const;
