import type { Plugin } from '../kernel/hooks.ts';

/** The plug-ins that a faction brings: to both games, and to each alone. */
export interface Kit {
  always?: readonly Plugin[];
  basic?: readonly Plugin[];
  advanced?: readonly Plugin[];
}

export function joinKits(...kits: readonly Kit[]): Kit {
  return {
    always: kits.flatMap(({ always = [] }) => always),
    basic: kits.flatMap(({ basic = [] }) => basic),
    advanced: kits.flatMap(({ advanced = [] }) => advanced),
  };
}
