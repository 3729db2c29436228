apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: localai-mcp
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: localai-mcp
