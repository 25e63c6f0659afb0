import { DISCOVERIES, isLocationId } from '../../../../shared/discoveries.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import type { Kit } from '../../../kit.ts';
import { cistern } from './cistern.ts';
import { freeEntry } from './free-entry.ts';
import { jacurutu } from './jacurutu.ts';
import { orgiz } from './orgiz.ts';
import { testingStation } from './testing-station.ts';

const benefits: Plugin = [
  publicNotes.add((game) =>
    game.state.sites.flatMap(({ id: place, at: from }) => {
      if (!isLocationId(place) || !from) return [];
      const { rule, text } = DISCOVERIES[place];
      return [note('table', 'location', rule, '{place}, inside {from}: {text}', { place, from, text })];
    }),
  ),
];

export const locations: Kit = { always: [benefits, freeEntry, jacurutu, cistern, testingStation, orgiz] };
