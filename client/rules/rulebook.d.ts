declare module 'virtual:rulebook' {
  const rulebook: import('../../shared/rulebook.ts').Rulebook;
  export default rulebook;
}
