import { openDialog } from '../dialog.ts';
import { type Child, coalesced, h, type Piece } from '../dom.ts';
import type { Visit } from '../table/visit.ts';

/** A dialog that follows the table, and closes if the seat is lost or the game ends. */
export function liveDialog(visit: Visit, title: string, body: (close: () => void) => Child): void {
  const status = visit.snapshot?.table.status;
  const close = (): void => dialog.close();
  const draw = coalesced(() => {
    if (visit.ownSeat && visit.snapshot?.table.status === status) dialog.show({ title, body: body(close) });
    else close();
  });
  const closed = (): unknown => visit.watchers.delete(draw);
  const dialog = openDialog({ name: 'question', closed }, { title, body: body(close) });
  visit.watchers.add(draw);
}

export function pickOne<Id extends string | number>(
  legend: string,
  options: readonly { id: Id; label: Child }[],
  chosen: Id | undefined,
  pick: (id: Id) => void,
): Piece {
  const rows = options.map(({ id, label }) =>
    h(
      'label',
      { key: String(id) },
      h('input', { type: 'radio', name: 'pick', checked: id === chosen, on: { change: () => pick(id) } }),
      h('span', {}, label),
    ),
  );
  return h('fieldset.pick-one', {}, h('legend.hint', {}, legend), h('div', {}, rows));
}
