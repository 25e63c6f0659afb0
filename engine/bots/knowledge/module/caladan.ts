import { type Answer, PASS } from '../../../../shared/forms.ts';
import type { Know } from '../../know.ts';
import { withArmy, withoutArmy } from '../../strategy/layout.ts';
import type { Strategist } from '../../strategy/strategist.ts';

const ONE_FORCE = { plain: 1, starred: 0 };
/** The shipment that it saves. */
const FARE = 1;

/** It declines where the force would die in the storm, or turn Caladan low for little gain. */
function reinforce(mind: Strategist): Answer {
  const { position } = mind;
  const field = mind.field('to');
  if (field?.type !== 'place' || !field.value) return {};
  const after = withArmy(withoutArmy(position.layout, null, ONE_FORCE), position.survey.at(field.value), ONE_FORCE);
  return position.worth(after) + FARE * mind.weights.hoard > position.worth(position.layout) ? {} : PASS;
}

/** The form suggests the survivors' sector. */
export const caladan: Know = {
  decisions: { 'caladan.reinforce': () => ({}) },
  planned: { decisions: { 'caladan.reinforce': reinforce } },
};
