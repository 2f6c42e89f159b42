apiVersion: apps/v1
kind: Deployment
metadata: {name: account-service}
spec:
  replicas: 2
  strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}
  selector: {matchLabels: {app.kubernetes.io/name: account-service}}
  template:
    metadata:
      labels: {app.kubernetes.io/name: account-service}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8080", prometheus.io/path: /actuator/prometheus}
    spec:
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/name: account-service}}
          matchLabelKeys: [pod-template-hash]
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/name: account-service}}
          matchLabelKeys: [pod-template-hash]
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: account-service
          image: vicinity.invalid/account-service
          ports: [{name: http, containerPort: 8080}]
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          # Requests keep coming until every node has heard that the pod is leaving.
          lifecycle: {preStop: {exec: {command: [sleep, "10"]}}}
          envFrom:
            - configMapRef: {name: shared}
            - configMapRef: {name: store}
            - configMapRef: {name: objects}
            - configMapRef: {name: kafka}
            - configMapRef: {name: mail}
            - configMapRef: {name: site}
            - configMapRef: {name: public-url}
          resources:
            requests: {cpu: 250m, memory: 768Mi}
            limits: {cpu: "2", memory: 768Mi}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: secrets, mountPath: /secrets, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - name: secrets
          projected:
            sources:
              - secret: {name: store}
              - secret: {name: objects}
              - secret: {name: kafka}
              - secret: {name: public-key}
              - secret: {name: private-key}
              - secret: {name: secret}
              - secret: {name: mail, optional: true}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: account-service}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: {matchLabels: {app.kubernetes.io/name: account-service}}
---
apiVersion: v1
kind: Service
metadata: {name: account-service}
spec:
  selector: {app.kubernetes.io/name: account-service}
  ports: [{name: http, port: 8080, targetPort: http}]
