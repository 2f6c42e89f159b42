apiVersion: apps/v1
kind: Deployment
metadata: {name: web-app}
spec:
  strategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}
  selector: {matchLabels: {app.kubernetes.io/name: web-app}}
  template:
    metadata:
      labels: {app.kubernetes.io/name: web-app}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8080", prometheus.io/path: /actuator/prometheus}
    spec:
      terminationGracePeriodSeconds: 60
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/name: web-app}}
          matchLabelKeys: [pod-template-hash]
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/name: web-app}}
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
        - name: web-app
          image: vicinity.invalid/web-app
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
            - configMapRef: {name: api}
            - configMapRef: {name: public-url}
            - configMapRef: {name: site}
            - configMapRef: {name: site-folder}
          resources:
            requests: {cpu: 250m, memory: 768Mi}
            limits: {cpu: "2", memory: 768Mi}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: site-files, mountPath: /site, readOnly: true}
            - {name: site-pages, mountPath: /site/pages, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: site-files, configMap: {name: site-files, optional: true}}
        - {name: site-pages, configMap: {name: site-pages, optional: true}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web-app}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: {matchLabels: {app.kubernetes.io/name: web-app}}
---
apiVersion: v1
kind: Service
metadata: {name: web-app}
spec:
  selector: {app.kubernetes.io/name: web-app}
  ports: [{name: http, port: 8080, targetPort: http}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web-app}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-app}
  minReplicas: 3
  maxReplicas: 10
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  # A new JVM is busy compiling, which is no reason for yet another.
  behavior: {scaleUp: {stabilizationWindowSeconds: 120}, scaleDown: {stabilizationWindowSeconds: 900}}
