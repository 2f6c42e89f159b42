apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: backups}
spec:
  accessModes: [ReadWriteOnce]
  # Room for ten copies of the databases, compressed, and one of the photos.
  resources: {requests: {storage: 100Gi}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: backup}
spec:
  schedule: "30 1 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 3
      # One that hangs must not hold up the next.
      activeDeadlineSeconds: 82800
      template:
        metadata:
          labels: {app.kubernetes.io/name: backup}
        spec:
          restartPolicy: Never
          # One node at a time can mount the backups.
          affinity:
            podAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 100
                  podAffinityTerm:
                    topologyKey: kubernetes.io/hostname
                    labelSelector: {matchLabels: {app.kubernetes.io/name: cli}}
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
            - name: backup
              image: vicinity.invalid/cli
              args: [backup]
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
                requests: {cpu: 250m, memory: 1Gi}
                limits: {cpu: "2", memory: 1Gi}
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
