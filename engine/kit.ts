import type { FactionId } from '../shared/factions.ts';
import type { RuleSet } from '../shared/options.ts';
import type { Plugin } from './kernel/hooks.ts';

/** The plug-ins that a faction or module brings: to both games, and to each alone. */
export interface Kit {
  always?: readonly Plugin[];
  basic?: readonly Plugin[];
  advanced?: readonly Plugin[];
  /** Further kits, each for the seatings that it accepts. */
  parts?: readonly { fits(seated: readonly FactionId[]): boolean; kit: Kit }[];
}

export function joinKits(...kits: readonly Kit[]): Kit {
  return { parts: kits.map((kit) => ({ fits: () => true, kit })) };
}

export function ifSeated(faction: FactionId, kit: Kit): Kit {
  return { parts: [{ fits: (seated) => seated.includes(faction), kit }] };
}

export function ifAbsent(faction: FactionId, kit: Kit): Kit {
  return { parts: [{ fits: (seated) => !seated.includes(faction), kit }] };
}

export function unpack(kit: Kit, game: 'always' | RuleSet, seated: readonly FactionId[]): Plugin[] {
  const parts = (kit.parts ?? []).flatMap((part) => (part.fits(seated) ? unpack(part.kit, game, seated) : []));
  return [...(kit[game] ?? []), ...parts];
}
