import type { FactionId } from './factions.ts';
import type { Effect } from './worlds.ts';

export const NEXUS_ROLES = ['betrayal', 'cunning', 'secret-ally'] as const;
export type NexusRole = (typeof NEXUS_ROLES)[number];

export const NEXUS_ROLE_NAMES: Readonly<Record<NexusRole, string>> = {
  betrayal: 'Betrayal',
  cunning: 'Cunning',
  'secret-ally': 'Secret Ally',
};

/** A Nexus card is named by its faction. */
export const NEXUS_CARDS: Readonly<Record<FactionId, Record<NexusRole, Effect>>> = {
  atreides: {
    betrayal: { rule: 'NEX-15', text: 'Stop a Prescience question, and any other in that battle.' },
    cunning: { rule: 'NEX-16', text: 'Ask Prescience for a second element of the plan.' },
    'secret-ally': { rule: 'NEX-17', text: 'Use Prescience in your own battle.' },
  },
  'bene-gesserit': {
    betrayal: { rule: 'NEX-18', text: 'Void the Voice for that battle.' },
    cunning: { rule: 'NEX-19', text: '(Advanced) On your turn, flip advisors to fighters wherever you choose.' },
    'secret-ally': { rule: 'NEX-21', text: 'Use the Voice in your own battle.' },
  },
  emperor: {
    betrayal: {
      rule: 'NXE-22',
      text: "Make the Emperor pay for its ally's card, or (Advanced) make Sardaukar ordinary for a battle.",
    },
    cunning: { rule: 'NXE-19', text: '(Advanced) In a battle with no Sardaukar, 5 of your forces count as Sardaukar.' },
    'secret-ally': {
      rule: 'NXE-1',
      text: 'Revive exactly 3 forces free, beyond all limits; or show that you could pay for a card, and keep the spice.',
    },
  },
  fremen: {
    betrayal: { rule: 'NEX-22', text: "Stop the Fremen's worm rides this turn, or their two-territory move." },
    cunning: { rule: 'NEX-23', text: 'Ride a worm that appears in an empty territory, from any sand territory.' },
    'secret-ally': { rule: 'NEX-25', text: 'Your forces survive one worm; or revive 3 forces free.' },
  },
  guild: {
    betrayal: { rule: 'NEX-32', text: 'Take the whole payment for one shipment.' },
    cunning: { rule: 'NEX-33', text: 'Make a second shipment after your turn.' },
    'secret-ally': {
      rule: 'NEX-34',
      text: 'Ship once as the Guild does: at half price, across the planet or back to reserves.',
    },
  },
  harkonnen: {
    betrayal: { rule: 'NEX-27', text: 'Cancel a traitor that Harkonnen reveals.' },
    cunning: { rule: 'NEX-29', text: 'At any time, draw a traitor card and shuffle one back.' },
    'secret-ally': { rule: 'NEX-30', text: 'In the Mentat Pause, draw 2 traitor cards and shuffle 2 back.' },
  },
  ixians: {
    betrayal: { rule: 'NEX-36', text: 'Stop the Ixian look at the cards for auction, or (Advanced) Technology.' },
    cunning: { rule: 'NEX-37', text: 'Suboids count 1 each, without spice, for the rest of the turn.' },
    'secret-ally': { rule: 'NEX-39', text: 'Discard a card that you have just bought, and draw another.' },
  },
  tleilaxu: {
    betrayal: { rule: 'NEX-41', text: 'Cancel a Face Dancer.' },
    cunning: { rule: 'NEX-42', text: 'At any time, replace your revealed Face Dancers.' },
    'secret-ally': { rule: 'NEX-43', text: 'In Revival, revive a leader free and up to 5 forces at 1 spice each.' },
  },
  choam: {
    betrayal: { rule: 'NEX-45', text: 'At any time, CHOAM discards a random card.' },
    cunning: { rule: 'NEX-47', text: 'Discard any card for the power of a Worthless one.' },
    'secret-ally': {
      rule: 'NEX-48',
      text: "In Collection, cash a Worthless card for 2 spice; or after a win, see one of the loser's cards.",
    },
  },
  richese: {
    betrayal: {
      rule: 'NEX-49',
      text: 'Discard a cache card that Richese buys, or send its price for a card to the bank.',
    },
    cunning: { rule: 'NEX-50', text: 'Ship two No-Fields together, and reveal one.' },
    'secret-ally': { rule: 'NEX-52', text: 'Ship up to 5 forces for the price of 1.' },
  },
  ecaz: {
    betrayal: {
      rule: 'NEX-53',
      text: "Before Shipment, send home the forces of Ecaz's ally from a territory that they share.",
    },
    cunning: { rule: 'NEX-55', text: 'At any time, take Duke Vidal for this turn, from wherever he is.' },
    'secret-ally': {
      rule: 'NEX-57',
      text: 'At any time, learn whether a faction holds one of your leaders as a traitor.',
    },
  },
  moritani: {
    betrayal: { rule: 'NEX-59', text: 'At any time, send a Terror token back to the supply.' },
    cunning: { rule: 'NEX-60', text: 'Place a Terror token in any territory, even on another.' },
    'secret-ally': { rule: 'NEX-62', text: 'After a lost battle, keep one card that you played.' },
  },
};

/** The seating alone decides which effect a card has for its holder (NEX-9). */
export function nexusRole(card: FactionId, holder: FactionId, seated: readonly FactionId[]): NexusRole {
  if (card === holder) return 'cunning';
  return seated.includes(card) ? 'betrayal' : 'secret-ally';
}
