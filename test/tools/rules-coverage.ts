// Fails if a rule or example in docs/rules is named by no test's title, or a title names one that is not there.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ID = String.raw`[A-Z]{3}-(?:EX)?\d+`;
const DEFINITION = new RegExp(String.raw`^- \*\*(${ID})\*\*`, 'gm');
/** The ids that open a title, after `test(`, `it(` or the table of a `test.each`. */
const TITLE = new RegExp(String.raw`(?:\b(?:test|it)|\))\(\s*['"\x60]((?:${ID},? )+)`, 'g');
const MOST_IDS = 3;

function matchesIn(folder: string, ending: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .flatMap((file) => [...readFileSync(join(folder, file), 'utf8').matchAll(pattern)].map((match) => match[1] ?? ''));
}

const rules = new Set(matchesIn('docs/rules', '.md', DEFINITION));
const titles = matchesIn('test', '.test.ts', TITLE).map((ids) => ids.trim().split(/,? /));
const named = new Set(titles.flat());
const faults = [
  ...[...rules].filter((id) => !named.has(id)).map((id) => `${id} is named by no test.`),
  ...[...named].filter((id) => !rules.has(id)).map((id) => `${id} is named by a test but is not in docs/rules.`),
  ...titles
    .filter((ids) => ids.length > MOST_IDS)
    .map((ids) => `A title names more than ${MOST_IDS}: ${ids.join(' ')}.`),
];
if (rules.size === 0) faults.push('docs/rules holds no rules.');
for (const fault of faults) console.error(fault);
console.log(`${[...rules].filter((id) => named.has(id)).length} of ${rules.size} rules and examples have a test.`);
process.exitCode = faults.length > 0 ? 1 : 0;
