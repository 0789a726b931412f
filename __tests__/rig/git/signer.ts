import { createHash, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';

/** GitHub's key. A signature is a keyed hash, made as git names a blob, so that a shell can check it. */
export class Signer {
  readonly #key = randomUUID();

  /** `verifier` becomes the remote's `gpg.program`, so it is git that parts a commit from its signature. */
  constructor(readonly verifier: string) {
    const script = `#!/bin/sh
while [ "$1" != --verify ]; do shift; done
grep -qx "$({ echo ${this.#key}; cat; } | git hash-object --stdin)" "$2" || exit 1
printf '[GNUPG:] %s\\n' NEWSIG 'GOODSIG B5690EEEBB952194 GitHub <noreply@github.com>' 'TRUST_FULLY 0 pgp'
`;
    writeFileSync(verifier, script, { mode: 0o755 });
  }

  sign(payload: string): string {
    const keyed = `${this.#key}\n${payload}`;
    const digest = createHash('sha1')
      .update(`blob ${Buffer.byteLength(keyed)}\0${keyed}`)
      .digest('hex');
    return `-----BEGIN PGP SIGNATURE-----\n\n${digest}\n-----END PGP SIGNATURE-----\n`;
  }
}
