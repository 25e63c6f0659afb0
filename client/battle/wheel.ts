import './wheel.css';
import { type CardId, isCardId } from '../../shared/cards.ts';
import type { NumberField } from '../../shared/forms.ts';
import type { LeaderId } from '../../shared/leaders.ts';
import { cardFace, leaderDisc } from '../art/index.ts';
import { type Child, foreign, h, type Piece } from '../dom.ts';
import { svg } from '../map/svg.ts';
import { stepButton, unseen } from '../parts.ts';

/** A small army still gets a wheel, and its numbers keep room for a finger. */
const FEWEST_NOTCHES = 9;
const PRINTED_NOTCHES = 21;

export interface Wheel {
  leader: LeaderId | CardId | null | undefined;
  dial: number | undefined;
  killed?: boolean;
}

function notchesFor(highest: number, least: number): number {
  return Math.max(least, Math.ceil(highest) + 1);
}

/** The rim, its notches, and an arc up to the dial. It is 100 across, about the origin. */
function face(notches: number, dial: number | undefined): Piece {
  const turned = (value: number): string => `rotate(${(value * 360) / notches})`;
  return foreign(`face ${notches} ${dial}`, () =>
    svg(
      'svg',
      { class: 'wheel-face', viewBox: '-50 -50 100 100', 'aria-hidden': 'true' },
      svg('circle', { class: 'wheel-rim', r: 49 }),
      svg('circle', { class: 'wheel-plate', r: 34 }),
      svg('circle', {
        class: 'wheel-arc',
        r: 34,
        pathLength: notches,
        'stroke-dasharray': `${dial ?? 0} ${notches}`,
        transform: 'rotate(-90)',
      }),
      ...Array.from({ length: notches }, (_, value) =>
        svg('path', { class: 'wheel-notch', d: 'M0-34v4', transform: turned(value) }),
      ),
      dial === undefined ? '' : svg('path', { class: 'wheel-needle', d: 'M0-33 5-17H-5z', transform: turned(dial) }),
    ),
  );
}

function hub({ leader, killed }: Wheel): Piece {
  const piece = leader && (isCardId(leader) ? cardFace(leader, 'mini') : leaderDisc(leader, 'large', killed));
  return h('span.wheel-hub', { 'aria-hidden': true }, piece);
}

/** A wheel as it is shown to the table. An undefined dial is face down. */
export function shownWheel(wheel: Wheel): Piece {
  const { dial } = wheel;
  return h(
    'div.wheel.shown',
    {},
    face(notchesFor(dial ?? 0, PRINTED_NOTCHES), dial),
    hub(wheel),
    h('span.wheel-window', {}, unseen('Dial '), h('b', {}, dial ?? '?')),
  );
}

/** The dial's field: a radio button on the rim for each value, so the arrow keys turn it too. */
export function dialWheel(field: NumberField, wheel: Wheel, set: (dial: number) => void): Piece {
  const { dial } = wheel;
  const allowed = field.allowed ?? [];
  const notches = notchesFor(field.max, FEWEST_NOTCHES);

  function stop(value: number): Child {
    const isHalf = !Number.isInteger(value);
    const props = { key: String(value), '--turn': value / notches, 'data-half': isHalf };
    if (!allowed.includes(value)) return !isHalf && h('span.wheel-stop', { ...props, 'aria-hidden': true }, value);
    const input = h('input', {
      type: 'radio',
      name: field.name,
      value: String(value),
      checked: value === dial,
      'aria-label': String(value),
      on: { change: () => set(value) },
    });
    return h('label.wheel-stop', props, input, !isHalf && value);
  }

  const at = dial === undefined ? -1 : allowed.indexOf(dial);
  return h(
    'fieldset.field.dialer',
    { 'data-field': field.name, 'data-type': field.type },
    h('legend.unseen', {}, field.label),
    h(
      'div.wheel',
      { '--notches': notches },
      face(notches, dial),
      hub(wheel),
      Array.from({ length: notches * 2 }, (_, halves) => stop(halves / 2)),
    ),
    h(
      'div.wheel-steps',
      {},
      stepButton('Fewer', field.label, allowed[at - 1], set),
      h('span', { 'aria-hidden': true }, 'Dial ', h('b.total', {}, dial ?? '–')),
      stepButton('More', field.label, allowed[at + 1], set),
    ),
  );
}
