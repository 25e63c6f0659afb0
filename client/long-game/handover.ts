import { handoverPath, newToken } from '../../shared/codes.ts';
import { type Child, h } from '../dom.ts';
import { Shelf } from '../journal/shelf.ts';
import { linkBox } from '../link-box.ts';
import { timeInWords } from '../net/timekeeper.ts';
import { alertOf, button } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { liveDialog } from './dialog-parts.ts';

/** The server keeps only a hash of the key. Its end tells whether this is still the link that is open. */
interface Offer {
  key: string;
  endsAt: number | undefined;
}

const TERMS =
  'Whoever opens the link takes your seat for good, with your hand, private chat and notes, and your own link ends. Until then you play on.';

export function handOver(visit: Visit): void {
  const shelf = new Shelf(visit.code, visit.snapshot?.you ?? null);
  let offer = shelf.read<Offer>('handover');

  async function set(key: string | null): Promise<void> {
    if (!(await visit.sendOnce('offer-seat', { key }))) return;
    offer = key ? { key, endsAt: visit.snapshot?.standing?.handoverEndsAt } : undefined;
    shelf.write('handover', offer ?? null);
    visit.changed();
    // After the redraw, which takes away the button that was pressed.
    queueMicrotask(() => document.querySelector<HTMLElement>('dialog[open] button:not(.quiet)')?.focus());
  }

  function link(endsAt: number, left: number): Child {
    const hint = `It works once, and ends in ${timeInWords(left)}. Send it privately.`;
    if (offer?.endsAt === endsAt) {
      const path = handoverPath(visit.code, offer.key);
      return linkBox({ id: 'handover-link', label: 'Handover link', hint, path }, visit.changed);
    }
    return (
      !visit.isSending('offer-seat') &&
      h('p.hint', {}, `A link that was made on another device is open for ${timeInWords(left)}.`)
    );
  }

  visit.complaint = null;
  liveDialog(visit, 'Hand over your seat', (close) => {
    const endsAt = visit.snapshot?.standing?.handoverEndsAt ?? 0;
    const left = visit.time.left(endsAt);
    return [
      h('p', {}, TERMS),
      left > 0 && link(endsAt, left),
      alertOf(visit.complaint),
      h(
        'div.answers',
        {},
        left > 0
          ? [button('.danger', 'Withdraw the link', () => set(null)), button('', 'Done', close, { autofocus: true })]
          : [
              button('', 'Cancel', close, { autofocus: true }),
              button('.primary', 'Make a handover link', () => set(newToken())),
            ],
      ),
    ];
  });
}
