export const PHASE_NAMES = {
  setup: 'Setup',
  storm: 'Storm',
  'spice-blow': 'Spice Blow and Nexus',
  charity: 'CHOAM Charity',
  bidding: 'Bidding',
  revival: 'Revival',
  shipment: 'Shipment and Movement',
  battle: 'Battle',
  collection: 'Spice Collection',
  mentat: 'Mentat Pause',
} as const;
export type Phase = keyof typeof PHASE_NAMES;

/** The nine phases of a turn, in order (SET-2). */
export const TURN_PHASES = [
  'storm',
  'spice-blow',
  'charity',
  'bidding',
  'revival',
  'shipment',
  'battle',
  'collection',
  'mentat',
] as const satisfies readonly Phase[];

export const PHASES = ['setup', ...TURN_PHASES] as const;

/** Setup is no part of a turn, and so is neither earlier nor later than any phase. */
export function isEarlierInTurn(phase: Phase, other: Phase): boolean {
  const phases: readonly Phase[] = TURN_PHASES;
  return phases.includes(phase) && phases.indexOf(phase) < phases.indexOf(other);
}

export const LAST_TURN = 10;
