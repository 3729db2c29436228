apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - volume.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
images:
  # Where you pushed the image that the Dockerfile builds.
  - name: localai-mcp
    newName: registry.example.com/localai-mcp
    newTag: 0.1.0
configMapGenerator:
  - name: localai-mcp
    literals:
      - LOCALAI_BASE_URL=http://local-ai:8080
      # Every name by which clients reach the Service, an Ingress host included.
      - MCP_ALLOWED_HOSTS=localai-mcp,localai-mcp.default,localai-mcp.default.svc,localai-mcp.default.svc.cluster.local
