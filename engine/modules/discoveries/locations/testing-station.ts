import { plural } from '../../../../shared/names.ts';
import { defineDecision, isAsking } from '../../../kernel/decisions.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { distanceDictated, distanceKnown, storm } from '../../../phases/storm.ts';
import { beneficiaryOf } from '../occupants.ts';

const place = 'ecological-testing-station';
const CHANGES = [
  { id: 'more', sectors: 1 },
  { id: 'fewer', sectors: -1 },
];

const alter = defineDecision<(typeof CHANGES)[number] | null>('discovery.alter-storm', {
  rule: 'DIS-30',
  title: 'Ecological Testing Station: alter the storm',
  form(form, game) {
    const { distance } = storm(game);
    if (form.passes(`Leave it at ${plural(distance, 'sector')}`)) return null;
    form.confirm('Alter it');
    return form.one({
      name: 'change',
      label: 'The storm moves',
      items: CHANGES,
      text: ({ id, sectors }) => `One ${id}: ${plural(distance + sectors, 'sector')}`,
      refuse: ({ sectors }) => (distance + sectors < 0 ? refuse('DIS-31', 'The storm cannot move back.') : undefined),
    });
  },
  resolve(game, faction, change) {
    if (!change) return;
    storm(game).distance += change.sectors;
    const facts = { faction, place, count: storm(game).distance, use: change.id };
    game.log('DIS-30', '{faction} uses the {place}. The storm will move {count}.', facts);
  },
});

/** DIS-30 and DIS-31. */
export const testingStation: Plugin = [
  distanceKnown.add((game) => {
    const faction = beneficiaryOf(game, place);
    if (faction && !distanceDictated.isSet(game)) game.next(alter.ask(faction));
  }),
  publicNotes.add((game) =>
    isAsking(game, alter)
      ? [
          note('table', 'storm-distance', 'DIS-31', 'The storm is about to move {count}.', {
            count: storm(game).distance,
          }),
        ]
      : undefined,
  ),
];
