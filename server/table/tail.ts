/**
 * The latest lines that fit a count and a size, and always the very latest. People's text makes some lines long,
 * and the synced state must fit the encoder's buffer.
 */
export function tailOf<Line extends object>(lines: readonly Line[], most: { lines: number; bytes: number }): Line[] {
  const tail = lines.slice(-most.lines);
  let bytes = 0;
  const tooOld = tail.findLastIndex((line) => {
    bytes += Buffer.byteLength(lineJson(line));
    return bytes > most.bytes;
  });
  return tail.slice(Math.min(tooOld + 1, tail.length - 1));
}

const texts = new WeakMap<object, string>();

/** A line never changes and is synced many times, so its JSON is made once. */
export function lineJson(line: object): string {
  const json = texts.get(line) ?? JSON.stringify(line);
  texts.set(line, json);
  return json;
}
