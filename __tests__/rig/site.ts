export const OWNER = 'acme';
export const REPOSITORY = `${OWNER}/data`;
export const REPOSITORY_ID = 4200;
export const FORK_ID = 4201;

/** Where one world lives, on disk and on the network. */
export interface Site {
  dir: string;
  token: string;
  /** The workflow's token in a job whose permissions only read. */
  readToken: string;
  appToken: string;
  personalToken: string;
  /** For clients that cannot resolve `*.localhost`. */
  origin: string;
  /** Named `*.localhost`, because @actions/artifact takes a bare address for Enterprise Server and refuses to run. */
  serverUrl: string;
  apiUrl: string;
}
