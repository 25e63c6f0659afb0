import { BOTS, isBotLevel } from '../../shared/bots.ts';
import type { BotLevel } from '../../shared/options.ts';
import { h, type Piece, typed } from '../dom.ts';
import { choices, labelled } from '../parts.ts';

export function botTitle(level: BotLevel): string {
  return `${BOTS[level].name} bot`;
}

export function levelPicker(value: BotLevel, pick: (level: BotLevel) => void, label?: string): Piece {
  function change(event: Event): void {
    const level = typed(event);
    if (isBotLevel(level)) pick(level);
  }
  const options = choices(Object.entries(BOTS).map(([level, { name }]) => [level, name]));
  return h('select', { key: 'level', value, 'aria-label': label, on: { change } }, options);
}

/** The picker, with what the chosen level is like. */
export function levelChoice(label: string, value: BotLevel, pick: (level: BotLevel) => void): Piece {
  return h(
    'div.level-choice',
    {},
    labelled(label, levelPicker(value, pick)),
    h('p.hint', { 'aria-live': 'polite' }, BOTS[value].summary),
  );
}
