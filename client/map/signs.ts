import type { DiscoveryId } from '../../shared/discoveries.ts';

/** What a Discovery shows, on its token and on the location that it becomes. */
export const SIGNS: Readonly<Record<DiscoveryId, string>> = {
  // A crag with a cave mouth.
  'jacurutu-sietch': 'M-14 11L-6-7l3 4 5-10L14 11H5V6a4.5 4.5 0 0 0-9 0v5z',
  // A well with a roof.
  cistern: 'M-13-4L0-14 13-4H9v6h3v10h-24V2h3v-6zM-6-4v6H6v-6H1v4h-2v-4z',
  // A seedling.
  'ecological-testing-station': 'M-1.5 12V3Q-13 3-13-7-3-8-1-1 0-13 13-13 13 0 1.5 1v11z',
  // A flame on an altar.
  shrine: 'M0-14Q9-4 4 2H-4Q-8-3-3-8-2-5 0-14zM-11 4h22v4H6v5H-6V8h-5z',
  // A works with a chimney.
  'orgiz-processing-station': 'M-12 11V-3l7 5v-5l7 5v-5l4 3v-13h6v24z',
  // Two cards.
  'treachery-card-stash': 'M-3-12h15V9H-3zM-5-9v20h9l-12 3-6-20z',
  // A heap.
  'spice-stash': 'M-13 10Q-6 6 0-5 6 6 13 10zM0-13l3 3-3 3-3-3zM-8-6l2 2-2 2-2-2zM8-6l2 2-2 2-2-2z',
  // Four wings on a slim body.
  ornithopter: 'M0-12l3 5 11-3-1 4-10 3 10 3-1 4-10-3-2 13-2-13-10 3-1-4 10-3-10-3-1-4 11 3z',
};
