# Saved media and pending results. Every replica mounts it, so any of them can answer.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: localai-mcp-data
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 10Gi
