import { voiceGuard } from '../../../factions/bene-gesserit/voice.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { occupiersOf } from '../occupation.ts';

/** HOM-50. */
export const wallachSilencesVoice: Plugin = [
  voiceGuard.add((game, target) =>
    occupiersOf(game, 'wallach-ix').includes(target) ? refuse('HOM-50', 'its side occupies Wallach IX') : undefined,
  ),
];
