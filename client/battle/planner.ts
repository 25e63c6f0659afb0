import './planner.css';
import { CARDS, isCardId } from '../../shared/cards.ts';
import type { Troops } from '../../shared/forces.ts';
import type { Forecast } from '../../shared/forecast.ts';
import { type Field, NONE, type OneField, type Option } from '../../shared/forms.ts';
import { isLeaderId, LEADERS } from '../../shared/leaders.ts';
import { troopsName } from '../../shared/names.ts';
import type { View } from '../../shared/view.ts';
import { cardFace, leaderDisc } from '../art/index.ts';
import { type Child, h, type Piece } from '../dom.ts';
import type { Draft } from '../form/draft.ts';
import { byReason } from '../form/fields.ts';
import type { PanelContext, PanelParts } from '../panels/panel.ts';
import { because, button, factionTag, figure, noteList } from '../parts.ts';
import { sumText } from './sum.ts';
import { dialWheel } from './wheel.ts';

function leaderFace({ value, label }: Option): Child {
  const piece = isLeaderId(value) ? leaderDisc(value) : isCardId(value) && cardFace(value, 'mini');
  return [piece, h('span', { 'aria-hidden': isCardId(value) }, label)];
}

function slotFace({ value, label }: Option): Child {
  return isCardId(value) ? cardFace(value) : h('span.no-card', {}, label);
}

function reasons(options: readonly Option[]): Child {
  return byReason(options).map(({ refusal, labels }) =>
    h('p.why', { key: refusal.reason }, h('b', {}, `${labels.join(', ')}: `), because(refusal)),
  );
}

function pieces(field: OneField, draft: Draft, face: (option: Option) => Child): Piece {
  const tiles = field.options.map((option) => {
    const { value, disabled } = option;
    const input = h('input', {
      type: 'radio',
      name: field.name,
      value,
      checked: draft.shown(field) === value,
      disabled: !!disabled,
      'aria-description': disabled?.reason,
      on: { change: () => draft.set(field, value) },
    });
    return h(
      'label.option',
      { key: value, title: isCardId(value) ? CARDS[value].text : undefined },
      input,
      face(option),
    );
  });
  return h(
    'fieldset.field.pieces',
    { key: field.name, 'data-field': field.name, 'data-type': field.type },
    h('legend', {}, field.label),
    h('div.tiles', {}, tiles),
  );
}

function opposition({ opponent: { faction, troops, highestDial }, winsTies }: Forecast, { battle }: View): Piece {
  const isSealed = [battle?.aggressor, battle?.defender].some((side) => side?.faction === faction && side.sealed);
  const reach = highestDial === null ? 'dial unknown' : `dial up to ${highestDial}`;
  const ties = winsTies ? 'You win a tie.' : 'They win a tie.';
  return h(
    'p.opposition',
    {},
    factionTag(faction),
    `: ${troopsName(troops)}, ${reach}. `,
    h('b', {}, ties),
    isSealed && h('span', { 'data-sealed': true }, ' Their plan is sealed.'),
  );
}

function lossesText(sets: readonly Troops[]): string {
  const names = [...new Set(sets.map(troopsName))];
  return names.length > 2 ? `${names[0]}, or ${names.length - 1} other mixes` : names.join(', or ');
}

function summary({ sum, total, ifWon, ifLost }: Forecast, isVariable: boolean, context: PanelContext): Piece {
  const open = (): void =>
    void import('./what-if.ts').then(
      ({ openWhatIf }) => openWhatIf(context),
      () => context.visit.complain('The calculator could not be loaded. Try again once you are connected.'),
    );
  return h(
    'div.forecast',
    {},
    h(
      'p.forecast-total',
      { role: 'status' },
      h('span', {}, 'Total ', h('b.total', {}, total, isVariable && ' + X')),
      ' ',
      h('small', {}, `${sumText(sum)}, if your leader lives`),
    ),
    button('.what-if', 'What if…', open, { 'aria-haspopup': 'dialog' }),
    h(
      'dl',
      {},
      figure('If you win', `you lose ${ifWon.length > 0 ? lossesText(ifWon) : 'what you dial'}`, {
        'data-losses': 'won',
      }),
      figure('If you lose', `you lose ${lossesText(ifLost)}`, { 'data-losses': 'lost' }),
    ),
  );
}

export function planner(context: PanelContext): PanelParts {
  const { draft, quote, view, generic } = context;
  const { fields, forecast } = quote;
  const [leader, weapon, defense] = ['leader', 'weapon', 'defense'].map((name) =>
    fields.filter((field) => field.type === 'one').find((field) => field.name === name),
  );
  const dial = fields.filter((field) => field.type === 'number').find(({ name }) => name === 'dial');
  if (!leader || !weapon || !defense || !dial || !forecast) return { fields: fields.map(generic) };

  const drawn: Field[] = [leader, weapon, defense, dial];
  const [chosen, dialed] = [draft.shown(leader), draft.shown(dial)].map((value) => value ?? '');
  const id = String(chosen);
  const wheel = {
    leader: isLeaderId(id) || isCardId(id) ? id : null,
    dial: typeof dialed === 'number' ? dialed : undefined,
  };
  // Nearly always a leader must be played, and a barred "None" would only take room.
  const leaders = leader.options.filter(({ value, disabled }) => value !== NONE || !disabled);
  const others = fields.filter((field) => !drawn.includes(field));
  const notes = [...view.notes, ...(view.seat?.notes ?? [])].filter(({ area }) => area === 'battle');
  return {
    fields: h(
      'div.planner',
      {},
      opposition(forecast, view),
      noteList(notes),
      h(
        'div.planner-wheel',
        {},
        pieces({ ...leader, options: leaders }, draft, leaderFace),
        dialWheel(dial, wheel, (value) => draft.set(dial, value)),
      ),
      reasons(leaders),
      others.filter(({ name }) => name === 'support').map(generic),
      h('div.planner-cards', {}, pieces(weapon, draft, slotFace), pieces(defense, draft, slotFace)),
      reasons([...weapon.options, ...defense.options]),
      others.filter(({ name }) => name !== 'support').map(generic),
    ),
    summary: summary(forecast, isLeaderId(id) && LEADERS[id].varies === true, context),
  };
}
