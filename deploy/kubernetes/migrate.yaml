# Suspended, so that applying a new release never changes a schema under the old one. It takes a backup first. See docs/running/production.md#upgrading.
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  suspend: true
  backoffLimit: 3
  template:
    metadata:
      labels: {app.kubernetes.io/name: migrate}
    spec:
      restartPolicy: Never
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
        - name: migrate
          image: vicinity.invalid/cli
          args: [migrate]
          envFrom:
            - configMapRef: {name: shared}
            - configMapRef: {name: store}
            - configMapRef: {name: objects}
            - configMapRef: {name: backups}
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
              - secret: {name: objects}
