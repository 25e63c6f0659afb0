/** Definitions by the name that saved games know them by. */
export class Names<Definition> {
  private readonly what: string;
  private readonly definitions = new Map<string, Definition>();

  constructor(what: string) {
    this.what = what;
  }

  define(name: string, definition: Definition): void {
    if (this.definitions.has(name)) throw new Error(`The ${this.what} "${name}" is defined twice.`);
    this.definitions.set(name, definition);
  }

  has(name: string): boolean {
    return this.definitions.has(name);
  }

  get(name: string): Definition {
    const definition = this.definitions.get(name);
    if (!definition) throw new Error(`This release knows no ${this.what} "${name}".`);
    return definition;
  }
}
