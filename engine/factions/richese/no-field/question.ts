import { boundFields, meets, subjects } from '../../../cards/truthtrance/subjects.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { RICHESE } from '../sheet.ts';
import { noField, tokenOnBoard, VALUES } from './state.ts';

/** RIC-30. */
export const tokenQuestion: Plugin = [
  subjects.add({
    id: 'no-field',
    label: 'Its face-down No-Field',
    available: (game, target) => target === RICHESE && tokenOnBoard(game) !== undefined,
    fields(asking) {
      const bound = boundFields(asking, Math.max(...VALUES));
      return bound && { bound, text: `your No-Field shows ${bound.compare} ${bound.count}` };
    },
    fact: (game, _target, { bound }) => meets(noField(game).hidden ?? 0, bound),
  }),
];
