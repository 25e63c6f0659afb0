import { FACTION_IDS, type FactionId } from './factions.ts';

export interface LeaderFacts {
  name: string;
  faction: FactionId;
  strength: number;
  /** In battle its strength is not the one above, so it is shown as X. */
  varies?: true;
  /** Not one of its faction's five, and in play only where a rule brings it. */
  extra?: true;
}

const FACTS = {
  'thufir-hawat': { name: 'Thufir Hawat', faction: 'atreides', strength: 5 },
  'lady-jessica': { name: 'Lady Jessica', faction: 'atreides', strength: 5 },
  'gurney-halleck': { name: 'Gurney Halleck', faction: 'atreides', strength: 4 },
  'duncan-idaho': { name: 'Duncan Idaho', faction: 'atreides', strength: 2 },
  'dr-wellington-yueh': { name: 'Dr. Wellington Yueh', faction: 'atreides', strength: 1 },
  alia: { name: 'Alia', faction: 'bene-gesserit', strength: 5 },
  'margot-lady-fenring': { name: 'Margot Lady Fenring', faction: 'bene-gesserit', strength: 5 },
  'mother-ramallo': { name: 'Mother Ramallo', faction: 'bene-gesserit', strength: 5 },
  'princess-irulan': { name: 'Princess Irulan', faction: 'bene-gesserit', strength: 5 },
  'wanna-yueh': { name: 'Wanna Yueh', faction: 'bene-gesserit', strength: 5 },
  'hasimir-fenring': { name: 'Hasimir Fenring', faction: 'emperor', strength: 6 },
  'captain-aramsham': { name: 'Captain Aramsham', faction: 'emperor', strength: 5 },
  caid: { name: 'Caid', faction: 'emperor', strength: 3 },
  burseg: { name: 'Burseg', faction: 'emperor', strength: 3 },
  bashar: { name: 'Bashar', faction: 'emperor', strength: 2 },
  stilgar: { name: 'Stilgar', faction: 'fremen', strength: 7 },
  chani: { name: 'Chani', faction: 'fremen', strength: 6 },
  otheym: { name: 'Otheym', faction: 'fremen', strength: 5 },
  'shadout-mapes': { name: 'Shadout Mapes', faction: 'fremen', strength: 3 },
  jamis: { name: 'Jamis', faction: 'fremen', strength: 2 },
  'staban-tuek': { name: 'Staban Tuek', faction: 'guild', strength: 5 },
  'master-bewt': { name: 'Master Bewt', faction: 'guild', strength: 3 },
  'esmar-tuek': { name: 'Esmar Tuek', faction: 'guild', strength: 3 },
  'soo-soo-sook': { name: 'Soo-Soo Sook', faction: 'guild', strength: 2 },
  'guild-rep': { name: 'Guild Representative', faction: 'guild', strength: 1 },
  'feyd-rautha': { name: 'Feyd-Rautha', faction: 'harkonnen', strength: 6 },
  'beast-rabban': { name: 'Beast Rabban', faction: 'harkonnen', strength: 4 },
  'piter-de-vries': { name: 'Piter de Vries', faction: 'harkonnen', strength: 3 },
  'captain-iakin-nefud': { name: 'Captain Iakin Nefud', faction: 'harkonnen', strength: 2 },
  'umman-kudu': { name: 'Umman Kudu', faction: 'harkonnen', strength: 1 },
  'ctair-pilru': { name: "C'tair Pilru", faction: 'ixians', strength: 5 },
  'tessia-vernius': { name: 'Tessia Vernius', faction: 'ixians', strength: 5 },
  'dominic-vernius': { name: 'Dominic Vernius', faction: 'ixians', strength: 4 },
  'kailea-vernius': { name: 'Kailea Vernius', faction: 'ixians', strength: 2 },
  'cammar-pilru': { name: 'Cammar Pilru', faction: 'ixians', strength: 1 },
  zoal: { name: 'Zoal', faction: 'tleilaxu', strength: 3, varies: true },
  'hidar-fen-ajidica': { name: 'Hidar Fen Ajidica', faction: 'tleilaxu', strength: 4 },
  'master-zaaf': { name: 'Master Zaaf', faction: 'tleilaxu', strength: 3 },
  wykk: { name: 'Wykk', faction: 'tleilaxu', strength: 2 },
  blin: { name: 'Blin', faction: 'tleilaxu', strength: 1 },
  'frankos-aru': { name: 'Frankos Aru', faction: 'choam', strength: 4 },
  'lady-jalma': { name: 'Lady Jalma', faction: 'choam', strength: 4 },
  'duke-verdun': { name: 'Duke Verdun', faction: 'choam', strength: 3 },
  'rajiv-londine': { name: 'Rajiv Londine', faction: 'choam', strength: 3 },
  'viscount-tull': { name: 'Viscount Tull', faction: 'choam', strength: 2 },
  auditor: { name: 'Auditor', faction: 'choam', strength: 2, extra: true },
  'ein-calimar': { name: 'Ein Calimar', faction: 'richese', strength: 5 },
  'lady-helena': { name: 'Lady Helena', faction: 'richese', strength: 4 },
  'flinto-kinnis': { name: 'Flinto Kinnis', faction: 'richese', strength: 3 },
  'haloa-rund': { name: 'Haloa Rund', faction: 'richese', strength: 2 },
  'talis-balt': { name: 'Talis Balt', faction: 'richese', strength: 2 },
  'sanya-ecaz': { name: 'Sanya Ecaz', faction: 'ecaz', strength: 4 },
  'whitmore-bludd': { name: 'Whitmore Bludd', faction: 'ecaz', strength: 4 },
  'ilesa-ecaz': { name: 'Ilesa Ecaz', faction: 'ecaz', strength: 3 },
  'rivvy-dinari': { name: 'Rivvy Dinari', faction: 'ecaz', strength: 3 },
  'bindikk-narvi': { name: 'Bindikk Narvi', faction: 'ecaz', strength: 2 },
  'duke-vidal': { name: 'Duke Prad Vidal', faction: 'ecaz', strength: 6, extra: true },
  'lupino-ord': { name: 'Lupino Ord', faction: 'moritani', strength: 5 },
  'grieu-kronos': { name: 'Grieu Kronos', faction: 'moritani', strength: 4 },
  'hiih-resser': { name: 'Hiih Resser', faction: 'moritani', strength: 4 },
  'trin-kronos': { name: 'Trin Kronos', faction: 'moritani', strength: 2 },
  'vando-terboli': { name: 'Vando Terboli', faction: 'moritani', strength: 1 },
} satisfies Record<string, LeaderFacts>;

export type LeaderId = keyof typeof FACTS;
export const LEADERS: Readonly<Record<LeaderId, LeaderFacts>> = FACTS;

export function isLeaderId(id: string | null | undefined): id is LeaderId {
  return typeof id === 'string' && Object.hasOwn(LEADERS, id);
}

export const LEADER_IDS: readonly LeaderId[] = Object.keys(LEADERS).filter(isLeaderId);

const BY_FACTION = new Map(
  FACTION_IDS.map((faction) => [
    faction,
    LEADER_IDS.filter((id) => LEADERS[id].faction === faction && !LEADERS[id].extra),
  ]),
);

export function leadersOf(faction: FactionId): readonly LeaderId[] {
  return BY_FACTION.get(faction) ?? [];
}
