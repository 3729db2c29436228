apiVersion: v1
kind: Service
metadata:
  name: localai-mcp
spec:
  selector:
    app.kubernetes.io/name: localai-mcp
  ports:
    - name: http
      port: 8000
      targetPort: http
