/** Notes an answer in a memo and gives it back: `memo.get(key) ?? kept(memo, key, workItOut())`. */
export function kept<Key, Value>(memo: Map<Key, Value>, key: Key, value: Value): Value {
  memo.set(key, value);
  return value;
}
