import { LEADERS, type LeaderId } from '../../shared/leaders.ts';
import { h, type Piece } from '../dom.ts';
import { factionEmblem, leaderStrength } from '../parts.ts';

/** A disc with its faction's emblem and its strength. It does not bear the name: put that beside it. */
export function leaderDisc(id: LeaderId, size: 'small' | 'large' = 'small', dead = false): Piece {
  const { faction } = LEADERS[id];
  return h(
    'span.leader-disc',
    { 'data-faction': faction, 'data-size': size, 'data-fallen': dead },
    factionEmblem(faction),
    h('span.strength', {}, leaderStrength(id)),
  );
}
