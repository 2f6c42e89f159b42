# A place to run the `vicinity` command. It holds the key that signs tokens, so it runs only while you scale it up.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cli}
spec:
  replicas: 0
  strategy: {type: Recreate}
  selector: {matchLabels: {app.kubernetes.io/name: cli}}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cli}
    spec:
      terminationGracePeriodSeconds: 1
      # One node at a time can mount the backups.
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector: {matchLabels: {app.kubernetes.io/name: backup}}
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: cli
          image: vicinity.invalid/cli
          command: [sleep, infinity]
          envFrom:
            - configMapRef: {name: shared}
            - configMapRef: {name: store}
            - configMapRef: {name: redis}
            - configMapRef: {name: kafka}
            - configMapRef: {name: index}
            - configMapRef: {name: objects}
            - configMapRef: {name: backups}
            - configMapRef: {name: site-folder}
            - configMapRef: {name: api}
          resources:
            requests: {cpu: 250m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: site-files, mountPath: /site, readOnly: true}
            - {name: site-pages, mountPath: /site/pages, readOnly: true}
            - {name: backups, mountPath: /backups}
            - {name: secrets, mountPath: /secrets, readOnly: true}
      volumes:
        - {name: tmp, emptyDir: {}}
        - {name: site-files, configMap: {name: site-files, optional: true}}
        - {name: site-pages, configMap: {name: site-pages, optional: true}}
        - {name: backups, persistentVolumeClaim: {claimName: backups}}
        - name: secrets
          projected:
            sources:
              - secret: {name: store}
              - secret: {name: redis}
              - secret: {name: kafka}
              - secret: {name: index}
              - secret: {name: objects}
              - secret: {name: public-key}
              - secret: {name: private-key}
