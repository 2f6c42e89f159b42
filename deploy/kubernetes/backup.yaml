apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: backups}
spec:
  accessModes: [ReadWriteOnce]
  # Room for nine backups, each with every photo.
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
              # A second try resumes in the same folder. Old backups go only after a new one has succeeded.
              command:
                - sh
                - -ec
                - |
                  /opt/vicinity/start backup "/backups/$JOB"
                  find /backups -mindepth 1 -maxdepth 1 -name 'backup-*' -mtime +6 -exec rm -rf {} +
              env:
                - name: JOB
                  valueFrom: {fieldRef: {fieldPath: "metadata.labels['batch.kubernetes.io/job-name']"}}
              envFrom:
                - configMapRef: {name: shared}
                - configMapRef: {name: store}
                - configMapRef: {name: redis}
                - configMapRef: {name: kafka}
                - configMapRef: {name: index}
                - configMapRef: {name: objects}
                - configMapRef: {name: upload-url}
                - configMapRef: {name: api}
              resources:
                requests: {cpu: 250m, memory: 1Gi}
                limits: {cpu: "2", memory: 1Gi}
              securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
              volumeMounts:
                - {name: tmp, mountPath: /tmp}
                - {name: backups, mountPath: /backups}
                - {name: secrets, mountPath: /secrets, readOnly: true}
          volumes:
            - {name: tmp, emptyDir: {}}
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
