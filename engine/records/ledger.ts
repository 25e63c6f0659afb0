import { ARRAKIS } from '../../shared/board/index.ts';
import type { FactionId } from '../../shared/factions.ts';
import type { Facts, Statement } from '../../shared/log.ts';
import { readersFrom } from './readers.ts';

const TLEILAXU = 'tleilaxu';
/** A guess at the secret price of a leader's early revival (TLE-23). */
const USUAL_BARGAIN = 3;

/** The spice behind each shield, as one seat reckons it. */
export class Ledger {
  readonly viewer: FactionId;
  /** Who has won the card on auction, until the seat sees anyone pay. */
  debtor: FactionId | undefined;
  /** Whether the latest payment was a bribe, which waits in front of a shield. */
  wasBribe = false;
  /** What each faction last collected in each territory, which allies may yet pool. */
  readonly hauls = new Map<string, number>();
  private readonly balances = new Map<FactionId, number>();

  constructor(viewer: FactionId) {
    this.viewer = viewer;
  }

  of(faction: FactionId): number {
    return this.balances.get(faction) ?? 0;
  }

  add(faction: FactionId | undefined, amount: number): void {
    if (faction) this.balances.set(faction, Math.max(0, this.of(faction) + amount));
  }
}

type Reader = (ledger: Ledger, facts: Facts) => void;

function gains(ledger: Ledger, { faction, amount = 0 }: Facts): void {
  ledger.add(faction, amount);
}

function loses(ledger: Ledger, { faction, amount = 0 }: Facts): void {
  ledger.add(faction, -amount);
}

function pays(ledger: Ledger, { faction, other, amount = 0 }: Facts): void {
  ledger.add(faction, -amount);
  ledger.add(other, amount);
  ledger.debtor = undefined;
  ledger.wasBribe = false;
}

function takes(ledger: Ledger, { faction, other, amount = 0 }: Facts): void {
  ledger.add(other, -amount);
  ledger.add(faction, amount);
}

function bribes(ledger: Ledger, facts: Facts): void {
  loses(ledger, facts);
  ledger.wasBribe = true;
}

/** Of a price whose shares are secret, the buyer is taken to pay all. */
function receivesPrice(ledger: Ledger, facts: Facts): void {
  if (ledger.debtor) takes(ledger, { ...facts, other: ledger.debtor });
}

/** The two who strike it read the true price. */
function bargains(ledger: Ledger, { faction }: Facts): void {
  if (faction && faction !== ledger.viewer && ledger.viewer !== TLEILAXU)
    pays(ledger, { faction, other: TLEILAXU, amount: Math.min(USUAL_BARGAIN, ledger.of(faction)) });
}

function collects(ledger: Ledger, { faction, place = '', amount = 0 }: Facts): void {
  const key = `${faction}/${ARRAKIS.findSpace(place)?.territory.id}`;
  ledger.hauls.set(key, (ledger.hauls.get(key) ?? 0) + amount);
}

function isTolled(ledger: Ledger, { other, place, amount = 0 }: Facts): void {
  const key = `${other}/${place}`;
  ledger.hauls.set(key, (ledger.hauls.get(key) ?? amount) - amount);
}

/** Entries of older games do not give the shares. */
function divides(ledger: Ledger, { faction, other, place, count }: Facts): void {
  if (!faction || !other || count === undefined) return;
  const amount = count - (ledger.hauls.get(`${faction}/${place}`) ?? 0);
  takes(ledger, { faction, other, amount });
}

/** Whatever moves spice past a shield must be here. */
const readersOf = readersFrom<Reader>([
  [/\{faction\} (starts with|gains|gathers|collects|collects the) (a bounty of )?\{amount\} (more )?spice/, gains],
  [/(pays|gives) \{faction\} \{amount\}|\{faction\} receives \{amount\} spice in CHOAM/, gains],
  [/, and gains \{amount\} spice/, gains],
  [/\{faction\} takes \{amount\} spice (from the bank|for its|in \{place\}|from \{place\})/, gains],
  [/\{faction\} takes \{amount\} (spice from \{other\}|spice for \{from\}|of the \{count\})/, takes],
  [/^\S+ \{faction\} (pays the bank|(pays|gives|hands) \{other\}) \{amount\}/, pays],
  [/\{faction\} pays \{amount\} spice (for the charity|to the bank)/, loses],
  [/\{faction\} pays \{amount\} spice to the Tleilaxu/, (ledger, facts) => pays(ledger, { ...facts, other: TLEILAXU })],
  [/^TLE-22 \{faction\} has a bargain/, bargains],
  [/^DEA-3 A deal is made/, bribes],
  [/^SKL-21 The Bureaucrat/, (ledger, { other, amount = 0 }) => ledger.add(other, ledger.wasBribe ? 0 : -amount)],
  [/^BID-6 \{faction\} wins the card/, (ledger, { faction }) => Object.assign(ledger, { debtor: faction })],
  [/\{faction\} receives \{amount\} spice of the price/, receivesPrice],
  [/^HOM-60 \{other\} holds/, (ledger, { other, amount = 0 }) => other && ledger.add(other, amount - ledger.of(other))],
  [/^COL-1 \{faction\} collects/, collects],
  [/^DIS-33 \{faction\} takes/, isTolled],
  [/^ECA-37 The allies divide/, divides],
  [/^STO-\d+ The storm moves/, (ledger) => ledger.hauls.clear()],
]);

export function tellsOfSpice(entry: Statement): boolean {
  return readersOf(entry).length > 0;
}

export function readSpice(ledger: Ledger, entry: Statement): void {
  for (const read of readersOf(entry)) read(ledger, entry.facts);
}
