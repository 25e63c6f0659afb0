import { type Child, h, type Piece } from './dom.ts';
import type { LineState } from './net/line.ts';

export function topBar(...content: Child[]): Piece {
  const brand = h('a.brand', { href: '/', 'aria-label': 'Sietch: the lobby' }, 'Sietch');
  return h('header.top', {}, brand, content, h('a.top-link', { href: '/rules' }, 'Rules'));
}

export function deadEnd(message: string, title = 'No way through'): Child {
  const home = h('a.button.primary', { href: '/' }, 'Go to the lobby');
  return [topBar(), h('main.page.dead-end', {}, h('h1', {}, title), h('p', {}, message), home)];
}

export function connectionBanner(state: LineState): Child {
  if (state.status === 'open' && state.delay) {
    // The server's advice to try again is for callers that do not do so by themselves.
    const cause = state.delay.replace(/ [^.]* again in a moment\.$/, '');
    const words = [h('b', {}, 'Not saved yet. '), `${cause} This page keeps trying.`];
    return h('p.connection', { role: 'alert' }, h('span', {}, words));
  }
  if (state.status !== 'lost') return null;
  const words = [h('b', {}, 'Connection lost. '), state.cause && `${state.cause} `, 'Reconnecting…'];
  return h('p.connection', { role: 'alert', 'data-lost': true }, h('span', {}, words));
}

export function faultBanner(): Child {
  const words = 'The game is safe as it was last saved, and the server keeps trying. Please tell its operator.';
  return h(
    'p.connection',
    { role: 'alert' },
    h('span', {}, h('b', {}, 'A fault is stopping an automatic move. '), words),
  );
}
