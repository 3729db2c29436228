apiVersion: apps/v1
kind: Deployment
metadata:
  name: localai-mcp
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: localai-mcp
  template:
    metadata:
      labels:
        app.kubernetes.io/name: localai-mcp
    spec:
      automountServiceAccountToken: false
      # A Service named "mcp" would otherwise put its own MCP_* variables among our settings.
      enableServiceLinks: false
      # 5 seconds of preStop, then 25 for the calls in flight.
      terminationGracePeriodSeconds: 35
      # The pause container then reaps what mounted servers leave behind.
      shareProcessNamespace: true
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: localai-mcp
          image: localai-mcp
          envFrom:
            - configMapRef:
                name: localai-mcp
            # MCP_AUTH_TOKEN, and LOCALAI_API_KEY if LocalAI has one.
            - secretRef:
                name: localai-mcp
          ports:
            - name: http
              containerPort: 8000
          readinessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            initialDelaySeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # SIGTERM closes the port at once, so the Service must first stop sending to this pod.
            preStop:
              exec:
                command: [sleep, "5"]
          resources:
            requests:
              cpu: 100m
              memory: 192Mi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /data
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: localai-mcp-data
        - name: tmp
          emptyDir: {}
