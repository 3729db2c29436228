FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
# ffmpeg converts recordings, and the font labels detected objects. Debian drops old versions, so none is pinned.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ffmpeg fonts-dejavu-core \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/package.json /app/package.json
COPY --from=build /source/node_modules /app/node_modules
COPY --from=build /source/dist /app/dist
COPY --from=build /source/recipes /app/recipes
# COPY keeps the modes of a clone, which a strict umask leaves unreadable to other users.
RUN chmod -R a+rX /app && ln -s /app/dist/cli.cjs /usr/local/bin/localai-mcp && install -d -o node -g node /data

# HOME is where npx keeps the servers that an mcp.json names, whichever user runs this.
ENV HOME=/tmp \
    MCP_HOST=0.0.0.0 \
    MCP_PORT=8000 \
    LOCALAI_MCP_FILE_ROOT=/data \
    LOCALAI_MCP_OUTPUT_DIR=/data/output
# From here, data/x names the same file as it does in a checkout.
WORKDIR /
# The user "node", by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MCP_PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli.cjs"]
CMD ["serve"]
