/** The little of the replay that a table loads: the ways to it, and the seed. */
import './doors.css';
import { replayPath } from '../../shared/replay.ts';
import type { TableView } from '../../shared/table.ts';
import { type Child, h, type Piece } from '../dom.ts';

export function downloadLink(code: string): Piece {
  return h('a.button', { href: `/api/games/${code}/download`, download: `sietch-${code}.json` }, 'Download the game');
}

export function replayLink({ code, status }: TableView): Piece {
  if (status === 'finished') return h('a.button', { href: replayPath(code) }, 'Watch the replay');
  // The table stays open, so no move is missed. A tab that has an opener starts with that tab's seat.
  return h('a.button', { href: replayPath(code), target: '_blank', rel: 'opener' }, 'Replay so far, in a new tab');
}

function digits(label: string, value: string): Piece {
  return h('div', { key: label }, h('dt.eyebrow', {}, label), h('dd', {}, h('code', {}, value)));
}

export function fairness({ code, seed, seedHash, practice }: TableView): Child {
  if (!seedHash) return null;
  const words = seed
    ? [
        'Every shuffle followed from this seed. To check that, download the game and run ',
        h('code', {}, `sietch verify sietch-${code}.json --hash HASH`),
        ' with the hash that you noted at the start.',
      ]
    : 'Every shuffle follows from a seed that is shown at the end. Note its hash now, and you can then check that it was never changed.';
  return h(
    'div.fairness',
    {},
    h('dl', {}, digits('Hash of the seed', seedHash), seed && digits('Seed', seed)),
    h(
      'p.hint',
      {},
      practice ? 'This is a practice table. It has the seed of a finished game, so anyone may know its cards.' : words,
    ),
  );
}

/** For the Table tab. */
export function replayCorner(table: TableView): Child {
  return [replayLink(table), h('details', { key: 'fairness' }, h('summary', {}, 'Fair shuffles'), fairness(table))];
}
