import { MODULE_IDS } from './modules.ts';
import type { TableView } from './table.ts';

export type Terms = Pick<TableView, 'rules' | 'modules' | 'factionPool'>;

export interface Preset {
  name: string;
  summary: string;
  terms: Terms;
}

export const PRESETS: readonly Preset[] = [
  {
    name: 'First game',
    summary: 'Basic rules, classic factions',
    terms: { rules: 'basic', modules: [], factionPool: 'classic' },
  },
  {
    name: 'Classic Advanced',
    summary: 'The full base game',
    terms: { rules: 'advanced', modules: [], factionPool: 'classic' },
  },
  {
    name: 'Everything',
    summary: 'Twelve factions, every module',
    terms: { rules: 'advanced', modules: [...MODULE_IDS], factionPool: 'all' },
  },
];

export function isPreset({ terms }: Preset, { rules, modules, factionPool }: Terms): boolean {
  return terms.rules === rules && terms.factionPool === factionPool && terms.modules.join() === modules.join();
}
