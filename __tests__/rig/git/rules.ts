export interface Rules {
  /** Branches under classic protection (GH006). */
  protect: string[];
  /** Branches under a ruleset (GH013). */
  ruleset: string[];
  /** Branches on which a ruleset requires signatures (GH013); true is all of them. */
  signatures: boolean | string[];
  /** Branches on which classic protection requires them (GH006). */
  classicSignatures: string[];
  /** Branches into which a ruleset lets no head merge that is behind. */
  strictChecks: string[];
  /** The same under classic protection, which the list of a branch's rules leaves out. */
  classicStrictChecks: string[];
  /** A ruleset on all branches with its default boxes: no deletion and no forced push. */
  noRewrites: boolean;
  /** Tags that a ruleset lets nobody create, move or delete. */
  protectedTags: string[];
  readOnly: boolean;
  archived: boolean;
  maxFileBytes?: number;
  /** An extended regular expression, as for `git grep -E`. */
  secretPattern?: string;
  /** Whether push protection names a blob, as it does for a large push, in place of a commit and a path. */
  namesBlobs?: boolean;
  /** A file that a push ruleset lets nobody change. */
  restrictedPath?: string;
  workflows: boolean;
}

export function noRules(): Rules {
  return {
    protect: [],
    ruleset: [],
    signatures: false,
    classicSignatures: [],
    strictChecks: [],
    classicStrictChecks: [],
    noRewrites: false,
    protectedTags: [],
    readOnly: false,
    archived: false,
    workflows: false,
  };
}

export function rulesetWantsSignatures({ signatures }: Rules, branch: string): boolean {
  return Array.isArray(signatures) ? signatures.includes(branch) : signatures;
}

export function wantsSignatures(rules: Rules, branch: string): boolean {
  return rulesetWantsSignatures(rules, branch) || rules.classicSignatures.includes(branch);
}

export function protectsClassically(rules: Rules, branch: string): boolean {
  return [rules.protect, rules.classicSignatures, rules.classicStrictChecks].flat().includes(branch);
}

export function protects(rules: Rules, branch: string): boolean {
  return wantsSignatures(rules, branch) || protectsClassically(rules, branch) || rules.ruleset.includes(branch);
}
