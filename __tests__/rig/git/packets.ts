/** One pkt-line's payload, as latin1 so that lengths count bytes; null is a flush packet. */
type Packet = string | null;

function decode(bytes: string): Packet[] {
  const packets: Packet[] = [];
  for (let at = 0; at + 4 <= bytes.length; ) {
    const length = Number.parseInt(bytes.slice(at, at + 4), 16);
    if (Number.isNaN(length) || at + length > bytes.length) break;
    packets.push(length === 0 ? null : bytes.slice(at + 4, at + length));
    at += Math.max(length, 4);
  }
  return packets;
}

function encode(packets: Packet[]): string {
  return packets
    .map((packet) => (packet === null ? '0000' : (packet.length + 4).toString(16).padStart(4, '0') + packet))
    .join('');
}

/** The refs a push updates, or undefined while `head` does not yet hold its whole command list. */
export function pushedRefs(head: Buffer): string[] | undefined {
  const packets = decode(head.toString('latin1'));
  const end = packets.indexOf(null);
  if (end < 0) return undefined;
  return packets
    .slice(0, end)
    .flatMap((packet) => packet?.match(/^[0-9a-f]{40} [0-9a-f]{40} ([^\0\n]+)/)?.[1] ?? [])
    .map((ref) => Buffer.from(ref, 'latin1').toString());
}

/** Git words every hook's refusal alike, whereas GitHub's status line names the kind of rule. */
export function rewordRefusals(reply: Buffer, reasons: Map<string, string>): Buffer {
  const REPORT_BAND = '\x01';
  const packets = decode(reply.toString('latin1'));
  const messages = packets.filter((packet) => packet !== null && !packet.startsWith(REPORT_BAND));
  const report = packets.map((packet) => (packet?.startsWith(REPORT_BAND) ? packet.slice(1) : '')).join('');
  const reworded = decode(report).map((line) => {
    const ref = line?.match(/^ng ([^ ]+) .*hook declined/)?.[1];
    return ref && reasons.has(ref) ? `ng ${ref} ${reasons.get(ref)}\n` : line;
  });
  return Buffer.from(encode([...messages, REPORT_BAND + encode(reworded), null]), 'latin1');
}
