import { LAST_TURN, PHASE_NAMES, type Phase, TURN_PHASES } from '../../shared/phases.ts';
import type { PublicView } from '../../shared/view.ts';
import { h, type Piece } from '../dom.ts';

const SHORT_NAMES: Partial<Record<Phase, string>> = {
  'spice-blow': 'Spice Blow',
  charity: 'Charity',
  shipment: 'Ship and Move',
  collection: 'Collection',
  mentat: 'Mentat',
};

export function tracker({ turn, phase, result }: PublicView): Piece {
  const phases: readonly Phase[] = phase === 'setup' ? [phase, ...TURN_PHASES] : TURN_PHASES;
  const steps = phases.map((each, index) => {
    const props = {
      key: each,
      title: PHASE_NAMES[each],
      'aria-current': each === phase && !result ? 'step' : undefined,
      'data-past': index < phases.indexOf(phase),
    };
    return h('li', props, h('span', {}, SHORT_NAMES[each] ?? PHASE_NAMES[each]));
  });
  return h(
    'div.tracker',
    { role: 'group', 'aria-label': 'Turn and phase' },
    h('p.turn', {}, 'Turn ', h('b', {}, Math.max(turn, 1)), h('span.hint', {}, `/${LAST_TURN}`)),
    h('p.phase-now', { 'aria-hidden': true }, result ? 'Game over' : (SHORT_NAMES[phase] ?? PHASE_NAMES[phase])),
    h('ol', {}, steps),
  );
}
