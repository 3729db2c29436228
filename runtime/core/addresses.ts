import ipaddr from "ipaddr.js";

/** The kind of an IP address (`unicast` is public), or undefined for a name. */
export function addressRange(hostname: string): string | undefined {
  // A URL writes an IPv6 address in brackets.
  const address = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(address) ? ipaddr.process(address).range() : undefined;
}

export function isLoopback(hostname: string): boolean {
  return hostname.toLowerCase() === "localhost" || addressRange(hostname) === "loopback";
}

/** Node's own switch for accepting any certificate, which got would otherwise override. */
export function checksCertificates(): boolean {
  return process.env.NODE_TLS_REJECT_UNAUTHORIZED !== "0";
}
