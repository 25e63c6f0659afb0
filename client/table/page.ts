import { seatPath, tablePath, tokenInLink } from '../../shared/codes.ts';
import { type Child, coalesced, h, render } from '../dom.ts';
import { connectionBanner, deadEnd, faultBanner, topBar } from '../frame.ts';
import { chimeWhen } from '../journal/chime.ts';
import { pendingClaim } from '../long-game/claim.ts';
import { standstill } from '../long-game/standstill.ts';
import { haltNotice, haltOf, maintenanceBanner, notice } from '../notices.ts';
import { because, button } from '../parts.ts';
import { inspectIn } from '../rules/door.ts';
import { GameScreen } from './game.ts';
import { Keyring } from './keyring.ts';
import { Visit } from './visit.ts';
import { waitingRoom } from './waiting-room.ts';

const DELETED = 'Its game and its chat are no longer on the server. If you did not expect that, ask the operator.';

function toast(visit: Visit): Child {
  function dismiss(): void {
    visit.complaint = null;
    visit.changed();
  }
  const close = button('.quiet', '×', dismiss, { 'aria-label': 'Dismiss' });
  return visit.complaint && h('div.toast', { role: 'alert' }, h('p', {}, because(visit.complaint)), close);
}

function sitAt(root: Element, code: string): void {
  let inAddress = tokenInLink(location.hash);
  const keys = new Keyring(code, inAddress);
  const visit = new Visit(keys, coalesced(draw));
  let game: GameScreen | undefined;

  function notices(): Child {
    const { snapshot, line, banner } = visit;
    if (!snapshot || line.state.status === 'refused') return null;
    function dismiss(): void {
      keys.dismiss();
      visit.changed();
    }
    const close = button('.quiet', '×', dismiss, { 'aria-label': 'Dismiss' });
    return [
      maintenanceBanner(banner),
      haltNotice(snapshot.table),
      keys.news && notice('seat-lost', keys.news.lead, keys.news.words, close),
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

  /** Where nothing can be stored, the address is the only place left for the token. */
  function showAddress(): void {
    const wanted = keys.unsaved ? keys.token : null;
    if (wanted !== inAddress) history.replaceState(null, '', wanted ? seatPath(code, wanted) : tablePath(code));
    inAddress = wanted;
  }

  function draw(): void {
    const { snapshot, line } = visit;
    const call = line.state.status !== 'refused' && visit.call && `Your move: ${visit.call}`;
    const lull = haltOf(snapshot?.table)?.title ?? standstill(visit);
    const wasAtControls = document.activeElement?.closest('.dock, .seat-controls, .host');
    render(
      root,
      connectionBanner(line.state) ?? (snapshot?.stuck && faultBanner()),
      notices(),
      screen(),
      toast(visit),
      h('p.unseen', { role: 'status' }, call || lull),
      visit.papers?.herald.draw(),
    );
    showAddress();
    chimeWhen(Boolean(call));
    inspectIn(snapshot?.view ?? null);
    if (snapshot?.view) game?.updateMap(snapshot.view);
    // A new decision replaces the old one's controls; the keyboard carries on from the dock, not the page's top.
    if (wasAtControls && document.activeElement === document.body) {
      root.querySelector<HTMLElement>('.dock')?.focus({ preventScroll: true });
    }
    const lead = line.state.status === 'lost' ? 'Reconnecting…' : call ? `● ${call}` : lull;
    document.title = [lead, snapshot?.table.title, 'Sietch'].filter(Boolean).join(' · ');
  }

  document.addEventListener('visibilitychange', () => visit.papers?.glance());
  draw();
}

export function openTable(root: Element, code: string): void {
  addEventListener('hashchange', ({ newURL }) => {
    if (tokenInLink(newURL) ?? tokenInLink(newURL, 'handover')) location.reload();
  });
  const claim = pendingClaim(code);
  if (!claim) sitAt(root, code);
  else
    import('../long-game/claim-page.ts').then(
      ({ openClaim }) => openClaim(root, code, claim),
      () => render(root, deadEnd('The page could not be loaded. Open your link again.')),
    );
}
