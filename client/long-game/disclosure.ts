import type { Disclosure, OwnMove } from '../../shared/motions.ts';
import { plural } from '../../shared/names.ts';
import { PHASE_NAMES } from '../../shared/phases.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { ruleTag, spoken } from '../parts.ts';

export function whenMade({ turn, phase }: Pick<OwnMove, 'turn' | 'phase'>): string {
  return phase === 'setup' ? PHASE_NAMES.setup : `Turn ${turn}, ${PHASE_NAMES[phase]}`;
}

/** What a takeback cannot undo. `asker` is a name, or null for the reader. */
export function disclosed({ lines, shown, shownEarlier, unsealed, seenByAsker }: Disclosure, asker: Child): Piece {
  const secrets = [
    unsealed > 0 && `Secret choices have been acted on, in ${plural(unsealed, 'pause')}.`,
    ...seenByAsker.map(({ rule, count }) => [
      asker ? [asker, ' was'] : 'You were',
      ` shown something in private ${count === 1 ? 'once' : `${count} times`}, under rule ${rule}. `,
      ruleTag(rule),
    ]),
    shownEarlier > 0 && `${plural(shownEarlier, 'earlier secret')} came out before these:`,
    ...shown.map(spoken),
  ].filter(Boolean);
  const extent = lines > 0 && `It undoes ${plural(lines, 'line')} of the log. `;
  return h(
    'div.disclosure',
    { role: 'group', 'aria-label': 'What has been revealed', tabindex: 0 },
    h(
      'p',
      {},
      extent,
      secrets.length > 0 ? h('b', {}, 'What has come out stays known:') : 'No secret has come out since.',
    ),
    secrets.length > 0 &&
      h(
        'ul',
        {},
        secrets.map((secret) => h('li', {}, secret)),
      ),
  );
}
