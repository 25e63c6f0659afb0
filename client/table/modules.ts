import { MODULE_IDS, MODULES, type ModuleId } from '../../shared/modules.ts';
import { h, type Piece } from '../dom.ts';

export function moduleNames(modules: readonly ModuleId[]): string[] {
  return modules.map((id) => MODULES[id].name);
}

/** A tick box for each module and card set. */
export function moduleBoxes(chosen: readonly ModuleId[], choose: (modules: ModuleId[]) => void): Piece {
  const boxes = MODULE_IDS.map((id) => {
    const checked = chosen.includes(id);
    const change = (): void => choose(checked ? chosen.filter((other) => other !== id) : [...chosen, id]);
    const words = h('span', {}, h('b', {}, MODULES[id].name), h('small', {}, MODULES[id].summary));
    return h('label.module', { key: id }, h('input', { type: 'checkbox', checked, on: { change } }), words);
  });
  return h(
    'div.modules',
    { role: 'group', 'aria-label': 'Expansion modules' },
    h('span.hint', {}, 'Expansion modules'),
    boxes,
  );
}
