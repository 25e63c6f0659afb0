import './admin.css';
import { parseCode } from '../../shared/codes.ts';
import { ADMIN_TOKEN } from '../../shared/console.ts';
import { type Child, coalesced, h, render, submitted } from '../dom.ts';
import { topBar } from '../frame.ts';
import { alertOf, button, labelled } from '../parts.ts';
import { auditScreen } from './audit.ts';
import { bannerScreen } from './banner.ts';
import type { Screen } from './feed.ts';
import { roomScreen } from './room.ts';
import { roomsScreen } from './rooms.ts';
import { Session } from './session.ts';
import { stalledScreen } from './stalled.ts';

const REFRESH_MS = 5000;

function signInForm(session: Session): Child {
  const submit = submitted((read) => {
    const token = read('token').trim();
    if (ADMIN_TOKEN.test(token)) void session.signIn(token);
    else session.signOut('A token has only ASCII letters, digits and punctuation, with no spaces.');
  });
  const box = h('input', { name: 'token', type: 'password', required: true, autocomplete: 'off' });
  return h(
    'main.page.admin.sign-in',
    {},
    // Should the script ever fail to stop it, a POST still keeps the token out of the address.
    h(
      'form.panel',
      { method: 'post', on: { submit } },
      h('h1', {}, 'Operator’s console'),
      labelled('Admin token', box),
      h('p.hint', {}, 'The server’s ADMIN_TOKEN. It is kept until you close this tab.'),
      session.refusal && alertOf({ reason: session.refusal }),
      h('button.primary', { type: 'submit' }, 'Sign in'),
    ),
  );
}

export function openConsole(root: Element): void {
  const session = new Session(coalesced(draw));
  const rooms = roomsScreen(session);
  // These outlive a visit to a room, so that Back finds a list as it was left.
  const tabs = [
    { hash: '#rooms', label: 'Rooms', screen: rooms },
    { hash: '#stalled', label: 'Stalled', screen: stalledScreen(session) },
    { hash: '#banner', label: 'Banner', screen: bannerScreen(session) },
    { hash: '#audit', label: 'Audit log', screen: auditScreen(session) },
  ];
  let current = addressed();
  /** Null for the sign-in form. */
  let drawn: Screen | null | undefined;

  function addressed(): Screen {
    const code = parseCode(/^#room\/(.+)/.exec(location.hash)?.[1] ?? '');
    return code ? roomScreen(session, code) : (tabs.find(({ hash }) => hash === location.hash)?.screen ?? rooms);
  }

  function refresh(): void {
    if (session.signedIn && !document.hidden) void current.refresh();
  }

  function signedIn(): Child {
    const links = tabs.map(({ hash, label, screen }) =>
      h('a', { href: hash, 'aria-current': screen === current ? 'page' : undefined }, label),
    );
    return [
      topBar(button('.bare.top-link.watchers', 'Sign out', () => session.signOut())),
      h('nav.admin-tabs', { 'aria-label': 'Console' }, h('div.page', {}, links)),
      h('main.page.admin', { key: location.hash }, current.draw()),
    ];
  }

  function draw(): void {
    const screen = session.signedIn ? current : null;
    const hadFocus = document.activeElement !== document.body;
    render(root, screen ? signedIn() : [topBar(), signInForm(session)]);
    document.title = [screen?.title(), 'Console', 'Sietch'].filter(Boolean).join(' · ');
    const arrived = screen !== drawn;
    drawn = screen;
    if (arrived) void screen?.refresh();
    // Also when the control that had the focus has gone.
    if (arrived || (hadFocus && document.activeElement === document.body)) {
      root.querySelector<HTMLElement>(screen ? 'h1' : 'input')?.focus({ preventScroll: !arrived });
    }
  }

  addEventListener('hashchange', () => {
    current = addressed();
    session.changed();
  });
  document.addEventListener('visibilitychange', refresh);
  setInterval(refresh, REFRESH_MS);
  draw();
}
