import { LIMITS } from '../../shared/limits.ts';
import { allowedModules } from '../../shared/modules.ts';
import { plural } from '../../shared/names.ts';
import type { RuleSet } from '../../shared/options.ts';
import type { FactionPool, Pace, TableView, Visibility } from '../../shared/table.ts';
import { h, type Piece, typed } from '../dom.ts';
import { duration } from '../duration.ts';
import { hostControl } from '../long-game/controls.ts';
import { haltOf } from '../notices.ts';
import { labelled, picker } from '../parts.ts';
import { moduleBoxes, presetButtons } from './modules.ts';
import type { Visit } from './visit.ts';

export const RULE_SET_NAMES: Readonly<Record<RuleSet, string>> = { basic: 'Basic', advanced: 'Advanced' };
export const VISIBILITY_NAMES: Readonly<Record<Visibility, string>> = {
  public: 'Public: listed in the lobby',
  unlisted: 'Unlisted: by link or code',
};
export const PACE_NAMES: Readonly<Record<Pace, string>> = { live: 'Live: countdowns', slow: 'Slow: wait for all' };
const POOL_NAMES: Readonly<Record<FactionPool, string>> = { classic: 'The classic six', all: 'All twelve' };
const COUNTDOWNS_MS = [1000, 2000, 5000, 10_000, 30_000];
const CLOCKS_MS = [2, 5, 15, 60, 8 * 60, ...[1, 2, 3, 7, 14].map((days) => days * 24 * 60)].map(
  (minutes) => minutes * 60_000,
);
const BOT_PACES: Readonly<Record<string, string>> = { 0: 'Instant', 300: 'Brisk', 800: 'Steady', 2000: 'Slow' };

export function countdownNames(currentMs: number): Record<string, string> {
  return Object.fromEntries([...COUNTDOWNS_MS, currentMs].map((ms) => [ms, plural(ms / 1000, 'second')]));
}

/** Null is no clock. */
export function clockChoice(currentMs: number | null, pick: (clockMs: number | null) => void): Piece {
  const lengths = [...CLOCKS_MS, ...(currentMs ? [currentMs] : [])];
  const names = lengths.map((ms) => [ms, `${ms < 60_000 ? plural(ms / 1000, 'second') : duration(ms)} a decision`]);
  const choose = (length: string): void => pick(Number(length) || null);
  return labelled('Clock', picker({ 0: 'None', ...Object.fromEntries(names) }, String(currentMs ?? 0), choose));
}

/** Everyone reads them and the host sets them. */
export function tableOptions(table: TableView, visit: Visit): Piece {
  const botPaces = { [table.botDelayMs]: `${table.botDelayMs} ms a move`, ...BOT_PACES };
  const title = h('input', {
    key: table.title,
    initial: table.title,
    dir: 'auto',
    maxlength: LIMITS.titleLength,
    on: { change: (event) => visit.send('configure', { title: typed(event) }) },
  });
  return h(
    'fieldset.settings',
    {
      disabled: haltOf(table) !== null || table.host === null || table.host !== visit.snapshot?.you,
      'aria-label': 'Table options',
    },
    labelled('Table name', title),
    labelled(
      'Who can find it',
      picker(VISIBILITY_NAMES, table.visibility, (visibility) => visit.send('configure', { visibility })),
    ),
    table.status === 'lobby' && presetButtons(table, (terms) => visit.send('configure', terms)),
    table.status === 'lobby' &&
      labelled(
        'Rules',
        picker(RULE_SET_NAMES, table.rules, (rules) =>
          visit.send('configure', { rules, modules: allowedModules(rules, table.modules) }),
        ),
      ),
    table.status === 'lobby' &&
      labelled(
        'Draw open factions from',
        picker(POOL_NAMES, table.factionPool, (factionPool) => visit.send('configure', { factionPool })),
      ),
    table.status === 'lobby' && moduleBoxes(table, (modules) => visit.send('configure', { modules })),
    labelled(
      'Pace of the table',
      picker(PACE_NAMES, table.pace, (pace) => visit.send('configure', { pace })),
    ),
    labelled(
      'Length of a countdown',
      picker(countdownNames(table.countdownMs), String(table.countdownMs), (length) =>
        visit.send('configure', { countdownMs: Number(length) }),
      ),
    ),
    clockChoice(table.clockMs ?? null, (clockMs) => visit.send('configure', { clockMs })),
    labelled(
      'Pace of bots',
      picker(botPaces, String(table.botDelayMs), (delay) => visit.send('configure', { botDelayMs: Number(delay) })),
    ),
    hostControl(visit),
  );
}
