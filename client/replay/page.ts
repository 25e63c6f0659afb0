import { tablePath, tokenInLink } from '../../shared/codes.ts';
import { type ReplayResponse, replayPath } from '../../shared/replay.ts';
import { coalesced, h, render } from '../dom.ts';
import { topBar } from '../frame.ts';
import { savedToken } from '../memory.ts';
import { post } from '../net/http.ts';
import { button } from '../parts.ts';
import { Projector } from './projector.ts';
import { ReplayScreen } from './screen.ts';

/** Browsers limit how often a page may change its address. */
const ADDRESS_MS = 400;

function run(root: Element, replay: ReplayResponse): void {
  const changed = coalesced(draw);
  const projector = new Projector(replay, new URLSearchParams(location.search), changed);
  const screen = new ReplayScreen(projector, changed);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keepAddress(): void {
    const { moment, viewpoint } = projector;
    if (moment !== undefined) history.replaceState(null, '', replayPath(replay.table.code, { moment, viewpoint }));
  }

  function draw(): void {
    render(root, screen.draw());
    screen.updateMap();
    clearTimeout(timer);
    timer = setTimeout(keepAddress, ADDRESS_MS);
  }

  document.title = `Replay · ${replay.table.title} · Sietch`;
  draw();
}

export async function openReplay(root: Element, code: string): Promise<void> {
  render(root, topBar(), h('main.page.dead-end', {}, h('p.hint', { role: 'status' }, 'Reading the game back…')));
  const token = tokenInLink(location.hash) ?? savedToken(code);
  const outcome = await post<ReplayResponse>(`/api/games/${code}/replay`, { token });
  if (outcome.ok) return run(root, outcome.result);
  const ways = [
    button('.primary', 'Try again', () => void openReplay(root, code)),
    h('a.button', { href: tablePath(code) }, 'Go to the table'),
  ];
  const cause = h('p', { role: 'alert' }, outcome.error.message);
  render(root, topBar(), h('main.page.dead-end', {}, h('h1', {}, 'No replay'), cause, h('div.row', {}, ways)));
}
