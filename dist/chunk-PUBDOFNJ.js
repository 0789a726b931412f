import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import {
  MINUTE
} from "./chunk-ETM7ZDOM.js";

// src/effects/spelling.ts
function plainSpelling(id) {
  if (!/^\+?(\d+|\d{1,3}(,\d{3})+)([.,]0{1,2}|\.0+)?$/.test(id)) return id.normalize("NFC");
  return id.replace(/(\.0+|,0{1,2})$/, "").replace(/[+,]/g, "").replace(/^0+(?=\d)/, "");
}

// src/effects/history.ts
var CLAIM_GRACE_MS = 10 * MINUTE;
function unclaimed(status, attempts, event) {
  return { status, attempts, event, open: [], isLapsed: true, saidYes: false };
}
var UNTRIED = unclaimed("pending", 0);
var History = class {
  constructor(events, maxAttempts = Number.POSITIVE_INFINITY) {
    this.events = events;
    this.maxAttempts = maxAttempts;
    for (const event of events) this.add(event);
  }
  events;
  maxAttempts;
  trails = /* @__PURE__ */ new Map();
  closedClaims = /* @__PURE__ */ new Set();
  seen = /* @__PURE__ */ new Set();
  sends = 0;
  /** The keys that are not in their plainest spelling, by that. */
  respelled = /* @__PURE__ */ new Map();
  /** Takes in the later events. False, with nothing changed, unless `events` begins with those that it has. */
  advanceTo(events) {
    if (!this.events.every(({ id }, index) => id === events[index]?.id)) return false;
    for (const event of events.slice(this.events.length)) this.add(event);
    this.events = events;
    return true;
  }
  keys() {
    return [...this.trails.keys()];
  }
  standing(key, now) {
    const trail = this.trails.get(key);
    if (!trail) return UNTRIED;
    const { attempts, sent, rejected } = trail;
    if (sent) return unclaimed("sent", attempts, sent);
    const open = this.openClaims(trail);
    if (open.length > 0) {
      const doubts = trail.doubts.filter(({ claim }) => open.some(({ id }) => id === claim));
      const isLapsed = open.every(({ deadline }) => now > Date.parse(deadline ?? "") + CLAIM_GRACE_MS);
      const status = isLapsed || doubts.length > 0 ? "in-doubt" : "claimed";
      return {
        status,
        attempts,
        event: doubts.at(-1) ?? open.at(-1),
        open,
        isLapsed,
        saidYes: doubts.some(({ saidYes }) => saidYes)
      };
    }
    if (rejected) return unclaimed("rejected", attempts, rejected);
    const isExhausted = trail.strikes >= this.maxAttempts && this.sends > (trail.sendsAtFirstFailure ?? 0);
    return unclaimed(isExhausted ? "exhausted" : "pending", attempts, trail.lastFailure);
  }
  /** For a key that has no events, one that does, is not pending, and differs only in how a tool has saved it. */
  otherSpellingOf(key, now) {
    if (this.trails.has(key)) return void 0;
    const plain = plainSpelling(key);
    return [plain, ...this.respelled.get(plain) ?? []].find(
      (other) => this.standing(other, now).status !== "pending"
    );
  }
  /** When each row went out. With `orMayHave`, a claim without an outcome counts, as it must for a limit. */
  sendTimes(orMayHave = false) {
    const times = [];
    for (const trail of this.trails.values()) {
      const { sent, claims } = trail;
      if (!sent && !orMayHave) continue;
      const claim = claims.find(({ id }) => id === sent?.claim) ?? this.openClaims(trail).at(-1);
      const time = claim?.timestamp ?? sent?.at;
      if (time) times.push(Date.parse(time));
    }
    return times;
  }
  openClaims({ claims }) {
    return claims.filter(({ id }) => !this.closedClaims.has(id));
  }
  add(event) {
    if (this.seen.has(event.id)) return;
    this.seen.add(event.id);
    const trail = this.trails.get(event.key) ?? { claims: [], doubts: [], attempts: 0, strikes: 0 };
    const plain = this.trails.has(event.key) ? event.key : plainSpelling(event.key);
    if (plain !== event.key) this.respelled.set(plain, [...this.respelled.get(plain) ?? [], event.key]);
    this.trails.set(event.key, trail);
    if (event.claim && event.event !== "doubted") this.closedClaims.add(event.claim);
    switch (event.event) {
      case "claimed":
        trail.claims.push(event);
        break;
      case "doubted":
        trail.doubts.push(event);
        break;
      case "sent":
        if (!trail.sent && event.claim) this.sends++;
        trail.sent ??= event;
        break;
      case "rejected":
        trail.rejected = event;
        break;
      case "failed":
        trail.attempts++;
        if (trail.sendsAtLastFailure !== this.sends) trail.strikes++;
        trail.sendsAtFirstFailure ??= this.sends;
        Object.assign(trail, { sendsAtLastFailure: this.sends, lastFailure: event });
        break;
      case "reset":
        this.trails.set(event.key, { claims: trail.claims, sent: trail.sent, doubts: [], attempts: 0, strikes: 0 });
    }
  }
};

export {
  CLAIM_GRACE_MS,
  History
};
