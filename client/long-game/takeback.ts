import type { Disclosure, OwnMove } from '../../shared/motions.ts';
import { type Child, h } from '../dom.ts';
import { alertOf, button, theirText } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { liveDialog, pickOne } from './dialog-parts.ts';
import { disclosed, whenMade } from './disclosure.ts';

/** The server plays the moves again for each disclosure, so a running game is followed no faster than this. */
const REST_MS = 1500;

/** Lists the seat's moves, and shows what the others would be told before they are asked. */
export function takeBack(visit: Visit): void {
  let moves: OwnMove[] | undefined;
  let chosen: string | undefined;
  let preview: { move: string; disclosure: Disclosure } | undefined;
  let fault: string | null = null;
  let askedFor = '';
  let resting: ReturnType<typeof setTimeout> | undefined;

  async function fetchAll(): Promise<void> {
    const move = chosen;
    const [listed, told] = await Promise.all([
      visit.line.query('moves', {}),
      move === undefined ? null : visit.line.query('disclosure', { move }),
    ]);
    if (move !== chosen) return;
    if (listed?.ok) moves = listed.result;
    preview = move && told?.ok ? { move, disclosure: told.result } : undefined;
    fault = [listed, told].flatMap((reply) => (reply?.ok === false ? reply.error.message : []))[0] ?? null;
    visit.changed();
  }

  function keepUp(): void {
    const now = JSON.stringify([chosen, visit.snapshot?.log.at(-1), visit.line.state.status]);
    if (resting || now === askedFor) return;
    askedFor = now;
    resting = setTimeout(wake, REST_MS);
    void fetchAll();
  }

  function wake(): void {
    clearTimeout(resting);
    resting = undefined;
    visit.changed();
  }

  function pick(id: string): void {
    chosen = id;
    wake();
  }

  function list(): Child {
    if (!moves) return h('p.empty', {}, 'Finding your moves…');
    if (moves.length === 0) return h('p.empty', {}, 'You have made no move yet.');
    const options = moves.map((move) => ({
      id: move.id,
      label: [theirText(move.title), ' ', h('small.hint', {}, whenMade(move))],
    }));
    return pickOne('Your moves, newest first', options, chosen, pick);
  }

  visit.complaint = null;
  liveDialog(visit, 'Ask to take back a move', (close) => {
    keepUp();
    const { snapshot } = visit;
    const alone = snapshot?.table.seats.filter(({ bot }) => !bot).length === 1;
    const free = chosen !== undefined && chosen === moves?.[0]?.id && snapshot?.standing?.retractable !== undefined;
    const shown = preview?.move === chosen ? preview : undefined;
    const terms = alone ? 'Among bots you need no vote.' : 'Play stops while the others vote, and all must agree.';
    async function send(): Promise<void> {
      if (shown && (await visit.sendOnce('take-back', { move: shown.move }))) close();
    }
    const heading = free ? 'This one needs no vote' : alone ? 'Since that move' : 'The others will be told';
    return [
      h('p', {}, `The game returns to just before the move that you pick. ${terms}`),
      list(),
      h(
        'div.preview',
        { 'aria-live': 'polite' },
        shown && [h('h3.eyebrow', {}, heading), disclosed(shown.disclosure, null)],
      ),
      alertOf(fault ? { reason: fault } : visit.complaint),
      h(
        'div.answers',
        {},
        button('', 'Cancel', close, { autofocus: true }),
        button('.primary', free || alone ? 'Take it back' : 'Ask the others', send, { 'aria-disabled': !shown }),
      ),
    ];
  });
}
