name: localai-mcp

services:
  mcp:
    build: .
    init: true
    restart: unless-stopped
    user: ${CONTAINER_USER:-1000:1000}
    env_file: .env
    # These win over .env, whose addresses and folders are the host's.
    environment:
      LOCALAI_BASE_URL: ${CONTAINER_LOCALAI_URL:-${LOCALAI_BASE_URL:-http://host.docker.internal:8080}}
      LOCALAI_MCP_FILE_ROOT: /data
      LOCALAI_MCP_OUTPUT_DIR: /data/output
      MCP_HOST: 0.0.0.0
      MCP_PORT: "8000"
      # The port is published on loopback only. Set MCP_AUTH_TOKEN before you change that.
      MCP_ALLOW_UNAUTHENTICATED: "true"
    ports:
      - 127.0.0.1:${MCP_PORT:-8000}:8000
    extra_hosts:
      - host.docker.internal:host-gateway
    volumes:
      - ./data:/data
      # On disk, since uploads and converted media pass through it.
      - /tmp
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # Calls in flight get 25 seconds.
    stop_grace_period: 30s
    depends_on:
      data-owner:
        condition: service_completed_successfully

  # Docker makes a missing ./data as root. This hands over what root owns there, and nothing else.
  data-owner:
    image: node:24-bookworm-slim
    command: [chown, --recursive, --from=0, "${CONTAINER_USER:-1000:1000}", /data]
    network_mode: none
    volumes:
      - ./data:/data

  localai:
    profiles: [localai]
    image: ${LOCALAI_IMAGE:-localai/localai:v4.9.0}
    restart: unless-stopped
    environment:
      - LOCALAI_API_KEY
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - localai-models:/models
      - localai-backends:/backends
      - localai-configuration:/configuration
      - localai-data:/data

volumes:
  localai-models:
  localai-backends:
  localai-configuration:
  localai-data:
