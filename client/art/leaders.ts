import { LEADERS, type LeaderId } from '../../shared/leaders.ts';
import { foreign, h, type Piece } from '../dom.ts';
import { emblem } from '../emblems.ts';

/** A disc with its faction's emblem and its strength. It does not bear the name: put that beside it. */
export function leaderDisc(id: LeaderId, size: 'small' | 'large' = 'small', dead = false): Piece {
  const { faction, strength, varies } = LEADERS[id];
  return h(
    'span.leader-disc',
    { 'data-faction': faction, 'data-size': size, 'data-fallen': dead },
    foreign(faction, () => emblem(faction)),
    h('span.strength', {}, h('span.unseen', {}, 'strength '), varies ? 'X' : strength, h('span.unseen', {}, ' ')),
  );
}
