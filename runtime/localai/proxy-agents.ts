// A module of ours, because a bundled `import()` of a CommonJS package would lose its named exports.
export { HttpProxyAgent } from "http-proxy-agent";
export { HttpsProxyAgent } from "https-proxy-agent";
