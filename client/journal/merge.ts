/** A text's lines, with repeats told apart by their count. */
function keyedLines(text: string): string[] {
  const seen = new Map<string, number>();
  return (text === '' ? [] : text.split('\n')).map((line) => {
    const count = seen.get(line) ?? 0;
    seen.set(line, count + 1);
    return `${count}:${line}`;
  });
}

/** Joins two edits of one text, line by line. A line that both changed is kept in both versions. */
export function mergeEdits(base: string, mine: string, theirs: string): string {
  if (mine === base) return theirs;
  const before = new Set(keyedLines(base));
  const others = keyedLines(theirs);
  const kept = new Set(others);
  const merged = keyedLines(mine).filter((line) => kept.has(line) || !before.has(line));
  let at = 0;
  for (const line of others) {
    const shared = merged.indexOf(line);
    if (shared >= 0) at = shared + 1;
    else if (!before.has(line)) merged.splice(at++, 0, line);
  }
  return merged.map((line) => line.slice(line.indexOf(':') + 1)).join('\n');
}
