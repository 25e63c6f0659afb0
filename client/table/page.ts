import { newToken, tablePath, tokenInLink } from '../../shared/codes.ts';
import { type Child, coalesced, h, render } from '../dom.ts';
import { connectionBanner, deadEnd, faultBanner, topBar } from '../frame.ts';
import { chimeWhen } from '../journal/chime.ts';
import { savedSeats, savedToken, saveSeat } from '../memory.ts';
import { haltNotice, haltOf, maintenanceBanner, notice } from '../notices.ts';
import { because, button } from '../parts.ts';
import { inspectIn } from '../rules/door.ts';
import { GameScreen } from './game.ts';
import { SeatWatch } from './lost-seat.ts';
import { Visit } from './visit.ts';
import { waitingRoom } from './waiting-room.ts';

const DELETED = 'Its game and its chat are no longer on the server. If you did not expect that, ask the operator.';

function tokenFor(code: string): string {
  const linked = tokenInLink(location.hash);
  // Where nothing can be stored, the address is the only place left for the token.
  if (linked && saveSeat(code, linked)) history.replaceState(null, '', tablePath(code));
  return linked ?? savedToken(code) ?? newToken();
}

function toast(visit: Visit): Child {
  function dismiss(): void {
    visit.complaint = null;
    visit.changed();
  }
  const close = button('.quiet', '×', dismiss, { 'aria-label': 'Dismiss' });
  return visit.complaint && h('div.toast', { role: 'alert' }, h('p', {}, because(visit.complaint)), close);
}

export function openTable(root: Element, code: string): void {
  const linked = tokenInLink(location.hash) !== null;
  const token = tokenFor(code);
  const seat = new SeatWatch(savedSeats().find((saved) => saved.code === code && saved.token === token)?.held, linked);
  const visit = new Visit(code, token, coalesced(draw));
  let game: GameScreen | undefined;

  function notices(): Child {
    const { snapshot, line, banner } = visit;
    if (!snapshot || line.state.status === 'refused') return null;
    function dismiss(): void {
      seat.loss = null;
      visit.changed();
    }
    seat.see(snapshot);
    const close = button('.quiet', '×', dismiss, { 'aria-label': 'Dismiss' });
    return [
      maintenanceBanner(banner),
      haltNotice(snapshot.table),
      seat.loss && notice('seat-lost', 'You no longer have your seat.', seat.loss, close),
    ];
  }

  function screen(): Child {
    const { snapshot, line } = visit;
    if (line.state.status === 'refused') {
      const deleted = snapshot && line.state.code === 'not-found';
      return deleted ? deadEnd(DELETED, 'This table has been deleted') : deadEnd(line.state.cause);
    }
    if (!snapshot) return [topBar(), h('main.page.dead-end', {}, h('p.hint', {}, 'Finding the table…'))];
    game?.finale.see(snapshot);
    if (!snapshot.view) return waitingRoom(snapshot, visit);
    game ??= new GameScreen(visit);
    return game.draw(snapshot, snapshot.view);
  }

  function draw(): void {
    const { snapshot, line } = visit;
    const call = line.state.status !== 'refused' && visit.summons && `Your move: ${visit.summons.title}`;
    const wasInDock = document.activeElement?.closest('.dock');
    render(
      root,
      connectionBanner(line.state) ?? (snapshot?.stuck && faultBanner()),
      notices(),
      screen(),
      toast(visit),
      h('p.unseen', { role: 'status' }, call),
      visit.papers?.herald.draw(),
    );
    chimeWhen(Boolean(call));
    inspectIn(snapshot?.view ?? null);
    if (snapshot?.view) game?.updateMap(snapshot.view);
    // A new decision replaces the old one's controls; the keyboard carries on from the dock, not the page's top.
    if (wasInDock instanceof HTMLElement && document.activeElement === document.body) {
      wasInDock.focus({ preventScroll: true });
    }
    const lead = line.state.status === 'lost' ? 'Reconnecting…' : call ? `● ${call}` : haltOf(snapshot?.table)?.title;
    document.title = [lead, snapshot?.table.title, 'Sietch'].filter(Boolean).join(' · ');
  }

  document.addEventListener('visibilitychange', () => visit.papers?.glance());
  addEventListener('hashchange', () => tokenInLink(location.hash) && location.reload());
  draw();
}
