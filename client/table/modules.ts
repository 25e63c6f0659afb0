import { MODULE_IDS, MODULES, type ModuleId, moduleRefusal } from '../../shared/modules.ts';
import { isPreset, PRESETS, type Terms } from '../../shared/presets.ts';
import { h, type Piece } from '../dom.ts';
import { because, button } from '../parts.ts';

export function moduleNames(modules: readonly ModuleId[]): string[] {
  return modules.length === MODULE_IDS.length ? ['every module'] : modules.map((id) => MODULES[id].name);
}

/** A tick box for each module and card set. */
export function moduleBoxes({ rules, modules: chosen }: Terms, choose: (modules: ModuleId[]) => void): Piece {
  const boxes = MODULE_IDS.map((id) => {
    const checked = chosen.includes(id);
    const change = (): void => choose(checked ? chosen.filter((other) => other !== id) : [...chosen, id]);
    const refusal = moduleRefusal(rules, id);
    const words = h(
      'span',
      {},
      h('b', {}, MODULES[id].name),
      h('small', {}, refusal ? because(refusal) : MODULES[id].summary),
    );
    return h(
      'label.module',
      { key: id },
      h('input', { type: 'checkbox', checked, disabled: refusal !== undefined, on: { change } }),
      words,
    );
  });
  return h(
    'div.modules',
    { role: 'group', 'aria-label': 'Expansion modules' },
    h('span.hint', {}, 'Expansion modules'),
    boxes,
  );
}

export function presetButtons(current: Terms, choose: (terms: Terms) => void): Piece {
  const buttons = PRESETS.map((preset) =>
    button('.preset', [h('b', {}, preset.name), h('small', {}, preset.summary)], () => choose(preset.terms), {
      key: preset.name,
      'aria-pressed': isPreset(preset, current),
    }),
  );
  return h('div.presets', { role: 'group', 'aria-label': 'Presets' }, buttons);
}
