/** The comments that go with one line of a level's file. */
export interface Remarks {
  above: string[];
  beside: string[];
}

/** An object keeps its comments under this, so that they go wherever it is moved or copied. */
const REMARKS = Symbol('remarks');

type Remarked = { [REMARKS]?: Map<string, Remarks> };

/** The comments on one of an object's fields or, for '', on the object itself. */
export function remarksOn(owner: unknown, key: string): Remarks {
  return (owner as Remarked | undefined)?.[REMARKS]?.get(key) ?? { above: [], beside: [] };
}

export function addRemark(owner: object, key: string, where: keyof Remarks, text: string): void {
  const remarks = remarksOn(owner, key);
  remarks[where].push(text);
  Object.assign(owner, { [REMARKS]: ((owner as Remarked)[REMARKS] ?? new Map()).set(key, remarks) });
}
